/** The Even preset of a field: the options, with their measured komi, that make one game a fair contest. */

import { call } from "../site/api.js";
import { _ } from "../site/i18n.js";

/** @typedef {{pieces: number, hands: string, lead: string, clash: string, komi: number}} Even */

export const MEASURING = _("Measuring komi: about 10 s");

/**
 * Picks Even's options out of a field's, or returns null if its komi has not been measured.
 * @param {any} options
 * @returns {Even | null}
 */
export function measuredEven(options) {
  const { pieces, hands, lead, clash, komi } = options ?? {};
  return komi === undefined ? null : { pieces, hands, lead, clash, komi };
}

/**
 * Has the computer play itself on a field, which takes some seconds.
 * @param {string} field
 * @param {AbortSignal} [signal]
 */
export async function measureEven(field, signal) {
  const { options } = await call(
    "POST",
    "games/territory/komi",
    { options: { field, preset: "even" } },
    { signal },
  );
  return measuredEven(options);
}

/** @param {Even} even */
export function describeEven({ pieces, lead, komi }) {
  const rounds =
    lead === "swap"
      ? _("{pieces} pieces, the lead alternates", { pieces })
      : _("{pieces} pieces, Red always leads", { pieces });
  if (!komi) return rounds;
  const colour = komi > 0 ? _("Blue") : _("Red");
  return _("{rounds}, komi {cells} for {colour}", { rounds, cells: Math.abs(komi), colour });
}
