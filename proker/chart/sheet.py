"""A chart in words: its heading, legend and exceptions, and all of them as a page of text."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb
from textwrap import wrap
from typing import NamedTuple

from proker.chart.chart import Chart, Penalty
from proker.chart.playing import MeterRanges
from proker.poker.casino import SHORT_ROYAL, CasinoMachine
from proker.poker.hands import kept
from proker.poker.variants import Variant
from proker.solver.returns import expected_return
from proker.words import chart as words
from proker.words import figures
from proker.words.machine import bet_words, game_words, meter_words
from proker.words.patterns import AND, PLUS, SECTIONS, WILDS, filled, joined, letters, span
from proker.words.phrase import Phrase
from shared.cards import Card

Example = tuple[Sequence[Card], Sequence[Card]]  # the cards to hold, and the others
_WIDTH, _EXAMPLE_WIDTH = 79, 18


def title(chart: Chart, machine: CasinoMachine | None, french: bool) -> str:
    """A machine's meters have lines of their own."""
    return game_words(machine._replace(meters=()))[french] if machine else chart.table.name


def pays(chart: Chart, french: bool, machine: CasinoMachine | None) -> str:
    """A machine's are as they stand on its glass."""
    if not machine:
        each = "-".join(figures.pay(pay, french) for pay in chart.table.per_coin)
        has_bonus = chart.table.per_coin[0] > SHORT_ROYAL
        return (words.PAYS_AT_FULL_BET if has_bonus else words.PAYS).said(french, each)
    glass = "-".join(map(str, machine.glass))
    return words.MACHINE_PAYS.said(french, bet_words(machine._replace(lines=1)), glass)


def meter_lines(
    french: bool, machine: CasinoMachine | None, ranges: MeterRanges | None
) -> list[str]:
    """Each meter, with the range over which the chart stays right if that is known."""
    if not machine:
        return []
    lines = []
    for place, meter in zip(machine.metered, meter_words(machine), strict=True):
        lines.append(words.METER.said(french, meter))
        if ranges:
            ends = (figures.money(Fraction(it, 100)) for it in ranges[place])
            lines[-1] = words.RIGHT_FROM.said(french, lines[-1], *ends)
    return lines


def worth(chart: Chart, french: bool, machine: CasinoMachine | None = None) -> str:
    return loss_words(chart.value, expected_return(chart.table), french, machine)


def loss_words(own: Fraction, best: Fraction, french: bool, machine: CasinoMachine | None) -> str:
    """From the table's returns by a chart and by perfect play."""
    if machine:
        own, best = machine.game_return(own), machine.game_return(best)
    percents = (figures.percent(it, 4, french) for it in (own, best))
    return words.WORTH.said(french, *percents, points(best - own, french))


def points(share: Fraction, french: bool, places: int = 4) -> str:
    return figures.decimal(100 * share, places, french)


class Note(NamedTuple):
    words: Phrase
    is_heading: bool


def notes_before(chart: Chart, row: int) -> Iterator[Note]:
    """Where sections start and end. Each count of wild cards has one, even if it has no line."""
    in_deck, last = chart.table.variant.wild_cards, len(chart.lines)
    if not in_deck:
        return
    before = chart.patterns(row - 1)[0].wilds if row else in_deck + 1
    dealt = chart.patterns(row)[0].wilds
    if before == dealt:
        return
    if before and row:
        yield Note(filled(words.OTHERWISE, WILDS[in_deck][before], last), False)
    for skipped in range((before or 0) - 1, dealt or 0, -1):
        yield Note(SECTIONS[in_deck][skipped], True)
        yield Note(filled(words.JUST_WILDS, WILDS[in_deck][skipped], last), False)
    yield Note(chart.section(row) or words.ANY_OTHER, True)


def legend(chart: Chart, french: bool) -> list[tuple[str, str]]:
    """The rules, and each term that this chart uses, with its meaning."""
    variant = chart.table.variant
    used = " ".join(chart.hold_words(row).english.lower() for row in range(len(chart.lines)))
    high = span(chart.vocabulary.high_ranks) if chart.vocabulary.high_ranks else ""
    entries = [*words.RULES]
    entries += [(term, filled(said, high)) for sign, term, said in words.TERMS if sign in used]
    if variant.wild:
        term, said = words.WILD_RULES[variant.wild_cards]
        entries.insert(0, (term, filled(said, words.UNLESS if "discard" in used else "")))
    return [(term[french], meaning[french]) for term, meaning in entries]


def _split(hand: Sequence[Card], hold: int) -> Example:
    return sorted(kept(hand, hold), reverse=True), sorted(kept(hand, ~hold), reverse=True)


def example(chart: Chart, row: int) -> Example:
    return _split(chart.examples[row], chart.play(chart.examples[row])[1])


def exception_example(penalty: Penalty) -> Example:
    return _split(penalty.example, penalty.better)


