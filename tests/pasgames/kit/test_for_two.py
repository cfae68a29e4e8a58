"""The one way into a game for two, tried with a game in which 1 and 2 say who won the round."""

from dataclasses import dataclass

import pytest

from pasgames.kit.for_two import RoundForTwo
from pasgames.kit.program import ForTwo, game
from shared.runner.help import Help
from shared.saving import players
from shared.saving.head_to_head import Score, scores_file
from shared.saving.players import FIRST
from shared.saving.records import records_file
from tests.driver import click_on, clicking


@dataclass
class Toss:
    is_over: bool
    summary: str = ""
    is_under_way: bool = True


def alone(ui, _):
    ui.ask.choice("Alone?", {"Y": "Yes"})


def together(ui, duel):
    while True:
        ui.console.write(3, 3, "SECRET")
        duel.hand_over(duel.first, "calls", is_secret=True)
        winner = int(ui.ask.choice("Who won?", {"1": "First", "2": "Second"})) - 1
        duel.keep(Toss(True), RoundForTwo((0, 2) if winner else (2, 0), winner))
        duel.finish("Tossed.")
        duel.again()


@pytest.fixture
def toss(play, monkeypatch):
    def toss(keys, *flags, better=max, seed=None, **settings):
        for_two = ForTwo(Toss, together, better)
        program = game("boggle", Toss, alone, Help(("", "", "")), for_two=for_two)
        monkeypatch.setattr("tests.driver.load", lambda _: program)
        return play("boggle", keys, *flags, seed=seed, **settings)

    return toss


def test_f2_goes_there_and_back_and_so_does_esc_at_the_names(toss):
    assert "Blue calls" in toss("<F2><Enter><Enter>").text
    assert toss("<F2><Enter><Enter><F2>").prompt == toss("<F2><Escape>").prompt == "Alone?"
    assert "Blue calls" in toss(clicking(["Two players"], ["OK"], ["OK"])).text
    assert toss("<Escape>", "--two").ended


@pytest.mark.parametrize(
    ("keys", "score"),
    [
        ("Zoë<Enter>João<Enter>", "○ Zoë 0  ▲ Joao 0"),
        ("Bartholomew<Enter><Enter>", "○ Bartholome 0  ▲ Orange 0"),
        ("Ann<Enter>ANN<Enter>Bob<Enter>", "○ Ann 0  ▲ Bob 0"),
    ],
)
def test_two_different_names_are_typed(toss, keys, score):
    assert toss(keys, "--two").status.endswith(score)


def test_the_households_names_are_offered_and_keep_their_spelling(toss):
    ann, _ = players.enrol("Ann"), players.enrol("Bob")
    assert toss("<Enter><Enter>", "--two", player=ann).status.endswith("Ann 0  ▲ Bob 0")
    players.enrol("Cy")
    assert toss("<Enter><Enter>", "--two", player=ann).status.endswith("Ann 0  ▲ Orange 0")
    assert toss(clicking(["► Cy"], "bob<Enter>"), "--two").status.endswith("Cy 0  ▲ Bob 0")
    assert "Ann" not in toss("", "--two", seed=1).text


@pytest.mark.parametrize(("better", "standing"), [(max, "Bob leads 4-2."), (min, "Ann leads 2-4.")])
def test_the_running_score_and_the_lasting_one(toss, better, standing):
    rounds = "Ann<Enter>Bob<Enter><Enter>1<Enter><Enter>2<Enter><Enter>2"
    played = toss(rounds, "--two", better=better)
    assert played.showed("Tossed. It is 2 all.") and played.message == f"Tossed. {standing}"
    assert "Head to head 1-2" in played.prompt and played.terminal.drops == 3
    toss("nyBob<Enter>Ann<Enter><Enter>1n", "--two")
    assert scores_file().read() == [Score("boggle", ("Bob", "Ann"), (3, 1))]
    assert records_file(FIRST).read() is None


def test_they_swap_after_each_round_and_after_a_night_too(toss):
    assert "Orange calls" in toss("<Enter><Enter><Enter>1<Enter>", "--two").text
    assert "Orange calls" in toss("c").text
    assert toss("c<Enter>1n").ended and toss("").prompt == "Alone?"


def test_handing_over_hides_the_picture(toss):
    played = toss("Ann<Enter>Bob<Enter>x", "--two")
    assert "SECRET" not in played.text and "Bob, look away!" in played.text


def test_a_seeded_game_counts_for_nothing(toss):
    assert "leads" in toss("<Enter><Enter><Enter>1", "--two", seed=1).message
    assert scores_file().read() is None


def test_no_name_moves_under_the_pointer(toss):
    def double_click(console):
        yield click_on(console, "► Bob") * 2

    for name in ("Ann", "Bob", "Cy"):
        players.enrol(name)
    assert "Second player's name" in toss(double_click, "--two").text
