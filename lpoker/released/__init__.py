"""Names that only old programs need. The product imports nothing from here."""
