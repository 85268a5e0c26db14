"""Tunnel services on loopback: a real sshd behind a real nginx, and a stand-in for cloudflared."""

import getpass
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.server.harness import wait_for
from tests.server.postgres import free_port

PROGRAMS = {
    name: shutil.which(name) or shutil.which(f"/usr/sbin/{name}")
    for name in ("ssh", "sshd", "ssh-keygen", "nginx", "openssl")
}
needs_programs = pytest.mark.skipif(not all(PROGRAMS.values()), reason=f"needs {', '.join(PROGRAMS)}")


def script(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, folder, port):
    with subprocess.Popen(command, cwd=folder) as process:
        try:
            wait_for(lambda: process.poll() is not None or is_listening(port), command[0])
            assert process.poll() is None
            yield process
        finally:
            process.kill()


def operator_path(server):
    return re.findall(r"/ui/operator/\S+", server.log)[-1]


def announced(server, count=1):
    """The tunnel's addresses so far, once there are `count` of them."""
    wait_for(lambda: server.log.count("now work from anywhere") >= count, "the tunnel")
    return re.findall(r"and start with\s+(\S+)", server.log)


class SshService(ExitStack):
    """Like the public ones, it ends TLS, adds a proxy's headers and gives each connection a new name.

    Like Cloudflare's, it refuses more than 200 requests in flight. It is slow enough for them to pile up.
    The `ssh` in `env` is the system's, told only which key and known hosts to use.
    """

    def __init__(self, folder):
        super().__init__()
        self.folder = folder / "service"
        self.port, self.forwarded, self.secure = free_port(), free_port(), free_port()
        self.env = {"PATH": str(self.folder / "bin")}
        self.options = ["--share-ssh", f"{getpass.getuser()}@127.0.0.1:{self.port}"]
        self.options += ["--share-port", str(self.forwarded)]
        self.certificate = self.folder / "certificate.pem"

    def __enter__(self):
        self.folder.mkdir()
        self._start_sshd()
        self._start_nginx()
        return self

    def _start_sshd(self):
        here = self.folder
        for key in ("host_key", "user_key"):
            subprocess.run([PROGRAMS["ssh-keygen"], "-qN", "", "-ted25519", "-f", here / key], check=True)
        (here / "ssh_config").write_text(f"IdentityFile {here}/user_key\nUserKnownHostsFile {here}/known\n")
        script(here / "bin" / "ssh", f'#!/bin/sh\nexec {PROGRAMS["ssh"]} -F {here}/ssh_config "$@"\n')
        greeting = f"""#!/bin/sh
            echo $PPID > {here}/session
            echo "Welcome. See https://docs.invalid/start for more, or https://docs.invalid if you like."
            echo "t$$.teenpatti.test tunneled with tls termination, https://t$$.teenpatti.test:{self.secure}"
            exec cat
        """
        script(here / "greet", greeting)
        settings = [
            f"ListenAddress 127.0.0.1:{self.port}",
            f"HostKey {here}/host_key",
            f"AuthorizedKeysFile {here}/user_key.pub",
            f"ForceCommand {here}/greet",
            "AuthenticationMethods publickey",
            "StrictModes no",
            "PidFile none",
            "UsePAM yes" if os.geteuid() == 0 else "",  # or an account with no password counts as locked
        ]
        (here / "sshd_config").write_text("\n".join(settings))
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)
        self.enter_context(running([PROGRAMS["sshd"], "-Deqf", here / "sshd_config"], here, self.port))

    def _start_nginx(self):
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=service"
        request += " -keyout key.pem -out certificate.pem -addext subjectAltName=DNS:*.teenpatti.test"
        subprocess.run(
            [PROGRAMS["openssl"], *request.split()], cwd=self.folder, check=True, capture_output=True
        )
        site = f"""
            listen 127.0.0.1:{self.secure} ssl http2;
            ssl_certificate certificate.pem; ssl_certificate_key key.pem;
            limit_conn tunnel 200; limit_rate 200k;
            location / {{
                proxy_pass http://127.0.0.1:{self.forwarded}; proxy_http_version 1.1;
                proxy_set_header Host $http_host;
                proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;
                proxy_set_header X-Forwarded-Proto https;
                proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            }}
        """
        self.enter_context(
            nginx(
                self.folder, f"limit_conn_zone $server_port zone=tunnel:1m; server {{ {site} }}", self.secure
            )
        )

    def hang_up(self):
        os.kill(int((self.folder / "session").read_text()), signal.SIGKILL)


def nginx(folder, http, port):
    """One process, with all its files in `folder`."""
    scratch = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = (
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events { worker_connections 4096; }"
    )
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {scratch}\n{http} }}")
    return running([PROGRAMS["nginx"], "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, port)


# The shape of cloudflared's log: other links come first, and the address, in a box, before it works.
_CLOUDFLARED = """#!{python}
import os, pathlib, sys, time
here = pathlib.Path(__file__).parent
def say(text): print("2026-01-01T00:00:00Z", text, file=sys.stderr, flush=True)
say("INF By going on you accept the terms (https://www.cloudflare.com/website-terms/).")
say("INF Requesting new quick Tunnel on trycloudflare.com...")
if (here / "offline").exists():
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
for line in ("+----+", f"|  https://run-{{os.getpid()}}.trycloudflare.com     |", "+----+"):
    say("INF " + line)
(here / "starting").write_text(f"{{os.getpid()}} {{sys.argv[sys.argv.index('--url') + 1]}}")
(here / "starting").replace(here / "started")
while (here / "slow").exists():
    time.sleep(0.02)
say("INF Registered tunnel connection connIndex=0 protocol=quic")
time.sleep(300)
"""


class Cloudflared:
    """It carries nothing. A file named `offline` or `slow` in `folder` makes it behave so."""

    def __init__(self, folder):
        self.folder = folder / "bin"
        self.env = {"PATH": str(self.folder)}
        script(self.folder / "cloudflared", _CLOUDFLARED.format(python=sys.executable))

    def started(self):
        """Its process id, and the port that it was told to forward to."""
        wait_for((self.folder / "started").exists, "cloudflared")
        pid, url = (self.folder / "started").read_text().split()
        return int(pid), int(url.removeprefix("http://127.0.0.1:"))
