"""Each rule as a sentence, made from the rule file so that it is true of any house rules."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.cards.card import RANKS, Rank
from referee.rules.model import Rules
from referee.wording import capital, counted, listed, one, plural, spelled


class Sentence(NamedTuple):
    text: str
    keys: tuple[str, ...] = ()  # those that it depends on
    always_ours: bool = False  # a ruling that no key changes


class Section(NamedTuple):
    title: str
    table: list[tuple[str, str]]
    sentences: list[Sentence]


def sections(rules: Rules) -> list[Section]:
    numbers = range(1, len(rules.contracts) + 1)
    contracts = [(str(number), rules.contract_words(number)) for number in numbers]
    ranks = (*RANKS[1:], Rank.ACE, *[Rank.JOKER] * rules.has_jokers)
    costs = [
        (f"{cost} for", " ".join(str(rank) for rank in ranks if rules.values[rank] == cost))
        for cost in reversed(rules.costs)
    ]
    everything = [
        Section("The deal", [], list(_deal(rules))),
        Section("A turn", [], list(_turn(rules))),
        Section("Melds", [], list(_melds(rules))),
        Section("Contracts", contracts, list(_contracts(rules))),
        Section("Card values", costs, [Sentence("Each card left in hand counts.", ("values",))]),
        Section("Winning", [], list(_winning(rules))),
    ]
    return [section for section in everything if section.sentences]


def _deal(rules: Rules) -> Iterator[Sentence]:
    packs = []
    for pack in rules.packs:
        low, high = pack.players[0], pack.players[-1]
        packs.append(f"{low}{f' to {high}' if high > low else ''} players: {pack}.")
    yield Sentence(" ".join(packs), ("packs",))
    if isinstance(rules.deal, int):
        yield Sentence(f"{counted(rules.deal, 'card')} each. The dealer's left starts.", ("deal",))
    else:
        deals = ", ".join(map(str, rules.deal))
        yield Sentence(f"Cards each, by contract: {deals}. The dealer's left starts.", ("deal",))
    first = "A player drawn at random" if rules.first_dealer == "random" else "The first one named"
    yield Sentence(f"{first} deals first, and the deal passes left.", ("first_dealer",))
    if not rules.cut_bonus:
        yield Sentence("There is no bonus for an exact cut.", ("cut_bonus",))
        return
    cuts = (f"the hands plus {extra}" if extra else "the hands" for extra in rules.cut_extra)
    yield Sentence(
        f"Cutting exactly {listed(cuts, 'or')} takes off {rules.cut_bonus} points.",
        ("cut_bonus", "cut_extra"),
    )
    who = "Only the dealer" if rules.cut_bonus_for == "dealer" else "Whoever cut"
    yield Sentence(f"{who} gets that bonus, once a round.", ("cut_bonus_for",))


def _turn(rules: Rules) -> Iterator[Sentence]:
    if rules.has_discard:
        yield Sentence("Take the top discard or the top of the stock, meld if you can, discard.")
    else:
        yield Sentence("Play at least one card to the table. If you can't, draw until you can.")
    if rules.buying or rules.contracts:
        may = "may" if rules.buying else "may not"
        yield Sentence(f"A discard {may} be taken out of turn.", ("buying",))
    if rules.table == "rearrange":
        yield Sentence(
            "Rearrange the table as you like, so long as every meld ends legal and no card "
            "leaves it.",
            ("table",),
        )
        yield Sentence("A rearrangement that fails is put back, and you draw.", always_ours=True)
    else:
        when = "Once down, add" if rules.contracts else "Add"
        yield Sentence(f"{when} to anybody's melds.", ("table",))
    if rules.has_discard or rules.must_play:
        may = "may not" if rules.must_play else "may"
        yield Sentence(
            f"A card that fits the table, as it lies at your discard, {may} be discarded.",
            ("must_play",),
        )
    if rules.go_out == "discard":
        yield Sentence(
            "Going out takes a discard. With no card left for one, you float until you draw one.",
            ("go_out",),
        )
    else:
        yield Sentence("Whoever plays their last card is out, and the round ends.", ("go_out",))
    if rules.has_discard:
        stock = "shuffle all the discards but the top one."
    else:
        stock = "pass if you can't play. If nobody can, it is blocked: all score their hands."
    yield Sentence(f"When the stock runs out, {stock}", always_ours=True)


def _melds(rules: Rules) -> Iterator[Sentence]:
    a_set, a_sequence = one(rules.word("set")), one(rules.word("sequence"))
    yield Sentence(
        f"{capital(a_set)} is {rules.min_set} or more of one rank; "
        f"{a_sequence}, {rules.min_sequence} or more in a row.",
        ("min_set", "min_sequence", "words"),
    )
    suits = (
        "may repeat a card" if rules.set_suits == "any" else "has no suit twice, so 4 cards at most"
    )
    yield Sentence(f"{capital(a_set)} {suits}.", ("set_suits",))
    suits = "may mix suits" if rules.sequence_suit == "any" else "is all one suit"
    yield Sentence(f"{capital(a_sequence)} {suits}.", ("sequence_suit",))
    ace = {
        "high": "high only",
        "low": "low only",
        "either": "high or low, but never round the corner",
        "wrap": "high or low, and may go round the corner",
    }
    yield Sentence(f"The ace is {ace[rules.ace]}.", ("ace",))
    wilds = listed(plural(rank.word) for rank in rules.wild)
    yield Sentence(f"{capital(wilds)} are wild." if wilds else "Nothing is wild.", ("wild",))
    if wilds or rules.min_naturals > 1:
        naturals = spelled(rules.min_naturals, "natural card")
        yield Sentence(f"A meld needs {naturals}.", ("min_naturals",))
    if wilds:
        share = {"any": "Any of the rest", "half": "At most half", "under-half": "Under half"}
        yield Sentence(f"{share[rules.wild_share]} may be wild.", ("wild_share",))
    if wilds and rules.table == "lay-off":
        yield Sentence("A wild stands for one rank once laid, and never moves.", always_ours=True)


def _contracts(rules: Rules) -> Iterator[Sentence]:
    if not rules.contracts:
        return
    yield Sentence("They are played in order, each laid down all at once.", ("contracts",))
    yield Sentence(
        "A contract's melds may be longer, and you may lay off in the same turn, but no "
        "further meld may ever be laid.",
        always_ours=True,
    )
    if rules.advance == "together":
        yield Sentence("Everyone moves on to the next after each round.", ("advance",))
    else:
        yield Sentence("If you are down when the round ends, move on. If not, stay.", ("advance",))


def _winning(rules: Rules) -> Iterator[Sentence]:
    if rules.target is not None:
        yield Sentence(
            f"The game ends when someone has {rules.target} or more, and the lowest total wins.",
            ("end", "targets", "winner"),
        )
    else:
        last = len(rules.contracts)
        finish = "Everyone finishes with" if rules.advance == "together" else "You finish by making"
        yield Sentence(f"{finish} contract {last}.", ("end",))
        winner = {
            "play-on": "Play on, finishers repeating it, until a finisher has the lowest total "
            "and wins.",
            "lowest": "The first finish ends the game, and the lowest total of all wins.",
            "lowest-finisher": "The first finish ends the game, and the lowest finisher wins.",
        }
        yield Sentence(winner[rules.winner], ("winner",))
    yield Sentence("Ties share a place, and a win.", always_ours=True)
