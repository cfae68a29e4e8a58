import json
import re
from fractions import Fraction
from random import Random

import pytest

from proker.chart.patterns import patterns_of
from proker.chart.playing import return_on
from proker.chart.tutor import chart_for
from proker.poker.pay_table import PayTable
from proker.poker.variants import GAMES
from proker.solver.returns import expected_return
from proker.work import finish
from tests.proker.chart.reader import Reader
from tests.proker.test_glass import ACES_AND_EIGHTS
from tests.scenes.proker.ready_chart import every_game_charted


@pytest.fixture(autouse=True)
def _every_chart(home):
    every_game_charted()


def follow(command, answers, game, count):
    reader, chance = Reader(command("proker", "chart", "--game", game)[1]), Random(game)
    wilds = GAMES[game].wild_cards
    assert reader.last_lines == dict.fromkeys(range(1, wilds + 1), len(reader.lines))
    deck = list(map(str, GAMES[game].deck))
    hands = [re.findall(r"\w+", it) for it in reader.examples]
    hands += [chance.sample(deck, 5) for _ in range(count)]
    for hand, answer in zip(hands, answers(map(" ".join, hands), "--game", game), strict=True):
        number, *held = answer.split()
        line, holds = reader.play(hand)
        assert line == int(number) and {*held} in holds, hand
    for number, example in enumerate(reader.examples, 1):
        line, holds = reader.play(re.findall(r"\w+", example))
        assert line == number and {*example.split("(")[0].split()} in holds


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_games_chart_loses_little_and_a_reader_of_its_words_follows_it(command, answers, game):
    """Those of the first 13 games were stored by an earlier release. The others are derived."""
    follow(command, answers, game, 2000)
    table = PayTable(GAMES[game])
    chart = chart_for(table)
    assert finish(return_on(chart, table)) == chart.value
    assert expected_return(table) - chart.value <= Fraction(3, 10_000)


@pytest.mark.slow
def test_a_pair_that_pays_nothing_is_not_called_high(command):
    flags = "--game", "joker-kings", "--pays", "1000,100,50,50,20,10,6,5,2,1,0"
    page = command("proker", "chart", *flags)[1]
    assert "high" not in page.split("HOW TO")[0].lower() and re.search(
        r"Three to a straight +\w\w ", page
    )
    assert float(re.search(r"loses (\S+) points", page)[1]) <= 0.03


@pytest.mark.slow
def test_the_chart_of_a_players_own_game(command, answers, tmp_path):
    (path := tmp_path / "eights").write_text(ACES_AND_EIGHTS.replace("four 7 50", "four 7 400"))
    page = command("proker", "chart", "--glass", str(path))[1]
    assert "Three 7s" in page and float(re.search(r"loses (\S+) points", page)[1]) <= 0.03
    assert answers(["7s 7h 7d Ks Kh"], "--glass", str(path))[0].endswith(" 7s 7h 7d")


def test_no_qualifier_can_be_read_as_reaching_the_next_condition():
    for game in GAMES.values():
        for pattern in patterns_of(PayTable(game)).all:
            assert not re.search(r"(with|and|avec) \d", " ".join(pattern.detail))


@pytest.mark.parametrize("game", ["double-double-bonus", "deuces-nsu", "joker-kings"])
def test_the_same_on_a_few_hands(command, answers, game):
    follow(command, answers, game, 300)


def test_french_lines_have_no_comma_and_no_english(command):
    lines = json.loads(command("proker", "chart", "--game", "joker-kings", "--french", "--json")[1])
    words = " ".join(lines["lines"])
    assert "Avec le joker - quatre cartes pour une quinte royale" in words
    assert "non assorties : " in words and "paire basse (2 à Q)" in words
    assert not re.search(r",|\b(or|and|with|to|the)\b", words)


@pytest.mark.slow
def test_the_legend_has_only_the_terms_in_use(command):
    jacks, deuces = (command("proker", "chart", "--game", it)[1] for it in ("jacks", "deuces"))
    assert "High card: J to A." in jacks and "High card:" not in deuces
    assert "Deuces: Count" in deuces and "Deuces:" not in jacks and "Kicker" not in jacks
    assert max(map(len, (jacks + deuces).splitlines())) < 80
