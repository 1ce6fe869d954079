"""Drawing in a terminal with Rich: the screen, and a module for each thing shown on it."""
