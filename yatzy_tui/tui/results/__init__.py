"""A game seen from outside: its results, the offer to resume it, or its page in the record."""
