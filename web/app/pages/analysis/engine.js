// The engine beside an analysis: a bar of the chances, its best lines as they deepen, and its reasons.

import { button, checkbox, fill, h, latest } from "../../dom.js";
import { request } from "../../host.js";
import { percentage, t } from "../../i18n.js";
import { adviceCard, thinking, unproven, worth } from "../../parts/advice.js";
import { candidateTable } from "../../parts/chances.js";
import { load, save } from "../../store.js";

/** The time of each search in turn. The first is too brief for its reasons to be shown. */
const SEARCHES_MS = [40, 600, 1800, 5000];
/** For a search that the reader asks for. */
const DEEPER_MS = 15_000;
const LINES = 3;
const SHOWN_PLIES = 12;

/** @param {Board} board */
function isAdvised({ ways, calls, scene, chances }) {
  const isRollDue = scene.layout.kind === "points" && chances[0]?.startsWith("D");
  return ways.length > 0 || Boolean(calls) || isRollDue;
}

export class Engine {
  bar = h("div", { class: "chances" });
  #depth = h("span", { class: "quiet depth" });
  #lines = h("div", { class: "stack lines" });
  #card = h("div", { class: "stack" });
  #detour;
  #play;
  #next;
  /** @type {Subject | undefined} */ #subject;
  /** The move that the card gives reasons for. */
  #explained = "";

  /** @param {import("../../parts/detour.js").Detour} detour @param {(move: string) => unknown} play @param {AbortSignal} signal */
  constructor(detour, play, signal) {
    this.#detour = detour;
    this.#play = play;
    this.#next = latest(signal);
    const toggle = checkbox(t("engine"), load("engine"), (isOn) => {
      save("engine", isOn);
      this.restart();
    });
    const head = h("div", { class: "row engine-head" }, toggle, this.#depth);
    this.element = h("div", { class: "stack engine" }, head, this.#lines, this.#card);
  }

  /** @param {Subject} subject */
  follow(subject) {
    this.#subject = subject;
    this.restart();
  }

  restart() {
    const subject = this.#subject;
    const signal = this.#next();
    const isOn = load("engine") && subject && isAdvised(subject.board);
    this.#explained = "";
    this.#detour.close();
    if (subject) this.#detour.view.mark(subject.board, []);
    fill(this.#depth);
    fill(this.#lines);
    fill(this.#card, isOn && thinking());
    this.#lines.classList.toggle("awaited", Boolean(isOn));
    this.bar.classList.toggle("idle", !isOn);
    if (isOn) this.#deepen(subject, SEARCHES_MS, signal);
  }

  /** @param {Subject} subject @param {number[]} times @param {AbortSignal} signal */
  async #deepen(subject, times, signal) {
    const player = load("adviser");
    try {
      for (const time of times) {
        const isDeep = time > SEARCHES_MS[0];
        const body = { ...subject.line, player, lines: LINES, time_ms: time };
        /** @type {Advice} */
        const advice = await request("advise", { body, signal, isDeep });
        if (signal.aborted) return;
        this.#showChances(advice, subject.board);
        this.#showLines(advice, subject);
        if (isDeep) this.#explain(advice, subject);
        // A search that leaves half its time has gone as far as it can.
        const isFinal = isDeep && (advice.ms < time / 2 || player !== "best");
        const isLast = time === times.at(-1);
        const deeper = () => {
          this.#showDepth(advice, true);
          return this.#deepen(subject, [DEEPER_MS], signal);
        };
        this.#showDepth(advice, !isFinal && !isLast);
        if (isFinal) return;
        if (isLast && time < DEEPER_MS)
          this.#depth.append(button(t("deeper"), deeper, { class: "plain" }));
      }
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      fill(this.#depth);
      // What is on show still holds, if only a deeper look has failed.
      if (this.#explained) return;
      const again = button(t("try-again"), () => this.restart(), { class: "primary" });
      const cause = h("p", {}, error.message);
      fill(this.#card, h("div", { class: "note blunder", role: "alert" }, cause, again));
    }
  }

  /** @param {Advice} advice @param {boolean} isBusy */
  #showDepth({ depth, exact }, isBusy) {
    const text = exact ? t("proven") : depth > 0 ? t("at-depth", { depth }) : "";
    fill(this.#depth, h("span", { class: isBusy && "busy" }, text));
  }

  /** The first side's chances, or among more than two the mover's. @param {Advice} advice @param {Board} board */
  #showChances({ expected_score: score, exact }, { seats, teams, to_move: mover }) {
    const seat = new Set(teams).size > 2 ? (mover ?? 0) : 0;
    const forSeat = teams[mover ?? 0] === teams[seat] ? score : 1 - score;
    const share = exact ? forSeat : unproven(forSeat);
    const text = t("chances-of", { side: seats[seat], chances: percentage(share) });
    fill(this.bar, h("span", {}, text), h("progress", { value: share, "aria-label": text }));
  }

  /** @param {Advice} advice @param {Subject} subject */
  #showLines(advice, subject) {
    const row = (/** @type {Advice["candidates"][0]} */ weighed) => {
      const { move, shown } = weighed;
      const line = weighed.line?.slice(0, SHOWN_PLIES) ?? [];
      const label = `${shown ?? move}  ${worth(weighed, advice)}`;
      const walk = () => this.#detour.open(subject, line, () => {});
      const rest = line.slice(1).join("  ");
      const walking = { class: "plain", title: t("show-line"), "data-key": `line ${move}` };
      return h(
        "li",
        {},
        button(label, () => this.#play(move), { "data-key": move }),
        rest && button(rest, walk, walking),
      );
    };
    const rows = advice.candidates.slice(0, LINES).map(row);
    fill(
      this.#lines,
      advice.probabilities
        ? candidateTable(advice, this.#play)
        : h("ol", { class: "candidates", "aria-label": t("candidates") }, ...rows),
    );
    this.#lines.classList.remove("awaited");
  }

  /** Reasons are not changed under the reader unless the move is. @param {Advice} advice @param {Subject} subject */
  #explain(advice, subject) {
    if (advice.move === this.#explained) return;
    this.#explained = advice.move;
    fill(this.#card, adviceCard(advice, this.#detour, subject));
  }
}
