import json
import re
import subprocess

import pytest

from proker.chart import pocket_card
from proker.poker.variants import GAMES
from shared.printing.pdf import MARGIN, PAGE_HEIGHT, PAGE_WIDTH
from tests.scenes.proker.ready_chart import every_game_charted


@pytest.fixture
def read(tool):
    def read(path, *flags):
        words = [tool("pdftotext"), "-enc", "UTF-8", *flags, path, "-"]
        return subprocess.run(words, capture_output=True, check=True).stdout.decode()

    return read


def boxes(page):
    found = re.findall(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">', page)
    return [tuple(map(float, box)) for box in found]


def check_card(command, read, tmp_path, *flags):
    every_game_charted()
    command("proker", "chart", "--pdf", "card.pdf", "--paper", "letter", *flags)
    text = " ".join(read(tmp_path / "card.pdf", "-raw").split())
    chart = json.loads(command("proker", "chart", "--json", *flags)[1])
    for number, line in enumerate(chart["lines"], 1):
        star = "*" * any(re.match(rf"\w+ {number}\b", it["words"]) for it in chart["exceptions"])
        assert f"{line.split(' - ')[-1]} {star}{number} ".lower() in text.lower()
    for exception in chart["exceptions"]:
        assert exception["words"].split(": ", 1)[1] in text
    for page in read(tmp_path / "card.pdf", "-bbox").split("<page")[1:]:
        found = boxes(page)
        for at, (left, top, right, bottom) in enumerate(found):
            assert MARGIN <= left < right <= PAGE_WIDTH - MARGIN and bottom < PAGE_HEIGHT - 30
            middle = (top + bottom) / 2
            assert not any(
                it[0] < right - 1 and left < it[2] - 1 and it[1] < middle < it[3]
                for it in found[:at]
            )
    return text


@pytest.mark.slow
@pytest.mark.parametrize("language", [(), ("--french",)])
@pytest.mark.parametrize("game", list(GAMES)[:13])
def test_every_card_has_all_its_words_and_none_overlap(command, read, tmp_path, game, language):
    text = check_card(command, read, tmp_path, "--game", game, *language)
    assert 0 < text.count("Lots par" if language else "Pays per") <= 3


def test_a_card_too_long_for_a_page_becomes_several(command, read, tmp_path, monkeypatch):
    monkeypatch.setattr(pocket_card, "_TALLEST", 200)
    text = check_card(command, read, tmp_path, "--game", "deuces-nsu")
    assert text.count("Pays per coin") > 2 and "With one deuce" in text and "(continued)" in text


def test_the_card_names_the_machine_its_return_and_the_loss(command, read, tmp_path):
    command("proker", "machines", "--keep", "Café bar", "--coins", "5", "--denomination", "0.25")
    text = check_card(command, read, tmp_path, "--machine", "café bar")
    assert "Café bar: Jacks or Better 9/6 Pays for 5 coins of $0.25 ($1.25 a deal): 4000-" in text
    assert "Return 99.5429% (perfect play 99.5439%): the chart loses 0.0010 points" in text
    assert "A♣K♣Q♣J♣10♣" in text.replace(" ", "") and "How to read it" in text


@pytest.mark.parametrize(
    ("flags", "width"),
    [("", 612), ("--french", 595), ("--paper A4", 595), ("--french --paper letter", 612)],
)
def test_the_paper_follows_the_language_unless_it_is_given(command, read, tmp_path, flags, width):
    command("proker", "chart", "--pdf", "card.pdf", *flags.split())
    assert f'<page width="{width}.' in read(tmp_path / "card.pdf", "-bbox")


def test_the_screen_saves_a_card_beside_the_last(play, tmp_path):
    assert "Proker_Data/Chart-Jacks-or-Better-9-6" in play("proker", "xpp").text
    assert len(list(tmp_path.glob("Proker_Data/*.pdf"))) == 2
