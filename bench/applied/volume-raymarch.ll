; ModuleID = 'volume-raymarch.cu'
source_filename = "volume-raymarch.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef writeonly %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, float noundef %6, float noundef %7, float noundef %8, float noundef %9) local_unnamed_addr #0 {
  %11 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %12 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %13 = mul i32 %11, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %15 = add i32 %13, %14
  %16 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %17 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %18 = mul nuw nsw i32 %16, %17
  %19 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %20 = add nuw nsw i32 %18, %19
  %21 = icmp slt i32 %15, %4
  %22 = icmp slt i32 %20, %5
  %23 = and i1 %21, %22
  br i1 %23, label %24, label %356

24:                                               ; preds = %10
  %25 = shl nsw i32 %15, 1
  %26 = or disjoint i32 %25, 1
  %27 = sub i32 %26, %4
  %28 = sitofp i32 %27 to float
  %29 = fmul contract float %28, %7
  %30 = sitofp i32 %4 to float
  %31 = fdiv contract float %29, %30
  %32 = shl nuw nsw i32 %20, 1
  %33 = or disjoint i32 %32, 1
  %34 = sub nsw i32 %33, %5
  %35 = sitofp i32 %34 to float
  %36 = fmul contract float %35, %7
  %37 = fdiv contract float %36, %30
  %38 = fmul contract float %31, %31
  %39 = fmul contract float %37, %37
  %40 = fadd contract float %38, %39
  %41 = fadd contract float %40, 1.000000e+00
  %42 = tail call contract float @__nv_sqrtf(float noundef %41) #12
  %43 = fdiv contract float 1.000000e+00, %42
  %44 = fmul contract float %31, %43
  %45 = fmul contract float %37, %43
  %46 = fdiv contract float -1.000000e+00, %44
  %47 = fdiv contract float 1.000000e+00, %44
  %48 = tail call contract float @__nv_fminf(float noundef %46, float noundef %47) #12
  %49 = tail call contract float @__nv_fmaxf(float noundef 0.000000e+00, float noundef %48) #12
  %50 = tail call contract float @__nv_fmaxf(float noundef %46, float noundef %47) #12
  %51 = tail call contract float @__nv_fminf(float noundef 1.000000e+02, float noundef %50) #12
  %52 = fdiv contract float -1.000000e+00, %45
  %53 = fdiv contract float 1.000000e+00, %45
  %54 = tail call contract float @__nv_fminf(float noundef %52, float noundef %53) #12
  %55 = tail call contract float @__nv_fmaxf(float noundef %49, float noundef %54) #12
  %56 = tail call contract float @__nv_fmaxf(float noundef %52, float noundef %53) #12
  %57 = tail call contract float @__nv_fminf(float noundef %51, float noundef %56) #12
  %58 = fadd contract float %6, -1.000000e+00
  %59 = fdiv contract float %58, %43
  %60 = fadd contract float %6, 1.000000e+00
  %61 = fdiv contract float %60, %43
  %62 = tail call contract float @__nv_fminf(float noundef %59, float noundef %61) #12
  %63 = tail call contract float @__nv_fmaxf(float noundef %55, float noundef %62) #12
  %64 = tail call contract float @__nv_fmaxf(float noundef %59, float noundef %61) #12
  %65 = tail call contract float @__nv_fminf(float noundef %57, float noundef %64) #12
  %66 = fsub contract float %65, %63
  %67 = fdiv contract float %66, %8
  %68 = fptosi float %67 to i32
  %69 = sdiv i32 %3, 4
  %70 = add nsw i32 %3, -1
  %71 = sitofp i32 %70 to float
  %72 = fmul contract float %71, 5.000000e-01
  %73 = icmp sgt i32 %68, 0
  br i1 %73, label %74, label %341

74:                                               ; preds = %24
  %75 = add nsw i32 %3, -2
  %76 = fneg contract float %9
  %77 = fmul contract float %76, %8
  br label %78

78:                                               ; preds = %334, %74
  %79 = phi float [ 1.000000e+00, %74 ], [ %338, %334 ]
  %80 = phi float [ 0.000000e+00, %74 ], [ %337, %334 ]
  %81 = phi float [ 0.000000e+00, %74 ], [ %336, %334 ]
  %82 = phi float [ 0.000000e+00, %74 ], [ %335, %334 ]
  %83 = phi i32 [ 0, %74 ], [ %339, %334 ]
  %84 = uitofp nneg i32 %83 to float
  %85 = fadd contract float %84, 5.000000e-01
  %86 = fmul contract float %85, %8
  %87 = fadd contract float %63, %86
  %88 = fmul contract float %44, %87
  %89 = fadd contract float %88, 1.000000e+00
  %90 = fmul contract float %72, %89
  %91 = fmul contract float %45, %87
  %92 = fadd contract float %91, 1.000000e+00
  %93 = fmul contract float %72, %92
  %94 = fmul contract float %43, %87
  %95 = fsub contract float %94, %6
  %96 = fadd contract float %95, 1.000000e+00
  %97 = fmul contract float %72, %96
  %98 = fptosi float %90 to i32
  %99 = fptosi float %93 to i32
  %100 = fptosi float %97 to i32
  %101 = icmp slt i32 %75, %98
  %102 = icmp slt i32 %75, %99
  %103 = select i1 %101, i1 true, i1 %102
  %104 = icmp slt i32 %75, %100
  %105 = select i1 %103, i1 true, i1 %104
  br i1 %105, label %334, label %106

106:                                              ; preds = %78
  %107 = sdiv i32 %100, 4
  %108 = mul nsw i32 %107, %69
  %109 = sdiv i32 %99, 4
  %110 = add nsw i32 %108, %109
  %111 = mul nsw i32 %110, %69
  %112 = sdiv i32 %98, 4
  %113 = add nsw i32 %111, %112
  %114 = sext i32 %113 to i64
  %115 = getelementptr inbounds i32, ptr %1, i64 %114
  %116 = load i32, ptr %115, align 4, !tbaa !6
  %117 = icmp eq i32 %116, 0
  br i1 %117, label %334, label %118

