"""PDF syntax. Until a file is put together, one object refers to another as `@name@`."""

import re
from collections.abc import Iterable

from zlib_ng import zlib_ng

from cardgen.geometry import Path

REFERENCE = re.compile(rb"@([\w-]+)@")
_OPERATORS = ("%.6g %.6g m ", "%.6g %.6g l ", "%.6g %.6g %.6g %.6g %.6g %.6g c ", "h ")
_EXPONENT = re.compile(r"-?[\d.]+e[-+]\d+")


def numbers(values: Iterable[float]) -> str:
    return _plain(" ".join(["%.7g" % value for value in values]))  # noqa: UP031


def path_operators(path: Path) -> str:
    if "pdf" not in path.encoded:
        path.encoded["pdf"] = _plain("".join([_OPERATORS[verb] % points for verb, points in path.segments]))
    return path.encoded["pdf"]


def text_string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def stream(entries: str, data: bytes) -> bytes:
    return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (entries.encode(), len(data), data)


def deflated(entries: str, content: str | bytes) -> bytes:
    data = content.encode() if isinstance(content, str) else content
    return stream(f"{entries}/Filter/FlateDecode", zlib_ng.compress(data, 5))


def _plain(text: str) -> str:
    """PDF has no exponents."""
    return _EXPONENT.sub(lambda number: f"{float(number[0]):.9f}", text) if "e" in text else text
