; Atomics in inline PTX that is malformed or unusual stay as they are, each with a remark.
; RUN: %shadowopt %s -o %t.ll --options no-ptxas,verify-each --report-file=%t.json
; RUN: grep -o '"name": "spelling"' %t.json | count 21
; RUN: grep 'asm sideeffect' %t.ll | count 21
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @odd(ptr %d, float %v) #0 {
  call void asm sideeffect "red.add.f32 [$0], $1", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.f32 [$0, $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.f32 [$7], $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.f32 [$0], $9;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add [$0], $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.f32 $0, $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.f32 [$1], $0;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.f32 [$0], 1.0;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.noftz.f32 [$0], $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.f64 [$0], $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.v2.f32 [$0], $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.noftz.v8.f16x2 [$0], {$1,$1,$1,$1,$1,$1,$1,$1};", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.shared.add.f32 [$0], $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "atom.add.f32 elsewhere, [$0], $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.L2::cache_hint.f32 [$0], $1, $0;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "@ ! p red.add.f32 [$0], $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.f32 [$0+$0], $1; /*", "l,f"(ptr %d, float %v)
  call void asm sideeffect "} red.add.f32 [$0], $1; ${", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.add.f32 [$0], $1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "red.add.f32 [$0], $1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1,$1;", "l,f"(ptr %d, float %v)
  call void asm sideeffect "multimem.red.add.f32 [$0], $1;", "l,f"(ptr %d, float %v)
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83" }
