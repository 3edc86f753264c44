"""The table, where the game is played: with dice on the screen, or as a score pad."""
