"""Positions in which the right move is obvious."""

import halfpint as hp

TABLE = "2R 6B 9G 11K 12K"


def after_hits(hitter, rounds, *, leader):
    """Three players, who all hit until the latest round, when only one did; ``leader`` is next."""
    game = hp.new_manual_game(3, first_dealer=(leader - 1 - rounds) % 3)
    for round in range(1, rounds + 1):
        predictions = [int(seat == hitter or round < rounds) for seat in range(3)]
        game = hp.apply_round(game, predictions, None, [1, 1, 1])
    return game


def opened(game, deal, predictions):
    """The next round, up to its first play. Everyone bets against the seat to their left."""
    game = hp.apply_deal(game, deal)
    for seat, tricks in enumerate(predictions):
        game = hp.apply(game, hp.Predict(seat, tricks))
    for seat in range(game.players):
        if game.rules.stickers:
            game = hp.apply(game, hp.SkipSticker(seat))
    for seat in range(game.players):
        game = hp.apply(game, hp.Bet(seat, (seat + 1) % game.players))
    return game


def view_after(game, table, hands, predictions, plays):
    """The view of whoever is to play after ``plays``, which are separated by commas."""
    game = opened(game, hp.Deal(table, hands), predictions)
    for cards in filter(None, plays.split(",")):
        game = hp.apply(game, hp.Play(game.to_act[0], cards))
    return hp.view_for(game, game.to_act[0])


def two_players(**options):
    """Seat 1 leads."""
    return hp.new_manual_game(2, rules=hp.Rules(**options))


def giving_a_trick(hits):
    """Seat 1 wants no trick but holds this one; seat 0 wants one, and has only the 8 for it."""
    hands = ["1R 3G 8R", "7G 1G 3Y", "4Y 13B 10B"]
    return view_after(after_hits(1, hits, leader=1), TABLE, hands, [1, 0, 2], "7G,4Y")


def stealing_a_trick(hits):
    """Seat 2 has spent its hand on the trick that it needs; seat 0 wants none but can beat it."""
    hands = ["8R 10Y 1R", "3Y 13B 12B", "4Y 4B 4G"]
    return view_after(after_hits(2, hits, leader=1), TABLE, hands, [0, 2, 1], "3Y,4Y 4B 4G")


def stopping_with_a_tie(last_wins_ties):
    """Seat 1 leads an 8 for its brawl. Seat 0 holds an 8 and a 13, and would like both tricks."""
    game = two_players(last_wins_ties=last_wins_ties)
    hands = ["1R 3G 8R 13R", "5Y 7Y 8G 1G"]
    return view_after(game, "2R 6B 9G 12K", hands, [2, 2], "5Y,1R,7Y,3G,8G")


#: By name: a view, and the hand cards of each right play.
OBVIOUS = {
    "takes the trick that it needs": (giving_a_trick(0), ["8R"]),
    "gives up its hit to force a trick on a gunfighter": (giving_a_trick(4), ["1R", "3G"]),
    "ducks for its own hit": (stealing_a_trick(0), ["1R", "8R", "10Y"]),
    "gives up its hit to take a gunfighter's trick": (stealing_a_trick(4), ["8R 10Y"]),
    "gives up its hit to stop a brawl": (
        view_after(
            two_players(),
            "2R 6B 9G 12K",
            ["1R 3G 4B 13R", "5Y 7Y 8G 1G"],
            [0, 2],
            "5Y,1R,7Y,3G,8G",
        ),
        ["13R"],
    ),
    "does not leave an opponent alone to brawl": (
        view_after(
            two_players(), "2R 6B 9G 12K", ["3R 3G 13R 13G", "12R 12G 1Y 4Y"], [0, 1], "12R 12G"
        ),
        ["3R", "3G", "3R 3G", "13R", "13G"],
    ),
    "plays one by one for a brawl when left alone": (
        view_after(
            two_players(), "2R 6B 9G 12K", ["1R 5R 5G 5B", "4Y 4B 4G 4K"], [1, 1], "4Y 4B 4G 4K,1R"
        ),
        ["5R", "5G", "5B"],
    ),
    "completes its own brawl": (
        view_after(
            two_players(),
            "2R 6B 9G 12K",
            ["7R 8G 12R 1R", "3Y 4Y 5G 13G"],
            [0, 2],
            "3Y,7R,8G,4Y",
        ),
        ["12R"],
    ),
    "prefers its own gunfight to a brawl": (
        view_after(
            after_hits(0, 4, leader=0),
            "2R 6B 9G 12K",
            ["13R 13G 3R 3G", "3Y 4Y 5G 7G", "3B 4B 5B 7B"],
            [2, 1, 1],
            "13R,3Y,3B,13G,4Y,4B",
        ),
        ["3R", "3G"],
    ),
    "beats an equal play if the first wins ties": (stopping_with_a_tie(False), ["13R"]),
    "saves its best card if the last wins ties": (stopping_with_a_tie(True), ["8R"]),
}
