"""Define what passes between the scheduler and its workers."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.cache import Artifact
from cardgen.inputs import Inputs
from cardgen.preflight.attribution import FaceProblem, spoils_face
from cardgen.render.renditions import Rendition
from cardgen.template.face import Face

CARD_AREA = 200 * 270
"""Of a poker card with its bleed, in square points."""
PICTURES_A_CARD = 6
"""About this many take as long as all the rest of a card."""


class RenderTask(NamedTuple):
    face: Face
    renditions: Sequence[Rendition]
    check_bleed: bool = False

    @property
    def effort(self) -> int:
        """Guess how many cards' worth of work this is, from the face's area and its pictures."""
        width, height = self.face.die.with_bleed
        return max(1, int(width * height / CARD_AREA)) + len(self.face.pictures) // PICTURES_A_CARD

    def without(self, other: "RenderTask") -> "RenderTask | None":
        """Give what is left to do after another task for the same face, or None if nothing is."""
        renditions = [rendition for rendition in self.renditions if rendition not in other.renditions]
        check_bleed = self.check_bleed and not other.check_bleed
        return RenderTask(self.face, renditions, check_bleed) if renditions or check_bleed else None


class RenderResult(NamedTuple):
    inputs: Inputs
    face_problems: list[FaceProblem]
    bleed_checked: bool
    artifacts: dict[str, Artifact]
    """By the repr of each rendition."""

    def added_to(self, earlier: "RenderResult") -> "RenderResult":
        """Combine this with an earlier result for the same face."""
        problems = list(dict.fromkeys(earlier.face_problems + self.face_problems))
        bleed_checked = earlier.bleed_checked or self.bleed_checked
        return RenderResult(self.inputs, problems, bleed_checked, earlier.artifacts | self.artifacts)

    @property
    def cacheable(self) -> bool:
        return not any(spoils_face(found) for found, _ in self.face_problems)
