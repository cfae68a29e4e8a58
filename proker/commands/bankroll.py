"""proker bankroll."""

from argparse import ArgumentParser, Namespace
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING

from proker.bankroll import MOST_BETS, MOST_HANDS, MOST_LINES, USUAL_RISK, fields
from proker.commands.pays import add_cash_back, add_plays, add_table, subject_of
from proker.commands.progress import watched
from proker.poker.casino import USUAL_PACE
from proker.words import bankroll as words
from proker.words import figures
from proker.words.pays import NO_MULTIPLIER_ODDS
from proker.words.phrase import Complaint, Phrase
from proker.work import Work
from shared.errors import Refused, UsageProblem
from shared.parsing import decimal_number, whole_number
from shared.runner.options import add_json, checked, print_json
from shared.runner.program import Command

if TYPE_CHECKING:
    from proker.bankroll.forecast import Forecast

_RISKS = tuple(Fraction(percent, 100) for percent in (25, 10, 5, 1))


def _bankroll(options: Namespace) -> None:
    from proker.bankroll.forecast import Plan, forecast

    subject = subject_of(options)
    machine = subject.machine
    if machine.super_times_pay:
        raise UsageProblem(NO_MULTIPLIER_ODDS.english)
    if options.dollars and not subject.has_dollars:
        raise UsageProblem("--dollars needs --machine or --denomination.")
    bets = options.dollars // machine.bet if options.dollars else options.bets
    if bets is not None and bets < machine.lines:
        raise UsageProblem(f"that bankroll does not pay for one deal of {subject.words()}.")
    hands = ceil(options.hours * machine.pace) if options.hours else options.hands
    if hands and hands > MOST_HANDS:
        raise UsageProblem(f"that is {hands:,} deals, and the limit is {MOST_HANDS:,}.")
    plan = Plan(machine.table, hands, machine.lines, machine.cash_back)
    try:
        found = watched(words.WORKING[options.french], Work(forecast(plan)))
    except Complaint as complaint:
        raise UsageProblem(str(complaint)) from None
    if options.json:
        answer = _as_json(found, bets, options.risk or USUAL_RISK)
        print_json(answer | {"machine": subject.as_json()})
    else:
        bet = machine.bet if subject.has_dollars else None
        said = _in_words(found, bets, options.risk, bet, options.french)
        print(subject.words(options.french), *said, sep="\n")


def _as_json(found: "Forecast", bets: int | None, risk: Fraction) -> dict[str, object]:
    risks, session = found.risks, found.session
    answer: dict[str, object] = {} if bets is None else {"ruin": round(risks.likely(bets), 8)}
    errors: dict[str, object] = {}
    if session:
        results = {it: round(session.spread.percentile(it / 100), 2) for it in (5, 50, 95)}
        answer["percentiles"] = {key: it if it % 1 else int(it) for key, it in results.items()}
        errors["bets_needed_range"] = session.risks.range_for(float(risk))
    answer["deviation"] = round(found.deviation, 4)
    answer |= {"risk": float(risk), "bets_needed": risks.bets_for(float(risk))}
    if bets is not None:
        errors["ruin_error"] = round(risks.margin(bets), 6)
    if session and session.risks.sessions:
        answer["simulated"] = {"sessions": session.risks.sessions, **errors}
    elif not risks.is_exact:
        answer["estimated"] = errors
    return answer


def _in_words(
    found: "Forecast", bets: int | None, risk: Fraction | None, bet: Fraction | None, french: bool
) -> list[str]:
    from proker.bankroll.advice import Advice, grouped, short_percent

    def amount(number: float, signed: bool) -> Phrase:
        if bet:
            return figures.money(Fraction(number) * bet, signed)
        whole = round(number)
        digits = ("+" if signed and whole > 0 else "") + grouped(whole, french)
        said = (words.ONE_BET if abs(whole) == 1 else words.BETS).said(french, digits)
        return Phrase(said, said)

    (_, hands, lines, cash_back), advice = found.plan, Advice(found, french, amount)
    share = short_percent(cash_back, french)
    said = [
        words.PLAN.said(french, grouped(hands, french), share)
        if hands
        else words.ENDLESS.said(french, share),
        advice.method(),
    ]
    if not bet:
        said.append(words.A_BET_IS[french])
    if not bet and lines > 1:
        said.append(words.EACH_DEAL.said(french, lines))
    said.append("")
    said += [] if bets is None else [advice.risk_with(bets, amount(bets, False)), ""]
    risks = [risk] if risk else _RISKS
    if session := found.session:
        said += [*(advice.bring(session, it) for it in risks), "", *advice.results(session)]
        risks = [risk or USUAL_RISK]
    said += dict.fromkeys(map(advice.for_ever, risks))
    return [
        *said,
        words.DEVIATION.said(french, figures.decimal(Fraction(found.deviation), 4, french)),
    ]


def _hours(typed: str) -> Fraction:
    digits, places = decimal_number(typed, may_be_large=False) or (0, 0)
    if digits <= 0 or places > 2:
        raise Refused("The hours must be a number above 0, such as 4 or 2.5.")
    return Fraction(digits, 10**places)


def _arguments(parser: ArgumentParser) -> None:
    add_table(parser)
    add, either = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    bets = checked(whole_number(1, MOST_BETS, "The bankroll"))
    either("--bets", type=bets, metavar="B", help="the risk with so many bets of one line")
    described = "the same, for a machine whose denomination is known"
    either("--dollars", type=checked(fields.dollars), metavar="SUM", help=described)
    add("--risk", type=checked(fields.risk), metavar="PERCENT", help="what to bring, for this risk")
    hands = checked(whole_number(1, MOST_HANDS, "The number of hands"))
    either = parser.add_mutually_exclusive_group().add_argument
    either("--hands", type=hands, metavar="N", help="so many deals (default: for ever)")
    described = f"the same, at the machine's deals an hour (default: {USUAL_PACE})"
    either("--hours", type=checked(_hours), metavar="H", help=described)
    add_plays(parser, MOST_LINES)
    add_cash_back(parser)
    add("--french", action="store_true", help="en français")
    add_json(parser)


COMMANDS = (Command("bankroll", "what to bring, and the risk with it", _arguments, _bankroll),)
