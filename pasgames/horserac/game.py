"""HORSERAC's questions, and its run of turns and races."""

from collections.abc import Callable

from pasgames.horserac import screen
from pasgames.horserac.pictures import SIDES_SILKS
from pasgames.horserac.rules import MOST_OWNERS, Race, computer_takes_total, new_race
from pasgames.kit.for_two import Duel, RoundForTwo
from pasgames.kit.program import ForTwo, game
from pasgames.kit.save import Result, Save
from pasgames.kit.seats import Seat, own_seat, people
from pasgames.kit.ui import UI
from shared.runner.help import Help
from shared.saving.records import Measure, in_units

HELP = Help(
    (
        "You own twelve horses. The first one home wins.",
        "T moves the horse with the total of the two dice.",
        "D moves the horse of each die.",
    ),
    """
A move is one length, and a double moves one horse twice. One to ten play, and any seat may be \
the computer's. The track has a lane for each number, in which each owner's horse is a marker \
of that owner's colour.

Horse     1  2  3  4  5  6  7  8  9 10 11 12
Lengths   4  6  6  8  8 10  6  6  4  4  2  2
""",
)
_PAUSE_SECONDS = 0.5


def _ask_seats(ui: UI) -> list[Seat]:
    """Two people, with no computer, leave here for the game for two."""
    screen.draw_welcome(ui)
    count = ui.ask.number("How many players", 1, MOST_OWNERS, 2, screen.HEAD_COUNT)
    screen.draw_welcome(ui)
    computers = [_is_computer(ui, seat) for seat in range(count)]
    if computers == [False, False]:
        ui.switch_players()
    humans = iter(people(ui.names(computers.count(False))))
    names = (f"Computer {it}" if sum(computers) > 1 else "Computer" for it in "ABCDEFGHIJ")
    return [Seat(next(names), True) if it else next(humans) for it in computers]


def _is_computer(ui: UI, seat: int) -> bool:
    kinds, usual = {"H": "Human", "C": "Computer"}, "C" if seat else "H"
    screen.offer(ui, kinds, usual)
    return ui.ask.choice(f"Who has seat {seat + 1}?", kinds, usual) == "C"


def _in_words(horses: list[int]) -> str:
    if len(set(horses)) > 1:
        return f"horses {horses[0]} and {horses[1]}"
    return f"horse {horses[0]} twice" if len(horses) > 1 else f"horse {horses[0]}"


def _commentary(race: Race, seat: int) -> str:
    stable = race.seats[seat].stable
    left, rivals = min(stable), [min(it.stable) for n, it in enumerate(race.seats) if n != seat]
    if left == 1:
        return f"Horse {stable.index(left) + 1} is one length from home!"
    return "It is neck and neck." if rivals and left == min(rivals) else ""


def _takes_total(ui: UI, race: Race) -> bool:
    if race.owner.is_computer:
        ui.beat(_PAUSE_SECONDS)
        return computer_takes_total(race.owner.stable, race.dice)
    screen.offer_moves(ui, race)
    total, dice = _in_words(race.horses(True)), _in_words(race.horses(False))
    choices = {"T": f"Total: {total}", "D": f"Dice: {dice}"}
    return ui.ask.choice(race.owner.asked("which will you move?"), choices) == "T"


def _run(
    ui: UI, race: Race, keep: Callable[[Race], None], status: Callable[[str], None], is_new: bool
) -> str:
    """Run the race to its end, and return the words for that.

    `is_new` is false where the dice were seen before the game was left.
    """
    keep(race)
    if is_new:
        screen.draw_start(ui, race)
    while not race.is_over:
        status(f"Roll {race.rolls}")
        if not (race.owner.is_computer and ui.console.has_unread_key):  # the player is in a hurry
            screen.show_roll(ui, race, is_new)
        seat, dice, takes_total = race.seat, race.dice, _takes_total(ui, race)
        horses, is_new = race.horses(takes_total), True
        race.move(takes_total, ui.chance)
        keep(race)
        ui.say(f"{race.seats[seat].does('move')} {_in_words(horses)}. {_commentary(race, seat)}")
        screen.show_gallop(ui, race, seat, dice, takes_total)
    horse = race.owner.stable.index(0) + 1
    return f"{race.owner.does('win')} with horse {horse}, in {race.rolls} rolls!"


def play(ui: UI, save: Save[Race]) -> None:
    def keep(race: Race) -> None:
        is_won = race.seat == own_seat(race.seats)
        is_counted = race.is_over and own_seat(race.seats) is not None
        save.keep(race, Result(is_won, race.rolls if is_won else None) if is_counted else None)

    race = save.waiting or new_race(_ask_seats(ui), ui.chance)
    while True:
        words = _run(ui, race, keep, ui.status, race is not save.waiting)
        is_beaten = race.owner.is_computer and own_seat(race.seats) is not None
        ui.finish(words, not is_beaten)
        ui.cheer(not is_beaten)
        screen.show_finish(ui, race)
        is_changing = ui.ask.again("Another race?", {"P": "Change players"})
        race = new_race(_ask_seats(ui) if is_changing else race.seats, ui.chance)


def play_for_two(ui: UI, duel: Duel[Race]) -> None:
    def keep(race: Race) -> None:
        winner = (duel.second if race.seat else duel.first).number
        duel.keep(race, RoundForTwo((1 - winner, winner), winner) if race.is_over else None)

    race = duel.waiting
    while True:
        sides = duel.first, duel.second
        silks = [SIDES_SILKS[it.number] for it in sides]
        race = race or new_race(people([it.name for it in sides]), ui.chance, silks)
        duel.finish(_run(ui, race, keep, duel.status, race is not duel.waiting))
        ui.cheer(True)
        screen.show_finish(ui, race)
        duel.again()
        race = None


RECORD = Measure(in_units("roll"), min)
PROGRAM = game("horserac", Race, play, HELP, for_two=ForTwo(Race, play_for_two))
