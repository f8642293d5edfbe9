"""lossy_proxy.py PORT SWITCH [DELAY_MS]: passes loopback connections on to PORT, and prints its own.

While the file SWITCH exists, requests still arrive but their answers are lost.
"""
import asyncio
import os
import sys

port, switch = int(sys.argv[1]), sys.argv[2]
delay = int(sys.argv[3]) / 1000 if len(sys.argv) > 3 else 0


async def carry(reader, writer, answers):
    try:
        while (data := await reader.read(65536)) and not (answers and os.path.exists(switch)):
            if answers:
                await asyncio.sleep(delay)
            writer.write(data)
            await writer.drain()
    except OSError:
        pass
    writer.close()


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
