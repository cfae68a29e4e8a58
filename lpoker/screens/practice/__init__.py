"""The screens for practice against computer liars."""
