import threading
from concurrent.futures import Future
from functools import partial
from itertools import count

import pygame
import pytest

from shared.screen import keys
from shared.screen.cells import Area, Art, Screen
from shared.screen.colours import BROWN, LIGHT_CYAN, WHITE, Style, channels
from shared.screen.sprites import Mosaic, Sprite
from shared.terminals.window import pictures as kept
from shared.terminals.window.painter import TURN_SECONDS, Painter


@pytest.fixture(autouse=True)
def each_picture_takes(monkeypatch):
    """No time at all, until a test says otherwise."""

    def take(seconds):
        monkeypatch.setattr(kept, "perf_counter", count(0, seconds).__next__)

    take(0)
    return take


def painted(screen, size=(640, 400)):
    surface = pygame.Surface(size, 0, 32)
    painter = Painter(surface)
    painter.paint(screen, True, 0)
    return painter, surface


def colours_in(surface, rect):
    data = pygame.image.tobytes(surface.subsurface(rect), "RGB")
    return {tuple(data[at : at + 3]) for at in range(0, len(data), 3)}


@pytest.mark.parametrize("size", [(640, 400), (1000, 700), (1920, 1080), (3000, 500)])
def test_the_palette_is_exact_and_clicks_land_at_any_size(size):
    screen = Screen()
    screen.write(25, 80, "H", Style(LIGHT_CYAN, BROWN))
    painter, surface = painted(screen, size)
    cell = painter.grid.rect_of(Area(25, 80, 1, 1))
    assert {(85, 255, 255), (170, 85, 0)} <= colours_in(surface, cell)
    assert keys.Pointer("", *painter.grid.point_at(*cell.center)).cell == (25, 80)
    assert size[0] - cell.right < 40 or size[1] - cell.bottom < 13


def test_text_and_the_cursor_blink():
    screen = Screen()
    screen.write(1, 1, "A", Style(BROWN, blink=True))
    screen.cursor = (2, 1)
    painter, surface = painted(screen)
    for lit in (True, False, True):
        painter.paint(screen, lit, 0)
        assert len(colours_in(surface, (0, 0, 8, 32))) == (3 if lit else 1)
    assert not painter.paint(screen, True, 0)
    screen.write(1, 1, "A", Style(BROWN))
    screen.cursor = None
    assert painter.paint(screen, True, 0) and not painter.paint(screen, False, 0)


def test_the_margins_of_a_wide_window_are_wiped():
    surface = pygame.Surface((800, 400), 0, 32)
    surface.fill("red")
    Painter(surface).paint(Screen(), True, 0)
    assert surface.get_at((0, 0))[:3] == BLACK


def block(width, height, colour):
    return f'<rect width="{width}" height="{height}" fill="{colour}"/>'


def test_a_picture_turns_over_and_gives_way_to_what_is_drawn_on_it():
    screen, area = Screen(), Area(1, 1, 2, 10)
    screen.cover(Art(area, block, ("#f00",), side="down"))
    painter, surface = painted(screen)
    screen.cover(Art(area, block, ("#00f",), side="up"))
    seen = []
    for share in (0, 0.3, 0.7, 1):
        painter.paint(screen, True, share * TURN_SECONDS)
        seen.append((surface.get_at((2, 2))[:3], surface.get_at((40, 2))[:3]))
    red, blue, black = (255, 0, 0), (0, 0, 255), (0, 0, 0)
    assert seen == [(red, red), (black, red), (black, blue), (blue, blue)]
    with screen.overlay():
        screen.write(1, 1, " ", Style(0, BROWN))
        painter.paint(screen, True, 9)
        assert colours_in(surface, (0, 0, 16, 16)) == {channels(BROWN), blue}
    painter.paint(screen, True, 9)
    assert colours_in(surface, (0, 0, 16, 16)) == {blue} and not painter.is_moving


RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
FIELD = Art(Area(1, 1, 4, 20), block, ("#00f",))


def colour_at(surface, row, column):
    return surface.get_at((column * 8 - 4, row * 16 - 8))[:3]


def dot(column, **more):
    return Sprite("dot", block, ("#f00",), 2, column, 1, 1, **more)


def test_a_row_whose_text_changed_is_painted_again():
    screen = Screen()
    screen.write(3, 1, "█", Style(BROWN))
    painter, surface = painted(screen)
    screen.write(3, 1, " █", Style(LIGHT_CYAN))
    assert painter.paint(screen, True, 0)
    assert (colour_at(surface, 3, 1), colour_at(surface, 3, 2)) == (BLACK, channels(LIGHT_CYAN))


