"""Every word on the screen, by subject, in English and French.

Code page 437 has no capital E grave.
"""
