"""Measures the processor time and the memory that a command takes."""

from __future__ import annotations

import os
import platform
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, order=True)
class Usage:
    seconds: float
    mebibytes: float


def measure(*command: str | Path) -> Usage:
    """Processor time, unlike the clock's, hardly depends on what else the machine is doing."""
    with tempfile.TemporaryFile() as output:
        try:
            process = subprocess.Popen(command, stdout=output, stderr=output)
        except OSError as error:
            raise SystemExit(f"cannot run {command[0]}: {error.strerror}") from None
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            printed = output.read(2000).decode(errors="replace")
            raise SystemExit(f"status {process.returncode} from {' '.join(map(str, command))}\n{printed}")
    return Usage(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)


def processor() -> str:
    found = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    return found[1] if found else platform.machine()
