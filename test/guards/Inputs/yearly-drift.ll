; Enzyme's gradient of a loop over months, from a loaded age to a term, that reads drift[month / 12] and
; shocks[month * paths + path], and may leave early.
source_filename = "mortgage-prepayment.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef readonly %4, ptr nocapture noundef writeonly %5, i32 noundef %6, i32 noundef %7, float noundef %8, float noundef %9) local_unnamed_addr #0 {
  %11 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %12 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %13 = mul i32 %11, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %15 = add i32 %13, %14
  %16 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %17 = icmp slt i32 %15, %6
  br i1 %17, label %18, label %126

18:                                               ; preds = %10
  %19 = load float, ptr %1, align 4, !tbaa !6
  %20 = fmul contract float %19, 5.000000e-01
  %21 = tail call contract float @__nv_expf(float noundef %20) #9
  %22 = fmul contract float %21, 0x3F747AE140000000
  %23 = getelementptr inbounds i8, ptr %1, i64 4
  %24 = load float, ptr %23, align 4, !tbaa !6
  %25 = fmul contract float %24, 5.000000e-01
  %26 = tail call contract float @__nv_expf(float noundef %25) #9
  %27 = fmul contract float %26, 0x3FA47AE140000000
  %28 = zext nneg i32 %16 to i64
  %29 = getelementptr inbounds float, ptr %2, i64 %28
  %30 = load float, ptr %29, align 4, !tbaa !6
  %31 = fmul contract float %30, 0x3F8EB851E0000000
  %32 = fadd contract float %31, 0x3FAC28F5C0000000
  %33 = getelementptr inbounds i32, ptr %4, i64 %28
  %34 = load i32, ptr %33, align 4, !tbaa !10
  %35 = icmp slt i32 %34, %7
  br i1 %35, label %36, label %120

36:                                               ; preds = %18
  %37 = getelementptr inbounds i8, ptr %1, i64 12
  %38 = load float, ptr %37, align 4, !tbaa !6
  %39 = fadd contract float %38, 1.500000e+00
  %40 = getelementptr inbounds i8, ptr %1, i64 8
  %41 = load float, ptr %40, align 4, !tbaa !6
  %42 = fmul contract float %41, 5.000000e+01
  %43 = fadd contract float %42, 2.000000e+02
  %44 = fdiv contract float %32, 1.200000e+01
  %45 = fadd contract float %44, 1.000000e+00
  %46 = fneg contract float %43
  %47 = fneg contract float %39
  %48 = sub i32 %7, %34
  br label %49

49:                                               ; preds = %113, %36
  %50 = phi float [ 0x3FA1EB8520000000, %36 ], [ %73, %113 ]
  %51 = phi float [ 1.000000e+00, %36 ], [ %76, %113 ]
  %52 = phi float [ 0.000000e+00, %36 ], [ %110, %113 ]
  %53 = phi i32 [ 0, %36 ], [ %115, %113 ]
  %54 = phi float [ 1.000000e+02, %36 ], [ %111, %113 ]
  %55 = phi float [ 0.000000e+00, %36 ], [ %114, %113 ]
  %56 = add nsw i32 %53, %34
  %57 = udiv i32 %53, 12
  %58 = zext nneg i32 %57 to i64
  %59 = getelementptr inbounds float, ptr %0, i64 %58
  %60 = load float, ptr %59, align 4, !tbaa !6
  %61 = fmul contract float %60, 0x3F847AE140000000
  %62 = fadd contract float %61, 0x3FA1EB8520000000
  %63 = fsub contract float %62, %50
  %64 = fmul contract float %63, %8
  %65 = fdiv contract float %64, 1.200000e+01
  %66 = fadd contract float %50, %65
  %67 = mul nsw i32 %53, %6
  %68 = add nsw i32 %67, %15
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds float, ptr %3, i64 %69
  %71 = load float, ptr %70, align 4, !tbaa !6
  %72 = fmul contract float %71, %9
  %73 = fadd contract float %72, %66
  %74 = fdiv contract float %73, -1.200000e+01
  %75 = tail call contract float @__nv_expf(float noundef %74) #9
  %76 = fmul contract float %51, %75
  %77 = fmul contract float %32, %54
  %78 = fdiv contract float %77, 1.200000e+01
  %79 = sub i32 %56, %7
  %80 = fmul contract float %44, %54
  %81 = sitofp i32 %79 to float
  %82 = tail call contract float @__nv_logf(float noundef %45) #9
  %83 = fmul contract float %82, %81
  %84 = tail call contract float @__nv_expf(float noundef %83) #9
  %85 = fsub contract float 1.000000e+00, %84
  %86 = fdiv contract float %80, %85
  %87 = fsub contract float %86, %78
  %88 = fadd contract float %73, 0x3F926E9780000000
  %89 = icmp slt i32 %56, 30
  %90 = sitofp i32 %56 to float
  %91 = fdiv contract float %90, 3.000000e+01
  %92 = select i1 %89, float %91, float 1.000000e+00
  %93 = fsub contract float %32, %88
  %94 = fadd contract float %93, 0xBF747AE140000000
  %95 = fmul contract float %94, %46
  %96 = tail call contract float @__nv_expf(float noundef %95) #9
  %97 = fadd contract float %96, 1.000000e+00
  %98 = fdiv contract float 1.000000e+00, %97
  %99 = fmul contract float %27, %98
  %100 = fmul contract float %55, %47
  %101 = tail call contract float @__nv_expf(float noundef %100) #9
  %102 = fmul contract float %101, %99
  %103 = fadd contract float %22, %102
  %104 = fmul contract float %92, %103
  %105 = fsub contract float %54, %87
  %106 = fmul contract float %105, %104
  %107 = fadd contract float %87, %106
  %108 = fadd contract float %78, %107
  %109 = fmul contract float %76, %108
  %110 = fadd contract float %52, %109
  %111 = fsub contract float %54, %107
  %112 = fcmp contract uge float %111, 5.000000e+00
  br i1 %112, label %113, label %117

