; ModuleID = 'row-repeats.cu'
source_filename = "row-repeats.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %g, ptr nocapture noundef %d_small, i32 noundef %width, i32 noundef %height, i32 noundef %factor) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %mul.i = mul i32 %0, %1
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %add.i = add i32 %mul.i, %2
  %mul = mul nsw i32 %factor, %width
  %div = sdiv i32 %add.i, %mul
  %3 = mul i32 %div, %mul
  %rem.decomposed = sub i32 %add.i, %3
  %mul2 = mul nsw i32 %factor, %height
  %div5 = sdiv i32 %div, %mul2
  %4 = mul i32 %div5, %mul2
  %rem3.decomposed = sub i32 %div, %4
  %mul6 = mul nsw i32 %div5, %height
  %div7 = sdiv i32 %rem3.decomposed, %factor
  %add = add nsw i32 %mul6, %div7
  %mul8 = mul nsw i32 %add, %width
  %div9 = sdiv i32 %rem.decomposed, %factor
  %add10 = add nsw i32 %mul8, %div9
  %idxprom = sext i32 %add10 to i64
  %arrayidx = getelementptr inbounds float, ptr %d_small, i64 %idxprom
  %idxprom11 = sext i32 %add.i to i64
  %arrayidx12 = getelementptr inbounds float, ptr %g, i64 %idxprom11
  %5 = load float, ptr %arrayidx12, align 4, !tbaa !5
  %6 = atomicrmw fadd ptr %arrayidx, float %5 seq_cst, align 4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

attributes #0 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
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
!6 = !{!"float", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
