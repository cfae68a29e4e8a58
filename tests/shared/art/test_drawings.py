import pygame

from dtq import pictures
from dtq.faces import Kind
from shared.art import letters
from shared.art.chips import stacks
from shared.art.deck import card_picture
from shared.art.dice import die
from shared.art.horse import GALLOP, STANDING, horse
from shared.art.lettering import LETTERS
from shared.art.shapes import mirrored
from shared.art.svg import slab
from shared.cards import DECK
from shared.screen.colours import BLACK, BLUE, BROWN, RED
from shared.terminals.window.pictures import rendered


def test_all_large_lettering_can_be_written():
    assert LETTERS.keys() <= letters.STROKES.keys()


def pixels(elements):
    return pygame.image.tobytes(rendered(elements, 64, 80), "RGBA")


def test_every_icon_spot_and_card_looks_different():
    faces = [
        pictures.face_up(64, 80, n, kind) for n in range(72) for kind in (Kind.ICON, Kind.SPOT)
    ]
    cards = [card_picture(64, 80, card) for card in (*DECK, None)]
    assert len(set(map(pixels, faces + cards))) == 144 + 53


def test_a_horse_stands_in_one_pose_and_gallops_in_four_others():
    poses = [pixels(horse(64, 80, BROWN, RED, stride)) for stride in (STANDING, *GALLOP)]
    assert len(set(poses)) == len(poses) == 5


def test_every_pile_of_chips_is_seen():
    def with_a_red_pile(red):
        piles = tuple((RED if place == red else BLUE, 3) for place in range(6))
        return pixels(stacks(64, 24, piles, 3))

    assert len({with_a_red_pile(red) for red in (None, *range(6))}) == 7


def test_a_die_in_the_air_is_turned_about_its_middle():
    lying, turned = (rendered(die(100, 100, 5, BLACK, turn), 100, 100) for turn in (0, 45))
    assert [it.get_at((15, 15)).a for it in (lying, turned)] == [255, 0]
    assert turned.get_rect().inflate(-96, -96).collidepoint(turned.get_bounding_rect(128).center)


def test_a_mirrored_shape_is_as_far_from_the_right_as_it_was_from_the_left():
    drawn = rendered(mirrored(slab(10, 0, 20, 5, 0, "#fff")), 100, 5).get_bounding_rect(128)
    assert (drawn.left, drawn.right) == (70, 90)
