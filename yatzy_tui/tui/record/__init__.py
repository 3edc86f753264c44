"""The record in the app: the history of games, and the statistics."""
