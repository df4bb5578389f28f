"""Write the same seeded cards as a cardgen project and as a Typst document."""

import colorsys
import json
import random
from pathlib import Path

import numpy as np
import yaml
from PIL import Image

WORDS = """
draw discard play reveal choose gain lose steal return shuffle attack defend move place copy destroy a an the each
every any your their another target two three four card cards token coin creature spell player opponent hand deck turn
round if then unless when after before until and or from into with without top bottom wild ancient golden silent forest
harbour tower storm market dragon merchant knight thief oracle lantern bridge harvest winter ember shadow
""".split()  # noqa: SIM905
ICONS = 6
TEMPLATE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 825 1125" font-family="Nunito">
  <rect width="825" height="1125" fill="{{ card.colour }}"/>
  <rect x="75" y="75" width="675" height="975" rx="30" fill="#fdf6e3"/>
  <text x="112" y="160" font-size="52" font-weight="700">{{ card.title }}</text>
  <image href="{{ card.icon }}" x="632" y="100" width="80" height="80"/>
  <image href="{{ card.art }}" x="112" y="195" width="600" height="450"/>
  <text x="112" y="675" width="600" height="360" font-size="31" line-height="1.25">{{ card.rules }}</text>
</svg>
"""
TYPST = """#let u = 1in / 300
#set text(font: "Nunito", top-edge: "baseline", bottom-edge: "baseline")
#set par(leading: 38.75 * u, linebreaks: "simple")
#let at(x, y, body) = place(dx: x * u, dy: y * u, body)
#let face(card) = box(width: 825 * u, height: 1125 * u, fill: rgb(card.colour), {
  at(75, 75, rect(width: 675 * u, height: 975 * u, radius: 30 * u, fill: rgb("#fdf6e3")))
  at(112, 160, text(size: 52 * u, weight: 700, card.title))
  at(632, 100, image(card.icon, width: 80 * u))
  at(112, 195, image(card.art, width: 600 * u))
  at(112, 704.6, box(width: 600 * u, text(size: 31 * u, card.rules)))
})
#let cards = json("cards.json")
"""
SHEETS = """#set page(paper: "us-letter", margin: (x: 0.5in, y: 0.25in))
#let trimmed(card) = box(width: 2.5in, height: 3.5in, clip: true, at(-37.5, -37.5, face(card)))
#for sheet in cards.chunks(9) { page(grid(columns: 3, ..sheet.map(trimmed))) }
"""
SINGLES = """#set page(width: 825 * u, height: 1125 * u, margin: 0pt)
#let share = cards.chunks(calc.ceil(cards.len() / int(sys.inputs.shares))).at(int(sys.inputs.share))
#for card in share { page(face(card)) }
"""


def write(folder: Path, count: int, art: str, pictures: int, seed: int) -> None:
    chance = random.Random(seed)
    (folder / "art").mkdir(parents=True)
    suffix = {"vector": "svg", "photo": "jpg"}[art]
    for number in range(pictures):
        path = folder / "art" / f"{number}.{suffix}"
        if art == "vector":
            path.write_text(drawing(chance, 60, 600, 450), encoding="utf-8")
        else:
            photograph(chance.getrandbits(32)).save(path, quality=85)
    for number in range(ICONS):
        (folder / "art" / f"icon-{number}.svg").write_text(drawing(chance, 3, 200, 200), encoding="utf-8")
    cards = [
        {
            "id": f"card-{number}",
            "title": f"{chance.choice(WORDS).title()} {number}",
            "colour": colour(chance),
            "icon": f"art/icon-{chance.randrange(ICONS)}.svg",
            "art": f"art/{number % pictures}.{suffix}",
            "rules": " ".join(chance.choices(WORDS, k=chance.randint(25, 45))).capitalize() + ".",
        }
        for number in range(count)
    ]
    deck = {"name": "Benchmark", "template": "card.svg", "cards": cards}
    files = {"deck.yaml": yaml.safe_dump(deck), "card.svg": TEMPLATE, "cards.json": json.dumps(cards)}
    for name, text in (files | {"sheets.typ": TYPST + SHEETS, "singles.typ": TYPST + SINGLES}).items():
        (folder / name).write_text(text, encoding="utf-8")


def colour(chance: random.Random) -> str:
    parts = colorsys.hsv_to_rgb(chance.random(), chance.uniform(0.4, 0.9), chance.uniform(0.4, 0.95))
    return "#" + bytes(round(255 * part) for part in parts).hex()


def drawing(chance: random.Random, paths: int, width: int, height: int) -> str:
    def blob() -> str:
        curves = "".join("c" + " ".join(f"{chance.uniform(-60, 60):.1f}" for _ in range(6)) for _ in range(5))
        start = f"{chance.uniform(0.2, 0.8) * width:.1f} {chance.uniform(0.2, 0.8) * height:.1f}"
        return f'<path d="M{start}{curves}z" fill="{colour(chance)}" stroke="#241b2f" stroke-width="2"/>'

    ground = f'<rect width="{width}" height="{height}" fill="{colour(chance)}"/>'
    shapes = "".join(blob() for _ in range(paths))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{ground}{shapes}</svg>'


def photograph(seed: int) -> Image.Image:
    """Noise at several scales, which compresses about as a photograph does."""
    chance, total = np.random.default_rng(seed), np.full((900, 1200, 3), 128, np.float32)
    for cell, strength, bands in ((150, 0.6, 3), (30, 0.25, 3), (6, 0.15, 1), (2, 0.08, 1)):
        noise = chance.integers(0, 256, (900 // cell, 1200 // cell, bands), np.uint8).repeat(3 // bands, axis=2)
        total += (
            np.asarray(Image.fromarray(noise).resize((1200, 900), Image.Resampling.BILINEAR), np.float32) - 128
        ) * strength
    return Image.fromarray(total.clip(0, 255).astype(np.uint8))
