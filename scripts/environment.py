"""Sets up `.venv` from a lock file, on a machine that may have nothing but Python."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def program(folder: Path, name: str) -> Path:
    return folder / "Scripts" / f"{name}.exe" if os.name == "nt" else folder / "bin" / name


def run(*command: object) -> None:
    if subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(f"Setting up failed at: {' '.join(map(str, command))}\nThe reason is above.")


def uv() -> str:
    """The machine's uv if it works, or else a private copy."""
    tools = ROOT / ".tools"
    for found in (shutil.which("uv"), str(program(tools, "uv"))):
        if (
            found
            and Path(found).exists()
            and not subprocess.run([found, "-V"], capture_output=True).returncode
        ):
            return found
    print("Installing uv into .tools …", file=sys.stderr)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    try:
        venv.create(tools, with_pip=True, clear=True)
    except (subprocess.CalledProcessError, SystemExit):
        # Debian's Python comes without ensurepip, but often with pip.
        if subprocess.call([sys.executable, *install, "--upgrade", "--target", str(tools), "uv"]):
            sys.exit("This Python has no pip. Install uv, or on Debian or Ubuntu the package python3-venv.")
    else:
        run(program(tools, "python"), *install, "uv")
    return str(program(tools, "uv"))


def prepare(lock: str) -> Path:
    """Install `requirements/LOCK.txt` and the project, unless that is done. Returns its Python."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs on whichever Python the machine has
        sys.exit(f"teenpatti needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    python, stamp = program(VENV, "python"), VENV / f"{lock}.installed"
    requirements = ROOT / "requirements" / f"{lock}.txt"
    wanted = requirements.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(wanted).hexdigest()
    # With nothing to install, starting needs no internet.
    if python.exists() and stamp.exists() and stamp.read_text() == digest:
        return python
    print("Setting up; this takes a minute the first time.", file=sys.stderr)
    installer = uv()
    if not python.exists():
        shutil.rmtree(VENV, ignore_errors=True)
        run(installer, "venv", "--quiet", "--python", sys.executable, VENV)
    install = (installer, "pip", "install", "--quiet", "--compile-bytecode", "--python", python)
    run(*install, "--requirement", requirements)
    run(*install, "--no-deps", "--editable", ROOT)
    run(python, "-m", "compileall", "-q", "src")
    stamp.write_text(digest)
    return python


def become(*command: object) -> None:
    """Run a command in this process's place, so that signals reach it."""
    parts = [str(part) for part in command]
    if os.name != "nt":
        os.execv(parts[0], parts)
    with subprocess.Popen(parts) as child:
        while child.poll() is None:
            try:
                child.wait()
            except KeyboardInterrupt:
                continue  # the child has it too, and is shutting down
    sys.exit(child.returncode)
