"""A game and its model, which take every move together and must agree after each."""

import halfpint as hp
from tests import model
from tests.lockstep import questions
from tests.lockstep.agreeing import agree, by_library, by_model
from tests.lockstep.translation import (
    action_of,
    itemised,
    placement_of,
    plain_card,
    plain_cards,
    plain_move,
    plain_rules,
    plain_stickers,
    plain_trick,
)
from tests.model import scoring


class Pair:
    def __init__(self, players, rules, seed, first_dealer):
        if seed is None:
            self.game = hp.new_manual_game(players, first_dealer=first_dealer, rules=rules)
        else:
            self.game = hp.new_game(players, seed=seed, first_dealer=first_dealer, rules=rules)
        self.match = model.Match(players, plain_rules(rules), seed, first_dealer)
        self.refusals = set()
        self.compare()

    @classmethod
    def replaying(cls, game):
        """The pair at this game's position."""
        pair = cls(game.players, game.rules, game.seed, game.first_dealer)
        deals = iter(game.deals)
        for action in (*game.actions, *filter(None, game.sealed)):
            if pair.game.phase is hp.Phase.DEALING:
                pair.deal(*plain_deal(next(deals)))
            pair.move(plain_move(action))
        if pair.game.phase is not game.phase:
            pair.deal(*plain_deal(next(deals)))
        assert pair.game == game
        return pair

    def move(self, move, turn=None):
        before, seat = self.game, move[1]
        listed = move in self.legal.get(seat, []) and turn in (None, self.match.turn)
        if move[0] == "play" and seat in self.match.seats:
            questions.compare_previews(before, self.match, *move[1:])
        refusal = self.attempt(
            lambda: self.match.apply(move, turn),
            lambda: hp.apply(before, action_of(move), turn=turn),
        )
        assert (refusal is None) == listed
        view = hp.view_for(before, seat if seat in self.match.seats else None)
        _, checked = by_library(lambda: hp.check_action(view, action_of(move), turn=turn))
        agree(check_action=(checked, refusal))

    def deal(self, table, hands):
        self.attempt(
            lambda: self.match.deal(table, hands, table[0] if table else None),
            lambda: hp.apply_deal(self.game, hp.Deal(model.name(table), map(model.name, hands))),
        )

    def enter_round(self, entry, placed):
        placements = placed and [placement_of(each, self.game.rules) for each in placed]
        self.attempt(
            lambda: self.match.enter_round(entry, placed),
            lambda: hp.apply_round(self.game, **entry._asdict(), placements=placements),
        )

    def attempt(self, on_model, on_library):
        """Both accept, or both refuse with one code, which is returned."""
        (_, expected), (game, actual) = by_model(on_model), by_library(on_library)
        agree(refusal=(actual, expected))
        if expected:
            self.refusals.add(expected)
        else:
            self.game = game
            self.compare()
        return expected

    def compare(self):
        game, match = self.game, self.match
        self.legal = {seat: match.legal_moves(seat) for seat in match.seats}
        latest = [trick for past in game.history[-1:] for trick in past.tricks] + [*game.tricks]
        agree(
            phase=(game.phase.value, match.phase),
            round=(game.round, match.round),
            turn=(game.turn, match.turn),
            dealer=(game.dealer, match.dealer),
            to_act=(list(game.to_act), match.to_act),
            turned_up=(game.turned_up and plain_card(game.turned_up), match.turned_up),
            table=(list(plain_cards(game.table)), match.table),
            hands=([list(plain_cards(hand)) for hand in game.hands], match.hands),
            hand_sizes=(list(game.hand_sizes), [len(hand) for hand in match.hands]),
            predictions=(list(game.predictions), match.predictions),
            bets=(list(game.bets), match.bets),
            stickers=(plain_stickers(game.stickers), match.stickers),
            trick=(plain_trick(game.trick), match.trick),
            last_trick=([(plain_trick(t.plays), t.winner) for t in latest[-1:]], match.tricks[-1:]),
            winning_seat=(game.winning_seat, match.winning_seat),
            tricks_won=(list(game.tricks_won), match.tricks_won),
            rounds_scored=(len(game.pad.rounds), len(match.pad)),
            legal_moves=(
                {seat: list(map(plain_move, hp.legal_actions(game, seat))) for seat in match.seats},
                self.legal,
            ),
        )
        if game.phase in (hp.Phase.DEALING, hp.Phase.OVER) or not any(game.sealed + game.trick):
            compare_pads(game.pad, match.pad, match.rules)


def compare_pads(pad, rounds, rules):
    """The library's pad against the model's counted rounds."""
    seats = range(pad.players)
    result = pad.result and (list(pad.result.winners), list(pad.result.totals), pad.result.reason)
    counted = [line for line in pad.rounds if line.counted]
    by_seat = sorted(pad.standings, key=lambda standing: standing.seat)
    counts = [scoring.gunfight_count(rounds, seat, rules) for seat in seats]
    agree(
        counted=(len(counted), len(rounds)),
        scores=([itemised(line.scores) for line in counted[-1:]], [*map(itemised, rounds[-1:])]),
        totals=(list(pad.totals), model.totals(rounds, pad.players, rules)),
        result=(result, model.result(rounds, pad.players, rules)),
        run=([s.run for s in by_seat], [scoring.run(rounds, s, rules) for s in seats]),
        longest_runs=(
            [s.longest_run for s in by_seat],
            [scoring.longest_run(rounds, s, rules) for s in seats],
        ),
        brawls=([s.brawls for s in by_seat], [scoring.brawls(rounds, s) for s in seats]),
        gunfight_counts=([s.gunfight_count for s in by_seat], counts),
        near_gunfight=(
            list(pad.near_gunfight),
            [s for s in seats if not result and counts[s] + 1 == rules.gunfight_run],
        ),
    )


def plain_deal(deal):
    table = sorted(deal.table, key=lambda card: card != deal.turned_up)
    return plain_cards(table), [plain_cards(hand) for hand in deal.hands]
