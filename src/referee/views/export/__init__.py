"""Files to pass round: self-contained pages, and CSV."""
