"""The entry point."""

import gc
import os
import sys

_NEW_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> int:
    # Starting up makes much that lasts and next to no garbage, so collecting is time lost.
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
    from referee.cli.dispatch import run_guarded
    from referee.views.streams import prepare_streams

    prepare_streams()
    if "_REFEREE_COMPLETE" in os.environ:
        from referee.cli.registry import whole_program

        whole_program().main([], prog_name="referee")
    code = run_guarded(sys.argv[1:])
    gc.freeze()  # and so is collecting on the way out
    return code
