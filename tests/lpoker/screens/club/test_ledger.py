import re
import shutil
import subprocess
from random import Random

import pytest

from lpoker.store import Store
from shared.screen import keys
from tests.golden import buttons_of
from tests.lpoker.fixtures import SAMPLES, books_in, club, contents, pay
from tests.lpoker.screens.club.test_final_bids import click
from tests.lpoker.screens.tables import NAMES, ONE_RESULT, crowd, evening, notice, seat
from tests.lpoker.test_sheets import greyscale


@pytest.fixture
def one_result(play, saved):
    """The others each owe José a quarter."""
    play("lpoker", ONE_RESULT)


@pytest.mark.parametrize(
    ("typed", "balances"),
    [
        ("x", [0, 0, 0]),
        ("xx", [50, -25, -25]),
        ("uy", [0, 0, 0]),
        ("un", [50, -25, -25]),
        ("e1<End><Space><Enter><Enter>", [-25, 25, 0]),
        ("e2ann<Enter><Enter>", [-25, 50, -25]),
        ("e3101<Enter><Enter>", [-50, 25, 25]),
        ("e4$3<Enter><Enter>", [600, -300, -300]),
        ("e316<Enter>6<Enter>", [100, -50, -50]),
        ("e73x2<Enter><Enter>", [100, -50, -50]),
        ("e82<Enter><Enter>y", [-50, 25, 25]),
        ("e4$3<Enter><Escape>", [50, -25, -25]),
        ("xe4$3<Enter><Enter>", [0, 0, 0]),
        ("<Tab><Enter><Enter>", [25, 0, -25]),
        ("<Tab><Down><Enter>10c<Enter>", [40, -25, -15]),
        ("<Tab><Enter>50<Enter>n", [50, -25, -25]),
        ("<Tab><Enter>50<Enter>y", [-4950, 4975, -25]),
        ("<Tab>=y", [0, 0, 0]),
        ("<Tab>=yuy", [25, 0, -25]),
        ("<Tab>=yu=", [50, -25, -25]),
        ("<Tab>=n", [50, -25, -25]),
        ("<Tab>-<Enter>", [25, 0, -25]),
        ("<Tab>-1<Enter>", [50, -25, -25]),
        ("<Tab><Enter><Enter>uy", [50, -25, -25]),
        ("a1 007<Enter>jo<Enter>.05<Enter>", [45, -25, -20]),
        ("a2 jo<Enter>+Zed<Enter>5<Enter><Enter>dues<Enter>", [-450, -25, -25, 500]),
        ("a2 sy<Enter>", [50, -25, -25]),
        ("a3 ann<Enter>9<Enter><Enter><Enter>pizza<Enter>", [-250, 575, -325]),
        ("a4 2026-01-02<Enter><Space><Enter>007<Enter>37<Enter>n<Enter>", [50, 0, -50]),
    ],
)
def test_each_change_to_the_books(play, one_result, ledger, typed, balances):
    play("lpoker", f"l{typed}")
    assert list(ledger()["balances"].values()) == balances


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("x", "Game 1 is struck out; X brings it back."),
        ("uyu", "There is nothing to undo."),
        ("a2 Zed<Enter>", "Nobody is called Zed. For somebody new, press +."),
        ("e<Enter>", "Nothing was changed."),
        ("e3257<Enter>", "The count must be from 1 to 24, all the digits."),
        ("e1<Space><Enter><Enter>", "José made the bid, and so must be one of the players."),
        ("e1<Space><Down><Space><Enter>", "Choose from 2 to 20 people."),
        ("<Tab>=y", "Recorded: 2 payments."),
        ("<Tab><Enter><Enter>", "Recorded: Ann Lee paid José $0.25."),
        (
            "<Tab><Tab>j<Enter>ann<Enter>",
            "José and Ann Lee sat at one table, so they are two people.",
        ),
    ],
)
def test_each_says_what_it_did_or_why_not(play, one_result, typed, told):
    assert notice(play("lpoker", f"l{typed}")) == told


