"""Conversations as Redis lists, which any number of service processes can share."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import uuid4

from pydantic import ValidationError
from redis import RedisError, exceptions
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from djx_clients.copilot.config import Config
from djx_clients.copilot.names import conversation_name
from djx_clients.copilot.records import ConversationId, Feedback, Turn
from djx_clients.copilot.stores.base import (
    Store,
    unreadable_conversation,
    unreadable_feedback,
)
from djx_core.errors import DjxError

logger = logging.getLogger(__name__)

_PREFIX = "djx:copilot"
_FEEDBACK = f"{_PREFIX}:feedback"

# A process that dies holds its conversations for this long.
_LEASE_SECONDS = 15
_RENEW_SECONDS = 1
_POLL_SECONDS = 0.05
# How long to wait out a restart. An answer that is already written is worth a longer wait.
_PATIENCE_SECONDS = 3
_SAVE_PATIENCE_SECONDS = 60

# Every command may be sent twice, when a reply is lost, so each is safe to repeat.
# Taking a lease also renews it, and brings it back if Redis restarted without it.
_TAKE_LEASE = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
return 1
"""
_RETURN_LEASE = "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end"
_APPEND_ONCE = """
if redis.call('LINDEX', KEYS[1], -1) ~= ARGV[1] then redis.call('RPUSH', KEYS[1], ARGV[1]) end
redis.call('PEXPIRE', KEYS[1], ARGV[2])
"""


class RedisStore(Store):
    def __init__(self, config: Config) -> None:
        super().__init__()
        self._address = f"{config.redis_host}:{config.redis_port}"
        self._ttl_milliseconds = max(1, round(config.ttl_seconds * 1000))
        self._redis = Redis.from_pool(
            BlockingConnectionPool(
                host=config.redis_host,
                port=config.redis_port,
                db=config.redis_db,
                password=config.redis_password,
                max_connections=config.redis_max_connections,
                socket_connect_timeout=2,
                socket_timeout=5,
                retry=Retry(NoBackoff(), 1),  # a pooled connection is stale after a restart
            )
        )

    async def prepare(self) -> None:
        try:
            await self._redis.ping()
        except RedisError as error:
            raise DjxError(
                "store_unavailable",
                f"Redis at {self._address} cannot be used: {error}",
                next_actions=[
                    "Start Redis, or correct REDIS_HOST, REDIS_PORT, REDIS_DB and REDIS_PASSWORD.",
                    "Unset SESSION_STORE_TYPE to keep conversations in files.",
                ],
            ) from None
        with suppress(RedisError):  # hosted services may forbid INFO
            if not (await self._redis.info("persistence")).get("aof_enabled", True):
                logger.warning("Redis will forget recent turns if it crashes: set appendonly yes.")

    async def aclose(self) -> None:
        await self._redis.aclose()

    def start_cleaning(self) -> None:
        """Redis expires keys by itself."""

    @asynccontextmanager
    async def exclusive(self, conversation: ConversationId) -> AsyncIterator[None]:
        async with super().exclusive(conversation):
            taken, finished = asyncio.Event(), asyncio.Event()
            keeper = asyncio.create_task(self._hold_lease(conversation, taken, finished))
            keeper.add_done_callback(lambda _: taken.set())
            try:
                await taken.wait()
                if keeper.done():
                    keeper.result()
                yield
            finally:
                finished.set()
                with suppress(DjxError):
                    await asyncio.shield(keeper)

    async def is_available(self) -> bool:
        try:
            return bool(await self._redis.ping())
        except RedisError:
            return False

    async def load(self, conversation: ConversationId) -> list[Turn]:
        records = await self._send("LRANGE", _key(conversation), 0, -1)
        try:
            return [Turn.model_validate_json(record) for record in records]
        except ValidationError:
            raise unreadable_conversation() from None

    async def resume(self, conversation: ConversationId) -> list[Turn]:
        exists = await self._send("PEXPIRE", _key(conversation), self._ttl_milliseconds)
        return await self.load(conversation) if exists else []

    async def append(self, conversation: ConversationId, turn: Turn) -> None:
        arguments = (_key(conversation), turn.model_dump_json(), self._ttl_milliseconds)
        await self._send("EVAL", _APPEND_ONCE, 1, *arguments, patience=_SAVE_PATIENCE_SECONDS)

    async def clear(self, conversation: ConversationId) -> None:
        await self._send("DEL", _key(conversation))

    async def add_feedback(self, feedback: Feedback) -> None:
        await self._send("HSET", _FEEDBACK, feedback.id, feedback.model_dump_json())

    async def all_feedback(self) -> list[Feedback]:
        records = await self._send("HVALS", _FEEDBACK)
        try:
            return [Feedback.model_validate_json(record) for record in records]
        except ValidationError:
            raise unreadable_feedback(f"the Redis hash {_FEEDBACK}") from None

    async def _hold_lease(self, conversation: ConversationId, taken: asyncio.Event, finished: asyncio.Event) -> None:
        """Take, renew and return a lease. It is never cancelled, so no renewal can land after the return."""
        lease = (1, f"{_PREFIX}:lease:{conversation_name(conversation)}", uuid4().hex)
        while not finished.is_set():
            try:
                if await self._send("EVAL", _TAKE_LEASE, *lease, _LEASE_SECONDS):
                    taken.set()
            except DjxError:
                if not taken.is_set():
                    raise
            with suppress(TimeoutError):
                async with asyncio.timeout(_RENEW_SECONDS if taken.is_set() else _POLL_SECONDS):
                    await finished.wait()
        await self._send("EVAL", _RETURN_LEASE, *lease, patience=0)  # If this fails, the lease lapses.

    async def _send(self, *command: object, patience: float = _PATIENCE_SECONDS) -> Any:
        clock = asyncio.get_running_loop().time
        deadline = clock() + patience
        while True:
            try:
                # Shielded, so that a cancellation ends the caller and redis-py cannot swallow it.
                return await asyncio.shield(self._redis.execute_command(*command))  # type: ignore[no-untyped-call]
            except RedisError as error:
                if not _may_pass(error) or clock() >= deadline:
                    logger.error("Redis at %s cannot be used: %s", self._address, error)
                    message = "The conversation store (Redis) is unavailable. Try again shortly."
                    raise DjxError("store_unavailable", message) from error
            await asyncio.sleep(_POLL_SECONDS)


def _may_pass(error: RedisError) -> bool:
    unreachable = isinstance(error, exceptions.ConnectionError | exceptions.TimeoutError)
    return unreachable and not isinstance(error, exceptions.AuthenticationError)


def _key(conversation: ConversationId) -> str:
    return f"{_PREFIX}:conversation:{conversation_name(conversation)}"
