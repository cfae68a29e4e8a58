"""Strategy charts, derived for any pay table.

`patterns` has the holds that a chart may name. `survey` solves every deal once, and sums what each
pattern would lose. `search` chooses and orders the patterns, `playing` plays every deal by them,
and `penalties` finds the exceptions. `deriving` runs these to make a `chart`, which `cache` keeps.
`sheet` and `pocket_card` print it.
"""

USUAL_LINES, MOST_LINES = 70, 200
