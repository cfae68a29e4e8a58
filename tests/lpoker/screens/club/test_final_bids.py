from random import Random

import pytest

from lpoker.accounts.records import Undoing
from lpoker.store import Store
from shared.screen import keys
from tests.driver import clicking
from tests.golden import buttons_of
from tests.lpoker.fixtures import books_in, enter
from tests.lpoker.screens.tables import NAMES, ONE_RESULT, THREE, notice, seat


def results(folder):
    books = books_in(folder)
    return [
        (it.game, books.names_in(line)[it.bidder], it.bid.count, it.bid.digit)
        for line, it in books.results.items()
    ]


def click(console, key):
    area = next((area for area, it in buttons_of(console) if it == key), None)
    assert area, f"no button for {key} on\n{console.text()}"
    return keys.click(area.top, area.left)


def clicks_for(console, count, digit):
    """The counts slide along when the one at either end is clicked."""
    while True:
        shown = [int(key[7:-1]) for _, key in buttons_of(console) if key.startswith("<Count:")]
        nearest = min(shown, key=lambda it: abs(it - count))
        yield click(console, f"<Count:{nearest}>")
        if nearest == count:
            break
    yield click(console, keys.answer(f"{count} {digit}"))


ALIKE = ["Dan", "Dana", "Dave Lee", "Dave Kim", "Zoë", "Zoltan", "P1", "P12", "Ann"]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(it, marks=pytest.mark.slow) for it in range(1, 12))]
)
def test_an_evening_by_keys_and_by_clicks_books_what_was_meant_or_nothing(play, tmp_path, seed):
    chance, folders = Random(seed), [tmp_path / "keys", tmp_path / "clicks"]
    meant = [
        (
            game,
            chance.choice(ALIKE),
            chance.choice([1, 10, 11, 13, chance.randint(1, 21)]),
            chance.randrange(10),
        )
        for game in range(1, 21)
    ]
    refusals = []

    def by_keys(_):
        yield "f"
        for game, name, count, digit in meant:
            start = chance.choice([name[: chance.randint(1, 3)], name.split()[-1], f"{name[:2]}q"])
            if start.lower() in [it.lower() for it in ALIKE if it != name]:  # another's whole name
                start = name
            for text in (f"{start.lower()} {count}{digit}", f"{name} {count} {digit}"):
                yield text.replace(" ", "<Space>") + "<Enter>"
                booked = results(folders[0])
                assert booked in (meant[: game - 1], meant[:game])
                if len(booked) == game:
                    break
                refusals.append(text)
                yield "<Escape>"

    def by_clicks(console):
        yield click(console, "F")
        for _, name, count, digit in meant:
            yield click(console, keys.answer(ALIKE.index(name)))
            yield from clicks_for(console, count, digit)
            yield click(console, keys.ENTER)
            yield click(console, keys.ENTER)

    for folder, way in zip(folders, (by_keys, by_clicks), strict=True):
        folder.mkdir()
        seat(folder, ALIKE, games=20)
        play("lpoker", way, "--dir", str(folder), history=False)
        assert results(folder) == meant
    assert 0 < len(refusals) < 20 and books_in(folders[0]).balances == books_in(folders[1]).balances


@pytest.mark.parametrize(
    ("steps", "booked"),
    [
        (["<Count:10>", keys.answer("10 7"), "<Enter>"], [(1, "Aa", 10, 7)]),
        (["<Count:10>", "<Enter>"], []),
        (["cc", "<Count:13>", "7<Enter>"], [(1, "Cc", 13, 7)]),
        (["cc37", "<Count:10>", keys.answer("10 0"), "<Enter>"], [(1, "Cc", 10, 0)]),
        (["zz", "<Count:10>", keys.answer("10 0"), "<Enter>"], []),
        (["<Count:10>", keys.answer("10 7"), "cc<Enter>"], [(1, "Cc", 10, 7)]),
        (["<Count:10>", keys.answer("10 7"), "37<Enter>"], [(1, "Aa", 3, 7)]),
    ],
)
def test_a_click_is_a_value_whatever_is_typed_around_it(play, tmp_path, steps, booked):
    def inputs(console):
        yield "f"
        yield from (click(console, it) if ":" in it else it for it in steps)

    seat(tmp_path, NAMES[:8])
    play("lpoker", inputs)
    assert results(tmp_path) == booked


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        *[("", "Type the bid"), ("997", "from 1 to 24"), ("Sy37", "Nobody is called Sy")],
        ("an37", "more than one name: Ann, Andy"),
    ],
)
def test_a_slip_books_and_reveals_nothing(play, tmp_path, typed, words):
    seat(tmp_path, ["Ann", "Andy", "Cy"])
    screen = play("lpoker", f"f{typed}<Enter><Enter>")
    assert words in notice(screen) and not results(tmp_path) and not screen.showed("NUMBER")


