"""WUMPUS: track the Wumpus through twenty dark rooms."""
