// Reading moves and rolls out of a game's log.

/** The dice of an event, such as `31`; empty if it is no roll. @param {Pick<Logged, "seat" | "text"> | undefined} event */
export const diceOf = (event) => (event?.seat === null && event.text.match(/D(\d\d)$/)?.[1]) || "";

/** The place of the latest move, other than leaving the cube alone; -1 if there is none. @param {Logged[]} log */
export const lastMoveAt = (log) =>
  log.findLastIndex(({ seat, text }) => seat !== null && text !== "roll");
