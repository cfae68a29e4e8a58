"""PROKER, a recreation of the video poker trainer that Christian Warren wrote for the Amiga."""
