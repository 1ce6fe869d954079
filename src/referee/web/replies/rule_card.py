"""The rule card, or the lines of it that answer some words."""

from referee.rules.model import Rules
from referee.views.rule_card.house_rules import house_rules_in_words
from referee.views.rule_card.marked import Marked, marked_sections
from referee.views.rule_card.search import matching_lines, topics
from referee.web.replies.sentences import said
from referee.web.replies.shapes import RuleCard, RuleLine, RuleSection


def rule_card(rules: Rules, words: str) -> RuleCard:
    found = matching_lines(rules, words.split()) if words.strip() else None
    sections = [
        RuleSection(title, wanted)
        for title, lines in marked_sections(rules).items()
        if (
            wanted := [
                _line(it, rules) for it in lines if found is None or it.sentence.text in found
            ]
        )
    ]
    return RuleCard(words, sections, house_rules_in_words(rules), rules.notes, topics(rules))


def _line(line: Marked, rules: Rules) -> RuleLine:
    text, row = said(line.sentence.text, rules), line.sentence.row
    return RuleLine(text, row, line.is_house_rule, line.is_ours, line.why)
