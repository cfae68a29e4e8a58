"""LANDER: ration your fuel to land on an unknown planet."""
