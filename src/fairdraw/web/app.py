"""Putting the server together."""

from fastapi import FastAPI

import fairdraw
from fairdraw.entropy.chain import Chain
from fairdraw.house.player import Player
from fairdraw.ledger.database import Database
from fairdraw.web import refusals
from fairdraw.web.guards import SameSiteOnly
from fairdraw.web.routes import (
    analysis,
    history,
    holdem,
    paytables,
    player,
    showdown,
    strategy,
    video_poker,
)
from fairdraw.web.screens import add_screens
from fairdraw.web.standalone import standalone_verifier
from fairdraw.web.watcher import BlockWatcher

LARGEST_BODY = 512 * 1024


def create_app(database: Database, chain: Chain) -> FastAPI:
    watcher = BlockWatcher(database, chain)
    app = FastAPI(
        title="fairdraw",
        version=fairdraw.__version__,
        description="Amounts are cents, but `bet` is coins. Play money only.",
        # The stock viewers load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        lifespan=lambda _: watcher.running(),
        max_body_size=LARGEST_BODY,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.watcher = watcher
    app.state.player = Player.local(database)
    for routes in (player, video_poker, showdown, holdem, history, paytables, analysis, strategy):
        app.include_router(routes.router, prefix="/api/v1", responses=refusals.DOCUMENTED)
    add_screens(app)
    app.add_api_route("/verify.html", standalone_verifier, include_in_schema=False)
    refusals.explain_errors(app)
    app.add_middleware(SameSiteOnly)
    return app
