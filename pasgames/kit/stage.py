"""The screen that all 23 have: a title, a picture, a message, a prompt and the keys."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NoReturn, TypeVar

from pasgames.kit.scenery import Scenery
from pasgames.kit.scoreboard import Scoreboard
from shared.art import tunes
from shared.art.lettering import draw_large_text
from shared.art.pixels import Canvas, paint
from shared.errors import Refused
from shared.parsing import whole_number
from shared.runner import catalogue
from shared.runner.program import Machine
from shared.screen import keys
from shared.screen.cells import WHOLE, Area
from shared.screen.colours import BLACK, BLUE, GREY, LIGHT_GREEN, RED, WHITE, YELLOW, Style
from shared.widgets import pager, popup, prompt
from shared.widgets.field_aid import NO_AID, FieldAid, attached
from shared.widgets.key_bar import KeyHints, draw_keys
from shared.widgets.line_editor import LineEditor
from shared.widgets.push_button import GOLD, draw_button

T = TypeVar("T")

PICTURE = Area(2, 1, 20, 80)
MESSAGE_ROW, PROMPT_ROW, KEY_ROW = 22, 23, 24
NEWS, GOOD, BAD = Style(WHITE, BLUE), Style(LIGHT_GREEN, BLUE), Style(WHITE, RED)
FIELD = Style(BLACK, WHITE)
_BAR, _KEY = Style(BLACK, GREY), Style(RED, GREY)
QUIT = ("0", "Quit")


class Leave(Exception):
    pass


class PutDown(Leave):
    """The same, by an answer that the game has taken."""


class _Back(Exception):
    pass


def leave() -> NoReturn:
    raise Leave


class Stage:
    def __init__(self, machine: Machine, name: str) -> None:
        self.console, self.chance, self.effects = machine.console, machine.chance, machine.effects
        self.folder, self._name = machine.folder, name
        self._message = ("", NEWS)
        self._shows_result, self._after_question = False, 0
        self.is_between_games = False
        self._lost = ""  # what a paste has lost, to be said when it is over
        self.console.fill(WHOLE)
        self.scenery = Scenery(self.console)
        self.options, self.scoreboard = machine.options, Scoreboard(machine, name)
        self.status("")
        self.say("")
        self.prompt("")

    def finish(
        self, words: str, is_won: bool, score: int | None = None, tone: Style | None = None
    ) -> None:
        """Every round of every game ends here. `score` is for the record, if it may be one."""
        self.scoreboard.count(is_won, score)
        self.say(words, tone or (GOOD if is_won else BAD))
        self._shows_result = True
        self.console.drop_spare_keys()

    _finish = finish  # for programs written against a release

    def cheer(self, is_won: bool) -> None:
        self.console.play(tunes.WIN if is_won else tunes.LOSE)

    def status(self, text: str) -> None:
        self.console.fill(Area(1, 1, 1, 80), NEWS)
        after = self.console.write(1, 1, f" {self._name.upper()} ", Style(BLACK, YELLOW))
        self.console.write(1, after + 1, catalogue.PROGRAMS[self._name].caption, NEWS)
        self.console.write(1, 80 - len(text), text, Style(YELLOW, BLUE))

    def clear(self, ground: int = BLACK) -> None:
        self.console.fill(PICTURE, Style(WHITE, ground))
        self.scenery.set(None)

    def canvas(self) -> Canvas:
        """The whole picture, 80 pixels by 40."""
        return Canvas(PICTURE.width, 2 * PICTURE.height)

    def show(self, canvas: Canvas, ground: int = BLACK) -> None:
        paint(self.console, PICTURE.top, PICTURE.left, canvas.picture(), ground)

    def large(self, area: Area, text: str, style: Style, times: int = 1) -> None:
        """Large lettering, in the middle of the area's top rows."""
        draw_large_text(self.console, area, text, style, times)

    def say(self, text: str, tone: Style = NEWS) -> None:
        self._message, self._shows_result = (text, tone), False
        self._write_message(text, tone)

    def withdraw(self, *texts: str) -> None:
        """These are no longer true, so the message goes if it is one of them."""
        if self._message[0] in texts:
            self.say("")

    def complain(self, reason: str) -> None:
        self._write_message(reason, BAD)

    def _write_message(self, text: str, tone: Style) -> None:
        self.console.write(MESSAGE_ROW, 1, f" {text[:79]:79}", tone)

    def prompt(self, question: str, hints: KeyHints = ()) -> int:
        """Show the question and its keys. Returns the column for an answer."""
        return self._prompt(question, hints, 0)

    def _prompt(self, question: str, hints: KeyHints, answer_width: int) -> int:
        self.console.write(PROMPT_ROW, 1, f" {question:79}", Style(YELLOW, BLUE))
        self._after_question = len(question) + 3
        if self._shows_result or self.is_between_games:
            self._offer_the_usual(hints)
        self.scoreboard.draw(PROMPT_ROW, self._after_question + answer_width)
        self.console.fill(Area(KEY_ROW, 1, 1, 80), _BAR)
        draw_keys(self.console, KEY_ROW, 2, hints, _KEY, _BAR)
        draw_keys(self.console, KEY_ROW, 60, [("F1/?", "Help"), ("Esc", "Leave")], _KEY, _BAR)
        return len(question) + 3

    def _offer_the_usual(self, hints: KeyHints) -> None:
        """After a round, a button beside the question, unless the picture has one for that."""
        shown = self.console.buttons[PICTURE.top - 1 : PICTURE.bottom]
        for name, action in hints:
            key, _, other = name.partition("/")
            if other == "Enter" and not any(key in row for row in shown):
                area = Area(PROMPT_ROW, self._after_question, 1, len(action) + 7)
                draw_button(self.console, area, action, key, BLUE, GOLD)
                self._after_question = area.right + 1

    def ask(
        self,
        question: str,
        parse: Callable[[str], T],
        limit: int = 10,
        hints: KeyHints = (),
        intercept: Callable[[str, LineEditor], object] | None = None,
        aid: FieldAid = NO_AID,
    ) -> T:
        """`aid` is chips, a pad or a slider, with which the mouse can answer."""
        column = self._prompt(question, hints or [("Enter", "after your answer")], limit + 1)
        self._offer_hints(hints)
        if self._lost and not self.console.is_pasting:
            self.complain(self._lost)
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
                aid.draw(self.console, "")  # as the field is about to be
                raise

        with attached(self.console, aid) as serve:
            answer = prompt.ask(self.console, field, checked, self.complain, watch, kind=question)
        self._lost = editors[0].lost or self._lost
        self.answered()
        return answer.value if answer else leave()

    def ask_or_back(
        self,
        question: str,
        parse: Callable[[str], T],
        limit: int = 10,
        enter: str = "Go on",
        aid: FieldAid = NO_AID,
    ) -> T | None:
        """None if the player goes back, with Backspace or an empty answer."""

        def go_back(key: str, editor: LineEditor) -> None:
            if key in (keys.BACKSPACE, keys.ENTER) and not editor.text.strip():
                raise _Back

        try:
            hints = [("Enter", enter), ("Backspace", "Back")]
            return self.ask(question, parse, limit, hints, go_back, aid)
        except _Back:
            self.answered()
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
        return self.ask(question, lambda text: parse(text or str(usual)), hints=hints, aid=aid)

    def choose(self, question: str, choices: Mapping[str, str], usual: str = "") -> str:
        """One of the choices, by its key. Enter takes the usual one, if there is one."""
        hints = [(f"{key}/Enter" if key == usual else key, what) for key, what in choices.items()]
        self.prompt(question, hints)
        wanted = [*choices, *[keys.ENTER] * bool(usual)]
        key = self.key(wanted, f"Press {' or '.join(choices)}.")
        return usual if key == keys.ENTER else key

    def key(self, wanted: Iterable[str], otherwise: str) -> str:
        complain = self._remind if self._shows_result else self.complain
        key = prompt.one_of(self.console, tuple(wanted), lambda: complain(otherwise))
        self.answered()
        return key

    def _remind(self, reason: str) -> None:
        """Beside the question, so that a round's result stays on show."""
        column = self._after_question
        self.console.write(PROMPT_ROW, column, f" {reason} "[: max(0, 81 - column)], BAD)

    def answered(self) -> None:
        self._write_message(*self._message)
        self.console.forget_buttons()
        self.scoreboard.calm_down()
        self.prompt("")

    def _offer_hints(self, hints: KeyHints) -> None:
        """A hint such as "R Enter", or QUIT, is a whole answer, so one click gives both keys."""
        for name, action in hints:
            typed, _, last = name.partition(" ")
            if last == "Enter" or (name, action) == QUIT:
                self.offer_hint(f"{name} {action}", keys.answer(typed))

    def offer_hint(self, words: str, key: str) -> None:
        """Makes a button of words on the key row, where they name no one key."""
        left = self.console.line(KEY_ROW).find(words) + 1
        self.console.button(Area(KEY_ROW, left, 1, len(words)), key)

    def offer(self, area: Area, answer: object) -> None:
        """Until the next question is answered, a click here gives this answer."""
        self.console.button(area, keys.answer(answer))

    def again(self, question: str = "Play again?") -> None:
        """Comes back only if the answer is yes."""
        self._shows_result = True
        with self.between_games():
            if self.choose(question, {"Y": "Yes", "N": "No"}, "Y") == "N":
                leave()
        self.say("")

    @contextmanager
    def between_games(self) -> Iterator[None]:
        """Whoever leaves within this block has no game to come back to."""
        self.is_between_games = True
        try:
            yield
        finally:
            self.is_between_games = False

    def put_down(self, event: str) -> None:
        """For an answer that leaves in mid-game. It comes back when the game is continued."""
        if self.console.log.is_new(event):
            raise PutDown

    def frames(self, frames: Sequence[T], seconds: float | Callable[[T], float]) -> Iterator[T]:
        """An animation, where each frame is drawn from nothing. A key jumps to the last.

        Enter and Space do only that, or they would go on to place a bet.
        """
        for frame in frames[:-1]:
            yield frame
            if not self.beat(seconds(frame) if callable(seconds) else seconds):
                break
        yield from frames[-1:]

    def flourish(self, frames: Sequence[T], seconds: float) -> Iterator[T]:
        """An animation that the first replays did not wait for, so no replay does."""
        is_scripted = self.options.replay or self.options.record
        return self.frames(frames[-1:] if is_scripted else frames, seconds)

    def beat(self, seconds: float) -> bool:
        """A short wait. False if a key cut it short."""
        ran_out = self.console.pause(seconds)
        self.console.discard(keys.ENTER, keys.SPACE)
        return ran_out

    def page(self, area: Area, lines: Iterable[str], style: Style) -> None:
        complaints: list[str] = []  # each takes the position's place, until the next key

        def show_position(number: int, more: bool) -> None:
            position = f"Page {number}{', more follows' if more else ', the last'}."
            hints = [("Space", "Next" if more else "Done"), ("PgUp", "Back"), ("←→", "Pan")]
            self.prompt(
                complaints.pop() if complaints else position,
                [*hints, ("Other keys", "Stop")],
            )
            if {keys.LEFT, keys.RIGHT} & {*self.console.buttons[area.top - 1]}:  # the page is wide
                self.offer_hint("←", keys.LEFT)
                self.offer_hint("→ Pan", keys.RIGHT)

        with self.console.mouse(False):  # whoever reads may want to copy
            pager.page(self.console, area, lines, style, show_position, complaints.append)

    def instruct(self, instructions: str) -> None:
        text = instructions.strip("\n")
        is_laid_out = 74 < max(map(len, text.split("\n"))) <= 80  # by hand, for a DOS screen
        lines = popup.wrap(text, 80 if is_laid_out else 74)
        self.console.box(PICTURE, _BAR, title=f"How {self._name.upper()} works")
        self.page(PICTURE.inset(1, 1 if is_laid_out else 3), lines, _BAR)
