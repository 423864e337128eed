"""Joins a script or a style sheet with all that it imports, so that a browser needs one request for it.

Over HTTP/1.1 a browser makes six requests at a time, and a game's table is made of about a hundred files.
A general bundler would need Node.js wherever Taisen is installed. This one knows only the forms that the
project's scripts use: named imports from relative paths, and `export` before a constant, function or class.
"""

import json
import posixpath
import re
from collections.abc import Callable

Read = Callable[[str], str]
"""Returns the source at a path from the folder of static files."""

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]*)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+|\{[^}]*\}))", re.MULTILINE)
_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_CSS_REFERENCE = re.compile(r'^@import "([^"]+)";$|url\("(?!data:|#)([^"]+)"\)', re.MULTILINE)


def bundle_script(entry: str, read: Read) -> str:
    """Returns a module that behaves like `entry`.

    Each imported module becomes a function. Their results are shared by all of a page's bundles, so that a
    module still runs only once.
    """
    functions: dict[str, str] = {}

    def add(path: str) -> str:
        source = _JSDOC.sub("", read(path))
        for _, address in _IMPORT.findall(source):
            if (imported := _resolve(path, address)) not in functions:
                add(imported)
        exports = ", ".join(re.findall(r"\w+", " ".join(_EXPORT.findall(source))))
        body = f"{_function_body(source, path, entry)}\nreturn {{{exports}}};"
        functions[path] = f"await ({_slot(path)} ??= (async () => {{\n{body}\n}})());\n"
        return exports

    exports = add(entry)
    return (
        f"globalThis.modules ??= {{}};\n{''.join(functions.values())}"
        f"export const {{{exports}}} = await {_slot(entry)};\n"
    )


def bundle_styles(entry: str, read: Read) -> str:
    """Returns the style sheet with each `@import` replaced by what it imports."""

    def expand(path: str) -> str:
        def replace(found: re.Match[str]) -> str:
            imported, picture = found.groups()
            if imported:
                return expand(_resolve(path, imported))
            return f'url("{_address_from(entry, _resolve(path, picture))}")'

        return _CSS_REFERENCE.sub(replace, read(path))

    return expand(entry)


def _function_body(source: str, path: str, entry: str) -> str:
    def declare(found: re.Match[str]) -> str:
        names, address = found.groups()
        if not names:
            return ""
        return f"const {names.replace(' as ', ': ')} = await {_slot(_resolve(path, address))};"

    # Addresses in a module are relative to its own file, and not to the bundle.
    body = re.sub(r"\bimport\(", "((path) => import(new URL(path, import.meta.url)))(", source)
    own_url = f"new URL({json.dumps(_address_from(entry, path))}, import.meta.url).href"
    return _EXPORT.sub("", _IMPORT.sub(declare, body.replace("import.meta.url", own_url)))


def _slot(path: str) -> str:
    return f"globalThis.modules[{json.dumps(path)}]"


def _resolve(path: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), address))


def _address_from(entry: str, path: str) -> str:
    return "../" * entry.count("/") + path
