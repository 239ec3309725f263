; ModuleID = 'tile-deposit.cu'
source_filename = "tile-deposit.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ8gradientE4tile = internal addrspace(3) global [288 x float] undef, align 4

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %cells, ptr nocapture noundef readonly %g, ptr nocapture noundef %d_grid, i32 noundef %count) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %cmp64 = icmp ult i32 %0, 288
  br i1 %cmp64, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  tail call void @llvm.nvvm.barrier0()
  %cmp567 = icmp slt i32 %0, %count
  br i1 %cmp567, label %for.body7.lr.ph, label %for.cond.cleanup6

for.body7.lr.ph:                                  ; preds = %for.cond.cleanup
  %2 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %mul = mul i32 %2, %count
  %3 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  br label %for.body7

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %k.065 = phi i32 [ %0, %for.body.lr.ph ], [ %add, %for.body ]
  %idxprom = zext nneg i32 %k.065 to i64
  %arrayidx = getelementptr inbounds [288 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom
  store float 0.000000e+00, ptr %arrayidx, align 4, !tbaa !5
  %add = add nuw nsw i32 %k.065, %1
  %cmp = icmp ult i32 %add, 288
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !9

for.cond.cleanup6:                                ; preds = %for.body7, %for.cond.cleanup
  tail call void @llvm.nvvm.barrier0()
  br i1 %cmp64, label %for.body37.lr.ph, label %for.cond.cleanup36

for.body37.lr.ph:                                 ; preds = %for.cond.cleanup6
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %mul39 = shl i32 %4, 8
  %5 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  br label %for.body37

for.body7:                                        ; preds = %for.body7.lr.ph, %for.body7
  %k2.068 = phi i32 [ %0, %for.body7.lr.ph ], [ %add30, %for.body7 ]
  %idxprom8 = sext i32 %k2.068 to i64
  %arrayidx9 = getelementptr inbounds i32, ptr %cells, i64 %idxprom8
  %6 = load i32, ptr %arrayidx9, align 4, !tbaa !11
  %add11 = add i32 %k2.068, %mul
  %idxprom12 = zext i32 %add11 to i64
  %arrayidx13 = getelementptr inbounds float, ptr %g, i64 %idxprom12
  %7 = load float, ptr %arrayidx13, align 4, !tbaa !5
  %idxprom21 = sext i32 %6 to i64
  %arrayidx22 = getelementptr inbounds [288 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom21
  %8 = atomicrmw fadd ptr %arrayidx22, float %7 seq_cst, align 4
  %add18.1 = add nsw i32 %6, 1
  %idxprom21.1 = sext i32 %add18.1 to i64
  %arrayidx22.1 = getelementptr inbounds [288 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom21.1
  %mul24.1 = fmul contract float %7, 2.000000e+00
  %9 = atomicrmw fadd ptr %arrayidx22.1, float %mul24.1 seq_cst, align 4
  %add20.2 = add nsw i32 %6, 17
  %idxprom21.2 = sext i32 %add20.2 to i64
  %arrayidx22.2 = getelementptr inbounds [288 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom21.2
  %mul24.2 = fmul contract float %7, 3.000000e+00
  %10 = atomicrmw fadd ptr %arrayidx22.2, float %mul24.2 seq_cst, align 4
  %add20.3 = add nsw i32 %6, 18
  %idxprom21.3 = sext i32 %add20.3 to i64
  %arrayidx22.3 = getelementptr inbounds [288 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom21.3
  %mul24.3 = fmul contract float %7, 4.000000e+00
  %11 = atomicrmw fadd ptr %arrayidx22.3, float %mul24.3 seq_cst, align 4
  %add30 = add i32 %k2.068, %3
  %cmp5 = icmp slt i32 %add30, %count
  br i1 %cmp5, label %for.body7, label %for.cond.cleanup6, !llvm.loop !13

for.cond.cleanup36:                               ; preds = %for.body37, %for.cond.cleanup6
  ret void

for.body37:                                       ; preds = %for.body37.lr.ph, %for.body37
  %k32.070 = phi i32 [ %0, %for.body37.lr.ph ], [ %add48, %for.body37 ]
  %add40 = add i32 %k32.070, %mul39
  %idxprom41 = zext i32 %add40 to i64
  %arrayidx42 = getelementptr inbounds float, ptr %d_grid, i64 %idxprom41
  %idxprom43 = zext nneg i32 %k32.070 to i64
  %arrayidx44 = getelementptr inbounds [288 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom43
  %12 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %13 = atomicrmw fadd ptr %arrayidx42, float %12 seq_cst, align 4
  %add48 = add nuw nsw i32 %k32.070, %5
  %cmp35 = icmp ult i32 %add48, 288
  br i1 %cmp35, label %for.body37, label %for.cond.cleanup36, !llvm.loop !14
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"float", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !7, i64 0}
!13 = distinct !{!13, !10}
!14 = distinct !{!14, !10}
