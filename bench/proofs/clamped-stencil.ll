; ModuleID = 'clamped-stencil.cu'
source_filename = "clamped-stencil.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef %d_u, ptr nocapture noundef readonly %d_v, i32 noundef %width, i32 noundef %height) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %mul.i = mul i32 %0, %1
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %add.i = add i32 %mul.i, %2
  %3 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %4 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %mul.i29 = mul nuw nsw i32 %3, %4
  %5 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %add.i30 = add nuw nsw i32 %mul.i29, %5
  %cmp.not = icmp slt i32 %add.i, %width
  %cmp2.not = icmp slt i32 %add.i30, %height
  %or.cond = select i1 %cmp.not, i1 %cmp2.not, i1 false
  br i1 %or.cond, label %if.end, label %cleanup

if.end:                                           ; preds = %entry
  %mul = mul nsw i32 %add.i30, %width
  %add = add nsw i32 %mul, %add.i
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds float, ptr %d_v, i64 %idxprom
  %6 = load float, ptr %arrayidx, align 4, !tbaa !5
  %sub.i = add nsw i32 %height, -1
  %7 = tail call i32 @llvm.umin.i32(i32 %add.i30, i32 %sub.i)
  %mul.i31 = mul nsw i32 %7, %width
  %sub2.i = add nsw i32 %width, -1
  %spec.select.i6.i = tail call i32 @llvm.smax.i32(i32 %add.i, i32 0)
  %add.i32 = add nsw i32 %mul.i31, %spec.select.i6.i
  %idxprom.i = sext i32 %add.i32 to i64
  %arrayidx.i = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i
  %mul4 = fmul contract float %6, -4.000000e+00
  %8 = atomicrmw fadd ptr %arrayidx.i, float %mul4 monotonic, align 4
  %9 = tail call i32 @llvm.smax.i32(i32 %add.i, i32 1)
  %spec.select.i6.i39 = add nsw i32 %9, -1
  %add.i40 = add nsw i32 %spec.select.i6.i39, %mul.i31
  %idxprom.i41 = sext i32 %add.i40 to i64
  %arrayidx.i42 = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i41
  %10 = atomicrmw fadd ptr %arrayidx.i42, float %6 monotonic, align 4
  %add6 = add nsw i32 %add.i, 1
  %cmp.i4.i47 = icmp slt i32 %add.i, -1
  %cond.i5.i48 = tail call i32 @llvm.smin.i32(i32 %add6, i32 %sub2.i)
  %spec.select.i6.i49 = select i1 %cmp.i4.i47, i32 0, i32 %cond.i5.i48
  %add.i50 = add nsw i32 %mul.i31, %spec.select.i6.i49
  %idxprom.i51 = sext i32 %add.i50 to i64
  %arrayidx.i52 = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i51
  %11 = atomicrmw fadd ptr %arrayidx.i52, float %6 monotonic, align 4
  %12 = tail call i32 @llvm.umax.i32(i32 %add.i30, i32 1)
  %spec.select.i.i = add nsw i32 %12, -1
  %mul.i55 = mul nsw i32 %spec.select.i.i, %width
  %add.i60 = add nsw i32 %spec.select.i6.i, %mul.i55
  %idxprom.i61 = sext i32 %add.i60 to i64
  %arrayidx.i62 = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i61
  %13 = atomicrmw fadd ptr %arrayidx.i62, float %6 monotonic, align 4
  %add10 = add nuw nsw i32 %add.i30, 1
  %14 = tail call i32 @llvm.umin.i32(i32 %add10, i32 %sub.i)
  %mul.i67 = mul nsw i32 %14, %width
  %add.i72 = add nsw i32 %mul.i67, %spec.select.i6.i
  %idxprom.i73 = sext i32 %add.i72 to i64
  %arrayidx.i74 = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i73
  %15 = atomicrmw fadd ptr %arrayidx.i74, float %6 monotonic, align 4
  br label %cleanup

cleanup:                                          ; preds = %entry, %if.end
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #2

attributes #0 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
