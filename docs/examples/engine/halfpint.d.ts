// Types for halfpint's records of format 2 and its engine 1.0.0.
// Generated from their schemas by json-schema-to-typescript@16.0.0.

/** The engine's reply to a request for the method M. */
export type Reply<M extends keyof Methods> = { jsonrpc: "2.0"; id: string | number | null } & (
  | { result: Methods[M]["result"] }
  | { error: { code: number; message: string; data: HalfPintError } }
);

/**
 * @minItems 2
 * @maxItems 7
 */
export type Names = string[];
export type Seat = number;
export type Round = number;
export type StickerId = string;
export type Prediction = number;
export type Effect =
  ShiftValue | SetValue | SetColour | AnyColour | WinTies | RaiseKind | TrickPoints;
export type Colour = "red" | "yellow" | "green" | "blue" | "black";
export type Phase = "dealing" | "predicting" | "stickering" | "betting" | "playing" | "over";
export type Ending = "points" | "gunfight";
/**
 * Written as "7R". Loading takes any spelling of the notation.
 */
export type Card = string;
export type Action = Predict | PlaceSticker | SkipSticker | Bet | Play;
export type Cards = Card[];
export type Kind =
  | "single"
  | "pair"
  | "two_pairs"
  | "three_of_a_kind"
  | "straight"
  | "full_house"
  | "flush"
  | "four_of_a_kind"
  | "straight_flush"
  | "five_of_a_kind"
  | "royal_flush";
export type GameEvent =
  | RoundDealt
  | PredictionsShown
  | StickersShown
  | BetsShown
  | StickerRevealed
  | CardsPlayed
  | TrickWon
  | BrawlWon
  | RoundScored
  | GameEnded;
/**
 * @maxItems 100000
 */
export type GameEvents = GameEvent[];
export type Fact = SingleFact | (SingleFact | unknown[])[];
export type SingleFact =
  string | number | boolean | null | CardFact | PhaseFact | ErrorFact | IntegerFact;
export type HalfpintRecord =
  | GameRecord
  | ViewRecord
  | PadRecord
  | RulesRecord
  | DealRecord
  | ActionRecord
  | EventRecord
  | EventsRecord
  | ErrorRecord
  | RoundStateRecord
  | PreviewRecord
  | LightViewRecord;

/**
 * Where the other types start.
 */
export interface Halfpint {
  methods: Methods;
  record: HalfpintRecord;
}
/**
 * The methods, by name.
 */
