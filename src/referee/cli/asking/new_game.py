"""What a terminal asks before a game starts: which game, who is playing, and to what total."""

from rich.text import Text

from referee.actions.games.starting import Setup, seat_players
from referee.actions.odd_names import odd_name_questions
from referee.cards.notation import reads_as_cards
from referee.cli.asking.prompter import plain_word
from referee.cli.parsing.words import split_line
from referee.cli.session import Session, Stray
from referee.errors import RefereeError
from referee.rules.finding import builtin_names, builtin_rules, find_rules
from referee.rules.model import Rules
from referee.scoring.entries.name_lists import split_names, without_full_stop
from referee.scoring.names import candidates
from referee.views.terminal.rule_card import show_available
from referee.views.terminal.screen import NOTE
from referee.wording import did_you_mean, listed, quoted

_SHORT_NAME = 5  # Pat is one letter from pad, and is no slip for it


def choose_rules(session: Session, source: str, names: list[str]) -> tuple[Rules, list[str]]:
    try:
        if source:
            return find_rules(source), names
        if not session.asker:
            example = session.screen.suggest.inline("new", builtin_names()[0], "Ann", "Bob", "Cy")
            games = listed(builtin_names(), "or")
            raise RefereeError(
                "usage", f"Name the game ({games}) and the players, as in {example}."
            )
    except RefereeError as error:
        if not session.asker:
            raise
        session.screen.refuse(error)
        if not did_you_mean(source, (it for it in builtin_names() if len(it) > _SHORT_NAME)):
            names = []  # the word may have been the first player's name
    show_available(session.screen, numbered=True)
    return session.prompter.read(None, "Which game?", _rules_from_menu, ("bad-rules",)), names


def _rules_from_menu(answer: str) -> Rules:
    menu = {str(number): name for number, name in enumerate(builtin_names(), 1)}
    word = plain_word(answer)
    matches = [menu[word]] if word in menu else candidates(word, builtin_names())
    return builtin_rules(matches[0]) if len(matches) == 1 else find_rules(answer)


def stray_names(session: Session, source: str) -> dict[str, tuple[Stray, str]]:
    """The names that may be the rest of a game's name or of a setting, each with why."""
    found = {}
    for stray in session.strays:
        follows_players = stray.loose_before > len(source.split())
        if stray.option in ("--game", "--set"):
            for word in stray.words:
                if not (
                    follows_players or (stray.value.startswith("wild=") and reads_as_cards(word))
                ):
                    break
                found[word] = stray, f"it may be part of {quoted(f'{stray.option} {stray.value}')}"
    return found


def choose_players(session: Session, setup: Setup, source: str) -> Setup:
    while True:
        while not setup.players:
            answer = without_full_stop(session.prompter.ask("Who is playing, clockwise?"))
            setup = setup._replace(players=split_names(split_line(answer)), strays={})
        setup = _without_stray_words(session, setup, source)
        rules = setup.rules()
        try:
            return setup._replace(players=seat_players(setup.players, rules, force=setup.force))
        except RefereeError as error:
            session.screen.refuse(error)
            setup = setup._replace(players=())


def _without_stray_words(session: Session, setup: Setup, source: str) -> Setup:
    """Ask about each odd name. One that is no name goes where it seems to have been meant."""
    strays = stray_names(session, source) if setup.strays else {}
    for question in odd_name_questions(setup.players, setup.strays):
        session.screen.say(Text(question.cause, NOTE))
        if session.prompter.confirm(question.prompt):
            continue
        (word,) = question.players
        setup = setup._replace(players=[name for name in setup.players if name != word])
        if word in strays and strays[word][0].option == "--game":
            session.game = f"{session.game} {word}"
        elif word in strays:
            begun = strays[word][0].value
            longer = (f"{it},{word}" if it.startswith(begun) else it for it in setup.settings)
            setup = setup._replace(settings=list(longer))
        elif word.isdigit() and setup.target is None and int(word) in setup.base.targets:
            setup = setup._replace(target=int(word))
    return setup._replace(names_are_sure=True)


def choose_target(session: Session, setup: Setup) -> Setup:
    """Table mode asks, where the rules offer a choice."""
    rules = setup.rules()
    if not (session.table and setup.target is None and rules.target and len(rules.targets) > 1):
        return setup
    question = f"Play to {listed(rules.targets, 'or')}? [{rules.target}]"
    while not (
        answer := plain_word(session.prompter.ask(question)) or str(rules.target)
    ).isdecimal():
        session.screen.say("Type the total that ends the game.")
    if int(answer[:9]) in rules.targets:
        return setup._replace(target=int(answer))
    return setup._replace(settings=(*setup.settings, f"targets={answer}"))
