"""Prints figures beside their targets, and remembers any that miss."""


class Report:
    def __init__(self) -> None:
        self.missed = 0

    def at_least(self, what: str, figure: float, target: float) -> None:
        self._print(what, figure, f"at least {target:,g}", figure >= target)

    def at_most(self, what: str, figure: float, target: float, stated: float | None = None) -> None:
        """`stated` is for a miss that docs/performance.md admits: the most that it may be."""
        words = f"at most {target:,g}"
        if stated is not None and figure > target:
            words, target = f"{words}: a stated miss, up to {stated:,g}", stated
        self._print(what, figure, words, figure <= target)

    def _print(self, what: str, figure: float, target: str, is_met: bool) -> None:
        self.missed += not is_met
        print(f"{what:64}{figure:12,.2f}  {target}{'' if is_met else '  MISSED'}", flush=True)
