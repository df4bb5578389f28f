"""Tell the titles that are people's names, whose words must not be drawn: a Mrs Rice is not a bowl of rice."""

import re
from collections.abc import Collection

from cardgen.icons.languages import unaccented
from cardgen.icons.tables import rows

PERSON = "character"
"""The icon for a person of whom nothing else is known."""
PARTICLES = re.compile(r" (?:van|von|de|der|den|da|di|del|du|la|le|bin|al)(?= )")
NAME_PART = re.compile(r"[^\W\d_][\w.'’-]*")
MOST_PARTS = 4
FEWEST_PEOPLE = 3


def people_among(titles: Collection[str]) -> set[str]:
    """Give the titles that are written as full names, if a quarter of all start with a common given name."""
    names = set(filter(_is_written_as_a_name, titles))
    given_names = {name for row in rows("given-names") for name in row}
    known = sum(unaccented(name.split()[0].lower()) in given_names for name in names)
    return names if known >= max(FEWEST_PEOPLE, len(titles) / 4) else set()


def _is_written_as_a_name(title: str) -> bool:
    parts = PARTICLES.sub("", title).split()
    return 1 < len(parts) <= MOST_PARTS and all(NAME_PART.fullmatch(part) and part[0].isupper() for part in parts)
