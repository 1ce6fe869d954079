"""The prompt of `referee play`, and what people say there in place of commands."""
