"""Saved games: their TOML format, where they live, safe saving, and undo history."""
