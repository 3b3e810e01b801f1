// Which screen is on show, the notice above it, and the language of both.

import { part, root, update } from "./dom.js";
import { language, say, setLanguage } from "./words.js";

// Only a reload leaves these.
const FINAL = ["failed", "elsewhere"];
const TITLE = document.title;
const heading = root.closest("section").querySelector("h1");
const HEADING = heading.firstChild.data;

let notice = null;
let loaded = null;

export const onShow = () => root.dataset.screen;
export const stopped = () => FINAL.includes(onShow());

export function show(screen) {
  if (!stopped()) root.dataset.screen = screen;
}

export function notify(key, facts, ...extras) {
  if (stopped()) return;
  notice = key && { key, facts, extras };
  translate();
}

export function stop(screen, facts) {
  notify(screen, facts);
  show(screen);
  part("dialog").close();
}

export function fail(error) {
  stop("failed", { problem: error.message.trim().split("\n").pop() });
}

/** The bytes so far, or `null` once there is nothing more to load. */
export function showProgress(bytes) {
  loaded = bytes;
  root.toggleAttribute("data-ready", bytes === null);
  if (bytes) part("progress").value = bytes;
  else part("progress").removeAttribute("value");
  update(part("status"), status());
}

function status() {
  if (!loaded) return say("wait");
  const megabytes = (bytes) => (bytes / 1e6).toLocaleString(language, { maximumFractionDigits: 1 });
  const total = part("progress").max;
  const facts = { loaded: megabytes(loaded), total: megabytes(total) };
  return say(loaded < total ? "loading" : "starting", facts);
}

export function translate(lang = language) {
  setLanguage((root.lang = heading.lang = lang));
  heading.firstChild.data = say("heading");
  document.title = TITLE.replace(HEADING, say("heading"));
  part("notice").hidden = !notice;
  if (notice) update(part("notice"), say(notice.key, notice.facts), " ", notice.extras);
  update(part("status"), status());
  for (const node of root.querySelectorAll("[data-say]")) update(node, say(node.dataset.say));
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = node.title = say(node.dataset.label);
  }
}
