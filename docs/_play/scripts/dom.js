// Making elements, and bringing those on show up to date.

export const root = document.getElementById("hp");
export const part = (name) => document.getElementById(`hp-${name}`);

const present = (children) => children.flat(3).filter((child) => child != null && child !== false);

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
  node.append(...present(children));
  return node;
}

/** The library escapes all text in its pictures. */
export function picture(markup) {
  return new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

/**
 * Give `parent` these children, keeping the nodes that it has where they fit. Replacing them
 * would lose a click under way, and have screen readers repeat what has not changed.
 */
export function update(parent, ...children) {
  const wanted = [...el("div", {}, children).childNodes];
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
  wanted.forEach((next, place) => {
    const node = parent.childNodes[place];
    if (!node) parent.append(next);
    else if (standsFor(node, next)) copy(next, node);
    else if (!node.isEqualNode(next)) node.replaceWith(next);
  });
}

function standsFor(node, next) {
  const alike = node instanceof HTMLElement && node.tagName === next.tagName;
  return alike && node.dataset.key === next.dataset.key;
}

function copy(next, node) {
  for (const name of node.getAttributeNames()) {
    if (!next.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) node.setAttribute(name, value);
  Object.assign(node, { onclick: next.onclick, onkeydown: next.onkeydown });
  update(node, ...next.childNodes);
}
