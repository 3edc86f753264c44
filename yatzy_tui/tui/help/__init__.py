"""The help: the keys of a screen, and the rules in play."""
