"""Make the fonts in art/signs/, which print the signs and emoji that a card's own fonts lack.

Each font of plain signs is cut down to those that the ones before it lack, and is renamed, as it is no longer whole.
"""

import shutil
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from cardgen.text.signs import EMOJI_FONT, FOLDER, PLAIN_FONTS

SOURCES = Path(__file__).parent / "sources"
DEJAVU = SOURCES / "dejavu-fonts-ttf-2.37.3"
NOTO_1 = SOURCES / "expo-google-fonts-noto-sans-symbols-0.4.1"
NOTO_2 = SOURCES / "expo-google-fonts-noto-sans-symbols-2-0.4.1"
TWEMOJI = SOURCES / "twemoji-colr-font-15.0.3"
PLAIN_SOURCES = (
    DEJAVU / "ttf/DejaVuSans.ttf",
    NOTO_2 / "400Regular/NotoSansSymbols2_400Regular.ttf",
    NOTO_1 / "400Regular/NotoSansSymbols_400Regular.ttf",
)
LICENCES = {
    "dejavu.txt": DEJAVU / "LICENSE",
    "noto-symbols.txt": NOTO_2 / "LICENSE_FONT",
    "twemoji.txt": TWEMOJI / "LICENSE",
}
FAMILY_FULL_AND_POSTSCRIPT_NAMES = (1, 3, 4, 6, 16)


def is_sign(code: int) -> bool:
    category = unicodedata.category(chr(code))
    return code > 0xA0 and (category[0] in "SP" or category in ("No", "Nl")) and chr(code) not in "\ufffc\ufffd"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    covered: set[int] = set()
    for source, target in zip(PLAIN_SOURCES, PLAIN_FONTS, strict=True):
        font = TTFont(source, recalcTimestamp=False)
        wanted = set(filter(is_sign, font.getBestCmap())) - covered
        covered |= wanted
        cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=["*"]))
        cutter.populate(unicodes=wanted)
        cutter.subset(font)
        for record in font["name"].names:
            if record.nameID in FAMILY_FULL_AND_POSTSCRIPT_NAMES:
                record.string = target.stem
        font.save(target)
    emoji = TTFont(TWEMOJI / "twemoji.woff2", recalcTimestamp=False)
    emoji.flavor = None
    emoji.save(EMOJI_FONT)
    for name, source in LICENCES.items():
        shutil.copyfile(source, FOLDER / name)


if __name__ == "__main__":
    main()
