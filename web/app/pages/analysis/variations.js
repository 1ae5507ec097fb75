// A game as a tree of moves, rolls and dealt cards. A node's first child continues its line.

import { diceOf } from "../../log.js";

export class Node {
  /** @type {Node[]} */ children = [];

  /** The root has no parent, and no move. @param {Study["moves"][0]} event @param {Node} [parent] */
  constructor({ move, seat, shown, mark, preface, comment }, parent) {
    this.move = move;
    this.seat = seat ?? null;
    this.shown = shown ?? move;
    this.mark = mark ?? "";
    this.preface = preface ?? "";
    this.comment = comment ?? "";
    this.parent = parent;
    parent?.children.push(this);
  }

  /** Such as `31`; empty if it is no roll. @returns {string} */
  get dice() {
    return diceOf({ text: this.move, seat: this.seat });
  }

  /** A list shows a roll with its play, and leaves out dealt cards and leaving the cube alone. */
  get isListed() {
    if (this.seat !== null) return this.move !== "roll";
    return Boolean(this.dice) && !this.children.length;
  }

  /** The nodes from the first move to this one. */
  path() {
    const nodes = [];
    for (let /** @type {Node} */ node = this; node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The listed nodes that can come next. @returns {Node[]} */
  following() {
    return this.children.flatMap((child) => (child.isListed ? child : child.following()));
  }

  /** This node if it is listed, or else the latest one that is, or the root. @returns {Node} */
  listed() {
    return this.isListed || !this.parent ? this : this.parent.listed();
  }

  /** Where the next move is chosen, after any roll or deal. @returns {Node} */
  settled() {
    const [next] = this.children;
    return next && !next.isListed ? next.settled() : this;
  }

  /** The end of its line. */
  last() {
    /** @type {Node} */
    let node = this;
    while (node.children.length) [node] = node.children;
    return node;
  }

  /** It and all that follow it, each line before its variations. */
  all() {
    const nodes = [];
    /** @type {Node[]} */
    const waiting = [this];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      nodes.push(node);
      waiting.push(...node.children.toReversed());
    }
    return nodes;
  }

  /** The node after an event, which starts a variation if it is new. @param {Logged} event @returns {Node} */
  after({ text, seat, shown }) {
    const known = this.children.find(({ move }) => move === text);
    return known ?? new Node({ move: text, seat, shown }, this);
  }

  get isMain() {
    return this.path().every((node) => node.parent?.children[0] === node);
  }

  /** Makes the way here the main line. */
  promote() {
    for (const node of this.path()) {
      node.remove();
      node.parent?.children.unshift(node);
    }
  }

  remove() {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
  }
}

/** The root, and then a node for each of the study's moves. @param {Study} study */
export function nodesOf({ comment, moves }) {
  const nodes = [new Node({ move: "", comment })];
  for (const event of moves) nodes.push(new Node(event, nodes[event.after ?? nodes.length - 1]));
  return nodes;
}

/** The moves and the first comment of a study. @param {Node} root @returns {Pick<Study, "comment" | "moves">} */
export function written(root) {
  const nodes = root.all();
  const numbers = new Map(nodes.map((node, number) => [node, number]));
  const moves = nodes.slice(1).map(({ move, parent = root, mark, preface, comment }, before) => ({
    move,
    after: parent === nodes[before] ? undefined : numbers.get(parent),
    mark: mark || undefined,
    preface: preface || undefined,
    comment: comment || undefined,
  }));
  return { comment: root.comment || undefined, moves };
}
