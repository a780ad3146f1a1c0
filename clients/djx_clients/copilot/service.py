"""What the routes do: run a turn, show or clear a conversation, take feedback."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Protocol
from uuid import uuid4

from djx_clients.copilot.bodies import FeedbackBody, ProcessBody
from djx_clients.copilot.github import GitHub
from djx_clients.copilot.records import (
    AGENT_NAME,
    ConversationId,
    Feedback,
    Message,
    Turn,
)
from djx_clients.copilot.safety import SafetyHandler
from djx_clients.copilot.session_log import SessionLog
from djx_clients.copilot.stores import Store
from djx_clients.copilot.wire import Json, Reply, source_metadata
from djx_core.errors import DjxError

logger = logging.getLogger(__name__)


class Answerer(Protocol):
    mode: str

    async def answer(self, question: str, history: list[Turn], reply: Reply) -> None: ...


class Service:
    def __init__(
        self,
        answerer: Answerer,
        store: Store,
        github: GitHub,
        safety: SafetyHandler | None,
        log_dir: Path | None,
    ) -> None:
        self._github = github
        self._answerer = answerer
        self._store = store
        self._safety = safety
        self._log_dir = log_dir
        self._turns: set[asyncio.Task[None]] = set()

    async def stream(self, body: ProcessBody) -> AsyncIterator[bytes]:
        """The events of one turn. The turn is a task, which ends when its reader does."""
        outbox: asyncio.Queue[bytes] = asyncio.Queue()
        log = SessionLog(self._log_dir, body.conversation)
        reply = Reply(
            body.id or f"response_{uuid4()}",
            body.session_id,
            send=outbox.put_nowait,
            on_message=lambda message: log.write("last_chunk", msg=repr(message)),
        )
        turn = asyncio.create_task(self._respond(body, reply, log))
        self._turns.add(turn)
        turn.add_done_callback(self._turns.discard)
        turn.add_done_callback(lambda _: outbox.put_nowait(b""))
        try:
            while not (turn.done() and outbox.empty()):
                first = await outbox.get()
                yield first + b"".join(outbox.get_nowait() for _ in range(outbox.qsize()))
        finally:
            turn.cancel()

    async def drain(self) -> None:
        """Wait for turns whose readers have left, which may still be saving."""
        await asyncio.gather(*self._turns, return_exceptions=True)

    async def health(self) -> dict[str, str]:
        store = "ok" if await self._store.is_available() else "unavailable"
        return {
            "mode": self._answerer.mode,
            "store": store,
            "github": self._github.status,
        }

    async def memory(self, conversation: ConversationId) -> list[Json]:
        return [
            _as_memory(message, turn)
            for turn in await self._store.load(conversation)
            for message in turn.messages
            if message.kind in ("question", "answer")
        ]

    async def clear(self, conversation: ConversationId) -> None:
        async with self._store.exclusive(conversation):
            await self._store.clear(conversation)

    async def record_feedback(self, body: FeedbackBody) -> None:
        if not body.data.message_id.strip():
            raise DjxError("invalid_input", "message_id is empty. Give the id of an answer.")
        rating = body.data.model_dump() | {"comment": body.data.comment or ""}
        SessionLog(self._log_dir, body.conversation).write("user_feedback", **rating)
        feedback = Feedback(**body.conversation._asdict(), **rating)
        for turn in await self._store.load(body.conversation):
            for message in turn.messages:
                if message.id == feedback.message_id:
                    feedback.question, feedback.answer = (
                        turn.messages[0].text,
                        message.text,
                    )
        await self._store.add_feedback(feedback)

    async def _respond(self, body: ProcessBody, reply: Reply, log: SessionLog) -> None:
        started_at = time.monotonic()
        reply.begin()
        log.write("user_input", content=body.question)
        try:
            user_id = body.conversation.user_id
            if self._safety and (refusal := await self._safety.refusal(body.question, user_id)):
                reply.write(refusal)
                reply.end_text()
            else:
                await self._take_turn(body, reply)
                log.write(
                    "final_response",
                    content=reply.whole_text,
                    first_token_duration=reply.first_text_at and reply.first_text_at - started_at,
                    total_duration=time.monotonic() - started_at,
                )
        except DjxError as error:
            logger.warning("A turn failed: %s", " ".join([error.message, *error.next_actions]))
            reply.fail(error.message)
        except Exception:
            logger.exception("A turn failed")
            reply.fail("The service could not answer. Its log has the cause.")
        else:
            reply.complete()

    async def _take_turn(self, body: ProcessBody, reply: Reply) -> None:
        async with self._store.exclusive(body.conversation):
            question = Message(kind="question", text=body.question)
            history = await self._store.resume(body.conversation)
            await self._answerer.answer(question.text, history, reply)
            turn = Turn(response_id=reply.id, messages=[question, *reply.messages])
            saving = asyncio.create_task(self._store.append(body.conversation, turn))
            try:
                await asyncio.shield(saving)
            except asyncio.CancelledError:
                await saving  # the reader has left with the whole answer, so the turn counts
                raise


def _as_memory(message: Message, turn: Turn) -> Json:
    role, name = ("user", "user") if message.kind == "question" else ("assistant", AGENT_NAME)
    metadata = {
        "name": name,
        "content": [{"type": "text", "text": message.text}],
        "role": role,
        "metadata": source_metadata(message),
        "id": message.id,
        "timestamp": message.created_at.isoformat(timespec="milliseconds"),
        "invocation_id": turn.response_id,
    }
    return {
        "role": role,
        "content": message.text,
        "id": message.id,
        "metadata": metadata,
    }
