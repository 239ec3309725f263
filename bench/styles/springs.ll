; ModuleID = 'springs.cu'
source_filename = "springs.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Vec3 = type { float, float, float }

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef readonly %4, ptr nocapture noundef writeonly %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add i32 %10, %11
  %13 = icmp slt i32 %12, %6
  br i1 %13, label %14, label %33

14:                                               ; preds = %7
  %15 = sext i32 %12 to i64
  %16 = getelementptr inbounds i32, ptr %1, i64 %15
  %17 = load i32, ptr %16, align 4, !tbaa !6
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds %struct.Vec3, ptr %0, i64 %18
  %20 = getelementptr inbounds i32, ptr %2, i64 %15
  %21 = load i32, ptr %20, align 4, !tbaa !6
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds %struct.Vec3, ptr %0, i64 %22
  %24 = tail call contract fastcc noundef float @_ZL8distanceRK4Vec3S1_(ptr noundef nonnull readonly align 4 dereferenceable(12) %19, ptr noundef nonnull readonly align 4 dereferenceable(12) %23) #5
  %25 = getelementptr inbounds float, ptr %3, i64 %15
  %26 = load float, ptr %25, align 4, !tbaa !10
  %27 = fsub contract float %24, %26
  %28 = load float, ptr %4, align 4, !tbaa !10
  %29 = fmul contract float %28, 5.000000e-01
  %30 = fmul contract float %27, %29
  %31 = fmul contract float %27, %30
  %32 = getelementptr inbounds float, ptr %5, i64 %15
  store float %31, ptr %32, align 4, !tbaa !10
  br label %33

33:                                               ; preds = %7, %14
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef readonly %4, ptr nocapture noundef %5, ptr nocapture noundef readonly %6, ptr nocapture noundef %7, ptr nocapture noundef writeonly %8, ptr nocapture noundef %9, i32 noundef %10) local_unnamed_addr #0 {
  %12 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #6
  %13 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #6
  %14 = mul i32 %12, %13
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #6
  %16 = add i32 %14, %15
  %17 = icmp slt i32 %16, %10
  br i1 %17, label %18, label %53

18:                                               ; preds = %11
  %19 = sext i32 %16 to i64
  %20 = getelementptr inbounds i32, ptr %2, i64 %19
  %21 = load i32, ptr %20, align 4, !tbaa !6, !alias.scope !12, !noalias !15, !invariant.group !17
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds %struct.Vec3, ptr %1, i64 %22
  %24 = getelementptr inbounds %struct.Vec3, ptr %0, i64 %22
  %25 = getelementptr inbounds i32, ptr %3, i64 %19
  %26 = load i32, ptr %25, align 4, !tbaa !6, !alias.scope !18, !noalias !21, !invariant.group !23
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds %struct.Vec3, ptr %1, i64 %27
  %29 = getelementptr inbounds %struct.Vec3, ptr %0, i64 %27
  %30 = tail call fastcc { { float, float, float }, float } @augmented__ZL8distanceRK4Vec3S1_(ptr readonly align 4 %24, ptr readonly align 4 %29)
  %31 = extractvalue { { float, float, float }, float } %30, 0
  %32 = extractvalue { { float, float, float }, float } %30, 1
  %33 = getelementptr inbounds float, ptr %4, i64 %19
  %34 = load float, ptr %33, align 4, !tbaa !10, !alias.scope !24, !noalias !27
  %35 = fsub contract float %32, %34
  %36 = load float, ptr %6, align 4, !tbaa !10, !alias.scope !29, !noalias !32
  %37 = fmul contract float %36, 5.000000e-01
  %38 = fmul contract float %35, %37
  %39 = fmul contract float %35, %38
  %40 = getelementptr inbounds float, ptr %8, i64 %19
  store float %39, ptr %40, align 4, !tbaa !10, !alias.scope !34, !noalias !37
  %41 = getelementptr inbounds float, ptr %9, i64 %19
  %42 = load float, ptr %41, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  store float 0.000000e+00, ptr %41, align 4, !tbaa !10, !alias.scope !37, !noalias !34
  %43 = fmul fast float %42, %38
  %44 = fmul fast float %42, %35
  %45 = fmul fast float %44, %37
  %46 = fadd fast float %45, %43
  %47 = fmul fast float %35, 5.000000e-01
  %48 = fmul fast float %47, %44
  %49 = atomicrmw fadd ptr %7, float %48 monotonic, align 4
  %50 = fneg fast float %46
  %51 = getelementptr inbounds float, ptr %5, i64 %19
  %52 = atomicrmw fadd ptr %51, float %50 monotonic, align 4
  tail call fastcc void @diffe_ZL8distanceRK4Vec3S1_(ptr align 4 %23, ptr align 4 %28, float %46, { float, float, float } %31)
  br label %53

