; Races are found by happens-before: each of these shows, or does not, under the one orderly schedule.

; DEFINE: %{run} = sh %S/Inputs/run %s

target triple = "nvptx64-nvidia-cuda"

@tile = addrspace(3) global i32 undef

; RUN: %{run} same_value 1 2 --schedules 1 | FileCheck %s --check-prefix=SAME-VALUE
; SAME-VALUE: race in the input: out[0] (byte 0): thread (0,0,0) of block (0,0,0) writes it {{.*}}; thread (1,0,0) of block (0,0,0) writes it
; SAME-VALUE: status 1
define ptx_kernel void @same_value(ptr %out, ptr %in) {
  store i32 1, ptr %out
  ret void
}

; A barrier orders nothing between blocks.
; RUN: %{run} across_blocks 2 1 --schedules 1 | FileCheck %s --check-prefix=ACROSS-BLOCKS
; ACROSS-BLOCKS: race in the input: {{.*}} of block (0,0,0) {{.*}} of block (1,0,0)
; ACROSS-BLOCKS: status 1
define ptx_kernel void @across_blocks(ptr %out, ptr %in) {
  call void @llvm.nvvm.barrier0()
  store i32 1, ptr %out
  call void @llvm.nvvm.barrier0()
  ret void
}

; RUN: %{run} lockstep 1 32 --schedules 1 | FileCheck %s --check-prefix=LOCKSTEP
; LOCKSTEP: race in the input: out[1]
; LOCKSTEP: status 1
define ptx_kernel void @lockstep(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %n = xor i32 %t, 1
  %theirs = getelementptr i32, ptr %out, i32 %n
  store i32 %t, ptr %mine
  %v = load i32, ptr %theirs
  ret void
}

; RUN: %{run} barrier 1 64 | FileCheck %s --check-prefix=BARRIER
; BARRIER: status 0
define ptx_kernel void @barrier(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %n = xor i32 %t, 33
  %theirs = getelementptr i32, ptr %out, i32 %n
  store i32 %t, ptr %mine
  call void @llvm.nvvm.barrier0()
  %v = load i32, ptr %theirs
  ret void
}

; RUN: %{run} warp_barrier 1 64 | FileCheck %s --check-prefix=WARP-BARRIER
; WARP-BARRIER: status 0
define ptx_kernel void @warp_barrier(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %n = xor i32 %t, 1
  %theirs = getelementptr i32, ptr %out, i32 %n
  store i32 %t, ptr %mine
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  %v = load i32, ptr %theirs
  ret void
}

