"""Give each card an id that is unique whatever its case, and a safe file name on every system."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from cardgen.deck.model import TITLES, Record
from cardgen.diagnostics import Diagnostic, error

# https://learn.microsoft.com/en-us/windows/win32/fileio/naming-a-file#naming-conventions
DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(?=\.|$)", re.IGNORECASE)
MAX_ID_BYTES = 100


@lru_cache(4096)
def safe(text: str, keep: str) -> str:
    """Keep letters, digits and the signs in `keep`, with one hyphen for each run of anything else."""
    letters = (
        sign if sign.isalnum() or sign in keep or unicodedata.category(sign)[0] == "M" else " "
        for sign in unicodedata.normalize("NFC", text[:1000])
    )
    name = "-".join("".join(letters).split()).encode()[:MAX_ID_BYTES].decode(errors="ignore").strip("-.")
    return f"card-{name}" if DEVICE.match(name) else name


def assign_ids(records: list[Record], components: list[str], problems: list[Diagnostic]) -> list[str]:
    """Claim the given ids first, then make up the rest. `components` names the component of each record."""
    ids = given_ids(records)
    owners: dict[str, int] = {}
    for index, record in enumerate(records):
        if ids[index] and (first := owners.setdefault(folded(ids[index]), index)) != index:
            problems.append(clash(record, records[first]))
            ids[index] = ""
    taken, repeats = set(owners), Counter[str]()
    for index, stem in enumerate(_wanted_ids(records, components, ids)):
        if not ids[index]:
            name = stem
            while folded(name) in taken:
                repeats[stem] += 1
                name = f"{stem}-{repeats[stem] + 1}"
            taken.add(folded(name))
            ids[index] = name
    return ids


def _wanted_ids(records: list[Record], components: list[str], given: list[str]) -> Iterator[str]:
    """Make each card's id from its title, its name, or its position in its component.

    A title that several components use has the component's name put before it in all of them. So the order of the
    components does not matter, and a new card never takes over the id of a card in another component.
    """
    names = [card_id or _from_title(record) for record, card_id in zip(records, given, strict=True)]
    users: dict[str, set[str]] = defaultdict(set)
    for name, component in zip(names, components, strict=True):
        users[folded(name)].add(component)
    positions = Counter[str]()
    for name, component in zip(names, components, strict=True):
        positions[component] += 1
        if not name:
            yield safe(f"{'card' if component == 'cards' else component} {positions[component]}".lower(), "")
        else:
            yield safe(f"{component} {name}".lower(), "") if len(users[folded(name)]) > 1 else name


def _from_title(record: Record) -> str:
    words = (re.sub("['’]", "", str(record.get(key, "")).lower()) for key in TITLES)
    return next(filter(None, (safe(word, "") for word in words)), "")


def given_ids(records: list[Record]) -> list[str]:
    """Make the ids safe. Signs are dropped, except from ids that only their signs tell apart, such as ♠2 and ♥2."""
    typed = [str(record.get("id", "")) for record in records]
    names = [safe(text, "-_.") for text in typed]
    uses = Counter(map(folded, names))
    for index, text in enumerate(typed):
        if names[index] and uses[folded(names[index])] > 1:
            signs = "".join(sign for sign in text if not sign.isascii() and unicodedata.category(sign)[0] in "SP")
            names[index] = safe(text, f"-_.+!=@{signs}")
    return names


def folded(name: str) -> str:
    """Reduce a name to what two names share if any file system takes them for one."""
    return unicodedata.normalize("NFD", name.upper().casefold())


def clash(record: Record, first: Record) -> Diagnostic:
    given, other, place = str(record["id"]), str(first["id"]), first.place_of("id")
    where = f"{place.file}, {place.cell}" if place.cell else f"{place.file}:{place.line}"
    if given == other:
        message = f"The id '{given}' is already used at {where}."
    else:
        message = f"The ids '{given}' and '{other}' ({where}) would have the same file name."
    hint = "Give each card its own id. For copies of one card, use count."
    return error("duplicate-id", message, record.place_of("id"), hint=hint, card=given)
