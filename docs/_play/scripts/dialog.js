// The one dialog, for every sheet and question.

import { el, part, update } from "./dom.js";
import { say } from "./words.js";

const dialog = part("dialog");

/**
 * Open it at once, and return its page to fill. A page that has since been closed is no longer
 * `isConnected`, so a late answer cannot land in another sheet.
 */
export function openDialog(title, content = el("p.hp-wait", { role: "status" }, say("wait"))) {
  const page = el("div", {}, content);
  update(part("dialog-title"), say((part("dialog-title").dataset.say = title)));
  part("sheet").replaceChildren(page);
  dialog.showModal();
  part("sheet").scrollTo(0, 0);
  return page;
}

/** Ask before the game under way is lost. The focus is on keeping it. */
export function confirmNewGame(round, { keep, replace }) {
  const answer = (selector, key, then) => {
    const onclick = ({ detail }) => {
      if (detail > 1) return; // The double click that opened the dialog.
      dialog.close();
      then();
    };
    return el(selector, { type: "button", "data-key": key, onclick }, say(key));
  };
  const safe = answer("button.hp-button.primary", "keep", keep);
  const answers = el("div.hp-actions", {}, safe, answer("button.hp-button", "replace", replace));
  const warning = el("p", { id: "hp-question" }, say("unfinished", { round }));
  safe.setAttribute("aria-describedby", warning.id);
  openDialog("sure", el("div.hp-question", {}, warning, answers));
  safe.focus();
}

// Sphinx takes Escape for its search, which would keep the dialog open.
dialog.onkeydown = (event) => event.stopPropagation();
dialog.onclick = ({ target, detail }) => {
  if (target === dialog && detail < 2) dialog.close(); // The backdrop.
};
dialog.addEventListener("close", () => dialog.open || part("sheet").replaceChildren());
