; Warps meet again as on hardware, split under other schedules, and exchange values as PTX defines.

; DEFINE: %{run} = sh %S/Inputs/run %s

target triple = "nvptx64-nvidia-cuda"

define i32 @factorial(i32 %n) {
  %small = icmp ult i32 %n, 2
  br i1 %small, label %one, label %more
one:
  ret i32 1
more:
  %m = sub i32 %n, 1
  %rest = call i32 @factorial(i32 %m)
  %product = mul i32 %n, %rest
  ret i32 %product
}

define i32 @negate(i32 %n) {
  %v = sub i32 0, %n
  ret i32 %v
}

; RUN: %{run} partial_warp 1 35 --schedules 1 | FileCheck %s --check-prefix=PARTIAL-WARP
; PARTIAL-WARP: out: -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 7 7 7 0
define ptx_kernel void @partial_warp(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = call i32 @llvm.nvvm.activemask()
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} inside_branch 1 4 --schedules 1 | FileCheck %s --check-prefix=INSIDE-BRANCH
; INSIDE-BRANCH: out: 0 10 0 10 0
define ptx_kernel void @inside_branch(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %bit = and i32 %t, 1
  %odd = icmp eq i32 %bit, 1
  br i1 %odd, label %then, label %end
then:
  %v = call i32 @llvm.nvvm.activemask()
  store i32 %v, ptr %mine
  br label %end
end:
  ret void
}

; The lanes leave after different trips, and the exit comes before the loop in the text.
; RUN: %{run} after_loop 1 4 --schedules 1 | FileCheck %s --check-prefix=AFTER-LOOP
; AFTER-LOOP: out: 15 15 15 15 0
define ptx_kernel void @after_loop(ptr %out, ptr %in) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  br label %loop
end:
  %v = call i32 @llvm.nvvm.activemask()
  store i32 %v, ptr %mine
  ret void
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %t
  br i1 %more, label %loop, label %end
unused:
  ret void
}

; Lanes that take an early back edge wait for the others.
; RUN: %{run} next_trip 1 4 --schedules 1 | FileCheck %s --check-prefix=NEXT-TRIP
; NEXT-TRIP: out: 45 45 45 45 0
define ptx_kernel void @next_trip(ptr %out, ptr %in) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %bit = and i32 %t, 1
  %odd = icmp eq i32 %bit, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ], [ %next, %rest ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, 3
  br i1 %more, label %body, label %end
body:
  %v = call i32 @llvm.nvvm.activemask()
  %a = atomicrmw add ptr %mine, i32 %v monotonic
  br i1 %odd, label %loop, label %rest
rest:
  br label %loop
end:
  ret void
}

; RUN: %{run} after_call 1 4 --schedules 1 | FileCheck %s --check-prefix=AFTER-CALL
; AFTER-CALL: out: 15 15 15 15 0
define ptx_kernel void @after_call(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %f = call i32 @factorial(i32 %t)
  %v = call i32 @llvm.nvvm.activemask()
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} recursion 1 6 | FileCheck %s --check-prefix=RECURSION
; RECURSION: status 0
; RECURSION: out: 1 1 2 6 24 120 0
define ptx_kernel void @recursion(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = call i32 @factorial(i32 %t)
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} indirect 1 4 | FileCheck %s --check-prefix=INDIRECT
; INDIRECT: status 0
; INDIRECT: out: 0 1 -2 6 0
define ptx_kernel void @indirect(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %bit = and i32 %t, 1
  %odd = icmp eq i32 %bit, 1
  %f = select i1 %odd, ptr @factorial, ptr @negate
  %v = call i32 %f(i32 %t)
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} switched 1 4 | FileCheck %s --check-prefix=SWITCHED
; SWITCHED: status 0
; SWITCHED: out: 9 5 9 6 0
define ptx_kernel void @switched(ptr %out, ptr %in) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  switch i32 %t, label %end [ i32 1, label %one  i32 3, label %three ]
one:
  br label %end
three:
  br label %end
