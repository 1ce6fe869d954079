"""What people say at the table, as the commands that it means. Two meanings are never guessed."""

import re
from collections.abc import Sequence
from itertools import compress, pairwise

from referee.cards.notation import cards_in, reads_as_cards
from referee.cli import registry
from referee.cli.asking.prompter import plain_word
from referee.cli.parsing.words import CommandLine, is_option, is_shared
from referee.cli.session import Session
from referee.cli.table_mode.plain_questions import as_question, is_question, without_article
from referee.errors import RefereeError
from referee.remedies import Remedy
from referee.scoring.entries.hand_text import parse_points
from referee.scoring.entries.name_lists import split_leading_name
from referee.scoring.entries.named_hands import starts_with_name
from referee.scoring.entries.seating_order import split_hands
from referee.scoring.hands import hand_limits
from referee.scoring.names import named_in_full
from referee.scoring.pad import Pad
from referee.wording import did_you_mean, listed, quoted

_RACE_HANDS = {"out", "down", "stuck", "away", "not"}
_DOWN = r"(?i)(?:is |was |went |laid |lays )?down(?:\W+(?:with )?(?P<cards>.+))?"


def as_command(line: CommandLine, session: Session) -> list[str]:
    """The words of a command. Outside table mode, only a question may stand in for one."""
    table, said = session.table, _up_to_an_option(line.words)
    options, text = line.words[len(said) :], " ".join(said)
    if_down = table.if_down if table else ()
    if table:
        table.if_down = ()
    first = plain_word(line.words[0])
    is_command = first in registry.MODULES and first != "down"
    if is_command and not line.typed[-1].endswith("?"):
        return line.words
    pad = _open_game(session)
    if is_question(line.typed, said, pad):
        return as_question(said, options, pad)
    if is_command:
        return line.words
    if not table:
        raise _no_such_command(line.words, session)
    if pad and (meant := _corrected_by(text, if_down, pad)):
        if len(meant) > 1:
            table.if_down = if_down
            names = listed((remedy.player for remedy in meant), "or")
            cures = (it._replace(purpose=f"For {it.player}") for it in meant)
            raise RefereeError("usage", f"That could be {names}.", *cures)
        return [*session.screen.suggest.words(meant[0]), *options]
    if pad and (words := _about_the_score(text, pad)):
        return [*words, *options]
    if first in registry.MODULES:
        return line.words
    if words := _by_first_word(said) or _about_cards(said, options, pad):
        return [*words, *options]
    raise _no_such_command(line.words, session)


def _up_to_an_option(words: Sequence[str]) -> list[str]:
    end = next((at for at, word in enumerate(words) if is_option(word.replace("—", "--"))), None)
    return list(words[:end])


def _open_game(session: Session) -> Pad | None:
    try:
        return session.pad
    except RefereeError:
        return None


def _corrected_by(text: str, if_down: Sequence[Remedy], pad: Pad) -> Sequence[Remedy]:
    """Of the hands just taken as stuck, those that `down` or `Cy was down` could be about."""
    typed, was, rest = plain_word(text).rpartition(" was ")
    name = named_in_full(typed, pad.names)
    return [it for it in if_down if rest == "down" and (not was or it.player == name)]


def _about_the_score(text: str, pad: Pad) -> list[str] | None:
    """Hands in seating order, hands by name, or a name by itself."""
    said = {plain_word(word) for word in re.split(r"[\s,;/]+", text)} - {""}
    is_hands_of_a_race = not pad.rules.scoring.has_points and said <= _RACE_HANDS
    if plain_word(text.partition(" ")[0]) == "down" and not is_hands_of_a_race:
        return None
    typed, rest = split_leading_name(text.rstrip(".!"), pad.names)
    name = named_in_full(typed, pad.names)
    if name and (laid := re.fullmatch(_DOWN, rest)) and _is_a_lay_down(laid["cards"], name, pad):
        return ["down", name, laid["cards"] or ""]
    if name and (cut := re.fullmatch(r"(?i)cut(?: exactly)?(?: ([0-9]+))?", rest)):
        return ["bonus", name, *[f"--cut={cut[1]}"] * bool(cut[1])]
    if starts_with_name(text.rstrip(".!"), pad.names):
        return ["hand", text] if rest or "=" in text else ["status", typed]
    if name and (words := _by_a_name_that_is_a_card(text, name, rest, pad)):
        return words
    if "out" in said or (pad.rules.scoring.takes_any_number and _are_scores(text, pad)):
        return ["round", text]
    return None


