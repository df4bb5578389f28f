"""Write gapless card sheets, and a Tabletop Simulator saved object that uses them (the target `tts`)."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from urllib.parse import quote

from cardgen.deck import Card
from cardgen.diagnostics import Diagnostic, error, warning
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.rules.reading import counted
from cardgen.targets.tts.saved_object import CardSheet, saved_object
from cardgen.targets.tts.sheets import SheetGrid, cell_for, compose, fullest_grid, grid_for, icon_for
from cardgen.template.face import Face

TARGET = "tts"
STEPS = """\
{name} on a virtual table

Tabletop Simulator
1. {hosting}
2. Copy {slug}.json and {slug}.png into the game's Saved Objects folder:
     Windows  Documents\\My Games\\Tabletop Simulator\\Saves\\Saved Objects
     macOS    ~/Library/Tabletop Simulator/Saves/Saved Objects
     Linux    ~/.local/share/Tabletop Simulator/Saves/Saved Objects
3. In the game, choose Objects, then Saved Objects, then {slug}.

Screentop
1. Upload each picture below as an asset, and enter the columns and rows that end its name (7x5 is 7 columns, 5 rows).
2. Make one tile component, with a variant for each card.
3. Give each variant its front and its back. Cells are counted along the rows, from the top left.
4. Put as many of each on the table as the list says.
{sheets}"""
LOCAL = """Leave the sheets in this folder. Only you can see them until you upload them from the game,
   or put them on a website and build again with --base-url."""


def check(job: Job) -> Iterator[Diagnostic]:
    deck, base = job.deck, job.options.get("base_url")
    if base is not None and not re.fullmatch(r"(?i)https?://[^\s/?#]+(/[^\s?#]*)?", base):
        hint = "Give the address of a folder, such as https://example.com/my-game, with no spaces, ? or #."
        yield error("bad-choice", f"'{base}' is not a valid value for base_url.", hint=hint)
    if bare := [card for card in deck.cards if card.back is None]:
        message = f"{counted(len(bare), 'card')} with no back will be plain white behind on the virtual table."
        hint = "Give the deck or its cards a `back`, if you want another."
        yield warning("white-back", message, bare[0].place, card=bare[0].id, hint=hint)
    job.notes[TARGET] = f"{counted(deck.total, 'card')} on {counted(len(_batches(job)), 'sheet')}."


def needs(job: Job) -> list[tuple[Face, Canvas]]:
    cell = cell_for(job.deck.die.size)
    return [*((face, cell) for face in job.fill()), _icon(job)]


def write(job: Job) -> dict[str, str]:
    deck, cell = job.deck, cell_for(job.deck.die.size)
    names: dict[str, str] = {}

    def picture(stem: str, faces: Sequence[Face | None], grid: SheetGrid) -> str:
        """Compose a sheet. Its name holds its hash, because the game never fetches an address twice."""
        cells = [job.artifact(face, cell).blob if face else None for face in faces]
        [blob] = job.scheduler.once((TARGET, cells, grid, cell), lambda: [compose(job.store, cells, grid, cell)])
        return names.setdefault(blob, f"{stem}-{blob[:12]}-{grid.columns}x{grid.rows}.png")

    sheets = []
    for number, cards in enumerate(_batches(job), 1):
        grid, backs = grid_for(len(cards), cell), [job.back(card) for card in cards]
        unique = len(set(backs)) > 1
        fronts = picture(f"fronts-{number}", [job.front(card) for card in cards], grid)
        behind = picture(f"backs-{number}", backs, grid) if unique else picture("back", backs[:1], SheetGrid(1, 1))
        sheets.append(CardSheet(cards, grid, fronts, behind, unique))
    return {name: blob for blob, name in names.items()} | {
        f"{deck.slug}.json": job.store.put(saved_object(deck, sheets, partial(_address, job))),
        f"{deck.slug}.png": job.artifact(*_icon(job)).blob,
        "README.txt": job.store.put(_steps(job, sheets).encode()),
    }


def summary(job: Job) -> str:
    base = job.options.get("base_url")
    next_step = f"Put the pictures at {base}, and see README.txt." if base else "See README.txt."
    return f"{job.notes[TARGET]} {next_step}"


def _batches(job: Job) -> list[Sequence[Card]]:
    cards, most = job.deck.cards, fullest_grid(cell_for(job.deck.die.size)).cells
    return [cards[start : start + most] for start in range(0, len(cards), most)]


def _icon(job: Job) -> tuple[Face, Canvas]:
    first = job.deck.cards[0]
    return job.back(first) or job.front(first), icon_for(job.deck.die.size)


def _address(job: Job, name: str) -> str:
    if base := job.options.get("base_url"):
        return f"{base.rstrip('/')}/{name}"
    # Spaces and accents stay as they are, as in the paths that the game itself saves.
    path = re.sub("[%#?]", lambda sign: quote(sign[0]), (job.folder / TARGET / name).as_posix())
    return f"file:///{path.removeprefix('/')}"


def _steps(job: Job, sheets: Sequence[CardSheet]) -> str:
    base = job.options.get("base_url")
    hosting = f"Put the pictures listed below at {base}, under the same names." if base else LOCAL
    listed = "".join(
        f"\nFronts: {sheet.fronts}\n{'Backs, in the same cells' if sheet.unique_backs else 'Back'}: {sheet.backs}\n"
        + "".join(f"{cell:4}  {card.count} x {card.id}\n" for cell, card in enumerate(sheet.cards, 1))
        for sheet in sheets
    )
    return STEPS.format(name=job.deck.name, slug=job.deck.slug, hosting=hosting, sheets=listed)
