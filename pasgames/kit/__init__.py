"""What the programs share: the stage, purses, dice, cards, and command-line input."""
