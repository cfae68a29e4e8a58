"""HANGMAN: spell the word before the seventh miss."""
