"""PASGAMES: 23 small programs, one to a module, with its rules above its screen."""
