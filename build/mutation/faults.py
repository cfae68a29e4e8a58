"""The one-line faults that can be planted in a file."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_PAIRS: list[tuple[type, type]] = [
    *((ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.In, ast.NotIn)),
    *((ast.Is, ast.IsNot), (ast.Add, ast.Sub), (ast.And, ast.Or)),
]
_SWAPS = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


class Mutant(NamedTuple):
    path: Path
    node: ast.expr | ast.stmt
    planted: str

    def __str__(self) -> str:
        was = ast.unparse(self.node)
        return f"{self.path}:{self.node.lineno}:{self.node.col_offset}  {was}  ->  {self.planted}"

    def planted_in(self, source: bytes) -> bytes:
        lines, node = source.splitlines(keepends=True), self.node
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = (
            line[: node.col_offset] + self.planted.encode() + line[node.end_col_offset :]
        )
        return b"".join(lines)


def mutants_of(root: Path, path: Path) -> Iterator[Mutant]:
    nodes = list(ast.walk(ast.parse((root / path).read_text("utf-8"))))
    strings = [node for node in nodes if isinstance(node, ast.JoinedStr)]
    quoted = {part for string in strings for part in ast.walk(string)}
    for node in nodes:
        for old, new in () if node in quoted else _spoilt(node):
            if old.lineno == old.end_lineno:
                text = ast.unparse(new)
                yield Mutant(path, old, text if isinstance(new, ast.stmt) else f"({text})")


def _spoilt(node: ast.AST) -> Iterator[tuple[ast.expr | ast.stmt, ast.expr | ast.stmt]]:
    """Parts of the node, each with what could take its place."""
    match node:
        case ast.Compare(left, operators, others):
            for place, operator in enumerate(operators):
                changed = [*operators[:place], _SWAPS[type(operator)](), *operators[place + 1 :]]
                yield node, ast.Compare(left, changed, others)
        case ast.BinOp(left, sign, right) if type(sign) in _SWAPS:
            yield node, ast.BinOp(left, _SWAPS[type(sign)](), right)
        case ast.BoolOp(joint, values):
            yield node, ast.BoolOp(_SWAPS[type(joint)](), values)
        case ast.Constant(int(value)):
            yield node, ast.Constant(not value if isinstance(value, bool) else value + 1)
        case ast.If(test) | ast.IfExp(test):
            yield test, ast.Constant(False)
        case ast.Expr(ast.Call()) | ast.Assign([ast.Attribute()]) | ast.AugAssign():
            yield node, ast.Pass()
        case ast.Subscript(items, ast.Slice(ast.UnaryOp(ast.USub(), count), None), ast.Load()):
            yield node, ast.Subscript(items, ast.Slice(None, count))
        case ast.Call(ast.Name(name), arguments, keywords) if name in _OPPOSITES:
            yield node, ast.Call(ast.Name(_OPPOSITES[name]), arguments, keywords)
        case ast.Call(function, arguments, [*keywords, last]) if last.arg != "strict":
            yield node, ast.Call(function, arguments, keywords)
