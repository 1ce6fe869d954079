"""Internal. The terminal, JSON, HTML and CSV, all from one model of the pad: no decisions."""
