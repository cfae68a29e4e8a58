"""Reading and saving, so that nothing is ever lost. docs/formats.md has the guarantees."""
