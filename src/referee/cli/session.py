"""One command's surroundings: which game it is for, how it answers, and whom it may ask."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from referee.errors import Code, RefereeError
from referee.remedies import Remedy
from referee.scoring.cautions import Caution
from referee.scoring.pad import Pad
from referee.storage import paths
from referee.storage.game_reader import SavedGame, load
from referee.views import as_json
from referee.views.terminal.screen import Screen
from referee.views.words.remedies import Suggester

if TYPE_CHECKING:
    from referee.actions.transaction import Transaction
    from referee.web.server import Server

T = TypeVar("T")
Asker = Callable[[str], str]
Codes = tuple[Code, ...]

FAREWELLS = ("quit", "exit")
_TYPOS: Codes = ("bad-card", "needs-suits", "unknown-player", "bad-name", "missing-hand", "usage")
_YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False, "": False}


class CancelledError(Exception):
    """A question was left unanswered, with Ctrl-C, Ctrl-D or `quit`."""

    def __init__(self, outcome: str = "Cancelled: nothing changed.") -> None:
        super().__init__(outcome)


class Stray(NamedTuple):
    """Loose words that came straight after an option's value, and may have been meant for it."""

    option: str
    value: str
    words: tuple[str, ...]
    loose_before: int


@dataclass
class TableMode:
    """What lasts from one command to the next in table mode."""

    game: Path | None
    asker: Asker | None
    if_down: Sequence[Remedy] = ()  # for each hand that the last line had taken as stuck
    server: "Server | None" = None
    news: deque[Callable[[], None]] = field(default_factory=deque)  # each prints above the prompt

    def stop_serving(self) -> bool:
        """Whether there was a server to stop."""
        server, self.server = self.server, None
        if server:
            server.stop()
        return server is not None


@dataclass
class Session:
    game: str | None = None  # as given with -g
    as_json: bool = False
    asker: Asker | None = None  # None where nobody may be asked
    table: TableMode | None = None
    command: str = ""
    typed: Sequence[str] = field(default_factory=list)  # the command's words, less -g and --json
    strays: Sequence[Stray] = ()

    @cached_property
    def screen(self) -> Screen:
        return Screen(Suggester(self.game, in_table_mode=bool(self.table and self.asker)))

    @property
    def choice(self) -> str | None:
        """Table mode keeps to its own game, even if another terminal starts one."""
        return self.game or (str(self.table.game) if self.table and self.table.game else None)

    @cached_property
    def path(self) -> Path:
        path = paths.find_game(self.choice)
        if self.table and not self.choice:
            self.table.game = path
        return path

    @cached_property
    def saved(self) -> SavedGame:
        return load(self.path)

    @property
    def pad(self) -> Pad:
        return self.saved.pad

    def transaction(self) -> "Transaction":
        """For this command's writes. Once it has looked at the game, it is held to that round."""
        from referee.actions.transaction import Transaction  # commands that only read start faster

        has_looked = self.asker and "saved" in vars(self)
        return Transaction(self.path, round=self.pad.current.number if has_looked else None)

    def answer(self, data: Callable[[], object], view: Callable[[Screen], None]) -> None:
        if self.as_json:
            self.screen.json(data())
        else:
            view(self.screen)

    def standings(self, pad: Pad, view: Callable[[Screen], None]) -> int:
        self.answer(lambda: as_json.standings(pad, self.path, self.screen.suggest), view)
        return 0

    def complain(self, error: RefereeError) -> None:
        self.screen.complain(self.screen.suggest.explained(error.message, error.remedies))

    def switch_to(self, saved: SavedGame) -> Pad:
        """Carry on with a game just made current, warning if later commands will miss it."""
        self.path, self.saved = saved.path, saved
        default, pad, needs_naming = paths.default_choice(), saved.pad, None
        if self.table:
            self.table.game = saved.path
        elif default and Path(default).name not in (saved.path.stem, saved.path.name):
            needs_naming = saved.name if saved.path.parent == paths.home() else str(saved.path)
            message = f"REFEREE_GAME is {default}, so commands go to that game unless given -g."
            pad = pad.warned(Caution("other-default", message))
        self.screen.suggest = self.screen.suggest._replace(game=needs_naming)
        return pad

    def ask(self, question: str) -> str:
        assert self.asker, "only a session with someone to ask gets this far"
        try:
            answer = self.asker(f"{question} ").strip()
        except (KeyboardInterrupt, EOFError):
            raise CancelledError from None
        if plain_word(answer) in FAREWELLS:
            raise CancelledError
        return answer

    def confirm(self, question: str) -> bool:
        while (answer := yes_or_no(self.ask(f"{question} [y/N]"))) is None:
            self.screen.say("Type y or n.")
        return answer

    def read_or_ask(
        self,
        text: str | None,
        question: str,
        read: Callable[[str], T],
        retry: Codes | None = None,
    ) -> T:
        """Read one part of a command. In a terminal, ask while it is missing or mistyped."""
        if retry is None:  # table mode's own prompt is the quicker place to retype one line
            retry = () if self.table else _TYPOS
        while True:
            while self.asker and not text:
                text = self.ask(question)
            try:
                return read(text or "")
            except RefereeError as error:
                if not self.asker or error.code not in retry:
                    raise
                self.complain(error)
                text = None

    def player(self, typed: str | None, question: str = "Who?") -> str:
        """A player at the table."""
        row = self.pad.current
        return self.read_or_ask(typed, question, lambda t: row.player(required(t, "a player")))


def required(text: str, what: str) -> str:
    if not text.strip():
        raise RefereeError("usage", f"This command needs {what}. Add --help for an example.")
    return text


def plain_word(text: str) -> str:
    """`Undo.` is `undo`."""
    return text.strip().lower().rstrip(".!")


def yes_or_no(answer: str) -> bool | None:
    """No answer is a no. None for anything else."""
    return _YES_OR_NO.get(plain_word(answer))
