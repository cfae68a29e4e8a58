from itertools import combinations
from random import Random

import pytest

from pasgames.blackbox.hints import next_hint
from pasgames.blackbox.rules import Box, Search, new_search


def hints_for(search):
    """Each hint that marks something, before it is taken."""
    while (hint := next_hint(search)).cells:
        yield hint
        search.take_hint(hint.cells)


@pytest.mark.parametrize(
    ("box", "count", "seeds"),
    [
        (Box.EASIER, 3, 12),
        (Box.ORIGINAL, 2, 4),
        pytest.param(Box.EASIER, 5, 8, marks=pytest.mark.slow),
        pytest.param(Box.ORIGINAL, 3, 8, marks=pytest.mark.slow),
        pytest.param(Box.HARDER, 2, 20, marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize("is_cut_short", [False, True])
def test_a_hint_holds_for_every_way_of_hiding_the_balls_that_fits_its_rays(
    monkeypatch, box, count, seeds, is_cut_short
):
    if is_cut_short:  # as a search is among many balls, where brute force cannot follow
        monkeypatch.setattr("pasgames.blackbox.hints._TRIES", (60,))
    every_way, proved_balls = [set(it) for it in combinations(box.cells, count)], 0
    for seed in range(seeds):
        search, chance = new_search(box, count, Random(seed)), Random(seed)
        for port in chance.sample(sorted(box.ports), chance.randint(2, 9)):
            if port not in search.known_ports:
                search.fire(port)
        search.guess(chance.choice(box.cells))
        ways = every_way
        for hint in hints_for(search):
            exits = {port: box.trace(port, search.balls).exit for port in hint.ports}
            assert set(exits) <= search.known_ports and len(hint.reason) < 80
            truth = search.balls.intersection(hint.cells)
            others = [it for it in ways if it.intersection(hint.cells) != truth]
            assert not any(all(box.trace(p, it).exit == exits[p] for p in exits) for it in others)
            ways = [it for it in ways if it.intersection(hint.cells) == truth]
            proved_balls += len(truth)
        assert search.is_sound()
    assert proved_balls


@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_solve_the_usual_box(seed):
    search = new_search(Box.ORIGINAL, 4, Random(seed))
    while not search.is_right:
        hint = next_hint(search)
        search.take_hint(hint.cells) if hint.cells else search.fire(hint.ports[0])
    assert len(search.fired) < 20


def test_a_proved_ball_takes_the_place_of_a_wrong_guess_and_stays():
    search = Search(Box.ORIGINAL, {(2, 2)}, fired=[3, 30], guesses={(7, 7)})
    reasons = [hint.reason for hint in hints_for(search)]
    assert reasons == ["1 ball cannot explain rays 3 and 30 unless one is here."]
    assert search.guesses == {(2, 2)} and "Open the box" in next_hint(search).reason


def test_with_nothing_to_prove_a_hint_tries_the_guesses_against_a_ray():
    balls, guesses = ({(0, 2), (4, 4), (5, 6), (6, 1)}, {(7, 0), (7, 2), (7, 4), (7, 6)})
    hint = next_hint(Search(Box.ORIGINAL, balls, fired=[1], guesses=guesses))
    assert hint.reason == "By your marks ray 1 came out at 24, but in fact it was absorbed."
