/** Remembers in this browser which new cards the builder has shown. */

import { loadSetting, saveSetting } from "../../site/storage.js";

/** @import {Career} from "./types.js" */

const KEY = "career-seen";

/** @param {Career} career */
const signature = (career) => [career.games, ...career.new].join();

/** @param {Career} career */
export const markSeen = (career) => saveSetting(KEY, signature(career));

/** @param {Career} career */
export const hasUnseenCards = (career) => career.new.length > 0 && loadSetting(KEY, "") !== signature(career);
