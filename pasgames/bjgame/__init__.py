"""BJGAME: blackjack. Doubling and splitting are an option."""
