"""Check that the committed pictures are what the scripts in artwork/ draw."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Copy the scripts, so that they draw into an empty art/ and have only the committed stock parts."""
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(REPOSITORY / "artwork", folder / "artwork", ignore=shutil.ignore_patterns("sources"))
    return folder


def pictures(folder):
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in folder.rglob("*.svg")}


@pytest.mark.parametrize("game", ["neighborz", "stereotypes", "bad-neighbors"])
def test_committed_art_is_what_the_scripts_draw(checkout, game):
    module = "artwork." + game.replace("-", "_")
    subprocess.run([sys.executable, "-m", module], cwd=checkout, check=True)

    drawn, committed = pictures(checkout / "art" / game), pictures(REPOSITORY / "art" / game)
    assert drawn
    different = sorted(name for name in drawn | committed if drawn.get(name) != committed.get(name))
    assert not different, f"Run `python -m {module}`, and delete any picture that it no longer draws."
