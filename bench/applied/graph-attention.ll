; ModuleID = 'graph-attention.cu'
source_filename = "graph-attention.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef readonly %4, ptr nocapture noundef readonly %5, ptr nocapture noundef writeonly %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, float noundef %10) local_unnamed_addr #0 {
  %12 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %13 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %14 = mul i32 %12, %13
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %16 = add i32 %14, %15
  %17 = sdiv i32 %16, %8
  %18 = mul i32 %17, %8
  %19 = sub i32 %16, %18
  %20 = icmp slt i32 %17, %7
  br i1 %20, label %21, label %351

21:                                               ; preds = %11
  %22 = shl nsw i32 %19, 3
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds float, ptr %2, i64 %23
  %25 = load float, ptr %24, align 4, !tbaa !6
  %26 = getelementptr inbounds i8, ptr %24, i64 4
  %27 = load float, ptr %26, align 4, !tbaa !6
  %28 = getelementptr inbounds i8, ptr %24, i64 8
  %29 = load float, ptr %28, align 4, !tbaa !6
  %30 = getelementptr inbounds i8, ptr %24, i64 12
  %31 = load float, ptr %30, align 4, !tbaa !6
  %32 = getelementptr inbounds i8, ptr %24, i64 16
  %33 = load float, ptr %32, align 4, !tbaa !6
  %34 = getelementptr inbounds i8, ptr %24, i64 20
  %35 = load float, ptr %34, align 4, !tbaa !6
  %36 = getelementptr inbounds i8, ptr %24, i64 24
  %37 = load float, ptr %36, align 4, !tbaa !6
  %38 = getelementptr inbounds i8, ptr %24, i64 28
  %39 = load float, ptr %38, align 4, !tbaa !6
  %40 = shl nsw i32 %16, 3
  %41 = sext i32 %40 to i64
  %42 = getelementptr inbounds float, ptr %1, i64 %41
  %43 = load float, ptr %42, align 4, !tbaa !6
  %44 = getelementptr inbounds i8, ptr %42, i64 4
  %45 = load float, ptr %44, align 4, !tbaa !6
  %46 = getelementptr inbounds i8, ptr %42, i64 8
  %47 = load float, ptr %46, align 4, !tbaa !6
  %48 = getelementptr inbounds i8, ptr %42, i64 12
  %49 = load float, ptr %48, align 4, !tbaa !6
  %50 = getelementptr inbounds i8, ptr %42, i64 16
  %51 = load float, ptr %50, align 4, !tbaa !6
  %52 = getelementptr inbounds i8, ptr %42, i64 20
  %53 = load float, ptr %52, align 4, !tbaa !6
  %54 = getelementptr inbounds i8, ptr %42, i64 24
  %55 = load float, ptr %54, align 4, !tbaa !6
  %56 = getelementptr inbounds i8, ptr %42, i64 28
  %57 = load float, ptr %56, align 4, !tbaa !6
  %58 = getelementptr inbounds float, ptr %0, i64 %41
  %59 = load float, ptr %58, align 4, !tbaa !6
  %60 = getelementptr inbounds i8, ptr %58, i64 4
  %61 = load float, ptr %60, align 4, !tbaa !6
  %62 = getelementptr inbounds i8, ptr %58, i64 8
  %63 = load float, ptr %62, align 4, !tbaa !6
  %64 = getelementptr inbounds i8, ptr %58, i64 12
  %65 = load float, ptr %64, align 4, !tbaa !6
  %66 = getelementptr inbounds i8, ptr %58, i64 16
  %67 = load float, ptr %66, align 4, !tbaa !6
  %68 = getelementptr inbounds i8, ptr %58, i64 20
  %69 = load float, ptr %68, align 4, !tbaa !6
  %70 = getelementptr inbounds i8, ptr %58, i64 24
  %71 = load float, ptr %70, align 4, !tbaa !6
  %72 = getelementptr inbounds i8, ptr %58, i64 28
  %73 = load float, ptr %72, align 4, !tbaa !6
  %74 = sext i32 %17 to i64
  %75 = getelementptr inbounds i32, ptr %5, i64 %74
  %76 = load i32, ptr %75, align 4, !tbaa !10
  %77 = mul nsw i32 %17, %9
  %78 = add i32 %77, %9
  %79 = sub i32 %78, %76
  %80 = icmp slt i32 %77, %79
  br i1 %80, label %81, label %132

81:                                               ; preds = %21
  %82 = fadd contract float %43, %59
  %83 = fcmp contract ogt float %82, 0.000000e+00
  %84 = fmul contract float %82, %10
  %85 = select contract i1 %83, float %82, float %84
  %86 = fmul contract float %25, %85
  %87 = fadd contract float %86, 0.000000e+00
  %88 = fadd contract float %45, %61
  %89 = fcmp contract ogt float %88, 0.000000e+00
  %90 = fmul contract float %88, %10
  %91 = select contract i1 %89, float %88, float %90
  %92 = fmul contract float %27, %91
  %93 = fadd contract float %87, %92
  %94 = fadd contract float %47, %63
  %95 = fcmp contract ogt float %94, 0.000000e+00
  %96 = fmul contract float %94, %10
  %97 = select contract i1 %95, float %94, float %96
  %98 = fmul contract float %29, %97
  %99 = fadd contract float %93, %98
  %100 = fadd contract float %49, %65
  %101 = fcmp contract ogt float %100, 0.000000e+00
  %102 = fmul contract float %100, %10
  %103 = select contract i1 %101, float %100, float %102
  %104 = fmul contract float %31, %103
  %105 = fadd contract float %99, %104
  %106 = fadd contract float %51, %67
  %107 = fcmp contract ogt float %106, 0.000000e+00
  %108 = fmul contract float %106, %10
  %109 = select contract i1 %107, float %106, float %108
  %110 = fmul contract float %33, %109
  %111 = fadd contract float %105, %110
  %112 = fadd contract float %53, %69
  %113 = fcmp contract ogt float %112, 0.000000e+00
  %114 = fmul contract float %112, %10
  %115 = select contract i1 %113, float %112, float %114
  %116 = fmul contract float %35, %115
  %117 = fadd contract float %111, %116
  %118 = fadd contract float %55, %71
  %119 = fcmp contract ogt float %118, 0.000000e+00
  %120 = fmul contract float %118, %10
  %121 = select contract i1 %119, float %118, float %120
  %122 = fmul contract float %37, %121
  %123 = fadd contract float %117, %122
  %124 = fadd contract float %57, %73
  %125 = fcmp contract ogt float %124, 0.000000e+00
  %126 = fmul contract float %124, %10
  %127 = select contract i1 %125, float %124, float %126
  %128 = fmul contract float %39, %127
  %129 = fadd contract float %123, %128
  %130 = sext i32 %77 to i64
  %131 = sext i32 %79 to i64
  br label %144

132:                                              ; preds = %262, %21
  %133 = phi float [ %59, %21 ], [ %263, %262 ]
  %134 = phi float [ %61, %21 ], [ %264, %262 ]
  %135 = phi float [ %63, %21 ], [ %265, %262 ]
  %136 = phi float [ %65, %21 ], [ %266, %262 ]
  %137 = phi float [ %67, %21 ], [ %267, %262 ]
  %138 = phi float [ %69, %21 ], [ %268, %262 ]
  %139 = phi float [ %71, %21 ], [ %269, %262 ]
  %140 = phi float [ %73, %21 ], [ %270, %262 ]
  %141 = phi float [ 1.000000e+00, %21 ], [ %271, %262 ]
  %142 = fdiv contract float %133, %141
  %143 = fcmp contract ogt float %142, 0.000000e+00
  br i1 %143, label %278, label %275

144:                                              ; preds = %262, %81
  %145 = phi i64 [ %273, %262 ], [ %130, %81 ]
  %146 = phi float [ %263, %262 ], [ %59, %81 ]
  %147 = phi float [ %264, %262 ], [ %61, %81 ]
  %148 = phi float [ %265, %262 ], [ %63, %81 ]
  %149 = phi float [ %266, %262 ], [ %65, %81 ]
  %150 = phi float [ %267, %262 ], [ %67, %81 ]
  %151 = phi float [ %268, %262 ], [ %69, %81 ]
  %152 = phi float [ %269, %262 ], [ %71, %81 ]
  %153 = phi float [ %270, %262 ], [ %73, %81 ]
  %154 = phi float [ %272, %262 ], [ %129, %81 ]
  %155 = phi float [ %271, %262 ], [ 1.000000e+00, %81 ]
  %156 = getelementptr inbounds i32, ptr %4, i64 %145
  %157 = load i32, ptr %156, align 4, !tbaa !10
  %158 = icmp eq i32 %157, %17
  br i1 %158, label %262, label %159

