// The form that holds the settings.

import { part } from "./dom.js";
import { SETTINGS, store, stored } from "./storage.js";

const form = part("setup");

/** Those of the game under way: the form may be changed and then cancelled. */
export let settings;

export function readForm() {
  const values = Object.fromEntries(new FormData(form));
  return { ...values, happyHour: form.elements.happyHour.checked };
}

/** Anything that the form does not offer is ignored. */
export function fillForm(values) {
  for (const field of form.elements) {
    const value = values?.[field.name];
    if (field.type === "checkbox") field.checked = value === true;
    else if (field.type === "radio") field.checked ||= field.value === value;
    else if (field.type === "text") field.value = typeof value === "string" ? value : "";
    else if ([...(field.options ?? [])].some((o) => o.value === value)) field.value = value;
  }
}

export function restoreSettings() {
  form.elements.lang.value = navigator.language.startsWith("de") ? "de" : "en";
  try {
    fillForm(JSON.parse(stored(SETTINGS)));
  } catch {
    // Damaged settings leave the defaults.
  }
  settings = readForm();
}

export function changeSettings(changes) {
  settings = { ...settings, ...changes };
  store(SETTINGS, JSON.stringify(settings));
}
