; ModuleID = 'population-dosing.cu'
source_filename = "population-dosing.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef readonly %4, ptr nocapture noundef readonly %5, ptr nocapture noundef readonly %6, ptr nocapture noundef writeonly %7, i32 noundef %8, i32 noundef %9, double noundef %10, double noundef %11, double noundef %12) local_unnamed_addr #0 {
  %14 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %15 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %16 = mul i32 %14, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %18 = add i32 %16, %17
  %19 = sdiv i32 %18, %9
  %20 = icmp slt i32 %19, %8
  br i1 %20, label %21, label %355

21:                                               ; preds = %13
  %22 = sext i32 %19 to i64
  %23 = getelementptr inbounds i32, ptr %6, i64 %22
  %24 = load i32, ptr %23, align 4, !tbaa !6
  %25 = mul nsw i32 %24, 6
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds double, ptr %0, i64 %26
  %28 = mul nsw i32 %19, 3
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds double, ptr %1, i64 %29
  %31 = getelementptr inbounds double, ptr %2, i64 %22
  %32 = load double, ptr %31, align 8, !tbaa !10
  %33 = fmul contract double %32, 2.500000e+01
  %34 = fadd contract double %33, 7.500000e+01
  %35 = fdiv contract double %34, 7.000000e+01
  %36 = tail call contract double @__nv_pow(double noundef %35, double noundef 7.500000e-01) #7
  %37 = fmul contract double %36, 4.000000e+00
  %38 = load double, ptr %27, align 8, !tbaa !10
  %39 = fmul contract double %38, 2.000000e-01
  %40 = load double, ptr %30, align 8, !tbaa !10
  %41 = fmul contract double %40, 3.000000e-01
  %42 = fadd contract double %39, %41
  %43 = tail call contract double @__nv_exp(double noundef %42) #7
  %44 = fmul contract double %37, %43
  %45 = fmul contract double %35, 4.000000e+01
  %46 = getelementptr inbounds i8, ptr %27, i64 8
  %47 = load double, ptr %46, align 8, !tbaa !10
  %48 = fmul contract double %47, 2.000000e-01
  %49 = getelementptr inbounds i8, ptr %30, i64 8
  %50 = load double, ptr %49, align 8, !tbaa !10
  %51 = fmul contract double %50, 2.000000e-01
  %52 = fadd contract double %48, %51
  %53 = tail call contract double @__nv_exp(double noundef %52) #7
  %54 = fmul contract double %45, %53
  %55 = fmul contract double %36, 5.000000e+00
  %56 = getelementptr inbounds i8, ptr %27, i64 16
  %57 = load double, ptr %56, align 8, !tbaa !10
  %58 = fmul contract double %57, 2.000000e-01
  %59 = tail call contract double @__nv_exp(double noundef %58) #7
  %60 = fmul contract double %55, %59
  %61 = fmul contract double %35, 6.000000e+01
  %62 = getelementptr inbounds i8, ptr %27, i64 24
  %63 = load double, ptr %62, align 8, !tbaa !10
  %64 = fmul contract double %63, 2.000000e-01
  %65 = tail call contract double @__nv_exp(double noundef %64) #7
  %66 = fmul contract double %61, %65
  %67 = getelementptr inbounds i8, ptr %27, i64 32
  %68 = load double, ptr %67, align 8, !tbaa !10
  %69 = fmul contract double %68, 2.000000e-01
  %70 = getelementptr inbounds i8, ptr %30, i64 16
  %71 = load double, ptr %70, align 8, !tbaa !10
  %72 = fmul contract double %71, 3.000000e-01
  %73 = fadd contract double %69, %72
  %74 = tail call contract double @__nv_exp(double noundef %73) #7
  %75 = fmul contract double %74, 2.000000e+00
  %76 = fdiv contract double %44, %54
  %77 = fdiv contract double %60, %54
  %78 = fdiv contract double %60, %66
  %79 = fadd contract double %76, %77
  %80 = fadd contract double %79, %78
  %81 = fmul contract double %80, %80
  %82 = fmul contract double %76, 4.000000e+00
  %83 = fmul contract double %82, %78
  %84 = fsub contract double %81, %83
  %85 = tail call contract double @__nv_sqrt(double noundef %84) #7
  %86 = fadd contract double %80, %85
  %87 = fmul contract double %86, 5.000000e-01
  %88 = fsub contract double %87, %85
  %89 = fsub contract double %87, %78
  %90 = fdiv contract double %89, %85
  %91 = mul i32 %19, %9
  %92 = sub i32 %18, %91
  %93 = sitofp i32 %92 to double
  %94 = fadd contract double %93, 5.000000e-01
  %95 = sext i32 %18 to i64
  %96 = getelementptr inbounds double, ptr %3, i64 %95
  %97 = load double, ptr %96, align 8, !tbaa !10
  %98 = fmul contract double %97, 4.000000e-01
  %99 = fadd contract double %94, %98
  %100 = fmul contract double %99, 6.000000e+00
  %101 = fmul contract double %100, %10
  %102 = sitofp i32 %9 to double
  %103 = fdiv contract double %101, %102
  %104 = mul nsw i32 %19, 6
  %105 = fneg contract double %87
  %106 = fmul contract double %75, 8.000000e-01
  %107 = fsub contract double %75, %87
  %108 = fdiv contract double %106, %107
  %109 = fneg contract double %75
  %110 = fsub contract double 1.000000e+00, %90
  %111 = fneg contract double %88
  %112 = fsub contract double %75, %88
  %113 = fdiv contract double %106, %112
  %114 = fmul contract double %10, 0.000000e+00
  %115 = fsub contract double %103, %114
  %116 = fcmp contract ugt double %115, 0.000000e+00
  br i1 %116, label %117, label %318

117:                                              ; preds = %21
  %118 = sext i32 %104 to i64
  %119 = getelementptr i32, ptr %5, i64 %118
  %120 = load i32, ptr %119, align 4, !tbaa !6
  %121 = icmp eq i32 %120, 0
  br i1 %121, label %147, label %122

122:                                              ; preds = %117
  %123 = icmp sgt i32 %120, 1
  %124 = fmul contract double %115, %105
  br i1 %123, label %129, label %125

125:                                              ; preds = %122
  %126 = tail call contract double @__nv_exp(double noundef %124) #7
  %127 = fmul contract double %115, %111
  %128 = tail call contract double @__nv_exp(double noundef %127) #7
  br label %140

129:                                              ; preds = %122
  %130 = tail call contract double @__nv_exp(double noundef %124) #7
  %131 = fmul contract double %115, %109
  %132 = tail call contract double @__nv_exp(double noundef %131) #7
  %133 = fsub contract double %130, %132
  %134 = fmul contract double %108, %133
  %135 = fmul contract double %115, %111
  %136 = tail call contract double @__nv_exp(double noundef %135) #7
  %137 = tail call contract double @__nv_exp(double noundef %131) #7
  %138 = fsub contract double %136, %137
  %139 = fmul contract double %113, %138
  br label %140

140:                                              ; preds = %129, %125
  %141 = phi double [ %134, %129 ], [ %126, %125 ]
  %142 = phi double [ %139, %129 ], [ %128, %125 ]
  %143 = fmul contract double %90, %141
  %144 = fmul contract double %110, %142
  %145 = fadd contract double %143, %144
  %146 = fadd contract double %145, 0.000000e+00
  br label %147

147:                                              ; preds = %140, %117
  %148 = phi double [ 0.000000e+00, %117 ], [ %146, %140 ]
  %149 = fsub contract double %103, %10
  %150 = fcmp contract ugt double %149, 0.000000e+00
  br i1 %150, label %151, label %318

151:                                              ; preds = %147
  %152 = or disjoint i32 %104, 1
  %153 = sext i32 %152 to i64
  %154 = getelementptr inbounds i32, ptr %5, i64 %153
  %155 = load i32, ptr %154, align 4, !tbaa !6
  %156 = icmp eq i32 %155, 0
  br i1 %156, label %182, label %157

157:                                              ; preds = %151
  %158 = icmp sgt i32 %155, 1
  %159 = fmul contract double %149, %105
  br i1 %158, label %164, label %160

160:                                              ; preds = %157
  %161 = tail call contract double @__nv_exp(double noundef %159) #7
  %162 = fmul contract double %149, %111
  %163 = tail call contract double @__nv_exp(double noundef %162) #7
  br label %175

164:                                              ; preds = %157
  %165 = tail call contract double @__nv_exp(double noundef %159) #7
  %166 = fmul contract double %149, %109
  %167 = tail call contract double @__nv_exp(double noundef %166) #7
  %168 = fsub contract double %165, %167
  %169 = fmul contract double %108, %168
  %170 = fmul contract double %149, %111
  %171 = tail call contract double @__nv_exp(double noundef %170) #7
  %172 = tail call contract double @__nv_exp(double noundef %166) #7
  %173 = fsub contract double %171, %172
  %174 = fmul contract double %113, %173
  br label %175

175:                                              ; preds = %164, %160
  %176 = phi double [ %169, %164 ], [ %161, %160 ]
  %177 = phi double [ %174, %164 ], [ %163, %160 ]
  %178 = fmul contract double %90, %176
  %179 = fmul contract double %110, %177
  %180 = fadd contract double %178, %179
  %181 = fadd contract double %148, %180
  br label %182

182:                                              ; preds = %175, %151
  %183 = phi double [ %148, %151 ], [ %181, %175 ]
  %184 = fmul contract double %10, 2.000000e+00
  %185 = fsub contract double %103, %184
  %186 = fcmp contract ugt double %185, 0.000000e+00
  br i1 %186, label %187, label %318

187:                                              ; preds = %182
  %188 = getelementptr i8, ptr %119, i64 8
  %189 = load i32, ptr %188, align 4, !tbaa !6
  %190 = icmp eq i32 %189, 0
  br i1 %190, label %216, label %191

191:                                              ; preds = %187
  %192 = icmp sgt i32 %189, 1
  %193 = fmul contract double %185, %105
  br i1 %192, label %198, label %194

194:                                              ; preds = %191
  %195 = tail call contract double @__nv_exp(double noundef %193) #7
  %196 = fmul contract double %185, %111
  %197 = tail call contract double @__nv_exp(double noundef %196) #7
  br label %209

198:                                              ; preds = %191
  %199 = tail call contract double @__nv_exp(double noundef %193) #7
  %200 = fmul contract double %185, %109
  %201 = tail call contract double @__nv_exp(double noundef %200) #7
  %202 = fsub contract double %199, %201
  %203 = fmul contract double %108, %202
  %204 = fmul contract double %185, %111
  %205 = tail call contract double @__nv_exp(double noundef %204) #7
  %206 = tail call contract double @__nv_exp(double noundef %200) #7
  %207 = fsub contract double %205, %206
  %208 = fmul contract double %113, %207
  br label %209

209:                                              ; preds = %198, %194
  %210 = phi double [ %203, %198 ], [ %195, %194 ]
  %211 = phi double [ %208, %198 ], [ %197, %194 ]
  %212 = fmul contract double %90, %210
  %213 = fmul contract double %110, %211
  %214 = fadd contract double %212, %213
  %215 = fadd contract double %183, %214
  br label %216

216:                                              ; preds = %209, %187
  %217 = phi double [ %183, %187 ], [ %215, %209 ]
  %218 = fmul contract double %10, 3.000000e+00
  %219 = fsub contract double %103, %218
  %220 = fcmp contract ugt double %219, 0.000000e+00
  br i1 %220, label %221, label %318

221:                                              ; preds = %216
  %222 = getelementptr i8, ptr %119, i64 12
  %223 = load i32, ptr %222, align 4, !tbaa !6
  %224 = icmp eq i32 %223, 0
  br i1 %224, label %250, label %225

225:                                              ; preds = %221
  %226 = icmp sgt i32 %223, 1
  %227 = fmul contract double %219, %105
  br i1 %226, label %232, label %228

228:                                              ; preds = %225
  %229 = tail call contract double @__nv_exp(double noundef %227) #7
  %230 = fmul contract double %219, %111
  %231 = tail call contract double @__nv_exp(double noundef %230) #7
  br label %243

232:                                              ; preds = %225
  %233 = tail call contract double @__nv_exp(double noundef %227) #7
  %234 = fmul contract double %219, %109
  %235 = tail call contract double @__nv_exp(double noundef %234) #7
  %236 = fsub contract double %233, %235
  %237 = fmul contract double %108, %236
  %238 = fmul contract double %219, %111
  %239 = tail call contract double @__nv_exp(double noundef %238) #7
  %240 = tail call contract double @__nv_exp(double noundef %234) #7
  %241 = fsub contract double %239, %240
  %242 = fmul contract double %113, %241
  br label %243

243:                                              ; preds = %232, %228
  %244 = phi double [ %237, %232 ], [ %229, %228 ]
  %245 = phi double [ %242, %232 ], [ %231, %228 ]
  %246 = fmul contract double %90, %244
  %247 = fmul contract double %110, %245
  %248 = fadd contract double %246, %247
  %249 = fadd contract double %217, %248
  br label %250

250:                                              ; preds = %243, %221
  %251 = phi double [ %217, %221 ], [ %249, %243 ]
  %252 = fmul contract double %10, 4.000000e+00
  %253 = fsub contract double %103, %252
  %254 = fcmp contract ugt double %253, 0.000000e+00
  br i1 %254, label %255, label %318

255:                                              ; preds = %250
  %256 = getelementptr i8, ptr %119, i64 16
  %257 = load i32, ptr %256, align 4, !tbaa !6
  %258 = icmp eq i32 %257, 0
  br i1 %258, label %284, label %259

259:                                              ; preds = %255
  %260 = icmp sgt i32 %257, 1
  %261 = fmul contract double %253, %105
  br i1 %260, label %266, label %262

262:                                              ; preds = %259
  %263 = tail call contract double @__nv_exp(double noundef %261) #7
  %264 = fmul contract double %253, %111
  %265 = tail call contract double @__nv_exp(double noundef %264) #7
  br label %277

266:                                              ; preds = %259
  %267 = tail call contract double @__nv_exp(double noundef %261) #7
  %268 = fmul contract double %253, %109
  %269 = tail call contract double @__nv_exp(double noundef %268) #7
  %270 = fsub contract double %267, %269
  %271 = fmul contract double %108, %270
  %272 = fmul contract double %253, %111
  %273 = tail call contract double @__nv_exp(double noundef %272) #7
  %274 = tail call contract double @__nv_exp(double noundef %268) #7
  %275 = fsub contract double %273, %274
  %276 = fmul contract double %113, %275
  br label %277

277:                                              ; preds = %266, %262
  %278 = phi double [ %271, %266 ], [ %263, %262 ]
  %279 = phi double [ %276, %266 ], [ %265, %262 ]
  %280 = fmul contract double %90, %278
  %281 = fmul contract double %110, %279
  %282 = fadd contract double %280, %281
  %283 = fadd contract double %251, %282
  br label %284

284:                                              ; preds = %277, %255
  %285 = phi double [ %251, %255 ], [ %283, %277 ]
  %286 = fmul contract double %10, 5.000000e+00
  %287 = fsub contract double %103, %286
  %288 = fcmp contract ugt double %287, 0.000000e+00
  br i1 %288, label %289, label %318

289:                                              ; preds = %284
  %290 = getelementptr i8, ptr %119, i64 20
  %291 = load i32, ptr %290, align 4, !tbaa !6
  %292 = icmp eq i32 %291, 0
  br i1 %292, label %318, label %293

293:                                              ; preds = %289
  %294 = icmp sgt i32 %291, 1
  %295 = fmul contract double %287, %105
  br i1 %294, label %300, label %296

296:                                              ; preds = %293
  %297 = tail call contract double @__nv_exp(double noundef %295) #7
  %298 = fmul contract double %287, %111
  %299 = tail call contract double @__nv_exp(double noundef %298) #7
  br label %311

300:                                              ; preds = %293
  %301 = tail call contract double @__nv_exp(double noundef %295) #7
  %302 = fmul contract double %287, %109
  %303 = tail call contract double @__nv_exp(double noundef %302) #7
  %304 = fsub contract double %301, %303
  %305 = fmul contract double %108, %304
  %306 = fmul contract double %287, %111
  %307 = tail call contract double @__nv_exp(double noundef %306) #7
  %308 = tail call contract double @__nv_exp(double noundef %302) #7
  %309 = fsub contract double %307, %308
  %310 = fmul contract double %113, %309
  br label %311

311:                                              ; preds = %300, %296
  %312 = phi double [ %305, %300 ], [ %297, %296 ]
  %313 = phi double [ %310, %300 ], [ %299, %296 ]
  %314 = fmul contract double %90, %312
  %315 = fmul contract double %110, %313
  %316 = fadd contract double %314, %315
  %317 = fadd contract double %285, %316
  br label %318

318:                                              ; preds = %250, %216, %182, %147, %21, %311, %289, %284
  %319 = phi double [ %285, %284 ], [ %317, %311 ], [ %285, %289 ], [ 0.000000e+00, %21 ], [ %148, %147 ], [ %183, %182 ], [ %217, %216 ], [ %251, %250 ]
  %320 = fmul contract double %319, %11
  %321 = fdiv contract double %320, %54
  %322 = getelementptr inbounds double, ptr %4, i64 %95
  %323 = load double, ptr %322, align 8, !tbaa !10
  %324 = fmul contract double %323, 1.500000e+00
  %325 = tail call contract double @__nv_exp(double noundef %324) #7
  %326 = fmul contract double %325, 1.500000e+00
  %327 = getelementptr inbounds i8, ptr %27, i64 40
  %328 = load double, ptr %327, align 8, !tbaa !10
  %329 = fmul contract double %328, 3.000000e-01
  %330 = tail call contract double @__nv_exp(double noundef %329) #7
  %331 = fmul contract double %330, 3.000000e-01
  %332 = fmul contract double %321, %331
  %333 = fmul contract double %332, %332
  %334 = fadd contract double %333, 2.500000e-01
  %335 = tail call contract double @__nv_sqrt(double noundef %334) #7
  %336 = fcmp contract olt double %326, %12
  br i1 %336, label %337, label %345

337:                                              ; preds = %318
  %338 = fsub contract double %321, %12
  %339 = fmul contract double %338, 1.702000e+00
  %340 = fdiv contract double %339, %335
  %341 = tail call contract double @__nv_exp(double noundef %340) #7
  %342 = fadd contract double %341, 1.000000e+00
  %343 = tail call contract double @__nv_log(double noundef %342) #7
  %344 = fneg contract double %343
  br label %352

345:                                              ; preds = %318
  %346 = fsub contract double %326, %321
  %347 = fdiv contract double %346, %335
  %348 = fmul contract double %347, -5.000000e-01
  %349 = fmul contract double %347, %348
  %350 = tail call contract double @__nv_log(double noundef %335) #7
  %351 = fsub contract double %349, %350
  br label %352

352:                                              ; preds = %345, %337
  %353 = phi double [ %344, %337 ], [ %351, %345 ]
  %354 = getelementptr inbounds double, ptr %7, i64 %95
  store double %353, ptr %354, align 8, !tbaa !10
  br label %355

355:                                              ; preds = %13, %352
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, ptr nocapture noundef readonly %5, ptr nocapture noundef readonly %6, ptr nocapture noundef readonly %7, ptr nocapture noundef readonly %8, ptr nocapture noundef writeonly %9, ptr nocapture noundef %10, i32 noundef %11, i32 noundef %12, double noundef %13, double noundef %14, double noundef %15) local_unnamed_addr #0 {
  tail call fastcc void @diffe_ZL17population_dosingPKdS0_S0_S0_S0_PKiS2_Pdiiddd(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9, ptr %10, i32 %11, i32 %12, double %13, double %14, double %15)
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_exp(double noundef) local_unnamed_addr #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_sqrt(double noundef) local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_log(double noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_pow(double noundef, double noundef) local_unnamed_addr #5

; Function Attrs: convergent inlinehint mustprogress nofree nounwind willreturn memory(argmem: readwrite)
define internal fastcc void @diffe_ZL17population_dosingPKdS0_S0_S0_S0_PKiS2_Pdiiddd(ptr nocapture noundef readonly %0, ptr nocapture %1, ptr nocapture noundef readonly %2, ptr nocapture %3, ptr nocapture noundef readonly %4, ptr nocapture noundef readonly %5, ptr nocapture noundef readonly %6, ptr nocapture noundef readonly %7, ptr nocapture noundef readonly %8, ptr nocapture noundef writeonly %9, ptr nocapture %10, i32 noundef %11, i32 noundef %12, double noundef %13, double noundef %14, double noundef %15) unnamed_addr #6 {
  %17 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #8
  %18 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #8
  %19 = mul i32 %17, %18
  %20 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #8
  %21 = add i32 %19, %20
  %22 = sdiv i32 %21, %12
  %23 = icmp slt i32 %22, %11
  br i1 %23, label %24, label %348

