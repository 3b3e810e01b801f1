// What the browser keeps, and the form that holds the settings.

export const SAVE = "halfpint.game";
export const SETTINGS = "halfpint.settings";

export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // The page says so when it first fails to save.
  }
}

export function readForm(form) {
  const values = Object.fromEntries(new FormData(form));
  return { ...values, happyHour: form.elements.happyHour.checked };
}

/** Anything that the form does not offer is ignored. */
export function fillForm(form, values) {
  for (const field of form.elements) {
    const value = values?.[field.name];
    if (field.type === "checkbox") field.checked = value === true;
    else if (field.type === "radio") field.checked ||= field.value === value;
    else if (field.type === "text") field.value = typeof value === "string" ? value : "";
    else if ([...(field.options ?? [])].some((o) => o.value === value)) field.value = value;
  }
}

export function storedSettings() {
  try {
    return JSON.parse(stored(SETTINGS));
  } catch {
    return null;
  }
}
