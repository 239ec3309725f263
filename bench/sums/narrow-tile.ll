; ModuleID = 'narrow-tile.cu'
source_filename = "narrow-tile.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ8gradientE7weights = internal unnamed_addr addrspace(3) global [4 x [4 x float]] undef, align 4
@_ZZ8gradientE6d_tile = internal addrspace(3) global [32 x [4 x float]] undef, align 4

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr noalias nocapture noundef readonly %g, ptr noalias nocapture noundef readonly %b, ptr noalias nocapture noundef %d_a) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %2 = shl nuw nsw i32 %1, 2
  %mul3 = add nuw nsw i32 %2, %0
  %cmp = icmp ult i32 %1, 4
  %idxprom7 = zext nneg i32 %1 to i64
  %idxprom9 = zext nneg i32 %0 to i64
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %arrayidx10 = getelementptr inbounds [4 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 %idxprom7, i64 %idxprom9
  %idxprom = zext nneg i32 %mul3 to i64
  %arrayidx = getelementptr inbounds float, ptr %b, i64 %idxprom
  %3 = load float, ptr %arrayidx, align 4, !tbaa !5
  store float %3, ptr %arrayidx10, align 4, !tbaa !5
  br label %if.end

if.end:                                           ; preds = %entry, %if.then
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = shl i32 %4, 7
  %add4 = add i32 %mul3, %5
  %arrayidx14 = getelementptr inbounds [32 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom7, i64 %idxprom9
  store float 0.000000e+00, ptr %arrayidx14, align 4, !tbaa !5
  tail call void @llvm.nvvm.barrier0()
  %idxprom15 = sext i32 %add4 to i64
  %arrayidx16 = getelementptr inbounds float, ptr %g, i64 %idxprom15
  %6 = load float, ptr %arrayidx16, align 4, !tbaa !5
  %arrayidx21 = getelementptr inbounds [32 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom7, i64 0
  %arrayidx25 = getelementptr inbounds [4 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 0, i64 %idxprom9
  %7 = load float, ptr %arrayidx25, align 4, !tbaa !5
  %mul26 = fmul contract float %6, %7
  %8 = atomicrmw fadd ptr %arrayidx21, float %mul26 seq_cst, align 4
  %arrayidx21.1 = getelementptr inbounds [32 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom7, i64 1
  %arrayidx25.1 = getelementptr inbounds [4 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 1, i64 %idxprom9
  %9 = load float, ptr %arrayidx25.1, align 4, !tbaa !5
  %mul26.1 = fmul contract float %6, %9
  %10 = atomicrmw fadd ptr %arrayidx21.1, float %mul26.1 seq_cst, align 4
  %arrayidx21.2 = getelementptr inbounds [32 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom7, i64 2
  %arrayidx25.2 = getelementptr inbounds [4 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 2, i64 %idxprom9
  %11 = load float, ptr %arrayidx25.2, align 4, !tbaa !5
  %mul26.2 = fmul contract float %6, %11
  %12 = atomicrmw fadd ptr %arrayidx21.2, float %mul26.2 seq_cst, align 4
  %arrayidx21.3 = getelementptr inbounds [32 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom7, i64 3
  %arrayidx25.3 = getelementptr inbounds [4 x [4 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 3, i64 %idxprom9
  %13 = load float, ptr %arrayidx25.3, align 4, !tbaa !5
  %mul26.3 = fmul contract float %6, %13
  %14 = atomicrmw fadd ptr %arrayidx21.3, float %mul26.3 seq_cst, align 4
  tail call void @llvm.nvvm.barrier0()
  %15 = load float, ptr %arrayidx14, align 4, !tbaa !5
  %arrayidx33 = getelementptr inbounds float, ptr %d_a, i64 %idxprom15
  %16 = load float, ptr %arrayidx33, align 4, !tbaa !5
  %add34 = fadd contract float %15, %16
  store float %add34, ptr %arrayidx33, align 4, !tbaa !5
  ret void
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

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
