// Builds elements. Text only ever becomes text nodes, so markup in a name can't run.

export const byId = (id) => document.getElementById(id);

// `spec` is a tag with any classes, as in "button.card". Attributes may be left out.
export function html(spec, ...parts) {
  return built((tag) => document.createElement(tag), spec, parts);
}

export function svg(spec, ...parts) {
  return built((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), spec, parts);
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

// The second click of a double click would land on whatever the first one brought up.
export function once(act) {
  return (event) => event.detail !== 2 && act(event);
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

function built(create, spec, parts) {
  const [tag, ...classes] = spec.split(".");
  const element = create(tag);
  element.classList.add(...classes.filter(Boolean));
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(parts));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
}
