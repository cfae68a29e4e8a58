"""LPOKER, a recreation of the Liars Poker Game Utility that David L. Evans wrote in 1988."""
