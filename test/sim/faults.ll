; Each kind of undefined behaviour is found and named, and its harmless look-alike is not.

; DEFINE: %{run} = sh %S/Inputs/run %s

target triple = "nvptx64-nvidia-cuda"

@tile = addrspace(3) global i32 undef
@pool = external addrspace(3) global [0 x i32]
@table = constant i32 3

define ptr @local() {
  %p = alloca i32
  ret ptr %p
}

; RUN: %{run} past_end 1 65 | FileCheck %s --check-prefix=PAST-END
; PAST-END: fault in the input: thread {{.*}}writes 4 bytes from out[64] (byte 256): out of bounds
; PAST-END: status 1
define ptx_kernel void @past_end(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  store i32 1, ptr %mine
  ret void
}

; RUN: %{run} before_start 1 1 | FileCheck %s --check-prefix=BEFORE-START
; BEFORE-START: fault in the input: thread {{.*}}reads 4 bytes from in[-1] (byte -4): out of bounds
; BEFORE-START: status 1
define ptx_kernel void @before_start(ptr %out, ptr %in) {
  %p = getelementptr i32, ptr %in, i32 -1
  %v = load i32, ptr %p
  ret void
}

; RUN: %{run} null 1 1 | FileCheck %s --check-prefix=NULL
; NULL: fault in the input: thread {{.*}}the null pointer
; NULL: status 1
define ptx_kernel void @null(ptr %out, ptr %in) {
  store i32 1, ptr null
  ret void
}

; RUN: %{run} misaligned 1 1 | FileCheck %s --check-prefix=MISALIGNED
; MISALIGNED: fault in the input: thread {{.*}}misaligned for 4 bytes
; MISALIGNED: status 1
define ptx_kernel void @misaligned(ptr %out, ptr %in) {
  %p = getelementptr i8, ptr %out, i32 2
  %v = atomicrmw add ptr %p, i32 1 monotonic
  ret void
}

; RUN: %{run} misaligned_vector 1 2 | FileCheck %s --check-prefix=MISALIGNED-VECTOR
; MISALIGNED-VECTOR: fault in the input: thread {{.*}}out[1] (byte 4): misaligned for 16 bytes
; MISALIGNED-VECTOR: status 1
define ptx_kernel void @misaligned_vector(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = load <4 x float>, ptr %mine, align 16
  ret void
}

; RUN: %{run} misaligned_red 1 2 | FileCheck %s --check-prefix=MISALIGNED-RED
; MISALIGNED-RED: fault in the input: thread {{.*}}misaligned for 8 bytes
; MISALIGNED-RED: status 1
define ptx_kernel void @misaligned_red(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %p = addrspacecast ptr %mine to ptr addrspace(1)
  call void asm sideeffect "red.global.add.v2.f32 [$0], {$1, $2};", "l,f,f"(ptr addrspace(1) %p, float 1.0, float 2.0)
  ret void
}

; Enzyme claims such alignments, and the hardware does not mind.
; RUN: %{run} false_scalar_alignment 1 4 | FileCheck %s --check-prefix=FALSE-SCALAR-ALIGNMENT
; FALSE-SCALAR-ALIGNMENT: status 0
define ptx_kernel void @false_scalar_alignment(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = atomicrmw fadd ptr %mine, float 1.0 monotonic, align 16
  %w = load <4 x float>, ptr %in, align 4
  ret void
}

; RUN: %{run} wrong_space 1 1 | FileCheck %s --check-prefix=WRONG-SPACE
; WRONG-SPACE: fault in the input: thread {{.*}}not in address space 1
; WRONG-SPACE: status 1
define ptx_kernel void @wrong_space(ptr %out, ptr %in) {
  %p = addrspacecast ptr addrspacecast (ptr addrspace(3) @tile to ptr) to ptr addrspace(1)
  store i32 1, ptr addrspace(1) %p
  ret void
}

; RUN: %{run} dynamic_shared 1 5 | FileCheck %s --check-prefix=DYNAMIC-SHARED
; DYNAMIC-SHARED: fault in the input: thread {{.*}}byte 16 of dynamic shared memory: out of bounds
; DYNAMIC-SHARED: status 1
define ptx_kernel void @dynamic_shared(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr addrspace(3) @pool, i32 %t
  store i32 1, ptr addrspace(3) %p
  ret void
}

; RUN: %{run} constant 1 1 | FileCheck %s --check-prefix=CONSTANT
; CONSTANT: fault in the input: thread {{.*}}byte 0 of @table: it is constant
; CONSTANT: status 1
define ptx_kernel void @constant(ptr %out, ptr %in) {
  store i32 1, ptr @table
  ret void
}

