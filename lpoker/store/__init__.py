"""All that LPOKER saves in a folder: the game, its backups and the books."""

from lpoker.store.store import Change, Changed, NoGame, Store

__all__ = ["Change", "Changed", "NoGame", "Store"]
