"""DTQ's screens."""
