"""The names that --encoding and .cpg files give to code pages."""

import codecs
import re

from shared.errors import Refused


def parse_encoding(text: str) -> str:
    """Python's name for UTF-8, 1252, ANSI 1252, OEM 850, 88591 and the like."""
    name = re.sub(r"^(ansi|oem)\s*", "", text.strip().lower())
    name = re.sub(r"^(?:iso)?[ _-]?8859[ _-]?", "iso8859-", name)
    name = f"cp{name}" if name.isdigit() else name
    try:
        if b"Name 1".decode(name) == "Name 1":
            return codecs.lookup(name).name
    except (LookupError, ValueError):
        pass
    raise Refused(f"{text.strip()[:30]!r} is not an encoding we know: try utf-8, cp1252 or cp850.")
