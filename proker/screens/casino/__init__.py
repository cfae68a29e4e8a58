"""Screens for a trip to a casino: machines, returns and the bankroll."""
