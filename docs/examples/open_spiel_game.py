"""Half-Pint Heroes as an OpenSpiel game. Run it to see ISMCTS play against a random bot."""

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import halfpint as hp
from halfpint import encoding

SEED_BYTES = 8  # Chance draws the game's seed, byte by byte, and the seed fixes every deal.
TYPE = pyspiel.GameType(
    short_name="halfpint",
    long_name="Half-Pint Heroes",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.CONSTANT_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=7,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
    parameter_specification={"players": 2, "rounds": 1},
)


class HalfPint(pyspiel.Game):
    def __init__(self, params=None):
        params = TYPE.parameter_specification | (params or {})
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.action_count(),
            max_chance_outcomes=256,
            num_players=params["players"],
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=params["rounds"] * params["players"] * 9,  # Predict, bet, 7 plays.
        )
        super().__init__(TYPE, info, params)

    def new_initial_state(self):
        return State(self)

    def max_chance_nodes_in_history(self):
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type=None, params=None):
        return InformationState()


class State(pyspiel.State):
    def __init__(self, game):
        super().__init__(game)
        self.seed, self.game = b"", None

    def current_player(self):
        if self.game is None:
            return pyspiel.PlayerId.CHANCE
        return self.game.to_act[0] if self.game.to_act else pyspiel.PlayerId.TERMINAL

    def is_terminal(self):
        return self.current_player() == pyspiel.PlayerId.TERMINAL

    def chance_outcomes(self):
        return [(byte, 1 / 256) for byte in range(256)]

    def _legal_actions(self, player):
        return sorted(encoding.actions_by_id(hp.view_for(self.game, player)))

    def _apply_action(self, action):
        if self.game is not None:
            view = hp.view_for(self.game, self.current_player())
            self.game = hp.apply(self.game, encoding.decode_action(view, action))
            return
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            rules = hp.Rules(rounds=self.get_game().get_parameters()["rounds"])
            self.game = hp.new_game(self.num_players(), seed=int.from_bytes(self.seed), rules=rules)

    def _action_to_string(self, player, action):
        return str(action)

    def returns(self):
        winners = self.game.result.winners if self.is_terminal() else ()
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.num_players())]

    def resample_from_infostate(self, player, sampler):
        state = self.clone()
        state.game = hp.sample_game(hp.view_for(self.game, player), seed=int(sampler() * 2**53))
        return state

    def __str__(self):
        return f"{self.seed.hex()} {self.game}"


class InformationState:
    """A seat's events hold its hands and every move in order. Its view adds the sealed moves."""

    tensor = None

    def set_from(self, state, player):
        """There is no tensor to fill."""

    def string_from(self, state, player):
        if state.game is None:
            return f"{player}"
        view = hp.view_for(state.game, player)
        sealed = view.to_act, view.predictions, view.bets
        return f"{player} {hp.events_for(state.game, player)} {sealed}"


pyspiel.register_game(TYPE, HalfPint)


def ismcts_against_random(rng):
    """Play a game of one round, and give the share of the win that ISMCTS gets."""
    game = pyspiel.load_game("halfpint(players=2,rounds=1)")
    rollouts = mcts.RandomRolloutEvaluator(random_state=rng)
    bot = ismcts.ISMCTSBot(game, rollouts, uct_c=1.0, max_simulations=100, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        mine = state.current_player() == 0
        state.apply_action(bot.step(state) if mine else rng.choice(state.legal_actions()))
    return state.returns()[0]


if __name__ == "__main__":
    rng = np.random.RandomState(1)
    print(f"ISMCTS won {sum(ismcts_against_random(rng) for _ in range(20))} of 20 games")
