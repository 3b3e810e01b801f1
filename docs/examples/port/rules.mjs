// Dealing and ranking, ported from sections C, D and K of the specification.
import { createHash } from "node:crypto";

const COLOURS = "RYGBK";
const DECK = Array.from({ length: 65 }, (_, index) => index); // C3: a card is its index.

export const KINDS = [
  "single", "pair", "two_pairs", "three_of_a_kind", "straight", "full_house",
  "flush", "four_of_a_kind", "straight_flush", "five_of_a_kind", "royal_flush",
];

const valueOf = (card) => Math.floor(card / 5) + 1;
const colourOf = (card) => card % 5;
const nameOf = (card) => valueOf(card) + COLOURS[colourOf(card)];
const write = (cards) => [...cards].sort((a, b) => a - b).map(nameOf);
const read = (names) => DECK.filter((card) => names.includes(nameOf(card)));

// D2 to D6.
export function deal({ players, seed, round, first_dealer, options }) {
  let n = BigInt("0x" + createHash("sha512").update(`halfpint:${seed}:${round}`).digest("hex"));
  const left = [...DECK];
  const draw = () => {
    const size = BigInt(left.length);
    const [card] = left.splice(Number(n % size), 1);
    n /= size;
    return card;
  };
  const first = draw();
  const size = options.table_sizes?.[first] ?? 1 + ((valueOf(first) + colourOf(first)) % 5);
  const table = [first, ...Array.from({ length: size - 1 }, draw)];
  const dealer = (first_dealer + round - 1) % players;
  const hands = [];
  for (let step = 1; step <= players; step++) {
    hands[(dealer + step) % players] = write(Array.from({ length: 8 - size }, draw));
  }
  return { turned_up: nameOf(first), table: write(table), hands };
}

// K1 to K5. The kinds are given from weakest to strongest.
export function rank(names, kinds) {
  const cards = read(names);
  const values = cards.map(valueOf).reverse();
  const count = (value) => values.filter((other) => other === value).length;
  const groups = [...new Set(values)].sort((a, b) => count(b) - count(a) || b - a);
  const shape = groups.map(count).join("");
  const straight = shape === "11111" && values[0] - values[4] === 4;
  const flush = cards.length === 5 && new Set(cards.map(colourOf)).size === 1;
  const fits = {
    single: shape === "1",
    pair: shape === "2",
    two_pairs: shape === "22",
    three_of_a_kind: shape === "3",
    straight,
    full_house: shape === "32",
    flush,
    four_of_a_kind: shape === "4",
    straight_flush: straight && flush,
    five_of_a_kind: shape === "5",
    royal_flush: straight && flush && values[0] === 13,
  };
  const number = kinds.findLastIndex((kind) => fits[kind]);
  if (number < 0) return { kind: null, strength: null };
  const digits = [number, ...(straight ? [values[0]] : groups)];
  const strength = digits.reduce((sum, digit, place) => sum + digit * 14 ** (5 - place), 0);
  return { kind: kinds[number], strength };
}
