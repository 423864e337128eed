"""Stands in for `cloudflared`: it prints what that prints, and opens no connection.

The tests play the tunnel's part themselves, on loopback.
"""

import json
import os
import signal
import sys
from pathlib import Path

Path(os.environ["STAND_IN_NOTES"]).write_text(json.dumps({"pid": os.getpid(), "arguments": sys.argv[1:]}))
print("2027-01-01T00:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
if os.environ.get("STAND_IN_FAILS"):
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
print("2027-01-01T00:00:01Z INF |  https://four-plain-test-words.trycloudflare.com  |", file=sys.stderr)
for _ in range(5_000):  # more than a pipe holds
    print("2027-01-01T00:00:02Z INF Registered tunnel connection connIndex=0", file=sys.stderr)
Path(os.environ["STAND_IN_NOTES"]).with_suffix(".drained").touch()
signal.pause()