def _is_a_lay_down(cards: str | None, name: str, pad: Pad) -> bool:
    """Rather than a hand, as `bob down with K 5` is, and as `bob down` is in a race."""
    dealt = pad.current.lines[name].dealt
    if not cards or dealt.contract is None:
        return not cards and pad.rules.scoring.has_points
    if parse_points(cards) is not None or not reads_as_cards(cards):
        return "/" in cards
    size = cards_in(cards)
    limits = hand_limits(dealt, pad.rules) if pad.rules.hands_have_fixed_size else None
    is_too_many_to_hold = limits is not None and size > limits.down_cards
    return is_too_many_to_hold or size >= pad.rules.contract_size(dealt.contract)


def _by_a_name_that_is_a_card(text: str, name: str, rest: str, pad: Pad) -> list[str] | None:
    """For a line that starts with Jack, or with an initial."""
    if not rest and not pad.game.in_play.table:
        return ["status", name]
    if not (pad.rules.melds and reads_as_cards(text)):
        return None if " onto " in text.lower() else ["hand" if rest else "status", text]
    for_player = f"{name}={rest}" if rest else f"status {name}"
    raise RefereeError(
        "usage",
        f"{quoted(text)} could be about {name} or about cards. "
        f"Type `{for_player}` for the player, or `check {text}` for the cards.",
    )


def _are_scores(text: str, pad: Pad) -> bool:
    hands = split_hands(text, pad.rules)
    if any(parse_points(hand, may_subtract=True) is None and hand != "away" for hand in hands):
        return False
    if not (pad.rules.melds and reads_as_cards(text)):
        return bool(hands)
    if len(hands) == len(pad.current.seated):
        cure = f"Type `round {text}` or `check {text}`."
        raise RefereeError("usage", f"That could be the scores, or cards. {cure}")
    return False


def _by_first_word(said: list[str]) -> list[str] | None:
    match [plain_word(word) for word in said]:
        case ["again" | "rematch"]:
            return ["new", "--again"]
        case ["cut", *rest] | ["exact", "cut", *rest]:
            is_count = [
                word.isdigit() and before != "round" for before, word in pairwise(["", *rest])
            ]
            count = list(compress(rest, is_count))
            name = [word for word in rest if word not in (*count, "card", "cards")]
            return ["bonus", *name, *(f"--cut={number}" for number in count)]
        case ["discard", *_]:
            return ["check", without_article(" ".join(said[1:])), "--discard"]
    return None


def _about_cards(said: list[str], options: list[str], pad: Pad | None) -> list[str] | None:
    if not _starts_with_cards(said):
        return None
    text = " ".join(said)
    if all(word.isdigit() for word in said) and not reads_as_cards(text):
        return None  # 10 20 30
    is_one_card = cards_in(text) == 1
    is_bare = all(map(is_shared, options))
    on_table = is_one_card and is_bare and pad is not None and bool(pad.game.in_play.table)
    return ["check", *said, *["--onto", "table"] * on_table]


def _starts_with_cards(words: Sequence[str]) -> bool:
    return any(reads_as_cards(" ".join(words[:length])) for length in (1, 2))


def _no_such_command(words: Sequence[str], session: Session) -> RefereeError:
    inline = session.screen.suggest.inline
    if _starts_with_cards(words) and not session.table:
        cure = f" To rule on cards, use {inline('check', 'CARDS')}."
    elif "=" in words[0] or plain_word(words[0]) == "out":
        cure = f" To score a round, use {inline('round', 'NAME=HAND', '...')}."
    elif session.table and parse_points(words[0]) is not None:
        return RefereeError(
            "usage",
            "To score a round, give a hand for each seat with one of them out. "
            f"For one player's hand, type NAME={words[0]}.",
        )
    else:
        cure = f"{did_you_mean(words[0], registry.MODULES, most=2)} See {inline('help')}."
    return RefereeError("usage", f"There is no command {quoted(words[0])}.{cure}")
