// For a screen reader: a live region, and a hidden element for each of the game's controls and texts.

const [controls, announcer] = ["controls", "announcer"].map((id) => document.getElementById(id));
const requests = [];
/** By id. An element is kept while its control lasts, so that a reader keeps its place. */
let elements = new Map();
/** What each element was last told. Setting an attribute is slow, even to the value that it has. */
const told = new WeakMap();

function create(id, role) {
  const element = document.createElement("div");
  element.role = role;
  if (role === "paragraph") return element;
  element.onclick = () => requests.push(`${id} press`);
  if (role === "spinbutton") element.tabIndex = -1;
  return element;
}

/** A touch screen's reader adjusts a value by sending it Up or Down. Says whether this was that. */
export function adjustsValue({ target, key }) {
  const action = { ArrowUp: "more", ArrowDown: "less" }[key];
  const [id] = [...elements].find(([, element]) => element === target) ?? [];
  return Boolean(action && id && requests.push(`${id} ${action}`));
}

function update(element, [, role, name, value, isOn]) {
  const last = told.get(element);
  if (last?.name === name && last.value === value && last.isOn === isOn) return;
  told.set(element, { name, value, isOn });
  if (role === "paragraph") {
    element.textContent = value;
    return;
  }
  element.ariaLabel = name;
  if (role === "switch") element.ariaChecked = isOn;
  else if (role !== "button") element.ariaValueText = value;
  else Object.assign(element, { ariaDescription: value || null, ariaPressed: isOn });
}

export const reader = {
  mirror(json) {
    const before = elements;
    elements = new Map();
    for (const node of JSON.parse(json)) {
      const [id, role] = node;
      elements.set(id, before.get(id) ?? create(id, role));
      update(elements.get(id), node);
    }
    const wanted = [...elements.values()];
    for (const element of [...controls.children]) if (!wanted.includes(element)) element.remove();
    wanted.forEach((element, index) => {
      if (controls.children[index] !== element) controls.insertBefore(element, controls.children[index] ?? null);
    });
  },

  announce(text, interrupts) {
    announcer.ariaLive = interrupts ? "assertive" : "polite";
    announcer.textContent = text;
  },

  takeRequest: () => requests.shift(),
};
