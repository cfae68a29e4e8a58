"""Plants one-line faults in a copy of the rules and stores, and lists those that no test notices.

mutate.py [--count N] [--seed N] [PATTERN ...]
"""

import argparse
import ast
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TARGETS = """
    shared/files.py shared/journal.py shared/_saved_file.py shared/_lock.py shared/replay.py
    lpoker/game.py lpoker/bidding.py lpoker/ledger.py lpoker/store.py lpoker/formats/*.py
    proker/game.py proker/risk.py proker/hands.py proker/saves.py proker/_autosave.py
    dtq/match.py dtq/opponent.py dtq/progress.py dtq/score_file.py dtq/controls.py
    pasgames/[a-z]*.py pasgames/kit/purse.py pasgames/kit/word_file.py
    pasgames/_life/[rfl]*.py pasgames/_phonewords.py shared/_records.py shared/parsing.py
    proker/_games.py proker/_history.py
"""
_PATIENCE = 90  # a fault that makes the tests hang has been noticed
_SWAPS: dict[type, type] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.And: ast.Or,
    ast.Or: ast.And,
}


class Fault(NamedTuple):
    path: Path
    node: ast.expr
    planted: str


def _spoilt(node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Parts of the node, each with what could take its place."""
    match node:
        case ast.Compare(left, operators, others):
            for place, operator in enumerate(operators):
                if swap := _SWAPS.get(type(operator)):
                    changed = [*operators[:place], swap(), *operators[place + 1 :]]
                    yield node, ast.Compare(left, changed, others)
        case ast.BinOp(left, sign, right) if type(sign) in _SWAPS:
            yield node, ast.BinOp(left, _SWAPS[type(sign)](), right)
        case ast.BoolOp(joint, values):
            yield node, ast.BoolOp(_SWAPS[type(joint)](), values)
        case ast.Constant(int(value)):
            yield node, ast.Constant(not value if isinstance(value, bool) else value + 1)
        case ast.If(test):
            yield test, ast.Constant(False)
        case ast.Expr(ast.Call() as call):
            yield call, ast.Constant(None)


def faults_in(path: Path) -> Iterator[Fault]:
    nodes = list(ast.walk(ast.parse((ROOT / path).read_text("utf-8"))))
    strings = [node for node in nodes if isinstance(node, ast.JoinedStr)]
    quoted = {part for string in strings for part in ast.walk(string)}
    for node in nodes:
        for old, new in () if node in quoted else _spoilt(node):
            if old.lineno == old.end_lineno:
                yield Fault(path, old, f"({ast.unparse(new)})")


def _tests_for(path: Path) -> list[str]:
    package = path.parts[0]
    if package == "shared":
        return ["tests/shared", "tests/lpoker/test_store.py", "tests/dtq", "tests/pasgames"]
    is_small_game = package == "pasgames" and len(path.parts) == 2 and path.stem[0] != "_"
    scenes = path.stem if is_small_game else "" if package == "pasgames" else package
    chosen = f"not test_screen[ or test_screen[{scenes}"
    return ["tests/test_goldens.py", f"tests/{package}", "-k", chosen]


def is_noticed(fault: Fault, copy: Path) -> bool:
    source, node = (copy / fault.path).read_bytes(), fault.node
    lines = source.splitlines(keepends=True)
    line = lines[node.lineno - 1]
    lines[node.lineno - 1] = (
        line[: node.col_offset] + fault.planted.encode() + line[node.end_col_offset :]
    )
    (copy / fault.path).write_bytes(b"".join(lines))
    command = [sys.executable, "-B", "-m", "pytest", "-x", "--tb=no", *_tests_for(fault.path)]
    try:
        done = subprocess.run(command, cwd=copy, capture_output=True, timeout=_PATIENCE)
    except subprocess.TimeoutExpired:
        return True
    finally:
        (copy / fault.path).write_bytes(source)
    return done.returncode != 0


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("patterns", nargs="*", default=TARGETS.split())
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    paths = sorted(path for pattern in options.patterns for path in ROOT.glob(pattern))
    faults = [fault for path in paths for fault in faults_in(path.relative_to(ROOT))]
    faults = Random(options.seed).sample(faults, min(options.count, len(faults)))
    caught = 0
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "dist", "__pycache__"))
        for path in {fault.path.parts[0]: fault.path for fault in faults}.values():
            sound = [sys.executable, "-B", "-m", "pytest", "-q", *_tests_for(path)]
            subprocess.run(sound, cwd=copy, check=True, capture_output=True)
        for fault in sorted(faults, key=lambda fault: (fault.path, fault.node.lineno)):
            if is_noticed(fault, copy):
                caught += 1
            else:
                place = f"{fault.path}:{fault.node.lineno}:{fault.node.col_offset}"
                print(f"{place}  {ast.unparse(fault.node)}  ->  {fault.planted}", flush=True)
    print(f"{caught} of {len(faults)} planted faults were caught")


if __name__ == "__main__":
    main()
