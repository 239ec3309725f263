; ModuleID = 'dense-layer.cu'
source_filename = "dense-layer.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef readonly %2, ptr noalias nocapture noundef writeonly %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !13)
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add i32 %10, %11
  %13 = mul nsw i32 %6, %4
  %14 = icmp slt i32 %12, %13
  br i1 %14, label %15, label %123

15:                                               ; preds = %7
  %16 = sdiv i32 %12, %6
  %17 = mul i32 %16, %6
  %18 = sub i32 %12, %17
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds float, ptr %2, i64 %19
  %21 = load float, ptr %20, align 4, !tbaa !15, !alias.scope !11, !noalias !19
  %22 = icmp sgt i32 %5, 0
  br i1 %22, label %23, label %53

23:                                               ; preds = %15
  %24 = mul nsw i32 %18, %5
  %25 = mul nsw i32 %16, %5
  %26 = sext i32 %24 to i64
  %27 = sext i32 %25 to i64
  %28 = zext nneg i32 %5 to i64
  %29 = getelementptr float, ptr %1, i64 %26
  %30 = getelementptr float, ptr %0, i64 %27
  %31 = and i64 %28, 7
  %32 = icmp ult i32 %5, 8
  br i1 %32, label %35, label %33

33:                                               ; preds = %23
  %34 = and i64 %28, 2147483640
  br label %61

35:                                               ; preds = %61, %23
  %36 = phi float [ poison, %23 ], [ %119, %61 ]
  %37 = phi i64 [ 0, %23 ], [ %120, %61 ]
  %38 = phi float [ %21, %23 ], [ %119, %61 ]
  %39 = icmp eq i64 %31, 0
  br i1 %39, label %53, label %40

40:                                               ; preds = %35, %40
  %41 = phi i64 [ %50, %40 ], [ %37, %35 ]
  %42 = phi float [ %49, %40 ], [ %38, %35 ]
  %43 = phi i64 [ %51, %40 ], [ 0, %35 ]
  %44 = getelementptr float, ptr %29, i64 %41
  %45 = load float, ptr %44, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %46 = getelementptr float, ptr %30, i64 %41
  %47 = load float, ptr %46, align 4, !tbaa !15, !alias.scope !6, !noalias !21
  %48 = fmul contract float %45, %47
  %49 = fadd contract float %42, %48
  %50 = add nuw nsw i64 %41, 1
  %51 = add i64 %43, 1
  %52 = icmp eq i64 %51, %31
  br i1 %52, label %53, label %40, !llvm.loop !22

53:                                               ; preds = %35, %40, %15
  %54 = phi float [ %21, %15 ], [ %36, %35 ], [ %49, %40 ]
  %55 = fneg contract float %54
  %56 = tail call contract float @__nv_expf(float noundef %55) #4
  %57 = fadd contract float %56, 1.000000e+00
  %58 = fdiv contract float 1.000000e+00, %57
  %59 = sext i32 %12 to i64
  %60 = getelementptr inbounds float, ptr %3, i64 %59
  store float %58, ptr %60, align 4, !tbaa !15, !alias.scope !13, !noalias !24
  br label %123

