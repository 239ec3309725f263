; ModuleID = 'attention.cu'
source_filename = "attention.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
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
  br i1 %11, label %12, label %196

12:                                               ; preds = %5
  %13 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %14 = mul nsw i32 %13, %4
  %15 = icmp slt i32 %10, 0
  %16 = add i32 %14, %10
  %17 = shl i32 %16, 3
  %18 = sext i32 %17 to i64
  br i1 %15, label %19, label %34

19:                                               ; preds = %12
  %20 = or disjoint i32 %17, 1
  %21 = sext i32 %20 to i64
  %22 = or disjoint i32 %17, 2
  %23 = sext i32 %22 to i64
  %24 = or disjoint i32 %17, 3
  %25 = sext i32 %24 to i64
  %26 = or disjoint i32 %17, 4
  %27 = sext i32 %26 to i64
  %28 = or disjoint i32 %17, 5
  %29 = sext i32 %28 to i64
  %30 = or disjoint i32 %17, 6
  %31 = sext i32 %30 to i64
  %32 = or disjoint i32 %17, 7
  %33 = sext i32 %32 to i64
  br label %163

34:                                               ; preds = %12
  %35 = getelementptr inbounds float, ptr %0, i64 %18
  %36 = load float, ptr %35, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %37 = or disjoint i32 %17, 1
  %38 = sext i32 %37 to i64
  %39 = getelementptr inbounds float, ptr %0, i64 %38
  %40 = load float, ptr %39, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %41 = or disjoint i32 %17, 2
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr %0, i64 %42
  %44 = load float, ptr %43, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %45 = or disjoint i32 %17, 3
  %46 = sext i32 %45 to i64
  %47 = getelementptr inbounds float, ptr %0, i64 %46
  %48 = load float, ptr %47, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %49 = or disjoint i32 %17, 4
  %50 = sext i32 %49 to i64
  %51 = getelementptr inbounds float, ptr %0, i64 %50
  %52 = load float, ptr %51, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %53 = or disjoint i32 %17, 5
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds float, ptr %0, i64 %54
  %56 = load float, ptr %55, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %57 = or disjoint i32 %17, 6
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds float, ptr %0, i64 %58
  %60 = load float, ptr %59, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %61 = or disjoint i32 %17, 7
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds float, ptr %0, i64 %62
  %64 = load float, ptr %63, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  br label %65

