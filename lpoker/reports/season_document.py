"""A season, to hand round."""

from lpoker.accounts.books import Books
from lpoker.accounts.season import Season
from lpoker.reports.document import Document, Progress
from lpoker.reports.season import lines


def season_document(books: Books, season: Season) -> Document:
    def pdf(_: Progress) -> bytes:
        from lpoker.reports.season_pdf import render

        return render(books, season)

    standings = (f"{it.name.strip()} {books.money(it.cents, True)}" for it in season.standings)
    text = list(lines(books, season))
    return Document(f"SEASON{season.number}", text, pdf, [season.title, *standings])
