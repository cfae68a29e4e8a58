"""Pictures on a stand-in terminal, with a clock that moves only while the program waits."""

import sys
from contextlib import ExitStack
from operator import sub
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from shared.screen import keys
from shared.screen.cells import Area, Art, Screen
from shared.screen.colours import BROWN, GREEN, Style
from shared.screen.display import Display
from shared.screen.sprites import Mosaic, Sprite
from shared.terminals.graphics import kitty, layer
from shared.terminals.graphics.probe import Probe
from shared.terminals.window import pictures
from shared.terminals.window.painter import Painter
from tests.shared.terminals.graphics.fake_terminal import CELL, GraphicsTerminal, answers, cell_of

BOTH = pytest.mark.parametrize("kind", ["kitty", "sixel"])
CARD, FIELD = Area(3, 5, 4, 6), Area(10, 1, 9, 50)


def halves(width, height, colour):
    """Its lower right part is white, so that a piece in the wrong place shows."""
    white = (
        f'<rect x="{width // 2}" y="{height // 2}" width="{width}" height="{height}" fill="#fff"/>'
    )
    return f'<rect width="{width}" height="{height}" fill="{colour}"/>{white}'


def table(colour="#f00", ball_at=3, words="card"):
    screen = Screen()
    screen.write(1, 1, "Ann")
    screen.write(CARD.top, CARD.left, words, Style(GREEN))
    screen.cover(Art(CARD, halves, (colour,)))
    ball = Sprite("ball", halves, ("#0f0",), 12, ball_at, 2, 3, seconds=9)
    spark = ball._replace(name="spark", column=40, fleeting=True)
    screen.scene(Art(FIELD, halves, ("#00f",)), [ball, spark])
    return screen


@pytest.fixture
def connect(unix, monkeypatch):
    """Opens our terminal on a stand-in, whose replies are made `late` and sent `bytewise`."""
    from shared.terminals import blessed_terminal, unix_line

    class AtOnce:
        """Stands for the thread that loads pygame."""

        def __init__(self, target):
            self.start, self.is_alive = target, bool

    def connect(replies, late=0.001, bytewise=0, choice="auto", pixels=(0, 0), **display):
        def reply(text):
            for piece in text if bytewise else [text]:
                glass.replied_at = max(glass.replied_at, unix.now + late) + bytewise
                unix.type(piece, at=glass.replied_at)

        def write(descriptor, data):
            count = real_write(descriptor, data)
            glass.feed(data[:count])
            return count

        glass = GraphicsTerminal(
            answers(replies) if type(replies) is str else replies, reply, unix.size
        )
        glass.replied_at, real_write = 0, unix_line.os.write
        monkeypatch.setattr(unix_line.os, "write", write)
        monkeypatch.setattr(unix_line.UnixLine, "cell_size", lambda _: pixels)
        terminal = blessed_terminal.BlessedTerminal(Display(**display), choice)
        stack.enter_context(terminal.opened())
        return terminal, glass

    monkeypatch.setattr("threading.Thread", AtOnce)
    monkeypatch.setattr(pictures, "SLOW_PIXELS", 10**9)
    monkeypatch.setattr(pictures, "perf_counter", unix.monotonic)
    monkeypatch.setattr(blessed_terminal, "os", unix_line.os)
    for module in (blessed_terminal, layer):
        monkeypatch.setattr(module, "time", unix)
    with ExitStack() as stack:
        yield connect


def in_the_window(screen, top=0, left=0):
    """The window's pixels in each cell that has a picture, once nothing moves."""
    painter = Painter(surface := pygame.Surface((80 * CELL[0], 25 * CELL[1]), 0, 32))
    painter.paint(screen, True, 0)
    painter.paint(screen, True, 99)
    cells = ((row, column) for row in range(25) for column in range(80) if screen.art[row][column])
    return {
        (top + row + 1, left + column + 1): cell_of(surface, row, column) for row, column in cells
    }


def is_showing(glass, screen, decode, top=0, left=0):
    shown, wanted = glass.pictures(decode), in_the_window(screen, top, left)
    assert shown.keys() == wanted.keys()
    for cell in (cell for cell in wanted if shown[cell] != wanted[cell]):
        assert glass.sixels and max(map(abs, map(sub, shown[cell], wanted[cell]))) < 40, cell
    lines = [line[left : left + 80] for line in glass.text.display[top : top + 25]]
    return lines == [screen.line(row) for row in range(1, 26)]


