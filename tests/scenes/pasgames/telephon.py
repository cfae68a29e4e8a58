from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "none": Scene("7777<Enter>"),
    "playing": Scene("356-9377<Enter>"),
    "spellings": Scene("356-9377<Enter>l"),
    "dialling": Scene("356-93"),
}