65:                                               ; preds = %65, %34
  %66 = phi float [ 0.000000e+00, %34 ], [ %131, %65 ]
  %67 = phi float [ 0.000000e+00, %34 ], [ %135, %65 ]
  %68 = phi float [ 0.000000e+00, %34 ], [ %139, %65 ]
  %69 = phi float [ 0.000000e+00, %34 ], [ %143, %65 ]
  %70 = phi float [ 0.000000e+00, %34 ], [ %147, %65 ]
  %71 = phi float [ 0.000000e+00, %34 ], [ %151, %65 ]
  %72 = phi float [ 0.000000e+00, %34 ], [ %155, %65 ]
  %73 = phi float [ 0.000000e+00, %34 ], [ %159, %65 ]
  %74 = phi i32 [ 0, %34 ], [ %161, %65 ]
  %75 = phi float [ 0.000000e+00, %34 ], [ %160, %65 ]
  %76 = add i32 %74, %14
  %77 = shl i32 %76, 3
  %78 = sext i32 %77 to i64
  %79 = getelementptr inbounds float, ptr %1, i64 %78
  %80 = load float, ptr %79, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %81 = fmul contract float %36, %80
  %82 = fadd contract float %81, 0.000000e+00
  %83 = or disjoint i32 %77, 1
  %84 = sext i32 %83 to i64
  %85 = getelementptr inbounds float, ptr %1, i64 %84
  %86 = load float, ptr %85, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %87 = fmul contract float %40, %86
  %88 = fadd contract float %82, %87
  %89 = or disjoint i32 %77, 2
  %90 = sext i32 %89 to i64
  %91 = getelementptr inbounds float, ptr %1, i64 %90
  %92 = load float, ptr %91, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %93 = fmul contract float %44, %92
  %94 = fadd contract float %88, %93
  %95 = or disjoint i32 %77, 3
  %96 = sext i32 %95 to i64
  %97 = getelementptr inbounds float, ptr %1, i64 %96
  %98 = load float, ptr %97, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %99 = fmul contract float %48, %98
  %100 = fadd contract float %94, %99
  %101 = or disjoint i32 %77, 4
  %102 = sext i32 %101 to i64
  %103 = getelementptr inbounds float, ptr %1, i64 %102
  %104 = load float, ptr %103, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %105 = fmul contract float %52, %104
  %106 = fadd contract float %100, %105
  %107 = or disjoint i32 %77, 5
  %108 = sext i32 %107 to i64
  %109 = getelementptr inbounds float, ptr %1, i64 %108
  %110 = load float, ptr %109, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %111 = fmul contract float %56, %110
  %112 = fadd contract float %106, %111
  %113 = or disjoint i32 %77, 6
  %114 = sext i32 %113 to i64
  %115 = getelementptr inbounds float, ptr %1, i64 %114
  %116 = load float, ptr %115, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %117 = fmul contract float %60, %116
  %118 = fadd contract float %112, %117
  %119 = or disjoint i32 %77, 7
  %120 = sext i32 %119 to i64
  %121 = getelementptr inbounds float, ptr %1, i64 %120
  %122 = load float, ptr %121, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %123 = fmul contract float %64, %122
  %124 = fadd contract float %118, %123
  %125 = tail call contract float @__nv_sqrtf(float noundef 8.000000e+00) #5
  %126 = fdiv contract float %124, %125
  %127 = tail call contract float @__nv_expf(float noundef %126) #5
  %128 = getelementptr inbounds float, ptr %2, i64 %78
  %129 = load float, ptr %128, align 4, !tbaa !15, !alias.scope !11, !noalias !21
  %130 = fmul contract float %127, %129
  %131 = fadd contract float %66, %130
  %132 = getelementptr inbounds float, ptr %2, i64 %84
  %133 = load float, ptr %132, align 4, !tbaa !15, !alias.scope !11, !noalias !21
  %134 = fmul contract float %127, %133
  %135 = fadd contract float %67, %134
  %136 = getelementptr inbounds float, ptr %2, i64 %90
  %137 = load float, ptr %136, align 4, !tbaa !15, !alias.scope !11, !noalias !21
  %138 = fmul contract float %127, %137
  %139 = fadd contract float %68, %138
  %140 = getelementptr inbounds float, ptr %2, i64 %96
  %141 = load float, ptr %140, align 4, !tbaa !15, !alias.scope !11, !noalias !21
  %142 = fmul contract float %127, %141
  %143 = fadd contract float %69, %142
  %144 = getelementptr inbounds float, ptr %2, i64 %102
  %145 = load float, ptr %144, align 4, !tbaa !15, !alias.scope !11, !noalias !21
  %146 = fmul contract float %127, %145
  %147 = fadd contract float %70, %146
  %148 = getelementptr inbounds float, ptr %2, i64 %108
  %149 = load float, ptr %148, align 4, !tbaa !15, !alias.scope !11, !noalias !21
  %150 = fmul contract float %127, %149
  %151 = fadd contract float %71, %150
  %152 = getelementptr inbounds float, ptr %2, i64 %114
  %153 = load float, ptr %152, align 4, !tbaa !15, !alias.scope !11, !noalias !21
  %154 = fmul contract float %127, %153
  %155 = fadd contract float %72, %154
  %156 = getelementptr inbounds float, ptr %2, i64 %120
  %157 = load float, ptr %156, align 4, !tbaa !15, !alias.scope !11, !noalias !21
  %158 = fmul contract float %127, %157
  %159 = fadd contract float %73, %158
  %160 = fadd contract float %75, %127
  %161 = add nuw i32 %74, 1
  %162 = icmp eq i32 %74, %10
  br i1 %162, label %163, label %65, !llvm.loop !22

163:                                              ; preds = %65, %19
  %164 = phi i64 [ %33, %19 ], [ %62, %65 ]
  %165 = phi i64 [ %31, %19 ], [ %58, %65 ]
  %166 = phi i64 [ %29, %19 ], [ %54, %65 ]
  %167 = phi i64 [ %27, %19 ], [ %50, %65 ]
  %168 = phi i64 [ %25, %19 ], [ %46, %65 ]
  %169 = phi i64 [ %23, %19 ], [ %42, %65 ]
  %170 = phi i64 [ %21, %19 ], [ %38, %65 ]
  %171 = phi float [ 0.000000e+00, %19 ], [ %131, %65 ]
  %172 = phi float [ 0.000000e+00, %19 ], [ %135, %65 ]
  %173 = phi float [ 0.000000e+00, %19 ], [ %139, %65 ]
  %174 = phi float [ 0.000000e+00, %19 ], [ %143, %65 ]
  %175 = phi float [ 0.000000e+00, %19 ], [ %147, %65 ]
  %176 = phi float [ 0.000000e+00, %19 ], [ %151, %65 ]
  %177 = phi float [ 0.000000e+00, %19 ], [ %155, %65 ]
  %178 = phi float [ 0.000000e+00, %19 ], [ %159, %65 ]
  %179 = phi float [ 0.000000e+00, %19 ], [ %160, %65 ]
  %180 = fdiv contract float %171, %179
  %181 = getelementptr inbounds float, ptr %3, i64 %18
  store float %180, ptr %181, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  %182 = fdiv contract float %172, %179
  %183 = getelementptr inbounds float, ptr %3, i64 %170
  store float %182, ptr %183, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  %184 = fdiv contract float %173, %179
  %185 = getelementptr inbounds float, ptr %3, i64 %169
  store float %184, ptr %185, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  %186 = fdiv contract float %174, %179
  %187 = getelementptr inbounds float, ptr %3, i64 %168
  store float %186, ptr %187, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  %188 = fdiv contract float %175, %179
  %189 = getelementptr inbounds float, ptr %3, i64 %167
  store float %188, ptr %189, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  %190 = fdiv contract float %176, %179
  %191 = getelementptr inbounds float, ptr %3, i64 %166
  store float %190, ptr %191, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  %192 = fdiv contract float %177, %179
  %193 = getelementptr inbounds float, ptr %3, i64 %165
  store float %192, ptr %193, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  %194 = fdiv contract float %178, %179
  %195 = getelementptr inbounds float, ptr %3, i64 %164
  store float %194, ptr %195, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  br label %196

