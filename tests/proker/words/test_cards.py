import pytest

from proker.poker.parsing import parse_hand
from proker.words.hands import PLURAL_RANKS
from proker.words.patterns import span
from proker.words.voice import Voice


class French(Voice):
    french = True


def test_every_rank_has_a_plural():
    english, french = map(" ".join, zip(*(PLURAL_RANKS[it] for it in range(2, 15)), strict=True))
    assert english == "2s 3s 4s 5s 6s 7s 8s 9s tens jacks queens kings aces"
    assert french == "2 3 4 5 6 7 8 9 dix valets dames rois as"


@pytest.mark.parametrize(
    ("ranks", "said"),
    [({13, 14}, "K or A"), ({2, 3, 4}, "2 to 4"), ({2, 3, 5}, "2 or 3 or 5")],
)
def test_only_three_or_more_ranks_in_a_row_are_a_span(ranks, said):
    assert span(ranks).english == said


def test_a_hand_is_spelt_whole_or_as_it_is_held():
    hand, voice = parse_hand("As Th 9d 4c 2c"), French()
    assert voice.spell(hand) == "A♠ 10♥ 9♦ 4♣ 2♣"
    assert [voice.spell(hand, hold) for hold in (0b101, 0)] == ["A♠ 9♦", "rien"]
