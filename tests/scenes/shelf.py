from random import Random

from pasgames.guessit.rules import Round
from shared.saving import head_to_head, players
from shared.saving.records import Record, records_file
from shared.saving.saved_game import SavedGame
from tests.golden import Scene

BESTS = {
    "Ann": {"dtq": 14, "bjgame": 182_500, "guessit": 3, "hangman": 9, "snake": 27_500},
    "Bob": {"dtq": 6, "artillry": 2, "guessit": 3, "kismet": 512, "snake": 30_000},
    "Zoë": {"dtq": 19, "boggle": 5, "dodge": 4, "hangman": 2, "lander": 31},
}


def household(_):
    players.FIRST.renamed("Ann")
    for name, bests in BESTS.items():
        records = {game: Record(12, 7, best) for game, best in bests.items()}
        records_file(players.enrol(name)).update(lambda _, records=records: records)
    for winner in (0, 1, 1):
        head_to_head.count("hangman", ("Ann", "Bob"), winner)
    head_to_head.count("dtq", ("Zoë", "Ann"), 0)
    saved = SavedGame(players.FIRST, "guessit", Random(1), None)
    saved.keep(Round(42, [50, 25]))
    saved.close()


def crowd(_):
    for number in range(2, 13):
        players.enrol(f"Guest {number}")


SCENES = {
    "menu": Scene("<Down><Right>"),
    "menu-ascii": Scene(flags="--charset ascii --colors mono"),
    "menu-waiting": Scene("<Enter>g", seed=None, prepare=household),
    "puzzles": Scene("3<Down>"),
    "for-two": Scene("<F2>"),
    "help": Scene("<F1>"),
    "options": Scene("<F3>"),
    "leaving": Scene("<Escape>"),
    "players": Scene(seed=None, prepare=household),
    "removing": Scene("<F4><Down>x<Enter>", prepare=household),
    "many-players": Scene("<F4><Up><Up><Enter><F4>", prepare=crowd),
    "new-player": Scene("<F4>aCy", prepare=household),
    "name-taken": Scene("<F4>r<Enter>BOB<Enter>", prepare=household),
    "scores": Scene("<F5>", prepare=household),
    "no-scores": Scene("<F5>"),
    "continue": Scene("<Enter>g<Enter>", seed=None, prepare=household),
}
