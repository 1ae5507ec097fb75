// A whole search tree laid out on a page, with the branches that the search cut.

/**
 * `searched` is missing where the search never came. `name` is the move that leads here, or in a typed
 * tree a label such as `B2`. `worth` is a leaf's own value.
 * @typedef {{ id: number, name: string, kind: string, worth?: number, searched?: TreeNode,
 *   parent?: Laid, children: Laid[], x: number, y: number }} Laid
 */
/** `nodes` are in the order of the search, with the root first. @typedef {{ nodes: Laid[], width: number, height: number }} Layout */

const LEAST_ACROSS = 54;
const LETTER_WIDTH = 7.5;
const DOWN = 92;
const MARGIN = 38;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** `B`, then `B2`, then `B2.1`. @param {Laid} parent @param {number} place */
function branchName({ parent, name }, place) {
  if (!parent)
    return LETTERS[place % LETTERS.length].repeat(1 + Math.floor(place / LETTERS.length));
  return `${name}${parent.parent ? "." : ""}${place + 1}`;
}

/** Where the whole tree is not at hand, each cut move is drawn with nothing below it. @param {TreeNode} node @returns {TreeNode[]} */
function branchesOf({ children = [], cut, cut_moves: named = [] }) {
  const names = cut > named.length ? [...named, `+${cut - named.length}`] : named;
  return [...children, ...names.map((move) => ({ move, kind: "unknown", value: NaN, cut: 0 }))];
}

/**
 * Gives each leaf a column.
 * @param {TreeNode} whole @param {TreeNode} searched @param {(value: number) => string} written @returns {Layout}
 */
export function layOut(whole, searched, written) {
  /** @type {Laid[]} */
  const nodes = [];
  let width = 0;

  /** @param {TreeNode} node @param {TreeNode | undefined} searched @param {Laid} [parent] */
  function place(node, searched, parent) {
    const { move, kind, value } = node;
    const branch = parent ? branchName(parent, parent.children.length) : "";
    const name = typeof move === "string" ? move : branch;
    const worth = kind === "leaf" ? value : undefined;
    const y = parent ? parent.y + DOWN : MARGIN;
    /** @type {Laid} */
    const laid = { id: nodes.length, name, kind, worth, searched, parent, children: [], x: 0, y };
    nodes.push(laid);
    parent?.children.push(laid);
    branchesOf(node).forEach((child, at) => place(child, searched?.children?.[at], laid));
    const { children } = laid;
    if (children.length) laid.x = (children[0].x + children[children.length - 1].x) / 2;
    else {
      const letters = Math.max(name.length, worth === undefined ? 0 : written(worth).length + 2);
      const across = Math.max(LEAST_ACROSS, LETTER_WIDTH * (letters + 1));
      laid.x = width + across / 2;
      width += across;
    }
  }

  place(whole, searched);
  return { nodes, width, height: Math.max(...nodes.map(({ y }) => y)) + MARGIN + 8 };
}

/** The nodes from a child of the root down to `laid`. @param {Laid} laid @returns {Laid[]} */
export const pathTo = (laid) => (laid.parent ? [...pathTo(laid.parent), laid] : []);
