"""HORSERAC: race twelve handicapped horses with two dice."""

from pasgames.horserac.course import SEATS, STEP_SECONDS, TRAY, draw, offer
from pasgames.horserac.finish import show_finish
from pasgames.horserac.pictures import BOARD, LENGTH
from pasgames.horserac.rules import DISTANCES, Race, computer_takes_total, moved
from pasgames.kit.dice import roll, tumble
from pasgames.kit.program import program
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.saving.records import Measure, in_units
from shared.screen.colours import WHITE, Style

INSTRUCTIONS = """
From one to ten play, and any seat may be the computer's. Each player owns twelve horses, \
numbered 1 to 12. The first horse home wins the race for its owner.

The horses have different distances to run:

    Horse     1  2  3  4  5  6  7  8  9 10 11 12
    Lengths   4  6  6  8  8 10  6  6  4  4  2  2

On your turn two dice are rolled. Press T to move the horse with their total one length. Or \
press D to move the horse of each die one length; a double moves one horse twice. Or click on \
a horse whose number is lit.
"""


def _commentary(race: Race, seat: int) -> str:
    stable = race.stables[seat]
    left, rivals = min(stable), [min(it) for n, it in enumerate(race.stables) if n != seat]
    horse = stable.index(left) + 1
    if not left:
        return ""
    if left == 1:
        return f"Horse {horse} is one length from home!"
    return "It is neck and neck." if rivals and left == min(rivals) else ""


def _take_turn(ui: UI, race: Race, seat: int, is_computer: bool) -> None:
    name, before = race.names[seat], race.stables[seat]
    draw(ui, race, seat)
    tumble(ui, TRAY, dice := roll(ui.chance, 2))
    draw(ui, race, seat, dice)
    both = f"horse {dice[0]} twice" if dice[0] == dice[1] else f"horses {dice[0]} and {dice[1]}"
    if is_computer:
        takes_total = computer_takes_total(before, dice)
    else:
        choices = {"T": f"Total: horse {sum(dice)}", "D": f"Dice: {both}"}
        offer(ui, {"T": f"{sum(dice)}", "D": f"{dice[0]} & {dice[1]}"})
        takes_total = ui.ask.choice(f"{name}, which will you move?", choices) == "T"
    after = race.stables[seat] = moved(before, [sum(dice)] if takes_total else dice)
    move = f"{name} moves {f'horse {sum(dice)}' if takes_total else both}."
    ui.say(f"{move} {_commentary(race, seat)}")
    ui.console.play(tunes.ROLL)
    for lag in ui.frames(range(LENGTH - 1, -1, -1), STEP_SECONDS):
        behind = [lag * (old - new) for old, new in zip(before, after, strict=True)]
        draw(ui, race, seat, dice, behind)
    if len(race.names) > 1:
        ui.beat(0.6)


def _is_computer(ui: UI, seat: int) -> bool:
    kinds, usual = {"H": "Human", "C": "Computer"}, "C" if seat else "H"
    offer(ui, kinds, usual)
    return ui.ask.choice(f"Who has seat {seat + 1}?", kinds, usual) == "C"


def play(ui: UI) -> None:
    while True:
        draw(ui, Race(["Player 1"], [DISTANCES]), 0, [3, 4])
        ui.console.forget_buttons()
        with ui.between_games():
            seats = range(ui.ask.number("How many players", 1, 10, 2, SEATS))
        ui.console.fill(SEATS.area, Style(WHITE, BOARD))
        robots = [_is_computer(ui, seat) for seat in seats]
        names = [f"{'Computer' if robots[n] else 'Player'} {n + 1}" for n in seats]
        race, turns = Race(names, [DISTANCES] * len(seats)), 0
        while not any(0 in stable for stable in race.stables):
            seat, turns = turns % len(seats), turns + 1
            _take_turn(ui, race, seat, robots[seat])
        rounds, is_won = -(-turns // len(seats)), not robots[seat]
        horse = race.stables[seat].index(0) + 1
        result = f"{names[seat]} wins with horse {horse}, in {rounds} rolls!"
        if all(robots):
            ui.say(result)
        else:
            ui.finish(result, is_won, rounds if is_won else None)
        ui.cheer(is_won or all(robots))
        show_finish(ui, race, seat)
        ui.ask.again("Another race?")


RECORD = Measure(in_units("roll"), min)
PROGRAM = program("horserac", play, INSTRUCTIONS)
