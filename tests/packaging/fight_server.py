"""A game's server on loopback: a folder over HTTP, and a fight's messages over a WebSocket."""
import asyncio
import mimetypes
import threading
from collections.abc import Coroutine
from http import HTTPStatus
from pathlib import Path
from typing import Any

from websockets.legacy.server import HTTPResponse, WebSocketServerProtocol, serve

FIGHT = "/fight?from="


class FightServer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.messages: list[str] = []
        # The number of the first message that each connection has asked for
        self.starts: list[int] = []
        self.news = asyncio.Condition()
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever)

    def __enter__(self) -> "FightServer":
        self.thread.start()
        self.call(self.listen())
        return self

    def __exit__(self, *error: object) -> None:
        self.call(self.close())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()

    def send(self, *messages: str) -> None:
        """Those who connect later get them as they do."""
        self.call(self.announce(messages))

    def drop(self) -> None:
        """Cuts each connection without a word."""
        self.call(self.abort())

    def call(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self.loop).result()

    async def listen(self) -> None:
        self.server = await serve(self.talk, "127.0.0.1", 0, process_request=self.find_file,
                                  close_timeout=0.1)
        self.url = f"http://127.0.0.1:{next(iter(self.server.sockets)).getsockname()[1]}"

    async def close(self) -> None:
        self.server.close()
        await self.server.wait_closed()

    async def announce(self, messages: tuple[str, ...]) -> None:
        async with self.news:
            self.messages += messages
            self.news.notify_all()

    async def abort(self) -> None:
        for socket in self.server.websockets:
            socket.transport.abort()

    async def find_file(self, path: str, headers: object) -> HTTPResponse | None:
        file = self.folder / path.lstrip("/")
        if path.startswith(FIGHT):
            return None
        if not file.is_file():
            return HTTPStatus.NOT_FOUND, {}, b""
        media_type = mimetypes.guess_type(file)[0] or "application/octet-stream"
        return HTTPStatus.OK, {"Content-Type": media_type}, file.read_bytes()

    async def talk(self, socket: WebSocketServerProtocol) -> None:
        self.starts.append(int(socket.path.removeprefix(FIGHT)))
        sending = asyncio.create_task(self.send_from(socket, self.starts[-1]))
        await socket.wait_closed()
        sending.cancel()
        await asyncio.gather(sending, return_exceptions=True)

    async def send_from(self, socket: WebSocketServerProtocol, number: int) -> None:
        while True:
            async with self.news:
                await self.news.wait_for(lambda: number < len(self.messages))
            await socket.send(self.messages[number])
            number += 1
