"""Runs `shadowopt time` on kernels.ll and the mock driver, in the folder that the first argument names."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

KERNELS = Path(__file__).with_name("kernels.ll")
OTHER = "_ZN5outer5otherEPfS0_"
HEADER = "shadowopt-options 1\n"
OPTIONS = Path("shadowopt.options")
TOTAL = {"name": "total", "type": "f32", "values": [1, 0, 0, 0]}
SEED = {"name": "seed", "type": "f32", "count": 64, "fill": "uniform"}
# The rule by which the input, and any build without the sum across the warp, is slow.
GAINS = "!shfl => 900;"

shutil.rmtree(sys.argv[1], ignore_errors=True)
os.makedirs(sys.argv[1])
os.chdir(sys.argv[1])


def launch(kernel="sum", **fields):
    file = {"kernel": kernel, "grid": 1, "block": 64, "args": [TOTAL, SEED]} | fields
    Path("launch.json").write_text(json.dumps(file))
    return "launch.json"


def environment(**mock):
    Path("state").unlink(missing_ok=True)
    return os.environ | {
        f"MOCK_{name.upper()}": str(value) for name, value in (mock | {"state": "state"}).items()
    }


def run(command, status=0, **mock):
    """Returns all that it printed."""
    done = subprocess.run(command, env=environment(**mock), capture_output=True, text=True, check=False)
    assert done.returncode == status, done
    return done.stdout + done.stderr


def time_command(*flags, module=KERNELS, file=None):
    return ["shadowopt", "time", module, "--launch", file or launch(), *flags]


def time(*flags, module=KERNELS, file=None, status=0, **mock):
    return run(time_command(*flags, module=module, file=file), status, **mock)


def has(output, *texts):
    assert all(text in output for text in texts), (texts, output)


def row(output, label):
    """The numbers of that line of the table."""
    return [
        float(word)
        for line in output.splitlines()
        if line.startswith(f"{label} ")
        for word in line.split()[1:]
    ]


def option_lines(path=OPTIONS):
    return [line for line in path.read_text().splitlines()[1:] if not line.startswith("#")]
