from tests.web.typescript import DECLARATIONS, declarations


def test_the_page_is_checked_against_the_servers_types_as_they_are_now():
    """If this fails, run `python -m tests.web.typescript`, and then the page's type check."""
    assert DECLARATIONS.read_text("utf-8") == declarations()
