from operator import sub
from random import Random

import pygame
import pytest

from shared.art.deck import card_picture
from shared.art.emblem import emblem
from shared.cards import Card
from shared.terminals.graphics.sixel import encode
from shared.terminals.window.pictures import rendered


def errors(picture, decode, colours=64):
    """How far each channel of each pixel comes back from what it was, of 255."""
    decoded = decode(encode(picture, colours).encode())
    assert decoded.size == picture.size
    ours, theirs = (pygame.image.tobytes(it, "RGB") for it in (picture, decoded))
    return sorted(map(abs, map(sub, ours, theirs)))


@pytest.mark.parametrize("size", [(1, 1), (7, 5), (8, 6), (33, 13), (160, 100)])
def test_a_few_colours_come_back_in_their_places_at_any_size(decode, size):
    chance, picture = Random(1), pygame.Surface(size, 0, 32)
    colours = [(0, 0, 0), (170, 85, 0), (20, 20, 40), (255, 255, 255), (0, 0, 170), (85, 255, 85)]
    for _ in range(300):
        corner = chance.randrange(size[0]), chance.randrange(size[1])
        picture.fill(
            chance.choice(colours), (corner, (chance.randint(1, 20), chance.randint(1, 4)))
        )
    assert errors(picture, decode)[-1] <= 2  # sixel gives colours in whole percents


@pytest.mark.parametrize(
    "drawing", [emblem(130, 200), card_picture(130, 200, Card(12, 1), False)], ids=["icon", "queen"]
)
def test_a_drawing_comes_back_close_to_what_it_was(decode, drawing):
    picture = pygame.Surface((130, 200), 0, 32)
    picture.blit(rendered(drawing, 130, 200))
    found = errors(picture, decode)
    assert sum(found) / len(found) < 3 and found[len(found) * 999 // 1000] < 40


def test_no_more_colours_are_used_than_the_terminal_has(decode):
    noise = pygame.image.frombytes(Random(1).randbytes(40 * 40 * 3), (40, 40), "RGB")
    picture = pygame.Surface(noise.size, 0, 32)
    picture.blit(noise)
    codes = encode(picture, 16)
    assert "#15;2;" in codes and "#16" not in codes
    assert errors(picture, decode, 16)[2400] < 40
