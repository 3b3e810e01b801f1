// The page's own words. The game's words come from the library.

const response = await fetch(new URL("words.json", import.meta.url));
if (!response.ok) throw new Error(`words.json: HTTP ${response.status}`);
const catalogues = await response.json();

export let language = "en";

export function setLanguage(lang) {
  language = lang;
}

export function say(key, facts = {}) {
  return catalogues[language][key].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

export function percent(share) {
  return share.toLocaleString(language, { style: "percent" });
}

export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
