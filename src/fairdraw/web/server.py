"""Listening, and opening the browser."""

import errno
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from fairdraw.entropy.chain import Chain
from fairdraw.errors import BadInputError
from fairdraw.ledger.database import Database
from fairdraw.text import quoted
from fairdraw.web.app import create_app
from fairdraw.web.guards import is_loopback


def run_server(host: str, port: int, chain: Chain, *, open_browser: bool) -> None:
    if not is_loopback(host):
        raise BadInputError(f"{quoted(host)} is not a loopback address, such as 127.0.0.1.")
    with _listen(host, port) as listener:
        app = create_app(Database(), chain)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        print(f"fairdraw is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInputError(
                f"Port {port} is in use, perhaps by another fairdraw. Choose another with --port."
            ) from error
        raise BadInputError(f"Can't listen on {host} port {port}: {error.strerror}.") from error
    # Connections inherit this. Without it each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
