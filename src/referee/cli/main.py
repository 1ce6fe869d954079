"""The entry point."""

import gc
import os
import sys


def main() -> int:
    # Importing makes much that lasts and no garbage, so collecting meanwhile is time lost.
    gc.disable()
    from referee.cli.dispatch import run_guarded
    from referee.views.streams import prepare_streams

    gc.freeze()
    gc.enable()
    prepare_streams()
    if "_REFEREE_COMPLETE" in os.environ:
        from referee.cli.registry import whole_program

        whole_program().main([], prog_name="referee")
    return run_guarded(sys.argv[1:])
