"""Positions to try: practice, and Try again."""
