"""However the games are shared out, and whatever stops them, the results are those of one process."""

import contextlib
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from dice_game import VAULT, die

from rulewright.workbench.tools.playtest import executors, runner

pytestmark = pytest.mark.slow

PLAYTEST = ("playtest", "vault", "--games", 400, "--sweep", "Shed lock = 4..4")


def after_batches(monkeypatch, count, event):
    timed, seen = executors._Batches.timed, []

    def counting(batches, tally, seconds):
        seen.append(tally)
        if len(seen) == count:
            event()
        return timed(batches, tally, seconds)

    monkeypatch.setattr(executors._Batches, "timed", counting)
    return seen


def interrupt():
    raise KeyboardInterrupt


def test_spawned_processes_give_the_same_reports(run, tmp_path):
    one, two = (
        run(*PLAYTEST, "--json", "--jobs", jobs, "--report", f"{jobs}.html", vault=VAULT) for jobs in (1, 2)
    )
    assert one[:2] == two[:2] and one[0] == 0
    assert (tmp_path / "1.html").read_bytes() == (tmp_path / "2.html").read_bytes()


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_the_results_so_far(run_json, monkeypatch, tmp_path, jobs):
    seen = after_batches(monkeypatch, 3, interrupt)
    found = run_json(
        *PLAYTEST, "--scenario", "Shed", "--jobs", jobs, "--report", "r.html", code=130, vault=VAULT
    )
    numbers = [number for tally in seen[:2] for number in tally.listed]
    assert (found["ok"], found["games"]) == (False, len(numbers))
    assert found["won"] == sum(die(1 + number) >= 3 for number in numbers)
    assert f"{len(numbers)} of 400 games" in (tmp_path / "r.html").read_text(encoding="utf-8")
    assert not multiprocessing.active_children()


@pytest.mark.skipif(os.name == "nt", reason="There, os.kill ends the process whatever the signal.")
def test_workers_ignore_ctrl_c_even_where_they_inherit_no_setting(run_json, monkeypatch):
    def interrupt_the_worker():
        for child in multiprocessing.active_children():
            os.kill(child.pid, signal.SIGINT)

    # One worker, which is past its start once it has played a batch.
    monkeypatch.setattr(runner, "alone", lambda plan: executors.in_processes(plan, 1))
    monkeypatch.setattr(executors, "_interrupts_ignored", contextlib.nullcontext)
    seen = after_batches(monkeypatch, 1, interrupt_the_worker)
    assert run_json(*PLAYTEST, "--jobs", 1, vault=VAULT)["games"] == 400 and len(seen) > 2


def test_on_windows_workers_are_started_under_the_consoles_own_flag(monkeypatch):
    calls = []
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda *arguments: calls.append(arguments))
    monkeypatch.setattr(executors, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
    with pytest.raises(OSError), executors._interrupts_ignored():
        assert calls == [(None, True)]
        raise OSError
    assert calls == [(None, True), (None, False)]


def test_a_killed_process_keeps_the_results_so_far(run, monkeypatch):
    after_batches(monkeypatch, 1, lambda: multiprocessing.active_children()[0].kill())
    code, out, err = run("playtest", "vault", "--games", 100_000, "--jobs", 2, vault=VAULT)
    assert code == 1 and "of 100,000 games" in out and "results so far" in err


def test_a_cluster_outlives_a_worker(run_json, monkeypatch, tmp_path):
    distributed = pytest.importorskip("distributed")
    alone = run_json(*PLAYTEST, "--jobs", 1, vault=VAULT)
    options = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with distributed.LocalCluster(n_workers=0, **options) as cluster:
        command = [
            sys.executable,
            "-m",
            "distributed.cli.dask_worker",
            cluster.scheduler_address,
            "--no-nanny",
        ]
        command += [
            "--nthreads",
            "1",
            "--host",
            "127.0.0.1",
            "--no-dashboard",
            "--dashboard-address",
            "127.0.0.1:0",
        ]
        # Elsewhere than the rules, so that they can only have them from the scheduler.
        (tmp_path / "elsewhere").mkdir()
        workers = [subprocess.Popen(command, cwd="elsewhere", stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            with distributed.Client(cluster) as client:
                client.wait_for_workers(2, timeout=120)
            seen = after_batches(monkeypatch, 2, workers[0].kill)
            assert run_json(*PLAYTEST, "--cluster", cluster.scheduler_address) == alone
            assert len(seen) > 2 and workers[0].wait(60) and workers[1].poll() is None
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_that_is_not_there(run, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(executors, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        code, _, err = run(
            *PLAYTEST, "--cluster", f"tcp://127.0.0.1:{unanswered.getsockname()[1]}", vault=VAULT
        )
    assert code == 2 and "No Dask scheduler answers" in err


def test_a_cluster_without_dask(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    code, _, err = run(*PLAYTEST, "--cluster", "unused", vault=VAULT)
    assert code == 2 and ".[cluster]" in err
