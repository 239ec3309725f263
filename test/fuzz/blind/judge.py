"""Talks to shadowopt-judge, which runs a module before and after the pass."""

import json
import re
import select
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field

HANG_SECONDS = 120
SAME = "the same"


@dataclass
class Case:
    name: str
    module: str  # IR
    launches: list  # of (launch file as a dict, the --seed of its schedule or 0 for the hardware's)
    options: list = field(default_factory=list)
    passes: str = ""  # LLVM's, which make `module` into the input
    blocks: int = 0  # the most that run, or 0 for all
    origin: object = None  # what its fuzzer needs to reduce it
    is_ordinary: bool = False  # its ordinary launches must pass the guard


def are_ordinary(args):
    """They alias nothing, and have no vast or negative number to mean that there is no row."""
    return all(
        "alias" not in arg
        and (arg["name"] != "row" or 0 <= arg["value"] < 4)
        and are_ordinary(arg.get("fields", []))
        for arg in args
    )


def is_finding(outcome):
    return outcome != SAME and not outcome.startswith("input ")


class Judge:
    def __init__(self, program, dropped):
        self.program, self.dropped = program, dropped
        self.start()

    def start(self):
        self.complaints = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [self.program], stdin=pipe, stdout=pipe, stderr=self.complaints, text=True
        )
        described = json.loads(self.process.stdout.readline())
        self.options = re.findall(
            r"^ {0,2}(?!print-)([a-z][\w=-]*)", described, re.M
        )  # printing changes no IR

    def stop(self):
        """Its exit status and last words, where a sanitizer reports leaks."""
        self.process.communicate()
        with self.complaints:
            self.complaints.seek(0)
            return self.process.returncode, self.complaints.read()[-3000:]

    def ask(self, case, save="", steps=200_000):
        """The rewrites that were applied, and for each launch its outcome, message and guard."""
        request = {"module": case.module, "passes": case.passes, "options": ";".join(case.options)}
        request |= {"drop": self.dropped, "save": str(save), "blocks": case.blocks, "steps": steps}
        request["launches"] = [
            {
                "text": json.dumps(launch),
                "seed": seed,
                "ordinary": case.is_ordinary and are_ordinary(launch["args"]),
            }
            for launch, seed in case.launches
        ]
        print(json.dumps(request), file=self.process.stdin, flush=True)
        hangs = not select.select([self.process.stdout], [], [], HANG_SECONDS)[0]
        if hangs:
            self.process.kill()
        elif line := self.process.stdout.readline():
            reply = json.loads(line)
            return set(re.findall(r"[\w-]+", " ".join(reply["rewrites"]))), reply["launches"]
        status, words = self.stop()
        if status == 2:
            print(f"{case.name}: {words}", file=sys.stderr)
            sys.exit(2)
        self.start()
        failure = {
            "outcome": "hang" if hangs else "crash",
            "message": f"status {status} {words}",
            "guard": "none",
        }
        return set(), [failure] * len(case.launches)
