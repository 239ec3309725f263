; The start of a kernel whose thread %i has loaded %v = x[i]. Tests append the rest.
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %x, ptr %sum) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %b = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %first = mul i32 %b, %size
  %i = add i32 %first, %t
  %p = getelementptr float, ptr %x, i32 %i
  %v = load float, ptr %p
