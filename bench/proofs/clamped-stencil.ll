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
  %mul.i34 = mul nuw nsw i32 %3, %4
  %5 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %add.i35 = add nuw nsw i32 %mul.i34, %5
  %cmp.not = icmp slt i32 %add.i, %width
  %cmp2.not = icmp slt i32 %add.i35, %height
  %or.cond = select i1 %cmp.not, i1 %cmp2.not, i1 false
  br i1 %or.cond, label %if.end, label %cleanup

if.end:                                           ; preds = %entry
  %mul = mul nsw i32 %add.i35, %width
  %add = add nsw i32 %mul, %add.i
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds float, ptr %d_v, i64 %idxprom
  %6 = load float, ptr %arrayidx, align 4, !tbaa !5
  %sub.i = add nsw i32 %height, -1
  %7 = tail call i32 @llvm.umin.i32(i32 %add.i35, i32 %sub.i)
  %mul.i36 = mul nsw i32 %7, %width
  %sub2.i = add nsw i32 %width, -1
  %spec.select.i6.i = tail call i32 @llvm.smax.i32(i32 %add.i, i32 0)
  %add.i37 = add nsw i32 %mul.i36, %spec.select.i6.i
  %idxprom.i = sext i32 %add.i37 to i64
  %arrayidx.i = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i
  %mul4 = fmul contract float %6, -4.000000e+00
  %8 = atomicrmw fadd ptr %arrayidx.i, float %mul4 seq_cst, align 4
  %9 = tail call i32 @llvm.smax.i32(i32 %add.i, i32 1)
  %spec.select.i6.i44 = add nsw i32 %9, -1
  %add.i45 = add nsw i32 %spec.select.i6.i44, %mul.i36
  %idxprom.i46 = sext i32 %add.i45 to i64
  %arrayidx.i47 = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i46
  %10 = atomicrmw fadd ptr %arrayidx.i47, float %6 seq_cst, align 4
  %add8 = add nsw i32 %add.i, 1
  %cmp.i4.i52 = icmp slt i32 %add.i, -1
  %cond.i5.i53 = tail call i32 @llvm.smin.i32(i32 %add8, i32 %sub2.i)
  %spec.select.i6.i54 = select i1 %cmp.i4.i52, i32 0, i32 %cond.i5.i53
  %add.i55 = add nsw i32 %mul.i36, %spec.select.i6.i54
  %idxprom.i56 = sext i32 %add.i55 to i64
  %arrayidx.i57 = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i56
  %11 = atomicrmw fadd ptr %arrayidx.i57, float %6 seq_cst, align 4
  %12 = tail call i32 @llvm.umax.i32(i32 %add.i35, i32 1)
  %spec.select.i.i = add nsw i32 %12, -1
  %mul.i60 = mul nsw i32 %spec.select.i.i, %width
  %add.i65 = add nsw i32 %spec.select.i6.i, %mul.i60
  %idxprom.i66 = sext i32 %add.i65 to i64
  %arrayidx.i67 = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i66
  %13 = atomicrmw fadd ptr %arrayidx.i67, float %6 seq_cst, align 4
  %add14 = add nuw nsw i32 %add.i35, 1
  %14 = tail call i32 @llvm.umin.i32(i32 %add14, i32 %sub.i)
  %mul.i72 = mul nsw i32 %14, %width
  %add.i77 = add nsw i32 %mul.i72, %spec.select.i6.i
  %idxprom.i78 = sext i32 %add.i77 to i64
  %arrayidx.i79 = getelementptr inbounds float, ptr %d_u, i64 %idxprom.i78
  %15 = atomicrmw fadd ptr %arrayidx.i79, float %6 seq_cst, align 4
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
