"""Nothing of the user's is overwritten, and nothing is left half done."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from cardgen.model import processes
from tests.press.paper import contents, write_deck
from tests.press.test_output import ROOT, run_apart

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, limits and /proc")
DIE_AT_RENAME = """
import os, pathlib
replace, left = pathlib.Path.replace, [{}]
def dying(path, target):
    left[0] -= 1
    return replace(path, target) if left[0] >= 0 else os._exit(9)
pathlib.Path.replace = dying
"""


def start(folder, *arguments, **options):
    command = [sys.executable, "-m", "cardgen", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("build deck.csv --out there", "deck/cards.pdf"),
        ("build deck.csv --out there", "deck/manifest.json"),
        ("keep --to there", "deck/cards.pdf"),
        ("export deck.csv --to png --dpi 20 --out there", "deck/png/quantities.csv"),
        ("calibrate --out there", "calibration.pdf"),
        ("balance ions --out there", "ions/balance.pdf"),
    ],
)
def test_a_file_of_the_users_is_named_and_left(cli, nine, tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    cli("build", nine)
    (own := tmp_path / "there" / name).parent.mkdir(parents=True)
    own.write_bytes(b"mine")
    assert str(Path(name)) in cli(*command.split(), status=2).stderr
    assert contents(tmp_path / "there") == {Path(name): b"mine"}


def test_a_refusal_for_one_game_changes_no_other(cli, nine, tmp_path):
    (other := tmp_path / "other.csv").write_bytes(nine.read_bytes())
    (tmp_path / "out/deck").mkdir(parents=True)
    (tmp_path / "out/deck/guide.pdf").write_bytes(b"mine")
    cli("build", other, nine, "--out", tmp_path / "out", status=2)
    assert contents(tmp_path / "out") == {Path("deck/guide.pdf"): b"mine"}


def test_a_pdf_that_was_saved_over_is_set_aside(build, cli, nine):
    folder = build(nine)
    before = contents(folder)
    (folder / "cards.pdf").write_bytes(noted := before[Path("cards.pdf")] + b"% my notes\n%%EOF\n")
    (folder / "guide.pdf").write_bytes(b"")
    assert "cards-edited-1.pdf" in cli("build", nine, "--out", folder.parent).stderr
    assert contents(folder) == before | {Path("cards-edited-1.pdf"): noted}


def test_a_print_copied_without_its_hidden_files_is_still_ours(build, nine):
    (build(nine) / ".written").unlink()
    assert b'"letter"' in (build(nine, "--paper", "letter") / "manifest.json").read_bytes()


@pytest.mark.parametrize(
    "spoil", [None, lambda _: b"", lambda pdf: pdf[:900], lambda pdf: pdf[:90] + pdf[99:]]
)
def test_keep_refuses_a_damaged_print(build, cli, nine, tmp_path, spoil):
    pdf = build(nine) / "cards.pdf"
    keep = ["keep", "--from", tmp_path / "out", "--to", tmp_path / "printed"]
    cli(*keep)
    good = contents(tmp_path / "printed")
    if spoil:
        pdf.write_bytes(spoil(pdf.read_bytes()))
    else:
        pdf.unlink()
    assert "cards.pdf" in cli(*keep, status=2).stderr
    assert contents(tmp_path / "printed") == good


def test_a_name_that_changes_case_on_a_disk_that_ignores_it(cli, tmp_path, monkeypatch):
    export = ["export", write_deck(tmp_path, ["Nacl"]), "--to", "png", "--dpi", 20, "--out", tmp_path]
    cli(*export)
    write_deck(tmp_path, ["NaCl"])

    def in_any_case(call):
        def run(path, *rest, **options):
            if str(path).endswith(".png") and (path := Path(path)).parent.is_dir():
                path = next((p for p in path.parent.iterdir() if p.name.lower() == path.name.lower()), path)
            return call(path, *rest, **options)

        return run

    for name in ("stat", "lstat", "unlink", "link"):
        monkeypatch.setattr(os, name, in_any_case(getattr(os, name)))
    cli(*export)
    assert [path.name for path in (tmp_path / "deck/png/fronts").iterdir()] == ["001-NaCl.png"]


@pytest.mark.parametrize("renames", [1, 3])
def test_a_build_killed_among_its_renames_is_noticed_and_mended(build, cli, nine, tmp_path, renames):
    folder = build(nine, "--only", "FrontA")
    out, before = folder.parent, contents(folder)
    assert run_apart(tmp_path, "build", nine, "--out", out, before=DIE_AT_RENAME.format(renames)) == 9
    assert "interrupted-build" in cli("check", nine, "--printed", out, status=1).output
    assert "interrupted" in cli("keep", "--from", out, "--to", tmp_path / "printed", status=2).stderr
    assert "interrupted" in cli("diff", out, out, status=2).stderr
    assert "interrupted" in cli("build", nine, "--out", out, "--only", "FrontA").stderr
    assert (contents(folder), list(out.iterdir())) == (before, [folder])


def test_a_system_without_links_can_build_again(build, nine, monkeypatch):
    before = contents(build(nine))
    monkeypatch.delattr(os, "link")
    assert contents(build(nine)) == before


def test_a_pdf_held_open_is_named_as_the_user_knows_it(build, cli, nine, monkeypatch):
    folder, replace = build(nine), Path.replace

    def as_on_windows(path, target):
        if target.name == "cards.pdf":
            raise PermissionError(errno.EACCES, "Access is denied", str(path), None, str(target))
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    error = cli("build", nine, "--out", folder.parent, status=2).stderr
    assert (str(folder / "cards.pdf") in error, "close it" in error, ".cardgen" in error) == (
        True,
        True,
        False,
    )


def test_no_output_passes_through_an_owner_only_folder(build, nine, monkeypatch):
    """On Windows, Python gives mode 0o700 an access list that files keep when they are moved out."""
    modes, mkdir = [], os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode=0o777: (modes.append(mode), mkdir(path, mode)))
    build(nine)
    assert set(modes) == {0o777}


@pytest.mark.parametrize("there", [False, True])
def test_a_full_disk_during_new_leaves_nothing(cli, tmp_path, monkeypatch, there):
    folder, write = tmp_path / "games" / "mine", Path.write_bytes
    if there:
        folder.mkdir(parents=True)
    before = list(tmp_path.rglob("*"))

    def fill_up(path, data):
        if path.suffix == ".json":
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        return write(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_up)
        assert ".cardgen" not in cli("new", folder, status=2).stderr
    assert list(tmp_path.rglob("*")) == before
    cli("new", folder)
    assert (folder / "game.yaml").is_file()


def processes_in(session):
    """The living processes of a session that a test started."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, _, own = path.read_text().rpartition(")")[2].split()[:4]
        except OSError:
            continue
        if int(own) == session and state != "Z":
            found.append(path.parent.name)
    return found


