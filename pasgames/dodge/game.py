"""The questions of a game, from the first move to the next level."""

from contextlib import nullcontext

from pasgames.dodge.rules import TELEPORT, Field
from pasgames.dodge.screen import CLOCK, KEYPAD, Digits, FieldView
from pasgames.kit.questions import leave
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.screen import keys
from shared.widgets.steps import Steps

_CURSOR_KEYS = (
    *(keys.SPACE, keys.UP, keys.PAGE_UP, keys.RIGHT, keys.PAGE_DOWN),
    *(keys.DOWN, keys.END, keys.LEFT, keys.HOME),
)


def _ask_move(ui: UI, digits: Digits, steps: Steps) -> int | None:
    """None asks for the other layout of the digits."""
    commands = {
        key: number for row in (_CURSOR_KEYS, digits.keys) for number, key in enumerate(row)
    }
    stay, teleport = digits.keys[0], digits.keys[TELEPORT]
    hints = [(stay, "Stay"), (teleport, "Teleport"), ("Tab", digits.other)]
    ui.prompt("Your move?", [(f"{digits.moves.replace(' to ', '-')}, arrows", "Move"), *hints])
    while (key := steps.next_key(ui.console)) not in (*commands, keys.TAB):
        ui.complain(f"Move with {digits.moves} or the arrows; {stay} stays.")
    ui.end_question()
    return commands.get(key)


def _next_level(ui: UI, level: int, is_won: bool) -> int:
    choices = {"Y": "Yes" if level == 1 else "From level 1", "N": "No"}
    if is_won:
        choices["L"] = f"On to level {level + 1}"
    with nullcontext() if is_won else ui.between_games():  # a winner has a level to keep
        choice = ui.ask.choice("Play again?", choices, "L" if is_won and level > 1 else "Y")
    return leave() if choice == "N" else level + 1 if choice == "L" else 1


def play(ui: UI) -> None:
    level, digits = 1, KEYPAD if ui.options.keypad else CLOCK
    while True:
        field = Field(ui.chance, level)
        view = FieldView(ui, field, level)
        ui.say("Put a mine between yourself and each attacker.")
        while field.attackers and not field.death:
            view.draw(digits)
            command = _ask_move(ui, digits, view.steps(digits))
            if command is None:
                digits = CLOCK if digits == KEYPAD else KEYPAD
            elif command == TELEPORT and not field.teleports:
                ui.complain("You have used both teleports.")
            else:
                view.count_move()
                field.move(command)
                ui.say("Boom!" if field.wrecks else "")
                if field.wrecks:
                    ui.console.play(tunes.CRASH)
        view.draw(digits)
        is_won = not field.death
        victory = f"{'All six' if level == 1 else 'All'} are gone. You win!"
        ui.cheer(is_won)
        ui.finish(field.death or victory, is_won, level if is_won else None)
        level = _next_level(ui, level, is_won)
