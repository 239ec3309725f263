; ModuleID = 'lennard-jones.cu'
source_filename = "lennard-jones.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Vec3 = type { float, float, float }

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef readonly %2, ptr noalias nocapture noundef writeonly %3, i32 noundef %4, float noundef %5) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !13)
  %7 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = mul i32 %8, %9
  %11 = add i32 %10, %7
  %12 = icmp slt i32 %11, %4
  br i1 %12, label %13, label %83

13:                                               ; preds = %6
  %14 = sext i32 %11 to i64
  %15 = getelementptr inbounds %struct.Vec3, ptr %0, i64 %14
  %16 = load float, ptr %15, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %17 = getelementptr inbounds i8, ptr %15, i64 4
  %18 = load float, ptr %17, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %19 = getelementptr inbounds i8, ptr %15, i64 8
  %20 = load float, ptr %19, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %21 = getelementptr inbounds i32, ptr %1, i64 %14
  %22 = load i32, ptr %21, align 4, !tbaa !20, !alias.scope !9, !noalias !22
  %23 = icmp sgt i32 %22, 0
  br i1 %23, label %24, label %28

24:                                               ; preds = %13
  %25 = sext i32 %4 to i64
  %26 = zext nneg i32 %22 to i64
  %27 = getelementptr i32, ptr %2, i64 %14
  br label %35

28:                                               ; preds = %77, %13
  %29 = phi float [ 0.000000e+00, %13 ], [ %78, %77 ]
  %30 = phi float [ 0.000000e+00, %13 ], [ %79, %77 ]
  %31 = phi float [ 0.000000e+00, %13 ], [ %80, %77 ]
  %32 = getelementptr inbounds %struct.Vec3, ptr %3, i64 %14
  store float %31, ptr %32, align 4, !tbaa !15, !alias.scope !13, !noalias !23
  %33 = getelementptr inbounds i8, ptr %32, i64 4
  store float %30, ptr %33, align 4, !tbaa !15, !alias.scope !13, !noalias !23
  %34 = getelementptr inbounds i8, ptr %32, i64 8
  store float %29, ptr %34, align 4, !tbaa !15, !alias.scope !13, !noalias !23
  br label %83

35:                                               ; preds = %24, %77
  %36 = phi i64 [ 0, %24 ], [ %81, %77 ]
  %37 = phi float [ 0.000000e+00, %24 ], [ %80, %77 ]
  %38 = phi float [ 0.000000e+00, %24 ], [ %79, %77 ]
  %39 = phi float [ 0.000000e+00, %24 ], [ %78, %77 ]
  %40 = mul nsw i64 %36, %25
  %41 = getelementptr i32, ptr %27, i64 %40
  %42 = load i32, ptr %41, align 4, !tbaa !20, !alias.scope !11, !noalias !24
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds %struct.Vec3, ptr %0, i64 %43
  %45 = load float, ptr %44, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %46 = getelementptr inbounds i8, ptr %44, i64 4
  %47 = load float, ptr %46, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %48 = getelementptr inbounds i8, ptr %44, i64 8
  %49 = load float, ptr %48, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %50 = fsub contract float %16, %45
  %51 = fsub contract float %18, %47
  %52 = fsub contract float %20, %49
  %53 = fmul contract float %50, %50
  %54 = fmul contract float %51, %51
  %55 = fadd contract float %53, %54
  %56 = fmul contract float %52, %52
  %57 = fadd contract float %55, %56
  %58 = icmp ne i32 %42, %11
  %59 = fcmp contract ult float %57, %5
  %60 = and i1 %58, %59
  br i1 %60, label %61, label %77

61:                                               ; preds = %35
  %62 = fadd contract float %57, 0x3FE99999A0000000
  %63 = fdiv contract float 1.000000e+00, %62
  %64 = fmul contract float %63, %63
  %65 = fmul contract float %63, %64
  %66 = fmul contract float %63, 2.400000e+01
  %67 = fmul contract float %66, %65
  %68 = fmul contract float %65, 2.000000e+00
  %69 = fadd contract float %68, -1.000000e+00
  %70 = fmul contract float %67, %69
  %71 = fmul contract float %50, %70
  %72 = fmul contract float %51, %70
  %73 = fmul contract float %52, %70
  %74 = fadd contract float %37, %71
  %75 = fadd contract float %38, %72
  %76 = fadd contract float %39, %73
  br label %77

