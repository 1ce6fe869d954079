"""Reading what people type to keep score: hands, points and lists of names."""
