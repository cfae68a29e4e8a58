"""TWINKLE: fill the screen with stars, and sweep them away."""
