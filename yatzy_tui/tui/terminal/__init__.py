"""Keeps the app in step with a real terminal: its keyboards, its timing and its signals."""
