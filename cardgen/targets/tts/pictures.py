"""Name the pictures of a virtual table, and give the addresses by which the game finds them."""

import re
from urllib.parse import quote

from cardgen.render.job import Job


class TablePictures:
    def __init__(self, job: Job, folder: str) -> None:
        self._base, self._folder = job.options.get("base_url"), job.folder / folder
        self._names: dict[str, str] = {}

    @property
    def files(self) -> dict[str, str]:
        return {name: blob for blob, name in self._names.items()}

    def add(self, blob: str, stem: str, ending: str = ".png") -> str:
        """Give a file its name. That holds its hash, because the game never fetches an address twice."""
        return self._names.setdefault(blob, f"{stem}-{blob[:12]}{ending}")

    def address(self, name: str) -> str:
        if self._base:
            return f"{self._base.rstrip('/')}/{quote(name)}"
        # Spaces and accents stay as they are, as in the paths that the game itself saves.
        path = re.sub("[%#?]", lambda sign: quote(sign[0]), (self._folder / name).as_posix())
        return f"file:///{path.removeprefix('/')}"
