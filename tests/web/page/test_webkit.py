"""The page in WebKit, since half the phones at a table are iPhones."""

from tests.browser import needs
from tests.web.webkit import IS_INSTALLED, driven_webkit, until

PAD = "document.querySelector('iframe')?.contentDocument"


def test_a_round_is_scored_a_dispute_is_settled_and_the_pad_keeps_its_place(table, cli):
    needs(IS_INSTALLED, "WebKitWebDriver and xvfb-run")
    with driven_webkit(table) as bob:
        bob.open(table.link)
        assert bob.value("[isSecureContext, navigator.vendor]") == [False, "Apple Computer, Inc."]
        cli.json("hand ann=out cy=20")
        bob.tap("Bob", "Enter my hand", "king", "5", "Save")
        bob.sees("Round 1 is scored")
        assert cli.players("status", "total") == [0, 15, 20]

        cli.json("down bob 5 6 7 8 / K K K")
        bob.tap("Check", "Lay-off", "2", "On the low end of 5, 6, 7, 8")
        bob.sees("Legal: 2 can go on.")
        bob.tap("Record it on the table", "Discard", "3", "Check these cards")
        bob.sees("a card that can be played must be")

        bob.tap("Close", "Pad")
        until(lambda: bob.value(f"{PAD}?.documentElement.scrollTop"))
        bob.value(f"{PAD}.documentElement.scrollTo(0, 37)")
        cli.json("edit 1 cy=45")
        until(lambda: "45" in (bob.value(f"{PAD}?.querySelector('#pad')?.textContent") or ""))
        until(lambda: bob.value(f"{PAD}.documentElement.scrollTop") == 37)
