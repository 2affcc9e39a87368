// The shapes that the page stores, and those that Python answers with.

/** "ROW,COLUMN". An entry's cells may be any whole numbers, and never move. */
type Cell = string;
/** A row and a column in a report, counted from 1 at the city's corner. */
type Place = [number, number];
type Grid = Record<Cell, string>;
type Marks = Record<string, Cell[]>;
/** A player's id, or "" for what the whole table shares. */
type Owner = string;
type IconName = import("./parts/buttons.js").IconName;
type Signal<T> = import("@preact/signals").Signal<T>;
type View = import("preact").ComponentChildren;

/** The keys and the grid of the whole table, or of one player, as in a city file. */
interface Part {
  keys: Record<string, string>;
  grid: Grid;
  /** The keys that name cells: `unsure` and `last`. */
  marks: Marks;
  /** The card that each cell was laid with. */
  cards?: Record<Cell, number>;
  /** The stored photo that the grid was read from. */
  photo?: string;
  /** Why the photo left each doubt: by cell, for `conditions`, and under "" for the whole. */
  reasons?: Record<string, string>;
}

interface Player extends Part {
  id: string;
  name: string;
  /** The win is claimed for this player. */
  wins?: boolean;
  /** Influence tokens, by round. */
  rounds?: Record<string, string>;
  /** Known only from the rounds, and so not scored. */
  absent?: boolean;
}

/** All that was entered for one table. It is never changed in place. */
interface Entry extends Part {
  game: string;
  players: Player[];
}

/** How a table is being worked on. Undo leaves it alone. */
interface Tools {
  /** The language of the stored outcome. With none, it is English. */
  language?: string;
  cell?: Cell;
  piece?: string;
  player?: string;
  tab?: string;
  turned?: boolean;
  /** The blocks of the last card that the city hides, while it can still be laid on top. */
  hidden?: { card: number; blocks: Grid };
  /** It was started here, and has not got as far as its result. */
  unfinished?: boolean;
  /** It has changed since its play or its entry for the club was stored. */
  corrected?: boolean;
  /** The user said that the game is over, when keeping it. */
  finished?: boolean;
  /** The network and the mark that the palette of blocks shows. */
  switches?: string[];
  /** The name of an expansion, while it is typed. */
  expansion?: string;
  /** The cards that fitted the chosen cell when it was tapped. */
  fitting?: Face[];
  round?: number;
  typed?: string;
  /** What the chosen cell held before it was typed into. */
  typedOver?: string;
  /** The line or problem whose cells are highlighted. */
  lit?: { id: string; places: Place[] };
  step?: number;
  /** Its check gets more time than usual. */
  longer?: boolean;
}

interface StoredTable {
  id: string;
  entry: Entry;
  tools: Tools;
  changed: number;
  /** The warnings from reading its file or photo. */
  remarks: string[];
  /** From the last answer: for the list of tables, and to know its link again. */
  code: string;
  outcome: string;
  /** The ending of every code that it has had, so that an older address still leads to it. */
  codes: string[];
  /** The ids of the logged play and of the standings' entry that were made from it. */
  links: { play?: string; entrant?: string };
}

/** Its fields are signals: each is replaced, and never changed in place. */
interface Table extends StoredTable {
  /** The entries that Undo and Redo lead to, the nearest last. */
  past: Entry[];
  future: Entry[];
  /** The field being typed in, so that a run of keys is one step to undo. */
  typing?: string;
  answer?: Answer;
  /** Whether it awaits a score, a verdict, a move, or the correction of its play. It asks for one of each at a time. */
  scoring: boolean;
  checking: boolean;
  moving: boolean;
  logging: boolean;
  /** The entry whose check was last started. A check that fails is not started again unasked. */
  checkStarted?: Entry;
}

/** An answer, or why there is none. */
interface Known {
  // biome-ignore lint/suspicious/noExplicitAny: each question has its own shape.
  answer?: any;
  error?: string;
  asking?: boolean;
  /** The visit on which it was asked, and the version of what it was asked about. */
  from?: Route;
  version?: number | string;
}

/** Something in the bin. */
interface Removed {
  kind: string;
  name: string;
  time: number;
  /** The id of the item that it was removed with. */
  partOf?: string;
  // biome-ignore lint/suspicious/noExplicitAny: each kind has its own shape.
  value: any;
}

