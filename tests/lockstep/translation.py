"""Between the library's values and the model's plain data."""

import attrs

import halfpint as hp
from tests import model

EFFECT_NAMES = {
    hp.ShiftValue: "shift_value",
    hp.SetValue: "set_value",
    hp.SetColour: "set_colour",
    hp.AnyColour: "any_colour",
    hp.WinTies: "win_ties",
    hp.RaiseKind: "raise_kind",
    hp.TrickPoints: "trick_points",
}


def plain_card(card):
    return card.value, int(card.colour)


def plain_cards(cards):
    return tuple(map(plain_card, cards))


def plain_effect(effect):
    return EFFECT_NAMES[type(effect)], *map(int, attrs.astuple(effect))


def plain_stickers(placements):
    return [(plain_card(each.card), plain_effect(each.sticker.effect)) for each in placements]


def plain_rules(rules):
    """An option that the model lacks is a TypeError here."""
    sheet = tuple((s.id, s.min_prediction, plain_effect(s.effect)) for s in rules.stickers)
    return model.Rules(**attrs.asdict(rules, recurse=False) | {"stickers": sheet})


def plain_play(play):
    return play.combination.strength, plain_cards(play.cards), plain_cards(play.table_cards)


def plain_trick(plays):
    return [(play.seat, *plain_play(play)[1:], play.combination.strength) for play in plays]


def plain_move(action):
    match action:
        case hp.Predict(seat, tricks):
            return "predict", seat, tricks
        case hp.SkipSticker(seat):
            return "skip", seat
        case hp.PlaceSticker(seat, sticker, card):
            return "sticker", seat, sticker, plain_card(card)
        case hp.Bet(seat, against):
            return "bet", seat, against
    return "play", action.seat, plain_cards(action.cards), plain_cards(action.table_cards)


def action_of(move):
    match move:
        case "predict", seat, tricks:
            return hp.Predict(seat, tricks)
        case "skip", seat:
            return hp.SkipSticker(seat)
        case "sticker", seat, sticker, card:
            return hp.PlaceSticker(seat, sticker, model.name([card]))
        case "bet", seat, against:
            return hp.Bet(seat, against)
    _, seat, cards, table_cards = move
    return hp.Play(seat, model.name(cards), model.name(table_cards))


def placement_of(placed, rules):
    """From a sticker's id and its card. Without the card, just the sticker."""
    if placed is None:
        return None
    name, card = placed
    on_the_sheet = [sticker for sticker in rules.stickers if sticker.id == name]
    sticker = on_the_sheet[0] if on_the_sheet else hp.Sticker(name, 0, hp.WinTies())
    return hp.Placement(model.name([card]), sticker) if card else sticker


def itemised(scores):
    """A round's scores, from either side."""
    items = "tricks", "prediction", "bet", "brawl", "stickers", "total", "hit", "mark"
    return [{item: getattr(score, item) for item in items} for score in scores]