end:
  %v = phi i32 [ 9, %entry ], [ 5, %one ], [ 6, %three ]
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} swapped_phis 1 3 | FileCheck %s --check-prefix=SWAPPED-PHIS
; SWAPPED-PHIS: status 0
; SWAPPED-PHIS: out: 1 2 1 0
define ptx_kernel void @swapped_phis(ptr %out, ptr %in) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  br label %loop
loop:
  %v = phi i32 [ 1, %entry ], [ %w, %loop ]
  %w = phi i32 [ 2, %entry ], [ %v, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %t
  br i1 %more, label %loop, label %end
end:
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} irreducible 1 2 | FileCheck %s --check-prefix=IRREDUCIBLE
; IRREDUCIBLE: status 0
; IRREDUCIBLE: out: 12 9 0
define ptx_kernel void @irreducible(ptr %out, ptr %in) {
entry:
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %bit = and i32 %t, 1
  %odd = icmp eq i32 %bit, 1
  br i1 %odd, label %left, label %right
left:
  %l = phi i32 [ 0, %entry ], [ %v, %right ]
  %l2 = add i32 %l, 1
  br label %right
right:
  %r = phi i32 [ 1, %entry ], [ %l2, %left ]
  %step = sub i32 3, %bit
  %v = add i32 %r, %step
  %more = icmp ult i32 %v, 9
  br i1 %more, label %left, label %end
end:
  store i32 %v, ptr %mine
  ret void
}

; Other schedules split a warp at activemask.
; RUN: %{run} assumes_full_warp 2 32 --schedules 8 | FileCheck %s --check-prefix=ASSUMES-FULL-WARP
; ASSUMES-FULL-WARP: fault in the input: thread {{.*}}traps
; ASSUMES-FULL-WARP: note: this shows under schedule
; ASSUMES-FULL-WARP: status 1
define ptx_kernel void @assumes_full_warp(ptr %out, ptr %in) {
  %v = call i32 @llvm.nvvm.activemask()
  %full = icmp eq i32 %v, -1
  br i1 %full, label %end, label %split
split:
  call void @llvm.trap()
  unreachable
end:
  ret void
}

; However a warp splits, each part counts itself once.
; RUN: %{run} counts_any_split 3 50 --schedules 40 | FileCheck %s --check-prefix=COUNTS-ANY-SPLIT
; COUNTS-ANY-SPLIT: status 0
; COUNTS-ANY-SPLIT: out: 150 0
define ptx_kernel void @counts_any_split(ptr %out, ptr %in) {
  %mask = call i32 @llvm.nvvm.activemask()
  %all = call i32 @llvm.nvvm.vote.ballot.sync(i32 %mask, i1 true)
  %below = call i32 @llvm.nvvm.read.ptx.sreg.lanemask.lt()
  %before = and i32 %all, %below
  %leads = icmp eq i32 %before, 0
  %count = call i32 @llvm.ctpop.i32(i32 %all)
  %v = select i1 %leads, i32 %count, i32 0
  %a = atomicrmw add ptr %out, i32 %v monotonic
  ret void
}

; Segments of four lanes.
; RUN: %{run} shuffle_index 1 8 | FileCheck %s --check-prefix=SHUFFLE-INDEX
; SHUFFLE-INDEX: status 0
; SHUFFLE-INDEX: out: 1 1 1 1 5 5 5 5 0
define ptx_kernel void @shuffle_index(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %t, i32 1, i32 7199)
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} shuffle_up 1 8 | FileCheck %s --check-prefix=SHUFFLE-UP
; SHUFFLE-UP: status 0
; SHUFFLE-UP: out: 0 0 1 2 4 4 5 6 0
define ptx_kernel void @shuffle_up(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %t, i32 1, i32 7168)
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} shuffle_down 1 8 | FileCheck %s --check-prefix=SHUFFLE-DOWN
; SHUFFLE-DOWN: status 0
; SHUFFLE-DOWN: out: 2 3 2 3 6 7 6 7 0
define ptx_kernel void @shuffle_down(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %t, i32 2, i32 7199)
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} shuffle_xor 1 4 | FileCheck %s --check-prefix=SHUFFLE-XOR
; SHUFFLE-XOR: status 0
; SHUFFLE-XOR: out: 3 2 1 0
define ptx_kernel void @shuffle_xor(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %t, i32 3, i32 31)
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} absent_lane 1 3 | FileCheck %s --check-prefix=ABSENT-LANE
; ABSENT-LANE: fault in the input: thread {{.*}}(2,0,0) of block (0,0,0) uses an undefined value
; ABSENT-LANE: status 1
define ptx_kernel void @absent_lane(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 7, i32 %t, i32 1, i32 31)
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} absent_unused 1 3 | FileCheck %s --check-prefix=ABSENT-UNUSED
; ABSENT-UNUSED: status 0
; ABSENT-UNUSED: out: 1 2 9 0
define ptx_kernel void @absent_unused(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 7, i32 %t, i32 1, i32 31)
  %has = icmp ult i32 %t, 2
  %w = select i1 %has, i32 %v, i32 9
  store i32 %w, ptr %mine
  ret void
}

