"""From this library's values to the kit's JSON.

The protocol fixes the keys, while values and records grow.
Only moves and effects are as in records.
"""

from __future__ import annotations

import halfpint as hp
from halfpint._codec import EFFECT, codec_of
from halfpint.conformance._kit import Json

write_action = codec_of(hp.Action).write


def write_cards(cards: tuple[hp.Card, ...]) -> list[str]:
    return [str(card) for card in cards]


def write_play(play: hp.LegalPlay | hp.TrickPlay | hp.CardsPlayed) -> Json:
    cards = {"cards": write_cards(play.cards), "table_cards": write_cards(play.table_cards)}
    return cards | {"strength": play.combination.strength}


def write_scores(scores: tuple[hp.Score, ...]) -> list[Json]:
    items = "tricks", "prediction", "bet", "brawl", "stickers", "hit", "mark"
    return [{item: getattr(score, item) for item in items} for score in scores]


def write_result(result: hp.Result | None) -> Json | None:
    if result is None:
        return None
    return {
        "winners": list(result.winners),
        "totals": list(result.totals),
        "reason": result.reason.value,
    }


def write_pad(pad: hp.ScorePad) -> Json:
    totals = [list(line.totals) for line in pad.rounds]
    return {"totals": totals, "result": write_result(pad.result)}


def write_pad_in_progress(pad: hp.ScorePad) -> Json:
    pending = None
    if pad.pending:
        bets = pad.pending.bets
        pending = {"predictions": list(pad.pending.predictions), "bets": bets and list(bets)}
    return {
        "pending": pending,
        "rounds": len(pad.rounds),
        "counted": sum(line.counted for line in pad.rounds),
        "totals": list(pad.totals),
        "result": write_result(pad.result),
        "dealer": pad.dealer,
    }


def write_view(view: hp.View) -> Json:
    return {
        "phase": view.phase.value,
        "round": view.round,
        "turn": view.turn,
        "dealer": view.dealer,
        "turned_up": view.turned_up and str(view.turned_up),
        "table": write_cards(view.table),
        "hand": write_cards(view.hand),
        "hand_sizes": list(view.hand_sizes),
        "to_act": list(view.to_act),
        "predictions": list(view.predictions),
        "bets": list(view.bets),
        "trick": [{"seat": play.seat} | write_play(play) for play in view.trick],
        "tricks_won": list(view.tricks_won),
        "stickers": [
            {"card": str(placed.card), "effect": EFFECT.write(placed.sticker.effect)}
            for placed in view.stickers
        ],
    }


def write_state(state: hp.RoundState) -> Json:
    declared, nobody = state.rules.declare_table_cards, [None] * state.players
    return {
        "table": write_cards(state.table),
        "hands": [write_cards(hand) for hand in state.hands],
        "leader": state.leader,
        "trick": [
            write_action(hp.Play(play.seat, play.cards, play.table_cards if declared else ()))
            for play in state.trick
        ],
        "tricks_won": list(state.tricks_won),
        "streak": state.streak and list(state.streak),
        "sticker_points": list(state.sticker_points),
        "predictions": state.predictions and list(state.predictions),
        "bets": list(state.bets or nobody),
    }


def write_state_in_play(state: hp.RoundState) -> Json:
    return {
        "state": write_state(state),
        "to_play": state.to_play,
        "legal_actions": len(state.legal_actions),
        "winning_seat": state.winning_seat,
        "brawler": state.brawler,
        "scores": state.scores and write_scores(state.scores),
    }


def write_event(event: hp.Event) -> Json:
    match event:
        case hp.RoundDealt():
            return {
                "type": "round_dealt",
                "round": event.round,
                "dealer": event.dealer,
                "turned_up": str(event.turned_up),
                "table": write_cards(event.table),
                "hand_size": event.hand_size,
                "hand": write_cards(event.hand),
            }
        case hp.PredictionsShown(predictions):
            return {"type": "predictions_shown", "predictions": list(predictions)}
        case hp.StickersShown(stickers, own):
            ids = [sticker and sticker.id for sticker in stickers]
            return {"type": "stickers_shown", "stickers": ids, "own": own and str(own.card)}
        case hp.BetsShown(bets):
            return {"type": "bets_shown", "bets": list(bets)}
        case hp.StickerRevealed(seat, placed):
            where = {"sticker": placed.sticker.id, "card": str(placed.card)}
            return {"type": "sticker_revealed", "seat": seat} | where
        case hp.CardsPlayed(seat):
            return {"type": "cards_played", "seat": seat} | write_play(event)
        case hp.TrickWon(seat, combination, points):
            best = {"cards": write_cards(combination.cards), "strength": combination.strength}
            return {"type": "trick_won", "seat": seat} | best | {"sticker_points": points}
        case hp.BrawlWon(seat):
            return {"type": "brawl_won", "seat": seat}
        case hp.RoundScored(round, scores, totals):
            points_by_seat = {"scores": write_scores(scores), "totals": list(totals)}
            return {"type": "round_scored", "round": round, **points_by_seat}
    return {"type": "game_ended", "result": write_result(event.result)}
