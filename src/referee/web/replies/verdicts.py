"""A verdict as a notice."""

from referee.actions.cards.verdicts import Answer
from referee.rules.house_rules import tried
from referee.views.words.verdicts import headline, remarks
from referee.web.replies.melds import shown_melds
from referee.web.replies.sentences import AT_THE_LAPTOP, ruled, rules_that_differ, said
from referee.web.replies.shapes import Notice


def verdict_notice(answer: Answer) -> Notice:
    verdict, rules = answer.verdict, answer.rules
    is_yes = verdict.legal or bool(answer.regrouped)
    reasons = () if is_yes else (reason.message for reason in verdict.reasons)
    # Whom it is for is said beside the buttons that change it.
    unattributed = answer._replace(down=None) if answer.down else answer
    lines = [ruled(line, rules) for line in (*reasons, *remarks(unattributed))]
    if answer.change and not answer.regrouped:
        lines.append(_house_rule(answer))
    return Notice(
        "yes" if is_yes else "no",
        said("".join(headline(answer)), rules),
        lines,
        melds=shown_melds(answer.regrouped or verdict.melds, rules),
        table=shown_melds(answer.table or (), rules),
    )


def _house_rule(answer: Answer) -> str:
    """The rule under which the verdict would be the opposite."""
    other = " ".join(
        rules_that_differ(answer.rules, tried(answer.rules, answer.change) or answer.rules)
    )
    lead = "That rests on a ruling of ours. A house rule could forbid it"
    if not answer.verdict.legal:
        lead = "A house rule could allow it"
    return f"{lead}: “{other}” {AT_THE_LAPTOP}" if other else f"{lead}. {AT_THE_LAPTOP}"
