"""The best play where the whole table may be rearranged."""
