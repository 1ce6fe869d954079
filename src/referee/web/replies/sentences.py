"""How the page speaks: in the game's own words and suit signs, and never in settings."""

import re

from referee.rules.model import Rules
from referee.views.rule_card.sentences import sentences
from referee.web.replies.shapes import Words

AT_THE_LAPTOP = "House rules are set at the laptop."
_PIN = re.compile(r"(?<=\S)=(\w+)")
_MOST_RULES_QUOTED = 3


def said(text: str, rules: Rules) -> str:
    """A message, with its cards as they look and `JK=8` in words."""
    return _PIN.sub("\u00a0(as\u00a0\\1)", rules.deck.signed(text))


def ruled(text: str, rules: Rules) -> str:
    """The same, for one that the judge or an action worded without knowing the game's words."""
    return said(rules.worded(text), rules)


def words_of(rules: Rules) -> Words:
    return Words(
        card=rules.words.card,
        hand=rules.words.hand if rules.uses_cards else "score",
        suit=rules.words.suit,
        contract=rules.words.contract,
        down="opened" if rules.opening else "down",
    )


def being_down(rules: Rules, *, is_so: bool = True) -> str:
    """`is down`, `has not opened`."""
    return f"{'has' if rules.opening else 'is'}{'' if is_so else ' not'} {words_of(rules).down}"


def rules_that_differ(old: Rules, new: Rules) -> list[str]:
    """What the rule card would say that it didn't."""
    before = {sentence.text for sentence in sentences(old)}
    after = [sentence.text for sentence in sentences(new) if sentence.text not in before]
    return [said(text, new) for text in after[:_MOST_RULES_QUOTED]]
