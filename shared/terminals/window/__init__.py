"""A window of our own, over pygame-ce. Nothing outside this package imports pygame."""
