"""Every program's name, and a few words about it. A program is imported only when chosen."""

from importlib import import_module
from typing import NamedTuple

from shared.saving.records import Measure


class Entry(NamedTuple):
    caption: str  # beside the name in a menu: at most 27 characters
    summary: str


HEADLINERS = {
    "lpoker": Entry("Liars Poker dealer", "Deal, print and referee Liars Poker for up to twenty."),
    "proker": Entry("Video poker trainer", "Video poker, with the exact odds of every hold."),
    "dtq": Entry("Deux, Trois, Quatre", "Out-remember the computer over 31 stages."),
}
PASGAMES = {
    "artillry": Entry("Aim a cannon", "Find the angle that drops a shell on the target."),
    "baccarat": Entry("Cards for high stakes", "Get closer to nine than the computer does."),
    "bjgame": Entry("Blackjack", "Hit or stay against the dealer."),
    "blackbox": Entry("Deduce with rays", "Fire rays into a box to find the balls hidden in it."),
    "block": Entry("Big letters", "Turn words into block letters."),
    "boggle": Entry("Break a code", "Crack four secret digits from white and black clues."),
    "chucklck": Entry("Chuck-a-luck", "Bet on a number and roll three dice."),
    "dodge": Entry("Outwit the chasers", "Lure six attackers onto the mines, and mind the tank."),
    "guessit": Entry("High or low", "Find a number from 1 to 100 in six tries."),
    "hangman": Entry("Guess the word", "Spell the word before the seventh miss."),
    "horserac": Entry("A race with dice", "Race twelve handicapped horses, for up to ten players."),
    "keno": Entry("The casino lottery", "Mark eight spots and watch twenty balls drop."),
    "kismet": Entry("Five coloured dice", "Four rolls a turn, and fifteen ways to score."),
    "lander": Entry("Touch down gently", "Ration your fuel to land on an unknown planet."),
    "makefile": Entry("Words for HANGMAN", "Make your own word list, WORDS.DAT, for HANGMAN."),
    "numcnvrt": Entry("A quiz on number bases", "Practise binary, octal and hexadecimal."),
    "overundr": Entry("Over or under seven", "Bet on two dice: over seven, under, or spot on."),
    "pascal": Entry("Pascal's triangle", "Pascal's triangle, as numbers or as a pattern."),
    "plife": Entry("The game of Life", "Plant a colony and watch it live or die."),
    "snake": Entry("Greed and a snake", "Grab the treasure and reach the door uneaten."),
    "telephon": Entry("Spell a phone number", "Find the words that a telephone number spells."),
    "twinkle": Entry("A sky of stars", "Fill the screen with stars and sweep them away."),
    "wumpus": Entry("Hunt the Wumpus", "Track the Wumpus through twenty dark rooms."),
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
