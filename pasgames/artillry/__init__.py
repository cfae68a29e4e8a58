"""ARTILLRY: find the angle that drops a shell on the target."""
