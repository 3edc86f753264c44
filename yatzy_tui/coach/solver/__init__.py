"""Solitaire Yatzy, solved exactly for the highest expected total. Only this package uses numpy."""
