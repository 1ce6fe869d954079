"""The entry point."""

import gc
import os
import sys

_NEW_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> int:
    # Starting up makes much that lasts and next to no garbage, so collecting is time lost.
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
    from referee.cli.dispatch import run_guarded
    from referee.views.terminal.streams import prepare_streams

    prepare_streams()
    # PowerShell leaves the variable set after a Tab. A real request comes with no words.
    if os.environ.get("_REFEREE_COMPLETE") and not sys.argv[1:]:
        from referee.cli.parsing.shell_completion import complete_in_shell

        return complete_in_shell()
    code = run_guarded(sys.argv[1:])
    gc.freeze()  # and so is collecting on the way out
    return code
