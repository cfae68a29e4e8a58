from tests.golden import Scene

RAYS = "<Enter>1<Enter>4<Enter>11<Enter>13<Enter>29<Enter>"
DUEL = "<F2><Enter><Enter>"
HIDDEN = f"{DUEL}2<Enter><Enter><Space><Right*2><Up*2><Space><Enter>"
SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "rays": Scene(RAYS),
    "marking": Scene(f"{RAYS}0<Enter><Up><Space><Left>"),
    "opened": Scene(f"{RAYS}0<Enter><Up><Space><Enter>"),
    "playing": Scene(
        f"{RAYS}7<Enter>18<Enter>0<Enter><Up><Space><Up*2><Right*3><Space><Enter><Wait*7>"
    ),
    "wrong-guess": Scene(
        "".join(f"{port}<Enter>" for port in (1, *range(1, 13), 0)) + "<Space><Enter>"
    ),
    "travelling": Scene(f"{RAYS}0<Enter><Enter><Wait*5>"),
    "duel-count": Scene(DUEL),
    "duel-hand-over": Scene(f"{DUEL}2<Enter>"),
    "duel-hiding": Scene(f"{DUEL}2<Enter><Enter><Space><Right*2>"),
    "duel-seeking": Scene(f"{HIDDEN}<Enter>4<Enter>"),
    "duel-opened": Scene(f"{HIDDEN}<Enter>4<Enter>5<Enter>0<Enter><Space><Enter>"),
}
ROUND = ("opened", (1, 0, None))
