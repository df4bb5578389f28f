"""Explain what went wrong in a template, with its file and line and a hint."""

import sys
import traceback
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from types import FrameType
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError, UndefinedError
from jinja2.exceptions import SecurityError

from cardgen.diagnostics import NOWHERE, CardgenError, Diagnostic, Place, error, shown, suggest
from cardgen.template.fields import Fields
from cardgen.template.limits import MAX_OUTPUT, MAX_STEPS, LimitExceeded


class UnknownField(Exception):
    def __init__(self, values: Mapping[str, Any], name: str) -> None:
        if isinstance(values, Fields):
            owner, known = values.noun, {*values, *values.blanks}
        else:
            file, line = getattr(values, "place", NOWHERE)
            owner = f"the entry at {file}:{line}" if line else "that set of values"
            known = set(values)
        self.message = f"No card has a field '{name}'." if owner == "card" else f"In {owner} there is no '{name}'."
        if isinstance(values, Fields) and name in values.elsewhere:
            self.message = f"Only the cards of other components have a field '{name}'."
        self.hint = suggest(name, map(str, known))


class Missing(StrictUndefined):
    """The result of a failed lookup. Its error gives the lookup's line, though it may be used in another file."""

    __slots__ = ()

    def __init__(self, *args: Any, exc: Callable[[str], Any] = UndefinedError, **kwargs: Any) -> None:
        frame: FrameType | None = sys._getframe(1)
        while frame and "__jinja_template__" not in frame.f_globals:
            frame = frame.f_back
        template, line = (frame.f_globals["__jinja_template__"], frame.f_lineno) if frame else (None, 0)

        def located(message: str) -> Any:
            problem = exc(message)
            if template:
                problem.looked_up_at = Place(shown(template.filename), template.get_corresponding_lineno(line))
            return problem

        super().__init__(*args, **kwargs)
        self._undefined_exception = located  # type: ignore[assignment]


def explain(problem: Exception, template: Path, loaded: Collection[str]) -> list[Diagnostic]:
    """Turn an exception into diagnostics. `loaded` names the template files that its traceback may pass through."""
    frames = [frame for frame in traceback.extract_tb(problem.__traceback__) if frame.filename in loaded]
    place = Place(shown(frames[-1].filename), frames[-1].lineno) if frames else Place(shown(template))
    place = getattr(problem, "looked_up_at", place)
    if isinstance(problem, CardgenError):
        return [
            found if found.file else found._replace(file=place.file, line=place.line) for found in problem.diagnostics
        ]
    if isinstance(problem, UnknownField):
        return [error("unknown-field", problem.message, place, hint=problem.hint)]
    if isinstance(problem, UndefinedError) and "sequence was empty" in str(problem):
        hint = "Check the spelling of what it looks for. A card with a count of 0 is not in deck.cards."
        return [error("template-error", "A lookup in this template finds nothing.", place, hint=hint)]
    if isinstance(problem, UndefinedError):
        hint = "A template sees `card` and `deck`: write {{ card.title }}, not {{ title }}."
        return [error("unknown-field", f"In this template, {problem.message}.", place, hint=hint)]
    if isinstance(problem, LimitExceeded | RecursionError | MemoryError | OverflowError):
        message = f"This template takes more than {MAX_STEPS:,} steps or writes more than {MAX_OUTPUT:,} characters."
        return [error("too-large", message, place, hint="Look for a loop, macro or include that never ends.")]
    if isinstance(problem, SecurityError):
        message = f"A template may not reach into Python: {problem}"
        return [error("template-error", message, place, hint="Use only the fields of `card` and `deck`.")]
    if isinstance(problem, TemplateSyntaxError):
        place = Place(shown(problem.filename or template), problem.lineno)
        hint = "Check that each {{ has its }}, and each {% if %} or {% for %} its end. Use straight quotes, and"
        hint += " write the heading Flavor Text as card.flavor_text."
        message = f"This template cannot be read: {str(problem.message).rstrip('.')}."
        return [error("template-error", message, place, hint=hint)]
    hint = "Sums need numbers: check this card's fields, and give a blank one a value with `| default(0)`."
    return [error("template-error", f"This template cannot be filled in: {problem}.", place, hint=hint)]
