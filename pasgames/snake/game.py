"""The questions of a game."""

from pasgames.kit.program import game
from pasgames.kit.questions import leave
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from pasgames.kit.view import NEWS
from pasgames.snake.rules import KEEN, Pit, Place, stepped
from pasgames.snake.screen import draw, steps_of
from shared.art import tunes
from shared.money import dollars
from shared.runner.help import Help
from shared.saving.records import Measure
from shared.screen import keys

HELP = Help(
    (
        "Walk to the treasure with U, N, H, J or the arrows.",
        "From $100 on, the snake begins to chase you.",
        "Take the door, or press Q, to get out with your cash.",
    ),
    """
Each treasure is worth $25, and another appears at once. With the mouse, click the way to go: \
each click is one step.

The snake takes a step for each of yours, and can go diagonally. If any part of it is on you, \
you are eaten. It cannot cross itself, the treasure or the door.

The richer you are, the more of its steps are aimed at you: half of them at $200, and four in \
five at $500.
""",
)
_MOVES = keys.STEPS | {"U": (-1, 0), "N": (1, 0), "H": (0, -1), "J": (0, 1)}
_HINTS = [("U", "Up"), ("N", "Down"), ("H", "Left"), ("J", "Right"), ("Q", "Quit with the cash")]


def _ask_place(ui: UI, pit: Pit) -> Place | None:
    """Where the player steps, or None if they quit."""
    ui.prompt("Your move?", _HINTS)
    place = None
    while not place and (key := steps_of(pit).next_key(ui.console)) != "Q":
        if key not in _MOVES:
            ui.complain("Move with U, N, H, J or the arrows, or click the way to go.")
        elif not (place := stepped(pit.you, _MOVES[key])):
            ui.complain("The wall is in the way.")
    ui.end_question()
    return place


def _show_result(ui: UI, pit: Pit) -> None:
    cash = dollars(100 * pit.cash)
    ui.cheer(pit.is_won)
    if pit.is_eaten:
        ui.finish(f"The snake has eaten you, and your {cash}.", False)
    elif pit.is_won:
        ui.finish(f"You escape with {cash}!", True)
    else:
        ui.finish(f"You escape with {cash}! It takes treasure to win.", False, tone=NEWS)


def play(ui: UI, save: Save[Pit]) -> None:
    pit = save.waiting or Pit.dealt(ui.chance)
    while True:
        draw(ui, pit)
        while not pit.is_over:
            is_chased = pit.cash >= KEEN
            ui.say("The snake has seen your cash." if is_chased else "Collect the treasure.")
            has_found = (place := _ask_place(ui, pit)) == pit.treasure
            if place:
                pit.move_to(place, ui.chance)
            elif pit.is_under_way:
                pit.has_quit = True
            else:
                leave()  # a round that was never begun is not lost
            result = Result(True, 100 * pit.cash) if pit.is_won else Result(False)
            save.keep(pit, result if pit.is_over else None)
            draw(ui, pit, has_moved=True, has_found=has_found)
            if has_found:
                ui.console.play(tunes.PAY)
        _show_result(ui, pit)
        ui.ask.again()
        save.keep(pit := Pit.dealt(ui.chance))


RECORD = Measure(lambda cents: f"loot {dollars(cents)}")
PROGRAM = game("snake", Pit, play, HELP)
