"""The exact best play: rearranging a table, or laying down and laying off."""
