"""GUESSIT: find a number from 1 to 100 in six tries."""
