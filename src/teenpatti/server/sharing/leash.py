"""Runs a program until this one's stdin closes, which happens however the server ends, even by kill -9."""

import os
import signal
import subprocess
import sys
import threading


def main(command: list[str]) -> None:
    # Its own stdin stays open, since some services hang up when that ends.
    with subprocess.Popen(command, stdin=subprocess.PIPE) as program:
        signal.signal(signal.SIGINT, signal.SIG_IGN)

        def follow_server() -> None:
            os.read(0, 1)
            program.kill()

        threading.Thread(target=follow_server, daemon=True).start()
        program.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
