"""A game as every open page is sent it: figures and words, and no rule to apply."""

from referee.actions.cards.remembered_table import melds_on_table
from referee.actions.rounds.entry import Entry
from referee.actions.rounds.review import review
from referee.cards.card import Card
from referee.cards.deck import Deck
from referee.errors import RefereeError
from referee.rules.model import Rules
from referee.scoring.entries.hand_text import write_hand
from referee.scoring.facts import Hand
from referee.scoring.hands import hand_limits, shows_down
from referee.scoring.outlook import outlook
from referee.scoring.pad import Pad, Row, Standing
from referee.storage.game_reader import SavedGame
from referee.views.words import phrases
from referee.views.words.outlook import outlook_sentences
from referee.web.replies.notices import Notice, Offer, Offers, ShownMeld, note, shown_melds
from referee.web.replies.questions import question_notice
from referee.web.served_game import game_id, round_mark, version
from referee.wording import capital, counted

Data = dict[str, object]
_MOST_NOTES = 4


def page_state(saved: SavedGame, *, hints: bool) -> Data:
    pad, rules, started = saved.pad, saved.pad.rules, saved.pad.game.started
    return {
        "game": game_id(saved),
        "version": version(saved.content),
        "name": rules.name,
        "day": started and f"{started.astimezone():%Y-%m-%d}",
        "round": round_data(pad.current, saved),
        "last": round_data(pad.rows[-1], saved) if pad.rows else None,
        "next": phrases.next_round(pad) if rules.uses_cards or rules.end != "stopped" else None,
        "pack": _pack(pad) if rules.uses_cards else None,
        "result": phrases.result(pad) if pad.over else None,
        "winners": pad.winners,
        "players": [_player(player, pad) for player in pad.ranked],
        "contracts": [rules.contract_words(n) for n in range(1, rules.last_contract + 1)],
        "table": _table(pad),
        "notes": _notes(saved),
        "keypad": _keypad(rules),
        "can": _abilities(rules, hints=hints),
    }


def round_data(row: Row, saved: SavedGame) -> Data:
    """A round, scored or in play, with all that entering or correcting a hand in it needs."""
    return {
        "number": row.number,
        "mark": round_mark(row, saved.pad),
        "dealer": row.dealer if saved.pad.rules.uses_cards else None,
        "seats": [_seat(name, row, saved.pad) for name in row.seated],
        "bonus": row.facts.bonus,
        "cuts": _cuts(row, saved),
    }


def written_hand(name: str, row: Row, rules: Rules) -> str:
    """A player's hand as the saved game has it; empty if there is none yet."""
    hand = row.facts.known_hands.get(name)
    return str(write_hand(hand, rules)) if hand else ""


def awaits_an_answer(pad: Pad) -> bool:
    """Whether every hand is in, and yet the round is not scored."""
    return bool(pad.game.in_play.entered) and not (pad.current.awaited or pad.over)


def _player(player: Standing, pad: Pad) -> Data:
    return player._asdict() | {
        "place": phrases.place_words(player, pad),
        "total": player.total if pad.rules.scoring.has_points else None,
        "outlook": list(outlook_sentences(outlook(pad, player.name), pad)),
    }


def _seat(name: str, row: Row, pad: Pad) -> Data:
    rules, line = pad.rules, row.lines[name]
    limits = hand_limits(line.dealt, rules)
    seat: Data = {
        "name": name,
        "limits": limits and limits._asdict(),
        "downMatters": shows_down(Hand(1), line.dealt, rules) is not None,
        "laidDown": name in row.facts.in_play.down,
        "written": written_hand(name, row, rules),
        "hand": None,
    }
    if entered := row.facts.in_play.entered.get(name):
        line = pad.as_scored(name, entered)
    if line.hand:
        held = line.hand.held
        seat["hand"] = {
            "held": list(map(str, held)) if isinstance(held, tuple) else held,
            "score": line.score if rules.scoring.has_points else None,
            "state": phrases.state(line),
            "reading": Deck().signed(phrases.reading(line)),
        }
    return seat


def _cuts(row: Row, saved: SavedGame) -> list[Offer]:
    """A button for each player who might claim this round's exact cut."""
    rules = saved.pad.rules
    if row.facts.bonus or not rules.bonus_for_cut:
        return []
    scored = row.number if row.facts.is_scored else None
    return [
        Offers(saved).write(f"{name} cut exactly", "bonus", player=name, correct=scored)
        for name in (row.seated if rules.cut_bonus_for == "anyone" else [row.dealer])
    ]


def _pack(pad: Pad) -> str:
    each = f", {counted(pad.deal.cards, 'card')} each" if isinstance(pad.rules.deal, int) else ""
    return f"{capital(str(pad.deal.pack))}{each}."


def _table(pad: Pad) -> list[ShownMeld]:
    try:
        return shown_melds(melds_on_table(pad), pad.rules)
    except RefereeError:  # a house rule has outlawed one of its melds, or the game has none
        return [{"label": "", "cards": list(map(str, m.cards))} for m in pad.game.in_play.table]


def _notes(saved: SavedGame) -> list[Notice]:
    """The question that holds the round up; failing that, the latest warnings."""
    pad = saved.pad
    if awaits_an_answer(pad):
        finish = Offers(saved).write("Score the round", "finish")
        for question in review(pad, Entry()):
            return [question_notice(question, finish["write"], saved)]
        return [{"kind": "question", "title": "Every hand is in.", "offers": [finish]}]
    cautions = [*pad.warnings, *filter(None, [phrases.playing_on(pad)])]
    return [note(caution, saved) for caution in cautions[-_MOST_NOTES:]]


def _keypad(rules: Rules) -> Data:
    ranks = [rank for rank in rules.deck.every_rank if rank or rules.has_jokers]
    return {
        "ranks": [
            {"rank": str(rank), "word": rank.word, "points": rules.cost(Card(rank))}
            for rank in ranks
        ],
        "suits": rules.deck.suits if any(map(rules.suits_matter, rules.melds)) else (),
    }


def _abilities(rules: Rules, *, hints: bool) -> dict[str, bool]:
    """Which of the page's controls this game has a use for."""
    has_melds = bool(rules.melds)
    return {
        "countCards": rules.scoring.counts_cards,
        "typePoints": rules.scoring.has_points,
        "subtract": rules.scoring.takes_any_number,
        "goOut": rules.uses_cards,
        "meld": has_melds,
        "contract": has_melds and rules.has_contracts,
        "layOff": has_melds and rules.table == "lay-off",
        "rearrange": has_melds and rules.table == "rearrange",
        "swap": rules.table == "lay-off" and rules.swap_wild != "never",
        "discard": has_melds and rules.has_discard,
        "hint": has_melds and hints,
        "onlyStop": rules.end == "stopped",
    }
