"""The Jinja environment that templates run in: no code, no files outside the project, and no endless work."""

import html
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps
from pathlib import Path
from types import FrameType
from typing import Any, Self

from jinja2 import BaseLoader, Environment, StrictUndefined, Undefined, UndefinedError, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from cardgen.deck import Record
from cardgen.deck.values import Flag
from cardgen.deck.yaml_lint import QUOTE
from cardgen.diagnostics import NOWHERE, CardgenError, Place, error, shown, suggest
from cardgen.inputs import Inputs, sha256
from cardgen.project import Project
from cardgen.template import arithmetic
from cardgen.template.face import TYPED_BREAK
from cardgen.template.inkscape import as_typed
from cardgen.template.limits import FORMATTERS, MAX_OUTPUT, PADDERS, SPLICERS, Budget, TooMuch

READERS = ("items", "keys", "values", "get")
_LOCATED_TAGS = r"text|image|flowRoot|use|feImage|foreignObject|script|style|set|animate\w*"
_LOCATED_ATTRIBUTES = r"""url\(|(?:fill|stroke|color)(?:=["']|:)(?!#|none)|data-safe=["']true"""
_LOCATED = re.compile(rf"<(?:svg:)?(?:(?:{_LOCATED_TAGS})(?=[\s>])|\w+(?=\s[^<>]*(?:{_LOCATED_ATTRIBUTES})))")
_TYPED_HREF = re.compile(r"""(?<=[\s:])href\s*=\s*["'](?=[^#"'\s])(?!data:|embedded-)""")
_MARKED_HREF = re.compile("\ufdd2([0-9a-f]+)\ufdd3([^\"'<>\ufdd2]*)")


class Blank(str):
    """A field that this card leaves empty: it prints nothing, counts no pips, and is neither more nor less."""

    __slots__ = ()

    def __index__(self) -> int:
        return 0

    def __lt__(self, other: object) -> bool:
        return False

    __le__ = __gt__ = __ge__ = __lt__


class BracketedText(tuple[Any, ...]):
    """A field typed as `[Action]` that is a longer list on no card. Printed whole, it would lose its brackets."""

    field: str
    place: Place

    def __new__(cls, items: Iterable[Any], field: str, place: Place) -> Self:
        self = super().__new__(cls, items)
        self.field, self.place = field, place
        return self

    def refusal(self) -> CardgenError:
        message = f"YAML takes '[{self[0]}]' as a list, and drops the brackets."
        hint = f"{QUOTE}. If it is a list, print it with {{{{ card.{self.field} | join(', ') }}}}."
        return CardgenError(error("cut-text", message, self.place, hint=hint))


class Fields(dict[str, Any]):
    """`card` or `deck`: nothing but named values, so that a field called `items` is like any other."""

    def __init__(self, noun: str, values: Mapping[str, Any], blanks: frozenset[str] = frozenset()) -> None:
        super().__init__(values)
        self.noun, self.blanks = noun, blanks

    def __missing__(self, key: str) -> Blank:
        if key in self.blanks:
            return Blank()
        raise KeyError(key)


class UnknownField(Exception):
    def __init__(self, message: str, hint: str) -> None:
        self.message, self.hint = message, hint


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


class _CodeGenerator(CodeGenerator):
    def visit_With(self, node: nodes.With, frame: Frame) -> None:
        self.newline(node)  # Jinja records no line for a `with`, and so blames the statement before it
        super().visit_With(node, frame)


