"""Wrong ports of the game, made by changing the naive model. The kit alone must fail them.

``python -m tests.conformance.wrong_ports [MODULE ...]`` tries the mutants and the slips in these
modules of ``tests/model``, by default in all.
"""
