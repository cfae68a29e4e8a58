"""Questions that are asked until the answer will do."""

from collections.abc import Callable, Collection, Hashable
from typing import Generic, NamedTuple, TypeVar

from shared.console import Console
from shared.errors import Refused
from shared.screen import keys
from shared.screen.colours import Style
from shared.widgets.line_editor import LineEditor

T = TypeVar("T")


class Answer(NamedTuple, Generic[T]):
    value: T


class Field(NamedTuple):
    row: int
    column: int
    limit: int  # the longest answer; the field is one column wider, to hold the cursor
    style: Style


class _BoundedEditor(LineEditor):
    """Refuses what does not fit, where the 1988 editor overwrites its last column."""

    def __init__(self, limit: int, complain: Callable[[str], object]) -> None:
        super().__init__(limit + 1)
        self._complain, self._room = complain, limit

    def _is_full(self) -> bool:
        return self.position == self._room or (self.inserting and len(self.text) == self._room)

    def _objection(self, key: str) -> str:
        objection = super()._objection(key)
        if not objection and keys.is_character(key) and self._is_full():
            return f"There is room for only {self._room} here."
        return objection

    def press(self, key: str) -> None:
        if objection := self._objection(key):
            self._complain(objection)
        else:
            super().press(key)


def ask(
    console: Console,
    field: Field,
    parse: Callable[[str], T],
    complain: Callable[[str], object],
    intercept: Callable[[str, LineEditor], object] | None = None,
    kind: Hashable = None,
) -> Answer[T] | None:
    """The first answer that `parse` accepts, or None after Esc.

    `intercept` sees each key first, and returns true if it has dealt with it.
    """

    def served(key: str) -> object:
        return intercept and intercept(key, editor)

    place = (field.row, field.column)
    while True:
        editor = _BoundedEditor(field.limit, complain)
        editor.kind = kind or field
        if editor.run(console, place, field.style, complain, intercept=served) == keys.ESCAPE:
            return None
        try:
            return Answer(parse(editor.text.strip()))
        except Refused as refusal:
            complain(str(refusal))


def one_of(console: Console, wanted: Collection[str], complain: Callable[[], object]) -> str:
    """Wait for one of these keys. Letters are given and returned in capitals.

    A click on no button is no answer, and gets no complaint: it may only have skipped an animation.
    """
    while (key := keys.command(console.key())) not in tuple(wanted):
        if not keys.clicked_at(key):
            complain()
    return key
