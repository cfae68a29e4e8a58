"""The screen on which a casino's machine is typed in."""

from contextlib import suppress
from fractions import Fraction

from proker.poker import doubts
from proker.poker.casino import LINES, LONGEST_NAME, CasinoMachine
from proker.poker.pay_table import PayTable
from proker.screens.app import WINDOW, App
from proker.screens.casino.machine_draft import CHOICES, SETTINGS, Draft, Field, WrongField
from proker.screens.widgets.dialogs import agrees
from proker.solver.returns import expected_return
from proker.words import casino as words
from proker.words import figures
from proker.words.dialogs import CANCEL, NO_ROOM
from proker.words.phrase import Complaint, Phrase
from shared.art.controls import ERASE
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, RED, WHITE, YELLOW, Style, rgb
from shared.screen.glyphs import TEXT
from shared.widgets.key_bar import centre_keys
from shared.widgets.number_pad import OK, NumberPad

_FRAME, _GLASS = Area(1, 1, 24, 80), Area(2, 39, 15, 40)
_PAD = NumberPad(
    Area(11, 3, 6, 35), ("1 2 3 4 5", "6 7 8 9 0", f". {ERASE} {ERASE} {OK} {OK}"), GREY
)
_NIGHT = rgb(10, 18, 96)
_FOCUS, _ENTRY = Style(BLACK, YELLOW), Style(BLACK, WHITE)
_NOTE, _ALARM = Style(BLUE, GREY), Style(WHITE, RED)
_BUTTONS = (words.PLAY_IT, words.KEEP_IT, CANCEL)
_LINE_KEYS = {str(lines)[-1]: lines for lines in LINES}  # so that 1 and then 0 make ten
_ENTRY_COLUMN, _NUMBER_WIDTH = 15, 12
_SETTLE_SECONDS = 0.15  # a key within this time is served before the return is worked out


