/** Turns notes into sound. */

/** @import {Note} from "./score.js" */

/**
 * An instrument has either harmonics or a band of noise.
 * @typedef {object} Instrument
 * @property {number} level its peak. The levels are low enough for a whole band not to clip.
 * @property {number} decay the seconds in which a note falls to about a third
 * @property {number} [attack] in seconds
 * @property {number[]} [harmonics] their strengths, from the fundamental up
 * @property {number} [noise] the middle of the band, in hertz
 * @property {number} [pitch] if it only has one
 * @property {number} [bend] the cents from which each note slides into tune
 * @property {number} [vibrato] in cents
 * @property {number[]} [unison] the cents by which each of its oscillators is out of tune
 */

/** @type {Record<string, Instrument>} a singer's own instrument has the name of her prop */
export const INSTRUMENTS = {
  guitar: {
    level: 0.23,
    decay: 0.6,
    harmonics: [1, 0.9, 0.8, 0.5, 0.55, 0.4, 0.3, 0.2, 0.15, 0.1],
    unison: [-9, 9],
    bend: -60,
  },
  fan: { level: 0.26, decay: 0.13, harmonics: [0.7, 1, 0.4, 0.7, 0.5, 0.2, 0.3, 0.15], bend: 70 },
  headphones: { level: 0.14, decay: 0.2, harmonics: [1, 0, 0.33, 0, 0.2, 0, 0.14, 0, 0.11] },
  mic: { level: 0.14, decay: 2, attack: 0.05, harmonics: [1, 0.45, 0.14, 0.2, 0.04], vibrato: 28, bend: -40 },
  keytar: {
    level: 0.16,
    decay: 0.3,
    attack: 0.02,
    harmonics: [1, 0.1, 0.6, 0.05, 0, 0.3],
    vibrato: 14,
    bend: -220,
  },
  star: { level: 0.18, decay: 0.28, harmonics: [1, 0, 0, 0.55, 0, 0, 0, 0, 0, 0.15] },

  bass: { level: 0.1, decay: 0.5, harmonics: [1, 0.6, 0.3, 0.12] },
  strings: { level: 0.022, decay: 3, attack: 0.09, harmonics: [1, 0.5, 0.33, 0.25, 0.15], unison: [-7, 7] },
  chorus: { level: 0.055, decay: 1, attack: 0.03, harmonics: [1, 0.3, 0.1], vibrato: 12 },
  chimes: { level: 0.04, decay: 0.18, harmonics: [1, 0, 0, 0.4] },
  brass: { level: 0.07, decay: 1, attack: 0.03, harmonics: [0.6, 1, 0.9, 0.6, 0.4, 0.25, 0.1] },
  kick: { level: 0.16, decay: 0.07, harmonics: [1, 0.3], pitch: 36, bend: 1900 },
  snare: { level: 0.11, decay: 0.05, noise: 2200 },
  hat: { level: 0.04, decay: 0.02, noise: 9000 },
  cymbal: { level: 0.06, decay: 0.4, noise: 7000 },
  crowd: { level: 0.07, decay: 0.7, attack: 0.35, noise: 1300 },
};

const RELEASE_SECONDS = 0.04;
const BEND_SECONDS = 0.025;
const VIBRATO_HERTZ = 5.5;

/** @type {AudioBuffer | undefined} */
let whiteNoise;

/** @type {(context: BaseAudioContext) => AudioBufferSourceNode} */
function noiseSource(context) {
  if (!whiteNoise) {
    whiteNoise = new AudioBuffer({ length: 44_100, sampleRate: 44_100 });
    // The sines of the squares are as good as random, and the same every time.
    whiteNoise.copyToChannel(
      Float32Array.from({ length: 44_100 }, (_, i) => Math.sin(i * i)),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: whiteNoise, loop: true });
}

/**
 * Returns a function that connects the sources of one note to its envelope.
 * @type {(context: BaseAudioContext, instrument: Instrument) =>
 *   (pitch: number, at: number, envelope: AudioNode) => AudioScheduledSourceNode[]}
 */
function voice(context, { harmonics, noise, pitch: fixed, bend = 0, vibrato, unison = [0] }) {
  if (!harmonics) {
    return (_pitch, _at, envelope) => {
      const source = noiseSource(context);
      source
        .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: noise, Q: 0.7 }))
        .connect(envelope);
      return [source];
    };
  }
  const periodicWave = new PeriodicWave(context, {
    real: [0, ...harmonics].fill(0),
    imag: [0, ...harmonics],
  });
  return (pitch, at, envelope) => {
    const frequency = 440 * 2 ** (((fixed ?? pitch) - 69) / 12);
    const oscillators = unison.map((cents) => {
      const oscillator = new OscillatorNode(context, { periodicWave, frequency });
      oscillator.detune.setValueAtTime(cents + bend, at).setTargetAtTime(cents, at, BEND_SECONDS);
      oscillator.connect(envelope);
      return oscillator;
    });
    if (!vibrato) return oscillators;
    const wobble = new OscillatorNode(context, { frequency: VIBRATO_HERTZ });
    const depth = wobble.connect(new GainNode(context, { gain: vibrato }));
    for (const { detune } of oscillators) depth.connect(detune);
    return [...oscillators, wobble];
  };
}

/**
 * Schedules notes, whose times count from `start` on the output's clock.
 * @type {(notes: Note[], output: AudioNode, start: number) => void}
 */
export function perform(notes, output, start) {
  const { context } = output;
  for (const name of new Set(notes.map(({ instrument }) => instrument))) {
    const { level, decay, attack = 0.004, unison = [0] } = INSTRUMENTS[name];
    const sourcesFor = voice(context, INSTRUMENTS[name]);
    for (const note of notes.filter(({ instrument }) => instrument === name)) {
      const at = start + note.at;
      const end = at + note.length;
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, at)
        .linearRampToValueAtTime(level / unison.length, at + attack)
        .setTargetAtTime(0, at + attack, decay)
        .setTargetAtTime(0, end, RELEASE_SECONDS);
      envelope.connect(output);
      for (const source of sourcesFor(note.pitch, at, envelope)) {
        source.start(at);
        source.stop(end + 6 * RELEASE_SECONDS);
      }
    }
  }
}
