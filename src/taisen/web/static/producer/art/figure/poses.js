/** How a singer stands, and how a portrait frames her. */

/**
 * Each limb is its joint's x and y, then its end's. The limb on the left of the picture comes first, and the
 * hand on the right holds the prop.
 * @typedef {object} Pose
 * @property {number[][]} arms
 * @property {number[][]} [legs] if she does not stand straight
 * @property {number} [grip] the angle of the prop, in degrees
 * @property {number} [tilt] the angle of the head, if not the hair style's own
 * @property {[x: number, y: number, scale: number, degrees: number]} frame where the face is in a portrait
 */

const ON_HIP = [-46, 68, -22, 78];
const AT_CHEST = [-38, 74, -12, 62];

const ASTRIDE = [
  [-28, 104, -34, 134],
  [28, 104, 34, 134],
];
const KICKING = [
  [-12, 112, -8, 136],
  [26, 122, 44, 104],
];

/** @type {Record<string, Pose>} */
export const POSES = {
  stand: { arms: [ON_HIP, [38, 76, 50, 62]], grip: 12, frame: [-16, -18, 0.95, 0] },
  sing: {
    arms: [
      [-38, 66, -58, 50],
      [38, 74, 27, 58],
    ],
    grip: -24,
    frame: [-10, -14, 1.04, -4],
  },
  strum: {
    arms: [
      [-42, 62, -24, 72],
      [40, 70, 44, 47],
    ],
    frame: [-8, -18, 0.98, 3],
  },
  shred: {
    arms: [
      [-56, 48, -62, 14],
      [40, 70, 44, 47],
    ],
    legs: ASTRIDE,
    tilt: -9,
    frame: [-16, -26, 0.86, -14],
  },
  wave: {
    arms: [
      [-52, 50, -60, 18],
      [38, 76, 48, 56],
    ],
    grip: 10,
    tilt: 8,
    frame: [0, -16, 0.94, 2],
  },
  cheer: { arms: [ON_HIP, [52, 44, 62, 10]], legs: ASTRIDE, grip: 10, tilt: -8, frame: [-14, -18, 0.9, -3] },
  point: {
    arms: [AT_CHEST, [46, 54, 68, 38]],
    legs: ASTRIDE,
    grip: 14,
    tilt: -4,
    frame: [-26, -12, 0.94, 6],
  },
  jump: {
    arms: [
      [-52, 44, -64, 14],
      [52, 46, 66, 20],
    ],
    legs: [
      [-34, 100, -24, 122],
      [24, 118, 44, 110],
    ],
    grip: 8,
    frame: [0, -30, 0.8, 10],
  },
  run: {
    arms: [
      [-50, 74, -52, 50],
      [40, 68, 54, 62],
    ],
    legs: [
      [-42, 96, -42, 126],
      [22, 122, 50, 114],
    ],
    grip: 10,
    tilt: 5,
    frame: [-20, -32, 0.8, -13],
  },
  dance: {
    arms: [
      [-48, 66, -62, 46],
      [54, 48, 60, 16],
    ],
    legs: KICKING,
    grip: 18,
    tilt: -10,
    frame: [-20, -26, 0.84, -8],
  },
  present: { arms: [ON_HIP, [40, 74, 56, 54]], grip: 6, tilt: -7, frame: [-24, -10, 1, -2] },
  beckon: {
    arms: [
      [-58, 58, -50, 26],
      [38, 80, 40, 68],
    ],
    grip: 14,
    tilt: -9,
    frame: [0, -12, 1.02, 0],
  },
  spread: {
    arms: [
      [-44, 62, -66, 48],
      [44, 62, 64, 48],
    ],
    grip: 14,
    tilt: 0,
    frame: [0, -16, 0.88, 0],
  },
  float: {
    arms: [
      [-42, 68, -62, 64],
      [42, 66, 60, 48],
    ],
    legs: [
      [-8, 112, -2, 136],
      [14, 112, 20, 128],
    ],
    grip: 6,
    frame: [-2, -26, 0.78, 7],
  },
  think: {
    arms: [
      [-32, 76, -12, 42],
      [40, 78, 52, 62],
    ],
    grip: 14,
    tilt: 10,
    frame: [-22, -8, 1.06, 0],
  },
  work: {
    arms: [
      [-42, 68, -31, 72],
      [42, 68, 31, 72],
    ],
    frame: [-6, -8, 1.02, 0],
  },
  clasp: {
    arms: [
      [-34, 78, -5, 60],
      [34, 78, 5, 60],
    ],
    grip: 20,
    tilt: -7,
    frame: [0, -20, 0.92, 0],
  },
  listen: {
    arms: [
      [-46, 58, -50, 25],
      [40, 64, 36, 78],
    ],
    grip: 20,
    tilt: -9,
    frame: [0, -14, 1, 0],
  },
  whisper: {
    arms: [
      [-36, 72, -22, 78],
      [40, 70, 24, 32],
    ],
    grip: 40,
    tilt: 8,
    frame: [-26, 10, 1.24, 6],
  },
};
