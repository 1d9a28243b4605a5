"""The pages, their files and the QR code."""

import gzip

import pytest

from shownight.model import look
from shownight.server import qr
from tests.kit.hosted import Night


@pytest.mark.parametrize("path", ["/", "/r/BCDFG", "/screen/BCDFG", "/host"])
def test_a_page_is_served_gzipped_and_revalidated(server, path):
    plain = server.request("GET", path)
    assert plain.headers["Content-Type"] == "text/html; charset=utf-8"
    packed = server.request("GET", path, headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.body) == plain.body
    unchanged = server.request("GET", path, headers={"If-None-Match": plain.headers["ETag"]})
    assert (unchanged.status, unchanged.body) == (304, b"")


def test_the_look_is_made_from_its_source(server):
    sheet = server.request("GET", "/static/look.css").body.decode()
    assert sheet.count(f"--paper: {look.NIGHT['paper']}") == 2
    assert sheet.count(f"--answer-5: {look.DAY['bark']}") == 2


@pytest.mark.parametrize(
    "path",
    [
        "../__init__.py",
        "%2e%2e/__init__.py",
        "..%2f__init__.py",
        "..%5c__init__.py",
        "shared",
        "%00",
    ],
)
def test_nothing_outside_the_web_folder_is_served(server, path):
    reply = server.request("GET", f"/static/{path}")
    assert (reply.status, reply.json["error"]) == (404, "Not Found.")


def test_the_qr_code_holds_the_join_link(server):
    night = Night(server)
    reply = server.request("GET", f"{night.path}/qr.svg")
    assert reply.headers["Content-Type"].startswith("image/svg+xml")
    assert reply.body.decode() == qr.as_svg(night.host.view["room"]["join_url"])
