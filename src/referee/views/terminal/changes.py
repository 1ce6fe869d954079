"""What an action has just done to a game."""

from collections.abc import Collection

from rich.text import Text

from referee.actions.results import Change
from referee.scoring.cautions import Caution
from referee.scoring.pad import Pad, Row
from referee.views.terminal.screen import NOTE, QUIET, Screen, with_suits
from referee.views.terminal.standings import show_awaited, show_standings, show_warnings
from referee.views.terminal.verdicts import show_melds
from referee.views.words import phrases
from referee.views.words.changes import changed_settings, consequences


def show_change(screen: Screen, change: Change, confirmed: Collection[Caution] = ()) -> None:
    """What was done, what came of it, and the standings. `confirmed` warnings are not repeated."""
    rules = change.after.rules
    known = {*change.before.warnings, *confirmed}
    if change.entered:
        _show_entered(screen, change)
        show_warnings(screen, [it for it in change.after.warnings if it not in known])
        return
    rule_changes = list(changed_settings(change.before, change.after))
    if change.scored:
        _show_round(screen, change.scored, change.entered_earlier, change.after)
    else:
        screen.say(with_suits(rules.worded(change.summary), rules.deck))
    show_melds(screen, change.melds, rules)
    _show_offers(screen, change)
    if change.is_correction:
        for sentence in (*rule_changes, *consequences(change.before, change.after)):
            screen.say(Text(rules.worded(sentence)))
    screen.gap()
    show_standings(screen, change.after, known)


def _show_round(screen: Screen, row: Row, earlier: Collection[str], pad: Pad) -> None:
    """How each hand was read."""
    screen.say(f"Round {row.number}{', blocked' if row.facts.blocked else ''}", style="bold")
    rows = [
        (
            name,
            pad.rules.scoring.figure(line.score),
            Text.assemble(
                with_suits(phrases.reading(line), pad.rules.deck),
                (" (already entered)" if name in earlier else "", QUIET),
            ),
        )
        for name, line in row.lines.items()
        if line.hand
    ]
    screen.table(("name", "number", "words"), rows, indent=2)


def _show_entered(screen: Screen, change: Change) -> None:
    pad = change.after
    screen.say(f"Round {pad.current.number}, so far", style="bold")
    rows = []
    for name in change.entered:
        line = pad.as_scored(name, pad.game.in_play.entered[name])
        points = pad.rules.scoring.figure(line.points if line.played else None)
        rows.append((name, points, with_suits(phrases.reading(line), pad.rules.deck)))
    screen.table(("name", "number", "words"), rows, indent=2)
    show_awaited(screen, pad)
    _show_offers(screen, change)


def _show_offers(screen: Screen, change: Change) -> None:
    for offer in change.offers:
        screen.say(screen.suggest.sentence(offer), style=NOTE)