113:                                              ; preds = %49
  %114 = fadd contract float %55, %104
  %115 = add nuw i32 %53, 1
  %116 = icmp eq i32 %115, %48
  br i1 %116, label %117, label %49, !llvm.loop !12

117:                                              ; preds = %113, %49
  %118 = fmul contract float %76, %111
  %119 = fadd contract float %118, %110
  br label %120

120:                                              ; preds = %117, %18
  %121 = phi float [ 1.000000e+02, %18 ], [ %119, %117 ]
  %122 = mul nsw i32 %16, %6
  %123 = add nsw i32 %122, %15
  %124 = sext i32 %123 to i64
  %125 = getelementptr inbounds float, ptr %5, i64 %124
  store float %121, ptr %125, align 4, !tbaa !6
  br label %126

126:                                              ; preds = %10, %120
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, ptr nocapture noundef %5, ptr nocapture noundef readonly %6, ptr nocapture noundef readonly %7, ptr nocapture noundef writeonly %8, ptr nocapture noundef %9, i32 noundef %10, i32 noundef %11, float noundef %12, float noundef %13) local_unnamed_addr #1 {
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #10
  %16 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #10
  %17 = mul i32 %15, %16
  %18 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #10
  %19 = add i32 %17, %18
  %20 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #10
  %21 = icmp slt i32 %19, %10
  br i1 %21, label %22, label %448

22:                                               ; preds = %14
  %23 = load float, ptr %2, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %24 = fmul contract float %23, 5.000000e-01
  %25 = tail call contract float @__nv_expf(float noundef %24) #11
  %26 = fmul contract float %25, 0x3F747AE140000000
  %27 = getelementptr inbounds i8, ptr %2, i64 4
  %28 = load float, ptr %27, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %29 = fmul contract float %28, 5.000000e-01
  %30 = tail call contract float @__nv_expf(float noundef %29) #11
  %31 = fmul contract float %30, 0x3FA47AE140000000
  %32 = zext nneg i32 %20 to i64
  %33 = getelementptr inbounds float, ptr %4, i64 %32
  %34 = load float, ptr %33, align 4, !tbaa !6, !alias.scope !19, !noalias !22
  %35 = fmul contract float %34, 0x3F8EB851E0000000
  %36 = fadd contract float %35, 0x3FAC28F5C0000000
  %37 = getelementptr inbounds i32, ptr %7, i64 %32
  %38 = load i32, ptr %37, align 4, !tbaa !10, !alias.scope !24, !noalias !27, !invariant.group !29
  %39 = icmp slt i32 %38, %11
  br i1 %39, label %46, label %40

40:                                               ; preds = %22
  %41 = mul nsw i32 %20, %10
  %42 = add nsw i32 %41, %19
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds float, ptr %8, i64 %43
  store float 1.000000e+02, ptr %44, align 4, !tbaa !6, !alias.scope !30, !noalias !33
  %45 = getelementptr inbounds float, ptr %9, i64 %43
  store float 0.000000e+00, ptr %45, align 4, !tbaa !6, !alias.scope !33, !noalias !30
  br label %221

