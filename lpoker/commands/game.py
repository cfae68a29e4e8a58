"""The commands for the saved game and the bids: show, convert, print, call and odds."""

from argparse import ArgumentParser, Namespace

from lpoker import sheets
from lpoker.bidding import Bid, chance_of
from lpoker.commands.options import (
    add_bid,
    add_encoding,
    add_printer,
    announced,
    as_usage,
    store_for,
)
from lpoker.game import DIGITS, MOST_GAMES, MOST_PLAYERS, Game, Player, is_number
from lpoker.names import the_one_called
from lpoker.printers import Printers
from lpoker.store.formats import FORMATS, Saved
from shared.errors import Refused, UsageProblem
from shared.parsing import whole_number
from shared.runner.options import add_json, checked, print_json
from shared.runner.program import Command
from shared.screen.glyphs import printable
from shared.terminals.streams import warn
from shared.wording import counted


def _load(options: Namespace) -> Saved:
    return announced(store_for(options).load())


def show(options: Namespace) -> None:
    game, file_format, *_ = _load(options)
    if options.json:
        players = [player._asdict() for player in game.players]
        print_json({"format": file_format, "games": game.games, "players": players})
        return
    print(f"Players: {len(game.players)}   Games: {game.games}   Format: {file_format}")
    for seat, (name, numbers) in enumerate(game.players, 1):
        print(f"\n{seat:2} ... {name}")
        for first in range(0, game.games, 5):
            row = enumerate(numbers[first : first + 5], first + 1)
            print("    ", *(f"{played:3}: {number}" for played, number in row))


def convert(options: Namespace) -> None:
    saved = announced(store_for(options).convert(options.to))
    print(f"The game is now in {saved.format} format.")


def _chosen_players(game: Game, names: list[str]) -> list[Player]:
    with as_usage():
        seats = {the_one_called(name, game.names) for name in names}
    return [game.players[seat] for seat in sorted(seats)]


def print_sheets(options: Namespace) -> None:
    game = _load(options).game
    store, players, left_out = store_for(options), _chosen_players(game, options.names), ""
    if not players:
        players, left_out = sheets.at_the_table(store, game)
    printer, label = Printers(options, store).for_sheets()
    for player in players:
        printer.lines(sheets.ADVANCE + sheets.sheet(player, label))
    if not options.names:  # as PRINT does, and SELECT does not
        printer.form_feed()
    print(printable(printer.finish()))
    if left_out:
        warn("lpoker", left_out)


def call(options: Namespace) -> None:
    game = _load(options).game
    if options.game > game.games:
        raise UsageProblem(f"there is no game {options.game}: this deal has {game.games}")
    bid = Bid(options.count, options.digit)
    away = store_for(options).open_books().table.seating.away
    held = map(bid.held_in, game.numbers_in(options.game))
    everyone = enumerate(zip(game.names, held, strict=True))
    counts = dict(count for player, count in everyone if player not in away)
    total = sum(counts.values())
    if options.json:
        print_json({"total": total, "made": total >= bid.count, "counts": counts})
        return
    for name, count in counts.items():
        print(f"{name + ' ':.<28} {count}")
    print(f"Total {total}: the bid of {bid} {'is made' if total >= bid.count else 'fails'}.")


def odds(options: Namespace) -> None:
    bid = Bid(options.count, options.digit)
    probability = float(chance_of(bid, options.number, options.players))
    if options.json:
        print_json({"probability": probability})
    else:
        players = counted(options.players, "player")
        print(f"{bid} among {players} holds {probability:.2%} of the time.")


def _show_arguments(parser: ArgumentParser) -> None:
    add_json(parser)
    add_encoding(parser)


def _convert_arguments(parser: ArgumentParser) -> None:
    add_encoding(parser)
    parser.add_argument("--to", choices=FORMATS, required=True, help="the format to save it in")


def _print_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: all at the table")
    add_printer(parser)
    add_encoding(parser)


def _call_arguments(parser: ArgumentParser) -> None:
    game = checked(whole_number(1, MOST_GAMES, "The game"))
    parser.add_argument("game", metavar="GAME", type=game, help="the game's number on the sheets")
    add_bid(parser)
    add_json(parser)
    add_encoding(parser)


def _own_number(text: str) -> str:
    if not is_number(text):
        raise Refused(f"Your number must be {DIGITS} digits, with any leading zeros.")
    return text


def _odds_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", metavar="NUMBER", type=checked(_own_number), help="your digits")
    add_bid(parser)
    add_json(parser)
    players = checked(whole_number(1, MOST_PLAYERS, "The number of players"))
    parser.add_argument("--players", metavar="N", type=players, required=True, help="with you")


COMMANDS = (
    Command("show", "print the saved game", _show_arguments, show),
    Command("convert", "rewrite the saved game in the other format", _convert_arguments, convert),
    Command("print", "print the players' sheets", _print_arguments, print_sheets),
    Command("call", "check a bid against the saved deal, recording nothing", _call_arguments, call),
    Command("odds", "the chance that a bid holds, given your number", _odds_arguments, odds),
)
