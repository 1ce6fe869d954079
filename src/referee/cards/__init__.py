"""Internal. Cards, and the notation that people type."""
