"""What PROKER answers on the command line. Each module lists its COMMANDS."""
