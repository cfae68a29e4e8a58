from math import comb
from random import Random

import pytest

from pasgames.keno import rules
from pasgames.keno.game import RECORD
from shared.art import tunes
from shared.errors import Refused
from tests.driver import Watched, clicking
from tests.pasgames.playing import sprites


def test_keno_marking(play):
    assert rules.Ticket(0, {1, 2}).spots_after([2, 80, 7]) == {1, 7, 80}
    assert "from 1 to 80" in play("keno", "81<Enter>").message
    assert "twice" in play("keno", "5,5<Enter>").message


@pytest.mark.parametrize(
    ("hits", "cents"), [(4, 0), (5, 1000), (6, 10_000), (7, 220_000), (8, 2_500_000)]
)
def test_keno_prizes(hits, cents):
    assert rules.Ticket(0, set(range(1, 9)), list(range(1, hits + 1))).prize == cents


def test_keno_takes_eight_spots_and_no_more():
    assert len(rules.Ticket(0, {1, 2}).spots_after(range(3, 9))) == 8
    with pytest.raises(Refused, match="more than 8"):
        rules.Ticket(0, {1, 2}).spots_after(range(3, 10))


def test_keno_returns_73_4_percent():
    won = sum(
        comb(8, hits)
        * comb(72, 20 - hits)
        * rules.Ticket(0, set(range(1, 9)), list(range(1, hits + 1))).prize
        for hits in range(9)
    )
    assert round(won / comb(80, 20) / rules.PRICE, 3) == 0.734


def test_a_click_is_as_good_as_typing(play):
    clicked = play("keno", clicking(["33"], ["47"], ["33"]), seed=7)
    assert clicked.text == play("keno", "47<Enter>", seed=7).text


def test_keno(play):
    balls = Random(1).sample(range(1, 81), 20)
    won = play("keno", ",".join(map(str, balls[:8])) + "<Enter>")
    assert "$24,998.80" in won.status
    misses = [number for number in range(1, 81) if number not in balls][:8]
    assert "-$1.20" in play("keno", "<Enter>".join(map(str, misses)) + "<Enter>").status


def test_a_round_by_clicks_alone(play):
    clicked = play("keno", clicking(["33"], "7", ["Pick the rest"], ["  Same  "]))
    assert "-$2.40" in clicked.status and "Hits" in clicked.message
    assert clicked.text == play("keno", "33<Enter><Enter><Enter>").text


def test_each_ball_lands_on_its_number(play):
    balls = Random(1).sample(range(1, 81), 20)
    screen = play("keno", ",".join(map(str, balls[:8])) + "<Enter>")
    for order, number in enumerate(balls):
        ball = sprites(screen)[order, number]
        assert ball.arguments == (number, order < 8)
        assert str(number) in screen.line(int(ball.row))[int(ball.column) - 3 :][:4]
    assert sprites(screen)["prize"].arguments == (8,)


def test_no_hit_is_cut_short_by_the_next_sound(play, monkeypatch):
    def timed(terminal, screen, seconds):
        waits.append(seconds)
        return read(terminal, screen, seconds)

    waits, read, balls = [], Watched.read, Random(1).sample(range(1, 81), 20)
    monkeypatch.setattr(Watched, "read", timed)
    played = play("keno", ",".join(map(str, balls[-8:])) + "<Enter>").terminal.tunes
    assert played == [tunes.TURN] * 12 + [tunes.MATCH] * 7 + [tunes.MATCH + tunes.PAY]
    for tune, seconds in zip(played[:-1], filter(None, waits), strict=True):
        assert sum(length for _, length in tune) < 1000 * seconds


def test_enter_picks_only_the_spots_that_are_missing(play):
    shown = sprites(play("keno", "1,2,3<Enter><Enter>", patience=0))
    spots = {name[1] for name in shown if name[0] == "spot"}
    assert len(spots) == 8 and {1, 2, 3} < spots


def test_a_ticket_that_loses_is_not_heard_to_pay(play):
    balls = Random(1).sample(range(1, 81), 20)
    misses = [number for number in range(1, 81) if number not in balls][:8]
    assert play("keno", ",".join(map(str, misses)) + "<Enter>").terminal.tunes == [tunes.TURN] * 20


def test_four_hits_are_cheered_even_though_they_lose():
    assert [RECORD.is_proud(False, hits) for hits in (3, 4)] == [False, True]


def test_the_balance_waits_for_whoever_says_no(play):
    assert play("keno", "<Enter>n", seed=None, chance=Random(2)).ended
    assert "Balance -$1.20" in play("keno", "c", seed=None).status


def test_y_begins_a_blank_ticket_and_costs_nothing_yet(play):
    played = play("keno", "<Enter>y", seed=7)
    assert "Spot 1 of 8" in played.prompt and "-$1.20" in played.status
