import multiprocessing
import time
from pathlib import Path

from anaphora_adapters.batch.executors import collect_rarely
from anaphora_adapters.batch.pool import Pool


def test_stopping_interrupts_the_task_under_way(tmp_path: Path) -> None:
    started = tmp_path / "started"
    others = set(multiprocessing.active_children())
    pool = Pool(2, collect_rarely)
    endless = pool.submit(exec, f"open({str(started)!r}, 'w').close()\nwhile True: pass", {})
    while not (started.exists() or endless.done()):
        time.sleep(0.01)
    pool.stop()
    assert isinstance(endless.exception(), KeyboardInterrupt)
    assert set(multiprocessing.active_children()) <= others
