"""Screens that teach: ranked holds, the chart, drills, tests and the history."""