interface Tile {
  name: string;
  /** Which of the game's pictures it shows, if any. */
  art: string;
  colour: string;
  label: string;
  corner?: string;
}

type Face = [card: number, turned: boolean];

interface Card {
  number: number;
  faces: [string[], string[]];
}

interface Game {
  /** The folder of its code, which siblings share. */
  folder: string;
  /** How many players a new table has. */
  seats?: number;
  title: string;
  short: string;
  credit: string;
  published: boolean;
  aspect: number;
  /** Whether the cards in use add an expansion to it. */
  expands: boolean;
  /** Its own colour. */
  accent: string;
  /** Whether its tiles have a plainer picture, for small sizes. */
  bold: boolean;
  /** What a photo can read. Empty if the game cannot be photographed. */
  photo: string;
  /** How to enter a hand, in a game where a player's photo is of their hand. */
  hand_photo?: string;
  /** Whether a bought deck of it can be taught. */
  learns?: boolean;
  tiles: Record<string, Tile>;
  cards: Card[];
  conditions: { number: number; name: string; text: string }[];
  blocks: { text: string; section: boolean; extra: boolean; switches: string[] }[];
  /** All but the first, which needs no switch. */
  networks: string[];
  marks: string[];
  /** If its cards are known only from others' reports, a sentence that says so. */
  second_hand: string;
  in_play: number;
  city_cards: number;
  choices: Record<string, string[]>;
  influence: number[];
  /** The colour that a letter, or a word in another language, is written as in a retail game. */
  retail?: Record<string, string>;
  side: number;
}

interface Catalogue {
  /** The code of the page's language, and its translation of each English phrase. */
  language: string;
  words: Record<string, string>;
  /** Each language's name for itself, by its code. */
  languages: Record<string, string>;
  /** False if whoever runs the page chose its language. */
  follows_browser: boolean;
  /** Which plural form each number below 200 takes. Larger ones go by their last two digits. */
  plurals: number[];
  /** How "and" joins the last name of a list to the others. */
  lists: { and: string };
  games: Record<string, Game>;
  papers: Record<string, string>;
  kit_papers: string[];
  paper: string;
  upload_bytes: number;
  most_players: number;
  /** The rows or columns of a city whose corners are tapped. */
  most_lines: number;
  pdf_pages: number;
  /** Whether Python runs in this browser, and not on a server. */
  app: boolean;
}

interface Round {
  number: number;
  state: "done" | "next" | "waiting" | "open";
  cards: number[];
  story: string;
  /** The tokens that each player brings into it. */
  start: Record<Owner, number>;
}

/** What a game's entry.py works out for its screen. */
interface Hints {
  /** The screen that must be answered before the score means anything. */
  asks?: string;
  /** The players whose hand the result waits for. */
  no_hand?: Owner[];
  captions?: Record<Owner, string>;
  marks?: Record<Owner, Marks>;
  used?: number[];
  aside?: number[];
  cards?: Record<Cell, Face[]>;
  blocks?: Record<Cell, string[]>;
  hands?: Record<Owner, { typed: string; cards: string[]; playable: string[] }>;
  rounds?: Round[];
  next?: string;
  /** What is amiss in the rounds, or keeps some of them waiting. */
  round_notes?: string[];
  /** Whether the tokens or cards entered with the coins are not those that the rounds give. */
  counts_differ?: boolean;
  slips?: Record<Owner, string[]>;
  won?: Record<Owner, { cards: number[]; tokens: number }>;
}

interface Line {
  id: string;
  label: string;
  points: number;
  reason: string;
  cells: Place[];
  parts: { points: number; reason: string; cells: Place[] }[];
}

interface Result {
  player: string;
  total: number;
  lines: Line[];
}

interface Problem {
  message: string;
  owner: Owner;
  is_claim: boolean;
  places: Place[];
  slips: { place: Place; text: string }[];
}

interface Check {
  verdict: "valid" | "illegal" | "wrong-claim" | "undecided";
  problems: Problem[];
  undecided: string;
  /** What came of the claims, unless one is wrong. */
  claim: string;
  checked: string[];
  on_trust: string[];
  out_of_time: boolean;
  steps: { text: string; lays: [Place, string][] }[];
}