46:                                               ; preds = %22
  %47 = getelementptr inbounds i8, ptr %2, i64 12
  %48 = load float, ptr %47, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %49 = fadd contract float %48, 1.500000e+00
  %50 = getelementptr inbounds i8, ptr %2, i64 8
  %51 = load float, ptr %50, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %52 = fmul contract float %51, 5.000000e+01
  %53 = fadd contract float %52, 2.000000e+02
  %54 = fdiv contract float %36, 1.200000e+01
  %55 = fadd contract float %54, 1.000000e+00
  %56 = fneg contract float %53
  %57 = fneg contract float %49
  %58 = sub i32 %11, %38
  %59 = zext i32 %58 to i64
  %60 = tail call noalias nonnull dereferenceable(8) ptr @malloc(i64 8) #12
  store i64 0, ptr %60, align 1
  store float 1.000000e+00, ptr %60, align 4, !invariant.group !35
  %61 = tail call noalias nonnull dereferenceable(8) ptr @malloc(i64 8) #12
  store i64 0, ptr %61, align 1
  %62 = tail call noalias nonnull dereferenceable(8) ptr @malloc(i64 8) #12
  store i64 0, ptr %62, align 1
  store float 0.000000e+00, ptr %62, align 4, !invariant.group !36
  %63 = tail call noalias nonnull dereferenceable(8) ptr @malloc(i64 8) #12
  store i64 0, ptr %63, align 1
  store float 1.000000e+02, ptr %63, align 4, !invariant.group !37
  %64 = load float, ptr %0, align 4, !tbaa !6, !alias.scope !38, !noalias !41
  %65 = fmul contract float %64, 0x3F847AE140000000
  %66 = fadd contract float %65, 0x3FA1EB8520000000
  %67 = fadd contract float %66, 0xBFA1EB8520000000
  %68 = fmul contract float %67, %12
  %69 = fdiv contract float %68, 1.200000e+01
  %70 = fadd contract float %69, 0x3FA1EB8520000000
  %71 = sext i32 %19 to i64
  %72 = getelementptr inbounds float, ptr %6, i64 %71
  %73 = load float, ptr %72, align 4, !tbaa !6, !alias.scope !43, !noalias !46
  %74 = fmul contract float %73, %13
  %75 = fadd contract float %74, %70
  store float %75, ptr %61, align 4, !invariant.group !48
  %76 = fdiv contract float %75, -1.200000e+01
  %77 = tail call contract float @__nv_expf(float noundef %76) #11
  %78 = fmul contract float %36, 1.000000e+02
  %79 = fdiv contract float %78, 1.200000e+01
  %80 = sub i32 %38, %11
  %81 = fmul contract float %54, 1.000000e+02
  %82 = sitofp i32 %80 to float
  %83 = tail call contract float @__nv_logf(float noundef %55) #11
  %84 = fmul contract float %83, %82
  %85 = tail call contract float @__nv_expf(float noundef %84) #11
  %86 = fsub contract float 1.000000e+00, %85
  %87 = fdiv contract float %81, %86
  %88 = fsub contract float %87, %79
  %89 = fadd contract float %75, 0x3F926E9780000000
  %90 = icmp slt i32 %38, 30
  %91 = sitofp i32 %38 to float
  %92 = fdiv contract float %91, 3.000000e+01
  %93 = select i1 %90, float %92, float 1.000000e+00
  %94 = fsub contract float %36, %89
  %95 = fadd contract float %94, 0xBF747AE140000000
  %96 = fmul contract float %95, %56
  %97 = tail call contract float @__nv_expf(float noundef %96) #11
  %98 = fadd contract float %97, 1.000000e+00
  %99 = fdiv contract float 1.000000e+00, %98
  %100 = fmul contract float %31, %99
  %101 = fmul contract float %49, -0.000000e+00
  %102 = tail call contract float @__nv_expf(float noundef %101) #11
  %103 = fmul contract float %102, %100
  %104 = fadd contract float %26, %103
  %105 = fmul contract float %93, %104
  %106 = fsub contract float 1.000000e+02, %88
  %107 = fmul contract float %106, %105
  %108 = fadd contract float %88, %107
  %109 = fadd contract float %79, %108
  %110 = fmul contract float %77, %109
  %111 = fadd contract float %110, 0.000000e+00
  %112 = fsub contract float 1.000000e+02, %108
  %113 = fcmp contract olt float %112, 5.000000e+00
  %114 = fadd contract float %105, 0.000000e+00
  %115 = icmp eq i32 %58, 1
  %116 = or i1 %113, %115
  br i1 %116, label %392, label %117

