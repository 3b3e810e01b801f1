"""The whole truth of a match, as a value."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import define, evolve, field, frozen

from halfpint._core.basics.actions import Action, Bet, PlaceSticker, Predict, SkipSticker
from halfpint._core.basics.cards import Card, Mask, cards_in, mask_of
from halfpint._core.basics.dealing import Deal, check_seed, deal_masks, hand_size, unchecked_deal
from halfpint._core.basics.stickers import Placement
from halfpint._core.tricks.progress import Progress, before_play
from halfpint._core.tricks.setup import RoundSetup
from halfpint._core.tricks.winning import move_that_made
from halfpint._match.state.attributes import GameOrView
from halfpint._match.state.history import FinishedRound, Leftovers, Placements
from halfpint._match.state.public import Board, Past, Phase, as_shown, is_past


@define(unsafe_hash=True)
class Secrets:
    """V2 and V3: what is hidden. All but the seed is by seat."""

    seed: int | None
    #: The cards that brawls left in the hands, in earlier rounds.
    leftovers: tuple[Leftovers, ...]
    #: This round's hands as they were dealt.
    dealt: tuple[Mask, ...]
    sealed: tuple[Action | None, ...]
    placements: Placements

    def with_sealed(self, sealed: tuple[Action | None, ...]) -> Secrets:
        return Secrets(self.seed, self.leftovers, self.dealt, sealed, self.placements)


@frozen(init=False, repr=False, match_args=False)
class Game(GameOrView):  # type: ignore[override]  # Its __attrs_init__ has more fields.
    """A match with all its secrets: keep it on the server, and hand out :func:`view_for`.

    Games come from :func:`new_game`, :func:`new_manual_game` and :func:`apply`, and never change.

    :raises InvalidArgumentError: The constructor was called, by ``attrs.evolve`` for example.

    >>> hp.new_game(4, seed=7)
    <Game: 4 players, round 1, turn 0, predicting>
    """

    _secrets: Secrets
    #: Only while playing. With ``_progress``, it makes the :class:`RoundState`.
    _setup: RoundSetup | None = field(eq=False)

    @property
    def seed(self) -> int | None:
        """The seed of the deals to come, or ``None`` if the caller deals."""
        return self._secrets.seed

    def _hands(self) -> tuple[Mask, ...]:
        return tuple(map(self._progress.unplayed, self._secrets.dealt))

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat holds, in index order."""
        return tuple(map(cards_in, self._hands()))

    @property
    def sealed(self) -> tuple[Action | None, ...]:
        """The moves that wait to be shown, by seat."""
        return self._secrets.sealed

    @property
    def placements(self) -> tuple[Placement | None, ...]:
        """Where each seat's sticker of this round went, once stickering is over; else ``None``."""
        return self._secrets.placements

    @property
    def deals(self) -> tuple[Deal, ...]:
        """The deal of each round so far, but for those without cards."""
        deals, leftovers = [], list(enumerate(self._secrets.leftovers))
        for finished in self._earlier_rounds():
            hands = [self._past.hand_dealt(finished, seat, left) for seat, left in leftovers]
            deals.append(unchecked_deal(finished.turned_up, mask_of(finished.table), hands))
        if self.turned_up is not None:
            deals.append(unchecked_deal(self.turned_up, self._board.table, self._secrets.dealt))
        return tuple(deals)

    def _earlier_rounds(self) -> tuple[FinishedRound, ...]:
        """At the end, the history includes the round that is on the table."""
        return self.history[:-1] if self.result and self.turned_up else self.history

    @property
    def actions(self) -> tuple[Action, ...]:
        """Every move so far. Sealed moves join in seat order when they are shown."""
        rounds: list[FinishedRound | Game] = [*self._earlier_rounds(), self]
        return tuple(move for each in rounds if each.turned_up for move in self._shown_moves(each))

    def _shown_moves(self, round: FinishedRound | Game) -> Iterator[Action]:
        phase = self.phase if round is self else Phase.OVER
        if is_past(Phase.PREDICTING, phase):
            yield from map(Predict, range(self.players), as_shown(round.predictions))
        if is_past(Phase.STICKERING, phase) and self.rules.stickers:
            for seat, placed in enumerate(round.placements):
                if placed is None:
                    yield SkipSticker(seat)
                else:
                    yield PlaceSticker(seat, placed.sticker.id, placed.card)
        if is_past(Phase.BETTING, phase):
            yield from map(Bet, range(self.players), as_shown(round.bets))
        yield from (move_that_made(play, self.rules) for play in round.plays)

    def with_seed(self, seed: int) -> Game:
        """The same game, dealing for itself from now on (D6).

        :param seed: As for :func:`new_game`. Cards that have been dealt stay as they are.
        :returns: The game, with its round dealt if it was waiting for that.
        :raises InvalidSeedError: The seed is out of range.

        >>> hp.new_manual_game(4).with_seed(7) == hp.new_game(4, seed=7)
        True
        """
        seed = check_seed(seed)
        if self.phase is Phase.DEALING:
            return start_round(self._past, self.turn, seed, self._secrets.leftovers)
        return with_secrets(self, evolve(self._secrets, seed=seed))

    def __hash__(self) -> int:
        return hash((self._secrets, self._board, self._progress))

    def __repr__(self) -> str:
        return f"<Game: {self._summary()}>"

    def _repr_svg_(self) -> str:
        from halfpint import svg, view_for

        return svg.view(view_for(self, None))


def unchecked_game(
    past: Past,
    board: Board,
    progress: Progress,
    waiting: tuple[int, ...],
    secrets: Secrets,
    setup: RoundSetup | None = None,
) -> Game:
    game = object.__new__(Game)
    game.__attrs_init__(past, board, progress, waiting, secrets, setup)
    return game


def with_secrets(game: Game, secrets: Secrets) -> Game:
    return unchecked_game(*game._public(), secrets, game._setup)


def with_setup(game: Game) -> Game:
    """Find each hand's plays, for a game whose play begins or is under way."""
    return unchecked_game(*game._public(), game._secrets, game._setup_with(game._secrets.dealt))


def start_round(
    past: Past,
    turn: int,
    seed: int | None,
    leftovers: tuple[Leftovers, ...],
    cards: tuple[Card, Mask, tuple[Mask, ...]] | None = None,
) -> Game:
    """Clear the table, and lay out the caller's cards or else the seed's, if there are any."""
    players = past.pad.players
    if seed is not None:
        cards = deal_masks(players, seed, past.round, past.dealer, past.pad.rules)
    if cards is None:
        phase, size = Phase.OVER if past.pad.result else Phase.DEALING, 0
    else:
        phase, size = Phase.PREDICTING, hand_size(cards[1].bit_count())
    turned_up, table, hands = cards or (None, 0, (0,) * players)
    nothing = (None,) * players
    board = Board(phase, turn, turned_up, table, nothing, nothing, nothing)
    secrets = Secrets(seed, leftovers, hands, nothing, nothing)
    waiting = tuple(range(players)) if cards else ()
    return unchecked_game(past, board, before_play(players, size), waiting, secrets)
