"""A rule's condition: comparisons and arithmetic over named values, with no calls, attributes or loops."""

import ast
import operator
from collections.abc import Mapping
from functools import lru_cache

from simpleeval import SimpleEval

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

Value = bool | int | float | str
LONGEST = 300
_OPERATORS = {
    # Unary plus refuses text, so that text cannot be multiplied until it fills the memory.
    ast.Mult: lambda left, right: +left * +right,
    ast.Div: lambda left, right: +left / +right if +right else 0,
    ast.Add: lambda left, right: float(+left) + right,
    ast.Sub: operator.sub,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda part, text: str.casefold(part) in str.casefold(text),
    ast.NotIn: lambda part, text: str.casefold(part) not in str.casefold(text),
}
_ALLOWED = (ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.BinOp, ast.Compare, ast.Name, ast.Load, *_OPERATORS)
_MISFITS = (TypeError, OverflowError, RecursionError)
_TYPOGRAPHIC = str.maketrans({"“": '"', "”": '"', "（": "(", "）": ")", "＞": ">", "＜": "<", "\n": " ", "\r": " "})


def check_condition(condition: str, example: Mapping[str, Value]) -> None:
    """Tries every part on its own, since `and` and `or` would skip a faulty one."""
    parts = [node for node in ast.walk(_parse(condition)) if isinstance(node, ast.expr)]
    for name in (node.id for node in parts if isinstance(node, ast.Name) and node.id not in example):
        raise UserError(tr("“{name}” is not known here. Use one of: {names}.", name=name, names=", ".join(example)))
    for part in parts:
        _evaluate(part, example)


def holds(condition: str, values: Mapping[str, Value]) -> bool:
    return bool(_evaluate(_parse(condition), values))


def _evaluate(node: ast.expr, values: Mapping[str, Value]) -> object:
    try:
        return SimpleEval(_OPERATORS, {}, values).eval("", node)
    except _MISFITS as error:
        message = tr("“{part}” cannot be worked out. Compare numbers with numbers.", part=ast.unparse(node)[:80])
        raise UserError(message) from error


@lru_cache(maxsize=512)
def _parse(condition: str) -> ast.expr:
    if len(condition) > LONGEST:
        raise UserError(tr("A condition can have {count} characters. Split it into two rules.", count=LONGEST))
    try:
        tree = ast.parse(condition.translate(_TYPOGRAPHIC).strip(), mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise UserError(tr("The condition cannot be read. Write it like: months < 12 and not current")) from error
    for node in ast.walk(tree):
        if not (isinstance(node, _ALLOWED) or (isinstance(node, ast.Constant) and isinstance(node.value, Value))):
            raise UserError(tr("Use only names, numbers, text, + - * /, comparisons, in, and, or, not."))
    return tree
