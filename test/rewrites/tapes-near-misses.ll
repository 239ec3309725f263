; One tape that doubles, which is recomputed; and edits of it after each of which that would be wrong, or
; growing it in place would. Every version is run, with the default buffer and with one that it outgrows.
; RUN: split-file %s %t
; DEFINE: %{edit} = -e ''
; DEFINE: %{test} = sed %{edit} %t/tape.ll > %t/edited.ll && \
; DEFINE:   %shadowopt check %t/edited.ll --launch %t/launch.json && \
; DEFINE:   %shadowopt check %t/edited.ll --launch %t/launch.json --options no-recompute,tape-stack=16 && \
; DEFINE:   %shadowopt %t/edited.ll --report=table | FileCheck %s --check-prefix

; RUN: %{test}=GONE
; GONE: applied recompute
; UNWRITTEN: tape-needed {{.*}} may not have been written

; The copy is too short, so zeros take the place of saved values.
; REDEFINE: %{edit} = -e 's/%%half = lshr i64 %%size, 1/%%half = lshr i64 %%size, 2/' -e 's/%%rest = sub.*/%%rest = sub i64 %%size, %%half/'
; RUN: %{test}=UNWRITTEN

; The tape also grows on other trips, where half its new size is less than what it holds.
; REDEFINE: %{edit} = -e 's/%%few = icmp ult i64 %%ones, 3/%%few = icmp ult i64 %%ones, 4/'
; RUN: %{test}=UNWRITTEN

; The fill covers what was copied.
; REDEFINE: %{edit} = -e 's/memset.p0.i64(ptr %%tail/memset.p0.i64(ptr %%new/' -e 's/; after the copy/call void @llvm.memset.p0.i64(ptr %%tail, i8 0, i64 %%rest, i1 false)/'
; RUN: %{test}=UNWRITTEN

; The reverse loop starts in the zeros past the last store.
; REDEFINE: %{edit} = -e 's/%%first = add i64 %%k, 0/%%first = add i64 %%k, 1/'
; RUN: %{test}=UNWRITTEN

; A second store writes something else.
; REDEFINE: %{edit} = -e 's/; between the loops/store float 7.0, ptr %%tape/'
; RUN: %{test}=FORMS
; FORMS: tape-needed {{.*}} different forms

; The thread itself overwrites the source.
; REDEFINE: %{edit} = -e 's/; between the loops/store float 7.0, ptr %%source/'
; RUN: %{test}=OVERWRITTEN
; OVERWRITTEN: tape-needed {{.*}} may be overwritten

; The outgrown allocation is written after the copy, so it may be neither freed nor the same as the new one.
; REDEFINE: %{edit} = -e 's/; after the copy/call void @llvm.memset.p0.i64(ptr %%old, i8 1, i64 %%length, i1 false)/'
; RUN: %{test}=LIVE
; LIVE: applied stack-tape {{.*}} only if longer{{$}}

; The kernel frees it itself.
; REDEFINE: %{edit} = -e 's/; after the copy/call void @free(ptr %%old)/'
; RUN: %{test}=GONE

; Local memory has no atomics.
; REDEFINE: %{edit} = -e 's/; between the loops/%%was = atomicrmw xchg ptr %%tape, i32 0 monotonic/'
; RUN: %{test}=ATOMIC
; ATOMIC: tape-on-heap {{.*}} accessed atomically

; A taped index is made of ids, so once it is recomputed the slot that it picks is seen to be private.
; RUN: %shadowopt %t/index.ll --always-plain --report=table | FileCheck %s --check-prefix=INDEX
; RUN: %shadowopt check %t/index.ll --launch %t/launch.json --options always-plain | FileCheck %s --check-prefix=PRIVATE
; RUN: %shadowopt check %t/index.ll --launch %t/launch.json --options always-plain,no-recompute | FileCheck %s --check-prefix=TAPED
; INDEX-COUNT-2: applied recompute
; PRIVATE: guard: passed
; PRIVATE: atomics: 350 before, 0 after
; PRIVATE: mallocs: 140 before (0 never freed), 0 after
; TAPED: atomics: 350 before, {{[1-9][0-9]*}} after

;--- launch.json
{"kernel": "gradient", "exact": true, "grid": [2], "block": [35], "args": [
  {"name": "x", "type": "f32", "count": 1120, "fill": "random:100"},
  {"name": "d_x", "type": "f32", "count": 1120, "fill": "whole"},
  {"name": "n", "type": "i32", "value": 11}]}