def test_painting_a_cell_again_leaves_its_neighbours_alone():
    screen = Screen()
    screen.cover(FIELD)
    for row, column in ((1, 3), (1, 4), (2, 3)):
        screen.write(row, column, "█", Style(BROWN))
    painter, surface = painted(screen)
    before = pygame.image.tobytes(surface, "RGB")
    with screen.overlay():
        screen.write(1, 2, "█", Style(WHITE))
        painter.paint(screen, True, 0)
        assert colour_at(surface, 1, 3) == channels(BROWN)
    painter.paint(screen, True, 0)
    assert pygame.image.tobytes(surface, "RGB") == before


def test_a_picture_that_comes_back_spares_the_text_below():
    screen = Screen()
    screen.cover(FIELD)
    screen.write(2, 2, "█", Style(BROWN))
    with screen.overlay():
        screen.write(1, 2, "█", Style(WHITE))
        painter, surface = painted(screen)
    painter.paint(screen, True, 0)
    assert (colour_at(surface, 1, 2), colour_at(surface, 2, 2)) == (BLUE, channels(BROWN))


def test_where_a_sprite_has_been_keeps_what_is_drawn_there_later():
    screen = Screen()
    screen.scene(FIELD, [dot(2)])
    painter, surface = painted(screen)
    for column in (5, 6):
        screen.scene(FIELD._replace(arguments=("#000",)), [dot(column)])
        painter.paint(screen, True, 0)
    assert colour_at(surface, 2, 2) == BLACK


def test_a_sprite_glides_and_leaves_no_trail():
    screen = Screen()
    screen.scene(FIELD, [dot(2)])
    painter, surface = painted(screen)
    screen.scene(FIELD, [dot(12, seconds=1)])
    for now, column in ((0, 2), (0.5, 7), (1, 12)):
        painter.paint(screen, True, now)
        assert [at for at in range(1, 21) if colour_at(surface, 2, at) != BLUE] == [column]
        assert colours_in(surface, painter.grid.rect_of(Area(2, column, 1, 1))) == {RED}
        assert painter.is_moving == (now < 1)
    screen.cover(FIELD)
    painter.paint(screen, True, 2)
    assert colours_in(surface, painter.grid.rect_of(FIELD.area)) == {BLUE}


def test_a_sprite_stays_inside_its_picture_and_under_what_is_written_there():
    screen = Screen()
    screen.scene(FIELD, [dot(19)._replace(width=7)])
    screen.write(2, 18, " ", Style(0, BROWN))
    _, surface = painted(screen)
    seen = [colour_at(surface, 2, column) for column in range(15, 23)]
    assert seen == [BLUE, RED, RED, channels(BROWN), RED, RED, BLACK, BLACK]


def test_the_button_under_the_pointer_lights_up_alone():
    screen = Screen()
    for area in (Area(1, 1, 2, 5), Area(1, 7, 1, 5)):
        screen.button(area, "a")
    painter, surface = painted(screen)
    painter.pointed_at = 1, 2
    assert painter.paint(screen, True, 0)
    lit = [(r, c) for r in (1, 2, 3) for c in range(1, 13) if colour_at(surface, r, c) != BLACK]
    assert lit == [(r, c) for r in (1, 2) for c in range(1, 6)]
    painter.pointed_at = 1, 6
    painter.paint(screen, True, 0)
    assert colours_in(surface, surface.get_rect()) == {BLACK}


@pytest.mark.parametrize("gap", [True, False])
def test_a_mosaic_has_a_tile_for_each_colour(gap):
    screen = Screen()
    screen.cover(
        Art(Area(1, 1, 2, 2), lambda *_: Mosaic(2, bytes([1, 2, 3, 4]), gap), ground=BROWN)
    )
    _, surface = painted(screen)
    tiles = [colour_at(surface, row, column) for row in (1, 2) for column in (1, 2)]
    assert tiles == [channels(number) for number in (1, 2, 3, 4)]
    edges = {surface.get_at((7, 3))[:3], surface.get_at((3, 15))[:3]}
    assert edges == {channels(BROWN if gap else 1)}


def test_pictures_are_drawn_once_and_the_oldest_are_let_go(monkeypatch):
    monkeypatch.setattr(kept, "KEPT_PIXELS", 200)
    drawn, store = [], kept.Pictures(pygame.Surface((1, 1), 0, 32))

    def draw(width, height, name):
        drawn.append(name)
        return ""

    for name in "abacab":
        store.start_frame()
        store.of_art(Art(FIELD.area, draw, (name,)), (10, 10))
        store.of_sprite(dot(1)._replace(arguments=(name,)), (10, 10))
    assert drawn == list("abcb")


