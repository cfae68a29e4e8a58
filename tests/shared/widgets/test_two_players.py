from shared.screen.colours import channels
from shared.widgets.two_players import SIDES


def test_the_sides_have_the_colours_of_their_names():
    (red, green, blue), orange = (channels(side.colour) for side in SIDES)
    assert red < green < blue and orange[0] > orange[1] > orange[2]
