"""Define the command `cardgen icons`."""

import click

from cardgen.cli.common import json_option, show_json

SHOWN = 20


@click.command()
@click.argument("words", metavar="WORD", nargs=-1, required=True)
@json_option
def command(words: tuple[str, ...], as_json: bool) -> None:
    """Search the bundled icons, best match first."""
    from cardgen.icons.library import PREFIX, artists
    from cardgen.icons.search import search

    wanted = " ".join(words).removeprefix(PREFIX)
    found = search(wanted, limit=None)
    if as_json:
        show_json({"icons": [{"name": PREFIX + name, "artists": artists(name)} for name in found]})
    elif not found:
        click.echo(f"No icon matches '{wanted}'. Try a plainer word, in English.")
    else:
        width = max(map(len, found[:SHOWN]))
        for name in found[:SHOWN]:
            click.echo(f"{PREFIX}{name:{width}}  by {' or '.join(artists(name))}")
        if len(found) > SHOWN:
            click.echo(f"Add --json to list all {len(found)}.")