/** How a table stands. Python decides it, and the page only shows it. */
interface Status {
  over: boolean;
  verdict: Check["verdict"] | null;
  has_result: boolean;
  /** Empty with no result. */
  winners: string[];
  headline: string;
}

interface Answer {
  /** The entry that was asked about. */
  entry: Entry;
  code?: string;
  city?: string;
  /** Why there is no score. */
  lacking?: string;
  tiles: Record<string, Tile>;
  hints: Hints;
  /** Each player's id, by the name in the report. */
  owners: Record<string, Owner>;
  report?: {
    status: Status;
    target: number | null;
    warnings: string[];
    results: Result[];
  };
  /** Empty until it is checked. */
  verdict_name?: string;
  /** The verdict's name or "Not checked", and then the headline. */
  summary?: string;
  /** What to put to the user before the game is logged or ranked, if anything. */
  question?: string;
  notes?: { heading: string; lines: string[] }[];
  check?: Check;
}

interface Photo {
  /** A data address. */
  picture: string;
  width: number;
  height: number;
  outlines: { cell?: Cell; points: number[][]; text: string; kind: "sure" | "unsure" | "apart" }[];
  questions: Question[];
}

/** The bought cards in a photo: each one's picture and copies. */
interface BoughtAsRead {
  pictures: Record<Cell, string>;
  copies: Record<Cell, Cell[]>;
}

interface PhotoAsRead extends Photo {
  bought?: BoughtAsRead;
}

/** What is stored of those, beside their pictures. */
interface Bought {
  copies: Record<Cell, Cell[]>;
  /** What each cell was read or last learnt as. */
  names: Grid;
}

/** What some new cards change. */
interface Lesson {
  /** The records to store, by their keys, and the places of the stored ones to remove. */
  added: Record<string, object>;
  removed: number[];
  /** Of the added cards. */
  names: string[];
  corrected: { before: string; now: string }[];
  known: number;
}

/** A photo's file, and what the user has said of its city. */
interface HeldPhoto {
  file: Blob;
  address: string;
  table: string;
  owner: Owner;
  why?: string;
  /** As shares of its width and height. */
  corners: number[][];
  rows?: string;
  columns?: string;
}

/** What a photo asks about one thing that it saw. It stands while any of its cells is unsure. */
interface Question {
  text: string;
  /** The left, top, width and height of the part of the photo that shows the thing. */
  crop: number[];
  cells: Cell[];
  /** Each answer fills these cells, and confirms the question's others. */
  answers: { label: string; fills: Grid }[];
}

/** The city or hand that a photo was taken for. Only a retake replaces a city. */
interface PhotoFor {
  table: Table;
  owner: Owner;
  retake?: boolean;
}

/** A source that was read: a table, perhaps from a photo, or one card's id. */
interface Opened {
  entry?: Entry;
  remarks?: string[];
  photo?: PhotoAsRead;
  card?: string;
}

interface Topic {
  heading: string;
  paragraphs: string[];
  example: Grid;
  /** The card that it is about, and the cards that it lists. */
  tile?: string;
  cards?: Topic[];
}

/** Where the page is. The browser's history holds it. */
interface Route {
  screen: string;
  /** Empty on a screen that is about no one table. */
  table: string;
  /** What the screen is about, such as one card's id. */
  subject?: string;
  /** How many of the page's screens lie behind this one. */
  depth?: number;
}

/** How one grid takes pieces. Unless `lay` says otherwise, a piece is a cell's text. */
interface Placing {
  table: Table;
  owner: Owner;
  /** It may give tools to set. */
  lay?(part: Part, cell: Cell, piece: string): Tools | undefined;
  /** The cell that takes the next piece while none is chosen, and the one that an erased cell leads to. */
  cursor?: Cell;
  after?(cell: Cell): Cell | undefined;
  /** Whether it asks for cell after cell. A typed piece then goes to the cursor, and its field takes the focus. */
  asks?: boolean;
  /** Whether it stays chosen for further cells. */
  stays?(piece: string): boolean;
}

type PageScreen = (table: Table, subject?: string) => View;
