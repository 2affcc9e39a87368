// A link on its way in.

import { button, hint, note } from "../parts/controls.js";
import { html } from "../parts/html.js";
import { linkFailure } from "../state/opening.js";

export const title = "Opening a link";

export const view = () => html`
  <div class="sheet">
    ${
      linkFailure
        ? [note(linkFailure, "bad"), button("Try again", () => location.reload())]
        : hint("One moment…")
    }
  </div>`;
