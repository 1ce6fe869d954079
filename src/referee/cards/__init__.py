"""Cards, the decks that they come from, and the notation that people type. No rule of play."""
