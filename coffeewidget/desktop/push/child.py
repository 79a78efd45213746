"""The child's program: answers each request on standard input, until that is closed."""

import os
import sys
import threading
from contextlib import redirect_stdout
from functools import cache

import truststore

from coffeewidget.core.errors import CoffeeWidgetError
from coffeewidget.desktop.push.messages import messages_for
from coffeewidget.desktop.push.protocol import TIMEOUT_S, Reply, Request, decode, encode
from coffeewidget.desktop.push.services import service_for

# Apprise paces a service by its last message.
known_service = cache(service_for)


def main() -> int:
    # Apprise takes no TLS context, and by itself trusts only certifi's list, which lacks the
    # certificate of an antivirus program that scans HTTPS.
    truststore.inject_into_ssl()
    replies = sys.stdout.buffer
    for line in sys.stdin.buffer:
        # The app ends a child that hangs, unless the app itself was killed.
        last_resort = threading.Timer(2 * TIMEOUT_S, os._exit, [1])
        last_resort.daemon = True
        last_resort.start()
        with redirect_stdout(sys.stderr):
            reply = answer(decode(line, Request))
        last_resort.cancel()
        replies.write(encode(reply))
        replies.flush()
    return 0


def answer(request: Request) -> Reply:
    try:
        service = known_service(request.address)
        if request.push is None:
            return Reply(service.name)
        to_come = messages_for(request.push, service.fits)[request.sent :]
        if to_come:
            service.send(to_come[0])
        return Reply(service.name, has_more=len(to_come) > 1)
    except CoffeeWidgetError as error:
        return Reply(error=str(error), error_code=error.code)
    except Exception as error:  # its text may hold the address
        cause = type(error).__name__
        return Reply(error=f"The alert could not be sent ({cause}); check the address.")


if __name__ == "__main__":
    sys.exit(main())
