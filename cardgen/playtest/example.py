"""Copy one of the example games, each a deck with rules of its own, for a designer to run and change."""

import shutil
from pathlib import Path

from cardgen.diagnostics import CardgenError, Place, error

EXAMPLES = Path(__file__).with_name("examples")


def write_example(name: str) -> tuple[Path, Path]:
    """Write the example to a new folder of that name, and give its deck and its rules. Raises CardgenError."""
    folder = Path(name)
    deck, rules = folder / f"{name}.yaml", folder / "rules.py"
    try:
        folder.mkdir()
        shutil.copyfile(EXAMPLES / f"{name}.yaml", deck)
        shutil.copyfile(EXAMPLES / f"{name}.py", rules)
        shutil.copyfile(EXAMPLES / "card.svg", folder / "card.svg")
    except OSError as problem:
        message, hint = f"The example can't be written: {problem.strerror}.", "Run this in another folder."
        raise CardgenError(error("example-not-written", message, Place(name), hint=hint)) from None
    return deck, rules
