from pathlib import Path
from random import Random

from dtq import score_file
from dtq.keyboard import CELL_KEYS
from dtq.match import Match
from dtq.position import Position
from dtq.progress import Progress, Settings
from dtq.stages import STAGES, Stage
from shared.runner.replay import spell_keys
from shared.saving.players import FIRST
from shared.saving.saved_game import SavedGame
from tests.golden import Scene

SEED = 7
TURN = "<Space><Right><Right>"


def in_sets(stage):
    """The full keyboard's keys, in an order that wins."""
    faces = Match.dealt(stage, Random(SEED)).faces
    return [CELL_KEYS[stage.cells][at] for at in sorted(range(stage.cells), key=faces.__getitem__)]


def at_stage(number):
    return lambda folder: score_file.save(folder, Progress(STAGES[number - 1]), Settings())


def losing(console):
    yield "1 2 1"
    order = in_sets(STAGES[0])
    while "High scores" not in console.text():
        order = order[1:] + order[:1]
        yield order[0] + order[3]


def score_file_vanishes(console):
    yield "1 2 1"
    Path("DTQ.DAT").unlink()
    Path("DTQ.DAT").mkdir()
    yield spell_keys(in_sets(STAGES[0]))


def waiting_stage(_):
    saved = SavedGame(FIRST, "dtq", Random(SEED), None)
    saved.keep(Position(Match.dealt(STAGES[12], saved.chance), is_practice=False))
    saved.close()


FOR_TWO = "<F2>Ann<Enter>Bob<Enter>"
HELPED = f"{FOR_TWO}<Down*2><Left><Down><Right><Enter><Escape>2 1"
DEUX = in_sets(STAGES[0])
# Ann takes two pairs and misses; Bob takes one and misses once.
SOME_TURNS = spell_keys([*DEUX[:5], DEUX[6], *DEUX[6:9], DEUX[10], DEUX[12]])
THE_REST = spell_keys([DEUX[13], *DEUX[4:6], *DEUX[8:12], *DEUX[14:]])
LARGEST = in_sets(Stage(4, 72, 4))
OPENING, OPENING_FOR_TWO = "1 1 1", "<Enter>"
MOVES = ["<Space>", "<Right><Space>", "<Down><Space>", "<Left*2><Space>", "<Tab>", "<Enter>"]
SCENES = {
    "writing": Scene("<Wait>"),
    "bad-file": Scene("<Wait>", prepare=lambda folder: (folder / "DTQ.DAT").write_text("1992")),
    "required": Scene("<Wait>", prepare=lambda folder: (folder / "DTQ.DAT").mkdir()),
    "newer": Scene("<Wait>", prepare=lambda folder: (folder / "DTQ.DAT").write_text("DTQ\x1a\t")),
    "opening-wall": Scene("<Wait*21>"),
    "opening-lesson": Scene("<Wait*32>"),
    "play-or-practise": Scene(),
    "series": Scene("2"),
    "board-size": Scene("2 1"),
    "difficulty": Scene("2 1 4"),
    "controls": Scene("1"),
    "faces": Scene("1 1"),
    "fingers": Scene("1 2"),
    "fingers-ascii": Scene("<Escape>kf", flags="--charset ascii --colors mono", inert=(" ",)),
    "board-new": Scene("1 1 1"),
    "board-18-keys": Scene("2 2 1 1 2 1 1 1 df"),
    "board-36-keys": Scene("2 3 2 1 2 1 1 1 fg"),
    "board-72-magnified": Scene(
        "<Wait*60>2 3 3 4 1 1 1 1<Space><Down*3><Space><Right*3><Space><Wait*0>"
    ),
    "board-72-new": Scene("2 3 3 4 2 1 1 1"),
    "board-72-ascii": Scene("2 3 3 4 2 1 1 1 fG", flags="--charset ascii"),
    "board-72-mono": Scene("2 3 3 4 2 1 1 1 fG", flags="--colors mono"),
    "board-plain-spots": Scene(f"2 3 1 1 1 3 1 1 {TURN * 3}"),
    "two-options": Scene(f"{HELPED} {SOME_TURNS}<Escape>"),
    "two-board-cursor": Scene(f"{FOR_TWO}<Enter><Space><Right><Space>"),
    "computer-moves": Scene("2 1 1 1 1 1"),
    "turns": Scene("2 1 1 1 1 1 1"),
    "board-18": Scene(f"1 1 1 {TURN}"),
    "board-square-up": Scene("1 1 1<Space>"),
    "board-24-keys": Scene("2 3 1 1 2 1 1 1 sdfs"),
    "board-36-spots": Scene(f"2 2 3 1 1 2 1 1 {TURN * 2}"),
    "board-72": Scene("2 3 3 4 2 1 1 1" + spell_keys(LARGEST[:8] + LARGEST[9:29] + LARGEST[-3:])),
    "board-ascii": Scene(f"1 1 1 {TURN}", flags="--charset ascii"),
    "board-mono": Scene(f"1 1 1 {TURN}", flags="--colors mono"),
    "spots-16": Scene(f"1 1 2 {TURN}", flags="--colors 16"),
    "my-turn": Scene(f"<Wait*60>1 1 1 {TURN}<Space><Wait*14>"),
    "options": Scene("2 1 1 1 1 1 1 1<Escape>"),
    "help": Scene("1 1 1?"),
    "board-azerty": Scene("2 1 4 1 2 1 1 1<Escape>k1 A"),
    "reset": Scene("1 1 1<PgUp>"),
    "gallery": Scene("2 1 1 1 1 1 1 1<PgDn>xxx"),
    "gallery-spots": Scene("2 1 1 1 1 2 1 1<PgDn>", inert=(" ",)),  # as any key does
    "table-won": Scene("1 2 1" + spell_keys(in_sets(STAGES[0]))),
    "table-lost": Scene(losing),
    "table-practice": Scene("2 3 1 1 2 1 1 1" + spell_keys(in_sets(Stage(4, 24, 1)))),
    "champion": Scene(f"1 2 1{spell_keys(LARGEST)}<Enter>", prepare=at_stage(31)),
    "continue": Scene(seed=None, prepare=waiting_stage),
    "two-names": Scene("<F2>Ann<Enter>B"),
    "two-choices": Scene(FOR_TWO),
    "two-board": Scene(f"{HELPED} {SOME_TURNS}"),
    "two-board-mono": Scene(f"{HELPED} {SOME_TURNS}", flags="--colors mono"),
    "two-board-ascii": Scene(f"{HELPED} {SOME_TURNS}", flags="--charset ascii"),
    "two-result": Scene(f"{HELPED} {SOME_TURNS}{THE_REST}"),
    "save-fails": Scene(score_file_vanishes, inert=(" ",)),  # the next try fails too
}
