"""One game at a table: its players, its dice cup, its log and take-back. Nothing here does I/O."""
