"""Runs `taisen` in a fork of a process that has already loaded it, which makes a server's start cheaper."""

import multiprocessing
import os
import sys

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.preloading", __name__])


class Fork:
    """As much of `subprocess.Popen` as the tests use. `errors` names the file for standard error."""

    def __init__(self, arguments, errors):
        reading, writing = _CONTEXT.Pipe(duplex=False)
        with reading, writing:
            settings = arguments, dict(os.environ), writing, errors
            self._process = _CONTEXT.Process(target=_run, args=settings, daemon=True)
            self._process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()), "rb")
        self.pid, self.kill, self.terminate = self._process.pid, self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, "the process is still running"
        return self.poll()


def _run(arguments, environment, output, errors):
    from taisen.cli import main

    os.environ.clear()
    os.environ.update(environment)
    os.dup2(output.fileno(), 1)
    os.dup2(os.open(errors, os.O_WRONLY | os.O_APPEND), 2)
    output.close()
    sys.stdout, sys.stderr = (os.fdopen(number, "w", buffering=1) for number in (1, 2))
    sys.argv[1:] = arguments
    main()
