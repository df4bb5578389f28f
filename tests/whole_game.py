"""A small game with every kind of component. Each piece is one flat colour, so that its picture can be told apart."""

from boxed import RULES, box_template
from kit import svg, write

PIECE = '<rect width="100%" height="100%" fill="{{ card.fill }}"/>'
COMPONENTS = {
    "heroes": "{size: poker, back: blue.svg, cards: [{id: knight, fill: '#110000', count: 3}]}",
    "spells": "{size: poker, back: green.svg, cards: [{id: fire, fill: '#220000', count: 2}]}",
    "land": "{kind: tiles, size: {shape: hex, width: 2in}, cards: [{id: forest, fill: '#330000', count: 7}]}",
    "screen": "{kind: mat, size: {width: 4in, height: 3in}, back: same, defaults: {fill: '#440000'}}",
    "map": "{kind: board, size: {width: 18in, height: 9in}, defaults: {fill: '#550000'}}",
    "dice": "{stock: d6, color: white, count: 2}",
}
PACKAGED = "box: box.svg\nrulebook: rules.md"


def whole_game(more="", only=None, piece=PIECE, rules=RULES, **changes):
    """Write game.yaml, with its components from line 4. A component that is changed to None is dropped."""
    components = {name: COMPONENTS[name] for name in (COMPONENTS if only is None else only)} | changes
    lines = "".join(f"  {name}: {keys}\n" for name, keys in components.items() if keys)
    view = "0 0 {{ deck.width }} {{ deck.height }}"
    write(
        {
            "game.yaml": f"name: Game\ntemplate: piece.svg\ncomponents:\n{lines}{more}\n",
            "piece.svg": svg(piece, view),
            "blue.svg": svg(PIECE.replace("{{ card.fill }}", "#0000aa"), view),
            "green.svg": svg(PIECE.replace("{{ card.fill }}", "#00aa00"), view),
            "box.svg": box_template(),
            "rules.md": rules,
        }
    )
    return "game.yaml"
