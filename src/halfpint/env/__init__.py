"""The game as a PettingZoo and as a Gymnasium environment. It needs the ``rl`` extra."""

try:
    from halfpint.env._solo import SoloEnv
    from halfpint.env._table import HalfPintEnv, env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"halfpint.env needs {error.name}, which comes with the rl extra: "
        'run pip install ".[rl]" in a clone of halfpint',
        name=error.name,
    ) from error

__all__ = ["HalfPintEnv", "SoloEnv", "env"]
