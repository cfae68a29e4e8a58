"""The questions of a game, from the first move to the next level."""

from argparse import ArgumentParser

from pasgames.dodge.rules import TELEPORT, Field
from pasgames.dodge.screen import CLOCK, KEYPAD, Digits, draw, steps_of
from pasgames.kit.program import game
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.runner.game_options import Option
from shared.runner.help import Help
from shared.saving.records import Measure
from shared.screen import keys

HELP = Help(
    (
        "You are the *. Move with the digits or the arrows.",
        "Attackers ($) step straight at you, and die on mines.",
        "Lure them all onto mines (X), and mind the tank (T).",
    ),
    """
Home, End, PgUp and PgDn move diagonally, and Space stays put. With the mouse, click the way to \
go, or yourself to stay. Twice a game you may teleport to any square, even a deadly one.

Stepping onto anything kills you. Two attackers that collide are thrown to random squares. The \
tank moves last and crushes whatever it meets, mines too.

Each level has two more attackers and one mine fewer.
""",
)
DIGITS = Option("keypad", "Digits", {"1 is north": False, "8 is north, as on a keypad": True})
LEVELS = Option(
    "levels", "After a win", {"The next level": True, "Level 1, as the original": False}
)
_CURSOR_KEYS = (
    *(keys.SPACE, keys.UP, keys.PAGE_UP, keys.RIGHT, keys.PAGE_DOWN),
    *(keys.DOWN, keys.END, keys.LEFT, keys.HOME),
)


def _ask_move(ui: UI, field: Field, digits: Digits) -> int:
    moves = {key: move for row in (_CURSOR_KEYS, digits.keys) for move, key in enumerate(row)}
    stay, teleport = digits.keys[0], digits.keys[TELEPORT]
    ui.prompt("Your move?", [(f"1-{digits.last}", "Move"), (stay, "Stay"), (teleport, "Teleport")])
    while True:
        move = moves.get(steps_of(field, digits).next_key(ui.console))
        if move is None:
            ui.complain(f"Move with 1 to {digits.last} or the arrows; {stay} stays.")
        elif move == TELEPORT and not field.teleports:
            ui.complain("You have used both teleports.")
        else:
            ui.end_question()
            return move


def play(ui: UI, save: Save[Field]) -> None:
    field, digits = save.waiting or Field.dealt(ui.chance), KEYPAD if ui.option(DIGITS) else CLOCK
    while True:
        draw(ui, field, digits)
        ui.say("Put a mine between yourself and each attacker.")
        while not field.is_won and not field.death:
            chases = field.move(_ask_move(ui, field, digits), ui.chance)
            lost = Result(False) if field.death else None
            save.keep(field, Result(True, field.level) if field.is_won else lost)
            draw(ui, field, digits, chases)
            has_wrecked = any(chase.end is None for chase in chases)
            ui.say("Boom!" if has_wrecked else "")
            if has_wrecked:
                ui.console.play(tunes.CRASH)
        ui.cheer(field.is_won)
        ui.finish(field.death or "The attackers are all gone. You win!", field.is_won)
        level = field.level + 1 if field.is_won and ui.option(LEVELS) else 1
        ui.ask.again(f"On to level {level}?" if level > 1 else "Play again?")
        save.keep(field := Field.dealt(ui.chance, level))


def _arguments(parser: ArgumentParser) -> None:
    described = "the digits point as on the numeric keypad: 8 is north, 5 stays, 0 teleports"
    parser.add_argument("--keypad", action="store_true", default=None, help=described)


RECORD = Measure("level {}".format)
PROGRAM = game("dodge", Field, play, HELP, options=(DIGITS, LEVELS), add_arguments=_arguments)
