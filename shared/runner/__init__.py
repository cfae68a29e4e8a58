"""What starts a program: its flags, its terminal, recordings, and the menu."""
