"""PASCAL: Pascal's triangle, as numbers or as a pattern."""
