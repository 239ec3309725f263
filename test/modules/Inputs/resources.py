"""Assembles all files, and fails if a launch that fitted a kernel of the first does not fit it in another."""

import argparse
import re
import subprocess
import sys
from pathlib import Path


def largest_block(registers):
    """Warps get registers in units of 256, from four files of 16,384."""
    return min(1024, 16384 // (-(-registers // 8) * 256) * 4 * 32)


def resources(path, flags):
    """From each kernel to its largest block, its static shared bytes, whether it uses dynamic ones, and its
    bytes of spills."""
    ptx = Path(path).read_text()
    log = subprocess.run(
        ["ptxas", "-v", "-arch=sm_90", *flags, path, "-o", f"{path}.cubin"], capture_output=True, text=True
    )
    assert log.returncode == 0, log.stderr
    dynamic = re.findall(r"^\.extern \.shared .* (\w+)\[\]", ptx, re.M)
    found = {}
    for kernel, spills, registers, rest in re.findall(
        r"entry function '(\w+)'.*?(\d+) bytes spill stores.*?Used (\d+) registers([^\n]*)", log.stderr, re.S
    ):
        body = re.search(rf"\.entry {kernel}\(.*?^}}", ptx, re.M | re.S)[0]
        bound, shared = re.search(r"\.maxntid (\d+)", body), re.search(r"(\d+) bytes smem", rest)
        block = min(largest_block(int(registers)), int(bound[1]) if bound else 1024)
        is_dynamic = any(name in body for name in dynamic)
        found[kernel] = block, int(shared[1]) if shared else 0, is_dynamic, int(spills)
    return found


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("before")
parser.add_argument("after", nargs="+")
parser.add_argument("--maxrregcount", help="for ptxas")
parser.add_argument("--spills", type=int, help="also fail if a kernel gains more bytes of spills")
parser.add_argument("--may-spill", metavar="KERNEL", help="may gain twice as many")
args = parser.parse_args()
flags = [f"-maxrregcount={args.maxrregcount}"] if args.maxrregcount else []
before = resources(args.before, flags)
failures = []
for path in args.after:
    after = resources(path, flags)
    assert before and before.keys() == after.keys()
    for kernel, (block, shared, is_dynamic, spills) in before.items():
        new_block, new_shared, _, new_spills = after[kernel]
        if new_block < block:
            failures.append(f"{path}: {kernel}: blocks of {block} threads fitted, and now only {new_block}")
        if new_shared > (shared if is_dynamic else 48 * 1024):
            failures.append(
                f"{path}: {kernel}: static shared memory grew from {shared} to {new_shared} bytes"
            )
        if args.spills is not None and new_spills > spills + args.spills * (1 + (kernel == args.may_spill)):
            failures.append(f"{path}: {kernel}: spills grew from {spills} to {new_spills} bytes")
sys.exit("\n".join(failures) or None)
