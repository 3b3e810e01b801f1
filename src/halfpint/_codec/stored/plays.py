"""Combinations, plays and tricks, as they appear in events, views and round states."""

from __future__ import annotations

from attrs import frozen

import halfpint as hp
from halfpint._codec.codecs import FLAG, nullable, verified
from halfpint._codec.objects import Key, Keys, With, define, derived
from halfpint._codec.stored.basics import CARDS, COUNT, KIND, SEAT, listed
from halfpint._codec.stored.games import ACTION
from halfpint._codec.stored.rules import PLACEMENT


@frozen
class SavedPlay:
    seat: int
    cards: tuple[hp.Card, ...]
    table_cards: tuple[hp.Card, ...]


def move_of(play: hp.TrickPlay | SavedPlay, rules: hp.Rules) -> hp.Play:
    return hp.Play(play.seat, play.cards, play.table_cards if rules.declare_table_cards else ())


def judged_plays(position: hp.View | hp.RoundState) -> list[tuple[hp.LegalPlay, bool]]:
    """Each legal play, and whether it would be the best of the trick so far."""
    rules = position.rules
    best = [play.combination for play in position.trick if play.seat == position.winning_seat]
    return [
        (play, not best or hp.trick_winner([*best, play.combination], rules=rules) == len(best))
        for play in position.legal_plays
    ]


def _offers(position: hp.View | hp.RoundState) -> list[dict[str, object]]:
    plays = (With(play, winning=winning) for play, winning in judged_plays(position))
    return [{"action": action, "play": next(plays, None)} for action in position.legal_actions]


_RANKING: Keys = {
    "kind": derived(KIND),
    "cards": CARDS,
    "strength": derived(COUNT),
    "wins_ties": derived(FLAG),
}
_WINNING = "Whether it would be the best of the trick so far."

_RANKED = define("ranking", **_RANKING)
COMBINATION = verified(
    define("combination", hp.Combination, **_RANKING, stickers=listed(PLACEMENT))
)
PLAYED: Keys = {"cards": Key(CARDS, "From the hand."), "table_cards": CARDS}
WINNING = Key(FLAG, _WINNING)
WINNING_SEAT = derived(
    nullable(SEAT), "Who has the best play of the current trick so far.", since=2
)
PREVIEW = define("preview", hp.Preview, **PLAYED, combination=COMBINATION, winning=WINNING)
TRICK_PLAY = define("trick_play", SavedPlay, seat=SEAT, **PLAYED, combination=derived(_RANKED))

_LEGAL_PLAY = define(
    "legal_play", **PLAYED, combination=_RANKED, winning=Key(FLAG, _WINNING, since=2)
)
_LEGAL_ACTION = define(
    "legal_action",
    dict,
    "An action to offer and, for a play, what it counts as.",
    action=ACTION,
    play=nullable(_LEGAL_PLAY),
)
LEGAL_ACTIONS = derived(listed(_LEGAL_ACTION), get=_offers)
