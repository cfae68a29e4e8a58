import pygame

from dtq import pictures
from shared.art import letters
from shared.art.deck import card_picture
from shared.art.lettering import LETTERS
from shared.cards import DECK
from shared.terminals.window.pictures import rendered


def test_all_large_lettering_can_be_written():
    assert LETTERS.keys() <= letters.STROKES.keys()


def pixels(elements):
    return pygame.image.tobytes(rendered(elements, 64, 80), "RGBA")


def test_every_icon_spot_and_card_looks_different():
    faces = [pictures.face_up(64, 80, n, spot, False) for n in range(72) for spot in (0, 1)]
    cards = [card_picture(64, 80, card) for card in (*DECK, None)]
    assert len(set(map(pixels, faces + cards))) == 144 + 53
