"""The command line: from words to a command, and from its result to an exit code."""
