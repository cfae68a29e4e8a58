"""The manual's Change Prefs and Change Rules windows."""
