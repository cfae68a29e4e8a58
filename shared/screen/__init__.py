"""What is on the screen and what comes from the keyboard, with no input or output."""
