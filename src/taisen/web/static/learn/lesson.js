/** The lesson page. The server sends every scene in advance, so a move only shows the next ones. */

import { onActivate } from "../site/controls.js";
import { all } from "../site/dom.js";
import { start } from "../site/start-match.js";
import { saveSetting } from "../site/storage.js";
import { pointAt } from "./arrow.js";
import { Exercise, pageData, say } from "./exercise.js";

const { game, scenes, conclusion, isLast } = pageData;

const lesson = new Exercise("lesson", {
  play: advance,
  end() {
    say(conclusion);
    if (isLast) saveSetting(`${game}.learnt`, true);
  },
});

/** Shows every scene up to the learner's next move. */
function advance() {
  while (scenes.length) {
    const scene = scenes.shift();
    lesson.show(scene);
    if (scene.legal.length) return;
  }
}

advance();
pointAt((await lesson.scenePlayer.table).cues);
for (const button of all("button#next-exercise")) {
  onActivate(button, () => start({ game, way: "computer", level: "easy" }));
}
