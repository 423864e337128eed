/** The page's speaker, and the short signals that every game plays through it. */

import { loadSetting } from "./storage.js";

/** Each tune is a list of notes, in semitones from A4. */
const TUNES = {
  tap: [-5],
  turn: [3, 10],
  gain: [7, 12],
  loss: [-7, -12],
  win: [3, 7, 10, 15],
  end: [3, -2, -5],
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {GainNode | undefined} */
let output;

const isOn = () => loadSetting("sound", true);

/**
 * Starts the audio during a tap or a key press. Safari allows it at no other time, and most sounds follow a
 * message from the server.
 * @param {Event} event
 */
function start({ isTrusted }) {
  if (!isTrusted || !isOn()) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** Cuts off whatever is playing when the switch is turned off, in this tab or another. */
function followSwitch() {
  if (isOn()) return;
  output?.disconnect();
  output = undefined;
}

for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, start, { capture: true });
// The tap that turns the switch on comes before the setting is saved.
addEventListener("change", start);
for (const type of ["change", "storage"]) addEventListener(type, followSwitch);

/** Returns the node to play into, or nothing before the first tap and while the switch is off. */
export function speaker() {
  if (!audio || !isOn()) return;
  if (!output) {
    output = new GainNode(audio);
    output.connect(audio.destination);
  }
  return output;
}

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  const destination = speaker();
  if (!destination) return;
  const { context } = destination;
  for (const [beat, note] of TUNES[tune].entries()) {
    const at = context.currentTime + 0.09 * beat;
    const voice = new OscillatorNode(context, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.22);
    voice.connect(volume).connect(destination);
    voice.start(at);
    voice.stop(at + 0.22);
  }
}
