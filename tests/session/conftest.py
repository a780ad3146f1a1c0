import logging
from contextlib import asynccontextmanager

import pytest
from session_support import TEXTS, RecordingView

from djx_clients.session.conversation import open_conversation
from djx_clients.session.options import Options
from djx_clients.session.store import open_record
from djx_core.settings import model_settings


@pytest.fixture(autouse=True)
def dataset(own_folder, jsonl):
    jsonl("in.jsonl", [{"text": text} for text in TEXTS])


@pytest.fixture(autouse=True)
def logging_restored():
    """The command silences logging for its whole process."""
    yield
    logging.captureWarnings(False)
    logging.disable(logging.NOTSET)


@pytest.fixture
def view():
    return RecordingView()


@pytest.fixture
def opened(model, view):
    """`async with opened(**options) as conversation`, on the scripted model."""

    @asynccontextmanager
    async def open_with(**given):
        options = Options(model_settings("DJA_SESSION_MODEL"), **given)
        with open_record(options) as record:
            async with open_conversation(options, record, view) as conversation:
                yield conversation

    return open_with


@pytest.fixture
def turn(opened, model, view):
    """One turn in which the model gives `replies` and the user `answers`. It gives the model's last request."""

    async def take(*replies, answers=()):
        model.script(*replies, "Done.")
        view.answers = list(answers)
        async with opened() as conversation:
            await conversation.turn("go")
        return model.requests[-1]

    return take
