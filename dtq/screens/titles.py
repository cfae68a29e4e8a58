"""The opening, the high-score table and the ending."""

from dtq import pictures
from dtq.match import COMPUTER, YOU, Match
from dtq.position import Position
from dtq.progress import Progress
from dtq.screens.session import Session
from dtq.screens.strip import sides_of
from dtq.screens.tiles import FOR_TWO, LARGE, SMALL, Tile, draw_tiles
from dtq.stages import FACES, SERIES, STAGES, series
from shared.art import tunes
from shared.art.lettering import headline
from shared.art.pixels import Canvas, paint, picture
from shared.saving.players import FIRST
from shared.saving.positions import Pair
from shared.screen import colours, keys
from shared.screen.cells import SINGLE, WHOLE, Area, Art
from shared.screen.colours import CYAN, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW, Style
from shared.widgets.key_bar import centre_keys

_CUP = """
    ...YYYYYYYYYYY... YYYYWYYYYYYYoYYYY Y..YWYYYYYYYoo..Y Y..YWYYYYYYYoo..Y .Y.YYWYYYYYYoo.Y.
    ..YYYYYYYYYYooY.. ....YYYYYYYoo.... .....YYYYYoo..... .......YYo....... .......YYo.......
    ......YYYYo...... ....nnnnnnnnn.... ....nnsssssnn.... ....nnnnnnnnn....
"""
_SPARKS = (YELLOW, LIGHT_RED, LIGHT_GREEN, colours.LIGHT_CYAN, colours.PINK, WHITE)


def draw_title(session: Session, shown: int = 9) -> None:
    """A pair, a three and a four, of which so many are turned up."""
    console = session.console
    console.fill()
    headline(console, 2, "D T Q", Style(YELLOW), 2)
    if session.context.player != FIRST:
        console.write(1, 2, f"Playing: {session.context.player.shown_name}", Style(GREY))
    faces = [face for clones, face in zip(SERIES, (0, 24, 2), strict=True) for _ in range(clones)]
    tiles = [Tile(face) if index < shown else Tile() for index, face in enumerate(faces)]
    for (clones, name), first, left in zip(SERIES.items(), (0, 2, 5), (1, 20, 47), strict=True):
        draw_tiles(console, tiles[first : first + clones], clones, SMALL, 8, left)
        console.centre(12, name.upper(), Style(CYAN), Area(12, left, 1, 8 * clones + 1))
    console.centre(
        24,
        "An independent recreation of Roger D Hamilton's memory game of 1992",
        Style(colours.DARK_GREY),
    )


def draw_heading(session: Session) -> None:
    """With room under it for a large panel."""
    session.console.fill()
    headline(session.console, 2, "D T Q", Style(YELLOW))


def opening(session: Session) -> None:
    for shown in range(10):
        draw_title(session, shown)
        session.console.centre(17, "Turn up cells, and remember where they are.", Style(WHITE))
        session.console.centre(18, "Find more that are alike than I do.", Style(WHITE))
        session.console.centre(21, "Press any key", Style(YELLOW))
        session.console.button(WHOLE, keys.SPACE)
        if session.console.key_within(0.2 if shown < 9 else 1.5):
            return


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
    draw_tiles(
        console, [Tile(face) for face in list(dict.fromkeys(match.faces))[:2]], 2, LARGE, 14, 52
    )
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
    centre_keys(console, 24, "Enter Go on     Esc Options, and Esc again exits", Style(YELLOW))
    _await_enter(session)


def show_result_for_two(
    session: Session, match: Match, pair: Pair, lasting: tuple[int, int] | None
) -> None:
    """`pair` and the `lasting` head-to-head score have this board counted already."""
    console, sides = session.console, sides_of(pair)
    console.fill()
    high, low = sorted((match.score(side.number) for side in sides), reverse=True)
    winner = None if match.winner is None else sides[match.winner]
    ink = (colours.LIGHT_CYAN, YELLOW)[winner.number] if winner else WHITE
    headline(console, 2, f"{high}-{low}", Style(ink))
    console.centre(6, f"{winner.name} wins!" if winner else "A tie.", Style(ink))
    console.play(tunes.WIN)
    for side in sides:
        panel = Area(8, 8 + 34 * side.number, 13, 32)
        console.box(panel, Style(WHITE if side == winner else colours.DARK_GREY), SINGLE)
        console.centre(panel.top, f" {side} ", side.style, panel)
        draw_tiles(
            console, [Tile(owner=FOR_TWO[side.number])], 1, LARGE, panel.top + 1, panel.left + 10
        )
        console.write(16, panel.left + 7, f"Points     {match.score(side.number):7}", Style(WHITE))
        console.write(17, panel.left + 7, f"Boards won {pair.scores[side.number]:7}", Style(WHITE))
        if lasting:
            console.write(18, panel.left + 7, f"All time   {lasting[side.number]:7}", Style(WHITE))
        if match.handicap and match.handicap.side == side.number and match.handicap.tries > 1:
            console.centre(19, str(match.handicap), Style(GREY), panel)
    console.centre(22, f"{sides[pair.rounds % 2].name} goes first on the next board.", Style(WHITE))
    centre_keys(console, 24, "Enter Go on     Esc Options, and Esc again exits", Style(YELLOW))
    _await_enter(session)


def _await_enter(session: Session) -> None:
    """Not any key: the player may still be typing at the board."""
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
        draw_tiles(console, [Tile(face) for face in parade], 9, SMALL, 20, 4)
        centre_keys(console, 24, "Enter Begin again at Deux     Esc Options", Style(YELLOW))
        if console.key_within(0.08) in (keys.ENTER, keys.SPACE):
            return
    _await_enter(session)
