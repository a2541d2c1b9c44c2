"""For load balancers and monitors."""

from dataclasses import dataclass

import sqlalchemy as sa
from fastapi import APIRouter

import fairdraw
from fairdraw.web.context import ThisInstallation

router = APIRouter(tags=["health"])


@dataclass(frozen=True)
class Health:
    ok: bool
    version: str


@router.get("/health")
def get_health(here: ThisInstallation) -> Health:
    """200 if the database answers, and 503 if it doesn't. It needs no token."""
    return Health(here.database.scalar(sa.select(1)) == 1, fairdraw.__version__)
