"""Which saved games are meant: by who played, by the game, and by the date."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from referee.actions.games.summaries import Summary
from referee.errors import RefereeError
from referee.remedies import Remedy
from referee.rules.finding import builtin_named, builtin_rules, find_rules, game_named
from referee.rules.house_rules import house_rules
from referee.rules.model import Rules
from referee.scoring.names import candidates, find_player, folded, whole_name
from referee.wording import quoted

_VERSUS = ("vs", "vs.", "v", "v.", "versus", "against")


class Wanted(NamedTuple):
    """What a game must match. The words are as they were typed."""

    who: str = ""  # a player, or `A vs B`
    rules: str = ""
    since: date | None = None
    until: date | None = None


class Chosen(NamedTuple):
    games: list[Summary]
    people: tuple[str, ...]  # none, one, or the two who are compared


def chosen(saved: Sequence[Summary], wanted: Wanted) -> Chosen:
    since, until = wanted.since or date.min, wanted.until or date.max
    if since > until:
        message = f"No day is both since {since} and until {until}. Check the dates."
        raise RefereeError("usage", message)
    games = [game for game in saved if since <= game.began.date() <= until]
    people = _people(wanted.who, names_in(saved)) if wanted.who else ()
    for person in people:
        games = [game for game in games if whole_name(person, game.names)]
    if wanted.rules:
        is_wanted = _test_of_rules(wanted.rules, saved)
        games = [game for game in games if is_wanted(game.rules)]
    return Chosen(games, people)


def names_in(games: Iterable[Summary]) -> list[str]:
    """Each person once, in alphabetical order."""
    usual = usual_spellings(name for game in games for name in game.names)
    return [usual[person] for person in sorted(usual)]


def usual_spellings(names: Iterable[str]) -> dict[str, str]:
    """By folded name: as it is most often typed, and with capitals if that is a tie."""
    times = Counter(names)
    return {folded(name): name for name in sorted(times, key=lambda it: (times[it], it.istitle()))}


def person_among(typed: str, names: Sequence[str]) -> str:
    if not names:
        message = f"There is no player {quoted(typed)}, since there is no saved game."
        raise RefereeError("unknown-player", message, Remedy("To start one", "new-game"))
    return find_player(typed, names)


def has_own_name(rules: Rules) -> bool:
    return not rules.based_on or rules.name != builtin_rules(rules.based_on).name


def _people(typed: str, names: Sequence[str]) -> tuple[str, ...]:
    words = typed.split()
    middles = [at for at in range(1, len(words) - 1) if words[at].lower() in _VERSUS]
    if middles and not whole_name(typed, names):
        at = max(middles, key=lambda at: len(words[at].rstrip(".")))  # V may be an initial
        one, other = (person_among(" ".join(side), names) for side in (words[:at], words[at + 1 :]))
        if one == other:
            raise RefereeError("usage", f"Both of those are {one}. Name two players.")
        return one, other
    if not candidates(typed, names) and (game := game_named(typed)):
        remedy = Remedy("For that game's records", "name-rules", values=(game,))
        raise RefereeError("unknown-player", f"{quoted(typed)} is a game, not a player.", remedy)
    return (person_among(typed, names),)


def _test_of_rules(typed: str, saved: Iterable[Summary]) -> Callable[[Rules], bool]:
    """A test for a built-in game and all that started from it, a game's own name, or a file."""
    if builtin := builtin_named(typed):
        return lambda rules: builtin in (rules.based_on, builtin_named(rules.name))
    if whole_name(typed, {game.rules.name for game in saved}):
        return lambda rules: folded(rules.name) == folded(typed)
    wanted = find_rules(typed)
    if has_own_name(wanted):
        return lambda rules: folded(rules.name) == folded(wanted.name)
    changes = house_rules(wanted)
    return lambda rules: rules.name == wanted.name and house_rules(rules) == changes
