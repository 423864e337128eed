/** A tune for each hair style, so that the singers of any pack have one. */

/**
 * A bar is eight quavers: a degree of the scale, with `'` for the octave above, `-` to hold the note and `.`
 * to rest. Every bar leads back to the key note, since a theme may stop after any of them.
 * @typedef {object} Tune
 * @property {number} tempo in beats a minute
 * @property {number[]} scale in semitones
 * @property {string[]} bars
 * @property {number[]} chords the degree of the root, for each half of a bar
 * @property {string} drums for each quaver of a bar: kick, snare, hat or rest
 * @property {number} [swing] how late every second quaver comes, as a share of it
 */

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 10];
const HARMONIC_MINOR = [0, 2, 3, 5, 7, 8, 11];
const MIXOLYDIAN = [0, 2, 4, 5, 7, 9, 10];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];

/** @type {Record<string, Tune>} */
export const TUNES = {
  // A rock riff that pushes ahead of the beat.
  spiky: {
    tempo: 172,
    scale: MINOR,
    bars: ["1 . 1 5 - 4 5 7", "1' - 7 1' 2' 3' 2' 7", "4 . 4 1' - 7 1' 2'", "3' - 2' 1' 2' - 7 -"],
    chords: [1, 7, 6, 7, 4, 7, 6, 7],
    drums: "khskkhsh",
  },
  // A festival dance on five notes.
  buns: {
    tempo: 138,
    scale: MAJOR,
    bars: ["5 6 1' 5 6 . 3 6", "1' . 2' 3' 2' 2' 6 5", "3 5 6 . 5 6 2' 2'", "3' 5' 3' 1' 2' 6 2' -"],
    chords: [1, 6, 6, 5, 6, 5, 1, 5],
    drums: "k.kskhks",
    swing: 0.3,
  },
  // A sequencer's broken chords.
  bob: {
    tempo: 148,
    scale: MAJOR,
    bars: ["1 5 3' 5 2' . 5 7", "6 3 1' 3 7 . 5 2'", "4 1' 3' 1' 5' . 3' 2'", "6 1' 4' 3' 2' 5 7 2'"],
    chords: [1, 5, 6, 5, 4, 1, 4, 5],
    drums: "khkhkhks",
  },
  // A ballad that climbs to one high note.
  long: {
    tempo: 116,
    scale: MAJOR,
    bars: ["3 - 5 3' 2' - - 7", "1' - 3' - 1' 6 - 7", "1' - 6 4' 2' - 3' 5'", "6' - - 4' 2' - 7 -"],
    chords: [1, 5, 6, 4, 4, 5, 4, 5],
    drums: "k..hs..h",
  },
  // Footsteps on tiptoe.
  hood: {
    tempo: 144,
    scale: HARMONIC_MINOR,
    bars: ["1 . 3 6 5 . 2 7", "1' . 6 4 5 6 5 7", "1' 3 . 1' 7 1' 2' 5", "4' 3' 1' 6 5 . 7 ."],
    chords: [1, 5, 4, 5, 6, 5, 4, 5],
    drums: "k.h.skh.",
    swing: 0.2,
  },
  // A march.
  ponytail: {
    tempo: 156,
    scale: MIXOLYDIAN,
    bars: ["5 5 1' - 7 4 7 2'", "3' - 1' 5 6 - 4 6", "5 1' 3' 5' 4' - 2' 7", "6 1' 4' - 2' 4' 2' -"],
    chords: [1, 7, 1, 4, 1, 7, 4, 7],
    drums: "khsskhsh",
  },
  // A skipping pop chorus.
  twintails: {
    tempo: 176,
    scale: MAJOR,
    bars: ["1' 5 1' 3' . 2' 5 7", "1' 6 1' 4' . 2' 7 2'", "3' 3' . 1' 6 1' 4' 2'", "1' 4' 6' 4' 5' . 2' 7"],
    chords: [1, 5, 4, 5, 6, 2, 4, 5],
    drums: "khshkksh",
  },
  // A slow, swung nocturne.
  wavy: {
    tempo: 122,
    scale: DORIAN,
    bars: [". 3 5 7 6 - 4 6", "7 - 5 3' 2' - 7 -", ". 5 1' 3' 4' 3' 1' 6", "5' - 3' 7 2' - - 7"],
    chords: [1, 4, 3, 5, 1, 4, 3, 7],
    drums: "k.hhs.hk",
    swing: 0.33,
  },
};
