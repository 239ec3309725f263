"""usage: status.py STATUS COMMAND...

Runs COMMAND, demands that exit status, and copies its stderr to stdout. Status 2 must come with exactly one
line on stderr and nothing on stdout.
"""

import subprocess
import sys

expected = int(sys.argv[1])
run = subprocess.run(sys.argv[2:], capture_output=True, text=True, errors="replace")
print(run.stderr, end="")
assert run.returncode == expected, f"exit status {run.returncode}"
if expected == 2:
    assert run.stderr.count("\n") == 1 and run.stderr.endswith("\n"), "the error is not one line"
    assert not run.stdout, "there is output beside the error"
