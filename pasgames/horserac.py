"""HORSERAC: race twelve handicapped horses with two dice."""

from collections.abc import Sequence

from pasgames.kit.dice import Tray, draw_dice, roll, tumble
from pasgames.kit.stage import BAD, GOOD, Stage, program
from shared import colours
from shared.colours import BLACK, GREY, WHITE, YELLOW, Style
from shared.pixels import picture

INSTRUCTIONS = """
From one to ten play, and any seat may be the computer's. Each player owns twelve horses, \
numbered 1 to 12. The first horse home wins the race for its owner.

The horses have different distances to run:

    Horse     1  2  3  4  5  6  7  8  9 10 11 12
    Lengths   4  6  6  8  8 10  6  6  4  4  2  2

On your turn two dice are rolled. Press T to move the horse with their total one length. Or \
press D to move the horse of each die one length; a double moves one horse twice.
"""
DISTANCES = (4, 6, 6, 8, 8, 10, 6, 6, 4, 4, 2, 2)
# For each horse, the lengths that it can be given in 36 rolls.
_PACE = [(12 if horse <= 6 else 0) + max(0, 6 - abs(horse - 7)) for horse in range(1, 13)]

Stable = tuple[int, ...]  # the lengths that each horse still has to run


def moved(stable: Stable, horses: Sequence[int]) -> Stable:
    return tuple(max(0, left - horses.count(horse)) for horse, left in enumerate(stable, 1))


def computer_takes_total(stable: Stable, dice: Sequence[int]) -> bool:
    def promise(after: Stable) -> float:
        if 0 in after:
            return float("inf")
        return sum((pace / left) ** 3 for pace, left in zip(_PACE, after, strict=True))

    return promise(moved(stable, [sum(dice)])) > promise(moved(stable, dice))


_TURF, _LENGTH, _FINISH = colours.rgb(0, 85, 30), 5, 60
_TRAY = Tray(3, 64, BLACK, small=True)
_HORSE = ".R..xx xxxxx. x..x.."
_COATS = (WHITE, colours.rgb(255, 170, 70), colours.LIGHT_CYAN)


def _draw(
    stage: Stage, stables: list[Stable], names: list[str], seat: int, dice: Sequence[int] = ()
) -> None:
    console, canvas = stage.console, stage.canvas()
    canvas.rectangle(_FINISH + 2, 0, 18, 40, BLACK)
    for y in range(40):
        canvas.plot(_FINISH + y % 2, y, WHITE)
        canvas.plot(_FINISH + 1 - y % 2, y, BLACK)
    for lane, left in enumerate(stables[seat]):
        for post in range(1, DISTANCES[lane] + 1):
            canvas.plot(_FINISH - _LENGTH * post, 4 + 3 * lane, colours.GREEN)
        canvas.stamp(
            _FINISH - _LENGTH * left - 5, 2 + 3 * lane, picture(_HORSE, {"x": _COATS[lane % 3]})
        )
    stage.show(canvas, _TURF)
    for horse, left in enumerate(stables[seat], 1):
        is_offered = horse in dice or horse == sum(dice)
        style = Style(BLACK, YELLOW) if is_offered else Style(WHITE, _TURF)
        console.write(2 + 3 * horse // 2, _FINISH - _LENGTH * left - 7, f"{horse:2}", style)
    console.write(9, 64, "Owner   Nearest", Style(GREY))
    for number, (name, stable) in enumerate(zip(names, stables, strict=True)):
        style = Style(BLACK, YELLOW) if number == seat else Style(WHITE)
        console.write(10 + number, 64, f"{name:12}{min(stable):3} ", style)
    if dice:
        draw_dice(stage, _TRAY, dice)
    stage.status(f"{names[seat]}'s horses")


def _take_turn(
    stage: Stage, stables: list[Stable], names: list[str], seat: int, is_computer: bool
) -> None:
    _draw(stage, stables, names, seat)
    tumble(stage, _TRAY, dice := roll(stage.chance, 2))
    _draw(stage, stables, names, seat, dice)
    both = f"horse {dice[0]} twice" if dice[0] == dice[1] else f"horses {dice[0]} and {dice[1]}"
    if is_computer:
        takes_total = computer_takes_total(stables[seat], dice)
    else:
        choices = {"T": f"Total: horse {sum(dice)}", "D": f"Dice: {both}"}
        takes_total = stage.choose(f"{names[seat]}, which will you move?", choices) == "T"
    stables[seat] = moved(stables[seat], [sum(dice)] if takes_total else dice)
    _draw(stage, stables, names, seat, dice)
    stage.say(f"{names[seat]} moves {f'horse {sum(dice)}' if takes_total else both}.")
    if len(names) > 1:
        stage.beat(0.6)


def play(stage: Stage) -> None:
    while True:
        _draw(stage, [DISTANCES], ["Player 1"], 0, [3, 4])
        seats = range(stage.number("How many players", 1, 10, 2))
        kinds = {"H": "Human", "C": "Computer"}
        robots = [
            stage.choose(f"Who has seat {n + 1}?", kinds, "C" if n else "H") == "C" for n in seats
        ]
        names = [f"{'Computer' if robots[n] else 'Player'} {n + 1}" for n in seats]
        stables: list[Stable] = [DISTANCES] * len(seats)
        turns = 0
        while not any(0 in stable for stable in stables):
            seat, turns = turns % len(seats), turns + 1
            _take_turn(stage, stables, names, seat, robots[seat])
        result = f"{names[seat]} wins with horse {stables[seat].index(0) + 1}"
        rounds = -(-turns // len(seats))
        stage.say(f"{result}, in {rounds} rolls!", BAD if robots[seat] else GOOD)
        stage.again("Another race?")


PROGRAM = program("horserac", play, INSTRUCTIONS)
