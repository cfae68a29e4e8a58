from tests.golden import Scene

SCENES = {
    "start": Scene("<Wait*0>"),
    "help": Scene("?<Wait*0>"),
    "filling": Scene("5<Wait*30>"),
    "by-itself": Scene("<Wait*270>"),
    "playing": Scene("5<Wait*122>"),
}
