"""Measures the installed game in a pseudo-terminal. See docs/benchmark.md."""
