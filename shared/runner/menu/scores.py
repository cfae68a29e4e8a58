"""The household's scores: who leads whom in games for two, and who is best at each game."""

from functools import reduce
from typing import NamedTuple

from shared.console import Console
from shared.errors import FileProblem
from shared.runner import catalogue
from shared.runner.icons import draw_icon
from shared.runner.menu.drawing import FRAME, GOLD, PLAIN, QUIET, draw_key_bar
from shared.runner.menu.standing import records_of
from shared.runner.program import Context
from shared.saving import head_to_head, players
from shared.saving.players import Player
from shared.screen import keys
from shared.screen.cells import WHOLE, Area
from shared.screen.colours import Style
from shared.screen.pastes import in_dos_letters

_LIST = Area(2, 4, 21, 74)
_SCROLLS = {keys.UP: -1, keys.DOWN: 1, keys.PAGE_UP: -_LIST.height, keys.PAGE_DOWN: _LIST.height}


class Best(NamedTuple):
    game: str
    words: str  # empty while nobody has a score
    holders: list[Player]
    yours: str


class _Row(NamedTuple):
    words: str
    style: Style = PLAIN
    game: str = ""


def bests(you: Player) -> list[Best]:
    """The best score in each game that keeps one, in the menu's order."""
    records, found = {player: records_of(player) for player in players.everyone()}, []
    for game in filter(catalogue.keeps_records, catalogue.PROGRAMS):
        played = {player: theirs[game].best for player, theirs in records.items() if game in theirs}
        scores = {player: best for player, best in played.items() if best is not None}
        if scores and (measure := catalogue.measure_of(game)):
            best = reduce(measure.better, scores.values())
            holders = [player for player, score in scores.items() if score == best]
            yours = measure.words(scores[you]) if you in scores else ""
            found.append(Best(game, measure.words(best), holders, yours))
        else:
            found.append(Best(game, "", [], ""))
    return found


def show_scores(context: Context) -> None:
    console, first = context.console, 0
    rows = _head_to_head_rows() + _best_rows(context.player)
    last = max(0, len(rows) - _LIST.height)
    while True:
        _draw(console, rows[first : first + _LIST.height])
        more = [("↓", "Down")] if first < last else []
        draw_key_bar(console, [("Esc", "Back"), *more, *([("↑", "Up")] if first else [])])
        with console.scrolling(keys.UP, keys.DOWN):
            if (key := console.key()) not in _SCROLLS:
                return
        first = max(0, min(first + _SCROLLS[key], last))


def _head_to_head_rows() -> list[_Row]:
    """The latest first, each with whoever leads on the left."""
    try:
        scores = head_to_head.scores_file().read() or []
    except FileProblem as problem:
        return [_Row(f"{problem}.", GOLD), _Row("")]
    rows = []
    for score in reversed(scores):
        game, names, wins = score if score.wins[0] >= score.wins[1] else score.swapped()
        leader, other = map(in_dos_letters, names)
        words = f"{game.upper():10}{leader} {wins[0]:,}, {other} {wins[1]:,}"
        rows.append(_Row(words, PLAIN, game))
    return [_Row("Head to head, in games won", FRAME), *rows, _Row("")] if rows else []


def _best_rows(you: Player) -> list[_Row]:
    rows = [_Row(f"{'Game':10}{'Best':22}{'Held by':20}{you.shown_name}", FRAME)]
    for best in bests(you):
        holders = ", ".join(player.shown_name for player in best.holders)
        holders = holders if len(holders) < 20 else f"{len(best.holders)} players"
        scores = f"{best.words:22.21}{holders:20}{best.yours or '·'}"
        style = GOLD if you in best.holders else PLAIN if best.holders else QUIET
        words = f"{best.game.upper():10}{scores if best.holders else 'Nobody yet'}"
        rows.append(_Row(words, style, best.game))
    return rows


def _draw(console: Console, rows: list[_Row]) -> None:
    console.fill(WHOLE, PLAIN)
    console.box(Area(1, 2, 23, 78), FRAME, title="The household's scores")
    for number, (words, style, game) in enumerate(rows, _LIST.top):
        if game in catalogue.PROGRAMS:
            draw_icon(console, Area(number, _LIST.left, 1, 2), game)
        console.write(number, _LIST.left + 3, words[: _LIST.width - 3], style)
    console.focus = _LIST.top, _LIST.left + 3
