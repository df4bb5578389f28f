"""Define the command `cardgen tree`."""

import click

from cardgen.cli.common import allow_option, deck_argument, json_option, show_json


@click.command()
@deck_argument
@click.argument("family")
@click.option("--played", metavar="A,B", multiple=True, help="The members already on the table.")
@allow_option
@json_option
def command(deck: str, family: str, played: tuple[str, ...], allow: tuple[str, ...], as_json: bool) -> None:
    """Draw a family's tree, and what may be played next."""
    from cardgen.deck import load
    from cardgen.diagnostics import CardgenError, has_errors
    from cardgen.rules.treeview import draw_tree, find_tree, why_unreachable

    loaded, problems = load(deck, allow=allow)
    if has_errors(problems):
        raise CardgenError(*problems)
    members = ",".join(played).replace(",", " ").split()
    tree = find_tree(loaded, family, members)
    if as_json:
        reason = why_unreachable(tree, members)
        show_json({"playable": tree.playable(members), **({"unreachable": reason} if reason else {})})
    else:
        click.echo(draw_tree(tree, members))
