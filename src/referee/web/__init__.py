"""The game on the players' phones: a server, and the page that it serves."""
