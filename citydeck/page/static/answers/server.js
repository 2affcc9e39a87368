// Asks Python over HTTP.

import { Unreachable } from "../state/notices.js";

const PATIENCE_MS = 120000; // Past the server's own limit, even for a long check.
const DOWN = "The server cannot be reached. Your entry is kept, and is scored when it is back.";

/** @param {string} question @param {object} request @param {Blob} [file] */
export async function askServer(question, request, file) {
  const json = JSON.stringify(request);
  // A file takes the body, so its request goes in the address.
  const query = file ? `?${new URLSearchParams({ request: json })}` : "";
  const response = await fetch(`api/${question}${query}`, {
    method: "POST",
    body: file ?? new Blob([json], { type: "application/json" }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Unreachable(DOWN);
  });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const answer = await (isJson ? response.json() : response.blob()).catch(() => {
    throw new Unreachable(DOWN);
  });
  if (response.ok) return answer;
  throw new Error(answer.error ?? `The server refused this (${response.status}).`);
}