159:                                              ; preds = %144
  %160 = mul nsw i32 %157, %8
  %161 = add nsw i32 %160, %19
  %162 = shl nsw i32 %161, 3
  %163 = sext i32 %162 to i64
  %164 = getelementptr inbounds float, ptr %0, i64 %163
  %165 = load float, ptr %164, align 4, !tbaa !6
  %166 = getelementptr inbounds i8, ptr %164, i64 4
  %167 = load float, ptr %166, align 4, !tbaa !6
  %168 = getelementptr inbounds i8, ptr %164, i64 8
  %169 = load float, ptr %168, align 4, !tbaa !6
  %170 = getelementptr inbounds i8, ptr %164, i64 12
  %171 = load float, ptr %170, align 4, !tbaa !6
  %172 = getelementptr inbounds i8, ptr %164, i64 16
  %173 = load float, ptr %172, align 4, !tbaa !6
  %174 = getelementptr inbounds i8, ptr %164, i64 20
  %175 = load float, ptr %174, align 4, !tbaa !6
  %176 = getelementptr inbounds i8, ptr %164, i64 24
  %177 = load float, ptr %176, align 4, !tbaa !6
  %178 = getelementptr inbounds i8, ptr %164, i64 28
  %179 = load float, ptr %178, align 4, !tbaa !6
  %180 = fadd contract float %43, %165
  %181 = fcmp contract ogt float %180, 0.000000e+00
  %182 = fmul contract float %180, %10
  %183 = select contract i1 %181, float %180, float %182
  %184 = fmul contract float %25, %183
  %185 = fadd contract float %184, 0.000000e+00
  %186 = fadd contract float %45, %167
  %187 = fcmp contract ogt float %186, 0.000000e+00
  %188 = fmul contract float %186, %10
  %189 = select contract i1 %187, float %186, float %188
  %190 = fmul contract float %27, %189
  %191 = fadd contract float %185, %190
  %192 = fadd contract float %47, %169
  %193 = fcmp contract ogt float %192, 0.000000e+00
  %194 = fmul contract float %192, %10
  %195 = select contract i1 %193, float %192, float %194
  %196 = fmul contract float %29, %195
  %197 = fadd contract float %191, %196
  %198 = fadd contract float %49, %171
  %199 = fcmp contract ogt float %198, 0.000000e+00
  %200 = fmul contract float %198, %10
  %201 = select contract i1 %199, float %198, float %200
  %202 = fmul contract float %31, %201
  %203 = fadd contract float %197, %202
  %204 = fadd contract float %51, %173
  %205 = fcmp contract ogt float %204, 0.000000e+00
  %206 = fmul contract float %204, %10
  %207 = select contract i1 %205, float %204, float %206
  %208 = fmul contract float %33, %207
  %209 = fadd contract float %203, %208
  %210 = fadd contract float %53, %175
  %211 = fcmp contract ogt float %210, 0.000000e+00
  %212 = fmul contract float %210, %10
  %213 = select contract i1 %211, float %210, float %212
  %214 = fmul contract float %35, %213
  %215 = fadd contract float %209, %214
  %216 = fadd contract float %55, %177
  %217 = fcmp contract ogt float %216, 0.000000e+00
  %218 = fmul contract float %216, %10
  %219 = select contract i1 %217, float %216, float %218
  %220 = fmul contract float %37, %219
  %221 = fadd contract float %215, %220
  %222 = fadd contract float %57, %179
  %223 = fcmp contract ogt float %222, 0.000000e+00
  %224 = fmul contract float %222, %10
  %225 = select contract i1 %223, float %222, float %224
  %226 = fmul contract float %39, %225
  %227 = fadd contract float %221, %226
  %228 = getelementptr inbounds float, ptr %3, i64 %145
  %229 = load float, ptr %228, align 4, !tbaa !6
  %230 = fadd contract float %229, %227
  %231 = tail call contract float @__nv_fmaxf(float noundef %154, float noundef %230) #7
  %232 = fsub contract float %154, %231
  %233 = tail call contract float @__nv_expf(float noundef %232) #7
  %234 = fsub contract float %230, %231
  %235 = tail call contract float @__nv_expf(float noundef %234) #7
  %236 = fmul contract float %146, %233
  %237 = fmul contract float %165, %235
  %238 = fadd contract float %236, %237
  %239 = fmul contract float %147, %233
  %240 = fmul contract float %167, %235
  %241 = fadd contract float %239, %240
  %242 = fmul contract float %148, %233
  %243 = fmul contract float %169, %235
  %244 = fadd contract float %242, %243
  %245 = fmul contract float %149, %233
  %246 = fmul contract float %171, %235
  %247 = fadd contract float %245, %246
  %248 = fmul contract float %150, %233
  %249 = fmul contract float %173, %235
  %250 = fadd contract float %248, %249
  %251 = fmul contract float %151, %233
  %252 = fmul contract float %175, %235
  %253 = fadd contract float %251, %252
  %254 = fmul contract float %152, %233
  %255 = fmul contract float %177, %235
  %256 = fadd contract float %254, %255
  %257 = fmul contract float %153, %233
  %258 = fmul contract float %179, %235
  %259 = fadd contract float %257, %258
  %260 = fmul contract float %155, %233
  %261 = fadd contract float %260, %235
  br label %262

262:                                              ; preds = %159, %144
  %263 = phi float [ %146, %144 ], [ %238, %159 ]
  %264 = phi float [ %147, %144 ], [ %241, %159 ]
  %265 = phi float [ %148, %144 ], [ %244, %159 ]
  %266 = phi float [ %149, %144 ], [ %247, %159 ]
  %267 = phi float [ %150, %144 ], [ %250, %159 ]
  %268 = phi float [ %151, %144 ], [ %253, %159 ]
  %269 = phi float [ %152, %144 ], [ %256, %159 ]
  %270 = phi float [ %153, %144 ], [ %259, %159 ]
  %271 = phi float [ %155, %144 ], [ %261, %159 ]
  %272 = phi float [ %154, %144 ], [ %231, %159 ]
  %273 = add nsw i64 %145, 1
  %274 = icmp eq i64 %273, %131
  br i1 %274, label %132, label %144, !llvm.loop !12

275:                                              ; preds = %132
  %276 = tail call contract float @__nv_expf(float noundef %142) #7
  %277 = fadd contract float %276, -1.000000e+00
  br label %278

278:                                              ; preds = %275, %132
  %279 = phi contract float [ %277, %275 ], [ %142, %132 ]
  %280 = getelementptr inbounds float, ptr %6, i64 %41
  store float %279, ptr %280, align 4, !tbaa !6
  %281 = fdiv contract float %134, %141
  %282 = fcmp contract ogt float %281, 0.000000e+00
  br i1 %282, label %286, label %283

283:                                              ; preds = %278
  %284 = tail call contract float @__nv_expf(float noundef %281) #7
  %285 = fadd contract float %284, -1.000000e+00
  br label %286

286:                                              ; preds = %283, %278
  %287 = phi contract float [ %285, %283 ], [ %281, %278 ]
  %288 = or disjoint i32 %40, 1
  %289 = sext i32 %288 to i64
  %290 = getelementptr inbounds float, ptr %6, i64 %289
  store float %287, ptr %290, align 4, !tbaa !6
  %291 = fdiv contract float %135, %141
  %292 = fcmp contract ogt float %291, 0.000000e+00
  br i1 %292, label %296, label %293

293:                                              ; preds = %286
  %294 = tail call contract float @__nv_expf(float noundef %291) #7
  %295 = fadd contract float %294, -1.000000e+00
  br label %296

296:                                              ; preds = %293, %286
  %297 = phi contract float [ %295, %293 ], [ %291, %286 ]
  %298 = or disjoint i32 %40, 2
  %299 = sext i32 %298 to i64
  %300 = getelementptr inbounds float, ptr %6, i64 %299
  store float %297, ptr %300, align 4, !tbaa !6
  %301 = fdiv contract float %136, %141
  %302 = fcmp contract ogt float %301, 0.000000e+00
  br i1 %302, label %306, label %303

303:                                              ; preds = %296
  %304 = tail call contract float @__nv_expf(float noundef %301) #7
  %305 = fadd contract float %304, -1.000000e+00
  br label %306

306:                                              ; preds = %303, %296
  %307 = phi contract float [ %305, %303 ], [ %301, %296 ]
  %308 = or disjoint i32 %40, 3
  %309 = sext i32 %308 to i64
  %310 = getelementptr inbounds float, ptr %6, i64 %309
  store float %307, ptr %310, align 4, !tbaa !6
  %311 = fdiv contract float %137, %141
  %312 = fcmp contract ogt float %311, 0.000000e+00
  br i1 %312, label %316, label %313

313:                                              ; preds = %306
  %314 = tail call contract float @__nv_expf(float noundef %311) #7
  %315 = fadd contract float %314, -1.000000e+00
  br label %316

316:                                              ; preds = %313, %306
  %317 = phi contract float [ %315, %313 ], [ %311, %306 ]
  %318 = or disjoint i32 %40, 4
  %319 = sext i32 %318 to i64
  %320 = getelementptr inbounds float, ptr %6, i64 %319
  store float %317, ptr %320, align 4, !tbaa !6
  %321 = fdiv contract float %138, %141
  %322 = fcmp contract ogt float %321, 0.000000e+00
  br i1 %322, label %326, label %323

323:                                              ; preds = %316
  %324 = tail call contract float @__nv_expf(float noundef %321) #7
  %325 = fadd contract float %324, -1.000000e+00
  br label %326

326:                                              ; preds = %323, %316
  %327 = phi contract float [ %325, %323 ], [ %321, %316 ]
  %328 = or disjoint i32 %40, 5
  %329 = sext i32 %328 to i64
  %330 = getelementptr inbounds float, ptr %6, i64 %329
  store float %327, ptr %330, align 4, !tbaa !6
  %331 = fdiv contract float %139, %141
  %332 = fcmp contract ogt float %331, 0.000000e+00
  br i1 %332, label %336, label %333

333:                                              ; preds = %326
  %334 = tail call contract float @__nv_expf(float noundef %331) #7
  %335 = fadd contract float %334, -1.000000e+00
  br label %336

336:                                              ; preds = %333, %326
  %337 = phi contract float [ %335, %333 ], [ %331, %326 ]
  %338 = or disjoint i32 %40, 6
  %339 = sext i32 %338 to i64
  %340 = getelementptr inbounds float, ptr %6, i64 %339
  store float %337, ptr %340, align 4, !tbaa !6
  %341 = fdiv contract float %140, %141
  %342 = fcmp contract ogt float %341, 0.000000e+00
  br i1 %342, label %346, label %343

343:                                              ; preds = %336
  %344 = tail call contract float @__nv_expf(float noundef %341) #7
  %345 = fadd contract float %344, -1.000000e+00
  br label %346

346:                                              ; preds = %343, %336
  %347 = phi contract float [ %345, %343 ], [ %341, %336 ]
  %348 = or disjoint i32 %40, 7
  %349 = sext i32 %348 to i64
  %350 = getelementptr inbounds float, ptr %6, i64 %349
  store float %347, ptr %350, align 4, !tbaa !6
  br label %351

351:                                              ; preds = %11, %346
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, ptr nocapture noundef %5, ptr nocapture noundef readonly %6, ptr nocapture noundef %7, ptr nocapture noundef readonly %8, ptr nocapture noundef readonly %9, ptr nocapture noundef writeonly %10, ptr nocapture noundef %11, i32 noundef %12, i32 noundef %13, i32 noundef %14, float noundef %15) local_unnamed_addr #1 {
  %17 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #8
  %18 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #8
  %19 = mul i32 %17, %18
  %20 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #8
  %21 = add i32 %19, %20
  %22 = sdiv i32 %21, %13
  %23 = mul i32 %22, %13
  %24 = sub i32 %21, %23
  %25 = icmp slt i32 %22, %12
  br i1 %25, label %26, label %977

