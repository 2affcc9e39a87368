// The kits to print, in the page's language.

import { cover } from "../parts/board.js";
import { group, hint, sheet } from "../parts/html.js";
import { download, paper, paperChoice, sendButton } from "../parts/sending.js";
import { catalogue, t } from "../state/catalogue.js";

/** @param {string} game */
async function fetchKit(game) {
  const address = `kit/${catalogue.language}/${paper(catalogue.kit_papers)}/${game}.pdf`;
  const response = await fetch(address).catch(() => {});
  if (!response?.ok) throw new Error(t("The kit could not be fetched. Check the connection."));
  download(await response.blob(), `${game}.pdf`);
}

/** @param {[string, Game]} game */
const kitButton = ([game, { short }]) =>
  sendButton([cover(game), t("{game} kit", { game: short })], () => fetchKit(game), {
    class: "game",
  });

export const kitsScreen = () =>
  sheet([
    hint(t("Tap a kit to download it as a PDF.")),
    group(t("Games"), "games", Object.entries(catalogue.games).map(kitButton)),
    catalogue.kit_papers.length > 1 && paperChoice(catalogue.kit_papers),
    hint(t("Print at 100%, two-sided, flipped on the long edge. Urbo and Rome are house decks.")),
  ]);
