/** Arranges a singer's theme. Each class adds a bar or an instrument to the class before. */

import { TUNES } from "./tunes.js";

/** @import {Look} from "../art/singer.js" */
/** @import {Tune} from "./tunes.js" */

/**
 * @typedef {{instrument: string, at: number, length: number, pitch: number}} Note in seconds and MIDI numbers
 * @typedef {{step: number, steps: number, degree: number, instrument?: string}} Written
 *   a note in quavers, and in degrees of the scale from 0
 * @typedef {{melody: Written[], chords: Written[], drums: Written[]}} Material
 */

const BARS_BY_CLASS = [1, 1, 2, 2, 2, 3, 3, 3, 4, 4];
const [BAR, HALF_BAR, OCTAVE] = [8, 4, 7];
const MIDDLE_C = 60;
/** @type {Record<string, string>} */
const DRUMS = { k: "kick", s: "snare", h: "hat" };

/**
 * The band, in the order in which it joins the singer.
 * @type {{from: number, instrument?: string, write: (material: Material) => Written[]}[]}
 */
const BAND = [
  { from: 2, instrument: "bass", write: ({ chords }) => chords.map((root) => shifted(root, -OCTAVE)) },
  { from: 4, write: ({ drums }) => drums },
  {
    from: 5,
    instrument: "strings",
    write: ({ chords }) => chords.flatMap((root) => [0, 2, 4].map((interval) => shifted(root, interval))),
  },
  {
    from: 7,
    instrument: "chorus",
    write: ({ melody, chords }) => melody.map((note) => harmony(note, chords)),
  },
  {
    from: 8,
    instrument: "chimes",
    write: ({ chords }) =>
      chords.flatMap(({ step, degree }) =>
        [0, 2, 4, 7].map((interval, i) => ({ step: step + i, steps: 1, degree: degree + interval + OCTAVE })),
      ),
  },
  { from: 10, instrument: "brass", write: ({ melody }) => melody.map((note) => shifted(note, -OCTAVE)) },
  {
    from: 10,
    instrument: "cymbal",
    write: ({ chords }) => chords.filter(({ step }) => step % (2 * BAR) === 0),
  },
];

/** @type {(note: Written, degrees: number) => Written} */
const shifted = (note, degrees) => ({ ...note, degree: note.degree + degrees });

/**
 * Returns the nearest note of the chord that is at least a third below the melody's.
 * @type {(note: Written, chords: Written[]) => Written}
 */
function harmony(note, chords) {
  const root = chords[Math.floor(note.step / HALF_BAR)].degree;
  let degree = note.degree - 2;
  while (![0, 2, 4].includes((degree - root + 2 * OCTAVE) % OCTAVE)) degree -= 1;
  return { ...note, degree };
}

/**
 * Returns a tune's first bars, closed by its key note.
 * @type {(tune: Tune, bars: number) => Material}
 */
function excerpt(tune, bars) {
  /** @type {Written[]} */
  const melody = [];
  for (const [step, sign] of [...tune.bars.slice(0, bars), "1' - - -"].join(" ").split(" ").entries()) {
    const degree = Number(sign[0]) - 1 + (sign.endsWith("'") ? OCTAVE : 0);
    if (sign === "-") melody[melody.length - 1].steps += 1;
    else if (sign !== ".") melody.push({ step, steps: 1, degree });
  }
  const roots = [...tune.chords.slice(0, 2 * bars), 1];
  return {
    melody,
    chords: roots.map((root, half) => ({ step: half * HALF_BAR, steps: HALF_BAR, degree: root - 1 })),
    drums: [...`${tune.drums.repeat(bars)}k`]
      .map((sign, step) => ({ step, steps: 1, degree: 0, instrument: DRUMS[sign] }))
      .filter(({ instrument }) => instrument),
  };
}

/**
 * Returns the notes of a singer's theme: the tune comes from her hair, its instrument from her prop, and the
 * key from her colour.
 * @type {(look: Look, rank: number, maxBars?: number) => Note[]}
 */
export function score(look, rank, maxBars = Infinity) {
  const tune = TUNES[look.hair];
  const material = excerpt(tune, Math.min(maxBars, BARS_BY_CLASS[rank - 1]));
  const key = MIDDLE_C + (Number.parseInt(look.colour.slice(1), 16) % 7);
  const seconds = (/** @type {number} */ step) => ((step + (step % 2) * (tune.swing ?? 0)) * 30) / tune.tempo;
  const singer = { from: 1, instrument: look.prop, write: () => material.melody };
  return [singer, ...BAND]
    .filter(({ from }) => rank >= from)
    .flatMap((part) =>
      part.write(material).map(({ step, steps, degree, instrument }) => ({
        instrument: /** @type {string} */ (instrument ?? part.instrument),
        at: seconds(step),
        length: seconds(step + steps) - seconds(step),
        pitch: key + 12 * Math.floor(degree / OCTAVE) + tune.scale[(degree + OCTAVE) % OCTAVE],
      })),
    );
}
