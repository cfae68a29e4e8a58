"""Follows the README's Windows steps in a copy of the checkout, on a Windows Python under Wine.

try_on_windows.py [ARGUMENT FOR PYTEST ...]
"""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from make_exe_with_wine import PYTHON, ROOT, fetch_python, started, wine

COPY = ROOT / ".work" / "windows-checkout"
_A_VISIT = "shelf-replay 1 shelf seed 1\n<Down><Escape>"
_HOLD_THE_DESKTOP = (
    "import ctypes; ctypes.windll.user32.GetDesktopWindow(); print(flush=True); input()"
)


def steps(readme: str) -> list[list[str]]:
    block = re.search(r"```bat\n(.*?)```", readme, re.DOTALL)
    if not block:
        sys.exit("The README has no Windows steps.")
    return [shlex.split(line.replace("\\", "/")) for line in block[1].splitlines()]


def _copy_the_checkout() -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (COPY / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, COPY / name)


def _follow_the_readme() -> None:
    (visit := COPY.with_name("visit.replay")).write_text(_A_VISIT)
    for program, *arguments in steps((ROOT / "README.md").read_text("utf-8")):
        print(">", program, *arguments, flush=True)
        if Path(program).name == "shelf":  # nobody is at the keyboard
            arguments += ["--replay", str(visit)]
        elif "pytest" in arguments:
            arguments += sys.argv[1:]
        # conda's Python comes without the py launcher.
        path = PYTHON / "python" if program == "py" else COPY / program
        wine(f"{path}.exe", *arguments, folder=COPY)


def main() -> None:
    fetch_python()
    _copy_the_checkout()
    wine("winecfg", "-v", "win10")
    # Wine's desktop keeps the pipes of whoever needs it first. Were that a test, it would hang.
    with started(str(PYTHON / "python.exe"), "-c", _HOLD_THE_DESKTOP) as holder:
        assert holder.stdout
        holder.stdout.readline()
        _follow_the_readme()


if __name__ == "__main__":
    main()