196:                                              ; preds = %5, %163
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr nocapture noundef %3, ptr noalias nocapture noundef readonly %4, ptr nocapture noundef %5, ptr noalias nocapture noundef writeonly %6, ptr nocapture noundef %7, i32 noundef %8) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !25)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !28)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !32)
  %10 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #6
  %11 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #6
  %12 = mul i32 %10, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #6
  %14 = add i32 %12, %13
  %15 = icmp slt i32 %14, %8
  br i1 %15, label %16, label %439

16:                                               ; preds = %9
  %17 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #6
  %18 = mul nsw i32 %17, %8
  %19 = icmp slt i32 %14, 0
  %20 = add i32 %18, %14
  %21 = shl i32 %20, 3
  %22 = sext i32 %21 to i64
  br i1 %19, label %23, label %38

23:                                               ; preds = %16
  %24 = or disjoint i32 %21, 1
  %25 = sext i32 %24 to i64
  %26 = or disjoint i32 %21, 2
  %27 = sext i32 %26 to i64
  %28 = or disjoint i32 %21, 3
  %29 = sext i32 %28 to i64
  %30 = or disjoint i32 %21, 4
  %31 = sext i32 %30 to i64
  %32 = or disjoint i32 %21, 5
  %33 = sext i32 %32 to i64
  %34 = or disjoint i32 %21, 6
  %35 = sext i32 %34 to i64
  %36 = or disjoint i32 %21, 7
  %37 = sext i32 %36 to i64
  br label %167

38:                                               ; preds = %16
  %39 = getelementptr inbounds float, ptr %0, i64 %22
  %40 = load float, ptr %39, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !39
  %41 = or disjoint i32 %21, 1
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr %0, i64 %42
  %44 = load float, ptr %43, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !40
  %45 = or disjoint i32 %21, 2
  %46 = sext i32 %45 to i64
  %47 = getelementptr inbounds float, ptr %0, i64 %46
  %48 = load float, ptr %47, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !41
  %49 = or disjoint i32 %21, 3
  %50 = sext i32 %49 to i64
  %51 = getelementptr inbounds float, ptr %0, i64 %50
  %52 = load float, ptr %51, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !42
  %53 = or disjoint i32 %21, 4
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds float, ptr %0, i64 %54
  %56 = load float, ptr %55, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !43
  %57 = or disjoint i32 %21, 5
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds float, ptr %0, i64 %58
  %60 = load float, ptr %59, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !44
  %61 = or disjoint i32 %21, 6
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds float, ptr %0, i64 %62
  %64 = load float, ptr %63, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !45
  %65 = or disjoint i32 %21, 7
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds float, ptr %0, i64 %66
  %68 = load float, ptr %67, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !46
  br label %69

