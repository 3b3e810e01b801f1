"""The network and its critic in PyTorch, and what they are trained to do."""

import numpy as np
import torch
from torch.nn import functional

from halfpint._search.features.seats import POSITION_FEATURES, SEAT_FEATURES
from halfpint._search.network.layers import SHAPES
from tests.training.self_play import BRAWL, HAND_FEATURES, HIT, POINTS, SECRETS, lambda_returns

#: The critic sees every hand. It reads the position up to the actor's own hand and seat.
_PUBLIC = POSITION_FEATURES - HAND_FEATURES - SEAT_FEATURES
CRITIC_SHAPES = {
    "critic_seat": (SEAT_FEATURES + SECRETS, 64),
    "critic_trunk": (_PUBLIC + 2 * 64, 96),
    "critic_trunk_to_seat": (96, 48),
    "critic_seat_hidden": (64, 48),
    "critic_values": (48, 4),
}
#: Output layers start small, and so do those that read a sum over the seats.
_GAINS = dict.fromkeys(["rating", "move_values", "seat_values", "critic_values"], 0.05)
_GAINS |= dict.fromkeys(["seats", "critic_trunk"], 0.25)


def _column(rows, name):
    return torch.from_numpy(np.ascontiguousarray(rows[name]))


def _sum_by(owners, rows, count):
    return rows.new_zeros(count, *rows.shape[1:]).index_add_(0, owners, rows)


def _log_softmax_by(owners, logits, count):
    tops = logits.new_zeros(count).scatter_reduce_(
        0, owners, logits.detach(), "amax", include_self=False
    )
    shifted = logits - tops[owners]
    return shifted - _sum_by(owners, shifted.exp(), count).log()[owners]


def _log_loss(logits, targets):
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="sum")


