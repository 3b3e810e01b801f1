"""The numbers that the network reads, from what one seat knows.

These modules keep to the part of Python that Numba compiles: numbers, tuples, loops, and the fields
of the classes in ``inputs``. So ``batch`` compiles these very functions, for itself and for the
trainer. (Numba cannot branch inside a tuple with stars, hence ``&`` for ``and`` there.) A change to
any feature calls for new weights.
"""
