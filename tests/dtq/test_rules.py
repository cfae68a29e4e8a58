from itertools import groupby, pairwise
from math import dist
from pathlib import Path
from random import Random

import pytest

from dtq import cursor, faces, score_file
from dtq.match import COMPUTER, MOST_FOLLIES, YOU, Match
from dtq.opponent import PERFECT, Opponent, View
from dtq.progress import Progress, Settings
from dtq.stages import FACES, STAGES, Stage, series
from shared.screen import keys
from shared.screen.colours import channels, nearest_256

from bench_dtq import win_rate

SAMPLE = (Path(__file__).parent / "samples" / "version-1.dat").read_bytes()


def take(match, cells, matchmaker=True, chance=None):
    chance = chance or Random(1)
    for cell in cells:
        match.turn(cell, chance)
    match.end_turn(chance, matchmaker)


def sets_left(match):
    by_face = sorted(match.in_play, key=match.faces.__getitem__)
    return [list(cells) for _, cells in groupby(by_face, key=match.faces.__getitem__)]


def test_there_are_31_stages():
    assert [len(series(clones)) for clones in (2, 3, 4)] == [11, 11, 9]
    assert (STAGES[0], STAGES[22], STAGES[30]) == ((2, 18, 1), (4, 24, 1), (4, 72, 4))


@pytest.mark.parametrize("size", ["large", "small"])
def test_every_icon_differs_from_every_other_without_colour(size):
    pictures = [getattr(faces.icon(face), size) for face in range(FACES)]
    shapes = {tuple(tuple(map(bool, row)) for row in picture) for picture in pictures}
    assert len(shapes) == len({faces.icon(face).name for face in range(FACES)}) == 72
    assert {(len(p), len(row)) for p in pictures for row in p} == {
        {"large": (11, 11), "small": (5, 7)}[size]
    }


def test_spots_differ_in_256_colours_too():
    inks = [faces.spot(face).small[2][3] for face in range(FACES)]
    assert len(set(map(channels, inks))) == len(set(map(nearest_256, inks))) == 72


def test_the_square_rests_on_cells_in_play_and_reaches_them_all():
    chance = Random(1)
    sampled = [chance.sample(range(72), size) for size in [*range(1, 13)] * 5 + [24, 48, 71, 72]]
    for cells in map(sorted, [[0], [71], [0, 71], range(9), range(8, 72, 9), *sampled]):
        reached = {it: {cursor.moved(at, it, cells, 9, 72) for at in cells} for it in keys.STEPS}
        assert reached[keys.LEFT] == reached[keys.RIGHT] == set(cells)
        assert reached[keys.UP] | reached[keys.DOWN] <= set(cells)


def test_from_a_taken_cell_the_square_goes_to_the_nearest_in_play():
    in_play = [3, 25, 28, 58, 71]
    for cell in range(72):
        away = {at: dist(divmod(at, 9), divmod(cell, 9)) for at in in_play}
        assert away[cursor.nearest(cell, in_play, 9)] == min(away.values())


def test_from_an_empty_column_the_square_goes_to_the_next_row_that_way():
    ends = [cursor.moved(27, key, [21, 27, 39], 9, 72) for key in (keys.UP, keys.DOWN)]
    assert ends == [21, 39]


def test_a_match_goes_on_only_in_matchmaker():
    match = Match.dealt(Stage(3, 18, 1), chance := Random(1))
    for cell in sets_left(match)[0]:
        match.turn(cell, chance)
    match.end_turn(chance)  # Matchmaker is the usual rule
    assert (match.score(YOU), match.side) == (3, YOU)
    take(match, sets_left(match)[0], matchmaker=False)
    assert (match.score(YOU), match.side) == (6, COMPUTER)


def test_when_scores_may_be_swapped():
    match = Match.dealt(Stage(3, 18, 1), Random(1))
    match.side = COMPUTER
    for cells in sets_left(match)[:2]:
        take(match, cells)
    assert match.swap_refusal(matchmaker=False) and not match.swap_refusal(matchmaker=True)
    take(match, sets_left(match)[0])
    assert "late" in match.swap_refusal(matchmaker=True)
    match.swap_scores()
    assert (match.score(YOU), match.score(COMPUTER)) == (9, 0)
    assert "one swap" in match.swap_refusal(matchmaker=True)


