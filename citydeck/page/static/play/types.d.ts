// The shapes of a game in progress, and of its review.

/** A card by the number on its back, and the cell of its top-left block. */
type Laying = [back: number, row: number, column: number, turned: boolean];

/** How a game has gone. The entry's grid, hand and next card follow from it. */
interface PlayRecord {
  /** Without the card that starts the city. */
  moves: Laying[];
  /** Without a deal: the cards that have turned up, in their order. */
  told: number[];
  /** The city with which the game was taken up, if any, and how many cards that has. */
  begun?: Grid;
  before?: number;
}

interface Entry {
  play?: PlayRecord;
}

interface Tools {
  /** The move being chosen. It holds only while `at` cards are laid. */
  choice?: Choice;
  review?: Review;
}

interface Choice {
  at: number;
  back?: number;
  turned?: boolean;
  spot?: Cell;
  /** The coach's reason, while the choice is its hint. */
  why?: string;
  /** Whether this turn has had its hint, which counts once. */
  hinted?: boolean;
  /** The condition whose text is on show. */
  reading?: number;
}

interface Turn {
  grid: Grid;
  cards: Record<Cell, number>;
  keys: Record<string, string>;
  told: number[];
  before: number;
  laid: number;
  over: boolean;
  hand: number[];
  next: number | null;
  /** The card that must be told before the next move, and those that it may be. */
  wanted: "" | "start" | "hand" | "next";
  unseen: number[];
  /** By a card's number: its blocks upright, and turned. */
  faces: Record<number, [string[], string[]]>;
  spots: Cell[];
  /** Why a card that is at one of these may still not be legal. */
  barred: string;
  /** Of each legal move, by "BACK,ROW,COLUMN,TURNED", where TURNED is 0 or 1. */
  gains: Record<string, number>;
  /** The points that no condition gives, each with its name. */
  basics: [string, number][];
  /** By the id of each line of the score. */
  points: Record<string, number>;
}

interface ToldMove {
  move: Laying;
  total: number;
  why: string;
  lays: Grid;
}

interface ReviewedMove {
  played: ToldMove;
  better: ToldMove | null;
  cost: number;
}

/** It is worked out a move at a time, and kept. */
interface Review {
  /** The game that it is of. */
  of: string;
  /** The card that starts the city. */
  start?: Grid;
  moves: ReviewedMove[];
  /** The coach's own game so far. */
  coach: Laying[];
  coachTotal?: number;
  par?: number;
  /** The move on show. One past the last is the summary. */
  at: number;
}
