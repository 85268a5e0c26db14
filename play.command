#!/bin/sh
# Double-click this on a Mac to start the game. The Mac's own python3 may be too old, so others are tried too.
cd "$(dirname "$0")" || exit
for python in python3 /opt/homebrew/bin/python3 /usr/local/bin/python3 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" scripts/play "$@"
    fi
done
echo "Teen Patti needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and try again."
exit 1
