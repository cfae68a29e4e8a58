"""Every program's name, and a few words about it. A program is imported only when chosen."""

from enum import Flag
from importlib import import_module
from typing import NamedTuple

from shared.saving.records import Measure


class Kind(Flag):
    """What a menu can be narrowed to."""

    CARDS, DICE, PUZZLES, ACTION, TOYS, FOR_TWO = 1, 2, 4, 8, 16, 32


class Entry(NamedTuple):
    kind: Kind
    caption: str  # beside the name in a menu: at most 23 characters
    summary: str


HEADLINERS = {
    "lpoker": Entry(
        Kind.CARDS,
        "Liars Poker dealer",
        "Deal, print and referee Liars Poker for up to twenty.",
    ),
    "proker": Entry(
        Kind.CARDS, "Video poker trainer", "Video poker, with the exact odds of every hold."
    ),
    "dtq": Entry(
        Kind.PUZZLES | Kind.FOR_TWO,
        "Deux, Trois, Quatre",
        "Out-remember the computer over 31 stages.",
    ),
}
PASGAMES = {
    "artillry": Entry(
        Kind.ACTION | Kind.FOR_TWO,
        "Aim a cannon",
        "Find the angle that drops a shell on the target.",
    ),
    "baccarat": Entry(
        Kind.CARDS, "Cards for high stakes", "Get closer to nine than the computer does."
    ),
    "bjgame": Entry(Kind.CARDS, "Blackjack", "Hit or stay against the dealer."),
    "blackbox": Entry(
        Kind.PUZZLES | Kind.FOR_TWO,
        "Deduce with rays",
        "Fire rays into a box to find the balls hidden in it.",
    ),
    "block": Entry(Kind.TOYS, "Big letters", "Turn words into block letters."),
    "boggle": Entry(
        Kind.PUZZLES | Kind.FOR_TWO,
        "Break a code",
        "Crack four secret digits from white and black clues.",
    ),
    "chucklck": Entry(Kind.DICE, "Chuck-a-luck", "Bet on a number and roll three dice."),
    "dodge": Entry(
        Kind.ACTION, "Outwit the chasers", "Lure six attackers onto the mines, and mind the tank."
    ),
    "guessit": Entry(Kind.PUZZLES, "High or low", "Find a number from 1 to 100 in six tries."),
    "hangman": Entry(
        Kind.PUZZLES | Kind.FOR_TWO, "Guess the word", "Spell the word before the seventh miss."
    ),
    "horserac": Entry(
        Kind.DICE | Kind.FOR_TWO,
        "A race with dice",
        "Race twelve handicapped horses, for up to ten players.",
    ),
    "keno": Entry(Kind.DICE, "The casino lottery", "Mark eight spots and watch twenty balls drop."),
    "kismet": Entry(
        Kind.DICE | Kind.FOR_TWO,
        "Five coloured dice",
        "Four rolls a turn, and fifteen ways to score.",
    ),
    "lander": Entry(
        Kind.ACTION, "Touch down gently", "Ration your fuel to land on an unknown planet."
    ),
    "makefile": Entry(
        Kind.TOYS, "Words for HANGMAN", "Make your own word list, WORDS.DAT, for HANGMAN."
    ),
    "numcnvrt": Entry(
        Kind.PUZZLES, "A quiz on number bases", "Practise binary, octal and hexadecimal."
    ),
    "overundr": Entry(
        Kind.DICE, "Over or under seven", "Bet on two dice: over seven, under, or spot on."
    ),
    "pascal": Entry(
        Kind.TOYS, "Pascal's triangle", "Pascal's triangle, as numbers or as a pattern."
    ),
    "plife": Entry(Kind.TOYS, "The game of Life", "Plant a colony and watch it live or die."),
    "snake": Entry(
        Kind.ACTION, "Greed and a snake", "Grab the treasure and reach the door uneaten."
    ),
    "telephon": Entry(
        Kind.TOYS, "Spell a phone number", "Find the words that a telephone number spells."
    ),
    "twinkle": Entry(
        Kind.TOYS, "A sky of stars", "Fill the screen with stars and sweep them away."
    ),
    "wumpus": Entry(Kind.ACTION, "Hunt the Wumpus", "Track the Wumpus through twenty dark rooms."),
}
PROGRAMS = HEADLINERS | PASGAMES
NAMES = (*PROGRAMS, "pasgames")  # the commands beside shelf
_OTHERS = {
    "shelf": f"Shareware Shelf: a menu of {len(PROGRAMS)} programs from the age of DOS.",
    "pasgames": f"A menu of {len(PASGAMES)} small games and toys.",
    "install": "Put every program into a folder under its own name. Saved games are left alone.",
    "records": "Your rounds played, rounds won and best scores in the small games.",
}


def summary_of(name: str) -> str:
    return PROGRAMS[name].summary if name in PROGRAMS else _OTHERS.get(name, "")


def keeps_records(name: str) -> bool:
    """Whether the program has a `measure_of`, found without loading it."""
    return name == "dtq" or (name in PASGAMES and Kind.TOYS not in PASGAMES[name].kind)


def has_players(name: str) -> bool:
    """Whether the program keeps something for each player from its first screen on."""
    return keeps_records(name) or name in ("proker", "plife")


def is_for_two(name: str) -> bool:
    return name in PROGRAMS and Kind.FOR_TWO in PROGRAMS[name].kind


def module_of(name: str) -> str:
    """The module whose PROGRAM has this name."""
    if name in PASGAMES:
        module = import_module(f"pasgames.{name}")
        return module.__name__ if hasattr(module, "PROGRAM") else f"{module.__name__}.game"
    others = {"shelf": "launcher", "install": "runner.install", "records": "runner.records_command"}
    return f"shared.{others[name]}" if name in others else f"{name}.cli"


def measure_of(name: str) -> Measure | None:
    """The program's RECORD, which says what its best score is, or None if it keeps none."""
    return getattr(import_module(module_of(name)), "RECORD", None) if name in PROGRAMS else None
