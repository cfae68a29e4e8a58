"""LPOKER's screens. The menu leads to those of 1988, the club's, and practice."""
