"""BJGAME's questions, and its run of hands."""

from argparse import ArgumentParser

from pasgames.bjgame import screen
from pasgames.bjgame.rules import PURSE, Move, Table
from pasgames.kit.betting import PurseView, largest_purse, result_of
from pasgames.kit.felt import again, choose
from pasgames.kit.program import game
from pasgames.kit.save import Save
from pasgames.kit.ui import UI
from shared.art import tunes
from shared.runner.game_options import Option
from shared.runner.help import Help

HELP = Help(
    (
        "Get nearer to 21 than the dealer, without going over.",
        "H takes another card, and S stays.",
        "Court cards count 10, and an ace 11 or 1.",
    ),
    """
You start with $100 and bet from $2 to $200. A hand stops by itself at 21 or at five cards.

A hand is soft while an ace counts 11. One more card cannot bust it.

The dealer always plays, even after you bust, and stands on any 17 or at five cards. If you \
both bust, nobody pays. Blackjack, which is 21 on two cards, pays even money. The dealer's \
blackjack beats everything, even yours.


# Doubling and splitting

The options (F3) allow them. On your first two cards, D doubles the bet for \
exactly one more card. P splits two cards of one value into two hands, each with its own bet. \
You may split once, and double afterwards; 21 after a split is no blackjack.
""",
)
DOUBLING = Option(
    "double_split",
    "Double and split",
    {"No": False, "Yes": True},
    "The original allowed neither.",
)
_MOVES = {"H": Move.HIT, "S": Move.STAY, "D": Move.DOUBLE, "P": Move.SPLIT}


def _ask_move(ui: UI, table: Table) -> Move:
    may_double = ui.option(DOUBLING)
    choices = {key: _MOVES[key].name.title() for key in ("HSDP" if may_double else "HS")}
    barred = [key for key in choices if _MOVES[key] not in table.moves(may_double)]
    return _MOVES[choose(ui, "Hit or stay?", choices, barred=barred)]


def _play_round(ui: UI, save: Save[Table], table: Table, chips: PurseView) -> None:
    def keep(is_card_dealt: bool) -> None:
        save.keep(table, None if table.is_under_way else result_of(table.gain, table.purse, PURSE))
        if is_card_dealt:
            ui.console.play(tunes.DEAL[:1])

    if not table.is_under_way:
        table.deal(chips.ask_bet(table.bets), ui.chance)
        keep(is_card_dealt=True)
        ui.say("")
    chips.draw(table.stake)
    while table.is_under_way:
        screen.draw_hands(ui, table)
        table.play(move := _ask_move(ui, table), ui.chance)
        keep(is_card_dealt=move is not Move.STAY)
        chips.draw(table.stake)
    screen.show_dealer_playing(ui, table)
    left, right = table.verdicts[0].reason, table.verdicts[-1].reason
    why = left if left == right else f"Left: {left.lower()} Right: {right.lower()}"
    chips.settle(table.gain, why)


def play(ui: UI, save: Save[Table]) -> None:
    table = save.waiting or Table()
    while True:
        screen.draw_table(ui, table, ui.option(DOUBLING))
        chips = PurseView(ui, table.purse, PURSE)
        while not table.is_over:
            _play_round(ui, save, table, chips)
        again(ui)
        table = Table()


def _arguments(parser: ArgumentParser) -> None:
    words = "allow doubling and splitting this time"
    parser.add_argument("--double-split", action="store_true", default=None, help=words)


RECORD = largest_purse(PURSE)
PROGRAM = game("bjgame", Table, play, HELP, options=(DOUBLING,), add_arguments=_arguments)
