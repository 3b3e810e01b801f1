"""Deals and moves that reach what uniform play hardly ever does, and what a match reached."""

from tests import model
from tests.generators.kit.pad_cases import random_entry
from tests.generators.kit.steps import SHEET
from tests.model import ranking, scoring

#: One combination of each kind.
SPECIMENS = [
    model.parse(cards)
    for cards in (
        "13R",
        "12R 12G",
        "3R 3G 11Y 11K",
        "8R 8B 8K",
        "1R 2Y 3G 4B 5K",
        "6R 6Y 6G 10B 10K",
        "1G 4G 7G 9G 12G",
        "2R 2Y 2B 2K",
        "8B 9B 10B 11B 12B",
        "13R 13Y 13G 13B 13K",
        "9K 10K 11K 12K 13K",
    )
]


def stacked_deal(match, rng):
    """A deal of similar cards, so that plays tie, in which stickered cards come back.

    The table and one hand share a specimen.
    """
    value, colour = rng.choice(model.DECK)
    distance = rng.choice([lambda c: abs(c[0] - value), lambda c: (c[1] - colour) % 5, lambda c: 0])
    stickered = {card for card, _ in match.stickers}
    specimen = rng.choice(SPECIMENS)
    deck = [card for card in rng.sample(model.DECK, 65) if card not in specimen]
    deck.sort(key=lambda card: (card not in stickered, distance(card)))
    table_size = rng.randint(1, 5)
    hand_size = 8 - table_size
    visible = rng.sample([*specimen, *deck[: 8 - len(specimen)]], 8)
    rest = deck[8 - len(specimen) :][: hand_size * (match.players - 1)]
    hands = [visible[table_size:], *(rest[s :: match.players - 1] for s in match.seats[:-1])]
    return visible[:table_size], rng.sample(hands, match.players)


def spoilt_deal(match, rng):
    table, hands = stacked_deal(match, rng)
    return rng.choice(
        [
            (table, hands[1:]),
            (table[1:], hands),
            (table, [hands[0][1:], *hands[1:]]),
            ([hands[0][0], *table[1:]], hands),
        ]
    )


def round_without_cards(match, rng):
    """An entry and its stickers, which are usually right."""
    options = {
        "brawl_tricks": match.rules.brawl_tricks,
        "stickers": SHEET if match.rules.stickers else [],
    }
    entry = random_entry(rng, match.players, options)
    if not rng.randrange(8):
        field = rng.choice(["predictions", "bets", "tricks_won"])
        entry[field][rng.choice(match.seats)] = rng.choice([0, 3, 7])
    ids = [name for name, _, _ in match.rules.stickers] or ["no-such-sticker"]
    placed = [
        None if rng.random() < 0.7 else (rng.choice(ids), rng.choice(model.DECK[:6]))
        for _ in match.seats
    ]
    return model.Entry(**entry), rng.choice([None, placed, placed, placed, placed[1:]])


def eager_move(legal, rng):
    """A legal move: often a prediction of 0, which hits, or the strongest play, which is rare."""
    favourites = [legal[0], legal[0]] if legal[0][0] == "predict" else [legal[-1]]
    return rng.choice([*favourites, rng.choice(legal)])


def wild_move(match, rng):
    """A move and a turn number, each part of which is usually right."""

    def usually(right, anything):
        return rng.choice(right if right and rng.randrange(5) else anything)

    def some(right, most):
        pool = [*right, *match.table[:1], rng.choice(model.DECK)]
        chosen = rng.sample(
            usually([right], [pool]) or pool, k=min(len(right), rng.randint(0, most))
        )
        return tuple(sorted(chosen))

    kinds = model.match.PHASE_OF_MOVE
    kind = usually([kind for kind in kinds if kinds[kind] == match.phase], list(kinds))
    seat = usually(match.to_act, range(-1, 8))
    hand = match.hands[seat % match.players]
    if kind == "predict":
        details = [usually(range(7), [-1, 7])]
    elif kind == "sticker":
        ids = [entry[0] for entry in match.rules.stickers]
        details = [usually(ids, ["no-such-sticker"]), usually(hand, model.DECK)]
    elif kind == "bet":
        details = [usually(match.seats, range(-1, 8))]
    elif kind == "play":
        declares = usually([match.rules.declare_table_cards], [False, True])
        details = [some(hand, 3), some(match.table, 2) if declares else ()]
    else:
        details = []
    return (kind, seat, *details), usually([None, match.turn], range(match.turn + 2))


def milestones(match):
    """What a finished match has been through."""
    rules, stickers = match.rules, match.stickers
    yield f"{match.players} players"
    yield "manual" if match.seed is None else "seeded"
    for option, default in model.Rules()._asdict().items():
        if getattr(rules, option) != default:
            yield f"other {option}"
    if any(score.brawler for scores in match.pad for score in scores):
        yield "brawl"
    if any(score.stickers for scores in match.pad for score in scores):
        yield "sticker points"
    if len({card for card, _ in stickers}) < len(stickers):
        yield "two stickers on a card"
    yield from (effect[0] for _, effect in stickers)
    for plays, _ in match.tricks:
        strengths = [play[3] for play in plays]
        if strengths.count(max(strengths)) > 1:
            yield f"tied trick, last wins: {rules.last_wins_ties}"
        if not stickers:
            yield from map(model.kind_of, strengths)
    yield from ending(match)


def sticker_meetings(match, move):
    """How stickers meet in a legal play."""
    stickers, (_, _, own, used) = match.stickers, move

    def without(name):
        return [(card, effect) for card, effect in stickers if effect[0] != name]

    if not match.rules.declare_table_cards:
        used = model.best_play(own, match.table, stickers)[2]
        if used != model.best_play(own, match.table, without("win_ties"))[2]:
            yield "table card chosen to win ties"
    cards = own + used
    unraised = model.kind_of(model.strength(cards, without("raise_kind")))
    if model.kind_of(model.strength(cards, stickers)) == "royal_flush" != unraised:
        yield "raised to the top"
    faces = [model.face(card, stickers) for card in cards]
    if len(ranking.fitting_kinds(faces)) > 1 and len({value for value, _ in faces}) < 5:
        yield f"equal values of one colour: {unraised}"


def ending(match):
    winners, totals, reason = match.result
    rivals = scoring.gunfighters(match.pad, match.players, match.rules) or match.seats
    if len(rivals) == 1:
        yield "single gunfight"
    else:
        contest = "joint gunfight" if reason == "gunfight" else "last round"
        if len(winners) > 1:
            yield f"{contest} shared"
        elif sum(totals[seat] == totals[winners[0]] for seat in rivals) > 1:
            yield f"{contest} decided by brawls"
        else:
            yield f"{contest} decided by total"
    if totals[winners[0]] < max(totals):
        yield "gunfight beats a higher total"