class Sandbox(SandboxedEnvironment):
    code_generator_class = _CodeGenerator
    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "**", "%"})

    def __init__(self, project: Project) -> None:
        self.files, self.budget = _Files(project), Budget()
        self.reached: dict[str, None] = {}
        """The files included or imported since `restart`."""
        self.fields_read: set[str] = set()
        """The fields of cards read since `restart`."""
        super().__init__(
            loader=self.files,
            autoescape=True,
            undefined=Missing,
            finalize=self._finalize,
            auto_reload=False,
            optimized=False,
            extensions=[_Locator, "jinja2.ext.loopcontrols"],
        )
        self.concat = self._joined  # type: ignore[method-assign]
        del self.globals["lipsum"], self.filters["random"]  # a card must come out the same every time
        self.filters |= {
            "default": _default,
            "d": _default,
            "counted": self.budget.counted,
            "bounded": self.budget.bounded,
            "as_text": _as_text,
        }
        self.filters |= {name: arithmetic.converting(self.filters[name]) for name in ("int", "float", "round", "abs")}
        self.filters |= {name: self._guarded(name) for name in self.filters.keys() & (PADDERS | SPLICERS | FORMATTERS)}

    def restart(self) -> None:
        """Forget the last card, so that the next depends on nothing but itself."""
        self.budget.restart()
        for template in self.cache.values() if self.cache and self.reached else ():
            # Jinja runs an imported file once and keeps it, with whatever its macros have since changed.
            template._module = None
        self.reached, self.fields_read = {}, set()

    def with_pictures_found(self, text: str, template: Path) -> str:
        """Point each href that was typed in an included file at the picture beside that file, if there is one."""

        def found(href: re.Match[str]) -> str:
            folder, name = Path(os.fsdecode(bytes.fromhex(href[1]))), html.unescape(href[2]).strip()
            path = Path(os.path.normpath(folder / name.replace("\\", "/")))
            if folder == template.parent or "\0" in name or not self.files.has(path):
                return href[2]
            return html.escape(os.path.relpath(path, template.parent) if path.drive == template.drive else str(path))

        return _MARKED_HREF.sub(found, text) if "\ufdd2" in text else text

    def join_path(self, template: str, parent: str) -> str:
        self.budget.step()
        with self.files.project.recording() as inputs:
            path = str(self.files.project.find(template, Path(parent).parent))
        self.files.inputs |= inputs
        self.reached[path] = None
        return path

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, tuple) and attribute in getattr(obj, "_fields", ()):
            return getattr(obj, attribute)
        return self.getitem(obj, attribute) if isinstance(obj, Mapping) else super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if not isinstance(obj, Mapping) or isinstance(argument, Undefined):
            return super().getitem(obj, argument)
        if isinstance(obj, Fields) and obj.noun == "card":
            self.fields_read.add(str(argument))
        for key in (argument, str(argument)):
            try:
                return obj[key]
            except KeyError:
                continue
        if argument in READERS and (argument == "get" or not isinstance(obj, Fields)):
            return getattr(obj, argument)

        def unknown(_: str) -> UnknownField:
            file, line = getattr(obj, "place", NOWHERE)
            entry = f"the entry at {file}:{line}" if line else "that set of values"
            owner, known = (obj.noun, {*obj, *obj.blanks}) if isinstance(obj, Fields) else (entry, set(obj))
            which = "No card has a field" if owner == "card" else f"In {owner} there is no"
            return UnknownField(f"{which} '{argument}'.", suggest(str(argument), map(str, known)))

        return self.undefined(str(argument), exc=unknown)  # type: ignore[arg-type]

    def call(self, context: Any, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        self.budget.step()
        method = getattr(function, "__wrapped__", function)
        if isinstance(owner := getattr(method, "__self__", None), str):
            self.budget.afford(method.__name__, (owner, *args, *kwargs.values()))
        elif isinstance(owner, Fields):  # card.get("size")
            self.fields_read.update(map(str, args[:1]))
        return self.budget.bounded(super().call(context, function, *args, **kwargs))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        function = self.binop_table[operator]
        if operator != "**" and isinstance(left, int | float) and isinstance(right, int | float):
            result = arithmetic.calculated(operator, function, left, right)
            return self.budget.bounded(result) if operator == "*" else result
        left, right = arithmetic.operands(operator, left, right)
        self.budget.afford(operator, (left, right))
        return self.budget.bounded(arithmetic.calculated(operator, function, left, right))

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        template = super()._parse(source, name, filename)
        for node in list(template.find_all((nodes.For, nodes.Assign))):
            part, guard = ("iter", "counted") if isinstance(node, nodes.For) else ("node", "bounded")
            setattr(node, part, nodes.Filter(getattr(node, part), guard, [], [], None, None, lineno=node.lineno))
        _mark_blank_tests(template)
        return template

    def _joined(self, parts: Iterable[str]) -> str:
        parts = list(parts)
        if sum(map(len, parts)) > MAX_OUTPUT:
            raise TooMuch
        return "".join(parts)

    def _finalize(self, value: Any) -> Any:
        if type(value) is float:
            return arithmetic.printed(value)
        return value if type(value) is int else self.budget.printed(_printed(value))

    def _guarded(self, name: str) -> Callable[..., Any]:
        function = self.filters[name]

        @wraps(function)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            self.budget.afford(name, (*args, *kwargs.values()))
            return function(*args, **kwargs)

        return guarded


class _Files(BaseLoader):
    def __init__(self, project: Project) -> None:
        self.project = project
        self.loaded: set[str] = set()
        self.inputs: Inputs = {}
        self.embedded: dict[str, str] = {}

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool] | None]:
        self.loaded.add(template)
        try:
            source = self.project.read(Path(template)).decode("utf-8-sig")
            self.inputs[template] = self.project.watch(template)
        except UnicodeDecodeError:
            message, hint = "This template is not UTF-8 text.", "Save it as plain SVG, with the encoding UTF-8."
            raise CardgenError(error("template-error", message, Place(shown(template)), hint=hint)) from None
        if "inkscape" in source or "Inkscape" in source:
            source = as_typed(source)
        return re.sub(r'(?<=href=")data:[^"{]{200,}(?=")', self._lifted, source), template, None

    def has(self, path: Path) -> bool:
        """Whether the project has this file. What is being filled in now depends on the answer."""
        if not self.project.contains(path) or os.path.isdir(path):
            return False
        self.inputs[str(path)] = found = self.project.watch(path)
        return found is not None

    def _lifted(self, uri: re.Match[str]) -> str:
        name = f"embedded-{sha256(uri[0].encode())[:16]}"
        self.embedded[name] = html.unescape(uri[0])
        return name + "\n" * uri[0].count("\n")


