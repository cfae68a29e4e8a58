"""The games and their rules, which know nothing of screens or files."""