26:                                               ; preds = %16
  %27 = shl nsw i32 %24, 3
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds float, ptr %4, i64 %28
  %30 = load float, ptr %29, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %31 = getelementptr inbounds i8, ptr %29, i64 4
  %32 = load float, ptr %31, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %33 = getelementptr inbounds i8, ptr %29, i64 8
  %34 = load float, ptr %33, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %35 = getelementptr inbounds i8, ptr %29, i64 12
  %36 = load float, ptr %35, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %37 = getelementptr inbounds i8, ptr %29, i64 16
  %38 = load float, ptr %37, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %39 = getelementptr inbounds i8, ptr %29, i64 20
  %40 = load float, ptr %39, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %41 = getelementptr inbounds i8, ptr %29, i64 24
  %42 = load float, ptr %41, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %43 = getelementptr inbounds i8, ptr %29, i64 28
  %44 = load float, ptr %43, align 4, !tbaa !6, !alias.scope !14, !noalias !17
  %45 = shl nsw i32 %21, 3
  %46 = sext i32 %45 to i64
  %47 = getelementptr inbounds float, ptr %2, i64 %46
  %48 = load float, ptr %47, align 4, !tbaa !6, !alias.scope !19, !noalias !22
  %49 = getelementptr inbounds i8, ptr %47, i64 4
  %50 = load float, ptr %49, align 4, !tbaa !6, !alias.scope !19, !noalias !22
  %51 = getelementptr inbounds i8, ptr %47, i64 8
  %52 = load float, ptr %51, align 4, !tbaa !6, !alias.scope !19, !noalias !22
  %53 = getelementptr inbounds i8, ptr %47, i64 12
  %54 = load float, ptr %53, align 4, !tbaa !6, !alias.scope !19, !noalias !22
  %55 = getelementptr inbounds i8, ptr %47, i64 16
  %56 = load float, ptr %55, align 4, !tbaa !6, !alias.scope !19, !noalias !22
  %57 = getelementptr inbounds i8, ptr %47, i64 20
  %58 = load float, ptr %57, align 4, !tbaa !6, !alias.scope !19, !noalias !22
  %59 = getelementptr inbounds i8, ptr %47, i64 24
  %60 = load float, ptr %59, align 4, !tbaa !6, !alias.scope !19, !noalias !22
  %61 = getelementptr inbounds i8, ptr %47, i64 28
  %62 = load float, ptr %61, align 4, !tbaa !6, !alias.scope !19, !noalias !22
  %63 = getelementptr inbounds float, ptr %0, i64 %46
  %64 = load float, ptr %63, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %65 = getelementptr inbounds i8, ptr %63, i64 4
  %66 = load float, ptr %65, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %67 = getelementptr inbounds i8, ptr %63, i64 8
  %68 = load float, ptr %67, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %69 = getelementptr inbounds i8, ptr %63, i64 12
  %70 = load float, ptr %69, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %71 = getelementptr inbounds i8, ptr %63, i64 16
  %72 = load float, ptr %71, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %73 = getelementptr inbounds i8, ptr %63, i64 20
  %74 = load float, ptr %73, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %75 = getelementptr inbounds i8, ptr %63, i64 24
  %76 = load float, ptr %75, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %77 = getelementptr inbounds i8, ptr %63, i64 28
  %78 = load float, ptr %77, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %79 = sext i32 %22 to i64
  %80 = getelementptr inbounds i32, ptr %9, i64 %79
  %81 = load i32, ptr %80, align 4, !tbaa !10, !alias.scope !29, !noalias !32, !invariant.group !34
  %82 = mul nsw i32 %22, %14
  %83 = add i32 %82, %14
  %84 = sub i32 %83, %81
  %85 = icmp slt i32 %82, %84
  br i1 %85, label %86, label %160

86:                                               ; preds = %26
  %87 = fadd contract float %48, %64
  %88 = fcmp contract ogt float %87, 0.000000e+00
  %89 = fmul contract float %87, %15
  %90 = select contract i1 %88, float %87, float %89
  %91 = fmul contract float %30, %90
  %92 = fadd contract float %91, 0.000000e+00
  %93 = fadd contract float %50, %66
  %94 = fcmp contract ogt float %93, 0.000000e+00
  %95 = fmul contract float %93, %15
  %96 = select contract i1 %94, float %93, float %95
  %97 = fmul contract float %32, %96
  %98 = fadd contract float %92, %97
  %99 = fadd contract float %52, %68
  %100 = fcmp contract ogt float %99, 0.000000e+00
  %101 = fmul contract float %99, %15
  %102 = select contract i1 %100, float %99, float %101
  %103 = fmul contract float %34, %102
  %104 = fadd contract float %98, %103
  %105 = fadd contract float %54, %70
  %106 = fcmp contract ogt float %105, 0.000000e+00
  %107 = fmul contract float %105, %15
  %108 = select contract i1 %106, float %105, float %107
  %109 = fmul contract float %36, %108
  %110 = fadd contract float %104, %109
  %111 = fadd contract float %56, %72
  %112 = fcmp contract ogt float %111, 0.000000e+00
  %113 = fmul contract float %111, %15
  %114 = select contract i1 %112, float %111, float %113
  %115 = fmul contract float %38, %114
  %116 = fadd contract float %110, %115
  %117 = fadd contract float %58, %74
  %118 = fcmp contract ogt float %117, 0.000000e+00
  %119 = fmul contract float %117, %15
  %120 = select contract i1 %118, float %117, float %119
  %121 = fmul contract float %40, %120
  %122 = fadd contract float %116, %121
  %123 = fadd contract float %60, %76
  %124 = fcmp contract ogt float %123, 0.000000e+00
  %125 = fmul contract float %123, %15
  %126 = select contract i1 %124, float %123, float %125
  %127 = fmul contract float %42, %126
  %128 = fadd contract float %122, %127
  %129 = fadd contract float %62, %78
  %130 = fcmp contract ogt float %129, 0.000000e+00
  %131 = fmul contract float %129, %15
  %132 = select contract i1 %130, float %129, float %131
  %133 = fmul contract float %44, %132
  %134 = fadd contract float %128, %133
  %135 = xor i32 %81, -1
  %136 = add i32 %135, %14
  %137 = zext i32 %136 to i64
  %138 = shl nuw nsw i64 %137, 2
  %139 = add nuw nsw i64 %138, 4
  %140 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !35
  %141 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !37
  %142 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !39
  %143 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !41
  %144 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !43
  %145 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !45
  %146 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !47
  %147 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !49
  %148 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !51
  %149 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !53
  %150 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !55
  %151 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !57
  %152 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !59
  %153 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !61
  %154 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !63
  %155 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !65
  %156 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !67
  %157 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !69
  %158 = tail call noalias nonnull ptr @malloc(i64 %139) #9, !enzyme_cache_alloc !71
  %159 = sub i32 %14, %81
  br label %199

160:                                              ; preds = %340, %26
  %161 = phi ptr [ undef, %26 ], [ %158, %340 ]
  %162 = phi ptr [ undef, %26 ], [ %157, %340 ]
  %163 = phi ptr [ undef, %26 ], [ %156, %340 ]
  %164 = phi ptr [ undef, %26 ], [ %155, %340 ]
  %165 = phi ptr [ undef, %26 ], [ %154, %340 ]
  %166 = phi ptr [ undef, %26 ], [ %153, %340 ]
  %167 = phi ptr [ undef, %26 ], [ %152, %340 ]
  %168 = phi ptr [ undef, %26 ], [ %151, %340 ]
  %169 = phi ptr [ undef, %26 ], [ %150, %340 ]
  %170 = phi ptr [ undef, %26 ], [ %149, %340 ]
  %171 = phi ptr [ undef, %26 ], [ %148, %340 ]
  %172 = phi ptr [ undef, %26 ], [ %147, %340 ]
  %173 = phi ptr [ undef, %26 ], [ %146, %340 ]
  %174 = phi ptr [ undef, %26 ], [ %145, %340 ]
  %175 = phi ptr [ undef, %26 ], [ %144, %340 ]
  %176 = phi ptr [ undef, %26 ], [ %143, %340 ]
  %177 = phi ptr [ undef, %26 ], [ %142, %340 ]
  %178 = phi ptr [ undef, %26 ], [ %141, %340 ]
  %179 = phi ptr [ undef, %26 ], [ %140, %340 ]
  %180 = phi float [ undef, %26 ], [ %87, %340 ]
  %181 = phi float [ undef, %26 ], [ %93, %340 ]
  %182 = phi float [ undef, %26 ], [ %99, %340 ]
  %183 = phi float [ undef, %26 ], [ %105, %340 ]
  %184 = phi float [ undef, %26 ], [ %111, %340 ]
  %185 = phi float [ undef, %26 ], [ %117, %340 ]
  %186 = phi float [ undef, %26 ], [ %123, %340 ]
  %187 = phi float [ undef, %26 ], [ %129, %340 ]
  %188 = phi float [ %64, %26 ], [ %341, %340 ]
  %189 = phi float [ %66, %26 ], [ %342, %340 ]
  %190 = phi float [ %68, %26 ], [ %343, %340 ]
  %191 = phi float [ %70, %26 ], [ %344, %340 ]
  %192 = phi float [ %72, %26 ], [ %345, %340 ]
  %193 = phi float [ %74, %26 ], [ %346, %340 ]
  %194 = phi float [ %76, %26 ], [ %347, %340 ]
  %195 = phi float [ %78, %26 ], [ %348, %340 ]
  %196 = phi float [ 1.000000e+00, %26 ], [ %349, %340 ]
  %197 = fdiv contract float %188, %196
  %198 = fcmp contract ogt float %197, 0.000000e+00
  br i1 %198, label %356, label %353

