"""Reads finished games from a spreadsheet, whose words may be in any of the game's languages.

`importing` is the way in. `layouts` finds who wrote what, `reading` chooses each game's rules, and
`cards` checks the game against them. `words` and `pad_words` know the headings, and `cells` the
numbers and dates.
"""
