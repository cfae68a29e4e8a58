"""Reads and writes plain data as JSON, by its type annotations.

A class is a dataclass or a NamedTuple. Its members may be bool, int, float, str, a Literal, an
Enum, `X | None`, a list, tuple, set or frozenset, a dict with str keys, or another such class.
`Annotated[X, range(...)]` bounds a whole number, or the length of a text or a collection. A class
may have `is_sound(self)`, for what no one member can show.
"""

from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from operator import call
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from shared.saving.json_file import Value

T = TypeVar("T")
_Reader = Callable[[Value], Any]

_WHOLE_NUMBERS, _LARGEST_FLOAT = range(1 - 10**18, 10**18), 1e18
_TEXT_LENGTHS, _SIZES = range(1001), range(1_000_001)


def read(stored: Value, kind: type[T]) -> T:
    """The value that is stored. Raises Damaged unless it is a sound one of this kind."""
    value: T = _reader(cast(Any, kind))(stored)
    return value


def as_json(value: Any) -> Any:
    """The same value in JSON's own types. It shares nothing that can change with the original."""
    if isinstance(value, Enum):
        return value.name
    if value is None or isinstance(value, (int, float, str)):
        return value
    if hasattr(value, "_fields") or hasattr(value, "__dataclass_fields__"):
        return {name: as_json(getattr(value, name)) for name in _members(value.__class__)}
    if isinstance(value, dict):
        return {name: as_json(member) for name, member in value.items()}
    return [as_json(it) for it in (sorted(value) if isinstance(value, set | frozenset) else value)]


@cache
def _members(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


@cache
def _reader(kind: Any, bounds: range | None = None) -> _Reader:
    """Looks into the annotation once, and not again for every value."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _reader(*arguments)
    if origin in (Union, UnionType):
        (other,) = (_reader(it, bounds) for it in arguments if it is not NoneType)
        return lambda stored: None if stored.is_null else other(stored)
    if origin is Literal:
        return partial(_literal, arguments)
    if origin is dict:
        name, member = map(_reader, arguments)
        return partial(_dictionary, name, member, bounds or _SIZES)
    if origin is tuple and arguments[-1] is not ...:
        parts = list(map(_reader, arguments))
        return lambda stored: tuple(map(call, parts, stored.items(len(parts), len(parts))))
    if origin:
        return partial(_collection, origin, _reader(arguments[0]), bounds or _SIZES)
    if kind is bool:
        return Value.flag
    if kind is int:
        return partial(_whole, bounds or _WHOLE_NUMBERS)
    if kind is float:
        return lambda stored: stored.number(-_LARGEST_FLOAT, _LARGEST_FLOAT)
    if kind is str:
        return partial(_text, bounds or _TEXT_LENGTHS)
    if issubclass(kind, Enum):
        return lambda stored: kind[stored.word(kind.__members__)]
    return partial(_instance, kind, {name: _reader(it) for name, it in _members(kind).items()})


def _literal(choices: tuple[object, ...], stored: Value) -> object:
    value = stored.simple()
    stored.require(any(type(it) is type(value) and it == value for it in choices))
    return value


def _whole(bounds: range, stored: Value) -> int:
    stored.require((number := stored.whole(bounds[0], bounds[-1])) in bounds)
    return number


def _text(lengths: range, stored: Value) -> str:
    text = stored.text(str)
    stored.require(len(text) in lengths and text.isprintable())
    return text


def _dictionary(read_name: _Reader, read_member: _Reader, sizes: range, stored: Value) -> object:
    members = stored.members()
    stored.require(len(members) in sizes)
    return {read_name(stored.holding(name)): read_member(it) for name, it in members.items()}


def _collection(kind: Any, read_item: _Reader, sizes: range, stored: Value) -> object:
    items = list(map(read_item, stored.items(sizes[-1], sizes[0])))
    collection = kind(items)
    stored.require(len(collection) == len(items))  # a set's are all different
    return collection


def _instance(kind: Any, readers: dict[str, _Reader], stored: Value) -> object:
    made = kind(**{name: read_member(stored[name]) for name, read_member in readers.items()})
    stored.require(not hasattr(made, "is_sound") or made.is_sound())
    return made
