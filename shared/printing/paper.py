"""Tractor paper, and its pages."""

WIDTH = 80
PAGE_LINES = 66


def pages_of(job: str) -> list[list[str]]:
    """The pages that have print on them, without the paper that was advanced for tearing off."""
    pages = []
    for stretch in job.split("\f"):
        lines = stretch.split("\r\n")
        for start in range(0, len(lines), PAGE_LINES):
            text = "\n".join(line.rstrip() for line in lines[start : start + PAGE_LINES])
            if text.strip():
                pages.append(text.strip("\n").split("\n"))
    return pages
