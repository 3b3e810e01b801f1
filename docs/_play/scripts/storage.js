// What the browser keeps. Earlier releases wrote the first two keys, so their form stays.

import { notify } from "./screens.js";

export const SAVE = "halfpint.game";
export const SETTINGS = "halfpint.settings";
/** The latest round whose cards the visitor has been shown. */
export const BEGUN = "halfpint.round";

export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // The page says so when it first fails to save.
  }
}

export function store(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    notify("unsaved");
  }
}
