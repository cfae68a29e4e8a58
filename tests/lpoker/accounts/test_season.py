import pytest

from lpoker.accounts.records import Correction
from lpoker.accounts.season import CURVE_STEPS, Season, Standing, season_of
from lpoker.reports.season import scale, summary
from tests.lpoker.fixtures import GAME, books_in, enter, entry_for, seated, store_at


@pytest.mark.parametrize(
    ("second", "days"),
    [
        ("2026-03-07 05:30", ["2026-03-06"]),
        ("2026-03-07 05:31", ["2026-03-06", "2026-03-07"]),
        ("2026-03-06 09:00", ["2026-03-06"]),
        ("2026-03-01 23:30", ["2026-03-01", "2026-03-06"]),
    ],
)
def test_an_evening_goes_on_past_midnight(saved, tmp_path, second, days):
    for when in ("2026-03-06 23:30", second):
        enter(store_at(tmp_path, when), 1, 0, (9, 1))
    assert [it.title for it in season_of(books_in(tmp_path), 1).evenings] == days


def test_each_players_record_leaves_out_what_is_struck(saved, tmp_path):
    store = store_at(tmp_path, "2026-03-06 20:00")
    enter(store, 1, 0, (9, 1), 100)
    enter(store, 2, 0, (24, 1))
    store = store_at(tmp_path, "2026-03-13 20:00")
    store.book(lambda it: [it.table.seating._replace(away=frozenset({0}))])
    enter(store, 2, 1, (1, 7), 50)
    line = enter(store, 2, 2, (1, 7)).at_this_table[-1]
    books, _ = store.book(lambda it: [Correction(line, it.results[line]._replace(is_struck=True))])
    season = season_of(books, 1)
    assert [tuple(vars(it).values()) for it in season.standings] == [
        ("José", 150, 1, 2, 2, 1, 150, [0, 200, 150, 150]),
        ("  Ann Lee", -25, 2, 3, 1, 1, 50, [0, -100, -75, -25]),
        ("007", -125, 2, 3, 0, 0, 0, [0, -100, -75, -125]),
    ]
    assert summary(season) == "2 evenings, 3 games, 2026-03-06 to 2026-03-13"
    assert scale(season) == (-150, 200)


def test_a_long_seasons_curves_are_short_and_end_at_the_standings(saved, tmp_path):
    books = books_in(tmp_path)
    season = season_of(books.after([entry_for(books, GAME, 1, 0, (9, 1))] * 251), 1)
    curve = season.standings[0].curve
    assert len(curve) <= CURVE_STEPS + 1 and curve[:2] + curve[-2:] == [0, 150, 12_450, 12_550]


def test_a_curve_of_two_hundred_games_has_every_second_one():
    books = seated(GAME)
    season = season_of(books.after([entry_for(books, GAME, 1, 0, (9, 1))] * 200), 1)
    assert season.standings[0].curve == list(range(0, 10_001, 100))


@pytest.mark.parametrize(
    ("curve", "ends"),
    [([0], (-1, 1)), ([-5, 5], (-5, 5)), ([-5, 6], (-6, 6)), ([-9, 11], (-10, 12))],
)
def test_the_scale_is_in_ones_twos_or_fives_and_has_room_on_both_sides_of_zero(curve, ends):
    assert scale(Season(1, False, [], [Standing("Al", curve=curve)])) == ends
