"""The questions of target practice, and of a duel."""

from contextlib import suppress
from itertools import cycle

from pasgames.artillry.rules import SHELLS, Valley, arc, is_hit, parse_angle, reach
from pasgames.artillry.screen import Gun, RangeView, Shot
from pasgames.kit.duel import Duel
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.screen import keys
from shared.widgets.line_editor import LineEditor
from shared.widgets.two_players import Side


class _TwoWillPlay(Exception):
    pass


def _watch_for_two(key: str, editor: LineEditor) -> None:
    if key in (keys.F2, keys.TAB):
        raise _TwoWillPlay


def _over_or_under(miss: int) -> str:
    return f"{'Over' if miss > 0 else 'Under'} by {abs(miss)} feet."


def _practise(ui: UI) -> None:
    fired = kills = 0
    while True:
        target = ui.chance.randint(100, 999)
        view = RangeView(ui, [Gun(0)], target=target)
        ui.say(f"The target is {target} feet away.")
        while True:
            shells = SHELLS - len(view.shots)
            ui.status(f"Target {target} ft  Shells {shells}  Shots {fired}  Kills {kills}")
            if not shells or view.wrecked is not None:
                break
            hints = [("Enter", "after your answer"), *[("F2", "Two players")] * (not view.shots)]
            watch = None if view.shots else _watch_for_two
            angle = ui.ask.text(
                "Angle in degrees (0-90)?", parse_angle, 10, hints, watch, view.aim(0)
            )
            miss, has_hit = reach(angle) - target, is_hit(angle, target)
            view.fire(Shot(0, angle, arc(angle), miss), target if has_hit else None)
            fired, kills = fired + 1, kills + has_hit
            ui.say(_over_or_under(miss))
        if has_hit:
            used = len(view.shots)
            ui.finish(f"A hit! The target falls to shell number {used}.", True, used)
        else:
            ui.cheer(False)
            ui.finish(f"Out of shells. The last missed by {abs(miss)} feet.", False)
        view.offer_more("Another target")
        ui.ask.again("Another target?")


def _fight(ui: UI, duel: Duel, first: Side) -> None:
    valley = Valley.dealt(ui.chance)
    guns = [Gun(side.number * valley.width, side) for side in duel.sides]
    view = RangeView(ui, guns, valley=valley)
    wind = f"Wind {abs(valley.wind)} {'←→'[valley.wind > 0]}"
    duel.status(f"{valley.width} ft  {wind}  ")
    ui.say(f"The guns are {valley.width} feet apart. {first.name} fires first.")
    for side in cycle((first, duel.other(first))):
        gun = side.number
        angle = ui.ask.text(f"{side}, your angle (0-90)?", parse_angle, aid=view.aim(gun))
        path = valley.flight(gun, angle)
        miss, wrecked = valley.miss(gun, path[-1]), valley.wrecked(path[-1])
        view.fire(Shot(gun, angle, path, miss), None if wrecked is None else guns[wrecked].place)
        if wrecked is not None:
            words = "An own goal!" if wrecked == gun else "A hit!"
            ui.console.play(tunes.WIN)
            duel.finish(words, duel.sides[1 - wrecked])
            view.offer_more("Another valley")
            return
        ui.say(f"{side.name}: {'Into the hill.' if miss is None else _over_or_under(miss)}")


def play(ui: UI) -> None:
    with suppress(_TwoWillPlay):
        _practise(ui)
    ui.end_question()
    duel = Duel(ui)
    for first, _ in duel.turns():
        _fight(ui, duel, first)