77:                                               ; preds = %61, %35
  %78 = phi float [ %76, %61 ], [ %39, %35 ]
  %79 = phi float [ %75, %61 ], [ %38, %35 ]
  %80 = phi float [ %74, %61 ], [ %37, %35 ]
  %81 = add nuw nsw i64 %36, 1
  %82 = icmp eq i64 %81, %26
  br i1 %82, label %28, label %35, !llvm.loop !25

83:                                               ; preds = %6, %28
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr noalias nocapture noundef readonly %3, ptr noalias nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, float noundef %7) local_unnamed_addr #1 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !27)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !32)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !34)
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %11 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %12 = mul i32 %10, %11
  %13 = add i32 %12, %9
  %14 = icmp slt i32 %13, %6
  br i1 %14, label %15, label %192

15:                                               ; preds = %8
  %16 = sext i32 %13 to i64
  %17 = getelementptr inbounds %struct.Vec3, ptr %1, i64 %16
  %18 = getelementptr inbounds %struct.Vec3, ptr %0, i64 %16
  %19 = load float, ptr %18, align 4, !tbaa !15, !alias.scope !36, !noalias !39, !invariant.group !41
  %20 = getelementptr inbounds i8, ptr %18, i64 4
  %21 = load float, ptr %20, align 4, !tbaa !15, !alias.scope !36, !noalias !39, !invariant.group !42
  %22 = getelementptr inbounds i8, ptr %18, i64 8
  %23 = load float, ptr %22, align 4, !tbaa !15, !alias.scope !36, !noalias !39, !invariant.group !43
  %24 = getelementptr inbounds i32, ptr %2, i64 %16
  %25 = load i32, ptr %24, align 4, !tbaa !20, !alias.scope !44, !noalias !47, !invariant.group !49
  %26 = icmp sgt i32 %25, 0
  br i1 %26, label %27, label %31

27:                                               ; preds = %15
  %28 = zext nneg i32 %25 to i64
  %29 = sext i32 %6 to i64
  %30 = getelementptr i32, ptr %3, i64 %16
  br label %44

31:                                               ; preds = %87, %15
  %32 = phi float [ 0.000000e+00, %15 ], [ %88, %87 ]
  %33 = phi float [ 0.000000e+00, %15 ], [ %89, %87 ]
  %34 = phi float [ 0.000000e+00, %15 ], [ %90, %87 ]
  %35 = getelementptr inbounds %struct.Vec3, ptr %4, i64 %16
  store float %34, ptr %35, align 4, !tbaa !15, !alias.scope !50, !noalias !53
  %36 = getelementptr inbounds i8, ptr %35, i64 4
  store float %33, ptr %36, align 4, !tbaa !15, !alias.scope !50, !noalias !53
  %37 = getelementptr inbounds i8, ptr %35, i64 8
  store float %32, ptr %37, align 4, !tbaa !15, !alias.scope !50, !noalias !53
  %38 = getelementptr inbounds %struct.Vec3, ptr %5, i64 %16
  %39 = getelementptr inbounds i8, ptr %38, i64 8
  %40 = load float, ptr %39, align 4, !tbaa !15, !alias.scope !55, !noalias !56
  store float 0.000000e+00, ptr %39, align 4, !tbaa !15, !alias.scope !55, !noalias !56
  %41 = getelementptr inbounds i8, ptr %38, i64 4
  %42 = load float, ptr %41, align 4, !tbaa !15, !alias.scope !55, !noalias !56
  store float 0.000000e+00, ptr %41, align 4, !tbaa !15, !alias.scope !55, !noalias !56
  %43 = load float, ptr %38, align 4, !tbaa !15, !alias.scope !55, !noalias !56
  store float 0.000000e+00, ptr %38, align 4, !tbaa !15, !alias.scope !55, !noalias !56
  br i1 %26, label %101, label %92

