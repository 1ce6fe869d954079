"""All that a phone is told, in the one shape that the page knows how to show.

A question's choices and a refusal's remedies are offers: buttons that hold a whole request.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict

from referee.errors import RefereeError
from referee.judge.verdicts import Meld
from referee.remedies import Remedy
from referee.rules.model import Rules
from referee.scoring.cautions import Caution
from referee.storage.game_reader import SavedGame
from referee.web.served_game import game_id, round_mark

_CANNOT_READ = "The saved game can't be read just now. The laptop says why."
# These refusals name files on the laptop, which are none of a phone's business.
_WITHOUT_PATHS = {
    "cannot-save": "The laptop couldn't save that, so nothing changed. Its screen says why.",
    "game-exists": "The laptop couldn't start the game. Its screen says why.",
    "bad-file": _CANNOT_READ,
    "bad-rules": _CANNOT_READ,
    "newer-format": _CANNOT_READ,
    "no-game": "No game is in play. Start one at the laptop.",
    "internal": "Something went wrong in referee. Look at the score before you try again.",
}
AT_THE_LAPTOP = "House rules are set at the laptop."


class Offer(TypedDict):
    """A button, which sends a request or else opens a screen."""

    label: str
    write: NotRequired[dict[str, object]]
    open: NotRequired[dict[str, object]]


class ShownMeld(TypedDict):
    label: str
    cards: list[str]


class Notice(TypedDict):
    kind: Literal["saved", "question", "refused", "yes", "no", "note"]
    title: str
    lines: NotRequired[list[str]]
    melds: NotRequired[list[ShownMeld]]
    steps: NotRequired[list[list[str]]]  # each a label, some cards, and any sentence about them
    table: NotRequired[list[ShownMeld]]  # the remembered one, if the answer went by it
    offers: NotRequired[list[Offer]]
    needsReading: NotRequired[bool]  # so it stays until it is put away


class Offers(NamedTuple):
    """Makes offers for one game, in the round that it is in."""

    saved: SavedGame

    def write(self, label: str, action: str, **fields: object) -> Offer:
        aim = {"game": game_id(self.saved), "round": self.saved.pad.current.number}
        return {"label": label, "write": {"action": action, **aim, **fields}}

    def hands(
        self, label: str, hands: Mapping[str, str], correct: int | None, **fields: object
    ) -> Offer:
        """Hands for the round in play, or to `correct` a scored one."""
        pad = self.saved.pad
        mark = round_mark(pad.row_or_current(correct), pad)
        return self.write(label, "hand", hands=hands, correct=correct, mark=mark, **fields)

    def change_hand(self, player: str, **fields: object) -> Offer:
        screen = {"screen": "hand", "player": player, **fields}
        return {"label": f"Change {player}'s hand", "open": screen}

    def for_remedies(self, remedies: Iterable[Remedy]) -> Iterator[Offer]:
        """Those that the page can carry out."""
        remedies = list(remedies)
        if any(remedy.action in ("set-table", "give-table") for remedy in remedies):
            yield {"label": "Set out the table", "open": {"screen": "table"}}
        for _, action, player, number, values in remedies:
            correcting = number if action == "correct-hand" else None
            match action:
                case "correct-hand" | "enter-hand" if player and values[-1:] == ("down",):
                    yield self.hands(f"{player} was down", {player: " ".join(values)}, correcting)
                case "correct-hand" | "enter-hand" if player:
                    yield self.change_hand(player, correct=correcting)
                case "late-bonus":
                    label = f"It was {player}'s cut in round {number}"
                    yield self.write(label, "bonus", player=player, correct=number)
                case "end":
                    yield {"label": "Stop the game…", "open": {"screen": "fix"}}


def refusal(error: RefereeError, saved: SavedGame | None) -> Notice:
    lines = [_WITHOUT_PATHS.get(error.code) or error.cause]
    if error.code == "needs-suits":
        lines.append("Tap each card's suit after its rank.")
    if any(remedy.action == "change-rules" for remedy in error.remedies):
        lines.append(AT_THE_LAPTOP)
    offers = list(Offers(saved).for_remedies(error.remedies)) if saved else []
    return {"kind": "refused", "title": lines[0], "lines": lines[1:], "offers": offers}


def is_for_the_laptop(error: RefereeError) -> bool:
    """Whether a phone is told less of this refusal than someone at the laptop needs."""
    return error.code in _WITHOUT_PATHS


def note(caution: Caution, saved: SavedGame) -> Notice:
    offers = list(Offers(saved).for_remedies(caution.remedies))
    return {"kind": "note", "title": caution.message, "offers": offers}


def shown_melds(melds: Sequence[Meld], rules: Rules) -> list[ShownMeld]:
    return [
        {"label": rules.meld_words(meld.kind, len(meld.cards)), "cards": list(map(str, meld.cards))}
        for meld in melds
    ]