export interface Methods {
  /**
   * Open a new game. It keeps the `names` of this call.
   */
  "game.start": {
    params: Wording & {
      /**
       * How many play.
       */
      players: number;
      /**
       * The seed, best as decimal text. If absent, a random one.
       */
      seed?: (string | number) | null;
      /**
       * Have no seed, and wait for each deal.
       */
      manual?: boolean;
      /**
       * The seat that deals round 1.
       */
      first_dealer?: Seat;
      /**
       * The rules that differ from the default; stickers may be "house".
       */
      rules?: Options;
    };
    result: GameStatus;
  };
  /**
   * Say where a game stands.
   */
  "game.status": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
    };
    result: GameStatus;
  };
  /**
   * Supply the next deal of a manual game.
   */
  "game.deal": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The round's cards.
       */
      deal: Deal;
    };
    result: GameStatus;
  };
  /**
   * Make a move. With `turn` and `epoch`, one that is sent twice or late is refused.
   */
  "game.move": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The move.
       */
      action: Action;
      /**
       * Refuse unless the move is this seat's. Null, a spectator, has no moves.
       */
      seat?: Seat | null;
      /**
       * Refuse unless the game is at this turn.
       */
      turn?: number | null;
      /**
       * Refuse unless the game has had this many take-backs.
       */
      epoch?: number | null;
    };
    result: GameStatus;
  };
  /**
   * Undo the seat's latest move, unless it uncovered anything or somebody has played since.
   */
  "game.take_back": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat, from 0.
       */
      seat: Seat;
      /**
       * Answer or refuse as ever, but change nothing.
       */
      dry_run?: boolean;
    };
    result: GameStatus;
  };
  /**
   * Go back to the seat's last choice in this round, whatever it has seen of the others since.
   */
  "game.rewind": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat, from 0.
       */
      seat: Seat;
      /**
       * Answer or refuse as ever, but change nothing.
       */
      dry_run?: boolean;
    };
    result: GameStatus;
  };
  /**
   * Give all that a seat knows, with its legal actions and the past rounds.
   */
  "game.view": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat that looks; null for a spectator.
       */
      seat: Seat | null;
    };
    result: View;
  };
  /**
   * Give what a seat's screen draws now, without the past rounds and the rules.
   */
  "game.light_view": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat that looks; null for a spectator.
       */
      seat: Seat | null;
    };
    result: LightView;
  };
  /**
   * Give what a seat has seen happen. In a new epoch, start again from 0.
   */
  "game.events": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat that looks; null for a spectator.
       */
      seat: Seat | null;
      /**
       * How many events to skip.
       */
      since?: number;
      /**
       * Refuse unless the game has had this many take-backs.
       */
      epoch?: number | null;
    };
    result: NewEvents;
  };
  /**
   * Refuse a move just as `game.move` would, but do not make it.
   */
  "game.check": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat, from 0.
       */
      seat: Seat;
      /**
       * The move.
       */
      action: Action;
      /**
       * Refuse unless the game is at this turn.
       */
      turn?: number | null;
    };
    result: null;
  };
  /**
   * Say what some cards would count as, and whether they would be the best of the trick.
   */
  "game.preview": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat, from 0.
       */
      seat: Seat;
      /**
       * The hand cards, as a list or in notation.
       */
      cards: Cards | string;
      /**
       * The table cards, if they are named.
       */
      table_cards?: Cards | string;
    };
    result: Preview;
  };
  /**
   * Give the round being played, with all hands open.
   */
  "game.round_state": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
    };
    result: RoundState;
  };
  /**
   * Open a second game like this one, as it stands or as it stood.
   */
  "game.copy": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * Keep only this many moves and supplied deals.
       */
      step?: number | null;
    };
    result: GameStatus;
  };
  /**
   * Give the text of the game's record. It holds the seed and all hands.
   */
  "game.save": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The caller's own data. If absent, what was loaded.
       */
      metadata?: {
        [k: string]: unknown;
      } | null;
      /**
       * The format to write.
       */
      format?: number;
    };
    result: string;
  };
  /**
   * Open a saved game of any format, under a new id. It keeps its names and its metadata.
   */
  "game.load": {
    params: Wording & {
      /**
       * The text of a record.
       */
      text: string;
    };
    result: LoadedGame;
  };
  /**
   * Forget a game.
   */
  "game.close": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
    };
    result: null;
  };
  /**
   * Open an empty pad. It keeps the `names` of this call.
   */
  "pad.start": {
    params: Wording & {
      /**
       * How many play.
       */
      players: number;
      /**
       * The seat that deals round 1.
       */
      first_dealer?: Seat | null;
      /**
       * The rules that differ from the default; stickers may be "house".
       */
      rules?: Options;
    };
    result: OpenPad;
  };
  /**
   * Give all that is on a pad.
   */
  "pad.get": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
    };
    result: OpenPad;
  };
  /**
   * Enter or change the next round's predictions.
   */
  "pad.predictions": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
      /**
       * The tricks predicted; null where missing.
       */
      predictions: (Prediction | null)[] | null;
    };
    result: OpenPad;
  };
  /**
   * Enter or change the next round's bets.
   */
  "pad.bets": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
      /**
       * The seat that each seat bet against; null for no bet.
       */
      bets: (Seat | null)[] | null;
    };
    result: OpenPad;
  };
  /**
   * Enter the tricks, and score the round.
   */
  "pad.tricks": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
      /**
       * The tricks won by each seat.
       */
      tricks_won: number[];
      /**
       * The seat that won a brawl.
       */
      brawler?: Seat | null;
      /**
       * What each seat's tricks gave it in Happy Hour.
       */
      sticker_points?: number[] | null;
    };
    result: OpenPad;
  };
  /**
   * Enter and score a whole round at once.
   */
  "pad.round": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
      /**
       * The tricks predicted; null where missing.
       */
      predictions: (Prediction | null)[] | null;
      /**
       * The seat that each seat bet against; null for no bet.
       */
      bets: (Seat | null)[] | null;
      /**
       * The tricks won by each seat.
       */
      tricks_won: number[];
      /**
       * The seat that won a brawl.
       */
      brawler?: Seat | null;
      /**
       * What each seat's tricks gave it in Happy Hour.
       */
      sticker_points?: number[] | null;
    };
    result: OpenPad;
  };
  /**
   * Correct some entries of a scored round, and keep its others.
   */
  "pad.correct": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
      /**
       * The round, from 1.
       */
      round: number;
      /**
       * The entries to replace.
       */
      changes: {
        predictions?: (Prediction | null)[] | null;
        bets?: (Seat | null)[] | null;
        /**
         * @maxItems 7
         */
        tricks_won?: number[];
        brawler?: Seat | null;
        sticker_points?: number[] | null;
      };
    };
    result: OpenPad;
  };
  /**
   * Remove the half-entered round or, if there is none, the last round scored.
   */
  "pad.remove_round": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
    };
    result: OpenPad;
  };
  /**
   * Score the same entries by other rules.
   */
  "pad.rescore": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
      /**
       * The rules that differ from the default; stickers may be "house".
       */
      rules: Options;
    };
    result: OpenPad;
  };
  /**
   * Give the text of the pad's record.
   */
  "pad.save": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
      /**
       * The caller's own data. If absent, what was loaded.
       */
      metadata?: {
        [k: string]: unknown;
      } | null;
      /**
       * The format to write.
       */
      format?: number;
    };
    result: string;
  };
  /**
   * Open a saved pad of any format, under a new id. It keeps its names and its metadata.
   */
  "pad.load": {
    params: Wording & {
      /**
       * The text of a record.
       */
      text: string;
    };
    result: LoadedPad;
  };
  /**
   * Forget a pad.
   */
  "pad.close": {
    params: Wording & {
      /**
       * The id of an open pad.
       */
      pad: string;
    };
    result: null;
  };
  /**
   * Let a bot choose a seat's move from that seat's view. The move is not made.
   */
  "bot.choose": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat, from 0.
       */
      seat: Seat;
      /**
       * Which bot.
       */
      bot?: "random" | "heuristic" | "search";
      /**
       * If absent, the game's seed, its turn and the seat decide.
       */
      seed?: (string | number) | null;
    };
    result: Action;
  };
  /**
   * Weigh each legal action, best first. Samples times actions may be at most 10,000.
   */
  "analysis.hints": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat, from 0.
       */
      seat: Seat;
      /**
       * How many deals to try. If absent, 100 or as many as allowed.
       */
      samples?: number | null;
      /**
       * The seed of the sampling.
       */
      seed?: string | number;
    };
    result: Hint[];
  };
  /**
   * Estimate how the round will end, from what a seat knows.
   */
  "analysis.chances": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat that looks; null for a spectator.
       */
      seat: Seat | null;
      /**
       * How many deals to try.
       */
      samples?: number;
      /**
       * The seed of the sampling.
       */
      seed?: string | number;
    };
    result: Chances;
  };
  /**
   * Set each of a seat's choices beside the best one that it could have seen.
   */
  "analysis.review": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat, from 0.
       */
      seat: Seat;
      /**
       * How many deals to try for each choice.
       */
      samples?: number;
      /**
       * Review this round alone.
       */
      round?: number | null;
      /**
       * The seed of the sampling.
       */
      seed?: string | number;
      /**
       * How many choices may have mattered.
       */
      most?: number;
    };
    result: Review;
  };
  /**
   * Work out, with open hands, the points that each play makes sure of for a seat, best first.
   */
  "analysis.solve": {
    params: Wording & {
      /**
       * A round state, or its one-line notation.
       */
      state: RoundState | string;
      /**
       * The seat, from 0.
       */
      seat: Seat;
      /**
       * The most positions to visit.
       */
      budget?: number;
    };
    result: Solution[];
  };
  /**
   * List the plays that a hand and a table allow, weakest first.
   */
  "cards.rank": {
    params: Wording & {
      /**
       * Up to 7 cards, as a list or in notation.
       */
      hand: Cards | string;
      /**
       * Up to 5 cards.
       */
      table?: Cards | string;
      /**
       * The rules that differ from the default; stickers may be "house".
       */
      rules?: Options;
      /**
       * Stickers on cards, from the rules' or the house sheet.
       */
      stickers?: PlacementById[];
    };
    result: RankedPlay[];
  };
  /**
   * Put values into words. Stickers are those of the game's sheet, or else of the house sheet.
   */
  "text.describe": {
    params: Wording & {
      /**
       * Each with its type and its data. A sticker, and its effect, go by the sticker's id.
       */
      values: (
        | {
            type: "event";
            data: GameEvent;
          }
        | {
            type: "action";
            data: Action;
          }
        | {
            type: "preview";
            data: Preview;
          }
        | {
            type: "error";
            data: HalfPintError;
          }
        | {
            type: "result";
            data: Result;
          }
        | {
            type: "kind";
            data: Kind;
          }
        | {
            type: "sticker";
            data: string;
          }
        | {
            type: "effect";
            data: string;
          }
        | {
            type: "placement";
            data: PlacementById;
          }
      )[];
      /**
       * The id of an open game.
       */
      game?: string | null;
      /**
       * The seat that looks, if there is a game.
       */
      seat?: Seat | null;
    };
    result: string[];
  };
  /**
   * Give one entry of the language's catalogue, for a label.
   */
  "text.phrase": {
    params: Wording & {
      /**
       * The entry's key, such as pad.total.
       */
      key: string;
      /**
       * What to fill in, by name.
       */
      facts?: {
        [k: string]: string | number;
      } | null;
    };
    result: string;
  };
  /**
   * Give the names to show: `names` made printable, with defaults for the blank ones.
   */
  "text.names": {
    params: Wording & {
      /**
       * How many play.
       */
      players: number;
    };
    result: string[];
  };
  /**
   * Read cards as a player types them.
   */
  "text.parse_cards": {
    params: Wording & {
      /**
       * Notation, or words such as "red 7".
       */
      typed: string;
    };
    result: Cards;
  };
  /**
   * Read a rules file. The result can be passed as `rules`.
   */
  "rules.read": {
    params: Wording & {
      /**
       * The text of a rules file.
       */
      toml: string;
    };
    result: Rules;
  };
  /**
   * Tell what a seat has seen happen, round by round.
   */
  "text.transcript": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat that looks; null for a spectator.
       */
      seat: Seat | null;
      /**
       * How many events to skip.
       */
      since?: number;
      /**
       * The most columns in a line.
       */
      width?: number;
    };
    result: string;
  };
  /**
   * Write the table as a seat sees it.
   */
  "text.view": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat that looks; null for a spectator.
       */
      seat: Seat | null;
      /**
       * The most columns in a line.
       */
      width?: number;
    };
    result: string;
  };
  /**
   * Write the table with all hands open.
   */
  "text.game": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The most columns in a line.
       */
      width?: number;
    };
    result: string;
  };
  /**
   * Write a score pad.
   */
  "text.pad": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game?: string | null;
      /**
       * In place of a game, the id of an open pad.
       */
      pad?: string | null;
      /**
       * The most columns in a line.
       */
      width?: number;
    };
    result: string;
  };
  /**
   * Give a score pad's cells and words, to lay out as one likes.
   */
  "text.pad_data": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game?: string | null;
      /**
       * In place of a game, the id of an open pad.
       */
      pad?: string | null;
    };
    result: PadData;
  };
  /**
   * Write a score pad for a spreadsheet.
   */
  "text.pad_csv": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game?: string | null;
      /**
       * In place of a game, the id of an open pad.
       */
      pad?: string | null;
    };
    result: string;
  };
  /**
   * Write the reference card: the rules in short.
   */
  "text.reference": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game?: string | null;
      /**
       * In place of a game, its rules.
       */
      rules?: Options | null;
      /**
       * The most columns in a line.
       */
      width?: number;
    };
    result: string;
  };
  /**
   * Give the reference card's sections and lines, to lay out as one likes.
   */
  "text.reference_data": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game?: string | null;
      /**
       * In place of a game, its rules.
       */
      rules?: Options | null;
    };
    result: ReferenceData;
  };
  /**
   * Draw a card, with those of a game's stickers that the seat knows of.
   */
  "svg.card": {
    params: Wording & {
      /**
       * The card.
       */
      card: Card;
      /**
       * The id of an open game.
       */
      game?: string | null;
      /**
       * The seat that looks, if there is a game.
       */
      seat?: Seat | null;
    };
    result: string;
  };
  /**
   * Draw the table as a seat sees it.
   */
  "svg.view": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The seat that looks; null for a spectator.
       */
      seat: Seat | null;
      /**
       * The picture's width.
       */
      width?: number;
    };
    result: string;
  };
  /**
   * Draw the table with all hands open.
   */
  "svg.game": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game: string;
      /**
       * The picture's width.
       */
      width?: number;
    };
    result: string;
  };
  /**
   * Draw a score pad.
   */
  "svg.pad": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game?: string | null;
      /**
       * In place of a game, the id of an open pad.
       */
      pad?: string | null;
      /**
       * If absent, what it needs.
       */
      width?: number | null;
    };
    result: string;
  };
  /**
   * Draw the reference card.
   */
  "svg.reference": {
    params: Wording & {
      /**
       * The id of an open game.
       */
      game?: string | null;
      /**
       * In place of a game, its rules.
       */
      rules?: Options | null;
      /**
       * The picture's width.
       */
      width?: number;
    };
    result: string;
  };
  /**
   * Give this description of the engine, in OpenRPC.
   */
  "rpc.discover": {
    params: Wording;
    result: {
      [k: string]: unknown;
    };
  };
}
/**
 * Every method takes these.
 */
