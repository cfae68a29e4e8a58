"""Tables of figures as text, for the screen and the commands alike."""

from collections.abc import Sequence
from fractions import Fraction

from proker.poker.pay_table import PayTable
from proker.solver.meters import even_top_pay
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


def return_lines(table: PayTable, french: bool) -> list[str]:
    rows = outlook.return_table(table)
    names = [*(it.words for it in table.variant.categories), NO_WIN]
    cells: list[list[object]] = [[*words.RETURN_COLUMNS[french].split("|")]]
    for name, row in zip(names, rows, strict=True):
        chance, share = (figures.percent(it, 4, french) for it in (row.chance, row.share))
        cells.append(
            [
                name[french],
                figures.pay(row.pay, french),
                chance,
                figures.decimal(1 / row.chance, 1, french),
                share,
            ]
        )
    total = sum((row.share for row in rows), Fraction())
    cells.append([words.IN_ALL[french], "", "", "", figures.percent(total, 4, french)])
    variance, royal = outlook.variance_of(rows), even_top_pay(table)
    spread = (figures.decimal(it, 2, french) for it in (variance, Fraction(float(variance) ** 0.5)))
    return [
        *(columns(row, (24, 8, 12, 15, 15)) for row in cells),
        "",
        words.ALL_EXACT.said(french, *spread),
        (words.BREAKS_EVEN if royal else words.ALWAYS_EVEN).said(
            french, figures.decimal(royal, 1, french)
        ),
    ]
