#!/usr/bin/env python3
"""Run Fire Mission from a checkout, on a machine that has only Python.

python3 run.py [ARGUMENTS]         hands the arguments to `firemission`
python3 run.py test [ARGUMENTS]    hands them to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
STAMP = VENV / "installed.txt"
OLDEST_PYTHON = (3, 11)
EXTRAS = ("", "[preview]", "[dev]")  # each holds those before it
NEEDS = {"preview": "[preview]", "screenshots": "[dev]", "test": "[dev]"}


def fingerprint() -> str:
    """Changes when the dependencies do, or when the checkout moves."""
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    return hashlib.sha256(pins + os.fsencode(ROOT) + sys.version.encode()).hexdigest()


def install(extras: str) -> None:
    stamp = STAMP.read_text() if STAMP.exists() else ""
    if stamp in (fingerprint() + enough for enough in EXTRAS[EXTRAS.index(extras) :]):
        return
    # Standard output belongs to the program, which may be writing JSON to it.
    print("Installing Fire Mission's dependencies into .venv ...", file=sys.stderr)
    try:
        if not stamp.startswith(fingerprint()):
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        pip = [str(PROGRAMS / "python"), "-m", "pip", "--disable-pip-version-check", "--quiet"]
        subprocess.run(  # noqa: S603
            [*pip, "install", "--constraint", "constraints.txt", "--editable", "." + extras],
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up .venv, which needs Python's venv module and a network: {error}")
    STAMP.write_text(fingerprint() + extras)


def hand_over(program: str, arguments: list[str]) -> None:
    command = [str(PROGRAMS / program), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # noqa: S606
    # Windows has no true exec, so wait for the program and leave Ctrl+C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))  # noqa: S603


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Fire Mission needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    mode = arguments[0] if arguments else ""
    install(NEEDS.get(mode, ""))
    if mode == "test":
        os.chdir(ROOT)
        hand_over("pytest", arguments[1:])
    else:
        hand_over("firemission", arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
