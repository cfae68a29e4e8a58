"""The questions of target practice, and of a duel."""

from pasgames.artillry.rules import Battle, Practice, Shot, Valley, parse_angle
from pasgames.artillry.screen import RangeView
from pasgames.kit.for_two import Duel, RoundForTwo
from pasgames.kit.program import ForTwo, game
from pasgames.kit.save import Result, Save
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.runner.help import Help
from shared.saving.records import Measure, in_units

HELP = Help(
    (
        "Type the gun's angle in degrees, such as 14.5.",
        "You are told how far over or under the shell fell.",
        "Land one of your ten within a foot of the target.",
    ),
    """
Up and Down turn the gun by a degree. With the mouse, point in the sky to aim, nudge with the \
buttons or the wheel, and click Fire.

45 degrees carries furthest, 1,242 feet. Every target can be hit with a low shot or a high one.

Two players fire in turn over a hill, and a shell within ten feet wrecks a gun. The wind helps \
one side and hinders the other, so it is no use copying an angle.
""",
)
_HINTS = [("Enter", "Fire"), ("↑↓", "Aim")]


def _outcome(shot: Shot) -> str:
    if shot.miss is None:
        return "Into the hill."
    return f"{'Over' if shot.miss > 0 else 'Under'} by {abs(shot.miss)} feet."


def _show_counts(ui: UI, practice: Practice) -> None:
    totals = f"Shots {practice.fired}  Kills {practice.kills}"
    ui.status(f"Target {practice.target} ft  Shells {practice.shells}  {totals}")


def play(ui: UI, save: Save[Practice]) -> None:
    practice = save.waiting or Practice.dealt(ui.chance)
    while True:
        view = RangeView(ui, practice)
        while not practice.is_over:
            _show_counts(ui, practice)
            opening = f"The target is {practice.target} feet away."
            ui.say(_outcome(practice.shots[-1]) if practice.angles else opening)
            angle = ui.ask.text(
                "Angle in degrees (0-90)?", parse_angle, 10, _HINTS, aid=view.aim(0)
            )
            shot, used = practice.fire(angle), len(practice.angles)
            result = Result(True, used) if practice.is_won else Result(False)
            save.keep(practice, result if practice.is_over else None)
            view.show_flight(shot, practice.target if practice.is_won else None)
        _show_counts(ui, practice)
        if practice.is_won:
            ui.finish(f"A hit! The target falls to shell number {used}.", True)
        else:
            ui.cheer(False)
            ui.finish(f"{_outcome(shot)} That was your last shell.", False)
        view.offer_more("Another target")
        ui.ask.again("Another target?")
        save.keep(practice := Practice.dealt(ui.chance, practice.fired, practice.kills))


def _fight(ui: UI, duel: Duel[Battle], battle: Battle) -> None:
    width, _, wind = battle.valley
    view = RangeView(ui, battle, duel.sides)
    duel.status(f"{width} ft  Wind {abs(wind)} {'→' if wind > 0 else '←'}  ")
    while (wrecked := battle.wrecked) is None:
        side = duel.sides[battle.turn]
        if battle.is_under_way:
            ui.say(f"{duel.other(side).name}: {_outcome(battle.shots[-1])}")
        else:
            ui.say(f"The guns are {width} feet apart. {side.name} fires first.")
        aim = view.aim(side.number)
        shot = battle.fire(
            ui.ask.text(f"{side}, your angle (0-90)?", parse_angle, 10, _HINTS, aid=aim)
        )
        if (hit := battle.wrecked) is None:
            duel.keep(battle)
        else:
            duel.keep(battle, RoundForTwo((1, 0) if hit else (0, 1), 1 - hit))
        view.show_flight(shot, None if hit is None else hit * width)
    ui.console.play(tunes.WIN)
    duel.finish("A hit!" if wrecked == battle.turn else "An own goal!")
    view.offer_more("Another valley")


def play_for_two(ui: UI, duel: Duel[Battle]) -> None:
    waiting = duel.waiting
    while True:
        duel.keep(battle := waiting or Battle(Valley.dealt(ui.chance), duel.first.number))
        _fight(ui, duel, battle)
        duel.again()
        waiting = None


RECORD = Measure(in_units("shell"), min)
PROGRAM = game("artillry", Practice, play, HELP, for_two=ForTwo(Battle, play_for_two))
