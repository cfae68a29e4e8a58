"""KISMET in version 1, which asked for the players before every game."""

from pasgames.kismet.rival import Rival
from pasgames.kismet.rules import ROLLS, Game, Move, new_game, open_categories, points
from pasgames.kit.seats import Seat
from shared.errors import Refused
from shared.migration.field import Field
from shared.migration.log import Log
from shared.migration.parsing import whole_number

_PLACES = set("12345")


def replay(log: Log) -> None:
    while True:
        seats = log.ask("players", _parse_players)
        game = log.position = new_game(seats, log.chance)
        while not game.is_over:
            rival, turns = Rival(game.player.scores, game.turn), game.turns
            while game.turns == turns:
                move = rival.move(game) if game.player.is_computer else _ask_move(log, game)
                game.apply(move, log.chance)
        if seats[-1].is_computer:
            log.finish(game.leaders == [0], game.totals[0])
        else:
            log.finish(False, max(game.totals))
        log.again()


def _parse_players(text: str) -> list[Seat]:
    if text.upper() == "R":
        return [Seat("Player 1"), Seat("The computer", is_computer=True)]
    return [Seat(f"Player {seat + 1}") for seat in range(whole_number(text or "1", 1, 4))]


def _ask_move(log: Log, game: Game) -> Move:
    free = open_categories(game.player.scores)
    clicks = {f"✓{category}": category for category in free}

    def parse_places(text: str) -> Move:
        if text in clicks:
            return clicks[text]
        if not (digits := set(text) - set(" ,")) <= _PLACES:
            raise Refused
        return {int(digit) - 1 for digit in digits}

    def parse_category(text: str) -> int:
        if (category := whole_number(text, 1, 15)) not in free:
            raise Refused
        return category

    def is_meant(category: int) -> bool:
        return points(category, game.dice) > 0 or log.choose("YN", "N") == "Y"

    may_roll = game.rolls < ROLLS
    ask = log.ask_or_back if may_roll else log.ask
    while True:
        if may_roll and (move := log.ask(("dice", game.seat), parse_places, 12, _unmark)):
            if isinstance(move, set) or is_meant(move):
                return move
            continue
        while category := ask(("category", game.seat), parse_category):
            if is_meant(category):
                return category


def _unmark(key: str, field: Field) -> bool:
    """A die's number, typed again, takes it out of the field."""
    if is_marked := key in _PLACES and key in field.text:
        field.set_text(field.text.replace(key, ""))
    return is_marked
