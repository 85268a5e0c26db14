"""`python -m benchmarks [NAME…]` runs the `main()` of each module here, or of those named."""

import argparse
import os
import pkgutil
import platform
import subprocess
import sys
from pathlib import Path


def main() -> None:
    folder = Path(__file__).parent
    modules = pkgutil.iter_modules([str(folder)])
    known = [module.name for module in modules if not module.ispkg and not module.name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Run benchmarks.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; by default, all")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(known)}")
    print(f"{platform.platform(terse=True)}, {os.cpu_count()} cores, Python {platform.python_version()}")
    failed = []
    for name in names:
        print(f"\n== {name}", flush=True)
        # A process each, so that one benchmark's memory and caches don't colour the next.
        code = f"import benchmarks.{name} as benchmark; benchmark.main()"
        if subprocess.run([sys.executable, "-u", "-c", code], cwd=folder.parent).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
