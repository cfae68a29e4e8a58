"""HANGMAN's first list, which is now a part of the dictionary."""

from pasgames.kit import dictionary

WORDS = dictionary.short_list()
