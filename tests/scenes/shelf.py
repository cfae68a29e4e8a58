from tests.golden import Scene

SCENES = {
    "menu": Scene("<Down><Right>"),
    "menu-ascii": Scene(flags="--charset ascii --colors mono"),
}