24:                                               ; preds = %16
  %25 = sext i32 %22 to i64
  %26 = getelementptr inbounds i32, ptr %8, i64 %25
  %27 = load i32, ptr %26, align 4, !tbaa !6, !alias.scope !12, !noalias !15, !invariant.group !17
  %28 = mul nsw i32 %27, 6
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds double, ptr %0, i64 %29
  %31 = mul nsw i32 %22, 3
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds double, ptr %2, i64 %32
  %34 = getelementptr inbounds double, ptr %4, i64 %25
  %35 = load double, ptr %34, align 8, !tbaa !10, !alias.scope !18, !noalias !21
  %36 = fmul contract double %35, 2.500000e+01
  %37 = fadd contract double %36, 7.500000e+01
  %38 = fdiv contract double %37, 7.000000e+01
  %39 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %40 = fmul contract double %39, 4.000000e+00
  %41 = load double, ptr %30, align 8, !tbaa !10, !alias.scope !23, !noalias !26
  %42 = fmul contract double %41, 2.000000e-01
  %43 = load double, ptr %33, align 8, !tbaa !10, !alias.scope !28, !noalias !31
  %44 = fmul contract double %43, 3.000000e-01
  %45 = fadd contract double %42, %44
  %46 = tail call contract double @__nv_exp(double noundef %45) #9
  %47 = fmul contract double %40, %46
  %48 = fmul contract double %38, 4.000000e+01
  %49 = getelementptr inbounds i8, ptr %30, i64 8
  %50 = load double, ptr %49, align 8, !tbaa !10, !alias.scope !23, !noalias !26
  %51 = fmul contract double %50, 2.000000e-01
  %52 = getelementptr inbounds i8, ptr %33, i64 8
  %53 = load double, ptr %52, align 8, !tbaa !10, !alias.scope !28, !noalias !31
  %54 = fmul contract double %53, 2.000000e-01
  %55 = fadd contract double %51, %54
  %56 = tail call contract double @__nv_exp(double noundef %55) #9
  %57 = fmul contract double %48, %56
  %58 = fmul contract double %39, 5.000000e+00
  %59 = getelementptr inbounds i8, ptr %30, i64 16
  %60 = load double, ptr %59, align 8, !tbaa !10, !alias.scope !23, !noalias !26
  %61 = fmul contract double %60, 2.000000e-01
  %62 = tail call contract double @__nv_exp(double noundef %61) #9
  %63 = fmul contract double %58, %62
  %64 = fmul contract double %38, 6.000000e+01
  %65 = getelementptr inbounds i8, ptr %30, i64 24
  %66 = load double, ptr %65, align 8, !tbaa !10, !alias.scope !23, !noalias !26
  %67 = fmul contract double %66, 2.000000e-01
  %68 = tail call contract double @__nv_exp(double noundef %67) #9
  %69 = fmul contract double %64, %68
  %70 = getelementptr inbounds i8, ptr %30, i64 32
  %71 = load double, ptr %70, align 8, !tbaa !10, !alias.scope !23, !noalias !26
  %72 = fmul contract double %71, 2.000000e-01
  %73 = getelementptr inbounds i8, ptr %33, i64 16
  %74 = load double, ptr %73, align 8, !tbaa !10, !alias.scope !28, !noalias !31
  %75 = fmul contract double %74, 3.000000e-01
  %76 = fadd contract double %72, %75
  %77 = tail call contract double @__nv_exp(double noundef %76) #9
  %78 = fmul contract double %77, 2.000000e+00
  %79 = fdiv contract double %47, %57
  %80 = fdiv contract double %63, %57
  %81 = fdiv contract double %63, %69
  %82 = fadd contract double %79, %80
  %83 = fadd contract double %82, %81
  %84 = fmul contract double %83, %83
  %85 = fmul contract double %79, 4.000000e+00
  %86 = fmul contract double %85, %81
  %87 = fsub contract double %84, %86
  %88 = tail call contract double @__nv_sqrt(double noundef %87) #9
  %89 = fadd contract double %83, %88
  %90 = fmul contract double %89, 5.000000e-01
  %91 = fsub contract double %90, %88
  %92 = fsub contract double %90, %81
  %93 = fdiv contract double %92, %88
  %94 = mul i32 %22, %12
  %95 = sub i32 %21, %94
  %96 = sitofp i32 %95 to double
  %97 = fadd contract double %96, 5.000000e-01
  %98 = sext i32 %21 to i64
  %99 = getelementptr inbounds double, ptr %5, i64 %98
  %100 = load double, ptr %99, align 8, !tbaa !10, !alias.scope !33, !noalias !36
  %101 = fmul contract double %100, 4.000000e-01
  %102 = fadd contract double %97, %101
  %103 = fmul contract double %102, 6.000000e+00
  %104 = fmul contract double %103, %13
  %105 = sitofp i32 %12 to double
  %106 = fdiv contract double %104, %105
  %107 = mul nsw i32 %22, 6
  %108 = fneg contract double %90
  %109 = fmul contract double %78, 8.000000e-01
  %110 = fsub contract double %78, %90
  %111 = fdiv contract double %109, %110
  %112 = fneg contract double %78
  %113 = fsub contract double 1.000000e+00, %93
  %114 = fneg contract double %91
  %115 = fsub contract double %78, %91
  %116 = fdiv contract double %109, %115
  %117 = fmul contract double %13, 0.000000e+00
  %118 = fsub contract double %106, %117
  %119 = fcmp contract ole double %118, 0.000000e+00
  br i1 %119, label %321, label %120

120:                                              ; preds = %24
  %121 = sext i32 %107 to i64
  %122 = getelementptr i32, ptr %7, i64 %121
  %123 = load i32, ptr %122, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !43
  %124 = icmp eq i32 %123, 0
  br i1 %124, label %150, label %125

125:                                              ; preds = %120
  %126 = icmp sgt i32 %123, 1
  %127 = fmul contract double %118, %108
  br i1 %126, label %132, label %128

128:                                              ; preds = %125
  %129 = tail call contract double @__nv_exp(double noundef %127) #9
  %130 = fmul contract double %118, %114
  %131 = tail call contract double @__nv_exp(double noundef %130) #9
  br label %143

132:                                              ; preds = %125
  %133 = tail call contract double @__nv_exp(double noundef %127) #9
  %134 = fmul contract double %118, %112
  %135 = tail call contract double @__nv_exp(double noundef %134) #9
  %136 = fsub contract double %133, %135
  %137 = fmul contract double %111, %136
  %138 = fmul contract double %118, %114
  %139 = tail call contract double @__nv_exp(double noundef %138) #9
  %140 = tail call contract double @__nv_exp(double noundef %134) #9
  %141 = fsub contract double %139, %140
  %142 = fmul contract double %116, %141
  br label %143

143:                                              ; preds = %132, %128
  %144 = phi double [ %137, %132 ], [ %129, %128 ]
  %145 = phi double [ %142, %132 ], [ %131, %128 ]
  %146 = fmul contract double %93, %144
  %147 = fmul contract double %113, %145
  %148 = fadd contract double %146, %147
  %149 = fadd contract double %148, 0.000000e+00
  br label %150

150:                                              ; preds = %120, %143
  %151 = phi double [ %149, %143 ], [ 0.000000e+00, %120 ]
  %152 = fsub contract double %106, %13
  %153 = fcmp contract ugt double %152, 0.000000e+00
  br i1 %153, label %154, label %321

154:                                              ; preds = %150
  %155 = or disjoint i32 %107, 1
  %156 = sext i32 %155 to i64
  %157 = getelementptr inbounds i32, ptr %7, i64 %156
  %158 = load i32, ptr %157, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !44
  %159 = icmp eq i32 %158, 0
  br i1 %159, label %185, label %160

160:                                              ; preds = %154
  %161 = icmp sgt i32 %158, 1
  %162 = fmul contract double %152, %108
  br i1 %161, label %167, label %163

163:                                              ; preds = %160
  %164 = tail call contract double @__nv_exp(double noundef %162) #9
  %165 = fmul contract double %152, %114
  %166 = tail call contract double @__nv_exp(double noundef %165) #9
  br label %178

167:                                              ; preds = %160
  %168 = tail call contract double @__nv_exp(double noundef %162) #9
  %169 = fmul contract double %152, %112
  %170 = tail call contract double @__nv_exp(double noundef %169) #9
  %171 = fsub contract double %168, %170
  %172 = fmul contract double %111, %171
  %173 = fmul contract double %152, %114
  %174 = tail call contract double @__nv_exp(double noundef %173) #9
  %175 = tail call contract double @__nv_exp(double noundef %169) #9
  %176 = fsub contract double %174, %175
  %177 = fmul contract double %116, %176
  br label %178

178:                                              ; preds = %167, %163
  %179 = phi double [ %172, %167 ], [ %164, %163 ]
  %180 = phi double [ %177, %167 ], [ %166, %163 ]
  %181 = fmul contract double %93, %179
  %182 = fmul contract double %113, %180
  %183 = fadd contract double %181, %182
  %184 = fadd contract double %151, %183
  br label %185

185:                                              ; preds = %178, %154
  %186 = phi double [ %151, %154 ], [ %184, %178 ]
  %187 = fmul contract double %13, 2.000000e+00
  %188 = fsub contract double %106, %187
  %189 = fcmp contract ugt double %188, 0.000000e+00
  br i1 %189, label %190, label %321

190:                                              ; preds = %185
  %191 = getelementptr i8, ptr %122, i64 8
  %192 = load i32, ptr %191, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !45
  %193 = icmp eq i32 %192, 0
  br i1 %193, label %219, label %194

194:                                              ; preds = %190
  %195 = icmp sgt i32 %192, 1
  %196 = fmul contract double %188, %108
  br i1 %195, label %201, label %197

197:                                              ; preds = %194
  %198 = tail call contract double @__nv_exp(double noundef %196) #9
  %199 = fmul contract double %188, %114
  %200 = tail call contract double @__nv_exp(double noundef %199) #9
  br label %212

201:                                              ; preds = %194
  %202 = tail call contract double @__nv_exp(double noundef %196) #9
  %203 = fmul contract double %188, %112
  %204 = tail call contract double @__nv_exp(double noundef %203) #9
  %205 = fsub contract double %202, %204
  %206 = fmul contract double %111, %205
  %207 = fmul contract double %188, %114
  %208 = tail call contract double @__nv_exp(double noundef %207) #9
  %209 = tail call contract double @__nv_exp(double noundef %203) #9
  %210 = fsub contract double %208, %209
  %211 = fmul contract double %116, %210
  br label %212

212:                                              ; preds = %201, %197
  %213 = phi double [ %206, %201 ], [ %198, %197 ]
  %214 = phi double [ %211, %201 ], [ %200, %197 ]
  %215 = fmul contract double %93, %213
  %216 = fmul contract double %113, %214
  %217 = fadd contract double %215, %216
  %218 = fadd contract double %186, %217
  br label %219

219:                                              ; preds = %212, %190
  %220 = phi double [ %186, %190 ], [ %218, %212 ]
  %221 = fmul contract double %13, 3.000000e+00
  %222 = fsub contract double %106, %221
  %223 = fcmp contract ugt double %222, 0.000000e+00
  br i1 %223, label %224, label %321

224:                                              ; preds = %219
  %225 = getelementptr i8, ptr %122, i64 12
  %226 = load i32, ptr %225, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !46
  %227 = icmp eq i32 %226, 0
  br i1 %227, label %253, label %228

228:                                              ; preds = %224
  %229 = icmp sgt i32 %226, 1
  %230 = fmul contract double %222, %108
  br i1 %229, label %235, label %231

231:                                              ; preds = %228
  %232 = tail call contract double @__nv_exp(double noundef %230) #9
  %233 = fmul contract double %222, %114
  %234 = tail call contract double @__nv_exp(double noundef %233) #9
  br label %246

235:                                              ; preds = %228
  %236 = tail call contract double @__nv_exp(double noundef %230) #9
  %237 = fmul contract double %222, %112
  %238 = tail call contract double @__nv_exp(double noundef %237) #9
  %239 = fsub contract double %236, %238
  %240 = fmul contract double %111, %239
  %241 = fmul contract double %222, %114
  %242 = tail call contract double @__nv_exp(double noundef %241) #9
  %243 = tail call contract double @__nv_exp(double noundef %237) #9
  %244 = fsub contract double %242, %243
  %245 = fmul contract double %116, %244
  br label %246

246:                                              ; preds = %235, %231
  %247 = phi double [ %240, %235 ], [ %232, %231 ]
  %248 = phi double [ %245, %235 ], [ %234, %231 ]
  %249 = fmul contract double %93, %247
  %250 = fmul contract double %113, %248
  %251 = fadd contract double %249, %250
  %252 = fadd contract double %220, %251
  br label %253

253:                                              ; preds = %246, %224
  %254 = phi double [ %220, %224 ], [ %252, %246 ]
  %255 = fmul contract double %13, 4.000000e+00
  %256 = fsub contract double %106, %255
  %257 = fcmp contract ugt double %256, 0.000000e+00
  br i1 %257, label %258, label %321

258:                                              ; preds = %253
  %259 = getelementptr i8, ptr %122, i64 16
  %260 = load i32, ptr %259, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !47
  %261 = icmp eq i32 %260, 0
  br i1 %261, label %287, label %262

262:                                              ; preds = %258
  %263 = icmp sgt i32 %260, 1
  %264 = fmul contract double %256, %108
  br i1 %263, label %269, label %265

265:                                              ; preds = %262
  %266 = tail call contract double @__nv_exp(double noundef %264) #9
  %267 = fmul contract double %256, %114
  %268 = tail call contract double @__nv_exp(double noundef %267) #9
  br label %280

269:                                              ; preds = %262
  %270 = tail call contract double @__nv_exp(double noundef %264) #9
  %271 = fmul contract double %256, %112
  %272 = tail call contract double @__nv_exp(double noundef %271) #9
  %273 = fsub contract double %270, %272
  %274 = fmul contract double %111, %273
  %275 = fmul contract double %256, %114
  %276 = tail call contract double @__nv_exp(double noundef %275) #9
  %277 = tail call contract double @__nv_exp(double noundef %271) #9
  %278 = fsub contract double %276, %277
  %279 = fmul contract double %116, %278
  br label %280

280:                                              ; preds = %269, %265
  %281 = phi double [ %274, %269 ], [ %266, %265 ]
  %282 = phi double [ %279, %269 ], [ %268, %265 ]
  %283 = fmul contract double %93, %281
  %284 = fmul contract double %113, %282
  %285 = fadd contract double %283, %284
  %286 = fadd contract double %254, %285
  br label %287

287:                                              ; preds = %280, %258
  %288 = phi double [ %254, %258 ], [ %286, %280 ]
  %289 = fmul contract double %13, 5.000000e+00
  %290 = fsub contract double %106, %289
  %291 = fcmp contract ugt double %290, 0.000000e+00
  br i1 %291, label %292, label %321

292:                                              ; preds = %287
  %293 = getelementptr i8, ptr %122, i64 20
  %294 = load i32, ptr %293, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !48
  %295 = icmp eq i32 %294, 0
  br i1 %295, label %321, label %296

296:                                              ; preds = %292
  %297 = icmp sgt i32 %294, 1
  %298 = fmul contract double %290, %108
  br i1 %297, label %303, label %299

299:                                              ; preds = %296
  %300 = tail call contract double @__nv_exp(double noundef %298) #9
  %301 = fmul contract double %290, %114
  %302 = tail call contract double @__nv_exp(double noundef %301) #9
  br label %314

303:                                              ; preds = %296
  %304 = tail call contract double @__nv_exp(double noundef %298) #9
  %305 = fmul contract double %290, %112
  %306 = tail call contract double @__nv_exp(double noundef %305) #9
  %307 = fsub contract double %304, %306
  %308 = fmul contract double %111, %307
  %309 = fmul contract double %290, %114
  %310 = tail call contract double @__nv_exp(double noundef %309) #9
  %311 = tail call contract double @__nv_exp(double noundef %305) #9
  %312 = fsub contract double %310, %311
  %313 = fmul contract double %116, %312
  br label %314

314:                                              ; preds = %303, %299
  %315 = phi double [ %308, %303 ], [ %300, %299 ]
  %316 = phi double [ %313, %303 ], [ %302, %299 ]
  %317 = fmul contract double %93, %315
  %318 = fmul contract double %113, %316
  %319 = fadd contract double %317, %318
  %320 = fadd contract double %288, %319
  br label %321

321:                                              ; preds = %253, %219, %185, %150, %24, %314, %292, %287
  %322 = phi i1 [ %124, %292 ], [ %124, %314 ], [ %124, %287 ], [ true, %24 ], [ %124, %150 ], [ %124, %185 ], [ %124, %219 ], [ %124, %253 ]
  %323 = phi i8 [ 6, %292 ], [ 7, %314 ], [ 5, %287 ], [ 0, %24 ], [ 1, %150 ], [ 2, %185 ], [ 3, %219 ], [ 4, %253 ]
  %324 = phi i1 [ false, %292 ], [ false, %314 ], [ false, %287 ], [ false, %24 ], [ false, %150 ], [ true, %185 ], [ false, %219 ], [ false, %253 ]
  %325 = phi i1 [ false, %292 ], [ false, %314 ], [ false, %287 ], [ false, %24 ], [ false, %150 ], [ false, %185 ], [ true, %219 ], [ false, %253 ]
  %326 = phi i1 [ false, %292 ], [ false, %314 ], [ false, %287 ], [ false, %24 ], [ false, %150 ], [ false, %185 ], [ false, %219 ], [ true, %253 ]
  %327 = phi i1 [ false, %292 ], [ true, %314 ], [ false, %287 ], [ false, %24 ], [ false, %150 ], [ false, %185 ], [ false, %219 ], [ false, %253 ]
  %328 = phi i1 [ false, %292 ], [ false, %314 ], [ false, %287 ], [ false, %24 ], [ true, %150 ], [ false, %185 ], [ false, %219 ], [ false, %253 ]
  %329 = phi i1 [ true, %292 ], [ false, %314 ], [ true, %287 ], [ false, %24 ], [ false, %150 ], [ false, %185 ], [ false, %219 ], [ false, %253 ]
  %330 = phi double [ %288, %292 ], [ %320, %314 ], [ %288, %287 ], [ 0.000000e+00, %24 ], [ %151, %150 ], [ %186, %185 ], [ %220, %219 ], [ %254, %253 ]
  %331 = fmul contract double %330, %14
  %332 = fdiv contract double %331, %57
  %333 = getelementptr inbounds double, ptr %6, i64 %98
  %334 = load double, ptr %333, align 8, !tbaa !10, !alias.scope !49, !noalias !52
  %335 = fmul contract double %334, 1.500000e+00
  %336 = tail call contract double @__nv_exp(double noundef %335) #9
  %337 = fmul contract double %336, 1.500000e+00
  %338 = getelementptr inbounds i8, ptr %30, i64 40
  %339 = load double, ptr %338, align 8, !tbaa !10, !alias.scope !23, !noalias !26
  %340 = fmul contract double %339, 3.000000e-01
  %341 = tail call contract double @__nv_exp(double noundef %340) #9
  %342 = fmul contract double %341, 3.000000e-01
  %343 = fmul contract double %332, %342
  %344 = fmul contract double %343, %343
  %345 = fadd contract double %344, 2.500000e-01
  %346 = tail call contract double @__nv_sqrt(double noundef %345) #9
  %347 = fcmp contract olt double %337, %15
  br i1 %347, label %2719, label %2752

348:                                              ; preds = %16, %349
  ret void

349:                                              ; preds = %470, %818
  %350 = phi double [ %820, %818 ], [ %475, %470 ]
  %351 = phi double [ %821, %818 ], [ %472, %470 ]
  %352 = phi double [ %822, %818 ], [ %473, %470 ]
  %353 = phi double [ %823, %818 ], [ %692, %470 ]
  %354 = phi double [ %824, %818 ], [ %790, %470 ]
  %355 = phi double [ %825, %818 ], [ %690, %470 ]
  %356 = phi double [ %826, %818 ], [ %686, %470 ]
  %357 = tail call contract double @__nv_exp(double noundef %76) #9
  %358 = fmul contract double %357, 2.000000e+00
  %359 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %360 = fmul contract double %359, 4.000000e+00
  %361 = tail call contract double @__nv_exp(double noundef %45) #9
  %362 = fmul contract double %360, %361
  %363 = tail call contract double @__nv_exp(double noundef %55) #9
  %364 = fmul contract double %48, %363
  %365 = fdiv contract double %362, %364
  %366 = fmul contract double %359, 5.000000e+00
  %367 = tail call contract double @__nv_exp(double noundef %61) #9
  %368 = fmul contract double %366, %367
  %369 = fdiv contract double %368, %364
  %370 = fadd contract double %365, %369
  %371 = tail call contract double @__nv_exp(double noundef %67) #9
  %372 = fmul contract double %64, %371
  %373 = fdiv contract double %368, %372
  %374 = fadd contract double %370, %373
  %375 = fmul contract double %374, %374
  %376 = fmul contract double %365, 4.000000e+00
  %377 = fmul contract double %376, %373
  %378 = fsub contract double %375, %377
  %379 = tail call contract double @__nv_sqrt(double noundef %378) #9
  %380 = fadd contract double %379, %374
  %381 = fmul contract double %380, 5.000000e-01
  %382 = fsub contract double %381, %379
  %383 = fsub contract double %358, %382
  %384 = fdiv fast double %356, %383
  %385 = fmul contract double %358, 8.000000e-01
  %386 = fmul fast double %384, %385
  %387 = fdiv fast double %386, %383
  %388 = fsub fast double %387, %355
  %389 = fsub fast double %353, %354
  %390 = fsub contract double %358, %381
  %391 = fdiv fast double %351, %390
  %392 = fadd fast double %384, %391
  %393 = fmul fast double %391, %385
  %394 = fdiv fast double %393, %390
  %395 = fmul fast double %392, 8.000000e-01
  %396 = fadd fast double %352, %394
  %397 = fadd fast double %387, %396
  %398 = fsub fast double %395, %397
  %399 = fdiv fast double %389, %379
  %400 = fsub fast double %373, %381
  %401 = fmul fast double %400, %399
  %402 = fdiv fast double %401, %379
  %403 = fsub fast double %399, %350
  %404 = fadd fast double %403, %394
  %405 = fadd fast double %404, %388
  %406 = fsub fast double %402, %388
  %407 = fmul fast double %405, 5.000000e-01
  %408 = fadd fast double %406, %407
  %409 = fcmp fast ueq double %378, 0.000000e+00
  %410 = tail call fast double @__nv_sqrt(double %378) #10
  %411 = fmul fast double %410, 2.000000e+00
  %412 = fdiv fast double %408, %411
  %413 = select fast i1 %409, double 0.000000e+00, double %412
  %414 = fneg fast double %413
  %415 = fmul fast double %376, %414
  %416 = fsub fast double %415, %399
  %417 = fmul fast double %373, 4.000000e+00
  %418 = fmul fast double %374, 2.000000e+00
  %419 = fmul fast double %418, %413
  %420 = fadd fast double %419, %407
  %421 = fadd fast double %416, %420
  %422 = fmul fast double %413, %417
  %423 = fsub fast double %420, %422
  %424 = fdiv fast double %421, %372
  %425 = fdiv fast double %420, %364
  %426 = fadd fast double %424, %425
  %427 = fmul fast double %425, %369
  %428 = fdiv fast double %423, %364
  %429 = fmul fast double %2705, %2683
  %430 = fmul fast double %428, %365
  %431 = fadd fast double %427, %429
  %432 = fadd fast double %431, %430
  %433 = tail call fast double @__nv_exp(double %76)
  %434 = fmul fast double %433, 2.000000e+00
  %435 = fmul fast double %434, %398
  %436 = fmul fast double %435, 3.000000e-01
  %437 = getelementptr inbounds double, ptr %3, i64 %32
  %438 = getelementptr inbounds i8, ptr %437, i64 16
  %439 = atomicrmw fadd ptr %438, double %436 monotonic, align 8
  %440 = fmul fast double %435, 2.000000e-01
  %441 = getelementptr inbounds i8, ptr %2702, i64 32
  %442 = atomicrmw fadd ptr %441, double %440 monotonic, align 8
  %443 = tail call fast double @__nv_exp(double %67)
  %444 = fmul fast double %38, -1.200000e+01
  %445 = fmul fast double %444, %373
  %446 = fmul fast double %445, %443
  %447 = fmul fast double %446, %424
  %448 = getelementptr inbounds i8, ptr %2702, i64 24
  %449 = atomicrmw fadd ptr %448, double %447 monotonic, align 8
  %450 = tail call fast double @__nv_exp(double %61)
  %451 = fmul fast double %359, %450
  %452 = fmul fast double %451, %426
  %453 = getelementptr inbounds i8, ptr %2702, i64 16
  %454 = atomicrmw fadd ptr %453, double %452 monotonic, align 8
  %455 = tail call fast double @__nv_exp(double %55)
  %456 = fmul fast double %38, -8.000000e+00
  %457 = fmul fast double %456, %455
  %458 = fmul fast double %457, %432
  %459 = getelementptr inbounds i8, ptr %437, i64 8
  %460 = atomicrmw fadd ptr %459, double %458 monotonic, align 8
  %461 = getelementptr inbounds i8, ptr %2702, i64 8
  %462 = atomicrmw fadd ptr %461, double %458 monotonic, align 8
  %463 = tail call fast double @__nv_exp(double %45)
  %464 = fmul fast double %463, %360
  %465 = fmul fast double %464, %428
  %466 = fmul fast double %465, 3.000000e-01
  %467 = atomicrmw fadd ptr %437, double %466 monotonic, align 8
  %468 = fmul fast double %465, 2.000000e-01
  %469 = atomicrmw fadd ptr %2702, double %468 monotonic, align 8
  br label %348

