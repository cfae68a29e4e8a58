"""MAKEFILE: edits WORDS.DAT, the word list for HANGMAN."""
