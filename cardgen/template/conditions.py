"""Tell a template's two kinds of test apart: whether a field says yes, and whether it has any text to print."""

from collections.abc import Sequence
from typing import Any, Self

from jinja2 import nodes

from cardgen.deck.flags import not_yes_or_no
from cardgen.deck.values import Flag
from cardgen.diagnostics import CardgenError, Place
from cardgen.template.arithmetic import Quantity


class Note(Quantity):
    """Free text such as `see below` in a yes/no field. It prints, but is neither true nor false."""

    card: str

    def __new__(cls, text: str, field: str, place: Place, card: str) -> Self:
        self = super().__new__(cls, text, field, place)
        self.card = card
        return self

    def __bool__(self) -> bool:
        comparison = f'{{% if card.{self.field} == "yes" %}} in the template'
        raise CardgenError(not_yes_or_no(self.field, self, self.place, self.card, comparison))


def as_text(value: Any) -> Any:
    """Make a value that may be ordinary words count as true, like all text."""
    return str(value) if isinstance(value, Flag) and value.may_be_text else note_as_text(value)


def note_as_text(value: Any) -> Any:
    return str(value) if isinstance(value, Note) else value


FILTERS = {"as_text": as_text, "note_as_text": note_as_text}


def rewrite_blank_tests(node: nodes.If | nodes.Output) -> None:
    """Rewrite the tests that guard the printing of their own value, as in `{% if card.exit %}{{ card.exit }}`.

    They ask whether it is blank, so a note passes them, and so does an `N` that may be a compass point.
    """
    if isinstance(node, nodes.If):
        node.test = _rewritten(node.test, _printed_in(node.body), _printed_in([*node.elif_, *node.else_]))
        return
    for value in node.nodes:
        if isinstance(value, nodes.CondExpr):
            value.test = _rewritten(value.test, [_unfiltered(value.expr1)], [_unfiltered(value.expr2)])
        elif isinstance(value, nodes.Or):
            value.left = filtered(value.left, "as_text")


def filtered(value: nodes.Node, name: str) -> nodes.Filter:
    """Build the syntax tree of `value | name`."""
    return nodes.Filter(value, name, [], [], None, None, lineno=value.lineno)


def _rewritten(test: Any, printed_if_true: list[nodes.Node], printed_if_false: list[nodes.Node]) -> Any:
    if isinstance(test, nodes.And | nodes.Or):
        test.left = _rewritten(test.left, printed_if_true, printed_if_false)
        test.right = _rewritten(test.right, printed_if_true, printed_if_false)
    elif isinstance(test, nodes.Not) and test.node in printed_if_false:
        test.node = filtered(test.node, "note_as_text")
    return filtered(test, "as_text") if test in printed_if_true else test


def _printed_in(statements: Sequence[nodes.Node]) -> list[nodes.Node]:
    printed = []
    for statement in statements:
        if isinstance(statement, nodes.Output):
            printed += [_unfiltered(value) for value in statement.nodes]
        elif isinstance(statement, nodes.Stmt):
            printed += _printed_in(list(statement.iter_child_nodes()))
    return printed


def _unfiltered(value: Any) -> Any:
    return _unfiltered(value.node) if isinstance(value, nodes.Filter) else value