118:                                              ; preds = %106
  %119 = sitofp i32 %98 to float
  %120 = fsub contract float %90, %119
  %121 = sitofp i32 %99 to float
  %122 = fsub contract float %93, %121
  %123 = sitofp i32 %100 to float
  %124 = fsub contract float %97, %123
  %125 = fsub contract float 1.000000e+00, %120
  %126 = fsub contract float 1.000000e+00, %122
  %127 = fsub contract float 1.000000e+00, %124
  %128 = fmul contract float %125, %126
  %129 = fmul contract float %127, %128
  %130 = mul nsw i32 %100, %3
  %131 = add i32 %130, %99
  %132 = mul nsw i32 %131, %3
  %133 = add i32 %132, %98
  %134 = shl nsw i32 %133, 2
  %135 = sext i32 %134 to i64
  %136 = getelementptr inbounds float, ptr %0, i64 %135
  %137 = load float, ptr %136, align 4, !tbaa !10
  %138 = fmul contract float %129, %137
  %139 = fadd contract float %138, 0.000000e+00
  %140 = getelementptr inbounds i8, ptr %136, i64 4
  %141 = load float, ptr %140, align 4, !tbaa !10
  %142 = fmul contract float %129, %141
  %143 = fadd contract float %142, 0.000000e+00
  %144 = getelementptr inbounds i8, ptr %136, i64 8
  %145 = load float, ptr %144, align 4, !tbaa !10
  %146 = fmul contract float %129, %145
  %147 = fadd contract float %146, 0.000000e+00
  %148 = getelementptr inbounds i8, ptr %136, i64 12
  %149 = load float, ptr %148, align 4, !tbaa !10
  %150 = fmul contract float %129, %149
  %151 = fadd contract float %150, 0.000000e+00
  %152 = fmul contract float %120, %126
  %153 = fmul contract float %127, %152
  %154 = add nsw i32 %98, 1
  %155 = add i32 %132, %154
  %156 = shl nsw i32 %155, 2
  %157 = sext i32 %156 to i64
  %158 = getelementptr inbounds float, ptr %0, i64 %157
  %159 = load float, ptr %158, align 4, !tbaa !10
  %160 = fmul contract float %153, %159
  %161 = fadd contract float %139, %160
  %162 = getelementptr inbounds i8, ptr %158, i64 4
  %163 = load float, ptr %162, align 4, !tbaa !10
  %164 = fmul contract float %153, %163
  %165 = fadd contract float %143, %164
  %166 = getelementptr inbounds i8, ptr %158, i64 8
  %167 = load float, ptr %166, align 4, !tbaa !10
  %168 = fmul contract float %153, %167
  %169 = fadd contract float %147, %168
  %170 = getelementptr inbounds i8, ptr %158, i64 12
  %171 = load float, ptr %170, align 4, !tbaa !10
  %172 = fmul contract float %153, %171
  %173 = fadd contract float %151, %172
  %174 = fmul contract float %122, %125
  %175 = fmul contract float %127, %174
  %176 = add nsw i32 %99, 1
  %177 = add i32 %130, %176
  %178 = mul nsw i32 %177, %3
  %179 = add i32 %178, %98
  %180 = shl nsw i32 %179, 2
  %181 = sext i32 %180 to i64
  %182 = getelementptr inbounds float, ptr %0, i64 %181
  %183 = load float, ptr %182, align 4, !tbaa !10
  %184 = fmul contract float %175, %183
  %185 = fadd contract float %161, %184
  %186 = getelementptr inbounds i8, ptr %182, i64 4
  %187 = load float, ptr %186, align 4, !tbaa !10
  %188 = fmul contract float %175, %187
  %189 = fadd contract float %165, %188
  %190 = getelementptr inbounds i8, ptr %182, i64 8
  %191 = load float, ptr %190, align 4, !tbaa !10
  %192 = fmul contract float %175, %191
  %193 = fadd contract float %169, %192
  %194 = getelementptr inbounds i8, ptr %182, i64 12
  %195 = load float, ptr %194, align 4, !tbaa !10
  %196 = fmul contract float %175, %195
  %197 = fadd contract float %173, %196
  %198 = fmul contract float %120, %122
  %199 = fmul contract float %198, %127
  %200 = add i32 %178, %154
  %201 = shl nsw i32 %200, 2
  %202 = sext i32 %201 to i64
  %203 = getelementptr inbounds float, ptr %0, i64 %202
  %204 = load float, ptr %203, align 4, !tbaa !10
  %205 = fmul contract float %199, %204
  %206 = fadd contract float %185, %205
  %207 = getelementptr inbounds i8, ptr %203, i64 4
  %208 = load float, ptr %207, align 4, !tbaa !10
  %209 = fmul contract float %199, %208
  %210 = fadd contract float %189, %209
  %211 = getelementptr inbounds i8, ptr %203, i64 8
  %212 = load float, ptr %211, align 4, !tbaa !10
  %213 = fmul contract float %199, %212
  %214 = fadd contract float %193, %213
  %215 = getelementptr inbounds i8, ptr %203, i64 12
  %216 = load float, ptr %215, align 4, !tbaa !10
  %217 = fmul contract float %199, %216
  %218 = fadd contract float %197, %217
  %219 = fmul contract float %124, %128
  %220 = add nsw i32 %100, 1
  %221 = mul nsw i32 %220, %3
  %222 = add i32 %221, %99
  %223 = mul nsw i32 %222, %3
  %224 = add i32 %223, %98
  %225 = shl nsw i32 %224, 2
  %226 = sext i32 %225 to i64
  %227 = getelementptr inbounds float, ptr %0, i64 %226
  %228 = load float, ptr %227, align 4, !tbaa !10
  %229 = fmul contract float %219, %228
  %230 = fadd contract float %206, %229
  %231 = getelementptr inbounds i8, ptr %227, i64 4
  %232 = load float, ptr %231, align 4, !tbaa !10
  %233 = fmul contract float %219, %232
  %234 = fadd contract float %210, %233
  %235 = getelementptr inbounds i8, ptr %227, i64 8
  %236 = load float, ptr %235, align 4, !tbaa !10
  %237 = fmul contract float %219, %236
  %238 = fadd contract float %214, %237
  %239 = getelementptr inbounds i8, ptr %227, i64 12
  %240 = load float, ptr %239, align 4, !tbaa !10
  %241 = fmul contract float %219, %240
  %242 = fadd contract float %218, %241
  %243 = fmul contract float %124, %152
  %244 = add i32 %223, %154
  %245 = shl nsw i32 %244, 2
  %246 = sext i32 %245 to i64
  %247 = getelementptr inbounds float, ptr %0, i64 %246
  %248 = load float, ptr %247, align 4, !tbaa !10
  %249 = fmul contract float %243, %248
  %250 = fadd contract float %230, %249
  %251 = getelementptr inbounds i8, ptr %247, i64 4
  %252 = load float, ptr %251, align 4, !tbaa !10
  %253 = fmul contract float %243, %252
  %254 = fadd contract float %234, %253
  %255 = getelementptr inbounds i8, ptr %247, i64 8
  %256 = load float, ptr %255, align 4, !tbaa !10
  %257 = fmul contract float %243, %256
  %258 = fadd contract float %238, %257
  %259 = getelementptr inbounds i8, ptr %247, i64 12
  %260 = load float, ptr %259, align 4, !tbaa !10
  %261 = fmul contract float %243, %260
  %262 = fadd contract float %242, %261
  %263 = fmul contract float %124, %174
  %264 = add i32 %221, %176
  %265 = mul nsw i32 %264, %3
  %266 = add i32 %265, %98
  %267 = shl nsw i32 %266, 2
  %268 = sext i32 %267 to i64
  %269 = getelementptr inbounds float, ptr %0, i64 %268
  %270 = load float, ptr %269, align 4, !tbaa !10
  %271 = fmul contract float %263, %270
  %272 = fadd contract float %250, %271
  %273 = getelementptr inbounds i8, ptr %269, i64 4
  %274 = load float, ptr %273, align 4, !tbaa !10
  %275 = fmul contract float %263, %274
  %276 = fadd contract float %254, %275
  %277 = getelementptr inbounds i8, ptr %269, i64 8
  %278 = load float, ptr %277, align 4, !tbaa !10
  %279 = fmul contract float %263, %278
  %280 = fadd contract float %258, %279
  %281 = getelementptr inbounds i8, ptr %269, i64 12
  %282 = load float, ptr %281, align 4, !tbaa !10
  %283 = fmul contract float %263, %282
  %284 = fadd contract float %262, %283
  %285 = fmul contract float %198, %124
  %286 = add i32 %265, %154
  %287 = shl nsw i32 %286, 2
  %288 = sext i32 %287 to i64
  %289 = getelementptr inbounds float, ptr %0, i64 %288
  %290 = load float, ptr %289, align 4, !tbaa !10
  %291 = fmul contract float %285, %290
  %292 = fadd contract float %272, %291
  %293 = getelementptr inbounds i8, ptr %289, i64 4
  %294 = load float, ptr %293, align 4, !tbaa !10
  %295 = fmul contract float %285, %294
  %296 = fadd contract float %276, %295
  %297 = getelementptr inbounds i8, ptr %289, i64 8
  %298 = load float, ptr %297, align 4, !tbaa !10
  %299 = fmul contract float %285, %298
  %300 = fadd contract float %280, %299
  %301 = getelementptr inbounds i8, ptr %289, i64 12
  %302 = load float, ptr %301, align 4, !tbaa !10
  %303 = fmul contract float %285, %302
  %304 = fadd contract float %284, %303
  %305 = fmul contract float %292, 4.000000e+00
  %306 = tail call contract float @__nv_expf(float noundef %305) #12
  %307 = fadd contract float %306, 1.000000e+00
  %308 = tail call contract float @__nv_logf(float noundef %307) #12
  %309 = fmul contract float %77, %308
  %310 = tail call contract float @__nv_expf(float noundef %309) #12
  %311 = fsub contract float 1.000000e+00, %310
  %312 = fmul contract float %79, %311
  %313 = fneg contract float %296
  %314 = tail call contract float @__nv_expf(float noundef %313) #12
  %315 = fadd contract float %314, 1.000000e+00
  %316 = fdiv contract float 1.000000e+00, %315
  %317 = fmul contract float %312, %316
  %318 = fadd contract float %80, %317
  %319 = fneg contract float %300
  %320 = tail call contract float @__nv_expf(float noundef %319) #12
  %321 = fadd contract float %320, 1.000000e+00
  %322 = fdiv contract float 1.000000e+00, %321
  %323 = fmul contract float %312, %322
  %324 = fadd contract float %81, %323
  %325 = fneg contract float %304
  %326 = tail call contract float @__nv_expf(float noundef %325) #12
  %327 = fadd contract float %326, 1.000000e+00
  %328 = fdiv contract float 1.000000e+00, %327
  %329 = fmul contract float %312, %328
  %330 = fadd contract float %82, %329
  %331 = fsub contract float 1.000000e+00, %311
  %332 = fmul contract float %79, %331
  %333 = fcmp contract olt float %332, 0x3F847AE140000000
  br i1 %333, label %341, label %334

