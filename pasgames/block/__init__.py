"""BLOCK: words in big letters, each drawn with itself."""

from argparse import ArgumentParser, Namespace

from pasgames.kit.program import program
from pasgames.kit.stage import PICTURE, Stage
from pasgames.kit.tool import Tool
from shared.art.lettering import read_font
from shared.errors import Refused
from shared.screen import colours, keys
from shared.screen.colours import Style
from shared.screen.glyphs import without_accents
from shared.widgets.line_editor import LineEditor
from shared.widgets.popup import wrap

INSTRUCTIONS = """
Type a word or a few, and see them in block letters. Letters, digits, spaces and the usual \
punctuation all work. An empty line ends the program.

It is also a command, for banners in files and on paper:

    block HAPPY BIRTHDAY > banner.txt
"""
LONGEST, LETTERS_A_LINE, HEIGHT = 1000, 11, 7
_FONT = read_font("""
A      B      C      D      E      F      G      H      I      J      K      L      M
.xxxx. xxxxx. .xxxx. xxxxx. xxxxxx xxxxxx .xxxx. x....x xxxxxx ..xxxx x....x x..... x....x
x....x x....x x....x x....x x..... x..... x....x x....x ..xx.. ....x. x...x. x..... xx..xx
x....x x....x x..... x....x x..... x..... x..... x....x ..xx.. ....x. x..x.. x..... x.xx.x
xxxxxx xxxxx. x..... x....x xxxxx. xxxxx. x..xxx xxxxxx ..xx.. ....x. xxx... x..... x.xx.x
x....x x....x x..... x....x x..... x..... x....x x....x ..xx.. ....x. x..x.. x..... x....x
x....x x....x x....x x....x x..... x..... x....x x....x ..xx.. x...x. x...x. x..... x....x
x....x xxxxx. .xxxx. xxxxx. xxxxxx x..... .xxxx. x....x xxxxxx .xxx.. x....x xxxxxx x....x

N      O      P      Q      R      S      T      U      V      W      X      Y      Z
x....x .xxxx. xxxxx. .xxxx. xxxxx. .xxxx. xxxxxx x....x x....x x....x x....x x....x xxxxxx
xx...x x....x x....x x....x x....x x....x ..xx.. x....x x....x x....x x....x x....x .....x
x.x..x x....x x....x x....x x....x x..... ..xx.. x....x x....x x....x .x..x. .x..x. ....x.
x..x.x x....x xxxxx. x....x xxxxx. .xxxx. ..xx.. x....x x....x x.xx.x ..xx.. ..xx.. ..xx..
x...xx x....x x..... x..x.x x..x.. .....x ..xx.. x....x .x..x. x.xx.x .x..x. ..xx.. .x....
x....x x....x x..... x...x. x...x. x....x ..xx.. x....x .x..x. xx..xx x....x ..xx.. x.....
x....x .xxxx. x..... .xxx.x x....x .xxxx. ..xx.. .xxxx. ..xx.. x....x x....x ..xx.. xxxxxx

0      1      2      3      4      5      6      7      8      9      .  ,  !  -
.xxxx. ..xx.. .xxxx. .xxxx. ...xx. xxxxxx ..xxx. xxxxxx .xxxx. .xxxx. .. .. xx ....
x....x .xxx.. x....x x....x ..x.x. x..... .x.... .....x x....x x....x .. .. xx ....
x...xx ..xx.. .....x .....x .x..x. xxxxx. x..... ....x. x....x x....x .. .. xx ....
x.xx.x ..xx.. ...xx. ..xxx. x...x. .....x xxxxx. ...x.. .xxxx. .xxxxx .. .. xx xxxx
xx...x ..xx.. .xx... .....x xxxxxx .....x x....x ..x... x....x .....x .. xx xx ....
x....x ..xx.. x..... x....x ....x. x....x x....x ..x... x....x ....x. xx xx .. ....
.xxxx. xxxxxx xxxxxx .xxxx. ....x. .xxxx. .xxxx. ..x... .xxxx. .xxx.. xx x. xx ....

?      '  "     :  ;  (   )   &      +     =     /      *     #      @      $     %
.xxxx. xx xx.xx .. .. ..x x.. .xx... ..... ..... .....x ..... .x..x. .xxxx. ..x.. xx...x
x....x xx xx.xx xx xx .x. .x. x..x.. ..x.. ..... .....x x.x.x .x..x. x....x .xxxx xx...x
.....x x. x..x. xx xx x.. ..x x.x... ..x.. xxxxx ....x. .xxx. xxxxxx x.xxxx x.x.. ....x.
...xx. .. ..... .. .. x.. ..x .x.... xxxxx ..... ..xx.. xxxxx .x..x. x.x..x .xxx. ..xx..
..xx.. .. ..... xx xx x.. ..x x.x..x ..x.. xxxxx .x.... .xxx. xxxxxx x.xxxx ..x.x .x....
...... .. ..... xx xx .x. .x. x..xx. ..x.. ..... x..... x.x.x .x..x. x..... xxxx. x...xx
..xx.. .. ..... .. x. ..x x.. .xxx.x ..... ..... x..... ..... .x..x. .xxxx. ..x.. x...xx
""") | {" ": ("....",) * HEIGHT}
_TYPESET = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


