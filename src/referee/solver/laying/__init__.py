"""The best play where melds stay as laid: a contract first, and then lay-offs."""
