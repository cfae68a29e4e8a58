from pasgames.kit.scenery import Scenery, sprite_on
from shared.art.svg import nothing
from shared.console import Console
from shared.screen.cells import Area, Art
from shared.terminals.headless import HeadlessTerminal

BACKDROP = Art(Area(2, 1, 10, 40), nothing)


def named(*names):
    return [sprite_on(Area(3, 5, 2, 5), name, nothing) for name in names]


def test_a_layer_replaces_itself_and_comes_to_the_top():
    scenery = Scenery(console := Console(HeadlessTerminal([])))
    scenery.set(BACKDROP)
    scenery.place("cards", named("ace"))
    scenery.place("chips", named("red"))
    console.write(3, 5, "text")
    scenery.place("cards", named("king", "queen"))
    shown = console.sprites[BACKDROP.area]
    assert [it.name for it in shown] == ["red", "king", "queen"]
    assert shown[0][3:7] == (3.5, 7, 2, 5) and console.art[2][4] == BACKDROP


def test_a_new_backdrop_starts_bare_and_none_leaves_the_cells_alone():
    scenery = Scenery(console := Console(HeadlessTerminal([])))
    scenery.place("cards", named("ace"))
    assert not console.sprites
    scenery.set(BACKDROP)
    assert console.sprites == {BACKDROP.area: ()}
