from tests.golden import Scene


def many_files(folder):
    for number in range(1, 21):
        (folder / f"colony-{number:02}.rle").write_text("3o!", "ascii")


MOVES = ["<Space>", "<Right><Space>", "<Down*2>g", "r", "n", "c", "u", "w", "z", "l<Down><Enter>"]
SCENES = {
    "start": Scene(),
    "start-window": Scene("g", flags="--window"),
    "running-window": Scene("r<Enter><Wait*70>", flags="--window"),
    "help": Scene("?"),
    "planting": Scene("g<Down*5><Space>3<Space>4"),
    "running": Scene("r<Enter><Wait*70>"),
    "stable": Scene("<Space><Right><Space><Down><Space><Enter>"),
    "library": Scene("l<Down*6>"),
    "gun": Scene("l<Down*6><Enter><Enter><Wait*120>"),
    "zoomed-out": Scene("l<Down*7><Enter>>>>><Enter><Wait*60>f<Space>e"),
    "open": Scene("gsglider<Enter>o"),
    "save": Scene("gs"),
    "wiped": Scene("r<Enter><Wait*3><Enter><Enter>"),
    "jump": Scene("l<Down*9><Enter>j"),
    "playing": Scene("w<Left*18>r<Right*36>r<Enter><Wait*45>"),
    "ascii": Scene("g", flags="--charset ascii"),
    "many-files": Scene("o", prepare=many_files),
    "which-file": Scene("o"),
}
