"""What lasts from one command to the next in table mode."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from referee.cli.asking.prompter import Asker

if TYPE_CHECKING:
    from referee.web.server.running import Server


@dataclass(eq=False, repr=False)
class TableMode:
    game: Path | None
    asker: Asker | None
    server: "Server | None" = None
    news: deque[Callable[[], None]] = field(default_factory=deque)  # each prints above the prompt

    def stop_serving(self) -> bool:
        """Whether there was a server to stop."""
        server, self.server = self.server, None
        if server:
            server.stop()
        return server is not None