def test_a_perfect_memory_takes_a_set_that_it_has_seen():
    opponent = Opponent()
    for cell, face in enumerate([5, 6, 7, 6]):
        opponent.see(cell, face, PERFECT, Random(1))
    assert opponent.choose(View(tuple(range(18)), (), 2), Random(1)) == 1
    assert opponent.choose(View((0, 2, 3, 4, 5), (6,), 2), Random(1)) == 3


def test_the_opponents_first_moves_do_not_depend_on_what_is_hidden():
    choices = set()
    for shuffle in range(20):
        match = Match.dealt(STAGES[10], chance := Random(1))
        Random(shuffle).shuffle(match.faces)
        choices.add(match.computer_choice(chance))
    assert len(choices) == 1


def test_folly_is_answered_in_kind_but_the_stage_ends():
    misses = 0
    for seed in range(30):
        match = Match.dealt(Stage(2, 72, 4), chance := Random(seed))
        for cells in sets_left(match)[3:]:
            take(match, cells)
        for pair in zip(*sets_left(match), strict=True):  # show the last six cells
            for cells in pairwise(pair):
                match.side = YOU
                take(match, cells, chance=chance)
        while match.in_play:
            left = sets_left(match)
            if match.side == YOU:
                take(match, [left[0][0], left[-1][1]], chance=chance)
            else:
                while not match.turn_is_complete:
                    match.turn(match.computer_choice(chance), chance)
                misses += not match.is_matched
                match.end_turn(chance)
        assert match.follies <= MOST_FOLLIES
    assert misses > 10


def test_each_level_is_harder():
    rates = [win_rate(Stage(2, 72, level), 25) for level in (1, 2, 3, 4)]
    assert all(easier > harder for easier, harder in pairwise(rates))
    assert win_rate(STAGES[0], 50) > 0.8 and 0 < win_rate(STAGES[-1], 25) < 0.25


def test_the_table_keeps_each_sides_best_and_resets_between_series():
    progress = Progress(STAGES[9]).scored(30, 42).scored(40, 32).advanced()
    assert progress.best[9] == (40, 42)
    assert progress.advanced() == Progress(STAGES[11])


def test_every_released_format_opens():
    progress = Progress(STAGES[12], ((12, 9), (6, 12), *((0, 0),) * 9), titles=2)
    assert score_file.decode(SAMPLE) == (progress, Settings(keyboard=True, hidden_moves=True))


def test_any_changed_bit_or_length_is_noticed():
    number = int.from_bytes(SAMPLE, "big")
    changed = [(number ^ 1 << bit).to_bytes(len(SAMPLE), "big") for bit in range(8 * len(SAMPLE))]
    assert not any(map(score_file.decode, [*changed, SAMPLE[:-1], SAMPLE + b"\x1a", b""]))


def test_an_opponent_whose_turn_is_lost_looks_at_something_new():
    for seed in range(20):
        opponent = Opponent()
        opponent.see(5, 1, PERFECT, Random(1))
        assert opponent.choose(View((5, 6), (1, 2), 3), Random(seed)) == 6


def test_a_perfect_memory_holds_the_largest_board():
    opponent = Opponent()
    for cell in range(72):
        opponent.see(cell, cell % 36, PERFECT, Random(1))
    assert all(
        opponent.choose(View(tuple(range(36)), (face,), 2), Random(1)) == face for face in range(36)
    )


def test_titles_stop_where_the_file_has_room():
    assert [Progress(STAGES[-1], titles=n).advanced().titles for n in (9998, 9999)] == [9999] * 2


@pytest.mark.parametrize("key", [keys.UP, keys.DOWN])
def test_from_an_empty_column_the_square_goes_to_the_nearest_one(key):
    assert cursor.moved(6, key, [6, 9, 14, 17], 9, 72) == 14