def _hold_words(cards: Sequence[Card], variant: Variant) -> Phrase | None:
    naturals = [card for card in cards if card.rank != variant.wild]
    ranks, wilds = [card.rank for card in naturals], len(cards) - len(naturals)
    named = letters(ranks)
    if len(ranks) == 1:
        named = filled(words.THE_CARD if wilds else words.A_SINGLE, named)
    elif len(set(ranks)) == len(ranks):
        is_suited = len({card.suit for card in naturals}) == 1
        named = filled(words.IN_SUIT if is_suited else words.OUT_OF_SUIT, named)
    if not wilds:
        return named if ranks else None
    wild = WILDS[variant.wild_cards][wilds]
    return filled(PLUS, wild, named) if ranks else filled(words.ALONE, wild)


def exception_line(chart: Chart, penalty: Penalty) -> int:
    return chart.play(penalty.example)[0] + 1


def exceptions(chart: Chart) -> list[Penalty]:
    """In the order of their lines."""
    return sorted(chart.penalties, key=lambda it: exception_line(chart, it))


def exception_rule(chart: Chart, penalty: Penalty) -> Phrase:
    usual, better = (
        _hold_words(kept(penalty.example, hold), chart.table.variant)
        for hold in (chart.play(penalty.example)[1], penalty.better)
    )
    advice = filled(words.HOLD_THESE, better) if better else words.DRAW_FIVE
    parts = [filled(words.INSTEAD, usual or words.DRAWING_FIVE, advice)]
    # After a "no", an "and" could be read as a "nor". So what must be there comes first.
    ordered = sorted(penalty.signs, key=lambda it: not it.is_there)
    signs = [filled(words.SIGNS[it.is_suit, it.is_there], letters([it.rank])) for it in ordered]
    return joined([*parts, filled(words.IF_OTHERS, joined(signs, AND))] if signs else parts)


def exception_words(chart: Chart, penalty: Penalty) -> Phrase:
    return filled(words.LINE, exception_line(chart, penalty), exception_rule(chart, penalty))


def rarity(chart: Chart, penalty: Penalty, french: bool) -> str:
    """It comes once in so many hands."""
    hands = round(comb(len(chart.table.variant.deck), 5) / penalty.deals)
    return f"{hands:,}".replace(",", " " if french else ",")


def wrapped(text: str, width: int, indent: int = 0) -> list[str]:
    """Ranks such as K-Q-J stay together."""
    return wrap(text, width, subsequent_indent=" " * indent, break_on_hyphens=False)


def line_parts(chart: Chart, row: int, french: bool) -> tuple[str, str]:
    """What the line names, and its conditions."""
    detail = chart.patterns(row)[0].detail[french]
    return chart.hold_words(row)[french].removesuffix(detail), detail.strip()


def line_rows(chart: Chart, row: int, french: bool, width: int) -> list[str]:
    """Conditions that do not fit start a row of their own, so that no number ends a row."""
    name, detail = line_parts(chart, row, french)
    if len(whole := chart.hold_words(row)[french]) <= width:
        return [whole]
    return [
        *wrapped(name, width, 2),
        *(f"  {it}" for it in wrapped(detail, width + _EXAMPLE_WIDTH)),
    ]


def _spelt(cards: Example, with_signs: bool = False) -> str:
    held, rest = (" ".join(it.label if with_signs else str(it) for it in part) for part in cards)
    return f"{held} ({rest})".removesuffix(" ()").strip()


def legend_lines(chart: Chart, french: bool, width: int) -> Iterator[str]:
    for term, meaning in legend(chart, french):
        yield from wrapped(f"{term}{' :' if french else ':'} {meaning}", width, 2)


def exception_lines(chart: Chart, french: bool, width: int, with_signs: bool) -> Iterator[str]:
    if not chart.penalties:
        yield words.NO_EXCEPTIONS[french]
        return
    yield from wrapped(f"{words.ABOUT_EXCEPTIONS[french]} {words.ABOUT_POINTS[french]}", width)
    for it in exceptions(chart):
        yield ""
        yield from wrapped(f"{exception_words(chart, it)[french]}.", width, 2)
        figured = rarity(chart, it, french), points(it.gain, french, 5)
        shown = _spelt(exception_example(it), with_signs)
        yield f"  {shown:24}{words.EXCEPTION_WORTH.said(french, *figured)}"


def page(
    chart: Chart,
    french: bool,
    machine: CasinoMachine | None = None,
    ranges: MeterRanges | None = None,
) -> list[str]:
    room = _WIDTH - _EXAMPLE_WIDTH - 5
    heading = [title(chart, machine, french), pays(chart, french, machine)]
    heading += [*meter_lines(french, machine, ranges), worth(chart, french, machine)]
    lines = [row for it in heading for row in wrapped(it, _WIDTH, 2)]
    lines += ["", f"    {words.HOLD[french]:{room}} {words.EXAMPLE[french]}"]
    for row in range(len(chart.lines)):
        for said, is_heading in notes_before(chart, row):
            lines += ["", said[french].upper()] if is_heading else [f"    {said[french]}"]
        first, *more = line_rows(chart, row, french, room - 1)
        lines.append(f"{row + 1:2}. {first:{room}} {_spelt(example(chart, row))}")
        lines += [f"    {line}" for line in more]
    lines += ["", words.LEGEND[french].upper(), *legend_lines(chart, french, _WIDTH)]
    lines += ["", words.EXCEPTIONS[french].upper(), *exception_lines(chart, french, _WIDTH, False)]
    return lines
