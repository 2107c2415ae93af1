"""The app's interface under Pyodide, where the browser reads the pictures and hears of progress."""

import gc
from typing import Any

from pyodide.ffi import can_run_sync, run_sync

from cardgen.app.interface import App, Unwanted
from cardgen.model import imaging
from web.python.browser_imaging import BrowserImaging, Waiting


class Bridge:
    """`browser` is the object of that name in worker.js."""

    def __init__(self, browser: Any) -> None:
        gc.freeze()
        gc.set_threshold(200_000, 20, 100)
        self._browser, self._app = browser, App()

    async def answer(self, request: str) -> str:
        pictures = BrowserImaging(self._browser)
        while True:
            try:
                with imaging.using(pictures):
                    return self._app.answer_page(request, self._tell)
            except Waiting as waiting:
                await waiting.finish()

    def _tell(self, stage: str, done: int, total: int) -> None:
        self._browser.tell(stage, done, total)
        if can_run_sync() and run_sync(self._browser.isStopped()):
            raise Unwanted
