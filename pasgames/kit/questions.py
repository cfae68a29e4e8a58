"""The questions that a small program asks, on its prompt row."""

from collections.abc import Callable, Iterable, Mapping
from typing import NoReturn, TypeVar

from pasgames.kit.view import PROMPT_ROW, View
from shared.errors import Refused
from shared.parsing import whole_number
from shared.screen import keys
from shared.screen.colours import BLACK, WHITE, Style
from shared.widgets import prompt
from shared.widgets.field_aid import NO_AID, FieldAid, attached
from shared.widgets.key_bar import KeyHints
from shared.widgets.line_editor import LineEditor

T = TypeVar("T")

FIELD = Style(BLACK, WHITE)
QUIT = ("0", "Quit")


class Leave(Exception):
    """The player is leaving the program."""


class _Back(Exception):
    """The player is going back to the question before."""


def leave() -> NoReturn:
    raise Leave


class Questions:
    """Each method asks until it has an answer that will do."""

    def __init__(self, view: View) -> None:
        self._view, self._console = view, view.console
        self._lost = ""  # what a paste has lost, to be said when it is over

    def text(
        self,
        question: str,
        parse: Callable[[str], T],
        limit: int = 10,
        hints: KeyHints = (),
        intercept: Callable[[str, LineEditor], object] | None = None,
        aid: FieldAid = NO_AID,
    ) -> T:
        """Asks for a line that `parse` accepts. `aid` lets the mouse answer, as a pad does."""
        column = self._view.prompt(question, hints or [("Enter", "after your answer")], limit + 1)
        self._offer_hints(hints)
        if self._lost and not self._console.is_pasting:
            self._view.complain(self._lost)
            self._lost = ""
        field = prompt.Field(PROMPT_ROW, column, limit, FIELD)
        editors: list[LineEditor] = []

        def watch(key: str, editor: LineEditor) -> object:
            editors[:] = [editor]
            return (intercept and intercept(key, editor)) or serve(key, editor)

        def checked(text: str) -> T:
            try:
                return parse(text)
            except Refused:
                aid.draw(self._console, "")  # as the field is about to be
                raise

        with attached(self._console, aid) as serve:
            answer = prompt.ask(
                self._console, field, checked, self._view.complain, watch, kind=question
            )
        self._lost = editors[0].lost or self._lost
        self._view.end_question()
        return answer.value if answer else leave()

    def text_or_back(
        self,
        question: str,
        parse: Callable[[str], T],
        limit: int = 10,
        enter: str = "Go on",
        aid: FieldAid = NO_AID,
    ) -> T | None:
        """Asks like `text`. None if the player goes back, by Backspace or an empty answer."""

        def go_back(key: str, editor: LineEditor) -> None:
            if key in (keys.BACKSPACE, keys.ENTER) and not editor.text.strip():
                raise _Back

        try:
            hints = [("Enter", enter), ("Backspace", "Back")]
            return self.text(question, parse, limit, hints, go_back, aid)
        except _Back:
            self._view.end_question()
            return None

    def number(
        self,
        what: str,
        lowest: int,
        highest: int,
        usual: int | None = None,
        aid: FieldAid = NO_AID,
    ) -> int:
        parse = whole_number(lowest, highest, "That")
        hints = [] if usual is None else [("Enter", f"alone means {usual}")]
        question = f"{what} ({lowest}-{highest})?"
        return self.text(question, lambda text: parse(text or str(usual)), hints=hints, aid=aid)

    def choice(self, question: str, choices: Mapping[str, str], usual: str = "") -> str:
        """One of the choices, by its key. Enter takes the usual one, if there is one."""
        button = (usual, choices[usual]) if usual else None
        self._view.prompt(question, list(choices.items()), usual=button)
        wanted = [*choices, keys.ENTER] if usual else choices
        key = self.key(wanted, f"Press {' or '.join(choices)}.")
        return usual if key == keys.ENTER else key

    def key(self, wanted: Iterable[str], otherwise: str) -> str:
        complain = self._view.remind if self._view.shows_result else self._view.complain
        key = prompt.one_of(self._console, tuple(wanted), lambda: complain(otherwise))
        self._view.end_question()
        return key

    def _offer_hints(self, hints: KeyHints) -> None:
        """Makes a button of each hint that is a whole answer, such as "R Enter" or QUIT."""
        for name, action in hints:
            typed, _, last = name.partition(" ")
            if last == "Enter" or (name, action) == QUIT:
                self._view.offer_hint(f"{name} {action}", keys.answer(typed))

    def again(self, question: str = "Play again?", others: Mapping[str, str] | None = None) -> str:
        """Asks after a round. Returns "" for another, or the key of one of the other choices.

        Enter means yes. The originals' Y and N work too, and N leaves unless it is a choice.
        """
        others, self._view.shows_result = others or {}, True
        hints = [("Enter", "Again"), *others.items()]
        self._view.prompt(question, hints, usual=("Y", "Again"))
        key = self.key([keys.ENTER, "Y", "N", *others], "Press Enter, or Esc to leave.")
        if key == "N" and key not in others:
            leave()
        self._view.say("")
        return key if key in others else ""
