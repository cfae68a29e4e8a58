"""The questions of a round, alone or for two."""

from contextlib import suppress

from pasgames.blackbox import screen
from pasgames.blackbox.rules import CELLS, MOST_BALLS, PORTS, SIZE, USUAL_BALLS, Place, Search
from pasgames.kit.duel import Duel
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.parsing import whole_number
from shared.screen import keys
from shared.widgets.line_editor import LineEditor
from shared.widgets.number_pad import NumberPad
from shared.widgets.push_button import GO, GOLD, IVORY, draw_button

_CELL_KEYS = {f"<Cell:{row},{column}>": (row, column) for row, column in CELLS}
_PORT_KEYS = {keys.answer(port): port for port in PORTS}
_CURSOR_START = (3, 3)


class _TwoWillPlay(Exception):
    pass


class _Marking(Exception):
    """A click in the box ends the firing."""

    def __init__(self, cell: Place | None) -> None:
        self.cell = cell


def _ask_balls(ui: UI, offers_two: bool) -> int:
    def watch_for_two(key: str, editor: LineEditor) -> None:
        if offers_two and key in (keys.F2, keys.TAB):
            raise _TwoWillPlay

    screen.draw(ui.console, Search(set()))
    ui.say(f"Balls will be hidden in the box. {USUAL_BALLS} is usual, and more are harder.")
    pad = NumberPad(screen.PAD, ("1 2 3 4", "5 6 7 8", "9 10 11 12"), is_instant=True)
    hints = [("Enter", f"alone means {USUAL_BALLS}"), *[("F2", "Two players")] * offers_two]
    parse, question = whole_number(1, MOST_BALLS, "That"), f"How many balls (1-{MOST_BALLS})?"
    return ui.ask.text(
        question, lambda text: parse(text or str(USUAL_BALLS)), 10, hints, watch_for_two, pad
    )


def _offer_cells(ui: UI) -> None:
    for key, cell in _CELL_KEYS.items():
        ui.console.button(screen.area_of(cell), key)


def _moved(cursor: Place, key: str) -> Place:
    down, across = keys.STEPS.get(key, (0, 0))
    return _CELL_KEYS.get(key, ((cursor[0] + down) % SIZE, (cursor[1] + across) % SIZE))


def _toggle(ui: UI, cells: set[Place], cell: Place, most: int, complaint: str) -> None:
    if cell in cells or len(cells) < most:
        cells ^= {cell}
    else:
        ui.complain(complaint)


class _Seeker:
    def __init__(self, ui: UI, balls: set[Place], duel: Duel | None = None) -> None:
        self._ui, self._status = ui, duel.status if duel else ui.status
        self.search = Search(balls)

    def seek(self) -> str:
        """Until the box is open. Returns the words for how it went."""
        ui, search = self._ui, self.search
        ui.say("Fire a ray from a port. Port 0, or a click in the box, goes on to your guesses.")
        while not self._mark(self._fire_rays()):
            pass
        screen.open_box(ui, search)
        self._show_score(search.score)
        ui.cheer(search.is_right)
        if search.is_right and search.balls != search.guesses:
            return "Right: no ray could tell yours from mine."
        return f"You found {len(search.balls & search.guesses)} of {len(search.balls)}."

    def _show_score(self, points: int) -> None:
        self._status(f"Balls {len(self.search.balls)}  Score {points}")

    def _draw(self, cursor: Place | None = None) -> None:
        self._show_score(self.search.cost_of_rays)
        screen.draw(self._ui.console, self.search, cursor)
        _offer_cells(self._ui)
        for port in PORTS:
            self._ui.offer(screen.area_of_port(port), port)

    def _fire_rays(self) -> Place | None:
        """Returns the cell that was pressed to end the firing, if one was."""
        ui, parse = self._ui, whole_number(0, len(PORTS), "That")

        def watch_the_box(key: str, editor: LineEditor) -> None:
            pointer = keys.pointer(key)
            if key in _CELL_KEYS:
                raise _Marking(None)
            if pointer and pointer.action == keys.PRESS and screen.GRID.contains(*pointer.cell):
                raise _Marking(screen.cell_at(*pointer.cell))

        while True:
            self._draw()
            draw_button(ui.console, screen.BUTTON, "Guess", keys.answer(0), colour=GOLD)
            try:
                with ui.console.pointing(screen.GRID, over_buttons=True):
                    question = f"Port, or 0 to guess (0-{len(PORTS)})?"
                    port = ui.ask.text(question, parse, intercept=watch_the_box)
            except _Marking as marking:
                ui.end_question()
                return marking.cell
            if not port:
                return None
            self._fire(port)

    def _fire(self, port: int) -> None:
        if self.search.knows(port):
            self._ui.complain(f"You know about port {port} already, so that costs nothing.")
            return
        end = self.search.fire(port).exit
        self._ui.console.play(tunes.SHOT)
        outcomes = {None: "was absorbed", port: "was reflected"}
        self._ui.say(f"The ray from {port} {outcomes.get(end, f'came out at {end}')}.")

    def _mark(self, pressed: Place | None) -> bool:
        """False to go back to firing."""
        ui, guesses, balls = self._ui, self.search.guesses, len(self.search.balls)
        hints = [("Arrows", "Move"), ("Space", "Mark"), ("Enter", "Open"), ("F", "Fire more")]
        wanted = [*keys.STEPS, *_CELL_KEYS, *_PORT_KEYS, keys.SPACE, keys.ENTER, "F"]
        cursor, is_marking = pressed or _CURSOR_START, bool(pressed)
        while True:
            if is_marking:
                _toggle(ui, guesses, cursor, balls, "Every ball has a mark. Take one off first.")
            self._draw(cursor)
            colour = GO if len(guesses) == balls else IVORY
            draw_button(ui.console, screen.BUTTON, "Open the box", keys.ENTER, colour=colour)
            ui.prompt(f"Mark where the balls are: {len(guesses)} of {balls}.", hints)
            key = ui.ask.key(wanted, "Use the arrows, Space and Enter.")
            if key in _PORT_KEYS:
                self._fire(_PORT_KEYS[key])
            elif key in (keys.ENTER, "F"):
                return key == keys.ENTER
            cursor, is_marking = _moved(cursor, key), key == keys.SPACE or key in _CELL_KEYS


