"""All that a user can do. A front end parses, calls one action, and shows its result.

What every action shares is here: the transaction, its result, questions, and undo.
"""
