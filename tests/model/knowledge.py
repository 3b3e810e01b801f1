"""Section V and H3: what a seat, or a spectator (``None``), knows of a match."""

from tests.model.cards import require_distinct
from tests.model.refusing import require

UNCOVERING = {
    "round_dealt",
    "predictions_shown",
    "stickers_shown",
    "bets_shown",
    "sticker_revealed",
}


def hand(hands, viewer):
    """V2, V3."""
    return [] if viewer is None else hands[viewer]


def sealed(moves, viewer, *, shown):
    """V1, V2."""
    return [move if shown or seat == viewer else None for seat, move in enumerate(moves)]


def predictions(match, viewer):
    return sealed(match.predictions, viewer, shown=match.phase != "predicting")


def bets(match, viewer):
    return sealed(match.bets, viewer, shown=match.phase != "betting")


def stickers(match, viewer):
    """H3: the stickers in force whose card the viewer knows."""
    if match.phase not in ("betting", "playing"):
        return match.stickers
    return match.stickers[: len(match.stickers) - len(match.placed)] + [
        (card, effect)
        for seat, (_, card, effect) in sorted(match.placed.items())
        if seat == viewer or card not in match.hands[seat]
    ]


def events(match, viewer, since):
    """Two events end with a secret for each seat, of which the viewer gets its own."""
    known = []
    for kind, *facts in match.events[since:]:
        if kind == "round_dealt":
            facts[-1] = hand(facts[-1], viewer)
        if kind == "stickers_shown":
            facts[-1] = facts[-1].get(viewer)
        known.append((kind, *facts))
    return known


def move_to_take_back(match, seat):
    """V4: the position in ``match.moves`` of the move that the seat may take back."""
    own = [place for place, (move, _) in enumerate(match.moves) if move[1] == seat]
    require(own, "cannot_take_back")
    later = [move[0] for move, _ in match.moves[own[-1] + 1 :]]
    told = [event[0] for event in match.events[match.moves[own[-1]][1] :]]
    require("round" not in later, "cannot_take_back")
    require("play" not in later and not UNCOVERING.intersection(told), "cannot_take_back")
    return own[-1]


def preview(match, seat, cards, table_cards):
    """V5: the table cards used, the strength, and whether that would be winning."""
    require_distinct(cards, table_cards)
    require(match.phase != "over", "game_over")
    play = match.as_played(seat, cards, table_cards)
    return *play[2:], match.best_of([*match.trick, play]) == len(match.trick)