199:                                              ; preds = %340, %86
  %200 = phi i64 [ %221, %340 ], [ 0, %86 ]
  %201 = phi float [ %341, %340 ], [ %64, %86 ]
  %202 = phi float [ %342, %340 ], [ %66, %86 ]
  %203 = phi float [ %343, %340 ], [ %68, %86 ]
  %204 = phi float [ %344, %340 ], [ %70, %86 ]
  %205 = phi float [ %345, %340 ], [ %72, %86 ]
  %206 = phi float [ %346, %340 ], [ %74, %86 ]
  %207 = phi float [ %347, %340 ], [ %76, %86 ]
  %208 = phi float [ %348, %340 ], [ %78, %86 ]
  %209 = phi float [ %350, %340 ], [ %134, %86 ]
  %210 = phi float [ %349, %340 ], [ 1.000000e+00, %86 ]
  %211 = getelementptr inbounds float, ptr %140, i64 %200
  store float %209, ptr %211, align 4, !invariant.group !73
  %212 = getelementptr inbounds float, ptr %158, i64 %200
  store float %201, ptr %212, align 4, !invariant.group !74
  %213 = getelementptr inbounds float, ptr %156, i64 %200
  store float %202, ptr %213, align 4, !invariant.group !75
  %214 = getelementptr inbounds float, ptr %154, i64 %200
  store float %203, ptr %214, align 4, !invariant.group !76
  %215 = getelementptr inbounds float, ptr %152, i64 %200
  store float %204, ptr %215, align 4, !invariant.group !77
  %216 = getelementptr inbounds float, ptr %150, i64 %200
  store float %205, ptr %216, align 4, !invariant.group !78
  %217 = getelementptr inbounds float, ptr %148, i64 %200
  store float %206, ptr %217, align 4, !invariant.group !79
  %218 = getelementptr inbounds float, ptr %146, i64 %200
  store float %207, ptr %218, align 4, !invariant.group !80
  %219 = getelementptr inbounds float, ptr %144, i64 %200
  store float %208, ptr %219, align 4, !invariant.group !81
  %220 = getelementptr inbounds float, ptr %142, i64 %200
  store float %210, ptr %220, align 4, !invariant.group !82
  %221 = add nuw nsw i64 %200, 1
  %222 = trunc i64 %200 to i32
  %223 = add i32 %82, %222
  %224 = sext i32 %223 to i64
  %225 = getelementptr inbounds i32, ptr %8, i64 %224
  %226 = load i32, ptr %225, align 4, !tbaa !10, !alias.scope !83, !noalias !86, !invariant.group !88
  %227 = icmp eq i32 %226, %22
  br i1 %227, label %340, label %228

228:                                              ; preds = %199
  %229 = mul nsw i32 %226, %13
  %230 = add nsw i32 %229, %24
  %231 = shl nsw i32 %230, 3
  %232 = sext i32 %231 to i64
  %233 = getelementptr inbounds float, ptr %0, i64 %232
  %234 = load float, ptr %233, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %235 = getelementptr inbounds i8, ptr %233, i64 4
  %236 = load float, ptr %235, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %237 = getelementptr inbounds i8, ptr %233, i64 8
  %238 = load float, ptr %237, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %239 = getelementptr inbounds i8, ptr %233, i64 12
  %240 = load float, ptr %239, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %241 = getelementptr inbounds i8, ptr %233, i64 16
  %242 = load float, ptr %241, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %243 = getelementptr inbounds i8, ptr %233, i64 20
  %244 = load float, ptr %243, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %245 = getelementptr inbounds i8, ptr %233, i64 24
  %246 = load float, ptr %245, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %247 = getelementptr inbounds i8, ptr %233, i64 28
  %248 = load float, ptr %247, align 4, !tbaa !6, !alias.scope !24, !noalias !27
  %249 = fadd contract float %48, %234
  %250 = fcmp contract ogt float %249, 0.000000e+00
  %251 = fmul contract float %249, %15
  %252 = select contract i1 %250, float %249, float %251
  %253 = fmul contract float %30, %252
  %254 = fadd contract float %253, 0.000000e+00
  %255 = fadd contract float %50, %236
  %256 = fcmp contract ogt float %255, 0.000000e+00
  %257 = fmul contract float %255, %15
  %258 = select contract i1 %256, float %255, float %257
  %259 = fmul contract float %32, %258
  %260 = fadd contract float %254, %259
  %261 = fadd contract float %52, %238
  %262 = fcmp contract ogt float %261, 0.000000e+00
  %263 = fmul contract float %261, %15
  %264 = select contract i1 %262, float %261, float %263
  %265 = fmul contract float %34, %264
  %266 = fadd contract float %260, %265
  %267 = fadd contract float %54, %240
  %268 = fcmp contract ogt float %267, 0.000000e+00
  %269 = fmul contract float %267, %15
  %270 = select contract i1 %268, float %267, float %269
  %271 = fmul contract float %36, %270
  %272 = fadd contract float %266, %271
  %273 = fadd contract float %56, %242
  %274 = fcmp contract ogt float %273, 0.000000e+00
  %275 = fmul contract float %273, %15
  %276 = select contract i1 %274, float %273, float %275
  %277 = fmul contract float %38, %276
  %278 = fadd contract float %272, %277
  %279 = fadd contract float %58, %244
  %280 = fcmp contract ogt float %279, 0.000000e+00
  %281 = fmul contract float %279, %15
  %282 = select contract i1 %280, float %279, float %281
  %283 = fmul contract float %40, %282
  %284 = fadd contract float %278, %283
  %285 = fadd contract float %60, %246
  %286 = fcmp contract ogt float %285, 0.000000e+00
  %287 = fmul contract float %285, %15
  %288 = select contract i1 %286, float %285, float %287
  %289 = fmul contract float %42, %288
  %290 = fadd contract float %284, %289
  %291 = fadd contract float %62, %248
  %292 = fcmp contract ogt float %291, 0.000000e+00
  %293 = fmul contract float %291, %15
  %294 = select contract i1 %292, float %291, float %293
  %295 = fmul contract float %44, %294
  %296 = fadd contract float %290, %295
  %297 = getelementptr inbounds float, ptr %6, i64 %224
  %298 = load float, ptr %297, align 4, !tbaa !6, !alias.scope !89, !noalias !92
  %299 = fadd contract float %298, %296
  %300 = getelementptr inbounds float, ptr %141, i64 %200
  store float %299, ptr %300, align 4, !invariant.group !94
  %301 = getelementptr inbounds float, ptr %157, i64 %200
  store float %234, ptr %301, align 4, !tbaa !6, !invariant.group !95
  %302 = getelementptr inbounds float, ptr %155, i64 %200
  store float %236, ptr %302, align 4, !tbaa !6, !invariant.group !96
  %303 = getelementptr inbounds float, ptr %153, i64 %200
  store float %238, ptr %303, align 4, !tbaa !6, !invariant.group !97
  %304 = getelementptr inbounds float, ptr %151, i64 %200
  store float %240, ptr %304, align 4, !tbaa !6, !invariant.group !98
  %305 = getelementptr inbounds float, ptr %149, i64 %200
  store float %242, ptr %305, align 4, !tbaa !6, !invariant.group !99
  %306 = getelementptr inbounds float, ptr %147, i64 %200
  store float %244, ptr %306, align 4, !tbaa !6, !invariant.group !100
  %307 = getelementptr inbounds float, ptr %145, i64 %200
  store float %246, ptr %307, align 4, !tbaa !6, !invariant.group !101
  %308 = getelementptr inbounds float, ptr %143, i64 %200
  store float %248, ptr %308, align 4, !tbaa !6, !invariant.group !102
  %309 = tail call contract float @__nv_fmaxf(float noundef %209, float noundef %299) #10
  %310 = fsub contract float %209, %309
  %311 = tail call contract float @__nv_expf(float noundef %310) #10
  %312 = fsub contract float %299, %309
  %313 = tail call contract float @__nv_expf(float noundef %312) #10
  %314 = fmul contract float %201, %311
  %315 = fmul contract float %234, %313
  %316 = fadd contract float %314, %315
  %317 = fmul contract float %202, %311
  %318 = fmul contract float %236, %313
  %319 = fadd contract float %317, %318
  %320 = fmul contract float %203, %311
  %321 = fmul contract float %238, %313
  %322 = fadd contract float %320, %321
  %323 = fmul contract float %204, %311
  %324 = fmul contract float %240, %313
  %325 = fadd contract float %323, %324
  %326 = fmul contract float %205, %311
  %327 = fmul contract float %242, %313
  %328 = fadd contract float %326, %327
  %329 = fmul contract float %206, %311
  %330 = fmul contract float %244, %313
  %331 = fadd contract float %329, %330
  %332 = fmul contract float %207, %311
  %333 = fmul contract float %246, %313
  %334 = fadd contract float %332, %333
  %335 = fmul contract float %208, %311
  %336 = fmul contract float %248, %313
  %337 = fadd contract float %335, %336
  %338 = fmul contract float %210, %311
  %339 = fadd contract float %338, %313
  br label %340

340:                                              ; preds = %228, %199
  %341 = phi float [ %201, %199 ], [ %316, %228 ]
  %342 = phi float [ %202, %199 ], [ %319, %228 ]
  %343 = phi float [ %203, %199 ], [ %322, %228 ]
  %344 = phi float [ %204, %199 ], [ %325, %228 ]
  %345 = phi float [ %205, %199 ], [ %328, %228 ]
  %346 = phi float [ %206, %199 ], [ %331, %228 ]
  %347 = phi float [ %207, %199 ], [ %334, %228 ]
  %348 = phi float [ %208, %199 ], [ %337, %228 ]
  %349 = phi float [ %210, %199 ], [ %339, %228 ]
  %350 = phi float [ %209, %199 ], [ %309, %228 ]
  %351 = trunc i64 %221 to i32
  %352 = icmp eq i32 %159, %351
  br i1 %352, label %160, label %199, !llvm.loop !12

353:                                              ; preds = %160
  %354 = tail call contract float @__nv_expf(float noundef %197) #10
  %355 = fadd contract float %354, -1.000000e+00
  br label %356

356:                                              ; preds = %353, %160
  %357 = phi contract float [ %355, %353 ], [ %197, %160 ]
  %358 = getelementptr inbounds float, ptr %10, i64 %46
  store float %357, ptr %358, align 4, !tbaa !6, !alias.scope !103, !noalias !106
  %359 = fdiv contract float %189, %196
  %360 = fcmp contract ogt float %359, 0.000000e+00
  br i1 %360, label %364, label %361

361:                                              ; preds = %356
  %362 = tail call contract float @__nv_expf(float noundef %359) #10
  %363 = fadd contract float %362, -1.000000e+00
  br label %364

