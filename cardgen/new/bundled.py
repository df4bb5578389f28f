"""Copy a bundled game for editing: its deck, translations, rules, art, fonts and licences."""

from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.project import BUNDLED

BOARD_GAME = Path(__file__).with_name("board_game")
"""A whole project, with every kind of component. It is only for copying, so it cannot be built by name."""
ALWAYS = ("art/fonts", "art/licenses")


def bundled_decks() -> dict[str, Path]:
    decks = [*sorted(BUNDLED.glob("decks/*.yaml")), *BOARD_GAME.glob("decks/*.yaml")]
    return {path.stem: path for path in decks if "." not in path.stem}


def copy_of(deck: Path, slug: str) -> dict[str, bytes]:
    """Copy a game under a new name. Whole folders come along, with art that no card shows yet."""
    if deck.is_relative_to(BOARD_GAME):
        root, paths = BOARD_GAME, {BOARD_GAME}
    else:
        used = {Path(*path.relative_to(BUNDLED).parts[:2]) for path in _files_read(deck)} | set(map(Path, ALWAYS))
        root, paths = BUNDLED, {*deck.parent.glob(f"{deck.stem}.*"), *(BUNDLED / part for part in used)}
    files = {}
    for path in sorted(file for top in paths for file in (top, *top.rglob("*")) if file.is_file()):
        renamed = path.with_name(path.name.replace(deck.stem, slug, 1)) if path.suffix == deck.suffix else path
        files[renamed.relative_to(root).as_posix()] = path.read_bytes()
    return files


def _files_read(path: Path) -> list[Path]:
    from cardgen.cache import Store
    from cardgen.deck import load
    from cardgen.pipeline import prepare
    from cardgen.render.job import Job

    deck, found = load(path)
    with TemporaryDirectory() as scratch:
        prepare(Job(deck, Store(Path(scratch))), {"box": False, "rulebook": False}, found, draw=False)
    files = (Path(name) for name, fingerprint in deck.project.inputs.items() if fingerprint)
    return [file for file in files if file.is_relative_to(BUNDLED)]
