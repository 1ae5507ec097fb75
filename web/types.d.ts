// What the server sends, as far as the app reads it. /openapi.json describes every field.

type Cell = { name: string; x: number; y: number; pieces: string[] };
type Side = { piece: string; bar: number; off: number };
type Layouts = {
  grid: { kind: "grid"; columns: string[]; rows: string[]; chequered: boolean };
  layers: { kind: "layers"; size: number };
  rings: { kind: "rings"; rings: number };
  lattice: { kind: "lattice"; size: number; links: [number, number][] };
  star: { kind: "star"; goals: number[][] };
  points: { kind: "points"; sides: Side[]; dice: number[] | null; hits: boolean };
  cards: { kind: "cards"; rows: string[] };
};
type Scene = { layout: Layouts[keyof Layouts]; cells: Cell[]; notes: string[] };
type Way = { move: string; cells: string[] };
type Logged = { text: string; seat: number | null; remarks: string[] };

type Board = {
  game: string;
  position: string;
  seat: number;
  seats: string[];
  to_move: number | null;
  outcome: string | null;
  scene: Scene;
  ways: Way[];
  last: string[];
  chances: string[];
  prompt: string | null;
  unseen: string | null;
  log: Logged[];
};

type GameInfo = {
  name: string;
  title: string;
  family: string;
  description: string;
  options: Record<string, { default: string; values: string }>;
};

type Reason = { code: string; text: string };
type Verdict = "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";
type Advice = {
  move: string;
  value: number;
  exact: boolean;
  reasons: Reason[];
  candidates: { move: string; value: number; kind: "exact" | "estimate" | "bound" }[];
  line: string[];
  probabilities?: { win: number };
  why_not?: { move: string; verdict: Verdict; reasons: Reason[] };
};

type Reviewed = {
  ply: number;
  seat: number;
  position: string;
  move: string;
  best: string;
  balance: number;
  verdict: Verdict;
  reasons: Reason[];
  drawbacks: Reason[];
};
type Failure = { code: string; message: string };
type GameRead = {
  game: string;
  start: string;
  moves: string[];
  tags: Record<string, string>;
  error?: Failure;
};
type GameReviewed = {
  game: string;
  moves: Reviewed[];
  error?: Failure;
  summary: {
    sides: {
      name: string;
      accuracy: number | null;
      inaccuracies: number;
      mistakes: number;
      blunders: number;
      luck?: number;
    }[];
  };
};

type TreeNode = {
  move?: string | number;
  kind: "max" | "min" | "chance" | "leaf";
  value: number;
  alpha?: number;
  beta?: number;
  cut: number;
  children?: TreeNode[];
};
type Effort = { nodes: number; leaves: number } | null;
type Tree = { tree: TreeNode; nodes: number; minimax: Effort; alphabeta: Effort };

type Replies = {
  games: { games: GameInfo[] };
  board: Board;
  advise: Advice;
  rules: { title: string; rules: string[]; position: string };
  read: { games: GameRead[] };
  review: { games: GameReviewed[] };
  puzzle: { position: string; best: string };
  tree: Tree;
  verify: { commitment: string; draws: number; entropy: string[] };
};

type Proposal = "draw" | "takeback" | "rematch";
type TableView = {
  id: string;
  game: string;
  start: string | null;
  version: number;
  ply: number;
  to_move: number | null;
  events: string[];
  result: { scores: number[]; winners: number[] } | null;
  seat: number | null;
  seats: { player: string; name: string; joined: boolean; clock_ms: number | null }[];
  waiting: boolean;
  timed: number | null;
  offer: { proposal: Proposal; seats: number[] } | null;
  rematch: string | null;
  commitment: string;
  board: Board;
};

// The app's own.

/** A position, as the start and the events that requests take. */
type Line = { game: string; position?: string | null; moves?: string[] };

/** A piece where it is drawn. `count` is written on the top of a tall stack. */
type Placed = { code: string; x: number; y: number; r: number; count?: number; pinned?: boolean };
/** A cell where it is drawn: the middle of its top piece, the box that takes its clicks, and its pieces. */
type Spot = {
  name: string;
  x: number;
  y: number;
  r: number;
  box: [number, number, number, number];
  holds: string[];
  pieces: Placed[];
};
type Drawing = { width: number; height: number; ground: SVGElement[]; spots: Spot[] };
type Arrow = { cells: string[]; kind: "advised" | "faulty" };

/** A table that this browser has sat at. */
type Seated = {
  game: string;
  token: string;
  invitations: (string | null)[];
  time: number;
  commitment?: string;
  entropy?: string;
  outcome?: string | null;
};
type Puzzle = { game: string; position: string; played?: string };
type Stored = {
  lang: string;
  theme: string;
  name: string;
  opponent: string;
  adviser: string;
  coach: boolean;
  tables: Record<string, Seated>;
  mistakes: Puzzle[];
  companion: { game: string; seat: number; moves: string[] } | null;
};

/** A page. `signal` is aborted when the reader leaves it. */
type Page = (query: URLSearchParams, signal: AbortSignal) => Promise<HTMLElement>;
type Child = Node | string | number | null | undefined | false;
type Props = Record<
  string,
  string | number | boolean | null | undefined | ((event: any) => unknown)
>;