def banner(text: str) -> list[str]:
    """Seven lines for each line of words, with a blank one after."""
    words = " ".join(without_accents(text).translate(_TYPESET).upper().split())
    if not 0 < len(words) <= LONGEST:
        raise Refused(f"Give from 1 to {LONGEST:,} characters.")
    if unknown := [letter for letter in words if letter not in _FONT]:
        raise Refused(f"There is no block letter for {unknown[0]!r}. Use A-Z, 0-9 and punctuation.")
    lines = []
    for line in wrap(words, LETTERS_A_LINE):
        for row in range(HEIGHT):
            pieces = (_FONT[letter][row].replace(".", " ").replace("x", letter) for letter in line)
            lines.append(" ".join(pieces).rstrip())
        lines.append("")
    return lines


_PAGE = PICTURE.inset(2, 2)  # two whole lines of letters
_INKS_DOWN = (
    *(colours.WHITE, colours.YELLOW, colours.LIGHT_GREEN, colours.LIGHT_CYAN),
    *(colours.LIGHT_BLUE, colours.PINK, colours.LIGHT_RED, colours.BLACK),
)


def play(stage: Stage) -> None:
    def help_at_the_start(key: str, editor: LineEditor) -> bool:
        """After a word, a question mark is a question mark."""
        wants_help = key == keys.F1 or (key == "?" and not editor.text)
        if wants_help:
            with stage.console.overlay():
                stage.instruct(INSTRUCTIONS)
        return wants_help

    def parse(text: str) -> list[str]:
        return banner(text) if text else []

    lines = banner("Block letters")
    while lines:
        stage.clear()
        if len(lines) > PICTURE.height:
            stage.page(_PAGE, lines, Style(colours.YELLOW))
        else:
            for row, line in enumerate(lines):
                block = lines[row - row % 8 :][:HEIGHT]
                left = 41 - max(map(len, block)) // 2
                stage.console.write(
                    12 - len(lines) // 2 + row, left, line, Style(_INKS_DOWN[row % 8])
                )
        hints = [("Enter", "Draw them; alone, it ends")]
        with stage.console.mouse(False), stage.console.hot_keys({}):  # the banner may be copied
            lines = stage.ask("Your words?", parse, 60, hints, help_at_the_start)


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="print these; or pipe lines in")


def _as_tool(options: Namespace) -> bool:
    return Tool("block", INSTRUCTIONS, options, _PAGE).filter(options.words, banner)


PROGRAM = program("block", play, INSTRUCTIONS, _arguments, _as_tool)
