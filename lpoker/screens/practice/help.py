"""The help for practice."""

from lpoker.screens.desk import Desk
from shared.runner import help as shelf_help
from shared.screen import keys

HELP_KEYS = (keys.F1, "?")
_HELP = shelf_help.Help(
    (
        "Bid 3 7 to claim three sevens in all the numbers.",
        "In turn, bid higher or say liar.",
        "When all the others say liar, the digits are counted.",
    ),
    """
# Your turn
37   A bid: a larger count, or the same count and a higher digit
L    Liar
O    The odds of the standing bid

Digits rank 2 to 9, then 0 (ten), then 1 (ace).

The last bidder wins a stake from each player, or pays one to each. So only the last bid counts, \
and a very safe one is just raised.

# The review after each hand
►         The bid that decided the hand
HAD       How many of the bid's digit the speaker held
FOUND     How many there were in all
ODDS      The bid's chance, going by the speaker's number alone
IMPLIED   Its chance going by your number and the bidding before your call
BETTER    Beside a mistake, what a hard liar would have said in your place

A player who bids sevens probably holds some, so IMPLIED is the better guide. It is an estimate, \
and the reason under each of your calls quotes it. A call is judged by what you could know, and \
not by how the hand ended.

# Your record
Each finished hand is added to your record, which is on the first screen of practice. SOUND is the \
share of your calls that were not mistakes. Hands dealt with --seed do not count.
""",
    labels=shelf_help.HelpLabels("How practice works"),
)


def show_help(desk: Desk) -> None:
    shelf_help.show_help(desk.console, "lpoker", _HELP)
