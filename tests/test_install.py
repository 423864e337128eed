"""The `taisen` command as a host installs it: in another folder, on a console that is not UTF-8."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.hosting import HTTP, Server, free_port, play_out, program, run

ROOT = Path(__file__).parents[1]


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments), "--no-deps"], check=True)


def installed_files(target):
    return {
        path.relative_to(target) for path in target.glob("taisen/**/*.*") if "__pycache__" not in path.parts
    }


def test_a_wheel_a_checkout_and_a_git_url_each_install_a_working_command(tmp_path):
    clone = tmp_path / "clone"
    subprocess.run([program("git"), "clone", "--quiet", ROOT, clone], check=True)
    pip("wheel", clone, "--wheel-dir", tmp_path)
    targets = [tmp_path / name for name in ("対戦 ゲーム", "checkout", "git")]
    for source, target in zip(
        [*tmp_path.glob("*.whl"), clone, f"git+{clone.as_uri()}"], targets, strict=True
    ):
        pip("install", source, "--target", target)
        assert Path("taisen/web/templates/lan.html") in installed_files(target)
        assert installed_files(target) == installed_files(clone / "src")
        assert (target / "bin" / "taisen").exists()

    environment = os.environ | {"PYTHONPATH": str(targets[0]), "PYTHONIOENCODING": "cp932"}
    command = [targets[0] / "bin" / "taisen"]
    with Server(tmp_path / "棋譜 %#" / "対戦.db", command=command, cwd=tmp_path, env=environment) as server:
        assert list(targets[0].glob("taisen/**/*.nbi")), "the kernel is compiled and cached before any match"
        me = server.guest()
        assert "コンピュータと対戦" in me.page("?lang=ja")
        assert me.request("GET", "assets/any/territory/table/table.js").status_code == 200
        assert play_out([me.socket(me.create(["me", "me"], options={"field": "heart"}))])["outcome"]
        assert me.socket(me.create(["bot:normal", "me"])).until(lambda state: state["legal"])
    helped = subprocess.run([*command, "serve", "--help"], env=environment, capture_output=True, check=True)
    assert "--lan" in helped.stdout.decode("cp932")
    release = tomllib.loads((clone / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    assert run("--version", env=environment).stdout == f"Taisen {release}\n"


def test_with_no_arguments_it_serves_from_the_data_folder_and_opens_the_browser(tmp_path):
    port = free_port()
    environment = {"XDG_DATA_HOME": str(tmp_path), "TAISEN_PORT": str(port), "BROWSER": "echo opened %s"}
    command = [sys.executable, "-m", "taisen"]
    with subprocess.Popen(
        command, env=os.environ | environment, stdout=subprocess.PIPE, text=True
    ) as process:
        lines = [process.stdout.readline() for _ in range(2)]
        home = HTTP.get(f"http://127.0.0.1:{port}/", headers={"Accept": "text/html"})
        process.terminate()
    assert (lines[1], home.status_code) == (f"opened http://127.0.0.1:{port}/\n", 200)
    assert (tmp_path / "taisen" / "taisen.db").exists()
