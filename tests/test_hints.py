"""A hint costs about the same however many names there are."""

import difflib
import random
from pathlib import Path

import pytest
from kit import write

import cardgen
from cardgen.diagnostics import nearest
from cardgen.project import Project

WORDS = ["ancient", "angry", "wolf", "owl", "bear", "golden", "shadow", "river", "stone", "knight", "witch"]
pick = random.Random(1).sample
NAMES = frozenset([*WORDS, *(f"{'-'.join(pick(WORDS, 3))}-{number}" for number in range(2000))])


@pytest.mark.parametrize("mistype", [lambda name: name.replace("-", "_"), lambda name: name[1:], str.upper])
def test_the_right_name_is_found_among_thousands_with_few_comparisons(mistype, monkeypatch):
    compared, compare = [], difflib.SequenceMatcher.set_seq1
    monkeypatch.setattr(difflib.SequenceMatcher, "set_seq1", lambda *pair: compared.append(compare(*pair)))
    meant = sorted(NAMES)[::20]
    assert [nearest(mistype(name), NAMES) for name in meant] == meant
    assert 0 < len(compared) < 20 * len(meant)


def test_a_short_word_is_found_in_a_long_list_and_a_strange_one_is_not():
    assert [nearest(word, NAMES) for word in ("wlof", "baer", "xyzzy")] == ["wolf", "bear", None]


def test_the_project_is_listed_once_for_all_missing_files(folder, monkeypatch):
    write({"art/wolf.jpg": "", "art/bear.jpg": ""})
    project = Project(folder / "game.yaml")
    for name in ("wolf", "bear"):
        with pytest.raises(cardgen.CardgenError, match=f"Did you mean 'art/{name}.jpg'"):
            project.find(f"{name}.png")
        monkeypatch.setattr(Path, "glob", lambda *_: [])
