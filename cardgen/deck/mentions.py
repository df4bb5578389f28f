"""List the names that a deck's templates mention, as evidence of which fields are printed."""

import re
from contextlib import suppress
from pathlib import Path

from cardgen.deck.model import Record
from cardgen.diagnostics import CardgenError
from cardgen.project import Project

TAG = re.compile(r"\{[{%]((?:(?!\{[{%]).)*?)[%}]\}", re.DOTALL)
NAME = re.compile(r"""\.(\w+)|["']([^"']+)["']""")
INCLUDE = re.compile(r"""\b(?:include|import|from|extends)\s+["']([^"']+)["']""")


def mentioned_names(project: Project, folder: Path, cards: list[Record]) -> set[str]:
    """Collect each `.name` and quoted name in the tags of the cards' templates, and of the files that those include."""
    templates = {str(card.get(side, "")) for card in cards for side in ("template", "back")}
    waiting = [(name, folder) for name in templates if name.lower().endswith(".svg")]
    names, seen = set[str](), set[Path]()
    while waiting:
        with suppress(CardgenError):  # A missing file is reported where it is used.
            if (path := project.find(*waiting.pop())) not in seen:
                seen.add(path)
                tags = "\n".join(TAG.findall(project.read(path).decode(errors="replace")))
                names.update(dotted or quoted for dotted, quoted in NAME.findall(tags))
                waiting += ((name, path.parent) for name in INCLUDE.findall(tags))
    return names
