"""BOGGLE: Mastermind, on four digits."""

from collections.abc import Callable
from contextlib import suppress

from pasgames.boggle.board import Board, Setting
from pasgames.boggle.rules import clues, parse_guess
from pasgames.kit.duel import Duel
from pasgames.kit.program import program
from pasgames.kit.questions import leave
from pasgames.kit.ui import UI
from shared.saving.records import Measure, in_units
from shared.screen import keys
from shared.widgets.line_editor import LineEditor

INSTRUCTIONS = """
The computer has chosen four digits, each from 0 to 9. A digit may come more than once. Guess \
them, in as many tries as you need.

After each guess you get two counts:

White   digits that are right, and in the right place
Black   digits that are right, but in the wrong place

That is the other way round from the board game. Four whites win. The \
up and down arrows scroll a long list of guesses.

F2, before the first guess, starts a game for two. Each sets a code for the other, and whoever \
needs fewer guesses wins a point.
"""
_FOR_TWO, _TWO_HINT = (keys.F2, keys.TAB), ("F2", "Two players")


class _TwoWillPlay(Exception):
    pass


def _notice_two(key: str, _: LineEditor | None = None) -> None:
    if key in _FOR_TWO:
        raise _TwoWillPlay


def _crack(ui: UI, secret: str, status: Callable[[str], None], is_alone: bool) -> int:
    """Returns the number of guesses."""
    board = Board(ui, secret)
    while secret not in board.guesses:
        offers_two = is_alone and not board.guesses
        hints = [("Enter", "after your answer"), *[_TWO_HINT] * offers_two]
        notice = _notice_two if offers_two else None
        guess = ui.ask.text("Your guess?", parse_guess, 10, hints, notice, board)
        board.guesses.append(guess)
        status(f"Guesses {len(board.guesses)}")
        ui.say("{}: {} white, {} black.".format(guess, *clues(secret, guess)))
    board.draw(ui.console, "")
    ui.cheer(True)
    return len(board.guesses)


def _play_alone(ui: UI) -> None:
    while True:
        secret = f"{ui.chance.randrange(10_000):04}"
        ui.say("I have four digits. Repeats are allowed.")
        count = _crack(ui, secret, ui.status, is_alone=True)
        ui.finish(f"Cracked! It was {secret}, and you found it at guess {count}.", True, count)
        ui.prompt("Play again?", [("Y/Enter", "Yes"), ("N", "No"), _TWO_HINT])
        with ui.between_games():
            if (key := ui.ask.key([*"YN", keys.ENTER, *_FOR_TWO], "Press Y or N.")) == "N":
                leave()
        _notice_two(key)
        ui.status("")


def _play_for_two(ui: UI) -> None:
    duel, to_beat = Duel(ui), 0
    for setter, solver in duel.turns():
        duel.hand_over(setter, "sets a code", is_secret=True)
        ui.say(f"Choose four digits for {solver.name} to find. Repeats are allowed.")
        secret = ui.ask.text("Your code?", parse_guess, 10, aid=Setting(ui))
        duel.hand_over(solver, "cracks it")
        ui.say(
            f"{solver.name}, find the four digits."
            + f" {setter.name} took {to_beat}." * bool(to_beat)
        )
        count = _crack(ui, secret, lambda text: duel.status(f"{text} "), is_alone=False)
        if to_beat:
            scorer = None if count == to_beat else solver if count < to_beat else setter
            duel.finish(f"Cracked at guess {count}, against {to_beat}.", scorer)
        else:
            duel.finish(f"Cracked at guess {count}: the score to beat.")
        to_beat = 0 if to_beat else count


def play(ui: UI) -> None:
    with suppress(_TwoWillPlay):
        _play_alone(ui)
    _play_for_two(ui)


RECORD = Measure(in_units("guess", "guesses"), min)
PROGRAM = program("boggle", play, INSTRUCTIONS)
