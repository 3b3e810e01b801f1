"""Four-player views, without Happy Hour, that are built to make a light view large."""

import itertools

import halfpint as hp
from halfpint import records
from tests.helpers.games import dealt, ready

#: Eight cards with very many combinations among them, all with two digits where that is possible.
CROWDS = [
    "12R 12Y 12G 12B 12K 13R 13Y 13G",
    "12R 12Y 12G 12B 13R 13Y 13G 13B",
    "11R 11Y 11G 12R 12Y 12G 13R 13Y",
    "6R 7R 8R 9R 10R 11R 12R 13R",
    "9R 10R 11R 12R 13R 11Y 12Y 13Y",
]


def size_of(view):
    return len(records.dumps(view, light=True).encode())


def crowded_views(*, thorough=False):
    """Each crowd split into table and hand, and played out; the others play their longest."""
    for crowd, size, declare in itertools.product(CROWDS, range(1, 6), (False, True)):
        cards = hp.parse_cards(crowd)
        tables = list(itertools.combinations(cards, size))
        for table in tables if thorough else (tables[0], tables[-1]):
            yield from _played_out(table, set(cards) - set(table), declare)


def _played_out(table, hand, declare):
    rest = (card for card in reversed(hp.DECK) if card not in (*table, *hand))
    others = [list(itertools.islice(rest, len(hand))) for _ in range(3)]
    start = dealt(table, [*others, hand], rounds=1, brawl_tricks=8, declare_table_cards=declare)
    for pick in min, max:
        game = ready(start)
        while game.to_act:
            if game.to_act == (3,):
                yield hp.view_for(game, 3)
            actions = hp.legal_actions(game, game.to_act[0])
            choose = min if game.to_act == (3,) else pick
            game = hp.apply(game, choose(actions, key=lambda play: len(play.cards)))
        yield hp.view_for(game, 3)
