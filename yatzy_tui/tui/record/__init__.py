"""The record in the app: a page each for tonight, the records, the players and the games."""