69:                                               ; preds = %69, %38
  %70 = phi i32 [ %80, %69 ], [ 0, %38 ]
  %71 = phi float [ %136, %69 ], [ 0.000000e+00, %38 ]
  %72 = phi float [ %140, %69 ], [ 0.000000e+00, %38 ]
  %73 = phi float [ %144, %69 ], [ 0.000000e+00, %38 ]
  %74 = phi float [ %148, %69 ], [ 0.000000e+00, %38 ]
  %75 = phi float [ %152, %69 ], [ 0.000000e+00, %38 ]
  %76 = phi float [ %156, %69 ], [ 0.000000e+00, %38 ]
  %77 = phi float [ %160, %69 ], [ 0.000000e+00, %38 ]
  %78 = phi float [ %164, %69 ], [ 0.000000e+00, %38 ]
  %79 = phi float [ %165, %69 ], [ 0.000000e+00, %38 ]
  %80 = add i32 %70, 1
  %81 = add i32 %70, %18
  %82 = shl i32 %81, 3
  %83 = sext i32 %82 to i64
  %84 = getelementptr inbounds float, ptr %2, i64 %83
  %85 = load float, ptr %84, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %86 = fmul contract float %40, %85
  %87 = fadd contract float %86, 0.000000e+00
  %88 = or disjoint i32 %82, 1
  %89 = sext i32 %88 to i64
  %90 = getelementptr inbounds float, ptr %2, i64 %89
  %91 = load float, ptr %90, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !53
  %92 = fmul contract float %44, %91
  %93 = fadd contract float %87, %92
  %94 = or disjoint i32 %82, 2
  %95 = sext i32 %94 to i64
  %96 = getelementptr inbounds float, ptr %2, i64 %95
  %97 = load float, ptr %96, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !54
  %98 = fmul contract float %48, %97
  %99 = fadd contract float %93, %98
  %100 = or disjoint i32 %82, 3
  %101 = sext i32 %100 to i64
  %102 = getelementptr inbounds float, ptr %2, i64 %101
  %103 = load float, ptr %102, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !55
  %104 = fmul contract float %52, %103
  %105 = fadd contract float %99, %104
  %106 = or disjoint i32 %82, 4
  %107 = sext i32 %106 to i64
  %108 = getelementptr inbounds float, ptr %2, i64 %107
  %109 = load float, ptr %108, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !56
  %110 = fmul contract float %56, %109
  %111 = fadd contract float %105, %110
  %112 = or disjoint i32 %82, 5
  %113 = sext i32 %112 to i64
  %114 = getelementptr inbounds float, ptr %2, i64 %113
  %115 = load float, ptr %114, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !57
  %116 = fmul contract float %60, %115
  %117 = fadd contract float %111, %116
  %118 = or disjoint i32 %82, 6
  %119 = sext i32 %118 to i64
  %120 = getelementptr inbounds float, ptr %2, i64 %119
  %121 = load float, ptr %120, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !58
  %122 = fmul contract float %64, %121
  %123 = fadd contract float %117, %122
  %124 = or disjoint i32 %82, 7
  %125 = sext i32 %124 to i64
  %126 = getelementptr inbounds float, ptr %2, i64 %125
  %127 = load float, ptr %126, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !59
  %128 = fmul contract float %68, %127
  %129 = fadd contract float %123, %128
  %130 = tail call contract float @__nv_sqrtf(float noundef 8.000000e+00) #7
  %131 = fdiv contract float %129, %130
  %132 = tail call contract float @__nv_expf(float noundef %131) #7
  %133 = getelementptr inbounds float, ptr %4, i64 %83
  %134 = load float, ptr %133, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !65
  %135 = fmul contract float %132, %134
  %136 = fadd contract float %71, %135
  %137 = getelementptr inbounds float, ptr %4, i64 %89
  %138 = load float, ptr %137, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !66
  %139 = fmul contract float %132, %138
  %140 = fadd contract float %72, %139
  %141 = getelementptr inbounds float, ptr %4, i64 %95
  %142 = load float, ptr %141, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !67
  %143 = fmul contract float %132, %142
  %144 = fadd contract float %73, %143
  %145 = getelementptr inbounds float, ptr %4, i64 %101
  %146 = load float, ptr %145, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !68
  %147 = fmul contract float %132, %146
  %148 = fadd contract float %74, %147
  %149 = getelementptr inbounds float, ptr %4, i64 %107
  %150 = load float, ptr %149, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !69
  %151 = fmul contract float %132, %150
  %152 = fadd contract float %75, %151
  %153 = getelementptr inbounds float, ptr %4, i64 %113
  %154 = load float, ptr %153, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !70
  %155 = fmul contract float %132, %154
  %156 = fadd contract float %76, %155
  %157 = getelementptr inbounds float, ptr %4, i64 %119
  %158 = load float, ptr %157, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !71
  %159 = fmul contract float %132, %158
  %160 = fadd contract float %77, %159
  %161 = getelementptr inbounds float, ptr %4, i64 %125
  %162 = load float, ptr %161, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !72
  %163 = fmul contract float %132, %162
  %164 = fadd contract float %78, %163
  %165 = fadd contract float %79, %132
  %166 = icmp eq i32 %14, %70
  br i1 %166, label %167, label %69, !llvm.loop !22

