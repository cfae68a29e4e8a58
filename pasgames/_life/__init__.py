"""Life beyond PLIFE's first field: other rules, an endless plane, and patterns in files."""
