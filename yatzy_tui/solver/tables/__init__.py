"""Tables of the points still to come from each card, and how they are built."""
