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


class Fault(NamedTuple):
    path: Path
    line: int
    before: str  # the line's text, in three parts
    was: str
    after: str
    planted: str
    shows_on: int  # the line that a test must reach to meet it

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.change}"

    @property
    def change(self) -> str:
        return f"{self.before}«{self.was} → {self.planted}»{self.after}".strip()

    def planted_in(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line - 1] = self.before + self.planted + self.after
        return "\n".join(lines)


def faults_in(path: Path) -> list[Fault]:
    source = path.read_bytes()
    nodes, lines, faults = list(ast.walk(ast.parse(source))), source.split(b"\n"), []
    strings = [node for node in nodes if isinstance(node, ast.JoinedStr)]
    strict = [node for node in nodes if isinstance(node, ast.keyword) and node.arg == "strict"]
    spared = {part for whole in (*strings, *strict) for part in ast.walk(whole)}
    for node in nodes:
        for old, new in () if node in spared else _spoilt(node):
            if old.lineno != old.end_lineno:
                continue
            line, start, end = lines[old.lineno - 1], old.col_offset, old.end_col_offset
            before, was, after = (it.decode() for it in (line[:start], line[start:end], line[end:]))
            planted = ast.unparse(new)
            if isinstance(new, ast.BinOp | ast.BoolOp | ast.Compare):
                planted = f"({planted})"
            shows_on = (node.body[0] if isinstance(node, ast.If) else old).lineno
            faults.append(Fault(path, old.lineno, before, was, after, planted, shows_on))
    return sorted(faults)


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
