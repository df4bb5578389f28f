"""Define the command `cardgen preview`."""

import signal
import time
from contextlib import suppress

import click

from cardgen.cli import common


@click.command()
@click.argument("deck", required=False)
@click.option("--port", type=click.IntRange(0, 65535), help="The port to use. Default: the same as last time.")
@click.option("--no-open", is_flag=True, help="Print the page's address, but don't open a browser.")
@common.lang_option
@common.allow_option
def command(deck: str | None, port: int | None, no_open: bool, lang: str | None, allow: tuple[str, ...]) -> None:
    """Design and make DECK in your browser. With no DECK, pick a game or start one."""
    import threading
    import webbrowser

    from cardgen.preview import serving

    if lang and not deck:
        raise click.UsageError("--lang goes with a DECK.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), serving(deck, port, lang, allow) as address:
        click.echo(f"Previewing at {address}\nPress Ctrl+C to stop.")
        if not no_open:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        while True:
            time.sleep(1)
