import json
import re
from random import Random

import pytest

from proker.poker.variants import GAMES
from tests.proker.chart.reader import Reader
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
@pytest.mark.parametrize("game", list(GAMES)[:13])
def test_a_reader_of_the_words_holds_what_the_chart_plays(command, answers, game):
    follow(command, answers, game, 10_000)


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
