"""The saved games together, as plain data. Add to these fields, and never take away."""

from collections.abc import Iterable

from referee.actions.games.exporting import Export
from referee.actions.games.saved_games import Listing
from referee.actions.games.statistics import Record, Statistics
from referee.views.as_json import Json, refusal


def games(listings: Iterable[Listing]) -> Json:
    return {
        "games": [
            {
                "name": listing.path.stem,
                "file": str(listing.path),
                "game": listing.rules.name if listing.rules else None,
                "over": bool(listing.winners),
                "current": listing.current,
            }
            | (refusal(listing.error) if listing.error else {})
            for listing in listings
        ]
    }


def statistics(stats: Statistics) -> Json:
    return {
        "players": list(map(_record, stats.records)),
        "by_game": [
            {
                "game": game.rules.name,
                "best": game.rules.best,
                "files": list(map(str, game.paths)),
                "players": [
                    _record(record) | ({"average_round": None} if game.may_be_any_game else {})
                    for record in game.records
                ],
            }
            for game in stats.by_game
        ],
    } | _odd_files(stats)


def export(done: Export) -> Json:
    return {"file": str(done.path), "games": list(map(str, done.games))} | _odd_files(done)


def _record(record: Record) -> Json:
    fields = ("name", "games", "wins", "average_round", "outs", "sticks_most", "win_rate")
    return {field: getattr(record, field) for field in fields}


def _odd_files(found: Statistics | Export) -> Json:
    copies = found.copies.items()
    return {
        "copies": [{"file": str(copy), "copy_of": str(original)} for copy, original in copies],
        "unreadable": list(map(str, found.unreadable)),
    }
