"""Run templates in a Jinja environment that allows no code, no files outside the project and no endless work."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import wraps
from pathlib import Path
from typing import Any, cast

from jinja2 import Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from cardgen.deck import Record
from cardgen.project import Project
from cardgen.template import arithmetic, conditions, values
from cardgen.template.colours import is_light
from cardgen.template.errors import Missing, UnknownField
from cardgen.template.fields import DeckFields, Fields, ListedCard
from cardgen.template.limits import FORMATTERS, MAX_OUTPUT, PADDERS, SPLICERS, Budget, LimitExceeded
from cardgen.template.qr_codes import qr_picture
from cardgen.template.rejoining import rejoin
from cardgen.template.shortening import remainder, shorten
from cardgen.template.source import Locator, TemplateLoader

MAPPING_METHODS = ("items", "keys", "values", "get")
COMMON_MAPPINGS = {dict, Record, Fields, DeckFields, ListedCard}
NUMBERS = (int, float)


class _CodeGenerator(CodeGenerator):
    def visit_With(self, node: nodes.With, frame: Frame) -> None:
        self.newline(node)  # Jinja records no line for a `with`, and so blames the statement before it
        super().visit_With(node, frame)


class _Context(Context):
    def resolve_or_missing(self, key: str) -> Any:
        cast(Sandbox, self.environment).names_used.add(key)
        return super().resolve_or_missing(key)


class Sandbox(SandboxedEnvironment):
    code_generator_class = _CodeGenerator
    context_class = _Context
    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "**", "%"})

    def __init__(self, project: Project) -> None:
        self.files = TemplateLoader(project)
        self.budget = Budget()
        self.included: dict[str, None] = {}
        """The files included or imported since `restart`."""
        self.fields_read: set[str] = set()
        """The fields of cards read since `restart`."""
        self.names_used: set[str] = set()
        """The variables, such as `card`, that were looked up since `restart`."""
        super().__init__(
            loader=self.files,
            autoescape=True,
            undefined=Missing,
            finalize=self._finalize,
            auto_reload=False,
            optimized=False,
            extensions=[Locator, "jinja2.ext.loopcontrols"],
        )
        self.concat = self._joined  # type: ignore[method-assign]
        del self.globals["lipsum"], self.filters["random"]  # a card must come out the same every time
        self.filters |= {
            "default": values.default,
            "d": values.default,
            "if_found": self.files.if_found,
            "qr": qr_picture,
            "rejoin": rejoin,
            "remainder": remainder,
            "shorten": shorten,
            "counted": self.budget.counted,
            "bounded": self.budget.bounded,
            **conditions.FILTERS,
        }
        self.tests["light"] = is_light
        self.filters |= {name: arithmetic.converting(self.filters[name]) for name in ("int", "float", "round", "abs")}
        self.filters |= {name: self._guarded(name) for name in self.filters.keys() & (PADDERS | SPLICERS | FORMATTERS)}

    def restart(self) -> None:
        """Forget the last card, so that the next depends on nothing but itself."""
        self.budget.restart()
        for template in self.cache.values() if self.cache and self.included else ():
            # Jinja runs an imported file once and keeps it, with whatever its macros have since changed.
            template._module = None
        self.included, self.fields_read, self.names_used = {}, set(), set()

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}  # Jinja's own ChainMap is slow to copy for each card

    def join_path(self, template: str, parent: str) -> str:
        self.budget.step()
        with self.files.project.recording() as inputs:
            path = str(self.files.project.find(template, Path(parent).parent))
        self.files.inputs |= inputs
        self.included[path] = None
        return path

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) in COMMON_MAPPINGS and attribute in obj:  # most lookups, which skip the slower tests below
            if isinstance(obj, Fields) and obj.noun == "card":
                self.fields_read.add(attribute)
            return obj[attribute]
        if isinstance(obj, tuple) and attribute in getattr(obj, "_fields", ()):
            return getattr(obj, attribute)
        if not isinstance(obj, Mapping):
            return super().getattr(obj, attribute)
        # Only a dot gives a method. In square brackets, `items` may be a card's title that the mapping lacks.
        is_a_method = attribute in MAPPING_METHODS and (attribute == "get" or not isinstance(obj, Fields))
        return getattr(obj, attribute) if is_a_method and attribute not in obj else self.getitem(obj, attribute)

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
        name = str(argument)
        return self.undefined(name, exc=lambda _: UnknownField(obj, name))  # type: ignore[arg-type]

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
        if operator != "**" and isinstance(left, NUMBERS) and isinstance(right, NUMBERS):
            result = function(left, right)
            if type(result) is float:
                return arithmetic.corrected(result, operator, left, right)
            return self.budget.bounded(result) if operator == "*" and result.bit_length() > 64 else result
        left, right = arithmetic.operands(operator, left, right)
        self.budget.afford(operator, (left, right))
        return self.budget.bounded(arithmetic.corrected(function(left, right), operator, left, right))

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        template = super()._parse(source, name, filename)
        for node in list(_statements(template)):
            if isinstance(node, nodes.For):
                node.iter = conditions.filtered(node.iter, "counted")
            elif isinstance(node, nodes.Assign):
                node.node = conditions.filtered(node.node, "bounded")
            elif isinstance(node, nodes.If | nodes.Output):
                conditions.rewrite_blank_tests(node)
        return template

    def _joined(self, parts: Iterable[str]) -> str:
        parts = list(parts)
        if sum(map(len, parts)) > MAX_OUTPUT:
            raise LimitExceeded
        return "".join(parts)

    def _finalize(self, value: Any) -> Any:
        if type(value) is float:
            return arithmetic.printed(value)
        if type(value) is str and "\n" not in value:
            return self.budget.printed(value)
        return value if type(value) is int else self.budget.printed(values.printed(value))

    def _guarded(self, name: str) -> Callable[..., Any]:
        function = self.filters[name]

        @wraps(function)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            self.budget.afford(name, (*args, *kwargs.values()))
            return function(*args, **kwargs)

        return guarded


def _statements(parent: nodes.Node) -> Iterator[nodes.Stmt]:
    """Yield a template's statements at every depth. Jinja's `find_all` is slower, as it searches expressions too."""
    for child in parent.iter_child_nodes():
        if isinstance(child, nodes.Stmt):
            yield child
            yield from _statements(child)
