"""What follows a board: the high-score table, the result for two, and the ending."""

from dtq import pictures
from dtq.keyboard import Typing
from dtq.match import COMPUTER, YOU
from dtq.position import Position
from dtq.progress import Progress
from dtq.screens.session import Session
from dtq.screens.tiles import FOR_TWO, Tile, draw_tiles, in_a_row
from dtq.stages import FACES, SERIES, STAGES, series
from shared.art import tunes
from shared.art.lettering import headline
from shared.art.pixels import Canvas, paint, picture
from shared.console import Console
from shared.saving.positions import Pair
from shared.screen import colours, keys
from shared.screen.cells import SINGLE, Area, Art
from shared.screen.colours import CYAN, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.widgets.key_bar import centre_keys

_CUP = """
    ...YYYYYYYYYYY... YYYYWYYYYYYYoYYYY Y..YWYYYYYYYoo..Y Y..YWYYYYYYYoo..Y .Y.YYWYYYYYYoo.Y.
    ..YYYYYYYYYYooY.. ....YYYYYYYoo.... .....YYYYYoo..... .......YYo....... .......YYo.......
    ......YYYYo...... ....nnnnnnnnn.... ....nnsssssnn.... ....nnnnnnnnn....
"""
_KEYS = "Enter {}     F1 Help     F2 {}     F3 Options     Esc Menu"
_SPARKS = (YELLOW, LIGHT_RED, LIGHT_GREEN, colours.LIGHT_CYAN, colours.PINK, WHITE)


def show_table(session: Session, position: Position, progress: Progress) -> None:
    match = position.match
    console, yours, mine = session.console, match.score(YOU), match.score(COMPUTER)
    console.fill()
    verdict = (
        ("YOU WIN", LIGHT_GREEN)
        if match.is_won
        else ("A TIE", YELLOW)
        if yours == mine
        else ("I WIN", LIGHT_RED)
    )
    headline(console, 1, f"{verdict[0]} {max(yours, mine)}-{min(yours, mine)}", Style(verdict[1]))
    table = Area(5, 3, 16, 46)
    title = "Practice" if session.practising else "High scores"
    console.box(table, Style(CYAN), SINGLE, f"{title}: {SERIES[progress.stage.clones]}")
    console.play(tunes.WIN if match.is_won else tunes.LOSE)
    console.write(7, 6, "Stage  Cells  Level     You   Computer", Style(CYAN))
    for row, (stage, best) in enumerate(
        zip(series(progress.stage.clones), progress.best, strict=False), 8
    ):
        scores = [str(score) if any(best) else "·" for score in best]
        mark = "►" if stage == progress.stage else ""
        line = f"{mark:2}{stage.number:4}{stage.cells:7}{stage.level:7}"
        line += f"{scores[0]:>10}{scores[1]:>9}"
        console.write(row, 4, line, Style(WHITE if stage == progress.stage else GREY))
    totals = Area(5, 51, 8, 28)
    console.box(totals, Style(CYAN), SINGLE, "This session")
    console.write(7, 54, f"Games played  {session.games:8}", Style(WHITE))
    console.write(9, 54, f"Your points   {session.points[YOU]:8}", Style(LIGHT_GREEN))
    console.write(10, 54, f"My points     {session.points[COMPUTER]:8}", Style(LIGHT_RED))
    if position.typing[YOU].keys:
        console.box(Area(14, 51, 7, 28), Style(CYAN), SINGLE, "This stage")
        _write_typing(console, 16, 54, position.typing[YOU])
    else:
        tiles = [Tile(face, session.kind_of_face) for face in list(dict.fromkeys(match.faces))[:2]]
        draw_tiles(console, tiles, in_a_row(14, 64, 2, is_large=True))
    if session.practising:
        news = "Practice does not count for your place."
    elif match.stage != progress.stage:
        news = f"That does not count here, where your place is stage {progress.stage.number}."
    elif not match.is_won:
        news = f"Only a higher score than mine advances. Stage {match.stage.number} again."
    elif match.stage == STAGES[-1]:
        news = "That was the last stage."
    else:
        following = session.progress.stage
        news = f"Next is stage {following.number} of {len(STAGES)}: {following}."
    console.centre(22, news, Style(WHITE))
    action = "Again" if session.practising or not match.is_won else "Go on"
    centre_keys(console, 24, _KEYS.format(action, "Two players"), Style(YELLOW))
    _await_enter(session)


