"""Records with one part changed."""

import copy

DROP = object()
ODD = [DROP, None, True, -1, 0, 1, 6, 2**53, 1.0, "", "7R", "over", "top-up", [], [[]], [0], {}]


def edited(data, steps, value):
    """A copy with one part replaced, or dropped."""
    data = copy.copy(data)
    if len(steps) > 1:
        data[steps[0]] = edited(data[steps[0]], steps[1:], value)
    elif value is DROP:
        del data[steps[0]]
    else:
        data[steps[0]] = value
    return data


def places(data, *steps):
    if isinstance(data, dict | list):
        for step, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield (*steps, step), part
            yield from places(part, *steps, step)
