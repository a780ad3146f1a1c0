"""The full-screen interface: AgentScope's chat widget, with a progress line and a panel for questions."""

import asyncio
from datetime import datetime
from typing import ClassVar

from agentscope.message import (
    AssistantMsg,
    Msg,
    TextBlock,
    ThinkingBlock,
    ToolCallBlock,
    ToolResultBlock,
    ToolResultState,
    UserMsg,
)
from agentscope.tui import ChatUI
from rich.text import Text
from textual import on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from djx_clients.cli.output import printable
from djx_clients.session.conversation import AGENT_NAME, Conversation, is_exit, open_conversation
from djx_clients.session.options import Options
from djx_clients.session.store import Record
from djx_clients.session.view import Call, Finished, Outcome, Question
from djx_clients.session.wording import as_json, fenced, one_line, progress_line

_REDRAW_SECONDS = 0.05
_MARGIN = 8
_STATES = {
    Outcome.DONE: ToolResultState.SUCCESS,
    Outcome.FAILED: ToolResultState.ERROR,
    Outcome.STOPPED: ToolResultState.DENIED,
}


def run(options: Options, record: Record) -> None:
    async def show() -> None:
        app = ChatApp(verbose=options.verbose)
        async with open_conversation(options, record, app.view) as app.conversation:
            await app.run_async()

    asyncio.run(show())


class TuiView:
    """What the screen should show. The app draws it a few times a second, however fast the pieces come."""

    def __init__(self, app: App[None], *, verbose: bool) -> None:
        self.changed: dict[str, Msg] = {}
        self.status = ""
        self.question: Question | None = None
        self.answer: asyncio.Future[str] | None = None
        self._app = app
        self._verbose = verbose
        self._reply: Msg | None = None
        self._streaming: TextBlock | ThinkingBlock | None = None

    def user_said(self, text: str) -> None:
        message = UserMsg("you", printable(text))
        self.changed[message.id] = message

    def begin_reply(self) -> Msg:
        self._reply = self._reply or AssistantMsg(AGENT_NAME, [])
        self.changed[self._reply.id] = self._reply
        return self._reply

    def text(self, piece: str) -> None:
        if not isinstance(block := self._streaming, TextBlock):
            self._add(block := TextBlock(text=""))
        self._streaming = block
        block.text += printable(piece)
        self.begin_reply()

    def thinking(self, piece: str) -> None:
        if not isinstance(block := self._streaming, ThinkingBlock):
            self._add(block := ThinkingBlock(thinking=""))
        self._streaming = block
        block.thinking += printable(piece)
        self.begin_reply()

    def call_started(self, call: Call) -> None:
        # Not JSON, or the widget would decode the escapes in it.
        arguments = "\n".join(f"{name}: {as_json(value)}" for name, value in call.arguments.items())
        self._add(ToolCallBlock(id=call.id, name=one_line(call.name), input=printable(arguments)))

    def progress(self, share: float, message: str) -> None:
        self.status = progress_line(share, message)

    def call_finished(self, finished: Finished) -> None:
        call, output, self.status = finished.call, printable(finished.output), ""
        self._add(ToolResultBlock(id=call.id, name=one_line(call.name), output=output, state=_STATES[finished.outcome]))
        self.notice(f"{finished.summary}\n{output}" if self._verbose else finished.summary)

    def notice(self, text: str) -> None:
        # A code block does not wrap by itself.
        lines = Text(printable(text)).wrap(self._app.console, self._app.console.width - _MARGIN)
        self._add(TextBlock(text=fenced("\n".join(line.plain for line in lines)), finished_at=_now()))

    def turn_ended(self) -> None:
        self._end_block()
        self.begin_reply().finished_at = _now()
        self._reply, self.status = None, ""

    async def ask(self, question: Question) -> str:
        self.question, self.answer = question, asyncio.get_running_loop().create_future()
        try:
            return await self.answer
        finally:
            self.question = self.answer = None

    def _add(self, block: TextBlock | ThinkingBlock | ToolCallBlock | ToolResultBlock) -> None:
        self._end_block()
        self.begin_reply().content.append(block)

    def _end_block(self) -> None:
        if self._streaming:
            self._streaming.finished_at = _now()
        self._streaming = None


class ChatApp(App[None]):
    TITLE = AGENT_NAME
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+d", "quit", priority=True),
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
    ]
    CSS = """
    #details { height: auto; max-height: 60vh; border: round yellow; padding: 0 1; display: none; }
    #status { height: auto; padding: 0 1; color: yellow; text-style: bold; }
    """

    conversation: Conversation

    def __init__(self, *, verbose: bool) -> None:
        super().__init__(ansi_color=True)
        self.view = TuiView(self, verbose=verbose)
        self._chat = ChatUI()
        self._details = Static()
        self._panel = VerticalScroll(self._details, id="details", can_focus=False)
        self._status = Static(id="status")
        self._waiting: asyncio.Queue[str] = asyncio.Queue()
        self._drawn_question: Question | None = None
        self._drawn_status = ""

    def compose(self) -> ComposeResult:
        yield self._chat

    async def on_mount(self) -> None:
        await self._chat.mount(self._panel, self._status, after="#as-messages")
        self._panel.border_title = "Before you agree"
        self.set_interval(_REDRAW_SECONDS, self._draw)
        self.run_worker(self._take_turns())

    @on(ChatUI.Submitted)
    def _submitted(self, submitted: ChatUI.Submitted) -> None:
        text, answer = submitted.msg.get_text_content() or "", self.view.answer
        if is_exit(text):
            self.exit()
        elif answer and not answer.done() and self._drawn_question is self.view.question:
            answer.set_result(text)
        else:
            self._waiting.put_nowait(text)

    def action_interrupt(self) -> None:
        if not self.conversation.interrupt():
            self.notify("Nothing is running. Press Ctrl+D to leave.")

    def action_page(self, direction: int) -> None:
        area = self._panel if self._drawn_question else self._chat.query_one("#as-messages")
        area.scroll_relative(y=direction * (area.size.height - 1), animate=False)

    async def _take_turns(self) -> None:
        while True:
            text = await self._waiting.get()
            self.view.user_said(text)
            self.view.begin_reply()
            await self.conversation.turn(text)

    async def _draw(self) -> None:
        changed, self.view.changed = self.view.changed, {}
        for message in changed.values():
            await self._chat.update_message(message)
        question = self.view.question
        if question is not self._drawn_question:
            self._drawn_question = question
            self._panel.display = question is not None
            self._details.update(Text(printable(question.details.removesuffix("\n")) if question else ""))
            self._panel.scroll_home(animate=False)
            self._chat.query_one("#as-messages").scroll_end(animate=False)
        unseen = self._panel.max_scroll_y - round(self._panel.scroll_y)
        self._panel.border_subtitle = f"{unseen} more lines: PageDown" if question and unseen > 0 else ""
        status = f"{question.prompt} Type y or n, or say what to change." if question else self.view.status
        if status != self._drawn_status:
            self._drawn_status = status
            self._status.update(Text(status))


def _now() -> str:
    return datetime.now().isoformat()
