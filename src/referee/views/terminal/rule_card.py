"""The rule card in a terminal, and the list of games to choose from."""

from collections.abc import Sequence

from rich.text import Text

from referee.rules.finding import builtin_names, builtin_rules
from referee.rules.house_rules import house_rules
from referee.rules.model import Rules
from referee.views.rule_card.house_rules import described_house_rules
from referee.views.rule_card.marked import Marked, in_brief, marked_sections
from referee.views.rule_card.search import matching_sentences
from referee.views.terminal.screen import NOTE, QUIET, Screen

_HOUSE_RULE = Text(" (house rule)", "bold magenta")


def show_rule_card(screen: Screen, rules: Rules, words: Sequence[str] = ()) -> None:
    """The whole card, or only the lines that answer `words`."""
    card = marked_sections(rules)
    if words:
        answers = matching_sentences(rules, words)
        for line in (line for lines in card.values() for line in lines):
            if line.sentence in answers:
                _show_line(screen, line, indent=0)
        return
    screen.say(Text(rules.name, "bold"))
    for note in rules.notes:
        screen.say(Text(note))
    screen.say(
        "(ours) marks a ruling that is ours, and not the game's own. "
        "The command under it changes it for the game in play.",
        style=QUIET,
    )
    for title, lines in card.items():
        screen.gap()
        screen.say(title, style="bold")
        _show_section(screen, lines)
    _show_house_rules(screen, rules)


def show_available(screen: Screen, *, numbered: bool = False) -> None:
    rows = [
        (f"{number} {name}" if numbered else name, in_brief(builtin_rules(name)))
        for number, name in enumerate(builtin_names(), 1)
    ]
    screen.table(("label", "words"), rows, indent=2)


def _show_section(screen: Screen, lines: list[Marked]) -> None:
    rows = [
        (row[0], Text.assemble(row[1], _HOUSE_RULE if line.is_house_rule else ""))
        for line in lines
        if (row := line.sentence.row)
    ]
    if rows:
        screen.table(("number", "words"), rows, indent=2)
    for line in lines:
        if not line.sentence.row:
            _show_line(screen, line, indent=2)


def _show_line(screen: Screen, line: Marked, indent: int) -> None:
    parts = [Text(line.sentence.text)]
    if line.is_house_rule:
        parts.append(_HOUSE_RULE)
    if line.is_ours:
        parts.append(Text(f" (ours: {line.why})" if line.why else " (ours)", NOTE))
    screen.say(*parts, indent=indent)
    for ruling in line.rulings:
        screen.command("set", *ruling.change, indent=indent + 4)


def _show_house_rules(screen: Screen, rules: Rules) -> None:
    if described := described_house_rules(rules):
        screen.gap()
        screen.say(f"House rules, against {builtin_rules(rules.based_on).name}", style="bold")
    usual = {f"{path}={value}": was for path, (was, value) in house_rules(rules).items()}
    for words, settings in described:
        screen.say(Text(words or "Also set, though no line above goes by it:"), indent=2)
        for setting in settings:
            was = f" (usually {usual[setting] or 'none'})" if setting in usual else ""
            screen.verbatim(Text.assemble(" " * 6, setting, (was, QUIET)))