167:                                              ; preds = %69, %23
  %168 = phi i64 [ %25, %23 ], [ %42, %69 ]
  %169 = phi i64 [ %27, %23 ], [ %46, %69 ]
  %170 = phi i64 [ %29, %23 ], [ %50, %69 ]
  %171 = phi i64 [ %31, %23 ], [ %54, %69 ]
  %172 = phi i64 [ %33, %23 ], [ %58, %69 ]
  %173 = phi i64 [ %35, %23 ], [ %62, %69 ]
  %174 = phi i64 [ %37, %23 ], [ %66, %69 ]
  %175 = phi float [ 0.000000e+00, %23 ], [ %136, %69 ]
  %176 = phi float [ 0.000000e+00, %23 ], [ %140, %69 ]
  %177 = phi float [ 0.000000e+00, %23 ], [ %144, %69 ]
  %178 = phi float [ 0.000000e+00, %23 ], [ %148, %69 ]
  %179 = phi float [ 0.000000e+00, %23 ], [ %152, %69 ]
  %180 = phi float [ 0.000000e+00, %23 ], [ %156, %69 ]
  %181 = phi float [ 0.000000e+00, %23 ], [ %160, %69 ]
  %182 = phi float [ 0.000000e+00, %23 ], [ %164, %69 ]
  %183 = phi float [ 0.000000e+00, %23 ], [ %165, %69 ]
  %184 = fdiv contract float %175, %183
  %185 = getelementptr inbounds float, ptr %6, i64 %22
  store float %184, ptr %185, align 4, !tbaa !15, !alias.scope !73, !noalias !76
  %186 = fdiv contract float %176, %183
  %187 = getelementptr inbounds float, ptr %6, i64 %168
  store float %186, ptr %187, align 4, !tbaa !15, !alias.scope !73, !noalias !76
  %188 = fdiv contract float %177, %183
  %189 = getelementptr inbounds float, ptr %6, i64 %169
  store float %188, ptr %189, align 4, !tbaa !15, !alias.scope !73, !noalias !76
  %190 = fdiv contract float %178, %183
  %191 = getelementptr inbounds float, ptr %6, i64 %170
  store float %190, ptr %191, align 4, !tbaa !15, !alias.scope !73, !noalias !76
  %192 = fdiv contract float %179, %183
  %193 = getelementptr inbounds float, ptr %6, i64 %171
  store float %192, ptr %193, align 4, !tbaa !15, !alias.scope !73, !noalias !76
  %194 = fdiv contract float %180, %183
  %195 = getelementptr inbounds float, ptr %6, i64 %172
  store float %194, ptr %195, align 4, !tbaa !15, !alias.scope !73, !noalias !76
  %196 = fdiv contract float %181, %183
  %197 = getelementptr inbounds float, ptr %6, i64 %173
  store float %196, ptr %197, align 4, !tbaa !15, !alias.scope !73, !noalias !76
  %198 = fdiv contract float %182, %183
  %199 = getelementptr inbounds float, ptr %6, i64 %174
  store float %198, ptr %199, align 4, !tbaa !15, !alias.scope !73, !noalias !76
  %200 = getelementptr inbounds float, ptr %7, i64 %174
  %201 = load float, ptr %200, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  store float 0.000000e+00, ptr %200, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  %202 = fdiv fast float %201, %183
  %203 = getelementptr inbounds float, ptr %7, i64 %173
  %204 = load float, ptr %203, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  store float 0.000000e+00, ptr %203, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  %205 = fdiv fast float %204, %183
  %206 = getelementptr inbounds float, ptr %7, i64 %172
  %207 = load float, ptr %206, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  store float 0.000000e+00, ptr %206, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  %208 = fdiv fast float %207, %183
  %209 = getelementptr inbounds float, ptr %7, i64 %171
  %210 = load float, ptr %209, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  store float 0.000000e+00, ptr %209, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  %211 = fdiv fast float %210, %183
  %212 = getelementptr inbounds float, ptr %7, i64 %170
  %213 = load float, ptr %212, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  store float 0.000000e+00, ptr %212, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  %214 = fdiv fast float %213, %183
  %215 = getelementptr inbounds float, ptr %7, i64 %169
  %216 = load float, ptr %215, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  store float 0.000000e+00, ptr %215, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  %217 = fdiv fast float %216, %183
  %218 = getelementptr inbounds float, ptr %7, i64 %168
  %219 = load float, ptr %218, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  store float 0.000000e+00, ptr %218, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  %220 = fdiv fast float %219, %183
  %221 = getelementptr inbounds float, ptr %7, i64 %22
  %222 = load float, ptr %221, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  store float 0.000000e+00, ptr %221, align 4, !tbaa !15, !alias.scope !78, !noalias !79
  %223 = fdiv fast float %222, %183
  br i1 %19, label %439, label %405

224:                                              ; preds = %241
  %225 = getelementptr inbounds float, ptr %1, i64 %174
  %226 = atomicrmw fadd ptr %225, float %364 monotonic, align 4, !noalias !80
  %227 = getelementptr inbounds float, ptr %1, i64 %173
  %228 = atomicrmw fadd ptr %227, float %369 monotonic, align 4, !noalias !80
  %229 = getelementptr inbounds float, ptr %1, i64 %172
  %230 = atomicrmw fadd ptr %229, float %374 monotonic, align 4, !noalias !80
  %231 = getelementptr inbounds float, ptr %1, i64 %171
  %232 = atomicrmw fadd ptr %231, float %379 monotonic, align 4, !noalias !80
  %233 = getelementptr inbounds float, ptr %1, i64 %170
  %234 = atomicrmw fadd ptr %233, float %384 monotonic, align 4, !noalias !80
  %235 = getelementptr inbounds float, ptr %1, i64 %169
  %236 = atomicrmw fadd ptr %235, float %389 monotonic, align 4, !noalias !80
  %237 = getelementptr inbounds float, ptr %1, i64 %168
  %238 = atomicrmw fadd ptr %237, float %394 monotonic, align 4, !noalias !80
  %239 = getelementptr inbounds float, ptr %1, i64 %22
  %240 = atomicrmw fadd ptr %239, float %399 monotonic, align 4, !noalias !80
  br label %439

