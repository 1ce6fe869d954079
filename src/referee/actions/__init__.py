"""Internal. What a user can do, joining the layers below."""
