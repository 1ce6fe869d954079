"""What a phone may ask for, and carrying each request out by calling an action."""
