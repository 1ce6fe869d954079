"""The pad as one self-contained page, which `page.html` lays out."""

from pathlib import Path

import jinja2

from referee.scoring.pad import Pad
from referee.views.export.page_chart import page_chart
from referee.views.rule_card.house_rules import house_rules_in_words
from referee.views.words import pad_cells, phrases
from referee.views.words.progress import attempts
from referee.views.words.round_notes import notes_by_round, notes_heading
from referee.wording import listed


def pad_as_html(pad: Pad) -> bytes:
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    race = {player.name: attempts(player.name, pad) for player in pad.ranked}
    return template.render(
        pad=pad,
        phrases=phrases,
        cells=pad_cells,
        listed=listed,
        chart=page_chart(pad) if pad.rows else None,
        race=race if pad.rules.has_contracts else None,
        notes=notes_by_round(pad),
        notes_heading=notes_heading,
        house_rules=house_rules_in_words(pad.rules),
    ).encode()
