"""The famous patterns: what each does, and its RLE."""

PATTERNS = {
    "Glider": ("walks a cell in four generations", "bo$2bo$3o!"),
    "Spaceship": ("the lightweight one, at half speed", "bo2bo$o$o3bo$4o!"),
    "Beacon": ("blinks", "2o$2o$2b2o$2b2o!"),
    "Pulsar": (
        "repeats every 3 generations",
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$"
        "2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
    ),
    "Pentadecathlon": ("repeats every 15", "2bo4bo$2ob4ob2o$2bo4bo!"),
    "Kok's galaxy": (
        "turns over every 8",
        "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
    ),
    "Gosper's gun": (
        "fires a glider every 30",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
        "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    ),
    "R-pentomino": ("five cells that boil for 1,103", "b2o$2o$bo!"),
    "Diehard": ("vanishes at generation 130", "6bo$2o$bo3b3o!"),
    "Acorn": ("seven cells that grow for 5,206", "bo$3bo$2o2b3o!"),
    "Endless growth": ("ten cells that lay blocks for ever", "6bo$4bob2o$4bobo$4bo$2bo$obo!"),
    "Replicator": (
        "copies itself, under HighLife's rule",
        "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!",
    ),
}
