; ModuleID = 'heat.cu'
source_filename = "heat.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef writeonly %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %13 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %14 = mul nuw nsw i32 %12, %13
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %16 = add nuw nsw i32 %14, %15
  %17 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %18 = icmp slt i32 %11, %3
  %19 = icmp slt i32 %16, %4
  %20 = and i1 %18, %19
  br i1 %20, label %21, label %94

21:                                               ; preds = %6
  %22 = mul nsw i32 %17, %4
  %23 = add nuw nsw i32 %22, %16
  %24 = mul nsw i32 %23, %3
  %25 = add nsw i32 %24, %11
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds float, ptr %0, i64 %26
  %28 = load float, ptr %27, align 4, !tbaa !6
  %29 = icmp sgt i32 %11, 0
  br i1 %29, label %30, label %35

30:                                               ; preds = %21
  %31 = getelementptr i8, ptr %27, i64 -4
  %32 = load float, ptr %31, align 4, !tbaa !6
  %33 = fsub contract float %32, %28
  %34 = fadd contract float %33, 0.000000e+00
  br label %35

35:                                               ; preds = %30, %21
  %36 = phi float [ %34, %30 ], [ 0.000000e+00, %21 ]
  %37 = add nsw i32 %3, -1
  %38 = icmp slt i32 %11, %37
  br i1 %38, label %39, label %44

39:                                               ; preds = %35
  %40 = getelementptr i8, ptr %27, i64 4
  %41 = load float, ptr %40, align 4, !tbaa !6
  %42 = fsub contract float %41, %28
  %43 = fadd contract float %36, %42
  br label %44

44:                                               ; preds = %39, %35
  %45 = phi float [ %43, %39 ], [ %36, %35 ]
  %46 = icmp eq i32 %16, 0
  br i1 %46, label %54, label %47

47:                                               ; preds = %44
  %48 = sub nsw i32 %25, %3
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds float, ptr %0, i64 %49
  %51 = load float, ptr %50, align 4, !tbaa !6
  %52 = fsub contract float %51, %28
  %53 = fadd contract float %45, %52
  br label %54

54:                                               ; preds = %47, %44
  %55 = phi float [ %53, %47 ], [ %45, %44 ]
  %56 = add nsw i32 %4, -1
  %57 = icmp ult i32 %16, %56
  br i1 %57, label %58, label %65

58:                                               ; preds = %54
  %59 = add nsw i32 %25, %3
  %60 = sext i32 %59 to i64
  %61 = getelementptr inbounds float, ptr %0, i64 %60
  %62 = load float, ptr %61, align 4, !tbaa !6
  %63 = fsub contract float %62, %28
  %64 = fadd contract float %55, %63
  br label %65

65:                                               ; preds = %58, %54
  %66 = phi float [ %64, %58 ], [ %55, %54 ]
  %67 = icmp eq i32 %17, 0
  br i1 %67, label %76, label %68

68:                                               ; preds = %65
  %69 = mul nsw i32 %4, %3
  %70 = sub nsw i32 %25, %69
  %71 = sext i32 %70 to i64
  %72 = getelementptr inbounds float, ptr %0, i64 %71
  %73 = load float, ptr %72, align 4, !tbaa !6
  %74 = fsub contract float %73, %28
  %75 = fadd contract float %66, %74
  br label %76

76:                                               ; preds = %68, %65
  %77 = phi float [ %75, %68 ], [ %66, %65 ]
  %78 = add nsw i32 %5, -1
  %79 = icmp slt i32 %17, %78
  br i1 %79, label %80, label %88

80:                                               ; preds = %76
  %81 = mul nsw i32 %4, %3
  %82 = add nsw i32 %25, %81
  %83 = sext i32 %82 to i64
  %84 = getelementptr inbounds float, ptr %0, i64 %83
  %85 = load float, ptr %84, align 4, !tbaa !6
  %86 = fsub contract float %85, %28
  %87 = fadd contract float %77, %86
  br label %88

