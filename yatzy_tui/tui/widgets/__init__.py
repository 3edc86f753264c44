"""The parts of the screens. They are given values, and report clicks as messages."""
