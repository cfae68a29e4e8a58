"""PLIFE: Conway's game of Life."""
