"""V6: a round as someone at the table tells it. A card that they have not seen is a blank."""

from typing import NamedTuple

from tests.model import pad
from tests.model.cards import require_distinct
from tests.model.refusing import Refused, require


class Told(NamedTuple):
    viewer: int | None
    table: list  # the turned-up card first
    hand: list
    predictions: list | None
    bets: list | None
    plays: list  # the cards of each
    placed: list | None  # by seat: None, or a sticker's id and its card or None


def blank(seat, number):
    return 0, (seat, number)


def is_blank(card):
    return card[0] == 0


def follow(match, told):
    """Take a match that waits for a deal as far as is told. Only the viewer's view of it counts."""
    require_distinct(told.table, told.hand)
    require(told.table, "invalid_deal")
    predictions = pad.read_predictions(told.predictions, match.players)
    bets, placed = pad.read_bets(told.bets, match.players), pad.by_seat(told.placed, match.players)
    size = 8 - len(told.table)
    hands = [[blank(seat, number) for number in range(size)] for seat in match.seats]
    match.deal(told.table, hands, told.table[0])
    seen = [[] for _ in match.seats]  # the cards known to have been dealt to each

    def see(seat, card, code="invalid_table"):
        """The seat holds this card. Its last blank is kept for a sticker on a secret card."""
        if card not in match.hands[seat]:
            blanks = list(filter(is_blank, match.hands[seat]))
            require(len(blanks) > (seat in secret), code)
            require(not any(card in cards for cards in [told.table, *seen]), code)
            match.hands[seat] = sorted({*match.hands[seat], card} - {blanks[0]})
            seen[seat].append(card)

    secret = [seat for seat, each in enumerate(placed) if each and each[1] is None]
    require(told.viewer is not None or not told.hand, "not_your_seat")
    for card in told.hand:
        see(told.viewer, card)
    moves = [("predict", seat, each) for seat, each in enumerate(predictions) if each is not None]
    betting = [("bet", seat, each) for seat, each in enumerate(bets) if each is not None]
    require(match.rules.stickers or not any(placed), "unknown_sticker")
    if match.rules.stickers and (told.placed or betting or told.plays):
        for seat, each in enumerate(placed):
            if each and each[1]:
                see(seat, each[1], "card_not_held")
            card = each and (each[1] or blank(seat, size - 1))
            moves.append(("sticker", seat, each[0], card) if each else ("skip", seat))
    for move in moves + betting:
        require(move[0] == "predict" or None not in predictions, "invalid_table")
        match.apply(move)
    round = match.round
    for cards in told.plays:
        require(match.phase == "playing", "invalid_table")
        seat = match.to_act[0]
        own = tuple(sorted(card for card in cards if card not in told.table))
        for card in own:
            see(seat, card)
        try:
            match.apply(match.move_of(seat, own, tuple(sorted({*cards} - {*own}))))
        except Refused:
            raise Refused("invalid_table") from None
    require(not secret or (match.round == round and not match.result), "invalid_table")
    require(told.viewer is None or len(seen[told.viewer]) == size, "invalid_table")