def test_game_after_game_with_the_lead_and_the_stake_kept(play, tmp_path, ledger):
    screen = play(
        "lpoker", f"{THREE} f c37<Enter> $2<Enter>4a<Enter> <Up>12<Space>0<Enter> 12<Enter>x"
    )
    assert results(tmp_path)[:3] == [(1, "Cy", 3, 7), (2, "Cy", 4, 1), (3, "Bob", 12, 0)]
    assert [it["stake"] for it in ledger()["results"]] == [25, 200, 200, 200]
    assert "The deal is over" in screen.text
    assert "No game is left" in notice(play("lpoker", "f 12<Enter>"))
    assert "Game 2/1, for $2.00" in play("lpoker", "f<Enter>2<Enter>").text


@pytest.mark.parametrize(
    ("between", "game"),
    [("<F5><Up>x<Escape>", 3), ("<F5>x<Escape>", 3), ("<F5>uy<Escape>", 2), ("<Right>", 4)],
)
def test_the_next_game_is_one_whose_numbers_are_still_secret(play, tmp_path, between, game):
    play("lpoker", f"{THREE} f a37<Enter> b35<Enter> {between} c49<Enter>")
    assert results(tmp_path)[-1] == (game, "Cy", 4, 9)


def test_a_struck_game_is_played_again_only_if_it_is_chosen(play, tmp_path):
    play("lpoker", f"{THREE} f a37<Enter> b35<Enter> <F5>x<Up>x<Escape>")
    play("lpoker", "f <Left*2>c49<Enter> c59<Enter>")
    assert [it[0] for it in results(tmp_path)] == [1, 2, 1, 3]


def test_a_skipped_game_can_be_chosen_and_a_played_one_cannot(play, tmp_path):
    screen = play("lpoker", f"{THREE} f <Right>a37<Enter> b35<Enter> <Left>c49<Enter>")
    assert "Game 3 has a result already" in notice(screen)
    play("lpoker", "f <Left*3>c49<Enter>")
    assert [it[0] for it in results(tmp_path)] == [2, 3, 1]


def test_backspace_and_escape_mend_the_bid_before_escape_leaves(play, saved):
    assert "bid 3 x 8's" in play("lpoker", "f37<Backspace>8").text
    assert (
        "Final Bids" in (screen := play("lpoker", "f37<Escape>")).text and "7's" not in screen.text
    )
    assert "RESTORE" in play("lpoker", "f37<Escape><Escape>").text


def test_a_click_on_a_name_replaces_the_one_that_was_typed(play, saved, tmp_path):
    play("lpoker", clicking("fjo", ["007"], "37<Enter>"))
    assert results(tmp_path) == [(1, "007", 3, 7)]


def test_whoever_sits_out_is_neither_counted_nor_shown(play, saved, ledger):
    screen = play("lpoker", "f <F3><Up><Space><Escape> 2x1<Enter>")
    assert "found 1" in screen.text and not screen.showed("11111111")
    assert ledger()["balances"] == {"José": -25, "  Ann Lee": 25, "007": 0}


@pytest.mark.parametrize("key", "cf")
def test_a_game_needs_two_players(play, tmp_path, key):
    seat(tmp_path, ["Ann"])
    assert notice(play("lpoker", key)) == "A game needs two players: ADD another."
    seat(tmp_path, ["Ann", "Bob"])
    screen = play("lpoker", f"{key}<F3><Space><Escape>")
    assert notice(screen) == "A game needs two players: H brings them back."


@pytest.mark.parametrize("steps", [("f12", "<Enter>"), (f"{ONE_RESULT} l", "x")])
def test_what_another_copy_has_just_booked_is_not_overwritten(play, saved, tmp_path, steps):
    def both(_):
        yield steps[0]
        other = Store(tmp_path)
        other.book(lambda books: list(map(Undoing, books.at_this_table)))
        enter(other, 1, 2, (9, 1))
        yield steps[1]

    assert "Not saved. Another copy" in play("lpoker", both).text
    assert results(tmp_path) == [(1, "007", 9, 1)]


def test_the_largest_loss_is_shown_whole(play, tmp_path):
    seat(tmp_path, NAMES[:20])
    assert "which is $190,000.00 in all" in play("lpoker", "f$$10000<Enter>997<Enter>").text


def test_a_bid_that_was_refused_is_not_carried_into_the_next_game(play, tmp_path):
    play("lpoker", f"{THREE} f a37<Enter> <Left>a22<Enter> <F5>uy<Escape> <Enter><Enter>")
    assert not results(tmp_path)
