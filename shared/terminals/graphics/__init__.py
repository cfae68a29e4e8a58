"""The window's pictures in a terminal that can show pixels, by kitty's protocol or by sixel.

`probe` finds out what the terminal can do, and `overlay` then loads the rest, which needs pygame.
"""
