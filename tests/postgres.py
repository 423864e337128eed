"""A real PostgreSQL server that the tests start on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg

from tests.hosting import free_port, program


class Postgres:
    def __init__(self):
        self._programs = Path(program("initdb")).parent
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        self._folder = tempfile.mkdtemp(prefix="taisen-postgres-")
        self._names = (f"site{number}" for number in itertools.count())
        self.port = free_port()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=taisen", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()

    def _run(self, name, *options):
        command = [self._programs / name, "--pgdata", self._folder, *options]
        subprocess.run(command, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL, check=True)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def pids(self):
        """Returns the ids of the server's main process and of all its children."""
        main = psutil.Process(int(Path(self._folder, "postmaster.pid").read_text().split()[0]))
        return [process.pid for process in (main, *main.children())]

    def execute(self, statement, *parameters):
        """Runs a statement from outside any site's database, and returns its rows."""
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement, parameters)
            return cursor.fetchall() if cursor.description else None

    def new_database(self, encoding="UTF8"):
        name = next(self._names)
        self.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://taisen@127.0.0.1:{self.port}/{name}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)
