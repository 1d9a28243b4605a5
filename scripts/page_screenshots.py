"""Photographs a phone and the console for the docs, from a real game in Chromium.

python -m scripts.page_screenshots
"""

import tempfile

from tests.kit.browser import Devices, chromium
from tests.kit.pages import Console, Phone
from tests.kit.server import Server
from tests.kit.tools import ROOT

IMAGES = ROOT / "docs" / "images"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(home) as server,
        chromium() as browser,
        Devices(browser, server.url) as devices,
    ):
        code = server.open_room(show="five", kids=True, options={"seconds": 60})["code"]
        host = Console.opened(devices, server, code)
        ada, bo, _ = (Phone.joined(devices, code, name) for name in ("Ada", "Bo", "Zoë"))
        host.add("Gran")
        host.press("Start")
        for phone in (bo, ada):
            phone.page.locator("button.ticket").nth(1).click()
            phone.says("Answer received")
        host.sees("2 of 4 answered")
        ada.page.screenshot(path=IMAGES / "phone.png")
        host.page.screenshot(path=IMAGES / "console.png")


if __name__ == "__main__":
    main()
