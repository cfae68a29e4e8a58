"""Every screen of every program, by the keys that lead to it.

Any module in here, however deep, may have SCENES. They belong to the last program that its path
names: pasgames/keno.py to KENO, proker/printing.py to PROKER.
"""

from importlib import import_module
from pkgutil import walk_packages

from shared.runner import catalogue


def _gathered():
    programs = {}
    for module in walk_packages(__path__, f"{__name__}."):
        for title, scene in getattr(import_module(module.name), "SCENES", {}).items():
            named = [part for part in module.name.split(".") if part in {*catalogue.NAMES, "shelf"}]
            assert named, f"the path of {module.name} names no program"
            kept = programs.setdefault(named[-1], {}).setdefault(title, scene)
            assert kept is scene, f"{named[-1]} has two scenes called {title}"
    return programs


SCENES = _gathered()
