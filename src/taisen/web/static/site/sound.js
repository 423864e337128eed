/** Small synthesised sounds. */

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
// Safari keeps sound suspended unless it is started by a touch, and most tunes follow a message from the server.
document.addEventListener("click", () => audio?.resume());

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  // Browsers stay silent, and complain, until the page has been touched.
  if (!loadSetting("sound", true) || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [beat, note] of TUNES[tune].entries()) {
    const at = audio.currentTime + 0.09 * beat;
    const voice = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.22);
    voice.connect(volume).connect(audio.destination);
    voice.start(at);
    voice.stop(at + 0.22);
  }
}