241:                                              ; preds = %241, %405
  %242 = phi float [ 0.000000e+00, %405 ], [ %399, %241 ]
  %243 = phi float [ 0.000000e+00, %405 ], [ %394, %241 ]
  %244 = phi float [ 0.000000e+00, %405 ], [ %389, %241 ]
  %245 = phi float [ 0.000000e+00, %405 ], [ %384, %241 ]
  %246 = phi float [ 0.000000e+00, %405 ], [ %379, %241 ]
  %247 = phi float [ 0.000000e+00, %405 ], [ %374, %241 ]
  %248 = phi float [ 0.000000e+00, %405 ], [ %369, %241 ]
  %249 = phi float [ 0.000000e+00, %405 ], [ %364, %241 ]
  %250 = phi i64 [ %421, %405 ], [ %404, %241 ]
  %251 = trunc nuw nsw i64 %250 to i32
  %252 = add i32 %18, %251
  %253 = shl i32 %252, 3
  %254 = or disjoint i32 %253, 7
  %255 = sext i32 %254 to i64
  %256 = getelementptr inbounds float, ptr %4, i64 %255
  %257 = load float, ptr %256, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !72
  %258 = fmul fast float %257, %202
  %259 = fsub fast float %258, %438
  %260 = sext i32 %253 to i64
  %261 = getelementptr inbounds float, ptr %2, i64 %260
  %262 = load float, ptr %261, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %263 = fmul contract float %423, %262
  %264 = fadd contract float %263, 0.000000e+00
  %265 = or disjoint i32 %253, 1
  %266 = sext i32 %265 to i64
  %267 = getelementptr inbounds float, ptr %2, i64 %266
  %268 = load float, ptr %267, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !53
  %269 = fmul contract float %425, %268
  %270 = fadd contract float %264, %269
  %271 = or disjoint i32 %253, 2
  %272 = sext i32 %271 to i64
  %273 = getelementptr inbounds float, ptr %2, i64 %272
  %274 = load float, ptr %273, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !54
  %275 = fmul contract float %427, %274
  %276 = fadd contract float %270, %275
  %277 = or disjoint i32 %253, 3
  %278 = sext i32 %277 to i64
  %279 = getelementptr inbounds float, ptr %2, i64 %278
  %280 = load float, ptr %279, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !55
  %281 = fmul contract float %429, %280
  %282 = fadd contract float %276, %281
  %283 = or disjoint i32 %253, 4
  %284 = sext i32 %283 to i64
  %285 = getelementptr inbounds float, ptr %2, i64 %284
  %286 = load float, ptr %285, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !56
  %287 = fmul contract float %431, %286
  %288 = fadd contract float %282, %287
  %289 = or disjoint i32 %253, 5
  %290 = sext i32 %289 to i64
  %291 = getelementptr inbounds float, ptr %2, i64 %290
  %292 = load float, ptr %291, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !57
  %293 = fmul contract float %433, %292
  %294 = fadd contract float %288, %293
  %295 = or disjoint i32 %253, 6
  %296 = sext i32 %295 to i64
  %297 = getelementptr inbounds float, ptr %2, i64 %296
  %298 = load float, ptr %297, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !58
  %299 = fmul contract float %435, %298
  %300 = fadd contract float %294, %299
  %301 = getelementptr inbounds float, ptr %2, i64 %255
  %302 = load float, ptr %301, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !59
  %303 = fmul contract float %437, %302
  %304 = fadd contract float %300, %303
  %305 = tail call contract float @__nv_sqrtf(float noundef 8.000000e+00) #7
  %306 = fdiv contract float %304, %305
  %307 = tail call contract float @__nv_expf(float noundef %306) #7
  %308 = fmul fast float %307, %202
  %309 = getelementptr inbounds float, ptr %5, i64 %255
  %310 = atomicrmw fadd ptr %309, float %308 monotonic, align 4, !noalias !80
  %311 = getelementptr inbounds float, ptr %4, i64 %296
  %312 = load float, ptr %311, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !71
  %313 = fmul fast float %312, %205
  %314 = fadd fast float %259, %313
  %315 = fmul fast float %307, %205
  %316 = getelementptr inbounds float, ptr %5, i64 %296
  %317 = atomicrmw fadd ptr %316, float %315 monotonic, align 4, !noalias !80
  %318 = getelementptr inbounds float, ptr %4, i64 %290
  %319 = load float, ptr %318, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !70
  %320 = fmul fast float %319, %208
  %321 = fadd fast float %314, %320
  %322 = fmul fast float %307, %208
  %323 = getelementptr inbounds float, ptr %5, i64 %290
  %324 = atomicrmw fadd ptr %323, float %322 monotonic, align 4, !noalias !80
  %325 = getelementptr inbounds float, ptr %4, i64 %284
  %326 = load float, ptr %325, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !69
  %327 = fmul fast float %326, %211
  %328 = fadd fast float %321, %327
  %329 = fmul fast float %307, %211
  %330 = getelementptr inbounds float, ptr %5, i64 %284
  %331 = atomicrmw fadd ptr %330, float %329 monotonic, align 4, !noalias !80
  %332 = getelementptr inbounds float, ptr %4, i64 %278
  %333 = load float, ptr %332, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !68
  %334 = fmul fast float %333, %214
  %335 = fadd fast float %328, %334
  %336 = fmul fast float %307, %214
  %337 = getelementptr inbounds float, ptr %5, i64 %278
  %338 = atomicrmw fadd ptr %337, float %336 monotonic, align 4, !noalias !80
  %339 = getelementptr inbounds float, ptr %4, i64 %272
  %340 = load float, ptr %339, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !67
  %341 = fmul fast float %340, %217
  %342 = fadd fast float %335, %341
  %343 = fmul fast float %307, %217
  %344 = getelementptr inbounds float, ptr %5, i64 %272
  %345 = atomicrmw fadd ptr %344, float %343 monotonic, align 4, !noalias !80
  %346 = getelementptr inbounds float, ptr %4, i64 %266
  %347 = load float, ptr %346, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !66
  %348 = fmul fast float %347, %220
  %349 = fadd fast float %342, %348
  %350 = fmul fast float %307, %220
  %351 = getelementptr inbounds float, ptr %5, i64 %266
  %352 = atomicrmw fadd ptr %351, float %350 monotonic, align 4, !noalias !80
  %353 = getelementptr inbounds float, ptr %4, i64 %260
  %354 = load float, ptr %353, align 4, !tbaa !15, !alias.scope !60, !noalias !63, !invariant.group !65
  %355 = fmul fast float %354, %223
  %356 = fadd fast float %349, %355
  %357 = fmul fast float %307, %223
  %358 = getelementptr inbounds float, ptr %5, i64 %260
  %359 = atomicrmw fadd ptr %358, float %357 monotonic, align 4, !noalias !80
  %360 = tail call fast float @__nv_expf(float %306)
  %361 = fmul fast float %356, %360
  %362 = fdiv fast float %361, %305
  %363 = fmul fast float %362, %302
  %364 = fadd fast float %363, %249
  %365 = fmul fast float %362, %437
  %366 = getelementptr inbounds float, ptr %3, i64 %255
  %367 = atomicrmw fadd ptr %366, float %365 monotonic, align 4, !noalias !80
  %368 = fmul fast float %362, %298
  %369 = fadd fast float %368, %248
  %370 = fmul fast float %362, %435
  %371 = getelementptr inbounds float, ptr %3, i64 %296
  %372 = atomicrmw fadd ptr %371, float %370 monotonic, align 4, !noalias !80
  %373 = fmul fast float %362, %292
  %374 = fadd fast float %373, %247
  %375 = fmul fast float %362, %433
  %376 = getelementptr inbounds float, ptr %3, i64 %290
  %377 = atomicrmw fadd ptr %376, float %375 monotonic, align 4, !noalias !80
  %378 = fmul fast float %362, %286
  %379 = fadd fast float %378, %246
  %380 = fmul fast float %362, %431
  %381 = getelementptr inbounds float, ptr %3, i64 %284
  %382 = atomicrmw fadd ptr %381, float %380 monotonic, align 4, !noalias !80
  %383 = fmul fast float %362, %280
  %384 = fadd fast float %383, %245
  %385 = fmul fast float %362, %429
  %386 = getelementptr inbounds float, ptr %3, i64 %278
  %387 = atomicrmw fadd ptr %386, float %385 monotonic, align 4, !noalias !80
  %388 = fmul fast float %362, %274
  %389 = fadd fast float %388, %244
  %390 = fmul fast float %362, %427
  %391 = getelementptr inbounds float, ptr %3, i64 %272
  %392 = atomicrmw fadd ptr %391, float %390 monotonic, align 4, !noalias !80
  %393 = fmul fast float %362, %268
  %394 = fadd fast float %393, %243
  %395 = fmul fast float %362, %425
  %396 = getelementptr inbounds float, ptr %3, i64 %266
  %397 = atomicrmw fadd ptr %396, float %395 monotonic, align 4, !noalias !80
  %398 = fmul fast float %362, %262
  %399 = fadd fast float %398, %242
  %400 = fmul fast float %362, %423
  %401 = getelementptr inbounds float, ptr %3, i64 %260
  %402 = atomicrmw fadd ptr %401, float %400 monotonic, align 4, !noalias !80
  %403 = icmp eq i64 %250, 0
  %404 = add nsw i64 %250, -1
  br i1 %403, label %224, label %241