470:                                              ; preds = %503, %476
  %471 = phi double [ %547, %503 ], [ %502, %476 ]
  %472 = phi double [ %537, %503 ], [ %821, %476 ]
  %473 = phi double [ %545, %503 ], [ %687, %476 ]
  %474 = fmul fast double %471, %118
  %475 = fadd fast double %474, %820
  br label %349

476:                                              ; preds = %684
  %477 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %478 = fmul contract double %477, 4.000000e+00
  %479 = tail call contract double @__nv_exp(double noundef %45) #9
  %480 = fmul contract double %478, %479
  %481 = tail call contract double @__nv_exp(double noundef %55) #9
  %482 = fmul contract double %48, %481
  %483 = fdiv contract double %480, %482
  %484 = fmul contract double %477, 5.000000e+00
  %485 = tail call contract double @__nv_exp(double noundef %61) #9
  %486 = fmul contract double %484, %485
  %487 = fdiv contract double %486, %482
  %488 = fadd contract double %483, %487
  %489 = tail call contract double @__nv_exp(double noundef %67) #9
  %490 = fmul contract double %64, %489
  %491 = fdiv contract double %486, %490
  %492 = fadd contract double %488, %491
  %493 = fmul contract double %492, %492
  %494 = fmul contract double %483, 4.000000e+00
  %495 = fmul contract double %494, %491
  %496 = fsub contract double %493, %495
  %497 = tail call contract double @__nv_sqrt(double noundef %496) #9
  %498 = fadd contract double %497, %492
  %499 = fmul contract double %498, -5.000000e-01
  %500 = fmul contract double %118, %499
  %501 = tail call fast double @__nv_exp(double %500)
  %502 = fmul fast double %501, %718
  br label %470

503:                                              ; preds = %684
  %504 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %505 = fmul contract double %504, 4.000000e+00
  %506 = tail call contract double @__nv_exp(double noundef %45) #9
  %507 = fmul contract double %505, %506
  %508 = tail call contract double @__nv_exp(double noundef %55) #9
  %509 = fmul contract double %48, %508
  %510 = fdiv contract double %507, %509
  %511 = fmul contract double %504, 5.000000e+00
  %512 = tail call contract double @__nv_exp(double noundef %61) #9
  %513 = fmul contract double %511, %512
  %514 = fdiv contract double %513, %509
  %515 = fadd contract double %510, %514
  %516 = tail call contract double @__nv_exp(double noundef %67) #9
  %517 = fmul contract double %64, %516
  %518 = fdiv contract double %513, %517
  %519 = fadd contract double %515, %518
  %520 = fmul contract double %519, %519
  %521 = fmul contract double %510, 4.000000e+00
  %522 = fmul contract double %521, %518
  %523 = fsub contract double %520, %522
  %524 = tail call contract double @__nv_sqrt(double noundef %523) #9
  %525 = fadd contract double %524, %519
  %526 = fmul contract double %525, 5.000000e-01
  %527 = fneg contract double %526
  %528 = fmul contract double %118, %527
  %529 = tail call contract double @__nv_exp(double noundef %528) #9
  %530 = tail call contract double @__nv_exp(double noundef %76) #9
  %531 = fmul contract double %530, 2.000000e+00
  %532 = fneg contract double %531
  %533 = fmul contract double %118, %532
  %534 = tail call contract double @__nv_exp(double noundef %533) #9
  %535 = fsub contract double %529, %534
  %536 = fmul fast double %535, %718
  %537 = fadd fast double %536, %821
  %538 = fmul contract double %531, 8.000000e-01
  %539 = fsub contract double %531, %526
  %540 = fdiv contract double %538, %539
  %541 = fmul fast double %540, %718
  %542 = tail call fast double @__nv_exp(double %533)
  %543 = fmul fast double %542, %118
  %544 = fmul fast double %543, %541
  %545 = fsub fast double %687, %544
  %546 = tail call fast double @__nv_exp(double %528)
  %547 = fmul fast double %541, %546
  br label %470

548:                                              ; preds = %787
  %549 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %550 = fmul contract double %549, 4.000000e+00
  %551 = tail call contract double @__nv_exp(double noundef %45) #9
  %552 = fmul contract double %550, %551
  %553 = tail call contract double @__nv_exp(double noundef %55) #9
  %554 = fmul contract double %48, %553
  %555 = fdiv contract double %552, %554
  %556 = fmul contract double %549, 5.000000e+00
  %557 = tail call contract double @__nv_exp(double noundef %61) #9
  %558 = fmul contract double %556, %557
  %559 = fdiv contract double %558, %554
  %560 = fadd contract double %555, %559
  %561 = tail call contract double @__nv_exp(double noundef %67) #9
  %562 = fmul contract double %64, %561
  %563 = fdiv contract double %558, %562
  %564 = fadd contract double %560, %563
  %565 = fmul contract double %564, %564
  %566 = fmul contract double %555, 4.000000e+00
  %567 = fmul contract double %566, %563
  %568 = fsub contract double %565, %567
  %569 = tail call contract double @__nv_sqrt(double noundef %568) #9
  %570 = fadd contract double %569, %564
  %571 = fmul contract double %570, 5.000000e-01
  %572 = fsub contract double %571, %569
  %573 = fneg contract double %572
  %574 = fmul contract double %118, %573
  %575 = tail call contract double @__nv_exp(double noundef %574) #9
  %576 = tail call contract double @__nv_exp(double noundef %76) #9
  %577 = fmul contract double %576, 2.000000e+00
  %578 = fneg contract double %577
  %579 = fmul contract double %118, %578
  %580 = tail call contract double @__nv_exp(double noundef %579) #9
  %581 = fsub contract double %575, %580
  %582 = fmul fast double %581, %817
  %583 = fadd fast double %582, %826
  %584 = fmul contract double %577, 8.000000e-01
  %585 = fsub contract double %577, %572
  %586 = fdiv contract double %584, %585
  %587 = fmul fast double %586, %817
  %588 = tail call fast double @__nv_exp(double %579)
  %589 = fmul fast double %588, %118
  %590 = fmul fast double %589, %587
  %591 = fsub fast double %822, %590
  %592 = tail call fast double @__nv_exp(double %574)
  %593 = fmul fast double %587, %592
  %594 = tail call contract double @__nv_exp(double noundef %76) #9
  %595 = fmul contract double %594, 2.000000e+00
  %596 = fmul contract double %595, 8.000000e-01
  %597 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %598 = fmul contract double %597, 4.000000e+00
  %599 = tail call contract double @__nv_exp(double noundef %45) #9
  %600 = fmul contract double %598, %599
  %601 = tail call contract double @__nv_exp(double noundef %55) #9
  %602 = fmul contract double %48, %601
  %603 = fdiv contract double %600, %602
  %604 = fmul contract double %597, 5.000000e+00
  %605 = tail call contract double @__nv_exp(double noundef %61) #9
  %606 = fmul contract double %604, %605
  %607 = fdiv contract double %606, %602
  %608 = fadd contract double %603, %607
  %609 = tail call contract double @__nv_exp(double noundef %67) #9
  %610 = fmul contract double %64, %609
  %611 = fdiv contract double %606, %610
  %612 = fadd contract double %608, %611
  %613 = fmul contract double %612, %612
  %614 = fmul contract double %603, 4.000000e+00
  %615 = fmul contract double %614, %611
  %616 = fsub contract double %613, %615
  %617 = tail call contract double @__nv_sqrt(double noundef %616) #9
  %618 = fadd contract double %617, %612
  %619 = fmul contract double %618, 5.000000e-01
  %620 = fsub contract double %595, %619
  %621 = fdiv contract double %596, %620
  %622 = fneg contract double %619
  %623 = fmul contract double %118, %622
  %624 = tail call contract double @__nv_exp(double noundef %623) #9
  %625 = fneg contract double %595
  %626 = fmul contract double %118, %625
  %627 = tail call contract double @__nv_exp(double noundef %626) #9
  %628 = fsub contract double %624, %627
  %629 = fmul contract double %628, %621
  br label %684

630:                                              ; preds = %787
  %631 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %632 = fmul contract double %631, 4.000000e+00
  %633 = tail call contract double @__nv_exp(double noundef %45) #9
  %634 = fmul contract double %632, %633
  %635 = tail call contract double @__nv_exp(double noundef %55) #9
  %636 = fmul contract double %48, %635
  %637 = fdiv contract double %634, %636
  %638 = fmul contract double %631, 5.000000e+00
  %639 = tail call contract double @__nv_exp(double noundef %61) #9
  %640 = fmul contract double %638, %639
  %641 = fdiv contract double %640, %636
  %642 = fadd contract double %637, %641
  %643 = tail call contract double @__nv_exp(double noundef %67) #9
  %644 = fmul contract double %64, %643
  %645 = fdiv contract double %640, %644
  %646 = fadd contract double %642, %645
  %647 = fmul contract double %646, %646
  %648 = fmul contract double %637, 4.000000e+00
  %649 = fmul contract double %648, %645
  %650 = fsub contract double %647, %649
  %651 = tail call contract double @__nv_sqrt(double noundef %650) #9
  %652 = fadd contract double %651, %646
  %653 = fmul contract double %652, 5.000000e-01
  %654 = fsub contract double %653, %651
  %655 = fneg contract double %654
  %656 = fmul contract double %118, %655
  %657 = tail call fast double @__nv_exp(double %656)
  %658 = fmul fast double %657, %817
  %659 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %660 = fmul contract double %659, 4.000000e+00
  %661 = tail call contract double @__nv_exp(double noundef %45) #9
  %662 = fmul contract double %660, %661
  %663 = tail call contract double @__nv_exp(double noundef %55) #9
  %664 = fmul contract double %48, %663
  %665 = fdiv contract double %662, %664
  %666 = fmul contract double %659, 5.000000e+00
  %667 = tail call contract double @__nv_exp(double noundef %61) #9
  %668 = fmul contract double %666, %667
  %669 = fdiv contract double %668, %664
  %670 = fadd contract double %665, %669
  %671 = tail call contract double @__nv_exp(double noundef %67) #9
  %672 = fmul contract double %64, %671
  %673 = fdiv contract double %668, %672
  %674 = fadd contract double %670, %673
  %675 = fmul contract double %674, %674
  %676 = fmul contract double %665, 4.000000e+00
  %677 = fmul contract double %676, %673
  %678 = fsub contract double %675, %677
  %679 = tail call contract double @__nv_sqrt(double noundef %678) #9
  %680 = fadd contract double %679, %674
  %681 = fmul contract double %680, -5.000000e-01
  %682 = fmul contract double %118, %681
  %683 = tail call contract double @__nv_exp(double noundef %682) #9
  br label %684

684:                                              ; preds = %630, %548
  %685 = phi double [ %593, %548 ], [ %658, %630 ]
  %686 = phi double [ %583, %548 ], [ %826, %630 ]
  %687 = phi double [ %591, %548 ], [ %822, %630 ]
  %688 = phi fast double [ %629, %548 ], [ %683, %630 ]
  %689 = fmul fast double %685, %118
  %690 = fadd fast double %689, %825
  %691 = fmul fast double %688, %827
  %692 = fadd fast double %691, %823
  %693 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %694 = fmul contract double %693, 4.000000e+00
  %695 = tail call contract double @__nv_exp(double noundef %45) #9
  %696 = fmul contract double %694, %695
  %697 = tail call contract double @__nv_exp(double noundef %55) #9
  %698 = fmul contract double %48, %697
  %699 = fdiv contract double %696, %698
  %700 = fmul contract double %693, 5.000000e+00
  %701 = tail call contract double @__nv_exp(double noundef %61) #9
  %702 = fmul contract double %700, %701
  %703 = fdiv contract double %702, %698
  %704 = fadd contract double %699, %703
  %705 = tail call contract double @__nv_exp(double noundef %67) #9
  %706 = fmul contract double %64, %705
  %707 = fdiv contract double %702, %706
  %708 = fadd contract double %704, %707
  %709 = fmul contract double %708, %708
  %710 = fmul contract double %699, 4.000000e+00
  %711 = fmul contract double %710, %707
  %712 = fsub contract double %709, %711
  %713 = tail call contract double @__nv_sqrt(double noundef %712) #9
  %714 = fadd contract double %713, %708
  %715 = fmul contract double %714, 5.000000e-01
  %716 = fsub contract double %715, %707
  %717 = fdiv contract double %716, %713
  %718 = fmul fast double %717, %827
  br i1 %720, label %503, label %476

719:                                              ; preds = %818
  %720 = icmp sgt i32 %830, 1
  br i1 %720, label %721, label %759

721:                                              ; preds = %719
  %722 = tail call contract double @__nv_exp(double noundef %76) #9
  %723 = fmul contract double %722, 2.000000e+00
  %724 = fmul contract double %723, 8.000000e-01
  %725 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %726 = fmul contract double %725, 4.000000e+00
  %727 = tail call contract double @__nv_exp(double noundef %45) #9
  %728 = fmul contract double %726, %727
  %729 = tail call contract double @__nv_exp(double noundef %55) #9
  %730 = fmul contract double %48, %729
  %731 = fdiv contract double %728, %730
  %732 = fmul contract double %725, 5.000000e+00
  %733 = tail call contract double @__nv_exp(double noundef %61) #9
  %734 = fmul contract double %732, %733
  %735 = fdiv contract double %734, %730
  %736 = fadd contract double %731, %735
  %737 = tail call contract double @__nv_exp(double noundef %67) #9
  %738 = fmul contract double %64, %737
  %739 = fdiv contract double %734, %738
  %740 = fadd contract double %736, %739
  %741 = fmul contract double %740, %740
  %742 = fmul contract double %731, 4.000000e+00
  %743 = fmul contract double %742, %739
  %744 = fsub contract double %741, %743
  %745 = tail call contract double @__nv_sqrt(double noundef %744) #9
  %746 = fadd contract double %745, %740
  %747 = fmul contract double %746, 5.000000e-01
  %748 = fsub contract double %747, %745
  %749 = fsub contract double %723, %748
  %750 = fdiv contract double %724, %749
  %751 = fneg contract double %748
  %752 = fmul contract double %118, %751
  %753 = tail call contract double @__nv_exp(double noundef %752) #9
  %754 = fneg contract double %723
  %755 = fmul contract double %118, %754
  %756 = tail call contract double @__nv_exp(double noundef %755) #9
  %757 = fsub contract double %753, %756
  %758 = fmul contract double %757, %750
  br label %787

759:                                              ; preds = %719
  %760 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %761 = fmul contract double %760, 4.000000e+00
  %762 = tail call contract double @__nv_exp(double noundef %45) #9
  %763 = fmul contract double %761, %762
  %764 = tail call contract double @__nv_exp(double noundef %55) #9
  %765 = fmul contract double %48, %764
  %766 = fdiv contract double %763, %765
  %767 = fmul contract double %760, 5.000000e+00
  %768 = tail call contract double @__nv_exp(double noundef %61) #9
  %769 = fmul contract double %767, %768
  %770 = fdiv contract double %769, %765
  %771 = fadd contract double %766, %770
  %772 = tail call contract double @__nv_exp(double noundef %67) #9
  %773 = fmul contract double %64, %772
  %774 = fdiv contract double %769, %773
  %775 = fadd contract double %771, %774
  %776 = fmul contract double %775, %775
  %777 = fmul contract double %766, 4.000000e+00
  %778 = fmul contract double %777, %774
  %779 = fsub contract double %776, %778
  %780 = tail call contract double @__nv_sqrt(double noundef %779) #9
  %781 = fadd contract double %780, %775
  %782 = fmul contract double %781, 5.000000e-01
  %783 = fsub contract double %782, %780
  %784 = fneg contract double %783
  %785 = fmul contract double %118, %784
  %786 = tail call contract double @__nv_exp(double noundef %785) #9
  br label %787

787:                                              ; preds = %759, %721
  %788 = phi fast double [ %786, %759 ], [ %758, %721 ]
  %789 = fmul fast double %788, %827
  %790 = fadd fast double %789, %824
  %791 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %792 = fmul contract double %791, 4.000000e+00
  %793 = tail call contract double @__nv_exp(double noundef %45) #9
  %794 = fmul contract double %792, %793
  %795 = tail call contract double @__nv_exp(double noundef %55) #9
  %796 = fmul contract double %48, %795
  %797 = fdiv contract double %794, %796
  %798 = fmul contract double %791, 5.000000e+00
  %799 = tail call contract double @__nv_exp(double noundef %61) #9
  %800 = fmul contract double %798, %799
  %801 = fdiv contract double %800, %796
  %802 = fadd contract double %797, %801
  %803 = tail call contract double @__nv_exp(double noundef %67) #9
  %804 = fmul contract double %64, %803
  %805 = fdiv contract double %800, %804
  %806 = fadd contract double %802, %805
  %807 = fmul contract double %806, %806
  %808 = fmul contract double %797, 4.000000e+00
  %809 = fmul contract double %808, %805
  %810 = fsub contract double %807, %809
  %811 = tail call contract double @__nv_sqrt(double noundef %810) #9
  %812 = fadd contract double %811, %806
  %813 = fmul contract double %812, 5.000000e-01
  %814 = fsub contract double %813, %805
  %815 = fdiv contract double %814, %811
  %816 = fsub contract double 1.000000e+00, %815
  %817 = fmul fast double %816, %827
  br i1 %720, label %548, label %630

818:                                              ; preds = %2678, %833, %2784, %1182
  %819 = phi double [ %1204, %1182 ], [ %1203, %2784 ], [ %1083, %833 ], [ %2714, %2678 ]
  %820 = phi double [ %1184, %1182 ], [ %1184, %2784 ], [ %838, %833 ], [ 0.000000e+00, %2678 ]
  %821 = phi double [ %1185, %1182 ], [ %1185, %2784 ], [ %835, %833 ], [ 0.000000e+00, %2678 ]
  %822 = phi double [ %1186, %1182 ], [ %1186, %2784 ], [ %836, %833 ], [ 0.000000e+00, %2678 ]
  %823 = phi double [ %1187, %1182 ], [ %1187, %2784 ], [ %1055, %833 ], [ 0.000000e+00, %2678 ]
  %824 = phi double [ %1188, %1182 ], [ %1188, %2784 ], [ %1154, %833 ], [ 0.000000e+00, %2678 ]
  %825 = phi double [ %1189, %1182 ], [ %1189, %2784 ], [ %1053, %833 ], [ 0.000000e+00, %2678 ]
  %826 = phi double [ %1190, %1182 ], [ %1190, %2784 ], [ %1049, %833 ], [ 0.000000e+00, %2678 ]
  %827 = select fast i1 %322, double 0.000000e+00, double %819
  %828 = sext i32 %107 to i64
  %829 = getelementptr inbounds i32, ptr %7, i64 %828
  %830 = load i32, ptr %829, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !43
  %831 = icmp eq i32 %830, 0
  %832 = select i1 %119, i1 true, i1 %831
  br i1 %832, label %349, label %719

833:                                              ; preds = %866, %839
  %834 = phi double [ %910, %866 ], [ %865, %839 ]
  %835 = phi double [ %900, %866 ], [ %1185, %839 ]
  %836 = phi double [ %908, %866 ], [ %1050, %839 ]
  %837 = fmul fast double %834, %1191
  %838 = fadd fast double %837, %1184
  br label %818

839:                                              ; preds = %1047
  %840 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %841 = fmul contract double %840, 4.000000e+00
  %842 = tail call contract double @__nv_exp(double noundef %45) #9
  %843 = fmul contract double %841, %842
  %844 = tail call contract double @__nv_exp(double noundef %55) #9
  %845 = fmul contract double %48, %844
  %846 = fdiv contract double %843, %845
  %847 = fmul contract double %840, 5.000000e+00
  %848 = tail call contract double @__nv_exp(double noundef %61) #9
  %849 = fmul contract double %847, %848
  %850 = fdiv contract double %849, %845
  %851 = fadd contract double %846, %850
  %852 = tail call contract double @__nv_exp(double noundef %67) #9
  %853 = fmul contract double %64, %852
  %854 = fdiv contract double %849, %853
  %855 = fadd contract double %851, %854
  %856 = fmul contract double %855, %855
  %857 = fmul contract double %846, 4.000000e+00
  %858 = fmul contract double %857, %854
  %859 = fsub contract double %856, %858
  %860 = tail call contract double @__nv_sqrt(double noundef %859) #9
  %861 = fadd contract double %860, %855
  %862 = fmul contract double %861, -5.000000e-01
  %863 = fmul contract double %1191, %862
  %864 = tail call fast double @__nv_exp(double %863)
  %865 = fmul fast double %864, %1081
  br label %833