def test_pictures_past_a_frames_worth_follow_in_the_next(each_picture_takes):
    each_picture_takes(2 * kept.SECONDS_A_FRAME)
    screen = Screen()
    screen.cover(FIELD)
    screen.cover(Art(Area(5, 1, 1, 1), block, ("#f00",)))
    painter, surface = painted(screen)
    assert painter.is_moving and not painter.is_animated and colour_at(surface, 5, 1) == BLACK
    painter.paint(screen, True, 0)
    assert not painter.is_moving and colour_at(surface, 5, 1) == RED


def test_a_late_picture_shows_the_last_one_of_its_area_or_else_its_ground(each_picture_takes):
    screen = Screen()
    screen.write(2, 1, "█", Style(LIGHT_CYAN))
    for area in (Area(2, 2, 1, 1), Area(2, 3, 1, 2)):
        screen.cover(Art(area, block, ("#f00",)))
    painter, surface = painted(screen)
    each_picture_takes(2 * kept.SECONDS_A_FRAME)
    screen.cover(FIELD._replace(area=Area(1, 1, 1, 9)))
    for column in (1, 2, 3):
        screen.cover(Art(Area(2, column, 1, 1), block, ("#00f",), BROWN))
    ground = channels(BROWN)
    assert frames_of(painter, surface, screen, (1, 2, 3)) == [[ground, RED, ground], [BLUE] * 3]


def test_a_late_picture_shows_no_scrap_of_what_was_written_on_the_last(each_picture_takes):
    screen, area = Screen(), Area(2, 1, 1, 2)
    screen.cover(Art(area, block, ("#f00",)))
    screen.write(2, 2, "█", Style(LIGHT_CYAN))
    painter, surface = painted(screen)
    each_picture_takes(2 * kept.SECONDS_A_FRAME)
    screen.cover(FIELD._replace(area=Area(1, 1, 1, 9)))
    screen.cover(Art(area, block, ("#00f",), BROWN))
    assert frames_of(painter, surface, screen, (1, 2)) == [[channels(BROWN)] * 2, [BLUE] * 2]


def coloured(name, column, colour):
    return dot(column)._replace(name=name, arguments=(colour,))


def frames_of(painter, surface, screen, columns):
    """The colours along the sprites' row, in each frame until nothing changes."""
    seen = []
    while painter.paint(screen, True, 0):
        seen.append([colour_at(surface, 2, column) for column in columns])
    assert not painter.is_moving
    return seen


def test_a_sprite_that_is_put_off_looks_as_it_did_or_as_what_it_replaces(each_picture_takes):
    screen, green, cyan, white = Screen(), (0, 255, 0), (0, 255, 255), (255, 255, 255)
    screen.scene(FIELD, [coloured("moved", 9, "#f00"), coloured("back", 3, "#f00")])
    painter, surface = painted(screen)
    each_picture_takes(2 * kept.SECONDS_A_FRAME)
    sprites = ("first", 1, "#000"), ("moved", 2, "#0f0"), ("face", 3, "#0ff"), ("new", 4, "#fff")
    screen.scene(FIELD, [coloured(*it) for it in sprites])
    assert frames_of(painter, surface, screen, (1, 2, 3, 4)) == [
        [BLACK, RED, RED, BLUE],
        [BLACK, green, RED, BLUE],
        [BLACK, green, cyan, BLUE],
        [BLACK, green, cyan, white],
    ]


@pytest.mark.parametrize(("share", "count_drawn"), [(0.3, 3), (0.45, 2), (0.6, 1), (20, 1)])
def test_no_picture_is_begun_that_is_unlikely_to_fit(each_picture_takes, share, count_drawn):
    each_picture_takes(share * kept.SECONDS_A_FRAME)
    store = kept.Pictures(pygame.Surface((1, 1), 0, 32))
    store.start_frame()
    assert sum(bool(store.of_sprite(dot(1), (size, 1))) for size in range(1, 6)) == count_drawn


def test_new_text_goes_before_late_pictures_but_only_in_every_other_frame(each_picture_takes):
    each_picture_takes(2 * kept.SECONDS_A_FRAME)
    screen, drawn = Screen(), []
    for column, colour in enumerate(("#f00", "#0f0", "#00f"), 1):
        screen.cover(Art(Area(2, column, 1, 1), block, (colour,)))
    painter, surface = painted(screen)
    for column in range(1, 5):
        screen.write(9, column, "█", Style(BROWN))
        painter.paint(screen, True, 0)
        assert colour_at(surface, 9, column) == channels(BROWN)
        drawn.append(sum(colour_at(surface, 2, at) != BLACK for at in (1, 2, 3)))
    assert drawn == [1, 2, 2, 3]