405:                                              ; preds = %167
  %406 = fmul fast float %205, %181
  %407 = fmul fast float %202, %182
  %408 = fadd fast float %406, %407
  %409 = fmul fast float %208, %180
  %410 = fadd fast float %408, %409
  %411 = fmul fast float %211, %179
  %412 = fadd fast float %410, %411
  %413 = fmul fast float %214, %178
  %414 = fadd fast float %412, %413
  %415 = fmul fast float %217, %177
  %416 = fadd fast float %414, %415
  %417 = fmul fast float %220, %176
  %418 = fadd fast float %416, %417
  %419 = fmul fast float %223, %175
  %420 = fadd fast float %418, %419
  %421 = zext nneg i32 %14 to i64
  %422 = getelementptr inbounds float, ptr %0, i64 %22
  %423 = load float, ptr %422, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !39
  %424 = getelementptr inbounds float, ptr %0, i64 %168
  %425 = load float, ptr %424, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !40
  %426 = getelementptr inbounds float, ptr %0, i64 %169
  %427 = load float, ptr %426, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !41
  %428 = getelementptr inbounds float, ptr %0, i64 %170
  %429 = load float, ptr %428, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !42
  %430 = getelementptr inbounds float, ptr %0, i64 %171
  %431 = load float, ptr %430, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !43
  %432 = getelementptr inbounds float, ptr %0, i64 %172
  %433 = load float, ptr %432, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !44
  %434 = getelementptr inbounds float, ptr %0, i64 %173
  %435 = load float, ptr %434, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !45
  %436 = getelementptr inbounds float, ptr %0, i64 %174
  %437 = load float, ptr %436, align 4, !tbaa !15, !alias.scope !34, !noalias !37, !invariant.group !46
  %438 = fdiv fast float %420, %183
  br label %241

