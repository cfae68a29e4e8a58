"""The window's icon: a floppy disk."""

from shared.art.svg import fitted, outlined, slab


def emblem(width: int, height: int) -> str:
    body = '<path d="M6 6H80L94 20V94H6Z" fill="#25d"/>'
    shutter = slab(26, 6, 46, 30, 2, "#ccd") + slab(55, 12, 9, 18, 1, "#223")
    label = slab(18, 48, 64, 46, 3, "#fff") + slab(18, 48, 64, 13, 3, "#fd3")
    lines = '<path d="M28 73H72M28 83H58"/>'
    return fitted(outlined(body + shutter + label + lines, 4), 100, 100, width, height)