117:                                              ; preds = %46, %153
  %118 = phi ptr [ %155, %153 ], [ %60, %46 ]
  %119 = phi ptr [ %156, %153 ], [ %61, %46 ]
  %120 = phi ptr [ %154, %153 ], [ %62, %46 ]
  %121 = phi ptr [ %157, %153 ], [ %63, %46 ]
  %122 = phi i64 [ %128, %153 ], [ 1, %46 ]
  %123 = phi float [ %177, %153 ], [ %75, %46 ]
  %124 = phi float [ %181, %153 ], [ %77, %46 ]
  %125 = phi float [ %215, %153 ], [ %111, %46 ]
  %126 = phi float [ %216, %153 ], [ %112, %46 ]
  %127 = phi float [ %218, %153 ], [ %114, %46 ]
  %128 = add nuw nsw i64 %122, 1
  %129 = and i64 %122, 1
  %130 = icmp eq i64 %129, 0
  %131 = tail call range(i64 0, 64) i64 @llvm.ctpop.i64(i64 %128)
  %132 = icmp ult i64 %131, 3
  %133 = and i1 %130, %132
  br i1 %133, label %137, label %134

134:                                              ; preds = %117
  %135 = getelementptr inbounds float, ptr %118, i64 %122
  store float %124, ptr %135, align 4, !invariant.group !35
  %136 = getelementptr inbounds float, ptr %120, i64 %122
  store float %127, ptr %136, align 4, !invariant.group !36
  br label %153

137:                                              ; preds = %117
  %138 = tail call range(i64 1, 64) i64 @llvm.ctlz.i64(i64 %128, i1 true)
  %139 = sub nuw nsw i64 64, %138
  %140 = shl i64 4, %139
  %141 = lshr exact i64 %140, 1
  %142 = tail call noalias nonnull ptr @malloc(i64 %140) #12
  %143 = sub i64 %140, %141
  %144 = getelementptr inbounds i8, ptr %142, i64 %141
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %144, i8 0, i64 %143, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %142, ptr align 1 %118, i64 %141, i1 false)
  %145 = getelementptr inbounds float, ptr %142, i64 %122
  store float %124, ptr %145, align 4, !invariant.group !35
  %146 = tail call noalias nonnull ptr @malloc(i64 %140) #12
  %147 = getelementptr inbounds i8, ptr %146, i64 %141
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %147, i8 0, i64 %143, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %146, ptr align 1 %119, i64 %141, i1 false)
  %148 = tail call noalias nonnull ptr @malloc(i64 %140) #12
  %149 = getelementptr inbounds i8, ptr %148, i64 %141
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %149, i8 0, i64 %143, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %148, ptr align 1 %120, i64 %141, i1 false)
  %150 = getelementptr inbounds float, ptr %148, i64 %122
  store float %127, ptr %150, align 4, !invariant.group !36
  %151 = tail call noalias nonnull ptr @malloc(i64 %140) #12
  %152 = getelementptr inbounds i8, ptr %151, i64 %141
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %152, i8 0, i64 %143, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %151, ptr align 1 %121, i64 %141, i1 false)
  br label %153

