; ModuleID = 'many-tapes.cu'
source_filename = "many-tapes.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noundef writeonly %2, ptr noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %11 = add i32 %9, %10
  %12 = icmp slt i32 %11, %4
  br i1 %12, label %13, label %5182

13:                                               ; preds = %6
  %14 = icmp slt i32 %5, 1
  br i1 %14, label %4930, label %15

15:                                               ; preds = %13
  %16 = zext nneg i32 %5 to i64
  %17 = shl nuw nsw i64 %16, 2
  %18 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !5
  %19 = add nsw i64 %16, -1
  %20 = and i64 %16, 3
  %21 = icmp ult i32 %5, 4
  br i1 %21, label %24, label %22

22:                                               ; preds = %15
  %23 = and i64 %16, 2147483644
  br label %2623

24:                                               ; preds = %2623, %15
  %25 = phi float [ poison, %15 ], [ %2666, %2623 ]
  %26 = phi i64 [ 0, %15 ], [ %2657, %2623 ]
  %27 = phi float [ 0.000000e+00, %15 ], [ %2666, %2623 ]
  %28 = icmp eq i64 %20, 0
  br i1 %28, label %45, label %29

29:                                               ; preds = %24, %29
  %30 = phi i64 [ %33, %29 ], [ %26, %24 ]
  %31 = phi float [ %42, %29 ], [ %27, %24 ]
  %32 = phi i64 [ %43, %29 ], [ 0, %24 ]
  %33 = add nuw nsw i64 %30, 1
  %34 = trunc i64 %30 to i32
  %35 = mul nsw i32 %34, %4
  %36 = add nsw i32 %35, %11
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds float, ptr %0, i64 %37
  %39 = load float, ptr %38, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %40 = getelementptr inbounds float, ptr %18, i64 %30
  store float %39, ptr %40, align 4, !tbaa !7, !invariant.group !16
  %41 = fmul contract float %39, %39
  %42 = fadd contract float %31, %41
  %43 = add i64 %32, 1
  %44 = icmp eq i64 %43, %20
  br i1 %44, label %45, label %29, !llvm.loop !17

45:                                               ; preds = %29, %24
  %46 = phi float [ %25, %24 ], [ %42, %29 ]
  %47 = sext i32 %11 to i64
  %48 = getelementptr inbounds float, ptr %2, i64 %47
  store float %46, ptr %48, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %49 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !24
  %50 = and i64 %16, 3
  %51 = icmp ult i32 %5, 4
  br i1 %51, label %104, label %52

52:                                               ; preds = %45
  %53 = and i64 %16, 2147483644
  br label %54

54:                                               ; preds = %54, %52
  %55 = phi i64 [ 0, %52 ], [ %91, %54 ]
  %56 = phi float [ 0.000000e+00, %52 ], [ %101, %54 ]
  %57 = phi i64 [ 0, %52 ], [ %102, %54 ]
  %58 = or disjoint i64 %55, 1
  %59 = trunc i64 %55 to i32
  %60 = add nuw nsw i32 %59, %5
  %61 = mul nsw i32 %60, %4
  %62 = add nsw i32 %61, %11
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds float, ptr %0, i64 %63
  %65 = load float, ptr %64, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %66 = getelementptr inbounds float, ptr %49, i64 %55
  store float %65, ptr %66, align 4, !tbaa !7, !invariant.group !26
  %67 = fmul contract float %65, %65
  %68 = fadd contract float %56, %67
  %69 = or disjoint i64 %55, 2
  %70 = trunc i64 %58 to i32
  %71 = add nuw nsw i32 %70, %5
  %72 = mul nsw i32 %71, %4
  %73 = add nsw i32 %72, %11
  %74 = sext i32 %73 to i64
  %75 = getelementptr inbounds float, ptr %0, i64 %74
  %76 = load float, ptr %75, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %77 = getelementptr inbounds float, ptr %49, i64 %58
  store float %76, ptr %77, align 4, !tbaa !7, !invariant.group !26
  %78 = fmul contract float %76, %76
  %79 = fadd contract float %68, %78
  %80 = or disjoint i64 %55, 3
  %81 = trunc i64 %69 to i32
  %82 = add nuw nsw i32 %81, %5
  %83 = mul nsw i32 %82, %4
  %84 = add nsw i32 %83, %11
  %85 = sext i32 %84 to i64
  %86 = getelementptr inbounds float, ptr %0, i64 %85
  %87 = load float, ptr %86, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %88 = getelementptr inbounds float, ptr %49, i64 %69
  store float %87, ptr %88, align 4, !tbaa !7, !invariant.group !26
  %89 = fmul contract float %87, %87
  %90 = fadd contract float %79, %89
  %91 = add nuw nsw i64 %55, 4
  %92 = trunc i64 %80 to i32
  %93 = add nuw nsw i32 %92, %5
  %94 = mul nsw i32 %93, %4
  %95 = add nsw i32 %94, %11
  %96 = sext i32 %95 to i64
  %97 = getelementptr inbounds float, ptr %0, i64 %96
  %98 = load float, ptr %97, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %99 = getelementptr inbounds float, ptr %49, i64 %80
  store float %98, ptr %99, align 4, !tbaa !7, !invariant.group !26
  %100 = fmul contract float %98, %98
  %101 = fadd contract float %90, %100
  %102 = add i64 %57, 4
  %103 = icmp eq i64 %102, %53
  br i1 %103, label %104, label %54, !llvm.loop !27

104:                                              ; preds = %54, %45
  %105 = phi float [ poison, %45 ], [ %101, %54 ]
  %106 = phi i64 [ 0, %45 ], [ %91, %54 ]
  %107 = phi float [ 0.000000e+00, %45 ], [ %101, %54 ]
  %108 = icmp eq i64 %50, 0
  br i1 %108, label %126, label %109

109:                                              ; preds = %104, %109
  %110 = phi i64 [ %113, %109 ], [ %106, %104 ]
  %111 = phi float [ %123, %109 ], [ %107, %104 ]
  %112 = phi i64 [ %124, %109 ], [ 0, %104 ]
  %113 = add nuw nsw i64 %110, 1
  %114 = trunc i64 %110 to i32
  %115 = add nuw nsw i32 %114, %5
  %116 = mul nsw i32 %115, %4
  %117 = add nsw i32 %116, %11
  %118 = sext i32 %117 to i64
  %119 = getelementptr inbounds float, ptr %0, i64 %118
  %120 = load float, ptr %119, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %121 = getelementptr inbounds float, ptr %49, i64 %110
  store float %120, ptr %121, align 4, !tbaa !7, !invariant.group !26
  %122 = fmul contract float %120, %120
  %123 = fadd contract float %111, %122
  %124 = add i64 %112, 1
  %125 = icmp eq i64 %124, %50
  br i1 %125, label %126, label %109, !llvm.loop !29

126:                                              ; preds = %109, %104
  %127 = phi float [ %105, %104 ], [ %123, %109 ]
  %128 = add nsw i32 %11, %4
  %129 = sext i32 %128 to i64
  %130 = getelementptr inbounds float, ptr %2, i64 %129
  store float %127, ptr %130, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %131 = shl nuw nsw i32 %5, 1
  %132 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !30
  %133 = and i64 %16, 3
  %134 = icmp ult i32 %5, 4
  br i1 %134, label %187, label %135

135:                                              ; preds = %126
  %136 = and i64 %16, 2147483644
  br label %137

137:                                              ; preds = %137, %135
  %138 = phi i64 [ 0, %135 ], [ %174, %137 ]
  %139 = phi float [ 0.000000e+00, %135 ], [ %184, %137 ]
  %140 = phi i64 [ 0, %135 ], [ %185, %137 ]
  %141 = or disjoint i64 %138, 1
  %142 = trunc i64 %138 to i32
  %143 = add nuw nsw i32 %131, %142
  %144 = mul nsw i32 %143, %4
  %145 = add nsw i32 %144, %11
  %146 = sext i32 %145 to i64
  %147 = getelementptr inbounds float, ptr %0, i64 %146
  %148 = load float, ptr %147, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %149 = getelementptr inbounds float, ptr %132, i64 %138
  store float %148, ptr %149, align 4, !tbaa !7, !invariant.group !32
  %150 = fmul contract float %148, %148
  %151 = fadd contract float %139, %150
  %152 = or disjoint i64 %138, 2
  %153 = trunc i64 %141 to i32
  %154 = add nuw nsw i32 %131, %153
  %155 = mul nsw i32 %154, %4
  %156 = add nsw i32 %155, %11
  %157 = sext i32 %156 to i64
  %158 = getelementptr inbounds float, ptr %0, i64 %157
  %159 = load float, ptr %158, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %160 = getelementptr inbounds float, ptr %132, i64 %141
  store float %159, ptr %160, align 4, !tbaa !7, !invariant.group !32
  %161 = fmul contract float %159, %159
  %162 = fadd contract float %151, %161
  %163 = or disjoint i64 %138, 3
  %164 = trunc i64 %152 to i32
  %165 = add nuw nsw i32 %131, %164
  %166 = mul nsw i32 %165, %4
  %167 = add nsw i32 %166, %11
  %168 = sext i32 %167 to i64
  %169 = getelementptr inbounds float, ptr %0, i64 %168
  %170 = load float, ptr %169, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %171 = getelementptr inbounds float, ptr %132, i64 %152
  store float %170, ptr %171, align 4, !tbaa !7, !invariant.group !32
  %172 = fmul contract float %170, %170
  %173 = fadd contract float %162, %172
  %174 = add nuw nsw i64 %138, 4
  %175 = trunc i64 %163 to i32
  %176 = add nuw nsw i32 %131, %175
  %177 = mul nsw i32 %176, %4
  %178 = add nsw i32 %177, %11
  %179 = sext i32 %178 to i64
  %180 = getelementptr inbounds float, ptr %0, i64 %179
  %181 = load float, ptr %180, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %182 = getelementptr inbounds float, ptr %132, i64 %163
  store float %181, ptr %182, align 4, !tbaa !7, !invariant.group !32
  %183 = fmul contract float %181, %181
  %184 = fadd contract float %173, %183
  %185 = add i64 %140, 4
  %186 = icmp eq i64 %185, %136
  br i1 %186, label %187, label %137, !llvm.loop !27

187:                                              ; preds = %137, %126
  %188 = phi float [ poison, %126 ], [ %184, %137 ]
  %189 = phi i64 [ 0, %126 ], [ %174, %137 ]
  %190 = phi float [ 0.000000e+00, %126 ], [ %184, %137 ]
  %191 = icmp eq i64 %133, 0
  br i1 %191, label %209, label %192

192:                                              ; preds = %187, %192
  %193 = phi i64 [ %196, %192 ], [ %189, %187 ]
  %194 = phi float [ %206, %192 ], [ %190, %187 ]
  %195 = phi i64 [ %207, %192 ], [ 0, %187 ]
  %196 = add nuw nsw i64 %193, 1
  %197 = trunc i64 %193 to i32
  %198 = add nuw nsw i32 %131, %197
  %199 = mul nsw i32 %198, %4
  %200 = add nsw i32 %199, %11
  %201 = sext i32 %200 to i64
  %202 = getelementptr inbounds float, ptr %0, i64 %201
  %203 = load float, ptr %202, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %204 = getelementptr inbounds float, ptr %132, i64 %193
  store float %203, ptr %204, align 4, !tbaa !7, !invariant.group !32
  %205 = fmul contract float %203, %203
  %206 = fadd contract float %194, %205
  %207 = add i64 %195, 1
  %208 = icmp eq i64 %207, %133
  br i1 %208, label %209, label %192, !llvm.loop !33

209:                                              ; preds = %192, %187
  %210 = phi float [ %188, %187 ], [ %206, %192 ]
  %211 = shl nsw i32 %4, 1
  %212 = add nsw i32 %211, %11
  %213 = sext i32 %212 to i64
  %214 = getelementptr inbounds float, ptr %2, i64 %213
  store float %210, ptr %214, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %215 = mul nuw nsw i32 %5, 3
  %216 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !34
  %217 = and i64 %16, 3
  %218 = icmp ult i32 %5, 4
  br i1 %218, label %271, label %219

219:                                              ; preds = %209
  %220 = and i64 %16, 2147483644
  br label %221

221:                                              ; preds = %221, %219
  %222 = phi i64 [ 0, %219 ], [ %258, %221 ]
  %223 = phi float [ 0.000000e+00, %219 ], [ %268, %221 ]
  %224 = phi i64 [ 0, %219 ], [ %269, %221 ]
  %225 = or disjoint i64 %222, 1
  %226 = trunc i64 %222 to i32
  %227 = add nuw nsw i32 %215, %226
  %228 = mul nsw i32 %227, %4
  %229 = add nsw i32 %228, %11
  %230 = sext i32 %229 to i64
  %231 = getelementptr inbounds float, ptr %0, i64 %230
  %232 = load float, ptr %231, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %233 = getelementptr inbounds float, ptr %216, i64 %222
  store float %232, ptr %233, align 4, !tbaa !7, !invariant.group !36
  %234 = fmul contract float %232, %232
  %235 = fadd contract float %223, %234
  %236 = or disjoint i64 %222, 2
  %237 = trunc i64 %225 to i32
  %238 = add nuw nsw i32 %215, %237
  %239 = mul nsw i32 %238, %4
  %240 = add nsw i32 %239, %11
  %241 = sext i32 %240 to i64
  %242 = getelementptr inbounds float, ptr %0, i64 %241
  %243 = load float, ptr %242, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %244 = getelementptr inbounds float, ptr %216, i64 %225
  store float %243, ptr %244, align 4, !tbaa !7, !invariant.group !36
  %245 = fmul contract float %243, %243
  %246 = fadd contract float %235, %245
  %247 = or disjoint i64 %222, 3
  %248 = trunc i64 %236 to i32
  %249 = add nuw nsw i32 %215, %248
  %250 = mul nsw i32 %249, %4
  %251 = add nsw i32 %250, %11
  %252 = sext i32 %251 to i64
  %253 = getelementptr inbounds float, ptr %0, i64 %252
  %254 = load float, ptr %253, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %255 = getelementptr inbounds float, ptr %216, i64 %236
  store float %254, ptr %255, align 4, !tbaa !7, !invariant.group !36
  %256 = fmul contract float %254, %254
  %257 = fadd contract float %246, %256
  %258 = add nuw nsw i64 %222, 4
  %259 = trunc i64 %247 to i32
  %260 = add nuw nsw i32 %215, %259
  %261 = mul nsw i32 %260, %4
  %262 = add nsw i32 %261, %11
  %263 = sext i32 %262 to i64
  %264 = getelementptr inbounds float, ptr %0, i64 %263
  %265 = load float, ptr %264, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %266 = getelementptr inbounds float, ptr %216, i64 %247
  store float %265, ptr %266, align 4, !tbaa !7, !invariant.group !36
  %267 = fmul contract float %265, %265
  %268 = fadd contract float %257, %267
  %269 = add i64 %224, 4
  %270 = icmp eq i64 %269, %220
  br i1 %270, label %271, label %221, !llvm.loop !27

271:                                              ; preds = %221, %209
  %272 = phi float [ poison, %209 ], [ %268, %221 ]
  %273 = phi i64 [ 0, %209 ], [ %258, %221 ]
  %274 = phi float [ 0.000000e+00, %209 ], [ %268, %221 ]
  %275 = icmp eq i64 %217, 0
  br i1 %275, label %293, label %276

276:                                              ; preds = %271, %276
  %277 = phi i64 [ %280, %276 ], [ %273, %271 ]
  %278 = phi float [ %290, %276 ], [ %274, %271 ]
  %279 = phi i64 [ %291, %276 ], [ 0, %271 ]
  %280 = add nuw nsw i64 %277, 1
  %281 = trunc i64 %277 to i32
  %282 = add nuw nsw i32 %215, %281
  %283 = mul nsw i32 %282, %4
  %284 = add nsw i32 %283, %11
  %285 = sext i32 %284 to i64
  %286 = getelementptr inbounds float, ptr %0, i64 %285
  %287 = load float, ptr %286, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %288 = getelementptr inbounds float, ptr %216, i64 %277
  store float %287, ptr %288, align 4, !tbaa !7, !invariant.group !36
  %289 = fmul contract float %287, %287
  %290 = fadd contract float %278, %289
  %291 = add i64 %279, 1
  %292 = icmp eq i64 %291, %217
  br i1 %292, label %293, label %276, !llvm.loop !37

293:                                              ; preds = %276, %271
  %294 = phi float [ %272, %271 ], [ %290, %276 ]
  %295 = mul nsw i32 %4, 3
  %296 = add nsw i32 %295, %11
  %297 = sext i32 %296 to i64
  %298 = getelementptr inbounds float, ptr %2, i64 %297
  store float %294, ptr %298, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %299 = shl nuw nsw i32 %5, 2
  %300 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !38
  %301 = and i64 %16, 3
  %302 = icmp ult i32 %5, 4
  br i1 %302, label %355, label %303

303:                                              ; preds = %293
  %304 = and i64 %16, 2147483644
  br label %305

305:                                              ; preds = %305, %303
  %306 = phi i64 [ 0, %303 ], [ %342, %305 ]
  %307 = phi float [ 0.000000e+00, %303 ], [ %352, %305 ]
  %308 = phi i64 [ 0, %303 ], [ %353, %305 ]
  %309 = or disjoint i64 %306, 1
  %310 = trunc i64 %306 to i32
  %311 = add nuw nsw i32 %299, %310
  %312 = mul nsw i32 %311, %4
  %313 = add nsw i32 %312, %11
  %314 = sext i32 %313 to i64
  %315 = getelementptr inbounds float, ptr %0, i64 %314
  %316 = load float, ptr %315, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %317 = getelementptr inbounds float, ptr %300, i64 %306
  store float %316, ptr %317, align 4, !tbaa !7, !invariant.group !40
  %318 = fmul contract float %316, %316
  %319 = fadd contract float %307, %318
  %320 = or disjoint i64 %306, 2
  %321 = trunc i64 %309 to i32
  %322 = add nuw nsw i32 %299, %321
  %323 = mul nsw i32 %322, %4
  %324 = add nsw i32 %323, %11
  %325 = sext i32 %324 to i64
  %326 = getelementptr inbounds float, ptr %0, i64 %325
  %327 = load float, ptr %326, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %328 = getelementptr inbounds float, ptr %300, i64 %309
  store float %327, ptr %328, align 4, !tbaa !7, !invariant.group !40
  %329 = fmul contract float %327, %327
  %330 = fadd contract float %319, %329
  %331 = or disjoint i64 %306, 3
  %332 = trunc i64 %320 to i32
  %333 = add nuw nsw i32 %299, %332
  %334 = mul nsw i32 %333, %4
  %335 = add nsw i32 %334, %11
  %336 = sext i32 %335 to i64
  %337 = getelementptr inbounds float, ptr %0, i64 %336
  %338 = load float, ptr %337, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %339 = getelementptr inbounds float, ptr %300, i64 %320
  store float %338, ptr %339, align 4, !tbaa !7, !invariant.group !40
  %340 = fmul contract float %338, %338
  %341 = fadd contract float %330, %340
  %342 = add nuw nsw i64 %306, 4
  %343 = trunc i64 %331 to i32
  %344 = add nuw nsw i32 %299, %343
  %345 = mul nsw i32 %344, %4
  %346 = add nsw i32 %345, %11
  %347 = sext i32 %346 to i64
  %348 = getelementptr inbounds float, ptr %0, i64 %347
  %349 = load float, ptr %348, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %350 = getelementptr inbounds float, ptr %300, i64 %331
  store float %349, ptr %350, align 4, !tbaa !7, !invariant.group !40
  %351 = fmul contract float %349, %349
  %352 = fadd contract float %341, %351
  %353 = add i64 %308, 4
  %354 = icmp eq i64 %353, %304
  br i1 %354, label %355, label %305, !llvm.loop !27

355:                                              ; preds = %305, %293
  %356 = phi float [ poison, %293 ], [ %352, %305 ]
  %357 = phi i64 [ 0, %293 ], [ %342, %305 ]
  %358 = phi float [ 0.000000e+00, %293 ], [ %352, %305 ]
  %359 = icmp eq i64 %301, 0
  br i1 %359, label %377, label %360

360:                                              ; preds = %355, %360
  %361 = phi i64 [ %364, %360 ], [ %357, %355 ]
  %362 = phi float [ %374, %360 ], [ %358, %355 ]
  %363 = phi i64 [ %375, %360 ], [ 0, %355 ]
  %364 = add nuw nsw i64 %361, 1
  %365 = trunc i64 %361 to i32
  %366 = add nuw nsw i32 %299, %365
  %367 = mul nsw i32 %366, %4
  %368 = add nsw i32 %367, %11
  %369 = sext i32 %368 to i64
  %370 = getelementptr inbounds float, ptr %0, i64 %369
  %371 = load float, ptr %370, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %372 = getelementptr inbounds float, ptr %300, i64 %361
  store float %371, ptr %372, align 4, !tbaa !7, !invariant.group !40
  %373 = fmul contract float %371, %371
  %374 = fadd contract float %362, %373
  %375 = add i64 %363, 1
  %376 = icmp eq i64 %375, %301
  br i1 %376, label %377, label %360, !llvm.loop !41

377:                                              ; preds = %360, %355
  %378 = phi float [ %356, %355 ], [ %374, %360 ]
  %379 = shl nsw i32 %4, 2
  %380 = add nsw i32 %379, %11
  %381 = sext i32 %380 to i64
  %382 = getelementptr inbounds float, ptr %2, i64 %381
  store float %378, ptr %382, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %383 = mul nuw nsw i32 %5, 5
  %384 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !42
  %385 = and i64 %16, 3
  %386 = icmp ult i32 %5, 4
  br i1 %386, label %439, label %387

387:                                              ; preds = %377
  %388 = and i64 %16, 2147483644
  br label %389

389:                                              ; preds = %389, %387
  %390 = phi i64 [ 0, %387 ], [ %426, %389 ]
  %391 = phi float [ 0.000000e+00, %387 ], [ %436, %389 ]
  %392 = phi i64 [ 0, %387 ], [ %437, %389 ]
  %393 = or disjoint i64 %390, 1
  %394 = trunc i64 %390 to i32
  %395 = add nuw nsw i32 %383, %394
  %396 = mul nsw i32 %395, %4
  %397 = add nsw i32 %396, %11
  %398 = sext i32 %397 to i64
  %399 = getelementptr inbounds float, ptr %0, i64 %398
  %400 = load float, ptr %399, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %401 = getelementptr inbounds float, ptr %384, i64 %390
  store float %400, ptr %401, align 4, !tbaa !7, !invariant.group !44
  %402 = fmul contract float %400, %400
  %403 = fadd contract float %391, %402
  %404 = or disjoint i64 %390, 2
  %405 = trunc i64 %393 to i32
  %406 = add nuw nsw i32 %383, %405
  %407 = mul nsw i32 %406, %4
  %408 = add nsw i32 %407, %11
  %409 = sext i32 %408 to i64
  %410 = getelementptr inbounds float, ptr %0, i64 %409
  %411 = load float, ptr %410, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %412 = getelementptr inbounds float, ptr %384, i64 %393
  store float %411, ptr %412, align 4, !tbaa !7, !invariant.group !44
  %413 = fmul contract float %411, %411
  %414 = fadd contract float %403, %413
  %415 = or disjoint i64 %390, 3
  %416 = trunc i64 %404 to i32
  %417 = add nuw nsw i32 %383, %416
  %418 = mul nsw i32 %417, %4
  %419 = add nsw i32 %418, %11
  %420 = sext i32 %419 to i64
  %421 = getelementptr inbounds float, ptr %0, i64 %420
  %422 = load float, ptr %421, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %423 = getelementptr inbounds float, ptr %384, i64 %404
  store float %422, ptr %423, align 4, !tbaa !7, !invariant.group !44
  %424 = fmul contract float %422, %422
  %425 = fadd contract float %414, %424
  %426 = add nuw nsw i64 %390, 4
  %427 = trunc i64 %415 to i32
  %428 = add nuw nsw i32 %383, %427
  %429 = mul nsw i32 %428, %4
  %430 = add nsw i32 %429, %11
  %431 = sext i32 %430 to i64
  %432 = getelementptr inbounds float, ptr %0, i64 %431
  %433 = load float, ptr %432, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %434 = getelementptr inbounds float, ptr %384, i64 %415
  store float %433, ptr %434, align 4, !tbaa !7, !invariant.group !44
  %435 = fmul contract float %433, %433
  %436 = fadd contract float %425, %435
  %437 = add i64 %392, 4
  %438 = icmp eq i64 %437, %388
  br i1 %438, label %439, label %389, !llvm.loop !27

439:                                              ; preds = %389, %377
  %440 = phi float [ poison, %377 ], [ %436, %389 ]
  %441 = phi i64 [ 0, %377 ], [ %426, %389 ]
  %442 = phi float [ 0.000000e+00, %377 ], [ %436, %389 ]
  %443 = icmp eq i64 %385, 0
  br i1 %443, label %461, label %444

444:                                              ; preds = %439, %444
  %445 = phi i64 [ %448, %444 ], [ %441, %439 ]
  %446 = phi float [ %458, %444 ], [ %442, %439 ]
  %447 = phi i64 [ %459, %444 ], [ 0, %439 ]
  %448 = add nuw nsw i64 %445, 1
  %449 = trunc i64 %445 to i32
  %450 = add nuw nsw i32 %383, %449
  %451 = mul nsw i32 %450, %4
  %452 = add nsw i32 %451, %11
  %453 = sext i32 %452 to i64
  %454 = getelementptr inbounds float, ptr %0, i64 %453
  %455 = load float, ptr %454, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %456 = getelementptr inbounds float, ptr %384, i64 %445
  store float %455, ptr %456, align 4, !tbaa !7, !invariant.group !44
  %457 = fmul contract float %455, %455
  %458 = fadd contract float %446, %457
  %459 = add i64 %447, 1
  %460 = icmp eq i64 %459, %385
  br i1 %460, label %461, label %444, !llvm.loop !45

461:                                              ; preds = %444, %439
  %462 = phi float [ %440, %439 ], [ %458, %444 ]
  %463 = mul nsw i32 %4, 5
  %464 = add nsw i32 %463, %11
  %465 = sext i32 %464 to i64
  %466 = getelementptr inbounds float, ptr %2, i64 %465
  store float %462, ptr %466, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %467 = mul nuw nsw i32 %5, 6
  %468 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !46
  %469 = and i64 %16, 3
  %470 = icmp ult i32 %5, 4
  br i1 %470, label %523, label %471

471:                                              ; preds = %461
  %472 = and i64 %16, 2147483644
  br label %473

473:                                              ; preds = %473, %471
  %474 = phi i64 [ 0, %471 ], [ %510, %473 ]
  %475 = phi float [ 0.000000e+00, %471 ], [ %520, %473 ]
  %476 = phi i64 [ 0, %471 ], [ %521, %473 ]
  %477 = or disjoint i64 %474, 1
  %478 = trunc i64 %474 to i32
  %479 = add nuw nsw i32 %467, %478
  %480 = mul nsw i32 %479, %4
  %481 = add nsw i32 %480, %11
  %482 = sext i32 %481 to i64
  %483 = getelementptr inbounds float, ptr %0, i64 %482
  %484 = load float, ptr %483, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %485 = getelementptr inbounds float, ptr %468, i64 %474
  store float %484, ptr %485, align 4, !tbaa !7, !invariant.group !48
  %486 = fmul contract float %484, %484
  %487 = fadd contract float %475, %486
  %488 = or disjoint i64 %474, 2
  %489 = trunc i64 %477 to i32
  %490 = add nuw nsw i32 %467, %489
  %491 = mul nsw i32 %490, %4
  %492 = add nsw i32 %491, %11
  %493 = sext i32 %492 to i64
  %494 = getelementptr inbounds float, ptr %0, i64 %493
  %495 = load float, ptr %494, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %496 = getelementptr inbounds float, ptr %468, i64 %477
  store float %495, ptr %496, align 4, !tbaa !7, !invariant.group !48
  %497 = fmul contract float %495, %495
  %498 = fadd contract float %487, %497
  %499 = or disjoint i64 %474, 3
  %500 = trunc i64 %488 to i32
  %501 = add nuw nsw i32 %467, %500
  %502 = mul nsw i32 %501, %4
  %503 = add nsw i32 %502, %11
  %504 = sext i32 %503 to i64
  %505 = getelementptr inbounds float, ptr %0, i64 %504
  %506 = load float, ptr %505, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %507 = getelementptr inbounds float, ptr %468, i64 %488
  store float %506, ptr %507, align 4, !tbaa !7, !invariant.group !48
  %508 = fmul contract float %506, %506
  %509 = fadd contract float %498, %508
  %510 = add nuw nsw i64 %474, 4
  %511 = trunc i64 %499 to i32
  %512 = add nuw nsw i32 %467, %511
  %513 = mul nsw i32 %512, %4
  %514 = add nsw i32 %513, %11
  %515 = sext i32 %514 to i64
  %516 = getelementptr inbounds float, ptr %0, i64 %515
  %517 = load float, ptr %516, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %518 = getelementptr inbounds float, ptr %468, i64 %499
  store float %517, ptr %518, align 4, !tbaa !7, !invariant.group !48
  %519 = fmul contract float %517, %517
  %520 = fadd contract float %509, %519
  %521 = add i64 %476, 4
  %522 = icmp eq i64 %521, %472
  br i1 %522, label %523, label %473, !llvm.loop !27

523:                                              ; preds = %473, %461
  %524 = phi float [ poison, %461 ], [ %520, %473 ]
  %525 = phi i64 [ 0, %461 ], [ %510, %473 ]
  %526 = phi float [ 0.000000e+00, %461 ], [ %520, %473 ]
  %527 = icmp eq i64 %469, 0
  br i1 %527, label %545, label %528

528:                                              ; preds = %523, %528
  %529 = phi i64 [ %532, %528 ], [ %525, %523 ]
  %530 = phi float [ %542, %528 ], [ %526, %523 ]
  %531 = phi i64 [ %543, %528 ], [ 0, %523 ]
  %532 = add nuw nsw i64 %529, 1
  %533 = trunc i64 %529 to i32
  %534 = add nuw nsw i32 %467, %533
  %535 = mul nsw i32 %534, %4
  %536 = add nsw i32 %535, %11
  %537 = sext i32 %536 to i64
  %538 = getelementptr inbounds float, ptr %0, i64 %537
  %539 = load float, ptr %538, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %540 = getelementptr inbounds float, ptr %468, i64 %529
  store float %539, ptr %540, align 4, !tbaa !7, !invariant.group !48
  %541 = fmul contract float %539, %539
  %542 = fadd contract float %530, %541
  %543 = add i64 %531, 1
  %544 = icmp eq i64 %543, %469
  br i1 %544, label %545, label %528, !llvm.loop !49

545:                                              ; preds = %528, %523
  %546 = phi float [ %524, %523 ], [ %542, %528 ]
  %547 = mul nsw i32 %4, 6
  %548 = add nsw i32 %547, %11
  %549 = sext i32 %548 to i64
  %550 = getelementptr inbounds float, ptr %2, i64 %549
  store float %546, ptr %550, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %551 = mul nuw nsw i32 %5, 7
  %552 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !50
  %553 = and i64 %16, 3
  %554 = icmp ult i32 %5, 4
  br i1 %554, label %607, label %555

555:                                              ; preds = %545
  %556 = and i64 %16, 2147483644
  br label %557

557:                                              ; preds = %557, %555
  %558 = phi i64 [ 0, %555 ], [ %594, %557 ]
  %559 = phi float [ 0.000000e+00, %555 ], [ %604, %557 ]
  %560 = phi i64 [ 0, %555 ], [ %605, %557 ]
  %561 = or disjoint i64 %558, 1
  %562 = trunc i64 %558 to i32
  %563 = add nuw nsw i32 %551, %562
  %564 = mul nsw i32 %563, %4
  %565 = add nsw i32 %564, %11
  %566 = sext i32 %565 to i64
  %567 = getelementptr inbounds float, ptr %0, i64 %566
  %568 = load float, ptr %567, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %569 = getelementptr inbounds float, ptr %552, i64 %558
  store float %568, ptr %569, align 4, !tbaa !7, !invariant.group !52
  %570 = fmul contract float %568, %568
  %571 = fadd contract float %559, %570
  %572 = or disjoint i64 %558, 2
  %573 = trunc i64 %561 to i32
  %574 = add nuw nsw i32 %551, %573
  %575 = mul nsw i32 %574, %4
  %576 = add nsw i32 %575, %11
  %577 = sext i32 %576 to i64
  %578 = getelementptr inbounds float, ptr %0, i64 %577
  %579 = load float, ptr %578, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %580 = getelementptr inbounds float, ptr %552, i64 %561
  store float %579, ptr %580, align 4, !tbaa !7, !invariant.group !52
  %581 = fmul contract float %579, %579
  %582 = fadd contract float %571, %581
  %583 = or disjoint i64 %558, 3
  %584 = trunc i64 %572 to i32
  %585 = add nuw nsw i32 %551, %584
  %586 = mul nsw i32 %585, %4
  %587 = add nsw i32 %586, %11
  %588 = sext i32 %587 to i64
  %589 = getelementptr inbounds float, ptr %0, i64 %588
  %590 = load float, ptr %589, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %591 = getelementptr inbounds float, ptr %552, i64 %572
  store float %590, ptr %591, align 4, !tbaa !7, !invariant.group !52
  %592 = fmul contract float %590, %590
  %593 = fadd contract float %582, %592
  %594 = add nuw nsw i64 %558, 4
  %595 = trunc i64 %583 to i32
  %596 = add nuw nsw i32 %551, %595
  %597 = mul nsw i32 %596, %4
  %598 = add nsw i32 %597, %11
  %599 = sext i32 %598 to i64
  %600 = getelementptr inbounds float, ptr %0, i64 %599
  %601 = load float, ptr %600, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %602 = getelementptr inbounds float, ptr %552, i64 %583
  store float %601, ptr %602, align 4, !tbaa !7, !invariant.group !52
  %603 = fmul contract float %601, %601
  %604 = fadd contract float %593, %603
  %605 = add i64 %560, 4
  %606 = icmp eq i64 %605, %556
  br i1 %606, label %607, label %557, !llvm.loop !27

607:                                              ; preds = %557, %545
  %608 = phi float [ poison, %545 ], [ %604, %557 ]
  %609 = phi i64 [ 0, %545 ], [ %594, %557 ]
  %610 = phi float [ 0.000000e+00, %545 ], [ %604, %557 ]
  %611 = icmp eq i64 %553, 0
  br i1 %611, label %629, label %612

612:                                              ; preds = %607, %612
  %613 = phi i64 [ %616, %612 ], [ %609, %607 ]
  %614 = phi float [ %626, %612 ], [ %610, %607 ]
  %615 = phi i64 [ %627, %612 ], [ 0, %607 ]
  %616 = add nuw nsw i64 %613, 1
  %617 = trunc i64 %613 to i32
  %618 = add nuw nsw i32 %551, %617
  %619 = mul nsw i32 %618, %4
  %620 = add nsw i32 %619, %11
  %621 = sext i32 %620 to i64
  %622 = getelementptr inbounds float, ptr %0, i64 %621
  %623 = load float, ptr %622, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %624 = getelementptr inbounds float, ptr %552, i64 %613
  store float %623, ptr %624, align 4, !tbaa !7, !invariant.group !52
  %625 = fmul contract float %623, %623
  %626 = fadd contract float %614, %625
  %627 = add i64 %615, 1
  %628 = icmp eq i64 %627, %553
  br i1 %628, label %629, label %612, !llvm.loop !53

629:                                              ; preds = %612, %607
  %630 = phi float [ %608, %607 ], [ %626, %612 ]
  %631 = mul nsw i32 %4, 7
  %632 = add nsw i32 %631, %11
  %633 = sext i32 %632 to i64
  %634 = getelementptr inbounds float, ptr %2, i64 %633
  store float %630, ptr %634, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %635 = shl nuw nsw i32 %5, 3
  %636 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !54
  %637 = and i64 %16, 3
  %638 = icmp ult i32 %5, 4
  br i1 %638, label %691, label %639

639:                                              ; preds = %629
  %640 = and i64 %16, 2147483644
  br label %641

641:                                              ; preds = %641, %639
  %642 = phi i64 [ 0, %639 ], [ %678, %641 ]
  %643 = phi float [ 0.000000e+00, %639 ], [ %688, %641 ]
  %644 = phi i64 [ 0, %639 ], [ %689, %641 ]
  %645 = or disjoint i64 %642, 1
  %646 = trunc i64 %642 to i32
  %647 = add nuw nsw i32 %635, %646
  %648 = mul nsw i32 %647, %4
  %649 = add nsw i32 %648, %11
  %650 = sext i32 %649 to i64
  %651 = getelementptr inbounds float, ptr %0, i64 %650
  %652 = load float, ptr %651, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %653 = getelementptr inbounds float, ptr %636, i64 %642
  store float %652, ptr %653, align 4, !tbaa !7, !invariant.group !56
  %654 = fmul contract float %652, %652
  %655 = fadd contract float %643, %654
  %656 = or disjoint i64 %642, 2
  %657 = trunc i64 %645 to i32
  %658 = add nuw nsw i32 %635, %657
  %659 = mul nsw i32 %658, %4
  %660 = add nsw i32 %659, %11
  %661 = sext i32 %660 to i64
  %662 = getelementptr inbounds float, ptr %0, i64 %661
  %663 = load float, ptr %662, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %664 = getelementptr inbounds float, ptr %636, i64 %645
  store float %663, ptr %664, align 4, !tbaa !7, !invariant.group !56
  %665 = fmul contract float %663, %663
  %666 = fadd contract float %655, %665
  %667 = or disjoint i64 %642, 3
  %668 = trunc i64 %656 to i32
  %669 = add nuw nsw i32 %635, %668
  %670 = mul nsw i32 %669, %4
  %671 = add nsw i32 %670, %11
  %672 = sext i32 %671 to i64
  %673 = getelementptr inbounds float, ptr %0, i64 %672
  %674 = load float, ptr %673, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %675 = getelementptr inbounds float, ptr %636, i64 %656
  store float %674, ptr %675, align 4, !tbaa !7, !invariant.group !56
  %676 = fmul contract float %674, %674
  %677 = fadd contract float %666, %676
  %678 = add nuw nsw i64 %642, 4
  %679 = trunc i64 %667 to i32
  %680 = add nuw nsw i32 %635, %679
  %681 = mul nsw i32 %680, %4
  %682 = add nsw i32 %681, %11
  %683 = sext i32 %682 to i64
  %684 = getelementptr inbounds float, ptr %0, i64 %683
  %685 = load float, ptr %684, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %686 = getelementptr inbounds float, ptr %636, i64 %667
  store float %685, ptr %686, align 4, !tbaa !7, !invariant.group !56
  %687 = fmul contract float %685, %685
  %688 = fadd contract float %677, %687
  %689 = add i64 %644, 4
  %690 = icmp eq i64 %689, %640
  br i1 %690, label %691, label %641, !llvm.loop !27

691:                                              ; preds = %641, %629
  %692 = phi float [ poison, %629 ], [ %688, %641 ]
  %693 = phi i64 [ 0, %629 ], [ %678, %641 ]
  %694 = phi float [ 0.000000e+00, %629 ], [ %688, %641 ]
  %695 = icmp eq i64 %637, 0
  br i1 %695, label %713, label %696

696:                                              ; preds = %691, %696
  %697 = phi i64 [ %700, %696 ], [ %693, %691 ]
  %698 = phi float [ %710, %696 ], [ %694, %691 ]
  %699 = phi i64 [ %711, %696 ], [ 0, %691 ]
  %700 = add nuw nsw i64 %697, 1
  %701 = trunc i64 %697 to i32
  %702 = add nuw nsw i32 %635, %701
  %703 = mul nsw i32 %702, %4
  %704 = add nsw i32 %703, %11
  %705 = sext i32 %704 to i64
  %706 = getelementptr inbounds float, ptr %0, i64 %705
  %707 = load float, ptr %706, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %708 = getelementptr inbounds float, ptr %636, i64 %697
  store float %707, ptr %708, align 4, !tbaa !7, !invariant.group !56
  %709 = fmul contract float %707, %707
  %710 = fadd contract float %698, %709
  %711 = add i64 %699, 1
  %712 = icmp eq i64 %711, %637
  br i1 %712, label %713, label %696, !llvm.loop !57

713:                                              ; preds = %696, %691
  %714 = phi float [ %692, %691 ], [ %710, %696 ]
  %715 = shl nsw i32 %4, 3
  %716 = add nsw i32 %715, %11
  %717 = sext i32 %716 to i64
  %718 = getelementptr inbounds float, ptr %2, i64 %717
  store float %714, ptr %718, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %719 = mul nuw nsw i32 %5, 9
  %720 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !58
  %721 = and i64 %16, 3
  %722 = icmp ult i32 %5, 4
  br i1 %722, label %775, label %723

723:                                              ; preds = %713
  %724 = and i64 %16, 2147483644
  br label %725

725:                                              ; preds = %725, %723
  %726 = phi i64 [ 0, %723 ], [ %762, %725 ]
  %727 = phi float [ 0.000000e+00, %723 ], [ %772, %725 ]
  %728 = phi i64 [ 0, %723 ], [ %773, %725 ]
  %729 = or disjoint i64 %726, 1
  %730 = trunc i64 %726 to i32
  %731 = add nuw nsw i32 %719, %730
  %732 = mul nsw i32 %731, %4
  %733 = add nsw i32 %732, %11
  %734 = sext i32 %733 to i64
  %735 = getelementptr inbounds float, ptr %0, i64 %734
  %736 = load float, ptr %735, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %737 = getelementptr inbounds float, ptr %720, i64 %726
  store float %736, ptr %737, align 4, !tbaa !7, !invariant.group !60
  %738 = fmul contract float %736, %736
  %739 = fadd contract float %727, %738
  %740 = or disjoint i64 %726, 2
  %741 = trunc i64 %729 to i32
  %742 = add nuw nsw i32 %719, %741
  %743 = mul nsw i32 %742, %4
  %744 = add nsw i32 %743, %11
  %745 = sext i32 %744 to i64
  %746 = getelementptr inbounds float, ptr %0, i64 %745
  %747 = load float, ptr %746, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %748 = getelementptr inbounds float, ptr %720, i64 %729
  store float %747, ptr %748, align 4, !tbaa !7, !invariant.group !60
  %749 = fmul contract float %747, %747
  %750 = fadd contract float %739, %749
  %751 = or disjoint i64 %726, 3
  %752 = trunc i64 %740 to i32
  %753 = add nuw nsw i32 %719, %752
  %754 = mul nsw i32 %753, %4
  %755 = add nsw i32 %754, %11
  %756 = sext i32 %755 to i64
  %757 = getelementptr inbounds float, ptr %0, i64 %756
  %758 = load float, ptr %757, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %759 = getelementptr inbounds float, ptr %720, i64 %740
  store float %758, ptr %759, align 4, !tbaa !7, !invariant.group !60
  %760 = fmul contract float %758, %758
  %761 = fadd contract float %750, %760
  %762 = add nuw nsw i64 %726, 4
  %763 = trunc i64 %751 to i32
  %764 = add nuw nsw i32 %719, %763
  %765 = mul nsw i32 %764, %4
  %766 = add nsw i32 %765, %11
  %767 = sext i32 %766 to i64
  %768 = getelementptr inbounds float, ptr %0, i64 %767
  %769 = load float, ptr %768, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %770 = getelementptr inbounds float, ptr %720, i64 %751
  store float %769, ptr %770, align 4, !tbaa !7, !invariant.group !60
  %771 = fmul contract float %769, %769
  %772 = fadd contract float %761, %771
  %773 = add i64 %728, 4
  %774 = icmp eq i64 %773, %724
  br i1 %774, label %775, label %725, !llvm.loop !27

775:                                              ; preds = %725, %713
  %776 = phi float [ poison, %713 ], [ %772, %725 ]
  %777 = phi i64 [ 0, %713 ], [ %762, %725 ]
  %778 = phi float [ 0.000000e+00, %713 ], [ %772, %725 ]
  %779 = icmp eq i64 %721, 0
  br i1 %779, label %797, label %780

780:                                              ; preds = %775, %780
  %781 = phi i64 [ %784, %780 ], [ %777, %775 ]
  %782 = phi float [ %794, %780 ], [ %778, %775 ]
  %783 = phi i64 [ %795, %780 ], [ 0, %775 ]
  %784 = add nuw nsw i64 %781, 1
  %785 = trunc i64 %781 to i32
  %786 = add nuw nsw i32 %719, %785
  %787 = mul nsw i32 %786, %4
  %788 = add nsw i32 %787, %11
  %789 = sext i32 %788 to i64
  %790 = getelementptr inbounds float, ptr %0, i64 %789
  %791 = load float, ptr %790, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %792 = getelementptr inbounds float, ptr %720, i64 %781
  store float %791, ptr %792, align 4, !tbaa !7, !invariant.group !60
  %793 = fmul contract float %791, %791
  %794 = fadd contract float %782, %793
  %795 = add i64 %783, 1
  %796 = icmp eq i64 %795, %721
  br i1 %796, label %797, label %780, !llvm.loop !61

797:                                              ; preds = %780, %775
  %798 = phi float [ %776, %775 ], [ %794, %780 ]
  %799 = mul nsw i32 %4, 9
  %800 = add nsw i32 %799, %11
  %801 = sext i32 %800 to i64
  %802 = getelementptr inbounds float, ptr %2, i64 %801
  store float %798, ptr %802, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %803 = mul nuw nsw i32 %5, 10
  %804 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !62
  %805 = and i64 %16, 3
  %806 = icmp ult i32 %5, 4
  br i1 %806, label %859, label %807

807:                                              ; preds = %797
  %808 = and i64 %16, 2147483644
  br label %809

809:                                              ; preds = %809, %807
  %810 = phi i64 [ 0, %807 ], [ %846, %809 ]
  %811 = phi float [ 0.000000e+00, %807 ], [ %856, %809 ]
  %812 = phi i64 [ 0, %807 ], [ %857, %809 ]
  %813 = or disjoint i64 %810, 1
  %814 = trunc i64 %810 to i32
  %815 = add nuw nsw i32 %803, %814
  %816 = mul nsw i32 %815, %4
  %817 = add nsw i32 %816, %11
  %818 = sext i32 %817 to i64
  %819 = getelementptr inbounds float, ptr %0, i64 %818
  %820 = load float, ptr %819, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %821 = getelementptr inbounds float, ptr %804, i64 %810
  store float %820, ptr %821, align 4, !tbaa !7, !invariant.group !64
  %822 = fmul contract float %820, %820
  %823 = fadd contract float %811, %822
  %824 = or disjoint i64 %810, 2
  %825 = trunc i64 %813 to i32
  %826 = add nuw nsw i32 %803, %825
  %827 = mul nsw i32 %826, %4
  %828 = add nsw i32 %827, %11
  %829 = sext i32 %828 to i64
  %830 = getelementptr inbounds float, ptr %0, i64 %829
  %831 = load float, ptr %830, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %832 = getelementptr inbounds float, ptr %804, i64 %813
  store float %831, ptr %832, align 4, !tbaa !7, !invariant.group !64
  %833 = fmul contract float %831, %831
  %834 = fadd contract float %823, %833
  %835 = or disjoint i64 %810, 3
  %836 = trunc i64 %824 to i32
  %837 = add nuw nsw i32 %803, %836
  %838 = mul nsw i32 %837, %4
  %839 = add nsw i32 %838, %11
  %840 = sext i32 %839 to i64
  %841 = getelementptr inbounds float, ptr %0, i64 %840
  %842 = load float, ptr %841, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %843 = getelementptr inbounds float, ptr %804, i64 %824
  store float %842, ptr %843, align 4, !tbaa !7, !invariant.group !64
  %844 = fmul contract float %842, %842
  %845 = fadd contract float %834, %844
  %846 = add nuw nsw i64 %810, 4
  %847 = trunc i64 %835 to i32
  %848 = add nuw nsw i32 %803, %847
  %849 = mul nsw i32 %848, %4
  %850 = add nsw i32 %849, %11
  %851 = sext i32 %850 to i64
  %852 = getelementptr inbounds float, ptr %0, i64 %851
  %853 = load float, ptr %852, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %854 = getelementptr inbounds float, ptr %804, i64 %835
  store float %853, ptr %854, align 4, !tbaa !7, !invariant.group !64
  %855 = fmul contract float %853, %853
  %856 = fadd contract float %845, %855
  %857 = add i64 %812, 4
  %858 = icmp eq i64 %857, %808
  br i1 %858, label %859, label %809, !llvm.loop !27

859:                                              ; preds = %809, %797
  %860 = phi float [ poison, %797 ], [ %856, %809 ]
  %861 = phi i64 [ 0, %797 ], [ %846, %809 ]
  %862 = phi float [ 0.000000e+00, %797 ], [ %856, %809 ]
  %863 = icmp eq i64 %805, 0
  br i1 %863, label %881, label %864

864:                                              ; preds = %859, %864
  %865 = phi i64 [ %868, %864 ], [ %861, %859 ]
  %866 = phi float [ %878, %864 ], [ %862, %859 ]
  %867 = phi i64 [ %879, %864 ], [ 0, %859 ]
  %868 = add nuw nsw i64 %865, 1
  %869 = trunc i64 %865 to i32
  %870 = add nuw nsw i32 %803, %869
  %871 = mul nsw i32 %870, %4
  %872 = add nsw i32 %871, %11
  %873 = sext i32 %872 to i64
  %874 = getelementptr inbounds float, ptr %0, i64 %873
  %875 = load float, ptr %874, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %876 = getelementptr inbounds float, ptr %804, i64 %865
  store float %875, ptr %876, align 4, !tbaa !7, !invariant.group !64
  %877 = fmul contract float %875, %875
  %878 = fadd contract float %866, %877
  %879 = add i64 %867, 1
  %880 = icmp eq i64 %879, %805
  br i1 %880, label %881, label %864, !llvm.loop !65

881:                                              ; preds = %864, %859
  %882 = phi float [ %860, %859 ], [ %878, %864 ]
  %883 = mul nsw i32 %4, 10
  %884 = add nsw i32 %883, %11
  %885 = sext i32 %884 to i64
  %886 = getelementptr inbounds float, ptr %2, i64 %885
  store float %882, ptr %886, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %887 = mul nuw nsw i32 %5, 11
  %888 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !66
  %889 = and i64 %16, 3
  %890 = icmp ult i64 %19, 3
  br i1 %890, label %943, label %891

891:                                              ; preds = %881
  %892 = and i64 %16, 2147483644
  br label %893

893:                                              ; preds = %893, %891
  %894 = phi i64 [ 0, %891 ], [ %930, %893 ]
  %895 = phi float [ 0.000000e+00, %891 ], [ %940, %893 ]
  %896 = phi i64 [ 0, %891 ], [ %941, %893 ]
  %897 = or disjoint i64 %894, 1
  %898 = trunc i64 %894 to i32
  %899 = add nuw nsw i32 %887, %898
  %900 = mul nsw i32 %899, %4
  %901 = add nsw i32 %900, %11
  %902 = sext i32 %901 to i64
  %903 = getelementptr inbounds float, ptr %0, i64 %902
  %904 = load float, ptr %903, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %905 = getelementptr inbounds float, ptr %888, i64 %894
  store float %904, ptr %905, align 4, !tbaa !7, !invariant.group !68
  %906 = fmul contract float %904, %904
  %907 = fadd contract float %895, %906
  %908 = or disjoint i64 %894, 2
  %909 = trunc i64 %897 to i32
  %910 = add nuw nsw i32 %887, %909
  %911 = mul nsw i32 %910, %4
  %912 = add nsw i32 %911, %11
  %913 = sext i32 %912 to i64
  %914 = getelementptr inbounds float, ptr %0, i64 %913
  %915 = load float, ptr %914, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %916 = getelementptr inbounds float, ptr %888, i64 %897
  store float %915, ptr %916, align 4, !tbaa !7, !invariant.group !68
  %917 = fmul contract float %915, %915
  %918 = fadd contract float %907, %917
  %919 = or disjoint i64 %894, 3
  %920 = trunc i64 %908 to i32
  %921 = add nuw nsw i32 %887, %920
  %922 = mul nsw i32 %921, %4
  %923 = add nsw i32 %922, %11
  %924 = sext i32 %923 to i64
  %925 = getelementptr inbounds float, ptr %0, i64 %924
  %926 = load float, ptr %925, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %927 = getelementptr inbounds float, ptr %888, i64 %908
  store float %926, ptr %927, align 4, !tbaa !7, !invariant.group !68
  %928 = fmul contract float %926, %926
  %929 = fadd contract float %918, %928
  %930 = add nuw nsw i64 %894, 4
  %931 = trunc i64 %919 to i32
  %932 = add nuw nsw i32 %887, %931
  %933 = mul nsw i32 %932, %4
  %934 = add nsw i32 %933, %11
  %935 = sext i32 %934 to i64
  %936 = getelementptr inbounds float, ptr %0, i64 %935
  %937 = load float, ptr %936, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %938 = getelementptr inbounds float, ptr %888, i64 %919
  store float %937, ptr %938, align 4, !tbaa !7, !invariant.group !68
  %939 = fmul contract float %937, %937
  %940 = fadd contract float %929, %939
  %941 = add i64 %896, 4
  %942 = icmp eq i64 %941, %892
  br i1 %942, label %943, label %893, !llvm.loop !27

943:                                              ; preds = %893, %881
  %944 = phi float [ poison, %881 ], [ %940, %893 ]
  %945 = phi i64 [ 0, %881 ], [ %930, %893 ]
  %946 = phi float [ 0.000000e+00, %881 ], [ %940, %893 ]
  %947 = icmp eq i64 %889, 0
  br i1 %947, label %965, label %948

948:                                              ; preds = %943, %948
  %949 = phi i64 [ %952, %948 ], [ %945, %943 ]
  %950 = phi float [ %962, %948 ], [ %946, %943 ]
  %951 = phi i64 [ %963, %948 ], [ 0, %943 ]
  %952 = add nuw nsw i64 %949, 1
  %953 = trunc i64 %949 to i32
  %954 = add nuw nsw i32 %887, %953
  %955 = mul nsw i32 %954, %4
  %956 = add nsw i32 %955, %11
  %957 = sext i32 %956 to i64
  %958 = getelementptr inbounds float, ptr %0, i64 %957
  %959 = load float, ptr %958, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %960 = getelementptr inbounds float, ptr %888, i64 %949
  store float %959, ptr %960, align 4, !tbaa !7, !invariant.group !68
  %961 = fmul contract float %959, %959
  %962 = fadd contract float %950, %961
  %963 = add i64 %951, 1
  %964 = icmp eq i64 %963, %889
  br i1 %964, label %965, label %948, !llvm.loop !69

965:                                              ; preds = %948, %943
  %966 = phi float [ %944, %943 ], [ %962, %948 ]
  %967 = mul nsw i32 %4, 11
  %968 = add nsw i32 %967, %11
  %969 = sext i32 %968 to i64
  %970 = getelementptr inbounds float, ptr %2, i64 %969
  store float %966, ptr %970, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %971 = mul nuw nsw i32 %5, 12
  %972 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !70
  %973 = and i64 %16, 3
  %974 = icmp ult i64 %19, 3
  br i1 %974, label %1027, label %975

975:                                              ; preds = %965
  %976 = and i64 %16, 2147483644
  br label %977

977:                                              ; preds = %977, %975
  %978 = phi i64 [ 0, %975 ], [ %1014, %977 ]
  %979 = phi float [ 0.000000e+00, %975 ], [ %1024, %977 ]
  %980 = phi i64 [ 0, %975 ], [ %1025, %977 ]
  %981 = or disjoint i64 %978, 1
  %982 = trunc i64 %978 to i32
  %983 = add nuw nsw i32 %971, %982
  %984 = mul nsw i32 %983, %4
  %985 = add nsw i32 %984, %11
  %986 = sext i32 %985 to i64
  %987 = getelementptr inbounds float, ptr %0, i64 %986
  %988 = load float, ptr %987, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %989 = getelementptr inbounds float, ptr %972, i64 %978
  store float %988, ptr %989, align 4, !tbaa !7, !invariant.group !72
  %990 = fmul contract float %988, %988
  %991 = fadd contract float %979, %990
  %992 = or disjoint i64 %978, 2
  %993 = trunc i64 %981 to i32
  %994 = add nuw nsw i32 %971, %993
  %995 = mul nsw i32 %994, %4
  %996 = add nsw i32 %995, %11
  %997 = sext i32 %996 to i64
  %998 = getelementptr inbounds float, ptr %0, i64 %997
  %999 = load float, ptr %998, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1000 = getelementptr inbounds float, ptr %972, i64 %981
  store float %999, ptr %1000, align 4, !tbaa !7, !invariant.group !72
  %1001 = fmul contract float %999, %999
  %1002 = fadd contract float %991, %1001
  %1003 = or disjoint i64 %978, 3
  %1004 = trunc i64 %992 to i32
  %1005 = add nuw nsw i32 %971, %1004
  %1006 = mul nsw i32 %1005, %4
  %1007 = add nsw i32 %1006, %11
  %1008 = sext i32 %1007 to i64
  %1009 = getelementptr inbounds float, ptr %0, i64 %1008
  %1010 = load float, ptr %1009, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1011 = getelementptr inbounds float, ptr %972, i64 %992
  store float %1010, ptr %1011, align 4, !tbaa !7, !invariant.group !72
  %1012 = fmul contract float %1010, %1010
  %1013 = fadd contract float %1002, %1012
  %1014 = add nuw nsw i64 %978, 4
  %1015 = trunc i64 %1003 to i32
  %1016 = add nuw nsw i32 %971, %1015
  %1017 = mul nsw i32 %1016, %4
  %1018 = add nsw i32 %1017, %11
  %1019 = sext i32 %1018 to i64
  %1020 = getelementptr inbounds float, ptr %0, i64 %1019
  %1021 = load float, ptr %1020, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1022 = getelementptr inbounds float, ptr %972, i64 %1003
  store float %1021, ptr %1022, align 4, !tbaa !7, !invariant.group !72
  %1023 = fmul contract float %1021, %1021
  %1024 = fadd contract float %1013, %1023
  %1025 = add i64 %980, 4
  %1026 = icmp eq i64 %1025, %976
  br i1 %1026, label %1027, label %977, !llvm.loop !27

1027:                                             ; preds = %977, %965
  %1028 = phi float [ poison, %965 ], [ %1024, %977 ]
  %1029 = phi i64 [ 0, %965 ], [ %1014, %977 ]
  %1030 = phi float [ 0.000000e+00, %965 ], [ %1024, %977 ]
  %1031 = icmp eq i64 %973, 0
  br i1 %1031, label %1049, label %1032

1032:                                             ; preds = %1027, %1032
  %1033 = phi i64 [ %1036, %1032 ], [ %1029, %1027 ]
  %1034 = phi float [ %1046, %1032 ], [ %1030, %1027 ]
  %1035 = phi i64 [ %1047, %1032 ], [ 0, %1027 ]
  %1036 = add nuw nsw i64 %1033, 1
  %1037 = trunc i64 %1033 to i32
  %1038 = add nuw nsw i32 %971, %1037
  %1039 = mul nsw i32 %1038, %4
  %1040 = add nsw i32 %1039, %11
  %1041 = sext i32 %1040 to i64
  %1042 = getelementptr inbounds float, ptr %0, i64 %1041
  %1043 = load float, ptr %1042, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1044 = getelementptr inbounds float, ptr %972, i64 %1033
  store float %1043, ptr %1044, align 4, !tbaa !7, !invariant.group !72
  %1045 = fmul contract float %1043, %1043
  %1046 = fadd contract float %1034, %1045
  %1047 = add i64 %1035, 1
  %1048 = icmp eq i64 %1047, %973
  br i1 %1048, label %1049, label %1032, !llvm.loop !73

1049:                                             ; preds = %1032, %1027
  %1050 = phi float [ %1028, %1027 ], [ %1046, %1032 ]
  %1051 = mul nsw i32 %4, 12
  %1052 = add nsw i32 %1051, %11
  %1053 = sext i32 %1052 to i64
  %1054 = getelementptr inbounds float, ptr %2, i64 %1053
  store float %1050, ptr %1054, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1055 = mul nuw nsw i32 %5, 13
  %1056 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !74
  %1057 = and i64 %16, 3
  %1058 = icmp ult i64 %19, 3
  br i1 %1058, label %1111, label %1059

1059:                                             ; preds = %1049
  %1060 = and i64 %16, 2147483644
  br label %1061

1061:                                             ; preds = %1061, %1059
  %1062 = phi i64 [ 0, %1059 ], [ %1098, %1061 ]
  %1063 = phi float [ 0.000000e+00, %1059 ], [ %1108, %1061 ]
  %1064 = phi i64 [ 0, %1059 ], [ %1109, %1061 ]
  %1065 = or disjoint i64 %1062, 1
  %1066 = trunc i64 %1062 to i32
  %1067 = add nuw nsw i32 %1055, %1066
  %1068 = mul nsw i32 %1067, %4
  %1069 = add nsw i32 %1068, %11
  %1070 = sext i32 %1069 to i64
  %1071 = getelementptr inbounds float, ptr %0, i64 %1070
  %1072 = load float, ptr %1071, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1073 = getelementptr inbounds float, ptr %1056, i64 %1062
  store float %1072, ptr %1073, align 4, !tbaa !7, !invariant.group !76
  %1074 = fmul contract float %1072, %1072
  %1075 = fadd contract float %1063, %1074
  %1076 = or disjoint i64 %1062, 2
  %1077 = trunc i64 %1065 to i32
  %1078 = add nuw nsw i32 %1055, %1077
  %1079 = mul nsw i32 %1078, %4
  %1080 = add nsw i32 %1079, %11
  %1081 = sext i32 %1080 to i64
  %1082 = getelementptr inbounds float, ptr %0, i64 %1081
  %1083 = load float, ptr %1082, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1084 = getelementptr inbounds float, ptr %1056, i64 %1065
  store float %1083, ptr %1084, align 4, !tbaa !7, !invariant.group !76
  %1085 = fmul contract float %1083, %1083
  %1086 = fadd contract float %1075, %1085
  %1087 = or disjoint i64 %1062, 3
  %1088 = trunc i64 %1076 to i32
  %1089 = add nuw nsw i32 %1055, %1088
  %1090 = mul nsw i32 %1089, %4
  %1091 = add nsw i32 %1090, %11
  %1092 = sext i32 %1091 to i64
  %1093 = getelementptr inbounds float, ptr %0, i64 %1092
  %1094 = load float, ptr %1093, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1095 = getelementptr inbounds float, ptr %1056, i64 %1076
  store float %1094, ptr %1095, align 4, !tbaa !7, !invariant.group !76
  %1096 = fmul contract float %1094, %1094
  %1097 = fadd contract float %1086, %1096
  %1098 = add nuw nsw i64 %1062, 4
  %1099 = trunc i64 %1087 to i32
  %1100 = add nuw nsw i32 %1055, %1099
  %1101 = mul nsw i32 %1100, %4
  %1102 = add nsw i32 %1101, %11
  %1103 = sext i32 %1102 to i64
  %1104 = getelementptr inbounds float, ptr %0, i64 %1103
  %1105 = load float, ptr %1104, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1106 = getelementptr inbounds float, ptr %1056, i64 %1087
  store float %1105, ptr %1106, align 4, !tbaa !7, !invariant.group !76
  %1107 = fmul contract float %1105, %1105
  %1108 = fadd contract float %1097, %1107
  %1109 = add i64 %1064, 4
  %1110 = icmp eq i64 %1109, %1060
  br i1 %1110, label %1111, label %1061, !llvm.loop !27

1111:                                             ; preds = %1061, %1049
  %1112 = phi float [ poison, %1049 ], [ %1108, %1061 ]
  %1113 = phi i64 [ 0, %1049 ], [ %1098, %1061 ]
  %1114 = phi float [ 0.000000e+00, %1049 ], [ %1108, %1061 ]
  %1115 = icmp eq i64 %1057, 0
  br i1 %1115, label %1133, label %1116

1116:                                             ; preds = %1111, %1116
  %1117 = phi i64 [ %1120, %1116 ], [ %1113, %1111 ]
  %1118 = phi float [ %1130, %1116 ], [ %1114, %1111 ]
  %1119 = phi i64 [ %1131, %1116 ], [ 0, %1111 ]
  %1120 = add nuw nsw i64 %1117, 1
  %1121 = trunc i64 %1117 to i32
  %1122 = add nuw nsw i32 %1055, %1121
  %1123 = mul nsw i32 %1122, %4
  %1124 = add nsw i32 %1123, %11
  %1125 = sext i32 %1124 to i64
  %1126 = getelementptr inbounds float, ptr %0, i64 %1125
  %1127 = load float, ptr %1126, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1128 = getelementptr inbounds float, ptr %1056, i64 %1117
  store float %1127, ptr %1128, align 4, !tbaa !7, !invariant.group !76
  %1129 = fmul contract float %1127, %1127
  %1130 = fadd contract float %1118, %1129
  %1131 = add i64 %1119, 1
  %1132 = icmp eq i64 %1131, %1057
  br i1 %1132, label %1133, label %1116, !llvm.loop !77

1133:                                             ; preds = %1116, %1111
  %1134 = phi float [ %1112, %1111 ], [ %1130, %1116 ]
  %1135 = mul nsw i32 %4, 13
  %1136 = add nsw i32 %1135, %11
  %1137 = sext i32 %1136 to i64
  %1138 = getelementptr inbounds float, ptr %2, i64 %1137
  store float %1134, ptr %1138, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1139 = mul nuw nsw i32 %5, 14
  %1140 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !78
  %1141 = and i64 %16, 3
  %1142 = icmp ult i64 %19, 3
  br i1 %1142, label %1195, label %1143

1143:                                             ; preds = %1133
  %1144 = and i64 %16, 2147483644
  br label %1145

1145:                                             ; preds = %1145, %1143
  %1146 = phi i64 [ 0, %1143 ], [ %1182, %1145 ]
  %1147 = phi float [ 0.000000e+00, %1143 ], [ %1192, %1145 ]
  %1148 = phi i64 [ 0, %1143 ], [ %1193, %1145 ]
  %1149 = or disjoint i64 %1146, 1
  %1150 = trunc i64 %1146 to i32
  %1151 = add nuw nsw i32 %1139, %1150
  %1152 = mul nsw i32 %1151, %4
  %1153 = add nsw i32 %1152, %11
  %1154 = sext i32 %1153 to i64
  %1155 = getelementptr inbounds float, ptr %0, i64 %1154
  %1156 = load float, ptr %1155, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1157 = getelementptr inbounds float, ptr %1140, i64 %1146
  store float %1156, ptr %1157, align 4, !tbaa !7, !invariant.group !80
  %1158 = fmul contract float %1156, %1156
  %1159 = fadd contract float %1147, %1158
  %1160 = or disjoint i64 %1146, 2
  %1161 = trunc i64 %1149 to i32
  %1162 = add nuw nsw i32 %1139, %1161
  %1163 = mul nsw i32 %1162, %4
  %1164 = add nsw i32 %1163, %11
  %1165 = sext i32 %1164 to i64
  %1166 = getelementptr inbounds float, ptr %0, i64 %1165
  %1167 = load float, ptr %1166, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1168 = getelementptr inbounds float, ptr %1140, i64 %1149
  store float %1167, ptr %1168, align 4, !tbaa !7, !invariant.group !80
  %1169 = fmul contract float %1167, %1167
  %1170 = fadd contract float %1159, %1169
  %1171 = or disjoint i64 %1146, 3
  %1172 = trunc i64 %1160 to i32
  %1173 = add nuw nsw i32 %1139, %1172
  %1174 = mul nsw i32 %1173, %4
  %1175 = add nsw i32 %1174, %11
  %1176 = sext i32 %1175 to i64
  %1177 = getelementptr inbounds float, ptr %0, i64 %1176
  %1178 = load float, ptr %1177, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1179 = getelementptr inbounds float, ptr %1140, i64 %1160
  store float %1178, ptr %1179, align 4, !tbaa !7, !invariant.group !80
  %1180 = fmul contract float %1178, %1178
  %1181 = fadd contract float %1170, %1180
  %1182 = add nuw nsw i64 %1146, 4
  %1183 = trunc i64 %1171 to i32
  %1184 = add nuw nsw i32 %1139, %1183
  %1185 = mul nsw i32 %1184, %4
  %1186 = add nsw i32 %1185, %11
  %1187 = sext i32 %1186 to i64
  %1188 = getelementptr inbounds float, ptr %0, i64 %1187
  %1189 = load float, ptr %1188, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1190 = getelementptr inbounds float, ptr %1140, i64 %1171
  store float %1189, ptr %1190, align 4, !tbaa !7, !invariant.group !80
  %1191 = fmul contract float %1189, %1189
  %1192 = fadd contract float %1181, %1191
  %1193 = add i64 %1148, 4
  %1194 = icmp eq i64 %1193, %1144
  br i1 %1194, label %1195, label %1145, !llvm.loop !27

1195:                                             ; preds = %1145, %1133
  %1196 = phi float [ poison, %1133 ], [ %1192, %1145 ]
  %1197 = phi i64 [ 0, %1133 ], [ %1182, %1145 ]
  %1198 = phi float [ 0.000000e+00, %1133 ], [ %1192, %1145 ]
  %1199 = icmp eq i64 %1141, 0
  br i1 %1199, label %1217, label %1200

1200:                                             ; preds = %1195, %1200
  %1201 = phi i64 [ %1204, %1200 ], [ %1197, %1195 ]
  %1202 = phi float [ %1214, %1200 ], [ %1198, %1195 ]
  %1203 = phi i64 [ %1215, %1200 ], [ 0, %1195 ]
  %1204 = add nuw nsw i64 %1201, 1
  %1205 = trunc i64 %1201 to i32
  %1206 = add nuw nsw i32 %1139, %1205
  %1207 = mul nsw i32 %1206, %4
  %1208 = add nsw i32 %1207, %11
  %1209 = sext i32 %1208 to i64
  %1210 = getelementptr inbounds float, ptr %0, i64 %1209
  %1211 = load float, ptr %1210, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1212 = getelementptr inbounds float, ptr %1140, i64 %1201
  store float %1211, ptr %1212, align 4, !tbaa !7, !invariant.group !80
  %1213 = fmul contract float %1211, %1211
  %1214 = fadd contract float %1202, %1213
  %1215 = add i64 %1203, 1
  %1216 = icmp eq i64 %1215, %1141
  br i1 %1216, label %1217, label %1200, !llvm.loop !81

1217:                                             ; preds = %1200, %1195
  %1218 = phi float [ %1196, %1195 ], [ %1214, %1200 ]
  %1219 = mul nsw i32 %4, 14
  %1220 = add nsw i32 %1219, %11
  %1221 = sext i32 %1220 to i64
  %1222 = getelementptr inbounds float, ptr %2, i64 %1221
  store float %1218, ptr %1222, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1223 = mul nuw nsw i32 %5, 15
  %1224 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !82
  %1225 = and i64 %16, 3
  %1226 = icmp ult i64 %19, 3
  br i1 %1226, label %1279, label %1227

1227:                                             ; preds = %1217
  %1228 = and i64 %16, 2147483644
  br label %1229

1229:                                             ; preds = %1229, %1227
  %1230 = phi i64 [ 0, %1227 ], [ %1266, %1229 ]
  %1231 = phi float [ 0.000000e+00, %1227 ], [ %1276, %1229 ]
  %1232 = phi i64 [ 0, %1227 ], [ %1277, %1229 ]
  %1233 = or disjoint i64 %1230, 1
  %1234 = trunc i64 %1230 to i32
  %1235 = add nuw nsw i32 %1223, %1234
  %1236 = mul nsw i32 %1235, %4
  %1237 = add nsw i32 %1236, %11
  %1238 = sext i32 %1237 to i64
  %1239 = getelementptr inbounds float, ptr %0, i64 %1238
  %1240 = load float, ptr %1239, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1241 = getelementptr inbounds float, ptr %1224, i64 %1230
  store float %1240, ptr %1241, align 4, !tbaa !7, !invariant.group !84
  %1242 = fmul contract float %1240, %1240
  %1243 = fadd contract float %1231, %1242
  %1244 = or disjoint i64 %1230, 2
  %1245 = trunc i64 %1233 to i32
  %1246 = add nuw nsw i32 %1223, %1245
  %1247 = mul nsw i32 %1246, %4
  %1248 = add nsw i32 %1247, %11
  %1249 = sext i32 %1248 to i64
  %1250 = getelementptr inbounds float, ptr %0, i64 %1249
  %1251 = load float, ptr %1250, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1252 = getelementptr inbounds float, ptr %1224, i64 %1233
  store float %1251, ptr %1252, align 4, !tbaa !7, !invariant.group !84
  %1253 = fmul contract float %1251, %1251
  %1254 = fadd contract float %1243, %1253
  %1255 = or disjoint i64 %1230, 3
  %1256 = trunc i64 %1244 to i32
  %1257 = add nuw nsw i32 %1223, %1256
  %1258 = mul nsw i32 %1257, %4
  %1259 = add nsw i32 %1258, %11
  %1260 = sext i32 %1259 to i64
  %1261 = getelementptr inbounds float, ptr %0, i64 %1260
  %1262 = load float, ptr %1261, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1263 = getelementptr inbounds float, ptr %1224, i64 %1244
  store float %1262, ptr %1263, align 4, !tbaa !7, !invariant.group !84
  %1264 = fmul contract float %1262, %1262
  %1265 = fadd contract float %1254, %1264
  %1266 = add nuw nsw i64 %1230, 4
  %1267 = trunc i64 %1255 to i32
  %1268 = add nuw nsw i32 %1223, %1267
  %1269 = mul nsw i32 %1268, %4
  %1270 = add nsw i32 %1269, %11
  %1271 = sext i32 %1270 to i64
  %1272 = getelementptr inbounds float, ptr %0, i64 %1271
  %1273 = load float, ptr %1272, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1274 = getelementptr inbounds float, ptr %1224, i64 %1255
  store float %1273, ptr %1274, align 4, !tbaa !7, !invariant.group !84
  %1275 = fmul contract float %1273, %1273
  %1276 = fadd contract float %1265, %1275
  %1277 = add i64 %1232, 4
  %1278 = icmp eq i64 %1277, %1228
  br i1 %1278, label %1279, label %1229, !llvm.loop !27

1279:                                             ; preds = %1229, %1217
  %1280 = phi float [ poison, %1217 ], [ %1276, %1229 ]
  %1281 = phi i64 [ 0, %1217 ], [ %1266, %1229 ]
  %1282 = phi float [ 0.000000e+00, %1217 ], [ %1276, %1229 ]
  %1283 = icmp eq i64 %1225, 0
  br i1 %1283, label %1301, label %1284

1284:                                             ; preds = %1279, %1284
  %1285 = phi i64 [ %1288, %1284 ], [ %1281, %1279 ]
  %1286 = phi float [ %1298, %1284 ], [ %1282, %1279 ]
  %1287 = phi i64 [ %1299, %1284 ], [ 0, %1279 ]
  %1288 = add nuw nsw i64 %1285, 1
  %1289 = trunc i64 %1285 to i32
  %1290 = add nuw nsw i32 %1223, %1289
  %1291 = mul nsw i32 %1290, %4
  %1292 = add nsw i32 %1291, %11
  %1293 = sext i32 %1292 to i64
  %1294 = getelementptr inbounds float, ptr %0, i64 %1293
  %1295 = load float, ptr %1294, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1296 = getelementptr inbounds float, ptr %1224, i64 %1285
  store float %1295, ptr %1296, align 4, !tbaa !7, !invariant.group !84
  %1297 = fmul contract float %1295, %1295
  %1298 = fadd contract float %1286, %1297
  %1299 = add i64 %1287, 1
  %1300 = icmp eq i64 %1299, %1225
  br i1 %1300, label %1301, label %1284, !llvm.loop !85

1301:                                             ; preds = %1284, %1279
  %1302 = phi float [ %1280, %1279 ], [ %1298, %1284 ]
  %1303 = mul nsw i32 %4, 15
  %1304 = add nsw i32 %1303, %11
  %1305 = sext i32 %1304 to i64
  %1306 = getelementptr inbounds float, ptr %2, i64 %1305
  store float %1302, ptr %1306, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1307 = shl nuw nsw i32 %5, 4
  %1308 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !86
  %1309 = and i64 %16, 3
  %1310 = icmp ult i64 %19, 3
  br i1 %1310, label %1363, label %1311

1311:                                             ; preds = %1301
  %1312 = and i64 %16, 2147483644
  br label %1313

1313:                                             ; preds = %1313, %1311
  %1314 = phi i64 [ 0, %1311 ], [ %1350, %1313 ]
  %1315 = phi float [ 0.000000e+00, %1311 ], [ %1360, %1313 ]
  %1316 = phi i64 [ 0, %1311 ], [ %1361, %1313 ]
  %1317 = or disjoint i64 %1314, 1
  %1318 = trunc i64 %1314 to i32
  %1319 = add nuw nsw i32 %1307, %1318
  %1320 = mul nsw i32 %1319, %4
  %1321 = add nsw i32 %1320, %11
  %1322 = sext i32 %1321 to i64
  %1323 = getelementptr inbounds float, ptr %0, i64 %1322
  %1324 = load float, ptr %1323, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1325 = getelementptr inbounds float, ptr %1308, i64 %1314
  store float %1324, ptr %1325, align 4, !tbaa !7, !invariant.group !88
  %1326 = fmul contract float %1324, %1324
  %1327 = fadd contract float %1315, %1326
  %1328 = or disjoint i64 %1314, 2
  %1329 = trunc i64 %1317 to i32
  %1330 = add nuw nsw i32 %1307, %1329
  %1331 = mul nsw i32 %1330, %4
  %1332 = add nsw i32 %1331, %11
  %1333 = sext i32 %1332 to i64
  %1334 = getelementptr inbounds float, ptr %0, i64 %1333
  %1335 = load float, ptr %1334, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1336 = getelementptr inbounds float, ptr %1308, i64 %1317
  store float %1335, ptr %1336, align 4, !tbaa !7, !invariant.group !88
  %1337 = fmul contract float %1335, %1335
  %1338 = fadd contract float %1327, %1337
  %1339 = or disjoint i64 %1314, 3
  %1340 = trunc i64 %1328 to i32
  %1341 = add nuw nsw i32 %1307, %1340
  %1342 = mul nsw i32 %1341, %4
  %1343 = add nsw i32 %1342, %11
  %1344 = sext i32 %1343 to i64
  %1345 = getelementptr inbounds float, ptr %0, i64 %1344
  %1346 = load float, ptr %1345, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1347 = getelementptr inbounds float, ptr %1308, i64 %1328
  store float %1346, ptr %1347, align 4, !tbaa !7, !invariant.group !88
  %1348 = fmul contract float %1346, %1346
  %1349 = fadd contract float %1338, %1348
  %1350 = add nuw nsw i64 %1314, 4
  %1351 = trunc i64 %1339 to i32
  %1352 = add nuw nsw i32 %1307, %1351
  %1353 = mul nsw i32 %1352, %4
  %1354 = add nsw i32 %1353, %11
  %1355 = sext i32 %1354 to i64
  %1356 = getelementptr inbounds float, ptr %0, i64 %1355
  %1357 = load float, ptr %1356, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1358 = getelementptr inbounds float, ptr %1308, i64 %1339
  store float %1357, ptr %1358, align 4, !tbaa !7, !invariant.group !88
  %1359 = fmul contract float %1357, %1357
  %1360 = fadd contract float %1349, %1359
  %1361 = add i64 %1316, 4
  %1362 = icmp eq i64 %1361, %1312
  br i1 %1362, label %1363, label %1313, !llvm.loop !27

1363:                                             ; preds = %1313, %1301
  %1364 = phi float [ poison, %1301 ], [ %1360, %1313 ]
  %1365 = phi i64 [ 0, %1301 ], [ %1350, %1313 ]
  %1366 = phi float [ 0.000000e+00, %1301 ], [ %1360, %1313 ]
  %1367 = icmp eq i64 %1309, 0
  br i1 %1367, label %1385, label %1368

1368:                                             ; preds = %1363, %1368
  %1369 = phi i64 [ %1372, %1368 ], [ %1365, %1363 ]
  %1370 = phi float [ %1382, %1368 ], [ %1366, %1363 ]
  %1371 = phi i64 [ %1383, %1368 ], [ 0, %1363 ]
  %1372 = add nuw nsw i64 %1369, 1
  %1373 = trunc i64 %1369 to i32
  %1374 = add nuw nsw i32 %1307, %1373
  %1375 = mul nsw i32 %1374, %4
  %1376 = add nsw i32 %1375, %11
  %1377 = sext i32 %1376 to i64
  %1378 = getelementptr inbounds float, ptr %0, i64 %1377
  %1379 = load float, ptr %1378, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1380 = getelementptr inbounds float, ptr %1308, i64 %1369
  store float %1379, ptr %1380, align 4, !tbaa !7, !invariant.group !88
  %1381 = fmul contract float %1379, %1379
  %1382 = fadd contract float %1370, %1381
  %1383 = add i64 %1371, 1
  %1384 = icmp eq i64 %1383, %1309
  br i1 %1384, label %1385, label %1368, !llvm.loop !89

1385:                                             ; preds = %1368, %1363
  %1386 = phi float [ %1364, %1363 ], [ %1382, %1368 ]
  %1387 = shl nsw i32 %4, 4
  %1388 = add nsw i32 %1387, %11
  %1389 = sext i32 %1388 to i64
  %1390 = getelementptr inbounds float, ptr %2, i64 %1389
  store float %1386, ptr %1390, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1391 = mul nuw nsw i32 %5, 17
  %1392 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !90
  %1393 = and i64 %16, 3
  %1394 = icmp ult i64 %19, 3
  br i1 %1394, label %1447, label %1395

1395:                                             ; preds = %1385
  %1396 = and i64 %16, 2147483644
  br label %1397

1397:                                             ; preds = %1397, %1395
  %1398 = phi i64 [ 0, %1395 ], [ %1434, %1397 ]
  %1399 = phi float [ 0.000000e+00, %1395 ], [ %1444, %1397 ]
  %1400 = phi i64 [ 0, %1395 ], [ %1445, %1397 ]
  %1401 = or disjoint i64 %1398, 1
  %1402 = trunc i64 %1398 to i32
  %1403 = add nuw nsw i32 %1391, %1402
  %1404 = mul nsw i32 %1403, %4
  %1405 = add nsw i32 %1404, %11
  %1406 = sext i32 %1405 to i64
  %1407 = getelementptr inbounds float, ptr %0, i64 %1406
  %1408 = load float, ptr %1407, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1409 = getelementptr inbounds float, ptr %1392, i64 %1398
  store float %1408, ptr %1409, align 4, !tbaa !7, !invariant.group !92
  %1410 = fmul contract float %1408, %1408
  %1411 = fadd contract float %1399, %1410
  %1412 = or disjoint i64 %1398, 2
  %1413 = trunc i64 %1401 to i32
  %1414 = add nuw nsw i32 %1391, %1413
  %1415 = mul nsw i32 %1414, %4
  %1416 = add nsw i32 %1415, %11
  %1417 = sext i32 %1416 to i64
  %1418 = getelementptr inbounds float, ptr %0, i64 %1417
  %1419 = load float, ptr %1418, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1420 = getelementptr inbounds float, ptr %1392, i64 %1401
  store float %1419, ptr %1420, align 4, !tbaa !7, !invariant.group !92
  %1421 = fmul contract float %1419, %1419
  %1422 = fadd contract float %1411, %1421
  %1423 = or disjoint i64 %1398, 3
  %1424 = trunc i64 %1412 to i32
  %1425 = add nuw nsw i32 %1391, %1424
  %1426 = mul nsw i32 %1425, %4
  %1427 = add nsw i32 %1426, %11
  %1428 = sext i32 %1427 to i64
  %1429 = getelementptr inbounds float, ptr %0, i64 %1428
  %1430 = load float, ptr %1429, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1431 = getelementptr inbounds float, ptr %1392, i64 %1412
  store float %1430, ptr %1431, align 4, !tbaa !7, !invariant.group !92
  %1432 = fmul contract float %1430, %1430
  %1433 = fadd contract float %1422, %1432
  %1434 = add nuw nsw i64 %1398, 4
  %1435 = trunc i64 %1423 to i32
  %1436 = add nuw nsw i32 %1391, %1435
  %1437 = mul nsw i32 %1436, %4
  %1438 = add nsw i32 %1437, %11
  %1439 = sext i32 %1438 to i64
  %1440 = getelementptr inbounds float, ptr %0, i64 %1439
  %1441 = load float, ptr %1440, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1442 = getelementptr inbounds float, ptr %1392, i64 %1423
  store float %1441, ptr %1442, align 4, !tbaa !7, !invariant.group !92
  %1443 = fmul contract float %1441, %1441
  %1444 = fadd contract float %1433, %1443
  %1445 = add i64 %1400, 4
  %1446 = icmp eq i64 %1445, %1396
  br i1 %1446, label %1447, label %1397, !llvm.loop !27

1447:                                             ; preds = %1397, %1385
  %1448 = phi float [ poison, %1385 ], [ %1444, %1397 ]
  %1449 = phi i64 [ 0, %1385 ], [ %1434, %1397 ]
  %1450 = phi float [ 0.000000e+00, %1385 ], [ %1444, %1397 ]
  %1451 = icmp eq i64 %1393, 0
  br i1 %1451, label %1469, label %1452

1452:                                             ; preds = %1447, %1452
  %1453 = phi i64 [ %1456, %1452 ], [ %1449, %1447 ]
  %1454 = phi float [ %1466, %1452 ], [ %1450, %1447 ]
  %1455 = phi i64 [ %1467, %1452 ], [ 0, %1447 ]
  %1456 = add nuw nsw i64 %1453, 1
  %1457 = trunc i64 %1453 to i32
  %1458 = add nuw nsw i32 %1391, %1457
  %1459 = mul nsw i32 %1458, %4
  %1460 = add nsw i32 %1459, %11
  %1461 = sext i32 %1460 to i64
  %1462 = getelementptr inbounds float, ptr %0, i64 %1461
  %1463 = load float, ptr %1462, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1464 = getelementptr inbounds float, ptr %1392, i64 %1453
  store float %1463, ptr %1464, align 4, !tbaa !7, !invariant.group !92
  %1465 = fmul contract float %1463, %1463
  %1466 = fadd contract float %1454, %1465
  %1467 = add i64 %1455, 1
  %1468 = icmp eq i64 %1467, %1393
  br i1 %1468, label %1469, label %1452, !llvm.loop !93

1469:                                             ; preds = %1452, %1447
  %1470 = phi float [ %1448, %1447 ], [ %1466, %1452 ]
  %1471 = mul nsw i32 %4, 17
  %1472 = add nsw i32 %1471, %11
  %1473 = sext i32 %1472 to i64
  %1474 = getelementptr inbounds float, ptr %2, i64 %1473
  store float %1470, ptr %1474, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1475 = mul nuw nsw i32 %5, 18
  %1476 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !94
  %1477 = and i64 %16, 3
  %1478 = icmp ult i64 %19, 3
  br i1 %1478, label %1531, label %1479

1479:                                             ; preds = %1469
  %1480 = and i64 %16, 2147483644
  br label %1481

1481:                                             ; preds = %1481, %1479
  %1482 = phi i64 [ 0, %1479 ], [ %1518, %1481 ]
  %1483 = phi float [ 0.000000e+00, %1479 ], [ %1528, %1481 ]
  %1484 = phi i64 [ 0, %1479 ], [ %1529, %1481 ]
  %1485 = or disjoint i64 %1482, 1
  %1486 = trunc i64 %1482 to i32
  %1487 = add nuw nsw i32 %1475, %1486
  %1488 = mul nsw i32 %1487, %4
  %1489 = add nsw i32 %1488, %11
  %1490 = sext i32 %1489 to i64
  %1491 = getelementptr inbounds float, ptr %0, i64 %1490
  %1492 = load float, ptr %1491, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1493 = getelementptr inbounds float, ptr %1476, i64 %1482
  store float %1492, ptr %1493, align 4, !tbaa !7, !invariant.group !96
  %1494 = fmul contract float %1492, %1492
  %1495 = fadd contract float %1483, %1494
  %1496 = or disjoint i64 %1482, 2
  %1497 = trunc i64 %1485 to i32
  %1498 = add nuw nsw i32 %1475, %1497
  %1499 = mul nsw i32 %1498, %4
  %1500 = add nsw i32 %1499, %11
  %1501 = sext i32 %1500 to i64
  %1502 = getelementptr inbounds float, ptr %0, i64 %1501
  %1503 = load float, ptr %1502, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1504 = getelementptr inbounds float, ptr %1476, i64 %1485
  store float %1503, ptr %1504, align 4, !tbaa !7, !invariant.group !96
  %1505 = fmul contract float %1503, %1503
  %1506 = fadd contract float %1495, %1505
  %1507 = or disjoint i64 %1482, 3
  %1508 = trunc i64 %1496 to i32
  %1509 = add nuw nsw i32 %1475, %1508
  %1510 = mul nsw i32 %1509, %4
  %1511 = add nsw i32 %1510, %11
  %1512 = sext i32 %1511 to i64
  %1513 = getelementptr inbounds float, ptr %0, i64 %1512
  %1514 = load float, ptr %1513, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1515 = getelementptr inbounds float, ptr %1476, i64 %1496
  store float %1514, ptr %1515, align 4, !tbaa !7, !invariant.group !96
  %1516 = fmul contract float %1514, %1514
  %1517 = fadd contract float %1506, %1516
  %1518 = add nuw nsw i64 %1482, 4
  %1519 = trunc i64 %1507 to i32
  %1520 = add nuw nsw i32 %1475, %1519
  %1521 = mul nsw i32 %1520, %4
  %1522 = add nsw i32 %1521, %11
  %1523 = sext i32 %1522 to i64
  %1524 = getelementptr inbounds float, ptr %0, i64 %1523
  %1525 = load float, ptr %1524, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1526 = getelementptr inbounds float, ptr %1476, i64 %1507
  store float %1525, ptr %1526, align 4, !tbaa !7, !invariant.group !96
  %1527 = fmul contract float %1525, %1525
  %1528 = fadd contract float %1517, %1527
  %1529 = add i64 %1484, 4
  %1530 = icmp eq i64 %1529, %1480
  br i1 %1530, label %1531, label %1481, !llvm.loop !27

1531:                                             ; preds = %1481, %1469
  %1532 = phi float [ poison, %1469 ], [ %1528, %1481 ]
  %1533 = phi i64 [ 0, %1469 ], [ %1518, %1481 ]
  %1534 = phi float [ 0.000000e+00, %1469 ], [ %1528, %1481 ]
  %1535 = icmp eq i64 %1477, 0
  br i1 %1535, label %1553, label %1536

1536:                                             ; preds = %1531, %1536
  %1537 = phi i64 [ %1540, %1536 ], [ %1533, %1531 ]
  %1538 = phi float [ %1550, %1536 ], [ %1534, %1531 ]
  %1539 = phi i64 [ %1551, %1536 ], [ 0, %1531 ]
  %1540 = add nuw nsw i64 %1537, 1
  %1541 = trunc i64 %1537 to i32
  %1542 = add nuw nsw i32 %1475, %1541
  %1543 = mul nsw i32 %1542, %4
  %1544 = add nsw i32 %1543, %11
  %1545 = sext i32 %1544 to i64
  %1546 = getelementptr inbounds float, ptr %0, i64 %1545
  %1547 = load float, ptr %1546, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1548 = getelementptr inbounds float, ptr %1476, i64 %1537
  store float %1547, ptr %1548, align 4, !tbaa !7, !invariant.group !96
  %1549 = fmul contract float %1547, %1547
  %1550 = fadd contract float %1538, %1549
  %1551 = add i64 %1539, 1
  %1552 = icmp eq i64 %1551, %1477
  br i1 %1552, label %1553, label %1536, !llvm.loop !97

1553:                                             ; preds = %1536, %1531
  %1554 = phi float [ %1532, %1531 ], [ %1550, %1536 ]
  %1555 = mul nsw i32 %4, 18
  %1556 = add nsw i32 %1555, %11
  %1557 = sext i32 %1556 to i64
  %1558 = getelementptr inbounds float, ptr %2, i64 %1557
  store float %1554, ptr %1558, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1559 = mul nuw nsw i32 %5, 19
  %1560 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !98
  %1561 = and i64 %16, 3
  %1562 = icmp ult i64 %19, 3
  br i1 %1562, label %1615, label %1563

1563:                                             ; preds = %1553
  %1564 = and i64 %16, 2147483644
  br label %1565

1565:                                             ; preds = %1565, %1563
  %1566 = phi i64 [ 0, %1563 ], [ %1602, %1565 ]
  %1567 = phi float [ 0.000000e+00, %1563 ], [ %1612, %1565 ]
  %1568 = phi i64 [ 0, %1563 ], [ %1613, %1565 ]
  %1569 = or disjoint i64 %1566, 1
  %1570 = trunc i64 %1566 to i32
  %1571 = add nuw nsw i32 %1559, %1570
  %1572 = mul nsw i32 %1571, %4
  %1573 = add nsw i32 %1572, %11
  %1574 = sext i32 %1573 to i64
  %1575 = getelementptr inbounds float, ptr %0, i64 %1574
  %1576 = load float, ptr %1575, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1577 = getelementptr inbounds float, ptr %1560, i64 %1566
  store float %1576, ptr %1577, align 4, !tbaa !7, !invariant.group !100
  %1578 = fmul contract float %1576, %1576
  %1579 = fadd contract float %1567, %1578
  %1580 = or disjoint i64 %1566, 2
  %1581 = trunc i64 %1569 to i32
  %1582 = add nuw nsw i32 %1559, %1581
  %1583 = mul nsw i32 %1582, %4
  %1584 = add nsw i32 %1583, %11
  %1585 = sext i32 %1584 to i64
  %1586 = getelementptr inbounds float, ptr %0, i64 %1585
  %1587 = load float, ptr %1586, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1588 = getelementptr inbounds float, ptr %1560, i64 %1569
  store float %1587, ptr %1588, align 4, !tbaa !7, !invariant.group !100
  %1589 = fmul contract float %1587, %1587
  %1590 = fadd contract float %1579, %1589
  %1591 = or disjoint i64 %1566, 3
  %1592 = trunc i64 %1580 to i32
  %1593 = add nuw nsw i32 %1559, %1592
  %1594 = mul nsw i32 %1593, %4
  %1595 = add nsw i32 %1594, %11
  %1596 = sext i32 %1595 to i64
  %1597 = getelementptr inbounds float, ptr %0, i64 %1596
  %1598 = load float, ptr %1597, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1599 = getelementptr inbounds float, ptr %1560, i64 %1580
  store float %1598, ptr %1599, align 4, !tbaa !7, !invariant.group !100
  %1600 = fmul contract float %1598, %1598
  %1601 = fadd contract float %1590, %1600
  %1602 = add nuw nsw i64 %1566, 4
  %1603 = trunc i64 %1591 to i32
  %1604 = add nuw nsw i32 %1559, %1603
  %1605 = mul nsw i32 %1604, %4
  %1606 = add nsw i32 %1605, %11
  %1607 = sext i32 %1606 to i64
  %1608 = getelementptr inbounds float, ptr %0, i64 %1607
  %1609 = load float, ptr %1608, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1610 = getelementptr inbounds float, ptr %1560, i64 %1591
  store float %1609, ptr %1610, align 4, !tbaa !7, !invariant.group !100
  %1611 = fmul contract float %1609, %1609
  %1612 = fadd contract float %1601, %1611
  %1613 = add i64 %1568, 4
  %1614 = icmp eq i64 %1613, %1564
  br i1 %1614, label %1615, label %1565, !llvm.loop !27

1615:                                             ; preds = %1565, %1553
  %1616 = phi float [ poison, %1553 ], [ %1612, %1565 ]
  %1617 = phi i64 [ 0, %1553 ], [ %1602, %1565 ]
  %1618 = phi float [ 0.000000e+00, %1553 ], [ %1612, %1565 ]
  %1619 = icmp eq i64 %1561, 0
  br i1 %1619, label %1637, label %1620

1620:                                             ; preds = %1615, %1620
  %1621 = phi i64 [ %1624, %1620 ], [ %1617, %1615 ]
  %1622 = phi float [ %1634, %1620 ], [ %1618, %1615 ]
  %1623 = phi i64 [ %1635, %1620 ], [ 0, %1615 ]
  %1624 = add nuw nsw i64 %1621, 1
  %1625 = trunc i64 %1621 to i32
  %1626 = add nuw nsw i32 %1559, %1625
  %1627 = mul nsw i32 %1626, %4
  %1628 = add nsw i32 %1627, %11
  %1629 = sext i32 %1628 to i64
  %1630 = getelementptr inbounds float, ptr %0, i64 %1629
  %1631 = load float, ptr %1630, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1632 = getelementptr inbounds float, ptr %1560, i64 %1621
  store float %1631, ptr %1632, align 4, !tbaa !7, !invariant.group !100
  %1633 = fmul contract float %1631, %1631
  %1634 = fadd contract float %1622, %1633
  %1635 = add i64 %1623, 1
  %1636 = icmp eq i64 %1635, %1561
  br i1 %1636, label %1637, label %1620, !llvm.loop !101

1637:                                             ; preds = %1620, %1615
  %1638 = phi float [ %1616, %1615 ], [ %1634, %1620 ]
  %1639 = mul nsw i32 %4, 19
  %1640 = add nsw i32 %1639, %11
  %1641 = sext i32 %1640 to i64
  %1642 = getelementptr inbounds float, ptr %2, i64 %1641
  store float %1638, ptr %1642, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1643 = mul nuw nsw i32 %5, 20
  %1644 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !102
  %1645 = and i64 %16, 3
  %1646 = icmp ult i64 %19, 3
  br i1 %1646, label %1699, label %1647

1647:                                             ; preds = %1637
  %1648 = and i64 %16, 2147483644
  br label %1649

1649:                                             ; preds = %1649, %1647
  %1650 = phi i64 [ 0, %1647 ], [ %1686, %1649 ]
  %1651 = phi float [ 0.000000e+00, %1647 ], [ %1696, %1649 ]
  %1652 = phi i64 [ 0, %1647 ], [ %1697, %1649 ]
  %1653 = or disjoint i64 %1650, 1
  %1654 = trunc i64 %1650 to i32
  %1655 = add nuw nsw i32 %1643, %1654
  %1656 = mul nsw i32 %1655, %4
  %1657 = add nsw i32 %1656, %11
  %1658 = sext i32 %1657 to i64
  %1659 = getelementptr inbounds float, ptr %0, i64 %1658
  %1660 = load float, ptr %1659, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1661 = getelementptr inbounds float, ptr %1644, i64 %1650
  store float %1660, ptr %1661, align 4, !tbaa !7, !invariant.group !104
  %1662 = fmul contract float %1660, %1660
  %1663 = fadd contract float %1651, %1662
  %1664 = or disjoint i64 %1650, 2
  %1665 = trunc i64 %1653 to i32
  %1666 = add nuw nsw i32 %1643, %1665
  %1667 = mul nsw i32 %1666, %4
  %1668 = add nsw i32 %1667, %11
  %1669 = sext i32 %1668 to i64
  %1670 = getelementptr inbounds float, ptr %0, i64 %1669
  %1671 = load float, ptr %1670, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1672 = getelementptr inbounds float, ptr %1644, i64 %1653
  store float %1671, ptr %1672, align 4, !tbaa !7, !invariant.group !104
  %1673 = fmul contract float %1671, %1671
  %1674 = fadd contract float %1663, %1673
  %1675 = or disjoint i64 %1650, 3
  %1676 = trunc i64 %1664 to i32
  %1677 = add nuw nsw i32 %1643, %1676
  %1678 = mul nsw i32 %1677, %4
  %1679 = add nsw i32 %1678, %11
  %1680 = sext i32 %1679 to i64
  %1681 = getelementptr inbounds float, ptr %0, i64 %1680
  %1682 = load float, ptr %1681, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1683 = getelementptr inbounds float, ptr %1644, i64 %1664
  store float %1682, ptr %1683, align 4, !tbaa !7, !invariant.group !104
  %1684 = fmul contract float %1682, %1682
  %1685 = fadd contract float %1674, %1684
  %1686 = add nuw nsw i64 %1650, 4
  %1687 = trunc i64 %1675 to i32
  %1688 = add nuw nsw i32 %1643, %1687
  %1689 = mul nsw i32 %1688, %4
  %1690 = add nsw i32 %1689, %11
  %1691 = sext i32 %1690 to i64
  %1692 = getelementptr inbounds float, ptr %0, i64 %1691
  %1693 = load float, ptr %1692, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1694 = getelementptr inbounds float, ptr %1644, i64 %1675
  store float %1693, ptr %1694, align 4, !tbaa !7, !invariant.group !104
  %1695 = fmul contract float %1693, %1693
  %1696 = fadd contract float %1685, %1695
  %1697 = add i64 %1652, 4
  %1698 = icmp eq i64 %1697, %1648
  br i1 %1698, label %1699, label %1649, !llvm.loop !27

1699:                                             ; preds = %1649, %1637
  %1700 = phi float [ poison, %1637 ], [ %1696, %1649 ]
  %1701 = phi i64 [ 0, %1637 ], [ %1686, %1649 ]
  %1702 = phi float [ 0.000000e+00, %1637 ], [ %1696, %1649 ]
  %1703 = icmp eq i64 %1645, 0
  br i1 %1703, label %1721, label %1704

1704:                                             ; preds = %1699, %1704
  %1705 = phi i64 [ %1708, %1704 ], [ %1701, %1699 ]
  %1706 = phi float [ %1718, %1704 ], [ %1702, %1699 ]
  %1707 = phi i64 [ %1719, %1704 ], [ 0, %1699 ]
  %1708 = add nuw nsw i64 %1705, 1
  %1709 = trunc i64 %1705 to i32
  %1710 = add nuw nsw i32 %1643, %1709
  %1711 = mul nsw i32 %1710, %4
  %1712 = add nsw i32 %1711, %11
  %1713 = sext i32 %1712 to i64
  %1714 = getelementptr inbounds float, ptr %0, i64 %1713
  %1715 = load float, ptr %1714, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1716 = getelementptr inbounds float, ptr %1644, i64 %1705
  store float %1715, ptr %1716, align 4, !tbaa !7, !invariant.group !104
  %1717 = fmul contract float %1715, %1715
  %1718 = fadd contract float %1706, %1717
  %1719 = add i64 %1707, 1
  %1720 = icmp eq i64 %1719, %1645
  br i1 %1720, label %1721, label %1704, !llvm.loop !105

1721:                                             ; preds = %1704, %1699
  %1722 = phi float [ %1700, %1699 ], [ %1718, %1704 ]
  %1723 = mul nsw i32 %4, 20
  %1724 = add nsw i32 %1723, %11
  %1725 = sext i32 %1724 to i64
  %1726 = getelementptr inbounds float, ptr %2, i64 %1725
  store float %1722, ptr %1726, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1727 = mul nuw nsw i32 %5, 21
  %1728 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !106
  %1729 = and i64 %16, 3
  %1730 = icmp ult i64 %19, 3
  br i1 %1730, label %1783, label %1731

1731:                                             ; preds = %1721
  %1732 = and i64 %16, 2147483644
  br label %1733

1733:                                             ; preds = %1733, %1731
  %1734 = phi i64 [ 0, %1731 ], [ %1770, %1733 ]
  %1735 = phi float [ 0.000000e+00, %1731 ], [ %1780, %1733 ]
  %1736 = phi i64 [ 0, %1731 ], [ %1781, %1733 ]
  %1737 = or disjoint i64 %1734, 1
  %1738 = trunc i64 %1734 to i32
  %1739 = add nuw nsw i32 %1727, %1738
  %1740 = mul nsw i32 %1739, %4
  %1741 = add nsw i32 %1740, %11
  %1742 = sext i32 %1741 to i64
  %1743 = getelementptr inbounds float, ptr %0, i64 %1742
  %1744 = load float, ptr %1743, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1745 = getelementptr inbounds float, ptr %1728, i64 %1734
  store float %1744, ptr %1745, align 4, !tbaa !7, !invariant.group !108
  %1746 = fmul contract float %1744, %1744
  %1747 = fadd contract float %1735, %1746
  %1748 = or disjoint i64 %1734, 2
  %1749 = trunc i64 %1737 to i32
  %1750 = add nuw nsw i32 %1727, %1749
  %1751 = mul nsw i32 %1750, %4
  %1752 = add nsw i32 %1751, %11
  %1753 = sext i32 %1752 to i64
  %1754 = getelementptr inbounds float, ptr %0, i64 %1753
  %1755 = load float, ptr %1754, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1756 = getelementptr inbounds float, ptr %1728, i64 %1737
  store float %1755, ptr %1756, align 4, !tbaa !7, !invariant.group !108
  %1757 = fmul contract float %1755, %1755
  %1758 = fadd contract float %1747, %1757
  %1759 = or disjoint i64 %1734, 3
  %1760 = trunc i64 %1748 to i32
  %1761 = add nuw nsw i32 %1727, %1760
  %1762 = mul nsw i32 %1761, %4
  %1763 = add nsw i32 %1762, %11
  %1764 = sext i32 %1763 to i64
  %1765 = getelementptr inbounds float, ptr %0, i64 %1764
  %1766 = load float, ptr %1765, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1767 = getelementptr inbounds float, ptr %1728, i64 %1748
  store float %1766, ptr %1767, align 4, !tbaa !7, !invariant.group !108
  %1768 = fmul contract float %1766, %1766
  %1769 = fadd contract float %1758, %1768
  %1770 = add nuw nsw i64 %1734, 4
  %1771 = trunc i64 %1759 to i32
  %1772 = add nuw nsw i32 %1727, %1771
  %1773 = mul nsw i32 %1772, %4
  %1774 = add nsw i32 %1773, %11
  %1775 = sext i32 %1774 to i64
  %1776 = getelementptr inbounds float, ptr %0, i64 %1775
  %1777 = load float, ptr %1776, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1778 = getelementptr inbounds float, ptr %1728, i64 %1759
  store float %1777, ptr %1778, align 4, !tbaa !7, !invariant.group !108
  %1779 = fmul contract float %1777, %1777
  %1780 = fadd contract float %1769, %1779
  %1781 = add i64 %1736, 4
  %1782 = icmp eq i64 %1781, %1732
  br i1 %1782, label %1783, label %1733, !llvm.loop !27

1783:                                             ; preds = %1733, %1721
  %1784 = phi float [ poison, %1721 ], [ %1780, %1733 ]
  %1785 = phi i64 [ 0, %1721 ], [ %1770, %1733 ]
  %1786 = phi float [ 0.000000e+00, %1721 ], [ %1780, %1733 ]
  %1787 = icmp eq i64 %1729, 0
  br i1 %1787, label %1805, label %1788

1788:                                             ; preds = %1783, %1788
  %1789 = phi i64 [ %1792, %1788 ], [ %1785, %1783 ]
  %1790 = phi float [ %1802, %1788 ], [ %1786, %1783 ]
  %1791 = phi i64 [ %1803, %1788 ], [ 0, %1783 ]
  %1792 = add nuw nsw i64 %1789, 1
  %1793 = trunc i64 %1789 to i32
  %1794 = add nuw nsw i32 %1727, %1793
  %1795 = mul nsw i32 %1794, %4
  %1796 = add nsw i32 %1795, %11
  %1797 = sext i32 %1796 to i64
  %1798 = getelementptr inbounds float, ptr %0, i64 %1797
  %1799 = load float, ptr %1798, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1800 = getelementptr inbounds float, ptr %1728, i64 %1789
  store float %1799, ptr %1800, align 4, !tbaa !7, !invariant.group !108
  %1801 = fmul contract float %1799, %1799
  %1802 = fadd contract float %1790, %1801
  %1803 = add i64 %1791, 1
  %1804 = icmp eq i64 %1803, %1729
  br i1 %1804, label %1805, label %1788, !llvm.loop !109

1805:                                             ; preds = %1788, %1783
  %1806 = phi float [ %1784, %1783 ], [ %1802, %1788 ]
  %1807 = mul nsw i32 %4, 21
  %1808 = add nsw i32 %1807, %11
  %1809 = sext i32 %1808 to i64
  %1810 = getelementptr inbounds float, ptr %2, i64 %1809
  store float %1806, ptr %1810, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1811 = mul nuw nsw i32 %5, 22
  %1812 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !110
  %1813 = and i64 %16, 3
  %1814 = icmp ult i64 %19, 3
  br i1 %1814, label %1867, label %1815

1815:                                             ; preds = %1805
  %1816 = and i64 %16, 2147483644
  br label %1817

1817:                                             ; preds = %1817, %1815
  %1818 = phi i64 [ 0, %1815 ], [ %1854, %1817 ]
  %1819 = phi float [ 0.000000e+00, %1815 ], [ %1864, %1817 ]
  %1820 = phi i64 [ 0, %1815 ], [ %1865, %1817 ]
  %1821 = or disjoint i64 %1818, 1
  %1822 = trunc i64 %1818 to i32
  %1823 = add nuw nsw i32 %1811, %1822
  %1824 = mul nsw i32 %1823, %4
  %1825 = add nsw i32 %1824, %11
  %1826 = sext i32 %1825 to i64
  %1827 = getelementptr inbounds float, ptr %0, i64 %1826
  %1828 = load float, ptr %1827, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1829 = getelementptr inbounds float, ptr %1812, i64 %1818
  store float %1828, ptr %1829, align 4, !tbaa !7, !invariant.group !112
  %1830 = fmul contract float %1828, %1828
  %1831 = fadd contract float %1819, %1830
  %1832 = or disjoint i64 %1818, 2
  %1833 = trunc i64 %1821 to i32
  %1834 = add nuw nsw i32 %1811, %1833
  %1835 = mul nsw i32 %1834, %4
  %1836 = add nsw i32 %1835, %11
  %1837 = sext i32 %1836 to i64
  %1838 = getelementptr inbounds float, ptr %0, i64 %1837
  %1839 = load float, ptr %1838, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1840 = getelementptr inbounds float, ptr %1812, i64 %1821
  store float %1839, ptr %1840, align 4, !tbaa !7, !invariant.group !112
  %1841 = fmul contract float %1839, %1839
  %1842 = fadd contract float %1831, %1841
  %1843 = or disjoint i64 %1818, 3
  %1844 = trunc i64 %1832 to i32
  %1845 = add nuw nsw i32 %1811, %1844
  %1846 = mul nsw i32 %1845, %4
  %1847 = add nsw i32 %1846, %11
  %1848 = sext i32 %1847 to i64
  %1849 = getelementptr inbounds float, ptr %0, i64 %1848
  %1850 = load float, ptr %1849, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1851 = getelementptr inbounds float, ptr %1812, i64 %1832
  store float %1850, ptr %1851, align 4, !tbaa !7, !invariant.group !112
  %1852 = fmul contract float %1850, %1850
  %1853 = fadd contract float %1842, %1852
  %1854 = add nuw nsw i64 %1818, 4
  %1855 = trunc i64 %1843 to i32
  %1856 = add nuw nsw i32 %1811, %1855
  %1857 = mul nsw i32 %1856, %4
  %1858 = add nsw i32 %1857, %11
  %1859 = sext i32 %1858 to i64
  %1860 = getelementptr inbounds float, ptr %0, i64 %1859
  %1861 = load float, ptr %1860, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1862 = getelementptr inbounds float, ptr %1812, i64 %1843
  store float %1861, ptr %1862, align 4, !tbaa !7, !invariant.group !112
  %1863 = fmul contract float %1861, %1861
  %1864 = fadd contract float %1853, %1863
  %1865 = add i64 %1820, 4
  %1866 = icmp eq i64 %1865, %1816
  br i1 %1866, label %1867, label %1817, !llvm.loop !27

1867:                                             ; preds = %1817, %1805
  %1868 = phi float [ poison, %1805 ], [ %1864, %1817 ]
  %1869 = phi i64 [ 0, %1805 ], [ %1854, %1817 ]
  %1870 = phi float [ 0.000000e+00, %1805 ], [ %1864, %1817 ]
  %1871 = icmp eq i64 %1813, 0
  br i1 %1871, label %1889, label %1872

1872:                                             ; preds = %1867, %1872
  %1873 = phi i64 [ %1876, %1872 ], [ %1869, %1867 ]
  %1874 = phi float [ %1886, %1872 ], [ %1870, %1867 ]
  %1875 = phi i64 [ %1887, %1872 ], [ 0, %1867 ]
  %1876 = add nuw nsw i64 %1873, 1
  %1877 = trunc i64 %1873 to i32
  %1878 = add nuw nsw i32 %1811, %1877
  %1879 = mul nsw i32 %1878, %4
  %1880 = add nsw i32 %1879, %11
  %1881 = sext i32 %1880 to i64
  %1882 = getelementptr inbounds float, ptr %0, i64 %1881
  %1883 = load float, ptr %1882, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1884 = getelementptr inbounds float, ptr %1812, i64 %1873
  store float %1883, ptr %1884, align 4, !tbaa !7, !invariant.group !112
  %1885 = fmul contract float %1883, %1883
  %1886 = fadd contract float %1874, %1885
  %1887 = add i64 %1875, 1
  %1888 = icmp eq i64 %1887, %1813
  br i1 %1888, label %1889, label %1872, !llvm.loop !113

1889:                                             ; preds = %1872, %1867
  %1890 = phi float [ %1868, %1867 ], [ %1886, %1872 ]
  %1891 = mul nsw i32 %4, 22
  %1892 = add nsw i32 %1891, %11
  %1893 = sext i32 %1892 to i64
  %1894 = getelementptr inbounds float, ptr %2, i64 %1893
  store float %1890, ptr %1894, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1895 = mul nuw nsw i32 %5, 23
  %1896 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !114
  %1897 = and i64 %16, 3
  %1898 = icmp ult i64 %19, 3
  br i1 %1898, label %1951, label %1899

1899:                                             ; preds = %1889
  %1900 = and i64 %16, 2147483644
  br label %1901

1901:                                             ; preds = %1901, %1899
  %1902 = phi i64 [ 0, %1899 ], [ %1938, %1901 ]
  %1903 = phi float [ 0.000000e+00, %1899 ], [ %1948, %1901 ]
  %1904 = phi i64 [ 0, %1899 ], [ %1949, %1901 ]
  %1905 = or disjoint i64 %1902, 1
  %1906 = trunc i64 %1902 to i32
  %1907 = add nuw nsw i32 %1895, %1906
  %1908 = mul nsw i32 %1907, %4
  %1909 = add nsw i32 %1908, %11
  %1910 = sext i32 %1909 to i64
  %1911 = getelementptr inbounds float, ptr %0, i64 %1910
  %1912 = load float, ptr %1911, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1913 = getelementptr inbounds float, ptr %1896, i64 %1902
  store float %1912, ptr %1913, align 4, !tbaa !7, !invariant.group !116
  %1914 = fmul contract float %1912, %1912
  %1915 = fadd contract float %1903, %1914
  %1916 = or disjoint i64 %1902, 2
  %1917 = trunc i64 %1905 to i32
  %1918 = add nuw nsw i32 %1895, %1917
  %1919 = mul nsw i32 %1918, %4
  %1920 = add nsw i32 %1919, %11
  %1921 = sext i32 %1920 to i64
  %1922 = getelementptr inbounds float, ptr %0, i64 %1921
  %1923 = load float, ptr %1922, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1924 = getelementptr inbounds float, ptr %1896, i64 %1905
  store float %1923, ptr %1924, align 4, !tbaa !7, !invariant.group !116
  %1925 = fmul contract float %1923, %1923
  %1926 = fadd contract float %1915, %1925
  %1927 = or disjoint i64 %1902, 3
  %1928 = trunc i64 %1916 to i32
  %1929 = add nuw nsw i32 %1895, %1928
  %1930 = mul nsw i32 %1929, %4
  %1931 = add nsw i32 %1930, %11
  %1932 = sext i32 %1931 to i64
  %1933 = getelementptr inbounds float, ptr %0, i64 %1932
  %1934 = load float, ptr %1933, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1935 = getelementptr inbounds float, ptr %1896, i64 %1916
  store float %1934, ptr %1935, align 4, !tbaa !7, !invariant.group !116
  %1936 = fmul contract float %1934, %1934
  %1937 = fadd contract float %1926, %1936
  %1938 = add nuw nsw i64 %1902, 4
  %1939 = trunc i64 %1927 to i32
  %1940 = add nuw nsw i32 %1895, %1939
  %1941 = mul nsw i32 %1940, %4
  %1942 = add nsw i32 %1941, %11
  %1943 = sext i32 %1942 to i64
  %1944 = getelementptr inbounds float, ptr %0, i64 %1943
  %1945 = load float, ptr %1944, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1946 = getelementptr inbounds float, ptr %1896, i64 %1927
  store float %1945, ptr %1946, align 4, !tbaa !7, !invariant.group !116
  %1947 = fmul contract float %1945, %1945
  %1948 = fadd contract float %1937, %1947
  %1949 = add i64 %1904, 4
  %1950 = icmp eq i64 %1949, %1900
  br i1 %1950, label %1951, label %1901, !llvm.loop !27

1951:                                             ; preds = %1901, %1889
  %1952 = phi float [ poison, %1889 ], [ %1948, %1901 ]
  %1953 = phi i64 [ 0, %1889 ], [ %1938, %1901 ]
  %1954 = phi float [ 0.000000e+00, %1889 ], [ %1948, %1901 ]
  %1955 = icmp eq i64 %1897, 0
  br i1 %1955, label %1973, label %1956

1956:                                             ; preds = %1951, %1956
  %1957 = phi i64 [ %1960, %1956 ], [ %1953, %1951 ]
  %1958 = phi float [ %1970, %1956 ], [ %1954, %1951 ]
  %1959 = phi i64 [ %1971, %1956 ], [ 0, %1951 ]
  %1960 = add nuw nsw i64 %1957, 1
  %1961 = trunc i64 %1957 to i32
  %1962 = add nuw nsw i32 %1895, %1961
  %1963 = mul nsw i32 %1962, %4
  %1964 = add nsw i32 %1963, %11
  %1965 = sext i32 %1964 to i64
  %1966 = getelementptr inbounds float, ptr %0, i64 %1965
  %1967 = load float, ptr %1966, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1968 = getelementptr inbounds float, ptr %1896, i64 %1957
  store float %1967, ptr %1968, align 4, !tbaa !7, !invariant.group !116
  %1969 = fmul contract float %1967, %1967
  %1970 = fadd contract float %1958, %1969
  %1971 = add i64 %1959, 1
  %1972 = icmp eq i64 %1971, %1897
  br i1 %1972, label %1973, label %1956, !llvm.loop !117

1973:                                             ; preds = %1956, %1951
  %1974 = phi float [ %1952, %1951 ], [ %1970, %1956 ]
  %1975 = mul nsw i32 %4, 23
  %1976 = add nsw i32 %1975, %11
  %1977 = sext i32 %1976 to i64
  %1978 = getelementptr inbounds float, ptr %2, i64 %1977
  store float %1974, ptr %1978, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %1979 = mul nuw nsw i32 %5, 24
  %1980 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !118
  %1981 = and i64 %16, 3
  %1982 = icmp ult i64 %19, 3
  br i1 %1982, label %2035, label %1983

1983:                                             ; preds = %1973
  %1984 = and i64 %16, 2147483644
  br label %1985

1985:                                             ; preds = %1985, %1983
  %1986 = phi i64 [ 0, %1983 ], [ %2022, %1985 ]
  %1987 = phi float [ 0.000000e+00, %1983 ], [ %2032, %1985 ]
  %1988 = phi i64 [ 0, %1983 ], [ %2033, %1985 ]
  %1989 = or disjoint i64 %1986, 1
  %1990 = trunc i64 %1986 to i32
  %1991 = add nuw nsw i32 %1979, %1990
  %1992 = mul nsw i32 %1991, %4
  %1993 = add nsw i32 %1992, %11
  %1994 = sext i32 %1993 to i64
  %1995 = getelementptr inbounds float, ptr %0, i64 %1994
  %1996 = load float, ptr %1995, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %1997 = getelementptr inbounds float, ptr %1980, i64 %1986
  store float %1996, ptr %1997, align 4, !tbaa !7, !invariant.group !120
  %1998 = fmul contract float %1996, %1996
  %1999 = fadd contract float %1987, %1998
  %2000 = or disjoint i64 %1986, 2
  %2001 = trunc i64 %1989 to i32
  %2002 = add nuw nsw i32 %1979, %2001
  %2003 = mul nsw i32 %2002, %4
  %2004 = add nsw i32 %2003, %11
  %2005 = sext i32 %2004 to i64
  %2006 = getelementptr inbounds float, ptr %0, i64 %2005
  %2007 = load float, ptr %2006, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2008 = getelementptr inbounds float, ptr %1980, i64 %1989
  store float %2007, ptr %2008, align 4, !tbaa !7, !invariant.group !120
  %2009 = fmul contract float %2007, %2007
  %2010 = fadd contract float %1999, %2009
  %2011 = or disjoint i64 %1986, 3
  %2012 = trunc i64 %2000 to i32
  %2013 = add nuw nsw i32 %1979, %2012
  %2014 = mul nsw i32 %2013, %4
  %2015 = add nsw i32 %2014, %11
  %2016 = sext i32 %2015 to i64
  %2017 = getelementptr inbounds float, ptr %0, i64 %2016
  %2018 = load float, ptr %2017, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2019 = getelementptr inbounds float, ptr %1980, i64 %2000
  store float %2018, ptr %2019, align 4, !tbaa !7, !invariant.group !120
  %2020 = fmul contract float %2018, %2018
  %2021 = fadd contract float %2010, %2020
  %2022 = add nuw nsw i64 %1986, 4
  %2023 = trunc i64 %2011 to i32
  %2024 = add nuw nsw i32 %1979, %2023
  %2025 = mul nsw i32 %2024, %4
  %2026 = add nsw i32 %2025, %11
  %2027 = sext i32 %2026 to i64
  %2028 = getelementptr inbounds float, ptr %0, i64 %2027
  %2029 = load float, ptr %2028, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2030 = getelementptr inbounds float, ptr %1980, i64 %2011
  store float %2029, ptr %2030, align 4, !tbaa !7, !invariant.group !120
  %2031 = fmul contract float %2029, %2029
  %2032 = fadd contract float %2021, %2031
  %2033 = add i64 %1988, 4
  %2034 = icmp eq i64 %2033, %1984
  br i1 %2034, label %2035, label %1985, !llvm.loop !27

2035:                                             ; preds = %1985, %1973
  %2036 = phi float [ poison, %1973 ], [ %2032, %1985 ]
  %2037 = phi i64 [ 0, %1973 ], [ %2022, %1985 ]
  %2038 = phi float [ 0.000000e+00, %1973 ], [ %2032, %1985 ]
  %2039 = icmp eq i64 %1981, 0
  br i1 %2039, label %2057, label %2040

2040:                                             ; preds = %2035, %2040
  %2041 = phi i64 [ %2044, %2040 ], [ %2037, %2035 ]
  %2042 = phi float [ %2054, %2040 ], [ %2038, %2035 ]
  %2043 = phi i64 [ %2055, %2040 ], [ 0, %2035 ]
  %2044 = add nuw nsw i64 %2041, 1
  %2045 = trunc i64 %2041 to i32
  %2046 = add nuw nsw i32 %1979, %2045
  %2047 = mul nsw i32 %2046, %4
  %2048 = add nsw i32 %2047, %11
  %2049 = sext i32 %2048 to i64
  %2050 = getelementptr inbounds float, ptr %0, i64 %2049
  %2051 = load float, ptr %2050, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2052 = getelementptr inbounds float, ptr %1980, i64 %2041
  store float %2051, ptr %2052, align 4, !tbaa !7, !invariant.group !120
  %2053 = fmul contract float %2051, %2051
  %2054 = fadd contract float %2042, %2053
  %2055 = add i64 %2043, 1
  %2056 = icmp eq i64 %2055, %1981
  br i1 %2056, label %2057, label %2040, !llvm.loop !121

2057:                                             ; preds = %2040, %2035
  %2058 = phi float [ %2036, %2035 ], [ %2054, %2040 ]
  %2059 = mul nsw i32 %4, 24
  %2060 = add nsw i32 %2059, %11
  %2061 = sext i32 %2060 to i64
  %2062 = getelementptr inbounds float, ptr %2, i64 %2061
  store float %2058, ptr %2062, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %2063 = mul nuw nsw i32 %5, 25
  %2064 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !122
  %2065 = and i64 %16, 3
  %2066 = icmp ult i64 %19, 3
  br i1 %2066, label %2119, label %2067

2067:                                             ; preds = %2057
  %2068 = and i64 %16, 2147483644
  br label %2069

2069:                                             ; preds = %2069, %2067
  %2070 = phi i64 [ 0, %2067 ], [ %2106, %2069 ]
  %2071 = phi float [ 0.000000e+00, %2067 ], [ %2116, %2069 ]
  %2072 = phi i64 [ 0, %2067 ], [ %2117, %2069 ]
  %2073 = or disjoint i64 %2070, 1
  %2074 = trunc i64 %2070 to i32
  %2075 = add nuw nsw i32 %2063, %2074
  %2076 = mul nsw i32 %2075, %4
  %2077 = add nsw i32 %2076, %11
  %2078 = sext i32 %2077 to i64
  %2079 = getelementptr inbounds float, ptr %0, i64 %2078
  %2080 = load float, ptr %2079, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2081 = getelementptr inbounds float, ptr %2064, i64 %2070
  store float %2080, ptr %2081, align 4, !tbaa !7, !invariant.group !124
  %2082 = fmul contract float %2080, %2080
  %2083 = fadd contract float %2071, %2082
  %2084 = or disjoint i64 %2070, 2
  %2085 = trunc i64 %2073 to i32
  %2086 = add nuw nsw i32 %2063, %2085
  %2087 = mul nsw i32 %2086, %4
  %2088 = add nsw i32 %2087, %11
  %2089 = sext i32 %2088 to i64
  %2090 = getelementptr inbounds float, ptr %0, i64 %2089
  %2091 = load float, ptr %2090, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2092 = getelementptr inbounds float, ptr %2064, i64 %2073
  store float %2091, ptr %2092, align 4, !tbaa !7, !invariant.group !124
  %2093 = fmul contract float %2091, %2091
  %2094 = fadd contract float %2083, %2093
  %2095 = or disjoint i64 %2070, 3
  %2096 = trunc i64 %2084 to i32
  %2097 = add nuw nsw i32 %2063, %2096
  %2098 = mul nsw i32 %2097, %4
  %2099 = add nsw i32 %2098, %11
  %2100 = sext i32 %2099 to i64
  %2101 = getelementptr inbounds float, ptr %0, i64 %2100
  %2102 = load float, ptr %2101, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2103 = getelementptr inbounds float, ptr %2064, i64 %2084
  store float %2102, ptr %2103, align 4, !tbaa !7, !invariant.group !124
  %2104 = fmul contract float %2102, %2102
  %2105 = fadd contract float %2094, %2104
  %2106 = add nuw nsw i64 %2070, 4
  %2107 = trunc i64 %2095 to i32
  %2108 = add nuw nsw i32 %2063, %2107
  %2109 = mul nsw i32 %2108, %4
  %2110 = add nsw i32 %2109, %11
  %2111 = sext i32 %2110 to i64
  %2112 = getelementptr inbounds float, ptr %0, i64 %2111
  %2113 = load float, ptr %2112, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2114 = getelementptr inbounds float, ptr %2064, i64 %2095
  store float %2113, ptr %2114, align 4, !tbaa !7, !invariant.group !124
  %2115 = fmul contract float %2113, %2113
  %2116 = fadd contract float %2105, %2115
  %2117 = add i64 %2072, 4
  %2118 = icmp eq i64 %2117, %2068
  br i1 %2118, label %2119, label %2069, !llvm.loop !27

2119:                                             ; preds = %2069, %2057
  %2120 = phi float [ poison, %2057 ], [ %2116, %2069 ]
  %2121 = phi i64 [ 0, %2057 ], [ %2106, %2069 ]
  %2122 = phi float [ 0.000000e+00, %2057 ], [ %2116, %2069 ]
  %2123 = icmp eq i64 %2065, 0
  br i1 %2123, label %2141, label %2124

2124:                                             ; preds = %2119, %2124
  %2125 = phi i64 [ %2128, %2124 ], [ %2121, %2119 ]
  %2126 = phi float [ %2138, %2124 ], [ %2122, %2119 ]
  %2127 = phi i64 [ %2139, %2124 ], [ 0, %2119 ]
  %2128 = add nuw nsw i64 %2125, 1
  %2129 = trunc i64 %2125 to i32
  %2130 = add nuw nsw i32 %2063, %2129
  %2131 = mul nsw i32 %2130, %4
  %2132 = add nsw i32 %2131, %11
  %2133 = sext i32 %2132 to i64
  %2134 = getelementptr inbounds float, ptr %0, i64 %2133
  %2135 = load float, ptr %2134, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2136 = getelementptr inbounds float, ptr %2064, i64 %2125
  store float %2135, ptr %2136, align 4, !tbaa !7, !invariant.group !124
  %2137 = fmul contract float %2135, %2135
  %2138 = fadd contract float %2126, %2137
  %2139 = add i64 %2127, 1
  %2140 = icmp eq i64 %2139, %2065
  br i1 %2140, label %2141, label %2124, !llvm.loop !125

2141:                                             ; preds = %2124, %2119
  %2142 = phi float [ %2120, %2119 ], [ %2138, %2124 ]
  %2143 = mul nsw i32 %4, 25
  %2144 = add nsw i32 %2143, %11
  %2145 = sext i32 %2144 to i64
  %2146 = getelementptr inbounds float, ptr %2, i64 %2145
  store float %2142, ptr %2146, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %2147 = mul nuw nsw i32 %5, 26
  %2148 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !126
  %2149 = and i64 %16, 3
  %2150 = icmp ult i64 %19, 3
  br i1 %2150, label %2203, label %2151

2151:                                             ; preds = %2141
  %2152 = and i64 %16, 2147483644
  br label %2153

2153:                                             ; preds = %2153, %2151
  %2154 = phi i64 [ 0, %2151 ], [ %2190, %2153 ]
  %2155 = phi float [ 0.000000e+00, %2151 ], [ %2200, %2153 ]
  %2156 = phi i64 [ 0, %2151 ], [ %2201, %2153 ]
  %2157 = or disjoint i64 %2154, 1
  %2158 = trunc i64 %2154 to i32
  %2159 = add nuw nsw i32 %2147, %2158
  %2160 = mul nsw i32 %2159, %4
  %2161 = add nsw i32 %2160, %11
  %2162 = sext i32 %2161 to i64
  %2163 = getelementptr inbounds float, ptr %0, i64 %2162
  %2164 = load float, ptr %2163, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2165 = getelementptr inbounds float, ptr %2148, i64 %2154
  store float %2164, ptr %2165, align 4, !tbaa !7, !invariant.group !128
  %2166 = fmul contract float %2164, %2164
  %2167 = fadd contract float %2155, %2166
  %2168 = or disjoint i64 %2154, 2
  %2169 = trunc i64 %2157 to i32
  %2170 = add nuw nsw i32 %2147, %2169
  %2171 = mul nsw i32 %2170, %4
  %2172 = add nsw i32 %2171, %11
  %2173 = sext i32 %2172 to i64
  %2174 = getelementptr inbounds float, ptr %0, i64 %2173
  %2175 = load float, ptr %2174, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2176 = getelementptr inbounds float, ptr %2148, i64 %2157
  store float %2175, ptr %2176, align 4, !tbaa !7, !invariant.group !128
  %2177 = fmul contract float %2175, %2175
  %2178 = fadd contract float %2167, %2177
  %2179 = or disjoint i64 %2154, 3
  %2180 = trunc i64 %2168 to i32
  %2181 = add nuw nsw i32 %2147, %2180
  %2182 = mul nsw i32 %2181, %4
  %2183 = add nsw i32 %2182, %11
  %2184 = sext i32 %2183 to i64
  %2185 = getelementptr inbounds float, ptr %0, i64 %2184
  %2186 = load float, ptr %2185, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2187 = getelementptr inbounds float, ptr %2148, i64 %2168
  store float %2186, ptr %2187, align 4, !tbaa !7, !invariant.group !128
  %2188 = fmul contract float %2186, %2186
  %2189 = fadd contract float %2178, %2188
  %2190 = add nuw nsw i64 %2154, 4
  %2191 = trunc i64 %2179 to i32
  %2192 = add nuw nsw i32 %2147, %2191
  %2193 = mul nsw i32 %2192, %4
  %2194 = add nsw i32 %2193, %11
  %2195 = sext i32 %2194 to i64
  %2196 = getelementptr inbounds float, ptr %0, i64 %2195
  %2197 = load float, ptr %2196, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2198 = getelementptr inbounds float, ptr %2148, i64 %2179
  store float %2197, ptr %2198, align 4, !tbaa !7, !invariant.group !128
  %2199 = fmul contract float %2197, %2197
  %2200 = fadd contract float %2189, %2199
  %2201 = add i64 %2156, 4
  %2202 = icmp eq i64 %2201, %2152
  br i1 %2202, label %2203, label %2153, !llvm.loop !27

2203:                                             ; preds = %2153, %2141
  %2204 = phi float [ poison, %2141 ], [ %2200, %2153 ]
  %2205 = phi i64 [ 0, %2141 ], [ %2190, %2153 ]
  %2206 = phi float [ 0.000000e+00, %2141 ], [ %2200, %2153 ]
  %2207 = icmp eq i64 %2149, 0
  br i1 %2207, label %2225, label %2208

2208:                                             ; preds = %2203, %2208
  %2209 = phi i64 [ %2212, %2208 ], [ %2205, %2203 ]
  %2210 = phi float [ %2222, %2208 ], [ %2206, %2203 ]
  %2211 = phi i64 [ %2223, %2208 ], [ 0, %2203 ]
  %2212 = add nuw nsw i64 %2209, 1
  %2213 = trunc i64 %2209 to i32
  %2214 = add nuw nsw i32 %2147, %2213
  %2215 = mul nsw i32 %2214, %4
  %2216 = add nsw i32 %2215, %11
  %2217 = sext i32 %2216 to i64
  %2218 = getelementptr inbounds float, ptr %0, i64 %2217
  %2219 = load float, ptr %2218, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2220 = getelementptr inbounds float, ptr %2148, i64 %2209
  store float %2219, ptr %2220, align 4, !tbaa !7, !invariant.group !128
  %2221 = fmul contract float %2219, %2219
  %2222 = fadd contract float %2210, %2221
  %2223 = add i64 %2211, 1
  %2224 = icmp eq i64 %2223, %2149
  br i1 %2224, label %2225, label %2208, !llvm.loop !129

2225:                                             ; preds = %2208, %2203
  %2226 = phi float [ %2204, %2203 ], [ %2222, %2208 ]
  %2227 = mul nsw i32 %4, 26
  %2228 = add nsw i32 %2227, %11
  %2229 = sext i32 %2228 to i64
  %2230 = getelementptr inbounds float, ptr %2, i64 %2229
  store float %2226, ptr %2230, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %2231 = mul nuw nsw i32 %5, 27
  %2232 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !130
  %2233 = and i64 %16, 3
  %2234 = icmp ult i64 %19, 3
  br i1 %2234, label %2287, label %2235

2235:                                             ; preds = %2225
  %2236 = and i64 %16, 2147483644
  br label %2237

2237:                                             ; preds = %2237, %2235
  %2238 = phi i64 [ 0, %2235 ], [ %2274, %2237 ]
  %2239 = phi float [ 0.000000e+00, %2235 ], [ %2284, %2237 ]
  %2240 = phi i64 [ 0, %2235 ], [ %2285, %2237 ]
  %2241 = or disjoint i64 %2238, 1
  %2242 = trunc i64 %2238 to i32
  %2243 = add nuw nsw i32 %2231, %2242
  %2244 = mul nsw i32 %2243, %4
  %2245 = add nsw i32 %2244, %11
  %2246 = sext i32 %2245 to i64
  %2247 = getelementptr inbounds float, ptr %0, i64 %2246
  %2248 = load float, ptr %2247, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2249 = getelementptr inbounds float, ptr %2232, i64 %2238
  store float %2248, ptr %2249, align 4, !tbaa !7, !invariant.group !132
  %2250 = fmul contract float %2248, %2248
  %2251 = fadd contract float %2239, %2250
  %2252 = or disjoint i64 %2238, 2
  %2253 = trunc i64 %2241 to i32
  %2254 = add nuw nsw i32 %2231, %2253
  %2255 = mul nsw i32 %2254, %4
  %2256 = add nsw i32 %2255, %11
  %2257 = sext i32 %2256 to i64
  %2258 = getelementptr inbounds float, ptr %0, i64 %2257
  %2259 = load float, ptr %2258, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2260 = getelementptr inbounds float, ptr %2232, i64 %2241
  store float %2259, ptr %2260, align 4, !tbaa !7, !invariant.group !132
  %2261 = fmul contract float %2259, %2259
  %2262 = fadd contract float %2251, %2261
  %2263 = or disjoint i64 %2238, 3
  %2264 = trunc i64 %2252 to i32
  %2265 = add nuw nsw i32 %2231, %2264
  %2266 = mul nsw i32 %2265, %4
  %2267 = add nsw i32 %2266, %11
  %2268 = sext i32 %2267 to i64
  %2269 = getelementptr inbounds float, ptr %0, i64 %2268
  %2270 = load float, ptr %2269, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2271 = getelementptr inbounds float, ptr %2232, i64 %2252
  store float %2270, ptr %2271, align 4, !tbaa !7, !invariant.group !132
  %2272 = fmul contract float %2270, %2270
  %2273 = fadd contract float %2262, %2272
  %2274 = add nuw nsw i64 %2238, 4
  %2275 = trunc i64 %2263 to i32
  %2276 = add nuw nsw i32 %2231, %2275
  %2277 = mul nsw i32 %2276, %4
  %2278 = add nsw i32 %2277, %11
  %2279 = sext i32 %2278 to i64
  %2280 = getelementptr inbounds float, ptr %0, i64 %2279
  %2281 = load float, ptr %2280, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2282 = getelementptr inbounds float, ptr %2232, i64 %2263
  store float %2281, ptr %2282, align 4, !tbaa !7, !invariant.group !132
  %2283 = fmul contract float %2281, %2281
  %2284 = fadd contract float %2273, %2283
  %2285 = add i64 %2240, 4
  %2286 = icmp eq i64 %2285, %2236
  br i1 %2286, label %2287, label %2237, !llvm.loop !27

2287:                                             ; preds = %2237, %2225
  %2288 = phi float [ poison, %2225 ], [ %2284, %2237 ]
  %2289 = phi i64 [ 0, %2225 ], [ %2274, %2237 ]
  %2290 = phi float [ 0.000000e+00, %2225 ], [ %2284, %2237 ]
  %2291 = icmp eq i64 %2233, 0
  br i1 %2291, label %2309, label %2292

2292:                                             ; preds = %2287, %2292
  %2293 = phi i64 [ %2296, %2292 ], [ %2289, %2287 ]
  %2294 = phi float [ %2306, %2292 ], [ %2290, %2287 ]
  %2295 = phi i64 [ %2307, %2292 ], [ 0, %2287 ]
  %2296 = add nuw nsw i64 %2293, 1
  %2297 = trunc i64 %2293 to i32
  %2298 = add nuw nsw i32 %2231, %2297
  %2299 = mul nsw i32 %2298, %4
  %2300 = add nsw i32 %2299, %11
  %2301 = sext i32 %2300 to i64
  %2302 = getelementptr inbounds float, ptr %0, i64 %2301
  %2303 = load float, ptr %2302, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2304 = getelementptr inbounds float, ptr %2232, i64 %2293
  store float %2303, ptr %2304, align 4, !tbaa !7, !invariant.group !132
  %2305 = fmul contract float %2303, %2303
  %2306 = fadd contract float %2294, %2305
  %2307 = add i64 %2295, 1
  %2308 = icmp eq i64 %2307, %2233
  br i1 %2308, label %2309, label %2292, !llvm.loop !133

2309:                                             ; preds = %2292, %2287
  %2310 = phi float [ %2288, %2287 ], [ %2306, %2292 ]
  %2311 = mul nsw i32 %4, 27
  %2312 = add nsw i32 %2311, %11
  %2313 = sext i32 %2312 to i64
  %2314 = getelementptr inbounds float, ptr %2, i64 %2313
  store float %2310, ptr %2314, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %2315 = mul nuw nsw i32 %5, 28
  %2316 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !134
  %2317 = and i64 %16, 3
  %2318 = icmp ult i64 %19, 3
  br i1 %2318, label %2371, label %2319

2319:                                             ; preds = %2309
  %2320 = and i64 %16, 2147483644
  br label %2321

2321:                                             ; preds = %2321, %2319
  %2322 = phi i64 [ 0, %2319 ], [ %2358, %2321 ]
  %2323 = phi float [ 0.000000e+00, %2319 ], [ %2368, %2321 ]
  %2324 = phi i64 [ 0, %2319 ], [ %2369, %2321 ]
  %2325 = or disjoint i64 %2322, 1
  %2326 = trunc i64 %2322 to i32
  %2327 = add nuw nsw i32 %2315, %2326
  %2328 = mul nsw i32 %2327, %4
  %2329 = add nsw i32 %2328, %11
  %2330 = sext i32 %2329 to i64
  %2331 = getelementptr inbounds float, ptr %0, i64 %2330
  %2332 = load float, ptr %2331, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2333 = getelementptr inbounds float, ptr %2316, i64 %2322
  store float %2332, ptr %2333, align 4, !tbaa !7, !invariant.group !136
  %2334 = fmul contract float %2332, %2332
  %2335 = fadd contract float %2323, %2334
  %2336 = or disjoint i64 %2322, 2
  %2337 = trunc i64 %2325 to i32
  %2338 = add nuw nsw i32 %2315, %2337
  %2339 = mul nsw i32 %2338, %4
  %2340 = add nsw i32 %2339, %11
  %2341 = sext i32 %2340 to i64
  %2342 = getelementptr inbounds float, ptr %0, i64 %2341
  %2343 = load float, ptr %2342, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2344 = getelementptr inbounds float, ptr %2316, i64 %2325
  store float %2343, ptr %2344, align 4, !tbaa !7, !invariant.group !136
  %2345 = fmul contract float %2343, %2343
  %2346 = fadd contract float %2335, %2345
  %2347 = or disjoint i64 %2322, 3
  %2348 = trunc i64 %2336 to i32
  %2349 = add nuw nsw i32 %2315, %2348
  %2350 = mul nsw i32 %2349, %4
  %2351 = add nsw i32 %2350, %11
  %2352 = sext i32 %2351 to i64
  %2353 = getelementptr inbounds float, ptr %0, i64 %2352
  %2354 = load float, ptr %2353, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2355 = getelementptr inbounds float, ptr %2316, i64 %2336
  store float %2354, ptr %2355, align 4, !tbaa !7, !invariant.group !136
  %2356 = fmul contract float %2354, %2354
  %2357 = fadd contract float %2346, %2356
  %2358 = add nuw nsw i64 %2322, 4
  %2359 = trunc i64 %2347 to i32
  %2360 = add nuw nsw i32 %2315, %2359
  %2361 = mul nsw i32 %2360, %4
  %2362 = add nsw i32 %2361, %11
  %2363 = sext i32 %2362 to i64
  %2364 = getelementptr inbounds float, ptr %0, i64 %2363
  %2365 = load float, ptr %2364, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2366 = getelementptr inbounds float, ptr %2316, i64 %2347
  store float %2365, ptr %2366, align 4, !tbaa !7, !invariant.group !136
  %2367 = fmul contract float %2365, %2365
  %2368 = fadd contract float %2357, %2367
  %2369 = add i64 %2324, 4
  %2370 = icmp eq i64 %2369, %2320
  br i1 %2370, label %2371, label %2321, !llvm.loop !27

2371:                                             ; preds = %2321, %2309
  %2372 = phi float [ poison, %2309 ], [ %2368, %2321 ]
  %2373 = phi i64 [ 0, %2309 ], [ %2358, %2321 ]
  %2374 = phi float [ 0.000000e+00, %2309 ], [ %2368, %2321 ]
  %2375 = icmp eq i64 %2317, 0
  br i1 %2375, label %2393, label %2376

2376:                                             ; preds = %2371, %2376
  %2377 = phi i64 [ %2380, %2376 ], [ %2373, %2371 ]
  %2378 = phi float [ %2390, %2376 ], [ %2374, %2371 ]
  %2379 = phi i64 [ %2391, %2376 ], [ 0, %2371 ]
  %2380 = add nuw nsw i64 %2377, 1
  %2381 = trunc i64 %2377 to i32
  %2382 = add nuw nsw i32 %2315, %2381
  %2383 = mul nsw i32 %2382, %4
  %2384 = add nsw i32 %2383, %11
  %2385 = sext i32 %2384 to i64
  %2386 = getelementptr inbounds float, ptr %0, i64 %2385
  %2387 = load float, ptr %2386, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2388 = getelementptr inbounds float, ptr %2316, i64 %2377
  store float %2387, ptr %2388, align 4, !tbaa !7, !invariant.group !136
  %2389 = fmul contract float %2387, %2387
  %2390 = fadd contract float %2378, %2389
  %2391 = add i64 %2379, 1
  %2392 = icmp eq i64 %2391, %2317
  br i1 %2392, label %2393, label %2376, !llvm.loop !137

2393:                                             ; preds = %2376, %2371
  %2394 = phi float [ %2372, %2371 ], [ %2390, %2376 ]
  %2395 = mul nsw i32 %4, 28
  %2396 = add nsw i32 %2395, %11
  %2397 = sext i32 %2396 to i64
  %2398 = getelementptr inbounds float, ptr %2, i64 %2397
  store float %2394, ptr %2398, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %2399 = mul nuw nsw i32 %5, 29
  %2400 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !138
  %2401 = and i64 %16, 3
  %2402 = icmp ult i64 %19, 3
  br i1 %2402, label %2455, label %2403

2403:                                             ; preds = %2393
  %2404 = and i64 %16, 2147483644
  br label %2405

2405:                                             ; preds = %2405, %2403
  %2406 = phi i64 [ 0, %2403 ], [ %2442, %2405 ]
  %2407 = phi float [ 0.000000e+00, %2403 ], [ %2452, %2405 ]
  %2408 = phi i64 [ 0, %2403 ], [ %2453, %2405 ]
  %2409 = or disjoint i64 %2406, 1
  %2410 = trunc i64 %2406 to i32
  %2411 = add nuw nsw i32 %2399, %2410
  %2412 = mul nsw i32 %2411, %4
  %2413 = add nsw i32 %2412, %11
  %2414 = sext i32 %2413 to i64
  %2415 = getelementptr inbounds float, ptr %0, i64 %2414
  %2416 = load float, ptr %2415, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2417 = getelementptr inbounds float, ptr %2400, i64 %2406
  store float %2416, ptr %2417, align 4, !tbaa !7, !invariant.group !140
  %2418 = fmul contract float %2416, %2416
  %2419 = fadd contract float %2407, %2418
  %2420 = or disjoint i64 %2406, 2
  %2421 = trunc i64 %2409 to i32
  %2422 = add nuw nsw i32 %2399, %2421
  %2423 = mul nsw i32 %2422, %4
  %2424 = add nsw i32 %2423, %11
  %2425 = sext i32 %2424 to i64
  %2426 = getelementptr inbounds float, ptr %0, i64 %2425
  %2427 = load float, ptr %2426, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2428 = getelementptr inbounds float, ptr %2400, i64 %2409
  store float %2427, ptr %2428, align 4, !tbaa !7, !invariant.group !140
  %2429 = fmul contract float %2427, %2427
  %2430 = fadd contract float %2419, %2429
  %2431 = or disjoint i64 %2406, 3
  %2432 = trunc i64 %2420 to i32
  %2433 = add nuw nsw i32 %2399, %2432
  %2434 = mul nsw i32 %2433, %4
  %2435 = add nsw i32 %2434, %11
  %2436 = sext i32 %2435 to i64
  %2437 = getelementptr inbounds float, ptr %0, i64 %2436
  %2438 = load float, ptr %2437, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2439 = getelementptr inbounds float, ptr %2400, i64 %2420
  store float %2438, ptr %2439, align 4, !tbaa !7, !invariant.group !140
  %2440 = fmul contract float %2438, %2438
  %2441 = fadd contract float %2430, %2440
  %2442 = add nuw nsw i64 %2406, 4
  %2443 = trunc i64 %2431 to i32
  %2444 = add nuw nsw i32 %2399, %2443
  %2445 = mul nsw i32 %2444, %4
  %2446 = add nsw i32 %2445, %11
  %2447 = sext i32 %2446 to i64
  %2448 = getelementptr inbounds float, ptr %0, i64 %2447
  %2449 = load float, ptr %2448, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2450 = getelementptr inbounds float, ptr %2400, i64 %2431
  store float %2449, ptr %2450, align 4, !tbaa !7, !invariant.group !140
  %2451 = fmul contract float %2449, %2449
  %2452 = fadd contract float %2441, %2451
  %2453 = add i64 %2408, 4
  %2454 = icmp eq i64 %2453, %2404
  br i1 %2454, label %2455, label %2405, !llvm.loop !27

2455:                                             ; preds = %2405, %2393
  %2456 = phi float [ poison, %2393 ], [ %2452, %2405 ]
  %2457 = phi i64 [ 0, %2393 ], [ %2442, %2405 ]
  %2458 = phi float [ 0.000000e+00, %2393 ], [ %2452, %2405 ]
  %2459 = icmp eq i64 %2401, 0
  br i1 %2459, label %2477, label %2460

2460:                                             ; preds = %2455, %2460
  %2461 = phi i64 [ %2464, %2460 ], [ %2457, %2455 ]
  %2462 = phi float [ %2474, %2460 ], [ %2458, %2455 ]
  %2463 = phi i64 [ %2475, %2460 ], [ 0, %2455 ]
  %2464 = add nuw nsw i64 %2461, 1
  %2465 = trunc i64 %2461 to i32
  %2466 = add nuw nsw i32 %2399, %2465
  %2467 = mul nsw i32 %2466, %4
  %2468 = add nsw i32 %2467, %11
  %2469 = sext i32 %2468 to i64
  %2470 = getelementptr inbounds float, ptr %0, i64 %2469
  %2471 = load float, ptr %2470, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2472 = getelementptr inbounds float, ptr %2400, i64 %2461
  store float %2471, ptr %2472, align 4, !tbaa !7, !invariant.group !140
  %2473 = fmul contract float %2471, %2471
  %2474 = fadd contract float %2462, %2473
  %2475 = add i64 %2463, 1
  %2476 = icmp eq i64 %2475, %2401
  br i1 %2476, label %2477, label %2460, !llvm.loop !141

2477:                                             ; preds = %2460, %2455
  %2478 = phi float [ %2456, %2455 ], [ %2474, %2460 ]
  %2479 = mul nsw i32 %4, 29
  %2480 = add nsw i32 %2479, %11
  %2481 = sext i32 %2480 to i64
  %2482 = getelementptr inbounds float, ptr %2, i64 %2481
  store float %2478, ptr %2482, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %2483 = mul nuw nsw i32 %5, 30
  %2484 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !142
  %2485 = and i64 %16, 3
  %2486 = icmp ult i64 %19, 3
  br i1 %2486, label %2539, label %2487

2487:                                             ; preds = %2477
  %2488 = and i64 %16, 2147483644
  br label %2489

2489:                                             ; preds = %2489, %2487
  %2490 = phi i64 [ 0, %2487 ], [ %2526, %2489 ]
  %2491 = phi float [ 0.000000e+00, %2487 ], [ %2536, %2489 ]
  %2492 = phi i64 [ 0, %2487 ], [ %2537, %2489 ]
  %2493 = or disjoint i64 %2490, 1
  %2494 = trunc i64 %2490 to i32
  %2495 = add nuw nsw i32 %2483, %2494
  %2496 = mul nsw i32 %2495, %4
  %2497 = add nsw i32 %2496, %11
  %2498 = sext i32 %2497 to i64
  %2499 = getelementptr inbounds float, ptr %0, i64 %2498
  %2500 = load float, ptr %2499, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2501 = getelementptr inbounds float, ptr %2484, i64 %2490
  store float %2500, ptr %2501, align 4, !tbaa !7, !invariant.group !144
  %2502 = fmul contract float %2500, %2500
  %2503 = fadd contract float %2491, %2502
  %2504 = or disjoint i64 %2490, 2
  %2505 = trunc i64 %2493 to i32
  %2506 = add nuw nsw i32 %2483, %2505
  %2507 = mul nsw i32 %2506, %4
  %2508 = add nsw i32 %2507, %11
  %2509 = sext i32 %2508 to i64
  %2510 = getelementptr inbounds float, ptr %0, i64 %2509
  %2511 = load float, ptr %2510, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2512 = getelementptr inbounds float, ptr %2484, i64 %2493
  store float %2511, ptr %2512, align 4, !tbaa !7, !invariant.group !144
  %2513 = fmul contract float %2511, %2511
  %2514 = fadd contract float %2503, %2513
  %2515 = or disjoint i64 %2490, 3
  %2516 = trunc i64 %2504 to i32
  %2517 = add nuw nsw i32 %2483, %2516
  %2518 = mul nsw i32 %2517, %4
  %2519 = add nsw i32 %2518, %11
  %2520 = sext i32 %2519 to i64
  %2521 = getelementptr inbounds float, ptr %0, i64 %2520
  %2522 = load float, ptr %2521, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2523 = getelementptr inbounds float, ptr %2484, i64 %2504
  store float %2522, ptr %2523, align 4, !tbaa !7, !invariant.group !144
  %2524 = fmul contract float %2522, %2522
  %2525 = fadd contract float %2514, %2524
  %2526 = add nuw nsw i64 %2490, 4
  %2527 = trunc i64 %2515 to i32
  %2528 = add nuw nsw i32 %2483, %2527
  %2529 = mul nsw i32 %2528, %4
  %2530 = add nsw i32 %2529, %11
  %2531 = sext i32 %2530 to i64
  %2532 = getelementptr inbounds float, ptr %0, i64 %2531
  %2533 = load float, ptr %2532, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2534 = getelementptr inbounds float, ptr %2484, i64 %2515
  store float %2533, ptr %2534, align 4, !tbaa !7, !invariant.group !144
  %2535 = fmul contract float %2533, %2533
  %2536 = fadd contract float %2525, %2535
  %2537 = add i64 %2492, 4
  %2538 = icmp eq i64 %2537, %2488
  br i1 %2538, label %2539, label %2489, !llvm.loop !27

2539:                                             ; preds = %2489, %2477
  %2540 = phi float [ poison, %2477 ], [ %2536, %2489 ]
  %2541 = phi i64 [ 0, %2477 ], [ %2526, %2489 ]
  %2542 = phi float [ 0.000000e+00, %2477 ], [ %2536, %2489 ]
  %2543 = icmp eq i64 %2485, 0
  br i1 %2543, label %2561, label %2544

2544:                                             ; preds = %2539, %2544
  %2545 = phi i64 [ %2548, %2544 ], [ %2541, %2539 ]
  %2546 = phi float [ %2558, %2544 ], [ %2542, %2539 ]
  %2547 = phi i64 [ %2559, %2544 ], [ 0, %2539 ]
  %2548 = add nuw nsw i64 %2545, 1
  %2549 = trunc i64 %2545 to i32
  %2550 = add nuw nsw i32 %2483, %2549
  %2551 = mul nsw i32 %2550, %4
  %2552 = add nsw i32 %2551, %11
  %2553 = sext i32 %2552 to i64
  %2554 = getelementptr inbounds float, ptr %0, i64 %2553
  %2555 = load float, ptr %2554, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2556 = getelementptr inbounds float, ptr %2484, i64 %2545
  store float %2555, ptr %2556, align 4, !tbaa !7, !invariant.group !144
  %2557 = fmul contract float %2555, %2555
  %2558 = fadd contract float %2546, %2557
  %2559 = add i64 %2547, 1
  %2560 = icmp eq i64 %2559, %2485
  br i1 %2560, label %2561, label %2544, !llvm.loop !145

2561:                                             ; preds = %2544, %2539
  %2562 = phi float [ %2540, %2539 ], [ %2558, %2544 ]
  %2563 = mul nsw i32 %4, 30
  %2564 = add nsw i32 %2563, %11
  %2565 = sext i32 %2564 to i64
  %2566 = getelementptr inbounds float, ptr %2, i64 %2565
  store float %2562, ptr %2566, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %2567 = mul nuw nsw i32 %5, 31
  %2568 = tail call noalias nonnull ptr @malloc(i64 %17) #5, !enzyme_cache_alloc !146
  %2569 = and i64 %16, 3
  %2570 = icmp ult i64 %19, 3
  br i1 %2570, label %5084, label %2571

2571:                                             ; preds = %2561
  %2572 = and i64 %16, 2147483644
  br label %2573

2573:                                             ; preds = %2573, %2571
  %2574 = phi i64 [ 0, %2571 ], [ %2610, %2573 ]
  %2575 = phi float [ 0.000000e+00, %2571 ], [ %2620, %2573 ]
  %2576 = phi i64 [ 0, %2571 ], [ %2621, %2573 ]
  %2577 = or disjoint i64 %2574, 1
  %2578 = trunc i64 %2574 to i32
  %2579 = add nuw nsw i32 %2567, %2578
  %2580 = mul nsw i32 %2579, %4
  %2581 = add nsw i32 %2580, %11
  %2582 = sext i32 %2581 to i64
  %2583 = getelementptr inbounds float, ptr %0, i64 %2582
  %2584 = load float, ptr %2583, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2585 = getelementptr inbounds float, ptr %2568, i64 %2574
  store float %2584, ptr %2585, align 4, !tbaa !7, !invariant.group !148
  %2586 = fmul contract float %2584, %2584
  %2587 = fadd contract float %2575, %2586
  %2588 = or disjoint i64 %2574, 2
  %2589 = trunc i64 %2577 to i32
  %2590 = add nuw nsw i32 %2567, %2589
  %2591 = mul nsw i32 %2590, %4
  %2592 = add nsw i32 %2591, %11
  %2593 = sext i32 %2592 to i64
  %2594 = getelementptr inbounds float, ptr %0, i64 %2593
  %2595 = load float, ptr %2594, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2596 = getelementptr inbounds float, ptr %2568, i64 %2577
  store float %2595, ptr %2596, align 4, !tbaa !7, !invariant.group !148
  %2597 = fmul contract float %2595, %2595
  %2598 = fadd contract float %2587, %2597
  %2599 = or disjoint i64 %2574, 3
  %2600 = trunc i64 %2588 to i32
  %2601 = add nuw nsw i32 %2567, %2600
  %2602 = mul nsw i32 %2601, %4
  %2603 = add nsw i32 %2602, %11
  %2604 = sext i32 %2603 to i64
  %2605 = getelementptr inbounds float, ptr %0, i64 %2604
  %2606 = load float, ptr %2605, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2607 = getelementptr inbounds float, ptr %2568, i64 %2588
  store float %2606, ptr %2607, align 4, !tbaa !7, !invariant.group !148
  %2608 = fmul contract float %2606, %2606
  %2609 = fadd contract float %2598, %2608
  %2610 = add nuw nsw i64 %2574, 4
  %2611 = trunc i64 %2599 to i32
  %2612 = add nuw nsw i32 %2567, %2611
  %2613 = mul nsw i32 %2612, %4
  %2614 = add nsw i32 %2613, %11
  %2615 = sext i32 %2614 to i64
  %2616 = getelementptr inbounds float, ptr %0, i64 %2615
  %2617 = load float, ptr %2616, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2618 = getelementptr inbounds float, ptr %2568, i64 %2599
  store float %2617, ptr %2618, align 4, !tbaa !7, !invariant.group !148
  %2619 = fmul contract float %2617, %2617
  %2620 = fadd contract float %2609, %2619
  %2621 = add i64 %2576, 4
  %2622 = icmp eq i64 %2621, %2572
  br i1 %2622, label %5084, label %2573, !llvm.loop !27

2623:                                             ; preds = %2623, %22
  %2624 = phi i64 [ 0, %22 ], [ %2657, %2623 ]
  %2625 = phi float [ 0.000000e+00, %22 ], [ %2666, %2623 ]
  %2626 = phi i64 [ 0, %22 ], [ %2667, %2623 ]
  %2627 = or disjoint i64 %2624, 1
  %2628 = trunc i64 %2624 to i32
  %2629 = mul nsw i32 %2628, %4
  %2630 = add nsw i32 %2629, %11
  %2631 = sext i32 %2630 to i64
  %2632 = getelementptr inbounds float, ptr %0, i64 %2631
  %2633 = load float, ptr %2632, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2634 = getelementptr inbounds float, ptr %18, i64 %2624
  store float %2633, ptr %2634, align 4, !tbaa !7, !invariant.group !16
  %2635 = fmul contract float %2633, %2633
  %2636 = fadd contract float %2625, %2635
  %2637 = or disjoint i64 %2624, 2
  %2638 = trunc i64 %2627 to i32
  %2639 = mul nsw i32 %2638, %4
  %2640 = add nsw i32 %2639, %11
  %2641 = sext i32 %2640 to i64
  %2642 = getelementptr inbounds float, ptr %0, i64 %2641
  %2643 = load float, ptr %2642, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2644 = getelementptr inbounds float, ptr %18, i64 %2627
  store float %2643, ptr %2644, align 4, !tbaa !7, !invariant.group !16
  %2645 = fmul contract float %2643, %2643
  %2646 = fadd contract float %2636, %2645
  %2647 = or disjoint i64 %2624, 3
  %2648 = trunc i64 %2637 to i32
  %2649 = mul nsw i32 %2648, %4
  %2650 = add nsw i32 %2649, %11
  %2651 = sext i32 %2650 to i64
  %2652 = getelementptr inbounds float, ptr %0, i64 %2651
  %2653 = load float, ptr %2652, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2654 = getelementptr inbounds float, ptr %18, i64 %2637
  store float %2653, ptr %2654, align 4, !tbaa !7, !invariant.group !16
  %2655 = fmul contract float %2653, %2653
  %2656 = fadd contract float %2646, %2655
  %2657 = add nuw nsw i64 %2624, 4
  %2658 = trunc i64 %2647 to i32
  %2659 = mul nsw i32 %2658, %4
  %2660 = add nsw i32 %2659, %11
  %2661 = sext i32 %2660 to i64
  %2662 = getelementptr inbounds float, ptr %0, i64 %2661
  %2663 = load float, ptr %2662, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %2664 = getelementptr inbounds float, ptr %18, i64 %2647
  store float %2663, ptr %2664, align 4, !tbaa !7, !invariant.group !16
  %2665 = fmul contract float %2663, %2663
  %2666 = fadd contract float %2656, %2665
  %2667 = add i64 %2626, 4
  %2668 = icmp eq i64 %2667, %23
  br i1 %2668, label %24, label %2623, !llvm.loop !27

2669:                                             ; preds = %5139, %2692
  tail call void @free(ptr nonnull %2932) #5, !enzyme_cache_free !5
  br label %5182

2670:                                             ; preds = %2695, %2766
  %2671 = sext i32 %11 to i64
  %2672 = getelementptr inbounds float, ptr %3, i64 %2671
  %2673 = load float, ptr %2672, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %2672, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  tail call void @free(ptr nonnull %2931) #5, !enzyme_cache_free !24
  %2674 = fmul fast float %2673, 2.000000e+00
  %2675 = and i64 %2907, 3
  %2676 = icmp eq i64 %2675, 0
  br i1 %2676, label %2692, label %2677

2677:                                             ; preds = %2670, %2677
  %2678 = phi i64 [ %2689, %2677 ], [ %2904, %2670 ]
  %2679 = phi i64 [ %2690, %2677 ], [ 0, %2670 ]
  %2680 = getelementptr inbounds float, ptr %2932, i64 %2678
  %2681 = load float, ptr %2680, align 4, !tbaa !7, !invariant.group !16
  %2682 = fmul fast float %2674, %2681
  %2683 = trunc nuw nsw i64 %2678 to i32
  %2684 = mul nsw i32 %2683, %4
  %2685 = add nsw i32 %2684, %11
  %2686 = sext i32 %2685 to i64
  %2687 = getelementptr inbounds float, ptr %1, i64 %2686
  %2688 = atomicrmw fadd ptr %2687, float %2682 monotonic, align 4
  %2689 = add nsw i64 %2678, -1
  %2690 = add i64 %2679, 1
  %2691 = icmp eq i64 %2690, %2675
  br i1 %2691, label %2692, label %2677, !llvm.loop !149

2692:                                             ; preds = %2677, %2670
  %2693 = phi i64 [ %2904, %2670 ], [ %2689, %2677 ]
  %2694 = icmp ult i32 %2903, 3
  br i1 %2694, label %2669, label %5139

2695:                                             ; preds = %2766, %2695
  %2696 = phi i64 [ %2741, %2695 ], [ %2767, %2766 ]
  %2697 = getelementptr inbounds float, ptr %2931, i64 %2696
  %2698 = load float, ptr %2697, align 4, !tbaa !7, !invariant.group !26
  %2699 = fmul fast float %2747, %2698
  %2700 = trunc nuw nsw i64 %2696 to i32
  %2701 = add nuw nsw i32 %2700, %5
  %2702 = mul nsw i32 %2701, %4
  %2703 = add nsw i32 %2702, %11
  %2704 = sext i32 %2703 to i64
  %2705 = getelementptr inbounds float, ptr %1, i64 %2704
  %2706 = atomicrmw fadd ptr %2705, float %2699 monotonic, align 4
  %2707 = add nsw i64 %2696, -1
  %2708 = getelementptr inbounds float, ptr %2931, i64 %2707
  %2709 = load float, ptr %2708, align 4, !tbaa !7, !invariant.group !26
  %2710 = fmul fast float %2747, %2709
  %2711 = trunc nuw nsw i64 %2707 to i32
  %2712 = add nuw nsw i32 %2711, %5
  %2713 = mul nsw i32 %2712, %4
  %2714 = add nsw i32 %2713, %11
  %2715 = sext i32 %2714 to i64
  %2716 = getelementptr inbounds float, ptr %1, i64 %2715
  %2717 = atomicrmw fadd ptr %2716, float %2710 monotonic, align 4
  %2718 = add nsw i64 %2696, -2
  %2719 = getelementptr inbounds float, ptr %2931, i64 %2718
  %2720 = load float, ptr %2719, align 4, !tbaa !7, !invariant.group !26
  %2721 = fmul fast float %2747, %2720
  %2722 = trunc nuw nsw i64 %2718 to i32
  %2723 = add nuw nsw i32 %2722, %5
  %2724 = mul nsw i32 %2723, %4
  %2725 = add nsw i32 %2724, %11
  %2726 = sext i32 %2725 to i64
  %2727 = getelementptr inbounds float, ptr %1, i64 %2726
  %2728 = atomicrmw fadd ptr %2727, float %2721 monotonic, align 4
  %2729 = add nsw i64 %2696, -3
  %2730 = getelementptr inbounds float, ptr %2931, i64 %2729
  %2731 = load float, ptr %2730, align 4, !tbaa !7, !invariant.group !26
  %2732 = fmul fast float %2747, %2731
  %2733 = trunc nuw nsw i64 %2729 to i32
  %2734 = add nuw nsw i32 %2733, %5
  %2735 = mul nsw i32 %2734, %4
  %2736 = add nsw i32 %2735, %11
  %2737 = sext i32 %2736 to i64
  %2738 = getelementptr inbounds float, ptr %1, i64 %2737
  %2739 = atomicrmw fadd ptr %2738, float %2732 monotonic, align 4
  %2740 = icmp eq i64 %2729, 0
  %2741 = add nsw i64 %2696, -4
  br i1 %2740, label %2670, label %2695

2742:                                             ; preds = %2769, %2842
  tail call void @free(ptr nonnull %2934) #5, !enzyme_cache_free !30
  %2743 = add nsw i32 %11, %4
  %2744 = sext i32 %2743 to i64
  %2745 = getelementptr inbounds float, ptr %3, i64 %2744
  %2746 = load float, ptr %2745, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %2745, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %2747 = fmul fast float %2746, 2.000000e+00
  %2748 = and i64 %2907, 3
  %2749 = icmp eq i64 %2748, 0
  br i1 %2749, label %2766, label %2750

2750:                                             ; preds = %2742, %2750
  %2751 = phi i64 [ %2763, %2750 ], [ %2904, %2742 ]
  %2752 = phi i64 [ %2764, %2750 ], [ 0, %2742 ]
  %2753 = getelementptr inbounds float, ptr %2931, i64 %2751
  %2754 = load float, ptr %2753, align 4, !tbaa !7, !invariant.group !26
  %2755 = fmul fast float %2747, %2754
  %2756 = trunc nuw nsw i64 %2751 to i32
  %2757 = add nuw nsw i32 %2756, %5
  %2758 = mul nsw i32 %2757, %4
  %2759 = add nsw i32 %2758, %11
  %2760 = sext i32 %2759 to i64
  %2761 = getelementptr inbounds float, ptr %1, i64 %2760
  %2762 = atomicrmw fadd ptr %2761, float %2755 monotonic, align 4
  %2763 = add nsw i64 %2751, -1
  %2764 = add i64 %2752, 1
  %2765 = icmp eq i64 %2764, %2748
  br i1 %2765, label %2766, label %2750, !llvm.loop !150

2766:                                             ; preds = %2750, %2742
  %2767 = phi i64 [ %2904, %2742 ], [ %2763, %2750 ]
  %2768 = icmp ult i32 %2903, 3
  br i1 %2768, label %2670, label %2695

2769:                                             ; preds = %2842, %2769
  %2770 = phi i64 [ %2815, %2769 ], [ %2843, %2842 ]
  %2771 = getelementptr inbounds float, ptr %2934, i64 %2770
  %2772 = load float, ptr %2771, align 4, !tbaa !7, !invariant.group !32
  %2773 = fmul fast float %2822, %2772
  %2774 = trunc nuw nsw i64 %2770 to i32
  %2775 = add nuw nsw i32 %2823, %2774
  %2776 = mul nsw i32 %2775, %4
  %2777 = add nsw i32 %2776, %11
  %2778 = sext i32 %2777 to i64
  %2779 = getelementptr inbounds float, ptr %1, i64 %2778
  %2780 = atomicrmw fadd ptr %2779, float %2773 monotonic, align 4
  %2781 = add nsw i64 %2770, -1
  %2782 = getelementptr inbounds float, ptr %2934, i64 %2781
  %2783 = load float, ptr %2782, align 4, !tbaa !7, !invariant.group !32
  %2784 = fmul fast float %2822, %2783
  %2785 = trunc nuw nsw i64 %2781 to i32
  %2786 = add nuw nsw i32 %2823, %2785
  %2787 = mul nsw i32 %2786, %4
  %2788 = add nsw i32 %2787, %11
  %2789 = sext i32 %2788 to i64
  %2790 = getelementptr inbounds float, ptr %1, i64 %2789
  %2791 = atomicrmw fadd ptr %2790, float %2784 monotonic, align 4
  %2792 = add nsw i64 %2770, -2
  %2793 = getelementptr inbounds float, ptr %2934, i64 %2792
  %2794 = load float, ptr %2793, align 4, !tbaa !7, !invariant.group !32
  %2795 = fmul fast float %2822, %2794
  %2796 = trunc nuw nsw i64 %2792 to i32
  %2797 = add nuw nsw i32 %2823, %2796
  %2798 = mul nsw i32 %2797, %4
  %2799 = add nsw i32 %2798, %11
  %2800 = sext i32 %2799 to i64
  %2801 = getelementptr inbounds float, ptr %1, i64 %2800
  %2802 = atomicrmw fadd ptr %2801, float %2795 monotonic, align 4
  %2803 = add nsw i64 %2770, -3
  %2804 = getelementptr inbounds float, ptr %2934, i64 %2803
  %2805 = load float, ptr %2804, align 4, !tbaa !7, !invariant.group !32
  %2806 = fmul fast float %2822, %2805
  %2807 = trunc nuw nsw i64 %2803 to i32
  %2808 = add nuw nsw i32 %2823, %2807
  %2809 = mul nsw i32 %2808, %4
  %2810 = add nsw i32 %2809, %11
  %2811 = sext i32 %2810 to i64
  %2812 = getelementptr inbounds float, ptr %1, i64 %2811
  %2813 = atomicrmw fadd ptr %2812, float %2806 monotonic, align 4
  %2814 = icmp eq i64 %2803, 0
  %2815 = add nsw i64 %2770, -4
  br i1 %2814, label %2742, label %2769

2816:                                             ; preds = %2845, %2926
  tail call void @free(ptr nonnull %2933) #5, !enzyme_cache_free !34
  %2817 = shl nsw i32 %4, 1
  %2818 = add nsw i32 %2817, %11
  %2819 = sext i32 %2818 to i64
  %2820 = getelementptr inbounds float, ptr %3, i64 %2819
  %2821 = load float, ptr %2820, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %2820, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %2822 = fmul fast float %2821, 2.000000e+00
  %2823 = shl nuw nsw i32 %5, 1
  %2824 = and i64 %2907, 3
  %2825 = icmp eq i64 %2824, 0
  br i1 %2825, label %2842, label %2826

2826:                                             ; preds = %2816, %2826
  %2827 = phi i64 [ %2839, %2826 ], [ %2904, %2816 ]
  %2828 = phi i64 [ %2840, %2826 ], [ 0, %2816 ]
  %2829 = getelementptr inbounds float, ptr %2934, i64 %2827
  %2830 = load float, ptr %2829, align 4, !tbaa !7, !invariant.group !32
  %2831 = fmul fast float %2822, %2830
  %2832 = trunc nuw nsw i64 %2827 to i32
  %2833 = add nuw nsw i32 %2823, %2832
  %2834 = mul nsw i32 %2833, %4
  %2835 = add nsw i32 %2834, %11
  %2836 = sext i32 %2835 to i64
  %2837 = getelementptr inbounds float, ptr %1, i64 %2836
  %2838 = atomicrmw fadd ptr %2837, float %2831 monotonic, align 4
  %2839 = add nsw i64 %2827, -1
  %2840 = add i64 %2828, 1
  %2841 = icmp eq i64 %2840, %2824
  br i1 %2841, label %2842, label %2826, !llvm.loop !151

2842:                                             ; preds = %2826, %2816
  %2843 = phi i64 [ %2904, %2816 ], [ %2839, %2826 ]
  %2844 = icmp ult i32 %2903, 3
  br i1 %2844, label %2742, label %2769

2845:                                             ; preds = %2926, %2845
  %2846 = phi i64 [ %2891, %2845 ], [ %2927, %2926 ]
  %2847 = getelementptr inbounds float, ptr %2933, i64 %2846
  %2848 = load float, ptr %2847, align 4, !tbaa !7, !invariant.group !36
  %2849 = fmul fast float %2905, %2848
  %2850 = trunc nuw nsw i64 %2846 to i32
  %2851 = add nuw nsw i32 %2906, %2850
  %2852 = mul nsw i32 %2851, %4
  %2853 = add nsw i32 %2852, %11
  %2854 = sext i32 %2853 to i64
  %2855 = getelementptr inbounds float, ptr %1, i64 %2854
  %2856 = atomicrmw fadd ptr %2855, float %2849 monotonic, align 4
  %2857 = add nsw i64 %2846, -1
  %2858 = getelementptr inbounds float, ptr %2933, i64 %2857
  %2859 = load float, ptr %2858, align 4, !tbaa !7, !invariant.group !36
  %2860 = fmul fast float %2905, %2859
  %2861 = trunc nuw nsw i64 %2857 to i32
  %2862 = add nuw nsw i32 %2906, %2861
  %2863 = mul nsw i32 %2862, %4
  %2864 = add nsw i32 %2863, %11
  %2865 = sext i32 %2864 to i64
  %2866 = getelementptr inbounds float, ptr %1, i64 %2865
  %2867 = atomicrmw fadd ptr %2866, float %2860 monotonic, align 4
  %2868 = add nsw i64 %2846, -2
  %2869 = getelementptr inbounds float, ptr %2933, i64 %2868
  %2870 = load float, ptr %2869, align 4, !tbaa !7, !invariant.group !36
  %2871 = fmul fast float %2905, %2870
  %2872 = trunc nuw nsw i64 %2868 to i32
  %2873 = add nuw nsw i32 %2906, %2872
  %2874 = mul nsw i32 %2873, %4
  %2875 = add nsw i32 %2874, %11
  %2876 = sext i32 %2875 to i64
  %2877 = getelementptr inbounds float, ptr %1, i64 %2876
  %2878 = atomicrmw fadd ptr %2877, float %2871 monotonic, align 4
  %2879 = add nsw i64 %2846, -3
  %2880 = getelementptr inbounds float, ptr %2933, i64 %2879
  %2881 = load float, ptr %2880, align 4, !tbaa !7, !invariant.group !36
  %2882 = fmul fast float %2905, %2881
  %2883 = trunc nuw nsw i64 %2879 to i32
  %2884 = add nuw nsw i32 %2906, %2883
  %2885 = mul nsw i32 %2884, %4
  %2886 = add nsw i32 %2885, %11
  %2887 = sext i32 %2886 to i64
  %2888 = getelementptr inbounds float, ptr %1, i64 %2887
  %2889 = atomicrmw fadd ptr %2888, float %2882 monotonic, align 4
  %2890 = icmp eq i64 %2879, 0
  %2891 = add nsw i64 %2846, -4
  br i1 %2890, label %2816, label %2845

2892:                                             ; preds = %2929
  %2893 = shl nsw i32 %4, 1
  %2894 = add nsw i32 %2893, %11
  %2895 = sext i32 %2894 to i64
  %2896 = getelementptr inbounds float, ptr %3, i64 %2895
  store float 0.000000e+00, ptr %2896, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %2897 = add nsw i32 %11, %4
  %2898 = sext i32 %2897 to i64
  %2899 = getelementptr inbounds float, ptr %3, i64 %2898
  store float 0.000000e+00, ptr %2899, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %2900 = sext i32 %11 to i64
  %2901 = getelementptr inbounds float, ptr %3, i64 %2900
  store float 0.000000e+00, ptr %2901, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  br label %5182

2902:                                             ; preds = %2929
  %2903 = add nsw i32 %5, -1
  %2904 = zext i32 %2903 to i64
  %2905 = fmul fast float %2936, 2.000000e+00
  %2906 = mul nuw nsw i32 %5, 3
  %2907 = add nuw nsw i64 %2904, 1
  %2908 = and i64 %2907, 3
  %2909 = icmp eq i64 %2908, 0
  br i1 %2909, label %2926, label %2910

2910:                                             ; preds = %2902, %2910
  %2911 = phi i64 [ %2923, %2910 ], [ %2904, %2902 ]
  %2912 = phi i64 [ %2924, %2910 ], [ 0, %2902 ]
  %2913 = getelementptr inbounds float, ptr %2933, i64 %2911
  %2914 = load float, ptr %2913, align 4, !tbaa !7, !invariant.group !36
  %2915 = fmul fast float %2905, %2914
  %2916 = trunc nuw nsw i64 %2911 to i32
  %2917 = add nuw nsw i32 %2906, %2916
  %2918 = mul nsw i32 %2917, %4
  %2919 = add nsw i32 %2918, %11
  %2920 = sext i32 %2919 to i64
  %2921 = getelementptr inbounds float, ptr %1, i64 %2920
  %2922 = atomicrmw fadd ptr %2921, float %2915 monotonic, align 4
  %2923 = add nsw i64 %2911, -1
  %2924 = add i64 %2912, 1
  %2925 = icmp eq i64 %2924, %2908
  br i1 %2925, label %2926, label %2910, !llvm.loop !152

2926:                                             ; preds = %2910, %2902
  %2927 = phi i64 [ %2904, %2902 ], [ %2923, %2910 ]
  %2928 = icmp ult i32 %2903, 3
  br i1 %2928, label %2816, label %2845

2929:                                             ; preds = %4930, %2938
  %2930 = phi i64 [ %4942, %4930 ], [ %297, %2938 ]
  %2931 = phi ptr [ undef, %4930 ], [ %49, %2938 ]
  %2932 = phi ptr [ undef, %4930 ], [ %18, %2938 ]
  %2933 = phi ptr [ undef, %4930 ], [ %216, %2938 ]
  %2934 = phi ptr [ undef, %4930 ], [ %132, %2938 ]
  %2935 = getelementptr inbounds float, ptr %3, i64 %2930
  %2936 = load float, ptr %2935, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %2935, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %2937 = icmp sgt i32 %5, 0
  br i1 %2937, label %2902, label %2892

2938:                                             ; preds = %2939, %3008
  tail call void @free(ptr nonnull %300) #5, !enzyme_cache_free !38
  br label %2929

2939:                                             ; preds = %3008, %2939
  %2940 = phi i64 [ %2985, %2939 ], [ %3009, %3008 ]
  %2941 = getelementptr inbounds float, ptr %300, i64 %2940
  %2942 = load float, ptr %2941, align 4, !tbaa !7, !invariant.group !40
  %2943 = fmul fast float %2989, %2942
  %2944 = trunc nuw i64 %2940 to i32
  %2945 = add nuw nsw i32 %299, %2944
  %2946 = mul nsw i32 %2945, %4
  %2947 = add nsw i32 %2946, %11
  %2948 = sext i32 %2947 to i64
  %2949 = getelementptr inbounds float, ptr %1, i64 %2948
  %2950 = atomicrmw fadd ptr %2949, float %2943 monotonic, align 4
  %2951 = add nsw i64 %2940, -1
  %2952 = getelementptr inbounds float, ptr %300, i64 %2951
  %2953 = load float, ptr %2952, align 4, !tbaa !7, !invariant.group !40
  %2954 = fmul fast float %2989, %2953
  %2955 = trunc nuw i64 %2951 to i32
  %2956 = add nuw nsw i32 %299, %2955
  %2957 = mul nsw i32 %2956, %4
  %2958 = add nsw i32 %2957, %11
  %2959 = sext i32 %2958 to i64
  %2960 = getelementptr inbounds float, ptr %1, i64 %2959
  %2961 = atomicrmw fadd ptr %2960, float %2954 monotonic, align 4
  %2962 = add nsw i64 %2940, -2
  %2963 = getelementptr inbounds float, ptr %300, i64 %2962
  %2964 = load float, ptr %2963, align 4, !tbaa !7, !invariant.group !40
  %2965 = fmul fast float %2989, %2964
  %2966 = trunc nuw i64 %2962 to i32
  %2967 = add nuw nsw i32 %299, %2966
  %2968 = mul nsw i32 %2967, %4
  %2969 = add nsw i32 %2968, %11
  %2970 = sext i32 %2969 to i64
  %2971 = getelementptr inbounds float, ptr %1, i64 %2970
  %2972 = atomicrmw fadd ptr %2971, float %2965 monotonic, align 4
  %2973 = add nsw i64 %2940, -3
  %2974 = getelementptr inbounds float, ptr %300, i64 %2973
  %2975 = load float, ptr %2974, align 4, !tbaa !7, !invariant.group !40
  %2976 = fmul fast float %2989, %2975
  %2977 = trunc nuw i64 %2973 to i32
  %2978 = add nuw nsw i32 %299, %2977
  %2979 = mul nsw i32 %2978, %4
  %2980 = add nsw i32 %2979, %11
  %2981 = sext i32 %2980 to i64
  %2982 = getelementptr inbounds float, ptr %1, i64 %2981
  %2983 = atomicrmw fadd ptr %2982, float %2976 monotonic, align 4
  %2984 = icmp eq i64 %2973, 0
  %2985 = add nsw i64 %2940, -4
  br i1 %2984, label %2938, label %2939

2986:                                             ; preds = %3011, %3080
  tail call void @free(ptr nonnull %384) #5, !enzyme_cache_free !42
  %2987 = getelementptr inbounds float, ptr %3, i64 %381
  %2988 = load float, ptr %2987, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %2987, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %2989 = fmul fast float %2988, 2.000000e+00
  %2990 = and i64 %5117, 3
  %2991 = icmp eq i64 %2990, 0
  br i1 %2991, label %3008, label %2992

2992:                                             ; preds = %2986, %2992
  %2993 = phi i64 [ %3005, %2992 ], [ %5116, %2986 ]
  %2994 = phi i64 [ %3006, %2992 ], [ 0, %2986 ]
  %2995 = getelementptr inbounds float, ptr %300, i64 %2993
  %2996 = load float, ptr %2995, align 4, !tbaa !7, !invariant.group !40
  %2997 = fmul fast float %2989, %2996
  %2998 = trunc nuw i64 %2993 to i32
  %2999 = add nuw nsw i32 %299, %2998
  %3000 = mul nsw i32 %2999, %4
  %3001 = add nsw i32 %3000, %11
  %3002 = sext i32 %3001 to i64
  %3003 = getelementptr inbounds float, ptr %1, i64 %3002
  %3004 = atomicrmw fadd ptr %3003, float %2997 monotonic, align 4
  %3005 = add nsw i64 %2993, -1
  %3006 = add i64 %2994, 1
  %3007 = icmp eq i64 %3006, %2990
  br i1 %3007, label %3008, label %2992, !llvm.loop !153

3008:                                             ; preds = %2992, %2986
  %3009 = phi i64 [ %5116, %2986 ], [ %3005, %2992 ]
  %3010 = icmp ult i32 %5115, 3
  br i1 %3010, label %2938, label %2939

3011:                                             ; preds = %3080, %3011
  %3012 = phi i64 [ %3057, %3011 ], [ %3081, %3080 ]
  %3013 = getelementptr inbounds float, ptr %384, i64 %3012
  %3014 = load float, ptr %3013, align 4, !tbaa !7, !invariant.group !44
  %3015 = fmul fast float %3061, %3014
  %3016 = trunc nuw i64 %3012 to i32
  %3017 = add nuw nsw i32 %383, %3016
  %3018 = mul nsw i32 %3017, %4
  %3019 = add nsw i32 %3018, %11
  %3020 = sext i32 %3019 to i64
  %3021 = getelementptr inbounds float, ptr %1, i64 %3020
  %3022 = atomicrmw fadd ptr %3021, float %3015 monotonic, align 4
  %3023 = add nsw i64 %3012, -1
  %3024 = getelementptr inbounds float, ptr %384, i64 %3023
  %3025 = load float, ptr %3024, align 4, !tbaa !7, !invariant.group !44
  %3026 = fmul fast float %3061, %3025
  %3027 = trunc nuw i64 %3023 to i32
  %3028 = add nuw nsw i32 %383, %3027
  %3029 = mul nsw i32 %3028, %4
  %3030 = add nsw i32 %3029, %11
  %3031 = sext i32 %3030 to i64
  %3032 = getelementptr inbounds float, ptr %1, i64 %3031
  %3033 = atomicrmw fadd ptr %3032, float %3026 monotonic, align 4
  %3034 = add nsw i64 %3012, -2
  %3035 = getelementptr inbounds float, ptr %384, i64 %3034
  %3036 = load float, ptr %3035, align 4, !tbaa !7, !invariant.group !44
  %3037 = fmul fast float %3061, %3036
  %3038 = trunc nuw i64 %3034 to i32
  %3039 = add nuw nsw i32 %383, %3038
  %3040 = mul nsw i32 %3039, %4
  %3041 = add nsw i32 %3040, %11
  %3042 = sext i32 %3041 to i64
  %3043 = getelementptr inbounds float, ptr %1, i64 %3042
  %3044 = atomicrmw fadd ptr %3043, float %3037 monotonic, align 4
  %3045 = add nsw i64 %3012, -3
  %3046 = getelementptr inbounds float, ptr %384, i64 %3045
  %3047 = load float, ptr %3046, align 4, !tbaa !7, !invariant.group !44
  %3048 = fmul fast float %3061, %3047
  %3049 = trunc nuw i64 %3045 to i32
  %3050 = add nuw nsw i32 %383, %3049
  %3051 = mul nsw i32 %3050, %4
  %3052 = add nsw i32 %3051, %11
  %3053 = sext i32 %3052 to i64
  %3054 = getelementptr inbounds float, ptr %1, i64 %3053
  %3055 = atomicrmw fadd ptr %3054, float %3048 monotonic, align 4
  %3056 = icmp eq i64 %3045, 0
  %3057 = add nsw i64 %3012, -4
  br i1 %3056, label %2986, label %3011

3058:                                             ; preds = %3083, %3152
  tail call void @free(ptr nonnull %468) #5, !enzyme_cache_free !46
  %3059 = getelementptr inbounds float, ptr %3, i64 %465
  %3060 = load float, ptr %3059, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3059, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3061 = fmul fast float %3060, 2.000000e+00
  %3062 = and i64 %5117, 3
  %3063 = icmp eq i64 %3062, 0
  br i1 %3063, label %3080, label %3064

3064:                                             ; preds = %3058, %3064
  %3065 = phi i64 [ %3077, %3064 ], [ %5116, %3058 ]
  %3066 = phi i64 [ %3078, %3064 ], [ 0, %3058 ]
  %3067 = getelementptr inbounds float, ptr %384, i64 %3065
  %3068 = load float, ptr %3067, align 4, !tbaa !7, !invariant.group !44
  %3069 = fmul fast float %3061, %3068
  %3070 = trunc nuw i64 %3065 to i32
  %3071 = add nuw nsw i32 %383, %3070
  %3072 = mul nsw i32 %3071, %4
  %3073 = add nsw i32 %3072, %11
  %3074 = sext i32 %3073 to i64
  %3075 = getelementptr inbounds float, ptr %1, i64 %3074
  %3076 = atomicrmw fadd ptr %3075, float %3069 monotonic, align 4
  %3077 = add nsw i64 %3065, -1
  %3078 = add i64 %3066, 1
  %3079 = icmp eq i64 %3078, %3062
  br i1 %3079, label %3080, label %3064, !llvm.loop !154

3080:                                             ; preds = %3064, %3058
  %3081 = phi i64 [ %5116, %3058 ], [ %3077, %3064 ]
  %3082 = icmp ult i32 %5115, 3
  br i1 %3082, label %2986, label %3011

3083:                                             ; preds = %3152, %3083
  %3084 = phi i64 [ %3129, %3083 ], [ %3153, %3152 ]
  %3085 = getelementptr inbounds float, ptr %468, i64 %3084
  %3086 = load float, ptr %3085, align 4, !tbaa !7, !invariant.group !48
  %3087 = fmul fast float %3133, %3086
  %3088 = trunc nuw i64 %3084 to i32
  %3089 = add nuw nsw i32 %467, %3088
  %3090 = mul nsw i32 %3089, %4
  %3091 = add nsw i32 %3090, %11
  %3092 = sext i32 %3091 to i64
  %3093 = getelementptr inbounds float, ptr %1, i64 %3092
  %3094 = atomicrmw fadd ptr %3093, float %3087 monotonic, align 4
  %3095 = add nsw i64 %3084, -1
  %3096 = getelementptr inbounds float, ptr %468, i64 %3095
  %3097 = load float, ptr %3096, align 4, !tbaa !7, !invariant.group !48
  %3098 = fmul fast float %3133, %3097
  %3099 = trunc nuw i64 %3095 to i32
  %3100 = add nuw nsw i32 %467, %3099
  %3101 = mul nsw i32 %3100, %4
  %3102 = add nsw i32 %3101, %11
  %3103 = sext i32 %3102 to i64
  %3104 = getelementptr inbounds float, ptr %1, i64 %3103
  %3105 = atomicrmw fadd ptr %3104, float %3098 monotonic, align 4
  %3106 = add nsw i64 %3084, -2
  %3107 = getelementptr inbounds float, ptr %468, i64 %3106
  %3108 = load float, ptr %3107, align 4, !tbaa !7, !invariant.group !48
  %3109 = fmul fast float %3133, %3108
  %3110 = trunc nuw i64 %3106 to i32
  %3111 = add nuw nsw i32 %467, %3110
  %3112 = mul nsw i32 %3111, %4
  %3113 = add nsw i32 %3112, %11
  %3114 = sext i32 %3113 to i64
  %3115 = getelementptr inbounds float, ptr %1, i64 %3114
  %3116 = atomicrmw fadd ptr %3115, float %3109 monotonic, align 4
  %3117 = add nsw i64 %3084, -3
  %3118 = getelementptr inbounds float, ptr %468, i64 %3117
  %3119 = load float, ptr %3118, align 4, !tbaa !7, !invariant.group !48
  %3120 = fmul fast float %3133, %3119
  %3121 = trunc nuw i64 %3117 to i32
  %3122 = add nuw nsw i32 %467, %3121
  %3123 = mul nsw i32 %3122, %4
  %3124 = add nsw i32 %3123, %11
  %3125 = sext i32 %3124 to i64
  %3126 = getelementptr inbounds float, ptr %1, i64 %3125
  %3127 = atomicrmw fadd ptr %3126, float %3120 monotonic, align 4
  %3128 = icmp eq i64 %3117, 0
  %3129 = add nsw i64 %3084, -4
  br i1 %3128, label %3058, label %3083

3130:                                             ; preds = %3155, %3224
  tail call void @free(ptr nonnull %552) #5, !enzyme_cache_free !50
  %3131 = getelementptr inbounds float, ptr %3, i64 %549
  %3132 = load float, ptr %3131, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3131, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3133 = fmul fast float %3132, 2.000000e+00
  %3134 = and i64 %5117, 3
  %3135 = icmp eq i64 %3134, 0
  br i1 %3135, label %3152, label %3136

3136:                                             ; preds = %3130, %3136
  %3137 = phi i64 [ %3149, %3136 ], [ %5116, %3130 ]
  %3138 = phi i64 [ %3150, %3136 ], [ 0, %3130 ]
  %3139 = getelementptr inbounds float, ptr %468, i64 %3137
  %3140 = load float, ptr %3139, align 4, !tbaa !7, !invariant.group !48
  %3141 = fmul fast float %3133, %3140
  %3142 = trunc nuw i64 %3137 to i32
  %3143 = add nuw nsw i32 %467, %3142
  %3144 = mul nsw i32 %3143, %4
  %3145 = add nsw i32 %3144, %11
  %3146 = sext i32 %3145 to i64
  %3147 = getelementptr inbounds float, ptr %1, i64 %3146
  %3148 = atomicrmw fadd ptr %3147, float %3141 monotonic, align 4
  %3149 = add nsw i64 %3137, -1
  %3150 = add i64 %3138, 1
  %3151 = icmp eq i64 %3150, %3134
  br i1 %3151, label %3152, label %3136, !llvm.loop !155

3152:                                             ; preds = %3136, %3130
  %3153 = phi i64 [ %5116, %3130 ], [ %3149, %3136 ]
  %3154 = icmp ult i32 %5115, 3
  br i1 %3154, label %3058, label %3083

3155:                                             ; preds = %3224, %3155
  %3156 = phi i64 [ %3201, %3155 ], [ %3225, %3224 ]
  %3157 = getelementptr inbounds float, ptr %552, i64 %3156
  %3158 = load float, ptr %3157, align 4, !tbaa !7, !invariant.group !52
  %3159 = fmul fast float %3205, %3158
  %3160 = trunc nuw i64 %3156 to i32
  %3161 = add nuw nsw i32 %551, %3160
  %3162 = mul nsw i32 %3161, %4
  %3163 = add nsw i32 %3162, %11
  %3164 = sext i32 %3163 to i64
  %3165 = getelementptr inbounds float, ptr %1, i64 %3164
  %3166 = atomicrmw fadd ptr %3165, float %3159 monotonic, align 4
  %3167 = add nsw i64 %3156, -1
  %3168 = getelementptr inbounds float, ptr %552, i64 %3167
  %3169 = load float, ptr %3168, align 4, !tbaa !7, !invariant.group !52
  %3170 = fmul fast float %3205, %3169
  %3171 = trunc nuw i64 %3167 to i32
  %3172 = add nuw nsw i32 %551, %3171
  %3173 = mul nsw i32 %3172, %4
  %3174 = add nsw i32 %3173, %11
  %3175 = sext i32 %3174 to i64
  %3176 = getelementptr inbounds float, ptr %1, i64 %3175
  %3177 = atomicrmw fadd ptr %3176, float %3170 monotonic, align 4
  %3178 = add nsw i64 %3156, -2
  %3179 = getelementptr inbounds float, ptr %552, i64 %3178
  %3180 = load float, ptr %3179, align 4, !tbaa !7, !invariant.group !52
  %3181 = fmul fast float %3205, %3180
  %3182 = trunc nuw i64 %3178 to i32
  %3183 = add nuw nsw i32 %551, %3182
  %3184 = mul nsw i32 %3183, %4
  %3185 = add nsw i32 %3184, %11
  %3186 = sext i32 %3185 to i64
  %3187 = getelementptr inbounds float, ptr %1, i64 %3186
  %3188 = atomicrmw fadd ptr %3187, float %3181 monotonic, align 4
  %3189 = add nsw i64 %3156, -3
  %3190 = getelementptr inbounds float, ptr %552, i64 %3189
  %3191 = load float, ptr %3190, align 4, !tbaa !7, !invariant.group !52
  %3192 = fmul fast float %3205, %3191
  %3193 = trunc nuw i64 %3189 to i32
  %3194 = add nuw nsw i32 %551, %3193
  %3195 = mul nsw i32 %3194, %4
  %3196 = add nsw i32 %3195, %11
  %3197 = sext i32 %3196 to i64
  %3198 = getelementptr inbounds float, ptr %1, i64 %3197
  %3199 = atomicrmw fadd ptr %3198, float %3192 monotonic, align 4
  %3200 = icmp eq i64 %3189, 0
  %3201 = add nsw i64 %3156, -4
  br i1 %3200, label %3130, label %3155

3202:                                             ; preds = %3227, %3296
  tail call void @free(ptr nonnull %636) #5, !enzyme_cache_free !54
  %3203 = getelementptr inbounds float, ptr %3, i64 %633
  %3204 = load float, ptr %3203, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3203, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3205 = fmul fast float %3204, 2.000000e+00
  %3206 = and i64 %5117, 3
  %3207 = icmp eq i64 %3206, 0
  br i1 %3207, label %3224, label %3208

3208:                                             ; preds = %3202, %3208
  %3209 = phi i64 [ %3221, %3208 ], [ %5116, %3202 ]
  %3210 = phi i64 [ %3222, %3208 ], [ 0, %3202 ]
  %3211 = getelementptr inbounds float, ptr %552, i64 %3209
  %3212 = load float, ptr %3211, align 4, !tbaa !7, !invariant.group !52
  %3213 = fmul fast float %3205, %3212
  %3214 = trunc nuw i64 %3209 to i32
  %3215 = add nuw nsw i32 %551, %3214
  %3216 = mul nsw i32 %3215, %4
  %3217 = add nsw i32 %3216, %11
  %3218 = sext i32 %3217 to i64
  %3219 = getelementptr inbounds float, ptr %1, i64 %3218
  %3220 = atomicrmw fadd ptr %3219, float %3213 monotonic, align 4
  %3221 = add nsw i64 %3209, -1
  %3222 = add i64 %3210, 1
  %3223 = icmp eq i64 %3222, %3206
  br i1 %3223, label %3224, label %3208, !llvm.loop !156

3224:                                             ; preds = %3208, %3202
  %3225 = phi i64 [ %5116, %3202 ], [ %3221, %3208 ]
  %3226 = icmp ult i32 %5115, 3
  br i1 %3226, label %3130, label %3155

3227:                                             ; preds = %3296, %3227
  %3228 = phi i64 [ %3273, %3227 ], [ %3297, %3296 ]
  %3229 = getelementptr inbounds float, ptr %636, i64 %3228
  %3230 = load float, ptr %3229, align 4, !tbaa !7, !invariant.group !56
  %3231 = fmul fast float %3277, %3230
  %3232 = trunc nuw i64 %3228 to i32
  %3233 = add nuw nsw i32 %635, %3232
  %3234 = mul nsw i32 %3233, %4
  %3235 = add nsw i32 %3234, %11
  %3236 = sext i32 %3235 to i64
  %3237 = getelementptr inbounds float, ptr %1, i64 %3236
  %3238 = atomicrmw fadd ptr %3237, float %3231 monotonic, align 4
  %3239 = add nsw i64 %3228, -1
  %3240 = getelementptr inbounds float, ptr %636, i64 %3239
  %3241 = load float, ptr %3240, align 4, !tbaa !7, !invariant.group !56
  %3242 = fmul fast float %3277, %3241
  %3243 = trunc nuw i64 %3239 to i32
  %3244 = add nuw nsw i32 %635, %3243
  %3245 = mul nsw i32 %3244, %4
  %3246 = add nsw i32 %3245, %11
  %3247 = sext i32 %3246 to i64
  %3248 = getelementptr inbounds float, ptr %1, i64 %3247
  %3249 = atomicrmw fadd ptr %3248, float %3242 monotonic, align 4
  %3250 = add nsw i64 %3228, -2
  %3251 = getelementptr inbounds float, ptr %636, i64 %3250
  %3252 = load float, ptr %3251, align 4, !tbaa !7, !invariant.group !56
  %3253 = fmul fast float %3277, %3252
  %3254 = trunc nuw i64 %3250 to i32
  %3255 = add nuw nsw i32 %635, %3254
  %3256 = mul nsw i32 %3255, %4
  %3257 = add nsw i32 %3256, %11
  %3258 = sext i32 %3257 to i64
  %3259 = getelementptr inbounds float, ptr %1, i64 %3258
  %3260 = atomicrmw fadd ptr %3259, float %3253 monotonic, align 4
  %3261 = add nsw i64 %3228, -3
  %3262 = getelementptr inbounds float, ptr %636, i64 %3261
  %3263 = load float, ptr %3262, align 4, !tbaa !7, !invariant.group !56
  %3264 = fmul fast float %3277, %3263
  %3265 = trunc nuw i64 %3261 to i32
  %3266 = add nuw nsw i32 %635, %3265
  %3267 = mul nsw i32 %3266, %4
  %3268 = add nsw i32 %3267, %11
  %3269 = sext i32 %3268 to i64
  %3270 = getelementptr inbounds float, ptr %1, i64 %3269
  %3271 = atomicrmw fadd ptr %3270, float %3264 monotonic, align 4
  %3272 = icmp eq i64 %3261, 0
  %3273 = add nsw i64 %3228, -4
  br i1 %3272, label %3202, label %3227

3274:                                             ; preds = %3299, %3368
  tail call void @free(ptr nonnull %720) #5, !enzyme_cache_free !58
  %3275 = getelementptr inbounds float, ptr %3, i64 %717
  %3276 = load float, ptr %3275, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3275, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3277 = fmul fast float %3276, 2.000000e+00
  %3278 = and i64 %5117, 3
  %3279 = icmp eq i64 %3278, 0
  br i1 %3279, label %3296, label %3280

3280:                                             ; preds = %3274, %3280
  %3281 = phi i64 [ %3293, %3280 ], [ %5116, %3274 ]
  %3282 = phi i64 [ %3294, %3280 ], [ 0, %3274 ]
  %3283 = getelementptr inbounds float, ptr %636, i64 %3281
  %3284 = load float, ptr %3283, align 4, !tbaa !7, !invariant.group !56
  %3285 = fmul fast float %3277, %3284
  %3286 = trunc nuw i64 %3281 to i32
  %3287 = add nuw nsw i32 %635, %3286
  %3288 = mul nsw i32 %3287, %4
  %3289 = add nsw i32 %3288, %11
  %3290 = sext i32 %3289 to i64
  %3291 = getelementptr inbounds float, ptr %1, i64 %3290
  %3292 = atomicrmw fadd ptr %3291, float %3285 monotonic, align 4
  %3293 = add nsw i64 %3281, -1
  %3294 = add i64 %3282, 1
  %3295 = icmp eq i64 %3294, %3278
  br i1 %3295, label %3296, label %3280, !llvm.loop !157

3296:                                             ; preds = %3280, %3274
  %3297 = phi i64 [ %5116, %3274 ], [ %3293, %3280 ]
  %3298 = icmp ult i32 %5115, 3
  br i1 %3298, label %3202, label %3227

3299:                                             ; preds = %3368, %3299
  %3300 = phi i64 [ %3345, %3299 ], [ %3369, %3368 ]
  %3301 = getelementptr inbounds float, ptr %720, i64 %3300
  %3302 = load float, ptr %3301, align 4, !tbaa !7, !invariant.group !60
  %3303 = fmul fast float %3349, %3302
  %3304 = trunc nuw i64 %3300 to i32
  %3305 = add nuw nsw i32 %719, %3304
  %3306 = mul nsw i32 %3305, %4
  %3307 = add nsw i32 %3306, %11
  %3308 = sext i32 %3307 to i64
  %3309 = getelementptr inbounds float, ptr %1, i64 %3308
  %3310 = atomicrmw fadd ptr %3309, float %3303 monotonic, align 4
  %3311 = add nsw i64 %3300, -1
  %3312 = getelementptr inbounds float, ptr %720, i64 %3311
  %3313 = load float, ptr %3312, align 4, !tbaa !7, !invariant.group !60
  %3314 = fmul fast float %3349, %3313
  %3315 = trunc nuw i64 %3311 to i32
  %3316 = add nuw nsw i32 %719, %3315
  %3317 = mul nsw i32 %3316, %4
  %3318 = add nsw i32 %3317, %11
  %3319 = sext i32 %3318 to i64
  %3320 = getelementptr inbounds float, ptr %1, i64 %3319
  %3321 = atomicrmw fadd ptr %3320, float %3314 monotonic, align 4
  %3322 = add nsw i64 %3300, -2
  %3323 = getelementptr inbounds float, ptr %720, i64 %3322
  %3324 = load float, ptr %3323, align 4, !tbaa !7, !invariant.group !60
  %3325 = fmul fast float %3349, %3324
  %3326 = trunc nuw i64 %3322 to i32
  %3327 = add nuw nsw i32 %719, %3326
  %3328 = mul nsw i32 %3327, %4
  %3329 = add nsw i32 %3328, %11
  %3330 = sext i32 %3329 to i64
  %3331 = getelementptr inbounds float, ptr %1, i64 %3330
  %3332 = atomicrmw fadd ptr %3331, float %3325 monotonic, align 4
  %3333 = add nsw i64 %3300, -3
  %3334 = getelementptr inbounds float, ptr %720, i64 %3333
  %3335 = load float, ptr %3334, align 4, !tbaa !7, !invariant.group !60
  %3336 = fmul fast float %3349, %3335
  %3337 = trunc nuw i64 %3333 to i32
  %3338 = add nuw nsw i32 %719, %3337
  %3339 = mul nsw i32 %3338, %4
  %3340 = add nsw i32 %3339, %11
  %3341 = sext i32 %3340 to i64
  %3342 = getelementptr inbounds float, ptr %1, i64 %3341
  %3343 = atomicrmw fadd ptr %3342, float %3336 monotonic, align 4
  %3344 = icmp eq i64 %3333, 0
  %3345 = add nsw i64 %3300, -4
  br i1 %3344, label %3274, label %3299

3346:                                             ; preds = %3371, %3440
  tail call void @free(ptr nonnull %804) #5, !enzyme_cache_free !62
  %3347 = getelementptr inbounds float, ptr %3, i64 %801
  %3348 = load float, ptr %3347, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3347, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3349 = fmul fast float %3348, 2.000000e+00
  %3350 = and i64 %5117, 3
  %3351 = icmp eq i64 %3350, 0
  br i1 %3351, label %3368, label %3352

3352:                                             ; preds = %3346, %3352
  %3353 = phi i64 [ %3365, %3352 ], [ %5116, %3346 ]
  %3354 = phi i64 [ %3366, %3352 ], [ 0, %3346 ]
  %3355 = getelementptr inbounds float, ptr %720, i64 %3353
  %3356 = load float, ptr %3355, align 4, !tbaa !7, !invariant.group !60
  %3357 = fmul fast float %3349, %3356
  %3358 = trunc nuw i64 %3353 to i32
  %3359 = add nuw nsw i32 %719, %3358
  %3360 = mul nsw i32 %3359, %4
  %3361 = add nsw i32 %3360, %11
  %3362 = sext i32 %3361 to i64
  %3363 = getelementptr inbounds float, ptr %1, i64 %3362
  %3364 = atomicrmw fadd ptr %3363, float %3357 monotonic, align 4
  %3365 = add nsw i64 %3353, -1
  %3366 = add i64 %3354, 1
  %3367 = icmp eq i64 %3366, %3350
  br i1 %3367, label %3368, label %3352, !llvm.loop !158

3368:                                             ; preds = %3352, %3346
  %3369 = phi i64 [ %5116, %3346 ], [ %3365, %3352 ]
  %3370 = icmp ult i32 %5115, 3
  br i1 %3370, label %3274, label %3299

3371:                                             ; preds = %3440, %3371
  %3372 = phi i64 [ %3417, %3371 ], [ %3441, %3440 ]
  %3373 = getelementptr inbounds float, ptr %804, i64 %3372
  %3374 = load float, ptr %3373, align 4, !tbaa !7, !invariant.group !64
  %3375 = fmul fast float %3421, %3374
  %3376 = trunc nuw i64 %3372 to i32
  %3377 = add nuw nsw i32 %803, %3376
  %3378 = mul nsw i32 %3377, %4
  %3379 = add nsw i32 %3378, %11
  %3380 = sext i32 %3379 to i64
  %3381 = getelementptr inbounds float, ptr %1, i64 %3380
  %3382 = atomicrmw fadd ptr %3381, float %3375 monotonic, align 4
  %3383 = add nsw i64 %3372, -1
  %3384 = getelementptr inbounds float, ptr %804, i64 %3383
  %3385 = load float, ptr %3384, align 4, !tbaa !7, !invariant.group !64
  %3386 = fmul fast float %3421, %3385
  %3387 = trunc nuw i64 %3383 to i32
  %3388 = add nuw nsw i32 %803, %3387
  %3389 = mul nsw i32 %3388, %4
  %3390 = add nsw i32 %3389, %11
  %3391 = sext i32 %3390 to i64
  %3392 = getelementptr inbounds float, ptr %1, i64 %3391
  %3393 = atomicrmw fadd ptr %3392, float %3386 monotonic, align 4
  %3394 = add nsw i64 %3372, -2
  %3395 = getelementptr inbounds float, ptr %804, i64 %3394
  %3396 = load float, ptr %3395, align 4, !tbaa !7, !invariant.group !64
  %3397 = fmul fast float %3421, %3396
  %3398 = trunc nuw i64 %3394 to i32
  %3399 = add nuw nsw i32 %803, %3398
  %3400 = mul nsw i32 %3399, %4
  %3401 = add nsw i32 %3400, %11
  %3402 = sext i32 %3401 to i64
  %3403 = getelementptr inbounds float, ptr %1, i64 %3402
  %3404 = atomicrmw fadd ptr %3403, float %3397 monotonic, align 4
  %3405 = add nsw i64 %3372, -3
  %3406 = getelementptr inbounds float, ptr %804, i64 %3405
  %3407 = load float, ptr %3406, align 4, !tbaa !7, !invariant.group !64
  %3408 = fmul fast float %3421, %3407
  %3409 = trunc nuw i64 %3405 to i32
  %3410 = add nuw nsw i32 %803, %3409
  %3411 = mul nsw i32 %3410, %4
  %3412 = add nsw i32 %3411, %11
  %3413 = sext i32 %3412 to i64
  %3414 = getelementptr inbounds float, ptr %1, i64 %3413
  %3415 = atomicrmw fadd ptr %3414, float %3408 monotonic, align 4
  %3416 = icmp eq i64 %3405, 0
  %3417 = add nsw i64 %3372, -4
  br i1 %3416, label %3346, label %3371

3418:                                             ; preds = %3443, %3512
  tail call void @free(ptr nonnull %888) #5, !enzyme_cache_free !66
  %3419 = getelementptr inbounds float, ptr %3, i64 %885
  %3420 = load float, ptr %3419, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3419, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3421 = fmul fast float %3420, 2.000000e+00
  %3422 = and i64 %5117, 3
  %3423 = icmp eq i64 %3422, 0
  br i1 %3423, label %3440, label %3424

3424:                                             ; preds = %3418, %3424
  %3425 = phi i64 [ %3437, %3424 ], [ %5116, %3418 ]
  %3426 = phi i64 [ %3438, %3424 ], [ 0, %3418 ]
  %3427 = getelementptr inbounds float, ptr %804, i64 %3425
  %3428 = load float, ptr %3427, align 4, !tbaa !7, !invariant.group !64
  %3429 = fmul fast float %3421, %3428
  %3430 = trunc nuw i64 %3425 to i32
  %3431 = add nuw nsw i32 %803, %3430
  %3432 = mul nsw i32 %3431, %4
  %3433 = add nsw i32 %3432, %11
  %3434 = sext i32 %3433 to i64
  %3435 = getelementptr inbounds float, ptr %1, i64 %3434
  %3436 = atomicrmw fadd ptr %3435, float %3429 monotonic, align 4
  %3437 = add nsw i64 %3425, -1
  %3438 = add i64 %3426, 1
  %3439 = icmp eq i64 %3438, %3422
  br i1 %3439, label %3440, label %3424, !llvm.loop !159

3440:                                             ; preds = %3424, %3418
  %3441 = phi i64 [ %5116, %3418 ], [ %3437, %3424 ]
  %3442 = icmp ult i32 %5115, 3
  br i1 %3442, label %3346, label %3371

3443:                                             ; preds = %3512, %3443
  %3444 = phi i64 [ %3489, %3443 ], [ %3513, %3512 ]
  %3445 = getelementptr inbounds float, ptr %888, i64 %3444
  %3446 = load float, ptr %3445, align 4, !tbaa !7, !invariant.group !68
  %3447 = fmul fast float %3493, %3446
  %3448 = trunc nuw i64 %3444 to i32
  %3449 = add nuw nsw i32 %887, %3448
  %3450 = mul nsw i32 %3449, %4
  %3451 = add nsw i32 %3450, %11
  %3452 = sext i32 %3451 to i64
  %3453 = getelementptr inbounds float, ptr %1, i64 %3452
  %3454 = atomicrmw fadd ptr %3453, float %3447 monotonic, align 4
  %3455 = add nsw i64 %3444, -1
  %3456 = getelementptr inbounds float, ptr %888, i64 %3455
  %3457 = load float, ptr %3456, align 4, !tbaa !7, !invariant.group !68
  %3458 = fmul fast float %3493, %3457
  %3459 = trunc nuw i64 %3455 to i32
  %3460 = add nuw nsw i32 %887, %3459
  %3461 = mul nsw i32 %3460, %4
  %3462 = add nsw i32 %3461, %11
  %3463 = sext i32 %3462 to i64
  %3464 = getelementptr inbounds float, ptr %1, i64 %3463
  %3465 = atomicrmw fadd ptr %3464, float %3458 monotonic, align 4
  %3466 = add nsw i64 %3444, -2
  %3467 = getelementptr inbounds float, ptr %888, i64 %3466
  %3468 = load float, ptr %3467, align 4, !tbaa !7, !invariant.group !68
  %3469 = fmul fast float %3493, %3468
  %3470 = trunc nuw i64 %3466 to i32
  %3471 = add nuw nsw i32 %887, %3470
  %3472 = mul nsw i32 %3471, %4
  %3473 = add nsw i32 %3472, %11
  %3474 = sext i32 %3473 to i64
  %3475 = getelementptr inbounds float, ptr %1, i64 %3474
  %3476 = atomicrmw fadd ptr %3475, float %3469 monotonic, align 4
  %3477 = add nsw i64 %3444, -3
  %3478 = getelementptr inbounds float, ptr %888, i64 %3477
  %3479 = load float, ptr %3478, align 4, !tbaa !7, !invariant.group !68
  %3480 = fmul fast float %3493, %3479
  %3481 = trunc nuw i64 %3477 to i32
  %3482 = add nuw nsw i32 %887, %3481
  %3483 = mul nsw i32 %3482, %4
  %3484 = add nsw i32 %3483, %11
  %3485 = sext i32 %3484 to i64
  %3486 = getelementptr inbounds float, ptr %1, i64 %3485
  %3487 = atomicrmw fadd ptr %3486, float %3480 monotonic, align 4
  %3488 = icmp eq i64 %3477, 0
  %3489 = add nsw i64 %3444, -4
  br i1 %3488, label %3418, label %3443

3490:                                             ; preds = %3515, %3584
  tail call void @free(ptr nonnull %972) #5, !enzyme_cache_free !70
  %3491 = getelementptr inbounds float, ptr %3, i64 %969
  %3492 = load float, ptr %3491, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3491, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3493 = fmul fast float %3492, 2.000000e+00
  %3494 = and i64 %5117, 3
  %3495 = icmp eq i64 %3494, 0
  br i1 %3495, label %3512, label %3496

3496:                                             ; preds = %3490, %3496
  %3497 = phi i64 [ %3509, %3496 ], [ %5116, %3490 ]
  %3498 = phi i64 [ %3510, %3496 ], [ 0, %3490 ]
  %3499 = getelementptr inbounds float, ptr %888, i64 %3497
  %3500 = load float, ptr %3499, align 4, !tbaa !7, !invariant.group !68
  %3501 = fmul fast float %3493, %3500
  %3502 = trunc nuw i64 %3497 to i32
  %3503 = add nuw nsw i32 %887, %3502
  %3504 = mul nsw i32 %3503, %4
  %3505 = add nsw i32 %3504, %11
  %3506 = sext i32 %3505 to i64
  %3507 = getelementptr inbounds float, ptr %1, i64 %3506
  %3508 = atomicrmw fadd ptr %3507, float %3501 monotonic, align 4
  %3509 = add nsw i64 %3497, -1
  %3510 = add i64 %3498, 1
  %3511 = icmp eq i64 %3510, %3494
  br i1 %3511, label %3512, label %3496, !llvm.loop !160

3512:                                             ; preds = %3496, %3490
  %3513 = phi i64 [ %5116, %3490 ], [ %3509, %3496 ]
  %3514 = icmp ult i32 %5115, 3
  br i1 %3514, label %3418, label %3443

3515:                                             ; preds = %3584, %3515
  %3516 = phi i64 [ %3561, %3515 ], [ %3585, %3584 ]
  %3517 = getelementptr inbounds float, ptr %972, i64 %3516
  %3518 = load float, ptr %3517, align 4, !tbaa !7, !invariant.group !72
  %3519 = fmul fast float %3565, %3518
  %3520 = trunc nuw i64 %3516 to i32
  %3521 = add nuw nsw i32 %971, %3520
  %3522 = mul nsw i32 %3521, %4
  %3523 = add nsw i32 %3522, %11
  %3524 = sext i32 %3523 to i64
  %3525 = getelementptr inbounds float, ptr %1, i64 %3524
  %3526 = atomicrmw fadd ptr %3525, float %3519 monotonic, align 4
  %3527 = add nsw i64 %3516, -1
  %3528 = getelementptr inbounds float, ptr %972, i64 %3527
  %3529 = load float, ptr %3528, align 4, !tbaa !7, !invariant.group !72
  %3530 = fmul fast float %3565, %3529
  %3531 = trunc nuw i64 %3527 to i32
  %3532 = add nuw nsw i32 %971, %3531
  %3533 = mul nsw i32 %3532, %4
  %3534 = add nsw i32 %3533, %11
  %3535 = sext i32 %3534 to i64
  %3536 = getelementptr inbounds float, ptr %1, i64 %3535
  %3537 = atomicrmw fadd ptr %3536, float %3530 monotonic, align 4
  %3538 = add nsw i64 %3516, -2
  %3539 = getelementptr inbounds float, ptr %972, i64 %3538
  %3540 = load float, ptr %3539, align 4, !tbaa !7, !invariant.group !72
  %3541 = fmul fast float %3565, %3540
  %3542 = trunc nuw i64 %3538 to i32
  %3543 = add nuw nsw i32 %971, %3542
  %3544 = mul nsw i32 %3543, %4
  %3545 = add nsw i32 %3544, %11
  %3546 = sext i32 %3545 to i64
  %3547 = getelementptr inbounds float, ptr %1, i64 %3546
  %3548 = atomicrmw fadd ptr %3547, float %3541 monotonic, align 4
  %3549 = add nsw i64 %3516, -3
  %3550 = getelementptr inbounds float, ptr %972, i64 %3549
  %3551 = load float, ptr %3550, align 4, !tbaa !7, !invariant.group !72
  %3552 = fmul fast float %3565, %3551
  %3553 = trunc nuw i64 %3549 to i32
  %3554 = add nuw nsw i32 %971, %3553
  %3555 = mul nsw i32 %3554, %4
  %3556 = add nsw i32 %3555, %11
  %3557 = sext i32 %3556 to i64
  %3558 = getelementptr inbounds float, ptr %1, i64 %3557
  %3559 = atomicrmw fadd ptr %3558, float %3552 monotonic, align 4
  %3560 = icmp eq i64 %3549, 0
  %3561 = add nsw i64 %3516, -4
  br i1 %3560, label %3490, label %3515

3562:                                             ; preds = %3587, %3656
  tail call void @free(ptr nonnull %1056) #5, !enzyme_cache_free !74
  %3563 = getelementptr inbounds float, ptr %3, i64 %1053
  %3564 = load float, ptr %3563, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3563, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3565 = fmul fast float %3564, 2.000000e+00
  %3566 = and i64 %5117, 3
  %3567 = icmp eq i64 %3566, 0
  br i1 %3567, label %3584, label %3568

3568:                                             ; preds = %3562, %3568
  %3569 = phi i64 [ %3581, %3568 ], [ %5116, %3562 ]
  %3570 = phi i64 [ %3582, %3568 ], [ 0, %3562 ]
  %3571 = getelementptr inbounds float, ptr %972, i64 %3569
  %3572 = load float, ptr %3571, align 4, !tbaa !7, !invariant.group !72
  %3573 = fmul fast float %3565, %3572
  %3574 = trunc nuw i64 %3569 to i32
  %3575 = add nuw nsw i32 %971, %3574
  %3576 = mul nsw i32 %3575, %4
  %3577 = add nsw i32 %3576, %11
  %3578 = sext i32 %3577 to i64
  %3579 = getelementptr inbounds float, ptr %1, i64 %3578
  %3580 = atomicrmw fadd ptr %3579, float %3573 monotonic, align 4
  %3581 = add nsw i64 %3569, -1
  %3582 = add i64 %3570, 1
  %3583 = icmp eq i64 %3582, %3566
  br i1 %3583, label %3584, label %3568, !llvm.loop !161

3584:                                             ; preds = %3568, %3562
  %3585 = phi i64 [ %5116, %3562 ], [ %3581, %3568 ]
  %3586 = icmp ult i32 %5115, 3
  br i1 %3586, label %3490, label %3515

3587:                                             ; preds = %3656, %3587
  %3588 = phi i64 [ %3633, %3587 ], [ %3657, %3656 ]
  %3589 = getelementptr inbounds float, ptr %1056, i64 %3588
  %3590 = load float, ptr %3589, align 4, !tbaa !7, !invariant.group !76
  %3591 = fmul fast float %3637, %3590
  %3592 = trunc nuw i64 %3588 to i32
  %3593 = add nuw nsw i32 %1055, %3592
  %3594 = mul nsw i32 %3593, %4
  %3595 = add nsw i32 %3594, %11
  %3596 = sext i32 %3595 to i64
  %3597 = getelementptr inbounds float, ptr %1, i64 %3596
  %3598 = atomicrmw fadd ptr %3597, float %3591 monotonic, align 4
  %3599 = add nsw i64 %3588, -1
  %3600 = getelementptr inbounds float, ptr %1056, i64 %3599
  %3601 = load float, ptr %3600, align 4, !tbaa !7, !invariant.group !76
  %3602 = fmul fast float %3637, %3601
  %3603 = trunc nuw i64 %3599 to i32
  %3604 = add nuw nsw i32 %1055, %3603
  %3605 = mul nsw i32 %3604, %4
  %3606 = add nsw i32 %3605, %11
  %3607 = sext i32 %3606 to i64
  %3608 = getelementptr inbounds float, ptr %1, i64 %3607
  %3609 = atomicrmw fadd ptr %3608, float %3602 monotonic, align 4
  %3610 = add nsw i64 %3588, -2
  %3611 = getelementptr inbounds float, ptr %1056, i64 %3610
  %3612 = load float, ptr %3611, align 4, !tbaa !7, !invariant.group !76
  %3613 = fmul fast float %3637, %3612
  %3614 = trunc nuw i64 %3610 to i32
  %3615 = add nuw nsw i32 %1055, %3614
  %3616 = mul nsw i32 %3615, %4
  %3617 = add nsw i32 %3616, %11
  %3618 = sext i32 %3617 to i64
  %3619 = getelementptr inbounds float, ptr %1, i64 %3618
  %3620 = atomicrmw fadd ptr %3619, float %3613 monotonic, align 4
  %3621 = add nsw i64 %3588, -3
  %3622 = getelementptr inbounds float, ptr %1056, i64 %3621
  %3623 = load float, ptr %3622, align 4, !tbaa !7, !invariant.group !76
  %3624 = fmul fast float %3637, %3623
  %3625 = trunc nuw i64 %3621 to i32
  %3626 = add nuw nsw i32 %1055, %3625
  %3627 = mul nsw i32 %3626, %4
  %3628 = add nsw i32 %3627, %11
  %3629 = sext i32 %3628 to i64
  %3630 = getelementptr inbounds float, ptr %1, i64 %3629
  %3631 = atomicrmw fadd ptr %3630, float %3624 monotonic, align 4
  %3632 = icmp eq i64 %3621, 0
  %3633 = add nsw i64 %3588, -4
  br i1 %3632, label %3562, label %3587

3634:                                             ; preds = %3659, %3728
  tail call void @free(ptr nonnull %1140) #5, !enzyme_cache_free !78
  %3635 = getelementptr inbounds float, ptr %3, i64 %1137
  %3636 = load float, ptr %3635, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3635, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3637 = fmul fast float %3636, 2.000000e+00
  %3638 = and i64 %5117, 3
  %3639 = icmp eq i64 %3638, 0
  br i1 %3639, label %3656, label %3640

3640:                                             ; preds = %3634, %3640
  %3641 = phi i64 [ %3653, %3640 ], [ %5116, %3634 ]
  %3642 = phi i64 [ %3654, %3640 ], [ 0, %3634 ]
  %3643 = getelementptr inbounds float, ptr %1056, i64 %3641
  %3644 = load float, ptr %3643, align 4, !tbaa !7, !invariant.group !76
  %3645 = fmul fast float %3637, %3644
  %3646 = trunc nuw i64 %3641 to i32
  %3647 = add nuw nsw i32 %1055, %3646
  %3648 = mul nsw i32 %3647, %4
  %3649 = add nsw i32 %3648, %11
  %3650 = sext i32 %3649 to i64
  %3651 = getelementptr inbounds float, ptr %1, i64 %3650
  %3652 = atomicrmw fadd ptr %3651, float %3645 monotonic, align 4
  %3653 = add nsw i64 %3641, -1
  %3654 = add i64 %3642, 1
  %3655 = icmp eq i64 %3654, %3638
  br i1 %3655, label %3656, label %3640, !llvm.loop !162

3656:                                             ; preds = %3640, %3634
  %3657 = phi i64 [ %5116, %3634 ], [ %3653, %3640 ]
  %3658 = icmp ult i32 %5115, 3
  br i1 %3658, label %3562, label %3587

3659:                                             ; preds = %3728, %3659
  %3660 = phi i64 [ %3705, %3659 ], [ %3729, %3728 ]
  %3661 = getelementptr inbounds float, ptr %1140, i64 %3660
  %3662 = load float, ptr %3661, align 4, !tbaa !7, !invariant.group !80
  %3663 = fmul fast float %3709, %3662
  %3664 = trunc nuw i64 %3660 to i32
  %3665 = add nuw nsw i32 %1139, %3664
  %3666 = mul nsw i32 %3665, %4
  %3667 = add nsw i32 %3666, %11
  %3668 = sext i32 %3667 to i64
  %3669 = getelementptr inbounds float, ptr %1, i64 %3668
  %3670 = atomicrmw fadd ptr %3669, float %3663 monotonic, align 4
  %3671 = add nsw i64 %3660, -1
  %3672 = getelementptr inbounds float, ptr %1140, i64 %3671
  %3673 = load float, ptr %3672, align 4, !tbaa !7, !invariant.group !80
  %3674 = fmul fast float %3709, %3673
  %3675 = trunc nuw i64 %3671 to i32
  %3676 = add nuw nsw i32 %1139, %3675
  %3677 = mul nsw i32 %3676, %4
  %3678 = add nsw i32 %3677, %11
  %3679 = sext i32 %3678 to i64
  %3680 = getelementptr inbounds float, ptr %1, i64 %3679
  %3681 = atomicrmw fadd ptr %3680, float %3674 monotonic, align 4
  %3682 = add nsw i64 %3660, -2
  %3683 = getelementptr inbounds float, ptr %1140, i64 %3682
  %3684 = load float, ptr %3683, align 4, !tbaa !7, !invariant.group !80
  %3685 = fmul fast float %3709, %3684
  %3686 = trunc nuw i64 %3682 to i32
  %3687 = add nuw nsw i32 %1139, %3686
  %3688 = mul nsw i32 %3687, %4
  %3689 = add nsw i32 %3688, %11
  %3690 = sext i32 %3689 to i64
  %3691 = getelementptr inbounds float, ptr %1, i64 %3690
  %3692 = atomicrmw fadd ptr %3691, float %3685 monotonic, align 4
  %3693 = add nsw i64 %3660, -3
  %3694 = getelementptr inbounds float, ptr %1140, i64 %3693
  %3695 = load float, ptr %3694, align 4, !tbaa !7, !invariant.group !80
  %3696 = fmul fast float %3709, %3695
  %3697 = trunc nuw i64 %3693 to i32
  %3698 = add nuw nsw i32 %1139, %3697
  %3699 = mul nsw i32 %3698, %4
  %3700 = add nsw i32 %3699, %11
  %3701 = sext i32 %3700 to i64
  %3702 = getelementptr inbounds float, ptr %1, i64 %3701
  %3703 = atomicrmw fadd ptr %3702, float %3696 monotonic, align 4
  %3704 = icmp eq i64 %3693, 0
  %3705 = add nsw i64 %3660, -4
  br i1 %3704, label %3634, label %3659

3706:                                             ; preds = %3731, %3800
  tail call void @free(ptr nonnull %1224) #5, !enzyme_cache_free !82
  %3707 = getelementptr inbounds float, ptr %3, i64 %1221
  %3708 = load float, ptr %3707, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3707, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3709 = fmul fast float %3708, 2.000000e+00
  %3710 = and i64 %5117, 3
  %3711 = icmp eq i64 %3710, 0
  br i1 %3711, label %3728, label %3712

3712:                                             ; preds = %3706, %3712
  %3713 = phi i64 [ %3725, %3712 ], [ %5116, %3706 ]
  %3714 = phi i64 [ %3726, %3712 ], [ 0, %3706 ]
  %3715 = getelementptr inbounds float, ptr %1140, i64 %3713
  %3716 = load float, ptr %3715, align 4, !tbaa !7, !invariant.group !80
  %3717 = fmul fast float %3709, %3716
  %3718 = trunc nuw i64 %3713 to i32
  %3719 = add nuw nsw i32 %1139, %3718
  %3720 = mul nsw i32 %3719, %4
  %3721 = add nsw i32 %3720, %11
  %3722 = sext i32 %3721 to i64
  %3723 = getelementptr inbounds float, ptr %1, i64 %3722
  %3724 = atomicrmw fadd ptr %3723, float %3717 monotonic, align 4
  %3725 = add nsw i64 %3713, -1
  %3726 = add i64 %3714, 1
  %3727 = icmp eq i64 %3726, %3710
  br i1 %3727, label %3728, label %3712, !llvm.loop !163

3728:                                             ; preds = %3712, %3706
  %3729 = phi i64 [ %5116, %3706 ], [ %3725, %3712 ]
  %3730 = icmp ult i32 %5115, 3
  br i1 %3730, label %3634, label %3659

3731:                                             ; preds = %3800, %3731
  %3732 = phi i64 [ %3777, %3731 ], [ %3801, %3800 ]
  %3733 = getelementptr inbounds float, ptr %1224, i64 %3732
  %3734 = load float, ptr %3733, align 4, !tbaa !7, !invariant.group !84
  %3735 = fmul fast float %3781, %3734
  %3736 = trunc nuw i64 %3732 to i32
  %3737 = add nuw nsw i32 %1223, %3736
  %3738 = mul nsw i32 %3737, %4
  %3739 = add nsw i32 %3738, %11
  %3740 = sext i32 %3739 to i64
  %3741 = getelementptr inbounds float, ptr %1, i64 %3740
  %3742 = atomicrmw fadd ptr %3741, float %3735 monotonic, align 4
  %3743 = add nsw i64 %3732, -1
  %3744 = getelementptr inbounds float, ptr %1224, i64 %3743
  %3745 = load float, ptr %3744, align 4, !tbaa !7, !invariant.group !84
  %3746 = fmul fast float %3781, %3745
  %3747 = trunc nuw i64 %3743 to i32
  %3748 = add nuw nsw i32 %1223, %3747
  %3749 = mul nsw i32 %3748, %4
  %3750 = add nsw i32 %3749, %11
  %3751 = sext i32 %3750 to i64
  %3752 = getelementptr inbounds float, ptr %1, i64 %3751
  %3753 = atomicrmw fadd ptr %3752, float %3746 monotonic, align 4
  %3754 = add nsw i64 %3732, -2
  %3755 = getelementptr inbounds float, ptr %1224, i64 %3754
  %3756 = load float, ptr %3755, align 4, !tbaa !7, !invariant.group !84
  %3757 = fmul fast float %3781, %3756
  %3758 = trunc nuw i64 %3754 to i32
  %3759 = add nuw nsw i32 %1223, %3758
  %3760 = mul nsw i32 %3759, %4
  %3761 = add nsw i32 %3760, %11
  %3762 = sext i32 %3761 to i64
  %3763 = getelementptr inbounds float, ptr %1, i64 %3762
  %3764 = atomicrmw fadd ptr %3763, float %3757 monotonic, align 4
  %3765 = add nsw i64 %3732, -3
  %3766 = getelementptr inbounds float, ptr %1224, i64 %3765
  %3767 = load float, ptr %3766, align 4, !tbaa !7, !invariant.group !84
  %3768 = fmul fast float %3781, %3767
  %3769 = trunc nuw i64 %3765 to i32
  %3770 = add nuw nsw i32 %1223, %3769
  %3771 = mul nsw i32 %3770, %4
  %3772 = add nsw i32 %3771, %11
  %3773 = sext i32 %3772 to i64
  %3774 = getelementptr inbounds float, ptr %1, i64 %3773
  %3775 = atomicrmw fadd ptr %3774, float %3768 monotonic, align 4
  %3776 = icmp eq i64 %3765, 0
  %3777 = add nsw i64 %3732, -4
  br i1 %3776, label %3706, label %3731

3778:                                             ; preds = %3803, %3872
  tail call void @free(ptr nonnull %1308) #5, !enzyme_cache_free !86
  %3779 = getelementptr inbounds float, ptr %3, i64 %1305
  %3780 = load float, ptr %3779, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3779, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3781 = fmul fast float %3780, 2.000000e+00
  %3782 = and i64 %5117, 3
  %3783 = icmp eq i64 %3782, 0
  br i1 %3783, label %3800, label %3784

3784:                                             ; preds = %3778, %3784
  %3785 = phi i64 [ %3797, %3784 ], [ %5116, %3778 ]
  %3786 = phi i64 [ %3798, %3784 ], [ 0, %3778 ]
  %3787 = getelementptr inbounds float, ptr %1224, i64 %3785
  %3788 = load float, ptr %3787, align 4, !tbaa !7, !invariant.group !84
  %3789 = fmul fast float %3781, %3788
  %3790 = trunc nuw i64 %3785 to i32
  %3791 = add nuw nsw i32 %1223, %3790
  %3792 = mul nsw i32 %3791, %4
  %3793 = add nsw i32 %3792, %11
  %3794 = sext i32 %3793 to i64
  %3795 = getelementptr inbounds float, ptr %1, i64 %3794
  %3796 = atomicrmw fadd ptr %3795, float %3789 monotonic, align 4
  %3797 = add nsw i64 %3785, -1
  %3798 = add i64 %3786, 1
  %3799 = icmp eq i64 %3798, %3782
  br i1 %3799, label %3800, label %3784, !llvm.loop !164

3800:                                             ; preds = %3784, %3778
  %3801 = phi i64 [ %5116, %3778 ], [ %3797, %3784 ]
  %3802 = icmp ult i32 %5115, 3
  br i1 %3802, label %3706, label %3731

3803:                                             ; preds = %3872, %3803
  %3804 = phi i64 [ %3849, %3803 ], [ %3873, %3872 ]
  %3805 = getelementptr inbounds float, ptr %1308, i64 %3804
  %3806 = load float, ptr %3805, align 4, !tbaa !7, !invariant.group !88
  %3807 = fmul fast float %3853, %3806
  %3808 = trunc nuw i64 %3804 to i32
  %3809 = add nuw nsw i32 %1307, %3808
  %3810 = mul nsw i32 %3809, %4
  %3811 = add nsw i32 %3810, %11
  %3812 = sext i32 %3811 to i64
  %3813 = getelementptr inbounds float, ptr %1, i64 %3812
  %3814 = atomicrmw fadd ptr %3813, float %3807 monotonic, align 4
  %3815 = add nsw i64 %3804, -1
  %3816 = getelementptr inbounds float, ptr %1308, i64 %3815
  %3817 = load float, ptr %3816, align 4, !tbaa !7, !invariant.group !88
  %3818 = fmul fast float %3853, %3817
  %3819 = trunc nuw i64 %3815 to i32
  %3820 = add nuw nsw i32 %1307, %3819
  %3821 = mul nsw i32 %3820, %4
  %3822 = add nsw i32 %3821, %11
  %3823 = sext i32 %3822 to i64
  %3824 = getelementptr inbounds float, ptr %1, i64 %3823
  %3825 = atomicrmw fadd ptr %3824, float %3818 monotonic, align 4
  %3826 = add nsw i64 %3804, -2
  %3827 = getelementptr inbounds float, ptr %1308, i64 %3826
  %3828 = load float, ptr %3827, align 4, !tbaa !7, !invariant.group !88
  %3829 = fmul fast float %3853, %3828
  %3830 = trunc nuw i64 %3826 to i32
  %3831 = add nuw nsw i32 %1307, %3830
  %3832 = mul nsw i32 %3831, %4
  %3833 = add nsw i32 %3832, %11
  %3834 = sext i32 %3833 to i64
  %3835 = getelementptr inbounds float, ptr %1, i64 %3834
  %3836 = atomicrmw fadd ptr %3835, float %3829 monotonic, align 4
  %3837 = add nsw i64 %3804, -3
  %3838 = getelementptr inbounds float, ptr %1308, i64 %3837
  %3839 = load float, ptr %3838, align 4, !tbaa !7, !invariant.group !88
  %3840 = fmul fast float %3853, %3839
  %3841 = trunc nuw i64 %3837 to i32
  %3842 = add nuw nsw i32 %1307, %3841
  %3843 = mul nsw i32 %3842, %4
  %3844 = add nsw i32 %3843, %11
  %3845 = sext i32 %3844 to i64
  %3846 = getelementptr inbounds float, ptr %1, i64 %3845
  %3847 = atomicrmw fadd ptr %3846, float %3840 monotonic, align 4
  %3848 = icmp eq i64 %3837, 0
  %3849 = add nsw i64 %3804, -4
  br i1 %3848, label %3778, label %3803

3850:                                             ; preds = %3875, %3944
  tail call void @free(ptr nonnull %1392) #5, !enzyme_cache_free !90
  %3851 = getelementptr inbounds float, ptr %3, i64 %1389
  %3852 = load float, ptr %3851, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3851, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3853 = fmul fast float %3852, 2.000000e+00
  %3854 = and i64 %5117, 3
  %3855 = icmp eq i64 %3854, 0
  br i1 %3855, label %3872, label %3856

3856:                                             ; preds = %3850, %3856
  %3857 = phi i64 [ %3869, %3856 ], [ %5116, %3850 ]
  %3858 = phi i64 [ %3870, %3856 ], [ 0, %3850 ]
  %3859 = getelementptr inbounds float, ptr %1308, i64 %3857
  %3860 = load float, ptr %3859, align 4, !tbaa !7, !invariant.group !88
  %3861 = fmul fast float %3853, %3860
  %3862 = trunc nuw i64 %3857 to i32
  %3863 = add nuw nsw i32 %1307, %3862
  %3864 = mul nsw i32 %3863, %4
  %3865 = add nsw i32 %3864, %11
  %3866 = sext i32 %3865 to i64
  %3867 = getelementptr inbounds float, ptr %1, i64 %3866
  %3868 = atomicrmw fadd ptr %3867, float %3861 monotonic, align 4
  %3869 = add nsw i64 %3857, -1
  %3870 = add i64 %3858, 1
  %3871 = icmp eq i64 %3870, %3854
  br i1 %3871, label %3872, label %3856, !llvm.loop !165

3872:                                             ; preds = %3856, %3850
  %3873 = phi i64 [ %5116, %3850 ], [ %3869, %3856 ]
  %3874 = icmp ult i32 %5115, 3
  br i1 %3874, label %3778, label %3803

3875:                                             ; preds = %3944, %3875
  %3876 = phi i64 [ %3921, %3875 ], [ %3945, %3944 ]
  %3877 = getelementptr inbounds float, ptr %1392, i64 %3876
  %3878 = load float, ptr %3877, align 4, !tbaa !7, !invariant.group !92
  %3879 = fmul fast float %3925, %3878
  %3880 = trunc nuw i64 %3876 to i32
  %3881 = add nuw nsw i32 %1391, %3880
  %3882 = mul nsw i32 %3881, %4
  %3883 = add nsw i32 %3882, %11
  %3884 = sext i32 %3883 to i64
  %3885 = getelementptr inbounds float, ptr %1, i64 %3884
  %3886 = atomicrmw fadd ptr %3885, float %3879 monotonic, align 4
  %3887 = add nsw i64 %3876, -1
  %3888 = getelementptr inbounds float, ptr %1392, i64 %3887
  %3889 = load float, ptr %3888, align 4, !tbaa !7, !invariant.group !92
  %3890 = fmul fast float %3925, %3889
  %3891 = trunc nuw i64 %3887 to i32
  %3892 = add nuw nsw i32 %1391, %3891
  %3893 = mul nsw i32 %3892, %4
  %3894 = add nsw i32 %3893, %11
  %3895 = sext i32 %3894 to i64
  %3896 = getelementptr inbounds float, ptr %1, i64 %3895
  %3897 = atomicrmw fadd ptr %3896, float %3890 monotonic, align 4
  %3898 = add nsw i64 %3876, -2
  %3899 = getelementptr inbounds float, ptr %1392, i64 %3898
  %3900 = load float, ptr %3899, align 4, !tbaa !7, !invariant.group !92
  %3901 = fmul fast float %3925, %3900
  %3902 = trunc nuw i64 %3898 to i32
  %3903 = add nuw nsw i32 %1391, %3902
  %3904 = mul nsw i32 %3903, %4
  %3905 = add nsw i32 %3904, %11
  %3906 = sext i32 %3905 to i64
  %3907 = getelementptr inbounds float, ptr %1, i64 %3906
  %3908 = atomicrmw fadd ptr %3907, float %3901 monotonic, align 4
  %3909 = add nsw i64 %3876, -3
  %3910 = getelementptr inbounds float, ptr %1392, i64 %3909
  %3911 = load float, ptr %3910, align 4, !tbaa !7, !invariant.group !92
  %3912 = fmul fast float %3925, %3911
  %3913 = trunc nuw i64 %3909 to i32
  %3914 = add nuw nsw i32 %1391, %3913
  %3915 = mul nsw i32 %3914, %4
  %3916 = add nsw i32 %3915, %11
  %3917 = sext i32 %3916 to i64
  %3918 = getelementptr inbounds float, ptr %1, i64 %3917
  %3919 = atomicrmw fadd ptr %3918, float %3912 monotonic, align 4
  %3920 = icmp eq i64 %3909, 0
  %3921 = add nsw i64 %3876, -4
  br i1 %3920, label %3850, label %3875

3922:                                             ; preds = %3947, %4016
  tail call void @free(ptr nonnull %1476) #5, !enzyme_cache_free !94
  %3923 = getelementptr inbounds float, ptr %3, i64 %1473
  %3924 = load float, ptr %3923, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3923, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3925 = fmul fast float %3924, 2.000000e+00
  %3926 = and i64 %5117, 3
  %3927 = icmp eq i64 %3926, 0
  br i1 %3927, label %3944, label %3928

3928:                                             ; preds = %3922, %3928
  %3929 = phi i64 [ %3941, %3928 ], [ %5116, %3922 ]
  %3930 = phi i64 [ %3942, %3928 ], [ 0, %3922 ]
  %3931 = getelementptr inbounds float, ptr %1392, i64 %3929
  %3932 = load float, ptr %3931, align 4, !tbaa !7, !invariant.group !92
  %3933 = fmul fast float %3925, %3932
  %3934 = trunc nuw i64 %3929 to i32
  %3935 = add nuw nsw i32 %1391, %3934
  %3936 = mul nsw i32 %3935, %4
  %3937 = add nsw i32 %3936, %11
  %3938 = sext i32 %3937 to i64
  %3939 = getelementptr inbounds float, ptr %1, i64 %3938
  %3940 = atomicrmw fadd ptr %3939, float %3933 monotonic, align 4
  %3941 = add nsw i64 %3929, -1
  %3942 = add i64 %3930, 1
  %3943 = icmp eq i64 %3942, %3926
  br i1 %3943, label %3944, label %3928, !llvm.loop !166

3944:                                             ; preds = %3928, %3922
  %3945 = phi i64 [ %5116, %3922 ], [ %3941, %3928 ]
  %3946 = icmp ult i32 %5115, 3
  br i1 %3946, label %3850, label %3875

3947:                                             ; preds = %4016, %3947
  %3948 = phi i64 [ %3993, %3947 ], [ %4017, %4016 ]
  %3949 = getelementptr inbounds float, ptr %1476, i64 %3948
  %3950 = load float, ptr %3949, align 4, !tbaa !7, !invariant.group !96
  %3951 = fmul fast float %3997, %3950
  %3952 = trunc nuw i64 %3948 to i32
  %3953 = add nuw nsw i32 %1475, %3952
  %3954 = mul nsw i32 %3953, %4
  %3955 = add nsw i32 %3954, %11
  %3956 = sext i32 %3955 to i64
  %3957 = getelementptr inbounds float, ptr %1, i64 %3956
  %3958 = atomicrmw fadd ptr %3957, float %3951 monotonic, align 4
  %3959 = add nsw i64 %3948, -1
  %3960 = getelementptr inbounds float, ptr %1476, i64 %3959
  %3961 = load float, ptr %3960, align 4, !tbaa !7, !invariant.group !96
  %3962 = fmul fast float %3997, %3961
  %3963 = trunc nuw i64 %3959 to i32
  %3964 = add nuw nsw i32 %1475, %3963
  %3965 = mul nsw i32 %3964, %4
  %3966 = add nsw i32 %3965, %11
  %3967 = sext i32 %3966 to i64
  %3968 = getelementptr inbounds float, ptr %1, i64 %3967
  %3969 = atomicrmw fadd ptr %3968, float %3962 monotonic, align 4
  %3970 = add nsw i64 %3948, -2
  %3971 = getelementptr inbounds float, ptr %1476, i64 %3970
  %3972 = load float, ptr %3971, align 4, !tbaa !7, !invariant.group !96
  %3973 = fmul fast float %3997, %3972
  %3974 = trunc nuw i64 %3970 to i32
  %3975 = add nuw nsw i32 %1475, %3974
  %3976 = mul nsw i32 %3975, %4
  %3977 = add nsw i32 %3976, %11
  %3978 = sext i32 %3977 to i64
  %3979 = getelementptr inbounds float, ptr %1, i64 %3978
  %3980 = atomicrmw fadd ptr %3979, float %3973 monotonic, align 4
  %3981 = add nsw i64 %3948, -3
  %3982 = getelementptr inbounds float, ptr %1476, i64 %3981
  %3983 = load float, ptr %3982, align 4, !tbaa !7, !invariant.group !96
  %3984 = fmul fast float %3997, %3983
  %3985 = trunc nuw i64 %3981 to i32
  %3986 = add nuw nsw i32 %1475, %3985
  %3987 = mul nsw i32 %3986, %4
  %3988 = add nsw i32 %3987, %11
  %3989 = sext i32 %3988 to i64
  %3990 = getelementptr inbounds float, ptr %1, i64 %3989
  %3991 = atomicrmw fadd ptr %3990, float %3984 monotonic, align 4
  %3992 = icmp eq i64 %3981, 0
  %3993 = add nsw i64 %3948, -4
  br i1 %3992, label %3922, label %3947

3994:                                             ; preds = %4019, %4088
  tail call void @free(ptr nonnull %1560) #5, !enzyme_cache_free !98
  %3995 = getelementptr inbounds float, ptr %3, i64 %1557
  %3996 = load float, ptr %3995, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %3995, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %3997 = fmul fast float %3996, 2.000000e+00
  %3998 = and i64 %5117, 3
  %3999 = icmp eq i64 %3998, 0
  br i1 %3999, label %4016, label %4000

4000:                                             ; preds = %3994, %4000
  %4001 = phi i64 [ %4013, %4000 ], [ %5116, %3994 ]
  %4002 = phi i64 [ %4014, %4000 ], [ 0, %3994 ]
  %4003 = getelementptr inbounds float, ptr %1476, i64 %4001
  %4004 = load float, ptr %4003, align 4, !tbaa !7, !invariant.group !96
  %4005 = fmul fast float %3997, %4004
  %4006 = trunc nuw i64 %4001 to i32
  %4007 = add nuw nsw i32 %1475, %4006
  %4008 = mul nsw i32 %4007, %4
  %4009 = add nsw i32 %4008, %11
  %4010 = sext i32 %4009 to i64
  %4011 = getelementptr inbounds float, ptr %1, i64 %4010
  %4012 = atomicrmw fadd ptr %4011, float %4005 monotonic, align 4
  %4013 = add nsw i64 %4001, -1
  %4014 = add i64 %4002, 1
  %4015 = icmp eq i64 %4014, %3998
  br i1 %4015, label %4016, label %4000, !llvm.loop !167

4016:                                             ; preds = %4000, %3994
  %4017 = phi i64 [ %5116, %3994 ], [ %4013, %4000 ]
  %4018 = icmp ult i32 %5115, 3
  br i1 %4018, label %3922, label %3947

4019:                                             ; preds = %4088, %4019
  %4020 = phi i64 [ %4065, %4019 ], [ %4089, %4088 ]
  %4021 = getelementptr inbounds float, ptr %1560, i64 %4020
  %4022 = load float, ptr %4021, align 4, !tbaa !7, !invariant.group !100
  %4023 = fmul fast float %4069, %4022
  %4024 = trunc nuw i64 %4020 to i32
  %4025 = add nuw nsw i32 %1559, %4024
  %4026 = mul nsw i32 %4025, %4
  %4027 = add nsw i32 %4026, %11
  %4028 = sext i32 %4027 to i64
  %4029 = getelementptr inbounds float, ptr %1, i64 %4028
  %4030 = atomicrmw fadd ptr %4029, float %4023 monotonic, align 4
  %4031 = add nsw i64 %4020, -1
  %4032 = getelementptr inbounds float, ptr %1560, i64 %4031
  %4033 = load float, ptr %4032, align 4, !tbaa !7, !invariant.group !100
  %4034 = fmul fast float %4069, %4033
  %4035 = trunc nuw i64 %4031 to i32
  %4036 = add nuw nsw i32 %1559, %4035
  %4037 = mul nsw i32 %4036, %4
  %4038 = add nsw i32 %4037, %11
  %4039 = sext i32 %4038 to i64
  %4040 = getelementptr inbounds float, ptr %1, i64 %4039
  %4041 = atomicrmw fadd ptr %4040, float %4034 monotonic, align 4
  %4042 = add nsw i64 %4020, -2
  %4043 = getelementptr inbounds float, ptr %1560, i64 %4042
  %4044 = load float, ptr %4043, align 4, !tbaa !7, !invariant.group !100
  %4045 = fmul fast float %4069, %4044
  %4046 = trunc nuw i64 %4042 to i32
  %4047 = add nuw nsw i32 %1559, %4046
  %4048 = mul nsw i32 %4047, %4
  %4049 = add nsw i32 %4048, %11
  %4050 = sext i32 %4049 to i64
  %4051 = getelementptr inbounds float, ptr %1, i64 %4050
  %4052 = atomicrmw fadd ptr %4051, float %4045 monotonic, align 4
  %4053 = add nsw i64 %4020, -3
  %4054 = getelementptr inbounds float, ptr %1560, i64 %4053
  %4055 = load float, ptr %4054, align 4, !tbaa !7, !invariant.group !100
  %4056 = fmul fast float %4069, %4055
  %4057 = trunc nuw i64 %4053 to i32
  %4058 = add nuw nsw i32 %1559, %4057
  %4059 = mul nsw i32 %4058, %4
  %4060 = add nsw i32 %4059, %11
  %4061 = sext i32 %4060 to i64
  %4062 = getelementptr inbounds float, ptr %1, i64 %4061
  %4063 = atomicrmw fadd ptr %4062, float %4056 monotonic, align 4
  %4064 = icmp eq i64 %4053, 0
  %4065 = add nsw i64 %4020, -4
  br i1 %4064, label %3994, label %4019

4066:                                             ; preds = %4091, %4160
  tail call void @free(ptr nonnull %1644) #5, !enzyme_cache_free !102
  %4067 = getelementptr inbounds float, ptr %3, i64 %1641
  %4068 = load float, ptr %4067, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4067, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4069 = fmul fast float %4068, 2.000000e+00
  %4070 = and i64 %5117, 3
  %4071 = icmp eq i64 %4070, 0
  br i1 %4071, label %4088, label %4072

4072:                                             ; preds = %4066, %4072
  %4073 = phi i64 [ %4085, %4072 ], [ %5116, %4066 ]
  %4074 = phi i64 [ %4086, %4072 ], [ 0, %4066 ]
  %4075 = getelementptr inbounds float, ptr %1560, i64 %4073
  %4076 = load float, ptr %4075, align 4, !tbaa !7, !invariant.group !100
  %4077 = fmul fast float %4069, %4076
  %4078 = trunc nuw i64 %4073 to i32
  %4079 = add nuw nsw i32 %1559, %4078
  %4080 = mul nsw i32 %4079, %4
  %4081 = add nsw i32 %4080, %11
  %4082 = sext i32 %4081 to i64
  %4083 = getelementptr inbounds float, ptr %1, i64 %4082
  %4084 = atomicrmw fadd ptr %4083, float %4077 monotonic, align 4
  %4085 = add nsw i64 %4073, -1
  %4086 = add i64 %4074, 1
  %4087 = icmp eq i64 %4086, %4070
  br i1 %4087, label %4088, label %4072, !llvm.loop !168

4088:                                             ; preds = %4072, %4066
  %4089 = phi i64 [ %5116, %4066 ], [ %4085, %4072 ]
  %4090 = icmp ult i32 %5115, 3
  br i1 %4090, label %3994, label %4019

4091:                                             ; preds = %4160, %4091
  %4092 = phi i64 [ %4137, %4091 ], [ %4161, %4160 ]
  %4093 = getelementptr inbounds float, ptr %1644, i64 %4092
  %4094 = load float, ptr %4093, align 4, !tbaa !7, !invariant.group !104
  %4095 = fmul fast float %4141, %4094
  %4096 = trunc nuw i64 %4092 to i32
  %4097 = add nuw nsw i32 %1643, %4096
  %4098 = mul nsw i32 %4097, %4
  %4099 = add nsw i32 %4098, %11
  %4100 = sext i32 %4099 to i64
  %4101 = getelementptr inbounds float, ptr %1, i64 %4100
  %4102 = atomicrmw fadd ptr %4101, float %4095 monotonic, align 4
  %4103 = add nsw i64 %4092, -1
  %4104 = getelementptr inbounds float, ptr %1644, i64 %4103
  %4105 = load float, ptr %4104, align 4, !tbaa !7, !invariant.group !104
  %4106 = fmul fast float %4141, %4105
  %4107 = trunc nuw i64 %4103 to i32
  %4108 = add nuw nsw i32 %1643, %4107
  %4109 = mul nsw i32 %4108, %4
  %4110 = add nsw i32 %4109, %11
  %4111 = sext i32 %4110 to i64
  %4112 = getelementptr inbounds float, ptr %1, i64 %4111
  %4113 = atomicrmw fadd ptr %4112, float %4106 monotonic, align 4
  %4114 = add nsw i64 %4092, -2
  %4115 = getelementptr inbounds float, ptr %1644, i64 %4114
  %4116 = load float, ptr %4115, align 4, !tbaa !7, !invariant.group !104
  %4117 = fmul fast float %4141, %4116
  %4118 = trunc nuw i64 %4114 to i32
  %4119 = add nuw nsw i32 %1643, %4118
  %4120 = mul nsw i32 %4119, %4
  %4121 = add nsw i32 %4120, %11
  %4122 = sext i32 %4121 to i64
  %4123 = getelementptr inbounds float, ptr %1, i64 %4122
  %4124 = atomicrmw fadd ptr %4123, float %4117 monotonic, align 4
  %4125 = add nsw i64 %4092, -3
  %4126 = getelementptr inbounds float, ptr %1644, i64 %4125
  %4127 = load float, ptr %4126, align 4, !tbaa !7, !invariant.group !104
  %4128 = fmul fast float %4141, %4127
  %4129 = trunc nuw i64 %4125 to i32
  %4130 = add nuw nsw i32 %1643, %4129
  %4131 = mul nsw i32 %4130, %4
  %4132 = add nsw i32 %4131, %11
  %4133 = sext i32 %4132 to i64
  %4134 = getelementptr inbounds float, ptr %1, i64 %4133
  %4135 = atomicrmw fadd ptr %4134, float %4128 monotonic, align 4
  %4136 = icmp eq i64 %4125, 0
  %4137 = add nsw i64 %4092, -4
  br i1 %4136, label %4066, label %4091

4138:                                             ; preds = %4163, %4232
  tail call void @free(ptr nonnull %1728) #5, !enzyme_cache_free !106
  %4139 = getelementptr inbounds float, ptr %3, i64 %1725
  %4140 = load float, ptr %4139, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4139, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4141 = fmul fast float %4140, 2.000000e+00
  %4142 = and i64 %5117, 3
  %4143 = icmp eq i64 %4142, 0
  br i1 %4143, label %4160, label %4144

4144:                                             ; preds = %4138, %4144
  %4145 = phi i64 [ %4157, %4144 ], [ %5116, %4138 ]
  %4146 = phi i64 [ %4158, %4144 ], [ 0, %4138 ]
  %4147 = getelementptr inbounds float, ptr %1644, i64 %4145
  %4148 = load float, ptr %4147, align 4, !tbaa !7, !invariant.group !104
  %4149 = fmul fast float %4141, %4148
  %4150 = trunc nuw i64 %4145 to i32
  %4151 = add nuw nsw i32 %1643, %4150
  %4152 = mul nsw i32 %4151, %4
  %4153 = add nsw i32 %4152, %11
  %4154 = sext i32 %4153 to i64
  %4155 = getelementptr inbounds float, ptr %1, i64 %4154
  %4156 = atomicrmw fadd ptr %4155, float %4149 monotonic, align 4
  %4157 = add nsw i64 %4145, -1
  %4158 = add i64 %4146, 1
  %4159 = icmp eq i64 %4158, %4142
  br i1 %4159, label %4160, label %4144, !llvm.loop !169

4160:                                             ; preds = %4144, %4138
  %4161 = phi i64 [ %5116, %4138 ], [ %4157, %4144 ]
  %4162 = icmp ult i32 %5115, 3
  br i1 %4162, label %4066, label %4091

4163:                                             ; preds = %4232, %4163
  %4164 = phi i64 [ %4209, %4163 ], [ %4233, %4232 ]
  %4165 = getelementptr inbounds float, ptr %1728, i64 %4164
  %4166 = load float, ptr %4165, align 4, !tbaa !7, !invariant.group !108
  %4167 = fmul fast float %4213, %4166
  %4168 = trunc nuw i64 %4164 to i32
  %4169 = add nuw nsw i32 %1727, %4168
  %4170 = mul nsw i32 %4169, %4
  %4171 = add nsw i32 %4170, %11
  %4172 = sext i32 %4171 to i64
  %4173 = getelementptr inbounds float, ptr %1, i64 %4172
  %4174 = atomicrmw fadd ptr %4173, float %4167 monotonic, align 4
  %4175 = add nsw i64 %4164, -1
  %4176 = getelementptr inbounds float, ptr %1728, i64 %4175
  %4177 = load float, ptr %4176, align 4, !tbaa !7, !invariant.group !108
  %4178 = fmul fast float %4213, %4177
  %4179 = trunc nuw i64 %4175 to i32
  %4180 = add nuw nsw i32 %1727, %4179
  %4181 = mul nsw i32 %4180, %4
  %4182 = add nsw i32 %4181, %11
  %4183 = sext i32 %4182 to i64
  %4184 = getelementptr inbounds float, ptr %1, i64 %4183
  %4185 = atomicrmw fadd ptr %4184, float %4178 monotonic, align 4
  %4186 = add nsw i64 %4164, -2
  %4187 = getelementptr inbounds float, ptr %1728, i64 %4186
  %4188 = load float, ptr %4187, align 4, !tbaa !7, !invariant.group !108
  %4189 = fmul fast float %4213, %4188
  %4190 = trunc nuw i64 %4186 to i32
  %4191 = add nuw nsw i32 %1727, %4190
  %4192 = mul nsw i32 %4191, %4
  %4193 = add nsw i32 %4192, %11
  %4194 = sext i32 %4193 to i64
  %4195 = getelementptr inbounds float, ptr %1, i64 %4194
  %4196 = atomicrmw fadd ptr %4195, float %4189 monotonic, align 4
  %4197 = add nsw i64 %4164, -3
  %4198 = getelementptr inbounds float, ptr %1728, i64 %4197
  %4199 = load float, ptr %4198, align 4, !tbaa !7, !invariant.group !108
  %4200 = fmul fast float %4213, %4199
  %4201 = trunc nuw i64 %4197 to i32
  %4202 = add nuw nsw i32 %1727, %4201
  %4203 = mul nsw i32 %4202, %4
  %4204 = add nsw i32 %4203, %11
  %4205 = sext i32 %4204 to i64
  %4206 = getelementptr inbounds float, ptr %1, i64 %4205
  %4207 = atomicrmw fadd ptr %4206, float %4200 monotonic, align 4
  %4208 = icmp eq i64 %4197, 0
  %4209 = add nsw i64 %4164, -4
  br i1 %4208, label %4138, label %4163

4210:                                             ; preds = %4235, %4304
  tail call void @free(ptr nonnull %1812) #5, !enzyme_cache_free !110
  %4211 = getelementptr inbounds float, ptr %3, i64 %1809
  %4212 = load float, ptr %4211, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4211, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4213 = fmul fast float %4212, 2.000000e+00
  %4214 = and i64 %5117, 3
  %4215 = icmp eq i64 %4214, 0
  br i1 %4215, label %4232, label %4216

4216:                                             ; preds = %4210, %4216
  %4217 = phi i64 [ %4229, %4216 ], [ %5116, %4210 ]
  %4218 = phi i64 [ %4230, %4216 ], [ 0, %4210 ]
  %4219 = getelementptr inbounds float, ptr %1728, i64 %4217
  %4220 = load float, ptr %4219, align 4, !tbaa !7, !invariant.group !108
  %4221 = fmul fast float %4213, %4220
  %4222 = trunc nuw i64 %4217 to i32
  %4223 = add nuw nsw i32 %1727, %4222
  %4224 = mul nsw i32 %4223, %4
  %4225 = add nsw i32 %4224, %11
  %4226 = sext i32 %4225 to i64
  %4227 = getelementptr inbounds float, ptr %1, i64 %4226
  %4228 = atomicrmw fadd ptr %4227, float %4221 monotonic, align 4
  %4229 = add nsw i64 %4217, -1
  %4230 = add i64 %4218, 1
  %4231 = icmp eq i64 %4230, %4214
  br i1 %4231, label %4232, label %4216, !llvm.loop !170

4232:                                             ; preds = %4216, %4210
  %4233 = phi i64 [ %5116, %4210 ], [ %4229, %4216 ]
  %4234 = icmp ult i32 %5115, 3
  br i1 %4234, label %4138, label %4163

4235:                                             ; preds = %4304, %4235
  %4236 = phi i64 [ %4281, %4235 ], [ %4305, %4304 ]
  %4237 = getelementptr inbounds float, ptr %1812, i64 %4236
  %4238 = load float, ptr %4237, align 4, !tbaa !7, !invariant.group !112
  %4239 = fmul fast float %4285, %4238
  %4240 = trunc nuw i64 %4236 to i32
  %4241 = add nuw nsw i32 %1811, %4240
  %4242 = mul nsw i32 %4241, %4
  %4243 = add nsw i32 %4242, %11
  %4244 = sext i32 %4243 to i64
  %4245 = getelementptr inbounds float, ptr %1, i64 %4244
  %4246 = atomicrmw fadd ptr %4245, float %4239 monotonic, align 4
  %4247 = add nsw i64 %4236, -1
  %4248 = getelementptr inbounds float, ptr %1812, i64 %4247
  %4249 = load float, ptr %4248, align 4, !tbaa !7, !invariant.group !112
  %4250 = fmul fast float %4285, %4249
  %4251 = trunc nuw i64 %4247 to i32
  %4252 = add nuw nsw i32 %1811, %4251
  %4253 = mul nsw i32 %4252, %4
  %4254 = add nsw i32 %4253, %11
  %4255 = sext i32 %4254 to i64
  %4256 = getelementptr inbounds float, ptr %1, i64 %4255
  %4257 = atomicrmw fadd ptr %4256, float %4250 monotonic, align 4
  %4258 = add nsw i64 %4236, -2
  %4259 = getelementptr inbounds float, ptr %1812, i64 %4258
  %4260 = load float, ptr %4259, align 4, !tbaa !7, !invariant.group !112
  %4261 = fmul fast float %4285, %4260
  %4262 = trunc nuw i64 %4258 to i32
  %4263 = add nuw nsw i32 %1811, %4262
  %4264 = mul nsw i32 %4263, %4
  %4265 = add nsw i32 %4264, %11
  %4266 = sext i32 %4265 to i64
  %4267 = getelementptr inbounds float, ptr %1, i64 %4266
  %4268 = atomicrmw fadd ptr %4267, float %4261 monotonic, align 4
  %4269 = add nsw i64 %4236, -3
  %4270 = getelementptr inbounds float, ptr %1812, i64 %4269
  %4271 = load float, ptr %4270, align 4, !tbaa !7, !invariant.group !112
  %4272 = fmul fast float %4285, %4271
  %4273 = trunc nuw i64 %4269 to i32
  %4274 = add nuw nsw i32 %1811, %4273
  %4275 = mul nsw i32 %4274, %4
  %4276 = add nsw i32 %4275, %11
  %4277 = sext i32 %4276 to i64
  %4278 = getelementptr inbounds float, ptr %1, i64 %4277
  %4279 = atomicrmw fadd ptr %4278, float %4272 monotonic, align 4
  %4280 = icmp eq i64 %4269, 0
  %4281 = add nsw i64 %4236, -4
  br i1 %4280, label %4210, label %4235

4282:                                             ; preds = %4307, %4376
  tail call void @free(ptr nonnull %1896) #5, !enzyme_cache_free !114
  %4283 = getelementptr inbounds float, ptr %3, i64 %1893
  %4284 = load float, ptr %4283, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4283, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4285 = fmul fast float %4284, 2.000000e+00
  %4286 = and i64 %5117, 3
  %4287 = icmp eq i64 %4286, 0
  br i1 %4287, label %4304, label %4288

4288:                                             ; preds = %4282, %4288
  %4289 = phi i64 [ %4301, %4288 ], [ %5116, %4282 ]
  %4290 = phi i64 [ %4302, %4288 ], [ 0, %4282 ]
  %4291 = getelementptr inbounds float, ptr %1812, i64 %4289
  %4292 = load float, ptr %4291, align 4, !tbaa !7, !invariant.group !112
  %4293 = fmul fast float %4285, %4292
  %4294 = trunc nuw i64 %4289 to i32
  %4295 = add nuw nsw i32 %1811, %4294
  %4296 = mul nsw i32 %4295, %4
  %4297 = add nsw i32 %4296, %11
  %4298 = sext i32 %4297 to i64
  %4299 = getelementptr inbounds float, ptr %1, i64 %4298
  %4300 = atomicrmw fadd ptr %4299, float %4293 monotonic, align 4
  %4301 = add nsw i64 %4289, -1
  %4302 = add i64 %4290, 1
  %4303 = icmp eq i64 %4302, %4286
  br i1 %4303, label %4304, label %4288, !llvm.loop !171

4304:                                             ; preds = %4288, %4282
  %4305 = phi i64 [ %5116, %4282 ], [ %4301, %4288 ]
  %4306 = icmp ult i32 %5115, 3
  br i1 %4306, label %4210, label %4235

4307:                                             ; preds = %4376, %4307
  %4308 = phi i64 [ %4353, %4307 ], [ %4377, %4376 ]
  %4309 = getelementptr inbounds float, ptr %1896, i64 %4308
  %4310 = load float, ptr %4309, align 4, !tbaa !7, !invariant.group !116
  %4311 = fmul fast float %4357, %4310
  %4312 = trunc nuw i64 %4308 to i32
  %4313 = add nuw nsw i32 %1895, %4312
  %4314 = mul nsw i32 %4313, %4
  %4315 = add nsw i32 %4314, %11
  %4316 = sext i32 %4315 to i64
  %4317 = getelementptr inbounds float, ptr %1, i64 %4316
  %4318 = atomicrmw fadd ptr %4317, float %4311 monotonic, align 4
  %4319 = add nsw i64 %4308, -1
  %4320 = getelementptr inbounds float, ptr %1896, i64 %4319
  %4321 = load float, ptr %4320, align 4, !tbaa !7, !invariant.group !116
  %4322 = fmul fast float %4357, %4321
  %4323 = trunc nuw i64 %4319 to i32
  %4324 = add nuw nsw i32 %1895, %4323
  %4325 = mul nsw i32 %4324, %4
  %4326 = add nsw i32 %4325, %11
  %4327 = sext i32 %4326 to i64
  %4328 = getelementptr inbounds float, ptr %1, i64 %4327
  %4329 = atomicrmw fadd ptr %4328, float %4322 monotonic, align 4
  %4330 = add nsw i64 %4308, -2
  %4331 = getelementptr inbounds float, ptr %1896, i64 %4330
  %4332 = load float, ptr %4331, align 4, !tbaa !7, !invariant.group !116
  %4333 = fmul fast float %4357, %4332
  %4334 = trunc nuw i64 %4330 to i32
  %4335 = add nuw nsw i32 %1895, %4334
  %4336 = mul nsw i32 %4335, %4
  %4337 = add nsw i32 %4336, %11
  %4338 = sext i32 %4337 to i64
  %4339 = getelementptr inbounds float, ptr %1, i64 %4338
  %4340 = atomicrmw fadd ptr %4339, float %4333 monotonic, align 4
  %4341 = add nsw i64 %4308, -3
  %4342 = getelementptr inbounds float, ptr %1896, i64 %4341
  %4343 = load float, ptr %4342, align 4, !tbaa !7, !invariant.group !116
  %4344 = fmul fast float %4357, %4343
  %4345 = trunc nuw i64 %4341 to i32
  %4346 = add nuw nsw i32 %1895, %4345
  %4347 = mul nsw i32 %4346, %4
  %4348 = add nsw i32 %4347, %11
  %4349 = sext i32 %4348 to i64
  %4350 = getelementptr inbounds float, ptr %1, i64 %4349
  %4351 = atomicrmw fadd ptr %4350, float %4344 monotonic, align 4
  %4352 = icmp eq i64 %4341, 0
  %4353 = add nsw i64 %4308, -4
  br i1 %4352, label %4282, label %4307

4354:                                             ; preds = %4379, %4448
  tail call void @free(ptr nonnull %1980) #5, !enzyme_cache_free !118
  %4355 = getelementptr inbounds float, ptr %3, i64 %1977
  %4356 = load float, ptr %4355, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4355, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4357 = fmul fast float %4356, 2.000000e+00
  %4358 = and i64 %5117, 3
  %4359 = icmp eq i64 %4358, 0
  br i1 %4359, label %4376, label %4360

4360:                                             ; preds = %4354, %4360
  %4361 = phi i64 [ %4373, %4360 ], [ %5116, %4354 ]
  %4362 = phi i64 [ %4374, %4360 ], [ 0, %4354 ]
  %4363 = getelementptr inbounds float, ptr %1896, i64 %4361
  %4364 = load float, ptr %4363, align 4, !tbaa !7, !invariant.group !116
  %4365 = fmul fast float %4357, %4364
  %4366 = trunc nuw i64 %4361 to i32
  %4367 = add nuw nsw i32 %1895, %4366
  %4368 = mul nsw i32 %4367, %4
  %4369 = add nsw i32 %4368, %11
  %4370 = sext i32 %4369 to i64
  %4371 = getelementptr inbounds float, ptr %1, i64 %4370
  %4372 = atomicrmw fadd ptr %4371, float %4365 monotonic, align 4
  %4373 = add nsw i64 %4361, -1
  %4374 = add i64 %4362, 1
  %4375 = icmp eq i64 %4374, %4358
  br i1 %4375, label %4376, label %4360, !llvm.loop !172

4376:                                             ; preds = %4360, %4354
  %4377 = phi i64 [ %5116, %4354 ], [ %4373, %4360 ]
  %4378 = icmp ult i32 %5115, 3
  br i1 %4378, label %4282, label %4307

4379:                                             ; preds = %4448, %4379
  %4380 = phi i64 [ %4425, %4379 ], [ %4449, %4448 ]
  %4381 = getelementptr inbounds float, ptr %1980, i64 %4380
  %4382 = load float, ptr %4381, align 4, !tbaa !7, !invariant.group !120
  %4383 = fmul fast float %4429, %4382
  %4384 = trunc nuw i64 %4380 to i32
  %4385 = add nuw nsw i32 %1979, %4384
  %4386 = mul nsw i32 %4385, %4
  %4387 = add nsw i32 %4386, %11
  %4388 = sext i32 %4387 to i64
  %4389 = getelementptr inbounds float, ptr %1, i64 %4388
  %4390 = atomicrmw fadd ptr %4389, float %4383 monotonic, align 4
  %4391 = add nsw i64 %4380, -1
  %4392 = getelementptr inbounds float, ptr %1980, i64 %4391
  %4393 = load float, ptr %4392, align 4, !tbaa !7, !invariant.group !120
  %4394 = fmul fast float %4429, %4393
  %4395 = trunc nuw i64 %4391 to i32
  %4396 = add nuw nsw i32 %1979, %4395
  %4397 = mul nsw i32 %4396, %4
  %4398 = add nsw i32 %4397, %11
  %4399 = sext i32 %4398 to i64
  %4400 = getelementptr inbounds float, ptr %1, i64 %4399
  %4401 = atomicrmw fadd ptr %4400, float %4394 monotonic, align 4
  %4402 = add nsw i64 %4380, -2
  %4403 = getelementptr inbounds float, ptr %1980, i64 %4402
  %4404 = load float, ptr %4403, align 4, !tbaa !7, !invariant.group !120
  %4405 = fmul fast float %4429, %4404
  %4406 = trunc nuw i64 %4402 to i32
  %4407 = add nuw nsw i32 %1979, %4406
  %4408 = mul nsw i32 %4407, %4
  %4409 = add nsw i32 %4408, %11
  %4410 = sext i32 %4409 to i64
  %4411 = getelementptr inbounds float, ptr %1, i64 %4410
  %4412 = atomicrmw fadd ptr %4411, float %4405 monotonic, align 4
  %4413 = add nsw i64 %4380, -3
  %4414 = getelementptr inbounds float, ptr %1980, i64 %4413
  %4415 = load float, ptr %4414, align 4, !tbaa !7, !invariant.group !120
  %4416 = fmul fast float %4429, %4415
  %4417 = trunc nuw i64 %4413 to i32
  %4418 = add nuw nsw i32 %1979, %4417
  %4419 = mul nsw i32 %4418, %4
  %4420 = add nsw i32 %4419, %11
  %4421 = sext i32 %4420 to i64
  %4422 = getelementptr inbounds float, ptr %1, i64 %4421
  %4423 = atomicrmw fadd ptr %4422, float %4416 monotonic, align 4
  %4424 = icmp eq i64 %4413, 0
  %4425 = add nsw i64 %4380, -4
  br i1 %4424, label %4354, label %4379

4426:                                             ; preds = %4451, %4520
  tail call void @free(ptr nonnull %2064) #5, !enzyme_cache_free !122
  %4427 = getelementptr inbounds float, ptr %3, i64 %2061
  %4428 = load float, ptr %4427, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4427, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4429 = fmul fast float %4428, 2.000000e+00
  %4430 = and i64 %5117, 3
  %4431 = icmp eq i64 %4430, 0
  br i1 %4431, label %4448, label %4432

4432:                                             ; preds = %4426, %4432
  %4433 = phi i64 [ %4445, %4432 ], [ %5116, %4426 ]
  %4434 = phi i64 [ %4446, %4432 ], [ 0, %4426 ]
  %4435 = getelementptr inbounds float, ptr %1980, i64 %4433
  %4436 = load float, ptr %4435, align 4, !tbaa !7, !invariant.group !120
  %4437 = fmul fast float %4429, %4436
  %4438 = trunc nuw i64 %4433 to i32
  %4439 = add nuw nsw i32 %1979, %4438
  %4440 = mul nsw i32 %4439, %4
  %4441 = add nsw i32 %4440, %11
  %4442 = sext i32 %4441 to i64
  %4443 = getelementptr inbounds float, ptr %1, i64 %4442
  %4444 = atomicrmw fadd ptr %4443, float %4437 monotonic, align 4
  %4445 = add nsw i64 %4433, -1
  %4446 = add i64 %4434, 1
  %4447 = icmp eq i64 %4446, %4430
  br i1 %4447, label %4448, label %4432, !llvm.loop !173

4448:                                             ; preds = %4432, %4426
  %4449 = phi i64 [ %5116, %4426 ], [ %4445, %4432 ]
  %4450 = icmp ult i32 %5115, 3
  br i1 %4450, label %4354, label %4379

4451:                                             ; preds = %4520, %4451
  %4452 = phi i64 [ %4497, %4451 ], [ %4521, %4520 ]
  %4453 = getelementptr inbounds float, ptr %2064, i64 %4452
  %4454 = load float, ptr %4453, align 4, !tbaa !7, !invariant.group !124
  %4455 = fmul fast float %4501, %4454
  %4456 = trunc nuw i64 %4452 to i32
  %4457 = add nuw nsw i32 %2063, %4456
  %4458 = mul nsw i32 %4457, %4
  %4459 = add nsw i32 %4458, %11
  %4460 = sext i32 %4459 to i64
  %4461 = getelementptr inbounds float, ptr %1, i64 %4460
  %4462 = atomicrmw fadd ptr %4461, float %4455 monotonic, align 4
  %4463 = add nsw i64 %4452, -1
  %4464 = getelementptr inbounds float, ptr %2064, i64 %4463
  %4465 = load float, ptr %4464, align 4, !tbaa !7, !invariant.group !124
  %4466 = fmul fast float %4501, %4465
  %4467 = trunc nuw i64 %4463 to i32
  %4468 = add nuw nsw i32 %2063, %4467
  %4469 = mul nsw i32 %4468, %4
  %4470 = add nsw i32 %4469, %11
  %4471 = sext i32 %4470 to i64
  %4472 = getelementptr inbounds float, ptr %1, i64 %4471
  %4473 = atomicrmw fadd ptr %4472, float %4466 monotonic, align 4
  %4474 = add nsw i64 %4452, -2
  %4475 = getelementptr inbounds float, ptr %2064, i64 %4474
  %4476 = load float, ptr %4475, align 4, !tbaa !7, !invariant.group !124
  %4477 = fmul fast float %4501, %4476
  %4478 = trunc nuw i64 %4474 to i32
  %4479 = add nuw nsw i32 %2063, %4478
  %4480 = mul nsw i32 %4479, %4
  %4481 = add nsw i32 %4480, %11
  %4482 = sext i32 %4481 to i64
  %4483 = getelementptr inbounds float, ptr %1, i64 %4482
  %4484 = atomicrmw fadd ptr %4483, float %4477 monotonic, align 4
  %4485 = add nsw i64 %4452, -3
  %4486 = getelementptr inbounds float, ptr %2064, i64 %4485
  %4487 = load float, ptr %4486, align 4, !tbaa !7, !invariant.group !124
  %4488 = fmul fast float %4501, %4487
  %4489 = trunc nuw i64 %4485 to i32
  %4490 = add nuw nsw i32 %2063, %4489
  %4491 = mul nsw i32 %4490, %4
  %4492 = add nsw i32 %4491, %11
  %4493 = sext i32 %4492 to i64
  %4494 = getelementptr inbounds float, ptr %1, i64 %4493
  %4495 = atomicrmw fadd ptr %4494, float %4488 monotonic, align 4
  %4496 = icmp eq i64 %4485, 0
  %4497 = add nsw i64 %4452, -4
  br i1 %4496, label %4426, label %4451

4498:                                             ; preds = %4523, %4592
  tail call void @free(ptr nonnull %2148) #5, !enzyme_cache_free !126
  %4499 = getelementptr inbounds float, ptr %3, i64 %2145
  %4500 = load float, ptr %4499, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4499, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4501 = fmul fast float %4500, 2.000000e+00
  %4502 = and i64 %5117, 3
  %4503 = icmp eq i64 %4502, 0
  br i1 %4503, label %4520, label %4504

4504:                                             ; preds = %4498, %4504
  %4505 = phi i64 [ %4517, %4504 ], [ %5116, %4498 ]
  %4506 = phi i64 [ %4518, %4504 ], [ 0, %4498 ]
  %4507 = getelementptr inbounds float, ptr %2064, i64 %4505
  %4508 = load float, ptr %4507, align 4, !tbaa !7, !invariant.group !124
  %4509 = fmul fast float %4501, %4508
  %4510 = trunc nuw i64 %4505 to i32
  %4511 = add nuw nsw i32 %2063, %4510
  %4512 = mul nsw i32 %4511, %4
  %4513 = add nsw i32 %4512, %11
  %4514 = sext i32 %4513 to i64
  %4515 = getelementptr inbounds float, ptr %1, i64 %4514
  %4516 = atomicrmw fadd ptr %4515, float %4509 monotonic, align 4
  %4517 = add nsw i64 %4505, -1
  %4518 = add i64 %4506, 1
  %4519 = icmp eq i64 %4518, %4502
  br i1 %4519, label %4520, label %4504, !llvm.loop !174

4520:                                             ; preds = %4504, %4498
  %4521 = phi i64 [ %5116, %4498 ], [ %4517, %4504 ]
  %4522 = icmp ult i32 %5115, 3
  br i1 %4522, label %4426, label %4451

4523:                                             ; preds = %4592, %4523
  %4524 = phi i64 [ %4569, %4523 ], [ %4593, %4592 ]
  %4525 = getelementptr inbounds float, ptr %2148, i64 %4524
  %4526 = load float, ptr %4525, align 4, !tbaa !7, !invariant.group !128
  %4527 = fmul fast float %4573, %4526
  %4528 = trunc nuw i64 %4524 to i32
  %4529 = add nuw nsw i32 %2147, %4528
  %4530 = mul nsw i32 %4529, %4
  %4531 = add nsw i32 %4530, %11
  %4532 = sext i32 %4531 to i64
  %4533 = getelementptr inbounds float, ptr %1, i64 %4532
  %4534 = atomicrmw fadd ptr %4533, float %4527 monotonic, align 4
  %4535 = add nsw i64 %4524, -1
  %4536 = getelementptr inbounds float, ptr %2148, i64 %4535
  %4537 = load float, ptr %4536, align 4, !tbaa !7, !invariant.group !128
  %4538 = fmul fast float %4573, %4537
  %4539 = trunc nuw i64 %4535 to i32
  %4540 = add nuw nsw i32 %2147, %4539
  %4541 = mul nsw i32 %4540, %4
  %4542 = add nsw i32 %4541, %11
  %4543 = sext i32 %4542 to i64
  %4544 = getelementptr inbounds float, ptr %1, i64 %4543
  %4545 = atomicrmw fadd ptr %4544, float %4538 monotonic, align 4
  %4546 = add nsw i64 %4524, -2
  %4547 = getelementptr inbounds float, ptr %2148, i64 %4546
  %4548 = load float, ptr %4547, align 4, !tbaa !7, !invariant.group !128
  %4549 = fmul fast float %4573, %4548
  %4550 = trunc nuw i64 %4546 to i32
  %4551 = add nuw nsw i32 %2147, %4550
  %4552 = mul nsw i32 %4551, %4
  %4553 = add nsw i32 %4552, %11
  %4554 = sext i32 %4553 to i64
  %4555 = getelementptr inbounds float, ptr %1, i64 %4554
  %4556 = atomicrmw fadd ptr %4555, float %4549 monotonic, align 4
  %4557 = add nsw i64 %4524, -3
  %4558 = getelementptr inbounds float, ptr %2148, i64 %4557
  %4559 = load float, ptr %4558, align 4, !tbaa !7, !invariant.group !128
  %4560 = fmul fast float %4573, %4559
  %4561 = trunc nuw i64 %4557 to i32
  %4562 = add nuw nsw i32 %2147, %4561
  %4563 = mul nsw i32 %4562, %4
  %4564 = add nsw i32 %4563, %11
  %4565 = sext i32 %4564 to i64
  %4566 = getelementptr inbounds float, ptr %1, i64 %4565
  %4567 = atomicrmw fadd ptr %4566, float %4560 monotonic, align 4
  %4568 = icmp eq i64 %4557, 0
  %4569 = add nsw i64 %4524, -4
  br i1 %4568, label %4498, label %4523

4570:                                             ; preds = %4595, %4664
  tail call void @free(ptr nonnull %2232) #5, !enzyme_cache_free !130
  %4571 = getelementptr inbounds float, ptr %3, i64 %2229
  %4572 = load float, ptr %4571, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4571, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4573 = fmul fast float %4572, 2.000000e+00
  %4574 = and i64 %5117, 3
  %4575 = icmp eq i64 %4574, 0
  br i1 %4575, label %4592, label %4576

4576:                                             ; preds = %4570, %4576
  %4577 = phi i64 [ %4589, %4576 ], [ %5116, %4570 ]
  %4578 = phi i64 [ %4590, %4576 ], [ 0, %4570 ]
  %4579 = getelementptr inbounds float, ptr %2148, i64 %4577
  %4580 = load float, ptr %4579, align 4, !tbaa !7, !invariant.group !128
  %4581 = fmul fast float %4573, %4580
  %4582 = trunc nuw i64 %4577 to i32
  %4583 = add nuw nsw i32 %2147, %4582
  %4584 = mul nsw i32 %4583, %4
  %4585 = add nsw i32 %4584, %11
  %4586 = sext i32 %4585 to i64
  %4587 = getelementptr inbounds float, ptr %1, i64 %4586
  %4588 = atomicrmw fadd ptr %4587, float %4581 monotonic, align 4
  %4589 = add nsw i64 %4577, -1
  %4590 = add i64 %4578, 1
  %4591 = icmp eq i64 %4590, %4574
  br i1 %4591, label %4592, label %4576, !llvm.loop !175

4592:                                             ; preds = %4576, %4570
  %4593 = phi i64 [ %5116, %4570 ], [ %4589, %4576 ]
  %4594 = icmp ult i32 %5115, 3
  br i1 %4594, label %4498, label %4523

4595:                                             ; preds = %4664, %4595
  %4596 = phi i64 [ %4641, %4595 ], [ %4665, %4664 ]
  %4597 = getelementptr inbounds float, ptr %2232, i64 %4596
  %4598 = load float, ptr %4597, align 4, !tbaa !7, !invariant.group !132
  %4599 = fmul fast float %4645, %4598
  %4600 = trunc nuw i64 %4596 to i32
  %4601 = add nuw nsw i32 %2231, %4600
  %4602 = mul nsw i32 %4601, %4
  %4603 = add nsw i32 %4602, %11
  %4604 = sext i32 %4603 to i64
  %4605 = getelementptr inbounds float, ptr %1, i64 %4604
  %4606 = atomicrmw fadd ptr %4605, float %4599 monotonic, align 4
  %4607 = add nsw i64 %4596, -1
  %4608 = getelementptr inbounds float, ptr %2232, i64 %4607
  %4609 = load float, ptr %4608, align 4, !tbaa !7, !invariant.group !132
  %4610 = fmul fast float %4645, %4609
  %4611 = trunc nuw i64 %4607 to i32
  %4612 = add nuw nsw i32 %2231, %4611
  %4613 = mul nsw i32 %4612, %4
  %4614 = add nsw i32 %4613, %11
  %4615 = sext i32 %4614 to i64
  %4616 = getelementptr inbounds float, ptr %1, i64 %4615
  %4617 = atomicrmw fadd ptr %4616, float %4610 monotonic, align 4
  %4618 = add nsw i64 %4596, -2
  %4619 = getelementptr inbounds float, ptr %2232, i64 %4618
  %4620 = load float, ptr %4619, align 4, !tbaa !7, !invariant.group !132
  %4621 = fmul fast float %4645, %4620
  %4622 = trunc nuw i64 %4618 to i32
  %4623 = add nuw nsw i32 %2231, %4622
  %4624 = mul nsw i32 %4623, %4
  %4625 = add nsw i32 %4624, %11
  %4626 = sext i32 %4625 to i64
  %4627 = getelementptr inbounds float, ptr %1, i64 %4626
  %4628 = atomicrmw fadd ptr %4627, float %4621 monotonic, align 4
  %4629 = add nsw i64 %4596, -3
  %4630 = getelementptr inbounds float, ptr %2232, i64 %4629
  %4631 = load float, ptr %4630, align 4, !tbaa !7, !invariant.group !132
  %4632 = fmul fast float %4645, %4631
  %4633 = trunc nuw i64 %4629 to i32
  %4634 = add nuw nsw i32 %2231, %4633
  %4635 = mul nsw i32 %4634, %4
  %4636 = add nsw i32 %4635, %11
  %4637 = sext i32 %4636 to i64
  %4638 = getelementptr inbounds float, ptr %1, i64 %4637
  %4639 = atomicrmw fadd ptr %4638, float %4632 monotonic, align 4
  %4640 = icmp eq i64 %4629, 0
  %4641 = add nsw i64 %4596, -4
  br i1 %4640, label %4570, label %4595

4642:                                             ; preds = %4667, %4736
  tail call void @free(ptr nonnull %2316) #5, !enzyme_cache_free !134
  %4643 = getelementptr inbounds float, ptr %3, i64 %2313
  %4644 = load float, ptr %4643, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4643, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4645 = fmul fast float %4644, 2.000000e+00
  %4646 = and i64 %5117, 3
  %4647 = icmp eq i64 %4646, 0
  br i1 %4647, label %4664, label %4648

4648:                                             ; preds = %4642, %4648
  %4649 = phi i64 [ %4661, %4648 ], [ %5116, %4642 ]
  %4650 = phi i64 [ %4662, %4648 ], [ 0, %4642 ]
  %4651 = getelementptr inbounds float, ptr %2232, i64 %4649
  %4652 = load float, ptr %4651, align 4, !tbaa !7, !invariant.group !132
  %4653 = fmul fast float %4645, %4652
  %4654 = trunc nuw i64 %4649 to i32
  %4655 = add nuw nsw i32 %2231, %4654
  %4656 = mul nsw i32 %4655, %4
  %4657 = add nsw i32 %4656, %11
  %4658 = sext i32 %4657 to i64
  %4659 = getelementptr inbounds float, ptr %1, i64 %4658
  %4660 = atomicrmw fadd ptr %4659, float %4653 monotonic, align 4
  %4661 = add nsw i64 %4649, -1
  %4662 = add i64 %4650, 1
  %4663 = icmp eq i64 %4662, %4646
  br i1 %4663, label %4664, label %4648, !llvm.loop !176

4664:                                             ; preds = %4648, %4642
  %4665 = phi i64 [ %5116, %4642 ], [ %4661, %4648 ]
  %4666 = icmp ult i32 %5115, 3
  br i1 %4666, label %4570, label %4595

4667:                                             ; preds = %4736, %4667
  %4668 = phi i64 [ %4713, %4667 ], [ %4737, %4736 ]
  %4669 = getelementptr inbounds float, ptr %2316, i64 %4668
  %4670 = load float, ptr %4669, align 4, !tbaa !7, !invariant.group !136
  %4671 = fmul fast float %4717, %4670
  %4672 = trunc nuw i64 %4668 to i32
  %4673 = add nuw nsw i32 %2315, %4672
  %4674 = mul nsw i32 %4673, %4
  %4675 = add nsw i32 %4674, %11
  %4676 = sext i32 %4675 to i64
  %4677 = getelementptr inbounds float, ptr %1, i64 %4676
  %4678 = atomicrmw fadd ptr %4677, float %4671 monotonic, align 4
  %4679 = add nsw i64 %4668, -1
  %4680 = getelementptr inbounds float, ptr %2316, i64 %4679
  %4681 = load float, ptr %4680, align 4, !tbaa !7, !invariant.group !136
  %4682 = fmul fast float %4717, %4681
  %4683 = trunc nuw i64 %4679 to i32
  %4684 = add nuw nsw i32 %2315, %4683
  %4685 = mul nsw i32 %4684, %4
  %4686 = add nsw i32 %4685, %11
  %4687 = sext i32 %4686 to i64
  %4688 = getelementptr inbounds float, ptr %1, i64 %4687
  %4689 = atomicrmw fadd ptr %4688, float %4682 monotonic, align 4
  %4690 = add nsw i64 %4668, -2
  %4691 = getelementptr inbounds float, ptr %2316, i64 %4690
  %4692 = load float, ptr %4691, align 4, !tbaa !7, !invariant.group !136
  %4693 = fmul fast float %4717, %4692
  %4694 = trunc nuw i64 %4690 to i32
  %4695 = add nuw nsw i32 %2315, %4694
  %4696 = mul nsw i32 %4695, %4
  %4697 = add nsw i32 %4696, %11
  %4698 = sext i32 %4697 to i64
  %4699 = getelementptr inbounds float, ptr %1, i64 %4698
  %4700 = atomicrmw fadd ptr %4699, float %4693 monotonic, align 4
  %4701 = add nsw i64 %4668, -3
  %4702 = getelementptr inbounds float, ptr %2316, i64 %4701
  %4703 = load float, ptr %4702, align 4, !tbaa !7, !invariant.group !136
  %4704 = fmul fast float %4717, %4703
  %4705 = trunc nuw i64 %4701 to i32
  %4706 = add nuw nsw i32 %2315, %4705
  %4707 = mul nsw i32 %4706, %4
  %4708 = add nsw i32 %4707, %11
  %4709 = sext i32 %4708 to i64
  %4710 = getelementptr inbounds float, ptr %1, i64 %4709
  %4711 = atomicrmw fadd ptr %4710, float %4704 monotonic, align 4
  %4712 = icmp eq i64 %4701, 0
  %4713 = add nsw i64 %4668, -4
  br i1 %4712, label %4642, label %4667

4714:                                             ; preds = %4739, %4808
  tail call void @free(ptr nonnull %2400) #5, !enzyme_cache_free !138
  %4715 = getelementptr inbounds float, ptr %3, i64 %2397
  %4716 = load float, ptr %4715, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4715, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4717 = fmul fast float %4716, 2.000000e+00
  %4718 = and i64 %5117, 3
  %4719 = icmp eq i64 %4718, 0
  br i1 %4719, label %4736, label %4720

4720:                                             ; preds = %4714, %4720
  %4721 = phi i64 [ %4733, %4720 ], [ %5116, %4714 ]
  %4722 = phi i64 [ %4734, %4720 ], [ 0, %4714 ]
  %4723 = getelementptr inbounds float, ptr %2316, i64 %4721
  %4724 = load float, ptr %4723, align 4, !tbaa !7, !invariant.group !136
  %4725 = fmul fast float %4717, %4724
  %4726 = trunc nuw i64 %4721 to i32
  %4727 = add nuw nsw i32 %2315, %4726
  %4728 = mul nsw i32 %4727, %4
  %4729 = add nsw i32 %4728, %11
  %4730 = sext i32 %4729 to i64
  %4731 = getelementptr inbounds float, ptr %1, i64 %4730
  %4732 = atomicrmw fadd ptr %4731, float %4725 monotonic, align 4
  %4733 = add nsw i64 %4721, -1
  %4734 = add i64 %4722, 1
  %4735 = icmp eq i64 %4734, %4718
  br i1 %4735, label %4736, label %4720, !llvm.loop !177

4736:                                             ; preds = %4720, %4714
  %4737 = phi i64 [ %5116, %4714 ], [ %4733, %4720 ]
  %4738 = icmp ult i32 %5115, 3
  br i1 %4738, label %4642, label %4667

4739:                                             ; preds = %4808, %4739
  %4740 = phi i64 [ %4785, %4739 ], [ %4809, %4808 ]
  %4741 = getelementptr inbounds float, ptr %2400, i64 %4740
  %4742 = load float, ptr %4741, align 4, !tbaa !7, !invariant.group !140
  %4743 = fmul fast float %4789, %4742
  %4744 = trunc nuw i64 %4740 to i32
  %4745 = add nuw nsw i32 %2399, %4744
  %4746 = mul nsw i32 %4745, %4
  %4747 = add nsw i32 %4746, %11
  %4748 = sext i32 %4747 to i64
  %4749 = getelementptr inbounds float, ptr %1, i64 %4748
  %4750 = atomicrmw fadd ptr %4749, float %4743 monotonic, align 4
  %4751 = add nsw i64 %4740, -1
  %4752 = getelementptr inbounds float, ptr %2400, i64 %4751
  %4753 = load float, ptr %4752, align 4, !tbaa !7, !invariant.group !140
  %4754 = fmul fast float %4789, %4753
  %4755 = trunc nuw i64 %4751 to i32
  %4756 = add nuw nsw i32 %2399, %4755
  %4757 = mul nsw i32 %4756, %4
  %4758 = add nsw i32 %4757, %11
  %4759 = sext i32 %4758 to i64
  %4760 = getelementptr inbounds float, ptr %1, i64 %4759
  %4761 = atomicrmw fadd ptr %4760, float %4754 monotonic, align 4
  %4762 = add nsw i64 %4740, -2
  %4763 = getelementptr inbounds float, ptr %2400, i64 %4762
  %4764 = load float, ptr %4763, align 4, !tbaa !7, !invariant.group !140
  %4765 = fmul fast float %4789, %4764
  %4766 = trunc nuw i64 %4762 to i32
  %4767 = add nuw nsw i32 %2399, %4766
  %4768 = mul nsw i32 %4767, %4
  %4769 = add nsw i32 %4768, %11
  %4770 = sext i32 %4769 to i64
  %4771 = getelementptr inbounds float, ptr %1, i64 %4770
  %4772 = atomicrmw fadd ptr %4771, float %4765 monotonic, align 4
  %4773 = add nsw i64 %4740, -3
  %4774 = getelementptr inbounds float, ptr %2400, i64 %4773
  %4775 = load float, ptr %4774, align 4, !tbaa !7, !invariant.group !140
  %4776 = fmul fast float %4789, %4775
  %4777 = trunc nuw i64 %4773 to i32
  %4778 = add nuw nsw i32 %2399, %4777
  %4779 = mul nsw i32 %4778, %4
  %4780 = add nsw i32 %4779, %11
  %4781 = sext i32 %4780 to i64
  %4782 = getelementptr inbounds float, ptr %1, i64 %4781
  %4783 = atomicrmw fadd ptr %4782, float %4776 monotonic, align 4
  %4784 = icmp eq i64 %4773, 0
  %4785 = add nsw i64 %4740, -4
  br i1 %4784, label %4714, label %4739

4786:                                             ; preds = %4811, %4880
  tail call void @free(ptr nonnull %2484) #5, !enzyme_cache_free !142
  %4787 = getelementptr inbounds float, ptr %3, i64 %2481
  %4788 = load float, ptr %4787, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4787, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4789 = fmul fast float %4788, 2.000000e+00
  %4790 = and i64 %5117, 3
  %4791 = icmp eq i64 %4790, 0
  br i1 %4791, label %4808, label %4792

4792:                                             ; preds = %4786, %4792
  %4793 = phi i64 [ %4805, %4792 ], [ %5116, %4786 ]
  %4794 = phi i64 [ %4806, %4792 ], [ 0, %4786 ]
  %4795 = getelementptr inbounds float, ptr %2400, i64 %4793
  %4796 = load float, ptr %4795, align 4, !tbaa !7, !invariant.group !140
  %4797 = fmul fast float %4789, %4796
  %4798 = trunc nuw i64 %4793 to i32
  %4799 = add nuw nsw i32 %2399, %4798
  %4800 = mul nsw i32 %4799, %4
  %4801 = add nsw i32 %4800, %11
  %4802 = sext i32 %4801 to i64
  %4803 = getelementptr inbounds float, ptr %1, i64 %4802
  %4804 = atomicrmw fadd ptr %4803, float %4797 monotonic, align 4
  %4805 = add nsw i64 %4793, -1
  %4806 = add i64 %4794, 1
  %4807 = icmp eq i64 %4806, %4790
  br i1 %4807, label %4808, label %4792, !llvm.loop !178

4808:                                             ; preds = %4792, %4786
  %4809 = phi i64 [ %5116, %4786 ], [ %4805, %4792 ]
  %4810 = icmp ult i32 %5115, 3
  br i1 %4810, label %4714, label %4739

4811:                                             ; preds = %4880, %4811
  %4812 = phi i64 [ %4857, %4811 ], [ %4881, %4880 ]
  %4813 = getelementptr inbounds float, ptr %2484, i64 %4812
  %4814 = load float, ptr %4813, align 4, !tbaa !7, !invariant.group !144
  %4815 = fmul fast float %4861, %4814
  %4816 = trunc nuw i64 %4812 to i32
  %4817 = add nuw nsw i32 %2483, %4816
  %4818 = mul nsw i32 %4817, %4
  %4819 = add nsw i32 %4818, %11
  %4820 = sext i32 %4819 to i64
  %4821 = getelementptr inbounds float, ptr %1, i64 %4820
  %4822 = atomicrmw fadd ptr %4821, float %4815 monotonic, align 4
  %4823 = add nsw i64 %4812, -1
  %4824 = getelementptr inbounds float, ptr %2484, i64 %4823
  %4825 = load float, ptr %4824, align 4, !tbaa !7, !invariant.group !144
  %4826 = fmul fast float %4861, %4825
  %4827 = trunc nuw i64 %4823 to i32
  %4828 = add nuw nsw i32 %2483, %4827
  %4829 = mul nsw i32 %4828, %4
  %4830 = add nsw i32 %4829, %11
  %4831 = sext i32 %4830 to i64
  %4832 = getelementptr inbounds float, ptr %1, i64 %4831
  %4833 = atomicrmw fadd ptr %4832, float %4826 monotonic, align 4
  %4834 = add nsw i64 %4812, -2
  %4835 = getelementptr inbounds float, ptr %2484, i64 %4834
  %4836 = load float, ptr %4835, align 4, !tbaa !7, !invariant.group !144
  %4837 = fmul fast float %4861, %4836
  %4838 = trunc nuw i64 %4834 to i32
  %4839 = add nuw nsw i32 %2483, %4838
  %4840 = mul nsw i32 %4839, %4
  %4841 = add nsw i32 %4840, %11
  %4842 = sext i32 %4841 to i64
  %4843 = getelementptr inbounds float, ptr %1, i64 %4842
  %4844 = atomicrmw fadd ptr %4843, float %4837 monotonic, align 4
  %4845 = add nsw i64 %4812, -3
  %4846 = getelementptr inbounds float, ptr %2484, i64 %4845
  %4847 = load float, ptr %4846, align 4, !tbaa !7, !invariant.group !144
  %4848 = fmul fast float %4861, %4847
  %4849 = trunc nuw i64 %4845 to i32
  %4850 = add nuw nsw i32 %2483, %4849
  %4851 = mul nsw i32 %4850, %4
  %4852 = add nsw i32 %4851, %11
  %4853 = sext i32 %4852 to i64
  %4854 = getelementptr inbounds float, ptr %1, i64 %4853
  %4855 = atomicrmw fadd ptr %4854, float %4848 monotonic, align 4
  %4856 = icmp eq i64 %4845, 0
  %4857 = add nsw i64 %4812, -4
  br i1 %4856, label %4786, label %4811

4858:                                             ; preds = %4883, %5136
  tail call void @free(ptr nonnull %2568) #5, !enzyme_cache_free !146
  %4859 = getelementptr inbounds float, ptr %3, i64 %2565
  %4860 = load float, ptr %4859, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %4859, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %4861 = fmul fast float %4860, 2.000000e+00
  %4862 = and i64 %5117, 3
  %4863 = icmp eq i64 %4862, 0
  br i1 %4863, label %4880, label %4864

4864:                                             ; preds = %4858, %4864
  %4865 = phi i64 [ %4877, %4864 ], [ %5116, %4858 ]
  %4866 = phi i64 [ %4878, %4864 ], [ 0, %4858 ]
  %4867 = getelementptr inbounds float, ptr %2484, i64 %4865
  %4868 = load float, ptr %4867, align 4, !tbaa !7, !invariant.group !144
  %4869 = fmul fast float %4861, %4868
  %4870 = trunc nuw i64 %4865 to i32
  %4871 = add nuw nsw i32 %2483, %4870
  %4872 = mul nsw i32 %4871, %4
  %4873 = add nsw i32 %4872, %11
  %4874 = sext i32 %4873 to i64
  %4875 = getelementptr inbounds float, ptr %1, i64 %4874
  %4876 = atomicrmw fadd ptr %4875, float %4869 monotonic, align 4
  %4877 = add nsw i64 %4865, -1
  %4878 = add i64 %4866, 1
  %4879 = icmp eq i64 %4878, %4862
  br i1 %4879, label %4880, label %4864, !llvm.loop !179

4880:                                             ; preds = %4864, %4858
  %4881 = phi i64 [ %5116, %4858 ], [ %4877, %4864 ]
  %4882 = icmp ult i32 %5115, 3
  br i1 %4882, label %4786, label %4811

4883:                                             ; preds = %5136, %4883
  %4884 = phi i64 [ %4929, %4883 ], [ %5137, %5136 ]
  %4885 = getelementptr inbounds float, ptr %2568, i64 %4884
  %4886 = load float, ptr %4885, align 4, !tbaa !7, !invariant.group !148
  %4887 = fmul fast float %5114, %4886
  %4888 = trunc nuw i64 %4884 to i32
  %4889 = add nuw nsw i32 %2567, %4888
  %4890 = mul nsw i32 %4889, %4
  %4891 = add nsw i32 %4890, %11
  %4892 = sext i32 %4891 to i64
  %4893 = getelementptr inbounds float, ptr %1, i64 %4892
  %4894 = atomicrmw fadd ptr %4893, float %4887 monotonic, align 4
  %4895 = add nsw i64 %4884, -1
  %4896 = getelementptr inbounds float, ptr %2568, i64 %4895
  %4897 = load float, ptr %4896, align 4, !tbaa !7, !invariant.group !148
  %4898 = fmul fast float %5114, %4897
  %4899 = trunc nuw i64 %4895 to i32
  %4900 = add nuw nsw i32 %2567, %4899
  %4901 = mul nsw i32 %4900, %4
  %4902 = add nsw i32 %4901, %11
  %4903 = sext i32 %4902 to i64
  %4904 = getelementptr inbounds float, ptr %1, i64 %4903
  %4905 = atomicrmw fadd ptr %4904, float %4898 monotonic, align 4
  %4906 = add nsw i64 %4884, -2
  %4907 = getelementptr inbounds float, ptr %2568, i64 %4906
  %4908 = load float, ptr %4907, align 4, !tbaa !7, !invariant.group !148
  %4909 = fmul fast float %5114, %4908
  %4910 = trunc nuw i64 %4906 to i32
  %4911 = add nuw nsw i32 %2567, %4910
  %4912 = mul nsw i32 %4911, %4
  %4913 = add nsw i32 %4912, %11
  %4914 = sext i32 %4913 to i64
  %4915 = getelementptr inbounds float, ptr %1, i64 %4914
  %4916 = atomicrmw fadd ptr %4915, float %4909 monotonic, align 4
  %4917 = add nsw i64 %4884, -3
  %4918 = getelementptr inbounds float, ptr %2568, i64 %4917
  %4919 = load float, ptr %4918, align 4, !tbaa !7, !invariant.group !148
  %4920 = fmul fast float %5114, %4919
  %4921 = trunc nuw i64 %4917 to i32
  %4922 = add nuw nsw i32 %2567, %4921
  %4923 = mul nsw i32 %4922, %4
  %4924 = add nsw i32 %4923, %11
  %4925 = sext i32 %4924 to i64
  %4926 = getelementptr inbounds float, ptr %1, i64 %4925
  %4927 = atomicrmw fadd ptr %4926, float %4920 monotonic, align 4
  %4928 = icmp eq i64 %4917, 0
  %4929 = add nsw i64 %4884, -4
  br i1 %4928, label %4858, label %4883

4930:                                             ; preds = %13
  %4931 = sext i32 %11 to i64
  %4932 = getelementptr inbounds float, ptr %2, i64 %4931
  store float 0.000000e+00, ptr %4932, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4933 = add nsw i32 %11, %4
  %4934 = sext i32 %4933 to i64
  %4935 = getelementptr inbounds float, ptr %2, i64 %4934
  store float 0.000000e+00, ptr %4935, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4936 = shl nsw i32 %4, 1
  %4937 = add nsw i32 %4936, %11
  %4938 = sext i32 %4937 to i64
  %4939 = getelementptr inbounds float, ptr %2, i64 %4938
  store float 0.000000e+00, ptr %4939, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4940 = mul nsw i32 %4, 3
  %4941 = add nsw i32 %4940, %11
  %4942 = sext i32 %4941 to i64
  %4943 = getelementptr inbounds float, ptr %2, i64 %4942
  store float 0.000000e+00, ptr %4943, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4944 = shl nsw i32 %4, 2
  %4945 = add nsw i32 %4944, %11
  %4946 = sext i32 %4945 to i64
  %4947 = getelementptr inbounds float, ptr %2, i64 %4946
  store float 0.000000e+00, ptr %4947, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4948 = mul nsw i32 %4, 5
  %4949 = add nsw i32 %4948, %11
  %4950 = sext i32 %4949 to i64
  %4951 = getelementptr inbounds float, ptr %2, i64 %4950
  store float 0.000000e+00, ptr %4951, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4952 = mul nsw i32 %4, 6
  %4953 = add nsw i32 %4952, %11
  %4954 = sext i32 %4953 to i64
  %4955 = getelementptr inbounds float, ptr %2, i64 %4954
  store float 0.000000e+00, ptr %4955, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4956 = mul nsw i32 %4, 7
  %4957 = add nsw i32 %4956, %11
  %4958 = sext i32 %4957 to i64
  %4959 = getelementptr inbounds float, ptr %2, i64 %4958
  store float 0.000000e+00, ptr %4959, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4960 = shl nsw i32 %4, 3
  %4961 = add nsw i32 %4960, %11
  %4962 = sext i32 %4961 to i64
  %4963 = getelementptr inbounds float, ptr %2, i64 %4962
  store float 0.000000e+00, ptr %4963, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4964 = mul nsw i32 %4, 9
  %4965 = add nsw i32 %4964, %11
  %4966 = sext i32 %4965 to i64
  %4967 = getelementptr inbounds float, ptr %2, i64 %4966
  store float 0.000000e+00, ptr %4967, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4968 = mul nsw i32 %4, 10
  %4969 = add nsw i32 %4968, %11
  %4970 = sext i32 %4969 to i64
  %4971 = getelementptr inbounds float, ptr %2, i64 %4970
  store float 0.000000e+00, ptr %4971, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4972 = mul nsw i32 %4, 11
  %4973 = add nsw i32 %4972, %11
  %4974 = sext i32 %4973 to i64
  %4975 = getelementptr inbounds float, ptr %2, i64 %4974
  store float 0.000000e+00, ptr %4975, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4976 = mul nsw i32 %4, 12
  %4977 = add nsw i32 %4976, %11
  %4978 = sext i32 %4977 to i64
  %4979 = getelementptr inbounds float, ptr %2, i64 %4978
  store float 0.000000e+00, ptr %4979, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4980 = mul nsw i32 %4, 13
  %4981 = add nsw i32 %4980, %11
  %4982 = sext i32 %4981 to i64
  %4983 = getelementptr inbounds float, ptr %2, i64 %4982
  store float 0.000000e+00, ptr %4983, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4984 = mul nsw i32 %4, 14
  %4985 = add nsw i32 %4984, %11
  %4986 = sext i32 %4985 to i64
  %4987 = getelementptr inbounds float, ptr %2, i64 %4986
  store float 0.000000e+00, ptr %4987, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4988 = mul nsw i32 %4, 15
  %4989 = add nsw i32 %4988, %11
  %4990 = sext i32 %4989 to i64
  %4991 = getelementptr inbounds float, ptr %2, i64 %4990
  store float 0.000000e+00, ptr %4991, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4992 = shl nsw i32 %4, 4
  %4993 = add nsw i32 %4992, %11
  %4994 = sext i32 %4993 to i64
  %4995 = getelementptr inbounds float, ptr %2, i64 %4994
  store float 0.000000e+00, ptr %4995, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %4996 = mul nsw i32 %4, 17
  %4997 = add nsw i32 %4996, %11
  %4998 = sext i32 %4997 to i64
  %4999 = getelementptr inbounds float, ptr %2, i64 %4998
  store float 0.000000e+00, ptr %4999, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5000 = mul nsw i32 %4, 18
  %5001 = add nsw i32 %5000, %11
  %5002 = sext i32 %5001 to i64
  %5003 = getelementptr inbounds float, ptr %2, i64 %5002
  store float 0.000000e+00, ptr %5003, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5004 = mul nsw i32 %4, 19
  %5005 = add nsw i32 %5004, %11
  %5006 = sext i32 %5005 to i64
  %5007 = getelementptr inbounds float, ptr %2, i64 %5006
  store float 0.000000e+00, ptr %5007, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5008 = mul nsw i32 %4, 20
  %5009 = add nsw i32 %5008, %11
  %5010 = sext i32 %5009 to i64
  %5011 = getelementptr inbounds float, ptr %2, i64 %5010
  store float 0.000000e+00, ptr %5011, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5012 = mul nsw i32 %4, 21
  %5013 = add nsw i32 %5012, %11
  %5014 = sext i32 %5013 to i64
  %5015 = getelementptr inbounds float, ptr %2, i64 %5014
  store float 0.000000e+00, ptr %5015, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5016 = mul nsw i32 %4, 22
  %5017 = add nsw i32 %5016, %11
  %5018 = sext i32 %5017 to i64
  %5019 = getelementptr inbounds float, ptr %2, i64 %5018
  store float 0.000000e+00, ptr %5019, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5020 = mul nsw i32 %4, 23
  %5021 = add nsw i32 %5020, %11
  %5022 = sext i32 %5021 to i64
  %5023 = getelementptr inbounds float, ptr %2, i64 %5022
  store float 0.000000e+00, ptr %5023, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5024 = mul nsw i32 %4, 24
  %5025 = add nsw i32 %5024, %11
  %5026 = sext i32 %5025 to i64
  %5027 = getelementptr inbounds float, ptr %2, i64 %5026
  store float 0.000000e+00, ptr %5027, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5028 = mul nsw i32 %4, 25
  %5029 = add nsw i32 %5028, %11
  %5030 = sext i32 %5029 to i64
  %5031 = getelementptr inbounds float, ptr %2, i64 %5030
  store float 0.000000e+00, ptr %5031, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5032 = mul nsw i32 %4, 26
  %5033 = add nsw i32 %5032, %11
  %5034 = sext i32 %5033 to i64
  %5035 = getelementptr inbounds float, ptr %2, i64 %5034
  store float 0.000000e+00, ptr %5035, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5036 = mul nsw i32 %4, 27
  %5037 = add nsw i32 %5036, %11
  %5038 = sext i32 %5037 to i64
  %5039 = getelementptr inbounds float, ptr %2, i64 %5038
  store float 0.000000e+00, ptr %5039, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5040 = mul nsw i32 %4, 28
  %5041 = add nsw i32 %5040, %11
  %5042 = sext i32 %5041 to i64
  %5043 = getelementptr inbounds float, ptr %2, i64 %5042
  store float 0.000000e+00, ptr %5043, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5044 = mul nsw i32 %4, 29
  %5045 = add nsw i32 %5044, %11
  %5046 = sext i32 %5045 to i64
  %5047 = getelementptr inbounds float, ptr %2, i64 %5046
  store float 0.000000e+00, ptr %5047, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5048 = mul nsw i32 %4, 30
  %5049 = add nsw i32 %5048, %11
  %5050 = sext i32 %5049 to i64
  %5051 = getelementptr inbounds float, ptr %2, i64 %5050
  store float 0.000000e+00, ptr %5051, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5052 = mul nsw i32 %4, 31
  %5053 = add nsw i32 %5052, %11
  %5054 = sext i32 %5053 to i64
  %5055 = getelementptr inbounds float, ptr %2, i64 %5054
  store float 0.000000e+00, ptr %5055, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5056 = getelementptr inbounds float, ptr %3, i64 %5054
  store float 0.000000e+00, ptr %5056, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5057 = getelementptr inbounds float, ptr %3, i64 %5050
  store float 0.000000e+00, ptr %5057, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5058 = getelementptr inbounds float, ptr %3, i64 %5046
  store float 0.000000e+00, ptr %5058, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5059 = getelementptr inbounds float, ptr %3, i64 %5042
  store float 0.000000e+00, ptr %5059, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5060 = getelementptr inbounds float, ptr %3, i64 %5038
  store float 0.000000e+00, ptr %5060, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5061 = getelementptr inbounds float, ptr %3, i64 %5034
  store float 0.000000e+00, ptr %5061, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5062 = getelementptr inbounds float, ptr %3, i64 %5030
  store float 0.000000e+00, ptr %5062, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5063 = getelementptr inbounds float, ptr %3, i64 %5026
  store float 0.000000e+00, ptr %5063, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5064 = getelementptr inbounds float, ptr %3, i64 %5022
  store float 0.000000e+00, ptr %5064, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5065 = getelementptr inbounds float, ptr %3, i64 %5018
  store float 0.000000e+00, ptr %5065, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5066 = getelementptr inbounds float, ptr %3, i64 %5014
  store float 0.000000e+00, ptr %5066, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5067 = getelementptr inbounds float, ptr %3, i64 %5010
  store float 0.000000e+00, ptr %5067, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5068 = getelementptr inbounds float, ptr %3, i64 %5006
  store float 0.000000e+00, ptr %5068, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5069 = getelementptr inbounds float, ptr %3, i64 %5002
  store float 0.000000e+00, ptr %5069, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5070 = getelementptr inbounds float, ptr %3, i64 %4998
  store float 0.000000e+00, ptr %5070, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5071 = getelementptr inbounds float, ptr %3, i64 %4994
  store float 0.000000e+00, ptr %5071, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5072 = getelementptr inbounds float, ptr %3, i64 %4990
  store float 0.000000e+00, ptr %5072, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5073 = getelementptr inbounds float, ptr %3, i64 %4986
  store float 0.000000e+00, ptr %5073, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5074 = getelementptr inbounds float, ptr %3, i64 %4982
  store float 0.000000e+00, ptr %5074, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5075 = getelementptr inbounds float, ptr %3, i64 %4978
  store float 0.000000e+00, ptr %5075, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5076 = getelementptr inbounds float, ptr %3, i64 %4974
  store float 0.000000e+00, ptr %5076, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5077 = getelementptr inbounds float, ptr %3, i64 %4970
  store float 0.000000e+00, ptr %5077, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5078 = getelementptr inbounds float, ptr %3, i64 %4966
  store float 0.000000e+00, ptr %5078, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5079 = getelementptr inbounds float, ptr %3, i64 %4962
  store float 0.000000e+00, ptr %5079, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5080 = getelementptr inbounds float, ptr %3, i64 %4958
  store float 0.000000e+00, ptr %5080, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5081 = getelementptr inbounds float, ptr %3, i64 %4954
  store float 0.000000e+00, ptr %5081, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5082 = getelementptr inbounds float, ptr %3, i64 %4950
  store float 0.000000e+00, ptr %5082, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5083 = getelementptr inbounds float, ptr %3, i64 %4946
  store float 0.000000e+00, ptr %5083, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  br label %2929

5084:                                             ; preds = %2573, %2561
  %5085 = phi float [ poison, %2561 ], [ %2620, %2573 ]
  %5086 = phi i64 [ 0, %2561 ], [ %2610, %2573 ]
  %5087 = phi float [ 0.000000e+00, %2561 ], [ %2620, %2573 ]
  %5088 = icmp eq i64 %2569, 0
  br i1 %5088, label %5106, label %5089

5089:                                             ; preds = %5084, %5089
  %5090 = phi i64 [ %5093, %5089 ], [ %5086, %5084 ]
  %5091 = phi float [ %5103, %5089 ], [ %5087, %5084 ]
  %5092 = phi i64 [ %5104, %5089 ], [ 0, %5084 ]
  %5093 = add nuw nsw i64 %5090, 1
  %5094 = trunc i64 %5090 to i32
  %5095 = add nuw nsw i32 %2567, %5094
  %5096 = mul nsw i32 %5095, %4
  %5097 = add nsw i32 %5096, %11
  %5098 = sext i32 %5097 to i64
  %5099 = getelementptr inbounds float, ptr %0, i64 %5098
  %5100 = load float, ptr %5099, align 4, !tbaa !7, !alias.scope !11, !noalias !14
  %5101 = getelementptr inbounds float, ptr %2568, i64 %5090
  store float %5100, ptr %5101, align 4, !tbaa !7, !invariant.group !148
  %5102 = fmul contract float %5100, %5100
  %5103 = fadd contract float %5091, %5102
  %5104 = add i64 %5092, 1
  %5105 = icmp eq i64 %5104, %2569
  br i1 %5105, label %5106, label %5089, !llvm.loop !180

5106:                                             ; preds = %5089, %5084
  %5107 = phi float [ %5085, %5084 ], [ %5103, %5089 ]
  %5108 = mul nsw i32 %4, 31
  %5109 = add nsw i32 %5108, %11
  %5110 = sext i32 %5109 to i64
  %5111 = getelementptr inbounds float, ptr %2, i64 %5110
  store float %5107, ptr %5111, align 4, !tbaa !7, !alias.scope !19, !noalias !22
  %5112 = getelementptr inbounds float, ptr %3, i64 %5110
  %5113 = load float, ptr %5112, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  store float 0.000000e+00, ptr %5112, align 4, !tbaa !7, !alias.scope !22, !noalias !19
  %5114 = fmul fast float %5113, 2.000000e+00
  %5115 = add nsw i32 %5, -1
  %5116 = zext i32 %5115 to i64
  %5117 = add nuw nsw i64 %5116, 1
  %5118 = and i64 %5117, 3
  %5119 = icmp eq i64 %5118, 0
  br i1 %5119, label %5136, label %5120

5120:                                             ; preds = %5106, %5120
  %5121 = phi i64 [ %5133, %5120 ], [ %5116, %5106 ]
  %5122 = phi i64 [ %5134, %5120 ], [ 0, %5106 ]
  %5123 = getelementptr inbounds float, ptr %2568, i64 %5121
  %5124 = load float, ptr %5123, align 4, !tbaa !7, !invariant.group !148
  %5125 = fmul fast float %5114, %5124
  %5126 = trunc nuw i64 %5121 to i32
  %5127 = add nuw nsw i32 %2567, %5126
  %5128 = mul nsw i32 %5127, %4
  %5129 = add nsw i32 %5128, %11
  %5130 = sext i32 %5129 to i64
  %5131 = getelementptr inbounds float, ptr %1, i64 %5130
  %5132 = atomicrmw fadd ptr %5131, float %5125 monotonic, align 4
  %5133 = add nsw i64 %5121, -1
  %5134 = add i64 %5122, 1
  %5135 = icmp eq i64 %5134, %5118
  br i1 %5135, label %5136, label %5120, !llvm.loop !181

5136:                                             ; preds = %5120, %5106
  %5137 = phi i64 [ %5116, %5106 ], [ %5133, %5120 ]
  %5138 = icmp ult i32 %5115, 3
  br i1 %5138, label %4858, label %4883

5139:                                             ; preds = %2692, %5139
  %5140 = phi i64 [ %5181, %5139 ], [ %2693, %2692 ]
  %5141 = getelementptr inbounds float, ptr %2932, i64 %5140
  %5142 = load float, ptr %5141, align 4, !tbaa !7, !invariant.group !16
  %5143 = fmul fast float %2674, %5142
  %5144 = trunc nuw nsw i64 %5140 to i32
  %5145 = mul nsw i32 %5144, %4
  %5146 = add nsw i32 %5145, %11
  %5147 = sext i32 %5146 to i64
  %5148 = getelementptr inbounds float, ptr %1, i64 %5147
  %5149 = atomicrmw fadd ptr %5148, float %5143 monotonic, align 4
  %5150 = add nsw i64 %5140, -1
  %5151 = getelementptr inbounds float, ptr %2932, i64 %5150
  %5152 = load float, ptr %5151, align 4, !tbaa !7, !invariant.group !16
  %5153 = fmul fast float %2674, %5152
  %5154 = trunc nuw nsw i64 %5150 to i32
  %5155 = mul nsw i32 %5154, %4
  %5156 = add nsw i32 %5155, %11
  %5157 = sext i32 %5156 to i64
  %5158 = getelementptr inbounds float, ptr %1, i64 %5157
  %5159 = atomicrmw fadd ptr %5158, float %5153 monotonic, align 4
  %5160 = add nsw i64 %5140, -2
  %5161 = getelementptr inbounds float, ptr %2932, i64 %5160
  %5162 = load float, ptr %5161, align 4, !tbaa !7, !invariant.group !16
  %5163 = fmul fast float %2674, %5162
  %5164 = trunc nuw nsw i64 %5160 to i32
  %5165 = mul nsw i32 %5164, %4
  %5166 = add nsw i32 %5165, %11
  %5167 = sext i32 %5166 to i64
  %5168 = getelementptr inbounds float, ptr %1, i64 %5167
  %5169 = atomicrmw fadd ptr %5168, float %5163 monotonic, align 4
  %5170 = add nsw i64 %5140, -3
  %5171 = getelementptr inbounds float, ptr %2932, i64 %5170
  %5172 = load float, ptr %5171, align 4, !tbaa !7, !invariant.group !16
  %5173 = fmul fast float %2674, %5172
  %5174 = trunc nuw nsw i64 %5170 to i32
  %5175 = mul nsw i32 %5174, %4
  %5176 = add nsw i32 %5175, %11
  %5177 = sext i32 %5176 to i64
  %5178 = getelementptr inbounds float, ptr %1, i64 %5177
  %5179 = atomicrmw fadd ptr %5178, float %5173 monotonic, align 4
  %5180 = icmp eq i64 %5170, 0
  %5181 = add nsw i64 %5140, -4
  br i1 %5180, label %2669, label %5139

5182:                                             ; preds = %6, %2669, %2892
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #3

attributes #0 = { mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #3 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #4 = { mustprogress willreturn }
attributes #5 = { nounwind }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6}
!6 = distinct !{}
!7 = !{!8, !8, i64 0}
!8 = !{!"float", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C++ TBAA"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"primal"}
!13 = distinct !{!13, !" diff: %"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"shadow_0"}
!16 = distinct !{}
!17 = distinct !{!17, !18}
!18 = !{!"llvm.loop.unroll.disable"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"primal"}
!21 = distinct !{!21, !" diff: %"}
!22 = !{!23}
!23 = distinct !{!23, !21, !"shadow_0"}
!24 = !{!25}
!25 = distinct !{}
!26 = distinct !{}
!27 = distinct !{!27, !28}
!28 = !{!"llvm.loop.mustprogress"}
!29 = distinct !{!29, !18}
!30 = !{!31}
!31 = distinct !{}
!32 = distinct !{}
!33 = distinct !{!33, !18}
!34 = !{!35}
!35 = distinct !{}
!36 = distinct !{}
!37 = distinct !{!37, !18}
!38 = !{!39}
!39 = distinct !{}
!40 = distinct !{}
!41 = distinct !{!41, !18}
!42 = !{!43}
!43 = distinct !{}
!44 = distinct !{}
!45 = distinct !{!45, !18}
!46 = !{!47}
!47 = distinct !{}
!48 = distinct !{}
!49 = distinct !{!49, !18}
!50 = !{!51}
!51 = distinct !{}
!52 = distinct !{}
!53 = distinct !{!53, !18}
!54 = !{!55}
!55 = distinct !{}
!56 = distinct !{}
!57 = distinct !{!57, !18}
!58 = !{!59}
!59 = distinct !{}
!60 = distinct !{}
!61 = distinct !{!61, !18}
!62 = !{!63}
!63 = distinct !{}
!64 = distinct !{}
!65 = distinct !{!65, !18}
!66 = !{!67}
!67 = distinct !{}
!68 = distinct !{}
!69 = distinct !{!69, !18}
!70 = !{!71}
!71 = distinct !{}
!72 = distinct !{}
!73 = distinct !{!73, !18}
!74 = !{!75}
!75 = distinct !{}
!76 = distinct !{}
!77 = distinct !{!77, !18}
!78 = !{!79}
!79 = distinct !{}
!80 = distinct !{}
!81 = distinct !{!81, !18}
!82 = !{!83}
!83 = distinct !{}
!84 = distinct !{}
!85 = distinct !{!85, !18}
!86 = !{!87}
!87 = distinct !{}
!88 = distinct !{}
!89 = distinct !{!89, !18}
!90 = !{!91}
!91 = distinct !{}
!92 = distinct !{}
!93 = distinct !{!93, !18}
!94 = !{!95}
!95 = distinct !{}
!96 = distinct !{}
!97 = distinct !{!97, !18}
!98 = !{!99}
!99 = distinct !{}
!100 = distinct !{}
!101 = distinct !{!101, !18}
!102 = !{!103}
!103 = distinct !{}
!104 = distinct !{}
!105 = distinct !{!105, !18}
!106 = !{!107}
!107 = distinct !{}
!108 = distinct !{}
!109 = distinct !{!109, !18}
!110 = !{!111}
!111 = distinct !{}
!112 = distinct !{}
!113 = distinct !{!113, !18}
!114 = !{!115}
!115 = distinct !{}
!116 = distinct !{}
!117 = distinct !{!117, !18}
!118 = !{!119}
!119 = distinct !{}
!120 = distinct !{}
!121 = distinct !{!121, !18}
!122 = !{!123}
!123 = distinct !{}
!124 = distinct !{}
!125 = distinct !{!125, !18}
!126 = !{!127}
!127 = distinct !{}
!128 = distinct !{}
!129 = distinct !{!129, !18}
!130 = !{!131}
!131 = distinct !{}
!132 = distinct !{}
!133 = distinct !{!133, !18}
!134 = !{!135}
!135 = distinct !{}
!136 = distinct !{}
!137 = distinct !{!137, !18}
!138 = !{!139}
!139 = distinct !{}
!140 = distinct !{}
!141 = distinct !{!141, !18}
!142 = !{!143}
!143 = distinct !{}
!144 = distinct !{}
!145 = distinct !{!145, !18}
!146 = !{!147}
!147 = distinct !{}
!148 = distinct !{}
!149 = distinct !{!149, !18}
!150 = distinct !{!150, !18}
!151 = distinct !{!151, !18}
!152 = distinct !{!152, !18}
!153 = distinct !{!153, !18}
!154 = distinct !{!154, !18}
!155 = distinct !{!155, !18}
!156 = distinct !{!156, !18}
!157 = distinct !{!157, !18}
!158 = distinct !{!158, !18}
!159 = distinct !{!159, !18}
!160 = distinct !{!160, !18}
!161 = distinct !{!161, !18}
!162 = distinct !{!162, !18}
!163 = distinct !{!163, !18}
!164 = distinct !{!164, !18}
!165 = distinct !{!165, !18}
!166 = distinct !{!166, !18}
!167 = distinct !{!167, !18}
!168 = distinct !{!168, !18}
!169 = distinct !{!169, !18}
!170 = distinct !{!170, !18}
!171 = distinct !{!171, !18}
!172 = distinct !{!172, !18}
!173 = distinct !{!173, !18}
!174 = distinct !{!174, !18}
!175 = distinct !{!175, !18}
!176 = distinct !{!176, !18}
!177 = distinct !{!177, !18}
!178 = distinct !{!178, !18}
!179 = distinct !{!179, !18}
!180 = distinct !{!180, !18}
!181 = distinct !{!181, !18}
