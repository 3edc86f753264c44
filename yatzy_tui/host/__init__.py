"""Runs the game on the table, under both front ends."""
