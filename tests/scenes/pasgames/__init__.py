"""One module for each program.

A game that keeps a record also has ROUND: the name of a scene in which one round ends, and the
record that it leaves.
"""
