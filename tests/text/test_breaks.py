import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.text import breaks


@pytest.mark.parametrize(
    "marked",
    [
        "ผู้|เล่น|จั่ว|การ์ด|สอง|ใบ",
        "ຂ້ອຍ|ຮັກ|ເຈົ້າ",
        "Gagné ! |Il |dit : |« non » ; |5 % |ou |rien ?",
        "Oui\u00a0! |Non\u202f?",
        "pay |@@@ |or |+2@, |@+1 |and |(3@)",
        "@/@ |1/@ |@-@ |@→@ |@/2 |@—@",
        "金|貨|@@2|を",
        "あ|いっ|うー|え",
        "카드를 |두 |장",
        "well-|known |-2 |+1/+1 |1-2 |and/|or |so—|on",
        "😀 |after |é",
    ],
)
def test_where_a_line_may_break(marked):
    parts = marked.replace("@", breaks.OBJECT).split("|")
    assert breaks.unbreakable_parts("".join(parts)) == parts


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*"aé1  -+().,:!?'’", breaks.OBJECT, "ab ", "a-b", " -2"]), max_size=6).map("".join))
def test_plain_text_breaks_where_icu_breaks_it(text):
    if breaks._PLAIN.fullmatch(text):
        assert [part for part in breaks._PLAIN_BREAK.split(text) if part] == breaks._icu_parts(text)


def test_plain_text_does_not_load_icu():
    code = (
        "import sys, cardgen.text.breaks as b; b.unbreakable_parts('Gain +2 (or -1), café-owner!'); print(sys.modules)"
    )
    assert (
        "icu4py" not in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    )


def test_a_word_that_must_be_broken_keeps_its_vowels_and_punctuation():
    assert breaks.syllables("เล่นการ์ดน้ำ") == ["เล่", "น", "กา", "ร์", "ด", "น้ำ"]
    assert breaks.syllables("ab!") == ["a", "b!"]
