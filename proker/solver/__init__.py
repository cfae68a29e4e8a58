"""Exact odds by counting, never by dealing.

Let N(S) count, by category, the five-card hands that contain the cards S. The draws after holding
H from the deal D are the hands that contain H and none of the discards, which by inclusion and
exclusion is the alternating sum of N(S) over every S with H <= S <= D.
"""
