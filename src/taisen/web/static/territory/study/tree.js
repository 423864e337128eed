/** The tree of variations. A node is a position, and its first child continues the main line. */

/**
 * What the server says of a position.
 * @typedef {object} Position
 * @property {0 | 1 | null} to_move
 * @property {{pieces: string[]}} view
 * @property {string[]} legal
 * @property {string[][]} generations every board from placed to full, if the pieces grew now
 * @property {import("../../match/types.js").Outcome | null} outcome
 */
/** @typedef {"mistake" | "better"} Verdict what a review says of a move */
/** @typedef {{move: string, verdict?: Verdict, children: SavedNode[]}} SavedNode */

export class Node {
  /** @type {Node[]} */
  children = [];
  /** @type {string[]} every move from the empty field to here */
  moves = [];
  /** @type {Position | undefined} */
  position;
  /** @type {import("./analyser.js").Analysis | undefined} */
  analysis;
  /** @type {Verdict | undefined} */
  verdict;

  /**
   * @param {Node | null} parent
   * @param {string} move the move that led here
   */
  constructor(parent = null, move = "") {
    this.parent = parent;
    this.move = move;
    if (parent) this.moves = [...parent.moves, move];
  }

  /**
   * Rebuilds a tree from what `save` returned.
   * @param {SavedNode} saved
   * @param {Node | null} parent
   * @returns {Node}
   */
  static restore({ move, verdict, children }, parent = null) {
    const node = Object.assign(new Node(parent, move), { verdict });
    node.children = children.map((child) => Node.restore(child, node));
    return node;
  }

  /** @returns {SavedNode} */
  save() {
    return { move: this.move, verdict: this.verdict, children: this.children.map((child) => child.save()) };
  }

  /**
   * Returns the node after these moves, and adds those that the tree lacks as a new variation.
   * @param {string[]} moves
   * @returns {Node}
   */
  after([move, ...rest]) {
    if (!move) return this;
    const child = this.children.find((each) => each.move === move) ?? new Node(this, move);
    if (!this.children.includes(child)) this.children.push(child);
    return child.after(rest);
  }

  /** @returns {Node} the last position of the line that goes on from here */
  get end() {
    return this.children[0]?.end ?? this;
  }

  /** @returns {Node | null} the first move of the innermost variation that this node is in, if it is in one */
  get variation() {
    return this.parent && (this.parent.children[0] === this ? this.parent.variation : this);
  }

  /**
   * Returns another move that was tried in place of this one.
   * @param {number} offset how far down the list of them
   * @returns {Node | undefined}
   */
  sibling(offset) {
    return this.parent?.children[this.parent.children.indexOf(this) + offset];
  }

  /**
   * Returns the move from here of which a review has said this.
   * @param {Verdict} verdict
   */
  judged(verdict) {
    return this.children.find((child) => child.verdict === verdict)?.move;
  }

  /** Makes the line through this node the main line. */
  promote() {
    if (!this.parent) return;
    this.remove();
    this.parent.children.unshift(this);
    this.parent.promote();
  }

  /** Takes this move, and all that follow it, out of the tree. */
  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }
}