class Model:
    """All weights lie in one vector, the network's first and as in its file."""

    def __init__(self):
        shapes = SHAPES | CRITIC_SHAPES
        sizes = [(rows + 1) * columns for rows, columns in shapes.values()]
        self.vector = torch.zeros(sum(sizes))
        self.network_size = sum(sizes[: len(SHAPES)])
        self.layers = {}
        for name, part in zip(shapes, self.vector.split(sizes), strict=True):
            rows, columns = shapes[name]
            layer = self.layers[name] = part.view(rows + 1, columns)
            layer[:-1].normal_(0, _GAINS.get(name, 0.8) * (2 / rows) ** 0.5)
        self.layers["rating"][-1] = torch.tensor([-3, 0, 0.7])  # Gunfights are rare; a lead counts.
        self._parameters = {
            name: (layer[:-1].detach().requires_grad_(), layer[-1].detach().requires_grad_())
            for name, layer in self.layers.items()
        }

    def take_gradient(self, name):
        weights, biases = self._parameters[name]
        gradient = torch.cat([weights.grad, biases.grad[None]])
        weights.grad = biases.grad = None
        return gradient

    def _layer(self, name, inputs):
        weights, biases = self._parameters[name]
        return torch.addmm(biases, inputs, weights)

    def _join(self, name, inputs, shared_name, shared, owners):
        """A hidden layer of each row's own inputs and those of its position."""
        weights, biases = self._parameters[name]
        start = (self._layer(shared_name, shared) + biases).index_select(0, owners)
        return start.addmm_(inputs, weights).relu_()

    def _trunk(self, position, seats, owners):
        hidden = self._layer("seat", seats).relu_()
        pooled = self._layer("seats", _sum_by(owners, hidden, len(position)))
        return self._layer(
            "trunk", (self._layer("position", position) + pooled).relu_()
        ).relu_(), hidden

    def _critic(self, position, seats, owners, rows, actors):
        hidden = self._layer("critic_seat", torch.cat([seats, _column(rows, "secrets")], 1)).relu_()
        pooled = _sum_by(owners, hidden, len(position)) / 2
        trunk = torch.cat([position[:, :_PUBLIC], pooled, hidden.index_select(0, actors)], 1)
        trunk = self._layer("critic_trunk", trunk).relu_()
        hidden = self._join("critic_seat_hidden", hidden, "critic_trunk_to_seat", trunk, owners)
        hit, brawl, points, remainder = self._layer("critic_values", hidden).unbind(1)
        bet_lost = hit[_column(rows, "bet_against")] + _sum_by(owners, brawl, len(position))[owners]
        points = points + _column(rows, "bet_points") * (1 - bet_lost)
        return torch.stack([hit, brawl, points, remainder], 1)

    def decision_losses(self, experience, decay, entropy_weight):
        """Actor-critic, and the values of the move that was made."""
        decisions, rows = experience.decisions, experience.decision_seats
        count, position = len(decisions), _column(decisions, "features")
        seats, owners = _column(rows, "features"), _column(rows, "owner")
        actors = _column(decisions, "first_seat") + _column(decisions, "actor")
        values = self._critic(position, seats, owners, rows, actors)
        found = lambda_returns(decisions, experience.rounds, values.detach().numpy(), decay)
        returns, advantages = map(torch.from_numpy, found)

        trunk, _ = self._trunk(position, seats, owners)
        moves, movers = _column(experience.moves, "features"), _column(experience.moves, "owner")
        hidden = self._join("move", moves, "trunk_to_move", trunk, movers)
        outputs = self._layer("move_values", self._layer("move_hidden", hidden).relu_())
        logits, hits, points, gains = outputs.unbind(1)
        log_policy = _log_softmax_by(movers, logits, count)
        policy = log_policy.exp()
        chosen, meant = _column(decisions, "chosen"), ~_column(decisions, "slipped")
        gain = gains[chosen] - _sum_by(movers, policy.detach() * gains, count)
        return {
            "critic": 0.5 * ((values - returns).square().sum(1) * meant[owners]).sum(),
            "policy": -(advantages * meant * log_policy[chosen]).sum(),
            "entropy": entropy_weight * (policy * log_policy).sum(),
            "advantage": 0.25 * (gain - advantages).square().sum(),
            "hit": 0.04 * _log_loss(hits[chosen], returns[actors, HIT].clamp(0, 1)),
            "points": 0.08 * (points[chosen] - returns[actors, POINTS]).square().sum(),
        }

    def seat_losses(self, experience):
        """What became of each seat in the round, and which values it held."""
        rows, position = experience.watched_seats, _column(experience.watched, "features")
        owners, outcome = _column(rows, "owner"), _column(rows, "outcome")
        trunk, hidden = self._trunk(position, _column(rows, "features"), owners)
        hidden = self._join("seat_hidden", hidden, "trunk_to_seat", trunk, owners)
        unseen = _column(rows, "unseen")
        outputs = self._layer("seat_values", hidden)
        values, tricks, held = outputs.tensor_split([3, -unseen.shape[1]], 1)
        hit, brawl, points = values.unbind(1)
        log_held = (held + (unseen + 1e-6).log()).log_softmax(1)
        further = _column(rows, "further_tricks")
        return {
            "seat hit": 0.06
            * (_log_loss(hit, outcome[:, HIT]) + _log_loss(brawl, outcome[:, BRAWL])),
            "seat points": 0.05 * (points - outcome[:, POINTS]).square().sum(),
            "tricks": 0.04 * functional.cross_entropy(tricks, further, reduction="sum"),
            "held": -0.02 * (_column(rows, "held") * log_held).sum(),
        }

    def standings_loss(self, rounds):
        """The chances before a round, by `features.standings`, should be those after it."""
        seated = _column(rounds, "seated").bool()
        hidden = self._layer("standing", _column(rounds, "standings").flatten(0, 1)).relu_()
        gunfight, bonus, slope = self._layer("rating", hidden).view(*seated.shape, -1).unbind(2)
        slope = (slope.exp() * seated).sum(1, True) / seated.sum(1, True)
        on_points = (slope * _column(rounds, "leads") + bonus).masked_fill(~seated, -1e9).softmax(1)
        odds = gunfight.exp() * _column(rounds, "may_complete_gunfight")
        chances = (odds + on_points) / (1 + odds.sum(1, True))
        return {"standings": -(_column(rounds, "chances_after") * (chances + 1e-9).log()).sum()}
