"""The questions of a game."""

from pasgames.kit.ui import UI
from pasgames.kit.view import NEWS
from pasgames.snake.rules import Pit, Place, stepped
from pasgames.snake.screen import draw, steps_of
from shared.art import tunes
from shared.money import dollars
from shared.screen import keys

_MOVES = keys.STEPS | {"U": (-1, 0), "N": (1, 0), "H": (0, -1), "J": (0, 1)}
_HINTS = [("U", "Up"), ("N", "Down"), ("H", "Left"), ("J", "Right"), ("or", "the arrows")]


def _ask_step(ui: UI, pit: Pit) -> Place | None:
    """None, after a complaint, if it leads nowhere."""
    ui.prompt("Your move?", _HINTS)
    while not (step := _MOVES.get(steps_of(pit).next_key(ui.console))):
        ui.complain("Move with U, N, H, J or the arrows, or click the way to go.")
    ui.end_question()
    if not (place := stepped(pit.you, step)):
        ui.complain("The wall is in the way.")
    return place


def play(ui: UI) -> None:
    while True:
        pit, has_moved, has_found = Pit(ui.chance), False, False
        ui.say("Collect the treasure, and leave by the door while you can.")
        while True:
            draw(ui.console, pit, has_moved, has_found)
            ui.status(f"Loot {dollars(100 * pit.loot)}")
            if pit.is_over:
                break
            if place := _ask_step(ui, pit):
                has_moved, has_found = True, place == pit.treasure
                if has_found:
                    ui.console.play(tunes.PAY)
                pit.move_to(place)
        cents = 100 * pit.loot
        ui.cheer(bool(cents) and not pit.is_eaten)
        if pit.is_eaten:
            ui.finish(f"The snake has eaten you, and your {dollars(cents)}.", False)
        elif not cents:
            ui.finish("You escape with $0.00! It takes treasure to win.", False, tone=NEWS)
        else:
            ui.finish(f"You escape with {dollars(cents)}!", True, cents)
        ui.ask.again()
