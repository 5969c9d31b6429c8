"""Run `hulkcore serve` as a real process, on loopback."""

import contextlib
import json
import os
import re
import subprocess
import sys
import urllib.request

COMMAND = [sys.executable, "-m", "hulkcore", "serve"]
SECONDS_TO_HANG = 60
DIRECT = os.environ | {"no_proxy": "127.0.0.1"}


class Server:
    def __init__(self, process):
        self.process = process
        self.greeting = process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", self.greeting)
        assert found, self.greeting
        self.url, self.port = found[0], int(found[1])

    def call(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            self.url + path, data, {"Content-Type": "application/json"}
        )
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=SECONDS_TO_HANG) as response:
            return json.load(response)

    def wait(self):
        """The exit status and the rest of the output, once the worker too has gone."""
        output, _ = self.process.communicate(timeout=SECONDS_TO_HANG)
        return self.process.returncode, output


@contextlib.contextmanager
def started(command, folder=None):
    with subprocess.Popen(
        command,
        cwd=folder,
        env=DIRECT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def running(folder, port=0):
    with started([*COMMAND, "--port", str(port)], folder) as process:
        yield Server(process)
