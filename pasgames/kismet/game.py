"""KISMET's run of turns and games, for up to four people or against the computer."""

from collections.abc import Callable

from pasgames.kismet import screen
from pasgames.kismet.questions import ask_move, ask_seats
from pasgames.kismet.rival import Rival
from pasgames.kismet.rules import CATEGORIES, DICE, ROLLS, TURNS, Game, Move, new_game
from pasgames.kit.for_two import Duel, RoundForTwo
from pasgames.kit.program import ForTwo, game
from pasgames.kit.save import Result, Save
from pasgames.kit.seats import people
from pasgames.kit.ui import UI
from pasgames.kit.view import BAD, GOOD
from shared.art import tunes
from shared.runner.help import Help
from shared.saving.records import Measure, in_units
from shared.wording import listed

HELP = Help(
    (
        "Roll five dice up to four times, keeping any you like.",
        "Then score them in one category of the sheet.",
        "The highest total after six turns wins.",
    ),
    """
Each roll gives a die a colour too: red, green or black. A die's number marks it to be rolled, \
and the same number again keeps it.

The column "Now" shows what each category would score. A category scores once. If you fail \
it, you score 0 and it stays open.

One to four play. R, at the first question, plays against the computer.

The next page has the categories.

# The categories

1-6  The sum of that face. 63, 71 or 78 here earn 35, 55 or 75 more.
  7  Two pairs, each pair of one colour    the total
  8  Three of a kind                       the total
  9  Straight, 1-5 or 2-6                  30
 10  Flush, all of one colour              35
 11  Full house, three and two             the total + 15
 12  Full house of one colour              the total + 20
 13  Four of a kind                        the total + 25
 14  Yarborough, anything at all           the total
 15  Kismet, five alike                    the total + 50
""",
)
_THINKING_SECONDS = 0.9
_ALL_DICE = set(range(DICE))


def _computer_move(ui: UI, game: Game, rival: Rival) -> Move:
    ui.console.show()  # the dice land before the rival thinks
    move = rival.move(game)
    if isinstance(move, set):
        screen.draw_marks(ui, move)
    ui.beat(_THINKING_SECONDS)
    return move


def _play_turn(
    ui: UI, game: Game, keep: Callable[[Game], None], status: Callable[[str], None], is_new: bool
) -> None:
    """`is_new` is false where the dice were seen before the game was left."""
    seat, player, rival = game.seat, game.player, Rival(game.player.scores, game.turn)
    move: Move = _ALL_DICE if is_new else set()
    while isinstance(move, set):
        status(f"Turn {game.turn} of {TURNS}  Roll {game.rolls} of {ROLLS}")
        if player.is_computer:
            ui.prompt("The computer is playing.", [("Space", "Hurry")])
        screen.show_roll(ui, game, move)
        move = _computer_move(ui, game, rival) if player.is_computer else ask_move(ui, game)
        dice = game.dice
        game.apply(move, ui.chance)
        keep(game)
    name, worth = CATEGORIES[move - 1], player.scores[move - 1]
    if worth:
        ui.say(f"{player.does('score')} {worth} for {name}.", GOOD)
    else:
        ui.say(f"Those dice score nothing for {name}, which stays open.", BAD)
    ui.console.play(tunes.MATCH if worth else tunes.MISS)
    screen.draw(ui, game.seats, seat, dice)
    if player.is_computer or game.player.is_computer:
        ui.beat(_THINKING_SECONDS)


def _play_out(
    ui: UI, game: Game, keep: Callable[[Game], None], status: Callable[[str], None], is_new: bool
) -> str:
    """Play to the end. Returns the words for who has won."""
    keep(game)
    while not game.is_over:
        _play_turn(ui, game, keep, status, is_new)
        is_new = True
    leaders = [game.seats[seat] for seat in game.leaders]
    if len(leaders) > 1:
        who = listed("the computer" if it.is_computer else it.name for it in leaders) + " tie"
    else:
        who = leaders[0].does("win") if len(game.seats) > 1 else "You finish"
    return f"{who} with {max(game.totals)} points."


def play(ui: UI, save: Save[Game]) -> None:
    def keep(game: Game) -> None:
        is_won = len(game.seats) > 1 and game.leaders == [0]
        save.keep(game, Result(is_won, game.totals[0]) if game.is_over else None)

    game = save.waiting or new_game(ask_seats(ui), ui.chance)
    while True:
        words = _play_out(ui, game, keep, ui.status, game is not save.waiting)
        is_beaten = game.seats[game.leaders[0]].is_computer
        ui.cheer(not is_beaten)
        ui.finish(words, not is_beaten)
        screen.offer(ui, {"Y": "Again", "P": "Change players"}, "Y")
        is_changing = ui.ask.again(others={"P": "Change players"})
        game = new_game(ask_seats(ui) if is_changing else game.seats, ui.chance)


def play_for_two(ui: UI, duel: Duel[Game]) -> None:
    def keep(game: Game) -> None:
        winner = duel.first if game.leaders == [0] else duel.second
        result = (
            RoundForTwo((1 - winner.number, winner.number), winner.number)
            if len(game.leaders) == 1
            else RoundForTwo((0, 0), None)
        )
        duel.keep(game, result if game.is_over else None)

    game = duel.waiting
    while True:
        game = game or new_game(people([duel.first.name, duel.second.name]), ui.chance)
        duel.finish(_play_out(ui, game, keep, duel.status, game is not duel.waiting))
        ui.cheer(True)
        screen.offer(ui, {"Y": "Again", "N": "End the game"}, "Y")
        duel.again()
        game = None


RECORD = Measure(in_units("point"), worthy=lambda total: total >= 170)
PROGRAM = game("kismet", Game, play, HELP, for_two=ForTwo(Game, play_for_two))