; RUN: %{run} poison_branch 1 2 | FileCheck %s --check-prefix=POISON-BRANCH
; POISON-BRANCH: fault in the input: thread {{.*}}(1,0,0) of block (0,0,0) uses poison as a branch condition
; POISON-BRANCH: status 1
define ptx_kernel void @poison_branch(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %v = add nsw i32 2147483647, %t
  %c = icmp eq i32 %v, 0
  br i1 %c, label %end, label %end
end:
  ret void
}

; RUN: %{run} poison_address 1 2 | FileCheck %s --check-prefix=POISON-ADDRESS
; POISON-ADDRESS: fault in the input: thread {{.*}}uses poison as an address
; POISON-ADDRESS: status 1
define ptx_kernel void @poison_address(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %v = or disjoint i32 %t, 1
  %p = getelementptr i32, ptr %in, i32 %v
  %w = load i32, ptr %p
  ret void
}

; RUN: %{run} poison_result 1 2 | FileCheck %s --check-prefix=POISON-RESULT
; POISON-RESULT: fault in the input: thread {{.*}}uses poison as the result out[1]
; POISON-RESULT: status 1
define ptx_kernel void @poison_result(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = lshr exact i32 %t, 1
  store i32 %v, ptr %mine
  ret void
}

; RUN: %{run} poison_extension 1 2 | FileCheck %s --check-prefix=POISON-EXTENSION
; POISON-EXTENSION: fault in the input: thread {{.*}}uses poison as the result out[1]
; POISON-EXTENSION: status 1
define ptx_kernel void @poison_extension(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %n = sub i32 0, %t
  %v = zext nneg i32 %n to i64
  %w = trunc i64 %v to i32
  store i32 %w, ptr %mine
  ret void
}

; RUN: %{run} poison_wide 1 3 | FileCheck %s --check-prefix=POISON-WIDE
; POISON-WIDE: fault in the input: thread {{.*}}uses poison as the result out[2]
; POISON-WIDE: status 1
define ptx_kernel void @poison_wide(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %w = zext i32 %t to i128
  %v = shl nuw i128 %w, 127
  %n = trunc i128 %v to i32
  store i32 %n, ptr %mine
  ret void
}

; RUN: %{run} unused_poison 1 2 | FileCheck %s --check-prefix=UNUSED-POISON
; UNUSED-POISON: status 0
; UNUSED-POISON: out: 5 5 0
define ptx_kernel void @unused_poison(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  %v = sub nuw i32 0, %t
  %s = select i1 true, i32 5, i32 %v
  %f = freeze i32 %v
  %z = mul i32 %f, 0
  %r = add i32 %s, %z
  store i32 %r, ptr %mine
  ret void
}

; RUN: %{run} unwritten_stack 1 1 | FileCheck %s --check-prefix=UNWRITTEN-STACK
; UNWRITTEN-STACK: fault in the input: thread {{.*}}uses an undefined value as the result out[0]
; UNWRITTEN-STACK: status 1
define ptx_kernel void @unwritten_stack(ptr %out, ptr %in) {
  %p = alloca i32
  %v = load i32, ptr %p
  store i32 %v, ptr %out
  ret void
}

; A block does not inherit the shared memory of the one before.
; RUN: %{run} unwritten_shared 2 1 | FileCheck %s --check-prefix=UNWRITTEN-SHARED
; UNWRITTEN-SHARED: fault in the input: thread {{.*}}of block (1,0,0) uses an undefined value
; UNWRITTEN-SHARED: status 1
define ptx_kernel void @unwritten_shared(ptr %out, ptr %in) {
  %b = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %c = icmp eq i32 %b, 0
  br i1 %c, label %write, label %read
write:
  store i32 1, ptr addrspace(3) @tile
  ret void
read:
  %v = load i32, ptr addrspace(3) @tile
  store i32 %v, ptr %out
  ret void
}

; The written half of a word is defined.
; RUN: %{run} half_written 1 1 | FileCheck %s --check-prefix=HALF-WRITTEN
; HALF-WRITTEN: status 0
; HALF-WRITTEN: out: 7 0
define ptx_kernel void @half_written(ptr %out, ptr %in) {
  %p = alloca i64
  store i32 7, ptr %p
  %v = load i64, ptr %p
  %low = trunc i64 %v to i32
  store i32 %low, ptr %out
  ret void
}

; RUN: %{run} division 1 1 | FileCheck %s --check-prefix=DIVISION
; DIVISION: fault in the input: thread {{.*}}divides by zero
; DIVISION: status 1
define ptx_kernel void @division(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %v = udiv i32 1, %t
  ret void
}

