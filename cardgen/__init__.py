"""Take a card game from a spreadsheet or YAML to the printer."""

from cardgen.api import Build, Diff, Report, build, diff, validate
from cardgen.diagnostics import CardgenError, Diagnostic

__all__ = ["Build", "CardgenError", "Diagnostic", "Diff", "Report", "build", "diff", "validate"]
