"""What to bring: what so many deals may do to a player's money.

Money is in bets, each the stake of one line. `deal` has what one deal pays, `spread` the sum of
many, and `ruin` the chance of running out on the way. `long_session` gives both much faster, where
there are enough deals. `forecast` puts them together.
"""

from fractions import Fraction

USUAL_RISK = Fraction(5, 100)
MOST_HANDS, MOST_LINES, MOST_BETS = 100_000, 100, 10**9
