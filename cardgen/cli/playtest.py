"""Define the command `cardgen playtest`."""

import json
from pathlib import Path
from typing import Any

import click

from cardgen.cli.common import allow_option, deck_argument, json_option, show_json

BOTS = click.Choice(["learner", "sensible", "random"])
EXAMPLES = click.Choice(["tricks", "market"])


def bot_names(context: click.Context, option: click.Parameter, text: str | None) -> list[str] | None:
    return None if text is None else [BOTS.convert(name.strip(), option, context) for name in text.split(",")]


def copy_example(context: click.Context, option: click.Parameter, name: str | None) -> None:
    if name and not context.resilient_parsing:
        from cardgen.playtest.example import write_example

        deck, rules = (path.as_posix() for path in write_example(name))
        click.echo(f"Wrote the folder {name}. To play it: cardgen playtest {deck} --rules {rules}")
        context.exit()


@click.command()
@deck_argument
@click.option(
    "--rules", type=click.Path(path_type=Path), metavar="FILE.py", help="Run your own rules, written in Python."
)
@click.option(
    "--example",
    type=EXAMPLES,
    is_eager=True,
    expose_value=False,
    callback=copy_example,
    help="Write a small game with rules of its own to a new folder, and stop. It needs no DECK.",
)
@click.option(
    "--players", type=click.IntRange(min=1), help="How many play. Default: 4, or the nearest that the deck allows."
)
@click.option("--games", type=click.IntRange(min=1), default=2000, show_default=True, help="How many games to play.")
@click.option("--seed", type=click.IntRange(min=0), default=0, help="The same seed gives the same games.")
@click.option(
    "--bots",
    callback=bot_names,
    metavar="A,B",
    help="sensible, random or a mix. With --rules, also learner, the default there.",
)
@click.option("--variant", "variants", multiple=True, metavar="V", help="Switch on one of the deck's variants.")
@click.option(
    "--without", multiple=True, metavar="TYPE", help="Leave out the cards of this type, or that fit a filter."
)
@click.option("--forget", type=click.FloatRange(0, 1), help="How often bots miss Last Card. Default: 0.05.")
@click.option("--jobs", type=click.IntRange(min=1), help="How many processes to use. Default: one for each core.")
@click.option("--compare", "other", metavar="OTHER_DECK", help="Play another deck too, and show what changes.")
@click.option(
    "--html", type=click.Path(dir_okay=False, path_type=Path), help="Also write a page with charts to this file."
)
@click.option("--replay", type=click.IntRange(min=0), metavar="SEED", help="Tell one game, move by move.")
@click.option(
    "--odds",
    multiple=True,
    metavar="[N:]FILTER",
    help="Give the chance that an opening hand holds such a card, or at least N. Repeat it to ask for several at once.",
)
@click.option("--hand", type=click.IntRange(1, 1000), help="The size of the hand, for --odds.")
@allow_option
@json_option
def command(
    deck: str,
    games: int,
    seed: int,
    jobs: int | None,
    other: str | None,
    html: Path | None,
    replay: int | None,
    odds: tuple[str, ...],
    hand: int | None,
    as_json: bool,
    **choices: Any,
) -> None:
    """Have bots play a deck, and report how it goes."""
    from cardgen import playtest
    from cardgen.playtest.narration import ReplayFailed
    from cardgen.playtest.text import odds_text, report_text
    from cardgen.workers import available_cores

    if sum(mode is not None for mode in (replay, odds or None, other or html)) > 1:
        raise click.UsageError("--replay and --odds can't be used with each other, nor with --compare or --html.")
    if hand and not odds:
        raise click.UsageError("--hand is for --odds. To play with another hand size, change 'hand' in the deck.")
    if odds:
        result = playtest.draw_odds(deck, odds, hand=hand, without=choices["without"], allow=choices["allow"])
        text = odds_text(result)
    elif replay is not None:
        try:
            result = {"seed": replay, "story": playtest.replay(deck, replay, **choices)}
        except ReplayFailed as failure:
            click.echo(json.dumps({"seed": replay, "story": failure.story}) if as_json else "\n".join(failure.story))
            raise
        text = "\n".join(result["story"])
    else:
        choices.update(games=games, seed=seed, jobs=jobs or available_cores())
        result = playtest.playtest(deck, **choices)
        if other:
            result = playtest.compare(result, playtest.playtest(other, **choices | {"players": result["players"]}))
        text = report_text(result)
    if as_json:
        show_json(result)
    else:
        click.echo(text)
    if html:
        from cardgen.playtest.page import write_page

        write_page(result, html)
        click.echo(f"Wrote {html}", err=True)
