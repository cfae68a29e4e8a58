"""SNAKE: grab the treasure and reach the door uneaten."""

from itertools import product
from random import Random

from pasgames.kit.program import program
from pasgames.kit.stage import BAD, PICTURE, Stage
from shared.art import tunes
from shared.money import dollars
from shared.saving.records import Measure
from shared.screen import colours, keys
from shared.screen.colours import BLACK, WHITE, YELLOW, Style

INSTRUCTIONS = """
Walk to the treasure ($$). Each one is worth $25, and another appears at once. You keep the \
money only if you leave by the door (##).

The snake takes a step for each of yours, and it can move diagonally. If any part of it is on \
you, you are eaten. It ignores a pauper, but the richer you get, the more it heads your way.

U, N, H and J go up, down, left and right. So do the arrows.
"""
ROWS, COLUMNS, SEGMENTS, TREASURE = 18, 38, 6, 25
Place = tuple[int, int]
CELLS: list[Place] = list(product(range(ROWS), range(COLUMNS)))
DIRECTIONS: list[Place] = [
    (down, across) for down, across in product((-1, 0, 1), repeat=2) if down or across
]


def stepped(place: Place, step: Place) -> Place | None:
    row, column = place[0] + step[0], place[1] + step[1]
    return (row, column) if 0 <= row < ROWS and 0 <= column < COLUMNS else None


class Pit:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.you, self.door, self.treasure = chance.sample(CELLS, 3)
        self.loot = 0  # in dollars
        far = [at for at in CELLS if max(abs(at[0] - self.you[0]), abs(at[1] - self.you[1])) > 8]
        self.snake = [chance.choice([at for at in far if at not in (self.door, self.treasure)])]
        self.heading = chance.choice(DIRECTIONS)
        for _ in range(SEGMENTS - 1):
            self._slither()

    @property
    def is_eaten(self) -> bool:
        return self.you in self.snake

    def weights(self) -> dict[Place, int]:
        """How much the snake likes each direction that is open to it."""
        head = self.snake[0]
        down, across = self.you[0] - head[0], self.you[1] - head[1]
        at_you = max(
            DIRECTIONS, key=lambda d: (d[0] * down + d[1] * across) / (abs(d[0]) + abs(d[1])) ** 0.5
        )
        weights = dict.fromkeys(DIRECTIONS, 1) | {at_you: self.loot // 10}
        weights[self.heading] += self.loot // 20
        barred = (None, self.treasure, self.door)
        return {
            step: weight for step, weight in weights.items() if stepped(head, step) not in barred
        }

    def _slither(self) -> None:
        weights = self.weights()
        liking = list(weights.values()) if any(weights.values()) else None
        (self.heading,) = self._chance.choices(list(weights), liking)
        head = self.snake[0]
        self.snake = [(head[0] + self.heading[0], head[1] + self.heading[1]), *self.snake][
            :SEGMENTS
        ]

    def move_to(self, place: Place) -> None:
        self.you = place
        if place == self.treasure:
            self.loot += TREASURE
            self.treasure = self._chance.choice(
                [at for at in CELLS if at not in (place, self.door, *self.snake)]
            )
        if place != self.door and not self.is_eaten:
            self._slither()


_MOVES = keys.STEPS | {"U": (-1, 0), "N": (1, 0), "H": (0, -1), "J": (0, 1)}
_SAND = colours.rgb(45, 30, 15)
_YOU, _GOLD = ("☺ ", Style(BLACK, WHITE)), ("$$", Style(BLACK, YELLOW))
_DOOR = ("##", Style(BLACK, colours.LIGHT_CYAN))
_HEAD, _BODY = (
    ("°°", Style(colours.RED, colours.LIGHT_GREEN)),
    ("▒▒", Style(colours.LIGHT_GREEN, colours.GREEN)),
)


def _draw(stage: Stage, pit: Pit) -> None:
    console = stage.console
    console.box(PICTURE.inset(0, 1), Style(colours.BROWN, _SAND))
    for row, column in CELLS[::7]:
        console.write(3 + row, 3 + 2 * column, "·", Style(colours.BROWN, _SAND))
    cells = {pit.door: _DOOR, pit.treasure: _GOLD} | dict.fromkeys(pit.snake, _BODY)
    cells |= {pit.snake[0]: _HEAD, pit.you: ("XX", BAD) if pit.is_eaten else _YOU}
    for (row, column), look in cells.items():
        console.write(3 + row, 3 + 2 * column, *look)
    column = 16
    for look, meaning in ((_YOU, "you"), (_GOLD, "treasure"), (_DOOR, "door"), (_BODY, "snake")):
        column = console.write(
            21, console.write(21, column, *look), f" {meaning}    ", Style(WHITE, _SAND)
        )


def play(stage: Stage) -> None:
    best = 0
    while True:
        pit = Pit(stage.chance)
        stage.say("Collect the treasure, and leave by the door while you can.")
        while True:
            _draw(stage, pit)
            so_far = "" if stage.scoreboard.is_kept else f"  Best {dollars(100 * best)}"
            stage.status(f"Loot {dollars(100 * pit.loot)}{so_far}")
            if pit.is_eaten or pit.you == pit.door:
                break
            stage.prompt(
                "Your move?",
                [("U", "Up"), ("N", "Down"), ("H", "Left"), ("J", "Right"), ("or", "the arrows")],
            )
            if place := stepped(
                pit.you, _MOVES[stage.key(_MOVES, "Move with U, N, H, J or the arrows.")]
            ):
                if place == pit.treasure:
                    stage.console.play(tunes.PAY)
                pit.move_to(place)
            else:
                stage.complain("The wall is in the way.")
        cents = 100 * pit.loot
        stage.cheer(not pit.is_eaten)
        if pit.is_eaten:
            stage.finish(f"The snake has eaten you, and your {dollars(cents)}.", False)
        else:
            best = max(best, pit.loot)
            stage.finish(f"You escape with {dollars(cents)}!", True, cents or None)
        stage.again()


RECORD = Measure(lambda cents: f"loot {dollars(cents)}")
PROGRAM = program("snake", play, INSTRUCTIONS)
