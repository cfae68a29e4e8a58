import shutil
from pathlib import Path

from shared.saving.user import user_folder


def charted(_=None):
    """The chart of Jacks or Better 9/6 is ready, which saves ten seconds."""
    user_folder().mkdir(parents=True, exist_ok=True)
    sample = Path(__file__).parents[2] / "proker" / "samples" / "charts-1.json"
    shutil.copy(sample, user_folder() / "charts.json")
