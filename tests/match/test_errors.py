"""Every refusal of the rules and the match, with its code and its exact message."""

# ruff: noqa: E501 - one case a line reads best

import itertools
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path

import attrs
import numpy as np
import pytest

import halfpint as hp
from halfpint import Play, Predict
from halfpint._checks import facts_by_reason
from tests.helpers.games import HAPPY_HOUR, after, dealt, played, predicted, ready, stuck

TABLE = "1K 3K 7B 8G 12Y"
HANDS = ["2R 5G 9R", "4R 10R 13R"]


def at_table(plays="", *, seat=0, rules=None, **changes):
    """Seat 0 leads, and holds the first of the hands."""
    pad = changes.pop("pad", None) or hp.ScorePad(2, first_dealer=1, rules=rules or hp.Rules())
    told = {"table": TABLE, "hand": HANDS[0], "predictions": [0, 0], "bets": [1, 0]} | changes
    return hp.view_from_table(
        pad,
        seat,
        plays=plays.split("|") if plays and isinstance(plays, str) else plays or (),
        **told,
    )


@cache
def scope():
    """The names that the calls below use."""
    start = dealt(TABLE, HANDS)
    happy = dealt(TABLE, HANDS, stickers=hp.HOUSE_STICKERS[:4], brawl_tricks=1)
    stuck_on = ready(happy, stickers={1: ("blackout", "4R")})
    second = hp.apply_deal(played(stuck_on, "2R | 4R"), hp.Deal(TABLE, HANDS))
    return (
        vars(hp)
        | globals()
        | {
            "np": np,
            "HAPPY_HOUR": HAPPY_HOUR,
            "stuck": stuck,
            "itertools": itertools,
            "deal": hp.Deal(TABLE, HANDS),
            "waiting": hp.new_manual_game(2),
            "start": start,
            "half": after(start, Predict(1, 0)),
            "betting": predicted(start),
            "playing": ready(start),
            "later": played(ready(start), "9R | 4R"),
            "declaring": ready(dealt(TABLE, HANDS, declare_table_cards=True)),
            "over": played(ready(dealt(TABLE, HANDS, rounds=1, brawl_tricks=1)), "2R | 4R"),
            "stickering": predicted(second),
            "view": hp.view_for(start, 0),
            "half_view": hp.view_for(after(start, Predict(1, 0)), 0),
            "stuck_view": hp.view_for(stuck_on, 0),
            "pad": hp.ScorePad(2).with_round([0, 0], None, [1, 0]),
            "seven": hp.Combination("7R"),
            "state": hp.RoundState(TABLE, HANDS, leader=0),
            "parse": lambda parts: hp.RoundState.parse(f"table 9G / {parts}"),
            "at_table": at_table,
            "attrs": attrs,
            "sticker": hp.HOUSE_STICKERS[0],
        }
    )


def number(name, low, high, value):
    return f"{name} must be a whole number from {low} to {high}, not {value}"


def seat(name, high, value):
    return f"{name} must be a seat from 0 to {high}, not {value}"


def wrong(name, expected, actual="NoneType"):
    return f"{name} must be of type {expected}, not {actual}"


def bad_id(value):
    return f"a sticker's id must be 1 to 32 letters, digits, hyphens or underscores, not {value}"


def not_a_card(shown):
    return (
        f"{shown} is not a card: write a value from 1 to 13 and R (red), Y (yellow), G (green), "
        "B (blue) or K (black), as in 7R, with spaces or commas between cards"
    )


def not_cards(actual):
    return f"expected cards, as Card objects or notation such as '7R 13K', not {actual}"


def phase(needed, now):
    return f"that move belongs to the {needed} phase, but this is the {now} phase"


def twice(card):
    return f"{card} is named twice, but the deck has each card once"


def entries(name):
    return f"{name} must be a list of 2 entries, one for each seat"


COUNT = 2**53 - 1
EXTRA = 2_450_000_000
NOT_A_PLAY = "a play needs a hand card, and its combination must be its hand and table cards"
NO_FIELDS = "a {} cannot be built or changed field by field: use new_game, apply, view_for or game_from_view"
NO_PAST = "no order of the tricks {} leads here: the last winner leads, or else the next seat with cards, and 3 in a row end the round"
TOO_MANY_PLAYS = "the open trick has too many plays: count a complete one in the tricks won"
OVER = "the game ended in round 1; start a new one to play on"
WRONG_MOVE = "the move guessed for seat {} does not fit the view: change or drop it"
RULES_TAKERS = [
    "new_game(2, seed=1, rules=None)",
    "ScorePad(2, rules=None)",
    "deal_round(2, seed=1, rules=None)",
    "legal_plays('7R', '', rules=None)",
    "trick_winner([seven], rules=None)",
    "RoundState(TABLE, HANDS, leader=0, rules=None)",
    "score_round([0, 0], None, [1, 0], rules=None)",
]
GAME_TAKERS = [
    "apply(view, Predict(0, 0))",
    "apply_deal(view, deal)",
    "legal_actions(view, 0)",
    "view_for(view, 0)",
    "view_for(view, None)",
    "events_for(view, 0)",
    "round_state(view)",
    "replay(view)",
    "take_back(view, 0)",
    "rewind(view, 0)",
]
SEED_TAKERS = [
    "new_game(2, seed=-1)",
    "new_game(2, seed=None)",
    "new_game(2, seed=2**256)",
    "deal_round(2, seed='7')",
    "sample_game(view, seed=True)",
    "start.with_seed(-1)",
    "game_from_view(view, HANDS, seed=1.0)",
]

