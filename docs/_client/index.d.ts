import type { Action, Card, HalfPintError, LightView, Methods, Seat, StickerId } from "./halfpint.js";

export type * from "./halfpint.js";

/** Holds games and score pads by id, and answers calls in the order in which they were made. */
export interface Engine {
  /** The language of words and refusals, for calls that give no `lang`. */
  lang?: string;
  /**
   * Call a method. The promise is rejected with a `Refusal` if the engine says no, and with a plain
   * `Error` if it has stopped. On Pyodide, `onProgress` hears how far a review has got.
   */
  call<M extends keyof Methods>(
    method: M,
    params: Methods[M]["params"],
    onProgress?: (progress: { done: number; total: number }) => void,
  ): Promise<Methods[M]["result"]>;
  /** Stop the engine, which forgets what is open. Calls that have no answer yet are rejected. */
  close(): void;
}

/**
 * Start an engine on Pyodide, which needs no Python: in a browser in a worker, in Node on this
 * thread. In a browser, `onDownload` hears how many bytes have come so far.
 */
export function startEngine(options?: { onDownload?: (bytes: number) => void }): Promise<Engine>;

/** In Node, start an engine as a subprocess. The default `command` is `["halfpint", "engine"]`. */
export function spawnEngine(options?: { command?: string[] }): Promise<Engine>;

/** The engine said no, and changed nothing. The message is for the player. */
export class Refusal extends Error {
  private constructor();
  /** The library's error code, such as "stale_turn". */
  readonly code: string;
  readonly reason: string;
  readonly facts: HalfPintError["facts"];
  /** The number that JSON-RPC gives the error: 1 if the request was well formed. */
  readonly rpcCode: number;
}

/** One of a light view's `choices`. A `play` is one of a group's `combinations`. */
export type Choice =
  | { prediction: number }
  | { sticker: StickerId; card: Card }
  | { sticker: null }
  | { bet: Seat }
  | { play: string };

/** The action for `game.move` that makes a choice. `{ sticker: null }` skips the stickers. */
export function actionFor(view: LightView, choice: Choice): Action;
