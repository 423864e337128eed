"""The OpenAPI document is true, and nothing that it allows or forbids makes the server fail."""

import subprocess
import sys

import jsonschema
import pytest

from taisen.catalog import GAMES
from tests.hosting import play_out


@pytest.mark.parametrize("game", GAMES)
def test_the_document_describes_each_games_view(server, game):
    me = server.guest()
    schema = me.get("openapi.json") | {"$ref": "#/components/schemas/StateMessage"}
    state = me.state(me.create(["me", "me"], game))
    jsonschema.validate(state, schema)
    del state["view"]["seat"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(state, schema)


def test_the_document_describes_producers_events(server):
    me = server.guest()
    document = me.get("openapi.json")
    choices = document["components"]["schemas"]["StateMessage"]["properties"]["events"]["items"]["anyOf"]
    schema = document | {"anyOf": [choice for choice in choices if "$ref" in choice]}
    draw = me.state(me.create(["me", "me"], "producer"))["events"][-1]
    jsonschema.validate(draw, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(draw | {"secret": 7}, schema)


def test_schemathesis_finds_no_server_error_and_no_untrue_schema(server, tmp_path):
    me = server.guest()
    finished, running = me.create(["me", "me"]), me.create(["me", "me"], "producer")
    play_out([me.socket(finished)])
    # Generated ids find no match, so two further runs go over real ones.
    runs = [("", "--exclude-operation-id=delete_me_api_me_delete", "--max-examples=25")]
    for match in finished, running:
        runs.append(
            (f'[parameters]\nmatch_id = "{match}"', "--include-path-regex=match_id", "--max-examples=3")
        )
    for settings, *options in runs:
        (tmp_path / "schemathesis.toml").write_text(settings)
        result = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}api/openapi.json", *options),
                *("--seed=1", "--phases=coverage,fuzzing", "--request-timeout=120"),
                *("--header", f"Authorization: Bearer {me.token}"),
                "--checks=not_a_server_error,response_schema_conformance,status_code_conformance",
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        assert " passed" in result.stdout