334:                                              ; preds = %118, %78, %106
  %335 = phi float [ %82, %106 ], [ %82, %78 ], [ %330, %118 ]
  %336 = phi float [ %81, %106 ], [ %81, %78 ], [ %324, %118 ]
  %337 = phi float [ %80, %106 ], [ %80, %78 ], [ %318, %118 ]
  %338 = phi float [ %79, %106 ], [ %79, %78 ], [ %332, %118 ]
  %339 = add nuw nsw i32 %83, 1
  %340 = icmp eq i32 %339, %68
  br i1 %340, label %341, label %78, !llvm.loop !12

341:                                              ; preds = %118, %334, %24
  %342 = phi float [ 0.000000e+00, %24 ], [ %330, %118 ], [ %335, %334 ]
  %343 = phi float [ 0.000000e+00, %24 ], [ %324, %118 ], [ %336, %334 ]
  %344 = phi float [ 0.000000e+00, %24 ], [ %318, %118 ], [ %337, %334 ]
  %345 = phi float [ 1.000000e+00, %24 ], [ %332, %118 ], [ %338, %334 ]
  %346 = mul nsw i32 %20, %4
  %347 = add nsw i32 %346, %15
  %348 = mul nsw i32 %347, 3
  %349 = sext i32 %348 to i64
  %350 = getelementptr inbounds float, ptr %2, i64 %349
  %351 = fadd contract float %344, %345
  store float %351, ptr %350, align 4, !tbaa !10
  %352 = fadd contract float %343, %345
  %353 = getelementptr inbounds i8, ptr %350, i64 4
  store float %352, ptr %353, align 4, !tbaa !10
  %354 = fadd contract float %342, %345
  %355 = getelementptr inbounds i8, ptr %350, i64 8
  store float %354, ptr %355, align 4, !tbaa !10
  br label %356

356:                                              ; preds = %10, %341
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef writeonly %3, ptr nocapture noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, float noundef %8, float noundef %9, float noundef %10, float noundef %11) local_unnamed_addr #1 {
  %13 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #13
  %14 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #13
  %15 = mul i32 %13, %14
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #13
  %17 = add i32 %15, %16
  %18 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #13
  %19 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #13
  %20 = mul nuw nsw i32 %18, %19
  %21 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #13
  %22 = add nuw nsw i32 %20, %21
  %23 = icmp slt i32 %17, %6
  %24 = icmp slt i32 %22, %7
  %25 = and i1 %23, %24
  br i1 %25, label %26, label %778

26:                                               ; preds = %12
  %27 = shl nsw i32 %17, 1
  %28 = or disjoint i32 %27, 1
  %29 = sub i32 %28, %6
  %30 = sitofp i32 %29 to float
  %31 = fmul contract float %30, %9
  %32 = sitofp i32 %6 to float
  %33 = fdiv contract float %31, %32
  %34 = shl nuw nsw i32 %22, 1
  %35 = or disjoint i32 %34, 1
  %36 = sub nsw i32 %35, %7
  %37 = sitofp i32 %36 to float
  %38 = fmul contract float %37, %9
  %39 = fdiv contract float %38, %32
  %40 = fmul contract float %33, %33
  %41 = fmul contract float %39, %39
  %42 = fadd contract float %40, %41
  %43 = fadd contract float %42, 1.000000e+00
  %44 = tail call contract float @__nv_sqrtf(float noundef %43) #14
  %45 = fdiv contract float 1.000000e+00, %44
  %46 = fmul contract float %33, %45
  %47 = fmul contract float %39, %45
  %48 = fdiv contract float -1.000000e+00, %46
  %49 = fdiv contract float 1.000000e+00, %46
  %50 = tail call contract float @__nv_fminf(float noundef %48, float noundef %49) #14
  %51 = tail call contract float @__nv_fmaxf(float noundef 0.000000e+00, float noundef %50) #14
  %52 = tail call contract float @__nv_fmaxf(float noundef %48, float noundef %49) #14
  %53 = tail call contract float @__nv_fminf(float noundef 1.000000e+02, float noundef %52) #14
  %54 = fdiv contract float -1.000000e+00, %47
  %55 = fdiv contract float 1.000000e+00, %47
  %56 = tail call contract float @__nv_fminf(float noundef %54, float noundef %55) #14
  %57 = tail call contract float @__nv_fmaxf(float noundef %51, float noundef %56) #14
  %58 = tail call contract float @__nv_fmaxf(float noundef %54, float noundef %55) #14
  %59 = tail call contract float @__nv_fminf(float noundef %53, float noundef %58) #14
  %60 = fadd contract float %8, -1.000000e+00
  %61 = fdiv contract float %60, %45
  %62 = fadd contract float %8, 1.000000e+00
  %63 = fdiv contract float %62, %45
  %64 = tail call contract float @__nv_fminf(float noundef %61, float noundef %63) #14
  %65 = tail call contract float @__nv_fmaxf(float noundef %57, float noundef %64) #14
  %66 = tail call contract float @__nv_fmaxf(float noundef %61, float noundef %63) #14
  %67 = tail call contract float @__nv_fminf(float noundef %59, float noundef %66) #14
  %68 = fsub contract float %67, %65
  %69 = fdiv contract float %68, %10
  %70 = fptosi float %69 to i32
  %71 = sdiv i32 %5, 4
  %72 = add nsw i32 %5, -1
  %73 = sitofp i32 %72 to float
  %74 = fmul contract float %73, 5.000000e-01
  %75 = icmp sgt i32 %70, 0
  br i1 %75, label %76, label %724

76:                                               ; preds = %26
  %77 = add nsw i32 %5, -2
  %78 = fneg contract float %11
  %79 = fmul contract float %78, %10
  %80 = zext nneg i32 %70 to i64
  br label %81

81:                                               ; preds = %380, %76
  %82 = phi ptr [ null, %76 ], [ %122, %380 ]
  %83 = phi ptr [ null, %76 ], [ %121, %380 ]
  %84 = phi ptr [ null, %76 ], [ %123, %380 ]
  %85 = phi ptr [ null, %76 ], [ %120, %380 ]
  %86 = phi ptr [ null, %76 ], [ %124, %380 ]
  %87 = phi i64 [ 0, %76 ], [ %92, %380 ]
  %88 = phi float [ 1.000000e+00, %76 ], [ %384, %380 ]
  %89 = phi float [ 0.000000e+00, %76 ], [ %383, %380 ]
  %90 = phi float [ 0.000000e+00, %76 ], [ %382, %380 ]
  %91 = phi float [ 0.000000e+00, %76 ], [ %381, %380 ]
  %92 = add nuw nsw i64 %87, 1
  %93 = and i64 %87, 1
  %94 = icmp eq i64 %93, 0
  %95 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %92)
  %96 = icmp ult i64 %95, 3
  %97 = and i1 %94, %96
  br i1 %97, label %100, label %98

98:                                               ; preds = %81
  %99 = getelementptr inbounds float, ptr %85, i64 %87
  store float %88, ptr %99, align 4, !invariant.group !14
  br label %119

