// Positions with a right answer: rated puzzles, a beginner's course, or the reader's own mistakes.

import { course } from "./course.js";
import { mistakes } from "./mistakes.js";
import { puzzles } from "./puzzles.js";

/** @type {Page} */
export function practice(query, signal) {
  const page = query.has("own") ? mistakes : query.has("course") ? course : puzzles;
  return page(query, signal);
}
