"""What a phone can ask without changing anything: rulings, the rules, and earlier rounds."""

from referee.web.replies.hands import shown_round
from referee.web.replies.rule_card import rule_card
from referee.web.replies.shapes import Notice, Round, RuleCard
from referee.web.requests.least_score import least_score
from referee.web.requests.shapes import Check, Lookup, RuleSearch, ScoredRound, WholeHand
from referee.web.requests.verdicts import verdict_on
from referee.web.snapshot import Snapshot


def look_up(lookup: Lookup, game: Snapshot) -> Notice | RuleCard | Round:
    match lookup:
        case Check():
            return verdict_on(lookup, game)
        case WholeHand():
            return least_score(lookup, game)
        case RuleSearch(words):
            return rule_card(game.pad.rules, words)
        case ScoredRound(number):
            return shown_round(game.pad.row(number), game)
