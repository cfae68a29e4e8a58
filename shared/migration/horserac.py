"""HORSERAC in version 1, which asked for the players before every race."""

from pasgames.horserac.rules import computer_takes_total, new_race
from pasgames.kit.seats import Seat
from shared.migration.log import Log


def replay(log: Log) -> None:
    while True:
        seats = []
        for seat in range(1, 1 + log.number("players", 1, 10, 2)):
            is_computer = log.choose("HC", "H" if seat == 1 else "C") == "C"
            seats.append(Seat(f"{'Computer' if is_computer else 'Player'} {seat}", is_computer))
        race = log.position = new_race(seats, log.chance)
        while not race.is_over:
            if race.owner.is_computer:
                race.move(computer_takes_total(race.owner.stable, race.dice), log.chance)
            else:
                race.move(log.choose("TD") == "T", log.chance)
        if not all(it.is_computer for it in seats):
            is_won = not race.owner.is_computer
            log.finish(is_won, race.rolls if is_won else None)
        log.again()