53:                                               ; preds = %11, %18
  ret void
}

; Function Attrs: convergent mustprogress nofree noinline nounwind willreturn memory(argmem: read)
define internal fastcc noundef float @_ZL8distanceRK4Vec3S1_(ptr nocapture noundef nonnull readonly align 4 dereferenceable(12) %0, ptr nocapture noundef nonnull readonly align 4 dereferenceable(12) %1) unnamed_addr #1 {
  %3 = load float, ptr %0, align 4, !tbaa !10
  %4 = getelementptr inbounds i8, ptr %0, i64 4
  %5 = load float, ptr %4, align 4, !tbaa !10
  %6 = getelementptr inbounds i8, ptr %0, i64 8
  %7 = load float, ptr %6, align 4, !tbaa !10
  %8 = load float, ptr %1, align 4, !tbaa !10
  %9 = getelementptr inbounds i8, ptr %1, i64 4
  %10 = load float, ptr %9, align 4, !tbaa !10
  %11 = getelementptr inbounds i8, ptr %1, i64 8
  %12 = load float, ptr %11, align 4, !tbaa !10
  %13 = fsub contract float %3, %8
  %14 = fsub contract float %5, %10
  %15 = fsub contract float %7, %12
  %16 = fmul contract float %13, %13
  %17 = fmul contract float %14, %14
  %18 = fadd contract float %16, %17
  %19 = fmul contract float %15, %15
  %20 = fadd contract float %18, %19
  %21 = fadd contract float %20, 0x3F847AE140000000
  %22 = tail call contract float @__nv_sqrtf(float noundef %21) #7
  ret float %22
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_sqrtf(float noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree noinline nounwind willreturn memory(argmem: read)
define internal fastcc { { float, float, float }, float } @augmented__ZL8distanceRK4Vec3S1_(ptr nocapture noundef nonnull readonly align 4 dereferenceable(12) %0, ptr nocapture noundef nonnull readonly align 4 dereferenceable(12) %1) unnamed_addr #1 {
  %3 = load float, ptr %0, align 4, !tbaa !10, !alias.scope !39, !noalias !42
  %4 = getelementptr inbounds i8, ptr %0, i64 4
  %5 = load float, ptr %4, align 4, !tbaa !10, !alias.scope !39, !noalias !42
  %6 = getelementptr inbounds i8, ptr %0, i64 8
  %7 = load float, ptr %6, align 4, !tbaa !10, !alias.scope !39, !noalias !42
  %8 = load float, ptr %1, align 4, !tbaa !10, !alias.scope !44, !noalias !47
  %9 = getelementptr inbounds i8, ptr %1, i64 4
  %10 = load float, ptr %9, align 4, !tbaa !10, !alias.scope !44, !noalias !47
  %11 = getelementptr inbounds i8, ptr %1, i64 8
  %12 = load float, ptr %11, align 4, !tbaa !10, !alias.scope !44, !noalias !47
  %13 = fsub contract float %3, %8
  %14 = fsub contract float %5, %10
  %15 = fsub contract float %7, %12
  %16 = fmul contract float %13, %13
  %17 = fmul contract float %14, %14
  %18 = fadd contract float %16, %17
  %19 = fmul contract float %15, %15
  %20 = fadd contract float %18, %19
  %21 = fadd contract float %20, 0x3F847AE140000000
  %22 = tail call contract float @__nv_sqrtf(float noundef %21) #8
  %23 = insertvalue { { float, float, float }, float } poison, float %13, 0, 0
  %24 = insertvalue { { float, float, float }, float } %23, float %14, 0, 1
  %25 = insertvalue { { float, float, float }, float } %24, float %15, 0, 2
  %26 = insertvalue { { float, float, float }, float } %25, float %22, 1
  ret { { float, float, float }, float } %26
}

