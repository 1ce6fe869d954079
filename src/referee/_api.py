"""The public functions, and what they return. Import them from `referee`."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from referee.actions.cards.rule_context import rule_context
from referee.cards.card import Card, Cards
from referee.cards.deck import Deck
from referee.cards.notation import parse_hand
from referee.errors import RefereeError
from referee.judge.melds import judge_melds
from referee.judge.verdicts import Verdict, worded
from referee.rules.finding import find_rules
from referee.rules.model import Rules
from referee.solver import best
from referee.storage import paths
from referee.storage.game_reader import SavedGame, load
from referee.views import as_json


@dataclass(frozen=True)
class BestPlay:
    play: Cards  # the cards that leave the hand by melding
    keep: Cards  # the hand afterwards
    table: tuple[Cards, ...]  # the whole table afterwards, with its wilds pinned
    goes_out: bool
    short: int  # how many more cards the contract would take
    freed: Cards = ()  # the wilds taken from the table by swapping
    discard: Card | None = None  # of `keep`
    points: int = 0  # what the rest of `keep` costs

    @property
    def can_play(self) -> bool:
        return bool(self.play)


class Fields(dict[str, Any]):
    """A JSON object whose fields are attributes too."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


class Game:
    """A saved game, as it was when it was loaded."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved

    def __repr__(self) -> str:
        return f"<Game {self._saved.name}>"

    @property
    def rules(self) -> Rules:
        """As they are in the round being played, for `check_meld` and `best_play`."""
        return self._saved.pad.latest.rules

    def standings(self) -> Fields:
        """What `referee status --json` prints."""
        fields: Fields = _with_attributes(as_json.standings(self._saved.pad, self._saved.path))
        return fields


def load_rules(source: str | os.PathLike[str], *, round: int | None = None) -> Rules:
    """The rules of a built-in game, by name, or of a rule file, by path.

    A game whose wild changes needs the `round`, to rule on cards.
    """
    return rule_context(find_rules(os.fspath(source)), round=round).rules


def parse_cards(text: str, rules: Rules | None = None) -> Cards:
    """One hand or one meld, in the notation of the command line, from that game's deck."""
    if "/" in text:
        raise RefereeError("bad-card", 'A "/" goes between melds. Parse each one by itself.')
    return parse_hand(text, rules.deck if rules else Deck())


def check_meld(cards: Iterable[Card], rules: Rules) -> Verdict:
    """Whether the cards are one legal meld, from the rules' largest pack."""
    return worded(judge_melds([_cards(cards)], rules, rules.pack_for(None)), rules)


def best_play(
    hand: Iterable[Card],
    table: Iterable[Iterable[Card]],
    rules: Rules,
    *,
    tidy: bool = True,
    contract: int | None = None,
    down: bool = False,
) -> BestPlay:
    """The play that goes out, or else melds the most cards.

    `tidy` spares every meld that need not be broken up, and takes longer. In a game with
    contracts, give the `contract` still to be laid, or `down=True`. Where there is an opening to
    reach, it plays one unless `down=True`.
    """
    if rules.has_contracts and (contract is None) != down:
        raise RefereeError("usage", f"In {rules.name}, give either contract=N or down=True.")
    melds = [_cards(meld) for meld in table]
    play = best.best_play(
        _cards(hand),
        melds,
        rules,
        rules.pack_for(None),
        contract=contract,
        tidy=tidy,
        opening=rules.opening > 0 and not down,
    )
    after = tuple([meld.cards for meld in play.after])
    return BestPlay(
        play.play,
        play.keep,
        after,
        play.goes_out,
        play.short,
        play.freed,
        play.discard,
        play.points,
    )


def load_game(path: str | os.PathLike[str]) -> Game:
    """The saved game at a path."""
    found = paths.absolute(path)
    if not os.path.exists(found):
        raise RefereeError("no-game", f"There is no file {found}. Check its path.")
    return Game(load(found))


def _cards(cards: Iterable[Card]) -> Cards:
    if isinstance(cards, str | Card):
        raise RefereeError("usage", f"{cards!r} is not a sequence of cards. Use parse_cards.")
    return cards if isinstance(cards, tuple) else tuple(cards)  # a meld may know its kind


def _with_attributes(value: Any) -> Any:
    if isinstance(value, dict):
        return Fields({key: _with_attributes(inner) for key, inner in value.items()})
    return list(map(_with_attributes, value)) if isinstance(value, list) else value