100:                                              ; preds = %81
  %101 = tail call range(i64 0, 64) i64 @llvm.ctlz.i64(i64 %92, i1 true)
  %102 = sub nuw nsw i64 64, %101
  %103 = shl i64 4, %102
  %104 = icmp eq i64 %87, 0
  %105 = lshr exact i64 %103, 1
  %106 = select i1 %104, i64 0, i64 %105
  %107 = tail call noalias nonnull ptr @malloc(i64 %103) #15
  %108 = sub i64 %103, %106
  %109 = getelementptr inbounds i8, ptr %107, i64 %106
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %109, i8 0, i64 %108, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %107, ptr align 1 %82, i64 %106, i1 false)
  %110 = tail call noalias nonnull ptr @malloc(i64 %103) #15
  %111 = getelementptr inbounds i8, ptr %110, i64 %106
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %111, i8 0, i64 %108, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %110, ptr align 1 %83, i64 %106, i1 false)
  %112 = tail call noalias nonnull ptr @malloc(i64 %103) #15
  %113 = getelementptr inbounds i8, ptr %112, i64 %106
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %113, i8 0, i64 %108, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %112, ptr align 1 %84, i64 %106, i1 false)
  %114 = tail call noalias nonnull ptr @malloc(i64 %103) #15
  %115 = getelementptr inbounds i8, ptr %114, i64 %106
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %115, i8 0, i64 %108, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %114, ptr align 1 %85, i64 %106, i1 false)
  %116 = getelementptr inbounds float, ptr %114, i64 %87
  store float %88, ptr %116, align 4, !invariant.group !14
  %117 = tail call noalias nonnull ptr @malloc(i64 %103) #15
  %118 = getelementptr inbounds i8, ptr %117, i64 %106
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %118, i8 0, i64 %108, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %117, ptr align 1 %86, i64 %106, i1 false)
  br label %119

119:                                              ; preds = %98, %100
  %120 = phi ptr [ %114, %100 ], [ %85, %98 ]
  %121 = phi ptr [ %110, %100 ], [ %83, %98 ]
  %122 = phi ptr [ %107, %100 ], [ %82, %98 ]
  %123 = phi ptr [ %112, %100 ], [ %84, %98 ]
  %124 = phi ptr [ %117, %100 ], [ %86, %98 ]
  %125 = trunc i64 %87 to i32
  %126 = uitofp nneg i32 %125 to float
  %127 = fadd contract float %126, 5.000000e-01
  %128 = fmul contract float %127, %10
  %129 = fadd contract float %65, %128
  %130 = fmul contract float %46, %129
  %131 = fadd contract float %130, 1.000000e+00
  %132 = fmul contract float %74, %131
  %133 = fmul contract float %47, %129
  %134 = fadd contract float %133, 1.000000e+00
  %135 = fmul contract float %74, %134
  %136 = fmul contract float %45, %129
  %137 = fsub contract float %136, %8
  %138 = fadd contract float %137, 1.000000e+00
  %139 = fmul contract float %74, %138
  %140 = fptosi float %132 to i32
  %141 = fptosi float %135 to i32
  %142 = fptosi float %139 to i32
  %143 = icmp slt i32 %77, %140
  %144 = icmp slt i32 %77, %141
  %145 = select i1 %143, i1 true, i1 %144
  %146 = icmp slt i32 %77, %142
  %147 = select i1 %145, i1 true, i1 %146
  br i1 %147, label %380, label %148

148:                                              ; preds = %119
  %149 = sdiv i32 %142, 4
  %150 = mul nsw i32 %149, %71
  %151 = sdiv i32 %141, 4
  %152 = add nsw i32 %150, %151
  %153 = mul nsw i32 %152, %71
  %154 = sdiv i32 %140, 4
  %155 = add nsw i32 %153, %154
  %156 = sext i32 %155 to i64
  %157 = getelementptr inbounds i32, ptr %2, i64 %156
  %158 = load i32, ptr %157, align 4, !tbaa !6, !alias.scope !15, !noalias !18, !invariant.group !20
  %159 = icmp eq i32 %158, 0
  br i1 %159, label %380, label %160

