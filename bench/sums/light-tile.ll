; ModuleID = 'light-tile.cu'
source_filename = "light-tile.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ8gradientE4tile = internal unnamed_addr addrspace(3) global [8 x [8 x float]] undef, align 4
@_ZZ8gradientE7weights = internal unnamed_addr addrspace(3) global [8 x [8 x float]] undef, align 4
@_ZZ8gradientE6d_tile = internal addrspace(3) global [8 x [8 x float]] undef, align 4

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr noalias nocapture noundef readonly %a, ptr noalias nocapture noundef readonly %b, ptr noalias nocapture noundef %d_a) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %1 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %2 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %3 = shl i32 %2, 6
  %4 = shl nuw nsw i32 %1, 3
  %mul3 = add nuw nsw i32 %4, %0
  %add4 = add i32 %mul3, %3
  %idxprom = sext i32 %add4 to i64
  %arrayidx = getelementptr inbounds float, ptr %a, i64 %idxprom
  %5 = load float, ptr %arrayidx, align 4, !tbaa !5
  %idxprom5 = zext nneg i32 %1 to i64
  %idxprom7 = zext nneg i32 %0 to i64
  %arrayidx8 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom5, i64 %idxprom7
  store float %5, ptr %arrayidx8, align 4, !tbaa !5
  %idxprom11 = zext nneg i32 %mul3 to i64
  %arrayidx12 = getelementptr inbounds float, ptr %b, i64 %idxprom11
  %6 = load float, ptr %arrayidx12, align 4, !tbaa !5
  %arrayidx16 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 %idxprom5, i64 %idxprom7
  store float %6, ptr %arrayidx16, align 4, !tbaa !5
  %arrayidx20 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom5, i64 %idxprom7
  store float 0.000000e+00, ptr %arrayidx20, align 4, !tbaa !5
  tail call void @llvm.nvvm.barrier0()
  %arrayidx24 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom5, i64 0
  %7 = load float, ptr %arrayidx24, align 4, !tbaa !5
  %arrayidx28 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 0, i64 %idxprom7
  %8 = load float, ptr %arrayidx28, align 4, !tbaa !5
  %mul29 = fmul contract float %7, %8
  %add30 = fadd contract float %mul29, 0.000000e+00
  %arrayidx24.1 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom5, i64 1
  %9 = load float, ptr %arrayidx24.1, align 4, !tbaa !5
  %arrayidx28.1 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 1, i64 %idxprom7
  %10 = load float, ptr %arrayidx28.1, align 4, !tbaa !5
  %mul29.1 = fmul contract float %9, %10
  %add30.1 = fadd contract float %add30, %mul29.1
  %arrayidx24.2 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom5, i64 2
  %11 = load float, ptr %arrayidx24.2, align 4, !tbaa !5
  %arrayidx28.2 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 2, i64 %idxprom7
  %12 = load float, ptr %arrayidx28.2, align 4, !tbaa !5
  %mul29.2 = fmul contract float %11, %12
  %add30.2 = fadd contract float %add30.1, %mul29.2
  %arrayidx24.3 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom5, i64 3
  %13 = load float, ptr %arrayidx24.3, align 4, !tbaa !5
  %arrayidx28.3 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 3, i64 %idxprom7
  %14 = load float, ptr %arrayidx28.3, align 4, !tbaa !5
  %mul29.3 = fmul contract float %13, %14
  %add30.3 = fadd contract float %add30.2, %mul29.3
  %arrayidx24.4 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom5, i64 4
  %15 = load float, ptr %arrayidx24.4, align 4, !tbaa !5
  %arrayidx28.4 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 4, i64 %idxprom7
  %16 = load float, ptr %arrayidx28.4, align 4, !tbaa !5
  %mul29.4 = fmul contract float %15, %16
  %add30.4 = fadd contract float %add30.3, %mul29.4
  %arrayidx24.5 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom5, i64 5
  %17 = load float, ptr %arrayidx24.5, align 4, !tbaa !5
  %arrayidx28.5 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 5, i64 %idxprom7
  %18 = load float, ptr %arrayidx28.5, align 4, !tbaa !5
  %mul29.5 = fmul contract float %17, %18
  %add30.5 = fadd contract float %add30.4, %mul29.5
  %arrayidx24.6 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom5, i64 6
  %19 = load float, ptr %arrayidx24.6, align 4, !tbaa !5
  %arrayidx28.6 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 6, i64 %idxprom7
  %20 = load float, ptr %arrayidx28.6, align 4, !tbaa !5
  %mul29.6 = fmul contract float %19, %20
  %add30.6 = fadd contract float %add30.5, %mul29.6
  %arrayidx24.7 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE4tile to ptr), i64 0, i64 %idxprom5, i64 7
  %21 = load float, ptr %arrayidx24.7, align 4, !tbaa !5
  %arrayidx28.7 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE7weights to ptr), i64 0, i64 7, i64 %idxprom7
  %22 = load float, ptr %arrayidx28.7, align 4, !tbaa !5
  %mul29.7 = fmul contract float %21, %22
  %add30.7 = fadd contract float %add30.6, %mul29.7
  %arrayidx39 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom5, i64 0
  %mul44 = fmul contract float %add30.7, %8
  %23 = atomicrmw fadd ptr %arrayidx39, float %mul44 seq_cst, align 4
  %arrayidx39.1 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom5, i64 1
  %24 = load float, ptr %arrayidx28.1, align 4, !tbaa !5
  %mul44.1 = fmul contract float %add30.7, %24
  %25 = atomicrmw fadd ptr %arrayidx39.1, float %mul44.1 seq_cst, align 4
  %arrayidx39.2 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom5, i64 2
  %26 = load float, ptr %arrayidx28.2, align 4, !tbaa !5
  %mul44.2 = fmul contract float %add30.7, %26
  %27 = atomicrmw fadd ptr %arrayidx39.2, float %mul44.2 seq_cst, align 4
  %arrayidx39.3 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom5, i64 3
  %28 = load float, ptr %arrayidx28.3, align 4, !tbaa !5
  %mul44.3 = fmul contract float %add30.7, %28
  %29 = atomicrmw fadd ptr %arrayidx39.3, float %mul44.3 seq_cst, align 4
  %arrayidx39.4 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom5, i64 4
  %30 = load float, ptr %arrayidx28.4, align 4, !tbaa !5
  %mul44.4 = fmul contract float %add30.7, %30
  %31 = atomicrmw fadd ptr %arrayidx39.4, float %mul44.4 seq_cst, align 4
  %arrayidx39.5 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom5, i64 5
  %32 = load float, ptr %arrayidx28.5, align 4, !tbaa !5
  %mul44.5 = fmul contract float %add30.7, %32
  %33 = atomicrmw fadd ptr %arrayidx39.5, float %mul44.5 seq_cst, align 4
  %arrayidx39.6 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom5, i64 6
  %34 = load float, ptr %arrayidx28.6, align 4, !tbaa !5
  %mul44.6 = fmul contract float %add30.7, %34
  %35 = atomicrmw fadd ptr %arrayidx39.6, float %mul44.6 seq_cst, align 4
  %arrayidx39.7 = getelementptr inbounds [8 x [8 x float]], ptr addrspacecast (ptr addrspace(3) @_ZZ8gradientE6d_tile to ptr), i64 0, i64 %idxprom5, i64 7
  %36 = load float, ptr %arrayidx28.7, align 4, !tbaa !5
  %mul44.7 = fmul contract float %add30.7, %36
  %37 = atomicrmw fadd ptr %arrayidx39.7, float %mul44.7 seq_cst, align 4
  tail call void @llvm.nvvm.barrier0()
  %38 = load float, ptr %arrayidx20, align 4, !tbaa !5
  %arrayidx54 = getelementptr inbounds float, ptr %d_a, i64 %idxprom
  %39 = load float, ptr %arrayidx54, align 4, !tbaa !5
  %add55 = fadd contract float %38, %39
  store float %add55, ptr %arrayidx54, align 4, !tbaa !5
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
