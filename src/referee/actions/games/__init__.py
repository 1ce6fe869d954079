"""Actions on whole games: starting, listing, exporting and comparing them."""
