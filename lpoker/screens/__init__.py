"""LPOKER's screens. Their cells and colours are those of 1988; row 24 is ours."""
