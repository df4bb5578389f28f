"""Measure the time and peak memory of the largest builds: python -m benchmarks.memory --help"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml
from PIL import Image, ImageChops

from benchmarks.measure import CARDGEN, timed, usage
from benchmarks.tenfold import multiply
from benchmarks.workload import photograph

BOARDS = {"small-board": (9, 9, "jpg"), "jpeg-board": (27, 18, "jpg"), "png-board": (27, 18, "png")}
"""The board-game starter, with a photograph of this many inches as its board."""
DECKS = {"1080-cards": 10, "10800-cards": 100}
"""Stereotypes, this many times over."""
BLEED_PIXELS = 75
GRAIN = 21
"""Levels of noise, which bring the PNG board to about 95 MB."""


def write_game(case: str, scratch: Path) -> Path:
    timed([*CARDGEN, "new", "game", "--from", "board-game" if case in BOARDS else "stereotypes"], scratch)
    folder = scratch / "game"
    deck = folder / "decks" / "game.yaml"
    if case in DECKS:
        multiply(deck, DECKS[case])
        return folder
    width, height, suffix = BOARDS[case]
    board = Image.new("RGB", (300 * width + BLEED_PIXELS, 300 * height + BLEED_PIXELS))
    for left in range(0, board.width, 1200):
        grain = np.random.default_rng(left).integers(0, GRAIN, (900, 1200, 3), np.uint8)
        tile = ImageChops.add(photograph(left), Image.fromarray(grain))
        for top in range(0, board.height, tile.height):
            board.paste(tile, (left, top))
    board.save(folder / "art" / f"photo.{suffix}", quality=90, compress_level=1)
    game = yaml.safe_load(deck.read_bytes())
    size = {"width": f"{width}in", "height": f"{height}in"}
    game["components"]["board"] |= {"size": size, "template": f"photo.{suffix}"}
    deck.write_text(yaml.safe_dump(game, sort_keys=False), encoding="utf-8")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options, such as --jobs 1, go to the build.")
    parser.add_argument("--case", action="append", choices=[*BOARDS, *DECKS], help="default: all but 10800-cards")
    parser.add_argument("--target", default="all")
    options, others = parser.parse_known_args()
    print("| Game | Wall, s | CPU, s | Largest process, MB | All together, MB |\n|---|---|---|---|---|")
    for case in options.case or [*BOARDS, "1080-cards"]:
        # The game is written by another process, since a command's peak starts from that of its parent.
        with TemporaryDirectory() as scratch, ProcessPoolExecutor(1) as writer:
            folder = writer.submit(write_game, case, Path(scratch)).result()
            command = [*CARDGEN, "build", "game", "--target", options.target, *others]
            used = usage(command, folder)
        print(f"| {case} | {used.wall:.1f} | {used.cpu:.1f} | {used.largest:.0f} | {used.together:.0f} |", flush=True)


if __name__ == "__main__":
    main()
