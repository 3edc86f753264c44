"""The review of a finished game, and its moves one by one."""
