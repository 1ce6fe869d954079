"""Reading a play from its words, and asking for the melds that a verdict needs."""

from functools import partial

from referee.actions.cards.fitting import ProposedPlay
from referee.actions.cards.lay_downs import lay_down
from referee.actions.cards.verdicts import Answer
from referee.actions.results import Change
from referee.cli.asking.choices import with_answers
from referee.cli.asking.prompter import plain_word
from referee.cli.session import Session
from referee.cli.verdicts import some_melds
from referee.errors import RefereeError
from referee.rules.model import Rules


def proposed_play(
    session: Session, rules: Rules, cards: str, onto: str | None, swap: bool, player: str | None
) -> ProposedPlay:
    read = partial(some_melds, deck=rules.deck)
    move = ProposedPlay(session.prompter.read(cards, "Cards:", read), swap=swap, player=player)
    if onto is None or plain_word(onto) == "table":
        return move
    if plain_word(onto) == "new":
        return move._replace(onto="new")
    meld, *others = session.prompter.read(onto, "Onto which meld?", read)
    if others:
        raise RefereeError("usage", "--onto takes one meld. Give each in turn.")
    return move._replace(onto=meld)


def ask_lay_down(session: Session, name: str, cards: str | None) -> Change | Answer:
    def attempt(text: str) -> Change | Answer:
        transaction = session.transaction(session.pad)
        return with_answers(
            session, partial(lay_down, transaction, name, some_melds(text, session.pad.rules.deck))
        )

    return session.prompter.read(cards, f"{name}'s melds:", attempt)
