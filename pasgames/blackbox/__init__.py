"""BLACKBOX: fire rays into a box to find the balls hidden in it."""
