import io

import pygame

from shared.art.program_icons import program_icon


def pixels(name):
    sheet = f'<svg width="48" height="32">{program_icon(48, 32, name)}</svg>'
    return pygame.image.load(io.BytesIO(sheet.encode()), "icon.svg")


def test_programs_look_different_and_a_new_one_gets_the_floppy_disk():
    names = ("lpoker", "dtq", "wumpus", "default", "brand-new")
    *others, floppy, new = (pygame.image.tobytes(pixels(name), "RGBA") for name in names)
    assert new == floppy and len({*others, floppy}) == 4


def test_an_icon_is_a_square_in_the_middle():
    drawn = pixels("wumpus").get_bounding_rect(128)
    assert drawn.center == (24, 16) and drawn.size == (30, 30)