88:                                               ; preds = %80, %76
  %89 = phi float [ %87, %80 ], [ %77, %76 ]
  %90 = load float, ptr %1, align 4, !tbaa !6
  %91 = fmul contract float %89, %90
  %92 = fadd contract float %28, %91
  %93 = getelementptr inbounds float, ptr %2, i64 %26
  store float %92, ptr %93, align 4, !tbaa !6
  br label %94

94:                                               ; preds = %6, %88
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #1 {
  %10 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3
  %11 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3
  %12 = mul i32 %10, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3
  %14 = add i32 %12, %13
  %15 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #3
  %16 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #3
  %17 = mul nuw nsw i32 %15, %16
  %18 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #3
  %19 = add nuw nsw i32 %17, %18
  %20 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #3
  %21 = icmp slt i32 %14, %6
  %22 = icmp slt i32 %19, %7
  %23 = and i1 %21, %22
  br i1 %23, label %24, label %152

24:                                               ; preds = %9
  %25 = mul nsw i32 %20, %7
  %26 = add nuw nsw i32 %25, %19
  %27 = mul nsw i32 %26, %6
  %28 = add nsw i32 %27, %14
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds float, ptr %0, i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %32 = icmp sgt i32 %14, 0
  br i1 %32, label %33, label %38

33:                                               ; preds = %24
  %34 = getelementptr i8, ptr %30, i64 -4
  %35 = load float, ptr %34, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %36 = fsub contract float %35, %31
  %37 = fadd contract float %36, 0.000000e+00
  br label %38

38:                                               ; preds = %33, %24
  %39 = phi float [ %37, %33 ], [ 0.000000e+00, %24 ]
  %40 = add nsw i32 %6, -1
  %41 = icmp slt i32 %14, %40
  br i1 %41, label %42, label %47

42:                                               ; preds = %38
  %43 = getelementptr i8, ptr %30, i64 4
  %44 = load float, ptr %43, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %45 = fsub contract float %44, %31
  %46 = fadd contract float %39, %45
  br label %47

47:                                               ; preds = %42, %38
  %48 = phi float [ %46, %42 ], [ %39, %38 ]
  %49 = icmp eq i32 %19, 0
  br i1 %49, label %57, label %50

50:                                               ; preds = %47
  %51 = sub nsw i32 %28, %6
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds float, ptr %0, i64 %52
  %54 = load float, ptr %53, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %55 = fsub contract float %54, %31
  %56 = fadd contract float %48, %55
  br label %57

57:                                               ; preds = %50, %47
  %58 = phi float [ %56, %50 ], [ %48, %47 ]
  %59 = add nsw i32 %7, -1
  %60 = icmp ult i32 %19, %59
  br i1 %60, label %61, label %68

61:                                               ; preds = %57
  %62 = add nsw i32 %28, %6
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds float, ptr %0, i64 %63
  %65 = load float, ptr %64, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %66 = fsub contract float %65, %31
  %67 = fadd contract float %58, %66
  br label %68

68:                                               ; preds = %61, %57
  %69 = phi float [ %67, %61 ], [ %58, %57 ]
  %70 = icmp eq i32 %20, 0
  br i1 %70, label %79, label %71

71:                                               ; preds = %68
  %72 = mul nsw i32 %7, %6
  %73 = sub nsw i32 %28, %72
  %74 = sext i32 %73 to i64
  %75 = getelementptr inbounds float, ptr %0, i64 %74
  %76 = load float, ptr %75, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %77 = fsub contract float %76, %31
  %78 = fadd contract float %69, %77
  br label %79

79:                                               ; preds = %71, %68
  %80 = phi float [ %78, %71 ], [ %69, %68 ]
  %81 = add nsw i32 %8, -1
  %82 = icmp slt i32 %20, %81
  br i1 %82, label %83, label %141

83:                                               ; preds = %79
  %84 = mul nsw i32 %7, %6
  %85 = add nsw i32 %28, %84
  %86 = sext i32 %85 to i64
  %87 = getelementptr inbounds float, ptr %0, i64 %86
  %88 = load float, ptr %87, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %89 = fsub contract float %88, %31
  %90 = fadd contract float %80, %89
  br label %141

