"""Questions about cards. None of these needs a saved game."""

from collections.abc import Sequence
from typing import Annotated

from rich.text import Text

from referee.actions.cards import refereeing
from referee.actions.cards.rule_context import RuleContext
from referee.actions.cards.verdicts import Answer
from referee.cards.card import Cards
from referee.cards.notation import parse_hand, parse_melds
from referee.cli.asking.prompter import required
from referee.cli.parsing.options import (
    For,
    RulesChoice,
    Settings,
    SwapFlag,
    TypedWords,
    flag,
    number_option,
    text_of,
    valued,
    words,
)
from referee.cli.parsing.regrouping import EVERY_WORD
from referee.cli.session import Session
from referee.cli.verdicts import context_for, give_answer, some_melds, split_at_onto
from referee.errors import RefereeError
from referee.judge.pack import require_cards
from referee.views import as_json
from referee.views.terminal.verdicts import show_answer, show_count
from referee.wording import listed

CardWords = Annotated[TypedWords, words("CARDS")]
ContractOption = Annotated[int | None, number_option("--contract", "Go by this contract.")]
TableOption = Annotated[
    str | None, valued("--table", "MELDS", "In place of the remembered table."), EVERY_WORD
]
Players = Annotated[int | None, number_option("--players", "Use the pack for this many.")]


def check(
    session: Session,
    cards: CardWords = None,
    player: For = None,
    contract: ContractOption = None,
    onto: Annotated[
        str | None,
        valued("--onto", "MELD", "Lay the cards off on this, or on `table`."),
        EVERY_WORD,
    ] = None,
    swap: SwapFlag = False,
    kind: Annotated[str | None, valued("--as", "KIND", "Is it this kind of meld?")] = None,
    discard: Annotated[bool, flag("--discard", "May it be discarded?")] = False,
    table: TableOption = None,
    source: RulesChoice = None,
    settings: Settings = None,
    players: Players = None,
) -> int:
    """Rule on melds, a contract, a lay-off or a discard.

    Type cards like 7H 10S K JK, with / between melds. Suits may be left out where they don't
    matter. The exit code is 0 for legal, and 1 for not.

    Examples:
      referee check 7 7 JK / 4 5 6 7
      referee check 7 7 7 2 9 9 9 JK --for bob
      referee check 8 --onto 4 5 6 7
      referee check 8 --onto table
      referee check 9 --discard --table 4 5 6 7
    """
    text, onto = split_at_onto(text_of(cards), onto)
    _require_one(
        {"--as": kind, "--contract": contract, "--onto": onto, "--discard": discard or None}
    )
    _require_one({"--as": kind, "--contract": contract, "--for": player})
    if table is not None and not discard:
        raise RefereeError("usage", "--table goes with --discard: 9 --discard --table 4 5 6 7.")
    if swap and onto is None:
        raise RefereeError("usage", "--swap goes with --onto: 7 --swap --onto 5 6 JK 8.")
    context = context_for(session, source, settings, players)
    require_cards(context.rules)
    player = session.player(player, "For whom?") if player and context.pad else player
    if onto is not None:
        from referee.actions.cards.fitting import check_fit  # most questions have no need of these
        from referee.cli.asking.plays import proposed_play

        move = proposed_play(session, text, onto, swap, player)
        return give_answer(session, check_fit(move, context))
    if discard:
        card = session.prompter.read(text, "Which card?", _hand)
        melds = None if table is None else _melds(session, table, "Melds on the table:")
        return give_answer(session, _discard(session, card, melds, context, player))
    whose = player or contract

    def rule_on(typed: str) -> Answer:
        if whose is None:
            return refereeing.check_melds(
                some_melds(typed), context, context.rules.kind_named(kind) if kind else None
            )
        return refereeing.check_contract(some_melds(typed), whose, context)

    return give_answer(session, session.prompter.read(text, "Cards:", rule_on))


def count(
    session: Session,
    cards: CardWords = None,
    source: RulesChoice = None,
    settings: Settings = None,
    players: Players = None,
) -> int:
    """Add up what a hand costs.

    Example:
      referee count K K 5 JK
    """
    context = context_for(session, source, settings, players)
    counted = refereeing.count_hand(session.prompter.read(text_of(cards), "Cards:", _hand), context)
    session.answer(lambda: as_json.count(counted), lambda screen: show_count(screen, counted))
    return 0


