from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "punctuation": Scene("It's<Space>5:30?<Enter>"),
    "word": Scene("Hi,<Space>42!<Enter>"),
    "paged": Scene("alphabetic<Space>beautiful<Space>daydreams<Enter>"),
    "playing": Scene("Shelf<Enter>"),
}
