"""What the page draws, as plain data. It is made from the visitor's view, so it has no secret."""

import re

import halfpint as hp
from halfpint import svg, text

_NOT_NEWS = hp.RoundScored | hp.GameEnded | hp.StickerRevealed
_SCORE_ITEMS = ("tricks", "prediction", "bet", "brawl", "stickers")


def scene(view, events, reviewing, *, names, lang):
    """The table now; when ``reviewing``, as the latest round left it."""

    def say(value):
        return text.describe(value, names=names, lang=lang)

    shown = view.history[-1] if reviewing else view
    number = len(view.history) if reviewing else view.round
    hand = () if reviewing else view.hand
    plays, best = _trick(view, shown.tricks)
    on_show = {*hand, *shown.table, *(card for play in plays for card in play.cards)}
    news = [event for event in events if not isinstance(event, _NOT_NEWS)]
    if reviewing and not view.result:
        news.pop()  # The next round's deal.
    return {
        "stage": "review" if reviewing and not view.result else view.phase,
        "round": number,
        "rounds": view.rules.rounds,
        "turn": view.turn,
        "news": _headline(news[-1], say),
        "newsIsLoud": isinstance(news[-1], hp.BrawlWon),
        "warning": _warning(view, names, lang),
        "result": view.result and say(view.result),
        "winners": view.result.winners if view.result else (),
        "waitingFor": None if reviewing or view.legal_actions else names[view.to_act[0]],
        "trickIsOver": bool(plays) and not view.trick,
        "seats": [
            {
                "name": names[standing.seat],
                "total": standing.total,
                "place": standing.place,
                "hits": standing.gunfight_count,
                "nearGunfight": standing.seat in view.pad.near_gunfight,
                "best": standing.seat == best,
                **_in_round(view, shown, standing.seat, say),
                "play": next((_play(p, say) for p in plays if p.seat == standing.seat), None),
                "score": _score(view.pad, standing.seat, lang) if reviewing else None,
            }
            for standing in sorted(view.pad.standings, key=lambda standing: standing.seat)
        ],
        "table": _ids(shown.table),
        "hand": _ids(sorted(hand, key=lambda c: hp.card_face(c, stickers=view.stickers).value)),
        "pictures": _pictures(on_show, view.stickers, lang),
        "stickerNotes": [
            say(placed) for placed in view.stickers if placed.card in (*hand, *shown.table)
        ],
        "options": [] if reviewing else _options(view, say, lang),
    }


def _headline(event, say):
    lines = say(event).splitlines()
    return lines[0] if isinstance(event, hp.RoundDealt) else " ".join(lines)


def _ids(cards):
    return [str(card) for card in cards]


def _pictures(cards, stickers, lang):
    return {str(card): svg.card(card, stickers=stickers, lang=lang) for card in cards}


def _trick(view, finished):
    """The plays on show, and whose is the best. A finished trick stays until the next lead."""
    if view.trick:
        return view.trick, view.trick[_best(view)].seat
    return (finished[-1].plays, finished[-1].winner) if finished else ((), None)


def _best(view, *more):
    return hp.trick_winner([play.combination for play in (*view.trick, *more)], rules=view.rules)


def _warning(view, names, lang):
    near = [names[seat] for seat in view.pad.near_gunfight]
    if not near:
        return ""
    *others, listed = near
    if others:
        listed = text.phrase("list.last", others=", ".join(others), last=listed, lang=lang)
    return text.phrase("pad.near_gunfight", names=listed, count=len(near), lang=lang)


def _in_round(view, shown, seat, say):
    live = shown is view
    sticker = view.chosen_stickers[seat] if live else None
    return {
        "deals": seat == shown.dealer,
        "active": live and view.phase is hp.Phase.PLAYING and seat in view.to_act,
        "cards": view.hand_sizes[seat] if live else 0,
        "prediction": shown.predictions[seat],
        "tricks": shown.tricks_won[seat],
        "doubters": [other for other, against in enumerate(shown.bets) if against == seat],
        "sticker": sticker and say(sticker),
    }


def _play(play, say):
    return {
        "cards": _ids(play.cards),
        "table": _ids(play.table_cards),
        "kind": say(play.combination.kind),
    }


def _score(pad, seat, lang):
    score = pad.rounds[-1].scores[seat]
    gain = pad.totals[seat] - (pad.rounds[-2].totals[seat] if len(pad.rounds) > 1 else 0)
    points = {item: getattr(score, item) for item in _SCORE_ITEMS}
    items = [text.phrase(f"score.{item}", points=n, lang=lang) for item, n in points.items() if n]
    if for_the_run := gain - score.total:
        items.append(f"{text.phrase('pad.run', lang=lang)} {for_the_run}")
    return {"total": gain, "mark": score.mark, "items": items}


def _options(view, say, lang):
    """The legal actions, in their order, with what the page needs to offer each."""
    options = [{"label": say(action), "cards": []} for action in view.legal_actions]
    sheet = {sticker.id: sticker for sticker in view.rules.stickers}
    for option, action in zip(options, view.legal_actions, strict=True):
        match action:
            case hp.Predict(_, tricks):
                option |= {"tricks": tricks}
            case hp.Bet(_, against):
                option |= {"against": against}
            case hp.PlaceSticker(_, sticker, card):
                name = text.phrase(f"sticker_name.{sticker}", lang=lang)
                option |= {
                    "sticker": name,
                    "effect": say(sheet[sticker].effect),
                    "cards": [str(card)],
                }
    if options and view.phase is hp.Phase.PLAYING:
        plays = hp.legal_plays(view.hand, view.table, rules=view.rules, stickers=view.stickers)
        for option, play in zip(options, plays, strict=True):
            beats = _best(view, play) == len(view.trick) if view.trick else None
            option |= _play(play, say) | {"beats": beats}
    return options


def reference(rules, lang):
    """The reference card as paragraphs of lines, with pictures for the lines that end in cards."""

    def line(words):
        example = re.fullmatch(r" +(.+?)  +((?:\d+[A-Z] ?)+)", words)
        if not example:
            return {"words": words.removeprefix("- ").strip(), "pictures": []}
        pictures = _pictures(hp.parse_cards(example[2]), (), lang)
        return {"words": example[1], "pictures": list(pictures.values())}

    _title, *paragraphs = text.reference_card(rules=rules, lang=lang, width=10_000).split("\n\n")
    return [[line(words) for words in paragraph.splitlines()] for paragraph in paragraphs]
