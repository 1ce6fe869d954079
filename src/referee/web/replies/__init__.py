"""What a phone is sent: the state of the game, and notices with their buttons."""