;--- tape.ll
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @gradient(ptr %x, ptr %d_x, i32 %n) "target-cpu"="sm_90" "target-features"="+ptx83" {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %width = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %before = mul nsw i32 %block, %width
  %id = add nsw i32 %before, %tid
  %row = getelementptr [16 x float], ptr %x, i32 %id
  %d_row = getelementptr [16 x float], ptr %d_x, i32 %id
  %trips = sext i32 %n to i64
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %forward, label %done

forward:
  %k = phi i64 [ 0, %entry ], [ %m, %save ]
  %old = phi ptr [ null, %entry ], [ %tape, %save ]
  %m = add nuw nsw i64 %k, 1
  %low = and i64 %m, 1
  %odd = icmp ne i64 %low, 0
  %ones = call i64 @llvm.ctpop.i64(i64 %m)
  %few = icmp ult i64 %ones, 3
  %is_full = and i1 %odd, %few
  br i1 %is_full, label %grow, label %save

grow:
  %zeros = call i64 @llvm.ctlz.i64(i64 %m, i1 true)
  %bits = sub i64 64, %zeros
  %size = shl i64 4, %bits
  %half = lshr i64 %size, 1
  %is_first = icmp eq i64 %k, 0
  %length = select i1 %is_first, i64 0, i64 %half
  %rest = sub i64 %size, %length
  %new = call ptr @malloc(i64 %size)
  call void @llvm.memcpy.p0.p0.i64(ptr %new, ptr %old, i64 %length, i1 false)
  %tail = getelementptr i8, ptr %new, i64 %length
  call void @llvm.memset.p0.i64(ptr %tail, i8 0, i64 %rest, i1 false)
  ; after the copy
  br label %save

save:
  %tape = phi ptr [ %new, %grow ], [ %old, %forward ]
  %source = getelementptr float, ptr %row, i64 %k
  %value = load float, ptr %source
  %slot = getelementptr float, ptr %tape, i64 %k
  store float %value, ptr %slot
  %more = icmp slt i64 %m, %trips
  br i1 %more, label %forward, label %turn

turn:
  %first = add i64 %k, 0
  ; between the loops
  br label %reverse

reverse:
  %j = phi i64 [ %first, %turn ], [ %j.next, %reverse ]
  %saved = getelementptr float, ptr %tape, i64 %j
  %again = load float, ptr %saved
  %target = getelementptr float, ptr %d_row, i64 %j
  %sum = atomicrmw fadd ptr %target, float %again monotonic
  %j.next = add nsw i64 %j, -1
  %is_last = icmp eq i64 %j, 0
  br i1 %is_last, label %release, label %reverse

release:
  call void @free(ptr %tape)
  br label %done

done:
  ret void
}

declare ptr @malloc(i64)
declare void @free(ptr)

;--- index.ll
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @gradient(ptr %x, ptr %d_x, i32 %n) "target-cpu"="sm_90" "target-features"="+ptx83" {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %width = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %before = mul nsw i32 %block, %width
  %id = add nsw i32 %before, %tid
  %start = mul nsw i32 %id, %n
  %indices = call ptr @malloc(i64 20)
  %values = call ptr @malloc(i64 20)
  br label %forward

forward:
  %k = phi i32 [ 0, %entry ], [ %k.next, %forward ]
  %index = add nsw i32 %start, %k
  %source = getelementptr float, ptr %x, i32 %index
  %value = load float, ptr %source
  %index_slot = getelementptr i32, ptr %indices, i32 %k
  store i32 %index, ptr %index_slot
  %value_slot = getelementptr float, ptr %values, i32 %k
  store float %value, ptr %value_slot
  %k.next = add nsw i32 %k, 1
  %more = icmp slt i32 %k.next, 5
  br i1 %more, label %forward, label %reverse

reverse:
  %j = phi i32 [ 4, %forward ], [ %j.next, %reverse ]
  %saved_index = getelementptr i32, ptr %indices, i32 %j
  %where = load i32, ptr %saved_index
  %saved_value = getelementptr float, ptr %values, i32 %j
  %what = load float, ptr %saved_value
  %target = getelementptr float, ptr %d_x, i32 %where
  %sum = atomicrmw fadd ptr %target, float %what monotonic
  %j.next = add nsw i32 %j, -1
  %is_last = icmp eq i32 %j, 0
  br i1 %is_last, label %done, label %reverse

done:
  call void @free(ptr %indices)
  call void @free(ptr %values)
  ret void
}

declare ptr @malloc(i64)
declare void @free(ptr)
