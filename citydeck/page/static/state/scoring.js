// Keeps the table on show scored. An answer always goes to the table that asked for it.

import { ask } from "../answers/ask.js";
import { attempt, dismiss, messageOf, notify, Unreachable } from "./notices.js";
import { redraw } from "./redraw.js";
import { showCode } from "./route.js";
import { save } from "./tables.js";

const RETRY_MS = 3000;

export const VERDICTS = {
  valid: "Valid",
  illegal: "Illegal",
  "wrong-claim": "Wrong claim",
  undecided: "Undecided",
};

/** The outcome, after the verdict if there is one. @param {Answer} answer */
export const summary = ({ check, report }) =>
  [check && VERDICTS[check.verdict], report?.outcome].filter(Boolean).join(". ");

/** @type {WeakSet<Table>} The tables that await an answer. Each asks one question at a time. */
const asking = new WeakSet();
let reachable = true;

/** The answer, unless the table has changed since. @param {Table} table */
export const freshAnswer = ({ answer, entry }) => (answer?.entry === entry ? answer : undefined);

/** @param {Table} table @param {Answer} answer */
function receive(table, answer) {
  if (freshAnswer(table) && !(answer.check && answer.entry === table.entry)) return;
  table.answer = answer;
  if (answer.entry !== table.entry) return;
  Object.assign(table, { code: answer.code ?? "", outcome: summary(answer) });
  if (answer.check) table.tools.checked = true;
  save(table);
}

/** @param {Table} table @param {"score" | "verify"} question @returns {Promise<Answer>} */
export async function score(table, question = "score") {
  const { entry } = table;
  const answer = { ...(await ask(question, { entry })), entry };
  receive(table, answer);
  return answer;
}

/** @param {Table} table */
export async function keepScored(table) {
  showCode();
  if (asking.has(table) || freshAnswer(table)) return;
  asking.add(table);
  const { entry } = table;
  try {
    await score(table, table.tools.checked ? "verify" : "score");
    reachable = true;
    dismiss("unreachable");
  } catch (error) {
    if (error instanceof Unreachable) {
      if (reachable) notify("unreachable", { text: error.message, tone: "bad" });
      reachable = false;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else {
      table.tools.checked = undefined;
      receive(table, { entry, lacking: messageOf(error), tiles: {}, hints: {}, owners: {} });
    }
  }
  asking.delete(table);
  redraw();
}

/** @param {Table} table */
export const check = (table) => attempt("Checking…", () => score(table, "verify"));