160:                                              ; preds = %148
  %161 = sitofp i32 %140 to float
  %162 = fsub contract float %132, %161
  %163 = sitofp i32 %141 to float
  %164 = fsub contract float %135, %163
  %165 = sitofp i32 %142 to float
  %166 = fsub contract float %139, %165
  %167 = fsub contract float 1.000000e+00, %162
  %168 = fsub contract float 1.000000e+00, %164
  %169 = fsub contract float 1.000000e+00, %166
  %170 = fmul contract float %167, %168
  %171 = fmul contract float %169, %170
  %172 = mul nsw i32 %142, %5
  %173 = add i32 %172, %141
  %174 = mul nsw i32 %173, %5
  %175 = add i32 %174, %140
  %176 = shl nsw i32 %175, 2
  %177 = sext i32 %176 to i64
  %178 = getelementptr inbounds float, ptr %0, i64 %177
  %179 = load float, ptr %178, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %180 = fmul contract float %171, %179
  %181 = fadd contract float %180, 0.000000e+00
  %182 = getelementptr inbounds i8, ptr %178, i64 4
  %183 = load float, ptr %182, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %184 = fmul contract float %171, %183
  %185 = fadd contract float %184, 0.000000e+00
  %186 = getelementptr inbounds i8, ptr %178, i64 8
  %187 = load float, ptr %186, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %188 = fmul contract float %171, %187
  %189 = fadd contract float %188, 0.000000e+00
  %190 = getelementptr inbounds i8, ptr %178, i64 12
  %191 = load float, ptr %190, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %192 = fmul contract float %171, %191
  %193 = fadd contract float %192, 0.000000e+00
  %194 = fmul contract float %162, %168
  %195 = fmul contract float %169, %194
  %196 = add nsw i32 %140, 1
  %197 = add i32 %174, %196
  %198 = shl nsw i32 %197, 2
  %199 = sext i32 %198 to i64
  %200 = getelementptr inbounds float, ptr %0, i64 %199
  %201 = load float, ptr %200, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %202 = fmul contract float %195, %201
  %203 = fadd contract float %181, %202
  %204 = getelementptr inbounds i8, ptr %200, i64 4
  %205 = load float, ptr %204, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %206 = fmul contract float %195, %205
  %207 = fadd contract float %185, %206
  %208 = getelementptr inbounds i8, ptr %200, i64 8
  %209 = load float, ptr %208, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %210 = fmul contract float %195, %209
  %211 = fadd contract float %189, %210
  %212 = getelementptr inbounds i8, ptr %200, i64 12
  %213 = load float, ptr %212, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %214 = fmul contract float %195, %213
  %215 = fadd contract float %193, %214
  %216 = fmul contract float %164, %167
  %217 = fmul contract float %169, %216
  %218 = add nsw i32 %141, 1
  %219 = add i32 %172, %218
  %220 = mul nsw i32 %219, %5
  %221 = add i32 %220, %140
  %222 = shl nsw i32 %221, 2
  %223 = sext i32 %222 to i64
  %224 = getelementptr inbounds float, ptr %0, i64 %223
  %225 = load float, ptr %224, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %226 = fmul contract float %217, %225
  %227 = fadd contract float %203, %226
  %228 = getelementptr inbounds i8, ptr %224, i64 4
  %229 = load float, ptr %228, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %230 = fmul contract float %217, %229
  %231 = fadd contract float %207, %230
  %232 = getelementptr inbounds i8, ptr %224, i64 8
  %233 = load float, ptr %232, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %234 = fmul contract float %217, %233
  %235 = fadd contract float %211, %234
  %236 = getelementptr inbounds i8, ptr %224, i64 12
  %237 = load float, ptr %236, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %238 = fmul contract float %217, %237
  %239 = fadd contract float %215, %238
  %240 = fmul contract float %162, %164
  %241 = fmul contract float %240, %169
  %242 = add i32 %220, %196
  %243 = shl nsw i32 %242, 2
  %244 = sext i32 %243 to i64
  %245 = getelementptr inbounds float, ptr %0, i64 %244
  %246 = load float, ptr %245, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %247 = fmul contract float %241, %246
  %248 = fadd contract float %227, %247
  %249 = getelementptr inbounds i8, ptr %245, i64 4
  %250 = load float, ptr %249, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %251 = fmul contract float %241, %250
  %252 = fadd contract float %231, %251
  %253 = getelementptr inbounds i8, ptr %245, i64 8
  %254 = load float, ptr %253, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %255 = fmul contract float %241, %254
  %256 = fadd contract float %235, %255
  %257 = getelementptr inbounds i8, ptr %245, i64 12
  %258 = load float, ptr %257, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %259 = fmul contract float %241, %258
  %260 = fadd contract float %239, %259
  %261 = fmul contract float %166, %170
  %262 = add nsw i32 %142, 1
  %263 = mul nsw i32 %262, %5
  %264 = add i32 %263, %141
  %265 = mul nsw i32 %264, %5
  %266 = add i32 %265, %140
  %267 = shl nsw i32 %266, 2
  %268 = sext i32 %267 to i64
  %269 = getelementptr inbounds float, ptr %0, i64 %268
  %270 = load float, ptr %269, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %271 = fmul contract float %261, %270
  %272 = fadd contract float %248, %271
  %273 = getelementptr inbounds i8, ptr %269, i64 4
  %274 = load float, ptr %273, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %275 = fmul contract float %261, %274
  %276 = fadd contract float %252, %275
  %277 = getelementptr inbounds i8, ptr %269, i64 8
  %278 = load float, ptr %277, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %279 = fmul contract float %261, %278
  %280 = fadd contract float %256, %279
  %281 = getelementptr inbounds i8, ptr %269, i64 12
  %282 = load float, ptr %281, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %283 = fmul contract float %261, %282
  %284 = fadd contract float %260, %283
  %285 = fmul contract float %166, %194
  %286 = add i32 %265, %196
  %287 = shl nsw i32 %286, 2
  %288 = sext i32 %287 to i64
  %289 = getelementptr inbounds float, ptr %0, i64 %288
  %290 = load float, ptr %289, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %291 = fmul contract float %285, %290
  %292 = fadd contract float %272, %291
  %293 = getelementptr inbounds i8, ptr %289, i64 4
  %294 = load float, ptr %293, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %295 = fmul contract float %285, %294
  %296 = fadd contract float %276, %295
  %297 = getelementptr inbounds i8, ptr %289, i64 8
  %298 = load float, ptr %297, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %299 = fmul contract float %285, %298
  %300 = fadd contract float %280, %299
  %301 = getelementptr inbounds i8, ptr %289, i64 12
  %302 = load float, ptr %301, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %303 = fmul contract float %285, %302
  %304 = fadd contract float %284, %303
  %305 = fmul contract float %166, %216
  %306 = add i32 %263, %218
  %307 = mul nsw i32 %306, %5
  %308 = add i32 %307, %140
  %309 = shl nsw i32 %308, 2
  %310 = sext i32 %309 to i64
  %311 = getelementptr inbounds float, ptr %0, i64 %310
  %312 = load float, ptr %311, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %313 = fmul contract float %305, %312
  %314 = fadd contract float %292, %313
  %315 = getelementptr inbounds i8, ptr %311, i64 4
  %316 = load float, ptr %315, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %317 = fmul contract float %305, %316
  %318 = fadd contract float %296, %317
  %319 = getelementptr inbounds i8, ptr %311, i64 8
  %320 = load float, ptr %319, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %321 = fmul contract float %305, %320
  %322 = fadd contract float %300, %321
  %323 = getelementptr inbounds i8, ptr %311, i64 12
  %324 = load float, ptr %323, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %325 = fmul contract float %305, %324
  %326 = fadd contract float %304, %325
  %327 = fmul contract float %240, %166
  %328 = add i32 %307, %196
  %329 = shl nsw i32 %328, 2
  %330 = sext i32 %329 to i64
  %331 = getelementptr inbounds float, ptr %0, i64 %330
  %332 = load float, ptr %331, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %333 = fmul contract float %327, %332
  %334 = fadd contract float %314, %333
  %335 = getelementptr inbounds i8, ptr %331, i64 4
  %336 = load float, ptr %335, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %337 = fmul contract float %327, %336
  %338 = fadd contract float %318, %337
  %339 = getelementptr inbounds i8, ptr %331, i64 8
  %340 = load float, ptr %339, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %341 = fmul contract float %327, %340
  %342 = fadd contract float %322, %341
  %343 = getelementptr inbounds i8, ptr %331, i64 12
  %344 = load float, ptr %343, align 4, !tbaa !10, !alias.scope !21, !noalias !24
  %345 = fmul contract float %327, %344
  %346 = fadd contract float %326, %345
  %347 = fmul contract float %334, 4.000000e+00
  %348 = getelementptr inbounds float, ptr %124, i64 %87
  store float %347, ptr %348, align 4, !invariant.group !26
  %349 = tail call contract float @__nv_expf(float noundef %347) #14
  %350 = fadd contract float %349, 1.000000e+00
  %351 = tail call contract float @__nv_logf(float noundef %350) #14
  %352 = fmul contract float %79, %351
  %353 = tail call contract float @__nv_expf(float noundef %352) #14
  %354 = fsub contract float 1.000000e+00, %353
  %355 = fmul contract float %88, %354
  %356 = fneg contract float %338
  %357 = tail call contract float @__nv_expf(float noundef %356) #14
  %358 = fadd contract float %357, 1.000000e+00
  %359 = fdiv contract float 1.000000e+00, %358
  %360 = fmul contract float %355, %359
  %361 = fadd contract float %89, %360
  %362 = fneg contract float %342
  %363 = tail call contract float @__nv_expf(float noundef %362) #14
  %364 = fadd contract float %363, 1.000000e+00
  %365 = fdiv contract float 1.000000e+00, %364
  %366 = fmul contract float %355, %365
  %367 = fadd contract float %90, %366
  %368 = fneg contract float %346
  %369 = getelementptr inbounds float, ptr %123, i64 %87
  store float %368, ptr %369, align 4, !invariant.group !27
  %370 = getelementptr inbounds float, ptr %122, i64 %87
  store float %356, ptr %370, align 4, !invariant.group !28
  %371 = getelementptr inbounds float, ptr %121, i64 %87
  store float %362, ptr %371, align 4, !invariant.group !29
  %372 = tail call contract float @__nv_expf(float noundef %368) #14
  %373 = fadd contract float %372, 1.000000e+00
  %374 = fdiv contract float 1.000000e+00, %373
  %375 = fmul contract float %355, %374
  %376 = fadd contract float %91, %375
  %377 = fsub contract float 1.000000e+00, %354
  %378 = fmul contract float %88, %377
  %379 = fcmp contract olt float %378, 0x3F847AE140000000
  br i1 %379, label %724, label %380

380:                                              ; preds = %160, %119, %148
  %381 = phi float [ %91, %148 ], [ %91, %119 ], [ %376, %160 ]
  %382 = phi float [ %90, %148 ], [ %90, %119 ], [ %367, %160 ]
  %383 = phi float [ %89, %148 ], [ %89, %119 ], [ %361, %160 ]
  %384 = phi float [ %88, %148 ], [ %88, %119 ], [ %378, %160 ]
  %385 = icmp eq i64 %92, %80
  br i1 %385, label %724, label %81, !llvm.loop !12

386:                                              ; preds = %387
  tail call void @free(ptr nonnull %729) #15
  tail call void @free(ptr nonnull %728) #15
  tail call void @free(ptr nonnull %727) #15
  tail call void @free(ptr nonnull %726) #15
  tail call void @free(ptr nonnull %725) #15
  br label %778

387:                                              ; preds = %777, %638, %399
  %388 = phi float [ %710, %638 ], [ %710, %777 ], [ 0.000000e+00, %399 ]
  %389 = phi float [ %706, %638 ], [ %706, %777 ], [ 0.000000e+00, %399 ]
  %390 = phi float [ %702, %638 ], [ %702, %777 ], [ 0.000000e+00, %399 ]
  %391 = phi float [ %714, %638 ], [ %714, %777 ], [ 0.000000e+00, %399 ]
  %392 = phi float [ %704, %638 ], [ %703, %777 ], [ %702, %399 ]
  %393 = phi float [ %708, %638 ], [ %707, %777 ], [ %706, %399 ]
  %394 = phi float [ %712, %638 ], [ %711, %777 ], [ %710, %399 ]
  %395 = phi float [ %716, %638 ], [ %715, %777 ], [ %445, %399 ]
  %396 = icmp eq i64 %647, 0
  br i1 %396, label %386, label %397

397:                                              ; preds = %387
  %398 = add nsw i64 %647, -1
  br label %638

