"""The functions of the 1988 menu, with their cells, colours and keys."""
