; ModuleID = 'swap-early-load.cu'
source_filename = "swap-early-load.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readnone %table, ptr nocapture noundef %d_table, ptr nocapture noundef readonly %bin, ptr nocapture noundef readnone %y, ptr nocapture noundef %d_y, i64 noundef %n, i32 noundef %bins) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %conv = zext nneg i32 %0 to i64
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %conv2 = zext nneg i32 %1 to i64
  %mul = mul nuw nsw i64 %conv, %conv2
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %conv4 = zext nneg i32 %2 to i64
  %add = add nuw nsw i64 %mul, %conv4
  %cmp.not = icmp slt i64 %add, %n
  br i1 %cmp.not, label %lor.lhs.false, label %cleanup

lor.lhs.false:                                    ; preds = %entry
  %arrayidx = getelementptr inbounds i32, ptr %bin, i64 %add
  %3 = load i32, ptr %arrayidx, align 4, !tbaa !5
  %cmp5.not = icmp ult i32 %3, %bins
  br i1 %cmp5.not, label %if.end, label %cleanup

if.end:                                           ; preds = %lor.lhs.false
  %idxprom = zext i32 %3 to i64
  %arrayidx7 = getelementptr inbounds float, ptr %d_table, i64 %idxprom
  %4 = load i32, ptr %arrayidx7, align 4, !tbaa !5
  %arrayidx8 = getelementptr inbounds float, ptr %d_y, i64 %add
  %5 = load float, ptr %arrayidx8, align 4, !tbaa !9
  store float 0.000000e+00, ptr %arrayidx8, align 4, !tbaa !9
  br label %while.cond

while.cond:                                       ; preds = %while.cond, %if.end
  %seen.0 = phi i32 [ %4, %if.end ], [ %10, %while.cond ]
  %6 = bitcast i32 %seen.0 to float
  %add10 = fadd contract float %5, %6
  %7 = bitcast float %add10 to i32
  %8 = cmpxchg ptr %arrayidx7, i32 %seen.0, i32 %7 monotonic monotonic, align 4
  %9 = extractvalue { i32, i1 } %8, 1
  %10 = extractvalue { i32, i1 } %8, 0
  br i1 %9, label %cleanup, label %while.cond, !llvm.loop !11

cleanup:                                          ; preds = %while.cond, %entry, %lor.lhs.false
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !7, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
