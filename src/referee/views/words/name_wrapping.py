"""Fitting a long name into a narrow place without losing any of it."""

import wcwidth


def wrapped(name: str, width: int) -> list[str]:
    """Lines of no more than `width` cells, broken between words where that can be done."""
    return wcwidth.wrap(name, width)
