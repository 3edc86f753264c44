"""Rule files: reading, writing and editing a family's own rules."""
