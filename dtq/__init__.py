"""DTQ, a recreation of the memory game that Roger D Hamilton wrote in 1992."""
