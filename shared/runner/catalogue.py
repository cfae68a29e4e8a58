"""Every program's name, and a few words about it. A program is imported only when chosen."""

from enum import Flag
from importlib import import_module
from typing import NamedTuple

from shared.saving.records import Measure


class Kind(Flag):
    """What a menu can be narrowed to."""

    CARDS, DICE, PUZZLES, ACTION, TOYS, FOR_TWO = 1, 2, 4, 8, 16, 32


class Entry(NamedTuple):
    caption: str  # beside the name in a menu: at most 23 characters
    summary: str
    kind: Kind = Kind.TOYS


HEADLINERS = {
    "lpoker": Entry(
        "Liars Poker dealer",
        "Deal, print and referee Liars Poker for up to twenty.",
        Kind.CARDS | Kind.FOR_TWO,
    ),
    "proker": Entry(
        "Video poker trainer", "Video poker, with the exact odds of every hold.", Kind.CARDS
    ),
    "dtq": Entry(
        "Deux, Trois, Quatre",
        "Out-remember the computer over 31 stages.",
        Kind.PUZZLES | Kind.FOR_TWO,
    ),
}
PASGAMES = {
    "artillry": Entry(
        "Aim a cannon",
        "Find the angle that drops a shell on the target.",
        Kind.ACTION | Kind.FOR_TWO,
    ),
    "baccarat": Entry(
        "Cards for high stakes", "Get closer to nine than the computer does.", Kind.CARDS
    ),
    "bjgame": Entry("Blackjack", "Hit or stay against the dealer.", Kind.CARDS),
    "blackbox": Entry(
        "Deduce with rays",
        "Fire rays into a box to find the balls hidden in it.",
        Kind.PUZZLES | Kind.FOR_TWO,
    ),
    "block": Entry("Big letters", "Turn words into block letters.", Kind.TOYS),
    "boggle": Entry(
        "Break a code",
        "Crack four secret digits from white and black clues.",
        Kind.PUZZLES | Kind.FOR_TWO,
    ),
    "chucklck": Entry("Chuck-a-luck", "Bet on a number and roll three dice.", Kind.DICE),
    "dodge": Entry(
        "Outwit the chasers", "Lure six attackers onto the mines, and mind the tank.", Kind.ACTION
    ),
    "guessit": Entry("High or low", "Find a number from 1 to 100 in six tries.", Kind.PUZZLES),
    "hangman": Entry(
        "Guess the word", "Spell the word before the seventh miss.", Kind.PUZZLES | Kind.FOR_TWO
    ),
    "horserac": Entry(
        "A race with dice",
        "Race twelve handicapped horses, for up to ten players.",
        Kind.DICE | Kind.FOR_TWO,
    ),
    "keno": Entry("The casino lottery", "Mark eight spots and watch twenty balls drop.", Kind.DICE),
    "kismet": Entry(
        "Five coloured dice",
        "Four rolls a turn, and fifteen ways to score.",
        Kind.DICE | Kind.FOR_TWO,
    ),
    "lander": Entry(
        "Touch down gently", "Ration your fuel to land on an unknown planet.", Kind.ACTION
    ),
    "makefile": Entry(
        "Words for HANGMAN", "Make your own word list, WORDS.DAT, for HANGMAN.", Kind.TOYS
    ),
    "numcnvrt": Entry(
        "A quiz on number bases", "Practise binary, octal and hexadecimal.", Kind.PUZZLES
    ),
    "overundr": Entry(
        "Over or under seven", "Bet on two dice: over seven, under, or spot on.", Kind.DICE
    ),
    "pascal": Entry(
        "Pascal's triangle", "Pascal's triangle, as numbers or as a pattern.", Kind.TOYS
    ),
    "plife": Entry("The game of Life", "Plant a colony and watch it live or die.", Kind.TOYS),
    "snake": Entry(
        "Greed and a snake", "Grab the treasure and reach the door uneaten.", Kind.ACTION
    ),
    "telephon": Entry(
        "Spell a phone number", "Find the words that a telephone number spells.", Kind.TOYS
    ),
    "twinkle": Entry(
        "A sky of stars", "Fill the screen with stars and sweep them away.", Kind.TOYS
    ),
    "wumpus": Entry("Hunt the Wumpus", "Track the Wumpus through twenty dark rooms.", Kind.ACTION),
}
PROGRAMS = HEADLINERS | PASGAMES
_OTHERS = {
    "shelf": f"Shareware Shelf: a menu of {len(PROGRAMS)} programs from the age of DOS.",
    "pasgames": f"A menu of {len(PASGAMES)} small games and toys.",
    "install": "Put every program into a folder under its own name. Saved games are left alone.",
    "records": "Your rounds played, rounds won and best scores in the small games.",
}


def summary_of(name: str) -> str:
    return PROGRAMS[name].summary if name in PROGRAMS else _OTHERS.get(name, "")


def module_of(name: str) -> str:
    """The module whose PROGRAM has this name."""
    usual = f"pasgames.{name}" if name in PASGAMES else f"{name}.cli"
    others = {"shelf": "launcher", "install": "runner.install", "records": "runner.records_command"}
    return f"shared.{others[name]}" if name in others else usual


def measure_of(name: str) -> Measure | None:
    """A program that keeps a record declares it, as RECORD."""
    return getattr(import_module(module_of(name)), "RECORD", None) if name in PROGRAMS else None
