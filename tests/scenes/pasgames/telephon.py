from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "spellings": Scene("356-9377<Enter>"),
    "none": Scene("7777<Enter>"),
}
