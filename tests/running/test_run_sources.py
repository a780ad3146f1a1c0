"""Runs that start from S3, or from audio and video."""

import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

import boto3
import pytest
from moto.server import ThreadedMotoServer

KEY_ID, SECRET = "dummy-key-id", "dummy-secret"


@pytest.fixture
def endpoint(monkeypatch, tmp_path):
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", KEY_ID)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", SECRET)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("DJX_CACHE_DIR", str(tmp_path / "cache"))
    yield f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    server.stop()


def test_a_plan_reads_from_s3_and_keeps_no_key(apply, endpoint):
    client = boto3.Session(KEY_ID, SECRET, region_name="us-east-1").client("s3", endpoint_url=endpoint)
    client.create_bucket(Bucket="runs")
    client.put_object(Bucket="runs", Key="web/a.jsonl", Body=b'{"text": "a  b"}\n{broken\n')
    client.put_object(Bucket="runs", Key="web/b.csv", Body=b"text\na  b\nc\n")
    source = {"type": "remote", "source": "s3", "path": "s3://runs/web", "aws_region": "us-east-1"}
    recipe = {"dataset_path": None, "dataset": {"configs": [source | {"endpoint_url": endpoint}]}}
    result = apply([{"document_deduplicator": {}}], recipe=recipe)

    assert result.texts == ["a  b", "c"]
    assert [(Path(each.file).name, each.line) for each in result.records.set_aside()] == [("a.jsonl", 2)]
    assert not [path for path in Path(".djx").rglob("*") if path.is_file() and SECRET.encode() in path.read_bytes()]


@pytest.mark.skipif(not (find_spec("av") and shutil.which("ffmpeg")), reason="needs the media extra and ffmpeg")
def test_videos_are_filtered_and_a_broken_one_costs_only_its_row(apply, write_rows):
    Path("data").mkdir()
    for name, width in (("small", 64), ("wide", 128)):
        source = f"testsrc=s={width}x64:r=5:d=1"
        subprocess.run(["ffmpeg", "-v", "error", "-f", "lavfi", "-i", source, f"data/{name}.mp4"], check=True)
    Path("data/broken.mp4").write_bytes(b"no video")
    write_rows([{"videos": [f"{name}.mp4"]} for name in ("wide", "broken", "small", "wide")], "data/in.jsonl")
    steps = [{"video_resolution_filter": {"min_width": 100}}, {"video_deduplicator": {}}]
    result = apply(steps, recipe={"dataset_path": "data/in.jsonl"})

    assert result.rows == [{"videos": ["wide.mp4"]}]
    assert [each.line for each in result.records.set_aside()] == [2]
    assert [(each.line, each.duplicate_of) for each in result.records.dropped()] == [(3, None), (4, 1)]
