"""Feedback, taken out of the store."""

from contextlib import aclosing

from djx_clients.copilot.config import Config
from djx_clients.copilot.records import Feedback
from djx_clients.copilot.stores import create_store


async def stored_feedback(config: Config) -> list[Feedback]:
    """Oldest first."""
    async with aclosing(create_store(config)) as store:
        return sorted(await store.all_feedback(), key=lambda record: record.created_at)
