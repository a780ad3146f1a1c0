"""An S3 server on loopback, and the keys that tests use with it."""

from contextlib import contextmanager

import boto3
from moto.server import ThreadedMotoServer

KEY_ID, SECRET = "dummy-key-id", "dummy-secret"


@contextmanager
def s3_server():
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    try:
        yield f"http://127.0.0.1:{server.get_host_and_port()[1]}"
    finally:
        server.stop()


def sign_in(endpoint, monkeypatch, tmp_path):
    """Give djx the keys and an empty cache, and the test a client."""
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", KEY_ID)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", SECRET)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("DJX_CACHE_DIR", str(tmp_path / "cache"))
    return boto3.Session(KEY_ID, SECRET, region_name="us-east-1").client("s3", endpoint_url=endpoint)
