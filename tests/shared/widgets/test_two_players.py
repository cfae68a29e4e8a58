from argparse import Namespace

from shared.saving import players
from shared.screen import keys
from shared.screen.cells import Area
from shared.screen.colours import channels
from shared.widgets.two_players import SIDES, ask_sides
from tests.golden import buttons_of
from tests.shared.widgets.consoles import lines_in, typing


def test_the_sides_have_the_colours_of_their_names():
    (red, green, blue), orange = (channels(side.colour) for side in SIDES)
    assert red < green < blue and orange[0] > orange[1] > orange[2]


def test_nine_of_the_household_are_offered_above_the_complaints(monkeypatch):
    household = [Namespace(shown_name=name) for name in ["Wilhelmina Smith", *"BCDEFGHIJ"]]
    monkeypatch.setattr(players, "everyone", lambda: household)
    console, typed, seen = typing(), iter(["€", keys.ESCAPE]), []
    console.terminal.read = lambda screen, _: seen.append(screen.snapshot()) or next(typed)
    assert ask_sides(console, players.FIRST) is None
    assert lines_in(seen[1], Area(12, 9, 7, 65)) == [
        "║  ► Wilhelmina Smith  ► B                 ► C                 ║ ",
        "║  ► D                 ► E                 ► F                 ║ ",
        "║  ► G                 ► H                 ► I                 ║ ",
        "║  That character is not in the DOS character set (code page   ║ ",
        f"║{'437).':^62}║ ",
        f"║{'Enter alone means Blue':^62}║ ",
        f"╚{'═' * 62}╝ ",
    ]
    assert buttons_of(seen[0])[1:-1] == [
        (Area(12 + at // 3, 12 + at % 3 * 20, 1, 18), keys.answer(household[at].shown_name))
        for at in range(9)
    ]
