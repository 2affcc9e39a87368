// Keeps the table on show scored. An answer always goes to the table that asked for it.

import { ask } from "../answers/ask.js";
import { gameOf, t } from "./catalogue.js";
import { isInPlay, isSameGame, isUnsure } from "./entries.js";
import { attempt, dismiss, messageOf, notify, Unreachable } from "./notices.js";
import { route, showCode } from "./route.js";
import { codeEnding, isBlank, setTools } from "./tables.js";

const RETRY_MS = 3000;

export const VERDICTS = {
  valid: "Valid",
  illegal: "Illegal",
  "wrong-claim": "Wrong claim",
  undecided: "Undecided",
};

/** Whether a winner may be named: the table is neither unsure nor illegal. @param {Answer} answer */
export const stands = ({ entry, check }) => !isUnsure(entry) && check?.verdict !== "illegal";

/** Who won or, if that cannot be said, the bare totals. It names any difficulty but the usual one. @param {Answer} answer */
export function outcome(answer) {
  const { entry, report, totals } = answer;
  if (!report) return "";
  // Python knows a game in progress by its hand, which with real cards may not have been told yet.
  if (isInPlay(entry) && !entry.keys.hand) return "In progress.";
  const { difficulty } = entry.keys;
  const usual = !difficulty || difficulty === gameOf(answer).choices?.difficulty?.[0];
  const basis = isUnsure(entry) ? "Unsure. As read" : "No result. As entered";
  const result = stands(answer) || !totals ? report.outcome : `${basis}: ${totals}.`;
  return usual ? result : `${result} Played on ${difficulty}.`;
}

/** The outcome, after the verdict if there is one. @param {Answer} answer */
export const summary = (answer) =>
  [answer.check && VERDICTS[answer.check.verdict], outcome(answer)].filter(Boolean).join(". ");

let reachable = true;

/** The answer, unless the table has changed since. @param {Table} table */
export const freshAnswer = ({ answer, entry }) => (answer?.entry === entry ? answer : undefined);

/** Answers may come in any order. A verdict lasts for as long as the game is the same. @param {Table} table @param {Answer} answer */
export function receive(table, answer) {
  const latest = (answer.entry !== table.entry && freshAnswer(table)) || answer;
  const checked = [answer, table.answer].find(
    (one) => one?.check && isSameGame(one.entry, latest.entry),
  );
  table.answer = { ...latest, check: latest.report && checked?.check };
  if (!freshAnswer(table)) return;
  const { code = "", check } = table.answer;
  Object.assign(table, { code, outcome: summary(table.answer) });
  if (code && !isBlank(table)) table.codes = [...new Set([...table.codes, codeEnding(code)])];
  setTools(table, check ? { checked: true } : {});
}

/** @param {Table} table @param {"score" | "verify"} question @returns {Promise<Answer>} */
export async function score(table, question = "score") {
  const { entry, tools } = table;
  const answer = { ...(await ask(question, { entry, longer: tools.longer })), entry };
  receive(table, answer);
  return answer;
}

/** @param {Table} table */
export function check(table) {
  Object.assign(table, { checking: true, checkStarted: table.entry });
  return attempt(t("Checking…"), () =>
    score(table, "verify").finally(() => (table.checking = false)),
  );
}

/** @param {Table} table */
export function checkForLonger(table) {
  setTools(table, { longer: true });
  return check(table);
}

/** A table is checked again after a reload, and before it is shared. @param {Table} table @param {Answer} answer */
function keepChecked(table, { report, entry, check: verdict }) {
  const wanted = table.tools.checked || route.value.screen === "share";
  if (wanted && report && !verdict && !table.checking && table.checkStarted !== entry) check(table);
}

/** @param {Table} table */
export async function keepScored(table) {
  showCode();
  const fresh = freshAnswer(table);
  if (fresh) return keepChecked(table, fresh);
  if (table.scoring) return;
  table.scoring = true;
  const { entry } = table;
  try {
    await score(table);
    reachable = true;
    dismiss("unreachable");
  } catch (error) {
    if (error instanceof Unreachable) {
      if (reachable) notify("unreachable", { text: error.message, tone: "bad" });
      reachable = false;
      // The last score was for another state of the table.
      table.answer &&= { ...table.answer, report: undefined, check: undefined };
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else {
      receive(table, { entry, lacking: messageOf(error), tiles: {}, hints: {}, owners: {} });
    }
  }
  table.scoring = false;
}
