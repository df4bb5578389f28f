"""Describe a user's problem: what is wrong, where it was typed, and how to fix it."""

from cardgen.diagnostics.places import NOWHERE, CellAddress, Origin, Place, SourceSpan, shown
from cardgen.diagnostics.problems import CardgenError, Diagnostic, error, has_errors, warning
from cardgen.diagnostics.suggestions import nearest, suggest

__all__ = [
    "NOWHERE",
    "CardgenError",
    "CellAddress",
    "Diagnostic",
    "Origin",
    "Place",
    "SourceSpan",
    "error",
    "has_errors",
    "nearest",
    "shown",
    "suggest",
    "warning",
]
