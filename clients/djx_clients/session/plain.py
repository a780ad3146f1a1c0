"""The line-by-line interface. The main thread reads the keyboard, and the conversation runs beside it."""

import asyncio
import sys
import termios
from concurrent.futures import Future
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue

from anyio.from_thread import BlockingPortal, start_blocking_portal
from rich.console import Console
from rich.text import Text

from djx_clients.cli.output import printable
from djx_clients.session.conversation import Conversation, is_exit, open_conversation
from djx_clients.session.options import Options
from djx_clients.session.store import Record
from djx_clients.session.view import Call, Finished, Outcome, Question
from djx_clients.session.wording import as_json, brief_arguments, one_line, progress_line

_PROMPT = "you> "
_COLOURS = {Outcome.DONE: "green", Outcome.FAILED: "red", Outcome.STOPPED: "yellow"}
_ERASE_LINE = "\r\x1b[K"
_SHARE_BETWEEN_LOG_LINES = 0.1


def run(options: Options, record: Record) -> None:
    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    if sys.stdin.isatty():
        import_module("readline")  # Gives input() editing keys and a history.
    view = PlainView(verbose=options.verbose)
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(open_conversation(options, record, view)) as conversation,
        suppress(EOFError),
    ):
        while not is_exit(text := _next_message()):
            _see_through(portal, conversation, view, text)


def _next_message() -> str:
    while True:
        try:
            if text := _read(_PROMPT).strip():
                return text
        except KeyboardInterrupt:
            print("Nothing is running. Press Ctrl+D to leave.")


def _read(prompt: str) -> str:
    try:
        line = input(prompt)
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    if not sys.stdin.isatty():
        print(printable(line))
    return line


def _see_through(portal: BlockingPortal, conversation: Conversation, view: "PlainView", text: str) -> None:
    """Wait for a turn to end, answering its questions."""
    turn = portal.start_task_soon(conversation.turn, text)
    turn.add_done_callback(lambda _: view.questions.put(None))
    is_interrupted = False
    while not turn.done():
        try:
            if is_interrupted:
                portal.call(conversation.interrupt)
            if (asked := view.questions.get()) and not is_interrupted:
                _answer(*asked)
        except KeyboardInterrupt:
            is_interrupted = True
    turn.result()


def _answer(prompt: str, answer: Future[str]) -> None:
    if answer.cancelled():  # Left over from a turn that was interrupted.
        return
    if sys.stdin.isatty():
        termios.tcflush(sys.stdin, termios.TCIFLUSH)  # What was typed before the question does not answer it.
    answer.set_result(_read(prompt))


class PlainView:
    def __init__(self, *, verbose: bool) -> None:
        self.questions: SimpleQueue[tuple[str, Future[str]] | None] = SimpleQueue()
        self._verbose = verbose
        self._console = Console(soft_wrap=True)
        self._open_line: str | None = None
        self._logged_share = 0.0

    def user_said(self, text: str) -> None:
        self._line(f"{_PROMPT}{text}")

    def text(self, piece: str) -> None:
        self._stream("text", piece, "")

    def thinking(self, piece: str) -> None:
        if self._verbose:
            self._stream("thinking", piece, "dim italic")

    def call_started(self, call: Call) -> None:
        arguments = as_json(call.arguments) if self._verbose else brief_arguments(call.arguments)
        self._logged_share = 0
        self._line(one_line(f"→ {call.name}({arguments})"), "cyan")

    def progress(self, share: float, message: str) -> None:
        line = f"  {progress_line(share, message)}"
        if sys.stdout.isatty():
            self._open_line = "progress"
            print(f"{_ERASE_LINE}{line[: self._console.width - 1]}", end="", flush=True)
        elif share - self._logged_share >= _SHARE_BETWEEN_LOG_LINES:
            self._logged_share = share
            self._line(line)

    def call_finished(self, finished: Finished) -> None:
        headline, _, details = finished.summary.partition("\n")
        self._line(f"  {finished.outcome.value} {headline}", _COLOURS[finished.outcome])
        if details:
            self._line(_prefixed("  ", details))
        if self._verbose:
            self._line(_prefixed("    ", finished.output), "dim")

    def notice(self, text: str) -> None:
        self._line(text, "yellow")

    def turn_ended(self) -> None:
        self._line("")

    async def ask(self, question: Question) -> str:
        # The bar marks off what came from a file or the model, so that none of it can pass for the question.
        self._line(_prefixed("  │ ", question.details.removesuffix("\n")))
        answer: Future[str] = Future()
        self.questions.put((f"{question.prompt} [y/N] ", answer))
        return await asyncio.wrap_future(answer)

    def _stream(self, kind: str, piece: str, style: str) -> None:
        if self._open_line != kind:
            self._close_line()
            self._open_line = kind
        self._console.print(Text(printable(piece), style), end="")

    def _line(self, text: str, style: str = "") -> None:
        self._close_line()
        self._console.print(Text(printable(text), style))

    def _close_line(self) -> None:
        if self._open_line:
            print(_ERASE_LINE if self._open_line == "progress" else "\n", end="", flush=True)
        self._open_line = None


def _prefixed(prefix: str, text: str) -> str:
    return "\n".join(f"{prefix}{line}" for line in text.split("\n"))
