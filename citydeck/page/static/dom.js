// Views are plain descriptions, patched into the page in place so that focus and scrolling survive.
// Text only ever becomes text nodes: nothing here parses HTML.

export const h = (tag, props, ...children) => ({ tag, props: props ?? {}, children: flat(children) });

const flat = (children) =>
  children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (typeof child === "object" ? child : { text: String(child) }));

export function patch(parent, views) {
  const spare = new Map([...parent.childNodes].map((node) => [node.viewKey, node]));
  const counts = {};
  const nodes = flat([views]).map((view) => {
    const kind = view.tag ? `${view.tag}/${view.props.key ?? view.props.class ?? ""}` : "text";
    const key = `${kind}/${(counts[kind] = (counts[kind] ?? 0) + 1)}`;
    const node = spare.get(key) ?? (view.tag ? document.createElement(view.tag) : new Text());
    spare.delete(key);
    node.viewKey = key;
    if (view.tag) update(node, view);
    else if (node.data !== view.text) node.data = view.text;
    return node;
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, at) => parent.childNodes[at] === node || parent.insertBefore(node, parent.childNodes[at]));
}

function update(node, { props, children }) {
  const before = node.viewProps ?? {};
  node.viewProps = props;
  patch(node, children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "key") continue;
    if (name.startsWith("on") || name === "checked") node[name] = value ?? null;
    else if (name === "value") {
      const typing = node === document.activeElement && node.type !== "range" && node.tagName !== "SELECT";
      if (!typing && node.value !== String(value)) node.value = value;
    } else if (name === "vars") Object.entries(value).forEach(([key, to]) => node.style.setProperty(`--${key}`, to));
    else if (value === before[name]) continue;
    else if (value === undefined || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
    else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

export const button = (label, onclick, props) => h("button", { type: "button", onclick, ...props }, label);

export const toggle = (label, pressed, onclick, props) =>
  button(label, onclick, { "aria-pressed": Boolean(pressed), ...props });

export const field = (label, value, onvalue, props) =>
  h(
    "label",
    { class: "field" },
    h("span", null, label),
    h("input", { value: value ?? "", oninput: (event) => onvalue(event.target.value), autocomplete: "off", ...props }),
  );

export const select = (label, options, value, onvalue) =>
  h(
    "label",
    { class: "field" },
    h("span", null, label),
    h(
      "select",
      { value, "aria-label": label, onchange: (event) => onvalue(event.target.value) },
      options.map(([id, text]) => h("option", { value: id }, text)),
    ),
  );

export const section = (title, open, ...children) =>
  h("details", { key: title.split(":")[0], open }, h("summary", null, title), children);
