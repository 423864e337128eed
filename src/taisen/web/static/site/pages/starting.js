/** Waits for a server that is still compiling the games, and then loads the page or drops its notice. */

import { one } from "../dom.js";

const POLL_MS = 400;

const notice = one("#starting");

async function check() {
  const health = await fetch("healthz").catch(() => null);
  if (!health?.ok) setTimeout(check, POLL_MS);
  else if ("reloads" in notice.dataset) location.reload();
  else notice.hidden = true;
}

check();