; Function Attrs: convergent mustprogress nofree noinline nounwind willreturn memory(argmem: readwrite)
define internal fastcc void @diffe_ZL8distanceRK4Vec3S1_(ptr nocapture align 4 %0, ptr nocapture align 4 %1, float %2, { float, float, float } %3) unnamed_addr #4 {
  %5 = getelementptr inbounds i8, ptr %0, i64 4
  %6 = getelementptr inbounds i8, ptr %0, i64 8
  %7 = getelementptr inbounds i8, ptr %1, i64 4
  %8 = getelementptr inbounds i8, ptr %1, i64 8
  %9 = extractvalue { float, float, float } %3, 0
  %10 = extractvalue { float, float, float } %3, 1
  %11 = extractvalue { float, float, float } %3, 2
  %12 = fmul contract float %9, %9
  %13 = fmul contract float %10, %10
  %14 = fadd contract float %12, %13
  %15 = fmul contract float %11, %11
  %16 = fadd contract float %15, %14
  %17 = fadd contract float %16, 0x3F847AE140000000
  %18 = fcmp fast ueq float %17, 0.000000e+00
  %19 = tail call fast float @__nv_sqrtf(float %17) #9
  %20 = fmul fast float %19, 2.000000e+00
  %21 = fdiv fast float %2, %20
  %22 = select fast i1 %18, float 0.000000e+00, float %21
  %23 = fmul fast float %11, 2.000000e+00
  %24 = fmul fast float %23, %22
  %25 = fmul fast float %10, 2.000000e+00
  %26 = fmul fast float %25, %22
  %27 = fmul fast float %9, 2.000000e+00
  %28 = fmul fast float %27, %22
  %29 = fneg fast float %24
  %30 = fneg fast float %26
  %31 = fneg fast float %28
  %32 = atomicrmw fadd ptr %8, float %29 monotonic, align 4
  %33 = atomicrmw fadd ptr %7, float %30 monotonic, align 4
  %34 = atomicrmw fadd ptr %1, float %31 monotonic, align 4
  %35 = atomicrmw fadd ptr %6, float %24 monotonic, align 4
  %36 = atomicrmw fadd ptr %5, float %26 monotonic, align 4
  %37 = atomicrmw fadd ptr %0, float %28 monotonic, align 4
  ret void
}

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree noinline nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sqrtf" "frame-pointer"="all" "implements"="llvm.sqrt.f32" "implements2"="sqrtf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { convergent mustprogress nofree noinline nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #5 = { convergent nounwind }
attributes #6 = { mustprogress willreturn }
attributes #7 = { convergent nounwind willreturn memory(none) }
attributes #8 = { convergent mustprogress nounwind willreturn memory(none) }
attributes #9 = { nounwind memory(none) }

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
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !8, i64 0}
!12 = !{!13}
!13 = distinct !{!13, !14, !"primal"}
!14 = distinct !{!14, !" diff: %"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"shadow_0"}
!17 = distinct !{}
!18 = !{!19}
!19 = distinct !{!19, !20, !"primal"}
!20 = distinct !{!20, !" diff: %"}
!21 = !{!22}
!22 = distinct !{!22, !20, !"shadow_0"}
!23 = distinct !{}
!24 = !{!25}
!25 = distinct !{!25, !26, !"primal"}
!26 = distinct !{!26, !" diff: %"}
!27 = !{!28}
!28 = distinct !{!28, !26, !"shadow_0"}
!29 = !{!30}
!30 = distinct !{!30, !31, !"primal"}
!31 = distinct !{!31, !" diff: %"}
!32 = !{!33}
!33 = distinct !{!33, !31, !"shadow_0"}
!34 = !{!35}
!35 = distinct !{!35, !36, !"primal"}
!36 = distinct !{!36, !" diff: %"}
!37 = !{!38}
!38 = distinct !{!38, !36, !"shadow_0"}
!39 = !{!40}
!40 = distinct !{!40, !41, !"primal"}
!41 = distinct !{!41, !" diff: %"}
!42 = !{!43}
!43 = distinct !{!43, !41, !"shadow_0"}
!44 = !{!45}
!45 = distinct !{!45, !46, !"primal"}
!46 = distinct !{!46, !" diff: %"}
!47 = !{!48}
!48 = distinct !{!48, !46, !"shadow_0"}