399:                                              ; preds = %777
  %400 = getelementptr inbounds float, ptr %729, i64 %647
  %401 = load float, ptr %400, align 4, !invariant.group !26
  %402 = tail call contract float @__nv_expf(float noundef %401) #14
  %403 = fadd contract float %402, 1.000000e+00
  %404 = tail call contract float @__nv_logf(float noundef %403) #14
  %405 = fmul contract float %722, %404
  %406 = tail call contract float @__nv_expf(float noundef %405) #14
  %407 = fsub contract float 1.000000e+00, %406
  %408 = getelementptr inbounds float, ptr %728, i64 %647
  %409 = load float, ptr %408, align 4, !invariant.group !14
  %410 = getelementptr inbounds float, ptr %727, i64 %647
  %411 = load float, ptr %410, align 4, !invariant.group !27
  %412 = tail call contract float @__nv_expf(float noundef %411) #14
  %413 = fadd contract float %412, 1.000000e+00
  %414 = fdiv contract float 1.000000e+00, %413
  %415 = fmul fast float %414, %702
  %416 = fmul contract float %409, %407
  %417 = tail call fast float @__nv_expf(float %411)
  %418 = fmul fast float %415, %416
  %419 = fmul fast float %418, %417
  %420 = fdiv fast float %419, %413
  %421 = getelementptr inbounds float, ptr %726, i64 %647
  %422 = load float, ptr %421, align 4, !invariant.group !29
  %423 = tail call contract float @__nv_expf(float noundef %422) #14
  %424 = fadd contract float %423, 1.000000e+00
  %425 = fdiv contract float 1.000000e+00, %424
  %426 = fmul fast float %425, %706
  %427 = fadd fast float %426, %415
  %428 = tail call fast float @__nv_expf(float %422)
  %429 = fmul fast float %426, %416
  %430 = fmul fast float %429, %428
  %431 = fdiv fast float %430, %424
  %432 = getelementptr inbounds float, ptr %725, i64 %647
  %433 = load float, ptr %432, align 4, !invariant.group !28
  %434 = tail call contract float @__nv_expf(float noundef %433) #14
  %435 = fadd contract float %434, 1.000000e+00
  %436 = fdiv contract float 1.000000e+00, %435
  %437 = fmul fast float %436, %710
  %438 = fadd fast float %427, %437
  %439 = tail call fast float @__nv_expf(float %433)
  %440 = fmul fast float %437, %416
  %441 = fmul fast float %440, %439
  %442 = fdiv fast float %441, %435
  %443 = fsub fast float %438, %714
  %444 = fmul fast float %443, %407
  %445 = fadd fast float %444, %714
  %446 = fsub fast float %714, %438
  %447 = tail call fast float @__nv_expf(float %405)
  %448 = tail call fast float @__nv_expf(float %401)
  %449 = fmul fast float %723, %409
  %450 = fmul fast float %449, %447
  %451 = fmul fast float %450, %448
  %452 = fmul fast float %451, %446
  %453 = fdiv fast float %452, %403
  %454 = tail call contract float @__nv_sqrtf(float noundef %43) #14
  %455 = fdiv contract float 1.000000e+00, %454
  %456 = fmul contract float %33, %455
  %457 = fdiv contract float -1.000000e+00, %456
  %458 = fdiv contract float 1.000000e+00, %456
  %459 = tail call contract float @__nv_fminf(float noundef %457, float noundef %458) #14
  %460 = tail call contract float @__nv_fmaxf(float noundef 0.000000e+00, float noundef %459) #14
  %461 = fmul contract float %39, %455
  %462 = fdiv contract float -1.000000e+00, %461
  %463 = fdiv contract float 1.000000e+00, %461
  %464 = tail call contract float @__nv_fminf(float noundef %462, float noundef %463) #14
  %465 = tail call contract float @__nv_fmaxf(float noundef %460, float noundef %464) #14
  %466 = fdiv contract float %60, %455
  %467 = fdiv contract float %62, %455
  %468 = tail call contract float @__nv_fminf(float noundef %466, float noundef %467) #14
  %469 = tail call contract float @__nv_fmaxf(float noundef %465, float noundef %468) #14
  %470 = fadd contract float %667, %469
  %471 = fmul contract float %456, %470
  %472 = fadd contract float %471, 1.000000e+00
  %473 = fmul contract float %74, %472
  %474 = fptosi float %473 to i32
  %475 = sitofp i32 %474 to float
  %476 = fsub contract float %473, %475
  %477 = fmul contract float %461, %470
  %478 = fadd contract float %477, 1.000000e+00
  %479 = fmul contract float %74, %478
  %480 = fptosi float %479 to i32
  %481 = sitofp i32 %480 to float
  %482 = fsub contract float %479, %481
  %483 = fmul contract float %476, %482
  %484 = fmul contract float %455, %470
  %485 = fsub contract float %484, %8
  %486 = fadd contract float %485, 1.000000e+00
  %487 = fmul contract float %74, %486
  %488 = fptosi float %487 to i32
  %489 = sitofp i32 %488 to float
  %490 = fsub contract float %487, %489
  %491 = fmul contract float %483, %490
  %492 = fmul fast float %491, %420
  %493 = add nsw i32 %488, 1
  %494 = mul nsw i32 %493, %5
  %495 = add nsw i32 %480, 1
  %496 = add i32 %494, %495
  %497 = mul nsw i32 %496, %5
  %498 = add nsw i32 %474, 1
  %499 = add i32 %497, %498
  %500 = shl nsw i32 %499, 2
  %501 = sext i32 %500 to i64
  %502 = getelementptr inbounds float, ptr %1, i64 %501
  %503 = getelementptr inbounds i8, ptr %502, i64 12
  %504 = atomicrmw fadd ptr %503, float %492 monotonic, align 4
  %505 = fmul fast float %491, %431
  %506 = getelementptr inbounds i8, ptr %502, i64 8
  %507 = atomicrmw fadd ptr %506, float %505 monotonic, align 4
  %508 = fmul fast float %491, %442
  %509 = getelementptr inbounds i8, ptr %502, i64 4
  %510 = atomicrmw fadd ptr %509, float %508 monotonic, align 4
  %511 = fmul fast float %491, %453
  %512 = atomicrmw fadd ptr %502, float %511 monotonic, align 4
  %513 = fsub contract float 1.000000e+00, %476
  %514 = fmul contract float %482, %513
  %515 = fmul contract float %490, %514
  %516 = fmul fast float %515, %420
  %517 = add i32 %497, %474
  %518 = shl nsw i32 %517, 2
  %519 = sext i32 %518 to i64
  %520 = getelementptr inbounds float, ptr %1, i64 %519
  %521 = getelementptr inbounds i8, ptr %520, i64 12
  %522 = atomicrmw fadd ptr %521, float %516 monotonic, align 4
  %523 = fmul fast float %515, %431
  %524 = getelementptr inbounds i8, ptr %520, i64 8
  %525 = atomicrmw fadd ptr %524, float %523 monotonic, align 4
  %526 = fmul fast float %515, %442
  %527 = getelementptr inbounds i8, ptr %520, i64 4
  %528 = atomicrmw fadd ptr %527, float %526 monotonic, align 4
  %529 = fmul fast float %515, %453
  %530 = atomicrmw fadd ptr %520, float %529 monotonic, align 4
  %531 = fsub contract float 1.000000e+00, %482
  %532 = fmul contract float %476, %531
  %533 = fmul contract float %490, %532
  %534 = fmul fast float %533, %420
  %535 = add i32 %494, %480
  %536 = mul nsw i32 %535, %5
  %537 = add i32 %536, %498
  %538 = shl nsw i32 %537, 2
  %539 = sext i32 %538 to i64
  %540 = getelementptr inbounds float, ptr %1, i64 %539
  %541 = getelementptr inbounds i8, ptr %540, i64 12
  %542 = atomicrmw fadd ptr %541, float %534 monotonic, align 4
  %543 = fmul fast float %533, %431
  %544 = getelementptr inbounds i8, ptr %540, i64 8
  %545 = atomicrmw fadd ptr %544, float %543 monotonic, align 4
  %546 = fmul fast float %533, %442
  %547 = getelementptr inbounds i8, ptr %540, i64 4
  %548 = atomicrmw fadd ptr %547, float %546 monotonic, align 4
  %549 = fmul fast float %533, %453
  %550 = atomicrmw fadd ptr %540, float %549 monotonic, align 4
  %551 = fmul contract float %513, %531
  %552 = fmul contract float %490, %551
  %553 = fmul fast float %552, %420
  %554 = add i32 %536, %474
  %555 = shl nsw i32 %554, 2
  %556 = sext i32 %555 to i64
  %557 = getelementptr inbounds float, ptr %1, i64 %556
  %558 = getelementptr inbounds i8, ptr %557, i64 12
  %559 = atomicrmw fadd ptr %558, float %553 monotonic, align 4
  %560 = fmul fast float %552, %431
  %561 = getelementptr inbounds i8, ptr %557, i64 8
  %562 = atomicrmw fadd ptr %561, float %560 monotonic, align 4
  %563 = fmul fast float %552, %442
  %564 = getelementptr inbounds i8, ptr %557, i64 4
  %565 = atomicrmw fadd ptr %564, float %563 monotonic, align 4
  %566 = fmul fast float %552, %453
  %567 = atomicrmw fadd ptr %557, float %566 monotonic, align 4
  %568 = fsub contract float 1.000000e+00, %490
  %569 = fmul contract float %483, %568
  %570 = fmul fast float %569, %420
  %571 = mul nsw i32 %488, %5
  %572 = add i32 %571, %495
  %573 = mul nsw i32 %572, %5
  %574 = add i32 %573, %498
  %575 = shl nsw i32 %574, 2
  %576 = sext i32 %575 to i64
  %577 = getelementptr inbounds float, ptr %1, i64 %576
  %578 = getelementptr inbounds i8, ptr %577, i64 12
  %579 = atomicrmw fadd ptr %578, float %570 monotonic, align 4
  %580 = fmul fast float %569, %431
  %581 = getelementptr inbounds i8, ptr %577, i64 8
  %582 = atomicrmw fadd ptr %581, float %580 monotonic, align 4
  %583 = fmul fast float %569, %442
  %584 = getelementptr inbounds i8, ptr %577, i64 4
  %585 = atomicrmw fadd ptr %584, float %583 monotonic, align 4
  %586 = fmul fast float %569, %453
  %587 = atomicrmw fadd ptr %577, float %586 monotonic, align 4
  %588 = fmul contract float %568, %514
  %589 = fmul fast float %588, %420
  %590 = add i32 %573, %474
  %591 = shl nsw i32 %590, 2
  %592 = sext i32 %591 to i64
  %593 = getelementptr inbounds float, ptr %1, i64 %592
  %594 = getelementptr inbounds i8, ptr %593, i64 12
  %595 = atomicrmw fadd ptr %594, float %589 monotonic, align 4
  %596 = fmul fast float %588, %431
  %597 = getelementptr inbounds i8, ptr %593, i64 8
  %598 = atomicrmw fadd ptr %597, float %596 monotonic, align 4
  %599 = fmul fast float %588, %442
  %600 = getelementptr inbounds i8, ptr %593, i64 4
  %601 = atomicrmw fadd ptr %600, float %599 monotonic, align 4
  %602 = fmul fast float %588, %453
  %603 = atomicrmw fadd ptr %593, float %602 monotonic, align 4
  %604 = fmul contract float %568, %532
  %605 = fmul fast float %604, %420
  %606 = add i32 %571, %480
  %607 = mul nsw i32 %606, %5
  %608 = add i32 %607, %498
  %609 = shl nsw i32 %608, 2
  %610 = sext i32 %609 to i64
  %611 = getelementptr inbounds float, ptr %1, i64 %610
  %612 = getelementptr inbounds i8, ptr %611, i64 12
  %613 = atomicrmw fadd ptr %612, float %605 monotonic, align 4
  %614 = fmul fast float %604, %431
  %615 = getelementptr inbounds i8, ptr %611, i64 8
  %616 = atomicrmw fadd ptr %615, float %614 monotonic, align 4
  %617 = fmul fast float %604, %442
  %618 = getelementptr inbounds i8, ptr %611, i64 4
  %619 = atomicrmw fadd ptr %618, float %617 monotonic, align 4
  %620 = fmul fast float %604, %453
  %621 = atomicrmw fadd ptr %611, float %620 monotonic, align 4
  %622 = fmul contract float %568, %551
  %623 = fmul fast float %622, %420
  %624 = add i32 %607, %474
  %625 = shl nsw i32 %624, 2
  %626 = sext i32 %625 to i64
  %627 = getelementptr inbounds float, ptr %1, i64 %626
  %628 = getelementptr inbounds i8, ptr %627, i64 12
  %629 = atomicrmw fadd ptr %628, float %623 monotonic, align 4
  %630 = fmul fast float %622, %431
  %631 = getelementptr inbounds i8, ptr %627, i64 8
  %632 = atomicrmw fadd ptr %631, float %630 monotonic, align 4
  %633 = fmul fast float %622, %442
  %634 = getelementptr inbounds i8, ptr %627, i64 4
  %635 = atomicrmw fadd ptr %634, float %633 monotonic, align 4
  %636 = fmul fast float %622, %453
  %637 = atomicrmw fadd ptr %627, float %636 monotonic, align 4
  br label %387

