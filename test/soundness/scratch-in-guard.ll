; A pointer of unknown space stands beside a table's copy. The guard must not compare the two, since the copy is
; replaced once both of its sides are written.
; RUN: %shadowopt %s --always-plain --report=table -o %t.ll | FileCheck %s --implicit-check-not=shadowopt_scratch
; CHECK: the guard compares view.key from {{[^;]*}}; view.e from {{[^;]*$}}
; CHECK: applied table
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.View = type { ptr, ptr, ptr, ptr, i32 }

@tile = dso_local addrspace(3) global [112 x float] undef, align 4
@.str = private unnamed_addr constant [16 x i8] c"shadowopt.apart\00", section "llvm.metadata"
@.str1 = private unnamed_addr constant [13 x i8] c"promises.cuh\00", section "llvm.metadata"

define dso_local void @k(ptr nocapture noundef readonly byval(%struct.View) align 8 %view, i32 noundef %unused) local_unnamed_addr #0 {
entry:
  %p = getelementptr inbounds i8, ptr %view, i64 16
  %0 = load ptr, ptr %p, align 8, !tbaa !5
  %1 = load ptr, ptr %view, align 8, !tbaa !11
  %2 = ptrtoint ptr %0 to i64
  %3 = tail call i64 @llvm.annotation.i64.p0(i64 %2, ptr nonnull @.str, ptr nonnull @.str1, i32 49)
  %4 = ptrtoint ptr %1 to i64
  %5 = tail call i64 @llvm.annotation.i64.p0(i64 %4, ptr nonnull @.str, ptr nonnull @.str1, i32 49)
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %mul = mul i32 %8, %7
  %add = add i32 %mul, %6
  tail call void @llvm.nvvm.barrier0()
  %n = getelementptr inbounds i8, ptr %view, i64 32
  %9 = load i32, ptr %n, align 8, !tbaa !12
  %conv = sext i32 %9 to i64
  %mul5 = shl nsw i64 %conv, 2
  %call6 = tail call ptr @malloc(i64 noundef %mul5) #7
  %cmp55.not = icmp eq i32 %9, 0
  br i1 %cmp55.not, label %for.cond19.preheader, label %for.body.lr.ph

for.body.lr.ph:                                   ; preds = %entry
  %key = getelementptr inbounds i8, ptr %view, i64 24
  %10 = load ptr, ptr %key, align 8, !tbaa !13
  %idxprom = zext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr %10, i64 %idxprom
  %add12 = add nuw nsw i32 %6, 1
  %idxprom13 = zext nneg i32 %add12 to i64
  %arrayidx14 = getelementptr inbounds [112 x float], ptr addrspacecast (ptr addrspace(3) @tile to ptr), i64 0, i64 %idxprom13
  br label %for.body

for.cond19.preheader:                             ; preds = %for.body, %entry
  %cmp2057 = icmp sgt i32 %9, 0
  br i1 %cmp2057, label %for.body21.lr.ph, label %for.end40

for.body21.lr.ph:                                 ; preds = %for.cond19.preheader
  %mul27 = shl i32 %add, 2
  %idxprom29 = zext i32 %mul27 to i64
  %e = getelementptr inbounds i8, ptr %view, i64 8
  br label %for.body21

for.body:                                         ; preds = %for.body, %for.body.lr.ph
  %j0.056 = phi i32 [ 0, %for.body.lr.ph ], [ %inc, %for.body ]
  %11 = load i32, ptr %arrayidx, align 4, !tbaa !14
  %and8 = and i32 %11, 7
  %conv9 = uitofp nneg i32 %and8 to float
  %idxprom10 = zext i32 %j0.056 to i64
  %arrayidx11 = getelementptr inbounds float, ptr %call6, i64 %idxprom10
  store float %conv9, ptr %arrayidx11, align 4, !tbaa !15
  %12 = atomicrmw fadd ptr %arrayidx14, float 0.000000e+00 monotonic, align 4
  %inc = add nuw i32 %j0.056, 1
  %exitcond.not = icmp eq i32 %inc, %9
  br i1 %exitcond.not, label %for.cond19.preheader, label %for.body, !llvm.loop !17

for.body21:                                       ; preds = %for.body21, %for.body21.lr.ph
  %k0.0.in58 = phi i32 [ %9, %for.body21.lr.ph ], [ %k0.0, %for.body21 ]
  %k0.0 = add nsw i32 %k0.0.in58, -1
  %13 = load ptr, ptr %view, align 8, !tbaa !11
  %idxprom24 = zext nneg i32 %k0.0.in58 to i64
  %arrayidx25 = getelementptr inbounds float, ptr %13, i64 %idxprom24
  %14 = load ptr, ptr %p, align 8, !tbaa !5
  %arrayidx30 = getelementptr inbounds float, ptr %14, i64 %idxprom29
  %15 = load float, ptr %arrayidx30, align 4, !tbaa !15
  %16 = tail call contract noundef float @llvm.nvvm.atomic.add.gen.f.sys.f32.p0(ptr nonnull %arrayidx25, float %15)
  %17 = load ptr, ptr %e, align 8, !tbaa !20
  %add32 = add nuw i32 %k0.0.in58, 2
  %idxprom33 = zext i32 %add32 to i64
  %arrayidx34 = getelementptr inbounds float, ptr %17, i64 %idxprom33
  %idxprom35 = zext nneg i32 %k0.0 to i64
  %arrayidx36 = getelementptr inbounds float, ptr %call6, i64 %idxprom35
  %18 = load float, ptr %arrayidx36, align 4, !tbaa !15
  %19 = atomicrmw fadd ptr %arrayidx34, float %18 seq_cst, align 4
  %cmp20 = icmp sgt i32 %k0.0.in58, 1
  br i1 %cmp20, label %for.body21, label %for.end40, !llvm.loop !21

for.end40:                                        ; preds = %for.body21, %for.cond19.preheader
  tail call void @free(ptr noundef %call6) #8
  ret void
}

declare void @llvm.nvvm.barrier0() #1

declare dso_local noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #2

declare dso_local void @free(ptr allocptr nocapture noundef) local_unnamed_addr #3

declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4

declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4

declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4

declare float @llvm.nvvm.atomic.add.gen.f.sys.f32.p0(ptr nocapture, float) #5

declare i64 @llvm.annotation.i64.p0(i64, ptr, ptr, i32) #6

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { convergent mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { convergent mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nounwind memory(argmem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #7 = { convergent nounwind allocsize(0) }
attributes #8 = { convergent nounwind }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @k, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !7, i64 16}
!6 = !{!"_ZTS4View", !7, i64 0, !7, i64 8, !7, i64 16, !7, i64 24, !10, i64 32}
!7 = !{!"any pointer", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!"int", !8, i64 0}
!11 = !{!6, !7, i64 0}
!12 = !{!6, !10, i64 32}
!13 = !{!6, !7, i64 24}
!14 = !{!10, !10, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !8, i64 0}
!17 = distinct !{!17, !18, !19}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!"llvm.loop.unroll.disable"}
!20 = !{!6, !7, i64 8}
!21 = distinct !{!21, !18, !19}
