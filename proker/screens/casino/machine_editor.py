"""The screen on which a casino's machine is typed in."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from proker.poker.casino import LINES, LONGEST_NAME, CasinoMachine
from proker.poker.doubts import Slip, slips
from proker.poker.pay_table import PayTable
from proker.screens.app import WINDOW, App
from proker.screens.casino.game_list import choose_table
from proker.screens.casino.machine_draft import CHOICES, SETTINGS, Draft, Field, Meter, WrongField
from proker.screens.widgets.dialogs import agrees
from proker.screens.widgets.pads import letter_pad, money_pad
from proker.screens.widgets.slips import confirmed, new_slips
from proker.solver.returns import expected_return
from proker.words import casino as words
from proker.words import figures
from proker.words.dialogs import CANCEL, NO_ROOM
from proker.words.patterns import uncapitalised
from proker.words.phrase import Complaint, Phrase
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import BLACK, BLUE, GREY, RED, WHITE, YELLOW, Style, rgb
from shared.screen.glyphs import TEXT
from shared.widgets.key_bar import centre_keys

_FRAME, _GLASS = Area(1, 1, 24, 80), Area(3, 38, 17, 42)
_NUMBERS, _LETTERS = money_pad(Area(12, 3, 6, 35)), letter_pad(Area(11, 4, 8, 30))
_NOTE_ROW, _BUTTON_ROW = 20, 22
_NIGHT = rgb(10, 18, 96)
_FOCUS, _ENTRY = Style(BLACK, YELLOW), Style(BLACK, WHITE)
_NOTE, _ALARM = Style(BLUE, GREY), Style(WHITE, RED)
_BUTTONS = (words.PLAY_IT, words.KEEP_IT, CANCEL)
_STEPPED = (*CHOICES, words.DENOMINATION, words.COINS)
_LINE_KEYS = {str(lines)[-1]: lines for lines in LINES}  # so that 1 and then 0 make ten
_ENTRY_COLUMN, _NUMBER_WIDTH = 15, 12
_PAYS_END, _METERS_END = _GLASS.right - 12, _GLASS.right  # the column after each
_SETTLE_SECONDS = 0.15  # a key within this time is served before the return is worked out


class MachineEditor:
    """The focus runs down the settings, down the pays or their meters, and along the buttons."""

    def __init__(self, app: App, machine: CasinoMachine) -> None:
        self._app, self._original = app, machine
        self._draft = Draft(machine, app.french)
        self._place, self._is_on_meters = SETTINGS.index(words.NAME), False
        self._is_typing = False  # otherwise the next character replaces what is there
        self._complaint = ""
        self._solved: dict[PayTable, Fraction] = {}

    @property
    def _stops(self) -> list[Field]:
        places = range(len(self._draft.variant.categories))
        return [*SETTINGS, *(map(Meter, places) if self._is_on_meters else places), *_BUTTONS]

    @property
    def _focus(self) -> Field:
        return self._stops[self._place]

    @property
    def _first_button(self) -> int:
        return len(self._stops) - len(_BUTTONS)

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
            elif pressed and (meant := self._checked()):
                return meant, pressed == words.PLAY_IT

    def _machine(self) -> CasinoMachine | None:
        with suppress(WrongField):
            return self._draft.machine()
        return None

    def _checked(self) -> CasinoMachine | None:
        """The machine, once any slip is settled. If a field is wrong, the focus goes there."""
        try:
            return confirmed(self._app, self._draft.machine(), self._original, self._slips)
        except WrongField as wrong:
            self._is_on_meters = isinstance(wrong.field, Meter)
            self._go_to(self._stops.index(wrong.field))
            return None

    def _slips(self, machine: CasinoMachine) -> Iterator[Slip]:
        """The usual ones, and a meter that is as it was though the game or the bet is not."""
        old = self._original
        if (machine.variant, machine.bet) != (old.variant, old.bet):
            for place, cents in machine.metered.items():
                if cents in old.meters:
                    hand = uncapitalised(machine.variant.categories[place].words)
                    yield Slip((words.OLD_METER, hand), machine.with_meter(place, 0))
        yield from slips(machine)

    def _go_to(self, place: int) -> None:
        self._place, self._is_typing = place % len(self._stops), False
        if not len(SETTINGS) <= self._place < self._first_button:
            self._is_on_meters = False

    def _press(self, key: str) -> Phrase | None:
        """Act on a key, and return the button that it presses, if any."""
        focus = self._focus
        if clicked := keys.answered(key):
            return self._click(*map(int, clicked.split(",")))
        if key == keys.ESCAPE:
            return CANCEL
        if key in (keys.ENTER, keys.SPACE) and focus in _BUTTONS:
            return _BUTTONS[self._place - self._first_button]
        if focus == words.GAME and (key == keys.ENTER or key in TEXT):
            self._choose_game(key.strip() if key in TEXT else "")
        elif key in (keys.UP, keys.DOWN, keys.ENTER):
            self._go_to(self._place + (-1 if key == keys.UP else 1))
        elif key == keys.TAB:
            starts = (len(SETTINGS), self._first_button)
            self._go_to(next((it for it in starts if it > self._place), 0))
        elif key in (keys.LEFT, keys.RIGHT):
            self._step(keys.STEPS[key][1])
        elif focus == words.LINES and key in _LINE_KEYS:
            self._draft.lines = _LINE_KEYS[key]
        elif focus in (words.GAME, *CHOICES, *_BUTTONS):
            self._complaint = self._app.say(words.NOT_TYPED) if keys.is_character(key) else ""
        else:
            self._type(key)
        return None

    def _choose_game(self, search: str = "") -> None:
        if table := choose_table(self._app, self._draft.table, search):
            self._draft.take(table)
            self._go_to(self._place + 1)

    def _click(self, place: int, by: int = 0) -> Phrase | None:
        self._go_to(place)
        if self._focus == words.GAME:
            self._choose_game()
        elif by:
            self._step(by)
        return next((button for button in _BUTTONS if button == self._focus), None)

    def _step(self, by: int) -> None:
        first = self._first_button
        if self._place >= first:
            self._place = first + (self._place - first + by) % len(_BUTTONS)
        elif self._place >= len(SETTINGS):
            self._is_on_meters = by > 0
        else:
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
        if self._focus not in (words.GAME, *CHOICES, *_BUTTONS):
            pad = _LETTERS if self._focus == words.NAME else _NUMBERS
            pad.draw(console, self._draft.text(self._focus))
        for place, label in enumerate(SETTINGS):
            self._draw_setting(place, label, machine)
        self._draw_glass()
        if doubt := self._complaint or self._doubt():
            console.centre(_NOTE_ROW, f" {doubt} "[:78], _ALARM, _FRAME)
        elif machine:
            self._draw_worth(machine)
        self._draw_buttons()
        centre_keys(console, _FRAME.bottom - 1, self._hints(), WINDOW, _FRAME)

    def _hints(self) -> str:
        """The keys, with what a sideways arrow does in this field."""
        say, focus = self._app.say, self._focus
        if isinstance(focus, int | Meter):
            arrow = say(words.COINS_KEY if self._is_on_meters else words.METER_KEY)
        else:
            arrow = say(words.CHANGE_KEY) if focus in _STEPPED else ""
        return say(words.EDITOR_KEYS, arrow.ljust(17))  # so that the others keep their places

    def _draw_entry(self, row: int, column: int, field: Field, text: str, style: Style) -> None:
        console, has_focus = self._app.console, field == self._focus
        console.write(row, column, text, _FOCUS if has_focus else style)
        if has_focus:
            console.focus = row, column + min(len(text) - 1, len(text) - len(text.lstrip()))
            if self._is_typing:
                console.cursor = row, column + len(text.rstrip() or text[:-1])

    def _draw_setting(self, place: int, label: Phrase, machine: CasinoMachine | None) -> None:
        console, row, text = self._app.console, 2 + place, self._draft.text(label)
        mark = "►" if place == self._place else " "
        console.write(row, 2, mark + self._app.say(label), WINDOW)
        width = (LONGEST_NAME if label == words.NAME else _NUMBER_WIDTH) + 1
        if label == words.GAME:
            named = (machine or self._original)._replace(meters=()).table
            text = f"{text} {named.variant.table_name(named.per_coin) if machine else ''}"[:62]
            width = _GLASS.right - _ENTRY_COLUMN
        self._draw_entry(row, _ENTRY_COLUMN + 1, label, text.ljust(width), _ENTRY)
        console.button(Area(row, 2, 1, _ENTRY_COLUMN + width - 1), keys.answer(place))
        if label in _STEPPED:
            for column, arrow, by in (
                (_ENTRY_COLUMN, "◄", -1),
                (_ENTRY_COLUMN + width + 1, "►", 1),
            ):
                console.write(row, column, arrow, _NOTE)
                console.button(Area(row, column, 1, 1), keys.answer(f"{place},{by}"))

    def _draw_glass(self) -> None:
        """Draw each hand with its pay and its meter."""
        console, say, lit = self._app.console, self._app.say, Style(YELLOW, _NIGHT)
        console.fill(_GLASS, lit)
        heading = " {:20}{:>7} {:>11}".format(*say(words.GLASS_COLUMNS).split("|"))
        console.write(_GLASS.top, _GLASS.left, heading, Style(WHITE, _NIGHT))
        for number, hand in enumerate(self._draft.variant.categories):
            row, place = _GLASS.top + 1 + number, len(SETTINGS) + number
            name = say(hand.words if len(say(hand.words)) <= 20 else hand.short)
            console.write(row, _GLASS.left, ("►" if place == self._place else " ") + name, lit)
            meter, style = self._draft.text(Meter(number)), _ENTRY
            if not meter and Meter(number) != self._focus:
                meter, style = "-", Style(GREY, _NIGHT)
            meter, pay = f"{meter:>10} ", f"{self._draft.text(number):>6} "
            self._draw_entry(row, _PAYS_END - len(pay), number, pay, _ENTRY)
            self._draw_entry(row, _METERS_END - len(meter), Meter(number), meter, style)
            console.button(Area(row, _GLASS.left, 1, _GLASS.width), keys.answer(f"{place},-1"))
            console.button(Area(row, _PAYS_END + 1, 1, 12), keys.answer(f"{place},1"))

    def _draw_worth(self, machine: CasinoMachine) -> None:
        app, say = self._app, self._app.say
        if (of_table := self._solved.get(machine.table)) is None:
            app.console.centre(_NOTE_ROW, say(words.RETURNS, "..."), _NOTE, _FRAME)
            return
        returned = machine.game_return(of_table)
        line = say(words.RETURNS, app.percent(returned, 4))
        if machine.cash_back:
            line = say(words.WITH_CASH_BACK, line, app.percent(returned + machine.cash_back, 4))
        app.console.centre(_NOTE_ROW, line[:78], _NOTE, _FRAME)
        hour = machine.an_hour(of_table)
        phrase = words.WINS_AN_HOUR if hour > 0 else words.COSTS_AN_HOUR
        line = say(phrase, figures.money(machine.stake), figures.money(abs(hour)))
        app.console.centre(_NOTE_ROW + 1, line[:78], _NOTE, _FRAME)

    def _doubt(self) -> str:
        """What is wrong or looks like a slip. It is shown in place of the return."""
        try:
            found = new_slips(self._draft.machine(), self._original, self._slips)
        except WrongField as wrong:
            return self._app.explain(wrong)
        return self._app.say(*found[0].reason) if found else ""

    def _draw_buttons(self) -> None:
        labels = [self._app.say(button) for button in _BUTTONS]
        column = 41 - sum(len(label) + 6 for label in labels) // 2
        for place, label in enumerate(labels, self._first_button):
            face = f"[ {label} ]" if place == self._place else f"  {label}  "
            self._draw_entry(_BUTTON_ROW, column, self._stops[place], face, _ENTRY)
            self._app.console.button(Area(_BUTTON_ROW, column, 1, len(face)), keys.answer(place))
            column += len(face) + 2
