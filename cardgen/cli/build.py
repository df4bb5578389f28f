"""Define the command `cardgen build`."""

from typing import Any

import click

import cardgen
from cardgen.cli import common
from cardgen.diagnostics import shown
from cardgen.manifest import CREDITS_FILE
from cardgen.wording import as_argument


@click.command("build")
@common.deck_argument
@common.target_option
@common.out_option
@click.option(
    "--paper",
    multiple=True,
    help="letter, a4, legal, tabloid, a3, a5 or a size such as 12x18in. Default: letter and a4.",
)
@click.option(
    "--layout",
    type=click.Choice(["tight", "bleed", "fold"]),
    help="Cards touching, with bleed between, or gutter-fold.",
)
@click.option("--flip", type=click.Choice(["long", "short"]), help="The edge that the printer turns the paper on.")
@click.option("--marks", type=click.Choice(["crop", "cross", "lines", "none"]), help="How to show where to cut.")
@click.option("--gap", metavar="LENGTH", help="The space between pieces on the print sheets, such as 3mm.")
@click.option("--margin", metavar="LENGTH", help="The space to keep free at the paper's edges. Default: 0.25in.")
@click.option(
    "--cutter",
    type=click.Choice(["silhouette", "cricut", "none"]),
    help="Lay the print sheets out for a cutting machine, and write its cut files.",
)
@click.option("--backs/--fronts-only", default=None, help="Print the backs, or leave them out.")
@click.option("--back-offset", metavar="X,Y", help="Move the backs right and down, such as 1mm,-0.5mm. See calibrate.")
@click.option("--low-ink/--full-ink", default=None, help="Ask the templates to save ink on the print sheets.")
@click.option(
    "--only",
    multiple=True,
    metavar="CARDS",
    help="Only these cards: ids such as wolf,owl or a filter such as type=spell.",
)
@click.option("--tag", metavar="NAME", help="Keep a record of this printing under a name such as v3.")
@click.option("--since", metavar="TAG", help="Only the cards added or changed since that printing.")
@common.lang_option
@click.option("--base-url", metavar="URL", help="For tts: the address where you will put the sheets.")
@click.option(
    "--profile", type=click.Path(exists=True, dir_okay=False), help="For drivethrucards: your own CMYK ICC profile."
)
@common.jobs_option
@click.option("--no-cache", is_flag=True, help="Draw every card again.")
@common.allow_option
def command(deck: str, no_cache: bool, **options: Any) -> None:
    """Check DECK, draw it, and write files to print or order."""
    if options["tag"] and (options["only"] or options["since"]):
        raise click.UsageError("--tag records the whole deck, so it cannot go with --only or --since.")
    with common.progress_bar("Drawing") as progress:
        built = cardgen.build(deck, cache=not no_cache, progress=progress, **options)
    common.show_diagnostics(built.diagnostics)
    click.echo(f"Built {built.contents} in {shown(built.folder)}")
    width = max(map(len, built.summaries), default=0) + 3
    for name, summary in built.summaries.items():
        click.echo(f"  {name + '/':{width}}" + summary.replace("\n", f"\n  {'':{width}}"))
    if built.folder / CREDITS_FILE in built.files:
        click.echo(f"If you share or sell the game, credit the artists of its icons and emoji: see {CREDITS_FILE}.")
    if options["since"] and not built.cards:
        click.echo(f"There is nothing new to print since {options['since']}.")
    if built.removed:
        folders = ", ".join(f"{name}/" for name in built.removed)
        click.echo(f"Removed as out of date: {folders}. To make one again, name it with --target.")
    if options["tag"]:
        command = f"cardgen diff {as_argument(deck)} {options['tag']}"
        click.echo(f"Kept as {options['tag']}. To see what changes later: {command}")