866:                                              ; preds = %1047
  %867 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %868 = fmul contract double %867, 4.000000e+00
  %869 = tail call contract double @__nv_exp(double noundef %45) #9
  %870 = fmul contract double %868, %869
  %871 = tail call contract double @__nv_exp(double noundef %55) #9
  %872 = fmul contract double %48, %871
  %873 = fdiv contract double %870, %872
  %874 = fmul contract double %867, 5.000000e+00
  %875 = tail call contract double @__nv_exp(double noundef %61) #9
  %876 = fmul contract double %874, %875
  %877 = fdiv contract double %876, %872
  %878 = fadd contract double %873, %877
  %879 = tail call contract double @__nv_exp(double noundef %67) #9
  %880 = fmul contract double %64, %879
  %881 = fdiv contract double %876, %880
  %882 = fadd contract double %878, %881
  %883 = fmul contract double %882, %882
  %884 = fmul contract double %873, 4.000000e+00
  %885 = fmul contract double %884, %881
  %886 = fsub contract double %883, %885
  %887 = tail call contract double @__nv_sqrt(double noundef %886) #9
  %888 = fadd contract double %887, %882
  %889 = fmul contract double %888, 5.000000e-01
  %890 = fneg contract double %889
  %891 = fmul contract double %1191, %890
  %892 = tail call contract double @__nv_exp(double noundef %891) #9
  %893 = tail call contract double @__nv_exp(double noundef %76) #9
  %894 = fmul contract double %893, 2.000000e+00
  %895 = fneg contract double %894
  %896 = fmul contract double %1191, %895
  %897 = tail call contract double @__nv_exp(double noundef %896) #9
  %898 = fsub contract double %892, %897
  %899 = fmul fast double %898, %1081
  %900 = fadd fast double %899, %1185
  %901 = fmul contract double %894, 8.000000e-01
  %902 = fsub contract double %894, %889
  %903 = fdiv contract double %901, %902
  %904 = fmul fast double %903, %1081
  %905 = tail call fast double @__nv_exp(double %896)
  %906 = fmul fast double %905, %1191
  %907 = fmul fast double %906, %904
  %908 = fsub fast double %1050, %907
  %909 = tail call fast double @__nv_exp(double %891)
  %910 = fmul fast double %904, %909
  br label %833

911:                                              ; preds = %1151
  %912 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %913 = fmul contract double %912, 4.000000e+00
  %914 = tail call contract double @__nv_exp(double noundef %45) #9
  %915 = fmul contract double %913, %914
  %916 = tail call contract double @__nv_exp(double noundef %55) #9
  %917 = fmul contract double %48, %916
  %918 = fdiv contract double %915, %917
  %919 = fmul contract double %912, 5.000000e+00
  %920 = tail call contract double @__nv_exp(double noundef %61) #9
  %921 = fmul contract double %919, %920
  %922 = fdiv contract double %921, %917
  %923 = fadd contract double %918, %922
  %924 = tail call contract double @__nv_exp(double noundef %67) #9
  %925 = fmul contract double %64, %924
  %926 = fdiv contract double %921, %925
  %927 = fadd contract double %923, %926
  %928 = fmul contract double %927, %927
  %929 = fmul contract double %918, 4.000000e+00
  %930 = fmul contract double %929, %926
  %931 = fsub contract double %928, %930
  %932 = tail call contract double @__nv_sqrt(double noundef %931) #9
  %933 = fadd contract double %932, %927
  %934 = fmul contract double %933, 5.000000e-01
  %935 = fsub contract double %934, %932
  %936 = fneg contract double %935
  %937 = fmul contract double %1191, %936
  %938 = tail call contract double @__nv_exp(double noundef %937) #9
  %939 = tail call contract double @__nv_exp(double noundef %76) #9
  %940 = fmul contract double %939, 2.000000e+00
  %941 = fneg contract double %940
  %942 = fmul contract double %1191, %941
  %943 = tail call contract double @__nv_exp(double noundef %942) #9
  %944 = fsub contract double %938, %943
  %945 = fmul fast double %944, %1181
  %946 = fadd fast double %945, %1190
  %947 = fmul contract double %940, 8.000000e-01
  %948 = fsub contract double %940, %935
  %949 = fdiv contract double %947, %948
  %950 = fmul fast double %949, %1181
  %951 = tail call fast double @__nv_exp(double %942)
  %952 = fmul fast double %951, %1191
  %953 = fmul fast double %952, %950
  %954 = fsub fast double %1186, %953
  %955 = tail call fast double @__nv_exp(double %937)
  %956 = fmul fast double %950, %955
  %957 = tail call contract double @__nv_exp(double noundef %76) #9
  %958 = fmul contract double %957, 2.000000e+00
  %959 = fmul contract double %958, 8.000000e-01
  %960 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %961 = fmul contract double %960, 4.000000e+00
  %962 = tail call contract double @__nv_exp(double noundef %45) #9
  %963 = fmul contract double %961, %962
  %964 = tail call contract double @__nv_exp(double noundef %55) #9
  %965 = fmul contract double %48, %964
  %966 = fdiv contract double %963, %965
  %967 = fmul contract double %960, 5.000000e+00
  %968 = tail call contract double @__nv_exp(double noundef %61) #9
  %969 = fmul contract double %967, %968
  %970 = fdiv contract double %969, %965
  %971 = fadd contract double %966, %970
  %972 = tail call contract double @__nv_exp(double noundef %67) #9
  %973 = fmul contract double %64, %972
  %974 = fdiv contract double %969, %973
  %975 = fadd contract double %971, %974
  %976 = fmul contract double %975, %975
  %977 = fmul contract double %966, 4.000000e+00
  %978 = fmul contract double %977, %974
  %979 = fsub contract double %976, %978
  %980 = tail call contract double @__nv_sqrt(double noundef %979) #9
  %981 = fadd contract double %980, %975
  %982 = fmul contract double %981, 5.000000e-01
  %983 = fsub contract double %958, %982
  %984 = fdiv contract double %959, %983
  %985 = fneg contract double %982
  %986 = fmul contract double %1191, %985
  %987 = tail call contract double @__nv_exp(double noundef %986) #9
  %988 = fneg contract double %958
  %989 = fmul contract double %1191, %988
  %990 = tail call contract double @__nv_exp(double noundef %989) #9
  %991 = fsub contract double %987, %990
  %992 = fmul contract double %991, %984
  br label %1047

993:                                              ; preds = %1151
  %994 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %995 = fmul contract double %994, 4.000000e+00
  %996 = tail call contract double @__nv_exp(double noundef %45) #9
  %997 = fmul contract double %995, %996
  %998 = tail call contract double @__nv_exp(double noundef %55) #9
  %999 = fmul contract double %48, %998
  %1000 = fdiv contract double %997, %999
  %1001 = fmul contract double %994, 5.000000e+00
  %1002 = tail call contract double @__nv_exp(double noundef %61) #9
  %1003 = fmul contract double %1001, %1002
  %1004 = fdiv contract double %1003, %999
  %1005 = fadd contract double %1000, %1004
  %1006 = tail call contract double @__nv_exp(double noundef %67) #9
  %1007 = fmul contract double %64, %1006
  %1008 = fdiv contract double %1003, %1007
  %1009 = fadd contract double %1005, %1008
  %1010 = fmul contract double %1009, %1009
  %1011 = fmul contract double %1000, 4.000000e+00
  %1012 = fmul contract double %1011, %1008
  %1013 = fsub contract double %1010, %1012
  %1014 = tail call contract double @__nv_sqrt(double noundef %1013) #9
  %1015 = fadd contract double %1014, %1009
  %1016 = fmul contract double %1015, 5.000000e-01
  %1017 = fsub contract double %1016, %1014
  %1018 = fneg contract double %1017
  %1019 = fmul contract double %1191, %1018
  %1020 = tail call fast double @__nv_exp(double %1019)
  %1021 = fmul fast double %1020, %1181
  %1022 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1023 = fmul contract double %1022, 4.000000e+00
  %1024 = tail call contract double @__nv_exp(double noundef %45) #9
  %1025 = fmul contract double %1023, %1024
  %1026 = tail call contract double @__nv_exp(double noundef %55) #9
  %1027 = fmul contract double %48, %1026
  %1028 = fdiv contract double %1025, %1027
  %1029 = fmul contract double %1022, 5.000000e+00
  %1030 = tail call contract double @__nv_exp(double noundef %61) #9
  %1031 = fmul contract double %1029, %1030
  %1032 = fdiv contract double %1031, %1027
  %1033 = fadd contract double %1028, %1032
  %1034 = tail call contract double @__nv_exp(double noundef %67) #9
  %1035 = fmul contract double %64, %1034
  %1036 = fdiv contract double %1031, %1035
  %1037 = fadd contract double %1033, %1036
  %1038 = fmul contract double %1037, %1037
  %1039 = fmul contract double %1028, 4.000000e+00
  %1040 = fmul contract double %1039, %1036
  %1041 = fsub contract double %1038, %1040
  %1042 = tail call contract double @__nv_sqrt(double noundef %1041) #9
  %1043 = fadd contract double %1042, %1037
  %1044 = fmul contract double %1043, -5.000000e-01
  %1045 = fmul contract double %1191, %1044
  %1046 = tail call contract double @__nv_exp(double noundef %1045) #9
  br label %1047

1047:                                             ; preds = %993, %911
  %1048 = phi double [ %956, %911 ], [ %1021, %993 ]
  %1049 = phi double [ %946, %911 ], [ %1190, %993 ]
  %1050 = phi double [ %954, %911 ], [ %1186, %993 ]
  %1051 = phi fast double [ %992, %911 ], [ %1046, %993 ]
  %1052 = fmul fast double %1048, %1191
  %1053 = fadd fast double %1052, %1189
  %1054 = fmul fast double %1051, %1201
  %1055 = fadd fast double %1054, %1187
  %1056 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1057 = fmul contract double %1056, 4.000000e+00
  %1058 = tail call contract double @__nv_exp(double noundef %45) #9
  %1059 = fmul contract double %1057, %1058
  %1060 = tail call contract double @__nv_exp(double noundef %55) #9
  %1061 = fmul contract double %48, %1060
  %1062 = fdiv contract double %1059, %1061
  %1063 = fmul contract double %1056, 5.000000e+00
  %1064 = tail call contract double @__nv_exp(double noundef %61) #9
  %1065 = fmul contract double %1063, %1064
  %1066 = fdiv contract double %1065, %1061
  %1067 = fadd contract double %1062, %1066
  %1068 = tail call contract double @__nv_exp(double noundef %67) #9
  %1069 = fmul contract double %64, %1068
  %1070 = fdiv contract double %1065, %1069
  %1071 = fadd contract double %1067, %1070
  %1072 = fmul contract double %1071, %1071
  %1073 = fmul contract double %1062, 4.000000e+00
  %1074 = fmul contract double %1073, %1070
  %1075 = fsub contract double %1072, %1074
  %1076 = tail call contract double @__nv_sqrt(double noundef %1075) #9
  %1077 = fadd contract double %1076, %1071
  %1078 = fmul contract double %1077, 5.000000e-01
  %1079 = fsub contract double %1078, %1070
  %1080 = fdiv contract double %1079, %1076
  %1081 = fmul fast double %1080, %1201
  br i1 %1084, label %866, label %839

1082:                                             ; preds = %2784
  %1083 = fadd fast double %1203, %1201
  %1084 = icmp sgt i32 %1196, 1
  br i1 %1084, label %1085, label %1123

1085:                                             ; preds = %1082
  %1086 = tail call contract double @__nv_exp(double noundef %76) #9
  %1087 = fmul contract double %1086, 2.000000e+00
  %1088 = fmul contract double %1087, 8.000000e-01
  %1089 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1090 = fmul contract double %1089, 4.000000e+00
  %1091 = tail call contract double @__nv_exp(double noundef %45) #9
  %1092 = fmul contract double %1090, %1091
  %1093 = tail call contract double @__nv_exp(double noundef %55) #9
  %1094 = fmul contract double %48, %1093
  %1095 = fdiv contract double %1092, %1094
  %1096 = fmul contract double %1089, 5.000000e+00
  %1097 = tail call contract double @__nv_exp(double noundef %61) #9
  %1098 = fmul contract double %1096, %1097
  %1099 = fdiv contract double %1098, %1094
  %1100 = fadd contract double %1095, %1099
  %1101 = tail call contract double @__nv_exp(double noundef %67) #9
  %1102 = fmul contract double %64, %1101
  %1103 = fdiv contract double %1098, %1102
  %1104 = fadd contract double %1100, %1103
  %1105 = fmul contract double %1104, %1104
  %1106 = fmul contract double %1095, 4.000000e+00
  %1107 = fmul contract double %1106, %1103
  %1108 = fsub contract double %1105, %1107
  %1109 = tail call contract double @__nv_sqrt(double noundef %1108) #9
  %1110 = fadd contract double %1109, %1104
  %1111 = fmul contract double %1110, 5.000000e-01
  %1112 = fsub contract double %1111, %1109
  %1113 = fsub contract double %1087, %1112
  %1114 = fdiv contract double %1088, %1113
  %1115 = fneg contract double %1112
  %1116 = fmul contract double %1191, %1115
  %1117 = tail call contract double @__nv_exp(double noundef %1116) #9
  %1118 = fneg contract double %1087
  %1119 = fmul contract double %1191, %1118
  %1120 = tail call contract double @__nv_exp(double noundef %1119) #9
  %1121 = fsub contract double %1117, %1120
  %1122 = fmul contract double %1121, %1114
  br label %1151

1123:                                             ; preds = %1082
  %1124 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1125 = fmul contract double %1124, 4.000000e+00
  %1126 = tail call contract double @__nv_exp(double noundef %45) #9
  %1127 = fmul contract double %1125, %1126
  %1128 = tail call contract double @__nv_exp(double noundef %55) #9
  %1129 = fmul contract double %48, %1128
  %1130 = fdiv contract double %1127, %1129
  %1131 = fmul contract double %1124, 5.000000e+00
  %1132 = tail call contract double @__nv_exp(double noundef %61) #9
  %1133 = fmul contract double %1131, %1132
  %1134 = fdiv contract double %1133, %1129
  %1135 = fadd contract double %1130, %1134
  %1136 = tail call contract double @__nv_exp(double noundef %67) #9
  %1137 = fmul contract double %64, %1136
  %1138 = fdiv contract double %1133, %1137
  %1139 = fadd contract double %1135, %1138
  %1140 = fmul contract double %1139, %1139
  %1141 = fmul contract double %1130, 4.000000e+00
  %1142 = fmul contract double %1141, %1138
  %1143 = fsub contract double %1140, %1142
  %1144 = tail call contract double @__nv_sqrt(double noundef %1143) #9
  %1145 = fadd contract double %1144, %1139
  %1146 = fmul contract double %1145, 5.000000e-01
  %1147 = fsub contract double %1146, %1144
  %1148 = fneg contract double %1147
  %1149 = fmul contract double %1191, %1148
  %1150 = tail call contract double @__nv_exp(double noundef %1149) #9
  br label %1151

1151:                                             ; preds = %1123, %1085
  %1152 = phi fast double [ %1150, %1123 ], [ %1122, %1085 ]
  %1153 = fmul fast double %1152, %1201
  %1154 = fadd fast double %1153, %1188
  %1155 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1156 = fmul contract double %1155, 4.000000e+00
  %1157 = tail call contract double @__nv_exp(double noundef %45) #9
  %1158 = fmul contract double %1156, %1157
  %1159 = tail call contract double @__nv_exp(double noundef %55) #9
  %1160 = fmul contract double %48, %1159
  %1161 = fdiv contract double %1158, %1160
  %1162 = fmul contract double %1155, 5.000000e+00
  %1163 = tail call contract double @__nv_exp(double noundef %61) #9
  %1164 = fmul contract double %1162, %1163
  %1165 = fdiv contract double %1164, %1160
  %1166 = fadd contract double %1161, %1165
  %1167 = tail call contract double @__nv_exp(double noundef %67) #9
  %1168 = fmul contract double %64, %1167
  %1169 = fdiv contract double %1164, %1168
  %1170 = fadd contract double %1166, %1169
  %1171 = fmul contract double %1170, %1170
  %1172 = fmul contract double %1161, 4.000000e+00
  %1173 = fmul contract double %1172, %1169
  %1174 = fsub contract double %1171, %1173
  %1175 = tail call contract double @__nv_sqrt(double noundef %1174) #9
  %1176 = fadd contract double %1175, %1170
  %1177 = fmul contract double %1176, 5.000000e-01
  %1178 = fsub contract double %1177, %1169
  %1179 = fdiv contract double %1178, %1175
  %1180 = fsub contract double 1.000000e+00, %1179
  %1181 = fmul fast double %1180, %1201
  br i1 %1084, label %911, label %993

1182:                                             ; preds = %2678, %1205, %2785, %1554
  %1183 = phi double [ %1577, %1554 ], [ %1576, %2785 ], [ %1455, %1205 ], [ %2713, %2678 ]
  %1184 = phi double [ %1557, %1554 ], [ %1557, %2785 ], [ %1210, %1205 ], [ 0.000000e+00, %2678 ]
  %1185 = phi double [ %1558, %1554 ], [ %1558, %2785 ], [ %1207, %1205 ], [ 0.000000e+00, %2678 ]
  %1186 = phi double [ %1559, %1554 ], [ %1559, %2785 ], [ %1208, %1205 ], [ 0.000000e+00, %2678 ]
  %1187 = phi double [ %1560, %1554 ], [ %1560, %2785 ], [ %1427, %1205 ], [ 0.000000e+00, %2678 ]
  %1188 = phi double [ %1561, %1554 ], [ %1561, %2785 ], [ %1526, %1205 ], [ 0.000000e+00, %2678 ]
  %1189 = phi double [ %1562, %1554 ], [ %1562, %2785 ], [ %1425, %1205 ], [ 0.000000e+00, %2678 ]
  %1190 = phi double [ %1563, %1554 ], [ %1563, %2785 ], [ %1421, %1205 ], [ 0.000000e+00, %2678 ]
  %1191 = fsub contract double %106, %13
  %1192 = fcmp contract ugt double %1191, 0.000000e+00
  %1193 = or disjoint i32 %107, 1
  %1194 = sext i32 %1193 to i64
  %1195 = getelementptr inbounds i32, ptr %7, i64 %1194
  %1196 = load i32, ptr %1195, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !44
  %1197 = icmp eq i32 %1196, 0
  %1198 = and i1 %1192, %1197
  %1199 = xor i1 %1197, true
  %1200 = and i1 %1192, %1199
  %1201 = select fast i1 %1200, double %1183, double 0.000000e+00
  %1202 = select fast i1 %1198, double %1183, double 0.000000e+00
  %1203 = fadd fast double %1202, %2714
  %1204 = fadd fast double %1203, %1183
  br i1 %1192, label %2784, label %818

1205:                                             ; preds = %1238, %1211
  %1206 = phi double [ %1282, %1238 ], [ %1237, %1211 ]
  %1207 = phi double [ %1272, %1238 ], [ %1558, %1211 ]
  %1208 = phi double [ %1280, %1238 ], [ %1422, %1211 ]
  %1209 = fmul fast double %1206, %1565
  %1210 = fadd fast double %1209, %1557
  br label %1182

1211:                                             ; preds = %1419
  %1212 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1213 = fmul contract double %1212, 4.000000e+00
  %1214 = tail call contract double @__nv_exp(double noundef %45) #9
  %1215 = fmul contract double %1213, %1214
  %1216 = tail call contract double @__nv_exp(double noundef %55) #9
  %1217 = fmul contract double %48, %1216
  %1218 = fdiv contract double %1215, %1217
  %1219 = fmul contract double %1212, 5.000000e+00
  %1220 = tail call contract double @__nv_exp(double noundef %61) #9
  %1221 = fmul contract double %1219, %1220
  %1222 = fdiv contract double %1221, %1217
  %1223 = fadd contract double %1218, %1222
  %1224 = tail call contract double @__nv_exp(double noundef %67) #9
  %1225 = fmul contract double %64, %1224
  %1226 = fdiv contract double %1221, %1225
  %1227 = fadd contract double %1223, %1226
  %1228 = fmul contract double %1227, %1227
  %1229 = fmul contract double %1218, 4.000000e+00
  %1230 = fmul contract double %1229, %1226
  %1231 = fsub contract double %1228, %1230
  %1232 = tail call contract double @__nv_sqrt(double noundef %1231) #9
  %1233 = fadd contract double %1232, %1227
  %1234 = fmul contract double %1233, -5.000000e-01
  %1235 = fmul contract double %1565, %1234
  %1236 = tail call fast double @__nv_exp(double %1235)
  %1237 = fmul fast double %1236, %1453
  br label %1205

1238:                                             ; preds = %1419
  %1239 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1240 = fmul contract double %1239, 4.000000e+00
  %1241 = tail call contract double @__nv_exp(double noundef %45) #9
  %1242 = fmul contract double %1240, %1241
  %1243 = tail call contract double @__nv_exp(double noundef %55) #9
  %1244 = fmul contract double %48, %1243
  %1245 = fdiv contract double %1242, %1244
  %1246 = fmul contract double %1239, 5.000000e+00
  %1247 = tail call contract double @__nv_exp(double noundef %61) #9
  %1248 = fmul contract double %1246, %1247
  %1249 = fdiv contract double %1248, %1244
  %1250 = fadd contract double %1245, %1249
  %1251 = tail call contract double @__nv_exp(double noundef %67) #9
  %1252 = fmul contract double %64, %1251
  %1253 = fdiv contract double %1248, %1252
  %1254 = fadd contract double %1250, %1253
  %1255 = fmul contract double %1254, %1254
  %1256 = fmul contract double %1245, 4.000000e+00
  %1257 = fmul contract double %1256, %1253
  %1258 = fsub contract double %1255, %1257
  %1259 = tail call contract double @__nv_sqrt(double noundef %1258) #9
  %1260 = fadd contract double %1259, %1254
  %1261 = fmul contract double %1260, 5.000000e-01
  %1262 = fneg contract double %1261
  %1263 = fmul contract double %1565, %1262
  %1264 = tail call contract double @__nv_exp(double noundef %1263) #9
  %1265 = tail call contract double @__nv_exp(double noundef %76) #9
  %1266 = fmul contract double %1265, 2.000000e+00
  %1267 = fneg contract double %1266
  %1268 = fmul contract double %1565, %1267
  %1269 = tail call contract double @__nv_exp(double noundef %1268) #9
  %1270 = fsub contract double %1264, %1269
  %1271 = fmul fast double %1270, %1453
  %1272 = fadd fast double %1271, %1558
  %1273 = fmul contract double %1266, 8.000000e-01
  %1274 = fsub contract double %1266, %1261
  %1275 = fdiv contract double %1273, %1274
  %1276 = fmul fast double %1275, %1453
  %1277 = tail call fast double @__nv_exp(double %1268)
  %1278 = fmul fast double %1277, %1565
  %1279 = fmul fast double %1278, %1276
  %1280 = fsub fast double %1422, %1279
  %1281 = tail call fast double @__nv_exp(double %1263)
  %1282 = fmul fast double %1276, %1281
  br label %1205

