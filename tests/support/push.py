"""A push service on loopback, and a courier that spares tests the child process."""

import json
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from coffeewidget.core.channels import Push
from coffeewidget.desktop.channels import Courier, checked
from coffeewidget.desktop.push.protocol import Request, decode, encode


class Webhook(BaseHTTPRequestHandler):
    """Keeps what it takes. It answers with `statuses` in turn, and then with `status`."""

    def do_POST(self):
        server = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = server.statuses.pop(0) if server.statuses else server.status
        if status == 200:
            server.received.append(json.loads(body))
            server.headers.append(self.headers)
        reply = b"ok" if status == 200 else server.refusal or self.path.encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_):
        pass


@contextmanager
def serving(handler=Webhook, authority=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.received = []
        server.headers = []
        server.status = 200
        server.statuses = []
        server.refusal = b""
        if authority:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            authority.issue_cert("127.0.0.1").configure_cert(context)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.host = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


class InProcessCourier(Courier):
    """Runs the child's own code, where a test can point a plugin at loopback."""

    async def _ask(self, request):
        from coffeewidget.desktop.push import child

        child.known_service.cache_clear()  # and with it Apprise's pause between messages
        return checked(child.answer(decode(encode(request), Request)))


def drop_of(count, words="Washed Kenyan · blackcurrant, tomato leaf\n250g · $19.00", starred=()):
    parts = tuple(
        Push(
            f"New: Lot {number}",
            words,
            url=f"https://hill.test/products/lot-{number}?variant=4",
            image=f"https://hill.test/lot-{number}.jpg",
            starred=number in starred,
            brief="Hill · $19.00",
        )
        for number in range(count)
    )
    return Push(f"{count} coffee alerts", parts=parts, starred=bool(starred))
