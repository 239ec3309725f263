; ModuleID = 'class-centres.cu'
source_filename = "class-centres.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef readonly %2, ptr noalias nocapture noundef writeonly %3, i32 noundef %4) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !13)
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %4
  br i1 %11, label %12, label %24

12:                                               ; preds = %5
  %13 = sext i32 %10 to i64
  %14 = getelementptr inbounds float, ptr %0, i64 %13
  %15 = load float, ptr %14, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %16 = getelementptr inbounds i32, ptr %1, i64 %13
  %17 = load i32, ptr %16, align 4, !tbaa !20, !alias.scope !9, !noalias !22
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds float, ptr %2, i64 %18
  %20 = load float, ptr %19, align 4, !tbaa !15, !alias.scope !11, !noalias !23
  %21 = fsub contract float %15, %20
  %22 = fmul contract float %21, %21
  %23 = getelementptr inbounds float, ptr %3, i64 %13
  store float %22, ptr %23, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  br label %24

24:                                               ; preds = %5, %12
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr noalias nocapture noundef readonly %3, ptr nocapture noundef %4, ptr noalias nocapture noundef writeonly %5, ptr nocapture noundef %6, i32 noundef %7) local_unnamed_addr #1 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !25)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !28)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !32)
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %13 = add i32 %11, %12
  %14 = icmp slt i32 %13, %7
  br i1 %14, label %15, label %36

15:                                               ; preds = %8
  %16 = sext i32 %13 to i64
  %17 = getelementptr inbounds float, ptr %0, i64 %16
  %18 = load float, ptr %17, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !39
  %19 = getelementptr inbounds i32, ptr %2, i64 %16
  %20 = load i32, ptr %19, align 4, !tbaa !20, !alias.scope !40, !noalias !43, !invariant.group !45
  %21 = sext i32 %20 to i64
  %22 = getelementptr inbounds float, ptr %3, i64 %21
  %23 = load float, ptr %22, align 4, !tbaa !15, !alias.scope !46, !noalias !49, !invariant.group !51
  %24 = fsub contract float %18, %23
  %25 = fmul contract float %24, %24
  %26 = getelementptr inbounds float, ptr %5, i64 %16
  store float %25, ptr %26, align 4, !tbaa !15, !alias.scope !52, !noalias !55
  %27 = getelementptr inbounds float, ptr %6, i64 %16
  %28 = load float, ptr %27, align 4, !tbaa !15, !alias.scope !57, !noalias !58
  store float 0.000000e+00, ptr %27, align 4, !tbaa !15, !alias.scope !57, !noalias !58
  %29 = fmul fast float %24, 2.000000e+00
  %30 = fmul fast float %29, %28
  %31 = fneg fast float %30
  %32 = getelementptr inbounds float, ptr %4, i64 %21
  %33 = atomicrmw fadd ptr %32, float %31 monotonic, align 4, !noalias !59
  %34 = getelementptr inbounds float, ptr %1, i64 %16
  %35 = atomicrmw fadd ptr %34, float %30 monotonic, align 4, !noalias !59
  br label %36

36:                                               ; preds = %8, %15
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { mustprogress willreturn }

!nvvm.annotations = !{!0, !1}
!llvm.module.flags = !{!2, !3, !4}
!llvm.ident = !{!5}

!0 = !{ptr @primal, !"kernel", i32 1}
!1 = !{ptr @gradient, !"kernel", i32 1}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZL8distancePKfPKiS0_Pfi: argument 0"}
!8 = distinct !{!8, !"_ZL8distancePKfPKiS0_Pfi"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL8distancePKfPKiS0_Pfi: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL8distancePKfPKiS0_Pfi: argument 2"}
!13 = !{!14}
!14 = distinct !{!14, !8, !"_ZL8distancePKfPKiS0_Pfi: argument 3"}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C++ TBAA"}
!19 = !{!10, !12, !14}
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !17, i64 0}
!22 = !{!7, !12, !14}
!23 = !{!7, !10, !14}
!24 = !{!7, !10, !12}
!25 = !{!26}
!26 = distinct !{!26, !27, !"diffe_ZL8distancePKfPKiS0_Pfi: argument 0"}
!27 = distinct !{!27, !"diffe_ZL8distancePKfPKiS0_Pfi"}
!28 = !{!29}
!29 = distinct !{!29, !27, !"diffe_ZL8distancePKfPKiS0_Pfi: argument 1"}
!30 = !{!31}
!31 = distinct !{!31, !27, !"diffe_ZL8distancePKfPKiS0_Pfi: argument 2"}
!32 = !{!33}
!33 = distinct !{!33, !27, !"diffe_ZL8distancePKfPKiS0_Pfi: argument 3"}
!34 = !{!35, !26}
!35 = distinct !{!35, !36, !"primal"}
!36 = distinct !{!36, !" diff: %"}
!37 = !{!38, !29, !31, !33}
!38 = distinct !{!38, !36, !"shadow_0"}
!39 = distinct !{}
!40 = !{!41, !29}
!41 = distinct !{!41, !42, !"primal"}
!42 = distinct !{!42, !" diff: %"}
!43 = !{!44, !26, !31, !33}
!44 = distinct !{!44, !42, !"shadow_0"}
!45 = distinct !{}
!46 = !{!47, !31}
!47 = distinct !{!47, !48, !"primal"}
!48 = distinct !{!48, !" diff: %"}
!49 = !{!50, !26, !29, !33}
!50 = distinct !{!50, !48, !"shadow_0"}
!51 = distinct !{}
!52 = !{!53, !33}
!53 = distinct !{!53, !54, !"primal"}
!54 = distinct !{!54, !" diff: %"}
!55 = !{!56, !26, !29, !31}
!56 = distinct !{!56, !54, !"shadow_0"}
!57 = !{!56}
!58 = !{!53, !26, !29, !31, !33}
!59 = !{!26, !29, !31, !33}
