import ctypes
import subprocess
import sys

import numpy as np
import pytest


def test_without_the_extra_importing_says_what_to_install():
    program = "import sys; sys.modules['numba'] = None; import halfpint.batch"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert 'needs numba, which comes with the fast extra: run pip install ".[fast]"' in done.stderr


@pytest.mark.integration
def test_without_compiling_importing_says_what_to_unset(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    command = [sys.executable, "-c", "import halfpint.batch"]
    assert (
        "unset NUMBA_DISABLE_JIT" in subprocess.run(command, capture_output=True, text=True).stderr
    )


@pytest.fixture
def kernel():
    from halfpint.batch._compiling import Kernel

    return Kernel


@pytest.mark.integration
def test_a_kernel_runs_where_no_folder_can_hold_the_cache(kernel, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError("read-only file system")

    monkeypatch.setattr("os.makedirs", refuse)
    assert kernel(lambda number: number + 1)(1) == 2


@pytest.mark.integration
def test_a_kernel_runs_once_when_saving_the_cache_fails(kernel, monkeypatch, tmp_path):
    def refuse(*_):
        raise OSError("no space left on device")

    def count(calls):
        calls[0] += 1

    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("os.replace", refuse)
    calls = np.zeros(1)
    kernel(count)(calls)
    assert calls[0] == 1
    assert not list(tmp_path.rglob("*.nbi"))


@pytest.mark.integration
def test_a_kernel_releases_the_gil(kernel, monkeypatch, tmp_path):
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    address = ctypes.cast(ctypes.pythonapi.PyGILState_Check, ctypes.c_void_p).value
    holds_gil = ctypes.CFUNCTYPE(ctypes.c_int)(address)
    assert kernel(lambda ask: ask())(holds_gil) == 0
