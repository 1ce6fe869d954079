"""A game's rules in sentences: the card, its marks, and searching it."""
