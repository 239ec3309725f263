; LLVM leaves bit casts of constant vectors unfolded. The simulator must evaluate them, at any width.
; RUN: cp %s %t.ll && %{check}
; LAUNCH: {"kernel": "k", "grid": 1, "block": 1, "exact": true, "args": []}
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @k() "target-cpu"="sm_90" {
entry:
  %wide = icmp eq i128 bitcast (<4 x float> <float 1.0, float 2.0, float -0.0, float 4.0> to i128),
                       u0x4080000080000000400000003F800000
  %narrow = icmp eq i32 bitcast (<2 x half> <half 1.0, half -0.0> to i32), u0x80003C00
  %part = extractelement <4 x i32> bitcast (<2 x i64> <i64 1, i64 u0x700000005> to <4 x i32>), i32 3
  %split = icmp eq i32 %part, 7
  %both = and i1 %wide, %narrow
  %all = and i1 %both, %split
  br i1 %all, label %right, label %wrong
wrong:
  call void @llvm.trap()
  unreachable
right:
  ret void
}
