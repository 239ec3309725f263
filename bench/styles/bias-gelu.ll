; ModuleID = 'bias-gelu.cu'
source_filename = "bias-gelu.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef writeonly %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = zext nneg i32 %6 to i64
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = zext nneg i32 %8 to i64
  %10 = mul nuw nsw i64 %7, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = zext nneg i32 %11 to i64
  %13 = add nuw nsw i64 %10, %12
  %14 = icmp ult i64 %13, %4
  br i1 %14, label %15, label %31

15:                                               ; preds = %5
  %16 = getelementptr inbounds float, ptr %0, i64 %13
  %17 = load float, ptr %16, align 4, !tbaa !6
  %18 = urem i64 %13, %3
  %19 = getelementptr inbounds float, ptr %1, i64 %18
  %20 = load float, ptr %19, align 4, !tbaa !6
  %21 = fadd contract float %17, %20
  %22 = fmul contract float %21, 0x3FA6E4E260000000
  %23 = fmul contract float %21, %22
  %24 = fmul contract float %21, %23
  %25 = fadd contract float %21, %24
  %26 = fmul contract float %25, 0xBFF9884540000000
  %27 = tail call contract float @__nv_expf(float noundef %26) #3
  %28 = fadd contract float %27, 1.000000e+00
  %29 = fdiv contract float %21, %28
  %30 = getelementptr inbounds float, ptr %2, i64 %13
  store float %29, ptr %30, align 4, !tbaa !6
  br label %31

31:                                               ; preds = %5, %15
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef writeonly %4, ptr nocapture noundef %5, i64 noundef %6, i64 noundef %7) local_unnamed_addr #0 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %10 = zext nneg i32 %9 to i64
  %11 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %12 = zext nneg i32 %11 to i64
  %13 = mul nuw nsw i64 %10, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %15 = zext nneg i32 %14 to i64
  %16 = add nuw nsw i64 %13, %15
  %17 = icmp ult i64 %16, %7
  br i1 %17, label %18, label %54

18:                                               ; preds = %8
  %19 = getelementptr inbounds float, ptr %0, i64 %16
  %20 = load float, ptr %19, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %21 = urem i64 %16, %6
  %22 = getelementptr inbounds float, ptr %2, i64 %21
  %23 = load float, ptr %22, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %24 = fadd contract float %20, %23
  %25 = fmul contract float %24, 0x3FA6E4E260000000
  %26 = fmul contract float %24, %25
  %27 = fmul contract float %24, %26
  %28 = fadd contract float %24, %27
  %29 = fmul contract float %28, 0xBFF9884540000000
  %30 = tail call contract float @__nv_expf(float noundef %29) #5
  %31 = fadd contract float %30, 1.000000e+00
  %32 = fdiv contract float %24, %31
  %33 = getelementptr inbounds float, ptr %4, i64 %16
  store float %32, ptr %33, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %34 = getelementptr inbounds float, ptr %5, i64 %16
  %35 = load float, ptr %34, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %34, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  %36 = tail call contract float @__nv_expf(float noundef %29) #5
  %37 = fadd contract float %36, 1.000000e+00
  %38 = fdiv fast float %35, %37
  %39 = tail call fast float @__nv_expf(float %29)
  %40 = fmul fast float %24, 0x3FF9884540000000
  %41 = fmul fast float %40, %39
  %42 = fmul fast float %41, %38
  %43 = fdiv fast float %42, %37
  %44 = fmul fast float %24, %24
  %45 = fmul fast float %44, 0x3FB6E4E260000000
  %46 = fadd fast float %45, %26
  %47 = fmul fast float %46, %43
  %48 = fadd fast float %43, %38
  %49 = fadd fast float %48, %47
  %50 = getelementptr inbounds float, ptr %3, i64 %21
  %51 = atomicrmw fadd ptr %50, float %49 monotonic, align 4
  %52 = getelementptr inbounds float, ptr %1, i64 %16
  %53 = atomicrmw fadd ptr %52, float %49 monotonic, align 4
  br label %54

54:                                               ; preds = %8, %18
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #2

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { convergent nounwind willreturn memory(none) }
attributes #4 = { mustprogress willreturn }
attributes #5 = { convergent mustprogress nounwind willreturn memory(none) }

!nvvm.annotations = !{!0, !1}
!llvm.module.flags = !{!2, !3, !4}
!llvm.ident = !{!5}

!0 = !{ptr @primal, !"kernel", i32 1}
!1 = !{ptr @gradient, !"kernel", i32 1}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"float", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"primal"}
!12 = distinct !{!12, !" diff: %"}
!13 = !{!14}
!14 = distinct !{!14, !12, !"shadow_0"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"primal"}
!17 = distinct !{!17, !" diff: %"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"shadow_0"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"primal"}
!22 = distinct !{!22, !" diff: %"}
!23 = !{!24}
!24 = distinct !{!24, !22, !"shadow_0"}