CASES = {
    "invalid_argument": {
        "trick_winner([seven, classify('2R 9G')])": "play 2 of the combinations is None: its cards are no combination",
        "ScorePad(2).run_points_in(1)": "the pad has no round yet; enter one first",
        "hand_size(np.int8(9))": "table_size must be a whole number from 1 to 5, not 9",
        "Trick(7, 0)": "plays must be of type list, not int",
        "Trick(later.tricks[0].plays, None)": f"winner must be a whole number from {1 - 2**53} to {2**53 - 1}, not None",
        "attrs.evolve(pad.rounds[0], scores=7)": "scores must be of type list, not int",
        "settle_trick([])": "len(plays) must be a whole number from 1 to 7, not 0",
        "settle_trick('7R')": "plays must be of type list, not str",
        "settle_trick(['7R'], DECK[:6])": "len(table) must be a whole number from 0 to 5, not 6",
        "settle_trick(['7R'], rules=1)": "rules must be of type Rules, not int",
        "apply_round(pad, None, None, [1, 0])": "game must be of type Game, not ScorePad",
        "apply_round(waiting, [0, 0], None, [1, 0], placements=[sticker, None])": "placements must be of type Placement, not Sticker",
        "game_from_pad(waiting)": "pad must be of type ScorePad, not Game",
        "game_from_pad(pad, placements=[])": "placements must be a list of 1 entries",
        "at_table(pad=deal)": "pad must be of type ScorePad | Game | View, not Deal",
        "at_table(['2R'] * 50)": "plays may hold at most 49 entries",
        "at_table(placements=['blackout', None])": "placements must be of type Placement, not str",
        "at_table(sealed=Play(0, '2R'))": "sealed must be of type Predict | PlaceSticker | SkipSticker | Bet, not Play",
        "at_table(to_act=0)": "to_act must be of type list, not int",
        **dict.fromkeys(RULES_TAKERS, wrong("rules", "Rules")),
        **dict.fromkeys(GAME_TAKERS, wrong("game", "Game", "View")),
        "check_action(start, Predict(0, 0))": wrong("view", "View", "Game"),
        "preview(start, '2R')": wrong("view", "View", "Game"),
        "check_action(view, None)": wrong("action", "Action"),
        "Preview('7R', '', seven, 1)": wrong("winning", "bool", "int"),
        "Preview('7G', '', seven, True)": NOT_A_PLAY,
        "RoundState.parse(None)": wrong("text", "str"),
        "RoundState(TABLE, HANDS[0], leader=0)": wrong("hands", "list", "str"),
        "RoundState(TABLE, HANDS, leader=0, trick='1R')": wrong("trick", "list", "str"),
        "RoundState(TABLE, HANDS, leader=0, trick=[''] * 3)": "trick may hold at most 2 entries",
        "RoundState(TABLE, HANDS, leader=0, streak=2)": "streak must be a list of 2 entries",
        "RoundState(TABLE, HANDS, leader=0, streak=(0, 0))": number("streak", 1, 7, 0),
        "RoundState(TABLE, HANDS, leader=0, stickers=None)": wrong("stickers", "list"),
        "hand_size(6)": number("table_size", 1, 5, 6),
        "Trick([], 0)": "the winner of a trick must be one of the seats that played to it",
        "Trick([TrickPlay(1, '7R', '', seven)], 0)": "the winner of a trick must be one of the seats that played to it",
        "Trick([seven], 0)": wrong("plays", "TrickPlay", "Combination"),
        "BetsShown(1)": wrong("bets", "list", "int"),
        "BetsShown([1, None])": number("bets", -COUNT, COUNT, None),
        "BrawlWon(True)": number("seat", -COUNT, COUNT, True),
        "TrickWon(0, '7R', 0)": wrong("combination", "Combination", "str"),
        "Face(7, 'red')": number("colour", 0, 4, "'red'"),
        "attrs.evolve(start, hands=HANDS)": NO_FIELDS.format("Game"),
        "attrs.evolve(view, hand='')": NO_FIELDS.format("View"),
        "ScorePad(2).without_last_round()": "the pad has no round to remove",
        "parse_cards(b'7R')": wrong("text", "str", "bytes"),
        "all_combinations(1)": wrong("kind", "Kind", "int"),
        "deal_round(2, seed=1, round=0)": number("round", 1, 1000, 0),
        "classify('7R', stickers=None)": wrong("stickers", "list"),
        "legal_plays('7R', '', stickers=[sticker])": wrong("stickers", "Placement", "Sticker"),
        "card_face('7R', stickers=itertools.count())": "stickers may hold at most 350 entries",
        "legal_plays(DECK[:11], DECK[11:21], stickers=stuck('1R', WinTies()))": "hand + table may hold at most 20 entries",
        "Placement('7R', 'blackout')": wrong("sticker", "Sticker", "str"),
        "PlaceSticker(0, sticker, '7R')": wrong("sticker", "str", "Sticker"),
        "LegalPlay('7R', '', None)": wrong("combination", "Combination"),
        "LegalPlay('', '7R', seven)": NOT_A_PLAY,
        "TrickPlay(0, '7G', '', seven)": NOT_A_PLAY,
        "trick_winner([])": number("len(combinations)", 1, 7, 0),
        "trick_winner([seven] * 8)": "combinations may hold at most 7 entries",
        "trick_winner({seven})": wrong("combinations", "list", "set"),
        "sticker_points(['7R'])": "combinations must be of type Combination, not str",
        "score_round([0, 0], None, '10')": wrong("tricks_won", "list", "str"),
        "score_round([0, 0], None, {0: 1, 1: 0})": wrong("tricks_won", "list", "dict"),
        "ScorePad(2).with_correction(1, [0, 0], None, [1, 0])": "the pad has no round yet; enter one first",
        "pad.with_correction(0, [0, 0], None, [1, 0])": number("round", 1, 1, 0),
        "apply(over, 'pass')": wrong("action", "Action", "str"),
        "apply(over, Predict(0, 0), turn=-1)": number("turn", 0, COUNT, -1),
        "apply(start, Predict(0, 0), turn=False)": number("turn", 0, COUNT, False),
        "apply_deal(waiting, None)": wrong("deal", "Deal"),
        "events_for(start, 0, since=-1)": number("since", 0, COUNT, -1),
        "sample_game(start, seed=1)": wrong("view", "View", "Game"),
        "game_from_view(start, HANDS)": wrong("view", "View", "Game"),
        "game_from_view(view, HANDS[:1])": "hands must be a list of 2 entries",
        "game_from_view(view, HANDS, moves=[1])": wrong("moves", "Action", "int"),
        "game_from_view(view, HANDS, moves=[1] * 5)": "moves may hold at most 4 entries",
    },
    "invalid_players": {
        "new_game(1, seed=1)": "a game has 2 to 7 players, not 1",
        "RoundState(TABLE, [''] * 8, leader=0)": "a game has 2 to 7 players, not 8",
        "parse('hands 1R / leader 1')": "a game has 2 to 7 players, not 1",
        "new_manual_game(8)": "a game has 2 to 7 players, not 8",
        "ScorePad(['Ursus', 'Corax'])": "a game has 2 to 7 players, not <list>",
        "deal_round(10**5000, seed=1)": "a game has 2 to 7 players, not <huge int>",
        "deal_round(-COUNT, seed=1)": f"a game has 2 to 7 players, not -{COUNT}",
        "score_round([1], None, [1])": "a game has 2 to 7 players, not 1",
    },
    "invalid_seat": {
        "at_table(seat=2, table='')": "seat must be a seat from 0 to 1, not 2",
        "at_table(pad=view_for(waiting, 0), seat=2)": "seat must be a seat from 0 to 1, not 2",
        "at_table(to_act=[2])": "to_act must be a seat from 0 to 1, not 2",
        "Predict(-1, 0)": seat("seat", 6, -1),
        "Bet(True, 0)": seat("seat", 6, True),
        "Bet(0, 1.0)": seat("against", 6, 1.0),
        "Play(None, '7R')": seat("seat", 6, None),
        "SkipSticker(np.int8(7))": seat("seat", 6, 7),
        "PlaceSticker('0', 'a', '7R')": seat("seat", 6, "'0'"),
        "TrickPlay(7, '7R', '', seven)": seat("seat", 6, 7),
        "legal_actions(start, 2)": seat("seat", 1, 2),
        "legal_actions(start, -1)": seat("seat", 1, -1),
        "legal_actions(start, True)": seat("seat", 1, True),
        "legal_actions(start, 1.0)": seat("seat", 1, 1.0),
        "view_for(start, -1)": seat("seat", 1, -1),
        "events_for(over, 2)": seat("seat", 1, 2),
        "apply(playing, Predict(2, 0))": seat("seat", 1, 2),
        "apply(betting, Bet(0, 2))": seat("against", 1, 2),
        "new_game(2, seed=1, first_dealer=2)": seat("first_dealer", 1, 2),
        "deal_round(2, seed=1, first_dealer=2)": seat("first_dealer", 1, 2),
        "score_round(None, None, [3, 0], brawler=2)": seat("brawler", 1, 2),
        "score_round([0, 0], [2, 0], [1, 0])": "seat 0 must bet against a seat from 0 to 1, not 2",
        "RoundState(TABLE, HANDS, leader=2)": seat("leader", 1, 2),
        "parse('hands 1R | 2R / leader 2')": seat("leader", 1, 2),
        "RoundState(TABLE, HANDS, leader=0, streak=(2, 1))": seat("streak", 1, 2),
        "RoundState(TABLE, HANDS, leader=0, trick=[Play(2, '1R')])": seat("seat", 1, 2),
        "state.play(Play(2, '2R'))": seat("seat", 1, 2),
        "take_back(start, 2)": seat("seat", 1, 2),
        "rewind(start, 2)": seat("seat", 1, 2),
        "game_from_view(view, HANDS, moves=[Predict(2, 0)])": seat("seat", 1, 2),
    },
    "invalid_seed": dict.fromkeys(
        SEED_TAKERS, "a seed must be a whole number from 0 to 2**256 - 1, as random_seed() gives"
    ),
    "invalid_prediction": {
        "Predict(0, 7)": "a prediction is a whole number from 0 to 6, not 7",
        "score_round([-1, 0], None, [1, 0])": "seat 0 must predict a whole number from 0 to 6, not -1",
    },
    "invalid_card": {
        "Card(0, Colour.RED)": number("a card's value", 1, 13, 0),
        "Card(7, 'R')": number("a card's colour", 0, 4, "'R'"),
        "classify([Card])": not_cards("type"),
        "classify([state])": not_cards("RoundState"),
        "classify(7.0)": not_cards("float"),
        "classify([DECK[0], 7])": not_cards("int"),
    },
    "bad_notation": {
        "parse_cards('7R 14R')": not_a_card("'14R'"),
        "parse_cards('\\x1b[2J')": not_a_card("'\\x1b[2J'"),
        "parse_cards('x' * 40)": not_a_card(repr("x" * 40)),
        "parse_cards('x' * 41)": not_a_card(repr("x" * 40) + "..."),
        "parse_cards(' ' * 10_001)": "card notation may be at most 10000 characters long",
        "parse('hand 1R')": "'hand 1R' is no part of a round: begin each part with one of table hands leader trick won streak points predictions bets",
        "parse('1R')": "'1R' is no part of a round: begin each part with one of table hands leader trick won streak points predictions bets",
        "parse('Table 1R')": "the part table is given twice",
        "parse('hands 1R | 2R')": "the part leader is missing; a round looks like: table 9G / hands 7R 7G | 2B / leader 0",
        "parse('hands 1R | 2R / leader 0 won 0 0')": "the part leader takes whole numbers, and parts end with /, but it has 'won'",
        "parse('hands 1R | 2R / leader 0 / streak 1')": "the part streak takes exactly 2 number(s)",
        "parse('hands 1R / leader 0 / trick - + 9G')": not_a_card("'-'"),
        "parse('hands 1R / leader 0 / trick 9R + 9G + 9B')": not_a_card("'+'"),
        "PlaceSticker(0, 'a', '7R 7G')": "expected exactly one card, such as 7R, not '7R 7G'",
    },
    "duplicate_card": {
        "at_table(hand='1K')": "1K is named twice, but the deck has each card once",
        "settle_trick(['7R 1K', '7R 1K'], '1K')": "7R is named twice, but the deck has each card once",
        "parse_cards('7R 2G r7')": twice("7R"),
        "classify([DECK[0], DECK[0]])": twice("1R"),
        "legal_plays('7R 2G 5B', '5B 7R')": twice("5B"),
        "best_combination('7R', '7R')": twice("7R"),
        "parse('hands 1R | 2R / leader 0 / trick 2R')": twice("2R"),
        "parse('hands 1R | 9G / leader 0')": twice("9G"),
        "Play(0, '7R', '7R')": twice("7R"),
        "Deal(TABLE, ['2R 5G 1K', HANDS[1]])": twice("1K"),
        "Deal(TABLE, [HANDS[0]] * 2)": twice("2R"),
        "game_from_view(view, [None, '2R 6G 6B'])": twice("2R"),
        "game_from_view(view_for(later, 0), [None, '4R 6B'])": twice("4R"),
    },
    "invalid_rules": {
        "Rules(rounds=1001)": number("the rule rounds", 1, 1000, 1001),
        "Rules(brawl_tricks=None)": number("the rule brawl_tricks", 1, 1000, None),
        "Rules(gunfight_run=0)": number("the rule gunfight_run", 1, 1000, 0),
        "Rules(bet_points=-1)": number("the rule bet_points", 0, 10**6, -1),
        "Rules(table_sizes=[6] * 65)": number("the rule table_sizes", 1, 5, 6),
        "Rules(prediction_points=[0.5] * 7)": number("the rule prediction_points", 0, 10**6, 0.5),
        "Rules(table_sizes=itertools.repeat(1))": "the rule table_sizes must be a list of 65 numbers",
        "Rules(prediction_points=5)": "the rule prediction_points must be a list of 7 numbers",
        "Rules(last_wins_ties=np.True_)": f"the rule last_wins_ties must be true or false, not <numpy.{np.bool_.__name__}>",
        "Rules(table_sizes={'pink': 1})": "the rule table_sizes goes by card, such as 7R, or by colour, such as red, not by 'pink'",
        "Rules(table_sizes={'1R': 1, 'r1': 2})": "the rule table_sizes gives 1R more than one number",
        "Rules(table_sizes={'1R': 1})": "the rule table_sizes needs a number for every card, but has none for 1Y",
        "Rules(last_wins_ties=1)": "the rule last_wins_ties must be true or false, not 1",
    },
    "invalid_sheet": {
        "ShiftValue(13)": number("a sticker's by", -12, 12, 13),
        "SetValue(0)": number("a sticker's value", 1, 13, 0),
        "SetColour(5)": number("a sticker's colour", 0, 4, 5),
        "TrickPoints(None)": number("a sticker's points", -(10**6), 10**6, None),
        "Sticker('a', 7, WinTies())": number("a sticker's min_prediction", 0, 6, 7),
        "Sticker('a', 0, WinTies)": wrong("effect", "Effect", "type"),
        "Sticker('', 0, WinTies())": bad_id("''"),
        "Sticker('<b>', 0, WinTies())": bad_id("'<b>'"),
        "Sticker('a' * 33, 0, WinTies())": bad_id(repr("a" * 33)),
        "Sticker(1, 0, WinTies())": bad_id(1),
        "Rules(stickers=True)": wrong("stickers", "list", "bool"),
        "Rules(stickers=['a'])": wrong("stickers", "Sticker", "str"),
        "Rules(stickers=[sticker] * 51)": "stickers may hold at most 50 entries",
        "Rules(stickers=[sticker] * 2)": "two stickers have the id watered-down, but each needs its own",
    },
    "invalid_deal": {
        "at_table(table='')": "the table must have 1 to 5 cards, not 0",
        "at_table(table=f'{TABLE} 1R')": "the table must have 1 to 5 cards, not 6",
        "Deal('', HANDS)": "the table must have 1 to 5 cards, not 0",
        "Deal(TABLE + ' 6Y', HANDS)": "the table must have 1 to 5 cards, not 6",
        "Deal(TABLE, HANDS[:1])": "a deal needs a list of 2 to 7 hands",
        "Deal(TABLE, [''] * 8)": "a deal needs a list of 2 to 7 hands",
        "Deal(TABLE, HANDS[0])": "a deal needs a list of 2 to 7 hands",
        "Deal(TABLE, [HANDS[0], '6Y'])": "seat 1 must hold 3 cards, so that hand and table make 8, not 1",
        "Deal(TABLE, HANDS, turned_up='2R')": "the turned-up card 2R must be one of the table cards",
        "apply_deal(new_manual_game(3), deal)": "this game needs a deal of 3 hands, not 2",
    },
    "invalid_round": {
        "game_from_pad(pad.with_bets(None))": "round 2 is half entered on the pad; finish or remove it first",
        "apply_round(waiting, [0, 0], None, [1, 0], placements=[None])": "placements must be a list of 2 entries, one for each seat",
        "at_table(placements=[None])": "placements must be a list of 2 entries, one for each seat",
        "pad.with_round([0], None, [1, 0])": entries("predictions"),
        "pad.with_round([0, 0], [1], [1, 0])": entries("bets"),
        "pad.with_round([0, 0], None, [1, 0, 0])": entries("tricks_won"),
        "pad.with_round([0, 0], None, [1, 0], sticker_points=[0])": entries("sticker_points"),
        "pad.with_round([0, 0], None, [-1, 2])": number("tricks_won of seat 0", 0, 7, -1),
        "parse('hands 1R | 2R / leader 0 / won 0 8')": number("tricks_won of seat 1", 0, 7, 8),
        "parse('hands 1R | 2R / leader 0 / points 0')": entries("sticker_points"),
        "parse('hands 1R | 2R / leader 0 / predictions 1 -')": "seat 1 needs a prediction, unless the round ended in a brawl",
        "pad.with_rules(Rules(brawl_tricks=1))": "round 1 is impossible with these players and rules; correct or remove it first",
        "pad.with_round([0, 0], None, [1, 0], sticker_points=[None, 0])": number(
            "sticker_points of seat 0", -EXTRA, EXTRA, None
        ),
        "pad.with_round([0, None], None, [1, 0])": "seat 1 needs a prediction, unless the round ended in a brawl",
        "pad.with_round(None, None, [1, 0])": "seat 0 needs a prediction, unless the round ended in a brawl",
        "pad.with_round([0, 0], None, [4, 4])": "a round has 1 to 7 tricks, not 8",
        "pad.with_round([0, 0], None, [5, 1])": "with the tricks 5 1 somebody won 3 in a row, which is a brawl: name the brawler",
        "pad.with_round(None, None, [2, 1], brawler=0)": "with the tricks 2 1 seat 0 cannot have been the first to win 3 in a row: check the counts and the brawler",
        "pad.with_round([0, 0], None, [1, 0], sticker_points=[5, 0])": "seat 0 has sticker points, which need rules with a sheet of stickers",
        "score_round([0, 0], None, [1, 0], sticker_points=[0, 5], rules=HAPPY_HOUR)": "seat 1 won no trick, so its sticker points must be 0",
    },
    "invalid_state": {
        "RoundState('', HANDS, leader=0)": "the table must have 1 to 5 cards, not 0",
        "RoundState(TABLE + ' 6Y', HANDS, leader=0)": "the table must have 1 to 5 cards, not 6",
        "RoundState(TABLE, ['', '1R 2R 3R'], leader=1, tricks_won=[0, 1])": "seat 1 would need 4 cards for its hand and the tricks so far, but this table leaves 3",
        "RoundState(TABLE, ['', ''], leader=None, tricks_won=[2, 2])": "this table leaves cards for at most 3 tricks, not 4",
        "parse('hands 1R | - / leader 1')": "seat 1 cannot lead without cards",
        "parse('hands 1R | 2R / leader 0 / trick 3R | 4R')": TOO_MANY_PLAYS,
        "parse('hands 1R | 2R / leader - / trick 3R')": TOO_MANY_PLAYS,
        "parse('hands 1R | 2R / leader 1 / won 1 0')": NO_PAST.format("1 0"),
        "parse('hands 1R | 2R / leader 0 / won 3 0')": NO_PAST.format("3 0"),
        "parse('hands 1R | 2R / leader 0 / won 2 0 / streak 0 1')": NO_PAST.format("2 0"),
        "parse('hands - | - / leader -')": NO_PAST.format("0 0"),
        "RoundState('9G', ['1R', '', ''], leader=None, tricks_won=[2, 2, 1], rules=Rules(brawl_tricks=2))": "several seats could have won the brawl: name the streak",
        "parse('hands 1R | 2R / leader 0 / points 0 5')": "seat 1 won no trick, so its sticker points must be 0",
    },
    "round_over": {
        "parse('hands - | - / leader - / won 1 0').play('1R')": "the round is over, so nobody is to play"
    },
    "not_your_seat": {
        "at_table(seat=None)": "a spectator has no cards and no moves",
        "at_table(pad=view_for(waiting, 1))": "seat 1 cannot move for seat 0",
        "at_table(bets=None, sealed=Bet(1, 0))": "seat 0 cannot move for seat 1",
        "check_action(view, Predict(1, 0))": "seat 0 cannot move for seat 1",
        "check_action(view_for(start, None), Predict(1, 0))": "a spectator has no cards and no moves",
        "preview(view_for(start, None), '2R')": "a spectator has no cards and no moves",
    },
    "cannot_take_back": {
        "take_back(start, 1)": "seat 1 has made no move to take back",
        "take_back(later, 0)": "seat 0 cannot take its move back: somebody has played since",
        "take_back(betting, 1)": "seat 1 cannot take its move back: something secret has been shown since",
        "rewind(start, 1)": "seat 1 has made no choice in this round to go back to",
    },
    "invalid_guess": {
        "game_from_view(view, [None, '6Y'])": "seat 1 holds 3 cards, not 1",
        "game_from_view(view, ['2R 6Y 6G', HANDS[1]])": "seat 0 is known to hold 5G, so its hand must include it",
        "game_from_view(half_view, HANDS)": "seat 1 has made a secret move, so the guess must include one",
        "game_from_view(stuck_view, HANDS)": "seat 1 has made a secret move, so the guess must include one",
        "game_from_view(half_view, HANDS, moves=[Predict(0, 1)])": WRONG_MOVE.format(0),
        "game_from_view(half_view, HANDS, moves=[Predict(1, 1)] * 2)": WRONG_MOVE.format(1),
        "game_from_view(stuck_view, HANDS, moves=[PlaceSticker(1, 'bar-tab', '4R')])": WRONG_MOVE.format(
            1
        ),
        "game_from_view(stuck_view, HANDS, moves=[PlaceSticker(1, 'blackout', '4R')] * 2)": WRONG_MOVE.format(
            1
        ),
        "game_from_view(view_for(waiting, 0), ['', ''], seed=1)": "a game that waits for its deal cannot have a seed",
    },
    "game_over": {
        "apply(over, Predict(5, 0), turn=0)": OVER,
        "apply_deal(over, deal)": OVER,
        "round_state(over)": OVER,
        "preview(view_for(over, 0), '5G')": OVER,
        "over.pad.with_round([0, 0], None, [1, 0])": OVER,
    },
    "stale_turn": {
        "apply(playing, Play(0, '2R'), turn=1)": "this move is for turn 1, but the game is at turn 2; look again",
        "apply(betting, Predict(5, 0), turn=0)": "this move is for turn 0, but the game is at turn 1; look again",
        "apply(start, Predict(0, 0), turn=9)": "this move is for turn 9, but the game is at turn 0; look again",
    },
    "wrong_phase": {
        "apply_round(start, None, None, [1, 0])": "that move belongs to the dealing phase, but this is the predicting phase",
        "at_table(pad=start)": "that move belongs to the dealing phase, but this is the predicting phase",
        "apply(waiting, Predict(0, 0))": phase("predicting", "dealing"),
        "apply(half, Bet(1, 1))": phase("betting", "predicting"),
        "apply(betting, SkipSticker(0))": phase("stickering", "betting"),
        "apply(start, Play(0, '2R'))": phase("playing", "predicting"),
        "round_state(betting)": phase("playing", "betting"),
        "apply_deal(start, deal)": phase("dealing", "predicting"),
        "game_from_view(half_view, HANDS, moves=[Bet(1, 0)])": phase("betting", "predicting"),
    },
    "wrong_seat": {
        "apply(playing, Play(1, '2R'))": "seat 0 is to play, not seat 1",
        "state.play(Play(1, '4R'))": "seat 0 is to play, not seat 1",
        "parse('hands 1R | 2R | 3R / leader 0 / trick 4R | - | 5R')": "seat 1 is to play, not seat 2",
    },
    "already_acted": {
        "apply(half, Predict(1, 0))": "seat 1 has made its move and must wait for the others"
    },
    "self_bet": {
        "apply(betting, Bet(1, 1))": "seat 1 cannot bet against itself; choose an opponent",
        "pad.with_round([0, 0], [0, 0], [1, 0])": "seat 0 cannot bet against itself; choose an opponent",
    },
    "card_not_held": {
        "at_table(rules=HAPPY_HOUR, placements=[Placement('4R', sticker), None])": "seat 0 does not hold 4R; choose from its hand",
        "at_table(rules=HAPPY_HOUR, placements=[None, Placement('2R', sticker)])": "seat 1 does not hold 2R; choose from its hand",
        "apply(playing, Play(0, '2R 4R 6B', '13K'))": "seat 0 does not hold 4R; choose from its hand",
        "apply(playing, Play(0, '1K'))": "seat 0 does not hold 1K; choose from its hand",
        "apply(later, Play(0, '9R'))": "seat 0 does not hold 9R; choose from its hand",
        "apply(stickering, PlaceSticker(0, 'blackout', '4R'))": "seat 0 does not hold 4R; choose from its hand",
        "game_from_view(stuck_view, HANDS, moves=[PlaceSticker(1, 'blackout', '2R')])": "seat 1 does not hold 2R; choose from its hand",
    },
    "bad_table_cards": {
        "apply(playing, Play(0, '2R', '1K'))": "name only hand cards: under these rules table cards join by themselves",
        "apply(declaring, Play(0, '2R', '1K 2G 5G'))": f"2G is not on the table, which is {TABLE}",
    },
    "no_combination": {
        "settle_trick(['7R', '2R 9G'], '1K')": "2R 9G is not a combination, alone or with table cards; leave out spares",
        "settle_trick(['1K'], '1K')": "a play needs at least one card from the hand; nobody may pass",
        "settle_trick([DECK[:6]])": "1R 1Y 1G 1B 1K 2R is not a combination; there may be no spare cards",
        "Combination('')": "a play needs at least one card from the hand; nobody may pass",
        "apply(playing, Play(0, '', '1K'))": "a play needs at least one card from the hand; nobody may pass",
        "parse('hands 1R | 2R / leader 0 / trick + 9G')": "a play needs at least one card from the hand; nobody may pass",
        "RoundState('1R 2G', ['3Y 4K 5B', ''], leader=0).play('3Y 4K')": "3Y 4K is not a combination yet; add 5B, or play fewer cards",
        "Combination('8G 7R')": "7R 8G is not a combination; there may be no spare cards",
        "apply(declaring, Play(0, '2R', '1K'))": "1K 2R is not a combination; there may be no spare cards",
        "apply(playing, Play(0, '2R 5G'))": "2R 5G is not a combination, alone or with table cards; leave out spares",
    },
    "invalid_table": {
        "at_table(pad=pad)": "the pad must say who dealt first",
        "at_table(hand='2R 5G')": "seat 0 was dealt 3 cards, so that hand and table make 8, but its hand and its plays have 2",
        "at_table('2R', hand='2R 3R 4R 5R')": "seat 0 was dealt 3 cards, so that hand and table make 8, but its hand and its plays have 4",
        "at_table('2R|4R', hand='', rules=Rules(brawl_tricks=1))": "seat 0 was dealt 3 cards, so that hand and table make 8, but its hand and its plays have 1",
        "at_table(predictions=[0, None])": "the round went on, so the predictions need an entry for seat 1",
        "at_table('2R', predictions=None, bets=None)": "the round went on, so the predictions need an entry for seat 0",
        "at_table(predictions=None, bets=None, placements=[None, sticker])": "the round went on, so the predictions need an entry for seat 0",
        "at_table('2R', bets=[1, None])": "the round went on, so the bets need an entry for seat 1",
        "at_table(to_act=[1])": "the seats to act do not fit the moves that have been made",
        "at_table(bets=None, to_act=[1])": "the seats to act do not fit the moves that have been made",
        "at_table(bets=[1, None], to_act=[])": "the seats to act do not fit the moves that have been made",
        "at_table(bets=[1, None], to_act=[0, 1])": "the seats to act do not fit the moves that have been made",
        "at_table(rules=HAPPY_HOUR, placements=[sticker, None])": "name the card on which seat 0 put watered-down: it is known by now",
        "at_table('2R|4R 4G 4B', rules=HAPPY_HOUR, placements=[None, sticker])": "name the card on which seat 1 put watered-down: it is known by now",
        "at_table('2R|4R', rules=Rules(stickers=[sticker], brawl_tricks=1), placements=[None, sticker])": "name the card on which seat 1 put watered-down: it is known by now",
        "at_table('2R|4R|10R', rules=Rules(brawl_tricks=1))": "play 3 comes after the end of the round",
        "at_table([Play(1, '4R')])": "play 1 is by seat 1, but seat 0 was to play",
        "at_table('2R|2R')": "play 2 has 2R, which is on the table, spent or in another hand",
        "at_table('2R|9R')": "play 2 has 9R, which is on the table, spent or in another hand",
        "at_table('3K 1K')": "play 1 has 1K, which is on the table, spent or in another hand",
        "at_table('9R|4R|9R')": "play 3 has 9R, which is on the table, spent or in another hand",
        "at_table('9R 9G 9B')": "play 1 is by seat 0, which does not hold 9G",
        "at_table('2R|4R|6R 6G 6B')": "play 3 has too many cards: seat 1 has 2 left that are unknown",
        "at_table('2R|4R 13G')": "play 2 is illegal: seat 1 cannot play 4R 13G to this table",
        "at_table('2R 1K', rules=Rules(declare_table_cards=True))": "play 1 is illegal: seat 0 cannot play 2R 1K to this table",
    },
    "unknown_sticker": {
        "at_table(rules=HAPPY_HOUR, placements=[None, Sticker('blackout', 0, WinTies())])": "the sheet's sticker blackout is a different one; take it from the rules",
        "apply(stickering, PlaceSticker(0, 'x' * 99, '4R'))": f"the sheet has no sticker {'x' * 33}; it has: watered-down blackout bar-tab top-up",
        "apply(stickering, PlaceSticker(0, 'x\\n', '4R'))": "the sheet has no sticker x\\n; it has: watered-down blackout bar-tab top-up",
    },
    "sticker_used": {
        "apply(stickering, PlaceSticker(1, 'blackout', '2R'))": "seat 1 has already used blackout; choose another or skip"
    },
    "sticker_locked": {
        "at_table(rules=HAPPY_HOUR, placements=[None, HOUSE_STICKERS[3]])": "top-up needs a prediction of 1 or more, but seat 1 said 0",
        "apply(stickering, PlaceSticker(0, 'top-up', '4R'))": "top-up needs a prediction of 1 or more, but seat 0 said 0",
    },
}


