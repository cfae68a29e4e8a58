from types import SimpleNamespace

import pytest

from pasgames.lander.rules import Flight
from pasgames.lander.screen import FlightView
from shared.console import Console
from shared.terminals.headless import HeadlessTerminal

START = Flight(10, 100, 30, 50)


def drawn(height, **events):
    """The console, and its sprites by what draws them."""
    console = Console(HeadlessTerminal([]))
    FlightView(SimpleNamespace(console=console), START, 5).draw(
        START._replace(height=height), **events
    )
    return console, {it.draw.__name__: it for scene in console.sprites.values() for it in scene}


def test_above_its_start_the_craft_stays_in_view_and_the_gauge_is_full():
    console, sprites = drawn(180)
    assert sprites["craft"].row == drawn(100)[1]["craft"].row
    assert console.line(5)[52:] == f"│ {'█' * 24} │"


@pytest.mark.parametrize("height", [0.7, 2.6, 5.5])
def test_a_long_flame_reaches_the_pad_and_stops_there(height):
    sprites = drawn(height, burn=50)[1]
    flame = sprites["flame"]
    tip = flame.row - flame.height / 2 + flame.height * flame.arguments[0] / 5
    assert tip == pytest.approx(sprites["ground"].row, abs=0.7)


def test_a_meteor_flies_in_along_its_tail_from_the_upper_left():
    meteor = drawn(50, meteors=2)[1]["meteor"]
    ((row, column),) = meteor.via
    assert meteor.column - column == 2 * (meteor.row - row) > 0  # a cell is twice as high as wide


def test_the_pilot_walks_out_of_the_craft_on_the_level():
    sprites = drawn(0)[1]
    assert sprites["pilot"].via == ((sprites["pilot"].row, sprites["craft"].column),)
