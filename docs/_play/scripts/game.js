// The visitor's game against the bots, as the engine holds it.

import { engine, onRefusal } from "./engine.js";

export const VISITOR = 0;
const BOTS = { easy: "random", normal: "heuristic", hard: "search" };
// Shared among the legal actions, so that a choice of 70 stickerings is not a long wait.
const HINT_PLAYOUTS = 1000;
const REVIEW_SAMPLES = 24;

export const rulesFor = ({ happyHour }) => (happyHour ? { stickers: "house" } : {});

export class Game {
  /** The latest round whose cards the visitor has asked to see. */
  begun = 0;
  #bot;
  #events = [];
  #review = {};

  constructor(status, names, { level }) {
    Object.assign(this, { status, names });
    this.#bot = BOTS[level];
  }

  static async start(settings) {
    const players = Number(settings.players);
    const given = [settings.name, ...Array(players - 1).fill("")];
    const names = await engine.call("text.names", { players, names: given });
    const setup = { players, names, first_dealer: players - 1, rules: rulesFor(settings) };
    return new Game(await engine.call("game.start", setup), names, settings);
  }

  static async resume(text, begun, settings) {
    const status = await engine.call("game.load", { text });
    if (!status.seeded) throw new Error("seed: null");
    const names = await engine.call("text.names", { players: status.players, names: status.names });
    return Object.assign(new Game(status, names, settings), { begun });
  }

  ask(method, params) {
    return engine.call(method, { game: this.status.game, ...params });
  }

  /** Ask with no more than the visitor knows. */
  askAsVisitor(method, params, onProgress) {
    return engine.call(method, { game: this.status.game, seat: VISITOR, ...params }, onProgress);
  }

  /** Whether the round that has just ended is still on show. */
  get betweenRounds() {
    const { phase, round } = this.status;
    return phase === "predicting" && round > 1 && round > this.begun;
  }

  proceed() {
    this.begun = this.status.round;
  }

  async move(action, turn) {
    this.status = await this.ask("game.move", { action, turn });
    // Sealed moves have nothing to show, so the bots make theirs at once.
    while (this.status.turn === turn) await this.advance();
  }

  async advance() {
    const action = await this.ask("bot.choose", { seat: this.status.to_act[0], bot: this.#bot });
    this.status = await this.ask("game.move", { action });
  }

  canGoBack() {
    const cannot = onRefusal(() => false);
    return this.askAsVisitor("game.rewind", { dry_run: true }).then(Boolean, cannot);
  }

  async goBack() {
    this.status = await this.askAsVisitor("game.rewind");
    this.#events = [];
    this.proceed();
  }

  async events() {
    const { events } = await this.askAsVisitor("game.events", { since: this.#events.length });
    return (this.#events = [...this.#events, ...events]);
  }

  hints(options) {
    const samples = Math.min(100, Math.floor(HINT_PLAYOUTS / options));
    return this.askAsVisitor("analysis.hints", { samples });
  }

  /** Of a finished game, so it is worked out once for each language. */
  async review(lang, onProgress) {
    const params = { samples: REVIEW_SAMPLES };
    return (this.#review[lang] ??= await this.askAsVisitor("analysis.review", params, onProgress));
  }
}