439:                                              ; preds = %9, %224, %167
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_sqrtf(float noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sqrtf" "frame-pointer"="all" "implements"="llvm.sqrt.f32" "implements2"="sqrtf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { convergent nounwind willreturn memory(none) }
attributes #6 = { mustprogress willreturn }
attributes #7 = { convergent mustprogress nounwind willreturn memory(none) }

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
!7 = distinct !{!7, !8, !"_ZL6attendILi8EEvPKfS1_S1_Pfi: argument 0"}
!8 = distinct !{!8, !"_ZL6attendILi8EEvPKfS1_S1_Pfi"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL6attendILi8EEvPKfS1_S1_Pfi: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL6attendILi8EEvPKfS1_S1_Pfi: argument 2"}
!13 = !{!14}
!14 = distinct !{!14, !8, !"_ZL6attendILi8EEvPKfS1_S1_Pfi: argument 3"}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C++ TBAA"}
!19 = !{!10, !12, !14}
!20 = !{!7, !12, !14}
!21 = !{!7, !10, !14}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!7, !10, !12}
!25 = !{!26}
!26 = distinct !{!26, !27, !"diffe_ZL6attendILi8EEvPKfS1_S1_Pfi: argument 0"}
!27 = distinct !{!27, !"diffe_ZL6attendILi8EEvPKfS1_S1_Pfi"}
!28 = !{!29}
!29 = distinct !{!29, !27, !"diffe_ZL6attendILi8EEvPKfS1_S1_Pfi: argument 1"}
!30 = !{!31}
!31 = distinct !{!31, !27, !"diffe_ZL6attendILi8EEvPKfS1_S1_Pfi: argument 2"}
!32 = !{!33}
!33 = distinct !{!33, !27, !"diffe_ZL6attendILi8EEvPKfS1_S1_Pfi: argument 3"}
!34 = !{!35, !26}
!35 = distinct !{!35, !36, !"primal"}
!36 = distinct !{!36, !" diff: %"}
!37 = !{!38, !29, !31, !33}
!38 = distinct !{!38, !36, !"shadow_0"}
!39 = distinct !{}
!40 = distinct !{}
!41 = distinct !{}
!42 = distinct !{}
!43 = distinct !{}
!44 = distinct !{}
!45 = distinct !{}
!46 = distinct !{}
!47 = !{!48, !29}
!48 = distinct !{!48, !49, !"primal"}
!49 = distinct !{!49, !" diff: %"}
!50 = !{!51, !26, !31, !33}
!51 = distinct !{!51, !49, !"shadow_0"}
!52 = distinct !{}
!53 = distinct !{}
!54 = distinct !{}
!55 = distinct !{}
!56 = distinct !{}
!57 = distinct !{}
!58 = distinct !{}
!59 = distinct !{}
!60 = !{!61, !31}
!61 = distinct !{!61, !62, !"primal"}
!62 = distinct !{!62, !" diff: %"}
!63 = !{!64, !26, !29, !33}
!64 = distinct !{!64, !62, !"shadow_0"}
!65 = distinct !{}
!66 = distinct !{}
!67 = distinct !{}
!68 = distinct !{}
!69 = distinct !{}
!70 = distinct !{}
!71 = distinct !{}
!72 = distinct !{}
!73 = !{!74, !33}
!74 = distinct !{!74, !75, !"primal"}
!75 = distinct !{!75, !" diff: %"}
!76 = !{!77, !26, !29, !31}
!77 = distinct !{!77, !75, !"shadow_0"}
!78 = !{!77}
!79 = !{!74, !26, !29, !31, !33}
!80 = !{!26, !29, !31, !33}
