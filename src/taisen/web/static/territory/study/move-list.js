/** Draws the tree of variations: the main line runs on, and each variation is indented where it branches off. */

import { make, one } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { moveButton } from "./move-button.js";

/** @import {Node} from "./tree.js" */

const VERDICTS = { mistake: _("A mistake"), better: _("The better move") };

export class MoveList {
  #list = one("#moves");
  /** @type {WeakMap<Node, HTMLElement>} */
  #buttons = new WeakMap();
  /** The tree as it was last drawn. Drawing it again would take the focus from its buttons. */
  #drawn = "";

  /** @param {(node: Node) => void} onPick */
  constructor(onPick) {
    this.onPick = onPick;
  }

  /**
   * @param {Node} root
   * @param {Node} current
   */
  draw(root, current) {
    const tree = JSON.stringify(root.save());
    if (tree !== this.#drawn) this.#list.replaceChildren(...this.#continuation(root));
    this.#drawn = tree;
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const button = this.#buttons.get(current);
    button?.setAttribute("aria-current", "step");
    this.#list.scrollTop = button
      ? button.offsetTop - (this.#list.clientHeight - button.offsetHeight) / 2
      : 0;
  }

  /**
   * @param {Node} node
   * @returns {HTMLElement[]}
   */
  #continuation({ children: [main, ...others] }) {
    if (!main) return [];
    const variations = others.map((other) =>
      make("div", { className: "variation" }, this.#button(other), ...this.#continuation(other)),
    );
    return [this.#button(main), ...variations, ...this.#continuation(main)];
  }

  /** @param {Node} node */
  #button(node) {
    const button =
      this.#buttons.get(node) ?? moveButton(node.move, node.moves.length - 1, () => this.onPick(node));
    this.#buttons.set(node, button);
    if (node.verdict) Object.assign(button, { title: VERDICTS[node.verdict] }).dataset.verdict = node.verdict;
    return button;
  }
}
