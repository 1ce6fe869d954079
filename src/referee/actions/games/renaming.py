"""Making one person of two, in every saved game or in none."""

from pathlib import Path
from typing import NamedTuple

from referee.actions.games.choosing import names_in, person_among
from referee.actions.games.statistics import person_of
from referee.actions.games.summaries import remember, shelf
from referee.actions.rounds.seating import renamed
from referee.errors import RefereeError
from referee.scoring.names import clean_name, find_player, whole_name
from referee.storage import paths, undo_history
from referee.storage.game_reader import load
from referee.storage.splicing import rewritten
from referee.storage.summary_cache import SummaryCache
from referee.storage.together import Rewrite, Watcher, unwatched, write_together
from referee.wording import quoted, some_of


class Renaming(NamedTuple):
    old: str
    new: str
    games: list[Path]  # those that changed
    unreadable: list[Path]  # left as they are


def rename_everywhere(typed: str, new_name: str, watched: Watcher = unwatched) -> Renaming:
    summaries = SummaryCache()
    games, unreadable = shelf(summaries)
    everyone, new = names_in(games), clean_name(new_name)
    old = person_among(typed, everyone)
    if not whole_name(typed, [old]):  # Kate, once merged, must not be taken for Katherine
        message = f"There is no player {quoted(typed)}. If you mean {old}, type the whole name."
        raise RefereeError("unknown-player", message, players=[old])
    is_respelling = person_of(old) == person_of(new)
    if new.islower() and not is_respelling:
        new = whole_name(new, everyone) or new
    theirs = [game for game in games if person_of(old) in map(person_of, game.names)]
    if not is_respelling and (both := [g.path.stem for g in theirs if whole_name(new, g.names)]):
        raise RefereeError(
            "duplicate-player",
            f"{old} and {new} are both in {some_of(both)}, so they can't be one person. "
            "Nothing was renamed.",
            players=[old, new],
        )
    changed = [game.path for game in theirs if new not in game.names]
    rewrites = []
    for path in watched(changed, "Renaming"):
        saved = load(path)
        name = find_player(old, saved.pad.names)
        draft = rewritten(saved, renamed(saved.pad, name, new))
        remember(draft, summaries)
        rewrites.append(Rewrite(paths.real(path), saved.content, draft.content))
        step = undo_history.with_step(path, saved.content, draft.content, f"{name} is now {new}.")
        if step:
            record, history = step
            rewrites.append(Rewrite(paths.real(record), record.read_bytes(), history))
    write_together(rewrites, watched)
    summaries.save()
    return Renaming(old, new, changed, list(unreadable))
