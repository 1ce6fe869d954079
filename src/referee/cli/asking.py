"""Going round the table for a round's hands, asking only for what is missing or in doubt."""

from collections.abc import Callable, Iterable

from rich.text import Text

from referee.actions.recording import (
    Entry,
    cautions,
    doubt_about,
    hands_by_player,
    read_hand,
    same_as_last,
)
from referee.cli.session import CancelledError, Codes, Session
from referee.errors import RefereeError
from referee.scoring.entries import split_pairs
from referee.scoring.facts import Hand
from referee.scoring.hands import points_of, was_down
from referee.scoring.pad import Line, Row
from referee.scoring.rounds import pack_doubt
from referee.views import phrases
from referee.views.screen import NOTE, QUIET, with_suits

_MISTYPED: Codes = ("bad-card", "missing-hand", "too-large")


class Interview:
    def __init__(self, session: Session, row: Row, entry: Entry) -> None:
        self.session = session
        self.screen = session.screen
        self.pad = session.pad
        self.row = row
        self.entry = entry

    def read_typed(self, text: str) -> dict[str, str]:
        """What was typed for each player, once every name is understood."""
        try:
            pairs = split_pairs(text, self.row.lines)
        except RefereeError as error:
            self.screen.complain(error.message)
            return {}
        return hands_by_player(((self._name(typed), rest) for typed, rest in pairs), self.row)

    def take_hands(self, typed: dict[str, str], names: Iterable[str]) -> None:
        if not typed:
            self.screen.say("Type cards, points, or out. Ctrl-C cancels.", style=QUIET)
        for name in names:
            self._take_hand(name, typed.get(name))

    def resolve(self, attempt: Callable[[], object]) -> None:
        """Ask until the round as a whole can be recorded."""
        while True:
            try:
                attempt()
            except RefereeError as error:
                self._mend(error)
            else:
                break
        repeat = self.row is self.pad.current and same_as_last(self.entry.hands, self.pad)
        if repeat and not self._vouched_for(repeat.message):
            raise CancelledError

    def _name(self, typed: str) -> str:
        question = f"Who is {typed}?"
        return self.session.settle(typed, question, self.row.player, retry=("unknown-player",))

    def _take_hand(self, name: str, text: str | None) -> None:
        rules, contract = self.pad.rules, self.row.lines[name].contract
        question = f"{name}, on {rules.contract_words(contract)}:" if contract else f"{name}:"
        typed = text
        while True:
            answer, hand = self.session.settle(
                text, question, lambda text: (text, read_hand(name, text, rules)), _MISTYPED
            )
            if self._is_believed(name, hand):
                break
            text = None
        self.entry.hands[name] = hand
        if answer != typed:
            self._show_points(name, hand)

    def _is_believed(self, name: str, hand: Hand) -> bool:
        if doubt := doubt_about(name, hand, self.row, self.pad.rules):
            if believed := self._vouched_for(doubt.cause):
                self.entry.accepted.add(doubt)
            return believed
        return all(self._vouched_for(c.message) for c in cautions({name: hand}, self.pad, self.row))

    def _vouched_for(self, suspicion: str) -> bool:
        if self.entry.force:
            return True
        self.screen.say(Text(suspicion, NOTE))
        return self.session.confirm("Record it anyway?")

    def _show_points(self, name: str, hand: Hand) -> None:
        rules, contract = self.pad.rules, self.row.lines[name].contract
        down = name in self.row.facts.down or was_down(hand, contract, rules)
        points = points_of(hand, rules)
        line = Line(Hand(hand.held, down), points, 0, 0, 0, contract)
        lead = f"{points}: " if isinstance(hand.held, tuple) else ""
        self.screen.say(Text(lead, "bold"), with_suits(phrases.reading(line)), indent=2)

    def _mend(self, error: RefereeError) -> None:
        again = error.players
        if error.code == "not-in-pack":
            hands = {**self.row.facts.hands, **self.entry.hands}
            pack = self.pad.rules.pack_for(len(self.row.seated))
            doubt = pack_doubt(hands, self.pad.rules, pack)
            if doubt and self._vouched_for(doubt.cause):
                self.entry.accepted.add(doubt)
                return
        elif error.code == "nobody-out":
            answer = self.session.settle(
                None,
                "Who went out? (a name, or nobody)",
                self._player_or_nobody,
                ("unknown-player",),
            )
            if answer:
                self.entry.hands[answer] = Hand("out")
            else:
                self.entry.blocked = True
            return
        elif again:
            self.screen.complain(error.message)
        else:
            raise error
        for name in again:
            self._take_hand(name, None)

    def _player_or_nobody(self, text: str) -> str | None:
        return None if text.lower() in ("nobody", "blocked") else self.row.player(text)
