"""Define the command `cardgen upload`."""

import os
import sys
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import common
from cardgen.wording import counted

if TYPE_CHECKING:
    from cardgen.upload import Credentials, ExistingGame, UploadChange

QUESTIONS = {"username": "The Game Crafter user name", "password": "Password", "api_key_id": "API key id"}
PAST = {"add": "Added", "update": "Updated", "remove": "Removed"}
QUANTITIES = {1: "for one copy", 100: "each for 100"}
MOST_NAMED = 8


@click.command("upload")
@common.deck_argument
@click.option("--dry-run", is_flag=True, help="Show what would be sent, without using the network.")
@click.option("--replace", is_flag=True, help="Change the game uploaded earlier, even its name or most of its cards.")
@click.option("--new-game", is_flag=True, help="Make a new game, and leave the one uploaded earlier as it is.")
@click.option("--api-url", metavar="URL", help="Another address for The Game Crafter's API.")
@common.out_option
@common.lang_option
@common.jobs_option
@common.allow_option
def command(deck: str, dry_run: bool, replace: bool, new_game: bool, **options: Any) -> None:
    """Send DECK to The Game Crafter, to proof and order there.

    Signs in with TGC_USERNAME, TGC_PASSWORD and TGC_API_KEY_ID from the environment, or asks for them.
    """
    from cardgen.upload import upload

    if replace and new_game:
        raise click.UsageError("Give --replace or --new-game, not both.")
    answer: ExistingGame | None = "replace" if replace else "new" if new_game else None
    existing = answer or (_ask_about_existing if _can_ask() else None)
    with common.progress_bar("Uploading") as progress:
        done = upload(deck, dry_run=dry_run, existing=existing, credentials=_credentials, progress=progress, **options)
    common.show_diagnostics(done.diagnostics)
    _show(done.changes, dry_run)
    if done.rules_unprinted:
        click.echo("The rules are a download only: none are printed. `cardgen validate` says how to print them.")
    if dry_run:
        click.echo("Nothing was sent.")
        return
    click.echo(f"Read back and confirmed: {counted(done.cards, 'card')}, kept as the printing {done.tag}.")
    if done.prices:
        prices = (f"${price:,.2f} {QUANTITIES[copies]}" for copies, price in done.prices.items())
        click.echo(f"The Game Crafter's own price, before shipping: {', '.join(prices)}.")
    else:
        click.echo("The Game Crafter gave no price. The game's page there shows it.")
    click.echo(f"Nothing is ordered yet. Proof the pictures and order at {done.link}")


def _credentials() -> "Credentials":
    from cardgen.upload.account import VARIABLES, Credentials, from_environment

    if not _can_ask():
        return from_environment()
    answers = {
        name: os.environ.get(VARIABLES[name]) or click.prompt(question, hide_input=name == "password", err=True)
        for name, question in QUESTIONS.items()
    }
    return Credentials(**answers)


def _ask_about_existing(reason: str) -> "ExistingGame | None":
    click.echo(reason, err=True)
    click.echo("  new      Make a new game, and leave that one as it is. Choose this for a copied project.", err=True)
    click.echo("  replace  Change that game to match this deck.", err=True)
    click.echo("  stop     Send nothing.", err=True)
    answers: dict[str, ExistingGame | None] = {"new": "new", "replace": "replace", "stop": None}
    choices = click.Choice(list(answers), case_sensitive=False)
    return answers[click.prompt("Which", type=choices, default="stop", err=True)]


def _can_ask() -> bool:
    return sys.stdin.isatty()


def _show(changes: "list[UploadChange]", dry_run: bool) -> None:
    names: dict[tuple[str, str], list[str]] = {}
    for action, noun, name in changes:
        names.setdefault((action, noun), []).append(name)
    for (action, noun), listed in names.items():
        named = f": {', '.join(listed)}" if len(listed) <= MOST_NAMED and noun not in ("file", "page") else ""
        verb = f"Would {action}" if dry_run else PAST[action]
        click.echo(f"{verb} {counted(len(listed), noun)}{named}")
    if not changes:
        click.echo("Nothing has changed since the last upload.")
