"""What passes between the press and its workers."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.cache import Artifact
from cardgen.inputs import Inputs
from cardgen.preflight.attribution import VENDOR_ONLY, FaceProblem
from cardgen.render.renditions import Rendition
from cardgen.template.face import Face


class RenderTask(NamedTuple):
    face: Face
    renditions: Sequence[Rendition]
    check_bleed: bool = False


class RenderResult(NamedTuple):
    inputs: Inputs
    flaws: list[FaceProblem]
    bleed_checked: bool
    artifacts: dict[str, Artifact]
    """By the repr of each rendition."""

    @property
    def sound(self) -> bool:
        return all(found.severity == "warning" or found.code in VENDOR_ONLY for found, _ in self.flaws)
