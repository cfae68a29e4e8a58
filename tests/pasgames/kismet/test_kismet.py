from itertools import product
from random import Random
from unittest.mock import Mock

import pytest

from pasgames import kismet
from pasgames.kismet import rules
from pasgames.kismet.pictures import area_of
from pasgames.kismet.rival import Rival
from pasgames.kismet.rules import Die
from pasgames.kismet.turn import Turn
from pasgames.kit.view import BAD, GOOD
from shared.art import tunes
from shared.saving.records import records_file
from tests.driver import Bars, clicking
from tests.pasgames.kit.staging import staged, until_keys_run_out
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
    assert rules.grand_total({6: 30, 1: upper - 30, 7: 20}) == upper + 20 + bonus


def test_kismet_categories_among_7776_rolls():
    rolls = [[rules.Die(value, "red") for value in dice] for dice in product(FACES, repeat=5)]
    made = {n: sum(rules.points(n, dice) > 0 for dice in rolls) for n in (7, 8, 9, 11, 13, 14, 15)}
    assert made == {7: 2256, 8: 1656, 9: 240, 11: 300, 13: 156, 14: 7776, 15: 6}


def test_the_rival_beats_greed_and_knows_a_flush():
    assert sum(score(Rival, Random(n)) - score(Greedy, Random(n)) for n in range(8)) > 0
    nearly = [*(Die(value, "red") for value in (1, 2, 4, 6)), Die(1, "green")]
    assert Rival({8: 1, 9: 1, 11: 1, 13: 1, 14: 1}, 6).places_to_roll(nearly, 3) == {4}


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
    screen = play("kismet", f"2<Enter> {turns}", chance=Loaded([6] * 60))
    assert screen.showed("stays open") and "Player 1 wins with 80" in screen.message
    assert "which category" in play("kismet", "<Enter> 1<Enter> 2<Enter> 3<Enter>").prompt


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
    screen = play("kismet", "2<Enter> <Enter>6<Enter>", chance=Loaded([6] * 5 + [1, 1, 2, 3, 4]))
    shown = {name: it.arguments[0] for name, it in sprites(screen).items()}
    sixes, ones, total = map(area_of, ("Sixes", "Ones", "TOTAL"))
    assert [shown[sixes, 0], shown[ones, -1], shown[total, 0], shown[total, 1]] == [
        "30",
        "+2",
        "30",
        "0",
    ]
    assert (sixes, -1) not in shown and (sixes, 1) not in shown


def test_only_the_marked_dice_are_thrown(play):
    flying = sprites(play("kismet", "<Enter><Wait*6>25<Enter>", patience=0))
    assert [n for n in range(5) if ("thrown", n) in flying] == [1, 4]


@pytest.mark.parametrize(("values", "worth"), [("12345", 30), ("12346", 0), ("11345", 0)])
def test_a_straight_has_no_gap_and_no_pair(values, worth):
    assert rules.points(9, [Die(int(value), "red") for value in values]) == worth


def test_all_five_dice_may_be_rolled_again():
    assert rules.parse_places("1 2,345") == {0, 1, 2, 3, 4}


@pytest.mark.parametrize(
    ("players", "totals", "words", "record"),
    [
        ("r", [20, 10], "Player 1 wins with 20", (1, 1, 20)),
        ("r", [10, 20], "The computer wins with 20", (1, 0, 10)),
        ("r", [20, 20], "You tie with the computer, with 20", (1, 0, 20)),
        ("2", [10, 20], "Player 2 wins with 20", (1, 0, 20)),
        ("3", [20, 10, 20], "Players 1 and 3 tie with 20", (1, 0, 20)),
    ],
)
def test_how_a_game_ends(monkeypatch, players, totals, words, record):
    def turn(ui, cards, seat, number, has_rival):
        cards[seat][14] = totals[seat]
        return Mock()

    monkeypatch.setattr(kismet, "Turn", turn)
    ui = staged(f"{players}<Enter>", name="kismet")
    with until_keys_run_out():
        kismet.play(ui)
    is_beaten = words.startswith("The computer")
    assert Bars(ui.console).message == f"{words} points."
    assert ui.console.rows[21][1][1] == (BAD if is_beaten else GOOD)
    assert ui.console.terminal.tunes == [tunes.LOSE if is_beaten else tunes.WIN]
    assert records_file().read() == {"kismet": record}


def test_170_points_are_cheered_even_without_a_win():
    assert [kismet.RECORD.is_proud(False, total) for total in (169, 170)] == [False, True]


def test_a_game_begins_with_no_turn_in_the_title_and_has_four_players_at_most():
    ui = staged("5<Enter>", name="kismet")
    ui.status("Turn 6 of 6")
    with until_keys_run_out():
        kismet.play(ui)
    assert "Turn" not in Bars(ui.console).status and "1 to 4" in Bars(ui.console).message


def test_a_refused_answer_unmarks_the_dice(play):
    refused = play("kismet", "<Enter>19<Enter>")
    assert (
        "Name dice by their places" in refused.message and refused.line(10).split() == ["keep"] * 5
    )


def test_after_the_last_roll_there_is_no_way_back(play):
    last = play("kismet", "<Enter>" + "1<Enter>" * 3)
    assert "which category" in last.prompt and "Back" not in last.text


@pytest.mark.parametrize(
    ("answer", "tune"), [("14<Enter>", tunes.MATCH), ("15<Enter>y", tunes.MISS)]
)
def test_a_score_and_a_zero_sound_different(play, answer, tune):
    heard = play("kismet", f"<Enter><Enter>{answer}").terminal.tunes
    assert heard == [tunes.ROLL, tune, tunes.ROLL]


def test_the_computer_counts_its_rolls_and_shows_what_it_will_roll(monkeypatch):
    def second_die(rival, dice, rolls_left):
        counted.append(rolls_left)
        return {1}

    ui, counted = staged("<Space>" * 9, "--seed", "1", name="kismet"), []
    monkeypatch.setattr(Rival, "places_to_roll", second_die)
    Turn(ui, [{}, {}], 1, 1, has_rival=True).by_computer()
    screens = [screen.split("\n") for screen in ui.console.terminal.history]
    assert counted == [3, 2, 1]
    assert all(rows[22] == " The computer is playing." for rows in screens)
    assert screens[2][9].split() == ["keep", "ROLL", "keep", "keep", "keep"]


def test_the_first_category_can_be_typed(play):
    scored = play("kismet", "<Enter><Enter>1<Enter>", chance=Loaded([1] * 10))
    assert scored.message == "Player 1 scores 5 for Ones."
