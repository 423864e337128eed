/** Throws confetti over a win. */

import { make, reducedMotion } from "../site/dom.js";

const COLOURS = ["#ffc933", "#e9663c", "#4f7be0", "#fffaf0", "#ff7fb8"];

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + (most - least) * Math.random();

export function throwConfetti() {
  if (reducedMotion.matches) return;
  for (let count = 0; count < 40; count++) {
    const scrap = document.body.appendChild(make("i", { className: "confetti" }));
    Object.assign(scrap.style, { left: `${between(0, 97)}%`, background: COLOURS[count % COLOURS.length] });
    const fallen = `translate(${between(-60, 60)}px, 105vh) rotate3d(1, 1, ${between(-1, 1)}, ${between(2, 5)}turn)`;
    const timing = { duration: between(1500, 2600), delay: between(0, 500), easing: "ease-in" };
    scrap.animate({ transform: fallen }, timing).onfinish = () => scrap.remove();
  }
}
