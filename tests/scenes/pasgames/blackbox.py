from tests.golden import Scene

RAYS = "<Enter>1<Enter>4<Enter>11<Enter>13<Enter>29<Enter>"
SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "rays": Scene(RAYS),
    "marking": Scene(f"{RAYS}0<Enter><Up><Space><Left>"),
    "opened": Scene(f"{RAYS}0<Enter><Up><Space><Enter>"),
}
ROUND = ("opened", (1, 0, None))
