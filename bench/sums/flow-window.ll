; ModuleID = 'flow-window.cu'
source_filename = "flow-window.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %flow, ptr noalias nocapture noundef readonly %g, ptr nocapture noundef %d_image, i32 noundef %width, i32 noundef %height) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %mul.i = mul i32 %0, %1
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %add.i = add i32 %mul.i, %2
  %div = sdiv i32 %add.i, %width
  %3 = mul i32 %div, %width
  %rem.decomposed = sub i32 %add.i, %3
  %conv = sitofp i32 %rem.decomposed to float
  %mul = shl nsw i32 %add.i, 1
  %idxprom = sext i32 %mul to i64
  %arrayidx = getelementptr inbounds float, ptr %flow, i64 %idxprom
  %4 = load float, ptr %arrayidx, align 4, !tbaa !5
  %mul1 = fmul contract float %4, 2.000000e+00
  %add = fadd contract float %mul1, %conv
  %conv2 = sitofp i32 %div to float
  %add4 = or disjoint i32 %mul, 1
  %idxprom5 = sext i32 %add4 to i64
  %arrayidx6 = getelementptr inbounds float, ptr %flow, i64 %idxprom5
  %5 = load float, ptr %arrayidx6, align 4, !tbaa !5
  %mul7 = fmul contract float %5, 2.000000e+00
  %add8 = fadd contract float %mul7, %conv2
  %conv9 = fptosi float %add to i32
  %conv10 = fptosi float %add8 to i32
  %idxprom43 = sext i32 %add.i to i64
  %arrayidx44 = getelementptr inbounds float, ptr %g, i64 %idxprom43
  %add18 = add nsw i32 %conv10, -1
  %conv19 = sitofp i32 %add18 to float
  %sub20 = fsub contract float %add8, %conv19
  %6 = tail call contract float @llvm.fabs.f32(float %sub20)
  %sub21 = fsub contract float 1.000000e+00, %6
  %cmp23 = fcmp contract ogt float %sub21, 0.000000e+00
  %cmp32 = icmp sgt i32 %conv10, 0
  %cmp35 = icmp sle i32 %conv10, %height
  %7 = and i1 %cmp32, %cmp35
  %mul37 = mul nsw i32 %add18, %width
  %add38 = add nsw i32 %mul37, %conv9
  %add15 = add nsw i32 %conv9, -1
  %conv16 = sitofp i32 %add15 to float
  %sub = fsub contract float %add, %conv16
  %8 = tail call contract float @llvm.fabs.f32(float %sub)
  %sub17 = fsub contract float 1.000000e+00, %8
  %cmp22 = fcmp contract ogt float %sub17, 0.000000e+00
  %or.cond = select i1 %cmp22, i1 %cmp23, i1 false
  %cmp26 = icmp sgt i32 %conv9, 0
  %cmp29 = icmp sle i32 %conv9, %width
  %9 = and i1 %cmp26, %cmp29
  %or.cond79 = select i1 %or.cond, i1 %9, i1 false
  %or.cond81 = select i1 %or.cond79, i1 %7, i1 false
  br i1 %or.cond81, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %10 = sext i32 %add38 to i64
  %11 = getelementptr float, ptr %d_image, i64 %10
  %arrayidx41 = getelementptr i8, ptr %11, i64 -4
  %mul42 = fmul contract float %sub21, %sub17
  %12 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %mul45 = fmul contract float %mul42, %12
  %13 = atomicrmw fadd ptr %arrayidx41, float %mul45 seq_cst, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %conv16.1 = sitofp i32 %conv9 to float
  %sub.1 = fsub contract float %add, %conv16.1
  %14 = tail call contract float @llvm.fabs.f32(float %sub.1)
  %sub17.1 = fsub contract float 1.000000e+00, %14
  %cmp22.1 = fcmp contract ogt float %sub17.1, 0.000000e+00
  %or.cond.1 = select i1 %cmp22.1, i1 %cmp23, i1 false
  %cmp26.1 = icmp sgt i32 %conv9, -1
  %cmp29.1 = icmp slt i32 %conv9, %width
  %15 = and i1 %cmp26.1, %cmp29.1
  %or.cond79.1 = select i1 %or.cond.1, i1 %15, i1 false
  %or.cond81.1 = select i1 %or.cond79.1, i1 %7, i1 false
  br i1 %or.cond81.1, label %if.then.1, label %if.end.1

if.then.1:                                        ; preds = %if.end
  %idxprom40.1 = sext i32 %add38 to i64
  %arrayidx41.1 = getelementptr inbounds float, ptr %d_image, i64 %idxprom40.1
  %mul42.1 = fmul contract float %sub21, %sub17.1
  %16 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %mul45.1 = fmul contract float %mul42.1, %16
  %17 = atomicrmw fadd ptr %arrayidx41.1, float %mul45.1 seq_cst, align 4
  br label %if.end.1

