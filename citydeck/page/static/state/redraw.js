// Whoever changes the state calls `redraw`. The page is then drawn once, from the top.

let draw = () => {};
let due = false;

/** @param {() => void} callback */
export function onRedraw(callback) {
  draw = callback;
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}
