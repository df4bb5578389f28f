"""Run a build from the deck's file to the output folder, in the order that steps.py gives."""

from cardgen.pipeline.checks import prepare

__all__ = ["prepare"]
