"""What a hand costs, whether its player was down, and whether it could have happened."""

from typing import NamedTuple

from referee.errors import Code, RefereeError
from referee.rules.model import Rules
from referee.scoring.facts import Hand
from referee.wording import counted, listed


class Caution(NamedTuple):
    """A warning: worth a look, and no reason to refuse."""

    code: str
    message: str


class Doubt(NamedTuple):
    """Something that should not have been possible."""

    code: Code
    cause: str
    players: tuple[str, ...] = ()
    cure: str = "Check it, or add --force if that is what happened."

    def refusal(self) -> RefereeError:
        return RefereeError(self.code, f"{self.cause} {self.cure}", players=self.players)


class _Sizes(NamedTuple):
    """What a player can be left holding, where hands have a fixed size."""

    stuck: int
    most_down: int
    stuck_points: range
    most_down_points: int


def points_of(hand: Hand, rules: Rules) -> int:
    if isinstance(hand.held, tuple):
        return sum(map(rules.cost, hand.held))
    return hand.held if isinstance(hand.held, int) else 0


def is_empty(hand: Hand) -> bool:
    return hand.held in ("out", 0)


def was_down(hand: Hand, contract: int | None, rules: Rules) -> bool | None:
    """What was said, or else what the hand shows; None where it shows nothing."""
    if hand.down is not None or hand.held == "away" or not (sizes := _sizes(contract, rules)):
        return hand.down
    if isinstance(hand.held, tuple):
        return len(hand.held) <= sizes.most_down
    return is_empty(hand) or points_of(hand, rules) < sizes.stuck_points.start


def assumed_stuck(name: str, hand: Hand, contract: int | None, rules: Rules) -> str | None:
    """What to say of points that could have been either."""
    if hand.down is not None or not isinstance(hand.held, int):
        return None
    if rules.advance == "together" or was_down(hand, contract, rules):
        return None
    sizes = _sizes(contract, rules)
    if sizes is None or hand.held > sizes.most_down_points:
        return None
    return f"{name} is taken as stuck, though a player who was down could hold {hand.held} too."


def unusually_high(name: str, hand: Hand, contract: int | None, rules: Rules) -> Caution | None:
    dearest_deal = rules.cards_dealt(contract) * rules.costs[-1]
    likely = dearest_deal * 4 // 5 if rules.hands_have_fixed_size else dearest_deal * 2
    if isinstance(hand.held, int) and hand.held > likely:
        return Caution("unusually-high", f"{name}'s {hand.held} is far above any likely hand.")
    return None


def hand_doubt(name: str, hand: Hand, contract: int | None, rules: Rules) -> Doubt | None:
    sizes = _sizes(contract, rules)
    if isinstance(hand.held, tuple):
        return _count_doubt(name, hand, len(hand.held), contract, sizes) if sizes else None
    if hand.held == "away":
        return _contradiction(name, "is marked away, but laid down") if hand.down else None
    points = points_of(hand, rules)
    if not rules.could_cost(points):
        costs = listed(rules.costs, "or")
        return _impossible(name, points, f"no hand costs that, since a card costs {costs}")
    return _points_doubt(name, hand, points, sizes) if sizes else None


def _sizes(contract: int | None, rules: Rules) -> _Sizes | None:
    if contract is None or not rules.hands_have_fixed_size:
        return None
    dealt = rules.cards_dealt(contract)
    most_down = dealt - rules.contract_size(contract)
    cheapest, dearest = rules.costs[0], rules.costs[-1]
    return _Sizes(
        dealt, most_down, range(dealt * cheapest, dealt * dearest + 1), most_down * dearest
    )


def _count_doubt(
    name: str, hand: Hand, cards: int, contract: int | None, sizes: _Sizes
) -> Doubt | None:
    has = counted(cards, "card")
    if sizes.most_down < cards != sizes.stuck:
        return Doubt(
            "miscount",
            f"{name} has {has}, but on contract {contract} a player holds {sizes.stuck} if stuck "
            f"and at most {sizes.most_down} if down.",
            (name,),
            "Count again, or add --force if that is what happened.",
        )
    if hand.down and cards == sizes.stuck:
        return _contradiction(name, f"is marked down, but still holds all {has}")
    if hand.down is False and cards != sizes.stuck:
        return _contradiction(name, f"is marked stuck, but holds {has} instead of {sizes.stuck}")
    return None


def _points_doubt(name: str, hand: Hand, points: int, sizes: _Sizes) -> Doubt | None:
    could_be_down = points <= sizes.most_down_points
    could_be_stuck = points in sizes.stuck_points and hand.held != "out"
    if_down = f"a player who is down holds {sizes.most_down_points} at most"
    if_stuck = f"{sizes.stuck} cards cost at least {sizes.stuck_points.start}"
    if points >= sizes.stuck_points.stop:
        return _impossible(
            name, points, f"{sizes.stuck} cards cost {sizes.stuck_points[-1]} at most"
        )
    if not (could_be_down or could_be_stuck):
        return _impossible(name, points, f"{if_down}, and {if_stuck}")
    if hand.down and not could_be_down:
        return _contradiction(name, f"is marked down with {points} points, but {if_down}")
    if hand.down is False and not could_be_stuck:
        return _contradiction(name, f"is marked stuck with {points} points, but {if_stuck}")
    return None


def _impossible(name: str, points: int, why: str) -> Doubt:
    cure = "Add it up again, or add --force if that is what happened."
    if points > 0 and len(set(str(points))) == 1 < len(str(points)):
        cure = f"For cards, type {' '.join(str(points))}. {cure}"
    return Doubt(
        "impossible-points", f"{name} has {counted(points, 'point')}, but {why}.", (name,), cure
    )


def _contradiction(name: str, what: str) -> Doubt:
    return Doubt("contradiction", f"{name} {what}.", (name,))
