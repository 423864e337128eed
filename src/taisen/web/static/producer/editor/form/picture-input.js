/** Uploads a picture, and lets the designer mark the point that every crop keeps in view. */

import { call } from "../../../site/api.js";
import { toast } from "../../../site/controls.js";
import { make } from "../../../site/dom.js";
import { _ } from "../../../site/i18n.js";
import { onFileChosen } from "../../../workshop/imports.js";
import { addressOf } from "../../cards/own-picture.js";
import { asTable, keyOf, limits, uploads } from "../pack.js";

/** @import {Field, Slot} from "../types.js" */

/** An iPhone converts its own format only if that is not listed. */
const FORMATS = "image/jpeg,image/png,image/webp,image/gif,image/avif";
/** @type {Record<string, [number, number]>} in percent */
const ARROWS = { ArrowLeft: [-2, 0], ArrowRight: [2, 0], ArrowUp: [0, -2], ArrowDown: [0, 2] };

/** @param {File} file */
async function upload(file) {
  // The server would refuse it too, but a browser may send all of it before it reads the answer.
  if (file.size > limits.picture_bytes) {
    throw new Error(_("This picture is over {n} MB.", { n: Math.floor(limits.picture_bytes / 1e6) }));
  }
  return (await call("POST", "pictures", undefined, { body: file })).image;
}

/**
 * Shows the whole picture with a mark, which a tap, a drag or the arrow keys move.
 * @param {Field} field
 * @param {Slot} slot
 * @param {string} image
 */
function focusPicker(field, slot, image) {
  const picker = make(
    "button",
    { type: "button", className: "focus-picker", ariaLabel: field.label },
    make("img", { src: addressOf(image), alt: "", draggable: false }),
    make("i"),
  );
  const point = () => field.fields.map((axis) => Number(asTable(slot.get())[axis.key] ?? axis.default));
  const draw = () => {
    for (const [index, axis] of ["--x", "--y"].entries())
      picker.style.setProperty(axis, `${point()[index]}%`);
  };
  /** @param {number[]} percents */
  const moveTo = (...percents) => {
    const [x, y] = percents.map((percent) => Math.min(100, Math.max(0, Math.round(percent))));
    picker.focus();
    slot.set({ x, y });
    draw();
  };
  /** @param {MouseEvent} event */
  const follow = ({ clientX, clientY }) => {
    const { left, top, width, height } = picker.getBoundingClientRect();
    moveTo((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
  };
  // A finger that moves is scrolling the form, and a click that comes from a key has no place.
  picker.onclick = (event) => event.detail && follow(event);
  picker.onpointermove = (event) => event.pointerType === "mouse" && event.buttons === 1 && follow(event);
  picker.addEventListener("keydown", (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    moveTo(...point().map((percent, axis) => percent + ARROWS[event.key][axis]));
  });
  draw();
  return picker;
}

/**
 * @param {Field} field
 * @param {Field} focusField
 * @param {Slot} owner the card or the singer, which holds both keys
 */
export function pictureInput(field, focusField, owner) {
  const holder = make("div", { className: "picture-input" });
  const file = make("input", { type: "file", accept: FORMATS, hidden: true });
  const choose = make("button", { type: "button", className: "button small" });
  const remove = make("button", { type: "button", className: "button small" }, _("Remove the picture"));

  /** @param {string} [image] */
  function replace(image) {
    const { [field.key]: _image, [focusField.key]: _focus, ...rest } = asTable(owner.get());
    owner.set(image ? { ...rest, [field.key]: image } : rest);
    draw();
  }

  function draw() {
    const image = keyOf(owner, field.key).get();
    choose.textContent = image ? _("Change the picture") : _("Choose a picture");
    holder.replaceChildren(uploads ? choose : "", file);
    if (image === undefined) return;
    holder.prepend(
      focusPicker(focusField, keyOf(owner, focusField.key), String(image)),
      make("p", { className: "note" }, _("Tap the face, or whatever must stay in view when it is cropped.")),
    );
    holder.append(remove);
  }

  onFileChosen(file, async (chosen) => {
    choose.ariaBusy = "true";
    await upload(chosen).then(replace, ({ message }) => toast(message));
    choose.ariaBusy = null;
  });
  choose.onclick = () => file.click();
  remove.onclick = () => replace();
  draw();
  return holder;
}
