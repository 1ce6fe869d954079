"""The link as a QR code, for a terminal and for the page."""

import io
from itertools import zip_longest

import segno

_BORDER = 4  # modules, as the standard asks
HALF_BLOCKS = "█▀▄ "  # by which of the upper and the lower module are dark


def qr_lines(link: str) -> list[str]:
    """Two rows of modules to a line. The ink is the light ones, as on a dark terminal."""
    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=_BORDER)]
    return [
        "".join(HALF_BLOCKS[2 * bool(top) + bool(low)] for top, low in zip_longest(upper, lower))
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=())
    ]


def qr_svg(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link, error="l").save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()
