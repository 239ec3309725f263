; ModuleID = 'summed-runs.cu'
source_filename = "summed-runs.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %keys, ptr nocapture noundef readonly %g, ptr nocapture noundef %d) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %mul.i = mul i32 %0, %1
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %add.i = add i32 %mul.i, %2
  %rem = and i32 %2, 31
  %idxprom = sext i32 %add.i to i64
  %arrayidx = getelementptr inbounds i32, ptr %keys, i64 %idxprom
  %3 = load i32, ptr %arrayidx, align 4, !tbaa !5
  %arrayidx3 = getelementptr inbounds float, ptr %g, i64 %idxprom
  %4 = load float, ptr %arrayidx3, align 4, !tbaa !9
  %5 = tail call contract float @llvm.nvvm.shfl.sync.up.f32(i32 -1, float %4, i32 1, i32 0)
  %6 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %3, i32 1, i32 0)
  %cmp4 = icmp ne i32 %6, %3
  %cmp5.not = icmp eq i32 %rem, 0
  %or.cond25 = or i1 %cmp5.not, %cmp4
  %add = fadd contract float %4, %5
  %total.1 = select i1 %or.cond25, float %4, float %add
  %7 = tail call contract float @llvm.nvvm.shfl.sync.up.f32(i32 -1, float %total.1, i32 2, i32 0)
  %8 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %3, i32 2, i32 0)
  %cmp4.1 = icmp ne i32 %8, %3
  %cmp5.not.1 = icmp ult i32 %rem, 2
  %or.cond25.1 = or i1 %cmp5.not.1, %cmp4.1
  %add.1 = fadd contract float %total.1, %7
  %total.1.1 = select i1 %or.cond25.1, float %total.1, float %add.1
  %9 = tail call contract float @llvm.nvvm.shfl.sync.up.f32(i32 -1, float %total.1.1, i32 4, i32 0)
  %10 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %3, i32 4, i32 0)
  %cmp4.2 = icmp ne i32 %10, %3
  %cmp5.not.2 = icmp ult i32 %rem, 4
  %or.cond25.2 = or i1 %cmp5.not.2, %cmp4.2
  %add.2 = fadd contract float %total.1.1, %9
  %total.1.2 = select i1 %or.cond25.2, float %total.1.1, float %add.2
  %11 = tail call contract float @llvm.nvvm.shfl.sync.up.f32(i32 -1, float %total.1.2, i32 8, i32 0)
  %12 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %3, i32 8, i32 0)
  %cmp4.3 = icmp ne i32 %12, %3
  %cmp5.not.3 = icmp ult i32 %rem, 8
  %or.cond25.3 = or i1 %cmp5.not.3, %cmp4.3
  %add.3 = fadd contract float %total.1.2, %11
  %total.1.3 = select i1 %or.cond25.3, float %total.1.2, float %add.3
  %13 = tail call contract float @llvm.nvvm.shfl.sync.up.f32(i32 -1, float %total.1.3, i32 16, i32 0)
  %14 = tail call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %3, i32 16, i32 0)
  %15 = tail call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %3, i32 1, i32 31)
  %cmp6 = icmp ne i32 %15, %3
  %cmp7 = icmp eq i32 %rem, 31
  %or.cond = or i1 %cmp7, %cmp6
  br i1 %or.cond, label %if.then8, label %if.end12

if.then8:                                         ; preds = %entry
  %cmp5.not.4 = icmp ult i32 %rem, 16
  %cmp4.4 = icmp ne i32 %14, %3
  %or.cond25.4 = or i1 %cmp5.not.4, %cmp4.4
  %add.4 = fadd contract float %total.1.3, %13
  %total.1.4 = select i1 %or.cond25.4, float %total.1.3, float %add.4
  %idxprom9 = sext i32 %3 to i64
  %arrayidx10 = getelementptr inbounds float, ptr %d, i64 %idxprom9
  %16 = atomicrmw fadd ptr %arrayidx10, float %total.1.4 seq_cst, align 4
  br label %if.end12

if.end12:                                         ; preds = %entry, %if.then8
  ret void
}

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare float @llvm.nvvm.shfl.sync.up.f32(i32, float, i32, i32) #1

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.up.i32(i32, i32, i32, i32) #1

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { convergent mustprogress norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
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
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !7, i64 0}
