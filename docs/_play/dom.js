// Making elements, and the page's own words. The game's words come from the library.

const catalogues = await (await fetch(new URL("words.json", import.meta.url))).json();
let catalogue = catalogues.en;

export function setLanguage(lang) {
  catalogue = catalogues[lang];
}

export function say(key, facts = {}) {
  return catalogue[key].replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

/** `el("p.a.b", {title: "x"}, ...children)`. Strings become text; null and false are left out. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (name === "is") node.classList.add(...Object.keys(value).filter((key) => value[key]));
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  node.append(...children.flat(2).filter((child) => child != null && child !== false));
  return node;
}

/** The library escapes all text in its pictures. */
export function picture(markup) {
  return new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
