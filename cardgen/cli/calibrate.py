"""Define the command `cardgen calibrate`."""

from pathlib import Path

import click

from cardgen.diagnostics import shown


@click.command("calibrate")
@click.option("--paper", multiple=True, help="The paper that you print cards on, as for build. Default: letter and a4.")
@click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    default="long",
    help="The edge that the printer turns the paper on. Default: long.",
)
@click.option("--landscape", is_flag=True, help="For a deck whose print sheets are wider than they are tall.")
@click.option(
    "--out",
    default="output",
    type=click.Path(path_type=Path),
    help="A folder, or a file name that ends in .pdf. Default: output.",
)
def command(paper: tuple[str, ...], flip: str, landscape: bool, out: Path) -> None:
    """Write a sheet for lining up your printer's two sides."""
    from cardgen.deck import Record
    from cardgen.deck.sizes import Size
    from cardgen.impose import calibration
    from cardgen.targets.shared.print_settings import read_print_settings

    papers = read_print_settings(Record(), {"paper": paper} if paper else {}).paper
    paths = {name: out / f"calibration-{name}.pdf" for name in papers}
    if out.suffix.lower() == ".pdf":
        if len(paper) > 1:
            raise click.UsageError("One file holds one paper's sheet: give --paper once, or a folder for --out.")
        paths = {next(iter(papers)): out}
    pages = {name: Size(*sorted(papers[name], reverse=landscape)) for name in paths}
    calibration.save({path: calibration.sheet(name, pages[name], flip) for name, path in paths.items()})
    for name, path in paths.items():
        click.echo(f"Wrote {shown(path)} for {name.title()} paper.")
    click.echo(f"Print at actual size, on both sides, flipping on the {flip} edge. Side 2 says how to read it.")
