"""Strategy charts, derived for any pay table.

`patterns` has the words that a chart may use. `survey` solves every deal once, and sums what each
pattern would lose. `search` chooses and orders the patterns, and `chart` is the result.
"""

USUAL_LINES, MOST_LINES = 70, 200