1283:                                             ; preds = %1523
  %1284 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1285 = fmul contract double %1284, 4.000000e+00
  %1286 = tail call contract double @__nv_exp(double noundef %45) #9
  %1287 = fmul contract double %1285, %1286
  %1288 = tail call contract double @__nv_exp(double noundef %55) #9
  %1289 = fmul contract double %48, %1288
  %1290 = fdiv contract double %1287, %1289
  %1291 = fmul contract double %1284, 5.000000e+00
  %1292 = tail call contract double @__nv_exp(double noundef %61) #9
  %1293 = fmul contract double %1291, %1292
  %1294 = fdiv contract double %1293, %1289
  %1295 = fadd contract double %1290, %1294
  %1296 = tail call contract double @__nv_exp(double noundef %67) #9
  %1297 = fmul contract double %64, %1296
  %1298 = fdiv contract double %1293, %1297
  %1299 = fadd contract double %1295, %1298
  %1300 = fmul contract double %1299, %1299
  %1301 = fmul contract double %1290, 4.000000e+00
  %1302 = fmul contract double %1301, %1298
  %1303 = fsub contract double %1300, %1302
  %1304 = tail call contract double @__nv_sqrt(double noundef %1303) #9
  %1305 = fadd contract double %1304, %1299
  %1306 = fmul contract double %1305, 5.000000e-01
  %1307 = fsub contract double %1306, %1304
  %1308 = fneg contract double %1307
  %1309 = fmul contract double %1565, %1308
  %1310 = tail call contract double @__nv_exp(double noundef %1309) #9
  %1311 = tail call contract double @__nv_exp(double noundef %76) #9
  %1312 = fmul contract double %1311, 2.000000e+00
  %1313 = fneg contract double %1312
  %1314 = fmul contract double %1565, %1313
  %1315 = tail call contract double @__nv_exp(double noundef %1314) #9
  %1316 = fsub contract double %1310, %1315
  %1317 = fmul fast double %1316, %1553
  %1318 = fadd fast double %1317, %1563
  %1319 = fmul contract double %1312, 8.000000e-01
  %1320 = fsub contract double %1312, %1307
  %1321 = fdiv contract double %1319, %1320
  %1322 = fmul fast double %1321, %1553
  %1323 = tail call fast double @__nv_exp(double %1314)
  %1324 = fmul fast double %1323, %1565
  %1325 = fmul fast double %1324, %1322
  %1326 = fsub fast double %1559, %1325
  %1327 = tail call fast double @__nv_exp(double %1309)
  %1328 = fmul fast double %1322, %1327
  %1329 = tail call contract double @__nv_exp(double noundef %76) #9
  %1330 = fmul contract double %1329, 2.000000e+00
  %1331 = fmul contract double %1330, 8.000000e-01
  %1332 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1333 = fmul contract double %1332, 4.000000e+00
  %1334 = tail call contract double @__nv_exp(double noundef %45) #9
  %1335 = fmul contract double %1333, %1334
  %1336 = tail call contract double @__nv_exp(double noundef %55) #9
  %1337 = fmul contract double %48, %1336
  %1338 = fdiv contract double %1335, %1337
  %1339 = fmul contract double %1332, 5.000000e+00
  %1340 = tail call contract double @__nv_exp(double noundef %61) #9
  %1341 = fmul contract double %1339, %1340
  %1342 = fdiv contract double %1341, %1337
  %1343 = fadd contract double %1338, %1342
  %1344 = tail call contract double @__nv_exp(double noundef %67) #9
  %1345 = fmul contract double %64, %1344
  %1346 = fdiv contract double %1341, %1345
  %1347 = fadd contract double %1343, %1346
  %1348 = fmul contract double %1347, %1347
  %1349 = fmul contract double %1338, 4.000000e+00
  %1350 = fmul contract double %1349, %1346
  %1351 = fsub contract double %1348, %1350
  %1352 = tail call contract double @__nv_sqrt(double noundef %1351) #9
  %1353 = fadd contract double %1352, %1347
  %1354 = fmul contract double %1353, 5.000000e-01
  %1355 = fsub contract double %1330, %1354
  %1356 = fdiv contract double %1331, %1355
  %1357 = fneg contract double %1354
  %1358 = fmul contract double %1565, %1357
  %1359 = tail call contract double @__nv_exp(double noundef %1358) #9
  %1360 = fneg contract double %1330
  %1361 = fmul contract double %1565, %1360
  %1362 = tail call contract double @__nv_exp(double noundef %1361) #9
  %1363 = fsub contract double %1359, %1362
  %1364 = fmul contract double %1363, %1356
  br label %1419

1365:                                             ; preds = %1523
  %1366 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1367 = fmul contract double %1366, 4.000000e+00
  %1368 = tail call contract double @__nv_exp(double noundef %45) #9
  %1369 = fmul contract double %1367, %1368
  %1370 = tail call contract double @__nv_exp(double noundef %55) #9
  %1371 = fmul contract double %48, %1370
  %1372 = fdiv contract double %1369, %1371
  %1373 = fmul contract double %1366, 5.000000e+00
  %1374 = tail call contract double @__nv_exp(double noundef %61) #9
  %1375 = fmul contract double %1373, %1374
  %1376 = fdiv contract double %1375, %1371
  %1377 = fadd contract double %1372, %1376
  %1378 = tail call contract double @__nv_exp(double noundef %67) #9
  %1379 = fmul contract double %64, %1378
  %1380 = fdiv contract double %1375, %1379
  %1381 = fadd contract double %1377, %1380
  %1382 = fmul contract double %1381, %1381
  %1383 = fmul contract double %1372, 4.000000e+00
  %1384 = fmul contract double %1383, %1380
  %1385 = fsub contract double %1382, %1384
  %1386 = tail call contract double @__nv_sqrt(double noundef %1385) #9
  %1387 = fadd contract double %1386, %1381
  %1388 = fmul contract double %1387, 5.000000e-01
  %1389 = fsub contract double %1388, %1386
  %1390 = fneg contract double %1389
  %1391 = fmul contract double %1565, %1390
  %1392 = tail call fast double @__nv_exp(double %1391)
  %1393 = fmul fast double %1392, %1553
  %1394 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1395 = fmul contract double %1394, 4.000000e+00
  %1396 = tail call contract double @__nv_exp(double noundef %45) #9
  %1397 = fmul contract double %1395, %1396
  %1398 = tail call contract double @__nv_exp(double noundef %55) #9
  %1399 = fmul contract double %48, %1398
  %1400 = fdiv contract double %1397, %1399
  %1401 = fmul contract double %1394, 5.000000e+00
  %1402 = tail call contract double @__nv_exp(double noundef %61) #9
  %1403 = fmul contract double %1401, %1402
  %1404 = fdiv contract double %1403, %1399
  %1405 = fadd contract double %1400, %1404
  %1406 = tail call contract double @__nv_exp(double noundef %67) #9
  %1407 = fmul contract double %64, %1406
  %1408 = fdiv contract double %1403, %1407
  %1409 = fadd contract double %1405, %1408
  %1410 = fmul contract double %1409, %1409
  %1411 = fmul contract double %1400, 4.000000e+00
  %1412 = fmul contract double %1411, %1408
  %1413 = fsub contract double %1410, %1412
  %1414 = tail call contract double @__nv_sqrt(double noundef %1413) #9
  %1415 = fadd contract double %1414, %1409
  %1416 = fmul contract double %1415, -5.000000e-01
  %1417 = fmul contract double %1565, %1416
  %1418 = tail call contract double @__nv_exp(double noundef %1417) #9
  br label %1419

1419:                                             ; preds = %1365, %1283
  %1420 = phi double [ %1328, %1283 ], [ %1393, %1365 ]
  %1421 = phi double [ %1318, %1283 ], [ %1563, %1365 ]
  %1422 = phi double [ %1326, %1283 ], [ %1559, %1365 ]
  %1423 = phi fast double [ %1364, %1283 ], [ %1418, %1365 ]
  %1424 = fmul fast double %1420, %1565
  %1425 = fadd fast double %1424, %1562
  %1426 = fmul fast double %1423, %1574
  %1427 = fadd fast double %1426, %1560
  %1428 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1429 = fmul contract double %1428, 4.000000e+00
  %1430 = tail call contract double @__nv_exp(double noundef %45) #9
  %1431 = fmul contract double %1429, %1430
  %1432 = tail call contract double @__nv_exp(double noundef %55) #9
  %1433 = fmul contract double %48, %1432
  %1434 = fdiv contract double %1431, %1433
  %1435 = fmul contract double %1428, 5.000000e+00
  %1436 = tail call contract double @__nv_exp(double noundef %61) #9
  %1437 = fmul contract double %1435, %1436
  %1438 = fdiv contract double %1437, %1433
  %1439 = fadd contract double %1434, %1438
  %1440 = tail call contract double @__nv_exp(double noundef %67) #9
  %1441 = fmul contract double %64, %1440
  %1442 = fdiv contract double %1437, %1441
  %1443 = fadd contract double %1439, %1442
  %1444 = fmul contract double %1443, %1443
  %1445 = fmul contract double %1434, 4.000000e+00
  %1446 = fmul contract double %1445, %1442
  %1447 = fsub contract double %1444, %1446
  %1448 = tail call contract double @__nv_sqrt(double noundef %1447) #9
  %1449 = fadd contract double %1448, %1443
  %1450 = fmul contract double %1449, 5.000000e-01
  %1451 = fsub contract double %1450, %1442
  %1452 = fdiv contract double %1451, %1448
  %1453 = fmul fast double %1452, %1574
  br i1 %1456, label %1238, label %1211

1454:                                             ; preds = %2785
  %1455 = fadd fast double %1576, %1574
  %1456 = icmp sgt i32 %1569, 1
  br i1 %1456, label %1457, label %1495

1457:                                             ; preds = %1454
  %1458 = tail call contract double @__nv_exp(double noundef %76) #9
  %1459 = fmul contract double %1458, 2.000000e+00
  %1460 = fmul contract double %1459, 8.000000e-01
  %1461 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1462 = fmul contract double %1461, 4.000000e+00
  %1463 = tail call contract double @__nv_exp(double noundef %45) #9
  %1464 = fmul contract double %1462, %1463
  %1465 = tail call contract double @__nv_exp(double noundef %55) #9
  %1466 = fmul contract double %48, %1465
  %1467 = fdiv contract double %1464, %1466
  %1468 = fmul contract double %1461, 5.000000e+00
  %1469 = tail call contract double @__nv_exp(double noundef %61) #9
  %1470 = fmul contract double %1468, %1469
  %1471 = fdiv contract double %1470, %1466
  %1472 = fadd contract double %1467, %1471
  %1473 = tail call contract double @__nv_exp(double noundef %67) #9
  %1474 = fmul contract double %64, %1473
  %1475 = fdiv contract double %1470, %1474
  %1476 = fadd contract double %1472, %1475
  %1477 = fmul contract double %1476, %1476
  %1478 = fmul contract double %1467, 4.000000e+00
  %1479 = fmul contract double %1478, %1475
  %1480 = fsub contract double %1477, %1479
  %1481 = tail call contract double @__nv_sqrt(double noundef %1480) #9
  %1482 = fadd contract double %1481, %1476
  %1483 = fmul contract double %1482, 5.000000e-01
  %1484 = fsub contract double %1483, %1481
  %1485 = fsub contract double %1459, %1484
  %1486 = fdiv contract double %1460, %1485
  %1487 = fneg contract double %1484
  %1488 = fmul contract double %1565, %1487
  %1489 = tail call contract double @__nv_exp(double noundef %1488) #9
  %1490 = fneg contract double %1459
  %1491 = fmul contract double %1565, %1490
  %1492 = tail call contract double @__nv_exp(double noundef %1491) #9
  %1493 = fsub contract double %1489, %1492
  %1494 = fmul contract double %1493, %1486
  br label %1523

1495:                                             ; preds = %1454
  %1496 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1497 = fmul contract double %1496, 4.000000e+00
  %1498 = tail call contract double @__nv_exp(double noundef %45) #9
  %1499 = fmul contract double %1497, %1498
  %1500 = tail call contract double @__nv_exp(double noundef %55) #9
  %1501 = fmul contract double %48, %1500
  %1502 = fdiv contract double %1499, %1501
  %1503 = fmul contract double %1496, 5.000000e+00
  %1504 = tail call contract double @__nv_exp(double noundef %61) #9
  %1505 = fmul contract double %1503, %1504
  %1506 = fdiv contract double %1505, %1501
  %1507 = fadd contract double %1502, %1506
  %1508 = tail call contract double @__nv_exp(double noundef %67) #9
  %1509 = fmul contract double %64, %1508
  %1510 = fdiv contract double %1505, %1509
  %1511 = fadd contract double %1507, %1510
  %1512 = fmul contract double %1511, %1511
  %1513 = fmul contract double %1502, 4.000000e+00
  %1514 = fmul contract double %1513, %1510
  %1515 = fsub contract double %1512, %1514
  %1516 = tail call contract double @__nv_sqrt(double noundef %1515) #9
  %1517 = fadd contract double %1516, %1511
  %1518 = fmul contract double %1517, 5.000000e-01
  %1519 = fsub contract double %1518, %1516
  %1520 = fneg contract double %1519
  %1521 = fmul contract double %1565, %1520
  %1522 = tail call contract double @__nv_exp(double noundef %1521) #9
  br label %1523

1523:                                             ; preds = %1495, %1457
  %1524 = phi fast double [ %1522, %1495 ], [ %1494, %1457 ]
  %1525 = fmul fast double %1524, %1574
  %1526 = fadd fast double %1525, %1561
  %1527 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1528 = fmul contract double %1527, 4.000000e+00
  %1529 = tail call contract double @__nv_exp(double noundef %45) #9
  %1530 = fmul contract double %1528, %1529
  %1531 = tail call contract double @__nv_exp(double noundef %55) #9
  %1532 = fmul contract double %48, %1531
  %1533 = fdiv contract double %1530, %1532
  %1534 = fmul contract double %1527, 5.000000e+00
  %1535 = tail call contract double @__nv_exp(double noundef %61) #9
  %1536 = fmul contract double %1534, %1535
  %1537 = fdiv contract double %1536, %1532
  %1538 = fadd contract double %1533, %1537
  %1539 = tail call contract double @__nv_exp(double noundef %67) #9
  %1540 = fmul contract double %64, %1539
  %1541 = fdiv contract double %1536, %1540
  %1542 = fadd contract double %1538, %1541
  %1543 = fmul contract double %1542, %1542
  %1544 = fmul contract double %1533, 4.000000e+00
  %1545 = fmul contract double %1544, %1541
  %1546 = fsub contract double %1543, %1545
  %1547 = tail call contract double @__nv_sqrt(double noundef %1546) #9
  %1548 = fadd contract double %1547, %1542
  %1549 = fmul contract double %1548, 5.000000e-01
  %1550 = fsub contract double %1549, %1541
  %1551 = fdiv contract double %1550, %1547
  %1552 = fsub contract double 1.000000e+00, %1551
  %1553 = fmul fast double %1552, %1574
  br i1 %1456, label %1283, label %1365

1554:                                             ; preds = %1578, %2786, %1927, %2717
  %1555 = phi i64 [ %2718, %2717 ], [ %1928, %1927 ], [ %1928, %2786 ], [ %1928, %1578 ]
  %1556 = phi double [ %2712, %2717 ], [ %1950, %1927 ], [ %1949, %2786 ], [ %1828, %1578 ]
  %1557 = phi double [ 0.000000e+00, %2717 ], [ %1930, %1927 ], [ %1930, %2786 ], [ %1583, %1578 ]
  %1558 = phi double [ 0.000000e+00, %2717 ], [ %1931, %1927 ], [ %1931, %2786 ], [ %1580, %1578 ]
  %1559 = phi double [ 0.000000e+00, %2717 ], [ %1932, %1927 ], [ %1932, %2786 ], [ %1581, %1578 ]
  %1560 = phi double [ 0.000000e+00, %2717 ], [ %1933, %1927 ], [ %1933, %2786 ], [ %1800, %1578 ]
  %1561 = phi double [ 0.000000e+00, %2717 ], [ %1934, %1927 ], [ %1934, %2786 ], [ %1899, %1578 ]
  %1562 = phi double [ 0.000000e+00, %2717 ], [ %1935, %1927 ], [ %1935, %2786 ], [ %1798, %1578 ]
  %1563 = phi double [ 0.000000e+00, %2717 ], [ %1936, %1927 ], [ %1936, %2786 ], [ %1794, %1578 ]
  %1564 = fmul contract double %13, 2.000000e+00
  %1565 = fsub contract double %106, %1564
  %1566 = fcmp contract ugt double %1565, 0.000000e+00
  %1567 = getelementptr i32, ptr %7, i64 %1555
  %1568 = getelementptr i8, ptr %1567, i64 8
  %1569 = load i32, ptr %1568, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !45
  %1570 = icmp eq i32 %1569, 0
  %1571 = and i1 %1566, %1570
  %1572 = xor i1 %1570, true
  %1573 = and i1 %1566, %1572
  %1574 = select fast i1 %1573, double %1556, double 0.000000e+00
  %1575 = select fast i1 %1571, double %1556, double 0.000000e+00
  %1576 = fadd fast double %1575, %2713
  %1577 = fadd fast double %1576, %1556
  br i1 %1566, label %2785, label %1182

1578:                                             ; preds = %1611, %1584
  %1579 = phi double [ %1655, %1611 ], [ %1610, %1584 ]
  %1580 = phi double [ %1645, %1611 ], [ %1931, %1584 ]
  %1581 = phi double [ %1653, %1611 ], [ %1795, %1584 ]
  %1582 = fmul fast double %1579, %1938
  %1583 = fadd fast double %1582, %1930
  br label %1554

1584:                                             ; preds = %1792
  %1585 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1586 = fmul contract double %1585, 4.000000e+00
  %1587 = tail call contract double @__nv_exp(double noundef %45) #9
  %1588 = fmul contract double %1586, %1587
  %1589 = tail call contract double @__nv_exp(double noundef %55) #9
  %1590 = fmul contract double %48, %1589
  %1591 = fdiv contract double %1588, %1590
  %1592 = fmul contract double %1585, 5.000000e+00
  %1593 = tail call contract double @__nv_exp(double noundef %61) #9
  %1594 = fmul contract double %1592, %1593
  %1595 = fdiv contract double %1594, %1590
  %1596 = fadd contract double %1591, %1595
  %1597 = tail call contract double @__nv_exp(double noundef %67) #9
  %1598 = fmul contract double %64, %1597
  %1599 = fdiv contract double %1594, %1598
  %1600 = fadd contract double %1596, %1599
  %1601 = fmul contract double %1600, %1600
  %1602 = fmul contract double %1591, 4.000000e+00
  %1603 = fmul contract double %1602, %1599
  %1604 = fsub contract double %1601, %1603
  %1605 = tail call contract double @__nv_sqrt(double noundef %1604) #9
  %1606 = fadd contract double %1605, %1600
  %1607 = fmul contract double %1606, -5.000000e-01
  %1608 = fmul contract double %1938, %1607
  %1609 = tail call fast double @__nv_exp(double %1608)
  %1610 = fmul fast double %1609, %1826
  br label %1578

1611:                                             ; preds = %1792
  %1612 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1613 = fmul contract double %1612, 4.000000e+00
  %1614 = tail call contract double @__nv_exp(double noundef %45) #9
  %1615 = fmul contract double %1613, %1614
  %1616 = tail call contract double @__nv_exp(double noundef %55) #9
  %1617 = fmul contract double %48, %1616
  %1618 = fdiv contract double %1615, %1617
  %1619 = fmul contract double %1612, 5.000000e+00
  %1620 = tail call contract double @__nv_exp(double noundef %61) #9
  %1621 = fmul contract double %1619, %1620
  %1622 = fdiv contract double %1621, %1617
  %1623 = fadd contract double %1618, %1622
  %1624 = tail call contract double @__nv_exp(double noundef %67) #9
  %1625 = fmul contract double %64, %1624
  %1626 = fdiv contract double %1621, %1625
  %1627 = fadd contract double %1623, %1626
  %1628 = fmul contract double %1627, %1627
  %1629 = fmul contract double %1618, 4.000000e+00
  %1630 = fmul contract double %1629, %1626
  %1631 = fsub contract double %1628, %1630
  %1632 = tail call contract double @__nv_sqrt(double noundef %1631) #9
  %1633 = fadd contract double %1632, %1627
  %1634 = fmul contract double %1633, 5.000000e-01
  %1635 = fneg contract double %1634
  %1636 = fmul contract double %1938, %1635
  %1637 = tail call contract double @__nv_exp(double noundef %1636) #9
  %1638 = tail call contract double @__nv_exp(double noundef %76) #9
  %1639 = fmul contract double %1638, 2.000000e+00
  %1640 = fneg contract double %1639
  %1641 = fmul contract double %1938, %1640
  %1642 = tail call contract double @__nv_exp(double noundef %1641) #9
  %1643 = fsub contract double %1637, %1642
  %1644 = fmul fast double %1643, %1826
  %1645 = fadd fast double %1644, %1931
  %1646 = fmul contract double %1639, 8.000000e-01
  %1647 = fsub contract double %1639, %1634
  %1648 = fdiv contract double %1646, %1647
  %1649 = fmul fast double %1648, %1826
  %1650 = tail call fast double @__nv_exp(double %1641)
  %1651 = fmul fast double %1650, %1938
  %1652 = fmul fast double %1651, %1649
  %1653 = fsub fast double %1795, %1652
  %1654 = tail call fast double @__nv_exp(double %1636)
  %1655 = fmul fast double %1649, %1654
  br label %1578

