"""Asking one Esplora server or Bitcoin Core node about blocks."""

import json
import re
import time
from abc import ABC, abstractmethod
from functools import cached_property
from http import HTTPStatus
from pathlib import Path
from typing import Any

import httpx

from fairdraw.entropy.blocks import HASH_PATTERN, HEADER_PATTERN
from fairdraw.errors import BadInputError, FaultError

TIMEOUT_SECONDS = 10.0
#: How long to wait before each further try, when a source is busy or still starting.
BACK_OFF_SECONDS: tuple[float, ...] = (1, 3)
_LARGEST_ANSWER = 16 * 1024
_HEIGHT_PATTERN = re.compile(r"[0-9]{1,8}")
_STILL_STARTING = -28


class SourceError(FaultError):
    """One source gave no usable answer."""


class _BusyError(SourceError):
    """It may do better if asked again shortly."""


class Source(ABC):
    def __init__(self, url: str) -> None:
        # An address may hold a password, so it is never quoted.
        advice = "A block source's address must look like https://host/api or http://host:8332."
        try:
            self._url = httpx.URL(url.strip())
        except httpx.InvalidURL:
            raise BadInputError(advice) from None
        if self._url.scheme not in ("http", "https") or not self._url.host:
            raise BadInputError(advice)
        #: Host and port only, so it is fit for records, logs and pages.
        self.name = self._url.netloc.decode()
        self.is_local = self._url.host in ("localhost", "127.0.0.1", "::1")

    @abstractmethod
    def tip(self) -> int: ...

    @abstractmethod
    def hash_at(self, height: int) -> str: ...

    @abstractmethod
    def header(self, block_hash: str) -> str: ...

    @abstractmethod
    def _try(self, *question: Any) -> object: ...

    def _ask(self, expected: re.Pattern[str], *question: Any) -> str:
        for pause in BACK_OFF_SECONDS:
            try:
                return self._checked(expected, self._try(*question))
            except _BusyError:
                time.sleep(pause)
        return self._checked(expected, self._try(*question))

    def _checked(self, expected: re.Pattern[str], answer: object) -> str:
        text = str(answer).strip().lower()
        if not expected.fullmatch(text):
            raise SourceError(f"{self.name} sent an answer that makes no sense")
        return text

    @cached_property
    def _client(self) -> httpx.Client:
        return httpx.Client(timeout=TIMEOUT_SECONDS, trust_env=not self.is_local)

    def _exchange(self, method: str, url: httpx.URL, **options: Any) -> tuple[int, str]:
        deadline, body = time.monotonic() + TIMEOUT_SECONDS, b""
        try:
            with self._client.stream(method, url, **options) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > _LARGEST_ANSWER:
                        break
                    if time.monotonic() > deadline:
                        raise httpx.ReadTimeout("The answer is only trickling in")
        except httpx.TimeoutException:
            raise SourceError(f"{self.name} timed out") from None
        except httpx.HTTPError:
            raise SourceError(f"{self.name} can't be reached") from None
        if response.status_code in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            raise _BusyError(f"{self.name} is busy or limiting requests ({response.status_code})")
        return response.status_code, body.decode(errors="replace")


class Esplora(Source):
    def tip(self) -> int:
        return int(self._ask(_HEIGHT_PATTERN, "blocks/tip/height"))

    def hash_at(self, height: int) -> str:
        return self._ask(HASH_PATTERN, f"block-height/{height}")

    def header(self, block_hash: str) -> str:
        return self._ask(HEADER_PATTERN, f"block/{block_hash}/header")

    def _try(self, *question: Any) -> str:
        [path] = question
        url = self._url.copy_with(path=f"{self._url.path.rstrip('/')}/{path}")
        status, body = self._exchange("GET", url)
        if status != HTTPStatus.OK:
            advice = " (does its address end in /api?)" * path.startswith("blocks/tip")
            raise SourceError(f"{self.name} answered {status}{advice * (status == 404)}")
        return body


class BitcoinCore(Source):
    """Signs in with the user and password in the address, or with the node's cookie file."""

    def __init__(self, url: str, cookie: Path | None = None) -> None:
        super().__init__(url)
        self._cookie = cookie

    def tip(self) -> int:
        return int(self._ask(_HEIGHT_PATTERN, "getblockcount"))

    def hash_at(self, height: int) -> str:
        return self._ask(HASH_PATTERN, "getblockhash", height)

    def header(self, block_hash: str) -> str:
        return self._ask(HEADER_PATTERN, "getblockheader", block_hash, False)

    def _try(self, *question: Any) -> object:
        method, *params = question
        call = {"jsonrpc": "2.0", "id": "fairdraw", "method": method, "params": params}
        status, body = self._exchange("POST", self._url, json=call, **self._credentials())
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            raise SourceError(f"{self.name} refused the password or cookie ({status})")
        try:  # errors come with status 500 or 200, depending on the node's version
            answer = json.loads(body)
            code = int(answer["error"]["code"]) if answer.get("error") else None
        except (
            ValueError,
            TypeError,
            LookupError,
            AttributeError,
            ArithmeticError,
            RecursionError,
        ):
            raise SourceError(f"{self.name} did not answer in JSON-RPC ({status})") from None
        if code == _STILL_STARTING:
            raise _BusyError(f"{self.name} is still starting")
        if code is not None:
            raise SourceError(f"{self.name} answered {method} with error {code}")
        return answer.get("result")

    def _credentials(self) -> dict[str, Any]:
        if self._cookie is None:
            return {}
        try:  # read each time: the node writes a new one whenever it starts
            user, _, password = self._cookie.read_bytes().strip().partition(b":")
        except OSError as error:
            raise SourceError(
                f"the cookie for {self.name} can't be read ({error.strerror})"
            ) from None
        return {"auth": (user, password)}
