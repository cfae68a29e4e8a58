"""The main screen: the cards, the odds, the money and the coach's word."""
