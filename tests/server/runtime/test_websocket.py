"""The WebSocket class, run inside this process so that its memory can be watched."""

import asyncio
import gc
import socket
import weakref

import uvicorn
from websockets.asyncio.client import connect

from taisen.server.http.websocket import WebSocketConnection
from tests.hosting import run_async


def test_a_closed_socket_is_freed_without_the_collector():
    websockets = weakref.WeakSet()

    async def echo(scope, receive, send):
        websockets.add(websocket := scope["state"]["websocket"])
        await receive()
        await send({"type": "websocket.accept"})

        async def on_message(text):
            websocket.send_text(text)

        await websocket.receive_messages(on_message)

    async def scenario(listener):
        server = uvicorn.Server(uvicorn.Config(echo, ws=WebSocketConnection, lifespan="off", log_config=None))
        serving = asyncio.create_task(server.serve([listener]))
        async with connect(f"ws://127.0.0.1:{listener.getsockname()[1]}", proxy=None) as client:
            await client.send("こんにちは")
            assert (await client.recv(), len(websockets)) == ("こんにちは", 1)
        server.should_exit = True
        await serving

    gc.disable()
    try:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            run_async(scenario(listener))
        assert not websockets
    finally:
        gc.enable()
