"""The screen that the small programs share: a title, a picture, a message, a prompt and keys."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from pasgames.kit.scenery import Scenery
from pasgames.kit.scoreboard import Scoreboard
from shared.art import tunes
from shared.art.lettering import draw_large_text
from shared.art.pixels import Canvas, paint
from shared.console import Console
from shared.runner import catalogue
from shared.screen import keys
from shared.screen.cells import WHOLE, Area
from shared.screen.colours import (
    BLACK,
    BLUE,
    GREY,
    LIGHT_CYAN,
    LIGHT_GREEN,
    RED,
    WHITE,
    YELLOW,
    Style,
)
from shared.widgets import pager
from shared.widgets.key_bar import KeyHints, draw_keys
from shared.widgets.push_button import GOLD, draw_button

T = TypeVar("T")

PICTURE = Area(2, 1, 20, 80)
STATUS_ROW, MESSAGE_ROW, PROMPT_ROW, KEY_ROW = 1, 22, 23, 24
NEWS, GOOD, BAD = Style(WHITE, BLUE), Style(LIGHT_GREEN, BLUE), Style(WHITE, RED)
_BAR, _KEY, _TITLE_KEY = Style(BLACK, GREY), Style(RED, GREY), Style(LIGHT_CYAN, BLUE)


class View:
    """Draws a small program's screen."""

    def __init__(
        self, console: Console, name: str, scoreboard: Scoreboard, title_keys: KeyHints = ()
    ) -> None:
        self.console, self.name, self.scoreboard = console, name, scoreboard
        self.title_keys = title_keys  # those of F2 and F3 that this program has
        self._message = ("", NEWS)
        self.shows_result, self._after_question = False, 0
        self.console.fill(WHOLE)
        self.scenery = Scenery(self.console)
        self.status("")
        self.say("")
        self.prompt("")

    def finish(self, words: str, is_won: bool, tone: Style | None = None) -> None:
        """Shows the result of a round that has been counted, and the record with it."""
        self.scoreboard.reveal()
        self.say(words, tone or (GOOD if is_won else BAD))
        self.shows_result = True
        self.console.drop_spare_keys()

    def cheer(self, is_won: bool) -> None:
        self.console.play(tunes.WIN if is_won else tunes.LOSE)

    def status(self, text: str) -> None:
        self.console.fill(Area(STATUS_ROW, 1, 1, 80), NEWS)
        after = self.console.write(STATUS_ROW, 1, f" {self.name.upper()} ", Style(BLACK, YELLOW))
        if self.title_keys:
            draw_keys(self.console, STATUS_ROW, after + 1, self.title_keys, _TITLE_KEY, NEWS)
        else:
            self.console.write(STATUS_ROW, after + 1, catalogue.PROGRAMS[self.name].caption, NEWS)
        self.console.write(STATUS_ROW, 80 - len(text), text, Style(YELLOW, BLUE))

    def clear(self, ground: int = BLACK) -> None:
        self.console.fill(PICTURE, Style(WHITE, ground))
        self.scenery.set(None)

    def canvas(self) -> Canvas:
        """An empty canvas for the whole picture, 80 pixels by 40."""
        return Canvas(PICTURE.width, 2 * PICTURE.height)

    def show(self, canvas: Canvas, ground: int = BLACK) -> None:
        paint(self.console, PICTURE.top, PICTURE.left, canvas.picture(), ground)

    def large(self, area: Area, text: str, style: Style, times: int = 1) -> None:
        """Centres large letters, digits or common punctuation in the area's top rows."""
        draw_large_text(self.console, area, text, style, times)

    def say(self, text: str, tone: Style = NEWS) -> None:
        self._message, self.shows_result = (text, tone), False
        self._write_message(text, tone)

    def withdraw(self, *texts: str) -> None:
        """Clears the message if it is one of these, which are no longer true."""
        if self._message[0] in texts:
            self.say("")

    def complain(self, reason: str) -> None:
        self._write_message(reason, BAD)

    def _write_message(self, text: str, tone: Style) -> None:
        self.console.write(MESSAGE_ROW, 1, f" {text[:79]:79}", tone)

    def prompt(
        self,
        question: str,
        hints: KeyHints = (),
        answer_width: int = 0,
        usual: tuple[str, str] | None = None,
    ) -> int:
        """Shows the question and its keys. Returns the column for an answer.

        `usual` is the key and the words of the answer that Enter gives, for a button.
        """
        self.console.write(PROMPT_ROW, 1, f" {question:79}", Style(YELLOW, BLUE))
        self._after_question = len(question) + 3
        if usual:
            self._offer_the_usual(*usual)
        self.scoreboard.draw(PROMPT_ROW, self._after_question + answer_width)
        self.console.fill(Area(KEY_ROW, 1, 1, 80), _BAR)
        draw_keys(self.console, KEY_ROW, 2, hints, _KEY, _BAR)
        draw_keys(self.console, KEY_ROW, 62, [("F1", "Help"), ("Esc", "Leave")], _KEY, _BAR)
        for key, action in self.title_keys:
            self._mark(STATUS_ROW, f"{key} {action}", f"<{key}>")
        return len(question) + 3

    def _offer_the_usual(self, key: str, words: str) -> None:
        """Draws a button beside the question, unless the picture has one for that key."""
        if not any(key in row for row in self.console.buttons[PICTURE.top - 1 : PICTURE.bottom]):
            area = Area(PROMPT_ROW, self._after_question, 1, len(words) + 7)
            draw_button(self.console, area, words, key, BLUE, GOLD)
            self._after_question = area.right + 1

    def remind(self, reason: str) -> None:
        """Writes a complaint beside the question, so that a round's result stays on show."""
        column = self._after_question
        self.console.write(PROMPT_ROW, column, f" {reason} "[: max(0, 81 - column)], BAD)

    def end_question(self) -> None:
        """Take away the question, its buttons and any complaint."""
        self._write_message(*self._message)
        self.console.forget_buttons()
        self.scoreboard.clear_notice()
        self.prompt("")

    def offer_hint(self, words: str, key: str) -> None:
        """Makes a button of words on the key row, where they name no one key."""
        self._mark(KEY_ROW, words, key)

    def _mark(self, row: int, words: str, key: str) -> None:
        if left := self.console.line(row).find(words) + 1:
            self.console.button(Area(row, left, 1, len(words)), key)

    def offer(self, area: Area, answer: object) -> None:
        """Makes the area a button for this answer, until the next question is answered."""
        self.console.button(area, keys.answer(answer))

    def frames(self, frames: Sequence[T], seconds: float | Callable[[T], float]) -> Iterator[T]:
        """An animation, where each frame is drawn from nothing. A key jumps to the last.

        Enter and Space do only that, or they would go on to place a bet.
        """
        for frame in frames[:-1]:
            if not self.console.has_unread_key:  # or else it would never be seen
                yield frame
            if not self.beat(seconds(frame) if callable(seconds) else seconds):
                break
        yield from frames[-1:]

    def beat(self, seconds: float) -> bool:
        """A short wait. False if a key cut it short."""
        ran_out = self.console.pause(seconds)
        self.console.discard(keys.ENTER, keys.SPACE)
        return ran_out

    def page(self, area: Area, lines: Iterable[str], style: Style) -> None:
        complaints: list[str] = []  # each takes the position's place, until the next key

        def show_position(number: int, more: bool) -> None:
            position = f"Page {number}{', more follows' if more else ', the last'}."
            if number == 1 and not more:
                position = ""
            is_wide = {keys.LEFT, keys.RIGHT} & {*self.console.buttons[area.top - 1]}
            hints = [("Space", "Next" if more else "Done")]
            hints += [("PgUp", "Back")] if number > 1 or more else []
            hints += [("←→", "Pan")] if is_wide else []
            self.prompt(
                complaints.pop() if complaints else position,
                [*hints, ("Other keys", "Stop")],
            )
            if is_wide:
                self.offer_hint("←", keys.LEFT)
                self.offer_hint("→ Pan", keys.RIGHT)

        with self.console.mouse(False):  # whoever reads may want to copy
            pager.page(self.console, area, lines, style, show_position, complaints.append)
