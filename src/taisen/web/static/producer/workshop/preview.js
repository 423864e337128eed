/** Every card of a pack, as it looks when it is opened in a match. */

import { make, one } from "../../site/dom.js";
import { Cards } from "../cards.js";

const cards = new Cards(JSON.parse(one("#setting").textContent ?? "").description);

one("#preview").append(
  ...Object.keys(cards.pack.cards).map((id) =>
    make("li", {}, make("h2", {}, cards.name(id)), cards.enlarged(id)),
  ),
);