; RUN: %{run} not_in_mask 1 3 | FileCheck %s --check-prefix=NOT-IN-MASK
; NOT-IN-MASK: fault in the input: thread {{.*}}is lane 2, and so not in its own mask 0x00000003
; NOT-IN-MASK: status 1
define ptx_kernel void @not_in_mask(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %v = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 3, i32 %t, i32 0, i32 31)
  ret void
}

; RUN: %{run} wrong_mask 1 2 | FileCheck %s --check-prefix=WRONG-MASK
; WRONG-MASK: fault in the input: thread {{.*}}deadlock: thread (0,0,0) {{.*}}barrier{{.*}} names it in the mask 0x00000003
; WRONG-MASK: status 1
define ptx_kernel void @wrong_mask(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %bit = and i32 %t, 1
  %odd = icmp eq i32 %bit, 1
  br i1 %odd, label %then, label %end
then:
  %v = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 3, i32 %t, i32 0, i32 31)
  br label %end
end:
  call void @llvm.nvvm.barrier0()
  ret void
}

; Since sm_70 lanes may meet in different instructions.
; RUN: %{run} two_instructions 1 2 | FileCheck %s --check-prefix=TWO-INSTRUCTIONS
; TWO-INSTRUCTIONS: status 0
; TWO-INSTRUCTIONS: out: 1 0
define ptx_kernel void @two_instructions(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %bit = and i32 %t, 1
  %odd = icmp eq i32 %bit, 1
  br i1 %odd, label %then, label %else
then:
  %v = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 3, i32 %t, i32 1, i32 31)
  store i32 %v, ptr %mine
  ret void
else:
  %w = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 3, i32 %t, i32 1, i32 31)
  store i32 %w, ptr %mine
  ret void
}

; RUN: %{run} votes 1 4 | FileCheck %s --check-prefix=VOTES
; VOTES: status 0
; VOTES: out: 110 110 110 110 0
define ptx_kernel void @votes(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %bit = and i32 %t, 1
  %odd = icmp eq i32 %bit, 1
  %ballot = call i32 @llvm.nvvm.vote.ballot.sync(i32 15, i1 %odd)
  %any = call i1 @llvm.nvvm.vote.any.sync(i32 15, i1 %odd)
  %all = call i1 @llvm.nvvm.vote.all.sync(i32 15, i1 %odd)
  %x = select i1 %any, i32 100, i32 0
  %y = select i1 %all, i32 0, i32 %ballot
  %v = add i32 %x, %y
  store i32 %v, ptr %mine
  ret void
}

; The keys differ only in their high halves.
; RUN: %{run} matches 1 5 | FileCheck %s --check-prefix=MATCHES
; MATCHES: status 0
; MATCHES: out: 9 18 4 9 18 0
define ptx_kernel void @matches(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %r = urem i32 %t, 3
  %w = zext i32 %r to i64
  %key = shl i64 %w, 40
  %v = call i32 @llvm.nvvm.match.any.sync.i64(i32 31, i64 %key)
  store i32 %v, ptr %mine
  ret void
}

; Threads that have ended count as arrived.
; RUN: %{run} exited 1 64 | FileCheck %s --check-prefix=EXITED
; EXITED: status 0
; EXITED: out: 0 32 0 32
define ptx_kernel void @exited(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %bit = and i32 %t, 1
  %odd = icmp eq i32 %bit, 1
  br i1 %odd, label %stay, label %leave
leave:
  call void asm sideeffect "exit;", ""()
  unreachable
stay:
  %v = call i32 @llvm.nvvm.barrier0.popc(i32 1)
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} divergent_barrier 1 2 | FileCheck %s --check-prefix=DIVERGENT-BARRIER
; DIVERGENT-BARRIER: fault in the input: thread {{.*}}deadlock: {{.*}} waits at another barrier
; DIVERGENT-BARRIER: status 1
define ptx_kernel void @divergent_barrier(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %bit = and i32 %t, 1
  %odd = icmp eq i32 %bit, 1
  br i1 %odd, label %then, label %else
then:
  call void @llvm.nvvm.barrier0()
  ret void
else:
  call void @llvm.nvvm.barrier0()
  ret void
}
