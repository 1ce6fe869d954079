import csv
import html
import itertools
import json
import os
import re
import shutil
from pathlib import Path

import pytest

from referee.storage.game_reader import load
from referee.views.export.page_chart import page_chart
from tests.browser import CHROMIUM, chromium
from tests.helpers import SAMPLES

# Chromium's window has a least width, so the page is opened in a frame as wide as a phone.
PHONE = """<iframe src="pad.html" style="width: 360px; height: 700px; border: 0" onload="
const page = this.contentDocument, all = query => [...page.querySelectorAll(query)];
const style = this.contentWindow.getComputedStyle(page.body);
document.querySelector('pre').textContent = JSON.stringify({
  heading: page.querySelector('h1').innerText,
  totals: all('#pad tfoot td').map(cell => cell.innerText),
  rounds: all('#pad tbody tr').length,
  lines: all('#totals polyline').map(line => line.getAttribute('stroke-dasharray')),
  labels: all('#totals .name').map(label => label.textContent),
  labelTops: all('#totals .name').map(label => label.getBoundingClientRect().top),
  made: all('#race .made').length,
  rightmost: Math.max(...all('body *').map(element => element.getBoundingClientRect().right)),
  smallest: Math.min(...all('svg text').map(text => text.getBoundingClientRect().height)),
  injected: all('script, img').length,
  colours: [style.color, style.backgroundColor],
})"></iframe><pre></pre>"""


def test_the_csv_opens_in_a_spreadsheet_with_text_left_as_text(cli):
    cli.all("new aggravation Zoë @Bob", "round z=out @=K 5 --bonus z --note =1+1, then tea")
    cli.all("join Cy", "round z=away @=out cy=120", "bonus", "export pad.csv")
    assert Path("pad.csv").read_bytes().startswith(b"\xef\xbb\xbfround,player,score,total,")
    with Path("pad.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [tuple(row.values())[:4] for row in rows] == [
        ("1", "Zoë", "-25", "-25"), ("1", "'@Bob", "15", "15"), ("1", "Cy", "", ""),
        ("2", "Zoë", "", "-25"), ("2", "'@Bob", "0", "15"), ("2", "Cy", "120", "135"),
        ("3", "Cy", "-25", "110"),
    ]  # fmt: skip
    assert rows[0]["note"] == "'=1+1, then tea"


def test_a_file_is_replaced_only_by_force(game):
    game.json("export pad.html")
    game.refused("export pad.html", "file-exists")
    assert game.json("export pad.html --force") == {"file": str(Path("pad.html").absolute())}
    game.refused("export pad.toml --force", "usage")


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_the_page_needs_nothing_else(cli, sample):
    cli.json(f"export pad.html -g '{sample}'")
    page = Path("pad.html").read_text("utf-8")
    assert "<svg" in page
    assert not re.search(r"\b(src|href)=|url\(|<script", page)


def words_on_the_page(cli):
    cli.json("export pad.html --force")
    body = Path("pad.html").read_text("utf-8").partition("<body>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split())


def test_the_page_gives_house_rules_and_marks_in_words(game):
    game.all(
        "set 'contracts=set 3,sequence 4' out_bonus=10", "round 75 stuck out 115 stuck --bonus ann"
    )
    words = words_on_the_page(game)
    assert "The contracts are: book of 3; straight of 4." in words
    assert "cut -25 #1 stuck 75 50 #1 out -10 -10" in words
    assert not re.search(r"[=*†~_]", words)


def test_the_page_of_a_race_has_no_points_and_that_of_a_plain_pad_no_cards(cli):
    cli.all("new aggravation Ann Bob --set score=none", "round out stuck", "end")
    words = words_on_the_page(cli)
    assert "Ann wins after round 1" in words
    assert not re.search(r"total|bonus|\b0\b", words, re.IGNORECASE)
    cli.all("new pad Ann Bob --set best=highest --set end=rounds --set rounds=3", "round 1 2")
    words = words_on_the_page(cli)
    assert "Round 2 of 3 is next 1st Bob 2" in words
    assert "Higher is better." in words
    assert not re.search("card|deal|hand|contract|stuck|cut", words, re.IGNORECASE)


def test_the_chart_names_everyone_in_full_and_a_leaver_under_the_axis(game):
    long_name = "Bartholomew Montgomery-Fitzgerald"
    game.all(f"rename bob '{long_name}'", "rename cy 'Grandma Josephine'", "round out 15 20")
    game.all("leave bart", "round out 20")
    chart = page_chart(load(Path("pad.toml")).pad)
    labels = [" ".join(line.label.lines) for line in chart.series]
    assert labels == ["Ann", f"{long_name} left after round 1", "Grandma Josephine"]
    assert [line.label.y > chart.bottom for line in chart.series] == [False, True, False]


@pytest.mark.skipif(
    not (CHROMIUM or os.environ.get("REQUIRE_BROWSER")), reason="Chromium is not installed"
)
def test_the_page_on_a_phone(cli):
    shutil.copy(SAMPLES / "aggravation.toml", "pad.toml")
    cli.all("resume pad.toml", "rename bob '<img src x>'", "edit 1 --note <script>")
    cli.json("export pad.html")
    Path("phone.html").write_text(PHONE)

    def look(*flags):
        dom = chromium(*flags, "--dump-dom", Path("phone.html").absolute().as_uri())
        return json.loads(html.unescape(re.search("<pre>(.*)</pre>", dom)[1]))

    light, dark = look(), look("--blink-settings=preferredColorScheme=0")
    assert light["heading"] == "Dee wins"
    assert (light["totals"], light["rounds"]) == (["320", "495", "735", "280"], 12)
    assert len(set(light["lines"])) == 4
    assert light["labels"] == ["Ann", "<img src x>", "Cy", "Dee"]
    tops = sorted(light["labelTops"])
    assert all(lower - upper >= 10 for upper, lower in itertools.pairwise(tops))
    assert light["made"] == 9 + 8 + 6 + 10
    assert light["rightmost"] <= 360
    assert light["smallest"] >= 10
    assert light["injected"] == 0
    brightness = [
        [sum(map(int, re.findall(r"\d+", c))) for c in it["colours"]] for it in (light, dark)
    ]
    (light_ink, light_paper), (dark_ink, dark_paper) = brightness
    assert light_paper - light_ink > 500
    assert dark_ink - dark_paper > 500
