from shared.cards import ACE, DECK, Card


def test_a_card_is_spelt_as_poker_players_write_it():
    assert " ".join(map(str, DECK[:5])) == "2c 2d 2h 2s 3c"
    assert (str(Card(10, 2)), str(Card(ACE, 3))) == ("Th", "As")