1656:                                             ; preds = %1896
  %1657 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1658 = fmul contract double %1657, 4.000000e+00
  %1659 = tail call contract double @__nv_exp(double noundef %45) #9
  %1660 = fmul contract double %1658, %1659
  %1661 = tail call contract double @__nv_exp(double noundef %55) #9
  %1662 = fmul contract double %48, %1661
  %1663 = fdiv contract double %1660, %1662
  %1664 = fmul contract double %1657, 5.000000e+00
  %1665 = tail call contract double @__nv_exp(double noundef %61) #9
  %1666 = fmul contract double %1664, %1665
  %1667 = fdiv contract double %1666, %1662
  %1668 = fadd contract double %1663, %1667
  %1669 = tail call contract double @__nv_exp(double noundef %67) #9
  %1670 = fmul contract double %64, %1669
  %1671 = fdiv contract double %1666, %1670
  %1672 = fadd contract double %1668, %1671
  %1673 = fmul contract double %1672, %1672
  %1674 = fmul contract double %1663, 4.000000e+00
  %1675 = fmul contract double %1674, %1671
  %1676 = fsub contract double %1673, %1675
  %1677 = tail call contract double @__nv_sqrt(double noundef %1676) #9
  %1678 = fadd contract double %1677, %1672
  %1679 = fmul contract double %1678, 5.000000e-01
  %1680 = fsub contract double %1679, %1677
  %1681 = fneg contract double %1680
  %1682 = fmul contract double %1938, %1681
  %1683 = tail call contract double @__nv_exp(double noundef %1682) #9
  %1684 = tail call contract double @__nv_exp(double noundef %76) #9
  %1685 = fmul contract double %1684, 2.000000e+00
  %1686 = fneg contract double %1685
  %1687 = fmul contract double %1938, %1686
  %1688 = tail call contract double @__nv_exp(double noundef %1687) #9
  %1689 = fsub contract double %1683, %1688
  %1690 = fmul fast double %1689, %1926
  %1691 = fadd fast double %1690, %1936
  %1692 = fmul contract double %1685, 8.000000e-01
  %1693 = fsub contract double %1685, %1680
  %1694 = fdiv contract double %1692, %1693
  %1695 = fmul fast double %1694, %1926
  %1696 = tail call fast double @__nv_exp(double %1687)
  %1697 = fmul fast double %1696, %1938
  %1698 = fmul fast double %1697, %1695
  %1699 = fsub fast double %1932, %1698
  %1700 = tail call fast double @__nv_exp(double %1682)
  %1701 = fmul fast double %1695, %1700
  %1702 = tail call contract double @__nv_exp(double noundef %76) #9
  %1703 = fmul contract double %1702, 2.000000e+00
  %1704 = fmul contract double %1703, 8.000000e-01
  %1705 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1706 = fmul contract double %1705, 4.000000e+00
  %1707 = tail call contract double @__nv_exp(double noundef %45) #9
  %1708 = fmul contract double %1706, %1707
  %1709 = tail call contract double @__nv_exp(double noundef %55) #9
  %1710 = fmul contract double %48, %1709
  %1711 = fdiv contract double %1708, %1710
  %1712 = fmul contract double %1705, 5.000000e+00
  %1713 = tail call contract double @__nv_exp(double noundef %61) #9
  %1714 = fmul contract double %1712, %1713
  %1715 = fdiv contract double %1714, %1710
  %1716 = fadd contract double %1711, %1715
  %1717 = tail call contract double @__nv_exp(double noundef %67) #9
  %1718 = fmul contract double %64, %1717
  %1719 = fdiv contract double %1714, %1718
  %1720 = fadd contract double %1716, %1719
  %1721 = fmul contract double %1720, %1720
  %1722 = fmul contract double %1711, 4.000000e+00
  %1723 = fmul contract double %1722, %1719
  %1724 = fsub contract double %1721, %1723
  %1725 = tail call contract double @__nv_sqrt(double noundef %1724) #9
  %1726 = fadd contract double %1725, %1720
  %1727 = fmul contract double %1726, 5.000000e-01
  %1728 = fsub contract double %1703, %1727
  %1729 = fdiv contract double %1704, %1728
  %1730 = fneg contract double %1727
  %1731 = fmul contract double %1938, %1730
  %1732 = tail call contract double @__nv_exp(double noundef %1731) #9
  %1733 = fneg contract double %1703
  %1734 = fmul contract double %1938, %1733
  %1735 = tail call contract double @__nv_exp(double noundef %1734) #9
  %1736 = fsub contract double %1732, %1735
  %1737 = fmul contract double %1736, %1729
  br label %1792

1738:                                             ; preds = %1896
  %1739 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1740 = fmul contract double %1739, 4.000000e+00
  %1741 = tail call contract double @__nv_exp(double noundef %45) #9
  %1742 = fmul contract double %1740, %1741
  %1743 = tail call contract double @__nv_exp(double noundef %55) #9
  %1744 = fmul contract double %48, %1743
  %1745 = fdiv contract double %1742, %1744
  %1746 = fmul contract double %1739, 5.000000e+00
  %1747 = tail call contract double @__nv_exp(double noundef %61) #9
  %1748 = fmul contract double %1746, %1747
  %1749 = fdiv contract double %1748, %1744
  %1750 = fadd contract double %1745, %1749
  %1751 = tail call contract double @__nv_exp(double noundef %67) #9
  %1752 = fmul contract double %64, %1751
  %1753 = fdiv contract double %1748, %1752
  %1754 = fadd contract double %1750, %1753
  %1755 = fmul contract double %1754, %1754
  %1756 = fmul contract double %1745, 4.000000e+00
  %1757 = fmul contract double %1756, %1753
  %1758 = fsub contract double %1755, %1757
  %1759 = tail call contract double @__nv_sqrt(double noundef %1758) #9
  %1760 = fadd contract double %1759, %1754
  %1761 = fmul contract double %1760, 5.000000e-01
  %1762 = fsub contract double %1761, %1759
  %1763 = fneg contract double %1762
  %1764 = fmul contract double %1938, %1763
  %1765 = tail call fast double @__nv_exp(double %1764)
  %1766 = fmul fast double %1765, %1926
  %1767 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1768 = fmul contract double %1767, 4.000000e+00
  %1769 = tail call contract double @__nv_exp(double noundef %45) #9
  %1770 = fmul contract double %1768, %1769
  %1771 = tail call contract double @__nv_exp(double noundef %55) #9
  %1772 = fmul contract double %48, %1771
  %1773 = fdiv contract double %1770, %1772
  %1774 = fmul contract double %1767, 5.000000e+00
  %1775 = tail call contract double @__nv_exp(double noundef %61) #9
  %1776 = fmul contract double %1774, %1775
  %1777 = fdiv contract double %1776, %1772
  %1778 = fadd contract double %1773, %1777
  %1779 = tail call contract double @__nv_exp(double noundef %67) #9
  %1780 = fmul contract double %64, %1779
  %1781 = fdiv contract double %1776, %1780
  %1782 = fadd contract double %1778, %1781
  %1783 = fmul contract double %1782, %1782
  %1784 = fmul contract double %1773, 4.000000e+00
  %1785 = fmul contract double %1784, %1781
  %1786 = fsub contract double %1783, %1785
  %1787 = tail call contract double @__nv_sqrt(double noundef %1786) #9
  %1788 = fadd contract double %1787, %1782
  %1789 = fmul contract double %1788, -5.000000e-01
  %1790 = fmul contract double %1938, %1789
  %1791 = tail call contract double @__nv_exp(double noundef %1790) #9
  br label %1792

1792:                                             ; preds = %1738, %1656
  %1793 = phi double [ %1701, %1656 ], [ %1766, %1738 ]
  %1794 = phi double [ %1691, %1656 ], [ %1936, %1738 ]
  %1795 = phi double [ %1699, %1656 ], [ %1932, %1738 ]
  %1796 = phi fast double [ %1737, %1656 ], [ %1791, %1738 ]
  %1797 = fmul fast double %1793, %1938
  %1798 = fadd fast double %1797, %1935
  %1799 = fmul fast double %1796, %1947
  %1800 = fadd fast double %1799, %1933
  %1801 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1802 = fmul contract double %1801, 4.000000e+00
  %1803 = tail call contract double @__nv_exp(double noundef %45) #9
  %1804 = fmul contract double %1802, %1803
  %1805 = tail call contract double @__nv_exp(double noundef %55) #9
  %1806 = fmul contract double %48, %1805
  %1807 = fdiv contract double %1804, %1806
  %1808 = fmul contract double %1801, 5.000000e+00
  %1809 = tail call contract double @__nv_exp(double noundef %61) #9
  %1810 = fmul contract double %1808, %1809
  %1811 = fdiv contract double %1810, %1806
  %1812 = fadd contract double %1807, %1811
  %1813 = tail call contract double @__nv_exp(double noundef %67) #9
  %1814 = fmul contract double %64, %1813
  %1815 = fdiv contract double %1810, %1814
  %1816 = fadd contract double %1812, %1815
  %1817 = fmul contract double %1816, %1816
  %1818 = fmul contract double %1807, 4.000000e+00
  %1819 = fmul contract double %1818, %1815
  %1820 = fsub contract double %1817, %1819
  %1821 = tail call contract double @__nv_sqrt(double noundef %1820) #9
  %1822 = fadd contract double %1821, %1816
  %1823 = fmul contract double %1822, 5.000000e-01
  %1824 = fsub contract double %1823, %1815
  %1825 = fdiv contract double %1824, %1821
  %1826 = fmul fast double %1825, %1947
  br i1 %1829, label %1611, label %1584

1827:                                             ; preds = %2786
  %1828 = fadd fast double %1949, %1947
  %1829 = icmp sgt i32 %1942, 1
  br i1 %1829, label %1830, label %1868

1830:                                             ; preds = %1827
  %1831 = tail call contract double @__nv_exp(double noundef %76) #9
  %1832 = fmul contract double %1831, 2.000000e+00
  %1833 = fmul contract double %1832, 8.000000e-01
  %1834 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1835 = fmul contract double %1834, 4.000000e+00
  %1836 = tail call contract double @__nv_exp(double noundef %45) #9
  %1837 = fmul contract double %1835, %1836
  %1838 = tail call contract double @__nv_exp(double noundef %55) #9
  %1839 = fmul contract double %48, %1838
  %1840 = fdiv contract double %1837, %1839
  %1841 = fmul contract double %1834, 5.000000e+00
  %1842 = tail call contract double @__nv_exp(double noundef %61) #9
  %1843 = fmul contract double %1841, %1842
  %1844 = fdiv contract double %1843, %1839
  %1845 = fadd contract double %1840, %1844
  %1846 = tail call contract double @__nv_exp(double noundef %67) #9
  %1847 = fmul contract double %64, %1846
  %1848 = fdiv contract double %1843, %1847
  %1849 = fadd contract double %1845, %1848
  %1850 = fmul contract double %1849, %1849
  %1851 = fmul contract double %1840, 4.000000e+00
  %1852 = fmul contract double %1851, %1848
  %1853 = fsub contract double %1850, %1852
  %1854 = tail call contract double @__nv_sqrt(double noundef %1853) #9
  %1855 = fadd contract double %1854, %1849
  %1856 = fmul contract double %1855, 5.000000e-01
  %1857 = fsub contract double %1856, %1854
  %1858 = fsub contract double %1832, %1857
  %1859 = fdiv contract double %1833, %1858
  %1860 = fneg contract double %1857
  %1861 = fmul contract double %1938, %1860
  %1862 = tail call contract double @__nv_exp(double noundef %1861) #9
  %1863 = fneg contract double %1832
  %1864 = fmul contract double %1938, %1863
  %1865 = tail call contract double @__nv_exp(double noundef %1864) #9
  %1866 = fsub contract double %1862, %1865
  %1867 = fmul contract double %1866, %1859
  br label %1896

1868:                                             ; preds = %1827
  %1869 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1870 = fmul contract double %1869, 4.000000e+00
  %1871 = tail call contract double @__nv_exp(double noundef %45) #9
  %1872 = fmul contract double %1870, %1871
  %1873 = tail call contract double @__nv_exp(double noundef %55) #9
  %1874 = fmul contract double %48, %1873
  %1875 = fdiv contract double %1872, %1874
  %1876 = fmul contract double %1869, 5.000000e+00
  %1877 = tail call contract double @__nv_exp(double noundef %61) #9
  %1878 = fmul contract double %1876, %1877
  %1879 = fdiv contract double %1878, %1874
  %1880 = fadd contract double %1875, %1879
  %1881 = tail call contract double @__nv_exp(double noundef %67) #9
  %1882 = fmul contract double %64, %1881
  %1883 = fdiv contract double %1878, %1882
  %1884 = fadd contract double %1880, %1883
  %1885 = fmul contract double %1884, %1884
  %1886 = fmul contract double %1875, 4.000000e+00
  %1887 = fmul contract double %1886, %1883
  %1888 = fsub contract double %1885, %1887
  %1889 = tail call contract double @__nv_sqrt(double noundef %1888) #9
  %1890 = fadd contract double %1889, %1884
  %1891 = fmul contract double %1890, 5.000000e-01
  %1892 = fsub contract double %1891, %1889
  %1893 = fneg contract double %1892
  %1894 = fmul contract double %1938, %1893
  %1895 = tail call contract double @__nv_exp(double noundef %1894) #9
  br label %1896

1896:                                             ; preds = %1868, %1830
  %1897 = phi fast double [ %1895, %1868 ], [ %1867, %1830 ]
  %1898 = fmul fast double %1897, %1947
  %1899 = fadd fast double %1898, %1934
  %1900 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1901 = fmul contract double %1900, 4.000000e+00
  %1902 = tail call contract double @__nv_exp(double noundef %45) #9
  %1903 = fmul contract double %1901, %1902
  %1904 = tail call contract double @__nv_exp(double noundef %55) #9
  %1905 = fmul contract double %48, %1904
  %1906 = fdiv contract double %1903, %1905
  %1907 = fmul contract double %1900, 5.000000e+00
  %1908 = tail call contract double @__nv_exp(double noundef %61) #9
  %1909 = fmul contract double %1907, %1908
  %1910 = fdiv contract double %1909, %1905
  %1911 = fadd contract double %1906, %1910
  %1912 = tail call contract double @__nv_exp(double noundef %67) #9
  %1913 = fmul contract double %64, %1912
  %1914 = fdiv contract double %1909, %1913
  %1915 = fadd contract double %1911, %1914
  %1916 = fmul contract double %1915, %1915
  %1917 = fmul contract double %1906, 4.000000e+00
  %1918 = fmul contract double %1917, %1914
  %1919 = fsub contract double %1916, %1918
  %1920 = tail call contract double @__nv_sqrt(double noundef %1919) #9
  %1921 = fadd contract double %1920, %1915
  %1922 = fmul contract double %1921, 5.000000e-01
  %1923 = fsub contract double %1922, %1914
  %1924 = fdiv contract double %1923, %1920
  %1925 = fsub contract double 1.000000e+00, %1924
  %1926 = fmul fast double %1925, %1947
  br i1 %1829, label %1656, label %1738

1927:                                             ; preds = %1951, %2787, %2300, %2715
  %1928 = phi i64 [ %2716, %2715 ], [ %2312, %2300 ], [ %2312, %2787 ], [ %2312, %1951 ]
  %1929 = phi double [ %2711, %2715 ], [ %2323, %2300 ], [ %2322, %2787 ], [ %2201, %1951 ]
  %1930 = phi double [ 0.000000e+00, %2715 ], [ %2302, %2300 ], [ %2302, %2787 ], [ %1956, %1951 ]
  %1931 = phi double [ 0.000000e+00, %2715 ], [ %2303, %2300 ], [ %2303, %2787 ], [ %1953, %1951 ]
  %1932 = phi double [ 0.000000e+00, %2715 ], [ %2304, %2300 ], [ %2304, %2787 ], [ %1954, %1951 ]
  %1933 = phi double [ 0.000000e+00, %2715 ], [ %2305, %2300 ], [ %2305, %2787 ], [ %2173, %1951 ]
  %1934 = phi double [ 0.000000e+00, %2715 ], [ %2306, %2300 ], [ %2306, %2787 ], [ %2272, %1951 ]
  %1935 = phi double [ 0.000000e+00, %2715 ], [ %2307, %2300 ], [ %2307, %2787 ], [ %2171, %1951 ]
  %1936 = phi double [ 0.000000e+00, %2715 ], [ %2308, %2300 ], [ %2308, %2787 ], [ %2167, %1951 ]
  %1937 = fmul contract double %13, 3.000000e+00
  %1938 = fsub contract double %106, %1937
  %1939 = fcmp contract ugt double %1938, 0.000000e+00
  %1940 = getelementptr i32, ptr %7, i64 %1928
  %1941 = getelementptr i8, ptr %1940, i64 12
  %1942 = load i32, ptr %1941, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !46
  %1943 = icmp eq i32 %1942, 0
  %1944 = and i1 %1939, %1943
  %1945 = xor i1 %1943, true
  %1946 = and i1 %1939, %1945
  %1947 = select fast i1 %1946, double %1929, double 0.000000e+00
  %1948 = select fast i1 %1944, double %1929, double 0.000000e+00
  %1949 = fadd fast double %1948, %2712
  %1950 = fadd fast double %1949, %1929
  br i1 %1939, label %2786, label %1554

1951:                                             ; preds = %1984, %1957
  %1952 = phi double [ %2028, %1984 ], [ %1983, %1957 ]
  %1953 = phi double [ %2018, %1984 ], [ %2303, %1957 ]
  %1954 = phi double [ %2026, %1984 ], [ %2168, %1957 ]
  %1955 = fmul fast double %1952, %2310
  %1956 = fadd fast double %1955, %2302
  br label %1927

1957:                                             ; preds = %2165
  %1958 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1959 = fmul contract double %1958, 4.000000e+00
  %1960 = tail call contract double @__nv_exp(double noundef %45) #9
  %1961 = fmul contract double %1959, %1960
  %1962 = tail call contract double @__nv_exp(double noundef %55) #9
  %1963 = fmul contract double %48, %1962
  %1964 = fdiv contract double %1961, %1963
  %1965 = fmul contract double %1958, 5.000000e+00
  %1966 = tail call contract double @__nv_exp(double noundef %61) #9
  %1967 = fmul contract double %1965, %1966
  %1968 = fdiv contract double %1967, %1963
  %1969 = fadd contract double %1964, %1968
  %1970 = tail call contract double @__nv_exp(double noundef %67) #9
  %1971 = fmul contract double %64, %1970
  %1972 = fdiv contract double %1967, %1971
  %1973 = fadd contract double %1969, %1972
  %1974 = fmul contract double %1973, %1973
  %1975 = fmul contract double %1964, 4.000000e+00
  %1976 = fmul contract double %1975, %1972
  %1977 = fsub contract double %1974, %1976
  %1978 = tail call contract double @__nv_sqrt(double noundef %1977) #9
  %1979 = fadd contract double %1978, %1973
  %1980 = fmul contract double %1979, -5.000000e-01
  %1981 = fmul contract double %2310, %1980
  %1982 = tail call fast double @__nv_exp(double %1981)
  %1983 = fmul fast double %1982, %2199
  br label %1951

1984:                                             ; preds = %2165
  %1985 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %1986 = fmul contract double %1985, 4.000000e+00
  %1987 = tail call contract double @__nv_exp(double noundef %45) #9
  %1988 = fmul contract double %1986, %1987
  %1989 = tail call contract double @__nv_exp(double noundef %55) #9
  %1990 = fmul contract double %48, %1989
  %1991 = fdiv contract double %1988, %1990
  %1992 = fmul contract double %1985, 5.000000e+00
  %1993 = tail call contract double @__nv_exp(double noundef %61) #9
  %1994 = fmul contract double %1992, %1993
  %1995 = fdiv contract double %1994, %1990
  %1996 = fadd contract double %1991, %1995
  %1997 = tail call contract double @__nv_exp(double noundef %67) #9
  %1998 = fmul contract double %64, %1997
  %1999 = fdiv contract double %1994, %1998
  %2000 = fadd contract double %1996, %1999
  %2001 = fmul contract double %2000, %2000
  %2002 = fmul contract double %1991, 4.000000e+00
  %2003 = fmul contract double %2002, %1999
  %2004 = fsub contract double %2001, %2003
  %2005 = tail call contract double @__nv_sqrt(double noundef %2004) #9
  %2006 = fadd contract double %2005, %2000
  %2007 = fmul contract double %2006, 5.000000e-01
  %2008 = fneg contract double %2007
  %2009 = fmul contract double %2310, %2008
  %2010 = tail call contract double @__nv_exp(double noundef %2009) #9
  %2011 = tail call contract double @__nv_exp(double noundef %76) #9
  %2012 = fmul contract double %2011, 2.000000e+00
  %2013 = fneg contract double %2012
  %2014 = fmul contract double %2310, %2013
  %2015 = tail call contract double @__nv_exp(double noundef %2014) #9
  %2016 = fsub contract double %2010, %2015
  %2017 = fmul fast double %2016, %2199
  %2018 = fadd fast double %2017, %2303
  %2019 = fmul contract double %2012, 8.000000e-01
  %2020 = fsub contract double %2012, %2007
  %2021 = fdiv contract double %2019, %2020
  %2022 = fmul fast double %2021, %2199
  %2023 = tail call fast double @__nv_exp(double %2014)
  %2024 = fmul fast double %2023, %2310
  %2025 = fmul fast double %2024, %2022
  %2026 = fsub fast double %2168, %2025
  %2027 = tail call fast double @__nv_exp(double %2009)
  %2028 = fmul fast double %2022, %2027
  br label %1951

