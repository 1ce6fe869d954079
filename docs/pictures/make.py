"""Make the README's pictures from the sample games. Run: python -m docs.pictures.make"""

import io
import os
import subprocess
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from tests.browser import chromium, driven_chromium
from tests.helpers import REFEREE, SAMPLES
from tests.web.phone import Phone
from tests.web.served import Served

HERE = Path(__file__).parent.absolute()
ROUND = "round ann=out bob=Kh 5d cy=115 --bonus cy"
TERMINAL = """<meta charset="utf-8">
<body style="margin: 16px; background: {background}; color: {foreground}">
<pre style="font: 15px/1.35 'DejaVu Sans Mono', monospace">{code}</pre>"""
# One page on three phones, each scrolled further down.
PHONE = """<iframe src="pad.html" style="width: 360px; height: 590px; border: 0; margin-right: 8px"
onload="this.contentDocument.querySelectorAll('header, h2')[{part}].scrollIntoView();
this.contentWindow.scrollBy(0, -16)"></iframe>"""
SCREEN = """<img src="{number}.png" width="360" height="640"
style="margin: 6px 8px; border: 6px solid #111; border-radius: 26px">"""


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ.pop("NO_COLOR", None)
        os.environ.update(REFEREE_HOME=scratch, COLUMNS="72", FORCE_COLOR="1", TERM="xterm")
        Path("friday.toml").write_bytes((SAMPLES / "aggravation-unfinished.toml").read_bytes())
        shown = _referee(*ROUND.split(), "-g", "friday")
        console = Console(record=True, file=io.StringIO(), width=72)
        console.print(Text.from_ansi(f"$ referee {ROUND}\n{shown}"))
        terminal = console.export_html(theme=MONOKAI, inline_styles=True, code_format=TERMINAL)
        _photograph(terminal, "standings.png", 640, 260)

        _referee("export", "pad.html", "-g", str(SAMPLES / "aggravation.toml"))
        phones = "".join(PHONE.format(part=part) for part in (0, 2, 3))
        _photograph(
            f'<body style="background: #888; white-space: nowrap">{phones}', "page.png", 1112, 606
        )
        _photograph_phones()
        os.chdir(HERE)


def _photograph_phones():
    """Three players, each doing something else in the same round."""
    for line in ("down cy K K K K / 5 6 7 8", "hand ann=out"):
        _referee(*line.split(), "-g", "friday")
    with Served("-g", "friday") as server, driven_chromium() as browser:
        size = {"width": 360, "height": 640, "device_scale_factor": 1.5, "reduced_motion": "reduce"}
        ann, bob = (Phone(browser, server.link, name, **size) for name in ("Ann", "Bob"))
        cy = Phone(browser, server.link, "Cy", color_scheme="dark", **size)
        bob.tap("Enter my hand")
        bob.keys("3 5 5 8 9 10 J Q K A JK")
        cy.tap("Check", "Lay-off")
        cy.keys("2")
        cy.sees("Now tap its meld")
        for number, phone in enumerate((ann, bob, cy)):
            phone.page.screenshot(path=f"{number}.png")
    screens = "".join(SCREEN.format(number=number) for number in range(3))
    _photograph(f'<body style="background: #888; display: flex">{screens}', "phones.png", 1180, 680)


def _referee(*words):
    return subprocess.check_output([*REFEREE, *words], encoding="utf-8")


def _photograph(html, name, width, height):
    Path("shot.html").write_text(html, "utf-8")
    size = (f"--window-size={width},{height}", "--force-device-scale-factor=1.5")
    chromium(*size, f"--screenshot={HERE / name}", Path("shot.html").absolute().as_uri())


if __name__ == "__main__":
    main()
