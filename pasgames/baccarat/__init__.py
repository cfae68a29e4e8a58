"""BACCARAT: get closer to nine than the computer does."""
