"""TOML as editors really save it, for rule files and saved games alike."""
