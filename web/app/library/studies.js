// The studies that this browser keeps.

import { get, getAll, put, remove } from "./shelf.js";

/** @param {KeptStudy[]} studies */
export const keepStudies = (studies) => put(studies.map((kept) => [`study/${kept.id}/`, kept]));

/** @param {string} id @returns {Promise<KeptStudy | undefined>} */
export const keptStudy = (id) => get(`study/${id}/`);

/** @returns {Promise<KeptStudy[]>} The newest first. */
export const keptStudies = async () =>
  (await getAll("study/")).sort((one, other) => other.time - one.time);

/** @param {string} id */
export const forgetStudy = (id) => remove([`study/${id}/`]);
