"""Downloads, from a server on loopback that plays Scryfall."""

import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from manasolver.cards.store import lookup, provenance
from manasolver.errors import InputError
from manasolver.updating import download
from manasolver.updating.update import update_cards

from tests.cards.records import card

PACKED = gzip.compress(json.dumps(card("Fen")).encode() + b"\n")
PAGES = {
    "/cards.jsonl.gz": (200, {}, PACKED),
    "/moved": (302, {"Location": "/cards.jsonl.gz"}, b""),
    "/array.json": (
        200,
        {"Content-Encoding": "gzip"},
        gzip.compress(json.dumps([card("Fen")]).encode()),
    ),
    "/cut": (200, {"Content-Length": "9999"}, PACKED),
    "/busy": (429, {}, b""),
    "/page": (200, {}, b"<html>"),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if not self.headers["User-Agent"].startswith("manasolver/") or not self.headers["Accept"]:
            status, headers, body = 400, {}, b""
        elif self.path.startswith("/bulk/"):
            _, _, field, page = self.path.split("/")
            address = f"http://{self.headers['Host']}/{page}"
            bulk = {"updated_at": "2026-09-01T09:00:00.000+00:00", field: address}
            status, headers, body = 200, {}, json.dumps(bulk).encode()
        else:
            status, headers, body = PAGES[self.path]
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(body))} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(home, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.005,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


@pytest.mark.parametrize("path", ["jsonl_download_uri/moved", "download_uri/array.json"])
def test_a_download_is_compiled_and_dated(server, path):
    stages = []
    update_cards(endpoint=f"{server}/bulk/{path}", progress=lambda what, *_: stages.append(what))
    assert lookup("Fen")
    assert provenance().cards_date == "2026-09-01"
    assert list(dict.fromkeys(stages)) == ["Downloading", "Compiling"]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("/busy", "HTTP 429"),
        ("/page", "not a bulk_data object"),
        ("/bulk/other_uri/page", "no address"),
        ("/bulk/download_uri/cut", "the download failed"),
        ("/bulk/download_uri/page", "scryfall-oracle-cards:1: not valid JSON"),
    ],
)
def test_a_failed_download_stores_nothing(server, path, message, home, cli):
    result = cli("cards", "update", "--endpoint", server + path)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not home.exists()


def test_a_download_has_a_limit(server, monkeypatch):
    monkeypatch.setattr(download, "LARGEST_DOWNLOAD", 10)
    with pytest.raises(InputError, match="over 10 bytes"):
        update_cards(endpoint=f"{server}/bulk/download_uri/moved")
