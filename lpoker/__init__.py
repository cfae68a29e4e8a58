"""LPOKER, a recreation of the Liars Poker Game Utility that David L. Evans wrote in 1988."""

import shared  # noqa: F401  It keeps the old paths of released names working.
