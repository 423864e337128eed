/** How a pack's cards look and read. */

import { make } from "../site/dom.js";
import { _ } from "../site/words.js";
import { cardBack, portrait, scene } from "./art/index.js";
import { figure, icon, span } from "./marks.js";

/** @import {Pack} from "./types.js" */

const TYPES = { singer: _("Singer card"), event: _("Event"), happening: _("Happening") };

export class Cards {
  /** @type {Map<string | null, HTMLImageElement>} */
  #pictures = new Map([[null, cardBack()]]);
  /** @type {Map<string | null, HTMLImageElement>} */
  #images = new Map();

  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
    // All at once and only now: fetched as cards appear, they would tell an onlooker what is in a hand.
    for (const [id, { image }] of Object.entries(pack.cards)) {
      const src = `static/packs/${image?.split("/").map(encodeURIComponent).join("/")}`;
      if (image) this.#images.set(id, make("img", { src, alt: "", draggable: false }));
    }
  }

  /** @param {string | null} id */
  name(id) {
    return id ? this.pack.cards[id].name : _("Face-down card");
  }

  /**
   * The card's type and numbers, in words.
   * @param {string} id
   * @param {number} [voice]
   */
  facts(id, voice) {
    const card = this.pack.cards[id];
    if (card.type !== "singer") return [TYPES[card.type], _("Cost {n}", { n: figure(card.cost) })];
    return [
      _("Class {n}", { n: card.class }),
      _("Voice {n}", { n: voice ?? card.voice }),
      _("Fee {n}", { n: figure(card.fee) }),
    ];
  }

  /** @param {string | null} id */
  picture(id) {
    if (id && !this.#pictures.has(id)) {
      const card = this.pack.cards[id];
      const drawn =
        card.type === "singer"
          ? portrait(this.pack.singers[card.singer].look, card.class)
          : scene(card.motif, card.type);
      this.#pictures.set(id, drawn);
    }
    const picture = span("picture", this.#pictures.get(id)?.cloneNode(true) ?? "");
    // The drawn picture stands until the pack's own has arrived, and for good if its file is gone.
    const image = this.#images.get(id);
    const show = () => image?.naturalWidth && picture.replaceChildren(image.cloneNode());
    if (image?.complete) show();
    else image?.addEventListener("load", show);
    return picture;
  }

  /**
   * A card that fills its box, and shows as much as there is room for.
   * @param {string | null} id
   * @param {number} [voice]
   */
  face(id, voice) {
    if (!id) return span("face back", span("face-top", this.picture(null)));
    const card = this.pack.cards[id];
    const price = span("price", icon("funds"), figure(card.type === "singer" ? card.fee : card.cost));
    const top = span("face-top", this.picture(id), price, span("title", card.name));
    const face = span(`face ${card.type}`, top, this.text(id));
    if (card.type === "singer") {
      face.style.setProperty("--tint", this.pack.singers[card.singer].look.colour);
      top.append(span("rank", String(card.class)), span("voice", icon("voice"), String(voice ?? card.voice)));
    } else top.append(span("rank", icon(card.type)));
    face.ariaHidden = "true";
    return face;
  }

  /** @param {string} id */
  text(id) {
    const passages = this.pack.cards[id].text.map(({ section, heading, lines }) =>
      span(`passage ${section}`, make("b", {}, heading), " ", lines.join("\n")),
    );
    return span("text", ...passages);
  }

  /**
   * A card beside all of its text.
   * @param {string | null} id
   * @param {number} [voice]
   */
  enlarged(id, voice) {
    const words = id
      ? [span("facts", ...this.facts(id, voice).map((fact) => span("badge", fact))), this.text(id)]
      : [_("Only its owner knows this card.")];
    return span("enlarged", span("frame", this.face(id, voice)), span("words", ...words));
  }
}
