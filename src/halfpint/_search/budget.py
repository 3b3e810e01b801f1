"""A limit on a search. It counts steps and not seconds, so results are the same on any machine."""


class OutOfStepsError(Exception):
    """A search has used up its budget. Whoever set the budget catches this."""


class Budget:
    """The steps that a search has left."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps

    def check(self) -> None:
        if self.steps < 0:
            raise OutOfStepsError
