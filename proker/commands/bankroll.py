"""proker bankroll."""

from argparse import ArgumentParser, Namespace
from fractions import Fraction
from typing import TYPE_CHECKING

from proker.bankroll import MOST_BETS, MOST_HANDS, MOST_LINES, USUAL_RISK, fields
from proker.commands.pays import add_table, described_machine
from proker.commands.progress import watched
from proker.poker import machine_fields
from proker.words import bankroll as words
from proker.words import figures
from proker.words.phrase import Complaint, Phrase
from proker.work import Work
from shared.errors import UsageProblem
from shared.parsing import whole_number
from shared.runner.options import add_json, checked, print_json
from shared.runner.program import Command

if TYPE_CHECKING:
    from proker.bankroll.forecast import Forecast

_RISKS = tuple(Fraction(percent, 100) for percent in (25, 10, 5, 1))


def _bankroll(options: Namespace) -> None:
    from proker.bankroll.forecast import Plan, forecast

    machine = described_machine(options)
    bet = machine.bet if machine.name or options.denomination else None
    lines = options.plays or machine.lines
    if options.dollars and not bet:
        raise UsageProblem("--dollars needs --machine, or --denomination and --coins.")
    bets = options.dollars // bet if options.dollars else options.bets
    if bets is not None and bets < lines:
        raise UsageProblem(
            f"that bankroll does not pay for one hand, which takes {lines} of its bets."
        )
    cash_back = machine.cash_back if options.cash_back is None else options.cash_back
    plan = Plan(machine.table, options.hands, lines, cash_back)
    try:
        found = watched(words.WORKING[options.french], Work(forecast(plan)))
    except Complaint as complaint:
        raise UsageProblem(str(complaint)) from None
    if options.json:
        print_json(_as_json(found, bets, options.risk or USUAL_RISK))
    else:
        print(*_in_words(found, bets, options.risk, bet, options.french), sep="\n")


def _as_json(found: "Forecast", bets: int | None, risk: Fraction) -> dict[str, object]:
    answer: dict[str, object] = {} if bets is None else {"ruin": round(found.risk(bets), 8)}
    if session := found.session:
        results = {it: round(session.spread.percentile(it / 100), 2) for it in (5, 50, 95)}
        answer["percentiles"] = {key: it if it % 1 else int(it) for key, it in results.items()}
    answer["deviation"] = round(found.deviation, 4)
    answer |= {"risk": float(risk), "bets_needed": found.bets_for(float(risk))}
    if session and session.simulated:
        errors: dict[str, object] = {"bets_needed_range": session.range_for(float(risk))}
        if bets is not None:
            errors["ruin_error"] = round(session.margin(session.risk(bets)), 4)
        answer["simulated"] = {"sessions": session.simulated, **errors}
    return answer


def _in_words(
    found: "Forecast", bets: int | None, risk: Fraction | None, bet: Fraction | None, french: bool
) -> list[str]:
    from proker.bankroll.advice import Advice, grouped, short_percent

    def amount(number: float, signed: bool) -> Phrase:
        if bet:
            return figures.money(Fraction(number) * bet, signed)
        whole = round(number)
        digits = "+" * (signed and whole > 0) + grouped(whole, french)
        said = (words.ONE_BET if abs(whole) == 1 else words.BETS).said(french, digits)
        return Phrase(said, said)

    (table, hands, lines, cash_back), advice = found.plan, Advice(found, french, amount)
    played = words.MANY_LINES.said(french, lines) * (lines > 1)
    about = played, short_percent(cash_back, french)
    said = [
        words.PLAN.said(french, table.name, grouped(hands, french), *about)
        if hands
        else words.ENDLESS.said(french, table.name, *about),
        advice.method(),
        *[words.A_BET_IS[french]] * (not bet),
        *[words.EACH_DEAL.said(french, lines)] * (lines > 1 and not bet),
        "",
    ]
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


def _arguments(parser: ArgumentParser) -> None:
    add_table(parser)
    add, either = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    bets = checked(whole_number(1, MOST_BETS, "The bankroll"))
    either("--bets", type=bets, metavar="B", help="the risk with so many bets of one line")
    described = "the same, for a machine whose denomination is known"
    either("--dollars", type=checked(fields.dollars), metavar="SUM", help=described)
    add("--risk", type=checked(fields.risk), metavar="PERCENT", help="what to bring, for this risk")
    hands = checked(whole_number(1, MOST_HANDS, "The number of hands"))
    add("--hands", type=hands, metavar="N", help="so many deals (default: for ever)")
    plays = checked(whole_number(1, MOST_LINES, "The number of lines"))
    add("--plays", type=plays, metavar="L", help="lines to a deal (default: 1, or the machine's)")
    cash_back = checked(machine_fields.cash_back)
    add("--cash-back", type=cash_back, metavar="PERCENT", help="of every bet, as it is played")
    add("--french", action="store_true", help="en français")
    add_json(parser)


COMMANDS = (Command("bankroll", "what to bring, and the risk with it", _arguments, _bankroll),)