@BOTH
@pytest.mark.parametrize("pace", [{}, {"late": 1.5}, {"bytewise": 0.05}], ids=str)
def test_text_comes_first_then_the_windows_pictures_and_no_reply_is_a_key(
    unix, connect, decode, kind, pace
):
    terminal, glass = connect(kind, **pace)
    terminal.show(table())
    assert "card" in glass.text.display[2] and not glass.questions
    assert terminal.read(table(), 10) is None
    assert is_showing(glass, table(), decode) and bool(glass.images) == (kind == "kitty")


@pytest.mark.parametrize(
    "replies",
    [
        answers("silent"),
        answers("plain"),
        answers("plain", c="\x1b[?4;6c"),  # a VT132, whose 4 is its model
        answers("kitty", G="\x1b_Gi=31;ENOTSUPPORTED\x1b\\"),
        answers("sixel", t=None),
        answers("sixel", t="\x1b[6;0;0t"),
        answers("sixel", t="\x1b[6;9999;9999t"),
        answers("sixel", S="\x1b[?1;0;2S"),
        answers("sixel", c="\x1b[?63;4"),
    ],
)
def test_no_answer_or_a_wrong_one_leaves_text_and_holds_up_no_key(unix, connect, replies):
    terminal, glass = connect(replies)
    unix.type("a", at=0.5)
    assert (terminal.read(table(), None), unix.seconds) == ("a", 0.5)
    unix.type("\x1b", at=5)
    assert (terminal.read(table(), None), unix.seconds) == (keys.ESCAPE, 5.025)
    assert not glass.pictures() and unix.waits < 20


def test_questions_that_might_show_go_only_to_a_terminal_that_knows_them(connect):
    terminal, glass = connect("plain")
    terminal.read(Screen(), 1)
    assert not glass.questions  # there is no picture yet
    terminal.read(table(), 1)
    assert glass.questions == [b">q", b"16t", b"c"]


@pytest.mark.parametrize(
    ("environment", "settings"),
    [
        *(({name: "1"}, {}) for name in ("TMUX", "STY", "SSH_CONNECTION")),
        *(({"TERM": name}, {}) for name in ("screen", "linux")),
        ({"TERM_PROGRAM": "Apple_Terminal"}, {}),
        *(({}, it) for it in ({"depth": "mono"}, {"charset": "ascii"}, {"choice": "off"})),
    ],
)
def test_where_pictures_are_not_wanted_nothing_is_asked(unix, connect, environment, settings):
    unix.environment |= environment
    terminal, glass = connect("kitty", **settings)
    terminal.read(table(), 1)
    assert not glass.questions and not glass.pictures()


@BOTH
def test_a_protocol_that_is_named_is_used_with_no_questions(unix, connect, decode, kind):
    unix.environment["SSH_CONNECTION"] = "1"
    terminal, glass = connect("silent", choice=kind, pixels=CELL)
    terminal.read(table(), 1)
    assert is_showing(glass, table(), decode) and not glass.questions


def test_kitty_enlarges_pictures_for_cells_too_large_to_draw_quickly():
    assert Probe("kitty").cell_size((48, 96)) == (24, 48)


def test_without_pygame_the_text_stays(connect, monkeypatch):
    monkeypatch.setitem(sys.modules, layer.__name__, None)
    terminal, glass = connect("kitty")
    assert terminal.read(table(), 1) is None and not glass.pictures()


@BOTH
def test_pictures_follow_changes_and_pop_ups_of_every_kind(connect, decode, kind):
    (terminal, glass), chance = connect(kind), Random(1)
    for _ in range(25):
        screen = table(*map(chance.choice, (("#f00", "#ff0"), (3, 17.5, 30), ("card", "back"))))
        for _ in range(chance.randrange(3)):
            area = Area(chance.randint(1, 15), chance.randint(1, 30), 3, chance.randint(1, 20))
            if chance.random() < 0.7:
                screen.fill(area)
            else:
                screen.cover(Art(area, halves, ("#f0f",)))
        if chance.random() < 0.3:
            terminal.show(screen)  # and the next comes before its pictures
        else:
            terminal.read(screen, 1)
            assert is_showing(glass, screen, decode)


@BOTH
def test_a_key_that_changes_no_picture_sends_what_text_alone_would(unix, connect, kind):
    terminal, _ = connect(kind)
    terminal.read(screen := table(), 1)
    screen.write(1, 1, "Bob", Style(BROWN))
    assert unix.sent_by(terminal.read, screen, 1) == "\x1b[1;1H\x1b[38;2;170;85;0mBob"


def test_only_the_tiles_that_a_sprite_leaves_and_enters_are_sent_again(connect):
    terminal, glass = connect("sixel")
    terminal.read(table(), 1)
    glass.sixels.clear()
    terminal.read(table(ball_at=25), 1)
    assert len(glass.sixels) == 2


