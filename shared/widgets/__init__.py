"""Fields, menus, pop-ups and pagers. All validation and retrying happens in here."""
