"""KENO: mark eight spots and watch twenty balls drop."""
