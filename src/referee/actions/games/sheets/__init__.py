"""Reading a family's spreadsheet of results, as they keep it: from a file to one result a game."""
