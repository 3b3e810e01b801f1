// The protocol: one request a line in, one reply a line out.
import { createInterface } from "node:readline";
import { deal, rank } from "./rules.mjs";

export async function serve(kinds) {
  for await (const line of createInterface({ input: process.stdin })) {
    const { protocol, id, section, input } = JSON.parse(line);
    if (protocol !== 1) throw new Error(`unknown protocol ${protocol}`);
    let reply = { skip: true };
    if (section === "deals") {
      reply = { output: deal(input) };
    } else if (section === "rankings" && input.stickers.length === 0) {
      reply = { output: rank(input.cards, kinds) };
    }
    console.log(JSON.stringify({ id, ...reply }));
  }
}
