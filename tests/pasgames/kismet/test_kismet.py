import re
from itertools import product
from random import Random

import pytest

from pasgames.kismet import rules
from pasgames.kismet.game import RECORD
from pasgames.kismet.pictures import area_of
from pasgames.kismet.questions import parse_places
from pasgames.kismet.rival import Rival
from pasgames.kismet.rules import Die
from shared.art import tunes
from shared.saving import players
from shared.saving.records import records_file
from tests.driver import clicking
from tests.pasgames.playing import Loaded, sprites

from bench_kismet import Greedy, score

FACES = range(1, 7)


@pytest.mark.parametrize(
    ("dice", "scores"),
    [
        ("2r 2r 5g 5g 5b", {2: 4, 5: 15, 7: 19, 8: 19, 11: 34, 14: 19}),
        ("2r 2g 5g 5g 6b", {2: 4, 5: 10, 6: 6, 14: 20}),
        ("2r 2r 5r 5r 5r", {2: 4, 5: 15, 7: 19, 8: 19, 10: 35, 11: 34, 12: 39, 14: 19}),
        ("6r 6g 6b 6r 6r", {6: 30, 8: 30, 13: 55, 14: 30, 15: 80}),
        ("3r 2g 5g 4g 6b", {2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 9: 30, 14: 20}),
    ],
)
def test_kismet_scores(dice, scores):
    rolled = [rules.Die(int(die[0]), die[1]) for die in dice.split()]
    assert {n: worth for n in range(1, 16) if (worth := rules.points(n, rolled))} == scores


def test_a_kismet_category_is_scored_once(play):
    take_yarborough = "<Enter>14<Enter>"
    screen = play("kismet", f"<Enter>{take_yarborough}{take_yarborough}")
    assert "You have scored Yarborough already" in screen.text and "Turn 2" in screen.status


@pytest.mark.parametrize(
    ("upper", "bonus"), [(62, 0), (63, 35), (70, 35), (71, 55), (77, 55), (78, 75)]
)
def test_each_kismet_bonus_starts_where_it_should(upper, bonus):
    assert rules.grand_total([upper - 30, 0, 0, 0, 0, 30, 20]) == upper + 20 + bonus


def test_kismet_categories_among_7776_rolls():
    rolls = [[rules.Die(value, "red") for value in dice] for dice in product(FACES, repeat=5)]
    made = {n: sum(rules.points(n, dice) > 0 for dice in rolls) for n in (7, 8, 9, 11, 13, 14, 15)}
    assert made == {7: 2256, 8: 1656, 9: 240, 11: 300, 13: 156, 14: 7776, 15: 6}


def test_the_rival_beats_greed_and_knows_a_flush():
    assert sum(score(Rival, Random(n)) - score(Greedy, Random(n)) for n in range(8)) > 0
    nearly = [*(Die(value, "red") for value in (1, 2, 4, 6)), Die(1, "green")]
    assert Rival([int(n in (8, 9, 11, 13, 14)) for n in range(1, 16)], 6).places_to_roll(
        nearly, 3
    ) == {4}


def test_kismet_goes_back_toggles_and_asks_before_a_zero(play):
    plain = play("kismet", "<Enter>35<Enter>").text
    assert play("kismet", "<Enter><Enter><Backspace>1351<Enter>").text == plain
    assert play("kismet", clicking("<Enter>", ["3: "], ["5: "], "<Enter>")).text == plain
    assert "Turn 1" in play("kismet", "<Enter><Enter>15<Enter><Enter>").status
    assert "Turn 2" in play("kismet", "<Enter><Enter>15<Enter>y").status


def test_kismet(play):
    turns = "".join(
        f"<Enter>{first} <Enter>9<Enter>y" for first in ["15<Enter>"] + ["9<Enter>y"] * 5
    )
    screen = play("kismet", f"2<Enter>Ann<Enter>Bob<Enter> {turns}", chance=Loaded([6] * 60))
    assert (
        screen.showed("stays open") and screen.message == "Ann wins with 80 points. Ann leads 1-0."
    )
    assert "Which category" in play("kismet", "<Enter> 1<Enter> 2<Enter> 3<Enter>").prompt


def test_a_round_by_clicks_alone(play):
    first = [["Rival"], ["1: "], ["Roll 1 die"], ["Yarborough"]]
    zeros = [["15 Kismet"], ["Take the 0  "]] * 5
    clicked = play("kismet", clicking(*first, *zeros))
    assert "The computer wins" in clicked.message
    typed = "r<Enter> 1<Enter> <Enter>14<Enter>" + "<Enter>15<Enter>y" * 5
    assert clicked.text == play("kismet", typed).text


def test_a_zero_that_is_refused_leaves_the_dice_to_roll(play):
    refused = play("kismet", clicking("<Enter>", ["15 Kismet"], ["Choose again"]))
    assert refused.text == play("kismet", "<Enter>").text


def test_the_window_shows_the_sheets_figures(play):
    screen = play("kismet", "3<Enter> <Enter>6<Enter>", chance=Loaded([6] * 5 + [1, 1, 2, 3, 4]))
    shown = {name: it.arguments[0] for name, it in sprites(screen).items()}
    sixes, ones, total = map(area_of, ("Sixes", "Ones", "TOTAL"))
    assert [shown[sixes, 0], shown[ones, "now"], shown[total, 0], shown[total, 1]] == [30, 2, 30, 0]
    assert (sixes, 1) not in shown


