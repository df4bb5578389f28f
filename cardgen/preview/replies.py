"""Define what a route takes and gives, and turn its result or its refusal into a reply."""

import json
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

from cardgen.diagnostics import CardgenError
from cardgen.preview.refusal import Refused
from cardgen.preview.session import Session


class Request(NamedTuple):
    session: Session
    query: Mapping[str, str]
    body: bytes


class Reply(NamedTuple):
    status: HTTPStatus
    body: bytes = b""
    kind: str = "text/plain"
    headers: Mapping[str, str] = {}


Asked = TypeVar("Asked")
Route = Callable[[Request], object]
"""Gives a Reply, or any plain value to send as JSON. It may raise Refused or CardgenError."""


def answer(route: Callable[[Asked], object], request: Asked) -> Reply:
    try:
        result = route(request)
    except Refused as problem:
        return refusal(str(problem))
    except CardgenError as problem:
        first = problem.diagnostics[0]
        return refusal(f"{first.message} {first.hint or ''}".strip())
    return result if isinstance(result, Reply) else _as_json(HTTPStatus.OK, result)


def refusal(message: str, status: HTTPStatus = HTTPStatus.CONFLICT) -> Reply:
    return _as_json(status, {"refused": message})


def json_object(text: str | bytes, required: Mapping[str, type]) -> dict[str, Any]:
    """Read a JSON object that has at least these keys, with values of these types."""
    try:
        found = json.loads(text)
    except ValueError:
        found = None
    if not isinstance(found, dict) or not all(isinstance(found.get(key), kind) for key, kind in required.items()):
        raise Refused("The request makes no sense. Reload the page.")
    return found


def whole_number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 12 else 0


def _as_json(status: HTTPStatus, value: object) -> Reply:
    return Reply(status, json.dumps(value).encode(), "application/json")
