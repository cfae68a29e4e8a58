"""The window's pictures. Each is a function from a size in pixels to SVG elements.

The renderer knows shapes, paths and gradients, but no text, clipping or reuse.
"""
