"""Headless Chromium, for the tests of both pages and for the README's pictures."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

import pytest

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
# On 127.0.0.1 a page is a secure context, and on a phone's plain HTTP it isn't.
PLAIN_HOST = "table.test"

_QUIET = (
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--hide-scrollbars",
    "--allow-file-access-from-files",
)  # fmt: skip


def needs(is_here, what):
    """Skip a test that can't be run here, unless `REQUIRE_BROWSER` says that it must be."""
    if not is_here:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(f"needs {what}")


def chromium(*arguments):
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = [*_QUIET, f"--user-data-dir={profile}", *(["--no-sandbox"] if as_root else [])]
        done = subprocess.run(
            [CHROMIUM, *flags, *arguments], capture_output=True, check=True, timeout=120
        )
    return done.stdout.decode()


@contextmanager
def driven_chromium():
    """A browser that reaches this computer as `PLAIN_HOST`, and can find no other host."""
    from playwright.sync_api import sync_playwright

    hosts = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=[hosts, "--no-proxy-server", "--disable-gpu"]
        )
        yield browser
        browser.close()