61:                                               ; preds = %61, %33
  %62 = phi i64 [ 0, %33 ], [ %120, %61 ]
  %63 = phi float [ %21, %33 ], [ %119, %61 ]
  %64 = phi i64 [ 0, %33 ], [ %121, %61 ]
  %65 = getelementptr float, ptr %29, i64 %62
  %66 = load float, ptr %65, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %67 = getelementptr float, ptr %30, i64 %62
  %68 = load float, ptr %67, align 4, !tbaa !15, !alias.scope !6, !noalias !21
  %69 = fmul contract float %66, %68
  %70 = fadd contract float %63, %69
  %71 = or disjoint i64 %62, 1
  %72 = getelementptr float, ptr %29, i64 %71
  %73 = load float, ptr %72, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %74 = getelementptr float, ptr %30, i64 %71
  %75 = load float, ptr %74, align 4, !tbaa !15, !alias.scope !6, !noalias !21
  %76 = fmul contract float %73, %75
  %77 = fadd contract float %70, %76
  %78 = or disjoint i64 %62, 2
  %79 = getelementptr float, ptr %29, i64 %78
  %80 = load float, ptr %79, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %81 = getelementptr float, ptr %30, i64 %78
  %82 = load float, ptr %81, align 4, !tbaa !15, !alias.scope !6, !noalias !21
  %83 = fmul contract float %80, %82
  %84 = fadd contract float %77, %83
  %85 = or disjoint i64 %62, 3
  %86 = getelementptr float, ptr %29, i64 %85
  %87 = load float, ptr %86, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %88 = getelementptr float, ptr %30, i64 %85
  %89 = load float, ptr %88, align 4, !tbaa !15, !alias.scope !6, !noalias !21
  %90 = fmul contract float %87, %89
  %91 = fadd contract float %84, %90
  %92 = or disjoint i64 %62, 4
  %93 = getelementptr float, ptr %29, i64 %92
  %94 = load float, ptr %93, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %95 = getelementptr float, ptr %30, i64 %92
  %96 = load float, ptr %95, align 4, !tbaa !15, !alias.scope !6, !noalias !21
  %97 = fmul contract float %94, %96
  %98 = fadd contract float %91, %97
  %99 = or disjoint i64 %62, 5
  %100 = getelementptr float, ptr %29, i64 %99
  %101 = load float, ptr %100, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %102 = getelementptr float, ptr %30, i64 %99
  %103 = load float, ptr %102, align 4, !tbaa !15, !alias.scope !6, !noalias !21
  %104 = fmul contract float %101, %103
  %105 = fadd contract float %98, %104
  %106 = or disjoint i64 %62, 6
  %107 = getelementptr float, ptr %29, i64 %106
  %108 = load float, ptr %107, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %109 = getelementptr float, ptr %30, i64 %106
  %110 = load float, ptr %109, align 4, !tbaa !15, !alias.scope !6, !noalias !21
  %111 = fmul contract float %108, %110
  %112 = fadd contract float %105, %111
  %113 = or disjoint i64 %62, 7
  %114 = getelementptr float, ptr %29, i64 %113
  %115 = load float, ptr %114, align 4, !tbaa !15, !alias.scope !9, !noalias !20
  %116 = getelementptr float, ptr %30, i64 %113
  %117 = load float, ptr %116, align 4, !tbaa !15, !alias.scope !6, !noalias !21
  %118 = fmul contract float %115, %117
  %119 = fadd contract float %112, %118
  %120 = add nuw nsw i64 %62, 8
  %121 = add i64 %64, 8
  %122 = icmp eq i64 %121, %34
  br i1 %122, label %35, label %61, !llvm.loop !25

123:                                              ; preds = %7, %53
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr nocapture noundef %3, ptr noalias nocapture noundef readonly %4, ptr nocapture noundef %5, ptr noalias nocapture noundef writeonly %6, ptr nocapture noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !27)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !32)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !34)
  %12 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #5
  %13 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #5
  %14 = mul i32 %12, %13
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #5
  %16 = add i32 %14, %15
  %17 = mul nsw i32 %10, %8
  %18 = icmp slt i32 %16, %17
  br i1 %18, label %19, label %238

19:                                               ; preds = %11
  %20 = sdiv i32 %16, %10
  %21 = mul i32 %20, %10
  %22 = sub i32 %16, %21
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds float, ptr %4, i64 %23
  %25 = load float, ptr %24, align 4, !tbaa !15, !alias.scope !36, !noalias !39
  %26 = icmp sgt i32 %9, 0
  br i1 %26, label %27, label %120

27:                                               ; preds = %19
  %28 = sdiv i32 %16, %10
  %29 = mul nsw i32 %22, %9
  %30 = mul nsw i32 %28, %9
  %31 = zext nneg i32 %9 to i64
  %32 = sext i32 %30 to i64
  %33 = sext i32 %29 to i64
  %34 = getelementptr float, ptr %2, i64 %33
  %35 = getelementptr float, ptr %0, i64 %32
  %36 = and i64 %31, 7
  %37 = icmp ult i32 %9, 8
  br i1 %37, label %102, label %38

38:                                               ; preds = %27
  %39 = and i64 %31, 2147483640
  br label %40