def test_a_sixel_picture_is_not_cut_by_new_text_before_it_is_replaced(connect):
    terminal, glass = connect("sixel")
    terminal.read(table(), 1)
    terminal.show(table("#ff0", words="back"))
    assert glass.pictures().keys() == in_the_window(table()).keys()


def test_kitty_gets_an_image_once_and_frees_the_oldest_that_are_not_showing(
    unix, connect, monkeypatch
):
    monkeypatch.setattr(kitty, "KEPT_IMAGES", 12)
    terminal, glass = connect("kitty")
    for colour in ("#f00", "#ff0"):
        terminal.read(table(colour), 1)
    assert "a=t" not in unix.sent_by(terminal.read, table("#f00"), 1)
    for shade in range(10):
        terminal.read(screen := table(f"#{shade}00"), 1)
    assert len(glass.images) == 12 and is_showing(glass, screen, None)


@BOTH
def test_the_cursor_goes_back_to_its_field(connect, kind):
    (terminal, glass), screen = connect(kind), table()
    screen.cursor = 24, 7
    terminal.read(screen, 1)
    assert glass.pictures() and (glass.text.cursor.y, glass.text.cursor.x) == (23, 6)


@pytest.mark.parametrize(
    ("kind", "rows", "lowest"),
    [("kitty", 24, 24), ("kitty", 25, 25), ("sixel", 24, 23), ("sixel", 25, 24), ("sixel", 26, 25)],
)
def test_no_picture_scrolls_the_screen(unix, connect, kind, rows, lowest):
    unix.size, screen = (rows, 80), Screen()
    screen.cover(Art(Area(20, 71, 6, 10), halves, ("#f00",)))
    terminal, glass = connect(kind)
    terminal.read(screen, 1)
    assert max(glass.pictures()) == (lowest, 80)


@BOTH
def test_pictures_go_while_there_is_no_room_and_come_back_centred(unix, connect, decode, kind):
    unix.size = 31, 90
    terminal, glass = connect(kind)
    unix.at(1, lambda: unix.resize(10, 40))
    unix.at(2, lambda: seen.update(glass.pictures()))
    unix.at(3, lambda: unix.resize(29, 84))
    seen = {}
    terminal.read(table(), 5)
    assert not seen and is_showing(glass, table(), decode, top=2, left=2)


@BOTH
def test_a_shell_gets_no_picture_and_they_come_back_after_it(unix, connect, decode, kind):
    terminal, glass = connect(kind)
    terminal.read(table(), 1)
    with terminal.suspended():
        assert not glass.pictures() and not glass.images and unix.is_restored
    terminal.read(table(), 1)
    assert is_showing(glass, table(), decode)


@pytest.mark.parametrize("pace", [{"late": 0.3}, {"bytewise": 0.005}], ids=str)
def test_leaving_takes_a_reply_that_is_due_so_that_the_shell_does_not(unix, connect, pace):
    terminal, glass = connect("kitty", **pace)
    terminal.read(table(), 0)
    terminal.leave()
    unix.wait(lambda: False, 9)
    assert glass.questions and unix.unread == b""


def test_leaving_waits_half_a_second_at_most_for_a_reply(unix, connect):
    terminal, _ = connect("silent")
    terminal.read(table(), 0)
    terminal.leave()
    assert unix.seconds == 0.5


@pytest.fixture
def slow_tiles(unix, monkeypatch):
    """Each tile takes 10 ms."""

    def slowly(*arguments):
        unix.wait(lambda: False, 0.01)
        return pygame.image.tobytes(*arguments)

    images = SimpleNamespace(tobytes=slowly)  # which the layer calls once for each
    monkeypatch.setattr(layer, "pygame", SimpleNamespace(image=images))


def colony(generation):
    screen, cells = Screen(), bytes(Random(generation).choices((0, BROWN), k=100))
    screen.write(1, 1, f"Generation {generation}")
    screen.cover(Art(Area(2, 1, 20, 80), mosaic, (cells,)))
    return screen


def mosaic(_width, _height, cells):
    return Mosaic(10, cells)


@BOTH
def test_a_key_waits_for_one_tile_at_most(unix, connect, slow_tiles, kind):
    terminal, glass = connect(kind)
    unix.type("a", at=0.05)
    assert terminal.read(colony(1), None) == "a"
    assert unix.seconds <= 0.06 and 0 < len(glass.pictures()) < 20 * 80


@BOTH
def test_a_screen_that_changes_too_fast_is_text_until_it_is_still(
    connect, slow_tiles, decode, kind
):
    terminal, glass = connect(kind)
    for generation in range(40):
        terminal.read(colony(generation), 1 / 30)
        assert generation < 15 or not glass.pictures()
    terminal.read(colony(40), 1)
    assert is_showing(glass, colony(40), decode)
