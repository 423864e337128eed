/** Writes a length of time as a clock shows it. */

import { _ } from "./i18n.js";

/** @param {number} seconds */
export function formatTime(seconds) {
  const whole = Math.ceil(Math.max(0, seconds));
  if (whole > 3 * 3600) return _("{hours} h", { hours: Math.floor(whole / 3600) });
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