def _write_typing(console: Console, row: int, left: int, typing: Typing) -> None:
    lines = [
        f"Typing accuracy {typing.percent_accurate:5}%",
        f"Slips {f'{typing.slips} in {typing.keys}':>16}",
        f"Seconds a key {typing.seconds_a_key:8.1f}",
    ]
    console.write_lines(row, left, lines, Style(colours.LIGHT_CYAN))


def show_result_for_two(
    session: Session, position: Position, pair: Pair, lasting: tuple[int, int] | None
) -> None:
    """`pair` and the `lasting` head-to-head score have this board counted already."""
    console, sides, match = session.console, session.sides, position.match
    console.fill()
    winner = None if match.winner is None else sides[match.winner]
    ink = (colours.LIGHT_CYAN, YELLOW)[winner.number] if winner else WHITE
    headline(console, 1, "-".join(str(match.score(side.number)) for side in sides), Style(ink))
    console.centre(5, f"{winner.name} wins!" if winner else "A tie.", Style(ink))
    console.play(tunes.WIN)
    for side in sides:
        panel = Area(7, 5 + 37 * side.number, 15, 35)
        console.box(panel, Style(WHITE if side == winner else colours.DARK_GREY), SINGLE)
        console.centre(panel.top, f" {side} ", side.style, panel)
        mark = [Area(panel.top + 2, panel.left + 12, 4, 12)]
        draw_tiles(console, [Tile(owner=FOR_TWO[side.number])], mark)
        figures = {"Points": match.score(side.number), "Boards won": pair.scores[side.number]}
        if lasting:
            figures["Head to head"] = lasting[side.number]
        lines = [f"{name:12}{figure:10}" for name, figure in figures.items()]
        console.write_lines(13, panel.left + 6, lines, Style(WHITE))
        if (typing := position.typing[side.number]).keys:
            _write_typing(console, 17, panel.left + 6, typing)
        if match.handicap and match.handicap.side == side.number and match.handicap.tries > 1:
            console.centre(20, str(match.handicap), Style(GREY), panel)
    console.centre(22, f"{sides[pair.rounds % 2].name} goes first on the next board.", Style(WHITE))
    centre_keys(console, 24, _KEYS.format("Again", "One player"), Style(YELLOW))
    _await_enter(session)


def _await_enter(session: Session) -> None:
    """Waits for Enter or Space, since the player may still be typing at the board."""
    while session.console.key() not in (keys.ENTER, keys.SPACE):
        pass


def ending(session: Session) -> None:
    console, effects = session.console, session.context.effects
    parade = effects.sample(range(FACES), 9)
    console.play(tunes.WIN * 2)
    for frame in range(60):
        console.fill()
        confetti = Canvas(80, 36)
        flakes = [
            (
                n * 37 % 80,
                (n * 11 + frame * (1 + n % 2)) % confetti.height,
                _SPARKS[n % len(_SPARKS)],
            )
            for n in range(70 if console.display.has_half_blocks else 0)
        ]
        for flake in flakes:
            confetti.plot(*flake)
        confetti.stamp(31, 16, picture(_CUP))
        paint(console, 1, 1, confetti.picture())
        for x, y, colour in flakes:
            console.cover(Art(Area(y // 2 + 1, x + 1, 1, 1), pictures.flake, (colour, y % 4 * 45)))
        console.cover(Art(Area(8, 30, 9, 21), pictures.cup))
        headline(console, 2, "CHAMP!", Style(YELLOW), 2)
        console.centre(17, f" You have beaten me at all {len(STAGES)} stages. ", Style(WHITE))
        console.centre(18, f" Titles won: {session.progress.titles} ", Style(CYAN))
        draw_tiles(console, [Tile(face) for face in parade], in_a_row(20, 40, 9, is_large=False))
        centre_keys(console, 24, "Enter Begin again at Deux     Esc Menu", Style(YELLOW))
        if console.key_within(0.08) in (keys.ENTER, keys.SPACE):
            return
    _await_enter(session)