364:                                              ; preds = %361, %356
  %365 = phi contract float [ %363, %361 ], [ %359, %356 ]
  %366 = or disjoint i32 %45, 1
  %367 = sext i32 %366 to i64
  %368 = getelementptr inbounds float, ptr %10, i64 %367
  store float %365, ptr %368, align 4, !tbaa !6, !alias.scope !103, !noalias !106
  %369 = fdiv contract float %190, %196
  %370 = fcmp contract ogt float %369, 0.000000e+00
  br i1 %370, label %374, label %371

371:                                              ; preds = %364
  %372 = tail call contract float @__nv_expf(float noundef %369) #10
  %373 = fadd contract float %372, -1.000000e+00
  br label %374

374:                                              ; preds = %371, %364
  %375 = phi contract float [ %373, %371 ], [ %369, %364 ]
  %376 = or disjoint i32 %45, 2
  %377 = sext i32 %376 to i64
  %378 = getelementptr inbounds float, ptr %10, i64 %377
  store float %375, ptr %378, align 4, !tbaa !6, !alias.scope !103, !noalias !106
  %379 = fdiv contract float %191, %196
  %380 = fcmp contract ogt float %379, 0.000000e+00
  br i1 %380, label %384, label %381

381:                                              ; preds = %374
  %382 = tail call contract float @__nv_expf(float noundef %379) #10
  %383 = fadd contract float %382, -1.000000e+00
  br label %384

384:                                              ; preds = %381, %374
  %385 = phi contract float [ %383, %381 ], [ %379, %374 ]
  %386 = or disjoint i32 %45, 3
  %387 = sext i32 %386 to i64
  %388 = getelementptr inbounds float, ptr %10, i64 %387
  store float %385, ptr %388, align 4, !tbaa !6, !alias.scope !103, !noalias !106
  %389 = fdiv contract float %192, %196
  %390 = fcmp contract ogt float %389, 0.000000e+00
  br i1 %390, label %394, label %391

391:                                              ; preds = %384
  %392 = tail call contract float @__nv_expf(float noundef %389) #10
  %393 = fadd contract float %392, -1.000000e+00
  br label %394

394:                                              ; preds = %391, %384
  %395 = phi contract float [ %393, %391 ], [ %389, %384 ]
  %396 = or disjoint i32 %45, 4
  %397 = sext i32 %396 to i64
  %398 = getelementptr inbounds float, ptr %10, i64 %397
  store float %395, ptr %398, align 4, !tbaa !6, !alias.scope !103, !noalias !106
  %399 = fdiv contract float %193, %196
  %400 = fcmp contract ogt float %399, 0.000000e+00
  br i1 %400, label %404, label %401

401:                                              ; preds = %394
  %402 = tail call contract float @__nv_expf(float noundef %399) #10
  %403 = fadd contract float %402, -1.000000e+00
  br label %404

404:                                              ; preds = %401, %394
  %405 = phi contract float [ %403, %401 ], [ %399, %394 ]
  %406 = or disjoint i32 %45, 5
  %407 = sext i32 %406 to i64
  %408 = getelementptr inbounds float, ptr %10, i64 %407
  store float %405, ptr %408, align 4, !tbaa !6, !alias.scope !103, !noalias !106
  %409 = fdiv contract float %194, %196
  %410 = fcmp contract ogt float %409, 0.000000e+00
  br i1 %410, label %414, label %411

411:                                              ; preds = %404
  %412 = tail call contract float @__nv_expf(float noundef %409) #10
  %413 = fadd contract float %412, -1.000000e+00
  br label %414

414:                                              ; preds = %411, %404
  %415 = phi contract float [ %413, %411 ], [ %409, %404 ]
  %416 = or disjoint i32 %45, 6
  %417 = sext i32 %416 to i64
  %418 = getelementptr inbounds float, ptr %10, i64 %417
  store float %415, ptr %418, align 4, !tbaa !6, !alias.scope !103, !noalias !106
  %419 = fdiv contract float %195, %196
  %420 = fcmp contract ogt float %419, 0.000000e+00
  br i1 %420, label %424, label %421

421:                                              ; preds = %414
  %422 = tail call contract float @__nv_expf(float noundef %419) #10
  %423 = fadd contract float %422, -1.000000e+00
  br label %424

424:                                              ; preds = %414, %421
  %425 = phi contract float [ %423, %421 ], [ %419, %414 ]
  %426 = or disjoint i32 %45, 7
  %427 = sext i32 %426 to i64
  %428 = getelementptr inbounds float, ptr %10, i64 %427
  store float %425, ptr %428, align 4, !tbaa !6, !alias.scope !103, !noalias !106
  %429 = getelementptr inbounds float, ptr %11, i64 %427
  %430 = load float, ptr %429, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  store float 0.000000e+00, ptr %429, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  br i1 %420, label %969, label %974

431:                                              ; preds = %620, %504
  %432 = phi float [ %593, %504 ], [ 0.000000e+00, %620 ]
  %433 = phi float [ %581, %504 ], [ 0.000000e+00, %620 ]
  %434 = phi float [ %569, %504 ], [ 0.000000e+00, %620 ]
  %435 = phi float [ %557, %504 ], [ 0.000000e+00, %620 ]
  %436 = phi float [ %545, %504 ], [ 0.000000e+00, %620 ]
  %437 = phi float [ %533, %504 ], [ 0.000000e+00, %620 ]
  %438 = phi float [ %521, %504 ], [ 0.000000e+00, %620 ]
  %439 = phi float [ %509, %504 ], [ 0.000000e+00, %620 ]
  %440 = phi float [ %599, %504 ], [ 0.000000e+00, %620 ]
  %441 = phi float [ %587, %504 ], [ 0.000000e+00, %620 ]
  %442 = phi float [ %575, %504 ], [ 0.000000e+00, %620 ]
  %443 = phi float [ %563, %504 ], [ 0.000000e+00, %620 ]
  %444 = phi float [ %551, %504 ], [ 0.000000e+00, %620 ]
  %445 = phi float [ %539, %504 ], [ 0.000000e+00, %620 ]
  %446 = phi float [ %527, %504 ], [ 0.000000e+00, %620 ]
  %447 = phi float [ %515, %504 ], [ 0.000000e+00, %620 ]
  %448 = phi float [ %600, %504 ], [ %622, %620 ]
  %449 = phi float [ %588, %504 ], [ %922, %620 ]
  %450 = phi float [ %576, %504 ], [ %930, %620 ]
  %451 = phi float [ %564, %504 ], [ %938, %620 ]
  %452 = phi float [ %552, %504 ], [ %946, %620 ]
  %453 = phi float [ %540, %504 ], [ %954, %620 ]
  %454 = phi float [ %528, %504 ], [ %962, %620 ]
  %455 = phi float [ %516, %504 ], [ %971, %620 ]
  %456 = getelementptr inbounds float, ptr %1, i64 %46
  %457 = getelementptr inbounds i8, ptr %456, i64 28
  %458 = atomicrmw fadd ptr %457, float %455 monotonic, align 4
  %459 = getelementptr inbounds i8, ptr %456, i64 24
  %460 = atomicrmw fadd ptr %459, float %454 monotonic, align 4
  %461 = getelementptr inbounds i8, ptr %456, i64 20
  %462 = atomicrmw fadd ptr %461, float %453 monotonic, align 4
  %463 = getelementptr inbounds i8, ptr %456, i64 16
  %464 = atomicrmw fadd ptr %463, float %452 monotonic, align 4
  %465 = getelementptr inbounds i8, ptr %456, i64 12
  %466 = atomicrmw fadd ptr %465, float %451 monotonic, align 4
  %467 = getelementptr inbounds i8, ptr %456, i64 8
  %468 = atomicrmw fadd ptr %467, float %450 monotonic, align 4
  %469 = getelementptr inbounds i8, ptr %456, i64 4
  %470 = atomicrmw fadd ptr %469, float %449 monotonic, align 4
  %471 = atomicrmw fadd ptr %456, float %448 monotonic, align 4
  %472 = getelementptr inbounds float, ptr %3, i64 %46
  %473 = getelementptr inbounds i8, ptr %472, i64 28
  %474 = atomicrmw fadd ptr %473, float %447 monotonic, align 4
  %475 = getelementptr inbounds i8, ptr %472, i64 24
  %476 = atomicrmw fadd ptr %475, float %446 monotonic, align 4
  %477 = getelementptr inbounds i8, ptr %472, i64 20
  %478 = atomicrmw fadd ptr %477, float %445 monotonic, align 4
  %479 = getelementptr inbounds i8, ptr %472, i64 16
  %480 = atomicrmw fadd ptr %479, float %444 monotonic, align 4
  %481 = getelementptr inbounds i8, ptr %472, i64 12
  %482 = atomicrmw fadd ptr %481, float %443 monotonic, align 4
  %483 = getelementptr inbounds i8, ptr %472, i64 8
  %484 = atomicrmw fadd ptr %483, float %442 monotonic, align 4
  %485 = getelementptr inbounds i8, ptr %472, i64 4
  %486 = atomicrmw fadd ptr %485, float %441 monotonic, align 4
  %487 = atomicrmw fadd ptr %472, float %440 monotonic, align 4
  %488 = getelementptr inbounds float, ptr %5, i64 %28
  %489 = getelementptr inbounds i8, ptr %488, i64 28
  %490 = atomicrmw fadd ptr %489, float %439 monotonic, align 4
  %491 = getelementptr inbounds i8, ptr %488, i64 24
  %492 = atomicrmw fadd ptr %491, float %438 monotonic, align 4
  %493 = getelementptr inbounds i8, ptr %488, i64 20
  %494 = atomicrmw fadd ptr %493, float %437 monotonic, align 4
  %495 = getelementptr inbounds i8, ptr %488, i64 16
  %496 = atomicrmw fadd ptr %495, float %436 monotonic, align 4
  %497 = getelementptr inbounds i8, ptr %488, i64 12
  %498 = atomicrmw fadd ptr %497, float %435 monotonic, align 4
  %499 = getelementptr inbounds i8, ptr %488, i64 8
  %500 = atomicrmw fadd ptr %499, float %434 monotonic, align 4
  %501 = getelementptr inbounds i8, ptr %488, i64 4
  %502 = atomicrmw fadd ptr %501, float %433 monotonic, align 4
  %503 = atomicrmw fadd ptr %488, float %432 monotonic, align 4
  br label %977

