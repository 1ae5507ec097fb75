// The transport, in the static site: the server's routes, answered on this device. It takes the place of `app/host.js`.

import { deepener, referee, searcher } from "./engine.js";
import { Refusal } from "./failure.js";
import { lang } from "./i18n.js";
import { allLogs, deleteLog } from "./logs.js";
import { install, offlinePanel } from "./offline.js";
import { importLogs, visitLobby, visitTable } from "./tables.js";

export { watch } from "./tables.js";

const BAD_REQUEST = 400;
/** The operations that never search, and so never wait behind one that does. */
const QUICK = ["board", "moves", "study", "progress"];

/** @type {Device | null} */
export const device = { install, offlinePanel, importLogs, exportLogs: allLogs, forget: deleteLog };

/** @param {string} op @param {Sent} sent */
async function answer(op, { body, signal, isDeep }) {
  const lane = QUICK.includes(op) ? referee : isDeep ? deepener : searcher;
  const fields =
    body instanceof File
      ? { text: await lane.run("decode", new Uint8Array(await body.arrayBuffer()), signal) }
      : body;
  const reply = await lane.run("answer", { ...fields, op, lang: lang() }, signal);
  if (reply.error) throw new Refusal(reply.error.message, BAD_REQUEST);
  return reply;
}

/** @type {Host["request"]} */
export async function request(path, sent = {}) {
  const [route, query] = path.split("?");
  const [op, id, action = "show"] = route.split("/");
  if (op === "verify") return visitLobby({ verify: sent.body });
  if (op !== "tables") return answer(op, sent);
  if (id === undefined) return visitLobby({ create: sent.body });
  const { format, latest } = Object.fromEntries(new URLSearchParams(query));
  const fields = sent.body ?? { format, latest: latest && Number(latest) };
  const { body } = await visitTable(id, { [action]: fields }, sent);
  return sent.isText && typeof body !== "string" ? JSON.stringify(body) : body;
}
