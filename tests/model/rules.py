"""The options of the game, with their defaults."""

from typing import NamedTuple


class Rules(NamedTuple):
    table_sizes: tuple = tuple(1 + (v + c) % 5 for v in range(1, 14) for c in range(5))  # D4
    dealer_leads: bool = False  # T1
    declare_table_cards: bool = False  # T4
    last_wins_ties: bool = False  # T6
    brawl_tricks: int = 3  # T9
    trick_points: int = 10  # S1
    prediction_points: tuple = (10, 20, 40, 60, 80, 100, 120)  # S3
    bet_points: int = 20  # S4
    brawl_points: int = 30  # S5
    brawl_ends_runs: bool = True  # S6
    rounds: int = 10  # G1
    gunfight_run: int | None = 5  # G2
    brawls_count_for_gunfight: bool = False  # G3
    run_points: int = 10  # G4
    stickers: tuple = ()  # H1