2029:                                             ; preds = %2269
  %2030 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2031 = fmul contract double %2030, 4.000000e+00
  %2032 = tail call contract double @__nv_exp(double noundef %45) #9
  %2033 = fmul contract double %2031, %2032
  %2034 = tail call contract double @__nv_exp(double noundef %55) #9
  %2035 = fmul contract double %48, %2034
  %2036 = fdiv contract double %2033, %2035
  %2037 = fmul contract double %2030, 5.000000e+00
  %2038 = tail call contract double @__nv_exp(double noundef %61) #9
  %2039 = fmul contract double %2037, %2038
  %2040 = fdiv contract double %2039, %2035
  %2041 = fadd contract double %2036, %2040
  %2042 = tail call contract double @__nv_exp(double noundef %67) #9
  %2043 = fmul contract double %64, %2042
  %2044 = fdiv contract double %2039, %2043
  %2045 = fadd contract double %2041, %2044
  %2046 = fmul contract double %2045, %2045
  %2047 = fmul contract double %2036, 4.000000e+00
  %2048 = fmul contract double %2047, %2044
  %2049 = fsub contract double %2046, %2048
  %2050 = tail call contract double @__nv_sqrt(double noundef %2049) #9
  %2051 = fadd contract double %2050, %2045
  %2052 = fmul contract double %2051, 5.000000e-01
  %2053 = fsub contract double %2052, %2050
  %2054 = fneg contract double %2053
  %2055 = fmul contract double %2310, %2054
  %2056 = tail call contract double @__nv_exp(double noundef %2055) #9
  %2057 = tail call contract double @__nv_exp(double noundef %76) #9
  %2058 = fmul contract double %2057, 2.000000e+00
  %2059 = fneg contract double %2058
  %2060 = fmul contract double %2310, %2059
  %2061 = tail call contract double @__nv_exp(double noundef %2060) #9
  %2062 = fsub contract double %2056, %2061
  %2063 = fmul fast double %2062, %2299
  %2064 = fadd fast double %2063, %2308
  %2065 = fmul contract double %2058, 8.000000e-01
  %2066 = fsub contract double %2058, %2053
  %2067 = fdiv contract double %2065, %2066
  %2068 = fmul fast double %2067, %2299
  %2069 = tail call fast double @__nv_exp(double %2060)
  %2070 = fmul fast double %2069, %2310
  %2071 = fmul fast double %2070, %2068
  %2072 = fsub fast double %2304, %2071
  %2073 = tail call fast double @__nv_exp(double %2055)
  %2074 = fmul fast double %2068, %2073
  %2075 = tail call contract double @__nv_exp(double noundef %76) #9
  %2076 = fmul contract double %2075, 2.000000e+00
  %2077 = fmul contract double %2076, 8.000000e-01
  %2078 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2079 = fmul contract double %2078, 4.000000e+00
  %2080 = tail call contract double @__nv_exp(double noundef %45) #9
  %2081 = fmul contract double %2079, %2080
  %2082 = tail call contract double @__nv_exp(double noundef %55) #9
  %2083 = fmul contract double %48, %2082
  %2084 = fdiv contract double %2081, %2083
  %2085 = fmul contract double %2078, 5.000000e+00
  %2086 = tail call contract double @__nv_exp(double noundef %61) #9
  %2087 = fmul contract double %2085, %2086
  %2088 = fdiv contract double %2087, %2083
  %2089 = fadd contract double %2084, %2088
  %2090 = tail call contract double @__nv_exp(double noundef %67) #9
  %2091 = fmul contract double %64, %2090
  %2092 = fdiv contract double %2087, %2091
  %2093 = fadd contract double %2089, %2092
  %2094 = fmul contract double %2093, %2093
  %2095 = fmul contract double %2084, 4.000000e+00
  %2096 = fmul contract double %2095, %2092
  %2097 = fsub contract double %2094, %2096
  %2098 = tail call contract double @__nv_sqrt(double noundef %2097) #9
  %2099 = fadd contract double %2098, %2093
  %2100 = fmul contract double %2099, 5.000000e-01
  %2101 = fsub contract double %2076, %2100
  %2102 = fdiv contract double %2077, %2101
  %2103 = fneg contract double %2100
  %2104 = fmul contract double %2310, %2103
  %2105 = tail call contract double @__nv_exp(double noundef %2104) #9
  %2106 = fneg contract double %2076
  %2107 = fmul contract double %2310, %2106
  %2108 = tail call contract double @__nv_exp(double noundef %2107) #9
  %2109 = fsub contract double %2105, %2108
  %2110 = fmul contract double %2109, %2102
  br label %2165

2111:                                             ; preds = %2269
  %2112 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2113 = fmul contract double %2112, 4.000000e+00
  %2114 = tail call contract double @__nv_exp(double noundef %45) #9
  %2115 = fmul contract double %2113, %2114
  %2116 = tail call contract double @__nv_exp(double noundef %55) #9
  %2117 = fmul contract double %48, %2116
  %2118 = fdiv contract double %2115, %2117
  %2119 = fmul contract double %2112, 5.000000e+00
  %2120 = tail call contract double @__nv_exp(double noundef %61) #9
  %2121 = fmul contract double %2119, %2120
  %2122 = fdiv contract double %2121, %2117
  %2123 = fadd contract double %2118, %2122
  %2124 = tail call contract double @__nv_exp(double noundef %67) #9
  %2125 = fmul contract double %64, %2124
  %2126 = fdiv contract double %2121, %2125
  %2127 = fadd contract double %2123, %2126
  %2128 = fmul contract double %2127, %2127
  %2129 = fmul contract double %2118, 4.000000e+00
  %2130 = fmul contract double %2129, %2126
  %2131 = fsub contract double %2128, %2130
  %2132 = tail call contract double @__nv_sqrt(double noundef %2131) #9
  %2133 = fadd contract double %2132, %2127
  %2134 = fmul contract double %2133, 5.000000e-01
  %2135 = fsub contract double %2134, %2132
  %2136 = fneg contract double %2135
  %2137 = fmul contract double %2310, %2136
  %2138 = tail call fast double @__nv_exp(double %2137)
  %2139 = fmul fast double %2138, %2299
  %2140 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2141 = fmul contract double %2140, 4.000000e+00
  %2142 = tail call contract double @__nv_exp(double noundef %45) #9
  %2143 = fmul contract double %2141, %2142
  %2144 = tail call contract double @__nv_exp(double noundef %55) #9
  %2145 = fmul contract double %48, %2144
  %2146 = fdiv contract double %2143, %2145
  %2147 = fmul contract double %2140, 5.000000e+00
  %2148 = tail call contract double @__nv_exp(double noundef %61) #9
  %2149 = fmul contract double %2147, %2148
  %2150 = fdiv contract double %2149, %2145
  %2151 = fadd contract double %2146, %2150
  %2152 = tail call contract double @__nv_exp(double noundef %67) #9
  %2153 = fmul contract double %64, %2152
  %2154 = fdiv contract double %2149, %2153
  %2155 = fadd contract double %2151, %2154
  %2156 = fmul contract double %2155, %2155
  %2157 = fmul contract double %2146, 4.000000e+00
  %2158 = fmul contract double %2157, %2154
  %2159 = fsub contract double %2156, %2158
  %2160 = tail call contract double @__nv_sqrt(double noundef %2159) #9
  %2161 = fadd contract double %2160, %2155
  %2162 = fmul contract double %2161, -5.000000e-01
  %2163 = fmul contract double %2310, %2162
  %2164 = tail call contract double @__nv_exp(double noundef %2163) #9
  br label %2165

2165:                                             ; preds = %2111, %2029
  %2166 = phi double [ %2074, %2029 ], [ %2139, %2111 ]
  %2167 = phi double [ %2064, %2029 ], [ %2308, %2111 ]
  %2168 = phi double [ %2072, %2029 ], [ %2304, %2111 ]
  %2169 = phi fast double [ %2110, %2029 ], [ %2164, %2111 ]
  %2170 = fmul fast double %2166, %2310
  %2171 = fadd fast double %2170, %2307
  %2172 = fmul fast double %2169, %2320
  %2173 = fadd fast double %2172, %2305
  %2174 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2175 = fmul contract double %2174, 4.000000e+00
  %2176 = tail call contract double @__nv_exp(double noundef %45) #9
  %2177 = fmul contract double %2175, %2176
  %2178 = tail call contract double @__nv_exp(double noundef %55) #9
  %2179 = fmul contract double %48, %2178
  %2180 = fdiv contract double %2177, %2179
  %2181 = fmul contract double %2174, 5.000000e+00
  %2182 = tail call contract double @__nv_exp(double noundef %61) #9
  %2183 = fmul contract double %2181, %2182
  %2184 = fdiv contract double %2183, %2179
  %2185 = fadd contract double %2180, %2184
  %2186 = tail call contract double @__nv_exp(double noundef %67) #9
  %2187 = fmul contract double %64, %2186
  %2188 = fdiv contract double %2183, %2187
  %2189 = fadd contract double %2185, %2188
  %2190 = fmul contract double %2189, %2189
  %2191 = fmul contract double %2180, 4.000000e+00
  %2192 = fmul contract double %2191, %2188
  %2193 = fsub contract double %2190, %2192
  %2194 = tail call contract double @__nv_sqrt(double noundef %2193) #9
  %2195 = fadd contract double %2194, %2189
  %2196 = fmul contract double %2195, 5.000000e-01
  %2197 = fsub contract double %2196, %2188
  %2198 = fdiv contract double %2197, %2194
  %2199 = fmul fast double %2198, %2320
  br i1 %2202, label %1984, label %1957

2200:                                             ; preds = %2787
  %2201 = fadd fast double %2322, %2320
  %2202 = icmp sgt i32 %2315, 1
  br i1 %2202, label %2203, label %2241

2203:                                             ; preds = %2200
  %2204 = tail call contract double @__nv_exp(double noundef %76) #9
  %2205 = fmul contract double %2204, 2.000000e+00
  %2206 = fmul contract double %2205, 8.000000e-01
  %2207 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2208 = fmul contract double %2207, 4.000000e+00
  %2209 = tail call contract double @__nv_exp(double noundef %45) #9
  %2210 = fmul contract double %2208, %2209
  %2211 = tail call contract double @__nv_exp(double noundef %55) #9
  %2212 = fmul contract double %48, %2211
  %2213 = fdiv contract double %2210, %2212
  %2214 = fmul contract double %2207, 5.000000e+00
  %2215 = tail call contract double @__nv_exp(double noundef %61) #9
  %2216 = fmul contract double %2214, %2215
  %2217 = fdiv contract double %2216, %2212
  %2218 = fadd contract double %2213, %2217
  %2219 = tail call contract double @__nv_exp(double noundef %67) #9
  %2220 = fmul contract double %64, %2219
  %2221 = fdiv contract double %2216, %2220
  %2222 = fadd contract double %2218, %2221
  %2223 = fmul contract double %2222, %2222
  %2224 = fmul contract double %2213, 4.000000e+00
  %2225 = fmul contract double %2224, %2221
  %2226 = fsub contract double %2223, %2225
  %2227 = tail call contract double @__nv_sqrt(double noundef %2226) #9
  %2228 = fadd contract double %2227, %2222
  %2229 = fmul contract double %2228, 5.000000e-01
  %2230 = fsub contract double %2229, %2227
  %2231 = fsub contract double %2205, %2230
  %2232 = fdiv contract double %2206, %2231
  %2233 = fneg contract double %2230
  %2234 = fmul contract double %2310, %2233
  %2235 = tail call contract double @__nv_exp(double noundef %2234) #9
  %2236 = fneg contract double %2205
  %2237 = fmul contract double %2310, %2236
  %2238 = tail call contract double @__nv_exp(double noundef %2237) #9
  %2239 = fsub contract double %2235, %2238
  %2240 = fmul contract double %2239, %2232
  br label %2269

2241:                                             ; preds = %2200
  %2242 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2243 = fmul contract double %2242, 4.000000e+00
  %2244 = tail call contract double @__nv_exp(double noundef %45) #9
  %2245 = fmul contract double %2243, %2244
  %2246 = tail call contract double @__nv_exp(double noundef %55) #9
  %2247 = fmul contract double %48, %2246
  %2248 = fdiv contract double %2245, %2247
  %2249 = fmul contract double %2242, 5.000000e+00
  %2250 = tail call contract double @__nv_exp(double noundef %61) #9
  %2251 = fmul contract double %2249, %2250
  %2252 = fdiv contract double %2251, %2247
  %2253 = fadd contract double %2248, %2252
  %2254 = tail call contract double @__nv_exp(double noundef %67) #9
  %2255 = fmul contract double %64, %2254
  %2256 = fdiv contract double %2251, %2255
  %2257 = fadd contract double %2253, %2256
  %2258 = fmul contract double %2257, %2257
  %2259 = fmul contract double %2248, 4.000000e+00
  %2260 = fmul contract double %2259, %2256
  %2261 = fsub contract double %2258, %2260
  %2262 = tail call contract double @__nv_sqrt(double noundef %2261) #9
  %2263 = fadd contract double %2262, %2257
  %2264 = fmul contract double %2263, 5.000000e-01
  %2265 = fsub contract double %2264, %2262
  %2266 = fneg contract double %2265
  %2267 = fmul contract double %2310, %2266
  %2268 = tail call contract double @__nv_exp(double noundef %2267) #9
  br label %2269

2269:                                             ; preds = %2241, %2203
  %2270 = phi fast double [ %2268, %2241 ], [ %2240, %2203 ]
  %2271 = fmul fast double %2270, %2320
  %2272 = fadd fast double %2271, %2306
  %2273 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2274 = fmul contract double %2273, 4.000000e+00
  %2275 = tail call contract double @__nv_exp(double noundef %45) #9
  %2276 = fmul contract double %2274, %2275
  %2277 = tail call contract double @__nv_exp(double noundef %55) #9
  %2278 = fmul contract double %48, %2277
  %2279 = fdiv contract double %2276, %2278
  %2280 = fmul contract double %2273, 5.000000e+00
  %2281 = tail call contract double @__nv_exp(double noundef %61) #9
  %2282 = fmul contract double %2280, %2281
  %2283 = fdiv contract double %2282, %2278
  %2284 = fadd contract double %2279, %2283
  %2285 = tail call contract double @__nv_exp(double noundef %67) #9
  %2286 = fmul contract double %64, %2285
  %2287 = fdiv contract double %2282, %2286
  %2288 = fadd contract double %2284, %2287
  %2289 = fmul contract double %2288, %2288
  %2290 = fmul contract double %2279, 4.000000e+00
  %2291 = fmul contract double %2290, %2287
  %2292 = fsub contract double %2289, %2291
  %2293 = tail call contract double @__nv_sqrt(double noundef %2292) #9
  %2294 = fadd contract double %2293, %2288
  %2295 = fmul contract double %2294, 5.000000e-01
  %2296 = fsub contract double %2295, %2287
  %2297 = fdiv contract double %2296, %2293
  %2298 = fsub contract double 1.000000e+00, %2297
  %2299 = fmul fast double %2298, %2320
  br i1 %2202, label %2029, label %2111

2300:                                             ; preds = %2678, %2678, %2678, %2324
  %2301 = phi double [ %2710, %2678 ], [ %2710, %2678 ], [ %2571, %2324 ], [ %2710, %2678 ]
  %2302 = phi double [ 0.000000e+00, %2678 ], [ 0.000000e+00, %2678 ], [ %2328, %2324 ], [ 0.000000e+00, %2678 ]
  %2303 = phi double [ 0.000000e+00, %2678 ], [ 0.000000e+00, %2678 ], [ %2326, %2324 ], [ 0.000000e+00, %2678 ]
  %2304 = phi double [ 0.000000e+00, %2678 ], [ 0.000000e+00, %2678 ], [ %2327, %2324 ], [ 0.000000e+00, %2678 ]
  %2305 = phi double [ 0.000000e+00, %2678 ], [ 0.000000e+00, %2678 ], [ %2542, %2324 ], [ 0.000000e+00, %2678 ]
  %2306 = phi double [ 0.000000e+00, %2678 ], [ 0.000000e+00, %2678 ], [ %2650, %2324 ], [ 0.000000e+00, %2678 ]
  %2307 = phi double [ 0.000000e+00, %2678 ], [ 0.000000e+00, %2678 ], [ %2538, %2324 ], [ 0.000000e+00, %2678 ]
  %2308 = phi double [ 0.000000e+00, %2678 ], [ 0.000000e+00, %2678 ], [ %2539, %2324 ], [ 0.000000e+00, %2678 ]
  %2309 = fmul contract double %13, 4.000000e+00
  %2310 = fsub contract double %106, %2309
  %2311 = fcmp contract ugt double %2310, 0.000000e+00
  %2312 = sext i32 %107 to i64
  %2313 = getelementptr i32, ptr %7, i64 %2312
  %2314 = getelementptr i8, ptr %2313, i64 16
  %2315 = load i32, ptr %2314, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !47
  %2316 = icmp eq i32 %2315, 0
  %2317 = and i1 %2311, %2316
  %2318 = xor i1 %2316, true
  %2319 = and i1 %2311, %2318
  %2320 = select fast i1 %2319, double %2301, double 0.000000e+00
  %2321 = select fast i1 %2317, double %2301, double 0.000000e+00
  %2322 = fadd fast double %2321, %2711
  %2323 = fadd fast double %2322, %2301
  br i1 %2311, label %2787, label %1927

2324:                                             ; preds = %2356, %2329
  %2325 = phi double [ %2399, %2356 ], [ %2355, %2329 ]
  %2326 = phi double [ %2389, %2356 ], [ 0.000000e+00, %2329 ]
  %2327 = phi double [ %2397, %2356 ], [ %2540, %2329 ]
  %2328 = fmul fast double %2325, %2648
  br label %2300

2329:                                             ; preds = %2537
  %2330 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2331 = fmul contract double %2330, 4.000000e+00
  %2332 = tail call contract double @__nv_exp(double noundef %45) #9
  %2333 = fmul contract double %2331, %2332
  %2334 = tail call contract double @__nv_exp(double noundef %55) #9
  %2335 = fmul contract double %48, %2334
  %2336 = fdiv contract double %2333, %2335
  %2337 = fmul contract double %2330, 5.000000e+00
  %2338 = tail call contract double @__nv_exp(double noundef %61) #9
  %2339 = fmul contract double %2337, %2338
  %2340 = fdiv contract double %2339, %2335
  %2341 = fadd contract double %2336, %2340
  %2342 = tail call contract double @__nv_exp(double noundef %67) #9
  %2343 = fmul contract double %64, %2342
  %2344 = fdiv contract double %2339, %2343
  %2345 = fadd contract double %2341, %2344
  %2346 = fmul contract double %2345, %2345
  %2347 = fmul contract double %2336, 4.000000e+00
  %2348 = fmul contract double %2347, %2344
  %2349 = fsub contract double %2346, %2348
  %2350 = tail call contract double @__nv_sqrt(double noundef %2349) #9
  %2351 = fadd contract double %2350, %2345
  %2352 = fmul contract double %2351, -5.000000e-01
  %2353 = fmul contract double %2648, %2352
  %2354 = tail call fast double @__nv_exp(double %2353)
  %2355 = fmul fast double %2354, %2568
  br label %2324

2356:                                             ; preds = %2537
  %2357 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2358 = fmul contract double %2357, 4.000000e+00
  %2359 = tail call contract double @__nv_exp(double noundef %45) #9
  %2360 = fmul contract double %2358, %2359
  %2361 = tail call contract double @__nv_exp(double noundef %55) #9
  %2362 = fmul contract double %48, %2361
  %2363 = fdiv contract double %2360, %2362
  %2364 = fmul contract double %2357, 5.000000e+00
  %2365 = tail call contract double @__nv_exp(double noundef %61) #9
  %2366 = fmul contract double %2364, %2365
  %2367 = fdiv contract double %2366, %2362
  %2368 = fadd contract double %2363, %2367
  %2369 = tail call contract double @__nv_exp(double noundef %67) #9
  %2370 = fmul contract double %64, %2369
  %2371 = fdiv contract double %2366, %2370
  %2372 = fadd contract double %2368, %2371
  %2373 = fmul contract double %2372, %2372
  %2374 = fmul contract double %2363, 4.000000e+00
  %2375 = fmul contract double %2374, %2371
  %2376 = fsub contract double %2373, %2375
  %2377 = tail call contract double @__nv_sqrt(double noundef %2376) #9
  %2378 = fadd contract double %2377, %2372
  %2379 = fmul contract double %2378, 5.000000e-01
  %2380 = fneg contract double %2379
  %2381 = fmul contract double %2648, %2380
  %2382 = tail call contract double @__nv_exp(double noundef %2381) #9
  %2383 = tail call contract double @__nv_exp(double noundef %76) #9
  %2384 = fmul contract double %2383, 2.000000e+00
  %2385 = fneg contract double %2384
  %2386 = fmul contract double %2648, %2385
  %2387 = tail call contract double @__nv_exp(double noundef %2386) #9
  %2388 = fsub contract double %2382, %2387
  %2389 = fmul fast double %2388, %2568
  %2390 = fmul contract double %2384, 8.000000e-01
  %2391 = fsub contract double %2384, %2379
  %2392 = fdiv contract double %2390, %2391
  %2393 = fmul fast double %2392, %2568
  %2394 = tail call fast double @__nv_exp(double %2386)
  %2395 = fmul fast double %2394, %2648
  %2396 = fmul fast double %2395, %2393
  %2397 = fsub fast double %2540, %2396
  %2398 = tail call fast double @__nv_exp(double %2381)
  %2399 = fmul fast double %2393, %2398
  br label %2324

2400:                                             ; preds = %2647
  %2401 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2402 = fmul contract double %2401, 4.000000e+00
  %2403 = tail call contract double @__nv_exp(double noundef %45) #9
  %2404 = fmul contract double %2402, %2403
  %2405 = tail call contract double @__nv_exp(double noundef %55) #9
  %2406 = fmul contract double %48, %2405
  %2407 = fdiv contract double %2404, %2406
  %2408 = fmul contract double %2401, 5.000000e+00
  %2409 = tail call contract double @__nv_exp(double noundef %61) #9
  %2410 = fmul contract double %2408, %2409
  %2411 = fdiv contract double %2410, %2406
  %2412 = fadd contract double %2407, %2411
  %2413 = tail call contract double @__nv_exp(double noundef %67) #9
  %2414 = fmul contract double %64, %2413
  %2415 = fdiv contract double %2410, %2414
  %2416 = fadd contract double %2412, %2415
  %2417 = fmul contract double %2416, %2416
  %2418 = fmul contract double %2407, 4.000000e+00
  %2419 = fmul contract double %2418, %2415
  %2420 = fsub contract double %2417, %2419
  %2421 = tail call contract double @__nv_sqrt(double noundef %2420) #9
  %2422 = fadd contract double %2421, %2416
  %2423 = fmul contract double %2422, 5.000000e-01
  %2424 = fsub contract double %2423, %2421
  %2425 = fneg contract double %2424
  %2426 = fmul contract double %2648, %2425
  %2427 = tail call contract double @__nv_exp(double noundef %2426) #9
  %2428 = tail call contract double @__nv_exp(double noundef %76) #9
  %2429 = fmul contract double %2428, 2.000000e+00
  %2430 = fneg contract double %2429
  %2431 = fmul contract double %2648, %2430
  %2432 = tail call contract double @__nv_exp(double noundef %2431) #9
  %2433 = fsub contract double %2427, %2432
  %2434 = fmul fast double %2433, %2677
  %2435 = fmul contract double %2429, 8.000000e-01
  %2436 = fsub contract double %2429, %2424
  %2437 = fdiv contract double %2435, %2436
  %2438 = fmul fast double %2437, %2677
  %2439 = tail call fast double @__nv_exp(double %2431)
  %2440 = fneg fast double %2648
  %2441 = fmul fast double %2439, %2440
  %2442 = fmul fast double %2441, %2438
  %2443 = tail call fast double @__nv_exp(double %2426)
  %2444 = fmul fast double %2443, %2648
  %2445 = fmul fast double %2444, %2438
  %2446 = tail call contract double @__nv_exp(double noundef %76) #9
  %2447 = fmul contract double %2446, 2.000000e+00
  %2448 = fmul contract double %2447, 8.000000e-01
  %2449 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2450 = fmul contract double %2449, 4.000000e+00
  %2451 = tail call contract double @__nv_exp(double noundef %45) #9
  %2452 = fmul contract double %2450, %2451
  %2453 = tail call contract double @__nv_exp(double noundef %55) #9
  %2454 = fmul contract double %48, %2453
  %2455 = fdiv contract double %2452, %2454
  %2456 = fmul contract double %2449, 5.000000e+00
  %2457 = tail call contract double @__nv_exp(double noundef %61) #9
  %2458 = fmul contract double %2456, %2457
  %2459 = fdiv contract double %2458, %2454
  %2460 = fadd contract double %2455, %2459
  %2461 = tail call contract double @__nv_exp(double noundef %67) #9
  %2462 = fmul contract double %64, %2461
  %2463 = fdiv contract double %2458, %2462
  %2464 = fadd contract double %2460, %2463
  %2465 = fmul contract double %2464, %2464
  %2466 = fmul contract double %2455, 4.000000e+00
  %2467 = fmul contract double %2466, %2463
  %2468 = fsub contract double %2465, %2467
  %2469 = tail call contract double @__nv_sqrt(double noundef %2468) #9
  %2470 = fadd contract double %2469, %2464
  %2471 = fmul contract double %2470, 5.000000e-01
  %2472 = fsub contract double %2447, %2471
  %2473 = fdiv contract double %2448, %2472
  %2474 = fneg contract double %2471
  %2475 = fmul contract double %2648, %2474
  %2476 = tail call contract double @__nv_exp(double noundef %2475) #9
  %2477 = fneg contract double %2447
  %2478 = fmul contract double %2648, %2477
  %2479 = tail call contract double @__nv_exp(double noundef %2478) #9
  %2480 = fsub contract double %2476, %2479
  %2481 = fmul contract double %2480, %2473
  br label %2537