44:                                               ; preds = %27, %87
  %45 = phi i64 [ 0, %27 ], [ %49, %87 ]
  %46 = phi float [ 0.000000e+00, %27 ], [ %90, %87 ]
  %47 = phi float [ 0.000000e+00, %27 ], [ %89, %87 ]
  %48 = phi float [ 0.000000e+00, %27 ], [ %88, %87 ]
  %49 = add nuw nsw i64 %45, 1
  %50 = mul nsw i64 %45, %29
  %51 = getelementptr i32, ptr %30, i64 %50
  %52 = load i32, ptr %51, align 4, !tbaa !20, !alias.scope !57, !noalias !60, !invariant.group !62
  %53 = sext i32 %52 to i64
  %54 = getelementptr inbounds %struct.Vec3, ptr %0, i64 %53
  %55 = load float, ptr %54, align 4, !tbaa !15, !alias.scope !36, !noalias !39, !invariant.group !63
  %56 = getelementptr inbounds i8, ptr %54, i64 4
  %57 = load float, ptr %56, align 4, !tbaa !15, !alias.scope !36, !noalias !39, !invariant.group !64
  %58 = getelementptr inbounds i8, ptr %54, i64 8
  %59 = load float, ptr %58, align 4, !tbaa !15, !alias.scope !36, !noalias !39, !invariant.group !65
  %60 = fsub contract float %19, %55
  %61 = fsub contract float %21, %57
  %62 = fsub contract float %23, %59
  %63 = fmul contract float %60, %60
  %64 = fmul contract float %61, %61
  %65 = fadd contract float %63, %64
  %66 = fmul contract float %62, %62
  %67 = fadd contract float %65, %66
  %68 = icmp ne i32 %52, %13
  %69 = fcmp contract ult float %67, %7
  %70 = and i1 %68, %69
  br i1 %70, label %71, label %87

71:                                               ; preds = %44
  %72 = fadd contract float %67, 0x3FE99999A0000000
  %73 = fdiv contract float 1.000000e+00, %72
  %74 = fmul contract float %73, %73
  %75 = fmul contract float %73, %74
  %76 = fmul contract float %73, 2.400000e+01
  %77 = fmul contract float %76, %75
  %78 = fmul contract float %75, 2.000000e+00
  %79 = fadd contract float %78, -1.000000e+00
  %80 = fmul contract float %77, %79
  %81 = fmul contract float %60, %80
  %82 = fmul contract float %61, %80
  %83 = fmul contract float %62, %80
  %84 = fadd contract float %46, %81
  %85 = fadd contract float %47, %82
  %86 = fadd contract float %48, %83
  br label %87

87:                                               ; preds = %71, %44
  %88 = phi float [ %86, %71 ], [ %48, %44 ]
  %89 = phi float [ %85, %71 ], [ %47, %44 ]
  %90 = phi float [ %84, %71 ], [ %46, %44 ]
  %91 = icmp eq i64 %49, %28
  br i1 %91, label %31, label %44, !llvm.loop !25

92:                                               ; preds = %104, %31
  %93 = phi float [ 0.000000e+00, %31 ], [ %122, %104 ]
  %94 = phi float [ 0.000000e+00, %31 ], [ %120, %104 ]
  %95 = phi float [ 0.000000e+00, %31 ], [ %118, %104 ]
  %96 = getelementptr inbounds i8, ptr %17, i64 8
  %97 = atomicrmw fadd ptr %96, float %95 monotonic, align 4, !noalias !66
  %98 = getelementptr inbounds i8, ptr %17, i64 4
  %99 = atomicrmw fadd ptr %98, float %94 monotonic, align 4, !noalias !66
  %100 = atomicrmw fadd ptr %17, float %93 monotonic, align 4, !noalias !66
  br label %192

101:                                              ; preds = %31
  %102 = add nsw i32 %25, -1
  %103 = zext nneg i32 %102 to i64
  br label %163

