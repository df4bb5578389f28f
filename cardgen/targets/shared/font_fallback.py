"""Find fonts for text that is not on a card, such as rules and captions.

A font that merely happens to be installed is never taken, or the same game would print differently on another computer.
"""

import html
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from cardgen.project import BUNDLED, Project
from cardgen.template.face import Face
from cardgen.text.library import FontLibrary

_FAMILIES = re.compile(r"font-family\s*[=:]((?:&#?\w+;|[^;<>}=])*)")
_NAME = re.compile(r"""(?:^|,)[\s"']*([^,"']+)""")


def families_on(faces: Iterable[Face]) -> list[str]:
    """List the font families that these faces name, in attributes or in styles."""
    lists = dict.fromkeys(listed for face in faces for listed in _FAMILIES.findall(face.svg))
    return list(dict.fromkeys(name.strip() for listed in lists for name in _NAME.findall(html.unescape(listed))))


class FontFallback:
    def __init__(self, project: Project, first: str, on_cards: Sequence[str]) -> None:
        self._project, self._on_cards = project, on_cards
        self.fonts = FontLibrary(project)
        self.families: tuple[str, ...] = (first,)
        self.covers = cache(self._covers)

    def _covers(self, letter: str, bold: bool = False, italic: bool = False) -> bool:
        """Tell whether a font of the game has the letter. If that takes another family, add it to `families`."""

        def has(family: str) -> bool:
            font = self.fonts.find(family, 700 if bold else 400, italic)
            return bool(font and font.has(letter))

        if any(map(has, self.families)):
            return True
        family = next(filter(has, self._on_cards), None) or self._supplied(letter)
        if family and has(family):
            self.families += (family,)
            return True
        return False

    def _supplied(self, letter: str) -> str | None:
        """Find the first family with the letter among the project's fonts and cardgen's."""
        if not (family := self.fonts.family_with(letter)):
            return None
        path = Path(self.fonts.require(family).spec.path)
        return family if self._project.contains(path) or path.is_relative_to(BUNDLED) else None
