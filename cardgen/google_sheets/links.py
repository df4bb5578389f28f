"""Read a link to a Google Sheet as people paste it, and work out the address that exports it."""

import re
from typing import NamedTuple

from cardgen.diagnostics import NOWHERE, CardgenError, Place, error

_LINK = re.compile(
    r"(?i:https?://)?(?i:docs\.google\.com)(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?"
    r"/d/(?P<published>e/)?(?P<id>[\w-]+)(?P<rest>[/?#]\S*)?",
    re.ASCII,
)
_TAB = re.compile(r"[?&#]gid=([0-9]+)")


class SheetLink(NamedTuple):
    id: str
    published: bool
    """Whether it came from *Publish to web*, whose ids are not the sheets' own."""
    tab: str | None

    def __str__(self) -> str:
        """Write the link without what it picked up in the browser, such as the user's account number."""
        page = "pubhtml" if self.published else "edit"
        return f"{self._folder}/{page}" + (f"#gid={self.tab}" if self.tab else "")

    @property
    def best_format(self) -> str:
        """The format that keeps the most. A published sheet is known to be served only as CSV."""
        return "csv" if self.published else "xlsx"

    def export_address(self, file_format: str) -> str:
        address = f"{self._folder}/pub?output=" if self.published else f"{self._folder}/export?format="
        holds_one_tab = file_format in ("csv", "tsv")
        return address + file_format + (f"&gid={self.tab}" if self.tab and holds_one_tab else "")

    @property
    def _folder(self) -> str:
        return f"https://docs.google.com/spreadsheets/d/{'e/' if self.published else ''}{self.id}"


def is_web_address(text: str) -> bool:
    return text.strip().lower().startswith(("http://", "https://", "docs.google.com/"))


def read_link(text: str, place: Place = NOWHERE) -> SheetLink:
    found = _LINK.fullmatch(text.strip())
    if found is None:
        hint = (
            "Open the sheet and copy its address, which starts with https://docs.google.com/spreadsheets/d/."
            " For any other website, download the file yourself."
        )
        raise CardgenError(error("not-a-sheet-link", f"'{text}' is not a link to a Google Sheet.", place, hint=hint))
    tabs = _TAB.findall(found["rest"] or "")
    # A browser keeps the open tab in the part after #, and may leave an earlier one before it.
    return SheetLink(found["id"], bool(found["published"]), tabs[-1] if tabs else None)
