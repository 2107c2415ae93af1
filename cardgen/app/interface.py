"""All that the page can ask of Python. A request and its reply are JSON text, with bytes in base64.

A request is `{"call": NAME, "files": {ID: BYTES}, ...}`, and all but a picture's carry the whole `work`, so
an App may be replaced between any two. A reply is the call's result; or `{"faults": [...]}` alone, for work
that cannot be used; or `{"need": [ID]}`, for files that the page must send with the same request.
"""

import json
import time
import traceback
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from dataclasses import replace

from cardgen import games
from cardgen.app import downloads
from cardgen.app.desk import Desk, FilesNeeded
from cardgen.app.faults import faults
from cardgen.app.search import folded
from cardgen.app.viewer import Closeup, Json, Viewer
from cardgen.model import progress
from cardgen.model.drawing import SAFE
from cardgen.model.findings import Finding, InputError
from cardgen.model.game import Game
from cardgen.sources.work import Work

_EXTRAS = {"slides": downloads.slides, "camera": downloads.camera, "parts": downloads.parts}
_QUIET_SECONDS = 0.05  # between two reports of progress


class Unwanted(BaseException):
    """Nobody is waiting for the reply. Like an interrupt, it passes every handler of errors."""


class App:
    """Not thread-safe, as neither layout nor PDFium is."""

    def __init__(self) -> None:
        self.desk, self._viewer = Desk(), Viewer()
        self._source: object = None  # what the viewer's last good pieces are of

    def answer(self, request: str, listener: progress.Listener | None = None) -> str:
        """`listener` hears of progress as a stage, done and total. It may raise, to stop the call."""
        asked, work = json.loads(request), None
        try:
            call: Callable[[Work, Json], Json] = getattr(self, f"_call_{asked['call']}")
            self.desk.keep({name: b64decode(text) for name, text in asked.get("files", {}).items()})
            work = self.desk.work(asked.get("work") or {"choices": {}})
            with progress.listening(listener):
                reply = call(work, asked)
        except FilesNeeded as needed:
            reply = {"need": needed.ids}
        except InputError as error:
            reply = {"faults": self._faults(error.findings, work)}
        return json.dumps(reply, default=lambda content: b64encode(content).decode())

    def answer_page(self, request: str, listener: progress.Listener) -> str:
        """Like `answer`, with only a few reports a second. `listener` may raise Unwanted, for no reply."""
        told = time.monotonic()

        def now_and_then(stage: progress.Stage, done: int, total: int) -> None:
            nonlocal told
            if time.monotonic() > told + _QUIET_SECONDS:
                listener(stage, done, total)
                told = time.monotonic()

        try:
            return self.answer(request, now_and_then)
        except Unwanted:
            return ""
        except Exception as error:  # The page says that it failed, and the terminal or the console says how.
            traceback.print_exc()
            return json.dumps({"failed": repr(error)})

    def _faults(self, findings: Sequence[Finding], work: Work | None) -> list[Json]:
        return faults(findings, work, self.desk.root)

    def _call_view(self, work: Work, asked: Json) -> Json:
        """One page of the gallery. Only the sheets need the whole print."""
        draft = self.desk.draft(work)
        if (source := (draft.game.name, draft.options.card)) != self._source:
            self._source = source
            self._viewer.forget()
        view, page, query = asked["view"], int(asked.get("page", 0)), folded(asked.get("query", ""))
        closeup = Closeup(asked["closeup"], bool(asked.get("flipped"))) if asked.get("closeup") else None
        if view not in ("fronts", "backs"):
            shown = self._viewer.sheets(draft.edition, [draft.printout.pdf], page, query, closeup, brief=True)
            findings = draft.printout.report.findings
        else:
            shown = self._viewer.faces(draft.edition, view, page, query, closeup)
            findings = draft.edition.findings
        lines = [row.place.line or 0 for table in draft.game.tables.values() for row in table.rows[:1]]
        return shown | {
            "title": draft.game.title,
            "faults": self._faults(findings, work),
            "safe": SAFE,
            "first_line": min(lines, default=0),
        }

    def _call_picture(self, work: Work, asked: Json) -> Json:
        """`png` is null for a picture that no recent view has offered."""
        return {"png": self._viewer.gallery.png(asked["name"], asked["ink"], max(1, int(asked["size"])))}

    def _call_summary(self, work: Work, asked: Json) -> Json:
        """The whole print is laid out and proved, so these are all its faults."""
        draft = self.desk.draft(work)
        return draft.printout.summary() | {
            "faults": self._faults(draft.printout.report.findings, work),
            "extras": [name for name in _EXTRAS if _can_make(name, draft.game)],
        }

    def _call_pdf(self, work: Work, asked: Json) -> Json:
        printout = self.desk.draft(work).printout
        return {"name": printout.pdf.file, "content": printout.content}

    def _call_proof(self, work: Work, asked: Json) -> Json:
        """Reads back the `content` that the page was given."""
        report = self.desk.draft(work).printout.read_back(b64decode(asked["content"]))
        undecided = {what: len(names) for what, names in report.undecided.items()}
        found = self._faults(report.findings, work)
        return {"ok": report.ok, "checked": +report.checked, "undecided": undecided, "faults": found}

    def _call_changes(self, work: Work, asked: Json) -> Json:
        """`since` is the work as it was printed."""
        earlier = self.desk.draft(self.desk.work(asked["since"])).printout
        counts, content = self.desk.draft(work).printout.changes_since(earlier)
        return counts | {"name": "changes.pdf", "content": content}

    def _call_extra(self, work: Work, asked: Json) -> Json:
        if asked["what"] == "calibration":
            name, content = downloads.calibration(work.choices)
        else:
            name, content = _EXTRAS[asked["what"]](self.desk.draft(work))
        return {"name": name, "content": content}

    def _call_numbers(self, work: Work, asked: Json) -> Json:
        from cardgen.app.numbers import numbers

        return numbers(self.desk.draft(replace(work, settings={})).game)

    def _call_bots(self, work: Work, asked: Json) -> Json:
        from cardgen.app.numbers import verdict

        return verdict(self.desk.draft(replace(work, settings={})).game, dict(work.settings))

    def _call_lookup(self, work: Work, asked: Json) -> Json:
        from cardgen.commands.lookup import lookup

        (answer,) = lookup([asked["query"]], asked["lang"])
        return {"title": answer.title, "lines": list(answer.lines.items()), "type": answer.values.get("type")}

    def _call_open(self, work: Work, asked: Json) -> Json:
        """The work's files were just dropped, or another sheet of its `file` was chosen.

        `kept` has the ids of the files to keep, and `files` those that came out of others.
        """
        from cardgen.app.opening import open_files

        reply, files = open_files(work, self.desk)
        ids = {self.desk.content(id): id for id in asked["work"]["own"]["files"].values()}
        return reply | {
            "kept": {name: ids[content] for name, content in files.items() if content in ids},
            "files": {name: content for name, content in files.items() if content not in ids},
        }


def _can_make(extra: str, game: Game) -> bool:
    try:
        if extra == "slides":
            games.slides(game)
        elif extra == "camera":
            games.camera_cards(game)
    except InputError:
        return False
    return True