@pytest.mark.parametrize("code", CASES)
def test_refusals(code):
    names = scope()
    for call, message in CASES[code].items():
        with pytest.raises(hp.HalfPintError) as raised:
            eval(call, names)
        error = raised.value
        assert (error.code, str(error)) == (code, message), call
        assert all(getattr(error, name) == fact for name, fact in error.facts.items())
        error.add_note("from a worker")
        again = pickle.loads(pickle.dumps(error))
        assert (type(again), again.args, vars(again)) == (type(error), error.args, vars(error))


def test_every_error_and_reason_has_a_case():
    names, reached = scope(), set()
    for call in itertools.chain(*CASES.values()):
        with pytest.raises(ValueError) as raised:  # noqa: PT011
            eval(call, names)
        reached.add((type(raised.value), raised.value.reason))
    # Found in saved errors, or raised by the upper layers.
    elsewhere = {(hp.InvalidRoundError, "number"), (hp.InvalidRoundError, "no_stickers")}
    elsewhere |= {(hp.InvalidArgumentError, "multiple"), (hp.InvalidArgumentError, "fraction")}
    errors = [getattr(hp, name) for name in hp.__all__ if name.endswith("Error")]
    assert (
        reached == {(error, reason) for error in errors for reason in error._messages} - elsewhere
    )


