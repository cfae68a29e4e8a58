"""DTQ, a recreation of the memory game that Roger D Hamilton wrote in 1992."""

import shared  # noqa: F401  It keeps the old paths of released names working.
