"""Define the options and printing that several commands share."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from cardgen.deck_names import find_deck
from cardgen.diagnostics import Diagnostic
from cardgen.project import Project
from cardgen.targets import TARGETS, own_manufacturers

BAR_TEMPLATE = "%(label)s [%(bar)s] %(info)s"


class TargetChoice(click.Choice[str]):
    """One of cardgen's targets, or a manufacturer that is described in the deck's project."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        deck = ctx.params.get("deck") if ctx else None
        own = own_manufacturers(Project(find_deck(deck))) if deck else {}
        return click.Choice([*self.choices, *own], case_sensitive=False).convert(value, param, ctx)


deck_argument = click.argument("deck", is_eager=True)  # read first, since the targets depend on it
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
lang_option = click.option("--lang", metavar="CODE", help="Use the deck's translation into this language.")
target_option = click.option(
    "--target",
    "targets",
    multiple=True,
    type=TargetChoice([*TARGETS, "all"], case_sensitive=False),
    help="What to make, or one of your own manufacturers; give it again for more. Default: print and thegamecrafter.",
)
out_option = click.option(
    "--out", default="output", type=click.Path(file_okay=False), help="Where to write. Default: output."
)
jobs_option = click.option("--jobs", type=click.IntRange(min=1), help="How many cores to use. Default: all.")
allow_option = click.option(
    "--allow",
    multiple=True,
    type=click.Path(exists=True, file_okay=False),
    help="Let the deck read files in this folder, outside its project.",
)


def show_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    """Print the problems, once each even if several cards share one."""
    alike: dict[Diagnostic, list[Diagnostic]] = {}
    for found in diagnostics:
        alike.setdefault(found._replace(card="", line=None) if found.card else found, []).append(found)
    for diagnostic, *others in alike.values():
        colour = "red" if diagnostic.severity == "error" else "yellow"
        label = f"{diagnostic.severity}:"
        click.echo(str(diagnostic).replace(label, click.style(label, fg=colour, bold=True), 1), err=True)
        cards = [f"{other.card} (line {other.line})" if other.line else other.card for other in others if other.card]
        if cards:
            click.echo(f"  also: {', '.join(cards)}", err=True)


def show_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """Give a callback that draws a bar, if there is a terminal to draw it on."""
    if not sys.stderr.isatty():
        yield None
        return
    bar = None

    def show(done: int, total: int) -> None:
        nonlocal bar
        if bar is None or bar.finished or bar.length != total:  # the work may come in several rounds
            open_bar.close()
            bar = open_bar.enter_context(
                click.progressbar(
                    length=total, label=label, show_pos=True, width=30, bar_template=BAR_TEMPLATE, file=sys.stderr
                )
            )
        bar.update(done - bar.pos)

    with ExitStack() as open_bar:
        yield show
