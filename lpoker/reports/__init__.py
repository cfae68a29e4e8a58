"""The books in words and figures, for screens, paper and programs. None has secret numbers."""