91:                                               ; preds = %100, %95
  %92 = phi float [ %96, %95 ], [ %101, %100 ]
  %93 = getelementptr inbounds float, ptr %1, i64 %29
  %94 = atomicrmw fadd ptr %93, float %92 monotonic, align 4
  br label %152

95:                                               ; preds = %100
  %96 = fsub fast float %101, %149
  %97 = getelementptr inbounds float, ptr %1, i64 %29
  %98 = getelementptr i8, ptr %97, i64 -4
  %99 = atomicrmw fadd ptr %98, float %149 monotonic, align 4
  br label %91

100:                                              ; preds = %107, %102
  %101 = phi float [ %103, %102 ], [ %108, %107 ]
  br i1 %32, label %95, label %91

102:                                              ; preds = %107
  %103 = fsub fast float %108, %149
  %104 = getelementptr inbounds float, ptr %1, i64 %29
  %105 = getelementptr i8, ptr %104, i64 4
  %106 = atomicrmw fadd ptr %105, float %149 monotonic, align 4
  br label %100

107:                                              ; preds = %115, %109
  %108 = phi float [ %116, %115 ], [ %110, %109 ]
  br i1 %41, label %102, label %100

109:                                              ; preds = %115
  %110 = fsub fast float %116, %149
  %111 = sub nsw i32 %28, %6
  %112 = sext i32 %111 to i64
  %113 = getelementptr inbounds float, ptr %1, i64 %112
  %114 = atomicrmw fadd ptr %113, float %149 monotonic, align 4
  br label %107

115:                                              ; preds = %123, %117
  %116 = phi float [ %118, %117 ], [ %124, %123 ]
  br i1 %49, label %107, label %109

117:                                              ; preds = %123
  %118 = fsub fast float %124, %149
  %119 = add nsw i32 %28, %6
  %120 = sext i32 %119 to i64
  %121 = getelementptr inbounds float, ptr %1, i64 %120
  %122 = atomicrmw fadd ptr %121, float %149 monotonic, align 4
  br label %115

123:                                              ; preds = %132, %125
  %124 = phi float [ %133, %132 ], [ %126, %125 ]
  br i1 %60, label %117, label %115

125:                                              ; preds = %132
  %126 = fsub fast float %133, %149
  %127 = mul nsw i32 %7, %6
  %128 = sub nsw i32 %28, %127
  %129 = sext i32 %128 to i64
  %130 = getelementptr inbounds float, ptr %1, i64 %129
  %131 = atomicrmw fadd ptr %130, float %149 monotonic, align 4
  br label %123

132:                                              ; preds = %141, %134
  %133 = phi float [ %135, %134 ], [ %148, %141 ]
  br i1 %70, label %123, label %125

134:                                              ; preds = %141
  %135 = fsub fast float %148, %149
  %136 = mul nsw i32 %7, %6
  %137 = add nsw i32 %28, %136
  %138 = sext i32 %137 to i64
  %139 = getelementptr inbounds float, ptr %1, i64 %138
  %140 = atomicrmw fadd ptr %139, float %149 monotonic, align 4
  br label %132

141:                                              ; preds = %79, %83
  %142 = phi float [ %90, %83 ], [ %80, %79 ]
  %143 = load float, ptr %2, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %144 = fmul contract float %142, %143
  %145 = fadd contract float %31, %144
  %146 = getelementptr inbounds float, ptr %4, i64 %29
  store float %145, ptr %146, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %147 = getelementptr inbounds float, ptr %5, i64 %29
  %148 = load float, ptr %147, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %147, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  %149 = fmul fast float %148, %143
  %150 = fmul fast float %148, %142
  %151 = atomicrmw fadd ptr %3, float %150 monotonic, align 4
  br i1 %82, label %134, label %132

152:                                              ; preds = %9, %91
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress willreturn }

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
