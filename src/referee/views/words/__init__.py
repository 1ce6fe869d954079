"""Sentences and figures that the terminal and the pages share. Nothing here imports Rich."""
