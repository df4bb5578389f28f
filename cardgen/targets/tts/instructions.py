"""Write the steps for loading the game onto a virtual table."""

from collections.abc import Sequence

from cardgen.render.job import Job
from cardgen.targets.tts.piles import CardSheet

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
LOCAL = """Leave the pictures in this folder. Only you can see them until you upload them from the game,
   or put them on a website and build again with --base-url."""


def instructions(job: Job, sheets: Sequence[CardSheet]) -> str:
    base = job.options.get("base_url")
    hosting = (
        f"Put this folder's pictures, and the rules if there are any, at {base}, under the same names."
        if base
        else LOCAL
    )
    listed = "".join(map(_sheet_contents, sheets))
    return STEPS.format(name=job.deck.name, slug=job.deck.slug, hosting=hosting, sheets=listed)


def _sheet_contents(sheet: CardSheet) -> str:
    backs = "Backs, in the same cells" if sheet.unique_backs else "Back"
    cells = "".join(f"{cell:4}  {card.count} x {card.id}\n" for cell, card in enumerate(sheet.cards, 1))
    return f"\nFronts: {sheet.fronts}\n{backs}: {sheet.backs}\n{cells}"
