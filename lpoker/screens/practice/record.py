"""Shows the player's record of practice, and adds each hand to it."""

from lpoker.practice.record import Entry, Tally, added, record_file, total
from lpoker.practice.review import Verdict, percent
from lpoker.screens.desk import Desk
from lpoker.screens.view import PANEL, PROMPT, TEXT
from shared.errors import FileProblem
from shared.screen.cells import SINGLE, Area
from shared.widgets import popup

_BOX = Area(10, 3, 14, 38)
_TOP, _LEFT, _WIDTH = _BOX.top + 1, _BOX.left + 2, _BOX.width - 4


def count_hand(desk: Desk, hand: Entry) -> str:
    """Returns what the player must be told, if anything."""
    if not desk.context.is_kept:
        return ""
    try:
        kept = record_file(desk.context.player).update(lambda old: added(old or [], hand)).kept
    except FileProblem as problem:
        return f"Not recorded: {problem}."
    return f"Your damaged record is kept as {kept.name}." if kept else ""


def draw_record(desk: Desk, is_easy: bool) -> None:
    """The record against liars of one level, with a row for each number of them."""
    console, player, level = desk.console, desk.context.player, "easy" if is_easy else "hard"
    whose = player.shown_name if player.has_name else "You"
    console.box(_BOX, PANEL, SINGLE, f"{whose} against {level} liars"[:_WIDTH])
    entries, why_none = [], "Hands dealt from a seed do not count for your record."
    if desk.context.is_kept:
        try:
            entries = [it for it in record_file(player).read() or [] if it.is_easy == is_easy]
            why_none = "Your record begins with your first hand."
        except FileProblem as problem:
            why_none = f"{problem}."
    if not entries:
        console.write_lines(_TOP + 1, _LEFT, popup.wrap(why_none, _WIDTH)[: _BOX.height - 3], TEXT)
        return
    overall = total(entry.tally for entry in entries)
    console.write(_TOP, _LEFT, "LIARS   HANDS   WON  STAKES  SOUND", PANEL)
    rows = [_row(str(entry.liars), entry.tally) for entry in entries[: _BOX.height - 6]]
    console.write_lines(_TOP + 1, _LEFT, rows, TEXT)
    if len(rows) > 1:
        console.write(_TOP + 1 + len(rows), _LEFT, _row("All", overall), PROMPT)
    if overall.mistakes:
        commonest = Verdict[max(overall.mistakes, key=overall.mistakes.__getitem__)]
        console.write(_BOX.bottom - 1, _LEFT, f"Commonest mistake: {commonest.value}", TEXT)


def _row(label: str, tally: Tally) -> str:
    sound = percent(tally.sound_calls / tally.calls) if tally.calls else ""
    won = percent(tally.won / tally.hands)
    return f"{label:>5}{tally.hands:8,}{won:>6}{tally.stakes:+8,}{sound:>7}"[:_WIDTH]
