"""`fairdraw serve`."""

from typing import Annotated

import typer

DEFAULT_PORT = 8052


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = DEFAULT_PORT,
    no_open: Annotated[bool, typer.Option("--no-open", help="Don't open a browser.")] = False,
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Everything, in the browser."""
    from fairdraw.web.server import run_server

    run_server(host, port, open_browser=not no_open)
