"""The main menu's help."""

from lpoker.screens.desk import Desk
from shared.runner.help import Help, show_help

HELP = Help(
    (
        "Liars Poker is played at a table. This program deals.",
        "BEGIN gives each player secret eight-digit numbers.",
        "PRINT or DISPLAY hands them out.",
    ),
    """
In turn, players bid how many of one digit there are in all the numbers together, or say liar. \
Digits rank 2 to 9, then 0 (ten), then 1 (ace). Once all the others have said liar, the digits are \
counted: the bidder collects the stake from everyone, or pays everyone.
F  Final bids: the quick way to enter game after game
C  Referee: follow the bidding, call by call
L  Ledger: balances, corrections, payments and statements
W  Season: the standings, and who won each evening
H  Host: who plays, more games, and the club's settings
T  Practice: try it against the computer
""",
)


def explain(desk: Desk) -> None:
    show_help(desk.console, "lpoker", HELP)
