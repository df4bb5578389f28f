"""Write a picture of each face as it is once cut, for shops and websites (the target `trimmed`)."""

from collections.abc import Iterator

from cardgen.diagnostics import Diagnostic
from cardgen.render.cutout import Cutout
from cardgen.render.job import Job
from cardgen.render.renditions import Rendition
from cardgen.targets.png import counted_faces, files
from cardgen.template.face import Face


def check(job: Job) -> list[Diagnostic]:
    return []


def needs(job: Job) -> Iterator[tuple[Face, Rendition]]:
    return ((face, Cutout.of(component)) for face, component in files(job).values())


def write(job: Job) -> dict[str, str]:
    return {path: job.artifact(face, Cutout.of(component)).blob for path, (face, component) in files(job).items()}


def summary(job: Job) -> str:
    return f"{counted_faces(job)}, cut to shape on a transparent background."
