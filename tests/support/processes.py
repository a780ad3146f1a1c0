"""Starting djx's own programs from tests."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

DJX = str(Path(sys.executable).with_name("djx"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return outcome


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def listening(command, port, **options):
    """Run `command` for the length of the block, once it accepts connections on `port`."""
    with subprocess.Popen(command, **options) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, f"{command} ended with {process.returncode}"
            yield process
        finally:
            process.terminate()
