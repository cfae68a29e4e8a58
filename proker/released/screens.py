"""Clicks are now read from the buttons that were drawn."""

from proker.screens.scene import CARDS, GADGETS, MENUS, Scene, placed


def key_for_click(scene: Scene, row: int, column: int) -> str | None:
    targets = [(item.area, item.function_key) for item in GADGETS]
    targets += [(menu.area, menu.function_key) for menu in MENUS]
    targets += [(area, str(number)) for number, area in enumerate(CARDS, 1)]
    targets += [(area, button.key) for area, button in placed(scene.buttons)]
    return next((key for area, key in targets if area.contains(row, column)), None)
