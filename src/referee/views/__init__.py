"""What is shown of an action's result, with no decisions. JSON is here; the rest is below."""
