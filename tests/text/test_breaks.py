import pytest
from hypothesis import given
from hypothesis import strategies as st
from icu4py.breakers import CharacterBreaker, LineBreaker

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


@given(st.text(f"aé1 -!\u0301ไทย😀{breaks.OBJECT}", max_size=20))
def test_no_letter_is_lost(text):
    assert "".join(breaks.unbreakable_parts(text)) == "".join(breaks.syllables(text)) == text


@given(st.lists(st.from_regex(r"\(?\+?[aZ1é×]{1,2}('[s1])?[.,:;!?)]{0,2} {0,2}", fullmatch=True), max_size=4))
def test_plain_prose_breaks_where_icu_breaks_it(words):
    text = "".join(words)
    assert breaks.unbreakable_parts(text) == list(LineBreaker(text, "en@lb=strict"))


@given(st.text(f"aé©\r\n\u00ad\u02ff\u0301{breaks.OBJECT}", max_size=6))
def test_latin_graphemes_are_those_that_icu_finds(text):
    assert breaks.graphemes(text) == list(CharacterBreaker(text, "en"))


def test_a_word_that_must_be_broken_keeps_its_vowels_and_punctuation():
    assert breaks.syllables("เล่นการ์ดน้ำ") == ["เล่", "น", "กา", "ร์", "ด", "น้ำ"]
    assert breaks.syllables("ab!") == ["a", "b!"]
