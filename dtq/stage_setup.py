"""What is kept with a stage that is put down, beside its seed and its keys."""

from typing import NamedTuple

from dtq.duo import Duo, Handicap
from dtq.match import SIDES
from dtq.stages import SERIES, STAGES, Stage
from shared.saving.game_file import Setup
from shared.saving.json_file import Value
from shared.saving.players import parse_name

_MOST = 10**9


class StageSetup(NamedTuple):
    stage: Stage
    practising: bool
    duo: Duo | None = None

    def __str__(self) -> str:
        if self.duo:
            board = f"{SERIES[self.stage.clones]}, {self.stage.cells}"
            return f"{' and '.join(self.duo.names)}: {board} cells"
        return f"{'Practice' if self.practising else f'Stage {self.stage.number}'}: {self.stage}"

    def stored(self) -> Setup:
        members: Setup = {"stage": self.stage.number, "practising": self.practising}
        if not (duo := self.duo):
            return members
        return {
            **members,
            **{f"name {side}": duo.names[side] for side in SIDES},
            **{f"wins {side}": duo.wins[side] for side in SIDES},
            **duo.handicap._asdict(),
            "starter": duo.starter,
        }

    @classmethod
    def read(cls, members: Setup) -> "StageSetup":
        stored = Value(dict(members), "The waiting stage")
        stage = STAGES[stored["stage"].whole(1, len(STAGES)) - 1]
        if "starter" not in stored:
            return cls(stage, stored["practising"].flag())
        duo = Duo(
            (stored["name 0"].text(parse_name), stored["name 1"].text(parse_name)),
            Handicap(
                stored["side"].whole(0, 1), stored["tries"].whole(1, 9), stored["worth"].whole(1, 9)
            ),
            (stored["wins 0"].whole(0, _MOST), stored["wins 1"].whole(0, _MOST)),
            stored["starter"].whole(0, 1),
        )
        return cls(stage, True, duo)
