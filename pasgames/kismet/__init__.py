"""KISMET: five coloured dice, four rolls a turn, fifteen ways to score."""
