"""The screens for running an evening and keeping a club's books."""
