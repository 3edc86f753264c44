"""The same game as lines of text, for screen readers, dumb terminals and pipes."""
