"""The lines of the rule card that answer some words or a question, if any lines do."""

import re
from collections.abc import Iterator, Sequence

from referee.rules.model import Rules
from referee.views.rule_card.questions import answering
from referee.views.rule_card.sentence import Sentence
from referee.views.rule_card.sentences import sentences
from referee.views.rule_card.topics import as_topics, is_a_sentence, plain_words, topics_in

# What a refusal offers, where the game has something to say of it.
_MAIN_TOPICS = (
    "players", "decks", "deal", "cut", "turn", "buy", "discard", "float", "stock", "rearrange",
    "set", "sequence", "ace", "wild", "swap", "contract", "points", "end", "win", "tie",
)  # fmt: skip
_ABOUT_ONE_THING = re.compile(
    r"(?:what(?:s| is| are)(?: the rules? (?:on|for|about))?|(?:what|how|tell me) about|explain"
    r"|what (?:does|do)(?=.* (?:mean|do)$)|how (?:does|do)(?=.* work$)|how (?:do (?:i|we|you)|to)) "
    r"(?!my |our |it |this |that )(?P<thing>.+)"
)
_NO_SUBJECT = "who which many only next same must cards first last left"


def matching_lines(rules: Rules, words: Sequence[str]) -> list[str]:
    return [sentence.text for sentence in matching_sentences(rules, words)]


def matching_sentences(rules: Rules, words: Sequence[str]) -> list[Sentence]:
    """In the card's order. There are none unless they cover every word that matters."""
    text, lines = " ".join(words), [*_notes_on_cards(rules), *sentences(rules)]
    plain = plain_words(text)
    asked = as_topics("ace") if plain == ["a"] else topics_in(text, rules)
    defined = _ABOUT_ONE_THING.fullmatch(" ".join(plain))
    if len(asked) == 1 and len(plain) <= 2 and not defined:
        return _about(asked, lines) or _mentioning(asked, lines, rules, text)
    if answer := answering(asked, lines, rules):
        return answer
    if is_a_sentence(text):
        return _about(asked, lines) if defined and len(asked) == 1 else []
    if together := _about(asked, lines) or _mentioning(asked, lines, rules, text):
        return together
    each = [_about({topic}, lines) for topic in asked]
    return [line for line in lines if all(each) and any(line in found for found in each)]


def topics(rules: Rules) -> list[str]:
    """Words that find something on this game's card, to offer when others found nothing."""
    covered = {topic for sentence in sentences(rules) for topic in sentence.about.split()}
    own = rules.words._asdict()
    return [own.get(topic, topic) for topic in _MAIN_TOPICS if topic in covered]


def _notes_on_cards(rules: Rules) -> Iterator[Sentence]:
    """What a card such as a skip does is no ruling, and so only a note can tell of it."""
    for note in rules.notes:
        if cards := [it.word for it in rules.deck.extra_ranks if it.word in note.lower()]:
            yield Sentence(note, about=" ".join(cards))


def _about(asked: set[str], lines: list[Sentence]) -> list[Sentence]:
    has_subject = asked - as_topics(_NO_SUBJECT)
    return [line for line in lines if has_subject and asked <= as_topics(line.about)]


def _mentioning(asked: set[str], lines: list[Sentence], rules: Rules, text: str) -> list[Sentence]:
    """For words that are looked up. A line that merely has a word in it answers no question."""
    if not asked or is_a_sentence(text):
        return []
    return [line for line in lines if asked <= as_topics(line.about) | topics_in(line.text, rules)]
