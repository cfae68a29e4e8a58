"""What PROKER keeps on disk."""
