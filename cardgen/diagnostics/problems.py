"""Make errors and warnings, and the exception that carries them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardgen.diagnostics.places import NOWHERE, Place


class Diagnostic(NamedTuple):
    severity: Literal["error", "warning"]
    code: str
    message: str
    file: str | None = None
    line: int | None = None
    card: str | None = None
    hint: str | None = None

    def at(self, place: Place) -> "Diagnostic":
        """Point the diagnostic at a place. In a workbook, the message then names the cell."""
        return self._replace(message=_naming_cell(self.message, place), file=place.file, line=place.line)

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        parts = (place, self.severity, f"card {self.card}" if self.card else "", self.message)
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{': '.join(part for part in parts if part)} [{self.code}]{hint}"


def _naming_cell(message: str, place: Place) -> str:
    return f"{message} See {place.cell}." if place.cell else message


def error(code: str, message: str, place: Place = NOWHERE, *, hint: str, card: str | None = None) -> Diagnostic:
    return Diagnostic("error", code, _naming_cell(message, place), *place, card, hint)


def warning(code: str, message: str, place: Place = NOWHERE, *, hint: str, card: str | None = None) -> Diagnostic:
    return Diagnostic("warning", code, _naming_cell(message, place), *place, card, hint)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


class CardgenError(Exception):
    """Problems that stop the job. The command line prints them and exits with status 1."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = list(diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))
