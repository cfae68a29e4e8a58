"""DODGE: lure six attackers onto the mines, and mind the tank."""
