"""A game's facts, the checks on a new entry, and the replay into standings."""
