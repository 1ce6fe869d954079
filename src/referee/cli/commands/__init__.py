"""The commands. Each is a function whose docstring is its help, and which returns its exit code."""
