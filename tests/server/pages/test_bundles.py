"""Scripts and style sheets are served together with what they import."""

import json
import re
import subprocess

from babel.messages.extract import extract_from_dir

from taisen.server.http.assets import ADDRESS, STATIC
from taisen.server.http.bundles import bundle_script, bundle_styles
from tests.hosting import program

SOURCES = {
    "lib/count.js": """
/** A comment that says import { nothing } from "./nowhere.js"; */
export const runs = [];
runs.push("count");
export const { one, two } = { one: 1, two: 2 };
export async function later() {
  return (await import("./late.js")).place;
}
""",
    "lib/late.js": """
import { runs } from "./count.js";
runs.push("late");
export const place = import.meta.url.split("/").slice(-2).join("/");
""",
    "lib/effect.js": 'import { runs } from "./count.js";\nruns.push(await Promise.resolve("effect"));',
    "page/deep/main.js": """
import "../../lib/effect.js";
import {
  later,
  runs,
  two as pair,
} from "../../lib/count.js";
export class Thing {}
console.log(JSON.stringify([pair, await later(), runs, Thing.name]));
""",
}


def test_a_bundle_behaves_like_its_modules(tmp_path):
    outputs = []
    for kind, content in ("plain", SOURCES.get), ("bundled", lambda path: bundle_script(path, SOURCES.get)):
        for path in SOURCES:
            (file := tmp_path / kind / path).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(content(path))
        (tmp_path / kind / "package.json").write_text('{"type": "module"}')
        command = [program("node"), tmp_path / kind / "page/deep/main.js"]
        outputs.append(json.loads(subprocess.run(command, capture_output=True, check=True).stdout))
    assert outputs == 2 * [[2, "lib/late.js", ["count", "effect", "late"], "Thing"]]


def test_styles_keep_their_order_and_their_pictures():
    sources = {
        "a/main.css": '@import "../b/c/part.css";\np { mask: url("own.svg"), url("#inline") }',
        "b/c/part.css": 'i { mask: url("../mark.svg"), url("data:,x") }',
    }
    assert bundle_styles("a/main.css", sources.get).splitlines() == [
        'i { mask: url("../b/mark.svg"), url("data:,x") }',
        'p { mask: url("../a/own.svg"), url("#inline") }',
    ]


def test_every_file_keeps_to_the_forms_that_a_bundle_can_hold():
    def read(path):
        return (STATIC / path).read_text(encoding="utf-8")

    for file in {*STATIC.rglob("*.js")} - {*STATIC.rglob("types.js")}:
        bundle = bundle_script(file.relative_to(STATIC).as_posix(), read)
        assert re.findall(r"^(?:import|export) .*", bundle, re.MULTILINE) == bundle.splitlines()[-1:], file
    for file in STATIC.rglob("*.css"):
        assert "@import" not in bundle_styles(file.relative_to(STATIC).as_posix(), read), file


def test_scripts_get_all_of_their_translations_and_not_the_servers(server):
    script = server.stranger().request("GET", f"{ADDRESS}/ja.js").text
    sent = json.loads(re.search(r"Object.assign\(translations, (.*)\);", script)[1])
    options = {"**.js": {"parse_template_string": True}}
    found = extract_from_dir(STATIC, [("**.js", "javascript")], options, {"_": None, "ngettext": (1,)})
    needed = {message for _, _, message, _, _ in found}
    assert "Copied." in needed
    assert needed - sent.keys() == set()
    assert "There is no such match. Check the link." not in sent
