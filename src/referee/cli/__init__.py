"""Internal. The command line and table mode: parse, call, show."""
