"""lossy_proxy.py PORT SWITCH [DELAY_MS]: passes loopback connections on to PORT; prints its own.

DELAY_MS is the round trip. While the file SWITCH exists, requests still arrive, but a connection is
cut as soon as anything comes back on it.
"""

import asyncio
import contextlib
import os
import sys

port, switch = int(sys.argv[1]), sys.argv[2]
one_way = int(sys.argv[3]) / 2000 if len(sys.argv) > 3 else 0


async def deliver(on_the_way, writer):
    with contextlib.suppress(OSError), contextlib.closing(writer):
        while True:
            due, data = await on_the_way.get()
            await asyncio.sleep(due - asyncio.get_running_loop().time())
            if not data:
                return
            writer.write(data)
            await writer.drain()


async def carry(reader, writer, lossy):
    on_the_way = asyncio.Queue()
    delivering = asyncio.create_task(deliver(on_the_way, writer))
    with contextlib.suppress(OSError):
        while (data := await reader.read(65536)) and not (lossy and os.path.exists(switch)):
            on_the_way.put_nowait((asyncio.get_running_loop().time() + one_way, data))
    on_the_way.put_nowait((0, b""))
    await delivering


async def connect(reader, writer):
    try:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    except OSError:
        writer.close()
        return
    await asyncio.gather(carry(reader, far_writer, False), carry(far_reader, writer, True))


async def main():
    server = await asyncio.start_server(connect, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


asyncio.run(main())
