"""Words that messages and reports share."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """The items as words: '4, 11 and 29'."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final
