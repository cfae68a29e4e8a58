"""Dialogs, forms and plots that several screens use."""
