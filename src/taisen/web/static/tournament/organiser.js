/** The organiser's controls. */

import { askToConfirm, closeSheets, onActivate, openSheet } from "../site/controls.js";
import { all, make, one, setText } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/** @import {Pairing, Tournament} from "./types.js" */

export class Organiser {
  /** @type {Pairing | undefined} the game whose result is being set */
  #correcting;

  /** @param {(method: string, path: string, body?: object) => Promise<void>} send */
  constructor(send) {
    this.send = send;
    for (const command of ["start", "pause", "resume", "skip-break"]) {
      onActivate(one(`#${command}`), () => send("POST", command));
    }
    onActivate(one("#end"), async () => {
      const question = _("End the tournament now? Games that are still being played count for nobody.");
      if (await askToConfirm(question, _("End now"))) await send("POST", "end");
    });
    for (const button of all("[data-result]")) {
      onActivate(button, async () => {
        const path = `rounds/${this.#correcting?.round}/boards/${this.#correcting?.board}`;
        await send("PUT", path, { result: button.dataset.result });
        closeSheets();
      });
    }
  }

  /** @param {Tournament} tournament */
  draw({ phase, paused, standings, round, rounds }) {
    const running = phase !== "open" && phase !== "finished";
    one("#start").hidden = phase !== "open";
    one("#start").toggleAttribute("disabled", standings.length < 2);
    one("#too-few").hidden = phase !== "open" || standings.length >= 2;
    one("#pause").hidden = !running || paused || round >= rounds;
    one("#resume").hidden = !running || !paused;
    one("#pausing").hidden = !(paused && phase === "round");
    one("#skip-break").hidden = phase !== "break" || paused;
    one("#end").hidden = phase === "finished";
  }

  /**
   * @param {string} player
   * @param {string} name
   */
  removeButton = (player, name) => {
    const button = make("button", { className: "tool", ariaLabel: _("Remove {name}", { name }) }, "×");
    onActivate(button, async () => {
      const question = _("Remove {name} from the tournament? They cannot join again.", { name });
      if (await askToConfirm(question, _("Remove"))) await this.send("DELETE", `players/${player}`);
    });
    return button;
  };

  /**
   * @param {Pairing} pairing
   * @param {string[]} names
   */
  resultButton = (pairing, [first, second]) => {
    const ariaLabel = _("Set the result of {first} against {second}", { first, second });
    const onclick = () => {
      this.#correcting = pairing;
      setText(one("[data-result=first]"), _("{name} wins", { name: first }));
      setText(one("[data-result=second]"), _("{name} wins", { name: second }));
      one("#stops-match").hidden = pairing.result !== null;
      for (const button of all("[data-result]")) {
        button.classList.toggle("primary", button.dataset.result === pairing.result);
        button.ariaCurrent = String(button.dataset.result === pairing.result);
      }
      openSheet("correction");
    };
    return make("button", { className: "button small", ariaLabel, onclick }, _("Result"));
  };
}
