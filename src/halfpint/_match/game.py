"""The whole truth of a match, as a value."""

from __future__ import annotations

from collections.abc import Iterator

from attrs import frozen

from halfpint._core.actions import Action, Bet, PlaceSticker, Predict, SkipSticker
from halfpint._core.cards import Card, Mask, cards_in, mask_of
from halfpint._core.dealing import Deal, check_seed, deal_of
from halfpint._core.round_setup import RoundSetup
from halfpint._core.stickers import Placement
from halfpint._core.tricks import move_behind
from halfpint._core.tuning import Part, part, replacer, trusted
from halfpint._match.common_attributes import GameOrView
from halfpint._match.history import FinishedRound, Leftovers
from halfpint._match.public_parts import Phase, as_shown, is_past


@part
class Secrets(Part):
    """V2 and V3: what is hidden. All but the seed is by seat."""

    seed: int | None
    leftovers: tuple[Leftovers, ...]
    #: This round's hands as they were dealt.
    dealt: tuple[Mask, ...]
    sealed: tuple[Action | None, ...]
    placements: tuple[Placement | None, ...]


@frozen(init=False, eq=False, repr=False, match_args=False)
class Game(GameOrView):  # type: ignore[override]  # Its __attrs_init__ is never called.
    """A match with all its secrets: keep it on the server, and hand out :func:`view_for`.

    Games come from :func:`new_game`, :func:`new_manual_game` and :func:`apply`, and never change.

    :raises InvalidArgumentError: The constructor was called, by ``attrs.evolve`` for example.

    >>> hp.new_game(4, seed=7)
    <Game: 4 players, round 1, turn 0, predicting>
    """

    _secrets: Secrets
    #: From the first lead on. With ``_progress``, it makes the :class:`RoundState`.
    _setup: RoundSetup | None

    @property
    def seed(self) -> int | None:
        """The seed of the deals to come, or ``None`` if the caller deals."""
        return self._secrets.seed

    def _hands(self) -> tuple[Mask, ...]:
        return tuple(map(self._progress.left_of, self._secrets.dealt))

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
        """The deal of each round so far."""
        deals = [self._deal_of(past) for past in self.history[: self.round - 1]]
        if self.turned_up is not None:
            deals.append(deal_of(self.turned_up, self._board.table, self._secrets.dealt))
        return tuple(deals)

    def _deal_of(self, past: FinishedRound) -> Deal:
        leftovers = enumerate(self._secrets.leftovers)
        hands = [self._setting.hand_dealt(past, seat, left) for seat, left in leftovers]
        return deal_of(past.turned_up, mask_of(past.table), hands)

    @property
    def actions(self) -> tuple[Action, ...]:
        """Every move so far. Sealed moves join in seat order when they are shown."""
        rounds: list[FinishedRound | Game] = [*self.history[: self.round - 1], self]
        return tuple(action for round in rounds for action in self._shown_moves(round))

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
        yield from (move_behind(play, self.rules) for play in round.plays)

    def with_seed(self, seed: int) -> Game:
        """The same game, dealing for itself from now on (D6).

        :param seed: As for :func:`new_game`. Cards that have been dealt stay as they are.
        :returns: The game, with its round dealt if it was waiting for that.
        :raises InvalidSeedError: The seed is out of range.

        >>> hp.new_manual_game(4).with_seed(7) == hp.new_game(4, seed=7)
        True
        """
        from halfpint._match.round_start import open_round

        secrets = self._secrets.copy()
        secrets.seed = check_seed(seed)
        if self.phase is Phase.DEALING:
            return open_round(self._setting, self.turn, secrets.seed, secrets.leftovers)
        return with_board_and_secrets(self, self._board, secrets)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._secrets == other._secrets and self._public() == other._public()

    def __hash__(self) -> int:
        return hash((self._secrets, self._board, self._progress))

    def __repr__(self) -> str:
        return f"<Game: {self._summary()}>"

    def _repr_svg_(self) -> str:
        from halfpint import svg
        from halfpint._match.views import view_for

        return svg.view(view_for(self, None))


game_of = trusted(Game)
#: ``with_progress(game, progress)`` is the game with that part replaced, and so on.
with_progress = replacer(Game, "progress")
with_board_and_progress = replacer(Game, "board", "progress")
with_board_and_secrets = replacer(Game, "board", "secrets")
