"""What a conversation needs of whatever shows it."""

from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from djx_clients.connection import Json


@dataclass(frozen=True)
class Question:
    """`details` is all that will happen. `prompt` is one line, and comes last so that nothing can push it away."""

    details: str
    prompt: str


class Outcome(Enum):
    DONE = "✓"
    FAILED = "✗"
    STOPPED = "⊘"


@dataclass(frozen=True)
class Call:
    id: str
    name: str
    arguments: Json


@dataclass(frozen=True)
class Finished:
    """A tool's result: `summary` for people, `output` as the model got it."""

    call: Call
    outcome: Outcome
    summary: str
    output: str


class View(Protocol):
    """Text arrives as it came from the model or the data, and the view makes it harmless.

    Only `ask` may wait. An interruption then always lands inside the agent, which closes its open tool calls.
    """

    def user_said(self, text: str) -> None: ...

    def text(self, piece: str) -> None: ...

    def thinking(self, piece: str) -> None: ...

    def call_started(self, call: Call) -> None: ...

    def progress(self, share: float, message: str) -> None: ...

    def call_finished(self, finished: Finished) -> None: ...

    def notice(self, text: str) -> None: ...

    def turn_ended(self) -> None: ...

    async def ask(self, question: Question) -> str:
        """The user's answer, typed after the question appeared."""
        ...