class _Locator(Extension):
    """Writes its file and line on each element that may be at fault, for messages.

    It also marks each href typed in the file with the file's folder, for `Sandbox.with_pictures_found`.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        file = html.escape(shown(stream.filename or ""))
        folder = os.fsencode(os.path.dirname(stream.filename or "")).hex()
        for token in stream:
            if token.type != "data":
                yield token
                continue

            def located(tag: re.Match[str], line: int = token.lineno) -> str:
                line += tag.string.count("\n", 0, tag.start())
                return f'{tag[0]} data-at="{file}:{line}"'

            marked = _TYPED_HREF.sub(f"\\g<0>\ufdd2{folder}\ufdd3", _LOCATED.sub(located, token.value))
            yield Token(token.lineno, "data", marked)


def _mark_blank_tests(template: nodes.Template) -> None:
    """Find the tests that guard the printing of their own value, as in `{% if card.exit %}{{ card.exit }}`.

    They ask whether it is blank, so an `N` that may be a compass point passes them.
    """

    def as_text(value: nodes.Expr) -> nodes.Expr:
        return nodes.Filter(value, "as_text", [], [], None, None, lineno=value.lineno)

    def marked(test: Any, printed: list[nodes.Node]) -> Any:
        if isinstance(test, nodes.And | nodes.Or):
            test.left, test.right = marked(test.left, printed), marked(test.right, printed)
        return as_text(test) if test in printed else test

    def unfiltered(value: Any) -> Any:
        return unfiltered(value.node) if isinstance(value, nodes.Filter) else value

    for branch in list(template.find_all(nodes.If)):
        outputs = nodes.Template(branch.body).find_all(nodes.Output)
        branch.test = marked(branch.test, [unfiltered(value) for output in outputs for value in output.nodes])
    for output in template.find_all(nodes.Output):
        for value in output.nodes:
            if isinstance(value, nodes.CondExpr):
                value.test = marked(value.test, [unfiltered(value.expr1)])
            elif isinstance(value, nodes.Or):
                value.left = as_text(value.left)


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, Flag) and value.may_be_text else value


def _printed(value: Any) -> Any:
    if isinstance(value, str):
        return value if isinstance(value, Markup) else value.replace("\r\n", "\n").replace("\n", TYPED_BREAK)
    if isinstance(value, Record):
        return _printed(str(value))
    if isinstance(value, BracketedText):
        raise value.refusal()
    if isinstance(value, list | tuple):
        return ", ".join(str(_printed(item)) for item in value)
    if callable(value) and not isinstance(value, Undefined):
        raise TypeError("a function is printed without the () that would call it")
    if type(value) is float:
        return arithmetic.printed(value)
    return "" if value is None else value


def _default(value: Any, otherwise: Any = "", boolean: bool = False) -> Any:
    return otherwise if isinstance(value, Undefined) or value == "" or (boolean and not _as_text(value)) else value
