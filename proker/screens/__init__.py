"""PROKER's screen, designed from the manual's description of the Amiga one."""
