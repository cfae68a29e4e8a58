import os
import subprocess
import sys
from itertools import pairwise

import pygame
import pytest

from dtq import pictures
from proker.saving import saves
from shared.art import letters, tunes
from shared.art.deck import card_picture
from shared.art.lettering import LETTERS
from shared.cards import DECK
from shared.runner import catalogue, choose_terminal
from shared.saving import user
from shared.screen import keys
from shared.screen.cells import Area, Art, Screen
from shared.screen.colours import BROWN, LIGHT_CYAN, Style, channels
from shared.screen.glyphs import GLYPHS
from shared.terminals.window import font
from shared.terminals.window.keyboard import FULL_SCREEN, Keyboard
from shared.terminals.window.painter import TURN_SECONDS, Painter
from shared.terminals.window.pictures import rendered
from shared.terminals.window.speaker import samples
from shared.terminals.window.terminal import WindowTerminal


def test_every_character_has_a_shape_of_its_own():
    assert len({tuple(font.glyph(character)) for character in GLYPHS}) == len(GLYPHS)


def test_boxes_join():
    def edges(character):
        rows = font.glyph(character)
        return rows[0], rows[-1], [row >> 7 for row in rows], [row & 1 for row in rows]

    plain = [edges(" "), edges("│")[:2] + edges("─")[2:], edges("║")[:2] + edges("═")[2:]]
    for character, arms in font.ARMS.items():
        assert edges(character) == tuple(plain[lines][side] for side, lines in enumerate(arms))


def test_all_large_lettering_can_be_written():
    assert LETTERS.keys() <= letters.STROKES.keys()


def pixels(elements):
    return pygame.image.tobytes(rendered(elements, 64, 80), "RGBA")


def test_every_icon_spot_and_card_looks_different():
    faces = [pictures.face_up(64, 80, n, spot, False) for n in range(72) for spot in (0, 1)]
    cards = [card_picture(64, 80, card) for card in (*DECK, None)]
    assert len(set(map(pixels, faces + cards))) == 144 + 53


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


def press(key, mod=0, scancode=0):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)


def text(typed):
    return pygame.Event(pygame.TEXTINPUT, text=typed)


