"""Lets a tool that runs in a thread end its worker when the caller gives up."""

from anyio.from_thread import check_cancelled


def is_cancelled() -> bool:
    """For `run_in_worker`. Once the call is cancelled this raises, which ends the worker as True would."""
    check_cancelled()
    return False
