"""The computer liars, and the review of a hand played against them."""