def wait_until(condition):
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("It never happened.")


@linux
@pytest.mark.parametrize(
    ("command", "stop"),
    [
        ("simulate ions --games 900000", "SIGTERM"),
        ("balance ions --games 900000", "SIGHUP"),
        ("export deck.csv --to mpc", "SIGTERM"),
        ("simulate ions --games 900000", "SIGKILL"),
    ],
)
def test_a_stopped_command_leaves_no_worker_and_no_folder(tmp_path, command, stop):
    deck = write_deck(tmp_path, [f"Card {n}" for n in range(900)])
    with start(tmp_path, *command.split(), "--jobs", 2, start_new_session=True) as run:
        wait_until(lambda: len(processes_in(run.pid)) >= 3)
        run.send_signal(getattr(signal, stop))
        assert b"Traceback" not in run.communicate()[1]
    assert run.returncode not in (0, 1, 2)
    wait_until(lambda: not processes_in(run.pid))
    assert list(tmp_path.iterdir()) == [deck]


@linux
def test_a_picture_too_large_for_the_memory_gets_a_message(tmp_path):
    import resource

    Image.new("RGBA", (4000, 4000), (200, 0, 0, 99)).save(tmp_path / "big.png", compress_level=1)
    deck = write_deck(tmp_path, ["A"], image=["big.png"])
    run = start(
        tmp_path, "build", deck, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (2**27,) * 2)
    )
    error = run.communicate()[1].decode()
    assert (run.returncode, "memory" in error, "Traceback" in error) == (2, True, False), error


@linux
@pytest.mark.parametrize("command", ["lookup Fe", "lookup Fe --json", "--help"])
def test_a_closed_output_is_not_a_failed_check(tmp_path, command):
    reader, writer = os.pipe()
    os.close(reader)
    run = start(tmp_path, *command.split(), stdout=writer)
    os.close(writer)
    assert (run.communicate()[1], run.returncode) == (b"", 141)


STOPPED_AT_THE_FORK = """
import os, signal
from cardgen.model import processes

processes.tidy_up_when_stopped()
os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGTERM))
with processes.pool(1, "fork") as pool:
    pool.submit(abs, 1).result()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_stop_is_not_lost_while_a_worker_starts():
    run = subprocess.run(
        [sys.executable, "-c", STOPPED_AT_THE_FORK], capture_output=True, timeout=60, check=False
    )
    assert (run.returncode, run.stderr) == (128 + signal.SIGTERM, b"")


@pytest.mark.skipif(not hasattr(signal, "pthread_sigmask"), reason="needs signal masks")
def test_a_host_program_keeps_its_own_signal_mask():
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
    try:
        with processes.pool(1, "spawn") as pool:
            assert pool.submit(abs, -1).result() == 1
        assert signal.SIGHUP in signal.pthread_sigmask(signal.SIG_BLOCK, [])
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