2482:                                             ; preds = %2647
  %2483 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2484 = fmul contract double %2483, 4.000000e+00
  %2485 = tail call contract double @__nv_exp(double noundef %45) #9
  %2486 = fmul contract double %2484, %2485
  %2487 = tail call contract double @__nv_exp(double noundef %55) #9
  %2488 = fmul contract double %48, %2487
  %2489 = fdiv contract double %2486, %2488
  %2490 = fmul contract double %2483, 5.000000e+00
  %2491 = tail call contract double @__nv_exp(double noundef %61) #9
  %2492 = fmul contract double %2490, %2491
  %2493 = fdiv contract double %2492, %2488
  %2494 = fadd contract double %2489, %2493
  %2495 = tail call contract double @__nv_exp(double noundef %67) #9
  %2496 = fmul contract double %64, %2495
  %2497 = fdiv contract double %2492, %2496
  %2498 = fadd contract double %2494, %2497
  %2499 = fmul contract double %2498, %2498
  %2500 = fmul contract double %2489, 4.000000e+00
  %2501 = fmul contract double %2500, %2497
  %2502 = fsub contract double %2499, %2501
  %2503 = tail call contract double @__nv_sqrt(double noundef %2502) #9
  %2504 = fadd contract double %2503, %2498
  %2505 = fmul contract double %2504, 5.000000e-01
  %2506 = fsub contract double %2505, %2503
  %2507 = fneg contract double %2506
  %2508 = fmul contract double %2648, %2507
  %2509 = tail call fast double @__nv_exp(double %2508)
  %2510 = fmul fast double %2677, %2648
  %2511 = fmul fast double %2510, %2509
  %2512 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2513 = fmul contract double %2512, 4.000000e+00
  %2514 = tail call contract double @__nv_exp(double noundef %45) #9
  %2515 = fmul contract double %2513, %2514
  %2516 = tail call contract double @__nv_exp(double noundef %55) #9
  %2517 = fmul contract double %48, %2516
  %2518 = fdiv contract double %2515, %2517
  %2519 = fmul contract double %2512, 5.000000e+00
  %2520 = tail call contract double @__nv_exp(double noundef %61) #9
  %2521 = fmul contract double %2519, %2520
  %2522 = fdiv contract double %2521, %2517
  %2523 = fadd contract double %2518, %2522
  %2524 = tail call contract double @__nv_exp(double noundef %67) #9
  %2525 = fmul contract double %64, %2524
  %2526 = fdiv contract double %2521, %2525
  %2527 = fadd contract double %2523, %2526
  %2528 = fmul contract double %2527, %2527
  %2529 = fmul contract double %2518, 4.000000e+00
  %2530 = fmul contract double %2529, %2526
  %2531 = fsub contract double %2528, %2530
  %2532 = tail call contract double @__nv_sqrt(double noundef %2531) #9
  %2533 = fadd contract double %2532, %2527
  %2534 = fmul contract double %2533, -5.000000e-01
  %2535 = fmul contract double %2648, %2534
  %2536 = tail call contract double @__nv_exp(double noundef %2535) #9
  br label %2537

2537:                                             ; preds = %2482, %2400
  %2538 = phi double [ %2445, %2400 ], [ %2511, %2482 ]
  %2539 = phi double [ %2434, %2400 ], [ 0.000000e+00, %2482 ]
  %2540 = phi double [ %2442, %2400 ], [ 0.000000e+00, %2482 ]
  %2541 = phi fast double [ %2481, %2400 ], [ %2536, %2482 ]
  %2542 = fmul fast double %2541, %2707
  %2543 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2544 = fmul contract double %2543, 4.000000e+00
  %2545 = tail call contract double @__nv_exp(double noundef %45) #9
  %2546 = fmul contract double %2544, %2545
  %2547 = tail call contract double @__nv_exp(double noundef %55) #9
  %2548 = fmul contract double %48, %2547
  %2549 = fdiv contract double %2546, %2548
  %2550 = fmul contract double %2543, 5.000000e+00
  %2551 = tail call contract double @__nv_exp(double noundef %61) #9
  %2552 = fmul contract double %2550, %2551
  %2553 = fdiv contract double %2552, %2548
  %2554 = fadd contract double %2549, %2553
  %2555 = tail call contract double @__nv_exp(double noundef %67) #9
  %2556 = fmul contract double %64, %2555
  %2557 = fdiv contract double %2552, %2556
  %2558 = fadd contract double %2554, %2557
  %2559 = fmul contract double %2558, %2558
  %2560 = fmul contract double %2549, 4.000000e+00
  %2561 = fmul contract double %2560, %2557
  %2562 = fsub contract double %2559, %2561
  %2563 = tail call contract double @__nv_sqrt(double noundef %2562) #9
  %2564 = fadd contract double %2563, %2558
  %2565 = fmul contract double %2564, 5.000000e-01
  %2566 = fsub contract double %2565, %2557
  %2567 = fdiv contract double %2566, %2563
  %2568 = fmul fast double %2567, %2707
  br i1 %2576, label %2356, label %2329

2569:                                             ; preds = %2678
  unreachable

2570:                                             ; preds = %2678
  %2571 = fadd fast double %2710, %2707
  %2572 = sext i32 %107 to i64
  %2573 = getelementptr i32, ptr %7, i64 %2572
  %2574 = getelementptr i8, ptr %2573, i64 20
  %2575 = load i32, ptr %2574, align 4, !tbaa !6, !alias.scope !38, !noalias !41, !invariant.group !48
  %2576 = icmp sgt i32 %2575, 1
  br i1 %2576, label %2577, label %2617

2577:                                             ; preds = %2570
  %2578 = tail call contract double @__nv_exp(double noundef %76) #9
  %2579 = fmul contract double %2578, 2.000000e+00
  %2580 = fmul contract double %2579, 8.000000e-01
  %2581 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2582 = fmul contract double %2581, 4.000000e+00
  %2583 = tail call contract double @__nv_exp(double noundef %45) #9
  %2584 = fmul contract double %2582, %2583
  %2585 = tail call contract double @__nv_exp(double noundef %55) #9
  %2586 = fmul contract double %48, %2585
  %2587 = fdiv contract double %2584, %2586
  %2588 = fmul contract double %2581, 5.000000e+00
  %2589 = tail call contract double @__nv_exp(double noundef %61) #9
  %2590 = fmul contract double %2588, %2589
  %2591 = fdiv contract double %2590, %2586
  %2592 = fadd contract double %2587, %2591
  %2593 = tail call contract double @__nv_exp(double noundef %67) #9
  %2594 = fmul contract double %64, %2593
  %2595 = fdiv contract double %2590, %2594
  %2596 = fadd contract double %2592, %2595
  %2597 = fmul contract double %2596, %2596
  %2598 = fmul contract double %2587, 4.000000e+00
  %2599 = fmul contract double %2598, %2595
  %2600 = fsub contract double %2597, %2599
  %2601 = tail call contract double @__nv_sqrt(double noundef %2600) #9
  %2602 = fadd contract double %2601, %2596
  %2603 = fmul contract double %2602, 5.000000e-01
  %2604 = fsub contract double %2603, %2601
  %2605 = fsub contract double %2579, %2604
  %2606 = fdiv contract double %2580, %2605
  %2607 = fmul contract double %13, 5.000000e+00
  %2608 = fsub contract double %106, %2607
  %2609 = fneg contract double %2604
  %2610 = fmul contract double %2608, %2609
  %2611 = tail call contract double @__nv_exp(double noundef %2610) #9
  %2612 = fneg contract double %2579
  %2613 = fmul contract double %2608, %2612
  %2614 = tail call contract double @__nv_exp(double noundef %2613) #9
  %2615 = fsub contract double %2611, %2614
  %2616 = fmul contract double %2615, %2606
  br label %2647

2617:                                             ; preds = %2570
  %2618 = fmul contract double %13, 5.000000e+00
  %2619 = fsub contract double %106, %2618
  %2620 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2621 = fmul contract double %2620, 4.000000e+00
  %2622 = tail call contract double @__nv_exp(double noundef %45) #9
  %2623 = fmul contract double %2621, %2622
  %2624 = tail call contract double @__nv_exp(double noundef %55) #9
  %2625 = fmul contract double %48, %2624
  %2626 = fdiv contract double %2623, %2625
  %2627 = fmul contract double %2620, 5.000000e+00
  %2628 = tail call contract double @__nv_exp(double noundef %61) #9
  %2629 = fmul contract double %2627, %2628
  %2630 = fdiv contract double %2629, %2625
  %2631 = fadd contract double %2626, %2630
  %2632 = tail call contract double @__nv_exp(double noundef %67) #9
  %2633 = fmul contract double %64, %2632
  %2634 = fdiv contract double %2629, %2633
  %2635 = fadd contract double %2631, %2634
  %2636 = fmul contract double %2635, %2635
  %2637 = fmul contract double %2626, 4.000000e+00
  %2638 = fmul contract double %2637, %2634
  %2639 = fsub contract double %2636, %2638
  %2640 = tail call contract double @__nv_sqrt(double noundef %2639) #9
  %2641 = fadd contract double %2640, %2635
  %2642 = fmul contract double %2641, 5.000000e-01
  %2643 = fsub contract double %2642, %2640
  %2644 = fneg contract double %2643
  %2645 = fmul contract double %2619, %2644
  %2646 = tail call contract double @__nv_exp(double noundef %2645) #9
  br label %2647

2647:                                             ; preds = %2617, %2577
  %2648 = phi double [ %2619, %2617 ], [ %2608, %2577 ]
  %2649 = phi fast double [ %2646, %2617 ], [ %2616, %2577 ]
  %2650 = fmul fast double %2649, %2707
  %2651 = tail call contract double @__nv_pow(double noundef %38, double noundef 7.500000e-01) #9
  %2652 = fmul contract double %2651, 4.000000e+00
  %2653 = tail call contract double @__nv_exp(double noundef %45) #9
  %2654 = fmul contract double %2652, %2653
  %2655 = tail call contract double @__nv_exp(double noundef %55) #9
  %2656 = fmul contract double %48, %2655
  %2657 = fdiv contract double %2654, %2656
  %2658 = fmul contract double %2651, 5.000000e+00
  %2659 = tail call contract double @__nv_exp(double noundef %61) #9
  %2660 = fmul contract double %2658, %2659
  %2661 = fdiv contract double %2660, %2656
  %2662 = fadd contract double %2657, %2661
  %2663 = tail call contract double @__nv_exp(double noundef %67) #9
  %2664 = fmul contract double %64, %2663
  %2665 = fdiv contract double %2660, %2664
  %2666 = fadd contract double %2662, %2665
  %2667 = fmul contract double %2666, %2666
  %2668 = fmul contract double %2657, 4.000000e+00
  %2669 = fmul contract double %2668, %2665
  %2670 = fsub contract double %2667, %2669
  %2671 = tail call contract double @__nv_sqrt(double noundef %2670) #9
  %2672 = fadd contract double %2671, %2666
  %2673 = fmul contract double %2672, 5.000000e-01
  %2674 = fsub contract double %2673, %2665
  %2675 = fdiv contract double %2674, %2671
  %2676 = fsub contract double 1.000000e+00, %2675
  %2677 = fmul fast double %2676, %2707
  br i1 %2576, label %2400, label %2482

2678:                                             ; preds = %2752, %2719
  %2679 = phi double [ %2783, %2752 ], [ %2751, %2719 ]
  %2680 = phi double [ %2782, %2752 ], [ %2750, %2719 ]
  %2681 = tail call contract double @__nv_exp(double noundef %55) #9
  %2682 = fmul contract double %48, %2681
  %2683 = fdiv contract double %331, %2682
  %2684 = tail call contract double @__nv_exp(double noundef %340) #9
  %2685 = fmul contract double %2684, 3.000000e-01
  %2686 = fmul contract double %2683, %2685
  %2687 = fmul contract double %2686, %2686
  %2688 = fadd contract double %2687, 2.500000e-01
  %2689 = fcmp fast ueq double %2688, 0.000000e+00
  %2690 = tail call fast double @__nv_sqrt(double %2688) #10
  %2691 = fmul fast double %2690, 2.000000e+00
  %2692 = fdiv fast double %2680, %2691
  %2693 = select fast i1 %2689, double 0.000000e+00, double %2692
  %2694 = fmul fast double %2686, 2.000000e+00
  %2695 = fmul fast double %2694, %2693
  %2696 = fmul fast double %2695, %2685
  %2697 = fadd fast double %2696, %2679
  %2698 = tail call fast double @__nv_exp(double %340)
  %2699 = fmul fast double %2683, 0x3FB70A3D70A3D70A
  %2700 = fmul fast double %2699, %2698
  %2701 = fmul fast double %2700, %2695
  %2702 = getelementptr inbounds double, ptr %1, i64 %29
  %2703 = getelementptr inbounds i8, ptr %2702, i64 40
  %2704 = atomicrmw fadd ptr %2703, double %2701 monotonic, align 8
  %2705 = fdiv fast double %2697, %2682
  %2706 = fmul fast double %2705, %14
  %2707 = select fast i1 %327, double %2706, double 0.000000e+00
  %2708 = select fast i1 %329, double %2706, double 0.000000e+00
  %2709 = select fast i1 %326, double %2706, double 0.000000e+00
  %2710 = fadd fast double %2708, %2709
  %2711 = select fast i1 %325, double %2706, double 0.000000e+00
  %2712 = select fast i1 %324, double %2706, double 0.000000e+00
  %2713 = select fast i1 %328, double %2706, double 0.000000e+00
  %2714 = select fast i1 %119, double %2706, double 0.000000e+00
  switch i8 %323, label %2569 [
    i8 0, label %818
    i8 1, label %1182
    i8 2, label %2717
    i8 3, label %2715
    i8 4, label %2300
    i8 5, label %2300
    i8 6, label %2300
    i8 7, label %2570
  ]

2715:                                             ; preds = %2678
  %2716 = sext i32 %107 to i64
  br label %1927

2717:                                             ; preds = %2678
  %2718 = sext i32 %107 to i64
  br label %1554

2719:                                             ; preds = %321
  %2720 = fsub contract double %332, %15
  %2721 = fmul contract double %2720, 1.702000e+00
  %2722 = fdiv contract double %2721, %346
  %2723 = tail call contract double @__nv_exp(double noundef %2722) #9
  %2724 = fadd contract double %2723, 1.000000e+00
  %2725 = tail call contract double @__nv_log(double noundef %2724) #9
  %2726 = fneg contract double %2725
  %2727 = getelementptr inbounds double, ptr %9, i64 %98
  store double %2726, ptr %2727, align 8, !tbaa !10, !alias.scope !54, !noalias !57
  %2728 = getelementptr inbounds double, ptr %10, i64 %98
  %2729 = load double, ptr %2728, align 8, !tbaa !10, !alias.scope !57, !noalias !54
  store double 0.000000e+00, ptr %2728, align 8, !tbaa !10, !alias.scope !57, !noalias !54
  %2730 = fneg fast double %2729
  %2731 = tail call contract double @__nv_exp(double noundef %55) #9
  %2732 = fmul contract double %48, %2731
  %2733 = fdiv contract double %331, %2732
  %2734 = fsub contract double %2733, %15
  %2735 = fmul contract double %2734, 1.702000e+00
  %2736 = tail call contract double @__nv_exp(double noundef %340) #9
  %2737 = fmul contract double %2736, 3.000000e-01
  %2738 = fmul contract double %2733, %2737
  %2739 = fmul contract double %2738, %2738
  %2740 = fadd contract double %2739, 2.500000e-01
  %2741 = tail call contract double @__nv_sqrt(double noundef %2740) #9
  %2742 = fdiv contract double %2735, %2741
  %2743 = tail call contract double @__nv_exp(double noundef %2742) #9
  %2744 = fadd contract double %2743, 1.000000e+00
  %2745 = tail call fast double @__nv_exp(double %2742)
  %2746 = fmul fast double %2745, %2730
  %2747 = fmul fast double %2744, %2741
  %2748 = fdiv fast double %2746, %2747
  %2749 = fneg fast double %2742
  %2750 = fmul fast double %2748, %2749
  %2751 = fmul fast double %2748, 1.702000e+00
  br label %2678

2752:                                             ; preds = %321
  %2753 = fsub contract double %337, %332
  %2754 = fdiv contract double %2753, %346
  %2755 = fmul contract double %2754, -5.000000e-01
  %2756 = fmul contract double %2754, %2755
  %2757 = tail call contract double @__nv_log(double noundef %346) #9
  %2758 = fsub contract double %2756, %2757
  %2759 = getelementptr inbounds double, ptr %9, i64 %98
  store double %2758, ptr %2759, align 8, !tbaa !10, !alias.scope !54, !noalias !57
  %2760 = getelementptr inbounds double, ptr %10, i64 %98
  %2761 = load double, ptr %2760, align 8, !tbaa !10, !alias.scope !57, !noalias !54
  store double 0.000000e+00, ptr %2760, align 8, !tbaa !10, !alias.scope !57, !noalias !54
  %2762 = fneg fast double %2761
  %2763 = tail call contract double @__nv_exp(double noundef %55) #9
  %2764 = fmul contract double %48, %2763
  %2765 = fdiv contract double %331, %2764
  %2766 = tail call contract double @__nv_exp(double noundef %340) #9
  %2767 = fmul contract double %2766, 3.000000e-01
  %2768 = fmul contract double %2765, %2767
  %2769 = fmul contract double %2768, %2768
  %2770 = fadd contract double %2769, 2.500000e-01
  %2771 = tail call contract double @__nv_sqrt(double noundef %2770) #9
  %2772 = fdiv fast double %2762, %2771
  %2773 = fsub contract double %337, %2765
  %2774 = fdiv contract double %2773, %2771
  %2775 = fmul contract double %2774, 5.000000e-01
  %2776 = fmul fast double %2775, %2761
  %2777 = fmul fast double %2761, -5.000000e-01
  %2778 = fmul fast double %2777, %2774
  %2779 = fsub fast double %2778, %2776
  %2780 = fdiv fast double %2779, %2771
  %2781 = fmul fast double %2780, %2774
  %2782 = fsub fast double %2772, %2781
  %2783 = fneg fast double %2780
  br label %2678

2784:                                             ; preds = %1182
  br i1 %1197, label %818, label %1082

2785:                                             ; preds = %1554
  br i1 %1570, label %1182, label %1454

2786:                                             ; preds = %1927
  br i1 %1943, label %1554, label %1827

2787:                                             ; preds = %2300
  br i1 %2316, label %1927, label %2200
}

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="exp" "frame-pointer"="all" "implements"="llvm.exp.f64" "implements2"="exp" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sqrt" "frame-pointer"="all" "implements"="llvm.sqrt.f64" "implements2"="sqrt" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="log" "frame-pointer"="all" "implements"="llvm.log.f64" "implements2"="log" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="pow" "frame-pointer"="all" "implements"="llvm.pow.f64" "implements2"="pow" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #6 = { convergent inlinehint mustprogress nofree nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #7 = { convergent nounwind willreturn memory(none) }
attributes #8 = { mustprogress willreturn }
attributes #9 = { convergent mustprogress nounwind willreturn memory(none) }
attributes #10 = { nounwind memory(none) }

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
!11 = !{!"double", !8, i64 0}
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
!23 = !{!24}
!24 = distinct !{!24, !25, !"primal"}
!25 = distinct !{!25, !" diff: %"}
!26 = !{!27}
!27 = distinct !{!27, !25, !"shadow_0"}
!28 = !{!29}
!29 = distinct !{!29, !30, !"primal"}
!30 = distinct !{!30, !" diff: %"}
!31 = !{!32}
!32 = distinct !{!32, !30, !"shadow_0"}
!33 = !{!34}
!34 = distinct !{!34, !35, !"primal"}
!35 = distinct !{!35, !" diff: %"}
!36 = !{!37}
!37 = distinct !{!37, !35, !"shadow_0"}
!38 = !{!39}
!39 = distinct !{!39, !40, !"primal"}
!40 = distinct !{!40, !" diff: %"}
!41 = !{!42}
!42 = distinct !{!42, !40, !"shadow_0"}
!43 = distinct !{}
!44 = distinct !{}
!45 = distinct !{}
!46 = distinct !{}
!47 = distinct !{}
!48 = distinct !{}
!49 = !{!50}
!50 = distinct !{!50, !51, !"primal"}
!51 = distinct !{!51, !" diff: %"}
!52 = !{!53}
!53 = distinct !{!53, !51, !"shadow_0"}
!54 = !{!55}
!55 = distinct !{!55, !56, !"primal"}
!56 = distinct !{!56, !" diff: %"}
!57 = !{!58}
!58 = distinct !{!58, !56, !"shadow_0"}
