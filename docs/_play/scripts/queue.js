// What the visitor asks for is done in order, however long Python takes over each.

import { root } from "./dom.js";
import { fail, stopped } from "./screens.js";

let last = Promise.resolve();
let waiting = 0;

export function inTurn(work) {
  root.ariaBusy = ++waiting > 0;
  last = last
    .then(() => (stopped() ? undefined : work()))
    .catch(fail)
    .finally(() => (root.ariaBusy = --waiting > 0));
  return last;
}
