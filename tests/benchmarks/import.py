"""Peak memory and speed of `memobus import` on large files that it writes itself.

Only the importing process is measured, so a stand-in gateway on loopback counts the messages and drops them.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path

TARGET_MB = 300
TURNS = 30
WORDS = "the choir met in Porto on Friday and we sang café songs about bees 猫 until late 🙂".split()  # noqa: SIM905
TEXTS = [" ".join(random.Random(seed).choices(WORDS, k=20 + seed * 3)) for seed in range(100)]


def turn(number):
    role = "assistant" if number % 2 else "user"
    return role, f"{number} {TEXTS[number % len(TEXTS)]}", 1_700_000_000 + number


def chatgpt_conversation(number):
    mapping, parent = {}, None
    for each in range(number * TURNS, (number + 1) * TURNS):
        role, text, at = turn(each)
        content = {"content_type": "text", "parts": [text]}
        message = {"author": {"role": role}, "create_time": at, "content": content, "recipient": "all"}
        mapping[f"n{each}"], parent = {"parent": parent, "message": message}, f"n{each}"
    return as_json({"id": f"c{number}", "title": "A chat", "current_node": parent, "mapping": mapping})


def plain_message(number):
    role, text, at = turn(number)
    return as_json({"role": role, "content": text, "sent_at": at, "thread_id": number // TURNS})


def row(number):
    role, text, at = turn(number)
    return f"{role},{at},{number % 500},{text}"


def as_json(value):
    return json.dumps(value, ensure_ascii=False)


# Each is its opening, its record, the messages in a record, what separates records, and its closing.
FORMATS = {
    "chatgpt": ("[", chatgpt_conversation, TURNS, ",", "]"),
    "chatgpt-zip": ("[", chatgpt_conversation, TURNS, ",", "]"),
    "jsonl": ("", plain_message, 1, "\n", "\n"),
    "one-object": ('{"messages": [', plain_message, 1, ",", "]}"),
    "csv": ("role,time,thread,content\n", row, 1, "\n", "\n"),
}


def write_file(path, name, megabytes):
    """Return how many messages it holds."""
    opening, record, messages, separator, closing = FORMATS[name]
    with path.open("wb") as file:
        file.write((opening + record(0)).encode())
        for number in count(1):
            if file.tell() >= megabytes * 10**6:
                break
            file.write((separator + record(number)).encode())
        file.write(closing.encode())
    if name.endswith("-zip"):
        with zipfile.ZipFile(path.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(path, "conversations.json")
        path.with_suffix(".zip").replace(path)
    return number * messages


class CountingGateway(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self.answer({"role": "service", "tenant": "default"})

    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        self.answer({"stored": len(messages), "duplicates": 0, "message_ids": []})

    def answer(self, reply):
        body = json.dumps(reply).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def gateway():
    with ThreadingHTTPServer(("127.0.0.1", 0), CountingGateway) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def run_import(path, url):
    """The command's report, and its use of resources."""
    arguments = ["import", str(path), "--user", "ines", "--url", url, "--key", "none", "--json"]
    with subprocess.Popen(
        [sys.executable, "-m", "memobus.launcher", *arguments], stdout=subprocess.PIPE
    ) as child:
        report = json.loads(child.stdout.read())
        return report, os.wait4(child.pid, 0)[2]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=500)
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=["chatgpt"])
    parser.add_argument("--data", help="Not used.")
    options = parser.parse_args()
    print(f"{options.megabytes} MB each; the target is a peak under {TARGET_MB} MB")
    print(f"{'format':12} {'messages':>10} {'peak MB':>8} {'CPU s':>7} {'wall s':>7}")
    peaks = []
    with tempfile.TemporaryDirectory() as folder, gateway() as url:
        for name in options.formats:
            path = Path(folder, "file")
            messages, started = write_file(path, name, options.megabytes), time.monotonic()
            report, usage = run_import(path, url)
            assert report["stored"] == messages, report
            peaks.append(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 10**6)
            cpu, wall = usage.ru_utime + usage.ru_stime, time.monotonic() - started
            print(f"{name:12} {messages:10,} {peaks[-1]:8.0f} {cpu:7.0f} {wall:7.0f}", flush=True)
    sys.exit(max(peaks) >= TARGET_MB)


if __name__ == "__main__":
    main()
