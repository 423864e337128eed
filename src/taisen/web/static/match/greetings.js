/** Sends the preset greetings, and shows each in a bubble by the speaker's name. */

import { closeSheets } from "../site/controls.js";
import { make, one } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { loadSetting } from "../site/storage.js";

/** @type {Record<string, string>} */
const GREETINGS = {
  hello: _("Hello!"),
  good_luck: _("Good luck!"),
  nice: _("Nice move!"),
  oops: _("Oops!"),
  thanks: _("Thank you!"),
  good_game: _("Good game!"),
};

/** @param {(greeting: string) => void} greet */
export function setUpGreetings(greet) {
  for (const [greeting, words] of Object.entries(GREETINGS)) {
    const onclick = () => {
      closeSheets();
      greet(greeting);
    };
    one("#greetings").append(make("button", { className: "button small", onclick }, words));
  }
}

/**
 * @param {number} seat
 * @param {string} name
 * @param {string} greeting
 */
export function showGreeting(seat, name, greeting) {
  if (loadSetting("mute", false)) return;
  const speaker = make("span", { className: "visually-hidden" }, _("{name}: ", { name }));
  const bubble = make("p", { className: "bubble" }, speaker, GREETINGS[greeting]);
  // It opens from the name towards the middle of the screen.
  const playerBar = one(`[data-player="${seat}"]`).getBoundingClientRect();
  const sides = {
    ...(playerBar.left < innerWidth / 2 ? { left: playerBar.left } : { right: innerWidth - playerBar.right }),
    ...(playerBar.top < innerHeight / 2
      ? { top: playerBar.bottom + 4 }
      : { bottom: innerHeight - playerBar.top + 4 }),
  };
  for (const [side, distance] of Object.entries(sides)) {
    bubble.classList.add(side);
    bubble.style.setProperty(side, `${distance}px`);
  }
  one("#bubbles").children[seat].replaceChildren(bubble);
  setTimeout(() => bubble.toggleAttribute("hidden"), 4000);
}