638:                                              ; preds = %717, %397
  %639 = phi float [ %388, %397 ], [ 0.000000e+00, %717 ]
  %640 = phi float [ %389, %397 ], [ 0.000000e+00, %717 ]
  %641 = phi float [ %390, %397 ], [ 0.000000e+00, %717 ]
  %642 = phi float [ %391, %397 ], [ 0.000000e+00, %717 ]
  %643 = phi float [ %392, %397 ], [ %747, %717 ]
  %644 = phi float [ %393, %397 ], [ %749, %717 ]
  %645 = phi float [ %394, %397 ], [ %750, %717 ]
  %646 = phi float [ %395, %397 ], [ %719, %717 ]
  %647 = phi i64 [ %398, %397 ], [ %730, %717 ]
  %648 = tail call contract float @__nv_sqrtf(float noundef %43) #14
  %649 = fdiv contract float 1.000000e+00, %648
  %650 = fmul contract float %33, %649
  %651 = fdiv contract float -1.000000e+00, %650
  %652 = fdiv contract float 1.000000e+00, %650
  %653 = tail call contract float @__nv_fminf(float noundef %651, float noundef %652) #14
  %654 = tail call contract float @__nv_fmaxf(float noundef 0.000000e+00, float noundef %653) #14
  %655 = fmul contract float %39, %649
  %656 = fdiv contract float -1.000000e+00, %655
  %657 = fdiv contract float 1.000000e+00, %655
  %658 = tail call contract float @__nv_fminf(float noundef %656, float noundef %657) #14
  %659 = tail call contract float @__nv_fmaxf(float noundef %654, float noundef %658) #14
  %660 = fdiv contract float %60, %649
  %661 = fdiv contract float %62, %649
  %662 = tail call contract float @__nv_fminf(float noundef %660, float noundef %661) #14
  %663 = tail call contract float @__nv_fmaxf(float noundef %659, float noundef %662) #14
  %664 = trunc i64 %647 to i32
  %665 = uitofp nneg i32 %664 to float
  %666 = fadd contract float %665, 5.000000e-01
  %667 = fmul contract float %666, %10
  %668 = fadd contract float %667, %663
  %669 = fmul contract float %650, %668
  %670 = fadd contract float %669, 1.000000e+00
  %671 = fmul contract float %74, %670
  %672 = fptosi float %671 to i32
  %673 = icmp sge i32 %720, %672
  %674 = fmul contract float %655, %668
  %675 = fadd contract float %674, 1.000000e+00
  %676 = fmul contract float %74, %675
  %677 = fptosi float %676 to i32
  %678 = icmp sge i32 %720, %677
  %679 = and i1 %673, %678
  %680 = fmul contract float %649, %668
  %681 = fsub contract float %680, %8
  %682 = fadd contract float %681, 1.000000e+00
  %683 = fmul contract float %74, %682
  %684 = fptosi float %683 to i32
  %685 = icmp sge i32 %720, %684
  %686 = and i1 %679, %685
  %687 = sdiv i32 %684, 4
  %688 = mul nsw i32 %687, %71
  %689 = sdiv i32 %677, 4
  %690 = add nsw i32 %688, %689
  %691 = mul nsw i32 %690, %71
  %692 = sdiv i32 %672, 4
  %693 = add nsw i32 %691, %692
  %694 = sext i32 %693 to i64
  %695 = getelementptr inbounds i32, ptr %2, i64 %694
  %696 = load i32, ptr %695, align 4, !tbaa !6, !alias.scope !15, !noalias !18, !invariant.group !20
  %697 = icmp eq i32 %696, 0
  %698 = and i1 %697, %686
  %699 = xor i1 %697, true
  %700 = and i1 %686, %699
  %701 = select fast i1 %700, float %643, float 0.000000e+00
  %702 = fadd fast float %701, %641
  %703 = select fast i1 %698, float %643, float 0.000000e+00
  %704 = fadd fast float %703, %643
  %705 = select fast i1 %700, float %644, float 0.000000e+00
  %706 = fadd fast float %705, %640
  %707 = select fast i1 %698, float %644, float 0.000000e+00
  %708 = fadd fast float %707, %644
  %709 = select fast i1 %700, float %645, float 0.000000e+00
  %710 = fadd fast float %709, %639
  %711 = select fast i1 %698, float %645, float 0.000000e+00
  %712 = fadd fast float %711, %645
  %713 = select fast i1 %700, float %646, float 0.000000e+00
  %714 = fadd fast float %713, %642
  %715 = select fast i1 %698, float %646, float 0.000000e+00
  %716 = fadd fast float %715, %646
  br i1 %686, label %777, label %387

