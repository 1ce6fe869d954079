"""From what was typed to a command's arguments, and completing what is half typed."""
