"""Questions, lists and menus that open over a screen."""
