from proker.screens.menus import ITEMS
from proker.screens.table.scene import MENUS


def menu(label):
    """The keys that choose the item with these English words, wherever it is."""
    for title, items in zip(MENUS, ITEMS, strict=True):
        for place, item in enumerate(items):
            if item.label.english == label:
                return title.function_key + "<Down>" * place + "<Enter>"
    raise KeyError(label)
