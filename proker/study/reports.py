"""Tables of figures as text, for the screen and the commands alike."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from proker.poker.casino import CasinoMachine
from proker.poker.pay_table import PayTable
from proker.solver.meters import break_even, even_top_pay
from proker.study import outlook
from proker.study.history import KINDS, History, Tally
from proker.words import figures
from proker.words import reports as words
from proker.words.hands import NO_WIN
from proker.words.phrase import Phrase
from proker.words.play import DOLLARS


def columns(cells: Sequence[object], widths: Sequence[int]) -> str:
    """A row of a table, with the first cell set left and the others right."""
    name, *figures = map(str, cells)
    aligned = (figure.rjust(width) for figure, width in zip(figures, widths[1:], strict=True))
    return (name.ljust(widths[0]) + "".join(aligned))[:74]


def history_lines(history: History, french: bool) -> list[str]:
    total = history.total

    def cells(name: Phrase, it: Tally) -> list[object]:
        cost = DOLLARS.said(french, figures.decimal(Fraction(it.dollars), 2, french))
        right = figures.percent(Fraction(it.right, it.hands), 1, french)
        return [
            name[french],
            it.hands,
            right,
            cost,
            figures.percent(Fraction(it.bets) / total.hands, 3, french),
        ]

    rows = [cells(KINDS[kind], tally) for kind, tally in history.kinds.items()]
    heading = words.HISTORY_COLUMNS[french].split("|")
    table: list[Sequence[object]] = [heading, *rows, cells(words.IN_ALL, total)]
    return [columns(row, (24, 9, 10, 15, 16)) for row in table]


def return_lines(table: PayTable, french: bool, machine: CasinoMachine | None = None) -> list[str]:
    """The table of returns. Given the table's machine, its pays and its meters are in dollars."""
    rows = outlook.return_table(table)
    names = [*(it.words for it in table.variant.categories), NO_WIN]
    cells: list[list[object]] = [[*words.RETURN_COLUMNS[french].split("|")]]
    for name, row in zip(names, rows, strict=True):
        chance, share = (figures.percent(it, 4, french) for it in (row.chance, row.share))
        pay = (
            figures.money(row.pay * machine.bet)[french]
            if machine
            else figures.pay(row.pay, french)
        )
        once_in = figures.decimal(1 / row.chance, 1, french) if row.chance else ""
        cells.append([name[french], pay, chance, once_in, share])
    total = sum((row.share for row in rows), Fraction())
    cells.append([words.IN_ALL[french], "", "", "", figures.percent(total, 4, french)])
    widths = (24, 12, 11, 14, 13) if machine else (24, 8, 12, 15, 15)
    variance = outlook.variance_of(rows)
    spread = (figures.decimal(it, 2, french) for it in (variance, Fraction(float(variance) ** 0.5)))
    return [
        *(columns(row, widths) for row in cells),
        "",
        words.ALL_EXACT.said(french, *spread),
        *(about_machine(machine, total, french) if machine else [_about_top_pay(table, french)]),
    ]


def _about_top_pay(table: PayTable, french: bool) -> str:
    top, even = table.variant.categories[0].words, even_top_pay(table)
    if not even:
        return words.ALWAYS_EVEN.said(french, top)
    return words.BREAKS_EVEN.said(french, top, figures.decimal(even, 1, french))


def about_machine(machine: CasinoMachine, of_table: Fraction, french: bool) -> Iterator[str]:
    """The machine's whole return, and where each meter breaks even, or else its jackpot."""
    returned = machine.game_return(of_table)
    if machine.super_times_pay:
        yield words.WITH_MULTIPLIERS.said(french, figures.percent(returned, 4, french))
    if machine.cash_back:
        yield words.WITH_CASH_BACK.said(
            french, figures.percent(returned + machine.cash_back, 4, french)
        )
    if machine.super_times_pay:
        return
    counting = words.COUNTING_CASH_BACK[french] if machine.cash_back else ""
    for place in machine.metered or [machine.jackpot]:
        hand, cents = machine.variant.categories[place].words, break_even(machine, place)
        if cents and cents > machine.glass[place] * machine.denomination:
            yield words.METER_BREAKS_EVEN.said(
                french, hand, figures.money(Fraction(cents, 100)), counting
            )
        elif cents is not None:
            yield words.NEEDS_NO_METER.said(french, hand, counting)
