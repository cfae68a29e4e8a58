from shared.art.controls import slider
from shared.screen.colours import BLUE
from shared.terminals.window.pictures import rendered


def knob(place, text):
    """It alone stands above the track."""
    drawn = rendered(slider(200, 40, 25, place, text, BLUE), 200, 40)
    return drawn.subsurface(0, 0, 200, 12).get_bounding_rect(128)


def test_a_sliders_knob_stays_whole_at_both_ends():
    first, middle, last = (knob(place, "50") for place in (0, 12, 24))
    assert first.width == middle.width == last.width
    assert middle.centerx == 100 and first.left == 200 - last.right < 4


def test_a_sliders_knob_widens_with_its_number():
    one, two, three = (knob(12, text).width for text in ("5", "50", "500"))
    assert one < two < three
