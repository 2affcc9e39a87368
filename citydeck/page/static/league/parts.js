// What the screens of deals, standings, the coach and the log share.

import { html } from "../parts/html.js";

/** The date where the phone is, as in 2026-12-25. @param {number} time Milliseconds since 1970. */
export const dateOf = (time) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString().slice(0, 10);

export const today = () => dateOf(Date.now());

/** Data goes as a question's file, since it may be long. @param {object} data */
export const asFile = (data) => new Blob([JSON.stringify(data)]);

/**
 * A table of figures. Its last `prose` columns go under each row, where a phone has room for them.
 * @param {Listing} listing
 */
export function listing({ heading, rows: [head, ...rows], prose }) {
  const width = head.length - prose;
  /** @param {string[]} row */
  function cells(row) {
    const below = row.slice(width).filter(Boolean).join(" · ");
    return html`
      <tbody>
        <tr>${row.slice(0, width).map((text) => html`<td>${text}</td>`)}</tr>
        ${below && html`<tr><td colspan=${width} class="hint">${below}</td></tr>`}
      </tbody>`;
  }
  return html`
    <section class="panel listing">
      <h2>${heading}</h2>
      <table>
        <thead><tr>${head.slice(0, width).map((text) => html`<th>${text}</th>`)}</tr></thead>
        ${rows.map(cells)}
      </table>
    </section>`;
}
