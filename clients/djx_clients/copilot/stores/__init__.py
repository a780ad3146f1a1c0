"""Where conversations and feedback are kept: JSON files, or Redis for several processes."""

from importlib.util import find_spec

from djx_clients.copilot.config import Config
from djx_clients.copilot.stores.base import Store
from djx_clients.copilot.stores.json_store import JsonStore
from djx_core.errors import DjxError
from djx_core.settings import install_command

__all__ = ["Store", "create_store"]


def create_store(config: Config) -> Store:
    if config.store_type == "json":
        return JsonStore(config.store_dir, config.ttl_seconds, config.cleanup_interval)
    if find_spec("redis") is None:
        raise DjxError(
            "missing_dependency",
            "SESSION_STORE_TYPE=redis needs the redis package.",
            next_actions=[f"Install it: {install_command('redis')}"],
        )
    from djx_clients.copilot.stores.redis_store import RedisStore

    return RedisStore(config)