153:                                              ; preds = %134, %137
  %154 = phi ptr [ %148, %137 ], [ %120, %134 ]
  %155 = phi ptr [ %142, %137 ], [ %118, %134 ]
  %156 = phi ptr [ %146, %137 ], [ %119, %134 ]
  %157 = phi ptr [ %151, %137 ], [ %121, %134 ]
  %158 = getelementptr inbounds float, ptr %157, i64 %122
  store float %126, ptr %158, align 4, !invariant.group !37
  %159 = trunc i64 %122 to i32
  %160 = add nsw i32 %38, %159
  %161 = udiv i32 %159, 12
  %162 = zext nneg i32 %161 to i64
  %163 = getelementptr inbounds float, ptr %0, i64 %162
  %164 = load float, ptr %163, align 4, !tbaa !6, !alias.scope !38, !noalias !41
  %165 = fmul contract float %164, 0x3F847AE140000000
  %166 = fadd contract float %165, 0x3FA1EB8520000000
  %167 = fsub contract float %166, %123
  %168 = fmul contract float %167, %12
  %169 = fdiv contract float %168, 1.200000e+01
  %170 = fadd contract float %123, %169
  %171 = mul nsw i32 %159, %10
  %172 = add nsw i32 %171, %19
  %173 = sext i32 %172 to i64
  %174 = getelementptr inbounds float, ptr %6, i64 %173
  %175 = load float, ptr %174, align 4, !tbaa !6, !alias.scope !43, !noalias !46
  %176 = fmul contract float %175, %13
  %177 = fadd contract float %176, %170
  %178 = getelementptr inbounds float, ptr %156, i64 %122
  store float %177, ptr %178, align 4, !invariant.group !48
  %179 = fdiv contract float %177, -1.200000e+01
  %180 = tail call contract float @__nv_expf(float noundef %179) #11
  %181 = fmul contract float %124, %180
  %182 = fmul contract float %36, %126
  %183 = fdiv contract float %182, 1.200000e+01
  %184 = sub i32 %160, %11
  %185 = fmul contract float %54, %126
  %186 = sitofp i32 %184 to float
  %187 = tail call contract float @__nv_logf(float noundef %55) #11
  %188 = fmul contract float %187, %186
  %189 = tail call contract float @__nv_expf(float noundef %188) #11
  %190 = fsub contract float 1.000000e+00, %189
  %191 = fdiv contract float %185, %190
  %192 = fsub contract float %191, %183
  %193 = fadd contract float %177, 0x3F926E9780000000
  %194 = icmp slt i32 %160, 30
  %195 = sitofp i32 %160 to float
  %196 = fdiv contract float %195, 3.000000e+01
  %197 = select i1 %194, float %196, float 1.000000e+00
  %198 = fsub contract float %36, %193
  %199 = fadd contract float %198, 0xBF747AE140000000
  %200 = fmul contract float %199, %56
  %201 = tail call contract float @__nv_expf(float noundef %200) #11
  %202 = fadd contract float %201, 1.000000e+00
  %203 = fdiv contract float 1.000000e+00, %202
  %204 = fmul contract float %31, %203
  %205 = fmul contract float %127, %57
  %206 = tail call contract float @__nv_expf(float noundef %205) #11
  %207 = fmul contract float %206, %204
  %208 = fadd contract float %26, %207
  %209 = fmul contract float %197, %208
  %210 = fsub contract float %126, %192
  %211 = fmul contract float %210, %209
  %212 = fadd contract float %192, %211
  %213 = fadd contract float %183, %212
  %214 = fmul contract float %181, %213
  %215 = fadd contract float %125, %214
  %216 = fsub contract float %126, %212
  %217 = fcmp contract olt float %216, 5.000000e+00
  %218 = fadd contract float %127, %209
  %219 = icmp eq i64 %128, %59
  %220 = or i1 %217, %219
  br i1 %220, label %392, label %117, !llvm.loop !49

221:                                              ; preds = %40, %234
  %222 = phi float [ %246, %234 ], [ 0.000000e+00, %40 ]
  %223 = phi float [ %245, %234 ], [ 0.000000e+00, %40 ]
  %224 = phi float [ %244, %234 ], [ 0.000000e+00, %40 ]
  %225 = getelementptr inbounds float, ptr %5, i64 %32
  %226 = atomicrmw fadd ptr %225, float %224 monotonic, align 4
  %227 = tail call fast float @__nv_expf(float %29)
  %228 = fmul fast float %223, %227
  %229 = getelementptr inbounds i8, ptr %3, i64 4
  %230 = atomicrmw fadd ptr %229, float %228 monotonic, align 4
  %231 = tail call fast float @__nv_expf(float %24)
  %232 = fmul fast float %222, %231
  %233 = atomicrmw fadd ptr %3, float %232 monotonic, align 4
  br label %448

234:                                              ; preds = %247
  %235 = fneg fast float %322
  %236 = fadd fast float %342, %344
  %237 = fmul fast float %236, 0x3FB5555560000000
  %238 = fadd fast float %348, %237
  %239 = fmul fast float %333, -5.000000e+01
  %240 = getelementptr inbounds i8, ptr %3, i64 8
  %241 = atomicrmw fadd ptr %240, float %239 monotonic, align 4
  %242 = getelementptr inbounds i8, ptr %3, i64 12
  %243 = atomicrmw fadd ptr %242, float %235 monotonic, align 4
  tail call void @free(ptr nonnull %396) #12
  tail call void @free(ptr nonnull %393) #12
  tail call void @free(ptr nonnull %395) #12
  tail call void @free(ptr nonnull %394) #12
  %244 = fmul fast float %238, 0x3F8EB851E0000000
  %245 = fmul fast float %324, 0x3F947AE140000000
  %246 = fmul fast float %316, 0x3F647AE140000000
  br label %221

