"""Actions on one game's score: its hands, bonuses, corrections and seats."""
