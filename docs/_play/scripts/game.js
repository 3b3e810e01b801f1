// The visitor's game against the bots, as the engine holds it.

import { engine, onRefusal } from "./engine.js";

export const VISITOR = 0;
const BOTS = {
  easy: { bot: "random" },
  beginner: { bot: "heuristic", skill: 0 },
  normal: { bot: "heuristic" },
  hard: { bot: "search" },
};

export const rulesFor = ({ happyHour }) => (happyHour ? { stickers: "house" } : {});

export class Game {
  /** The latest round whose cards the visitor has asked to see. */
  begun = 0;
  #bot;
  #events = [];
  #reviews = {};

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
  askAsVisitor(method, params) {
    return engine.call(method, { game: this.status.game, seat: VISITOR, ...params });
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
    const action = await this.ask("bot.choose", { seat: this.status.to_act[0], ...this.#bot });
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

  /** Of a finished game, so each round is worked out once for each language. */
  async review(round) {
    const key = `${engine.lang} ${round}`;
    return (this.#reviews[key] ??= await this.askAsVisitor("analysis.review", { round }));
  }

  /** The others' hands and the seed only once the game is over. */
  notes() {
    return this.status.result ? this.ask("notes.game") : this.askAsVisitor("notes.view");
  }
}