; RUN: %{run} other_warp 1 64 --schedules 1 | FileCheck %s --check-prefix=OTHER-WARP
; OTHER-WARP: race in the input: out[
; OTHER-WARP: status 1
define ptx_kernel void @other_warp(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %n = xor i32 %t, 32
  %theirs = getelementptr i32, ptr %out, i32 %n
  store i32 %t, ptr %mine
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  %v = load i32, ptr %theirs
  ret void
}

; RUN: %{run} other_half 1 32 --schedules 1 | FileCheck %s --check-prefix=OTHER-HALF
; OTHER-HALF: race in the input: out[
; OTHER-HALF: status 1
define ptx_kernel void @other_half(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %n = xor i32 %t, 16
  %theirs = getelementptr i32, ptr %out, i32 %n
  store i32 %t, ptr %mine
  %low = icmp ult i32 %t, 16
  %mask = select i1 %low, i32 65535, i32 -65536
  call void @llvm.nvvm.bar.warp.sync(i32 %mask)
  %v = load i32, ptr %theirs
  ret void
}

; A shuffle orders no memory.
; RUN: %{run} shuffle 1 32 --schedules 1 | FileCheck %s --check-prefix=SHUFFLE
; SHUFFLE: race in the input: out[
; SHUFFLE: status 1
define ptx_kernel void @shuffle(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %n = xor i32 %t, 1
  %theirs = getelementptr i32, ptr %out, i32 %n
  store i32 %t, ptr %mine
  %s = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 0, i32 0, i32 31)
  %v = load i32, ptr %theirs
  ret void
}

; Later readers, which are ordered before the write, do not hide the reader of block 0.
; RUN: %{run} early_reader 2 64 --schedules 1 | FileCheck %s --check-prefix=EARLY-READER
; EARLY-READER: race in the input: in[0] {{.*}} of block (0,0,0) reads it {{.*}} of block (1,0,0) writes it
; EARLY-READER: status 1
define ptx_kernel void @early_reader(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %b = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %v = load i32, ptr %in
  call void @llvm.nvvm.barrier0()
  %sum = mul i32 %b, %t
  %c = icmp eq i32 %sum, 63
  br i1 %c, label %write, label %end
write:
  store i32 1, ptr %in
  br label %end
end:
  ret void
}

; RUN: %{run} atomic_and_plain 1 2 --schedules 1 | FileCheck %s --check-prefix=ATOMIC-AND-PLAIN
; ATOMIC-AND-PLAIN: race in the input: out[0] {{.*}} updates it atomically {{.*}} reads it at
; ATOMIC-AND-PLAIN: status 1
define ptx_kernel void @atomic_and_plain(ptr %out, ptr %in) {
  %a = atomicrmw add ptr %out, i32 1 monotonic
  %v = load i32, ptr %out
  ret void
}

; RUN: %{run} atomic_and_volatile 2 40 | FileCheck %s --check-prefix=ATOMIC-AND-VOLATILE
; ATOMIC-AND-VOLATILE: atomics: 80 before
; ATOMIC-AND-VOLATILE: status 0
; ATOMIC-AND-VOLATILE: out: 80 0
define ptx_kernel void @atomic_and_volatile(ptr %out, ptr %in) {
  %a = atomicrmw add ptr %out, i32 1 monotonic
  %v = load volatile i32, ptr %out
  store volatile i32 1, ptr %in
  ret void
}

; RUN: %{run} adjacent_bytes 1 4 | FileCheck %s --check-prefix=ADJACENT-BYTES
; ADJACENT-BYTES: status 0
; ADJACENT-BYTES: out: 16843009 0
define ptx_kernel void @adjacent_bytes(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i8, ptr %out, i32 %t
  store i8 1, ptr %p
  ret void
}

; RUN: %{run} overlapping_widths 1 2 --schedules 1 | FileCheck %s --check-prefix=OVERLAPPING-WIDTHS
; OVERLAPPING-WIDTHS: race in the input: out[0] (byte 1)
; OVERLAPPING-WIDTHS: status 1
define ptx_kernel void @overlapping_widths(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i8, ptr %out, i32 %t
  store i16 1, ptr %p, align 1
  ret void
}

; RUN: %{run} copies 1 2 --schedules 1 | FileCheck %s --check-prefix=COPIES
; COPIES: race in the input: out[1]
; COPIES: status 1
define ptx_kernel void @copies(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  call void @llvm.memcpy.p0.p0.i64(ptr %mine, ptr %in, i64 8, i1 false)
  ret void
}

; RUN: %{run} shared 1 2 --schedules 1 | FileCheck %s --check-prefix=SHARED
; SHARED: race in the input: byte 0 of @tile
; SHARED: status 1
define ptx_kernel void @shared(ptr %out, ptr %in) {
  store i32 1, ptr addrspace(3) @tile
  ret void
}

; RUN: %{run} last_block 3 1 | FileCheck %s --check-prefix=LAST-BLOCK
; LAST-BLOCK: status 0
; LAST-BLOCK: out: 3 30 0
define ptx_kernel void @last_block(ptr %out, ptr %in) {
  %b = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %slot = getelementptr i32, ptr %in, i32 %b
  store i32 10, ptr %slot
  call void @llvm.nvvm.membar.gl()
  %ticket = atomicrmw add ptr %out, i32 1 seq_cst
  %last = icmp eq i32 %ticket, 2
  br i1 %last, label %sum, label %end
sum:
  %all = load <3 x i32>, ptr %in, align 4
  %total = call i32 @llvm.vector.reduce.add.v3i32(<3 x i32> %all)
  %p = getelementptr i32, ptr %out, i32 1
  store i32 %total, ptr %p
  br label %end
end:
  ret void
}

; CUDA's atomics are relaxed.
; RUN: %{run} no_fence 3 1 --schedules 1 | FileCheck %s --check-prefix=NO-FENCE
; NO-FENCE: race in the input: in[0]
; NO-FENCE: status 1
define ptx_kernel void @no_fence(ptr %out, ptr %in) {
  %b = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %slot = getelementptr i32, ptr %in, i32 %b
  store i32 10, ptr %slot
  %ticket = atomicrmw add ptr %out, i32 1 seq_cst
  %last = icmp eq i32 %ticket, 2
  br i1 %last, label %sum, label %end
sum:
  %all = load <3 x i32>, ptr %in, align 4
  %total = call i32 @llvm.vector.reduce.add.v3i32(<3 x i32> %all)
  %p = getelementptr i32, ptr %out, i32 1
  store i32 %total, ptr %p
  br label %end
end:
  ret void
}

; RUN: %{run} block_fence 3 1 --schedules 1 | FileCheck %s --check-prefix=BLOCK-FENCE
; BLOCK-FENCE: race in the input: in[0]
; BLOCK-FENCE: status 1
define ptx_kernel void @block_fence(ptr %out, ptr %in) {
  %b = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %slot = getelementptr i32, ptr %in, i32 %b
  store i32 10, ptr %slot
  call void @llvm.nvvm.membar.cta()
  %ticket = atomicrmw add ptr %out, i32 1 seq_cst
  %last = icmp eq i32 %ticket, 2
  br i1 %last, label %sum, label %end
sum:
  %all = load <3 x i32>, ptr %in, align 4
  %total = call i32 @llvm.vector.reduce.add.v3i32(<3 x i32> %all)
  %p = getelementptr i32, ptr %out, i32 1
  store i32 %total, ptr %p
  br label %end
end:
  ret void
}

; RUN: %{run} swap_seed 2 40 | FileCheck %s --check-prefix=SWAP-SEED
; SWAP-SEED: status 0
; SWAP-SEED: out: 160 0
define ptx_kernel void @swap_seed(ptr %out, ptr %in) {
entry:
  %first = load i32, ptr %out
  br label %loop
loop:
  %old = phi i32 [ %first, %entry ], [ %seen, %loop ]
  %new = add i32 %old, 2
  %pair = cmpxchg ptr %out, i32 %old, i32 %new seq_cst seq_cst
  %seen = extractvalue { i32, i1 } %pair, 0
  %done = extractvalue { i32, i1 } %pair, 1
  br i1 %done, label %end, label %loop
end:
  ret void
}

; This load does more than seed the loop.
; RUN: %{run} kept_seed 1 40 --schedules 1 | FileCheck %s --check-prefix=KEPT-SEED
; KEPT-SEED: race in the input: out[0]
; KEPT-SEED: status 1
define ptx_kernel void @kept_seed(ptr %out, ptr %in) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = load i32, ptr %out
  %p = getelementptr i32, ptr %in, i32 %t
  store i32 %first, ptr %p
  br label %loop
loop:
  %old = phi i32 [ %first, %entry ], [ %seen, %loop ]
  %new = add i32 %old, 2
  %pair = cmpxchg ptr %out, i32 %old, i32 %new seq_cst seq_cst
  %seen = extractvalue { i32, i1 } %pair, 0
  %done = extractvalue { i32, i1 } %pair, 1
  br i1 %done, label %end, label %loop
end:
  ret void
}

; The lanes that wait for the lock let the one that holds it go on.
; RUN: %{run} lock 2 5 | FileCheck %s --check-prefix=LOCK
; LOCK: status 0
; LOCK: out: 10 0
define ptx_kernel void @lock(ptr %out, ptr %in) {
  br label %spin
spin:
  %old = atomicrmw xchg ptr %in, i32 1 monotonic
  %free = icmp eq i32 %old, 0
  br i1 %free, label %held, label %spin
held:
  %v = load i32, ptr %out
  %w = add i32 %v, 1
  store i32 %w, ptr %out
  fence seq_cst
  %o = atomicrmw xchg ptr %in, i32 0 monotonic
  ret void
}

; More blocks start while the first ones spin.
; RUN: %{run} grid_barrier 4 2 | FileCheck %s --check-prefix=GRID-BARRIER
; GRID-BARRIER: status 0
; GRID-BARRIER: out: 8 0
define ptx_kernel void @grid_barrier(ptr %out, ptr %in) {
  %a = atomicrmw add ptr %out, i32 1 monotonic
  br label %spin
spin:
  %v = load volatile i32, ptr %out
  %all = icmp eq i32 %v, 8
  br i1 %all, label %end, label %spin
end:
  ret void
}

; RUN: %{run} endless_spin 1 32 | FileCheck %s --check-prefix=ENDLESS-SPIN
; ENDLESS-SPIN: fault in the input: thread {{.*}}deadlock: it spins on a value that no thread changes
; ENDLESS-SPIN: status 1
define ptx_kernel void @endless_spin(ptr %out, ptr %in) {
  br label %spin
spin:
  %v = load volatile i32, ptr %out
  %set = icmp ne i32 %v, 0
  br i1 %set, label %end, label %spin
end:
  ret void
}