247:                                              ; preds = %392, %371
  %248 = phi i64 [ %398, %392 ], [ %391, %371 ]
  %249 = phi float [ %404, %392 ], [ %389, %371 ]
  %250 = phi float [ %403, %392 ], [ %387, %371 ]
  %251 = phi i32 [ %397, %392 ], [ %385, %371 ]
  %252 = phi float [ 0.000000e+00, %392 ], [ %373, %371 ]
  %253 = phi float [ 0.000000e+00, %392 ], [ %372, %371 ]
  %254 = phi float [ %446, %392 ], [ %374, %371 ]
  %255 = phi float [ %423, %392 ], [ %375, %371 ]
  %256 = phi float [ 0.000000e+00, %392 ], [ %376, %371 ]
  %257 = phi float [ 0.000000e+00, %392 ], [ %377, %371 ]
  %258 = phi float [ 0.000000e+00, %392 ], [ %378, %371 ]
  %259 = phi float [ 0.000000e+00, %392 ], [ %379, %371 ]
  %260 = phi float [ 0.000000e+00, %392 ], [ %380, %371 ]
  %261 = phi float [ 0.000000e+00, %392 ], [ %381, %371 ]
  %262 = phi float [ 0.000000e+00, %392 ], [ %382, %371 ]
  %263 = phi i64 [ %410, %392 ], [ %383, %371 ]
  %264 = getelementptr inbounds float, ptr %396, i64 %263
  %265 = load float, ptr %264, align 4, !invariant.group !37
  %266 = fmul contract float %36, %265
  %267 = fdiv contract float %266, 1.200000e+01
  %268 = fmul contract float %54, %265
  %269 = tail call contract float @__nv_logf(float noundef %55) #11
  %270 = fmul contract float %250, %269
  %271 = tail call contract float @__nv_expf(float noundef %270) #11
  %272 = fsub contract float 1.000000e+00, %271
  %273 = fdiv contract float %268, %272
  %274 = fsub contract float %273, %267
  %275 = fsub contract float %265, %274
  %276 = icmp slt i32 %251, 30
  %277 = select i1 %276, float %249, float 1.000000e+00
  %278 = tail call contract float @__nv_expf(float noundef %24) #11
  %279 = fmul contract float %278, 0x3F747AE140000000
  %280 = getelementptr inbounds float, ptr %393, i64 %263
  %281 = load float, ptr %280, align 4, !invariant.group !36
  %282 = fmul contract float %281, %57
  %283 = tail call contract float @__nv_expf(float noundef %282) #11
  %284 = tail call contract float @__nv_expf(float noundef %29) #11
  %285 = fmul contract float %284, 0x3FA47AE140000000
  %286 = getelementptr inbounds float, ptr %395, i64 %263
  %287 = load float, ptr %286, align 4, !invariant.group !48
  %288 = fadd contract float %287, 0x3F926E9780000000
  %289 = fsub contract float %36, %288
  %290 = fadd contract float %289, 0xBF747AE140000000
  %291 = fmul contract float %290, %56
  %292 = tail call contract float @__nv_expf(float noundef %291) #11
  %293 = fadd contract float %292, 1.000000e+00
  %294 = fdiv contract float 1.000000e+00, %293
  %295 = fmul contract float %285, %294
  %296 = fmul contract float %283, %295
  %297 = fadd contract float %279, %296
  %298 = fmul contract float %277, %297
  %299 = fmul contract float %275, %298
  %300 = fadd contract float %274, %299
  %301 = fadd contract float %267, %300
  %302 = fmul fast float %301, %420
  %303 = fadd fast float %302, %254
  %304 = getelementptr inbounds float, ptr %394, i64 %263
  %305 = load float, ptr %304, align 4, !invariant.group !35
  %306 = fdiv contract float %287, -1.200000e+01
  %307 = tail call contract float @__nv_expf(float noundef %306) #11
  %308 = fmul contract float %305, %307
  %309 = fmul fast float %308, %420
  %310 = fsub fast float %309, %255
  %311 = fmul fast float %298, %310
  %312 = fmul fast float %310, %275
  %313 = fadd fast float %312, %253
  %314 = fsub fast float %310, %311
  %315 = fmul fast float %313, %277
  %316 = fadd fast float %315, %260
  %317 = fmul fast float %315, %283
  %318 = tail call fast float @__nv_expf(float %282)
  %319 = fmul fast float %318, %295
  %320 = fmul fast float %319, %315
  %321 = fmul fast float %320, %281
  %322 = fadd fast float %321, %259
  %323 = fmul fast float %317, %294
  %324 = fadd fast float %323, %261
  %325 = tail call fast float @__nv_expf(float %291)
  %326 = fmul fast float %284, 0xBFA47AE140000000
  %327 = fmul fast float %326, %294
  %328 = fmul fast float %327, %325
  %329 = fmul fast float %328, %317
  %330 = fdiv fast float %329, %293
  %331 = fmul fast float %330, %56
  %332 = fmul fast float %330, %290
  %333 = fadd fast float %332, %258
  %334 = fsub fast float %252, %331
  %335 = fsub fast float %309, %314
  %336 = fdiv fast float %314, %272
  %337 = tail call fast float @__nv_expf(float %270)
  %338 = fmul fast float %273, %250
  %339 = fmul fast float %338, %337
  %340 = fmul fast float %339, %336
  %341 = fdiv fast float %340, %55
  %342 = fadd fast float %341, %257
  %343 = fmul fast float %336, %265
  %344 = fadd fast float %343, %256
  %345 = fmul fast float %335, 0x3FB5555560000000
  %346 = fmul fast float %345, %265
  %347 = fadd fast float %346, %262
  %348 = fadd fast float %347, %331
  %349 = tail call fast float @__nv_expf(float %306)
  %350 = fmul fast float %305, 0xBFB5555560000000
  %351 = fmul fast float %350, %349
  %352 = fmul fast float %351, %303
  %353 = fadd fast float %334, %352
  %354 = fmul fast float %12, 0x3FB5555560000000
  %355 = fmul fast float %354, %353
  %356 = fmul fast float %355, 0x3F847AE140000000
  %357 = getelementptr inbounds float, ptr %1, i64 %248
  %358 = atomicrmw fadd ptr %357, float %356 monotonic, align 4
  %359 = icmp eq i64 %263, 0
  br i1 %359, label %234, label %360