if.end.1:                                         ; preds = %if.then.1, %if.end
  %add15.2 = add nsw i32 %conv9, 1
  %conv16.2 = sitofp i32 %add15.2 to float
  %sub.2 = fsub contract float %add, %conv16.2
  %18 = tail call contract float @llvm.fabs.f32(float %sub.2)
  %sub17.2 = fsub contract float 1.000000e+00, %18
  %cmp22.2 = fcmp contract ogt float %sub17.2, 0.000000e+00
  %or.cond.2 = select i1 %cmp22.2, i1 %cmp23, i1 false
  %cmp26.2 = icmp sgt i32 %conv9, -2
  %cmp29.2 = icmp slt i32 %add15.2, %width
  %19 = and i1 %cmp26.2, %cmp29.2
  %or.cond79.2 = select i1 %or.cond.2, i1 %19, i1 false
  %or.cond81.2 = select i1 %or.cond79.2, i1 %7, i1 false
  br i1 %or.cond81.2, label %if.then.2, label %if.end.2

if.then.2:                                        ; preds = %if.end.1
  %20 = sext i32 %add38 to i64
  %21 = getelementptr float, ptr %d_image, i64 %20
  %arrayidx41.2 = getelementptr i8, ptr %21, i64 4
  %mul42.2 = fmul contract float %sub21, %sub17.2
  %22 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %mul45.2 = fmul contract float %mul42.2, %22
  %23 = atomicrmw fadd ptr %arrayidx41.2, float %mul45.2 seq_cst, align 4
  br label %if.end.2

if.end.2:                                         ; preds = %if.then.2, %if.end.1
  %conv19.1 = sitofp i32 %conv10 to float
  %sub20.1 = fsub contract float %add8, %conv19.1
  %24 = tail call contract float @llvm.fabs.f32(float %sub20.1)
  %sub21.1 = fsub contract float 1.000000e+00, %24
  %cmp23.1 = fcmp contract ogt float %sub21.1, 0.000000e+00
  %cmp32.1 = icmp sgt i32 %conv10, -1
  %cmp35.1 = icmp slt i32 %conv10, %height
  %25 = and i1 %cmp32.1, %cmp35.1
  %mul37.1 = mul nsw i32 %conv10, %width
  %add38.1 = add nsw i32 %mul37.1, %conv9
  %or.cond.188 = select i1 %cmp22, i1 %cmp23.1, i1 false
  %or.cond79.191 = select i1 %or.cond.188, i1 %9, i1 false
  %or.cond81.192 = select i1 %or.cond79.191, i1 %25, i1 false
  br i1 %or.cond81.192, label %if.then.197, label %if.end.198

if.then.197:                                      ; preds = %if.end.2
  %26 = sext i32 %add38.1 to i64
  %27 = getelementptr float, ptr %d_image, i64 %26
  %arrayidx41.194 = getelementptr i8, ptr %27, i64 -4
  %mul42.195 = fmul contract float %sub21.1, %sub17
  %28 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %mul45.196 = fmul contract float %mul42.195, %28
  %29 = atomicrmw fadd ptr %arrayidx41.194, float %mul45.196 seq_cst, align 4
  br label %if.end.198

if.end.198:                                       ; preds = %if.then.197, %if.end.2
  %or.cond.1.1 = select i1 %cmp22.1, i1 %cmp23.1, i1 false
  %or.cond79.1.1 = select i1 %or.cond.1.1, i1 %15, i1 false
  %or.cond81.1.1 = select i1 %or.cond79.1.1, i1 %25, i1 false
  br i1 %or.cond81.1.1, label %if.then.1.1, label %if.end.1.1

if.then.1.1:                                      ; preds = %if.end.198
  %idxprom40.1.1 = sext i32 %add38.1 to i64
  %arrayidx41.1.1 = getelementptr inbounds float, ptr %d_image, i64 %idxprom40.1.1
  %mul42.1.1 = fmul contract float %sub21.1, %sub17.1
  %30 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %mul45.1.1 = fmul contract float %mul42.1.1, %30
  %31 = atomicrmw fadd ptr %arrayidx41.1.1, float %mul45.1.1 seq_cst, align 4
  br label %if.end.1.1

if.end.1.1:                                       ; preds = %if.then.1.1, %if.end.198
  %or.cond.2.1 = select i1 %cmp22.2, i1 %cmp23.1, i1 false
  %or.cond79.2.1 = select i1 %or.cond.2.1, i1 %19, i1 false
  %or.cond81.2.1 = select i1 %or.cond79.2.1, i1 %25, i1 false
  br i1 %or.cond81.2.1, label %if.then.2.1, label %if.end.2.1

