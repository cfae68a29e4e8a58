"""The menu of programs."""
