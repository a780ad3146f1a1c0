import json
from pathlib import Path

import pytest
from support.reading import read_whole

from djx_core.datasets.dataset import open_dataset
from djx_core.datasets.source import DatasetSource


@pytest.fixture
def save():
    """Write rows, text or bytes to a file in the test's folder."""

    def save(name, content):
        if isinstance(content, list):
            content = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in content)
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.fixture
def opened():
    def opened(path=None, *, config=None, generated=None, **options):
        return open_dataset(DatasetSource(path=path, config=config, generated=generated), **options)

    return opened


@pytest.fixture
def rows_of(opened):
    def rows_of(*args, **kwargs):
        batch = read_whole(opened(*args, **kwargs))
        assert batch.bad == []
        return [record.row for record in batch.records]

    return rows_of