717:                                              ; preds = %724
  %718 = fadd fast float %749, %747
  %719 = fadd fast float %718, %750
  %720 = add nsw i32 %5, -2
  %721 = fneg contract float %11
  %722 = fmul contract float %721, %10
  %723 = fmul fast float %722, 4.000000e+00
  br label %638

724:                                              ; preds = %160, %380, %26
  %725 = phi ptr [ undef, %26 ], [ %122, %380 ], [ %122, %160 ]
  %726 = phi ptr [ undef, %26 ], [ %121, %380 ], [ %121, %160 ]
  %727 = phi ptr [ undef, %26 ], [ %123, %380 ], [ %123, %160 ]
  %728 = phi ptr [ undef, %26 ], [ %120, %380 ], [ %120, %160 ]
  %729 = phi ptr [ undef, %26 ], [ %124, %380 ], [ %124, %160 ]
  %730 = phi i64 [ undef, %26 ], [ %87, %380 ], [ %87, %160 ]
  %731 = phi float [ 0.000000e+00, %26 ], [ %376, %160 ], [ %381, %380 ]
  %732 = phi float [ 0.000000e+00, %26 ], [ %367, %160 ], [ %382, %380 ]
  %733 = phi float [ 0.000000e+00, %26 ], [ %361, %160 ], [ %383, %380 ]
  %734 = phi float [ 1.000000e+00, %26 ], [ %378, %160 ], [ %384, %380 ]
  %735 = mul nsw i32 %22, %6
  %736 = add nsw i32 %735, %17
  %737 = mul nsw i32 %736, 3
  %738 = sext i32 %737 to i64
  %739 = getelementptr inbounds float, ptr %3, i64 %738
  %740 = fadd contract float %733, %734
  store float %740, ptr %739, align 4, !tbaa !10, !alias.scope !30, !noalias !33
  %741 = fadd contract float %732, %734
  %742 = getelementptr inbounds i8, ptr %739, i64 4
  store float %741, ptr %742, align 4, !tbaa !10, !alias.scope !30, !noalias !33
  %743 = fadd contract float %731, %734
  %744 = getelementptr inbounds i8, ptr %739, i64 8
  store float %743, ptr %744, align 4, !tbaa !10, !alias.scope !30, !noalias !33
  %745 = getelementptr inbounds float, ptr %4, i64 %738
  %746 = getelementptr inbounds i8, ptr %745, i64 8
  %747 = load float, ptr %746, align 4, !tbaa !10, !alias.scope !33, !noalias !30
  store float 0.000000e+00, ptr %746, align 4, !tbaa !10, !alias.scope !33, !noalias !30
  %748 = getelementptr inbounds i8, ptr %745, i64 4
  %749 = load float, ptr %748, align 4, !tbaa !10, !alias.scope !33, !noalias !30
  store float 0.000000e+00, ptr %748, align 4, !tbaa !10, !alias.scope !33, !noalias !30
  %750 = load float, ptr %745, align 4, !tbaa !10, !alias.scope !33, !noalias !30
  store float 0.000000e+00, ptr %745, align 4, !tbaa !10, !alias.scope !33, !noalias !30
  %751 = tail call contract float @__nv_sqrtf(float noundef %43) #14
  %752 = fdiv contract float 1.000000e+00, %751
  %753 = fmul contract float %33, %752
  %754 = fdiv contract float -1.000000e+00, %753
  %755 = fdiv contract float 1.000000e+00, %753
  %756 = tail call contract float @__nv_fmaxf(float noundef %754, float noundef %755) #14
  %757 = tail call contract float @__nv_fminf(float noundef 1.000000e+02, float noundef %756) #14
  %758 = fmul contract float %39, %752
  %759 = fdiv contract float -1.000000e+00, %758
  %760 = fdiv contract float 1.000000e+00, %758
  %761 = tail call contract float @__nv_fmaxf(float noundef %759, float noundef %760) #14
  %762 = tail call contract float @__nv_fminf(float noundef %757, float noundef %761) #14
  %763 = fdiv contract float %60, %752
  %764 = fdiv contract float %62, %752
  %765 = tail call contract float @__nv_fmaxf(float noundef %763, float noundef %764) #14
  %766 = tail call contract float @__nv_fminf(float noundef %762, float noundef %765) #14
  %767 = tail call contract float @__nv_fminf(float noundef %754, float noundef %755) #14
  %768 = tail call contract float @__nv_fmaxf(float noundef 0.000000e+00, float noundef %767) #14
  %769 = tail call contract float @__nv_fminf(float noundef %759, float noundef %760) #14
  %770 = tail call contract float @__nv_fmaxf(float noundef %768, float noundef %769) #14
  %771 = tail call contract float @__nv_fminf(float noundef %763, float noundef %764) #14
  %772 = tail call contract float @__nv_fmaxf(float noundef %770, float noundef %771) #14
  %773 = fsub contract float %766, %772
  %774 = fdiv contract float %773, %10
  %775 = fptosi float %774 to i32
  %776 = icmp sgt i32 %775, 0
  br i1 %776, label %717, label %778

777:                                              ; preds = %638
  br i1 %697, label %387, label %399

778:                                              ; preds = %12, %386, %724
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_sqrtf(float noundef) local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_logf(float noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_fmaxf(float noundef, float noundef) local_unnamed_addr #6

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_fminf(float noundef, float noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #8

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #9

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #10

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #11

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sqrtf" "frame-pointer"="all" "implements"="llvm.sqrt.f32" "implements2"="sqrtf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="logf" "frame-pointer"="all" "implements"="llvm.log.f32" "implements2"="logf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="fmaxf" "frame-pointer"="all" "implements"="llvm.fmax.f32" "implements2"="fmaxf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #7 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #12 = { convergent nounwind willreturn memory(none) }
attributes #13 = { mustprogress willreturn }
attributes #14 = { convergent mustprogress nounwind willreturn memory(none) }
attributes #15 = { nounwind }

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
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{}
!15 = !{!16}
!16 = distinct !{!16, !17, !"primal"}
!17 = distinct !{!17, !" diff: %"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"shadow_0"}
!20 = distinct !{}
!21 = !{!22}
!22 = distinct !{!22, !23, !"primal"}
!23 = distinct !{!23, !" diff: %"}
!24 = !{!25}
!25 = distinct !{!25, !23, !"shadow_0"}
!26 = distinct !{}
!27 = distinct !{}
!28 = distinct !{}
!29 = distinct !{}
!30 = !{!31}
!31 = distinct !{!31, !32, !"primal"}
!32 = distinct !{!32, !" diff: %"}
!33 = !{!34}
!34 = distinct !{!34, !32, !"shadow_0"}