504:                                              ; preds = %623
  %505 = fcmp contract ogt float %187, 0.000000e+00
  %506 = fmul contract float %187, %15
  %507 = select contract i1 %505, float %187, float %506
  %508 = fmul fast float %625, %507
  %509 = fadd fast float %641, %508
  %510 = fmul fast float %625, %44
  %511 = select fast i1 %505, float %510, float 0.000000e+00
  %512 = select fast i1 %505, float 0.000000e+00, float %510
  %513 = fmul fast float %512, %15
  %514 = fadd fast float %513, %511
  %515 = fadd fast float %649, %514
  %516 = fadd fast float %514, %626
  %517 = fcmp contract ogt float %186, 0.000000e+00
  %518 = fmul contract float %186, %15
  %519 = select contract i1 %517, float %186, float %518
  %520 = fmul fast float %625, %519
  %521 = fadd fast float %640, %520
  %522 = fmul fast float %625, %42
  %523 = select fast i1 %517, float %522, float 0.000000e+00
  %524 = select fast i1 %517, float 0.000000e+00, float %522
  %525 = fmul fast float %524, %15
  %526 = fadd fast float %525, %523
  %527 = fadd fast float %648, %526
  %528 = fadd fast float %526, %627
  %529 = fcmp contract ogt float %185, 0.000000e+00
  %530 = fmul contract float %185, %15
  %531 = select contract i1 %529, float %185, float %530
  %532 = fmul fast float %625, %531
  %533 = fadd fast float %639, %532
  %534 = fmul fast float %625, %40
  %535 = select fast i1 %529, float %534, float 0.000000e+00
  %536 = select fast i1 %529, float 0.000000e+00, float %534
  %537 = fmul fast float %536, %15
  %538 = fadd fast float %537, %535
  %539 = fadd fast float %647, %538
  %540 = fadd fast float %538, %628
  %541 = fcmp contract ogt float %184, 0.000000e+00
  %542 = fmul contract float %184, %15
  %543 = select contract i1 %541, float %184, float %542
  %544 = fmul fast float %625, %543
  %545 = fadd fast float %638, %544
  %546 = fmul fast float %625, %38
  %547 = select fast i1 %541, float %546, float 0.000000e+00
  %548 = select fast i1 %541, float 0.000000e+00, float %546
  %549 = fmul fast float %548, %15
  %550 = fadd fast float %549, %547
  %551 = fadd fast float %646, %550
  %552 = fadd fast float %629, %550
  %553 = fcmp contract ogt float %183, 0.000000e+00
  %554 = fmul contract float %183, %15
  %555 = select contract i1 %553, float %183, float %554
  %556 = fmul fast float %625, %555
  %557 = fadd fast float %637, %556
  %558 = fmul fast float %625, %36
  %559 = select fast i1 %553, float %558, float 0.000000e+00
  %560 = select fast i1 %553, float 0.000000e+00, float %558
  %561 = fmul fast float %560, %15
  %562 = fadd fast float %561, %559
  %563 = fadd fast float %645, %562
  %564 = fadd fast float %630, %562
  %565 = fcmp contract ogt float %182, 0.000000e+00
  %566 = fmul contract float %182, %15
  %567 = select contract i1 %565, float %182, float %566
  %568 = fmul fast float %625, %567
  %569 = fadd fast float %636, %568
  %570 = fmul fast float %625, %34
  %571 = select fast i1 %565, float %570, float 0.000000e+00
  %572 = select fast i1 %565, float 0.000000e+00, float %570
  %573 = fmul fast float %572, %15
  %574 = fadd fast float %573, %571
  %575 = fadd fast float %644, %574
  %576 = fadd fast float %631, %574
  %577 = fcmp contract ogt float %181, 0.000000e+00
  %578 = fmul contract float %181, %15
  %579 = select contract i1 %577, float %181, float %578
  %580 = fmul fast float %625, %579
  %581 = fadd fast float %635, %580
  %582 = fmul fast float %625, %32
  %583 = select fast i1 %577, float %582, float 0.000000e+00
  %584 = select fast i1 %577, float 0.000000e+00, float %582
  %585 = fmul fast float %584, %15
  %586 = fadd fast float %585, %583
  %587 = fadd fast float %643, %586
  %588 = fadd fast float %632, %586
  %589 = fcmp contract ogt float %180, 0.000000e+00
  %590 = fmul contract float %180, %15
  %591 = select contract i1 %589, float %180, float %590
  %592 = fmul fast float %625, %591
  %593 = fadd fast float %634, %592
  %594 = fmul fast float %625, %30
  %595 = select fast i1 %589, float %594, float 0.000000e+00
  %596 = select fast i1 %589, float 0.000000e+00, float %594
  %597 = fmul fast float %596, %15
  %598 = fadd fast float %597, %595
  %599 = fadd fast float %642, %598
  %600 = fadd fast float %633, %598
  tail call void @free(ptr nonnull %179) #9, !enzyme_cache_free !35
  tail call void @free(ptr nonnull %178) #9, !enzyme_cache_free !37
  tail call void @free(ptr nonnull %177) #9, !enzyme_cache_free !39
  tail call void @free(ptr nonnull %176) #9, !enzyme_cache_free !41
  tail call void @free(ptr nonnull %175) #9, !enzyme_cache_free !43
  tail call void @free(ptr nonnull %174) #9, !enzyme_cache_free !45
  tail call void @free(ptr nonnull %173) #9, !enzyme_cache_free !47
  tail call void @free(ptr nonnull %172) #9, !enzyme_cache_free !49
  tail call void @free(ptr nonnull %171) #9, !enzyme_cache_free !51
  tail call void @free(ptr nonnull %170) #9, !enzyme_cache_free !53
  tail call void @free(ptr nonnull %169) #9, !enzyme_cache_free !55
  tail call void @free(ptr nonnull %168) #9, !enzyme_cache_free !57
  tail call void @free(ptr nonnull %167) #9, !enzyme_cache_free !59
  tail call void @free(ptr nonnull %166) #9, !enzyme_cache_free !61
  tail call void @free(ptr nonnull %165) #9, !enzyme_cache_free !63
  tail call void @free(ptr nonnull %164) #9, !enzyme_cache_free !65
  tail call void @free(ptr nonnull %163) #9, !enzyme_cache_free !67
  tail call void @free(ptr nonnull %162) #9, !enzyme_cache_free !69
  tail call void @free(ptr nonnull %161) #9, !enzyme_cache_free !71
  br label %431

601:                                              ; preds = %620
  %602 = fmul fast float %971, %419
  %603 = fmul fast float %954, %399
  %604 = fmul fast float %946, %389
  %605 = fmul fast float %938, %379
  %606 = fmul fast float %930, %369
  %607 = fmul fast float %922, %359
  %608 = fmul fast float %622, %197
  %609 = fadd fast float %963, %602
  %610 = fadd fast float %609, %603
  %611 = fadd fast float %610, %604
  %612 = fadd fast float %611, %605
  %613 = fadd fast float %612, %606
  %614 = fadd fast float %613, %607
  %615 = fadd fast float %614, %608
  %616 = fneg fast float %615
  %617 = xor i32 %81, -1
  %618 = add i32 %617, %14
  %619 = zext i32 %618 to i64
  br label %883

620:                                              ; preds = %920, %917
  %621 = phi float [ %924, %920 ], [ %919, %917 ]
  %622 = fdiv fast float %621, %196
  br i1 %85, label %601, label %431

623:                                              ; preds = %883, %652
  %624 = phi float [ %885, %883 ], [ %660, %652 ]
  %625 = phi float [ %884, %883 ], [ %754, %652 ]
  %626 = phi float [ %886, %883 ], [ %675, %652 ]
  %627 = phi float [ %887, %883 ], [ %685, %652 ]
  %628 = phi float [ %888, %883 ], [ %695, %652 ]
  %629 = phi float [ %889, %883 ], [ %705, %652 ]
  %630 = phi float [ %890, %883 ], [ %715, %652 ]
  %631 = phi float [ %891, %883 ], [ %725, %652 ]
  %632 = phi float [ %892, %883 ], [ %735, %652 ]
  %633 = phi float [ %893, %883 ], [ %745, %652 ]
  %634 = phi float [ %894, %883 ], [ %855, %652 ]
  %635 = phi float [ %895, %883 ], [ %842, %652 ]
  %636 = phi float [ %896, %883 ], [ %829, %652 ]
  %637 = phi float [ %897, %883 ], [ %816, %652 ]
  %638 = phi float [ %898, %883 ], [ %803, %652 ]
  %639 = phi float [ %899, %883 ], [ %790, %652 ]
  %640 = phi float [ %900, %883 ], [ %777, %652 ]
  %641 = phi float [ %901, %883 ], [ %764, %652 ]
  %642 = phi float [ %902, %883 ], [ %861, %652 ]
  %643 = phi float [ %903, %883 ], [ %848, %652 ]
  %644 = phi float [ %904, %883 ], [ %835, %652 ]
  %645 = phi float [ %905, %883 ], [ %822, %652 ]
  %646 = phi float [ %906, %883 ], [ %809, %652 ]
  %647 = phi float [ %907, %883 ], [ %796, %652 ]
  %648 = phi float [ %908, %883 ], [ %783, %652 ]
  %649 = phi float [ %909, %883 ], [ %770, %652 ]
  %650 = icmp eq i64 %910, 0
  %651 = add nsw i64 %910, -1
  br i1 %650, label %504, label %883

