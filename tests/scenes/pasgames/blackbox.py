from tests.golden import Scene

RAYS = "<Enter>1<Enter>4<Enter>11<Enter>13<Enter>29<Enter>"
DUEL = "<F2><Enter><Enter>"
HIDDEN = f"{DUEL}2<Enter><Enter><Space><Right*2><Up*2><Space><Enter>"
EASIER, HARDER = "<F3><Right><Enter>", "<F3><Left><Enter>"
SCENES = {
    "start": Scene(),
    "help": Scene("?"),
    "rays": Scene(RAYS),
    "marking": Scene(f"{RAYS}0<Enter><Up><Space><Left>"),
    "notes": Scene(f"{RAYS}n<Space><Right><Space><Down>"),
    "hint": Scene(f"{RAYS}hh"),
    "too-few-marks": Scene(f"{RAYS}0<Enter><Up><Space><Enter>"),
    "opened": Scene(f"{RAYS}0<Enter><Up><Space><Enter>y"),
    "playing": Scene(
        f"{RAYS}7<Enter>18<Enter>0<Enter><Up><Space><Up*2><Right*3><Space><Enter>y<Wait*7>"
    ),
    "easier": Scene(f"{EASIER}<Enter>1<Enter>4<Enter>11<Enter>"),
    "harder": Scene(f"{HARDER}{RAYS}gy"),
    "duel-hand-over": Scene(f"{DUEL}2<Enter>"),
    "duel-hiding": Scene(f"{DUEL}2<Enter><Enter><Space><Right*2>"),
    "duel-seeking": Scene(f"{HIDDEN}<Enter>4<Enter>"),
    "duel-opened": Scene(f"{HIDDEN}<Enter>4<Enter>5<Enter>0<Enter><Space><Enter>y"),
}
MOVES = [
    *(f"{port}<Enter>" for port in range(1, 12)),
    *("0<Enter>", "<Down><Space>", "<Left*2><Space>", "f", "h", "h", "gy", "<Enter>", "<Enter>y"),
    "4<Enter>n<Space>",
]
OPENING, OPENING_FOR_TWO = "<Enter>", "1<Enter><Enter><Space><Enter><Enter>"
MOVES_FOR_TWO = [
    *MOVES[:3],
    "0<Enter>",
    "gy",
    "gy<Enter><Enter><Up><Space><Enter><Enter>",
    "<Space>",
]
ROUND = ("opened", (1, 0, None))