def test_a_message_holds_no_control_character():
    error = hp.StickerUsedError("used", seat=0, sticker="ü\x1b[2J\n")
    assert str(error) == "seat 0 has already used ü\\x1b[2J\\n; choose another or skip"


def test_the_facts_of_each_reason_are_listed():
    assert facts_by_reason(hp.TableCardsError) == {
        "not_declared": (),
        "not_on_table": ("card", "table"),
    }


def test_facts_are_values():
    with pytest.raises(hp.NoCombinationError) as raised:
        hp.apply(scope()["playing"], Play(0, ""))
    assert raised.value.facts == {"cards": ()}
    with pytest.raises(hp.InvalidPredictionError) as raised:
        Predict(0, 7)
    assert raised.value.facts == {"name": "prediction", "low": 0, "high": 6, "value": "7"}
    with pytest.raises(hp.InvalidPlayersError) as raised:
        hp.ScorePad(8)
    assert raised.value.name == "players"
    with pytest.raises(hp.WrongPhaseError) as raised:
        hp.apply(scope()["playing"], Predict(0, 0))
    assert raised.value.phase is hp.Phase.PLAYING


def test_refusals_do_not_depend_on_assert():
    script = """if True:
        from tests.match.test_errors import CASES, hp, scope
        names = scope()
        for code, calls in CASES.items():
            for call in calls:
                try:
                    eval(call, names)
                except hp.HalfPintError as error:
                    print(error.code)
    """
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-O", "-c", script], cwd=root, text=True)
    assert printed.split() == [code for code, calls in CASES.items() for _ in calls]
