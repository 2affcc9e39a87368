// Keeps the table on show scored. An answer always goes to the table that asked for it.

import { ask } from "../answers/ask.js";
import { catalogue } from "./catalogue.js";
import { isInPlay, isSameGame } from "./entries.js";
import { dismiss, messageOf, notify, reportFailure, Unreachable } from "./notices.js";
import { route } from "./route.js";
import { codeEnding, isBlank, save, setTools } from "./tables.js";

const RETRY_MS = 3000;

let reachable = true;

/** The answer, unless the table has changed since. @param {Table} table */
export const freshAnswer = ({ answer, entry }) => (answer?.entry === entry ? answer : undefined);

/** Whether its stored outcome is. @param {Table} table */
const isInPagesLanguage = ({ tools }) => (tools.language ?? "en") === catalogue.language;

/** An answer, with all that follows from an earlier check of the same game. @param {Answer} answer @param {Answer} checked */
function withVerdict(answer, { check, verdict_name, summary, report }) {
  if (!answer.report || !report) return answer;
  const { status } = report;
  return { ...answer, check, verdict_name, summary, report: { ...answer.report, status } };
}

/** Answers may come in any order. A verdict lasts for as long as the game is the same. @param {Table} table @param {Answer} answer */
export function receive(table, answer) {
  const latest = (answer.entry !== table.entry && freshAnswer(table)) || answer;
  const checked = [answer, table.answer].find(
    (one) => one?.check && isSameGame(one.entry, latest.entry),
  );
  table.answer = checked ? withVerdict(latest, checked) : latest;
  if (!freshAnswer(table)) return;
  const { code = "", check, summary = "", report } = table.answer;
  Object.assign(table, { code, outcome: check ? summary : (report?.status.headline ?? "") });
  if (!isInPagesLanguage(table)) table.tools = { ...table.tools, language: catalogue.language };
  if (code && !isBlank(table)) table.codes = [...new Set([...table.codes, codeEnding(code)])];
  save(table);
}

/** @param {Table} table @param {"score" | "verify"} question @returns {Promise<Answer>} */
export async function score(table, question = "score") {
  const { entry, tools } = table;
  const answer = { ...(await ask(question, { entry, longer: tools.longer })), entry };
  receive(table, answer);
  return answer;
}

/** @param {Table} table */
export async function check(table) {
  Object.assign(table, { checking: true, checkStarted: table.entry });
  await score(table, "verify").catch((error) => reportFailure(messageOf(error)));
  table.checking = false;
}

/** @param {Table} table */
export function checkForLonger(table) {
  setTools(table, { longer: true });
  return check(table);
}

/** @type {Set<string>} The tables whose outcome has been asked for in the page's language. */
const reworded = new Set();
let rewording = Promise.resolve();

/**
 * Asks again for an outcome that is stored in another language. Tables take turns, and only while
 * they are listed, since a check may be slow. After a failure the stored words stay.
 * @param {Table} table
 */
export function reword(table) {
  if (!table.outcome || isInPagesLanguage(table) || reworded.has(table.id)) return;
  reworded.add(table.id);
  rewording = rewording.then(async () => {
    if (route.value.screen !== "games") reworded.delete(table.id);
    else await score(table, isInPlay(table.entry) ? "score" : "verify").catch(() => {});
  });
}

/** A table is checked wherever its result shows. @param {Table} table @param {Answer} answer */
function keepChecked(table, { report, entry, check: verdict }) {
  if (!report || !["score", "share"].includes(route.value.screen)) return;
  if (table.tools.unfinished)
    setTools(table, { unfinished: undefined, player: undefined, tab: undefined });
  if (!verdict && !table.checking && table.checkStarted !== entry) check(table);
}

/** @param {Table} table */
export async function keepScored(table) {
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
