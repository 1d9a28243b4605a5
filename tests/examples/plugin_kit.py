"""Installs a show into a scratch folder, as pip would but with no network."""

import shutil
import tomllib

from tests.kit.tools import ROOT

EXAMPLE = ROOT / "examples" / "hot-air"


def declare(site, package, entry_points):
    info = site / f"{package.replace('-', '_')}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    lines = [
        line
        for group, entries in entry_points.items()
        for line in (f"[{group}]", *(f"{name} = {value}" for name, value in entries.items()))
    ]
    (info / "entry_points.txt").write_text("\n".join(lines))


def install_example(site):
    """The folder, for `PYTHONPATH`."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    shutil.copytree(EXAMPLE / "hot_air", site / "hot_air")
    declare(site, project["name"], project["entry-points"])
    return str(site)
