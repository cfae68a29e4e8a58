"""Prints a constraints file that pins each library to the lowest version in pyproject.toml."""

import re
import tomllib
from pathlib import Path

if __name__ == "__main__":
    text = (Path(__file__).resolve().parent.parent / "pyproject.toml").read_text("utf-8")
    project = tomllib.loads(text)["project"]
    for requirement in project["dependencies"] + project["optional-dependencies"]["window"]:
        bound = re.match(r"([\w-]+)>=([\d.]+)", requirement)
        if not bound:
            raise SystemExit(f"{requirement} has no lowest version")
        print(f"{bound[1]}=={bound[2]}")
