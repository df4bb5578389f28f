"""Write PDF syntax.

Until a file is put together, one object refers to another by name, as `@name@`. Kept printings hold hashes of these
bytes, so after any change to them `diff` must compare every card by its picture, which is slower.
"""

import re
from array import array as packed
from collections.abc import Iterable, Mapping
from functools import lru_cache

from zlib_ng import zlib_ng

from cardgen.geometry import Path

Dictionary = Mapping[str, "str | int | Dictionary | None"]
"""Keys have no slash. A string is written as it is, so it must be PDF syntax already. None leaves the key out."""
REFERENCE = re.compile(rb"@([\w-]+)@")
_OPERATORS = ("%.6g %.6g m ", "%.6g %.6g l ", "%.6g %.6g %.6g %.6g %.6g %.6g c ", "h ")
_PLAIN_VALUES = (str, int)
_EXPONENT = re.compile(r"-?[\d.]+e[-+]\d+")


def dictionary(*parts: Dictionary | str) -> str:
    """Write one dictionary with the entries of every part. A string holds entries that are already written."""
    return f"<<{''.join(map(_entries, parts))}>>"


def array(values: Iterable[float]) -> str:
    return f"[{numbers(values)}]"


def reference(name: str) -> str:
    return f"@{name}@"


def numbers(values: Iterable[float]) -> str:
    return _written(packed("d", values).tobytes())


@lru_cache(4096)
def _written(doubles: bytes) -> str:
    """Write numbers. They come packed, because 0 and -0 would otherwise be one key for the cache."""
    values = tuple(packed("d", doubles))
    return _without_exponents(("%.7g " * len(values) % values)[:-1])


def path_operators(path: Path) -> str:
    if "pdf" not in path.encoded:
        path.encoded["pdf"] = _without_exponents("".join([_OPERATORS[verb] % points for verb, points in path.segments]))
    return path.encoded["pdf"]


def text_string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def stream(entries: Dictionary | str, data: bytes) -> bytes:
    head = dictionary(entries, {"Length": len(data)})
    return b"%b\nstream\n%b\nendstream" % (head.encode(), data)


def deflated(entries: Dictionary | str, content: str | bytes) -> bytes:
    """Write a compressed stream."""
    data = content.encode() if isinstance(content, str) else content
    return stream(_entries(entries) + "/Filter/FlateDecode", zlib_ng.compress(data, 5))


def _entries(entries: Dictionary | str) -> str:
    if isinstance(entries, str):
        return entries
    written = []
    for key, value in entries.items():
        if value is None:
            continue
        text = str(value) if isinstance(value, _PLAIN_VALUES) else dictionary(value)
        space = "" if text[0] in "/[<(" else " "
        written.append(f"/{key}{space}{text}")
    return "".join(written)


def _without_exponents(text: str) -> str:
    """Write numbers such as 1e-05 in full, since PDF has no exponents."""
    return _EXPONENT.sub(lambda number: f"{float(number[0]):.9f}", text) if "e" in text else text
