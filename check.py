#!/usr/bin/env python3
"""Set up what the tests need, then run the linter, the type checkers and all tests.

Any arguments go to pytest. Under CI a missing program is a failure; elsewhere it is a skip.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import play

ROOT = Path(play.ROOT)
IN_CI = bool(os.environ.get("CI"))


class Program(NamedTuple):
    command: str
    debian_package: str
    needed_for: str
    debian_path: str = ""
    """A pattern, from the root, for a program that Debian may keep off the PATH."""

    def is_installed(self) -> bool:
        off_the_path = self.debian_path and any(Path("/").glob(self.debian_path))
        return bool(shutil.which(self.command) or off_the_path)


PROGRAMS = (
    Program("git", "git", "the install tests"),
    Program("Xvfb", "xvfb", "the window tests"),
    Program("xdotool", "xdotool", "the window tests"),
    Program("chromium", "chromium", "the browser tests"),
    Program("npm", "npm", "the JavaScript type check and the browser tests"),
    Program("initdb", "postgresql", "the PostgreSQL tests", "usr/lib/postgresql/*/bin/initdb"),
    Program("nginx", "nginx", "the nginx test", "usr/sbin/nginx"),
    Program("openssl", "openssl", "the nginx test"),
)


def run(*command: str) -> bool:
    print("$", Path(command[0]).name, *command[1:], flush=True)
    return subprocess.call(command, cwd=ROOT) == 0


def missing_programs() -> list[Program]:
    return [program for program in PROGRAMS if not program.is_installed()]


def install_programs() -> None:
    """System packages are installed only by root, on a system that has apt."""
    packages = [program.debian_package for program in missing_programs()]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if packages and is_root and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", *packages, "fonts-dejavu-core")


def check_javascript() -> bool:
    npm = shutil.which("npm")
    if not npm:
        return not IN_CI
    return run(npm, "install", "--no-audit", "--no-fund", "--silent") and run(
        npm, "exec", "--no", "tsc"
    )


def main() -> int:
    play.set_up("dev")
    install_programs()
    python = play.PYTHON
    outcomes = {
        "ruff": run(python, "-m", "ruff", "check", "."),
        "format": run(python, "-m", "ruff", "format", "--check", "."),
        "mypy": run(python, "-m", "mypy", "--strict"),
        "imports": run(str(Path(python).with_name("lint-imports"))),
        "tsc": check_javascript(),
        "tests": run(python, "-m", "pytest", "-q", "--numprocesses", "auto", *sys.argv[1:]),
    }
    for program in missing_programs():
        print(
            f"Skipped {program.needed_for}: {program.command} is not installed."
            f" On Debian: apt install {program.debian_package}"
        )
    failed = [name for name, passed in outcomes.items() if not passed]
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
