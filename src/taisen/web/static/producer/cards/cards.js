/** Draws a pack's cards, at any size. */

import { all, make } from "../../site/dom.js";
import { _ } from "../../site/i18n.js";
import { cardBack, fullLength, motifPicture, portrait } from "../art/index.js";
import { keepFitted } from "./fitting.js";
import { ownPicture } from "./own-picture.js";
import { formatNumber, span } from "./symbols.js";

/** @import {Card, Pack, Pictured, SingerCard} from "../types.js" */

const TYPES = { singer: _("Singer card"), event: _("Event"), happening: _("Happening") };
const TINTS = { event: "#ffe3b3", happening: "#ff6fb5" };

/** @param {Card} card */
export const priceOf = (card) => (card.type === "singer" ? card.fee : card.cost);

/**
 * Returns the group that a card is listed under: its singer, or else its type.
 * @param {Card} card
 */
export const familyOf = (card) => (card.type === "singer" ? `singer/${card.singer}` : card.type);

/**
 * Hides all of a card's text but what a move with it does.
 * @param {HTMLElement} holder of the text
 * @param {{move: string, ability?: number}} declared
 */
export function showOnlyMove(holder, { move, ability = 1 }) {
  const used = all(".passage.ability", all(".text", holder).at(-1))[ability - 1];
  for (const passage of all(".passage", holder)) {
    passage.hidden = move === "use" ? passage !== used : !passage.matches(".arrival, .effects, .each_turn");
  }
}

export class Cards {
  /** @type {Map<string | null, HTMLImageElement>} */
  #pictures = new Map([[null, cardBack()]]);
  /** @type {Map<Pictured, HTMLImageElement>} */
  #images = new Map();

  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
    // Every image is fetched at once. Fetched as cards appear, they would tell an onlooker what is in a hand.
    for (const card of Object.values(pack.cards)) {
      const image = ownPicture(card);
      if (image) this.#images.set(card, image);
    }
  }

  /** Waits until each of the pack's own pictures has loaded, or has failed to. */
  async loaded() {
    await Promise.allSettled([...this.#images.values()].map((image) => image.decode()));
  }

  /** @param {string | null} id */
  name(id) {
    return id ? this.pack.cards[id].name : _("Face-down card");
  }

  /**
   * Returns the card's type and numbers in words.
   * @param {string} id
   * @param {number} [voice]
   */
  facts(id, voice) {
    const card = this.pack.cards[id];
    if (card.type !== "singer") return [TYPES[card.type], _("Cost {n}", { n: formatNumber(card.cost) })];
    return [
      _("Class {n}", { n: card.class }),
      _("Voice {n}", { n: voice ?? card.voice }),
      _("Fee {n}", { n: formatNumber(card.fee) }),
    ];
  }

  /**
   * Returns the colour of a card's frame.
   * @param {string} id
   */
  tint(id) {
    const card = this.pack.cards[id];
    return card.type === "singer" ? this.pack.singers[card.singer].look.colour : TINTS[card.type];
  }

  /** @param {string | null} id */
  picture(id) {
    if (id && !this.#pictures.has(id)) this.#pictures.set(id, this.#draw(this.pack.cards[id]));
    const picture = span("picture", this.#pictures.get(id)?.cloneNode(true) ?? "");
    // The generated picture is shown until the pack's own has loaded, and stays if that file is missing.
    const image = id ? this.#images.get(this.pack.cards[id]) : undefined;
    const show = () => image?.naturalWidth && picture.replaceChildren(image.cloneNode());
    if (image?.complete) show();
    else image?.addEventListener("load", show);
    return picture;
  }

  /**
   * Draws a singer card's singer for a stage: its own picture, uncropped, or else from head to foot.
   * @param {SingerCard & Pictured} card
   */
  figure(card) {
    const image = this.#images.get(card);
    if (image?.naturalWidth) return /** @type {HTMLElement} */ (image.cloneNode());
    return fullLength(this.pack.singers[card.singer].look, card.class, card.art);
  }

  /** @param {Card} card */
  #draw(card) {
    if (card.type === "singer") return portrait(this.pack.singers[card.singer].look, card.class, card.art);
    const alike = Object.values(this.pack.cards).filter(
      (other) => other.type === card.type && other.motif === card.motif,
    );
    return motifPicture(card.motif, card.type, alike.indexOf(card));
  }

  /**
   * Draws a card that fills its box and shows as much as there is room for.
   * @param {string | null} id
   * @param {number} [voice]
   * @param {boolean} [rivals]
   */
  face(id, voice, rivals) {
    if (!id) return span("face back", span("face-top", this.picture(null)));
    const card = this.pack.cards[id];
    const price = span("price", formatNumber(priceOf(card)));
    const top = span("face-top", this.picture(id), price, span("title", card.name));
    const face = span(`face ${card.type}`, top, span("signs"), this.text(id, rivals));
    face.style.setProperty("--tint", this.tint(id));
    if (card.type !== "singer") top.append(span("corner"));
    else top.append(span("corner", String(card.class)), span("voice", String(voice ?? card.voice)));
    face.ariaHidden = "true";
    keepFitted(face);
    return face;
  }

  /**
   * @param {string} id
   * @param {boolean} [rivals] whether the card is the rival's. In its text, “you” is always the reader.
   */
  text(id, rivals) {
    const passages = this.pack.cards[id].text.map(({ section, heading, lines, rival_lines }) =>
      span(`passage ${section}`, make("b", {}, heading), " ", (rivals ? rival_lines : lines).join("\n")),
    );
    return span("text", ...passages);
  }

  /**
   * Returns what stands below a card's rules: the meaning of each keyword, and its line of flavour.
   * @param {string} id
   * @param {boolean} [rivals]
   */
  footnotes(id, rivals) {
    const { keywords, flavour } = this.pack.cards[id];
    const meanings = keywords.map(({ name, meaning, rival_meaning }) =>
      span("keyword", make("b", {}, name), " ", rivals ? rival_meaning : meaning),
    );
    return span("footnotes", ...meanings, flavour && span("flavour", flavour));
  }

  /**
   * Draws a card beside all of its text.
   * @param {string | null} id
   * @param {number} [voice]
   * @param {boolean} [rivals]
   */
  enlarged(id, voice, rivals) {
    const facts = (id ? this.facts(id, voice) : []).map((fact) => span("badge", fact));
    const words = id ? this.text(id, rivals) : _("Only its owner knows this card.");
    return span(
      id && this.pack.cards[id].type === "singer" ? "enlarged of-singer" : "enlarged",
      span("facts", ...facts),
      span("frame", this.face(id, voice)),
      span("words", words),
      id ? this.footnotes(id, rivals) : "",
    );
  }
}
