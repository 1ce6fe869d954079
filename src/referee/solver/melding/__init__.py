"""The best melds from a hand alone: the least score where there is no table, and an opening."""
