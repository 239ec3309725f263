"""usage: stress.py SEEDS SHADOWOPT-COMMAND...

Sends llvm-stress functions through the pass as kernels. llvm-stress makes no accumulations, and the pass
skips a kernel without one, so its values feed some: as indices, as addends and through its pointers.
"""

import json
import random
import re
import subprocess
import sys

HEAD = """target triple = "nvptx64-nvidia-cuda"
attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
!nvvm.annotations = !{!0}
!0 = !{ptr @kernel, !"kernel", i32 1}
"""
ENTRY = """  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %width = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %first = mul i32 %block, %width
  %id = add i32 %first, %thread"""
INTEGER = re.compile(
    r"  (%\w+) = (?:(?:load|add|sub|mul|[su]div|[su]rem|shl|[la]shr|and|or|xor) (i\d+)[ ,]"
    r"|.* to (i\d+)$|extractelement <\d+ x (i\d+)>|select i1 \S+ (i\d+) )"
)


def accumulation(choose, value, kind, name):
    base = choose(["%shadow", "%shadow", "%0", "%1"])
    own = choose(["%id", "%id", "%thread", "0"])
    index = choose([f"{kind} {value}", "i32 0", "i32 %3"])
    return f"""  %{name}.row = getelementptr float, ptr {base}, i32 {own}
  %{name}.slot = getelementptr float, ptr %{name}.row, {index}
  %{name}.addend = sitofp {kind} {value} to float
  %{name} = atomicrmw fadd ptr %{name}.slot, float %{name}.addend monotonic"""


def make_kernel(seed):
    generator = random.Random(seed)
    text = subprocess.check_output(["llvm-stress", f"-seed={seed}", f"-size={50 + seed % 5 * 60}"], text=True)
    text = re.sub(r"define void @\w+\((.*)\) \{", r"define void @kernel(\1, ptr %shadow) #0 {", text)
    lines = []
    for line in text[text.index("define") :].splitlines():
        lines.append(line)
        if line == "BB:":
            lines += [ENTRY, accumulation(generator.choice, "%id", "i32", "sum")]
        elif (match := INTEGER.match(line)) and generator.random() < 0.3:
            kind = next(group for group in match.groups()[1:] if group)
            lines.append(accumulation(generator.choice, match[1], kind, f"sum{len(lines)}"))
    return HEAD + "\n".join(lines) + "\n"


def main():
    changed = 0
    for seed in range(int(sys.argv[1])):
        options = ["--always-plain"] if seed % 2 else []
        # The command verifies the module before it writes it.
        command = [*sys.argv[2:], *options, "--report=json", "-o", "/dev/null"]
        kernel = make_kernel(seed)
        run = subprocess.run(command, input=kernel, capture_output=True, text=True, timeout=120)
        if run.returncode:
            with open(f"stress-{seed}.ll", "w") as file:
                file.write(kernel)
            sys.exit(f"stress-{seed}.ll {options}: exit status {run.returncode}\n{run.stderr}")
        changed += json.loads(run.stdout)["changed"]
    print(f"{changed} kernels changed")


main()
