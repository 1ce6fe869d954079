"""Starting a game."""

import os
from functools import partial
from typing import Annotated

from referee.actions.games.saved_games import newest_game_of
from referee.actions.games.starting import Setup, rematch_of, seat_players, start
from referee.cli.asking.new_game import choose_players, choose_rules, choose_target, stray_names
from referee.cli.asking.prompter import Codes
from referee.cli.parsing.completion import complete_rules
from referee.cli.parsing.options import Settings, TypedWords, flag, number_option, valued, words
from referee.cli.parsing.regrouping import A_NAME_AND_NUMBER, A_NEW_PLAYER
from referee.cli.parsing.words import split_line
from referee.cli.session import Session
from referee.errors import RefereeError
from referee.rules.finding import builtin_named, find_rules
from referee.scoring.entries.name_lists import split_names
from referee.scoring.names import find_player
from referee.scoring.pad import Pad
from referee.storage import paths
from referee.storage.game_reader import load
from referee.views.terminal.new_game import show_new_game


def new(
    session: Session,
    typed: Annotated[TypedWords, words("RULES NAME...", complete_rules)] = None,
    dealer: Annotated[
        str | None, valued("--dealer", "NAME", "Who deals first."), A_NEW_PLAYER
    ] = None,
    target: Annotated[
        int | None, number_option("--target", "The total that ends the game.")
    ] = None,
    settings: Settings = None,
    scores: Annotated[
        TypedWords,
        valued("--score", "NAME=N", "A starting score; may be repeated."),
        A_NAME_AND_NUMBER,
    ] = None,
    contracts: Annotated[
        TypedWords,
        valued("--contract", "NAME=N", "A starting contract; may be repeated."),
        A_NAME_AND_NUMBER,
    ] = None,
    again: Annotated[
        bool, flag("--again", "The same players and house rules as last time.")
    ] = False,
    repeated: Annotated[str | None, valued("--from", "GAME", "The game to play --again.")] = None,
    force: Annotated[bool, flag("--force", "Allow another number of players.")] = False,
) -> int:
    """Start a game.

    RULES is a built-in game or a rule file. Name the players clockwise, with quotes round a name
    that has a space. -g names the game. No game is ever overwritten.

    Examples:
      referee new aggravation Ann Bob Cy
      referee new manipulation Ann "Mary Jo" Cy
      referee new --again
    """
    source, names = _split_source(typed or [])
    last = _game_to_repeat(session, source, names, repeated) if again or repeated else None
    if last:
        setup = rematch_of(last)
    else:
        base, names = choose_rules(session, source, names)
        strays = {name: why for name, (_, why) in stray_names(session, source).items()}
        setup = Setup(base, split_names(names), force=force, strays=strays)
    setup = setup._replace(
        settings=settings or (), target=target, scores=scores or (), contracts=contracts or ()
    )
    if session.asker and not last:
        setup = choose_target(session, choose_players(session, setup, source))
    if dealer:
        players = seat_players(setup.players, setup.rules(), force=setup.force)
        first = session.prompter.read(dealer, "Who deals first?", lambda t: find_player(t, players))
        setup = setup._replace(dealer=first)

    if name := session.game or (None if last or session.table else paths.default_choice()):
        taken: Codes = ("game-exists", "bad-name")
        saved = session.prompter.read(name, "Call this game what?", partial(start, setup), taken)
    else:
        saved = start(setup)
    pad = session.switch_to(saved)
    left_out = [name for name in last.names if name not in pad.names] if last else []
    was_asked = bool(session.table and session.asker)
    return session.standings(
        pad,
        lambda screen: show_new_game(screen, pad, saved.path, left_out, target_was_asked=was_asked),
    )


def _split_source(words: list[str]) -> tuple[str, list[str]]:
    """The rules come first, and `contract rummy` may be two words."""
    if len(words) == 1 and not os.path.exists(words[0]):
        words = split_line(words[0])
    length = 2 if len(words) > 1 and builtin_named(" ".join(words[:2])) else 1
    return " ".join(words[:length]).rstrip(","), words[length:]


def _game_to_repeat(session: Session, source: str, names: list[str], choice: str | None) -> Pad:
    if names or (source and choice):
        raise RefereeError("usage", "--again takes the last game's players. Give it, or names.")
    if source:
        return load(newest_game_of(find_rules(source))).pad
    # Here -g names the new game, and so can't pick the old one.
    return Session(game=choice, table=session.table).pad
