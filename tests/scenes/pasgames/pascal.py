from tests.golden import Scene

SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "numbers": Scene("0<Enter>20<Enter>"),
    "huge-numbers": Scene("0<Enter>500<Enter><PgDn*14><End>"),
    "small-pattern": Scene("3<Enter>18<Enter>"),
    "picture": Scene("2<Enter>32<Enter>"),
    "huge-picture": Scene("3<Enter>243<Enter>"),
    "pattern": Scene("2<Enter>100<Enter><Space>"),
    "playing": Scene("3<Enter>27<Enter>"),
}
