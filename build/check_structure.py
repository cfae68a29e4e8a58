"""Lists underscore names that another module uses, and imports that run in a circle."""

import ast
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("shared", "lpoker", "proker", "dtq", "pasgames")
_OF_NAMED_TUPLES = {
    "_asdict",
    "_field_defaults",
    "_fields",
    "_make",
    "_replace",
}  # which are public


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__") and name != "_"


def _defined(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                yield name
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                yield name


def _used(tree: ast.AST) -> Iterator[tuple[int, str, str]]:
    """The line, the module if it is an import, and the name."""
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(str(module), names):
                yield from ((node.lineno, module, it.name) for it in names)
            case ast.Import(names):
                yield from ((node.lineno, it.name, "") for it in names)
            case ast.Attribute(_, name):
                yield node.lineno, "", name


def misuses(sources: dict[Path, str]) -> Iterator[str]:
    trees = {path: ast.parse(source) for path, source in sources.items()}
    own = {path: set(filter(_is_private, _defined(tree))) for path, tree in trees.items()}
    ours = set().union(*own.values()) - _OF_NAMED_TUPLES
    for path, tree in trees.items():
        if _is_private(path.stem) or any(map(_is_private, path.parts[:-1])):
            yield f"{path}: a module is there to be imported, so its name has no underscore"
        for line, module, name in _used(tree):
            if name in ours and (module or name not in own[path]):
                yield f"{path}:{line}: {name} is another module's"


def circles() -> Iterator[str]:
    """Imports inside functions, and those for the type checker, count too."""
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {it: graph.find_modules_directly_imported_by(it) for it in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as circle:
        yield f"these import each other in a circle: {' <- '.join(circle.args[1])}"


def main() -> None:
    paths = [path for top in (*PACKAGES, "build", "tests") for path in (ROOT / top).rglob("*.py")]
    sources = {path.relative_to(ROOT): path.read_text("utf-8") for path in sorted(paths)}
    sys.exit("\n".join([*misuses(sources), *circles()]) or None)


if __name__ == "__main__":
    main()