104:                                              ; preds = %163, %132
  %105 = phi float [ %146, %132 ], [ 0.000000e+00, %163 ]
  %106 = phi float [ %144, %132 ], [ 0.000000e+00, %163 ]
  %107 = phi float [ %142, %132 ], [ 0.000000e+00, %163 ]
  %108 = phi float [ %162, %132 ], [ 0.000000e+00, %163 ]
  %109 = fmul fast float %187, 2.000000e+00
  %110 = fmul fast float %109, %108
  %111 = fadd fast float %110, %107
  %112 = fmul fast float %182, 2.000000e+00
  %113 = fmul fast float %112, %108
  %114 = fadd fast float %113, %106
  %115 = fmul fast float %178, 2.000000e+00
  %116 = fmul fast float %115, %108
  %117 = fadd fast float %116, %105
  %118 = fadd fast float %111, %166
  %119 = fneg fast float %111
  %120 = fadd fast float %114, %165
  %121 = fneg fast float %114
  %122 = fadd fast float %117, %164
  %123 = fneg fast float %117
  %124 = getelementptr inbounds %struct.Vec3, ptr %1, i64 %175
  %125 = getelementptr inbounds i8, ptr %124, i64 8
  %126 = atomicrmw fadd ptr %125, float %119 monotonic, align 4, !noalias !66
  %127 = getelementptr inbounds i8, ptr %124, i64 4
  %128 = atomicrmw fadd ptr %127, float %121 monotonic, align 4, !noalias !66
  %129 = atomicrmw fadd ptr %124, float %123 monotonic, align 4, !noalias !66
  %130 = icmp eq i64 %167, 0
  %131 = add nsw i64 %167, -1
  br i1 %130, label %92, label %163

132:                                              ; preds = %163
  %133 = fadd contract float %189, 0x3FE99999A0000000
  %134 = fdiv contract float 1.000000e+00, %133
  %135 = fmul contract float %134, 2.400000e+01
  %136 = fmul contract float %134, %134
  %137 = fmul contract float %134, %136
  %138 = fmul contract float %135, %137
  %139 = fmul contract float %137, 2.000000e+00
  %140 = fadd contract float %139, -1.000000e+00
  %141 = fmul contract float %138, %140
  %142 = fmul fast float %141, %40
  %143 = fmul fast float %187, %40
  %144 = fmul fast float %141, %42
  %145 = fmul fast float %182, %42
  %146 = fmul fast float %141, %43
  %147 = fmul fast float %178, %43
  %148 = fadd fast float %145, %147
  %149 = fadd fast float %148, %143
  %150 = fmul fast float %140, %149
  %151 = fmul fast float %149, 2.000000e+00
  %152 = fmul fast float %151, %138
  %153 = fmul fast float %150, %135
  %154 = fadd fast float %153, %152
  %155 = fmul fast float %137, 2.400000e+01
  %156 = fmul fast float %155, %150
  %157 = fmul fast float %136, 3.000000e+00
  %158 = fmul fast float %157, %154
  %159 = fadd fast float %158, %156
  %160 = fneg fast float %134
  %161 = fmul fast float %159, %160
  %162 = fdiv fast float %161, %133
  br label %104

