"""Copies the released files that the pages ship, with their licences, from `node_modules`.

Run `npm install` and then this after changing a version in `package.json`, and commit the result.
"""

import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ROOT / "node_modules"
VENDOR = ROOT / "src" / "shownight" / "web" / "vendor"

# The standalone build holds Preact, its hooks and htm, so a page needs no import map.
FILES = {
    "preact-htm.js": "htm/preact/standalone.module.js",
    "preact-htm.d.ts": "htm/preact/index.d.ts",
    "htm.LICENSE": "htm/LICENSE",
    "preact.LICENSE": "preact/LICENSE",
    "lean-qr.js": "lean-qr/nano.mjs",
    "lean-qr.LICENSE": "lean-qr/LICENSE",
    "fredoka.woff2": "@fontsource/fredoka/files/fredoka-latin-600-normal.woff2",
    "fredoka.LICENSE": "@fontsource/fredoka/LICENSE",
}


def main() -> None:
    if not PACKAGES.is_dir():
        sys.exit(f"There is no {PACKAGES}. Run `npm install` first.")
    VENDOR.mkdir(exist_ok=True)
    for name, source in FILES.items():
        shutil.copyfile(PACKAGES / source, VENDOR / name)
    (VENDOR / "lean-qr.d.ts").write_bytes(b'export * from "lean-qr/nano";\n')


if __name__ == "__main__":
    main()
