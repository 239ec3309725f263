; With no target named, the code generator may pick sm_70 and PTX 6.0, which has no activemask.
; RUN: %opt -passes=shadowopt %s | %llc -mcpu=sm_70 | FileCheck %s --check-prefix=OLD
; RUN: %shadowopt %s --report=table | FileCheck %s --check-prefix=REMARK
; RUN: %shadowopt %s --arch=sm_72 --report=table | FileCheck %s --check-prefix=REMARK
; OLD: .version 6.0
; REMARK: missed {{ *}}target {{ *}}sums across a warp need sm_70 and PTX 6.2, and only sm_7{{.}} and PTX 6.{{[01]}}

; A newer GPU brings a newer PTX.
; RUN: %opt -mcpu=sm_75 -passes=shadowopt %s | %llc -mcpu=sm_75 | FileCheck %s
; RUN: %shadowopt %s --arch=sm_70 --ptx-version=6.2 --emit=ptx | FileCheck %s
; CHECK: activemask

; The newest version in the features counts, unless the GPU needs a newer one still.
; RUN: %opt -mcpu=sm_70 -mattr=+ptx60,+ptx63 -passes=shadowopt %s | %llc -mcpu=sm_70 -mattr=+ptx63 | FileCheck %s
; RUN: sed 's/%%keys) {/%%keys) "target-cpu"="sm_90" "target-features"="+ptx42" {/' %s | %shadowopt --emit=ptx | FileCheck %s

; That is what clang 19 says with no CUDA installed.
; RUN: %if llvm-19 %{ %{cuda} --cuda-path=%t.none -fpass-plugin=%plugin %S/spills.cu -o - | grep shfl.sync %}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @gradient(ptr %d_w, ptr %keys) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %at = getelementptr i32, ptr %keys, i32 %t
  %key = load i32, ptr %at
  %slot = getelementptr float, ptr %d_w, i32 %key
  %old = atomicrmw fadd ptr %slot, float 1.0 monotonic
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