163:                                              ; preds = %104, %101
  %164 = phi float [ 0.000000e+00, %101 ], [ %122, %104 ]
  %165 = phi float [ 0.000000e+00, %101 ], [ %120, %104 ]
  %166 = phi float [ 0.000000e+00, %101 ], [ %118, %104 ]
  %167 = phi i64 [ %103, %101 ], [ %131, %104 ]
  %168 = trunc nuw nsw i64 %167 to i32
  %169 = mul nsw i32 %168, %6
  %170 = add nsw i32 %169, %13
  %171 = sext i32 %170 to i64
  %172 = getelementptr inbounds i32, ptr %3, i64 %171
  %173 = load i32, ptr %172, align 4, !tbaa !20, !alias.scope !57, !noalias !60, !invariant.group !62
  %174 = icmp ne i32 %173, %13
  %175 = sext i32 %173 to i64
  %176 = getelementptr inbounds %struct.Vec3, ptr %0, i64 %175
  %177 = load float, ptr %176, align 4, !tbaa !15, !alias.scope !36, !noalias !39, !invariant.group !63
  %178 = fsub contract float %19, %177
  %179 = fmul contract float %178, %178
  %180 = getelementptr inbounds i8, ptr %176, i64 4
  %181 = load float, ptr %180, align 4, !tbaa !15, !alias.scope !36, !noalias !39, !invariant.group !64
  %182 = fsub contract float %21, %181
  %183 = fmul contract float %182, %182
  %184 = fadd contract float %179, %183
  %185 = getelementptr inbounds i8, ptr %176, i64 8
  %186 = load float, ptr %185, align 4, !tbaa !15, !alias.scope !36, !noalias !39, !invariant.group !65
  %187 = fsub contract float %23, %186
  %188 = fmul contract float %187, %187
  %189 = fadd contract float %184, %188
  %190 = fcmp contract ult float %189, %7
  %191 = and i1 %174, %190
  br i1 %191, label %132, label %104

192:                                              ; preds = %8, %92
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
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
!7 = distinct !{!7, !8, !"_ZL6forcesPK4Vec3PKiS3_PS_if: argument 0"}
!8 = distinct !{!8, !"_ZL6forcesPK4Vec3PKiS3_PS_if"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL6forcesPK4Vec3PKiS3_PS_if: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL6forcesPK4Vec3PKiS3_PS_if: argument 2"}
!13 = !{!14}
!14 = distinct !{!14, !8, !"_ZL6forcesPK4Vec3PKiS3_PS_if: argument 3"}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C++ TBAA"}
!19 = !{!10, !12, !14}
!20 = !{!21, !21, i64 0}
!21 = !{!"int", !17, i64 0}
!22 = !{!7, !12, !14}
!23 = !{!7, !10, !12}
!24 = !{!7, !10, !14}
!25 = distinct !{!25, !26}
!26 = !{!"llvm.loop.mustprogress"}
!27 = !{!28}
!28 = distinct !{!28, !29, !"diffe_ZL6forcesPK4Vec3PKiS3_PS_if: argument 0"}
!29 = distinct !{!29, !"diffe_ZL6forcesPK4Vec3PKiS3_PS_if"}
!30 = !{!31}
!31 = distinct !{!31, !29, !"diffe_ZL6forcesPK4Vec3PKiS3_PS_if: argument 1"}
!32 = !{!33}
!33 = distinct !{!33, !29, !"diffe_ZL6forcesPK4Vec3PKiS3_PS_if: argument 2"}
!34 = !{!35}
!35 = distinct !{!35, !29, !"diffe_ZL6forcesPK4Vec3PKiS3_PS_if: argument 3"}
!36 = !{!37, !28}
!37 = distinct !{!37, !38, !"primal"}
!38 = distinct !{!38, !" diff: %"}
!39 = !{!40, !31, !33, !35}
!40 = distinct !{!40, !38, !"shadow_0"}
!41 = distinct !{}
!42 = distinct !{}
!43 = distinct !{}
!44 = !{!45, !31}
!45 = distinct !{!45, !46, !"primal"}
!46 = distinct !{!46, !" diff: %"}
!47 = !{!48, !28, !33, !35}
!48 = distinct !{!48, !46, !"shadow_0"}
!49 = distinct !{}
!50 = !{!51, !35}
!51 = distinct !{!51, !52, !"primal"}
!52 = distinct !{!52, !" diff: %"}
!53 = !{!54, !28, !31, !33}
!54 = distinct !{!54, !52, !"shadow_0"}
!55 = !{!54}
!56 = !{!51, !28, !31, !33, !35}
!57 = !{!58, !33}
!58 = distinct !{!58, !59, !"primal"}
!59 = distinct !{!59, !" diff: %"}
!60 = !{!61, !28, !31, !35}
!61 = distinct !{!61, !59, !"shadow_0"}
!62 = distinct !{}
!63 = distinct !{}
!64 = distinct !{}
!65 = distinct !{}
!66 = !{!28, !31, !33, !35}
