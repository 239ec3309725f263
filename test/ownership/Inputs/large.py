"""Prints a kernel with so many accumulations, each at a stride of its own, so that no proof serves twice."""

import sys

print("""target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @large(ptr %d, i32 %n) {
  %i = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()""")
for k in range(int(sys.argv[1])):
    print(f"""  %scaled{k} = mul nsw i32 %i, {k + 1}
  %plane{k} = mul nsw i32 %n, {k}
  %index{k} = add nsw i32 %scaled{k}, %plane{k}
  %slot{k} = getelementptr float, ptr %d, i32 %index{k}
  %old{k} = atomicrmw fadd ptr %slot{k}, float 1.0 monotonic""")
print("  ret void\n}")
