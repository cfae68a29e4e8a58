"""TELEPHON: the letters that a telephone number spells."""
