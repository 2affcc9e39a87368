// The shapes of deals, standings, the coach and the log.

interface Game {
  /** Whether it has deals and a coach. */
  deals: boolean;
}

interface ShownStandings {
  listings: Listing[];
  /** By each entry's source. */
  entries: Record<string, { player: string; facts: string[] }>;
  note: string;
  csv: string;
  markdown: string;
}

interface ShownDeal {
  aim: string;
  code: string;
  conditions: Game["conditions"];
  stacking: string[];
}

/** The first row is the head. The last `prose` columns hold words. */
interface Listing {
  heading: string;
  rows: string[][];
  prose: number;
}

type Laid = [Place, string][];

interface Coached {
  headline: string;
  cautions: string[];
  options: { text: string; city: Laid; lays: Laid; was: Place[] }[];
  steps: Check["steps"];
}

/** As in an exported log. Only Python reads its other fields. */
interface Play {
  id: string;
  date: string;
  code: string;
  changed: number;
}

/** What became of a table that was added to the log. */
interface Logged {
  done: "added" | "corrected" | "known" | "unfinished";
  play: Play;
  replaced: Play | null;
  outcome: string;
  notes: string[];
  /** To BG Stats. */
  link: string;
}

interface Merged {
  added: number;
  corrected: number;
  known: number;
  /** Those to store. */
  plays: Play[];
}

type Combinations = [number[], "won" | "played" | ""][];

interface ShownLog {
  headline: string;
  listings: Listing[];
  progress: { game: string; text: string; combinations: Combinations }[];
  plays: {
    id: string;
    name: string;
    game: string;
    outcome: string;
    date: string;
    about: string[];
  }[];
  damaged: string[];
}

/** An entry for the standings, or why it could not be read. */
interface Entrant {
  source: string;
  entry?: Entry;
  remarks?: string[];
  error?: string;
  /** The name to go by if the table has none: a mail's sender. */
  standIn?: string;
  /** The organiser said that the game is over. */
  finished?: boolean;
  /** From a chat or a form: who sent it, that file, the day, and what identifies the message. */
  sender?: string;
  thread?: string;
  day?: string;
  key?: string;
  /** Its table was changed here, so a newer export leaves it as it is. Only Python reads the other fields. */
  edited?: boolean;
}

/** What the organiser decided: messages that are removed or named, by their keys, and who each sender is. */
interface Decisions {
  removed: string[];
  names: Record<string, string>;
  people: Record<string, string>;
  /** The headings that were picked, for each form that has them. */
  columns?: Partial<FormColumns>;
}

/** A form's headings, and those that were used. */
interface FormColumns {
  headings: string[];
  nameColumn: string;
  scoreColumn: string;
  /** Whether it has a column of names. */
  isClear: boolean;
}

/** What a file holds: tables that stand alone, and the entries of each chat or form. */
interface FileEntries {
  tables: Entrant[];
  exports?: Entrant[][];
  remarks?: string[];
  columns?: FormColumns;
}

/** The choices for the standings. */
interface Season {
  deals: Entry[];
  best: string;
  trueTotals: boolean;
}
