"""Several people at one keyboard: on a pseudo-terminal, and in real tmux."""

import os
import select
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager

import pytest

from tests.cli.playing import HALFPINT, PLAY, files, saved

pty = pytest.importorskip("pty", reason="needs POSIX", exc_type=ImportError)

HOT_SEAT = [*HALFPINT, *PLAY, "--humans", "2"]
FIRST_HAND, SECOND_HAND = "Hand of Ursus Ale", "Hand of Corax Dark"
SECOND_HANDOVER = "Pass the keyboard to Corax Dark"
WIPE_AND_LEAVE = "\x1b[H\x1b[2K\x1b[2;1H\x1b[J\x1b[H\x1b[3J\x1b[?1049l"
WARNING = "Hands cannot be wiped"
PATIENCE = 30


class Keyboard:
    def __init__(self, terminal, process):
        self.terminal, self.process = terminal, process

    def type(self, keys):
        os.write(self.terminal, keys.encode())

    def until(self, words):
        """All that is shown from now until these words are."""
        shown = b""
        while words.encode() not in shown:
            assert select.select([self.terminal], [], [], PATIENCE)[0], shown
            shown += os.read(self.terminal, 10_000)
        return shown.decode()

    def send(self, number):
        """Python overlooks a signal that comes in the instant before it starts to read."""
        for _ in range(PATIENCE):
            self.process.send_signal(number)
            if select.select([self.terminal], [], [], 1)[0]:
                return

    def take_first_hand(self):
        self.until("then press Enter.")
        self.type("\n")
        assert FIRST_HAND in self.until("(0 to 6)?")


@contextmanager
def on_pty(command, **environment):
    terminal, device = pty.openpty()
    streams = {"stdin": device, "stdout": device, "stderr": device}
    environment = os.environ | {"TERM": "xterm-256color"} | environment
    # In a group of its own, as under a shell: an orphaned group cannot be stopped.
    with subprocess.Popen(command, env=environment, process_group=0, **streams) as process:
        try:
            yield Keyboard(terminal, process)
        finally:
            process.kill()
            os.close(terminal)
            os.close(device)


def test_keys_typed_ahead_do_not_answer_the_handover():
    with on_pty(HOT_SEAT) as keyboard:
        keyboard.take_first_hand()
        keyboard.type("3\n\n")
        time.sleep(0.1)
        keyboard.type("\n2")
        shown = keyboard.until(SECOND_HANDOVER)
        keyboard.type("quit\n")
        shown += keyboard.until("To go on")
    assert WIPE_AND_LEAVE in shown
    assert SECOND_HAND not in shown
    assert WARNING not in shown
    assert saved().predictions == (3, None, None, None)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_wipes_the_hand_before_it_ends_the_program(name):
    with on_pty(HOT_SEAT) as keyboard:
        keyboard.take_first_hand()
        keyboard.send(signal.Signals[name])
        keyboard.until(WIPE_AND_LEAVE)
        assert keyboard.process.wait(PATIENCE) == -signal.Signals[name]
    assert files() == ["halfpint-1.json"]


def test_ctrl_z_wipes_the_hand_and_going_on_asks_for_the_handover():
    with on_pty(HOT_SEAT) as keyboard:
        keyboard.take_first_hand()
        keyboard.send(signal.SIGTSTP)
        keyboard.until(WIPE_AND_LEAVE)
        assert os.WIFSTOPPED(os.waitpid(keyboard.process.pid, os.WUNTRACED)[1])
        keyboard.process.send_signal(signal.SIGCONT)
        assert FIRST_HAND not in keyboard.until("Pass the keyboard to Ursus Ale")


@pytest.mark.parametrize("environment", [{"TERM": "dumb"}, {"TTY_COMPATIBLE": "0"}], ids=str)
def test_a_terminal_is_either_wiped_or_said_not_to_be(environment):
    """Older versions of Rich do not know ``TTY_COMPATIBLE``."""
    with on_pty(HOT_SEAT, **environment) as keyboard:
        warned = WARNING in keyboard.until("then press Enter.")
        keyboard.type("\n")
        keyboard.until("(0 to 6)?")
        keyboard.type("quit\n")
        assert warned != (WIPE_AND_LEAVE in keyboard.until("To go on"))


@pytest.mark.parametrize("colour", ["", "1"])
def test_through_a_pipe_every_handover_says_that_hands_stay(run, monkeypatch, colour):
    monkeypatch.setenv("FORCE_COLOR", colour)
    out = run(*PLAY, "--humans", 2, typed=["", "3"]).out
    assert out.count(WARNING) == out.count("Pass the keyboard") == 2
    assert out.index(WARNING) < out.index(FIRST_HAND)
    assert WARNING not in run(*PLAY, "alone.json", typed=["3"]).out


@pytest.mark.integration
@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
@pytest.mark.parametrize(("alternate", "rows"), [("on", 24), ("off", 24), ("off", 8)])
def test_tmux_keeps_no_hand_on_its_screen_or_in_its_history(alternate, rows):
    def tmux(*words):
        command = ["tmux", "-S", f"{folder}/socket", "-f", os.devnull, *words]
        return subprocess.check_output(command, text=True)

    def once_it_shows(words):
        deadline = time.monotonic() + PATIENCE
        while words not in (everything := tmux("capture-pane", "-p", "-S", "-")):
            assert time.monotonic() < deadline, everything
            time.sleep(0.05)
        return everything

    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder:
        tmux("new-session", "-d", "-x", "80", "-y", str(rows), shlex.join(HOT_SEAT))
        try:
            tmux("set", "-g", "alternate-screen", alternate)
            once_it_shows("then press Enter.")
            tmux("send-keys", "Enter")
            assert FIRST_HAND in once_it_shows("(0 to 6)?")
            tmux("send-keys", "3", "Enter", "Enter")
            left = once_it_shows(SECOND_HANDOVER)
        finally:
            tmux("kill-server")
    assert "Hand of" not in left
    assert "3" not in left
