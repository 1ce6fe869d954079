"""Headless Chromium, for the test of the exported page and for the README's pictures."""

import os
import shutil
import subprocess
import tempfile

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)

_QUIET = (
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--hide-scrollbars",
    "--allow-file-access-from-files",
)  # fmt: skip


def chromium(*arguments):
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = [*_QUIET, f"--user-data-dir={profile}", *["--no-sandbox"] * as_root]
        done = subprocess.run(
            [CHROMIUM, *flags, *arguments], capture_output=True, check=True, timeout=120
        )
    return done.stdout.decode()