if.then.2.1:                                      ; preds = %if.end.1.1
  %32 = sext i32 %add38.1 to i64
  %33 = getelementptr float, ptr %d_image, i64 %32
  %arrayidx41.2.1 = getelementptr i8, ptr %33, i64 4
  %mul42.2.1 = fmul contract float %sub21.1, %sub17.2
  %34 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %mul45.2.1 = fmul contract float %mul42.2.1, %34
  %35 = atomicrmw fadd ptr %arrayidx41.2.1, float %mul45.2.1 seq_cst, align 4
  br label %if.end.2.1

if.end.2.1:                                       ; preds = %if.then.2.1, %if.end.1.1
  %add18.2 = add nsw i32 %conv10, 1
  %conv19.2 = sitofp i32 %add18.2 to float
  %sub20.2 = fsub contract float %add8, %conv19.2
  %36 = tail call contract float @llvm.fabs.f32(float %sub20.2)
  %sub21.2 = fsub contract float 1.000000e+00, %36
  %cmp23.2 = fcmp contract ogt float %sub21.2, 0.000000e+00
  %cmp32.2 = icmp sgt i32 %conv10, -2
  %cmp35.2 = icmp slt i32 %add18.2, %height
  %37 = and i1 %cmp32.2, %cmp35.2
  %mul37.2 = mul nsw i32 %add18.2, %width
  %add38.2 = add nsw i32 %mul37.2, %conv9
  %or.cond.2104 = select i1 %cmp22, i1 %cmp23.2, i1 false
  %or.cond79.2107 = select i1 %or.cond.2104, i1 %9, i1 false
  %or.cond81.2108 = select i1 %or.cond79.2107, i1 %37, i1 false
  br i1 %or.cond81.2108, label %if.then.2114, label %if.end.2115

if.then.2114:                                     ; preds = %if.end.2.1
  %38 = sext i32 %add38.2 to i64
  %39 = getelementptr float, ptr %d_image, i64 %38
  %arrayidx41.2111 = getelementptr i8, ptr %39, i64 -4
  %mul42.2112 = fmul contract float %sub21.2, %sub17
  %40 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %mul45.2113 = fmul contract float %mul42.2112, %40
  %41 = atomicrmw fadd ptr %arrayidx41.2111, float %mul45.2113 seq_cst, align 4
  br label %if.end.2115

if.end.2115:                                      ; preds = %if.then.2114, %if.end.2.1
  %or.cond.1.2 = select i1 %cmp22.1, i1 %cmp23.2, i1 false
  %or.cond79.1.2 = select i1 %or.cond.1.2, i1 %15, i1 false
  %or.cond81.1.2 = select i1 %or.cond79.1.2, i1 %37, i1 false
  br i1 %or.cond81.1.2, label %if.then.1.2, label %if.end.1.2

if.then.1.2:                                      ; preds = %if.end.2115
  %idxprom40.1.2 = sext i32 %add38.2 to i64
  %arrayidx41.1.2 = getelementptr inbounds float, ptr %d_image, i64 %idxprom40.1.2
  %mul42.1.2 = fmul contract float %sub21.2, %sub17.1
  %42 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %mul45.1.2 = fmul contract float %mul42.1.2, %42
  %43 = atomicrmw fadd ptr %arrayidx41.1.2, float %mul45.1.2 seq_cst, align 4
  br label %if.end.1.2

if.end.1.2:                                       ; preds = %if.then.1.2, %if.end.2115
  %or.cond.2.2 = select i1 %cmp22.2, i1 %cmp23.2, i1 false
  %or.cond79.2.2 = select i1 %or.cond.2.2, i1 %19, i1 false
  %or.cond81.2.2 = select i1 %or.cond79.2.2, i1 %37, i1 false
  br i1 %or.cond81.2.2, label %if.then.2.2, label %if.end.2.2

if.then.2.2:                                      ; preds = %if.end.1.2
  %44 = sext i32 %add38.2 to i64
  %45 = getelementptr float, ptr %d_image, i64 %44
  %arrayidx41.2.2 = getelementptr i8, ptr %45, i64 4
  %mul42.2.2 = fmul contract float %sub21.2, %sub17.2
  %46 = load float, ptr %arrayidx44, align 4, !tbaa !5
  %mul45.2.2 = fmul contract float %mul42.2.2, %46
  %47 = atomicrmw fadd ptr %arrayidx41.2.2, float %mul45.2.2 seq_cst, align 4
  br label %if.end.2.2

if.end.2.2:                                       ; preds = %if.then.2.2, %if.end.1.2
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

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
