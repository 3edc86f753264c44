"""What the solver's figures are used for: tips, computer players, the review and practice."""
