"""BOGGLE: Mastermind, on four digits."""