; RUN: %{run} use_after_free 1 1 | FileCheck %s --check-prefix=USE-AFTER-FREE
; USE-AFTER-FREE: fault in the input: thread {{.*}}use after free
; USE-AFTER-FREE: status 1
define ptx_kernel void @use_after_free(ptr %out, ptr %in) {
  %p = call ptr @malloc(i64 8)
  call void @free(ptr %p)
  %q = call ptr @malloc(i64 8)
  store i32 1, ptr %p
  ret void
}

; RUN: %{run} double_free 1 1 | FileCheck %s --check-prefix=DOUBLE-FREE
; DOUBLE-FREE: fault in the input: thread {{.*}}frees memory twice
; DOUBLE-FREE: status 1
define ptx_kernel void @double_free(ptr %out, ptr %in) {
  %p = call ptr @malloc(i64 8)
  call void @free(ptr %p)
  call void @free(ptr %p)
  ret void
}

; RUN: %{run} leak 1 4 | FileCheck %s --check-prefix=LEAK
; LEAK: mallocs: 4 before (4 never freed)
; LEAK: status 0
define ptx_kernel void @leak(ptr %out, ptr %in) {
  %p = call ptr @malloc(i64 256)
  store i32 1, ptr %p
  ret void
}

; RUN: %{run} heap_limit 1 5 | FileCheck %s --check-prefix=HEAP-LIMIT
; HEAP-LIMIT: fault in the input: thread {{.*}}null pointer {{.*}} "heap_bytes" may be too small
; HEAP-LIMIT: status 1
define ptx_kernel void @heap_limit(ptr %out, ptr %in) {
  %p = call ptr @malloc(i64 256)
  store i32 1, ptr %p
  ret void
}

; RUN: %{run} dangling 1 1 | FileCheck %s --check-prefix=DANGLING
; DANGLING: fault in the input: thread {{.*}}its function has returned
; DANGLING: status 1
define ptx_kernel void @dangling(ptr %out, ptr %in) {
  %p = call ptr @local()
  store i32 1, ptr %p
  ret void
}

; RUN: %{run} trap 1 1 | FileCheck %s --check-prefix=TRAP
; TRAP: fault in the input: thread {{.*}}traps
; TRAP: status 1
define ptx_kernel void @trap(ptr %out, ptr %in) {
  call void @llvm.trap()
  ret void
}

; RUN: %{run} false_assumption 1 9 | FileCheck %s --check-prefix=FALSE-ASSUMPTION
; FALSE-ASSUMPTION: fault in the input: thread {{.*}}(8,0,0) of block (0,0,0) breaks the promise llvm.assume
; FALSE-ASSUMPTION: status 1
define ptx_kernel void @false_assumption(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %c = icmp ult i32 %t, 8
  call void @llvm.assume(i1 %c)
  ret void
}

; RUN: %{run} false_alignment 1 2 | FileCheck %s --check-prefix=FALSE-ALIGNMENT
; FALSE-ALIGNMENT: fault in the input: thread {{.*}}(1,0,0) of block (0,0,0) breaks the promise align
; FALSE-ALIGNMENT: status 1
define ptx_kernel void @false_alignment(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %t
  call void @llvm.assume(i1 true) ["align"(ptr %mine, i64 16)]
  ret void
}

; RUN: %{run} unknown_function 1 1 | FileCheck %s --check-prefix=UNKNOWN-FUNCTION
; UNKNOWN-FUNCTION: error: the simulator does not support `call void @mystery()` in unknown_function
; UNKNOWN-FUNCTION: status 2
define ptx_kernel void @unknown_function(ptr %out, ptr %in) {
  call void @mystery()
  ret void
}

; RUN: %{run} unknown_assembly 1 1 | FileCheck %s --check-prefix=UNKNOWN-ASSEMBLY
; UNKNOWN-ASSEMBLY: does not support {{.*}}pmevent 1;
; UNKNOWN-ASSEMBLY: status 2
define ptx_kernel void @unknown_assembly(ptr %out, ptr %in) {
  call void asm sideeffect "pmevent 1;", ""()
  ret void
}

; RUN: %{run} unknown_unreached 1 1 | FileCheck %s --check-prefix=UNKNOWN-UNREACHED
; UNKNOWN-UNREACHED: status 0
define ptx_kernel void @unknown_unreached(ptr %out, ptr %in) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %c = icmp eq i32 %t, 0
  br i1 %c, label %end, label %never
never:
  call void @mystery()
  br label %end
end:
  ret void
}

declare ptr @malloc(i64)
declare void @free(ptr)
declare void @mystery()
