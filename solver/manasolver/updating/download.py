"""Fetching Scryfall's Oracle bulk file."""

from importlib.metadata import version
from pathlib import Path

import httpx
import msgspec

from manasolver.errors import InputError
from manasolver.text import printable
from manasolver.updating.files import Progress

LARGEST_DOWNLOAD = 1_000_000_000
"""Bytes. The Oracle file is under a fifth of this, even unpacked."""

_LARGEST_DESCRIPTION = 1_000_000
_TIMEOUT_SECONDS = 30


class _BulkData(msgspec.Struct):
    updated_at: str
    jsonl_download_uri: str | None = None
    download_uri: str | None = None


def download_oracle_cards(
    endpoint: str, folder: Path, progress: Progress | None = None
) -> tuple[Path, str]:
    """Save the bulk file that `endpoint` describes in a folder. Returns its path and ISO date."""
    # Scryfall refuses requests that lack these two headers.
    headers = {
        "User-Agent": f"manasolver/{version('manasolver')}",
        "Accept": "application/json;q=0.9,*/*;q=0.8",
    }
    path = folder / "scryfall-oracle-cards"
    with httpx.Client(headers=headers, timeout=_TIMEOUT_SECONDS, follow_redirects=True) as client:
        _save(client, endpoint, path, _LARGEST_DESCRIPTION, None)
        try:
            bulk = msgspec.json.decode(path.read_bytes(), type=_BulkData)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise _failure(f"the answer is not a bulk_data object: {error}", endpoint) from error
        address = bulk.jsonl_download_uri or bulk.download_uri
        if not address:
            raise _failure("the answer has no address to download from", endpoint)
        _save(client, address, path, LARGEST_DOWNLOAD, progress)
    return path, printable(bulk.updated_at[:10])


def _save(
    client: httpx.Client, address: str, path: Path, limit: int, progress: Progress | None
) -> None:
    try:
        with client.stream("GET", address) as response, path.open("wb") as file:
            if not response.is_success:
                raise _failure(f"HTTP {response.status_code} {response.reason_phrase}", address)
            length = response.headers.get("Content-Length", "")
            total = int(length) if length.isdecimal() else None
            for chunk in response.iter_bytes():
                if max(file.tell() + len(chunk), total or 0) > limit:
                    raise _failure(f"it is over {limit:,} bytes", address)
                file.write(chunk)
                if progress:
                    progress("Downloading", response.num_bytes_downloaded, total)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise _failure(str(error) or type(error).__name__, address) from error


def _failure(cause: str, address: str) -> InputError:
    advice = "try again, or download the file yourself and run `manasolver cards update FILE`"
    return InputError(f"the download failed ({printable(cause)}); {advice}", printable(address))
