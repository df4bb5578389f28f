"""Give each card an id that is unique whatever its case, and a safe file name on every system."""

import re
import unicodedata
from collections import Counter

from cardgen.deck.model import TITLES, Record
from cardgen.diagnostics import Diagnostic, error

# https://learn.microsoft.com/en-us/windows/win32/fileio/naming-a-file#naming-conventions
DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(?=\.|$)", re.IGNORECASE)
MAX_ID_BYTES = 100


def safe(text: str, keep: str) -> str:
    """Keep letters, digits and the signs in `keep`, with one hyphen for each run of anything else."""
    letters = (
        sign if sign.isalnum() or sign in keep or unicodedata.category(sign)[0] == "M" else " "
        for sign in unicodedata.normalize("NFC", text[:1000])
    )
    name = "-".join("".join(letters).split()).encode()[:MAX_ID_BYTES].decode(errors="ignore").strip("-.")
    return f"card-{name}" if DEVICE.match(name) else name


def assign_ids(records: list[Record], problems: list[Diagnostic]) -> list[str]:
    """Claim the given ids first, then make the rest from the title, the name or the position."""
    ids = given_ids(records)
    owners: dict[str, int] = {}
    for index, record in enumerate(records):
        if ids[index] and (first := owners.setdefault(folded(ids[index]), index)) != index:
            problems.append(clash(record, records[first]))
            ids[index] = ""
    taken, repeats = set(owners), Counter[str]()
    for index, record in enumerate(records):
        if not ids[index]:
            words = (re.sub("['’]", "", str(record.get(key, "")).lower()) for key in TITLES)
            name = stem = next(filter(None, (safe(word, "") for word in words)), f"card-{index + 1}")
            while folded(name) in taken:
                repeats[stem] += 1
                name = f"{stem}-{repeats[stem] + 1}"
            taken.add(folded(name))
            ids[index] = name
    return ids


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
