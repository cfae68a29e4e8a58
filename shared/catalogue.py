"""Every program's name and one line about it. A program is imported only when it is chosen."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shared.program import Program

HEADLINERS = {
    "lpoker": "Deal, print and referee Liars Poker for up to twenty players.",
    "proker": "Video poker, with the exact odds of every hold and a coach.",
    "dtq": "Deux, Trois, Quatre: out-remember the computer over 31 stages.",
}
PASGAMES = {
    "artillry": "Find the angle that drops a shell on the target.",
    "baccarat": "Get closer to nine than the computer, for high stakes.",
    "bjgame": "Blackjack: hit or stay against the dealer.",
    "blackbox": "Fire rays into a box to find the balls hidden in it.",
    "block": "Turn words into big block letters.",
    "boggle": "Crack a four-digit code from white and black clues.",
    "chucklck": "Chuck-a-luck: bet on a number and roll three dice.",
    "dodge": "Lure six attackers onto the mines, and mind the tank.",
    "guessit": "Find a number from 1 to 100 in six tries.",
    "hangman": "Guess the word before the seventh miss.",
    "horserac": "Race twelve handicapped horses with two dice.",
    "keno": "Mark eight spots and watch twenty balls drop.",
    "kismet": "Five coloured dice, four rolls, fifteen ways to score.",
    "lander": "Ration your fuel to land on an unknown planet.",
    "makefile": "Make your own word list for HANGMAN.",
    "numcnvrt": "Practise binary, octal and hexadecimal.",
    "overundr": "Bet on two dice: over seven, under, or spot on.",
    "pascal": "Pascal's triangle, as numbers or as a pattern.",
    "plife": "Plant a colony and watch the game of Life.",
    "snake": "Grab the treasure and reach the door uneaten.",
    "telephon": "See what a telephone number spells.",
    "twinkle": "Fill the sky with stars and sweep them away.",
    "wumpus": "Hunt the Wumpus through twenty dark rooms.",
}
PROGRAMS = HEADLINERS | PASGAMES
MENUS = {
    "shelf": "Shareware Shelf: a menu of 26 programs from the age of DOS.",
    "pasgames": "A menu of 23 small games and toys.",
}


def summary_of(name: str) -> str:
    return (PROGRAMS | MENUS).get(name, "")


def module_of(name: str) -> str:
    """The module whose PROGRAM has this name."""
    if name == "shelf":
        return "shared.launcher"
    return f"pasgames.{name}" if name in PASGAMES else f"{name}.cli"


def load(name: str) -> "Program":
    program: Program = import_module(module_of(name)).PROGRAM
    return program
