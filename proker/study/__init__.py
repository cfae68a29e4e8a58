"""What a player learns from: returns, the bankroll, the history and exercises."""
