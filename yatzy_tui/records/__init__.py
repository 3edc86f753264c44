"""The record: saved games, players, results and statistics, with export, import and rescue."""
