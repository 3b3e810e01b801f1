// What the page draws, picked from the visitor's view and put into the library's words.

import { engine } from "./engine.js";

const NOT_NEWS = ["round_scored", "game_ended", "sticker_revealed", "stickers_shown"];
const pairUp = (keys, values) => Object.fromEntries(keys.map((key, n) => [key, values[n]]));

export async function sceneOf(game) {
  const view = await game.askAsVisitor("game.view");
  const roundIsOver = game.betweenRounds || Boolean(view.result);
  const round = roundIsOver ? view.history.at(-1) : view;
  const hand = roundIsOver ? [] : byFaceValue(view);
  const legal = roundIsOver ? [] : view.legal_actions;
  // A finished trick stays until the next lead.
  const finished = view.trick.length ? undefined : round.tricks.at(-1);
  const plays = finished?.plays ?? view.trick;
  const cards = [...hand, ...round.table, ...plays.flatMap((play) => play.cards)];
  const allPlays = [...plays, ...legal.flatMap(({ play }) => play ?? [])];

  const describe = (type, values) =>
    game.askAsVisitor("text.describe", { values: values.map((data) => ({ type, data })) });
  const actions = legal.map(({ action }) => action);
  const kindIds = [...new Set(allPlays.map((play) => play.combination.kind))];
  const [pad, news, canGoBack, pictures, stickers, labels, kinds] = await Promise.all([
    game.ask("text.pad_data"),
    latestNews(game, describe),
    game.canGoBack(),
    Promise.all(cards.map((card) => game.askAsVisitor("svg.card", { card }))),
    stickerWords(view.rules.stickers, describe),
    describe("action", actions),
    describe("kind", kindIds).then((words) => pairUp(kindIds, words)),
  ]);

  const played = ({ cards, table_cards, combination, winning }) => {
    return { cards, table: table_cards, kind: kinds[combination.kind], winning };
  };
  const option = ({ action, play }, number) => ({
    action,
    label: labels[number],
    cards: action.card ? [action.card] : [],
    sticker: stickers[action.sticker],
    ...(play && played(play)),
  });
  const winners = view.result?.winners;
  const seat = (name, number) => {
    const standing = view.pad.standings.find(({ seat }) => seat === number);
    const play = plays.find(({ seat }) => seat === number);
    return {
      name,
      total: standing.total,
      place: standing.place,
      hits: standing.gunfight_count,
      nearGunfight: view.pad.near_gunfight.includes(number),
      cell: pad.rows.at(-1)?.cells[number],
      winner: Boolean(winners?.includes(number)),
      best: !winners && number === (finished?.winner ?? view.winning_seat),
      gold: winners ? winners.includes(number) : number === finished?.winner,
      active: view.phase === "playing" && view.to_act.includes(number),
      deals: number === round.dealer,
      cards: roundIsOver ? 0 : view.hand_sizes[number],
      prediction: round.predictions[number],
      tricks: (roundIsOver ? view.pad.rounds.at(-1) : view).tricks_won[number],
      doubters: [...round.bets.keys()].filter((other) => round.bets[other] === number),
      sticker: !roundIsOver && stickers[view.chosen_stickers[number]]?.described,
      play: play && played(play),
    };
  };
  const effects = {};
  for (const { card, sticker } of view.stickers) {
    (effects[card] ??= []).push(stickers[sticker].effect);
  }

  return {
    stage: game.betweenRounds ? "scored" : legal.length || winners ? view.phase : "waiting",
    round: round.round,
    rounds: view.rules.rounds,
    turn: view.turn,
    roundIsOver,
    trickIsOver: Boolean(finished),
    leads: !view.trick.length,
    waitingFor: game.names[view.to_act[0]],
    canGoBack,
    ...news,
    warning: pad.warning,
    result: pad.result,
    columns: [pad.round_heading, pad.sums.find(({ key }) => key === "total").label],
    seats: game.names.map(seat),
    table: round.table,
    hand,
    pictures: pairUp(cards, pictures),
    effects,
    options: legal.map(option),
  };
}

function byFaceValue({ hand, faces }) {
  const value = (id) => faces.find(({ card }) => card === id)?.value ?? parseInt(id);
  return hand.toSorted((one, other) => value(one) - value(other));
}

async function latestNews(game, describe) {
  const news = (await game.events()).filter(({ type }) => !NOT_NEWS.includes(type));
  // Between rounds the last is the next deal.
  const event = news.at(game.betweenRounds ? -2 : -1);
  const sentences = (await describe("event", [event]))[0].split("\n");
  return {
    // A deal's second sentence spells out the hand.
    news: event.type === "round_dealt" ? sentences[0] : sentences.join(" "),
    newsIsLoud: event.type === "brawl_won",
  };
}

async function stickerWords(sheet, describe) {
  const ids = sheet.map(({ id }) => id);
  const [described, effects, ...names] = await Promise.all([
    describe("sticker", ids),
    describe("effect", ids),
    ...ids.map((id) => engine.call("text.phrase", { key: `sticker_name.${id}` })),
  ]);
  const words = (id, n) => ({ id, name: names[n], effect: effects[n], described: described[n] });
  return pairUp(ids, ids.map(words));
}