40:                                               ; preds = %40, %38
  %41 = phi i64 [ 0, %38 ], [ %93, %40 ]
  %42 = phi float [ %25, %38 ], [ %99, %40 ]
  %43 = phi i64 [ 0, %38 ], [ %100, %40 ]
  %44 = or disjoint i64 %41, 1
  %45 = getelementptr float, ptr %34, i64 %41
  %46 = load float, ptr %45, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %47 = getelementptr float, ptr %35, i64 %41
  %48 = load float, ptr %47, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %49 = fmul contract float %46, %48
  %50 = fadd contract float %42, %49
  %51 = or disjoint i64 %41, 2
  %52 = getelementptr float, ptr %34, i64 %44
  %53 = load float, ptr %52, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %54 = getelementptr float, ptr %35, i64 %44
  %55 = load float, ptr %54, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %56 = fmul contract float %53, %55
  %57 = fadd contract float %50, %56
  %58 = or disjoint i64 %41, 3
  %59 = getelementptr float, ptr %34, i64 %51
  %60 = load float, ptr %59, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %61 = getelementptr float, ptr %35, i64 %51
  %62 = load float, ptr %61, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %63 = fmul contract float %60, %62
  %64 = fadd contract float %57, %63
  %65 = or disjoint i64 %41, 4
  %66 = getelementptr float, ptr %34, i64 %58
  %67 = load float, ptr %66, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %68 = getelementptr float, ptr %35, i64 %58
  %69 = load float, ptr %68, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %70 = fmul contract float %67, %69
  %71 = fadd contract float %64, %70
  %72 = or disjoint i64 %41, 5
  %73 = getelementptr float, ptr %34, i64 %65
  %74 = load float, ptr %73, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %75 = getelementptr float, ptr %35, i64 %65
  %76 = load float, ptr %75, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %77 = fmul contract float %74, %76
  %78 = fadd contract float %71, %77
  %79 = or disjoint i64 %41, 6
  %80 = getelementptr float, ptr %34, i64 %72
  %81 = load float, ptr %80, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %82 = getelementptr float, ptr %35, i64 %72
  %83 = load float, ptr %82, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %84 = fmul contract float %81, %83
  %85 = fadd contract float %78, %84
  %86 = or disjoint i64 %41, 7
  %87 = getelementptr float, ptr %34, i64 %79
  %88 = load float, ptr %87, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %89 = getelementptr float, ptr %35, i64 %79
  %90 = load float, ptr %89, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %91 = fmul contract float %88, %90
  %92 = fadd contract float %85, %91
  %93 = add nuw nsw i64 %41, 8
  %94 = getelementptr float, ptr %34, i64 %86
  %95 = load float, ptr %94, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %96 = getelementptr float, ptr %35, i64 %86
  %97 = load float, ptr %96, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %98 = fmul contract float %95, %97
  %99 = fadd contract float %92, %98
  %100 = add i64 %43, 8
  %101 = icmp eq i64 %100, %39
  br i1 %101, label %102, label %40, !llvm.loop !25

102:                                              ; preds = %40, %27
  %103 = phi float [ poison, %27 ], [ %99, %40 ]
  %104 = phi i64 [ 0, %27 ], [ %93, %40 ]
  %105 = phi float [ %25, %27 ], [ %99, %40 ]
  %106 = icmp eq i64 %36, 0
  br i1 %106, label %120, label %107

107:                                              ; preds = %102, %107
  %108 = phi i64 [ %111, %107 ], [ %104, %102 ]
  %109 = phi float [ %117, %107 ], [ %105, %102 ]
  %110 = phi i64 [ %118, %107 ], [ 0, %102 ]
  %111 = add nuw nsw i64 %108, 1
  %112 = getelementptr float, ptr %34, i64 %108
  %113 = load float, ptr %112, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %114 = getelementptr float, ptr %35, i64 %108
  %115 = load float, ptr %114, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %116 = fmul contract float %113, %115
  %117 = fadd contract float %109, %116
  %118 = add i64 %110, 1
  %119 = icmp eq i64 %118, %36
  br i1 %119, label %120, label %107, !llvm.loop !53

120:                                              ; preds = %102, %107, %19
  %121 = phi float [ %25, %19 ], [ %103, %102 ], [ %117, %107 ]
  %122 = fneg contract float %121
  %123 = tail call contract float @__nv_expf(float noundef %122) #6
  %124 = fadd contract float %123, 1.000000e+00
  %125 = fdiv contract float 1.000000e+00, %124
  %126 = sext i32 %16 to i64
  %127 = getelementptr inbounds float, ptr %6, i64 %126
  store float %125, ptr %127, align 4, !tbaa !15, !alias.scope !54, !noalias !57
  %128 = getelementptr inbounds float, ptr %7, i64 %126
  %129 = load float, ptr %128, align 4, !tbaa !15, !alias.scope !59, !noalias !60
  store float 0.000000e+00, ptr %128, align 4, !tbaa !15, !alias.scope !59, !noalias !60
  %130 = tail call contract float @__nv_expf(float noundef %122) #6
  %131 = fadd contract float %130, 1.000000e+00
  %132 = fmul fast float %131, %131
  %133 = tail call fast float @__nv_expf(float %122)
  %134 = fmul fast float %133, %129
  %135 = fdiv fast float %134, %132
  br i1 %26, label %139, label %136