def test_another_games_numbers_are_not_shown_until_the_host_agrees(play, one_result):
    screen = play("lpoker", "le82<Enter><Enter>")
    assert "Game 2 has not been played" in screen.text and not screen.showed("17171717")


def test_a_games_date_moves_it_to_that_evening(play, one_result, season):
    play("lpoker", "f12<Enter><Escape> le5 2026-01-02<Enter><Enter>")
    assert [(it["date"] == "2026-01-02", it["games"]) for it in season()["evenings"]] == [
        (True, 1),
        (False, 1),
    ]


def test_a_game_of_a_deal_that_is_gone_is_corrected_on_its_own_numbers(play, one_result, ledger):
    play("lpoker", "hm<Enter>a Zed<Enter><Escape>")
    assert "Zed" not in play("lpoker", "le1").text
    play("lpoker", "le3 101<Enter><Enter>")
    assert ledger()["balances"]["José"] == -50
    assert play("lpoker", "le82<Enter>y<Enter>").showed("numbers are not here")
    assert [ledger()["results"][0][it] for it in ("game", "made", "total")] == [2, True, None]


def test_a_past_game_and_one_from_an_early_ledger_can_be_corrected_too(play, tmp_path, ledger):
    shutil.copytree(SAMPLES / "after-1988-begin", tmp_path, dirs_exist_ok=True)
    play("lpoker", "l<Left><End>e4$2<Enter><Enter>")
    assert ledger()["balances"]["Seat 1 of table 1"] == 200
    play("lpoker", "la4 2026-01-02<Enter><Enter>di<Enter>37<Enter>y4$1<Enter><Enter>")
    play("lpoker", "l<Left>e1+Zed<Enter><Enter>9n<Enter>")
    assert [ledger()["balances"][it] for it in ("Di", "Zed")] == [-200, 100]


@pytest.mark.parametrize("typed", ["x", "e4$3<Enter><Enter>", "u", "<Left><End>x"])
def test_a_game_of_a_closed_season_is_not_changed_unasked(play, one_result, tmp_path, typed):
    play("lpoker", "wzy")
    before = contents(tmp_path)
    typed = "<Left><End>u" if typed == "u" else typed
    assert "season 1, which is closed" in play("lpoker", f"l{typed}").text
    play("lpoker", f"l{typed}n")
    assert contents(tmp_path) == before
    play("lpoker", f"l{typed}y")
    assert books_in(tmp_path).balances["José"] != 50


def test_a_debt_is_not_paid_twice_by_two_copies(play, one_result, tmp_path):
    def typed(_):
        yield "l<Tab><Enter>"
        pay(Store(tmp_path), "  Ann Lee", "José", 25)
        yield "<Enter>"

    assert "Another copy" in play("lpoker", typed).text and len(books_in(tmp_path).transfers) == 1


def test_two_spellings_are_joined_after_a_yes(play, tmp_path, season):
    club(tmp_path)
    for answer, people in (("n", 6), ("y", 5)):
        play("lpoker", f"l<Tab><Tab>j jose<Enter>josé<Enter>{answer}")
        assert len(season()["standings"]) == people


def test_a_statement_is_on_the_screen(play, one_result):
    text = play("lpoker", "l<Tab><Tab><Down><Enter>").text
    assert "Ann Lee owes $0.25" in text and re.search(r"9 x aces, made +-\$0.25 +-\$0.25", text)


def test_space_shows_the_names_that_do_not_fit(play, tmp_path):
    crowd(tmp_path)
    assert "Bb" not in play("lpoker", "l").text and "Bb" in play("lpoker", "l<Space>").text


