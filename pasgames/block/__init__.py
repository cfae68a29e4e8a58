"""BLOCK: words in big letters, each drawn with itself."""