def turn(
    session: Session,
    before: Annotated[
        str | None, valued("--before", "MELDS", "The melds as they were."), EVERY_WORD
    ] = None,
    after: Annotated[
        str | None, valued("--after", "MELDS", "The melds as they are now."), EVERY_WORD
    ] = None,
    hand: Annotated[
        str | None, valued("--hand", "CARDS", "The hand before the turn."), EVERY_WORD
    ] = None,
    record: Annotated[bool, flag("--record", "Remember a legal turn as it lies.")] = False,
    source: RulesChoice = None,
    settings: Settings = None,
    players: Players = None,
) -> int:
    """Rule on a turn that rearranges the table.

    With --before, only the melds that were touched need typing. Without it, the turn starts from
    the remembered table, and --after is the whole table.

    Example:
      referee turn --before 4h..7h \\
        --after 4h..6h / 7h 7s 7c
    """
    context = context_for(session, source, settings, players)
    require_cards(context.rules)
    if record and (source or settings or players):
        raise RefereeError("usage", "--record goes by the game's own rules. Give no others.")
    if after is None and before is None and session.asker and not context.remembered:
        before = session.prompter.ask("Melds before (Enter for none):")
    was = None if before is None else _melds(session, before, "Melds before:")
    if after is None:
        now = session.prompter.read(
            after, "Melds after:", lambda text: parse_melds(required(text, "--after MELDS"))
        )
    else:
        now = _melds(session, after, "Melds after:")
    held = (
        None if hand is None else session.prompter.read(hand, "Hand:", parse_hand) if hand else ()
    )
    if record:
        from referee.actions.cards.remembered_table import record_turn  # the only one that writes

        return give_answer(session, record_turn(session.transaction(), now, was, held).answer)
    return give_answer(session, refereeing.check_turn(was, now, held, context))


def hint(
    session: Session,
    cards: Annotated[TypedWords, words("HAND")] = None,
    table: TableOption = None,
    player: For = None,
    contract: ContractOption = None,
    down: Annotated[bool, flag("--down", "The player has laid down.")] = False,
    quiet: Annotated[bool, flag("--quiet", "Say only yes or no.")] = False,
    source: RulesChoice = None,
    settings: Settings = None,
    players: Players = None,
) -> int:
    """Find the best play, exactly.

    It goes out if it can, and otherwise melds the most cards. Without --table it goes by the
    remembered table. The exit code is 1 if no card can be melded.

    Examples:
      referee hint 7h 7s Kd --table 4c..7c
      referee hint 3..7 7 7 9 9 J Q K --for bob
    """
    from referee.actions.cards.hints import (
        find_hint,  # `check` should not wait for the solver to load
    )
    from referee.views.terminal.hints import show_hint_answer

    _require_one({"--for": player, "--contract": contract, "--down": down or None})
    context = context_for(session, source, settings, players)
    require_cards(context.rules)
    rules = context.rules
    hand = session.prompter.read(text_of(cards), "Hand:", _hand)
    if table is None and session.asker and rules.table == "rearrange" and not context.remembered:
        table = session.prompter.ask("Melds on the table (Enter for none):") or None
    melds = None if table is None else _melds(session, table, "Melds on the table:")
    needs_player = rules.has_contracts and contract is None and not down
    if context.pad and (player or (needs_player and session.asker)):
        player = session.player(player, "Whose hand is it?")
    found = find_hint(hand, melds, context, player=player, contract=contract, down=down)
    session.answer(lambda: as_json.hint(found), lambda s: show_hint_answer(s, found, quiet=quiet))
    return 0 if found.play.play else 1


def _require_one(options: dict[str, object]) -> None:
    given = [name for name, value in options.items() if value is not None]
    if len(given) > 1:
        raise RefereeError("usage", f"{listed(given)} ask different things. Give one of them.")


def _hand(text: str) -> Cards:
    hand = parse_hand(text)
    required(text if hand else "", "cards, such as K K 5 JK")
    return hand


def _melds(session: Session, text: str | None, question: str) -> tuple[Cards, ...]:
    return session.prompter.read(text, question, parse_melds) if text else ()


def _discard(
    session: Session,
    card: Cards,
    table: Sequence[Cards] | None,
    context: RuleContext,
    player: str | None,
) -> Answer:
    """In a terminal, melds that were never given are asked for, and remembered."""
    while True:
        try:
            return refereeing.check_discard(card, table, context, player)
        except RefereeError as error:
            if error.code != "table-incomplete" or not session.asker:
                raise
            from referee.cli.asking.plays import ask_lay_down

            session.screen.say(Text(error.cause))
            laid = ask_lay_down(session, error.players[0], None)
            if isinstance(laid, Answer):
                show_answer(session.screen, laid)
            else:
                context = context._replace(pad=laid.after)