652:                                              ; preds = %883
  %653 = getelementptr inbounds float, ptr %179, i64 %910
  %654 = load float, ptr %653, align 4, !invariant.group !73
  %655 = getelementptr inbounds float, ptr %178, i64 %910
  %656 = load float, ptr %655, align 4, !invariant.group !94
  %657 = tail call contract float @__nv_fmaxf(float noundef %654, float noundef %656) #10
  %658 = fsub contract float %654, %657
  %659 = tail call contract float @__nv_expf(float noundef %658) #10
  %660 = fmul fast float %659, %885
  %661 = getelementptr inbounds float, ptr %177, i64 %910
  %662 = load float, ptr %661, align 4, !invariant.group !82
  %663 = fmul fast float %662, %885
  %664 = getelementptr inbounds float, ptr %176, i64 %910
  %665 = load float, ptr %664, align 4, !tbaa !6, !invariant.group !102
  %666 = fmul fast float %665, %886
  %667 = fadd fast float %666, %885
  %668 = fsub contract float %656, %657
  %669 = tail call contract float @__nv_expf(float noundef %668) #10
  %670 = fmul fast float %669, %886
  %671 = getelementptr inbounds float, ptr %175, i64 %910
  %672 = load float, ptr %671, align 4, !invariant.group !81
  %673 = fmul fast float %672, %886
  %674 = fadd fast float %673, %663
  %675 = fmul fast float %659, %886
  %676 = getelementptr inbounds float, ptr %174, i64 %910
  %677 = load float, ptr %676, align 4, !tbaa !6, !invariant.group !101
  %678 = fmul fast float %677, %887
  %679 = fadd fast float %667, %678
  %680 = fmul fast float %669, %887
  %681 = getelementptr inbounds float, ptr %173, i64 %910
  %682 = load float, ptr %681, align 4, !invariant.group !80
  %683 = fmul fast float %682, %887
  %684 = fadd fast float %674, %683
  %685 = fmul fast float %659, %887
  %686 = getelementptr inbounds float, ptr %172, i64 %910
  %687 = load float, ptr %686, align 4, !tbaa !6, !invariant.group !100
  %688 = fmul fast float %687, %888
  %689 = fadd fast float %679, %688
  %690 = fmul fast float %669, %888
  %691 = getelementptr inbounds float, ptr %171, i64 %910
  %692 = load float, ptr %691, align 4, !invariant.group !79
  %693 = fmul fast float %692, %888
  %694 = fadd fast float %684, %693
  %695 = fmul fast float %659, %888
  %696 = getelementptr inbounds float, ptr %170, i64 %910
  %697 = load float, ptr %696, align 4, !tbaa !6, !invariant.group !99
  %698 = fmul fast float %697, %889
  %699 = fadd fast float %689, %698
  %700 = fmul fast float %669, %889
  %701 = getelementptr inbounds float, ptr %169, i64 %910
  %702 = load float, ptr %701, align 4, !invariant.group !78
  %703 = fmul fast float %702, %889
  %704 = fadd fast float %694, %703
  %705 = fmul fast float %659, %889
  %706 = getelementptr inbounds float, ptr %168, i64 %910
  %707 = load float, ptr %706, align 4, !tbaa !6, !invariant.group !98
  %708 = fmul fast float %707, %890
  %709 = fadd fast float %699, %708
  %710 = fmul fast float %669, %890
  %711 = getelementptr inbounds float, ptr %167, i64 %910
  %712 = load float, ptr %711, align 4, !invariant.group !77
  %713 = fmul fast float %712, %890
  %714 = fadd fast float %704, %713
  %715 = fmul fast float %659, %890
  %716 = getelementptr inbounds float, ptr %166, i64 %910
  %717 = load float, ptr %716, align 4, !tbaa !6, !invariant.group !97
  %718 = fmul fast float %717, %891
  %719 = fadd fast float %709, %718
  %720 = fmul fast float %669, %891
  %721 = getelementptr inbounds float, ptr %165, i64 %910
  %722 = load float, ptr %721, align 4, !invariant.group !76
  %723 = fmul fast float %722, %891
  %724 = fadd fast float %714, %723
  %725 = fmul fast float %659, %891
  %726 = getelementptr inbounds float, ptr %164, i64 %910
  %727 = load float, ptr %726, align 4, !tbaa !6, !invariant.group !96
  %728 = fmul fast float %727, %892
  %729 = fadd fast float %719, %728
  %730 = fmul fast float %669, %892
  %731 = getelementptr inbounds float, ptr %163, i64 %910
  %732 = load float, ptr %731, align 4, !invariant.group !75
  %733 = fmul fast float %732, %892
  %734 = fadd fast float %724, %733
  %735 = fmul fast float %659, %892
  %736 = getelementptr inbounds float, ptr %162, i64 %910
  %737 = load float, ptr %736, align 4, !tbaa !6, !invariant.group !95
  %738 = fmul fast float %737, %893
  %739 = fadd fast float %729, %738
  %740 = fmul fast float %669, %893
  %741 = getelementptr inbounds float, ptr %161, i64 %910
  %742 = load float, ptr %741, align 4, !invariant.group !74
  %743 = fmul fast float %742, %893
  %744 = fadd fast float %734, %743
  %745 = fmul fast float %659, %893
  %746 = tail call fast float @__nv_expf(float %668)
  %747 = fmul fast float %739, %746
  %748 = tail call fast float @__nv_expf(float %658)
  %749 = fmul fast float %744, %748
  %750 = fadd fast float %747, %749
  %751 = fsub fast float %884, %750
  %752 = fcmp fast olt float %654, %656
  %753 = select fast i1 %752, float 0.000000e+00, float %751
  %754 = fadd fast float %753, %749
  %755 = select fast i1 %752, float %751, float 0.000000e+00
  %756 = fadd fast float %755, %747
  %757 = getelementptr inbounds float, ptr %7, i64 %913
  %758 = atomicrmw fadd ptr %757, float %756 monotonic, align 4
  %759 = fadd contract float %62, %665
  %760 = fcmp contract ogt float %759, 0.000000e+00
  %761 = fmul contract float %759, %15
  %762 = select contract i1 %760, float %759, float %761
  %763 = fmul fast float %756, %762
  %764 = fadd fast float %763, %901
  %765 = fmul fast float %756, %44
  %766 = select fast i1 %760, float %765, float 0.000000e+00
  %767 = select fast i1 %760, float 0.000000e+00, float %765
  %768 = fmul fast float %767, %15
  %769 = fadd fast float %768, %766
  %770 = fadd fast float %769, %909
  %771 = fadd fast float %769, %670
  %772 = fadd contract float %60, %677
  %773 = fcmp contract ogt float %772, 0.000000e+00
  %774 = fmul contract float %772, %15
  %775 = select contract i1 %773, float %772, float %774
  %776 = fmul fast float %756, %775
  %777 = fadd fast float %776, %900
  %778 = fmul fast float %756, %42
  %779 = select fast i1 %773, float %778, float 0.000000e+00
  %780 = select fast i1 %773, float 0.000000e+00, float %778
  %781 = fmul fast float %780, %15
  %782 = fadd fast float %781, %779
  %783 = fadd fast float %782, %908
  %784 = fadd fast float %782, %680
  %785 = fadd contract float %58, %687
  %786 = fcmp contract ogt float %785, 0.000000e+00
  %787 = fmul contract float %785, %15
  %788 = select contract i1 %786, float %785, float %787
  %789 = fmul fast float %756, %788
  %790 = fadd fast float %789, %899
  %791 = fmul fast float %756, %40
  %792 = select fast i1 %786, float %791, float 0.000000e+00
  %793 = select fast i1 %786, float 0.000000e+00, float %791
  %794 = fmul fast float %793, %15
  %795 = fadd fast float %794, %792
  %796 = fadd fast float %795, %907
  %797 = fadd fast float %795, %690
  %798 = fadd contract float %56, %697
  %799 = fcmp contract ogt float %798, 0.000000e+00
  %800 = fmul contract float %798, %15
  %801 = select contract i1 %799, float %798, float %800
  %802 = fmul fast float %756, %801
  %803 = fadd fast float %802, %898
  %804 = fmul fast float %756, %38
  %805 = select fast i1 %799, float %804, float 0.000000e+00
  %806 = select fast i1 %799, float 0.000000e+00, float %804
  %807 = fmul fast float %806, %15
  %808 = fadd fast float %807, %805
  %809 = fadd fast float %808, %906
  %810 = fadd fast float %808, %700
  %811 = fadd contract float %54, %707
  %812 = fcmp contract ogt float %811, 0.000000e+00
  %813 = fmul contract float %811, %15
  %814 = select contract i1 %812, float %811, float %813
  %815 = fmul fast float %756, %814
  %816 = fadd fast float %815, %897
  %817 = fmul fast float %756, %36
  %818 = select fast i1 %812, float %817, float 0.000000e+00
  %819 = select fast i1 %812, float 0.000000e+00, float %817
  %820 = fmul fast float %819, %15
  %821 = fadd fast float %820, %818
  %822 = fadd fast float %821, %905
  %823 = fadd fast float %821, %710
  %824 = fadd contract float %52, %717
  %825 = fcmp contract ogt float %824, 0.000000e+00
  %826 = fmul contract float %824, %15
  %827 = select contract i1 %825, float %824, float %826
  %828 = fmul fast float %756, %827
  %829 = fadd fast float %828, %896
  %830 = fmul fast float %756, %34
  %831 = select fast i1 %825, float %830, float 0.000000e+00
  %832 = select fast i1 %825, float 0.000000e+00, float %830
  %833 = fmul fast float %832, %15
  %834 = fadd fast float %833, %831
  %835 = fadd fast float %834, %904
  %836 = fadd fast float %834, %720
  %837 = fadd contract float %50, %727
  %838 = fcmp contract ogt float %837, 0.000000e+00
  %839 = fmul contract float %837, %15
  %840 = select contract i1 %838, float %837, float %839
  %841 = fmul fast float %756, %840
  %842 = fadd fast float %841, %895
  %843 = fmul fast float %756, %32
  %844 = select fast i1 %838, float %843, float 0.000000e+00
  %845 = select fast i1 %838, float 0.000000e+00, float %843
  %846 = fmul fast float %845, %15
  %847 = fadd fast float %846, %844
  %848 = fadd fast float %847, %903
  %849 = fadd fast float %847, %730
  %850 = fadd contract float %48, %737
  %851 = fcmp contract ogt float %850, 0.000000e+00
  %852 = fmul contract float %850, %15
  %853 = select contract i1 %851, float %850, float %852
  %854 = fmul fast float %756, %853
  %855 = fadd fast float %854, %894
  %856 = fmul fast float %756, %30
  %857 = select fast i1 %851, float %856, float 0.000000e+00
  %858 = select fast i1 %851, float 0.000000e+00, float %856
  %859 = fmul fast float %858, %15
  %860 = fadd fast float %859, %857
  %861 = fadd fast float %860, %902
  %862 = fadd fast float %860, %740
  %863 = mul nsw i32 %915, %13
  %864 = add nsw i32 %863, %24
  %865 = shl nsw i32 %864, 3
  %866 = sext i32 %865 to i64
  %867 = getelementptr inbounds float, ptr %1, i64 %866
  %868 = getelementptr inbounds i8, ptr %867, i64 28
  %869 = atomicrmw fadd ptr %868, float %771 monotonic, align 4
  %870 = getelementptr inbounds i8, ptr %867, i64 24
  %871 = atomicrmw fadd ptr %870, float %784 monotonic, align 4
  %872 = getelementptr inbounds i8, ptr %867, i64 20
  %873 = atomicrmw fadd ptr %872, float %797 monotonic, align 4
  %874 = getelementptr inbounds i8, ptr %867, i64 16
  %875 = atomicrmw fadd ptr %874, float %810 monotonic, align 4
  %876 = getelementptr inbounds i8, ptr %867, i64 12
  %877 = atomicrmw fadd ptr %876, float %823 monotonic, align 4
  %878 = getelementptr inbounds i8, ptr %867, i64 8
  %879 = atomicrmw fadd ptr %878, float %836 monotonic, align 4
  %880 = getelementptr inbounds i8, ptr %867, i64 4
  %881 = atomicrmw fadd ptr %880, float %849 monotonic, align 4
  %882 = atomicrmw fadd ptr %867, float %862 monotonic, align 4
  br label %623

