"""Conversations in a terminal: whatever prompts for an answer belongs here."""
