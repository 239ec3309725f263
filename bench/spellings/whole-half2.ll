; Two <2 x half> atomics on random keys, beside inline PTX that has no effect, as in __float2half.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @gradient(ptr noalias %key, ptr noalias %g, ptr noalias %d_table) #0 {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %first = shl i32 %block, 8
  %i = add i32 %first, %thread
  %key.at = getelementptr i32, ptr %key, i32 %i
  %k = load i32, ptr %key.at
  %g.at = getelementptr <2 x half>, ptr %g, i32 %i
  %v = load <2 x half>, ptr %g.at
  %p = getelementptr <2 x half>, ptr %d_table, i32 %k
  %a = atomicrmw fadd ptr %p, <2 x half> %v monotonic, align 4
  %c = call i16 asm "cvt.rn.f16.f32 $0, $1;", "=h,f"(float 1.0) convergent nounwind memory(none)
  %other = xor i32 %k, 21
  %q = getelementptr <2 x half>, ptr %d_table, i32 %other
  %b = atomicrmw fadd ptr %q, <2 x half> %v monotonic, align 4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
