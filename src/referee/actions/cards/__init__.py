"""Actions about cards: verdicts, hints, and keeping up the remembered table."""
