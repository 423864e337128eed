// Territory on its default options, written for boardgame.io and served from its in-memory store.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const SIDE = 11;
const PIECES = 10;
const HANDS = "RSP";

const cellOf = (move) => move.charCodeAt(2) - 97 + SIDE * (Number(move.slice(3)) - 1);
const markOf = (pieces, number) => (number % 2 ? pieces[number][0].toLowerCase() : pieces[number][0]);

function draw(pieces, owners) {
  const marks = owners.map((owner) => (owner < 0 ? "." : markOf(pieces, owner))).join("");
  return Array.from({ length: SIDE }, (_, y) => marks.slice(y * SIDE, (y + 1) * SIDE));
}

function initialOwners(pieces) {
  const owners = Array(SIDE * SIDE).fill(-1);
  for (const [number, move] of pieces.entries()) owners[cellOf(move)] = number;
  return owners;
}

function grow(pieces) {
  const hands = pieces.map((move) => HANDS.indexOf(move[0]));
  const owners = initialOwners(pieces);
  const generations = [draw(pieces, owners)];
  while (owners.includes(-1)) {
    const previous = [...owners];
    for (let number = 0; number < PIECES; number++) {
      for (let cell = previous.indexOf(number); cell >= 0; cell = previous.indexOf(number, cell + 1)) {
        const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
        for (let row = Math.max(0, y - 1); row <= Math.min(SIDE - 1, y + 1); row++) {
          for (let column = Math.max(0, x - 1); column <= Math.min(SIDE - 1, x + 1); column++) {
            const owner = owners[row * SIDE + column];
            const beaten = owner % 2 !== number % 2 && hands[owner] === (hands[number] + 1) % 3;
            if (owner < 0 || beaten) owners[row * SIDE + column] = number;
          }
        }
      }
    }
    generations.push(draw(pieces, owners));
  }
  return generations;
}

const territory = {
  name: "territory",
  disableUndo: true,
  setup: () => ({ pieces: [], board: draw([], initialOwners([])) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place({ G }, move) {
      const pieces = [...G.pieces, move];
      const sameHand = pieces.length % 2 || move[0] === pieces.at(-2)[0];
      const free =
        /^[RSP]@[a-k]([1-9]|1[01])$/.test(move) && initialOwners(pieces.slice(0, -1))[cellOf(move)] < 0;
      if (!free || !sameHand) return INVALID_MOVE;
      if (pieces.length < PIECES) return { pieces, board: draw(pieces, initialOwners(pieces)) };
      const generations = grow(pieces);
      return { pieces, board: generations.at(-1), generations };
    },
  },
  endIf({ G }) {
    if (G.generations) return { red: G.board.join("").replace(/[rsp]/g, "").length };
  },
};

Server({ games: [territory], origins: [Origins.LOCALHOST] }).run(Number(process.argv[2]), () =>
  console.log("ready"),
);