136:                                              ; preds = %168, %171, %120
  %137 = getelementptr inbounds float, ptr %5, i64 %23
  %138 = atomicrmw fadd ptr %137, float %135 monotonic, align 4, !noalias !61
  br label %238

139:                                              ; preds = %120
  %140 = add nsw i32 %9, -1
  %141 = zext i32 %140 to i64
  %142 = mul nsw i32 %20, %9
  %143 = mul nsw i32 %22, %9
  %144 = and i32 %9, 3
  %145 = zext nneg i32 %144 to i64
  %146 = icmp eq i32 %144, 0
  br i1 %146, label %168, label %147

147:                                              ; preds = %139, %147
  %148 = phi i64 [ %165, %147 ], [ %141, %139 ]
  %149 = phi i64 [ %166, %147 ], [ 0, %139 ]
  %150 = trunc nuw nsw i64 %148 to i32
  %151 = add nsw i32 %142, %150
  %152 = sext i32 %151 to i64
  %153 = getelementptr inbounds float, ptr %0, i64 %152
  %154 = load float, ptr %153, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %155 = fmul fast float %154, %135
  %156 = add nsw i32 %143, %150
  %157 = sext i32 %156 to i64
  %158 = getelementptr inbounds float, ptr %2, i64 %157
  %159 = load float, ptr %158, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %160 = fmul fast float %159, %135
  %161 = getelementptr inbounds float, ptr %1, i64 %152
  %162 = atomicrmw fadd ptr %161, float %160 monotonic, align 4, !noalias !61
  %163 = getelementptr inbounds float, ptr %3, i64 %157
  %164 = atomicrmw fadd ptr %163, float %155 monotonic, align 4, !noalias !61
  %165 = add nsw i64 %148, -1
  %166 = add i64 %149, 1
  %167 = icmp eq i64 %166, %145
  br i1 %167, label %168, label %147, !llvm.loop !62

168:                                              ; preds = %147, %139
  %169 = phi i64 [ %141, %139 ], [ %165, %147 ]
  %170 = icmp ult i32 %9, 4
  br i1 %170, label %136, label %171

171:                                              ; preds = %168, %171
  %172 = phi i64 [ %237, %171 ], [ %169, %168 ]
  %173 = trunc nuw nsw i64 %172 to i32
  %174 = add nsw i32 %142, %173
  %175 = sext i32 %174 to i64
  %176 = getelementptr inbounds float, ptr %0, i64 %175
  %177 = load float, ptr %176, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %178 = fmul fast float %177, %135
  %179 = add nsw i32 %143, %173
  %180 = sext i32 %179 to i64
  %181 = getelementptr inbounds float, ptr %2, i64 %180
  %182 = load float, ptr %181, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %183 = fmul fast float %182, %135
  %184 = getelementptr inbounds float, ptr %1, i64 %175
  %185 = atomicrmw fadd ptr %184, float %183 monotonic, align 4, !noalias !61
  %186 = getelementptr inbounds float, ptr %3, i64 %180
  %187 = atomicrmw fadd ptr %186, float %178 monotonic, align 4, !noalias !61
  %188 = trunc i64 %172 to i32
  %189 = add i32 %188, -1
  %190 = add nsw i32 %142, %189
  %191 = sext i32 %190 to i64
  %192 = getelementptr inbounds float, ptr %0, i64 %191
  %193 = load float, ptr %192, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %194 = fmul fast float %193, %135
  %195 = add nsw i32 %143, %189
  %196 = sext i32 %195 to i64
  %197 = getelementptr inbounds float, ptr %2, i64 %196
  %198 = load float, ptr %197, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %199 = fmul fast float %198, %135
  %200 = getelementptr inbounds float, ptr %1, i64 %191
  %201 = atomicrmw fadd ptr %200, float %199 monotonic, align 4, !noalias !61
  %202 = getelementptr inbounds float, ptr %3, i64 %196
  %203 = atomicrmw fadd ptr %202, float %194 monotonic, align 4, !noalias !61
  %204 = trunc i64 %172 to i32
  %205 = add i32 %204, -2
  %206 = add nsw i32 %142, %205
  %207 = sext i32 %206 to i64
  %208 = getelementptr inbounds float, ptr %0, i64 %207
  %209 = load float, ptr %208, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %210 = fmul fast float %209, %135
  %211 = add nsw i32 %143, %205
  %212 = sext i32 %211 to i64
  %213 = getelementptr inbounds float, ptr %2, i64 %212
  %214 = load float, ptr %213, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %215 = fmul fast float %214, %135
  %216 = getelementptr inbounds float, ptr %1, i64 %207
  %217 = atomicrmw fadd ptr %216, float %215 monotonic, align 4, !noalias !61
  %218 = getelementptr inbounds float, ptr %3, i64 %212
  %219 = atomicrmw fadd ptr %218, float %210 monotonic, align 4, !noalias !61
  %220 = add nsw i64 %172, -3
  %221 = trunc nuw nsw i64 %220 to i32
  %222 = add nsw i32 %142, %221
  %223 = sext i32 %222 to i64
  %224 = getelementptr inbounds float, ptr %0, i64 %223
  %225 = load float, ptr %224, align 4, !tbaa !15, !alias.scope !47, !noalias !50, !invariant.group !52
  %226 = fmul fast float %225, %135
  %227 = add nsw i32 %143, %221
  %228 = sext i32 %227 to i64
  %229 = getelementptr inbounds float, ptr %2, i64 %228
  %230 = load float, ptr %229, align 4, !tbaa !15, !alias.scope !41, !noalias !44, !invariant.group !46
  %231 = fmul fast float %230, %135
  %232 = getelementptr inbounds float, ptr %1, i64 %223
  %233 = atomicrmw fadd ptr %232, float %231 monotonic, align 4, !noalias !61
  %234 = getelementptr inbounds float, ptr %3, i64 %228
  %235 = atomicrmw fadd ptr %234, float %226 monotonic, align 4, !noalias !61
  %236 = icmp eq i64 %220, 0
  %237 = add nsw i64 %172, -4
  br i1 %236, label %136, label %171

