// Asks Python. citydeck/page/answers.py lists the questions.

import { askServer } from "./server.js";

/** @type {(question: string, request: object, file?: Blob) => Promise<any>} */
export const ask = askServer;
