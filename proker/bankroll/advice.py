"""A forecast in sentences."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from proker.bankroll.forecast import Forecast, Session
from proker.words import bankroll as words
from proker.words import figures
from proker.words.phrase import Phrase

_SMALLEST_RISK = 0.0001


def short_percent(share: Fraction, french: bool) -> str:
    """5%, or 0.25%."""
    return f"{figures.pay(100 * share, french)}%"


def grouped(number: int, french: bool) -> str:
    return f"{number:,}".replace(",", " " if french else ",")


class Advice(NamedTuple):
    forecast: Forecast
    french: bool
    amount: Callable[[float, bool], Phrase]  # so many bets, with a sign if that is asked for

    def _say(self, phrase: Phrase, *values: object) -> str:
        return phrase.said(self.french, *values)

    def _percent(self, share: float, places: int = 2) -> str:
        return figures.percent(Fraction(share), places, self.french)

    def risk_with(self, bets: int, named: Phrase) -> str:
        risk, margin = self.forecast.risks.likely(bets), self.forecast.risks.margin(bets)
        said = self._percent(risk)
        if margin >= _SMALLEST_RISK / 2:
            places = 1 if margin >= 0.001 else 2
            most = ceil(margin * 100 * 10**places) / (100 * 10**places)
            said = self._say(
                words.GIVE_OR_TAKE, *(self._percent(it, places) for it in (risk, most))
            )
        elif risk < _SMALLEST_RISK:
            said = self._say(words.TINY, self._percent(_SMALLEST_RISK))
        return self._say(words.RISK_WITH, named, said)

    def bring(self, session: Session, risk: Fraction) -> str:
        named, share, risks = short_percent(risk, self.french), float(risk), session.risks
        needed, (least, most) = self.amount(risks.bets_for(share), False), risks.range_for(share)
        if risks.high(most) > share:
            return self._say(words.TOO_RARE, named, self.amount(least, False))
        if most - least <= 1:
            return self._say(words.BRING, named, needed)
        ends = (self.amount(it, False) for it in (least, most))
        return self._say(words.BRING_ABOUT, named, needed, *ends)

    def results(self, session: Session) -> list[str]:
        low, middle, high = (
            self.amount(session.spread.percentile(share), True) for share in (0.05, 0.5, 0.95)
        )
        average = self.amount(self.forecast.average, True)
        return [self._say(words.RESULTS, low, high), self._say(words.MIDDLE, average, middle)]

    def for_ever(self, risk: Fraction) -> str:
        if (bets := self.forecast.lifetime.bets_for(float(risk))) is None:
            return self._say(words.NO_EDGE, self._percent(1 + self.forecast.edge))
        return self._say(words.FOR_EVER, short_percent(risk, self.french), self.amount(bets, False))

    def method(self) -> str:
        if (session := self.forecast.session) and session.risks.sessions:
            return self._say(words.SIMULATED, grouped(session.risks.sessions, self.french))
        return self._say(words.EXACT if self.forecast.risks.is_exact else words.ESTIMATED)
