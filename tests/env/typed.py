"""The usual calls of PettingZoo's and Gymnasium's users, for mypy and pyright."""

from halfpint.env import SoloEnv, env

table = env()
table.step(table.action_space(table.agent_selection).sample())
solo = SoloEnv()
solo.step(solo.action_space.sample())
