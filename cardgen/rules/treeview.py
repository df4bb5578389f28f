"""Draw a family's tree in plain text."""

from cardgen.deck import Deck, Record
from cardgen.diagnostics import CardgenError, error, suggest
from cardgen.rules.trees import Tree, read_tree
from cardgen.wording import listed


def find_tree(deck: Deck, name: str, played: list[str]) -> Tree:
    """Find a family's tree. Raises CardgenError if it is broken, or if the family or a played member is unknown."""
    families = {key: one for key, one in deck.section("families").items() if isinstance(one, Record) and "tree" in one}
    if name not in families:
        hint = suggest(name, families) if families else "Give the deck 'families', each with a 'tree'."
        raise CardgenError(error("unknown-family", f"There is no tree for a family '{name}'.", hint=hint))
    tree = read_tree(name, families[name])
    if unknown := [member for member in played if member not in tree.places]:
        message, hint = f"The {name} tree has no place for '{unknown[0]}'.", suggest(unknown[0], tree.places)
        raise CardgenError(error("unknown-member", message, hint=hint))
    return tree


def why_unreachable(tree: Tree, played: list[str]) -> str | None:
    """Say why playing alone could not have put these members on the table, or return None if it could."""
    lead = "This position could not have been reached by playing"
    order = [member for member in tree.starters if member in played][:1]
    if played and not order:
        return f"{lead}: only {' or '.join(tree.starters)} may start."
    while following := [member for member in tree.playable(order) if member in played]:
        order += following
    if cut_off := [member for member in dict.fromkeys(played) if member not in order]:
        return f"{lead}: nobody on the table joins {listed(cut_off)} to {order[0]}."
    return None


def draw_tree(tree: Tree, played: list[str]) -> str:
    playable = tree.playable(played)
    forms = dict.fromkeys(playable, "<{}>") | dict.fromkeys(played, "[{}]")
    labels = {(one.row, one.column): forms.get(one.member, " {} ").format(one.member) for one in tree.places.values()}
    widths = [max(len(labels.get((y, x), "")) for y in range(tree.rows)) for x in range(tree.columns)]
    lines = []
    for y in range(tree.rows):
        names, stems = "", ""
        for x, width in enumerate(widths):
            label = labels.get((y, x), "")
            left, right = ("-" if label and (y, x + step) in labels else " " for step in (-1, 1))
            names += label.rjust((width + len(label)) // 2 + 1, left).ljust(width + 2, right)
            stems += ("|" if label and (y + 1, x) in labels else " ").center(width + 2)
        lines += [names.rstrip(), stems.rstrip()]
    legend = ["[on the table]  <playable>", f"Playable next: {', '.join(playable) or 'nobody, the family is complete'}"]
    if reason := why_unreachable(tree, played):
        legend.append(reason)
    return "\n".join(lines + legend)
