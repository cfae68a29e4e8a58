"""The questions of BLACKBOX, alone and for two."""

from collections.abc import Callable
from functools import partial

from pasgames.blackbox import screen
from pasgames.blackbox.hints import next_hint
from pasgames.blackbox.rules import (
    MOST_BALLS,
    Box,
    Match,
    Place,
    Search,
    fate,
    new_match,
    new_search,
)
from pasgames.blackbox.screen import NO_HINT, BoxView
from pasgames.kit import puzzle
from pasgames.kit.for_two import Duel, RoundForTwo
from pasgames.kit.program import ForTwo, game
from pasgames.kit.puzzle import GIVE_UP, HINT, NOTES, Pressed
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.errors import Refused
from shared.parsing import whole_number
from shared.runner.game_options import Option
from shared.runner.help import Help
from shared.saving.records import Measure
from shared.screen import keys
from shared.widgets.number_pad import NumberPad
from shared.widgets.push_button import GO, GOLD, IVORY, draw_button

HELP = Help(
    (
        "Fire rays into the box, from its numbered ports.",
        "Work out where the balls are from what the rays do.",
        "Port 0 lets you mark your guesses, and open the box.",
    ),
    """
# What a ray does
H      Absorbed: it ran straight into a ball.
a, b   In and out: a ball diagonally ahead turns it away by a right angle.
R      Reflected: it came back out of its own port. A ball beside the entry
       cell does that, and so do two balls diagonally ahead.

# The score, where lower is better
An H or an R costs 1, any other ray 2, and each ball that you did not find 5. Guesses that no ray \
could tell from the truth are right.

# Keys
N   Notes. While they are on, Space or a click crosses off an empty cell.
H   A hint: a cell that your rays prove, and which rays prove it
G   Give up, and see the balls
F3  A smaller or a larger box

A hint, the small box, or fewer than four balls, sets no record.

# For two
Each in turn hides the balls, and scores what the other spends on finding them.
""",
)
BOX = Option(
    "box",
    "Box",
    {"8 by 8, as the original": "ORIGINAL", "5 by 5": "EASIER", "12 by 8": "HARDER"},
    "A box that you have fired into stays. 5 by 5 sets no record.",
)
_START_MARKING, _FIRE_MORE = keys.answer(0), "F"
_HOW_TO_FIRE = "Fire a ray from a port. Port 0, or a click in the box, goes on to your guesses."


def _move_cursor(search: Search, view: BoxView, key: str) -> Place | None:
    """Follows an arrow, Space or a click. Returns the cell if the key chose it."""
    search.move_cursor(*keys.STEPS.get(key, (0, 0)))
    search.cursor = view.cell_keys.get(key, search.cursor)
    return None if key in keys.STEPS else search.cursor


class _Seeker:
    """Plays a search until its box is open. `keep` saves the search as it now is."""

    def __init__(
        self,
        ui: UI,
        search: Search,
        keep: Callable[[], None],
        status: Callable[[str], None],
        aids: tuple[str, ...],
    ) -> None:
        self._ui, self._search, self._keep, self._status, self._aids = (
            ui,
            search,
            keep,
            status,
            aids,
        )
        self._view, self._hint = BoxView(ui, search.box), NO_HINT
        self._port_keys = {keys.answer(port): port for port in search.box.ports}

    def seek(self) -> None:
        ui, search = self._ui, self._search
        ui.say("" if search.cursor or search.is_open else _HOW_TO_FIRE)
        while not search.is_open:
            self._draw()
            key = self._ask_mark() if search.cursor else self._ask_port()
            if self._hint.reason:
                self._hint = NO_HINT
                ui.say("")
            try:
                self._obey(key)
            except Refused as refusal:
                ui.complain(str(refusal))
            self._keep()
        self._view.open(search)
        self._show_score()
        ui.cheer(search.is_right)

    def _show_score(self) -> None:
        self._status(f"Balls {len(self._search.balls)}  Score {self._search.score} ")

    def _draw(self) -> None:
        self._show_score()
        self._view.draw(self._search, self._hint)
        self._view.offer_cells()
        for port in self._search.box.ports:
            self._ui.offer(self._view.area_of_port(port), port)
        puzzle.draw_aids(self._ui.console, screen.AIDS, self._aids, self._search.is_noting)

    def _ask_port(self) -> str:
        """A port is returned as the key of its button."""
        last, wanted = len(self._port_keys), [*self._view.cell_keys, *puzzle.AIDS]
        draw_button(self._ui.console, screen.BUTTON, "Guess", _START_MARKING, colour=GOLD)
        question = f"Port, or 0 to guess (0-{last})?"
        answer = puzzle.ask_or_key(self._ui, question, whole_number(0, last, "That"), wanted)
        return answer.key if isinstance(answer, Pressed) else keys.answer(answer)

    def _ask_mark(self) -> str:
        ui, marked, balls = self._ui, len(self._search.guesses), len(self._search.balls)
        colour = GO if marked == balls else IVORY
        draw_button(ui.console, screen.BUTTON, "Open the box", keys.ENTER, colour=colour)
        question, action = f"Mark where the balls are: {marked} of {balls}.", "Mark"
        if self._search.is_noting:
            question, action = "Notes: cross off the cells that are empty.", "Cross off"
        hints = [("Arrows", "Move"), ("Space", action), ("Enter", "Open"), ("F", "Fire more")]
        ui.prompt(question, hints)
        wanted = [*keys.STEPS, *self._view.cell_keys, *self._port_keys, *puzzle.AIDS]
        return ui.ask.key(
            [*wanted, keys.SPACE, keys.ENTER, _FIRE_MORE], "Use the arrows, Space and Enter."
        )

    def _obey(self, key: str) -> None:
        ui, search = self._ui, self._search
        if port := self._port_keys.get(key):
            ui.say(f"The ray from {port} {fate(port, search.fire(port))}.")
            ui.console.play(tunes.SHOT)
        elif key in (_START_MARKING, _FIRE_MORE):
            search.cursor = search.box.middle if key == _START_MARKING else None
            search.is_noting = False
        elif key == NOTES:
            search.cursor, search.is_noting = (
                search.cursor or search.box.middle,
                not search.is_noting,
            )
        elif key == HINT:
            self._give_hint()
        elif key == GIVE_UP:
            if puzzle.confirm_giving_up(ui):
                search.give_up()
        elif key == keys.ENTER:
            if self._is_ready_to_open():
                search.open()
        elif cell := _move_cursor(search, self._view, key):
            (search.cross if search.is_noting else search.guess)(cell)

    def _give_hint(self) -> None:
        if HINT not in self._aids:
            raise Refused("There are no hints in a game for two.")
        if not self._search.fired:
            raise Refused("Fire a ray first. A hint reasons from what your rays did.")
        self._hint = next_hint(self._search)
        self._search.take_hint(self._hint.cells)
        self._ui.say(self._hint.reason, puzzle.HINT_TONE)

    def _is_ready_to_open(self) -> bool:
        marked, balls = len(self._search.guesses), len(self._search.balls)
        question = f"You have marked only {marked} of {balls}. Open the box?"
        return marked == balls or puzzle.confirm(self._ui, question, "Open it", "Play on")