@pytest.mark.parametrize(
    ("typed", "stem"),
    [("l", "EVENING-"), ("l<Tab>", "SETTLE"), ("l<Tab><Tab>", "STATEMENT"), ("w", "SEASON1")],
)
def test_what_is_for_the_group_never_goes_where_the_numbers_are(
    play, one_result, tmp_path, typed, stem
):
    play("lpoker", "r p<Space*4>")
    before = contents(tmp_path)
    play("lpoker", f"{typed} p1 p2 p4", "--printer", str(tmp_path / "LPOKER.PRN"))
    after = contents(tmp_path)
    new = sorted(after.keys() - before.keys(), key=lambda name: name[-3:])
    assert before.items() < after.items() and [name[-3:] for name in new] == ["PDF", "PRN", "TXT"]
    assert new[0].startswith(stem) and "José" in after[new[2]].decode()
    assert not any(b"00123456" in after[name] for name in new)


def test_a_report_is_not_named_after_the_pdf_of_the_sheets(play, one_result):
    assert "The printer" in play("lpoker", "lp", "--printer", "lp").text
    assert "The printer" not in play("lpoker", "lp", "--printer", "sheets.pdf").text


def test_a_scanner_reads_the_summary(play, one_result, tmp_path, tool):
    (tmp_path / "code.pgm").write_bytes(greyscale(play("lpoker", "lp3").rows[:24], None))
    text = subprocess.check_output([tool("zbarimg"), "-q", "--raw", tmp_path / "code.pgm"]).decode()
    assert "José +$0.50\n" in text and text.endswith("007 pays José $0.25\n")


def test_many_debts_take_several_codes_unless_the_terminal_draws_none(play, tmp_path):
    evening(tmp_path, [name * 8 for name in NAMES[:12]], [(0, (1, 2), 25)])
    assert "2 of " in play("lpoker", "l<Tab>p3<Space>").text
    assert "cannot draw" in notice(play("lpoker", "l<Tab>p3", "--charset", "ascii"))


def test_a_whole_evening_by_clicks_alone(play, tmp_path, ledger):
    club(tmp_path)
    pick, enter, space, escape = keys.answer, keys.ENTER, keys.SPACE, keys.ESCAPE
    steps = (
        *(pick(1), keys.F2, pick(5), "G", pick(3), enter),  # BEGIN, with Dee too, for three games
        *(pick(5), *["#", space] * 5),  # DISPLAY, as codes
        *("C", "$", "<Chip:500>", "<Chip:500>", enter, pick(0)),
        *("<Count:3>", pick("3 7"), pick("liar"), pick("undo"), "=", "Y", space),
        *("H", pick(3), space, escape),  # Flo leaves
        *("F", pick(2), "<Count:5>", pick("5 1"), enter, escape),
        *("L", pick(0), "E", "3", "<Count:4>", pick("4 3"), enter, space),
        *("<Page:1>", enter, "<Chip:25>", enter, "=", "Y", "P", "2", escape, pick(8)),
    )
    assert play("lpoker", lambda console: (click(console, key) for key in steps)).ended
    facts = ("bidder", "count", "digit", "stake")
    assert [(*map(it.get, facts), len(it["gains"])) for it in ledger()["results"]] == [
        ("Ann", 4, 3, 1000, 5),
        ("Cy Young", 5, 1, 1000, 4),
    ]
    assert not any(ledger()["balances"].values()) and (tmp_path / "SETTLE.PDF").exists()


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(it, marks=pytest.mark.slow) for it in range(1, 30))]
)
def test_stray_keys_never_spoil_the_books(play, tmp_path, seed):
    chance = Random(seed)
    (club, lambda it: seat(it, ["Ann"]), lambda _: None)[seed % 3](tmp_path)
    usual = [*"aexujynzm123456789=-+$", "<Space>", "<Tab>", "<Up>", "<Left>", "<Backspace>", "37"]
    usual += ["<Enter>"] * 9 + ["<Escape>"] * 3 + ["2026-01-02<Enter>"]

    def typed(console):
        for _ in range(400):
            buttons = [key for _, key in buttons_of(console) if key != "P"]
            if "RESTORE ..." in console.text():
                yield chance.choice("llllfcwh")
            else:
                yield (
                    click(console, chance.choice(buttons))
                    if buttons and chance.random() < 0.3
                    else chance.choice(usual)
                )

    play("lpoker", typed, history=False)
    assert sum(books_in(tmp_path).balances.values()) == 0