883:                                              ; preds = %623, %601
  %884 = phi float [ 0.000000e+00, %601 ], [ %625, %623 ]
  %885 = phi float [ %616, %601 ], [ %624, %623 ]
  %886 = phi float [ %971, %601 ], [ %626, %623 ]
  %887 = phi float [ %962, %601 ], [ %627, %623 ]
  %888 = phi float [ %954, %601 ], [ %628, %623 ]
  %889 = phi float [ %946, %601 ], [ %629, %623 ]
  %890 = phi float [ %938, %601 ], [ %630, %623 ]
  %891 = phi float [ %930, %601 ], [ %631, %623 ]
  %892 = phi float [ %922, %601 ], [ %632, %623 ]
  %893 = phi float [ %622, %601 ], [ %633, %623 ]
  %894 = phi float [ 0.000000e+00, %601 ], [ %634, %623 ]
  %895 = phi float [ 0.000000e+00, %601 ], [ %635, %623 ]
  %896 = phi float [ 0.000000e+00, %601 ], [ %636, %623 ]
  %897 = phi float [ 0.000000e+00, %601 ], [ %637, %623 ]
  %898 = phi float [ 0.000000e+00, %601 ], [ %638, %623 ]
  %899 = phi float [ 0.000000e+00, %601 ], [ %639, %623 ]
  %900 = phi float [ 0.000000e+00, %601 ], [ %640, %623 ]
  %901 = phi float [ 0.000000e+00, %601 ], [ %641, %623 ]
  %902 = phi float [ 0.000000e+00, %601 ], [ %642, %623 ]
  %903 = phi float [ 0.000000e+00, %601 ], [ %643, %623 ]
  %904 = phi float [ 0.000000e+00, %601 ], [ %644, %623 ]
  %905 = phi float [ 0.000000e+00, %601 ], [ %645, %623 ]
  %906 = phi float [ 0.000000e+00, %601 ], [ %646, %623 ]
  %907 = phi float [ 0.000000e+00, %601 ], [ %647, %623 ]
  %908 = phi float [ 0.000000e+00, %601 ], [ %648, %623 ]
  %909 = phi float [ 0.000000e+00, %601 ], [ %649, %623 ]
  %910 = phi i64 [ %619, %601 ], [ %651, %623 ]
  %911 = trunc i64 %910 to i32
  %912 = add i32 %82, %911
  %913 = sext i32 %912 to i64
  %914 = getelementptr inbounds i32, ptr %8, i64 %913
  %915 = load i32, ptr %914, align 4, !tbaa !10, !alias.scope !83, !noalias !86, !invariant.group !88
  %916 = icmp eq i32 %915, %22
  br i1 %916, label %623, label %652

917:                                              ; preds = %920
  %918 = tail call fast float @__nv_expf(float %197)
  %919 = fmul fast float %918, %924
  br label %620

920:                                              ; preds = %928, %925
  %921 = phi float [ %932, %928 ], [ %927, %925 ]
  %922 = fdiv fast float %921, %196
  %923 = getelementptr inbounds float, ptr %11, i64 %46
  %924 = load float, ptr %923, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  store float 0.000000e+00, ptr %923, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  br i1 %198, label %620, label %917

925:                                              ; preds = %928
  %926 = tail call fast float @__nv_expf(float %359)
  %927 = fmul fast float %926, %932
  br label %920

928:                                              ; preds = %936, %933
  %929 = phi float [ %940, %936 ], [ %935, %933 ]
  %930 = fdiv fast float %929, %196
  %931 = getelementptr inbounds float, ptr %11, i64 %367
  %932 = load float, ptr %931, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  store float 0.000000e+00, ptr %931, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  br i1 %360, label %920, label %925

933:                                              ; preds = %936
  %934 = tail call fast float @__nv_expf(float %369)
  %935 = fmul fast float %934, %940
  br label %928

936:                                              ; preds = %944, %941
  %937 = phi float [ %948, %944 ], [ %943, %941 ]
  %938 = fdiv fast float %937, %196
  %939 = getelementptr inbounds float, ptr %11, i64 %377
  %940 = load float, ptr %939, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  store float 0.000000e+00, ptr %939, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  br i1 %370, label %928, label %933

941:                                              ; preds = %944
  %942 = tail call fast float @__nv_expf(float %379)
  %943 = fmul fast float %942, %948
  br label %936

944:                                              ; preds = %952, %949
  %945 = phi float [ %956, %952 ], [ %951, %949 ]
  %946 = fdiv fast float %945, %196
  %947 = getelementptr inbounds float, ptr %11, i64 %387
  %948 = load float, ptr %947, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  store float 0.000000e+00, ptr %947, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  br i1 %380, label %936, label %941

949:                                              ; preds = %952
  %950 = tail call fast float @__nv_expf(float %389)
  %951 = fmul fast float %950, %956
  br label %944

952:                                              ; preds = %960, %957
  %953 = phi float [ %965, %960 ], [ %959, %957 ]
  %954 = fdiv fast float %953, %196
  %955 = getelementptr inbounds float, ptr %11, i64 %397
  %956 = load float, ptr %955, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  store float 0.000000e+00, ptr %955, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  br i1 %390, label %944, label %949

957:                                              ; preds = %960
  %958 = tail call fast float @__nv_expf(float %399)
  %959 = fmul fast float %958, %965
  br label %952

960:                                              ; preds = %969, %966
  %961 = phi float [ %973, %969 ], [ %968, %966 ]
  %962 = fdiv fast float %961, %196
  %963 = fmul fast float %962, %409
  %964 = getelementptr inbounds float, ptr %11, i64 %407
  %965 = load float, ptr %964, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  store float 0.000000e+00, ptr %964, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  br i1 %400, label %952, label %957

966:                                              ; preds = %969
  %967 = tail call fast float @__nv_expf(float %409)
  %968 = fmul fast float %967, %973
  br label %960

969:                                              ; preds = %424, %974
  %970 = phi float [ %430, %424 ], [ %976, %974 ]
  %971 = fdiv fast float %970, %196
  %972 = getelementptr inbounds float, ptr %11, i64 %417
  %973 = load float, ptr %972, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  store float 0.000000e+00, ptr %972, align 4, !tbaa !6, !alias.scope !106, !noalias !103
  br i1 %410, label %960, label %966

974:                                              ; preds = %424
  %975 = tail call fast float @__nv_expf(float %419)
  %976 = fmul fast float %975, %430
  br label %969

977:                                              ; preds = %16, %431
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_fmaxf(float noundef, float noundef) local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #6

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="fmaxf" "frame-pointer"="all" "implements"="llvm.fmax.f32" "implements2"="fmaxf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #6 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #7 = { convergent nounwind willreturn memory(none) }
attributes #8 = { mustprogress willreturn }
attributes #9 = { nounwind }
attributes #10 = { convergent mustprogress nounwind willreturn memory(none) }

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
!29 = !{!30}
!30 = distinct !{!30, !31, !"primal"}
!31 = distinct !{!31, !" diff: %"}
!32 = !{!33}
!33 = distinct !{!33, !31, !"shadow_0"}
!34 = distinct !{}
!35 = !{!36}
!36 = distinct !{}
!37 = !{!38}
!38 = distinct !{}
!39 = !{!40}
!40 = distinct !{}
!41 = !{!42}
!42 = distinct !{}
!43 = !{!44}
!44 = distinct !{}
!45 = !{!46}
!46 = distinct !{}
!47 = !{!48}
!48 = distinct !{}
!49 = !{!50}
!50 = distinct !{}
!51 = !{!52}
!52 = distinct !{}
!53 = !{!54}
!54 = distinct !{}
!55 = !{!56}
!56 = distinct !{}
!57 = !{!58}
!58 = distinct !{}
!59 = !{!60}
!60 = distinct !{}
!61 = !{!62}
!62 = distinct !{}
!63 = !{!64}
!64 = distinct !{}
!65 = !{!66}
!66 = distinct !{}
!67 = !{!68}
!68 = distinct !{}
!69 = !{!70}
!70 = distinct !{}
!71 = !{!72}
!72 = distinct !{}
!73 = distinct !{}
!74 = distinct !{}
!75 = distinct !{}
!76 = distinct !{}
!77 = distinct !{}
!78 = distinct !{}
!79 = distinct !{}
!80 = distinct !{}
!81 = distinct !{}
!82 = distinct !{}
!83 = !{!84}
!84 = distinct !{!84, !85, !"primal"}
!85 = distinct !{!85, !" diff: %"}
!86 = !{!87}
!87 = distinct !{!87, !85, !"shadow_0"}
!88 = distinct !{}
!89 = !{!90}
!90 = distinct !{!90, !91, !"primal"}
!91 = distinct !{!91, !" diff: %"}
!92 = !{!93}
!93 = distinct !{!93, !91, !"shadow_0"}
!94 = distinct !{}
!95 = distinct !{}
!96 = distinct !{}
!97 = distinct !{}
!98 = distinct !{}
!99 = distinct !{}
!100 = distinct !{}
!101 = distinct !{}
!102 = distinct !{}
!103 = !{!104}
!104 = distinct !{!104, !105, !"primal"}
!105 = distinct !{!105, !" diff: %"}
!106 = !{!107}
!107 = distinct !{!107, !105, !"shadow_0"}
