"""Listening, guarding and routing: all that knows of HTTP, and nothing of any game."""