def test_a_backdrop_is_never_put_off(each_picture_takes):
    each_picture_takes(2 * kept.SECONDS_A_FRAME)
    screen = Screen()
    screen.cover(Art(Area(1, 30, 1, 1), block, ("#f00",)))
    screen.scene(FIELD._replace(area=Area(2, 1, 1, 5)), [])
    _, surface = painted(screen)
    assert (colour_at(surface, 1, 30), colour_at(surface, 2, 1)) == (RED, BLUE)


def test_a_scene_whose_backdrop_takes_a_whole_frame_comes_all_at_once(each_picture_takes):
    each_picture_takes(0.05)
    screen = Screen()
    screen.scene(FIELD, [coloured("one", 1, "#f00"), coloured("two", 2, "#000")])
    painter, surface = painted(screen)
    assert [colour_at(surface, 2, column) for column in (1, 2, 3)] == [RED, BLACK, BLUE]
    assert not painter.is_moving


LARGE, CARD = (1920, 1200), Area(1, 1, 8, 10)  # 240 by 384


@pytest.fixture
def worker(monkeypatch):
    """What is ordered of the other thread, which does it only when `finish` is called."""

    class Thread:
        def __init__(self):
            self.orders = []

        def submit(self, work, *arguments):
            self.orders.append((Future(), partial(work, *arguments)))
            return self.orders[-1][0]

        def finish(self):
            for order, work in self.orders:
                if not order.done():
                    order.set_result(work())

        def shutdown(self, cancel_futures=False):
            for order, _ in self.orders if cancel_futures else ():
                order.cancel()
            self.finish()

    thread = Thread()
    monkeypatch.setattr(kept, "ThreadPoolExecutor", lambda _: thread)
    return thread


def test_a_slow_picture_is_ordered_once_and_text_does_not_wait_for_it(worker):
    screen = Screen()
    painter, surface = painted(screen, LARGE)
    screen.cover(Art(CARD, block, ("#f00",), BROWN))
    painter.paint(screen, True, 0)
    screen.write(25, 80, "█", Style(LIGHT_CYAN))
    painter.paint(screen, True, 0)
    assert painter.is_moving and surface.get_at((0, 0))[:3] == channels(BROWN)
    assert surface.get_at((1910, 1190))[:3] == channels(LIGHT_CYAN)
    worker.finish()
    painter.paint(screen, True, 0)
    assert not painter.is_moving and len(worker.orders) == 1
    assert colours_in(surface, painter.grid.rect_of(CARD)) == {RED}


def test_an_order_for_a_picture_that_has_gone_is_cancelled(worker):
    screen = Screen()
    screen.cover(Art(CARD, block, ("#f00",)))
    painter, surface = painted(screen, LARGE)
    screen.cover(Art(CARD, block, ("#00f",)))
    for _ in range(2):
        painter.paint(screen, True, 0)
    assert [order.cancelled() for order, _ in worker.orders] == [True, False]
    worker.finish()
    painter.paint(screen, True, 0)
    assert surface.get_at((0, 0))[:3] == BLUE


def test_a_turning_card_waits_for_its_face_and_closing_does_not(worker):
    screen = Screen()
    screen.cover(Art(CARD, lambda *_: "", side="down"))
    painter, _ = painted(screen, LARGE)
    screen.cover(Art(CARD, block, ("#f00",), side="up"))
    for share in (0, 0.7):
        painter.paint(screen, True, share * TURN_SECONDS)
    painter.close()
    assert [order.cancelled() for order, _ in worker.orders] == [True]


def test_a_backdrop_a_blank_and_what_follows_a_late_backdrop_are_not_ordered(
    worker, each_picture_takes
):
    screen = Screen()
    screen.scene(Art(CARD, block, ("#f00",)), [])
    screen.cover(Art(CARD._replace(left=11), lambda *_: ""))
    screen.cover(Art(Area(21, 1, 5, 80), block, ("#f00",)))
    painter, _ = painted(screen, LARGE)
    each_picture_takes(0.05)
    screen.scene(Art(CARD, block, ("#00f",)), [])
    screen.cover(Art(CARD._replace(left=11), block, ("#0f0",)))
    painter.paint(screen, True, 0)
    assert not painter.is_moving and not worker.orders


def test_the_real_thread_draws_and_has_ended_after_closing():
    screen, before = Screen(), set(threading.enumerate())
    screen.cover(Art(CARD, block, ("#f00",)))
    painter, surface = painted(screen, LARGE)
    assert set(threading.enumerate()) - before
    while painter.is_moving:
        painter.paint(screen, True, 0)
    painter.close()
    assert surface.get_at((0, 0))[:3] == RED and set(threading.enumerate()) <= before
