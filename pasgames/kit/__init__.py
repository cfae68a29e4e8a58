"""What the programs share: the screen, questions, purses, dice, cards, and command-line input."""
