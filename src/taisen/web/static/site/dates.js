/** Writes each `<time>` of the page in the reader's time zone and language. */

import { all } from "./dom.js";

const language = document.documentElement.lang;
const thisYear = new Intl.DateTimeFormat(language, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});
const earlier = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

for (const element of /** @type {HTMLTimeElement[]} */ (all("time"))) {
  const date = new Date(element.dateTime);
  element.textContent = (date.getFullYear() === new Date().getFullYear() ? thisYear : earlier).format(date);
}
