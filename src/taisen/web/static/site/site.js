/** The scripts that every page runs. */

import "./controls.js";
import "./match-alerts.js";
import "../workshop/send-drafts.js";
