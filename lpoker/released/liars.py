"""What the first computer liars reasoned with."""

Belief = list[float]  # the chance that a player holds 0, 1, ... 8 of one digit
