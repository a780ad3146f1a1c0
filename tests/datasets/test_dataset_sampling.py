import gzip
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support.reading import read_whole

from djx_core.datasets import sampling

COUNT = 12_000


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    """Makes a file of a few megabytes count as large."""
    monkeypatch.setattr(sampling, "_MIN_BUDGET", 1 << 18)


def text_of(number):
    """Rows in the second half are five times as long, which would skew a sample drawn by bytes."""
    return 'a "line", another\n' * (5 if number < COUNT / 2 else 25)


@pytest.fixture
def large(save):
    def large(name):
        rows = [{"n": str(number), "text": text_of(number)} for number in range(COUNT)]
        if name.endswith(".parquet"):
            pq.write_table(pa.Table.from_pylist(rows), name, row_group_size=500)
        elif name.endswith(".csv"):
            save(
                name, "n,text\n" + "".join('{},"{}"\n'.format(row["n"], row["text"].replace('"', '""')) for row in rows)
            )
        elif name == "folder":
            for start in range(0, COUNT, 100):
                save(f"folder/{start:05}.jsonl", rows[start : start + 100])
        else:
            save(name, gzip.compress(json.dumps(rows).encode(), 0) if name.endswith(".gz") else rows)
        return name

    return large


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.parquet", "folder"])
def test_a_sample_is_seeded_ordered_and_fair(name, large, opened):
    dataset = opened(large(name))
    sample = dataset.sample(300, row_bytes=1)
    numbers = [int(row["n"]) for row in sample.rows]
    assert (sample.across, sample.whole, sample.bad) == (True, False, [])
    assert all(row["text"] == text_of(int(row["n"])) for row in sample.rows)
    assert numbers == sorted(set(numbers))
    assert 270 <= len(numbers) <= 300
    assert sum(number < COUNT / 2 for number in numbers) / len(numbers) == pytest.approx(0.5, abs=0.12)
    assert sample.total_rows == pytest.approx(COUNT, rel=0.1)
    assert dataset.sample(300, row_bytes=1) == sample != dataset.sample(300, seed=1, row_bytes=1)


def test_samples_that_share_a_draw_are_those_that_would_be_drawn_apart(large, opened):
    dataset = opened(large("a.jsonl"))
    with sampling.drawing_once():
        few, more, again = (dataset.sample(size, row_bytes=1) for size in (20, 100, 20))
    assert few.records[0] is again.records[0]
    assert (few, more) == (dataset.sample(20, row_bytes=1), dataset.sample(100, row_bytes=1))


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.parquet", "a.json.gz", "folder"])
def test_a_sample_as_large_as_the_data_is_the_data(name, large, opened):
    dataset = opened(large(name))
    sample = dataset.sample(COUNT, row_bytes=1)
    assert sample.whole
    assert sample.records == read_whole(dataset).records


def test_a_sample_from_only_the_start_says_so(large, opened):
    sample = opened(large("a.json.gz")).sample(20)
    assert (sample.size, sample.across, sample.exact) == (20, False, False)
    assert "first part" in sample.describe()
