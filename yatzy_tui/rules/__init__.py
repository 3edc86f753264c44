"""Rule files: a family's own rules, as changes to a built-in set.

`model.HouseRules` is what a file says. `reading` makes one from a file, `editing` changes one, and
`writing` saves one. `lenient_toml` and `values` understand what people type.
"""
