from types import SimpleNamespace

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
