"""The money: what was won, what is owed, and the season. It is all in cents."""