def _ask_balls(ui: UI, box: Box) -> int:
    BoxView(ui, box).draw(Search(box, set()))
    ui.say(f"Balls will be hidden in the box. {box.usual_balls} is usual, and more are harder.")
    pad = NumberPad(screen.PAD, ("1 2 3 4", "5 6 7 8", "9 10 11 12"), is_instant=True)
    return ui.ask.number("How many balls", 1, MOST_BALLS, box.usual_balls, pad)


def _keep(save: Save[Search], search: Search) -> None:
    score = search.score if search.is_open and search.may_set_record else None
    save.keep(search, Result(search.is_right, score) if search.is_open else None)


def _verdict(search: Search) -> str:
    found = f"You found {search.found} of {len(search.balls)}."
    if search.is_right and search.balls != search.guesses:
        found = "Right: no ray could tell yours from mine."
    remark = puzzle.no_record(search.had_hint and search.is_right) or " Lower is better."
    return f"{found} Score: {search.score}.{remark}"


def play(ui: UI, save: Save[Search]) -> None:
    search, box = save.waiting, Box[ui.option(BOX)]
    if search and search.box is not box and not search.is_under_way:
        search = None
    while True:
        ui.status("")
        search = search or new_search(box, _ask_balls(ui, box), ui.chance)
        _keep(save, search)
        _Seeker(ui, search, partial(_keep, save, search), ui.status, puzzle.AIDS).seek()
        ui.finish(_verdict(search), search.is_right)
        ui.ask.again()
        search = None


def _hide(ui: UI, duel: Duel[Match], match: Match) -> None:
    search, view = match.search, BoxView(ui, match.search.box)
    hints = [("Arrows", "Move"), ("Space", "Place"), ("Enter", "Close the box")]
    wanted = [*keys.STEPS, *view.cell_keys, keys.SPACE, keys.ENTER]
    duel.hand_over(duel.first, "hides the balls", is_secret=True)
    ui.say("Hide the balls where rays will find them hard to tell apart.")
    while match.is_hiding:
        view.draw_hiding(balls := search.balls, search.cursor or search.box.middle)
        view.offer_cells()
        close = keys.ENTER if len(balls) == match.count else None
        draw_button(ui.console, screen.BUTTON, "Close the box", close, colour=GO)
        ui.prompt(f"Place the balls: {len(balls)} of {match.count}.", hints)
        key = ui.ask.key(wanted, "Use the arrows, Space and Enter.")
        try:
            if key == keys.ENTER:
                match.shut()
            elif cell := _move_cursor(search, view, key):
                match.place(cell)
        except Refused as refusal:
            ui.complain(str(refusal))
        duel.keep(match)


def _keep_for_two(duel: Duel[Match], match: Match) -> None:
    """The hider scores what the seeker spent. Of a pair of rounds, the higher score is a win."""
    if not match.search.is_open:
        duel.keep(match)
        return
    points, winner = match.search.score, None
    if match.to_beat is not None and match.to_beat != points:
        winner = (duel.first if points > match.to_beat else duel.second).number
    gains = (0, points) if duel.first.number else (points, 0)
    duel.keep(match, RoundForTwo(gains, winner))


def play_for_two(ui: UI, duel: Duel[Match]) -> None:
    match, box = duel.waiting, Box[ui.option(BOX)]
    while True:
        # Both rounds of a pair have the same box.
        if not match or (
            match.search.box is not box and match.to_beat is None and not match.search.balls
        ):
            duel.status()
            duel.keep(match := new_match(box, _ask_balls(ui, box)))
        if match.is_hiding:
            _hide(ui, duel, match)
        if not ((search := match.search).fired or search.is_open):
            duel.hand_over(duel.second, "seeks them")
        _Seeker(
            ui, search, partial(_keep_for_two, duel, match), duel.status, puzzle.AIDS_FOR_TWO
        ).seek()
        duel.finish(f"{search.found} of {match.count} found, so the hider scores {search.score}.")
        duel.again()
        duel.keep(match := match.following())


RECORD = Measure("score {}".format, min)
PROGRAM = game("blackbox", Search, play, HELP, options=(BOX,), for_two=ForTwo(Match, play_for_two))