def test_only_the_marked_dice_are_thrown(play):
    flying = sprites(play("kismet", "<Enter><Wait*6>25<Enter>", patience=0))
    assert [n for n in range(5) if ("thrown", n) in flying] == [1, 4]


@pytest.mark.parametrize(("values", "worth"), [("12345", 30), ("12346", 0), ("11345", 0)])
def test_a_straight_has_no_gap_and_no_pair(values, worth):
    assert rules.points(9, [Die(int(value), "red") for value in values]) == worth


def test_all_five_dice_may_be_rolled_again():
    assert parse_places("1 2,345") == {0, 1, 2, 3, 4}


def test_170_points_are_cheered_even_without_a_win():
    assert [RECORD.is_proud(False, total) for total in (169, 170)] == [False, True]


def test_a_refused_answer_unmarks_the_dice(play):
    refused = play("kismet", "<Enter>19<Enter>")
    assert (
        "Name dice by their places" in refused.message
        and refused.text.count(" keep ") >= 5
        and "ROLL" not in refused.text
    )


def test_after_the_last_roll_there_is_no_way_back(play):
    last = play("kismet", "<Enter>" + "1<Enter>" * 3)
    assert "Which category" in last.prompt and "Back" not in last.text


@pytest.mark.parametrize(
    ("answer", "tune"), [("14<Enter>", tunes.MATCH), ("15<Enter>y", tunes.MISS)]
)
def test_a_score_and_a_zero_sound_different(play, answer, tune):
    heard = play("kismet", f"<Enter><Enter>{answer}").terminal.tunes
    assert heard == [tunes.ROLL, tune, tunes.ROLL]


def test_the_first_category_can_be_typed(play):
    scored = play("kismet", "<Enter><Enter>1<Enter>", chance=Loaded([1] * 10))
    assert scored.message == "You score 5 for Ones."


@pytest.mark.parametrize(
    ("count", "totals", "words", "record"),
    [
        ("1", [20], "You finish with 20", (1, 0, 20)),
        ("r", [20, 10], "You win with 20", (1, 1, 20)),
        ("r", [10, 20], "The computer wins with 20", (1, 0, 10)),
        ("r", [20, 20], "You and the computer tie with 20", (1, 0, 20)),
        ("3", [10, 20, 5], "Player 2 wins with 20", (1, 0, 10)),
        ("3", [20, 10, 5], "Player 1 wins with 20", (1, 1, 20)),
        ("3", [20, 10, 20], "Player 1 and Player 3 tie with 20", (1, 0, 20)),
    ],
)
def test_how_a_game_ends_and_that_only_your_own_total_is_your_record(
    play, monkeypatch, count, totals, words, record
):
    monkeypatch.setattr(rules.Game, "totals", totals)
    monkeypatch.setattr(Rival, "move", lambda *_: 15)
    turns = "<Enter>15<Enter>y" * 6 * (3 if count == "3" else 1)
    played = play("kismet", f"{count}<Enter>{turns}", seed=None, chance=Random(1), history=False)
    assert played.message == f"{words} points."
    assert played.terminal.tunes[-1] == (tunes.LOSE if "computer wins" in words else tunes.WIN)
    assert records_file().read() == {"kismet": record}


def test_four_play_at_most(play):
    assert "1 to 4" in play("kismet", "5<Enter>").message


def test_the_computer_counts_its_rolls_and_shows_what_it_will_roll(play, monkeypatch):
    counted = []
    monkeypatch.setattr(Rival, "places_to_roll", lambda _, __, left: counted.append(left) or {1})
    screens = play("kismet", "r<Enter><Enter>14<Enter>").history
    marks = [re.findall("keep|ROLL", it) for it in screens if "The computer is playing." in it]
    assert counted == [3, 2, 1] and ["keep", "ROLL", "keep", "keep", "keep"] in marks


def test_the_sheet_has_the_households_names(play):
    players.FIRST.renamed("Zoë"), players.enrol("Ann")
    played = play("kismet", "3<Enter>", seed=None)
    assert re.search("Now +Zoë +Ann +P3", played.text) and played.prompt.startswith("Zoë, which")


def test_another_game_has_the_same_players_unless_they_are_changed(play):
    def after(key):
        return play("kismet", "<Enter>" + "<Enter>15<Enter>y" * 6 + key, history=False)

    assert "Turn 1 of 6" in after("<Enter>").status and "How many" in after("p").prompt


@pytest.mark.parametrize(
    ("second_game", "words"),
    [
        ([20, 10], "Bob wins with 20 points. It is 1 all."),
        ([20, 20], "Bob and Ann tie with 20 points. Ann leads 1-0."),
    ],
)
def test_two_people_take_turns_to_start_and_a_tie_scores_for_neither(
    play, monkeypatch, second_game, words
):
    def keys(_):
        for opening, totals in ("Ann<Enter>Bob<Enter>", [20, 10]), ("<Enter>", second_game):
            monkeypatch.setattr(rules.Game, "totals", totals)
            yield opening + "<Enter>15<Enter>y" * 12

    assert play("kismet", keys, "--two", history=False).message == words
