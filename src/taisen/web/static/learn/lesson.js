/** A lesson. The server has played it through, so the page only turns to the next scene. */

import { onUse } from "../site/controls.js";
import { one } from "../site/dom.js";
import { start } from "../site/start.js";
import { remember } from "../site/storage.js";
import { pointAt } from "./arrow.js";
import { Exercise, say, setting } from "./exercise.js";

const { game, scenes, moral, last } = setting;

const lesson = new Exercise("lesson", {
  play: turnTheScenes,
  end() {
    say(moral);
    if (last) remember(`${game}.learnt`, true);
  },
});

/** Show every scene up to the learner's next move. */
function turnTheScenes() {
  while (scenes.length) {
    const scene = scenes.shift();
    lesson.show(scene);
    if (scene.legal.length) return;
  }
}

turnTheScenes();
pointAt((await lesson.tabletop.table).cues);
if (last) onUse(one("#onward"), () => start({ game, way: "computer", level: "easy" }));