def _hide(ui: UI, count: int) -> set[Place]:
    balls, cursor = set[Place](), _CURSOR_START
    wanted = [*keys.STEPS, *_CELL_KEYS, keys.SPACE, keys.ENTER]
    ui.say("Hide the balls where rays will find them hard to tell apart.")
    while True:
        screen.draw_hiding(ui.console, balls, cursor)
        _offer_cells(ui)
        is_ready = len(balls) == count
        draw_button(
            ui.console,
            screen.BUTTON,
            "Close the box",
            keys.ENTER if is_ready else None,
            colour=GO,
        )
        hints = [("Arrows", "Move"), ("Space", "Place"), ("Enter", "Close the box")]
        ui.prompt(f"Place the balls: {len(balls)} of {count}.", hints)
        key = ui.ask.key(wanted, "Use the arrows, Space and Enter.")
        cursor = _moved(cursor, key)
        if key == keys.ENTER and is_ready:
            return balls
        if key == keys.ENTER:
            ui.complain(f"Place all {count} first.")
        elif key not in keys.STEPS:
            _toggle(ui, balls, cursor, count, "Every ball is placed. Take one off first.")


def _play_alone(ui: UI) -> None:
    while True:
        ui.status("")
        with ui.between_games():
            count = _ask_balls(ui, offers_two=True)
        seeker = _Seeker(ui, set(ui.chance.sample(CELLS, count)))
        result, points, is_right = seeker.seek(), seeker.search.score, seeker.search.is_right
        best = points if is_right and count >= USUAL_BALLS else None
        ui.finish(f"{result} Score: {points}; lower is better.", is_right, best)
        ui.ask.again()


def _play_together(ui: UI) -> None:
    """The hider scores what the seeker spends. The number of balls stays, to be fair."""
    duel = Duel(ui)
    count = _ask_balls(ui, offers_two=False)
    for hider, solver in duel.turns():
        duel.hand_over(hider, "hides the balls", is_secret=True)
        balls = _hide(ui, count)
        duel.hand_over(solver, "seeks them")
        seeker = _Seeker(ui, balls, duel)
        seeker.seek()
        points = seeker.search.score
        found = count if seeker.search.is_right else len(balls & seeker.search.guesses)
        duel.finish(f"{found} of {count} found. {hider.name} scores {points}.", hider, points)


def play(ui: UI) -> None:
    with suppress(_TwoWillPlay):
        _play_alone(ui)
    ui.end_question()
    _play_together(ui)
