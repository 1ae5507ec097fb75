// Short names for what the host sends. `npm run types` makes `generated/api.d.ts` from its routes.

type Schemas = import("./generated/api").components["schemas"];
type Paths = import("./generated/api").paths;

/** The reply to each `POST /v1/OP`. */
type Replies = {
  [Path in keyof Paths as Path extends `/v1/${infer Op}` ? Op : never]: Paths[Path] extends {
    post: { responses: { 200: { content: { "application/json": infer Reply } } } };
  }
    ? Reply
    : never;
};

type Advice = Schemas["AdviseReply"];
type Board = Schemas["Board"];
type Cell = Schemas["Cell"];
type GameInfo = Schemas["GameInfo"];
type Imported = Schemas["GameImported"];
type Layouts = { [Layout in Schemas["Layout"] as Layout["kind"]]: Layout };
type Logged = Schemas["Logged"];
type Puzzle = Replies["puzzle"];
type Reason = Schemas["Reason"];
type Reviewed = Schemas["MoveReviewed"];
type Scene = Schemas["Scene"];
type Shape = Schemas["Shape"];
type Side = Schemas["Side"];
type Study = Schemas["Study"];
type TreeNode = Schemas["TreeNode"];
type Verdict = Schemas["Verdict"];
type Way = Schemas["Way"];
type GameReviewed = Schemas["GameReviewed"] & { game: string };
/** A table that was asked for with its board. */
type TableView = Schemas["Table"] & { board: Board };

// The app's own.

/** Part of a text: words, a fact, or the variants that a fact picks from. */
type TextPart = string | { fact: string; variants?: Record<string, TextPart[]> };

/** A position, as the start and the events that requests take. */
type Line = { game: string; position?: string | null; moves?: string[] };
/** The position that an answer is about: how to ask for it, and how the reader sees it. */
type Subject = { line: Line; board: Board };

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

/** What goes with a request. `isText` asks for the reply as it is, and not as JSON. `isDeep` marks a long search that others must not wait for. */
type Sent = {
  body?: object;
  token?: string;
  signal?: AbortSignal;
  isText?: boolean;
  isDeep?: boolean;
};
/** A seat or an onlooker, with the last view that it had. */
type Viewer = { token: string | undefined; view: TableView };
/** The transport: all that the app knows of who answers it. */
type Host = {
  /** Asks one of the server's routes, named without its `/v1/`. */
  request(path: string, sent?: Sent): Promise<any>;
  /** Gives each viewer's view of one table whenever it changes, until `signal` is aborted. */
  watch(viewers: Viewer[], signal: AbortSignal, changed: (view: TableView) => void): void;
};
/** All that is kept of a table on this device. */
type TableLog = { setup: object; entries: object[] };
/** What a host on this device does besides. */
type Device = {
  /** Makes the app work offline. It is called once the first page is on show. */
  install(): Promise<void>;
  offlinePanel(): HTMLElement;
  exportLogs(): Promise<Record<string, TableLog>>;
  importLogs(logs: Record<string, TableLog>): Promise<void>;
  forget(id: string): Promise<void>;
};

/** A table that this browser has sat at. */
type Seated = {
  game: string;
  token: string;
  /** The tokens of others who play at this device. */
  beside?: string[];
  /** The token that was sent to accept an invitation, until the reply comes. */
  pending?: string;
  invitations: (string | null)[];
  time: number;
  commitment?: string;
  entropy?: string;
  outcome?: string | null;
  against?: { player: string; name: string }[];
  rematch?: string;
  /** The place in the log of the latest result that the reader has gone on from. */
  seen?: number;
};
/** A stretch of the companion's game. A new one starts where the real table left the rules. */
type Stretch = { position?: string; moves: string[] };
type Followed = Stretch & { game: string; seat: number; earlier?: Stretch[]; adviser?: string };
/** A file of the library. One that is a table has how that stood, and the reader's seat at it. */
type KeptFile = {
  id: string;
  name: string;
  time: number;
  count: number;
  isMatch: boolean;
  table?: { id: string; version: number; isOver: boolean; seat: number | null };
};
/** What tells one game of a file from the others. */
type Heading = { game: string; players: string[]; event: string[]; result: string; error?: string };
type KeptStudy = { id: string; name: string; time: number; study: Study };
type Mistake = { game: string; position: string; played?: string | null };
/** An entry of a profile, which `docs/formats.md` describes. */
type Done = {
  time: number;
  game: string;
  did: {
    game?: { id: string; level: number; score: number };
    review?: { id: string; accuracy: number | null; missed: string[] };
    mistake?: { position: string; played: string | null };
    attempt?: { position: string; solved: boolean };
    removal?: { position: string };
    puzzle?: { key: number; rating: number; solved: boolean };
  };
};
type Stored = {
  lang: string;
  theme: string;
  name: string;
  opponent: string;
  adviser: string;
  coach: boolean;
  sound: boolean;
  pace: string;
  tables: Record<string, Seated>;
  /** Whether analysis shows the engine. */
  engine: boolean;
  /** Whether a review asks for the better move before it shows it. */
  quiz: boolean;
  progress: Done[];
  /** Only release 1 wrote these. */
  mistakes: Mistake[];
  companion: Followed | null;
};

/** A page. `signal` is aborted when the reader leaves it. */
type Page = (query: URLSearchParams, signal: AbortSignal) => Promise<HTMLElement>;
type Child = Node | string | number | null | undefined | false;
type Props = Record<
  string,
  string | number | boolean | null | undefined | ((event: any) => unknown)
>;
