"""Make small projects, and look at what they build."""

import io
import shutil
import subprocess
from pathlib import Path

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

import cardgen


def svg(body, view="0 0 825 1125"):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {namespaces} viewBox="{view}">\n{body}\n</svg>'


def ground(colour):
    return f'<rect width="100%" height="100%" fill="{colour}"/>'


CARD_PDF = "output/game/print/game-3.25x4.25in.pdf"
FULL = '<image href="{}" width="825" height="1125" preserveAspectRatio="none"/>'
TITLE = '<text x="100" y="100" width="600" height="200" font-size="60">{{ card.title }}</text>'


def write(files):
    """Write files under the working folder."""
    for name, content in files.items():
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def game(cards="[{id: wolf, title: Wolf}]", front=TITLE, back=None, more="", files=None):
    """Write game.yaml, whose cards start on line 3, and its templates, whose bodies start on line 2."""
    deck = f"name: Game\ntemplate: card.svg\ncards: {cards}\n{'back: back.svg' if back else ''}\n{more}\n"
    write({"game.yaml": deck, "card.svg": svg(front), **({"back.svg": svg(back)} if back else {}), **(files or {})})
    return "game.yaml"


def picture(size, colour, kind="PNG", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def opened(path):
    with Image.open(path) as image:
        return image.copy()


def pages(path, dpi=72):
    """Draw each page of a PDF with PDFium."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pdf]


def poppler_page(path, dpi=300):
    """Draw the first page of a PDF with Poppler, which shares no code with cardgen."""
    command = [needs("pdftoppm"), "-r", str(dpi), "-singlefile", str(path)]
    return Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def drawn(front, **files):
    """Build one card, and return it as a PNG and as cut from the PDF."""
    cardgen.build(game(front=front, files=files), ["png", "print"], paper="3.25x4.25in", layout="bleed", marks="none")
    return opened("output/game/png/wolf.png"), poppler_page(CARD_PDF).crop((75, 75, 900, 1200))


def words(path):
    """Extract the text that a search of the PDF would see."""
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())


def scanned(image):
    return [code.text for code in zxingcpp.read_barcodes(image.convert("RGB"))]


def problems(deck="game.yaml", targets="png", **options):
    return cardgen.validate(deck, targets, **options).diagnostics


def needs(program):
    return shutil.which(program) or pytest.skip(f"needs {program}")


def tree(folder):
    """Read every file under a folder."""
    paths = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
