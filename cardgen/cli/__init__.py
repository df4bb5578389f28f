"""Define the command line, importing each command only when it runs so that help is instant."""

import io
import sys
from importlib import import_module
from typing import Any

import click

COMMANDS = (
    *("build", "validate", "list", "new", "pull", "preview", "icons"),
    *("tree", "stats", "playtest", "diff", "upload", "calibrate", "schema"),
)
"""Each is the function `command` in the module of that name."""


class Commands(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        # Windows gives redirected output a code page such as cp1252, which lacks most of the world's letters.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"cardgen.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        from cardgen.cli.common import show_diagnostics
        from cardgen.diagnostics import CardgenError
        from cardgen.interpreter import tune_own_process

        tune_own_process()
        try:
            return super().invoke(ctx)
        except CardgenError as problem:
            show_diagnostics(problem.diagnostics)
            wrong_usage = any(found.code == "bad-choice" and not found.file for found in problem.diagnostics)
            ctx.exit(2 if wrong_usage else 1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardgen")
def main() -> None:
    """Take a card game from a spreadsheet or YAML to the printer. Try: cardgen build stereotypes"""
