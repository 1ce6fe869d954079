"""What a phone can ask without changing anything: rulings, the rules, and earlier rounds."""

from collections.abc import Callable, Sequence

from referee.actions.cards import refereeing
from referee.actions.cards.fitting import ProposedPlay, check_fit
from referee.actions.cards.rule_context import rule_context
from referee.actions.cards.verdicts import Answer
from referee.actions.transaction import Transaction
from referee.actions.undoing import last_change
from referee.cards.card import Cards, joined
from referee.cards.deck import Deck
from referee.storage.game_reader import SavedGame
from referee.views.rule_card.marked import rule_card_data
from referee.views.rule_card.search import matching_lines, topics
from referee.web.replies.notices import Notice, Offer, Offers
from referee.web.replies.state import round_data
from referee.web.replies.verdicts import verdict_notice
from referee.web.requests.shapes import Lookup, groups_of, seated, some_groups
from referee.web.served_game import version

_RECORD = "Record it on the table"


def look_up(body: Lookup, saved: SavedGame) -> object:
    return _LOOKUPS[body.about](body, saved)


def _meld(body: Lookup, saved: SavedGame) -> Notice:
    groups = some_groups(body.cards)
    answer = refereeing.check_melds(groups, rule_context(saved.pad))
    record = Offers(saved).write(_RECORD, "lay", cards=_as_ruled(answer, groups), new=True)
    return _offering(record if saved.pad.rules.allows_new_melds else None, answer, saved)


def _contract(body: Lookup, saved: SavedGame) -> Notice:
    player, groups = (
        seated(body.player, saved.pad.current),
        some_groups(body.cards),
    )
    answer = refereeing.check_contract(groups, player, rule_context(saved.pad))
    label, cards = f"Record that {player} is down", _as_ruled(answer, groups)
    return _offering(Offers(saved).write(label, "down", player=player, cards=cards), answer, saved)


def _play(body: Lookup, saved: SavedGame) -> Notice:
    """Cards onto a meld that is given, or else anywhere on the remembered table."""
    groups, onto, swap = some_groups(body.cards), joined(groups_of(body.onto)), body.swap
    context = rule_context(saved.pad)
    answer = check_fit(ProposedPlay(groups, onto or None, swap), context)
    is_remembered = answer.table is not None
    record = Offers(saved).write(
        _RECORD, "lay", cards=_names(groups), onto=_names([onto]), swap=swap
    )
    return _offering(record if is_remembered else None, answer, saved)


def _discard(body: Lookup, saved: SavedGame) -> Notice:
    cards = joined(some_groups(body.cards))
    return verdict_notice(refereeing.check_discard(cards, None, rule_context(saved.pad)))


def _offering(record: Offer | None, answer: Answer, saved: SavedGame) -> Notice:
    notice = verdict_notice(answer)
    if record and notice["kind"] == "yes" and not saved.pad.over:
        notice["offers"] = [record]
    return notice


def _as_ruled(answer: Answer, groups: Sequence[Cards]) -> list[list[str]]:
    return _names([meld.cards for meld in answer.regrouped] or groups)


def _names(groups: Sequence[Cards]) -> list[list[str]]:
    return [list(map(str, cards)) for cards in groups]


def _rules(_: Lookup, saved: SavedGame) -> object:
    return rule_card_data(saved.pad.rules) | {"topics": topics(saved.pad.rules)}


def _search(body: Lookup, saved: SavedGame) -> object:
    words = body.words.split()
    return {"found": matching_lines(saved.pad.rules, words)}


def _round(body: Lookup, saved: SavedGame) -> object:
    return round_data(saved.pad.row(body.number), saved)


def _undo(_: Lookup, saved: SavedGame) -> object:
    transaction = Transaction(saved.path)
    with transaction.locked():  # a writer saves the game first, and its history after
        saved = transaction.saved
        label = last_change(saved)
    offer = Offers(saved).write("Undo it", "undo", version=version(saved.content))
    return {"change": label and Deck().signed(label.label), "offer": offer}


_LOOKUPS: dict[str, Callable[[Lookup, SavedGame], object]] = {
    "meld": _meld,
    "contract": _contract,
    "play": _play,
    "discard": _discard,
    "rules": _rules,
    "search": _search,
    "round": _round,
    "undo": _undo,
}
