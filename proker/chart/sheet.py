"""A chart as a page to read."""

from collections.abc import Sequence
from textwrap import wrap

from proker.chart.chart import Chart
from proker.chart.patterns import span
from proker.poker.hands import kept
from proker.solver.returns import expected_return
from proker.words import figures
from proker.words.phrase import Phrase
from shared.cards import Card

_PAYS = Phrase("Pays for one coin: {}.", "Lots pour une pièce : {}.")
_WORTH = Phrase(
    "Return {} exactly, {} points less than perfect play.",
    "Rendement exact {}, soit {} point de moins qu'en jeu parfait.",
)
_RULE = Phrase(
    "Use the first line that fits, and hold only the cards that it names. If it fits in two ways, "
    "take the one named first; then fewer gaps, more high cards, higher cards, one suit.",
    "Prenez la première ligne qui convient, et ne gardez que ses cartes. Entre deux façons, "
    "prenez la première nommée ; puis moins de trous, plus de hautes, les plus fortes, "
    "une seule couleur.",
)
_WILD = Phrase(
    "Each line is for hands dealt exactly so many wild cards. Hold them all: they count towards "
    "'4 to' and 'of a kind', and are left out when you count gaps and high cards.",
    "Chaque ligne vaut pour ce nombre exact de jokers reçus. Gardez-les tous : ils comptent dans "
    "« 4 cartes à », brelans et carrés, mais pas pour les trous ni les hautes.",
)
_HIGH = Phrase("High cards are {}.", "Les hautes vont de {}.")
_GAPS = Phrase(
    "Gaps are the ranks missing between the cards, with the ace high or low. If all are below 5, "
    "count up to the 5; if all are above 10, down to the 10: so 4-3-2 and A-K-Q-J have one gap. "
    "Open-ended means no gap.",
    "Les trous sont les rangs qui manquent entre les cartes, l'as haut ou bas. Si toutes sont sous "
    "le 5, comptez jusqu'au 5 ; au-dessus du 10, jusqu'au 10 : 4-3-2 et A-K-Q-J ont un trou. "
    "Ouverte : sans trou.",
)
_COLUMNS = Phrase("Example: hold (discard)", "Exemple : garder (jeter)")
_EXAMPLE_WIDTH = 18


def worth(chart: Chart, french: bool) -> str:
    lost = figures.decimal(100 * (expected_return(chart.table) - chart.value), 4, french)
    return _WORTH.said(french, figures.percent(chart.value, 4, french), lost)


def legend(chart: Chart, french: bool) -> str:
    variant = chart.table.variant
    high = [_HIGH.said(french, span(variant.high_ranks))] if variant.high_ranks else []
    return " ".join([_RULE[french], *[_WILD[french]] * bool(variant.wild), *high, _GAPS[french]])


def example(chart: Chart, row: int) -> tuple[Sequence[Card], Sequence[Card]]:
    """The cards to hold, and the others."""
    hand = sorted(chart.examples[row], reverse=True)
    _, hold = chart.play(hand)
    return kept(hand, hold), kept(hand, ~hold)


def page(chart: Chart, french: bool, width: int = 80) -> list[str]:
    pays = _PAYS.said(french, "-".join(figures.pay(it, french) for it in chart.table.per_coin))
    lines = [*wrap(f"{chart.table.name}. {pays}", width), worth(chart, french)]
    lines.append(_COLUMNS[french].rjust(width))
    room = width - _EXAMPLE_WIDTH - 4
    for row in range(len(chart.lines)):
        held, rest = (" ".join(map(str, cards)) for cards in example(chart, row))
        first, *more = wrap(chart.words(row)[french], room, subsequent_indent="  ")
        lines.append(
            f"{row + 1:2}. {first:{room}}  " + f"{held} ({rest})".removesuffix(" ()").strip()
        )
        lines += [f"    {line}" for line in more]
    return [*lines, "", *wrap(legend(chart, french), width)]
