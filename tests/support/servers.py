"""Starting fairdraw's server on loopback, in a thread or as a process."""

import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import uvicorn

FAIRDRAW = [sys.executable, "-m", "fairdraw"]


@contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def server_process(*options, **popen):
    """Yields the process and its address."""
    command = [*FAIRDRAW, "serve", "--no-open", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **popen) as process:
        try:
            yield process, re.search(r"http://[^/]+", process.stdout.readline())[0]
        finally:
            process.terminate()
