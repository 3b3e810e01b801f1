"""How the model refuses what the rules do not allow."""


class Refused(Exception):
    """Something illegal. It has changed nothing."""

    @property
    def code(self):
        return self.args[0]


def require(condition, code):
    if not condition:
        raise Refused(code)
