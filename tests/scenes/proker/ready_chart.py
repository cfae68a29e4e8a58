import json
from functools import cache
from pathlib import Path

from shared.saving.user import user_folder

# Made by running `proker chart --game NAME` for each game, and copying charts.json.
SAMPLE = Path(__file__).parents[2] / "proker" / "samples" / "charts-2.json"


@cache
def _charts_of(game):
    stored = json.loads(SAMPLE.read_text())
    stored["charts"] = {key: it for key, it in stored["charts"].items() if key.startswith(game)}
    return json.dumps(stored)


def every_game_charted(_=None, game=""):
    user_folder().mkdir(parents=True, exist_ok=True)
    (user_folder() / "charts.json").write_text(_charts_of(game))


def charted(_=None):
    """The chart of Jacks or Better 9/6 is ready, which saves some seconds."""
    every_game_charted(game="jacks ")