export interface Wording {
  /**
   * The language of words and of a refusal's message: "en", the default, or "de".
   */
  lang?: string;
  /**
   * A name for each seat, blank for a default one. If absent, those of the game or pad.
   */
  names?: Names | null;
}
/**
 * The rules that differ from the default.
 */
export interface Options {
  rounds?: Round;
  /**
   * By card index.
   *
   * @minItems 65
   * @maxItems 65
   */
  table_sizes?: number[];
  declare_table_cards?: boolean;
  last_wins_ties?: boolean;
  brawl_tricks?: number;
  trick_points?: number;
  /**
   * @minItems 7
   * @maxItems 7
   */
  prediction_points?: number[];
  bet_points?: number;
  brawl_points?: number;
  gunfight_run?: number | null;
  brawls_count_for_gunfight?: boolean;
  brawl_ends_runs?: boolean;
  run_points?: number;
  stickers?: Sticker[] | "house";
}
export interface Sticker {
  id: StickerId;
  min_prediction: Prediction;
  effect: Effect;
}
export interface ShiftValue {
  type: "shift_value";
  by: number;
}
export interface SetValue {
  type: "set_value";
  value: number;
}
export interface SetColour {
  type: "set_colour";
  colour: Colour;
}
export interface AnyColour {
  type: "any_colour";
}
export interface WinTies {
  type: "win_ties";
}
export interface RaiseKind {
  type: "raise_kind";
}
export interface TrickPoints {
  type: "trick_points";
  points: number;
}
/**
 * Where an open game stands. It holds no secret.
 */
