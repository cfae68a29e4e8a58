"""Reads and writes plain data as JSON, by its type annotations.

A class is a dataclass or a NamedTuple. Its members may be bool, int, float, str, a Literal, an
Enum, `X | None`, a list, tuple, set or frozenset, a dict with str keys, or another such class.
`Annotated[X, range(...)]` bounds a whole number, or the length of a text or a collection. A class
may have `is_sound(self)`, for what no one member can show.
"""

from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from shared.saving.json_file import Value

T = TypeVar("T")

_WHOLE_NUMBERS, _LARGEST_FLOAT = range(1 - 10**18, 10**18), 1e18
_TEXT_LENGTHS, _SIZES = range(1001), range(1_000_001)


def read(stored: Value, kind: type[T]) -> T:
    """The value that is stored. Raises Damaged unless it is a sound one of this kind."""
    value: T = _read(stored, kind)
    return value


def as_json(value: Any) -> Any:
    """The same value in JSON's own types. It shares nothing that can change with the original."""
    if isinstance(value, Enum):
        return value.name
    if value is None or isinstance(value, int | float | str):
        return value
    if hasattr(value, "_fields") or hasattr(value, "__dataclass_fields__"):
        return {name: as_json(getattr(value, name)) for name in _members(value.__class__)}
    if isinstance(value, dict):
        return {name: as_json(member) for name, member in value.items()}
    return [as_json(it) for it in (sorted(value) if isinstance(value, set | frozenset) else value)]


@cache
def _members(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _read(stored: Value, kind: Any, bounds: range | None = None) -> Any:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _read(stored, *arguments)
    if origin in (Union, UnionType):
        (other,) = (it for it in arguments if it is not NoneType)
        return None if stored.is_null else _read(stored, other, bounds)
    if origin is Literal:
        value = stored.simple()
        stored.require(any(type(it) is type(value) and it == value for it in arguments))
        return value
    if origin:
        return _collection(stored, origin, arguments, bounds or _SIZES)
    if kind is bool:
        return stored.flag()
    if kind is int:
        bounds = bounds or _WHOLE_NUMBERS
        stored.require((number := stored.whole(bounds[0], bounds[-1])) in bounds)
        return number
    if kind is float:
        return stored.number(-_LARGEST_FLOAT, _LARGEST_FLOAT)
    if kind is str:
        text = stored.text(str)
        stored.require(len(text) in (bounds or _TEXT_LENGTHS) and text.isprintable())
        return text
    if issubclass(kind, Enum):
        return kind[stored.word(kind.__members__)]
    made = kind(**{name: _read(stored[name], it) for name, it in _members(kind).items()})
    stored.require(not hasattr(made, "is_sound") or made.is_sound())
    return made


def _collection(stored: Value, kind: Any, of: tuple[Any, ...], sizes: range) -> Any:
    if kind is dict:
        members = stored.members()
        stored.require(len(members) in sizes)
        names = (_read(stored.holding(name), of[0]) for name in members)
        return dict(zip(names, (_read(it, of[1]) for it in members.values()), strict=True))
    if kind is tuple and of[-1] is not ...:
        return tuple(map(_read, stored.items(len(of), len(of)), of))
    items = [_read(it, of[0]) for it in stored.items(sizes[-1], sizes[0])]
    collection = kind(items)
    stored.require(len(collection) == len(items))  # a set's are all different
    return collection