class MachineEditor:
    """The focus runs down the settings, down the pays, and along the buttons."""

    def __init__(self, app: App, machine: CasinoMachine) -> None:
        self._app, self._original = app, machine
        self._draft = Draft(machine, app.french)
        self._place = 0
        self._is_typing = False  # otherwise the next character replaces what is there
        self._complaint = ""
        self._solved: dict[PayTable, Fraction] = {}

    @property
    def _stops(self) -> list[Field]:
        return [*self._draft.fields, *_BUTTONS]

    @property
    def _focus(self) -> Field:
        return self._stops[self._place]

    def run(self) -> tuple[CasinoMachine, bool] | None:
        """The machine, and whether to play it now. None if the player gives up."""
        console = self._app.console
        while True:
            machine = self._machine()
            self._draw(machine)
            if machine and machine.table not in self._solved and console.pause(_SETTLE_SECONDS):
                self._solved[machine.table] = expected_return(machine.table)
                continue
            key, self._complaint = console.key(), ""
            console.cursor = None
            pressed = self._press(key)
            if pressed == CANCEL:
                if machine == self._original or agrees(self._app, words.GIVE_UP):
                    return None
            elif pressed:
                try:
                    return self._draft.machine(), pressed == words.PLAY_IT
                except WrongField as wrong:
                    self._go_to(self._stops.index(wrong.field))

    def _machine(self) -> CasinoMachine | None:
        with suppress(WrongField):
            return self._draft.machine()
        return None

    def _go_to(self, place: int) -> None:
        self._place, self._is_typing = place % len(self._stops), False

    def _press(self, key: str) -> Phrase | None:
        """Returns the button that the key presses, if any."""
        focus, first_button = self._focus, len(self._draft.fields)
        if clicked := keys.answered(key):
            return self._click(*map(int, clicked.split(",")))
        if key == keys.ESCAPE:
            return CANCEL
        if key in (keys.ENTER, keys.SPACE) and focus in _BUTTONS:
            return _BUTTONS[self._place - first_button]
        if key in (keys.UP, keys.DOWN, keys.ENTER):
            self._go_to(self._place + (-1 if key == keys.UP else 1))
        elif key == keys.TAB:
            self._go_to(next((it for it in (len(SETTINGS), first_button) if it > self._place), 0))
        elif key in (keys.LEFT, keys.RIGHT):
            self._step(keys.STEPS[key][1])
        elif key == keys.F2 and (machine := self._machine()):
            self._draft.set_glass(
                doubts.put_in_place(machine.variant, machine.glass, machine.coins) or ()
            )
        elif focus == words.LINES and key in _LINE_KEYS:
            self._draft.lines = _LINE_KEYS[key]
        elif focus in (*CHOICES, *_BUTTONS):
            self._complaint = self._app.say(words.NOT_TYPED) if keys.is_character(key) else ""
        else:
            self._type(key)
        return None

    def _click(self, place: int, by: int = 0) -> Phrase | None:
        self._go_to(place)
        if by:
            self._step(by)
        return next((button for button in _BUTTONS if button == self._focus), None)

    def _step(self, by: int) -> None:
        first_button = len(self._draft.fields)
        if self._place >= first_button:
            self._place = first_button + (self._place - first_button + by) % len(_BUTTONS)
        with suppress(Complaint):  # which is on the screen already
            self._draft.step(self._focus, by)
        self._is_typing = False

    def _type(self, key: str) -> None:
        text = self._draft.text(self._focus)
        if key in (keys.BACKSPACE, keys.DELETE):
            text = text[:-1] if key == keys.BACKSPACE else ""
        elif keys.is_character(key):
            text = text + key if self._is_typing else key
        else:
            return
        room = LONGEST_NAME if self._focus == words.NAME else _NUMBER_WIDTH
        if (len(text) > room and keys.is_character(key)) or not TEXT.issuperset(text):
            self._complaint = self._app.say(NO_ROOM)
        else:
            self._draft.set_text(self._focus, text)
            self._is_typing = True

    def _draw(self, machine: CasinoMachine | None) -> None:
        console, say = self._app.console, self._app.say
        console.fill()
        console.box(_FRAME, WINDOW, title=say(words.YOUR_MACHINE))
        is_number = self._focus not in (*CHOICES, *_BUTTONS, words.NAME)
        _PAD.draw(console, self._draft.text(self._focus) if is_number else "")
        for place, label in enumerate(SETTINGS):
            self._draw_setting(place, label)
        self._draw_glass(machine)
        if machine:
            self._draw_worth(machine)
        self._draw_doubt(machine)
        self._draw_buttons()
        centre_keys(console, _FRAME.bottom - 1, say(words.EDITOR_KEYS), WINDOW, _FRAME)

    def _draw_entry(self, row: int, column: int, place: int, text: str, style: Style) -> None:
        console, has_focus = self._app.console, place == self._place
        console.write(row, column, text, _FOCUS if has_focus else style)
        if has_focus:
            console.focus = row, column + len(text) - len(text.lstrip())
            if self._is_typing:
                console.cursor = row, column + len(text.rstrip() or text[:-1])

    def _draw_setting(self, place: int, label: Phrase) -> None:
        console, row, text = self._app.console, 2 + place, self._draft.text(label)
        mark = "►" if place == self._place else " "
        console.write(row, 2, mark + self._app.say(label), WINDOW)
        width = LONGEST_NAME + 1 if label in (words.GAME, words.NAME) else _NUMBER_WIDTH + 1
        self._draw_entry(row, _ENTRY_COLUMN + 1, place, text.ljust(width), _ENTRY)
        console.button(Area(row, 2, 1, 35), keys.answer(place))
        if label in (*CHOICES, words.DENOMINATION, words.COINS):
            for column, arrow, by in (
                (_ENTRY_COLUMN, "◄", -1),
                (_ENTRY_COLUMN + width + 1, "►", 1),
            ):
                console.write(row, column, arrow, _NOTE)
                console.button(Area(row, column, 1, 1 + (by > 0)), keys.answer(f"{place},{by}"))

    def _draw_glass(self, machine: CasinoMachine | None) -> None:
        """Each pay beside its hand, and what it comes to in money."""
        console, say, lit = self._app.console, self._app.say, Style(YELLOW, _NIGHT)
        console.fill(_GLASS, lit)
        console.write(_GLASS.top, _GLASS.left + 1, say(words.GLASS), Style(WHITE, _NIGHT))
        console.write(
            _GLASS.top, _GLASS.left + 21, say(words.IN_COINS).rjust(7), Style(WHITE, _NIGHT)
        )
        for number, category in enumerate(self._draft.variant.categories):
            row, place, text = (
                _GLASS.top + 1 + number,
                len(SETTINGS) + number,
                self._draft.text(number),
            )
            console.write(row, _GLASS.left, " ►"[place == self._place] + say(category.words), lit)
            if machine:
                dollars = say(self._app.money(machine.table.per_coin[number] * machine.bet))
                shown = dollars.rjust(10) if len(dollars) <= 10 else ""
                console.write(row, _GLASS.right - 10, shown, Style(WHITE, _NIGHT))
            entry = f"{text:>6} "
            self._draw_entry(row, _GLASS.left + 29 - len(entry), place, entry, _ENTRY)
            console.button(Area(row, _GLASS.left, 1, _GLASS.width), keys.answer(place))

    def _draw_worth(self, machine: CasinoMachine) -> None:
        app, say = self._app, self._app.say
        if (returned := self._solved.get(machine.table)) is None:
            app.console.centre(17, say(words.RETURNS, "..."), _NOTE, _FRAME)
            return
        line = say(words.RETURNS, app.percent(returned, 4))
        if machine.cash_back:
            line = say(words.WITH_CASH_BACK, line, app.percent(returned + machine.cash_back, 4))
        app.console.centre(17, line[:78], _NOTE, _FRAME)
        hour = machine.an_hour(returned)
        phrase = words.WINS_AN_HOUR if hour > 0 else words.COSTS_AN_HOUR
        line = say(phrase, figures.money(machine.stake), figures.money(abs(hour)))
        app.console.centre(18, line[:78], _NOTE, _FRAME)

    def _draw_doubt(self, machine: CasinoMachine | None) -> None:
        console, say, said = self._app.console, self._app.say, self._complaint
        try:
            if doubt := doubts.about_machine(self._draft.machine()):
                said = said or say(*doubt)
        except WrongField as wrong:
            said = said or self._app.explain(wrong)
        if said:
            console.centre(19, f" {said} "[:78], _ALARM, _FRAME)
        if machine and doubts.put_in_place(machine.variant, machine.glass, machine.coins):
            centre_keys(console, 20, say(words.SORT_THEM), _ALARM, _FRAME)

    def _draw_buttons(self) -> None:
        labels = [self._app.say(button) for button in _BUTTONS]
        column = 41 - sum(len(label) + 6 for label in labels) // 2
        for place, label in enumerate(labels, len(self._draft.fields)):
            face = f"[ {label} ]" if place == self._place else f"  {label}  "
            self._draw_entry(21, column, place, face, _ENTRY)
            self._app.console.button(Area(21, column, 1, len(face)), keys.answer(place))
            column += len(face) + 2
