/** Makes the values that new entries, items and keys start with. */

import { entriesOf } from "../pack.js";

/** @import {Field} from "../types.js" */

/**
 * Returns a sensible value for a field. A table gets only the keys that it requires, and a list one item.
 * @param {Field} field
 * @returns {any}
 */
export function blankValue(field) {
  switch (field.kind) {
    case "group":
      return Object.fromEntries(
        field.fields
          .filter(({ required }) => required)
          .map((each) => [each.key, blankValue(each)])
          .filter(([, value]) => value !== undefined),
      );
    case "variant":
      return { [field.tag]: field.variants[0].key, ...blankValue(field.variants[0]) };
    case "list":
      return [blankValue(field.item)];
    case "singer":
      return Object.keys(entriesOf("singers"))[0];
    case "choice":
      return field.default ?? field.choices[0].value;
    default:
      return field.default;
  }
}
