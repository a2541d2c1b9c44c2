"""Putting the server together."""

from fastapi import FastAPI

import fairdraw
from fairdraw.house.player import Player
from fairdraw.ledger.database import Database
from fairdraw.web import refusals
from fairdraw.web.guards import SameSiteOnly
from fairdraw.web.routes import paytables, player, video_poker
from fairdraw.web.screens import add_screens

LARGEST_BODY = 512 * 1024


def create_app(database: Database) -> FastAPI:
    app = FastAPI(
        title="fairdraw",
        version=fairdraw.__version__,
        description="Amounts are cents, but `bet` is coins. Play money only.",
        # The stock viewers load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        max_body_size=LARGEST_BODY,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.player = Player.local(database)
    for routes in (player, video_poker, paytables):
        app.include_router(routes.router, prefix="/api/v1", responses=refusals.DOCUMENTED)
    add_screens(app)
    refusals.explain_errors(app)
    app.add_middleware(SameSiteOnly)
    return app
