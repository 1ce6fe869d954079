"""The lines of the rule card that answer a word or a question."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.rules.model import Rules
from referee.views.rule_card.sentences import Sentence, sentences
from referee.views.rule_card.topics import ONLY_CHOOSE, as_topics, topics_in

# What a refusal offers, where the game has something to say of it.
_MAIN_TOPICS = (
    "players", "decks", "deal", "cut", "turn", "buy", "discard", "float", "stock", "rearrange",
    "set", "sequence", "ace", "wild", "swap", "contract", "points", "end", "win", "tie",
)  # fmt: skip


class _Entry(NamedTuple):
    sentence: Sentence
    subject: set[str]  # the main one of `about`
    about: set[str]
    mentions: set[str]  # all of `about`, and whatever else its words speak of

    def fit(self, asked: set[str]) -> tuple[int, bool]:
        """To be about a word counts twice. For several words, the main subject settles a tie."""
        score = len(asked & self.about) + len(asked & self.mentions)
        return score, len(asked) > 1 and self.subject <= asked


def matching_lines(rules: Rules, words: Sequence[str]) -> list[str]:
    """The sentences that best answer these words, in the card's order; empty if none does."""
    return [sentence.text for sentence in matching_sentences(rules, words)]


def matching_sentences(rules: Rules, words: Sequence[str]) -> list[Sentence]:
    text = " ".join(words)
    asked = topics_in(text, rules)
    entries = [_entry(sentence, rules) for sentence in sentences(rules)]
    wanted = asked - as_topics(" ".join(ONLY_CHOOSE))
    chosen = _best([entry for entry in entries if wanted & entry.mentions], asked)
    # What those lines leave out gets lines of its own: each word of a list such as `ace cut`, but
    # in a question only a word that goes with another, as in `what are aces and kings worth`.
    least = 2 if len(text.split()) > len(asked) + 1 else 1
    others = [entry for entry in entries if len(asked & entry.about) >= least]
    while True:
        wanted -= {topic for entry in chosen for topic in entry.mentions}
        if not (more := _best([entry for entry in others if wanted & entry.about], asked)):
            return [entry.sentence for entry in entries if entry in chosen]
        chosen += more


def topics(rules: Rules) -> list[str]:
    """Words that find something on this game's card, to offer when others found nothing."""
    covered = {topic for sentence in sentences(rules) for topic in sentence.about.split()}
    own = rules.words._asdict()
    return [own.get(topic, topic) for topic in _MAIN_TOPICS if topic in covered]


def _entry(sentence: Sentence, rules: Rules) -> _Entry:
    about = as_topics(sentence.about)
    mentions = about | topics_in(sentence.text, rules)
    if "meld" in sentence.text:
        mentions |= as_topics(" ".join(rules.melds))
    if "wild" in about:
        mentions |= as_topics(" ".join(rank.word for rank in rules.wild))
    return _Entry(sentence, as_topics(sentence.about.partition(" ")[0]), about, mentions)


def _best(entries: list[_Entry], asked: set[str]) -> list[_Entry]:
    top = max((entry.fit(asked) for entry in entries), default=None)
    return [entry for entry in entries if entry.fit(asked) == top]