360:                                              ; preds = %247
  %361 = fsub fast float %353, %355
  %362 = fmul fast float %303, %307
  %363 = fadd fast float %311, %255
  %364 = fmul fast float %336, %54
  %365 = fadd fast float %363, %364
  %366 = fmul fast float %345, %36
  %367 = fadd fast float %365, %366
  %368 = fmul fast float %49, %320
  %369 = fsub fast float %253, %368
  %370 = add nsw i64 %263, -1
  br label %371

371:                                              ; preds = %392, %360
  %372 = phi float [ %369, %360 ], [ 0.000000e+00, %392 ]
  %373 = phi float [ %361, %360 ], [ 0.000000e+00, %392 ]
  %374 = phi float [ %362, %360 ], [ %446, %392 ]
  %375 = phi float [ %367, %360 ], [ %423, %392 ]
  %376 = phi float [ %344, %360 ], [ 0.000000e+00, %392 ]
  %377 = phi float [ %342, %360 ], [ 0.000000e+00, %392 ]
  %378 = phi float [ %333, %360 ], [ 0.000000e+00, %392 ]
  %379 = phi float [ %322, %360 ], [ 0.000000e+00, %392 ]
  %380 = phi float [ %316, %360 ], [ 0.000000e+00, %392 ]
  %381 = phi float [ %324, %360 ], [ 0.000000e+00, %392 ]
  %382 = phi float [ %348, %360 ], [ 0.000000e+00, %392 ]
  %383 = phi i64 [ %370, %360 ], [ %410, %392 ]
  %384 = trunc i64 %383 to i32
  %385 = add nsw i32 %38, %384
  %386 = sub i32 %385, %11
  %387 = sitofp i32 %386 to float
  %388 = sitofp i32 %385 to float
  %389 = fdiv contract float %388, 3.000000e+01
  %390 = udiv i32 %384, 12
  %391 = zext nneg i32 %390 to i64
  br label %247

