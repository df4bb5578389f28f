"""Read a family's tree from a grid of words, and say who may be played next."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from cardgen.deck import Deck, Record
from cardgen.diagnostics import NOWHERE, CardgenError, Diagnostic, Place, error, suggest
from cardgen.rules.filters import items_of
from cardgen.rules.reading import words_of
from cardgen.wording import counted, listed

GAP = "."
STEPS = ((-1, 0), (0, -1), (0, 1), (1, 0))


class TreePlace(NamedTuple):
    member: str
    row: int
    column: int
    neighbours: tuple[str, ...]


class Tree(NamedTuple):
    rows: int
    columns: int
    starters: tuple[str, ...]
    places: dict[str, TreePlace]
    """By member id, in reading order."""

    @property
    def links(self) -> list[tuple[TreePlace, TreePlace]]:
        """Each pair of neighbours once, the upper or left one first."""
        pairs = ((place, self.places[member]) for place in self.places.values() for member in place.neighbours)
        return [(one, other) for one, other in pairs if (one.row, one.column) < (other.row, other.column)]

    def playable(self, played: Iterable[str] = ()) -> list[str]:
        """List who may come next, in reading order: a starter on an empty table, else a neighbour of someone on it."""
        down = set(played)
        allowed = {member for one in down for member in self.places[one].neighbours} if down else set(self.starters)
        return [member for member in self.places if member in allowed and member not in down]

    def reachable(self, start: str) -> set[str]:
        found, queue = {start}, [start]
        while queue:
            fresh = set(self.places[queue.pop()].neighbours) - found
            found |= fresh
            queue.extend(fresh)
        return found


def parse_tree(grid: Any, starters: Iterable[str] = (), place: Place = NOWHERE) -> Tree:
    """Parse lines of text or a list of rows, which start on the line after `place`. Raises CardgenError."""
    lines = grid if isinstance(grid, tuple) else str(grid).split("\n")
    if isinstance(grid, Record) or (len(lines) == 1 and not isinstance(grid, tuple)):
        hint = "Write 'tree: |', then one row a line. A tree of one row is a list: tree: [mother father]."
        raise CardgenError(error("bad-tree", "This tree is not a grid.", place, hint=hint))
    rows: list[tuple[list[str], Place]] = []
    for offset, written in enumerate(lines, 1):
        if row := " ".join(map(str, items_of(written))).split():
            rows.append((row, place._replace(line=place.line and place.line + offset)))
    columns = max((len(row) for row, _ in rows), default=0)
    problems: list[Diagnostic] = []
    cells: dict[str, tuple[int, int]] = {}
    for y, (row, line) in enumerate(rows):
        if len(row) < columns:
            message = f"This row of the tree has {counted(len(row), 'place')}, but the longest has {columns}."
            problems.append(error("bad-tree", message, line, hint=f"Write '{GAP}' for each gap."))
        for x, member in enumerate(row):
            if member != GAP and cells.setdefault(member, (y, x)) != (y, x):
                hint = f"Give each place its own id, such as {member}-2."
                problems.append(error("bad-tree", f"'{member}' is in the tree twice.", line, hint=hint))
    if not cells:
        problems.append(error("bad-tree", "This tree has no members.", place, hint="Write their ids in the grid."))
    if problems:
        raise CardgenError(*problems)
    at = {cell: member for member, cell in cells.items()}
    places = {
        member: TreePlace(member, y, x, tuple(at[y + dy, x + dx] for dy, dx in STEPS if (y + dy, x + dx) in at))
        for member, (y, x) in cells.items()
    }
    return Tree(len(rows), columns, tuple(dict.fromkeys(starters)), places)


def read_tree(name: str, family: Record) -> Tree:
    """Read one family's tree, and check that it can be completed from any of its starters. Raises CardgenError."""
    starters = words_of(family, "starters")
    tree, place = parse_tree(family["tree"], starters, family.place_of("tree")), family.place_of("starters")
    problems = [
        error(
            "unknown-member", f"The starter '{one}' is not in the {name} tree.", place, hint=suggest(one, tree.places)
        )
        for one in tree.starters
        if one not in tree.places
    ]
    if not starters:
        hint = f"Say who may be played first: 'starters: [{next(iter(tree.places))}]'."
        problems.append(error("no-starter", f"Nobody can start the {name} family.", place, hint=hint))
    # Neighbours are mutual, so what one starter can reach, all those that it reaches can too.
    if start := next((one for one in tree.starters if one in tree.places), None):
        reached = tree.reachable(start)
        if cut_off := [member for member in tree.places if member not in reached]:
            message = f"In the {name} tree, {listed(cut_off)} can't be reached from {start}."
            hint = "Members must touch left, right, above or below: a diagonal does not count."
            problems.append(error("unreachable-member", message, family.place_of("tree"), hint=hint))
    if problems:
        raise CardgenError(*problems)
    return tree


def read_trees(deck: Deck) -> dict[str, Tree]:
    """Read each family's tree. Broken ones are left out: `check_families` says what is wrong with them."""
    trees = {}
    for name, family in deck.section("families").items():
        if isinstance(family, Record) and "tree" in family:
            with suppress(CardgenError):
                trees[name] = read_tree(name, family)
    return trees
