"""The rule card as one page, to print and put on the table."""

from referee.rules.model import Rules
from referee.views.export.as_html import rendered
from referee.views.rule_card.marked import marked_sections


def rule_card_as_html(rules: Rules) -> bytes:
    """What is looked up in play, the contracts and the values, comes first and largest."""
    card = marked_sections(rules)
    tables = {title: [it for it in lines if it.sentence.row] for title, lines in card.items()}
    prose = {title: [it for it in lines if not it.sentence.row] for title, lines in card.items()}
    return rendered(
        "rule_card.html",
        rules=rules,
        tables={title: rows for title, rows in tables.items() if rows},
        sections={title: lines for title, lines in prose.items() if lines},
        has_house_rules=any(line.is_house_rule for lines in prose.values() for line in lines),
    )