392:                                              ; preds = %153, %46
  %393 = phi ptr [ %62, %46 ], [ %154, %153 ]
  %394 = phi ptr [ %60, %46 ], [ %155, %153 ]
  %395 = phi ptr [ %61, %46 ], [ %156, %153 ]
  %396 = phi ptr [ %63, %46 ], [ %157, %153 ]
  %397 = phi i32 [ %38, %46 ], [ %160, %153 ]
  %398 = phi i64 [ 0, %46 ], [ %162, %153 ]
  %399 = phi float [ %76, %46 ], [ %179, %153 ]
  %400 = phi float [ %77, %46 ], [ %181, %153 ]
  %401 = phi float [ %79, %46 ], [ %183, %153 ]
  %402 = phi float [ %81, %46 ], [ %185, %153 ]
  %403 = phi float [ %82, %46 ], [ %186, %153 ]
  %404 = phi float [ %92, %46 ], [ %196, %153 ]
  %405 = phi float [ %93, %46 ], [ %197, %153 ]
  %406 = phi float [ %96, %46 ], [ %200, %153 ]
  %407 = phi float [ %101, %46 ], [ %205, %153 ]
  %408 = phi float [ %111, %46 ], [ %215, %153 ]
  %409 = phi float [ %112, %46 ], [ %216, %153 ]
  %410 = phi i64 [ 0, %46 ], [ %122, %153 ]
  %411 = phi float [ 1.000000e+00, %46 ], [ %124, %153 ]
  %412 = phi float [ 1.000000e+02, %46 ], [ %126, %153 ]
  %413 = fmul contract float %400, %409
  %414 = fadd contract float %413, %408
  %415 = mul nsw i32 %20, %10
  %416 = add nsw i32 %415, %19
  %417 = sext i32 %416 to i64
  %418 = getelementptr inbounds float, ptr %8, i64 %417
  store float %414, ptr %418, align 4, !tbaa !6, !alias.scope !30, !noalias !33
  %419 = getelementptr inbounds float, ptr %9, i64 %417
  %420 = load float, ptr %419, align 4, !tbaa !6, !alias.scope !33, !noalias !30
  store float 0.000000e+00, ptr %419, align 4, !tbaa !6, !alias.scope !33, !noalias !30
  %421 = tail call contract float @__nv_expf(float noundef %399) #11
  %422 = fmul contract float %411, %421
  %423 = fmul fast float %422, %420
  %424 = tail call contract float @__nv_logf(float noundef %55) #11
  %425 = fmul contract float %424, %403
  %426 = tail call contract float @__nv_expf(float noundef %425) #11
  %427 = fsub contract float 1.000000e+00, %426
  %428 = fdiv contract float %402, %427
  %429 = fsub contract float %428, %401
  %430 = fsub contract float %412, %429
  %431 = tail call contract float @__nv_expf(float noundef %24) #11
  %432 = fmul contract float %431, 0x3F747AE140000000
  %433 = tail call contract float @__nv_expf(float noundef %407) #11
  %434 = tail call contract float @__nv_expf(float noundef %29) #11
  %435 = fmul contract float %434, 0x3FA47AE140000000
  %436 = tail call contract float @__nv_expf(float noundef %406) #11
  %437 = fadd contract float %436, 1.000000e+00
  %438 = fdiv contract float 1.000000e+00, %437
  %439 = fmul contract float %435, %438
  %440 = fmul contract float %433, %439
  %441 = fadd contract float %432, %440
  %442 = fmul contract float %405, %441
  %443 = fmul contract float %430, %442
  %444 = fadd contract float %429, %443
  %445 = fsub contract float %412, %444
  %446 = fmul fast float %445, %420
  %447 = fcmp contract uge float %445, 5.000000e+00
  br i1 %447, label %371, label %247

448:                                              ; preds = %14, %221
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_logf(float noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #7

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #8

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="logf" "frame-pointer"="all" "implements"="llvm.log.f32" "implements2"="logf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #5 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #9 = { convergent nounwind willreturn memory(none) }
attributes #10 = { mustprogress willreturn }
attributes #11 = { convergent mustprogress nounwind willreturn memory(none) }
attributes #12 = { nounwind }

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
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !8, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"primal"}
!16 = distinct !{!16, !" diff: %"}
!17 = !{!18}
!18 = distinct !{!18, !16, !"shadow_0"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"primal"}
!21 = distinct !{!21, !" diff: %"}
!22 = !{!23}
!23 = distinct !{!23, !21, !"shadow_0"}
!24 = !{!25}
!25 = distinct !{!25, !26, !"primal"}
!26 = distinct !{!26, !" diff: %"}
!27 = !{!28}
!28 = distinct !{!28, !26, !"shadow_0"}
!29 = distinct !{}
!30 = !{!31}
!31 = distinct !{!31, !32, !"primal"}
!32 = distinct !{!32, !" diff: %"}
!33 = !{!34}
!34 = distinct !{!34, !32, !"shadow_0"}
!35 = distinct !{}
!36 = distinct !{}
!37 = distinct !{}
!38 = !{!39}
!39 = distinct !{!39, !40, !"primal"}
!40 = distinct !{!40, !" diff: %"}
!41 = !{!42}
!42 = distinct !{!42, !40, !"shadow_0"}
!43 = !{!44}
!44 = distinct !{!44, !45, !"primal"}
!45 = distinct !{!45, !" diff: %"}
!46 = !{!47}
!47 = distinct !{!47, !45, !"shadow_0"}
!48 = distinct !{}
!49 = distinct !{!49, !13, !50}
!50 = !{!"llvm.loop.peeled.count", i32 1}
