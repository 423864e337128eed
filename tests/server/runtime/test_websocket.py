"""The socket class alone, inside this process, where its memory can be watched."""

import asyncio
import gc
import socket
import weakref

import uvicorn
from websockets.asyncio.client import connect

from taisen.server.http.websocket import WebSocketConnection


def test_a_closed_socket_is_freed_without_the_collector():
    wires = weakref.WeakSet()

    async def echo(scope, receive, send):
        wires.add(wire := scope["state"]["wire"])
        await receive()
        await send({"type": "websocket.accept"})

        async def hear(text):
            wire.send_text(text)

        await wire.receive_messages(hear)

    async def scenario(listener):
        server = uvicorn.Server(uvicorn.Config(echo, ws=WebSocketConnection, lifespan="off", log_config=None))
        serving = asyncio.create_task(server.serve([listener]))
        async with connect(f"ws://127.0.0.1:{listener.getsockname()[1]}", proxy=None) as client:
            await client.send("こんにちは")
            assert (await client.recv(), len(wires)) == ("こんにちは", 1)
        server.should_exit = True
        await serving

    gc.disable()
    try:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            asyncio.run(scenario(listener))
        assert not wires
    finally:
        gc.enable()
