import json
from pathlib import Path

from shared.saving.user import user_folder

# Made by running `proker chart --game NAME` for each game, and copying charts.json.
SAMPLE = Path(__file__).parents[2] / "proker" / "samples" / "charts-2.json"


def every_game_charted(_=None, game=""):
    stored = json.loads(SAMPLE.read_text())
    stored["charts"] = {key: it for key, it in stored["charts"].items() if key.startswith(game)}
    user_folder().mkdir(parents=True, exist_ok=True)
    (user_folder() / "charts.json").write_text(json.dumps(stored))


def charted(_=None):
    """The chart of Jacks or Better 9/6 is ready, which saves ten seconds."""
    every_game_charted(game="jacks ")