@pytest.mark.parametrize(
    ("events", "expected"),
    [
        ([press(pygame.K_e), text("é"), press(pygame.K_F5)], ["é", keys.F5]),
        ([press(pygame.K_c, pygame.KMOD_LCTRL | pygame.KMOD_RALT), text("ć")], ["ć"]),
        ([press(pygame.K_a, pygame.KMOD_LCTRL)], ["<Ctrl-A>"]),
        ([press(pygame.K_KP_8), press(pygame.K_KP_8, pygame.KMOD_NUM), text("8")], [keys.UP, "8"]),
        (
            [press(pygame.K_RETURN, pygame.KMOD_LALT), press(pygame.K_RETURN)],
            [FULL_SCREEN, keys.ENTER],
        ),
        ([press(pygame.K_a, pygame.KMOD_CAPS, pygame.KSCAN_Q), text("A")], ["by place"]),
    ],
)
def test_events_become_keys(events, expected, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    keyboard = Keyboard()
    assert [
        key for event in events for key in keyboard.keys_of(event, {"q": "by place"}, 0)
    ] == expected


def test_a_note_has_its_pitch_and_length():
    wave = memoryview(samples(((441, 1000), (0, 500)))).cast("h")
    assert len(wave) == 33_075 and sum(a < 0 < b for a, b in pairwise(wave)) == 440


_BUSY_SPEAKER = """
from shared.terminals.window import speaker
speaker._QUIET_CHUNKS = 0
for _ in range(5):
    device = speaker.Speaker()
    device.play(((440, 1),))
    device._opener.join()
    for turn in range(1500):
        device.play(((440, 1),))
        sum(range(turn * 10))
    device.close()
    assert device._is_asleep
"""


def test_tunes_while_the_device_is_being_fed_never_lock_up(tmp_path):
    settings = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIODELAY": "1"}
    settings["SDL_DISKAUDIOFILE"] = str(tmp_path / "sound")
    command = [sys.executable, "-c", _BUSY_SPEAKER]
    subprocess.run(command, env=os.environ | settings, timeout=60, check=True)
    assert any((tmp_path / "sound").read_bytes())


@pytest.fixture
def unseen(monkeypatch):
    """A window that nobody sees, with no sound device. It gets these events, and is then closed."""
    events, real = [], WindowTerminal.read

    def read(self, screen, seconds):
        if seconds is None or seconds > 5:  # TWINKLE would go on by itself
            pygame.event.post(events.pop(0) if events else pygame.Event(pygame.QUIT))
        return real(self, screen, seconds and 0)

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setattr(WindowTerminal, "read", read)
    return events


@pytest.mark.parametrize("name", catalogue.PROGRAMS)
def test_every_program_opens_in_the_window_and_closes(command, unseen, monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", None)
    assert command(name, "--window")[::2] == (0, "")


def test_closing_keeps_the_game(command, unseen, tmp_path):
    unseen += [press(pygame.K_RETURN), press(pygame.K_RETURN), press(pygame.K_UP)]
    assert command("proker", "--window")[0] == 0
    assert saves.load_game(saves.data_file(tmp_path, "Last.game")).bet == 6


def test_no_display_and_no_pygame_are_one_clear_line(command, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    expected = "dtq: the window cannot be opened: there is no display\n"
    assert command("dtq", "--window") == (1, "", expected)
    monkeypatch.setattr("importlib.util.find_spec", lambda _: None)
    assert "[window]" in command("dtq", "--window")[2]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_the_menu_remembers_the_window_and_the_terminal_can_still_be_had(start):
    with start("--terminal", "blessed", SDL_VIDEODRIVER="dummy") as pty:
        pty.expect("Sound off", after="-")
        pty.child.send("\t")
        pty.until(lambda: pty.takes_lines and user.choices() == (True, True))
    for flags, driver in ((["--terminal", "blessed"], "dummy"), ([], None)):
        with start(*flags, SDL_VIDEODRIVER=driver) as pty:
            pty.expect("F2/Tab Window  F3/- Sound off")


def test_a_replay_ignores_the_choice_and_never_imports_pygame(tmp_path):
    user.remember(window=True)
    (tmp_path / "keys").write_text("shelf-replay 1 dtq seed 1\n<Wait*60>111")
    script = "import sys, dtq.cli as c; c.PROGRAM.main(); sys.exit('pygame' in sys.modules)"
    command = [sys.executable, "-c", script, "--replay", tmp_path / "keys", "--dir", tmp_path]
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    assert b"YOUR" in subprocess.check_output(command, env=environment)


@pytest.mark.skipif(os.name == "nt", reason="needs Unix descriptors")
@pytest.mark.parametrize(
    ("piped", "display", "expected"),
    [("", ":9", 1), ("", "", 0), ("stdin", ":9", 0), ("stdout", ":9", 0)],
)
def test_what_counts_as_a_start_from_a_file_manager(piped, display, expected):
    script = f"import {choose_terminal.__name__} as h; exit(h.is_from_a_file_manager())"
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    streams |= {piped: subprocess.PIPE} if piped else {}
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": ""}
    done = subprocess.run([sys.executable, "-c", script], env=environment, **streams)
    assert done.returncode == (expected or (sys.platform == "darwin" and not piped))


@pytest.mark.parametrize(
    ("name", "typed", "heard"),
    [
        ("dtq", "121 ws", [tunes.TURN, tunes.TURN, tunes.MISS]),
        ("proker", "<Enter>b<Enter>", [tunes.DEAL, tunes.DEAL[:6], tunes.PAY]),
        ("lpoker", "t1<Enter>9x1<Enter>", []),
    ],
)
def test_tunes_are_played_unless_muted(play, name, typed, heard):
    assert play(name, typed, seed=39).terminal.tunes[:3] == heard
    assert play(name, typed, "--mute", seed=39).terminal.tunes == []