238:                                              ; preds = %11, %136
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { convergent nounwind willreturn memory(none) }
attributes #5 = { mustprogress willreturn }
attributes #6 = { convergent mustprogress nounwind willreturn memory(none) }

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
!7 = distinct !{!7, !8, !"_ZL5densePKfS0_S0_Pfiii: argument 0"}
!8 = distinct !{!8, !"_ZL5densePKfS0_S0_Pfiii"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL5densePKfS0_S0_Pfiii: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL5densePKfS0_S0_Pfiii: argument 2"}
!13 = !{!14}
!14 = distinct !{!14, !8, !"_ZL5densePKfS0_S0_Pfiii: argument 3"}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C++ TBAA"}
!19 = !{!7, !10, !14}
!20 = !{!7, !12, !14}
!21 = !{!10, !12, !14}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.unroll.disable"}
!24 = !{!7, !10, !12}
!25 = distinct !{!25, !26}
!26 = !{!"llvm.loop.mustprogress"}
!27 = !{!28}
!28 = distinct !{!28, !29, !"diffe_ZL5densePKfS0_S0_Pfiii: argument 0"}
!29 = distinct !{!29, !"diffe_ZL5densePKfS0_S0_Pfiii"}
!30 = !{!31}
!31 = distinct !{!31, !29, !"diffe_ZL5densePKfS0_S0_Pfiii: argument 1"}
!32 = !{!33}
!33 = distinct !{!33, !29, !"diffe_ZL5densePKfS0_S0_Pfiii: argument 2"}
!34 = !{!35}
!35 = distinct !{!35, !29, !"diffe_ZL5densePKfS0_S0_Pfiii: argument 3"}
!36 = !{!37, !33}
!37 = distinct !{!37, !38, !"primal"}
!38 = distinct !{!38, !" diff: %"}
!39 = !{!40, !28, !31, !35}
!40 = distinct !{!40, !38, !"shadow_0"}
!41 = !{!42, !31}
!42 = distinct !{!42, !43, !"primal"}
!43 = distinct !{!43, !" diff: %"}
!44 = !{!45, !28, !33, !35}
!45 = distinct !{!45, !43, !"shadow_0"}
!46 = distinct !{}
!47 = !{!48, !28}
!48 = distinct !{!48, !49, !"primal"}
!49 = distinct !{!49, !" diff: %"}
!50 = !{!51, !31, !33, !35}
!51 = distinct !{!51, !49, !"shadow_0"}
!52 = distinct !{}
!53 = distinct !{!53, !23}
!54 = !{!55, !35}
!55 = distinct !{!55, !56, !"primal"}
!56 = distinct !{!56, !" diff: %"}
!57 = !{!58, !28, !31, !33}
!58 = distinct !{!58, !56, !"shadow_0"}
!59 = !{!58}
!60 = !{!55, !28, !31, !33, !35}
!61 = !{!28, !31, !33, !35}
!62 = distinct !{!62, !23}
