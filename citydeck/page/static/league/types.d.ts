// The shapes of deals, standings, the coach and the log.

interface Game {
  /** Whether it has deals and a coach. */
  deals: boolean;
}

interface Tools {
  /** How many of a deal's turns have been called. */
  called?: number;
  /** The cards that the coach is to choose from. */
  hand?: number[];
}

interface ShownDeal {
  aim: string;
  code: string;
  conditions: Game["conditions"];
  stacking: string[];
  calls: { text: string; cards: { back: number; tiles: string[] }[] }[];
}

/** The first row is the head. */
interface Listing {
  heading: string;
  rows: string[][];
}

type Laid = [Place, string][];

interface Coached {
  headline: string;
  cautions: string[];
  options: { text: string; city: Laid; lays: Laid; was: Place[] | null }[];
  steps: Check["steps"];
}

/** One game, as in an exported log. Only Python reads its other fields. */
interface Logged {
  id: string;
  date: string;
  code: string;
}

interface ShownLog {
  headline: string;
  listings: Listing[];
  combinations: [number[], "won" | "played" | ""][];
  games: { id: string; name: string; outcome: string }[];
}

/** An entry for the standings, or why it could not be read. */
interface Entrant {
  source: string;
  entry?: Entry;
  remarks?: string[];
  error?: string;
}
