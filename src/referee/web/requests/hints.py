"""One hint, worked out in a process of its own so that it can hold up nothing else.

It is given the game's path and reads a request, and it prints a notice.
"""

import json
import os
import sys
from pathlib import Path

from referee.actions.cards.hints import Hint, find_hint
from referee.actions.cards.rule_context import rule_context
from referee.cards.card import joined
from referee.cards.deck import Deck
from referee.errors import RefereeError
from referee.storage.game_reader import SavedGame, load
from referee.views.words.hints import advice_for, assumptions
from referee.web.replies.notices import Notice, Offers, refusal, shown_melds
from referee.web.requests.shapes import Request, decoded, seated, some_groups
from referee.wording import capital


def hint_reply(body: Request, saved: SavedGame) -> Notice:
    hand, player = joined(some_groups(body.cards)), seated(body.player, saved.pad.current)
    hint = find_hint(hand, None, rule_context(saved.pad), player=player, down=body.down)
    return _notice(hint, saved, quiet=body.quiet)


def _notice(hint: Hint, saved: SavedGame, *, quiet: bool) -> Notice:
    advice = advice_for(hint, quiet=quiet)
    assumed = dict(assumptions(hint, quiet=quiet))
    shortfall = [
        [capital(meld), held, f"Collect {Deck().signed(wanted)}." if wanted else "Complete."]
        for meld, held, wanted in advice.shortfall
    ]
    return {
        "kind": "yes" if advice.is_good else "no",
        "title": advice.lead if advice.moves else Deck().signed(advice.lead + advice.detail),
        "steps": [*map(list, advice.moves), *shortfall],
        "lines": [*map(Deck().signed, advice.remarks), *assumed],
        "table": shown_melds(hint.play.before, hint.rules),
        "offers": list(Offers(saved).for_remedies(assumed.values())),
    }


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    saved = None
    try:
        saved = load(Path(sys.argv[1]))
        notice = hint_reply(decoded(sys.stdin.buffer.read(), Request), saved)
    except RefereeError as error:
        notice = refusal(error, saved)
    print(json.dumps(notice))


if __name__ == "__main__":
    main()
