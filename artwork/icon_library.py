"""Pack the game-icons.net library into cardgen/icons/game-icons.zip.

Each entry is one icon's path data, under its name, with its artists in the entry's comment.
"""

import csv
import json
import re
import zipfile
from pathlib import Path

from cardgen.icons.library import ARCHIVE

HERE = Path(__file__).parent
SOURCE = HERE / "sources" / "iconify-json-game-icons-1.2.4" / "icons.json"
SPELLINGS = {
    "andymeneely": "Andy Meneely",
    "darkzaitzev": "DarkZaitzev",
    "generalace135": "GeneralAce135",
    "heavenly-dog": "HeavenlyDog",
    "priorblue": "PriorBlue",
    "sbed": "sbed",
    "spencerdub": "SpencerDub",
    "various-artists": "various artists",
}


def artists_by_icon() -> dict[str, list[str]]:
    """Read who drew each icon. Where two artists used one name, the package does not say whose it kept: list both."""
    table = (HERE / "kit" / "game-icons-authors.tsv").read_text(encoding="utf-8")
    found: dict[str, list[str]] = {}
    for row in csv.DictReader(table.splitlines(), delimiter="\t"):
        artist = SPELLINGS.get(row["author"], row["author"].replace("-", " ").title())
        found.setdefault(row["icon"], []).append(artist)
    return found


def main() -> None:
    artists = artists_by_icon()
    icons = json.loads(SOURCE.read_text(encoding="utf-8"))["icons"]
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name, icon in sorted(icons.items()):
            if icon.get("hidden"):
                continue
            entry = zipfile.ZipInfo(name)
            # The table lists only the first half of the tarot set, which is all one artist's.
            listed = "tarot-00-the-fool" if name.startswith("tarot-") else name
            entry.comment = ",".join(artists[listed]).encode()
            (outline,) = re.findall(r' d="([^"]*)"', icon["body"])
            archive.writestr(entry, outline, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