export interface GameStatus {
  game: string;
  players: number;
  seeded: boolean;
  phase: Phase;
  round: number;
  turn: number;
  epoch: number;
  to_act: number[];
  result: Result | null;
}
export interface Result {
  /**
   * @minItems 1
   * @maxItems 7
   */
  winners: Seat[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  totals: number[];
  reason: Ending;
}
export interface Deal {
  turned_up: Card;
  /**
   * @minItems 1
   * @maxItems 5
   */
  table: Card[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  hands: Card[][];
}
export interface Predict {
  type: "predict";
  seat: Seat;
  tricks: Prediction;
}
export interface PlaceSticker {
  type: "place_sticker";
  seat: Seat;
  sticker: string;
  card: Card;
}
export interface SkipSticker {
  type: "skip_sticker";
  seat: Seat;
}
export interface Bet {
  type: "bet";
  seat: Seat;
  against: Seat;
}
export interface Play {
  type: "play";
  seat: Seat;
  cards: Cards;
  /**
   * Empty unless the rules have declare_table_cards.
   */
  table_cards: Cards;
}
/**
 * What one seat, or a spectator, knows.
 */
export interface View {
  /**
   * null for a spectator.
   */
  seat: Seat | null;
  players: number;
  phase: Phase;
  round: Round;
  /**
   * Send this back with a move.
   */
  turn: number;
  to_act: Seat[];
  dealer: Seat;
  turned_up: Card | null;
  table: Cards;
  hand: Cards;
  /**
   * @minItems 2
   * @maxItems 7
   */
  hand_sizes: number[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  predictions: (Prediction | null)[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  bets: (Seat | null)[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  tricks_won: number[];
  /**
   * The sticker that each seat was shown to use in this round.
   *
   * @minItems 2
   * @maxItems 7
   */
  chosen_stickers: (StickerId | null)[];
  /**
   * Where those went, as far as the viewer knows.
   *
   * @minItems 2
   * @maxItems 7
   */
  placements: (PlacementById | null)[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  unused_stickers: StickerId[][];
  result: Result | null;
  first_dealer: Seat;
  /**
   * Only ever the viewer's own move.
   *
   * @minItems 2
   * @maxItems 7
   */
  sealed: (Action | null)[];
  legal_actions: LegalAction[];
  /**
   * The current trick so far.
   */
  trick: TrickPlay[];
  /**
   * The round's finished tricks.
   */
  tricks: Trick[];
  /**
   * Who has the best play of the current trick so far.
   */
  winning_seat: Seat | null;
  /**
   * All known to be in force, oldest first.
   */
  stickers: PlacementById[];
  /**
   * What each stickered card counts as.
   */
  faces: Face[];
  /**
   * @maxItems 1000
   */
  history: FinishedRound[];
  pad: Scoring;
  rules: Rules;
}
export interface PlacementById {
  card: Card;
  sticker: StickerId;
}
/**
 * An action to offer and, for a play, what it counts as.
 */
export interface LegalAction {
  action: Action;
  play: LegalPlay | null;
}
export interface LegalPlay {
  /**
   * From the hand.
   */
  cards: Cards;
  table_cards: Cards;
  combination: Ranking;
  /**
   * Whether it would be the best of the trick so far.
   */
  winning: boolean;
}
export interface Ranking {
  kind: Kind;
  cards: Cards;
  strength: number;
  wins_ties: boolean;
}
export interface TrickPlay {
  seat: Seat;
  /**
   * From the hand.
   */
  cards: Cards;
  table_cards: Cards;
  combination: Ranking;
}
export interface Trick {
  /**
   * @minItems 1
   * @maxItems 7
   */
  plays: TrickPlay[];
  winner: Seat;
  sticker_points: number;
}
export interface Face {
  card: Card;
  value: number;
  /**
   * null for any colour.
   */
  colour: Colour | null;
  wins_ties: boolean;
  raises: number;
  points: number;
}
export interface FinishedRound {
  round: Round;
  dealer: Seat;
  turned_up: Card;
  table: Cards;
  /**
   * The viewer's own.
   */
  dealt_hand: Cards;
  /**
   * @minItems 2
   * @maxItems 7
   */
  predictions: Prediction[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  bets: Seat[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  placements: (PlacementById | null)[];
  /**
   * @minItems 1
   * @maxItems 7
   */
  tricks: Trick[];
  brawler: Seat | null;
}
export interface Scoring {
  /**
   * @maxItems 1000
   */
  rounds: PadRound[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  totals: number[];
  /**
   * Best first.
   *
   * @minItems 2
   * @maxItems 7
   */
  standings: Standing[];
  /**
   * The seats one hit from a gunfight.
   */
  near_gunfight: Seat[];
}
export interface PadRound {
  /**
   * @minItems 2
   * @maxItems 7
   */
  predictions: (Prediction | null)[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  bets: (Seat | null)[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  tricks_won: number[];
  brawler: Seat | null;
  /**
   * @minItems 2
   * @maxItems 7
   */
  sticker_points: number[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  scores: Score[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  totals: number[];
  /**
   * false if a correction has ended the game earlier.
   */
  counted: boolean;
}
export interface Score {
  tricks: number;
  prediction: number;
  bet: number;
  brawl: number;
  stickers: number;
  hit: boolean;
  mark: boolean;
  total: number;
}
export interface Standing {
  seat: Seat;
  place: number;
  total: number;
  run_points: number;
  run: number;
  longest_run: number;
  gunfight_count: number;
  brawls: number;
}
export interface Rules {
  rounds: Round;
  /**
   * By card index.
   *
   * @minItems 65
   * @maxItems 65
   */
  table_sizes: number[];
  declare_table_cards: boolean;
  last_wins_ties: boolean;
  brawl_tricks: number;
  trick_points: number;
  /**
   * @minItems 7
   * @maxItems 7
   */
  prediction_points: number[];
  bet_points: number;
  brawl_points: number;
  gunfight_run: number | null;
  brawls_count_for_gunfight: boolean;
  brawl_ends_runs: boolean;
  run_points: number;
  /**
   * @maxItems 50
   */
  stickers: Sticker[];
}
/**
 * A view without the past rounds and the rules.
 */
export interface LightView {
  /**
   * null for a spectator.
   */
  seat: Seat | null;
  players: number;
  phase: Phase;
  round: Round;
  /**
   * Send this back with a move.
   */
  turn: number;
  to_act: Seat[];
  dealer: Seat;
  turned_up: Card | null;
  table: Cards;
  hand: Cards;
  /**
   * @minItems 2
   * @maxItems 7
   */
  hand_sizes: number[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  predictions: (Prediction | null)[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  bets: (Seat | null)[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  tricks_won: number[];
  /**
   * The sticker that each seat was shown to use in this round.
   *
   * @minItems 2
   * @maxItems 7
   */
  chosen_stickers: (StickerId | null)[];
  /**
   * Where those went, as far as the viewer knows.
   *
   * @minItems 2
   * @maxItems 7
   */
  placements: (PlacementById | null)[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  unused_stickers: StickerId[][];
  result: Result | null;
  /**
   * The length of the game.
   */
  rounds: Round;
  /**
   * The viewer's own move, while it waits to be shown.
   */
  sealed: Action | null;
  choices: Choices;
  /**
   * The current trick so far.
   */
  trick: LightPlay[];
  /**
   * The round's finished tricks.
   */
  tricks: LightTrick[];
  /**
   * Who has the best play of the current trick so far.
   */
  winning_seat: Seat | null;
  /**
   * What the stickered cards in sight count as.
   */
  faces: Face[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  totals: number[];
  /**
   * Best first.
   *
   * @minItems 2
   * @maxItems 7
   */
  standings: Standing[];
  /**
   * The seats one hit from a gunfight.
   */
  near_gunfight: Seat[];
}
/**
 * The viewer's legal moves.
 */
export interface Choices {
  predictions: Prediction[];
  /**
   * Each may go on any hand card. One may always skip.
   */
  stickers: StickerId[];
  bets: Seat[];
  plays: PlayGroup[];
  /**
   * Whether a play's action names its table cards.
   */
  declare_table_cards: boolean;
}
export interface PlayGroup {
  kind: Kind;
  /**
   * Whether it would be the best of the trick so far.
   */
  winning: boolean;
  /**
   * One for each play, as in "7R 7G 7B". Its cards that are not in the hand are table cards.
   *
   * @minItems 1
   */
  combinations: string[];
}
export interface LightPlay {
  seat: Seat;
  /**
   * From the hand.
   */
  cards: Cards;
  table_cards: Cards;
  kind: Kind;
}
export interface LightTrick {
  /**
   * @minItems 1
   * @maxItems 7
   */
  plays: LightPlay[];
  winner: Seat;
  sticker_points: number;
}
/**
 * Events, and how many there have been in all, which is the next ``since``.
 */
export interface NewEvents {
  events: GameEvents;
  count: number;
}
export interface RoundDealt {
  type: "round_dealt";
  round: Round;
  dealer: Seat;
  turned_up: Card;
  table: Cards;
  hand_size: number;
  hand: Cards;
}
export interface PredictionsShown {
  type: "predictions_shown";
  /**
   * @minItems 2
   * @maxItems 7
   */
  predictions: Prediction[];
}
export interface StickersShown {
  type: "stickers_shown";
  /**
   * @minItems 2
   * @maxItems 7
   */
  stickers: (Sticker | null)[];
  own: Placement | null;
}
export interface Placement {
  card: Card;
  sticker: Sticker;
}
export interface BetsShown {
  type: "bets_shown";
  /**
   * @minItems 2
   * @maxItems 7
   */
  bets: Seat[];
}
export interface StickerRevealed {
  type: "sticker_revealed";
  seat: Seat;
  placement: Placement;
}
export interface CardsPlayed {
  type: "cards_played";
  seat: Seat;
  /**
   * From the hand.
   */
  cards: Cards;
  table_cards: Cards;
  combination: Combination;
}
export interface Combination {
  kind: Kind;
  cards: Cards;
  strength: number;
  wins_ties: boolean;
  stickers: Placement[];
}
export interface TrickWon {
  type: "trick_won";
  seat: Seat;
  combination: Combination;
  sticker_points: number;
}
export interface BrawlWon {
  type: "brawl_won";
  seat: Seat;
}
export interface RoundScored {
  type: "round_scored";
  round: Round;
  /**
   * @minItems 2
   * @maxItems 7
   */
  scores: Score[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  totals: number[];
}
export interface GameEnded {
  type: "game_ended";
  result: Result;
}
export interface Preview {
  /**
   * From the hand.
   */
  cards: Cards;
  table_cards: Cards;
  combination: Combination;
  /**
   * Whether it would be the best of the trick so far.
   */
  winning: boolean;
}
/**
 * The play of one round, with open hands and no past.
 */
export interface RoundState {
  /**
   * The state on one line, without its stickers and rules.
   */
  notation: string;
  table: Cards;
  /**
   * @minItems 2
   * @maxItems 7
   */
  hands: Cards[];
  /**
   * null once the round is over, as is to_play.
   */
  leader: Seat | null;
  to_play: Seat | null;
  legal_actions: LegalAction[];
  trick: TrickPlay[];
  /**
   * Who has the best play of the current trick so far.
   */
  winning_seat: Seat | null;
  /**
   * @minItems 2
   * @maxItems 7
   */
  tricks_won: number[];
  streak: Streak | null;
  brawler: Seat | null;
  /**
   * @minItems 2
   * @maxItems 7
   */
  sticker_points: number[];
  predictions: Prediction[] | null;
  /**
   * @minItems 2
   * @maxItems 7
   */
  bets: (Seat | null)[];
  scores: Score[] | null;
  stickers: Placement[];
  rules: Rules;
}
/**
 * Who has won how many tricks in a row.
 */
export interface Streak {
  seat: Seat;
  tricks: number;
}
/**
 * A loaded game's status, with the names and the metadata of its record.
 */
export interface LoadedGame {
  game: string;
  players: number;
  seeded: boolean;
  phase: Phase;
  round: number;
  turn: number;
  epoch: number;
  to_act: number[];
  result: Result | null;
  names: Names | null;
  metadata: Metadata | null;
}
export interface Metadata {
  [k: string]: unknown;
}
/**
 * A pad's id, and all that is on it.
 */
export interface OpenPad {
  pad: string;
  data: ScorePad;
}
export interface ScorePad {
  players: number;
  rules: Rules;
  first_dealer: Seat | null;
  /**
   * Of the round to be scored next.
   */
  dealer: Seat | null;
  /**
   * @maxItems 1000
   */
  rounds: PadRound[];
  /**
   * @minItems 2
   * @maxItems 7
   */
  totals: number[];
  /**
   * Best first.
   *
   * @minItems 2
   * @maxItems 7
   */
  standings: Standing[];
  /**
   * The seats one hit from a gunfight.
   */
  near_gunfight: Seat[];
  pending: PendingRound | null;
  result: Result | null;
}
/**
 * What has been entered of the next round.
 */
export interface PendingRound {
  /**
   * @minItems 2
   * @maxItems 7
   */
  predictions: (Prediction | null)[];
  bets: (Seat | null)[] | null;
}
/**
 * A loaded pad, with the names and the metadata of its record.
 */
export interface LoadedPad {
  pad: string;
  data: ScorePad;
  names: Names | null;
  metadata: Metadata | null;
}
/**
 * A legal action's chance of winning the game, its error, and the round's points to expect.
 */
export interface Hint {
  action: Action;
  value: number;
  error: number;
  points: number;
  exact: boolean;
  text: string;
}
/**
 * By seat, the chances of ending the round with 0 to 7 tricks, and of a hit.
 */
export interface Chances {
  tricks: number[][];
  hits: number[];
}
/**
 * All of a seat's choices, and the costliest few of them, both in playing order.
 */
export interface Review {
  choices: ReviewedChoice[];
  mattered: ReviewedChoice[];
}
/**
 * A move beside the best one, with the chance of winning and the points that it gave away.
 */
export interface ReviewedChoice {
  round: number;
  phase: Phase;
  table: Cards;
  hand: Cards;
  played: Hint;
  best: Hint;
  cost: number;
  error: number;
  points_cost: number;
  text: string;
}
/**
 * The points that a play makes sure of, and the plays from it to the round's end.
 */
export interface Solution {
  action: Action;
  points: number;
  line: Action[];
}
/**
 * A play that some cards allow.
 */
export interface RankedPlay {
  cards: Cards;
  table_cards: Cards;
  combination: Combination;
  text: string;
}
export interface HalfPintError {
  code: string;
  reason: string;
  /**
   * In English; ignored on loading.
   */
  message: string;
  facts: {
    [k: string]: Fact;
  };
}
export interface CardFact {
  card: Card;
}
export interface PhaseFact {
  phase: Phase;
}
export interface ErrorFact {
  error: HalfPintError;
}
export interface IntegerFact {
  integer: string;
}
/**
 * All that a score pad shows, from :func:`pad_data`. The constructor is not API.
 */
export interface PadData {
  title: string;
  round_heading: string;
  names: string[];
  dealer: number | null;
  rows: PadRow[];
  sums: PadSum[];
  winners: number[];
  legend: string[];
  notes: string[];
  warning: string;
  result: string;
}
/**
 * One round on the pad. The constructor is not API.
 */
export interface PadRow {
  round: number;
  label: string;
  counted: boolean;
  pending: boolean;
  cells: PadCell[];
}
/**
 * One seat's entry for one round. The constructor is not API.
 */
export interface PadCell {
  tricks: string;
  tricks_won: number | null;
  prediction: number | null;
  bet: number | null;
  points: number | null;
  run_points: number;
  mark: "" | "hit" | "brawl";
  items: string[];
  run: string;
  description: string;
}
/**
 * A line below the rounds. The constructor is not API.
 */
export interface PadSum {
  key: "run" | "total" | "place";
  label: string;
  numbers: number[];
}
/**
 * All that the reference card says, from :func:`reference_data`. The constructor is not API.
 */
export interface ReferenceData {
  title: string;
  sections: ReferenceSection[];
  footnotes: ReferenceLine[];
}
/**
 * A heading and its lines. The constructor is not API.
 */
export interface ReferenceSection {
  key: string;
  title: string;
  mark: "" | "*" | "+";
  lines: ReferenceLine[];
}
/**
 * A rule, a kind of combination, a sticker or a footnote. The constructor is not API.
 */
export interface ReferenceLine {
  text: string;
  mark: "" | "*" | "+";
  detail: string;
  cards: string[];
  sticker: string | null;
  min_prediction: number | null;
}
export interface GameRecord {
  format: 2;
  type: "game";
  names?: Names | null;
  metadata?: Metadata | null;
  data: Game;
}
/**
 * A game with all its secrets.
 */
export interface Game {
  players: number;
  first_dealer: Seat;
  /**
   * Deals the rounds to come; null if the caller deals.
   */
  seed: string | null;
  rules: Rules;
  /**
   * @maxItems 1000
   */
  deals: Deal[];
  /**
   * Every move shown so far, in order.
   *
   * @maxItems 100000
   */
  actions: Action[];
  /**
   * The moves that wait to be shown.
   *
   * @maxItems 6
   */
  sealed: Action[];
}
export interface ViewRecord {
  format: 2;
  type: "view";
  names?: Names | null;
  metadata?: Metadata | null;
  data: View;
}
export interface PadRecord {
  format: 2;
  type: "pad";
  names?: Names | null;
  metadata?: Metadata | null;
  data: ScorePad;
}
export interface RulesRecord {
  format: 2;
  type: "rules";
  names?: Names | null;
  metadata?: Metadata | null;
  data: Rules;
}
export interface DealRecord {
  format: 2;
  type: "deal";
  names?: Names | null;
  metadata?: Metadata | null;
  data: Deal;
}
export interface ActionRecord {
  format: 2;
  type: "action";
  names?: Names | null;
  metadata?: Metadata | null;
  data: Action;
}
export interface EventRecord {
  format: 2;
  type: "event";
  names?: Names | null;
  metadata?: Metadata | null;
  data: GameEvent;
}
export interface EventsRecord {
  format: 2;
  type: "events";
  names?: Names | null;
  metadata?: Metadata | null;
  data: GameEvents;
}
export interface ErrorRecord {
  format: 2;
  type: "error";
  names?: Names | null;
  metadata?: Metadata | null;
  data: HalfPintError;
}
export interface RoundStateRecord {
  format: 2;
  type: "round_state";
  names?: Names | null;
  metadata?: Metadata | null;
  data: RoundState;
}
export interface PreviewRecord {
  format: 2;
  type: "preview";
  names?: Names | null;
  metadata?: Metadata | null;
  data: Preview;
}
export interface LightViewRecord {
  format: 2;
  type: "light_view";
  names?: Names | null;
  metadata?: Metadata | null;
  data: LightView;
}
