"""Every refusal is JSON with one plain sentence in `detail`."""

import logging
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from fairdraw.errors import (
    BadInputError,
    ConflictError,
    DatabaseFaultError,
    FairdrawError,
    NotFoundError,
    NotSignedInError,
    TooSoonError,
)

log = logging.getLogger(__name__)

_STATUSES = (
    (NotSignedInError, HTTPStatus.UNAUTHORIZED),
    (TooSoonError, HTTPStatus.TOO_MANY_REQUESTS),
    (NotFoundError, HTTPStatus.NOT_FOUND),
    (ConflictError, HTTPStatus.CONFLICT),
    (BadInputError, HTTPStatus.UNPROCESSABLE_ENTITY),
    (FairdrawError, HTTPStatus.SERVICE_UNAVAILABLE),
)


@dataclass(frozen=True)
class Refusal:
    detail: str


#: For the OpenAPI document.
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused. Nothing was changed."},
    "503": {"model": Refusal, "description": "An outside fault. Send the same request again."},
}


def refusal(status: int, detail: str) -> JSONResponse:
    # Half of a surrogate pair can arrive in JSON, but can't be sent back in UTF-8.
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status)


def explain_errors(app: FastAPI, *, hosted: bool) -> None:
    @app.exception_handler(FairdrawError)
    async def ours(_: Request, error: FairdrawError) -> JSONResponse:
        status, detail = next(s for kind, s in _STATUSES if isinstance(error, kind)), str(error)
        if hosted and isinstance(error, DatabaseFaultError):
            log.error("%s", detail)
            detail = "The database can't be reached just now. Your game is safe: try again."
        response = refusal(status, detail)
        if isinstance(error, TooSoonError):
            response.headers["Retry-After"] = str(error.seconds)
        if isinstance(error, NotSignedInError):
            response.headers["WWW-Authenticate"] = "Bearer"
        return response

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        place = ".".join(map(str, first["loc"][1:] or first["loc"]))[:100]
        detail = str(cause) if isinstance(cause, BadInputError) else f"{place}: {first['msg']}."
        return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, detail)
