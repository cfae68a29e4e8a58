"""Questions, lists and pads that several of the screens use."""
