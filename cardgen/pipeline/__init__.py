"""Run a build from the deck's file to the output folder, in the order that steps.py gives."""

from cardgen.manifest import describe
from cardgen.pipeline.checks import prepare
from cardgen.pipeline.targets import write

__all__ = ["describe", "prepare", "write"]
