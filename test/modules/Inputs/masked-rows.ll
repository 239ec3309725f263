; ModuleID = 'masked-rows.cu'
source_filename = "masked-rows.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef writeonly %3, ptr nocapture noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @diffe_ZL12sum_positivePKfPKiPfi(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, i32 %5)
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define internal fastcc void @diffe_ZL12sum_positivePKfPKiPfi(ptr nocapture noundef readonly %0, ptr nocapture %1, ptr nocapture noundef readonly %2, ptr nocapture noundef writeonly %3, ptr nocapture %4, i32 noundef %5) unnamed_addr #2 {
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3
  %11 = add i32 %9, %10
  %12 = icmp slt i32 %11, %5
  br i1 %12, label %13, label %3078

13:                                               ; preds = %6
  %14 = load i32, ptr %2, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !14
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %21, label %16

16:                                               ; preds = %13
  %17 = sext i32 %11 to i64
  %18 = getelementptr inbounds float, ptr %0, i64 %17
  %19 = load float, ptr %18, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %20 = fadd contract float %19, 0.000000e+00
  br label %21

21:                                               ; preds = %16, %13
  %22 = phi float [ %20, %16 ], [ 0.000000e+00, %13 ]
  %23 = getelementptr inbounds i8, ptr %2, i64 4
  %24 = load i32, ptr %23, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !22
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %32, label %26

26:                                               ; preds = %21
  %27 = add nsw i32 %11, %5
  %28 = sext i32 %27 to i64
  %29 = getelementptr inbounds float, ptr %0, i64 %28
  %30 = load float, ptr %29, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %31 = fadd contract float %22, %30
  br label %32

32:                                               ; preds = %26, %21
  %33 = phi float [ %31, %26 ], [ %22, %21 ]
  %34 = getelementptr inbounds i8, ptr %2, i64 8
  %35 = load i32, ptr %34, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !23
  %36 = icmp eq i32 %35, 0
  br i1 %36, label %44, label %37

37:                                               ; preds = %32
  %38 = shl nsw i32 %5, 1
  %39 = add nsw i32 %38, %11
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds float, ptr %0, i64 %40
  %42 = load float, ptr %41, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %43 = fadd contract float %33, %42
  br label %44

44:                                               ; preds = %37, %32
  %45 = phi float [ %43, %37 ], [ %33, %32 ]
  %46 = getelementptr inbounds i8, ptr %2, i64 12
  %47 = load i32, ptr %46, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !24
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %56, label %49

49:                                               ; preds = %44
  %50 = mul nsw i32 %5, 3
  %51 = add nsw i32 %50, %11
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds float, ptr %0, i64 %52
  %54 = load float, ptr %53, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %55 = fadd contract float %45, %54
  br label %56

56:                                               ; preds = %49, %44
  %57 = phi float [ %55, %49 ], [ %45, %44 ]
  %58 = getelementptr inbounds i8, ptr %2, i64 16
  %59 = load i32, ptr %58, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !25
  %60 = icmp eq i32 %59, 0
  br i1 %60, label %68, label %61

61:                                               ; preds = %56
  %62 = shl nsw i32 %5, 2
  %63 = add nsw i32 %62, %11
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds float, ptr %0, i64 %64
  %66 = load float, ptr %65, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %67 = fadd contract float %57, %66
  br label %68

68:                                               ; preds = %61, %56
  %69 = phi float [ %67, %61 ], [ %57, %56 ]
  %70 = getelementptr inbounds i8, ptr %2, i64 20
  %71 = load i32, ptr %70, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !26
  %72 = icmp eq i32 %71, 0
  br i1 %72, label %80, label %73

73:                                               ; preds = %68
  %74 = mul nsw i32 %5, 5
  %75 = add nsw i32 %74, %11
  %76 = sext i32 %75 to i64
  %77 = getelementptr inbounds float, ptr %0, i64 %76
  %78 = load float, ptr %77, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %79 = fadd contract float %69, %78
  br label %80

80:                                               ; preds = %73, %68
  %81 = phi float [ %79, %73 ], [ %69, %68 ]
  %82 = getelementptr inbounds i8, ptr %2, i64 24
  %83 = load i32, ptr %82, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !27
  %84 = icmp eq i32 %83, 0
  br i1 %84, label %92, label %85

85:                                               ; preds = %80
  %86 = mul nsw i32 %5, 6
  %87 = add nsw i32 %86, %11
  %88 = sext i32 %87 to i64
  %89 = getelementptr inbounds float, ptr %0, i64 %88
  %90 = load float, ptr %89, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %91 = fadd contract float %81, %90
  br label %92

92:                                               ; preds = %85, %80
  %93 = phi float [ %91, %85 ], [ %81, %80 ]
  %94 = getelementptr inbounds i8, ptr %2, i64 28
  %95 = load i32, ptr %94, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !28
  %96 = icmp eq i32 %95, 0
  br i1 %96, label %104, label %97

97:                                               ; preds = %92
  %98 = mul nsw i32 %5, 7
  %99 = add nsw i32 %98, %11
  %100 = sext i32 %99 to i64
  %101 = getelementptr inbounds float, ptr %0, i64 %100
  %102 = load float, ptr %101, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %103 = fadd contract float %93, %102
  br label %104

104:                                              ; preds = %97, %92
  %105 = phi float [ %103, %97 ], [ %93, %92 ]
  %106 = getelementptr inbounds i8, ptr %2, i64 32
  %107 = load i32, ptr %106, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !29
  %108 = icmp eq i32 %107, 0
  br i1 %108, label %116, label %109

109:                                              ; preds = %104
  %110 = shl nsw i32 %5, 3
  %111 = add nsw i32 %110, %11
  %112 = sext i32 %111 to i64
  %113 = getelementptr inbounds float, ptr %0, i64 %112
  %114 = load float, ptr %113, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %115 = fadd contract float %105, %114
  br label %116

116:                                              ; preds = %109, %104
  %117 = phi float [ %115, %109 ], [ %105, %104 ]
  %118 = getelementptr inbounds i8, ptr %2, i64 36
  %119 = load i32, ptr %118, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !30
  %120 = icmp eq i32 %119, 0
  br i1 %120, label %128, label %121

121:                                              ; preds = %116
  %122 = mul nsw i32 %5, 9
  %123 = add nsw i32 %122, %11
  %124 = sext i32 %123 to i64
  %125 = getelementptr inbounds float, ptr %0, i64 %124
  %126 = load float, ptr %125, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %127 = fadd contract float %117, %126
  br label %128

128:                                              ; preds = %121, %116
  %129 = phi float [ %127, %121 ], [ %117, %116 ]
  %130 = getelementptr inbounds i8, ptr %2, i64 40
  %131 = load i32, ptr %130, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !31
  %132 = icmp eq i32 %131, 0
  br i1 %132, label %140, label %133

133:                                              ; preds = %128
  %134 = mul nsw i32 %5, 10
  %135 = add nsw i32 %134, %11
  %136 = sext i32 %135 to i64
  %137 = getelementptr inbounds float, ptr %0, i64 %136
  %138 = load float, ptr %137, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %139 = fadd contract float %129, %138
  br label %140

140:                                              ; preds = %133, %128
  %141 = phi float [ %139, %133 ], [ %129, %128 ]
  %142 = getelementptr inbounds i8, ptr %2, i64 44
  %143 = load i32, ptr %142, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !32
  %144 = icmp eq i32 %143, 0
  br i1 %144, label %152, label %145

145:                                              ; preds = %140
  %146 = mul nsw i32 %5, 11
  %147 = add nsw i32 %146, %11
  %148 = sext i32 %147 to i64
  %149 = getelementptr inbounds float, ptr %0, i64 %148
  %150 = load float, ptr %149, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %151 = fadd contract float %141, %150
  br label %152

152:                                              ; preds = %145, %140
  %153 = phi float [ %151, %145 ], [ %141, %140 ]
  %154 = getelementptr inbounds i8, ptr %2, i64 48
  %155 = load i32, ptr %154, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !33
  %156 = icmp eq i32 %155, 0
  br i1 %156, label %164, label %157

157:                                              ; preds = %152
  %158 = mul nsw i32 %5, 12
  %159 = add nsw i32 %158, %11
  %160 = sext i32 %159 to i64
  %161 = getelementptr inbounds float, ptr %0, i64 %160
  %162 = load float, ptr %161, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %163 = fadd contract float %153, %162
  br label %164

164:                                              ; preds = %157, %152
  %165 = phi float [ %163, %157 ], [ %153, %152 ]
  %166 = getelementptr inbounds i8, ptr %2, i64 52
  %167 = load i32, ptr %166, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !34
  %168 = icmp eq i32 %167, 0
  br i1 %168, label %176, label %169

169:                                              ; preds = %164
  %170 = mul nsw i32 %5, 13
  %171 = add nsw i32 %170, %11
  %172 = sext i32 %171 to i64
  %173 = getelementptr inbounds float, ptr %0, i64 %172
  %174 = load float, ptr %173, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %175 = fadd contract float %165, %174
  br label %176

176:                                              ; preds = %169, %164
  %177 = phi float [ %175, %169 ], [ %165, %164 ]
  %178 = getelementptr inbounds i8, ptr %2, i64 56
  %179 = load i32, ptr %178, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !35
  %180 = icmp eq i32 %179, 0
  br i1 %180, label %188, label %181

181:                                              ; preds = %176
  %182 = mul nsw i32 %5, 14
  %183 = add nsw i32 %182, %11
  %184 = sext i32 %183 to i64
  %185 = getelementptr inbounds float, ptr %0, i64 %184
  %186 = load float, ptr %185, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %187 = fadd contract float %177, %186
  br label %188

188:                                              ; preds = %181, %176
  %189 = phi float [ %187, %181 ], [ %177, %176 ]
  %190 = getelementptr inbounds i8, ptr %2, i64 60
  %191 = load i32, ptr %190, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !36
  %192 = icmp eq i32 %191, 0
  br i1 %192, label %200, label %193

193:                                              ; preds = %188
  %194 = mul nsw i32 %5, 15
  %195 = add nsw i32 %194, %11
  %196 = sext i32 %195 to i64
  %197 = getelementptr inbounds float, ptr %0, i64 %196
  %198 = load float, ptr %197, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %199 = fadd contract float %189, %198
  br label %200

200:                                              ; preds = %193, %188
  %201 = phi float [ %199, %193 ], [ %189, %188 ]
  %202 = getelementptr inbounds i8, ptr %2, i64 64
  %203 = load i32, ptr %202, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !37
  %204 = icmp eq i32 %203, 0
  br i1 %204, label %212, label %205

205:                                              ; preds = %200
  %206 = shl nsw i32 %5, 4
  %207 = add nsw i32 %206, %11
  %208 = sext i32 %207 to i64
  %209 = getelementptr inbounds float, ptr %0, i64 %208
  %210 = load float, ptr %209, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %211 = fadd contract float %201, %210
  br label %212

212:                                              ; preds = %205, %200
  %213 = phi float [ %211, %205 ], [ %201, %200 ]
  %214 = getelementptr inbounds i8, ptr %2, i64 68
  %215 = load i32, ptr %214, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !38
  %216 = icmp eq i32 %215, 0
  br i1 %216, label %224, label %217

217:                                              ; preds = %212
  %218 = mul nsw i32 %5, 17
  %219 = add nsw i32 %218, %11
  %220 = sext i32 %219 to i64
  %221 = getelementptr inbounds float, ptr %0, i64 %220
  %222 = load float, ptr %221, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %223 = fadd contract float %213, %222
  br label %224

224:                                              ; preds = %217, %212
  %225 = phi float [ %223, %217 ], [ %213, %212 ]
  %226 = getelementptr inbounds i8, ptr %2, i64 72
  %227 = load i32, ptr %226, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !39
  %228 = icmp eq i32 %227, 0
  br i1 %228, label %236, label %229

229:                                              ; preds = %224
  %230 = mul nsw i32 %5, 18
  %231 = add nsw i32 %230, %11
  %232 = sext i32 %231 to i64
  %233 = getelementptr inbounds float, ptr %0, i64 %232
  %234 = load float, ptr %233, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %235 = fadd contract float %225, %234
  br label %236

236:                                              ; preds = %229, %224
  %237 = phi float [ %235, %229 ], [ %225, %224 ]
  %238 = getelementptr inbounds i8, ptr %2, i64 76
  %239 = load i32, ptr %238, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !40
  %240 = icmp eq i32 %239, 0
  br i1 %240, label %248, label %241

241:                                              ; preds = %236
  %242 = mul nsw i32 %5, 19
  %243 = add nsw i32 %242, %11
  %244 = sext i32 %243 to i64
  %245 = getelementptr inbounds float, ptr %0, i64 %244
  %246 = load float, ptr %245, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %247 = fadd contract float %237, %246
  br label %248

248:                                              ; preds = %241, %236
  %249 = phi float [ %247, %241 ], [ %237, %236 ]
  %250 = getelementptr inbounds i8, ptr %2, i64 80
  %251 = load i32, ptr %250, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !41
  %252 = icmp eq i32 %251, 0
  br i1 %252, label %260, label %253

253:                                              ; preds = %248
  %254 = mul nsw i32 %5, 20
  %255 = add nsw i32 %254, %11
  %256 = sext i32 %255 to i64
  %257 = getelementptr inbounds float, ptr %0, i64 %256
  %258 = load float, ptr %257, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %259 = fadd contract float %249, %258
  br label %260

260:                                              ; preds = %253, %248
  %261 = phi float [ %259, %253 ], [ %249, %248 ]
  %262 = getelementptr inbounds i8, ptr %2, i64 84
  %263 = load i32, ptr %262, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !42
  %264 = icmp eq i32 %263, 0
  br i1 %264, label %272, label %265

265:                                              ; preds = %260
  %266 = mul nsw i32 %5, 21
  %267 = add nsw i32 %266, %11
  %268 = sext i32 %267 to i64
  %269 = getelementptr inbounds float, ptr %0, i64 %268
  %270 = load float, ptr %269, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %271 = fadd contract float %261, %270
  br label %272

272:                                              ; preds = %265, %260
  %273 = phi float [ %271, %265 ], [ %261, %260 ]
  %274 = getelementptr inbounds i8, ptr %2, i64 88
  %275 = load i32, ptr %274, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !43
  %276 = icmp eq i32 %275, 0
  br i1 %276, label %284, label %277

277:                                              ; preds = %272
  %278 = mul nsw i32 %5, 22
  %279 = add nsw i32 %278, %11
  %280 = sext i32 %279 to i64
  %281 = getelementptr inbounds float, ptr %0, i64 %280
  %282 = load float, ptr %281, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %283 = fadd contract float %273, %282
  br label %284

284:                                              ; preds = %277, %272
  %285 = phi float [ %283, %277 ], [ %273, %272 ]
  %286 = getelementptr inbounds i8, ptr %2, i64 92
  %287 = load i32, ptr %286, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !44
  %288 = icmp eq i32 %287, 0
  br i1 %288, label %296, label %289

289:                                              ; preds = %284
  %290 = mul nsw i32 %5, 23
  %291 = add nsw i32 %290, %11
  %292 = sext i32 %291 to i64
  %293 = getelementptr inbounds float, ptr %0, i64 %292
  %294 = load float, ptr %293, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %295 = fadd contract float %285, %294
  br label %296

296:                                              ; preds = %289, %284
  %297 = phi float [ %295, %289 ], [ %285, %284 ]
  %298 = getelementptr inbounds i8, ptr %2, i64 96
  %299 = load i32, ptr %298, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !45
  %300 = icmp eq i32 %299, 0
  br i1 %300, label %308, label %301

301:                                              ; preds = %296
  %302 = mul nsw i32 %5, 24
  %303 = add nsw i32 %302, %11
  %304 = sext i32 %303 to i64
  %305 = getelementptr inbounds float, ptr %0, i64 %304
  %306 = load float, ptr %305, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %307 = fadd contract float %297, %306
  br label %308

308:                                              ; preds = %301, %296
  %309 = phi float [ %307, %301 ], [ %297, %296 ]
  %310 = getelementptr inbounds i8, ptr %2, i64 100
  %311 = load i32, ptr %310, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !46
  %312 = icmp eq i32 %311, 0
  br i1 %312, label %320, label %313

313:                                              ; preds = %308
  %314 = mul nsw i32 %5, 25
  %315 = add nsw i32 %314, %11
  %316 = sext i32 %315 to i64
  %317 = getelementptr inbounds float, ptr %0, i64 %316
  %318 = load float, ptr %317, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %319 = fadd contract float %309, %318
  br label %320

320:                                              ; preds = %313, %308
  %321 = phi float [ %319, %313 ], [ %309, %308 ]
  %322 = getelementptr inbounds i8, ptr %2, i64 104
  %323 = load i32, ptr %322, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !47
  %324 = icmp eq i32 %323, 0
  br i1 %324, label %332, label %325

325:                                              ; preds = %320
  %326 = mul nsw i32 %5, 26
  %327 = add nsw i32 %326, %11
  %328 = sext i32 %327 to i64
  %329 = getelementptr inbounds float, ptr %0, i64 %328
  %330 = load float, ptr %329, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %331 = fadd contract float %321, %330
  br label %332

332:                                              ; preds = %325, %320
  %333 = phi float [ %331, %325 ], [ %321, %320 ]
  %334 = getelementptr inbounds i8, ptr %2, i64 108
  %335 = load i32, ptr %334, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !48
  %336 = icmp eq i32 %335, 0
  br i1 %336, label %344, label %337

337:                                              ; preds = %332
  %338 = mul nsw i32 %5, 27
  %339 = add nsw i32 %338, %11
  %340 = sext i32 %339 to i64
  %341 = getelementptr inbounds float, ptr %0, i64 %340
  %342 = load float, ptr %341, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %343 = fadd contract float %333, %342
  br label %344

344:                                              ; preds = %337, %332
  %345 = phi float [ %343, %337 ], [ %333, %332 ]
  %346 = getelementptr inbounds i8, ptr %2, i64 112
  %347 = load i32, ptr %346, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !49
  %348 = icmp eq i32 %347, 0
  br i1 %348, label %356, label %349

349:                                              ; preds = %344
  %350 = mul nsw i32 %5, 28
  %351 = add nsw i32 %350, %11
  %352 = sext i32 %351 to i64
  %353 = getelementptr inbounds float, ptr %0, i64 %352
  %354 = load float, ptr %353, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %355 = fadd contract float %345, %354
  br label %356

356:                                              ; preds = %349, %344
  %357 = phi float [ %355, %349 ], [ %345, %344 ]
  %358 = getelementptr inbounds i8, ptr %2, i64 116
  %359 = load i32, ptr %358, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !50
  %360 = icmp eq i32 %359, 0
  br i1 %360, label %368, label %361

361:                                              ; preds = %356
  %362 = mul nsw i32 %5, 29
  %363 = add nsw i32 %362, %11
  %364 = sext i32 %363 to i64
  %365 = getelementptr inbounds float, ptr %0, i64 %364
  %366 = load float, ptr %365, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %367 = fadd contract float %357, %366
  br label %368

368:                                              ; preds = %361, %356
  %369 = phi float [ %367, %361 ], [ %357, %356 ]
  %370 = getelementptr inbounds i8, ptr %2, i64 120
  %371 = load i32, ptr %370, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !51
  %372 = icmp eq i32 %371, 0
  br i1 %372, label %380, label %373

373:                                              ; preds = %368
  %374 = mul nsw i32 %5, 30
  %375 = add nsw i32 %374, %11
  %376 = sext i32 %375 to i64
  %377 = getelementptr inbounds float, ptr %0, i64 %376
  %378 = load float, ptr %377, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %379 = fadd contract float %369, %378
  br label %380

380:                                              ; preds = %373, %368
  %381 = phi float [ %379, %373 ], [ %369, %368 ]
  %382 = getelementptr inbounds i8, ptr %2, i64 124
  %383 = load i32, ptr %382, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !52
  %384 = icmp eq i32 %383, 0
  br i1 %384, label %392, label %385

385:                                              ; preds = %380
  %386 = mul nsw i32 %5, 31
  %387 = add nsw i32 %386, %11
  %388 = sext i32 %387 to i64
  %389 = getelementptr inbounds float, ptr %0, i64 %388
  %390 = load float, ptr %389, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %391 = fadd contract float %381, %390
  br label %392

392:                                              ; preds = %385, %380
  %393 = phi float [ %391, %385 ], [ %381, %380 ]
  %394 = getelementptr inbounds i8, ptr %2, i64 128
  %395 = load i32, ptr %394, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !53
  %396 = icmp eq i32 %395, 0
  br i1 %396, label %404, label %397

397:                                              ; preds = %392
  %398 = shl nsw i32 %5, 5
  %399 = add nsw i32 %398, %11
  %400 = sext i32 %399 to i64
  %401 = getelementptr inbounds float, ptr %0, i64 %400
  %402 = load float, ptr %401, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %403 = fadd contract float %393, %402
  br label %404

404:                                              ; preds = %397, %392
  %405 = phi float [ %403, %397 ], [ %393, %392 ]
  %406 = getelementptr inbounds i8, ptr %2, i64 132
  %407 = load i32, ptr %406, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !54
  %408 = icmp eq i32 %407, 0
  br i1 %408, label %416, label %409

409:                                              ; preds = %404
  %410 = mul nsw i32 %5, 33
  %411 = add nsw i32 %410, %11
  %412 = sext i32 %411 to i64
  %413 = getelementptr inbounds float, ptr %0, i64 %412
  %414 = load float, ptr %413, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %415 = fadd contract float %405, %414
  br label %416

416:                                              ; preds = %409, %404
  %417 = phi float [ %415, %409 ], [ %405, %404 ]
  %418 = getelementptr inbounds i8, ptr %2, i64 136
  %419 = load i32, ptr %418, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !55
  %420 = icmp eq i32 %419, 0
  br i1 %420, label %428, label %421

421:                                              ; preds = %416
  %422 = mul nsw i32 %5, 34
  %423 = add nsw i32 %422, %11
  %424 = sext i32 %423 to i64
  %425 = getelementptr inbounds float, ptr %0, i64 %424
  %426 = load float, ptr %425, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %427 = fadd contract float %417, %426
  br label %428

428:                                              ; preds = %421, %416
  %429 = phi float [ %427, %421 ], [ %417, %416 ]
  %430 = getelementptr inbounds i8, ptr %2, i64 140
  %431 = load i32, ptr %430, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !56
  %432 = icmp eq i32 %431, 0
  br i1 %432, label %440, label %433

433:                                              ; preds = %428
  %434 = mul nsw i32 %5, 35
  %435 = add nsw i32 %434, %11
  %436 = sext i32 %435 to i64
  %437 = getelementptr inbounds float, ptr %0, i64 %436
  %438 = load float, ptr %437, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %439 = fadd contract float %429, %438
  br label %440

440:                                              ; preds = %433, %428
  %441 = phi float [ %439, %433 ], [ %429, %428 ]
  %442 = getelementptr inbounds i8, ptr %2, i64 144
  %443 = load i32, ptr %442, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !57
  %444 = icmp eq i32 %443, 0
  br i1 %444, label %452, label %445

445:                                              ; preds = %440
  %446 = mul nsw i32 %5, 36
  %447 = add nsw i32 %446, %11
  %448 = sext i32 %447 to i64
  %449 = getelementptr inbounds float, ptr %0, i64 %448
  %450 = load float, ptr %449, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %451 = fadd contract float %441, %450
  br label %452

452:                                              ; preds = %445, %440
  %453 = phi float [ %451, %445 ], [ %441, %440 ]
  %454 = getelementptr inbounds i8, ptr %2, i64 148
  %455 = load i32, ptr %454, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !58
  %456 = icmp eq i32 %455, 0
  br i1 %456, label %464, label %457

457:                                              ; preds = %452
  %458 = mul nsw i32 %5, 37
  %459 = add nsw i32 %458, %11
  %460 = sext i32 %459 to i64
  %461 = getelementptr inbounds float, ptr %0, i64 %460
  %462 = load float, ptr %461, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %463 = fadd contract float %453, %462
  br label %464

464:                                              ; preds = %457, %452
  %465 = phi float [ %463, %457 ], [ %453, %452 ]
  %466 = getelementptr inbounds i8, ptr %2, i64 152
  %467 = load i32, ptr %466, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !59
  %468 = icmp eq i32 %467, 0
  br i1 %468, label %476, label %469

469:                                              ; preds = %464
  %470 = mul nsw i32 %5, 38
  %471 = add nsw i32 %470, %11
  %472 = sext i32 %471 to i64
  %473 = getelementptr inbounds float, ptr %0, i64 %472
  %474 = load float, ptr %473, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %475 = fadd contract float %465, %474
  br label %476

476:                                              ; preds = %469, %464
  %477 = phi float [ %475, %469 ], [ %465, %464 ]
  %478 = getelementptr inbounds i8, ptr %2, i64 156
  %479 = load i32, ptr %478, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !60
  %480 = icmp eq i32 %479, 0
  br i1 %480, label %488, label %481

481:                                              ; preds = %476
  %482 = mul nsw i32 %5, 39
  %483 = add nsw i32 %482, %11
  %484 = sext i32 %483 to i64
  %485 = getelementptr inbounds float, ptr %0, i64 %484
  %486 = load float, ptr %485, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %487 = fadd contract float %477, %486
  br label %488

488:                                              ; preds = %481, %476
  %489 = phi float [ %487, %481 ], [ %477, %476 ]
  %490 = getelementptr inbounds i8, ptr %2, i64 160
  %491 = load i32, ptr %490, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !61
  %492 = icmp eq i32 %491, 0
  br i1 %492, label %500, label %493

493:                                              ; preds = %488
  %494 = mul nsw i32 %5, 40
  %495 = add nsw i32 %494, %11
  %496 = sext i32 %495 to i64
  %497 = getelementptr inbounds float, ptr %0, i64 %496
  %498 = load float, ptr %497, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %499 = fadd contract float %489, %498
  br label %500

500:                                              ; preds = %493, %488
  %501 = phi float [ %499, %493 ], [ %489, %488 ]
  %502 = getelementptr inbounds i8, ptr %2, i64 164
  %503 = load i32, ptr %502, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !62
  %504 = icmp eq i32 %503, 0
  br i1 %504, label %512, label %505

505:                                              ; preds = %500
  %506 = mul nsw i32 %5, 41
  %507 = add nsw i32 %506, %11
  %508 = sext i32 %507 to i64
  %509 = getelementptr inbounds float, ptr %0, i64 %508
  %510 = load float, ptr %509, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %511 = fadd contract float %501, %510
  br label %512

512:                                              ; preds = %505, %500
  %513 = phi float [ %511, %505 ], [ %501, %500 ]
  %514 = getelementptr inbounds i8, ptr %2, i64 168
  %515 = load i32, ptr %514, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !63
  %516 = icmp eq i32 %515, 0
  br i1 %516, label %524, label %517

517:                                              ; preds = %512
  %518 = mul nsw i32 %5, 42
  %519 = add nsw i32 %518, %11
  %520 = sext i32 %519 to i64
  %521 = getelementptr inbounds float, ptr %0, i64 %520
  %522 = load float, ptr %521, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %523 = fadd contract float %513, %522
  br label %524

524:                                              ; preds = %517, %512
  %525 = phi float [ %523, %517 ], [ %513, %512 ]
  %526 = getelementptr inbounds i8, ptr %2, i64 172
  %527 = load i32, ptr %526, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !64
  %528 = icmp eq i32 %527, 0
  br i1 %528, label %536, label %529

529:                                              ; preds = %524
  %530 = mul nsw i32 %5, 43
  %531 = add nsw i32 %530, %11
  %532 = sext i32 %531 to i64
  %533 = getelementptr inbounds float, ptr %0, i64 %532
  %534 = load float, ptr %533, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %535 = fadd contract float %525, %534
  br label %536

536:                                              ; preds = %529, %524
  %537 = phi float [ %535, %529 ], [ %525, %524 ]
  %538 = getelementptr inbounds i8, ptr %2, i64 176
  %539 = load i32, ptr %538, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !65
  %540 = icmp eq i32 %539, 0
  br i1 %540, label %548, label %541

541:                                              ; preds = %536
  %542 = mul nsw i32 %5, 44
  %543 = add nsw i32 %542, %11
  %544 = sext i32 %543 to i64
  %545 = getelementptr inbounds float, ptr %0, i64 %544
  %546 = load float, ptr %545, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %547 = fadd contract float %537, %546
  br label %548

548:                                              ; preds = %541, %536
  %549 = phi float [ %547, %541 ], [ %537, %536 ]
  %550 = getelementptr inbounds i8, ptr %2, i64 180
  %551 = load i32, ptr %550, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !66
  %552 = icmp eq i32 %551, 0
  br i1 %552, label %560, label %553

553:                                              ; preds = %548
  %554 = mul nsw i32 %5, 45
  %555 = add nsw i32 %554, %11
  %556 = sext i32 %555 to i64
  %557 = getelementptr inbounds float, ptr %0, i64 %556
  %558 = load float, ptr %557, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %559 = fadd contract float %549, %558
  br label %560

560:                                              ; preds = %553, %548
  %561 = phi float [ %559, %553 ], [ %549, %548 ]
  %562 = getelementptr inbounds i8, ptr %2, i64 184
  %563 = load i32, ptr %562, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !67
  %564 = icmp eq i32 %563, 0
  br i1 %564, label %572, label %565

565:                                              ; preds = %560
  %566 = mul nsw i32 %5, 46
  %567 = add nsw i32 %566, %11
  %568 = sext i32 %567 to i64
  %569 = getelementptr inbounds float, ptr %0, i64 %568
  %570 = load float, ptr %569, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %571 = fadd contract float %561, %570
  br label %572

572:                                              ; preds = %565, %560
  %573 = phi float [ %571, %565 ], [ %561, %560 ]
  %574 = getelementptr inbounds i8, ptr %2, i64 188
  %575 = load i32, ptr %574, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !68
  %576 = icmp eq i32 %575, 0
  br i1 %576, label %584, label %577

577:                                              ; preds = %572
  %578 = mul nsw i32 %5, 47
  %579 = add nsw i32 %578, %11
  %580 = sext i32 %579 to i64
  %581 = getelementptr inbounds float, ptr %0, i64 %580
  %582 = load float, ptr %581, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %583 = fadd contract float %573, %582
  br label %584

584:                                              ; preds = %577, %572
  %585 = phi float [ %583, %577 ], [ %573, %572 ]
  %586 = getelementptr inbounds i8, ptr %2, i64 192
  %587 = load i32, ptr %586, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !69
  %588 = icmp eq i32 %587, 0
  br i1 %588, label %596, label %589

589:                                              ; preds = %584
  %590 = mul nsw i32 %5, 48
  %591 = add nsw i32 %590, %11
  %592 = sext i32 %591 to i64
  %593 = getelementptr inbounds float, ptr %0, i64 %592
  %594 = load float, ptr %593, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %595 = fadd contract float %585, %594
  br label %596

596:                                              ; preds = %589, %584
  %597 = phi float [ %595, %589 ], [ %585, %584 ]
  %598 = getelementptr inbounds i8, ptr %2, i64 196
  %599 = load i32, ptr %598, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !70
  %600 = icmp eq i32 %599, 0
  br i1 %600, label %608, label %601

601:                                              ; preds = %596
  %602 = mul nsw i32 %5, 49
  %603 = add nsw i32 %602, %11
  %604 = sext i32 %603 to i64
  %605 = getelementptr inbounds float, ptr %0, i64 %604
  %606 = load float, ptr %605, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %607 = fadd contract float %597, %606
  br label %608

608:                                              ; preds = %601, %596
  %609 = phi float [ %607, %601 ], [ %597, %596 ]
  %610 = getelementptr inbounds i8, ptr %2, i64 200
  %611 = load i32, ptr %610, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !71
  %612 = icmp eq i32 %611, 0
  br i1 %612, label %620, label %613

613:                                              ; preds = %608
  %614 = mul nsw i32 %5, 50
  %615 = add nsw i32 %614, %11
  %616 = sext i32 %615 to i64
  %617 = getelementptr inbounds float, ptr %0, i64 %616
  %618 = load float, ptr %617, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %619 = fadd contract float %609, %618
  br label %620

620:                                              ; preds = %613, %608
  %621 = phi float [ %619, %613 ], [ %609, %608 ]
  %622 = getelementptr inbounds i8, ptr %2, i64 204
  %623 = load i32, ptr %622, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !72
  %624 = icmp eq i32 %623, 0
  br i1 %624, label %632, label %625

625:                                              ; preds = %620
  %626 = mul nsw i32 %5, 51
  %627 = add nsw i32 %626, %11
  %628 = sext i32 %627 to i64
  %629 = getelementptr inbounds float, ptr %0, i64 %628
  %630 = load float, ptr %629, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %631 = fadd contract float %621, %630
  br label %632

632:                                              ; preds = %625, %620
  %633 = phi float [ %631, %625 ], [ %621, %620 ]
  %634 = getelementptr inbounds i8, ptr %2, i64 208
  %635 = load i32, ptr %634, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !73
  %636 = icmp eq i32 %635, 0
  br i1 %636, label %644, label %637

637:                                              ; preds = %632
  %638 = mul nsw i32 %5, 52
  %639 = add nsw i32 %638, %11
  %640 = sext i32 %639 to i64
  %641 = getelementptr inbounds float, ptr %0, i64 %640
  %642 = load float, ptr %641, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %643 = fadd contract float %633, %642
  br label %644

644:                                              ; preds = %637, %632
  %645 = phi float [ %643, %637 ], [ %633, %632 ]
  %646 = getelementptr inbounds i8, ptr %2, i64 212
  %647 = load i32, ptr %646, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !74
  %648 = icmp eq i32 %647, 0
  br i1 %648, label %656, label %649

649:                                              ; preds = %644
  %650 = mul nsw i32 %5, 53
  %651 = add nsw i32 %650, %11
  %652 = sext i32 %651 to i64
  %653 = getelementptr inbounds float, ptr %0, i64 %652
  %654 = load float, ptr %653, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %655 = fadd contract float %645, %654
  br label %656

656:                                              ; preds = %649, %644
  %657 = phi float [ %655, %649 ], [ %645, %644 ]
  %658 = getelementptr inbounds i8, ptr %2, i64 216
  %659 = load i32, ptr %658, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !75
  %660 = icmp eq i32 %659, 0
  br i1 %660, label %668, label %661

661:                                              ; preds = %656
  %662 = mul nsw i32 %5, 54
  %663 = add nsw i32 %662, %11
  %664 = sext i32 %663 to i64
  %665 = getelementptr inbounds float, ptr %0, i64 %664
  %666 = load float, ptr %665, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %667 = fadd contract float %657, %666
  br label %668

668:                                              ; preds = %661, %656
  %669 = phi float [ %667, %661 ], [ %657, %656 ]
  %670 = getelementptr inbounds i8, ptr %2, i64 220
  %671 = load i32, ptr %670, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !76
  %672 = icmp eq i32 %671, 0
  br i1 %672, label %680, label %673

673:                                              ; preds = %668
  %674 = mul nsw i32 %5, 55
  %675 = add nsw i32 %674, %11
  %676 = sext i32 %675 to i64
  %677 = getelementptr inbounds float, ptr %0, i64 %676
  %678 = load float, ptr %677, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %679 = fadd contract float %669, %678
  br label %680

680:                                              ; preds = %673, %668
  %681 = phi float [ %679, %673 ], [ %669, %668 ]
  %682 = getelementptr inbounds i8, ptr %2, i64 224
  %683 = load i32, ptr %682, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !77
  %684 = icmp eq i32 %683, 0
  br i1 %684, label %692, label %685

685:                                              ; preds = %680
  %686 = mul nsw i32 %5, 56
  %687 = add nsw i32 %686, %11
  %688 = sext i32 %687 to i64
  %689 = getelementptr inbounds float, ptr %0, i64 %688
  %690 = load float, ptr %689, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %691 = fadd contract float %681, %690
  br label %692

692:                                              ; preds = %685, %680
  %693 = phi float [ %691, %685 ], [ %681, %680 ]
  %694 = getelementptr inbounds i8, ptr %2, i64 228
  %695 = load i32, ptr %694, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !78
  %696 = icmp eq i32 %695, 0
  br i1 %696, label %704, label %697

697:                                              ; preds = %692
  %698 = mul nsw i32 %5, 57
  %699 = add nsw i32 %698, %11
  %700 = sext i32 %699 to i64
  %701 = getelementptr inbounds float, ptr %0, i64 %700
  %702 = load float, ptr %701, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %703 = fadd contract float %693, %702
  br label %704

704:                                              ; preds = %697, %692
  %705 = phi float [ %703, %697 ], [ %693, %692 ]
  %706 = getelementptr inbounds i8, ptr %2, i64 232
  %707 = load i32, ptr %706, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !79
  %708 = icmp eq i32 %707, 0
  br i1 %708, label %716, label %709

709:                                              ; preds = %704
  %710 = mul nsw i32 %5, 58
  %711 = add nsw i32 %710, %11
  %712 = sext i32 %711 to i64
  %713 = getelementptr inbounds float, ptr %0, i64 %712
  %714 = load float, ptr %713, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %715 = fadd contract float %705, %714
  br label %716

716:                                              ; preds = %709, %704
  %717 = phi float [ %715, %709 ], [ %705, %704 ]
  %718 = getelementptr inbounds i8, ptr %2, i64 236
  %719 = load i32, ptr %718, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !80
  %720 = icmp eq i32 %719, 0
  br i1 %720, label %728, label %721

721:                                              ; preds = %716
  %722 = mul nsw i32 %5, 59
  %723 = add nsw i32 %722, %11
  %724 = sext i32 %723 to i64
  %725 = getelementptr inbounds float, ptr %0, i64 %724
  %726 = load float, ptr %725, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %727 = fadd contract float %717, %726
  br label %728

728:                                              ; preds = %721, %716
  %729 = phi float [ %727, %721 ], [ %717, %716 ]
  %730 = getelementptr inbounds i8, ptr %2, i64 240
  %731 = load i32, ptr %730, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !81
  %732 = icmp eq i32 %731, 0
  br i1 %732, label %740, label %733

733:                                              ; preds = %728
  %734 = mul nsw i32 %5, 60
  %735 = add nsw i32 %734, %11
  %736 = sext i32 %735 to i64
  %737 = getelementptr inbounds float, ptr %0, i64 %736
  %738 = load float, ptr %737, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %739 = fadd contract float %729, %738
  br label %740

740:                                              ; preds = %733, %728
  %741 = phi float [ %739, %733 ], [ %729, %728 ]
  %742 = getelementptr inbounds i8, ptr %2, i64 244
  %743 = load i32, ptr %742, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !82
  %744 = icmp eq i32 %743, 0
  br i1 %744, label %752, label %745

745:                                              ; preds = %740
  %746 = mul nsw i32 %5, 61
  %747 = add nsw i32 %746, %11
  %748 = sext i32 %747 to i64
  %749 = getelementptr inbounds float, ptr %0, i64 %748
  %750 = load float, ptr %749, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %751 = fadd contract float %741, %750
  br label %752

752:                                              ; preds = %745, %740
  %753 = phi float [ %751, %745 ], [ %741, %740 ]
  %754 = getelementptr inbounds i8, ptr %2, i64 248
  %755 = load i32, ptr %754, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !83
  %756 = icmp eq i32 %755, 0
  br i1 %756, label %764, label %757

757:                                              ; preds = %752
  %758 = mul nsw i32 %5, 62
  %759 = add nsw i32 %758, %11
  %760 = sext i32 %759 to i64
  %761 = getelementptr inbounds float, ptr %0, i64 %760
  %762 = load float, ptr %761, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %763 = fadd contract float %753, %762
  br label %764

764:                                              ; preds = %757, %752
  %765 = phi float [ %763, %757 ], [ %753, %752 ]
  %766 = getelementptr inbounds i8, ptr %2, i64 252
  %767 = load i32, ptr %766, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !84
  %768 = icmp eq i32 %767, 0
  br i1 %768, label %776, label %769

769:                                              ; preds = %764
  %770 = mul nsw i32 %5, 63
  %771 = add nsw i32 %770, %11
  %772 = sext i32 %771 to i64
  %773 = getelementptr inbounds float, ptr %0, i64 %772
  %774 = load float, ptr %773, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %775 = fadd contract float %765, %774
  br label %776

776:                                              ; preds = %769, %764
  %777 = phi float [ %775, %769 ], [ %765, %764 ]
  %778 = getelementptr inbounds i8, ptr %2, i64 256
  %779 = load i32, ptr %778, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !85
  %780 = icmp eq i32 %779, 0
  br i1 %780, label %788, label %781

781:                                              ; preds = %776
  %782 = shl nsw i32 %5, 6
  %783 = add nsw i32 %782, %11
  %784 = sext i32 %783 to i64
  %785 = getelementptr inbounds float, ptr %0, i64 %784
  %786 = load float, ptr %785, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %787 = fadd contract float %777, %786
  br label %788

788:                                              ; preds = %781, %776
  %789 = phi float [ %787, %781 ], [ %777, %776 ]
  %790 = getelementptr inbounds i8, ptr %2, i64 260
  %791 = load i32, ptr %790, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !86
  %792 = icmp eq i32 %791, 0
  br i1 %792, label %800, label %793

793:                                              ; preds = %788
  %794 = mul nsw i32 %5, 65
  %795 = add nsw i32 %794, %11
  %796 = sext i32 %795 to i64
  %797 = getelementptr inbounds float, ptr %0, i64 %796
  %798 = load float, ptr %797, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %799 = fadd contract float %789, %798
  br label %800

800:                                              ; preds = %793, %788
  %801 = phi float [ %799, %793 ], [ %789, %788 ]
  %802 = getelementptr inbounds i8, ptr %2, i64 264
  %803 = load i32, ptr %802, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !87
  %804 = icmp eq i32 %803, 0
  br i1 %804, label %812, label %805

805:                                              ; preds = %800
  %806 = mul nsw i32 %5, 66
  %807 = add nsw i32 %806, %11
  %808 = sext i32 %807 to i64
  %809 = getelementptr inbounds float, ptr %0, i64 %808
  %810 = load float, ptr %809, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %811 = fadd contract float %801, %810
  br label %812

812:                                              ; preds = %805, %800
  %813 = phi float [ %811, %805 ], [ %801, %800 ]
  %814 = getelementptr inbounds i8, ptr %2, i64 268
  %815 = load i32, ptr %814, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !88
  %816 = icmp eq i32 %815, 0
  br i1 %816, label %824, label %817

817:                                              ; preds = %812
  %818 = mul nsw i32 %5, 67
  %819 = add nsw i32 %818, %11
  %820 = sext i32 %819 to i64
  %821 = getelementptr inbounds float, ptr %0, i64 %820
  %822 = load float, ptr %821, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %823 = fadd contract float %813, %822
  br label %824

824:                                              ; preds = %817, %812
  %825 = phi float [ %823, %817 ], [ %813, %812 ]
  %826 = getelementptr inbounds i8, ptr %2, i64 272
  %827 = load i32, ptr %826, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !89
  %828 = icmp eq i32 %827, 0
  br i1 %828, label %836, label %829

829:                                              ; preds = %824
  %830 = mul nsw i32 %5, 68
  %831 = add nsw i32 %830, %11
  %832 = sext i32 %831 to i64
  %833 = getelementptr inbounds float, ptr %0, i64 %832
  %834 = load float, ptr %833, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %835 = fadd contract float %825, %834
  br label %836

836:                                              ; preds = %829, %824
  %837 = phi float [ %835, %829 ], [ %825, %824 ]
  %838 = getelementptr inbounds i8, ptr %2, i64 276
  %839 = load i32, ptr %838, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !90
  %840 = icmp eq i32 %839, 0
  br i1 %840, label %848, label %841

841:                                              ; preds = %836
  %842 = mul nsw i32 %5, 69
  %843 = add nsw i32 %842, %11
  %844 = sext i32 %843 to i64
  %845 = getelementptr inbounds float, ptr %0, i64 %844
  %846 = load float, ptr %845, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %847 = fadd contract float %837, %846
  br label %848

848:                                              ; preds = %841, %836
  %849 = phi float [ %847, %841 ], [ %837, %836 ]
  %850 = getelementptr inbounds i8, ptr %2, i64 280
  %851 = load i32, ptr %850, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !91
  %852 = icmp eq i32 %851, 0
  br i1 %852, label %860, label %853

853:                                              ; preds = %848
  %854 = mul nsw i32 %5, 70
  %855 = add nsw i32 %854, %11
  %856 = sext i32 %855 to i64
  %857 = getelementptr inbounds float, ptr %0, i64 %856
  %858 = load float, ptr %857, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %859 = fadd contract float %849, %858
  br label %860

860:                                              ; preds = %853, %848
  %861 = phi float [ %859, %853 ], [ %849, %848 ]
  %862 = getelementptr inbounds i8, ptr %2, i64 284
  %863 = load i32, ptr %862, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !92
  %864 = icmp eq i32 %863, 0
  br i1 %864, label %872, label %865

865:                                              ; preds = %860
  %866 = mul nsw i32 %5, 71
  %867 = add nsw i32 %866, %11
  %868 = sext i32 %867 to i64
  %869 = getelementptr inbounds float, ptr %0, i64 %868
  %870 = load float, ptr %869, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %871 = fadd contract float %861, %870
  br label %872

872:                                              ; preds = %865, %860
  %873 = phi float [ %871, %865 ], [ %861, %860 ]
  %874 = getelementptr inbounds i8, ptr %2, i64 288
  %875 = load i32, ptr %874, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !93
  %876 = icmp eq i32 %875, 0
  br i1 %876, label %884, label %877

877:                                              ; preds = %872
  %878 = mul nsw i32 %5, 72
  %879 = add nsw i32 %878, %11
  %880 = sext i32 %879 to i64
  %881 = getelementptr inbounds float, ptr %0, i64 %880
  %882 = load float, ptr %881, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %883 = fadd contract float %873, %882
  br label %884

884:                                              ; preds = %877, %872
  %885 = phi float [ %883, %877 ], [ %873, %872 ]
  %886 = getelementptr inbounds i8, ptr %2, i64 292
  %887 = load i32, ptr %886, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !94
  %888 = icmp eq i32 %887, 0
  br i1 %888, label %896, label %889

889:                                              ; preds = %884
  %890 = mul nsw i32 %5, 73
  %891 = add nsw i32 %890, %11
  %892 = sext i32 %891 to i64
  %893 = getelementptr inbounds float, ptr %0, i64 %892
  %894 = load float, ptr %893, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %895 = fadd contract float %885, %894
  br label %896

896:                                              ; preds = %889, %884
  %897 = phi float [ %895, %889 ], [ %885, %884 ]
  %898 = getelementptr inbounds i8, ptr %2, i64 296
  %899 = load i32, ptr %898, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !95
  %900 = icmp eq i32 %899, 0
  br i1 %900, label %908, label %901

901:                                              ; preds = %896
  %902 = mul nsw i32 %5, 74
  %903 = add nsw i32 %902, %11
  %904 = sext i32 %903 to i64
  %905 = getelementptr inbounds float, ptr %0, i64 %904
  %906 = load float, ptr %905, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %907 = fadd contract float %897, %906
  br label %908

908:                                              ; preds = %901, %896
  %909 = phi float [ %907, %901 ], [ %897, %896 ]
  %910 = getelementptr inbounds i8, ptr %2, i64 300
  %911 = load i32, ptr %910, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !96
  %912 = icmp eq i32 %911, 0
  br i1 %912, label %920, label %913

913:                                              ; preds = %908
  %914 = mul nsw i32 %5, 75
  %915 = add nsw i32 %914, %11
  %916 = sext i32 %915 to i64
  %917 = getelementptr inbounds float, ptr %0, i64 %916
  %918 = load float, ptr %917, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %919 = fadd contract float %909, %918
  br label %920

920:                                              ; preds = %913, %908
  %921 = phi float [ %919, %913 ], [ %909, %908 ]
  %922 = getelementptr inbounds i8, ptr %2, i64 304
  %923 = load i32, ptr %922, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !97
  %924 = icmp eq i32 %923, 0
  br i1 %924, label %932, label %925

925:                                              ; preds = %920
  %926 = mul nsw i32 %5, 76
  %927 = add nsw i32 %926, %11
  %928 = sext i32 %927 to i64
  %929 = getelementptr inbounds float, ptr %0, i64 %928
  %930 = load float, ptr %929, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %931 = fadd contract float %921, %930
  br label %932

932:                                              ; preds = %925, %920
  %933 = phi float [ %931, %925 ], [ %921, %920 ]
  %934 = getelementptr inbounds i8, ptr %2, i64 308
  %935 = load i32, ptr %934, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !98
  %936 = icmp eq i32 %935, 0
  br i1 %936, label %944, label %937

937:                                              ; preds = %932
  %938 = mul nsw i32 %5, 77
  %939 = add nsw i32 %938, %11
  %940 = sext i32 %939 to i64
  %941 = getelementptr inbounds float, ptr %0, i64 %940
  %942 = load float, ptr %941, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %943 = fadd contract float %933, %942
  br label %944

944:                                              ; preds = %937, %932
  %945 = phi float [ %943, %937 ], [ %933, %932 ]
  %946 = getelementptr inbounds i8, ptr %2, i64 312
  %947 = load i32, ptr %946, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !99
  %948 = icmp eq i32 %947, 0
  br i1 %948, label %956, label %949

949:                                              ; preds = %944
  %950 = mul nsw i32 %5, 78
  %951 = add nsw i32 %950, %11
  %952 = sext i32 %951 to i64
  %953 = getelementptr inbounds float, ptr %0, i64 %952
  %954 = load float, ptr %953, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %955 = fadd contract float %945, %954
  br label %956

956:                                              ; preds = %949, %944
  %957 = phi float [ %955, %949 ], [ %945, %944 ]
  %958 = getelementptr inbounds i8, ptr %2, i64 316
  %959 = load i32, ptr %958, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !100
  %960 = icmp eq i32 %959, 0
  br i1 %960, label %968, label %961

961:                                              ; preds = %956
  %962 = mul nsw i32 %5, 79
  %963 = add nsw i32 %962, %11
  %964 = sext i32 %963 to i64
  %965 = getelementptr inbounds float, ptr %0, i64 %964
  %966 = load float, ptr %965, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %967 = fadd contract float %957, %966
  br label %968

968:                                              ; preds = %961, %956
  %969 = phi float [ %967, %961 ], [ %957, %956 ]
  %970 = getelementptr inbounds i8, ptr %2, i64 320
  %971 = load i32, ptr %970, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !101
  %972 = icmp eq i32 %971, 0
  br i1 %972, label %980, label %973

973:                                              ; preds = %968
  %974 = mul nsw i32 %5, 80
  %975 = add nsw i32 %974, %11
  %976 = sext i32 %975 to i64
  %977 = getelementptr inbounds float, ptr %0, i64 %976
  %978 = load float, ptr %977, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %979 = fadd contract float %969, %978
  br label %980

980:                                              ; preds = %973, %968
  %981 = phi float [ %979, %973 ], [ %969, %968 ]
  %982 = getelementptr inbounds i8, ptr %2, i64 324
  %983 = load i32, ptr %982, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !102
  %984 = icmp eq i32 %983, 0
  br i1 %984, label %992, label %985

985:                                              ; preds = %980
  %986 = mul nsw i32 %5, 81
  %987 = add nsw i32 %986, %11
  %988 = sext i32 %987 to i64
  %989 = getelementptr inbounds float, ptr %0, i64 %988
  %990 = load float, ptr %989, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %991 = fadd contract float %981, %990
  br label %992

992:                                              ; preds = %985, %980
  %993 = phi float [ %991, %985 ], [ %981, %980 ]
  %994 = getelementptr inbounds i8, ptr %2, i64 328
  %995 = load i32, ptr %994, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !103
  %996 = icmp eq i32 %995, 0
  br i1 %996, label %1004, label %997

997:                                              ; preds = %992
  %998 = mul nsw i32 %5, 82
  %999 = add nsw i32 %998, %11
  %1000 = sext i32 %999 to i64
  %1001 = getelementptr inbounds float, ptr %0, i64 %1000
  %1002 = load float, ptr %1001, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1003 = fadd contract float %993, %1002
  br label %1004

1004:                                             ; preds = %997, %992
  %1005 = phi float [ %1003, %997 ], [ %993, %992 ]
  %1006 = getelementptr inbounds i8, ptr %2, i64 332
  %1007 = load i32, ptr %1006, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !104
  %1008 = icmp eq i32 %1007, 0
  br i1 %1008, label %1016, label %1009

1009:                                             ; preds = %1004
  %1010 = mul nsw i32 %5, 83
  %1011 = add nsw i32 %1010, %11
  %1012 = sext i32 %1011 to i64
  %1013 = getelementptr inbounds float, ptr %0, i64 %1012
  %1014 = load float, ptr %1013, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1015 = fadd contract float %1005, %1014
  br label %1016

1016:                                             ; preds = %1009, %1004
  %1017 = phi float [ %1015, %1009 ], [ %1005, %1004 ]
  %1018 = getelementptr inbounds i8, ptr %2, i64 336
  %1019 = load i32, ptr %1018, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !105
  %1020 = icmp eq i32 %1019, 0
  br i1 %1020, label %1028, label %1021

1021:                                             ; preds = %1016
  %1022 = mul nsw i32 %5, 84
  %1023 = add nsw i32 %1022, %11
  %1024 = sext i32 %1023 to i64
  %1025 = getelementptr inbounds float, ptr %0, i64 %1024
  %1026 = load float, ptr %1025, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1027 = fadd contract float %1017, %1026
  br label %1028

1028:                                             ; preds = %1021, %1016
  %1029 = phi float [ %1027, %1021 ], [ %1017, %1016 ]
  %1030 = getelementptr inbounds i8, ptr %2, i64 340
  %1031 = load i32, ptr %1030, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !106
  %1032 = icmp eq i32 %1031, 0
  br i1 %1032, label %1040, label %1033

1033:                                             ; preds = %1028
  %1034 = mul nsw i32 %5, 85
  %1035 = add nsw i32 %1034, %11
  %1036 = sext i32 %1035 to i64
  %1037 = getelementptr inbounds float, ptr %0, i64 %1036
  %1038 = load float, ptr %1037, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1039 = fadd contract float %1029, %1038
  br label %1040

1040:                                             ; preds = %1033, %1028
  %1041 = phi float [ %1039, %1033 ], [ %1029, %1028 ]
  %1042 = getelementptr inbounds i8, ptr %2, i64 344
  %1043 = load i32, ptr %1042, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !107
  %1044 = icmp eq i32 %1043, 0
  br i1 %1044, label %1052, label %1045

1045:                                             ; preds = %1040
  %1046 = mul nsw i32 %5, 86
  %1047 = add nsw i32 %1046, %11
  %1048 = sext i32 %1047 to i64
  %1049 = getelementptr inbounds float, ptr %0, i64 %1048
  %1050 = load float, ptr %1049, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1051 = fadd contract float %1041, %1050
  br label %1052

1052:                                             ; preds = %1045, %1040
  %1053 = phi float [ %1051, %1045 ], [ %1041, %1040 ]
  %1054 = getelementptr inbounds i8, ptr %2, i64 348
  %1055 = load i32, ptr %1054, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !108
  %1056 = icmp eq i32 %1055, 0
  br i1 %1056, label %1064, label %1057

1057:                                             ; preds = %1052
  %1058 = mul nsw i32 %5, 87
  %1059 = add nsw i32 %1058, %11
  %1060 = sext i32 %1059 to i64
  %1061 = getelementptr inbounds float, ptr %0, i64 %1060
  %1062 = load float, ptr %1061, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1063 = fadd contract float %1053, %1062
  br label %1064

1064:                                             ; preds = %1057, %1052
  %1065 = phi float [ %1063, %1057 ], [ %1053, %1052 ]
  %1066 = getelementptr inbounds i8, ptr %2, i64 352
  %1067 = load i32, ptr %1066, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !109
  %1068 = icmp eq i32 %1067, 0
  br i1 %1068, label %1076, label %1069

1069:                                             ; preds = %1064
  %1070 = mul nsw i32 %5, 88
  %1071 = add nsw i32 %1070, %11
  %1072 = sext i32 %1071 to i64
  %1073 = getelementptr inbounds float, ptr %0, i64 %1072
  %1074 = load float, ptr %1073, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1075 = fadd contract float %1065, %1074
  br label %1076

1076:                                             ; preds = %1069, %1064
  %1077 = phi float [ %1075, %1069 ], [ %1065, %1064 ]
  %1078 = getelementptr inbounds i8, ptr %2, i64 356
  %1079 = load i32, ptr %1078, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !110
  %1080 = icmp eq i32 %1079, 0
  br i1 %1080, label %1088, label %1081

1081:                                             ; preds = %1076
  %1082 = mul nsw i32 %5, 89
  %1083 = add nsw i32 %1082, %11
  %1084 = sext i32 %1083 to i64
  %1085 = getelementptr inbounds float, ptr %0, i64 %1084
  %1086 = load float, ptr %1085, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1087 = fadd contract float %1077, %1086
  br label %1088

1088:                                             ; preds = %1081, %1076
  %1089 = phi float [ %1087, %1081 ], [ %1077, %1076 ]
  %1090 = getelementptr inbounds i8, ptr %2, i64 360
  %1091 = load i32, ptr %1090, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !111
  %1092 = icmp eq i32 %1091, 0
  br i1 %1092, label %1100, label %1093

1093:                                             ; preds = %1088
  %1094 = mul nsw i32 %5, 90
  %1095 = add nsw i32 %1094, %11
  %1096 = sext i32 %1095 to i64
  %1097 = getelementptr inbounds float, ptr %0, i64 %1096
  %1098 = load float, ptr %1097, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1099 = fadd contract float %1089, %1098
  br label %1100

1100:                                             ; preds = %1093, %1088
  %1101 = phi float [ %1099, %1093 ], [ %1089, %1088 ]
  %1102 = getelementptr inbounds i8, ptr %2, i64 364
  %1103 = load i32, ptr %1102, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !112
  %1104 = icmp eq i32 %1103, 0
  br i1 %1104, label %1112, label %1105

1105:                                             ; preds = %1100
  %1106 = mul nsw i32 %5, 91
  %1107 = add nsw i32 %1106, %11
  %1108 = sext i32 %1107 to i64
  %1109 = getelementptr inbounds float, ptr %0, i64 %1108
  %1110 = load float, ptr %1109, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1111 = fadd contract float %1101, %1110
  br label %1112

1112:                                             ; preds = %1105, %1100
  %1113 = phi float [ %1111, %1105 ], [ %1101, %1100 ]
  %1114 = getelementptr inbounds i8, ptr %2, i64 368
  %1115 = load i32, ptr %1114, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !113
  %1116 = icmp eq i32 %1115, 0
  br i1 %1116, label %1124, label %1117

1117:                                             ; preds = %1112
  %1118 = mul nsw i32 %5, 92
  %1119 = add nsw i32 %1118, %11
  %1120 = sext i32 %1119 to i64
  %1121 = getelementptr inbounds float, ptr %0, i64 %1120
  %1122 = load float, ptr %1121, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1123 = fadd contract float %1113, %1122
  br label %1124

1124:                                             ; preds = %1117, %1112
  %1125 = phi float [ %1123, %1117 ], [ %1113, %1112 ]
  %1126 = getelementptr inbounds i8, ptr %2, i64 372
  %1127 = load i32, ptr %1126, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !114
  %1128 = icmp eq i32 %1127, 0
  br i1 %1128, label %1136, label %1129

1129:                                             ; preds = %1124
  %1130 = mul nsw i32 %5, 93
  %1131 = add nsw i32 %1130, %11
  %1132 = sext i32 %1131 to i64
  %1133 = getelementptr inbounds float, ptr %0, i64 %1132
  %1134 = load float, ptr %1133, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1135 = fadd contract float %1125, %1134
  br label %1136

1136:                                             ; preds = %1129, %1124
  %1137 = phi float [ %1135, %1129 ], [ %1125, %1124 ]
  %1138 = getelementptr inbounds i8, ptr %2, i64 376
  %1139 = load i32, ptr %1138, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !115
  %1140 = icmp eq i32 %1139, 0
  br i1 %1140, label %1148, label %1141

1141:                                             ; preds = %1136
  %1142 = mul nsw i32 %5, 94
  %1143 = add nsw i32 %1142, %11
  %1144 = sext i32 %1143 to i64
  %1145 = getelementptr inbounds float, ptr %0, i64 %1144
  %1146 = load float, ptr %1145, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1147 = fadd contract float %1137, %1146
  br label %1148

1148:                                             ; preds = %1141, %1136
  %1149 = phi float [ %1147, %1141 ], [ %1137, %1136 ]
  %1150 = getelementptr inbounds i8, ptr %2, i64 380
  %1151 = load i32, ptr %1150, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !116
  %1152 = icmp eq i32 %1151, 0
  br i1 %1152, label %1160, label %1153

1153:                                             ; preds = %1148
  %1154 = mul nsw i32 %5, 95
  %1155 = add nsw i32 %1154, %11
  %1156 = sext i32 %1155 to i64
  %1157 = getelementptr inbounds float, ptr %0, i64 %1156
  %1158 = load float, ptr %1157, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1159 = fadd contract float %1149, %1158
  br label %1160

1160:                                             ; preds = %1153, %1148
  %1161 = phi float [ %1159, %1153 ], [ %1149, %1148 ]
  %1162 = getelementptr inbounds i8, ptr %2, i64 384
  %1163 = load i32, ptr %1162, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !117
  %1164 = icmp eq i32 %1163, 0
  br i1 %1164, label %1172, label %1165

1165:                                             ; preds = %1160
  %1166 = mul nsw i32 %5, 96
  %1167 = add nsw i32 %1166, %11
  %1168 = sext i32 %1167 to i64
  %1169 = getelementptr inbounds float, ptr %0, i64 %1168
  %1170 = load float, ptr %1169, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1171 = fadd contract float %1161, %1170
  br label %1172

1172:                                             ; preds = %1165, %1160
  %1173 = phi float [ %1171, %1165 ], [ %1161, %1160 ]
  %1174 = getelementptr inbounds i8, ptr %2, i64 388
  %1175 = load i32, ptr %1174, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !118
  %1176 = icmp eq i32 %1175, 0
  br i1 %1176, label %1184, label %1177

1177:                                             ; preds = %1172
  %1178 = mul nsw i32 %5, 97
  %1179 = add nsw i32 %1178, %11
  %1180 = sext i32 %1179 to i64
  %1181 = getelementptr inbounds float, ptr %0, i64 %1180
  %1182 = load float, ptr %1181, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1183 = fadd contract float %1173, %1182
  br label %1184

1184:                                             ; preds = %1177, %1172
  %1185 = phi float [ %1183, %1177 ], [ %1173, %1172 ]
  %1186 = getelementptr inbounds i8, ptr %2, i64 392
  %1187 = load i32, ptr %1186, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !119
  %1188 = icmp eq i32 %1187, 0
  br i1 %1188, label %1196, label %1189

1189:                                             ; preds = %1184
  %1190 = mul nsw i32 %5, 98
  %1191 = add nsw i32 %1190, %11
  %1192 = sext i32 %1191 to i64
  %1193 = getelementptr inbounds float, ptr %0, i64 %1192
  %1194 = load float, ptr %1193, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1195 = fadd contract float %1185, %1194
  br label %1196

1196:                                             ; preds = %1189, %1184
  %1197 = phi float [ %1195, %1189 ], [ %1185, %1184 ]
  %1198 = getelementptr inbounds i8, ptr %2, i64 396
  %1199 = load i32, ptr %1198, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !120
  %1200 = icmp eq i32 %1199, 0
  br i1 %1200, label %1208, label %1201

1201:                                             ; preds = %1196
  %1202 = mul nsw i32 %5, 99
  %1203 = add nsw i32 %1202, %11
  %1204 = sext i32 %1203 to i64
  %1205 = getelementptr inbounds float, ptr %0, i64 %1204
  %1206 = load float, ptr %1205, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1207 = fadd contract float %1197, %1206
  br label %1208

1208:                                             ; preds = %1201, %1196
  %1209 = phi float [ %1207, %1201 ], [ %1197, %1196 ]
  %1210 = getelementptr inbounds i8, ptr %2, i64 400
  %1211 = load i32, ptr %1210, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !121
  %1212 = icmp eq i32 %1211, 0
  br i1 %1212, label %1220, label %1213

1213:                                             ; preds = %1208
  %1214 = mul nsw i32 %5, 100
  %1215 = add nsw i32 %1214, %11
  %1216 = sext i32 %1215 to i64
  %1217 = getelementptr inbounds float, ptr %0, i64 %1216
  %1218 = load float, ptr %1217, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1219 = fadd contract float %1209, %1218
  br label %1220

1220:                                             ; preds = %1213, %1208
  %1221 = phi float [ %1219, %1213 ], [ %1209, %1208 ]
  %1222 = getelementptr inbounds i8, ptr %2, i64 404
  %1223 = load i32, ptr %1222, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !122
  %1224 = icmp eq i32 %1223, 0
  br i1 %1224, label %1232, label %1225

1225:                                             ; preds = %1220
  %1226 = mul nsw i32 %5, 101
  %1227 = add nsw i32 %1226, %11
  %1228 = sext i32 %1227 to i64
  %1229 = getelementptr inbounds float, ptr %0, i64 %1228
  %1230 = load float, ptr %1229, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1231 = fadd contract float %1221, %1230
  br label %1232

1232:                                             ; preds = %1225, %1220
  %1233 = phi float [ %1231, %1225 ], [ %1221, %1220 ]
  %1234 = getelementptr inbounds i8, ptr %2, i64 408
  %1235 = load i32, ptr %1234, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !123
  %1236 = icmp eq i32 %1235, 0
  br i1 %1236, label %1244, label %1237

1237:                                             ; preds = %1232
  %1238 = mul nsw i32 %5, 102
  %1239 = add nsw i32 %1238, %11
  %1240 = sext i32 %1239 to i64
  %1241 = getelementptr inbounds float, ptr %0, i64 %1240
  %1242 = load float, ptr %1241, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1243 = fadd contract float %1233, %1242
  br label %1244

1244:                                             ; preds = %1237, %1232
  %1245 = phi float [ %1243, %1237 ], [ %1233, %1232 ]
  %1246 = getelementptr inbounds i8, ptr %2, i64 412
  %1247 = load i32, ptr %1246, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !124
  %1248 = icmp eq i32 %1247, 0
  br i1 %1248, label %1256, label %1249

1249:                                             ; preds = %1244
  %1250 = mul nsw i32 %5, 103
  %1251 = add nsw i32 %1250, %11
  %1252 = sext i32 %1251 to i64
  %1253 = getelementptr inbounds float, ptr %0, i64 %1252
  %1254 = load float, ptr %1253, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1255 = fadd contract float %1245, %1254
  br label %1256

1256:                                             ; preds = %1249, %1244
  %1257 = phi float [ %1255, %1249 ], [ %1245, %1244 ]
  %1258 = getelementptr inbounds i8, ptr %2, i64 416
  %1259 = load i32, ptr %1258, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !125
  %1260 = icmp eq i32 %1259, 0
  br i1 %1260, label %1268, label %1261

1261:                                             ; preds = %1256
  %1262 = mul nsw i32 %5, 104
  %1263 = add nsw i32 %1262, %11
  %1264 = sext i32 %1263 to i64
  %1265 = getelementptr inbounds float, ptr %0, i64 %1264
  %1266 = load float, ptr %1265, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1267 = fadd contract float %1257, %1266
  br label %1268

1268:                                             ; preds = %1261, %1256
  %1269 = phi float [ %1267, %1261 ], [ %1257, %1256 ]
  %1270 = getelementptr inbounds i8, ptr %2, i64 420
  %1271 = load i32, ptr %1270, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !126
  %1272 = icmp eq i32 %1271, 0
  br i1 %1272, label %1280, label %1273

1273:                                             ; preds = %1268
  %1274 = mul nsw i32 %5, 105
  %1275 = add nsw i32 %1274, %11
  %1276 = sext i32 %1275 to i64
  %1277 = getelementptr inbounds float, ptr %0, i64 %1276
  %1278 = load float, ptr %1277, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1279 = fadd contract float %1269, %1278
  br label %1280

1280:                                             ; preds = %1273, %1268
  %1281 = phi float [ %1279, %1273 ], [ %1269, %1268 ]
  %1282 = getelementptr inbounds i8, ptr %2, i64 424
  %1283 = load i32, ptr %1282, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !127
  %1284 = icmp eq i32 %1283, 0
  br i1 %1284, label %1292, label %1285

1285:                                             ; preds = %1280
  %1286 = mul nsw i32 %5, 106
  %1287 = add nsw i32 %1286, %11
  %1288 = sext i32 %1287 to i64
  %1289 = getelementptr inbounds float, ptr %0, i64 %1288
  %1290 = load float, ptr %1289, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1291 = fadd contract float %1281, %1290
  br label %1292

1292:                                             ; preds = %1285, %1280
  %1293 = phi float [ %1291, %1285 ], [ %1281, %1280 ]
  %1294 = getelementptr inbounds i8, ptr %2, i64 428
  %1295 = load i32, ptr %1294, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !128
  %1296 = icmp eq i32 %1295, 0
  br i1 %1296, label %1304, label %1297

1297:                                             ; preds = %1292
  %1298 = mul nsw i32 %5, 107
  %1299 = add nsw i32 %1298, %11
  %1300 = sext i32 %1299 to i64
  %1301 = getelementptr inbounds float, ptr %0, i64 %1300
  %1302 = load float, ptr %1301, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1303 = fadd contract float %1293, %1302
  br label %1304

1304:                                             ; preds = %1297, %1292
  %1305 = phi float [ %1303, %1297 ], [ %1293, %1292 ]
  %1306 = getelementptr inbounds i8, ptr %2, i64 432
  %1307 = load i32, ptr %1306, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !129
  %1308 = icmp eq i32 %1307, 0
  br i1 %1308, label %1316, label %1309

1309:                                             ; preds = %1304
  %1310 = mul nsw i32 %5, 108
  %1311 = add nsw i32 %1310, %11
  %1312 = sext i32 %1311 to i64
  %1313 = getelementptr inbounds float, ptr %0, i64 %1312
  %1314 = load float, ptr %1313, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1315 = fadd contract float %1305, %1314
  br label %1316

1316:                                             ; preds = %1309, %1304
  %1317 = phi float [ %1315, %1309 ], [ %1305, %1304 ]
  %1318 = getelementptr inbounds i8, ptr %2, i64 436
  %1319 = load i32, ptr %1318, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !130
  %1320 = icmp eq i32 %1319, 0
  br i1 %1320, label %1328, label %1321

1321:                                             ; preds = %1316
  %1322 = mul nsw i32 %5, 109
  %1323 = add nsw i32 %1322, %11
  %1324 = sext i32 %1323 to i64
  %1325 = getelementptr inbounds float, ptr %0, i64 %1324
  %1326 = load float, ptr %1325, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1327 = fadd contract float %1317, %1326
  br label %1328

1328:                                             ; preds = %1321, %1316
  %1329 = phi float [ %1327, %1321 ], [ %1317, %1316 ]
  %1330 = getelementptr inbounds i8, ptr %2, i64 440
  %1331 = load i32, ptr %1330, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !131
  %1332 = icmp eq i32 %1331, 0
  br i1 %1332, label %1340, label %1333

1333:                                             ; preds = %1328
  %1334 = mul nsw i32 %5, 110
  %1335 = add nsw i32 %1334, %11
  %1336 = sext i32 %1335 to i64
  %1337 = getelementptr inbounds float, ptr %0, i64 %1336
  %1338 = load float, ptr %1337, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1339 = fadd contract float %1329, %1338
  br label %1340

1340:                                             ; preds = %1333, %1328
  %1341 = phi float [ %1339, %1333 ], [ %1329, %1328 ]
  %1342 = getelementptr inbounds i8, ptr %2, i64 444
  %1343 = load i32, ptr %1342, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !132
  %1344 = icmp eq i32 %1343, 0
  br i1 %1344, label %1352, label %1345

1345:                                             ; preds = %1340
  %1346 = mul nsw i32 %5, 111
  %1347 = add nsw i32 %1346, %11
  %1348 = sext i32 %1347 to i64
  %1349 = getelementptr inbounds float, ptr %0, i64 %1348
  %1350 = load float, ptr %1349, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1351 = fadd contract float %1341, %1350
  br label %1352

1352:                                             ; preds = %1345, %1340
  %1353 = phi float [ %1351, %1345 ], [ %1341, %1340 ]
  %1354 = getelementptr inbounds i8, ptr %2, i64 448
  %1355 = load i32, ptr %1354, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !133
  %1356 = icmp eq i32 %1355, 0
  br i1 %1356, label %1364, label %1357

1357:                                             ; preds = %1352
  %1358 = mul nsw i32 %5, 112
  %1359 = add nsw i32 %1358, %11
  %1360 = sext i32 %1359 to i64
  %1361 = getelementptr inbounds float, ptr %0, i64 %1360
  %1362 = load float, ptr %1361, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1363 = fadd contract float %1353, %1362
  br label %1364

1364:                                             ; preds = %1357, %1352
  %1365 = phi float [ %1363, %1357 ], [ %1353, %1352 ]
  %1366 = getelementptr inbounds i8, ptr %2, i64 452
  %1367 = load i32, ptr %1366, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !134
  %1368 = icmp eq i32 %1367, 0
  br i1 %1368, label %1376, label %1369

1369:                                             ; preds = %1364
  %1370 = mul nsw i32 %5, 113
  %1371 = add nsw i32 %1370, %11
  %1372 = sext i32 %1371 to i64
  %1373 = getelementptr inbounds float, ptr %0, i64 %1372
  %1374 = load float, ptr %1373, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1375 = fadd contract float %1365, %1374
  br label %1376

1376:                                             ; preds = %1369, %1364
  %1377 = phi float [ %1375, %1369 ], [ %1365, %1364 ]
  %1378 = getelementptr inbounds i8, ptr %2, i64 456
  %1379 = load i32, ptr %1378, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !135
  %1380 = icmp eq i32 %1379, 0
  br i1 %1380, label %1388, label %1381

1381:                                             ; preds = %1376
  %1382 = mul nsw i32 %5, 114
  %1383 = add nsw i32 %1382, %11
  %1384 = sext i32 %1383 to i64
  %1385 = getelementptr inbounds float, ptr %0, i64 %1384
  %1386 = load float, ptr %1385, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1387 = fadd contract float %1377, %1386
  br label %1388

1388:                                             ; preds = %1381, %1376
  %1389 = phi float [ %1387, %1381 ], [ %1377, %1376 ]
  %1390 = getelementptr inbounds i8, ptr %2, i64 460
  %1391 = load i32, ptr %1390, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !136
  %1392 = icmp eq i32 %1391, 0
  br i1 %1392, label %1400, label %1393

1393:                                             ; preds = %1388
  %1394 = mul nsw i32 %5, 115
  %1395 = add nsw i32 %1394, %11
  %1396 = sext i32 %1395 to i64
  %1397 = getelementptr inbounds float, ptr %0, i64 %1396
  %1398 = load float, ptr %1397, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1399 = fadd contract float %1389, %1398
  br label %1400

1400:                                             ; preds = %1393, %1388
  %1401 = phi float [ %1399, %1393 ], [ %1389, %1388 ]
  %1402 = getelementptr inbounds i8, ptr %2, i64 464
  %1403 = load i32, ptr %1402, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !137
  %1404 = icmp eq i32 %1403, 0
  br i1 %1404, label %1412, label %1405

1405:                                             ; preds = %1400
  %1406 = mul nsw i32 %5, 116
  %1407 = add nsw i32 %1406, %11
  %1408 = sext i32 %1407 to i64
  %1409 = getelementptr inbounds float, ptr %0, i64 %1408
  %1410 = load float, ptr %1409, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1411 = fadd contract float %1401, %1410
  br label %1412

1412:                                             ; preds = %1405, %1400
  %1413 = phi float [ %1411, %1405 ], [ %1401, %1400 ]
  %1414 = getelementptr inbounds i8, ptr %2, i64 468
  %1415 = load i32, ptr %1414, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !138
  %1416 = icmp eq i32 %1415, 0
  br i1 %1416, label %1424, label %1417

1417:                                             ; preds = %1412
  %1418 = mul nsw i32 %5, 117
  %1419 = add nsw i32 %1418, %11
  %1420 = sext i32 %1419 to i64
  %1421 = getelementptr inbounds float, ptr %0, i64 %1420
  %1422 = load float, ptr %1421, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1423 = fadd contract float %1413, %1422
  br label %1424

1424:                                             ; preds = %1417, %1412
  %1425 = phi float [ %1423, %1417 ], [ %1413, %1412 ]
  %1426 = getelementptr inbounds i8, ptr %2, i64 472
  %1427 = load i32, ptr %1426, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !139
  %1428 = icmp eq i32 %1427, 0
  br i1 %1428, label %1436, label %1429

1429:                                             ; preds = %1424
  %1430 = mul nsw i32 %5, 118
  %1431 = add nsw i32 %1430, %11
  %1432 = sext i32 %1431 to i64
  %1433 = getelementptr inbounds float, ptr %0, i64 %1432
  %1434 = load float, ptr %1433, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1435 = fadd contract float %1425, %1434
  br label %1436

1436:                                             ; preds = %1429, %1424
  %1437 = phi float [ %1435, %1429 ], [ %1425, %1424 ]
  %1438 = getelementptr inbounds i8, ptr %2, i64 476
  %1439 = load i32, ptr %1438, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !140
  %1440 = icmp eq i32 %1439, 0
  br i1 %1440, label %1448, label %1441

1441:                                             ; preds = %1436
  %1442 = mul nsw i32 %5, 119
  %1443 = add nsw i32 %1442, %11
  %1444 = sext i32 %1443 to i64
  %1445 = getelementptr inbounds float, ptr %0, i64 %1444
  %1446 = load float, ptr %1445, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1447 = fadd contract float %1437, %1446
  br label %1448

1448:                                             ; preds = %1441, %1436
  %1449 = phi float [ %1447, %1441 ], [ %1437, %1436 ]
  %1450 = getelementptr inbounds i8, ptr %2, i64 480
  %1451 = load i32, ptr %1450, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !141
  %1452 = icmp eq i32 %1451, 0
  br i1 %1452, label %1460, label %1453

1453:                                             ; preds = %1448
  %1454 = mul nsw i32 %5, 120
  %1455 = add nsw i32 %1454, %11
  %1456 = sext i32 %1455 to i64
  %1457 = getelementptr inbounds float, ptr %0, i64 %1456
  %1458 = load float, ptr %1457, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1459 = fadd contract float %1449, %1458
  br label %1460

1460:                                             ; preds = %1453, %1448
  %1461 = phi float [ %1459, %1453 ], [ %1449, %1448 ]
  %1462 = getelementptr inbounds i8, ptr %2, i64 484
  %1463 = load i32, ptr %1462, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !142
  %1464 = icmp eq i32 %1463, 0
  br i1 %1464, label %1472, label %1465

1465:                                             ; preds = %1460
  %1466 = mul nsw i32 %5, 121
  %1467 = add nsw i32 %1466, %11
  %1468 = sext i32 %1467 to i64
  %1469 = getelementptr inbounds float, ptr %0, i64 %1468
  %1470 = load float, ptr %1469, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1471 = fadd contract float %1461, %1470
  br label %1472

1472:                                             ; preds = %1465, %1460
  %1473 = phi float [ %1471, %1465 ], [ %1461, %1460 ]
  %1474 = getelementptr inbounds i8, ptr %2, i64 488
  %1475 = load i32, ptr %1474, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !143
  %1476 = icmp eq i32 %1475, 0
  br i1 %1476, label %1484, label %1477

1477:                                             ; preds = %1472
  %1478 = mul nsw i32 %5, 122
  %1479 = add nsw i32 %1478, %11
  %1480 = sext i32 %1479 to i64
  %1481 = getelementptr inbounds float, ptr %0, i64 %1480
  %1482 = load float, ptr %1481, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1483 = fadd contract float %1473, %1482
  br label %1484

1484:                                             ; preds = %1477, %1472
  %1485 = phi float [ %1483, %1477 ], [ %1473, %1472 ]
  %1486 = getelementptr inbounds i8, ptr %2, i64 492
  %1487 = load i32, ptr %1486, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !144
  %1488 = icmp eq i32 %1487, 0
  br i1 %1488, label %1496, label %1489

1489:                                             ; preds = %1484
  %1490 = mul nsw i32 %5, 123
  %1491 = add nsw i32 %1490, %11
  %1492 = sext i32 %1491 to i64
  %1493 = getelementptr inbounds float, ptr %0, i64 %1492
  %1494 = load float, ptr %1493, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1495 = fadd contract float %1485, %1494
  br label %1496

1496:                                             ; preds = %1489, %1484
  %1497 = phi float [ %1495, %1489 ], [ %1485, %1484 ]
  %1498 = getelementptr inbounds i8, ptr %2, i64 496
  %1499 = load i32, ptr %1498, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !145
  %1500 = icmp eq i32 %1499, 0
  br i1 %1500, label %1508, label %1501

1501:                                             ; preds = %1496
  %1502 = mul nsw i32 %5, 124
  %1503 = add nsw i32 %1502, %11
  %1504 = sext i32 %1503 to i64
  %1505 = getelementptr inbounds float, ptr %0, i64 %1504
  %1506 = load float, ptr %1505, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1507 = fadd contract float %1497, %1506
  br label %1508

1508:                                             ; preds = %1501, %1496
  %1509 = phi float [ %1507, %1501 ], [ %1497, %1496 ]
  %1510 = getelementptr inbounds i8, ptr %2, i64 500
  %1511 = load i32, ptr %1510, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !146
  %1512 = icmp eq i32 %1511, 0
  br i1 %1512, label %1520, label %1513

1513:                                             ; preds = %1508
  %1514 = mul nsw i32 %5, 125
  %1515 = add nsw i32 %1514, %11
  %1516 = sext i32 %1515 to i64
  %1517 = getelementptr inbounds float, ptr %0, i64 %1516
  %1518 = load float, ptr %1517, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1519 = fadd contract float %1509, %1518
  br label %1520

1520:                                             ; preds = %1513, %1508
  %1521 = phi float [ %1519, %1513 ], [ %1509, %1508 ]
  %1522 = getelementptr inbounds i8, ptr %2, i64 504
  %1523 = load i32, ptr %1522, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !147
  %1524 = icmp eq i32 %1523, 0
  br i1 %1524, label %1532, label %1525

1525:                                             ; preds = %1520
  %1526 = mul nsw i32 %5, 126
  %1527 = add nsw i32 %1526, %11
  %1528 = sext i32 %1527 to i64
  %1529 = getelementptr inbounds float, ptr %0, i64 %1528
  %1530 = load float, ptr %1529, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1531 = fadd contract float %1521, %1530
  br label %1532

1532:                                             ; preds = %1525, %1520
  %1533 = phi float [ %1531, %1525 ], [ %1521, %1520 ]
  %1534 = getelementptr inbounds i8, ptr %2, i64 508
  %1535 = load i32, ptr %1534, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !148
  %1536 = icmp eq i32 %1535, 0
  br i1 %1536, label %1544, label %1537

1537:                                             ; preds = %1532
  %1538 = mul nsw i32 %5, 127
  %1539 = add nsw i32 %1538, %11
  %1540 = sext i32 %1539 to i64
  %1541 = getelementptr inbounds float, ptr %0, i64 %1540
  %1542 = load float, ptr %1541, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1543 = fadd contract float %1533, %1542
  br label %1544

1544:                                             ; preds = %1537, %1532
  %1545 = phi float [ %1543, %1537 ], [ %1533, %1532 ]
  %1546 = getelementptr inbounds i8, ptr %2, i64 512
  %1547 = load i32, ptr %1546, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !149
  %1548 = icmp eq i32 %1547, 0
  br i1 %1548, label %1556, label %1549

1549:                                             ; preds = %1544
  %1550 = shl nsw i32 %5, 7
  %1551 = add nsw i32 %1550, %11
  %1552 = sext i32 %1551 to i64
  %1553 = getelementptr inbounds float, ptr %0, i64 %1552
  %1554 = load float, ptr %1553, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1555 = fadd contract float %1545, %1554
  br label %1556

1556:                                             ; preds = %1549, %1544
  %1557 = phi float [ %1555, %1549 ], [ %1545, %1544 ]
  %1558 = getelementptr inbounds i8, ptr %2, i64 516
  %1559 = load i32, ptr %1558, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !150
  %1560 = icmp eq i32 %1559, 0
  br i1 %1560, label %1568, label %1561

1561:                                             ; preds = %1556
  %1562 = mul nsw i32 %5, 129
  %1563 = add nsw i32 %1562, %11
  %1564 = sext i32 %1563 to i64
  %1565 = getelementptr inbounds float, ptr %0, i64 %1564
  %1566 = load float, ptr %1565, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1567 = fadd contract float %1557, %1566
  br label %1568

1568:                                             ; preds = %1561, %1556
  %1569 = phi float [ %1567, %1561 ], [ %1557, %1556 ]
  %1570 = getelementptr inbounds i8, ptr %2, i64 520
  %1571 = load i32, ptr %1570, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !151
  %1572 = icmp eq i32 %1571, 0
  br i1 %1572, label %1580, label %1573

1573:                                             ; preds = %1568
  %1574 = mul nsw i32 %5, 130
  %1575 = add nsw i32 %1574, %11
  %1576 = sext i32 %1575 to i64
  %1577 = getelementptr inbounds float, ptr %0, i64 %1576
  %1578 = load float, ptr %1577, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1579 = fadd contract float %1569, %1578
  br label %1580

1580:                                             ; preds = %1573, %1568
  %1581 = phi float [ %1579, %1573 ], [ %1569, %1568 ]
  %1582 = getelementptr inbounds i8, ptr %2, i64 524
  %1583 = load i32, ptr %1582, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !152
  %1584 = icmp eq i32 %1583, 0
  br i1 %1584, label %1592, label %1585

1585:                                             ; preds = %1580
  %1586 = mul nsw i32 %5, 131
  %1587 = add nsw i32 %1586, %11
  %1588 = sext i32 %1587 to i64
  %1589 = getelementptr inbounds float, ptr %0, i64 %1588
  %1590 = load float, ptr %1589, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1591 = fadd contract float %1581, %1590
  br label %1592

1592:                                             ; preds = %1585, %1580
  %1593 = phi float [ %1591, %1585 ], [ %1581, %1580 ]
  %1594 = getelementptr inbounds i8, ptr %2, i64 528
  %1595 = load i32, ptr %1594, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !153
  %1596 = icmp eq i32 %1595, 0
  br i1 %1596, label %1604, label %1597

1597:                                             ; preds = %1592
  %1598 = mul nsw i32 %5, 132
  %1599 = add nsw i32 %1598, %11
  %1600 = sext i32 %1599 to i64
  %1601 = getelementptr inbounds float, ptr %0, i64 %1600
  %1602 = load float, ptr %1601, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1603 = fadd contract float %1593, %1602
  br label %1604

1604:                                             ; preds = %1597, %1592
  %1605 = phi float [ %1603, %1597 ], [ %1593, %1592 ]
  %1606 = getelementptr inbounds i8, ptr %2, i64 532
  %1607 = load i32, ptr %1606, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !154
  %1608 = icmp eq i32 %1607, 0
  br i1 %1608, label %1616, label %1609

1609:                                             ; preds = %1604
  %1610 = mul nsw i32 %5, 133
  %1611 = add nsw i32 %1610, %11
  %1612 = sext i32 %1611 to i64
  %1613 = getelementptr inbounds float, ptr %0, i64 %1612
  %1614 = load float, ptr %1613, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1615 = fadd contract float %1605, %1614
  br label %1616

1616:                                             ; preds = %1609, %1604
  %1617 = phi float [ %1615, %1609 ], [ %1605, %1604 ]
  %1618 = getelementptr inbounds i8, ptr %2, i64 536
  %1619 = load i32, ptr %1618, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !155
  %1620 = icmp eq i32 %1619, 0
  br i1 %1620, label %1628, label %1621

1621:                                             ; preds = %1616
  %1622 = mul nsw i32 %5, 134
  %1623 = add nsw i32 %1622, %11
  %1624 = sext i32 %1623 to i64
  %1625 = getelementptr inbounds float, ptr %0, i64 %1624
  %1626 = load float, ptr %1625, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1627 = fadd contract float %1617, %1626
  br label %1628

1628:                                             ; preds = %1621, %1616
  %1629 = phi float [ %1627, %1621 ], [ %1617, %1616 ]
  %1630 = getelementptr inbounds i8, ptr %2, i64 540
  %1631 = load i32, ptr %1630, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !156
  %1632 = icmp eq i32 %1631, 0
  br i1 %1632, label %1640, label %1633

1633:                                             ; preds = %1628
  %1634 = mul nsw i32 %5, 135
  %1635 = add nsw i32 %1634, %11
  %1636 = sext i32 %1635 to i64
  %1637 = getelementptr inbounds float, ptr %0, i64 %1636
  %1638 = load float, ptr %1637, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1639 = fadd contract float %1629, %1638
  br label %1640

1640:                                             ; preds = %1633, %1628
  %1641 = phi float [ %1639, %1633 ], [ %1629, %1628 ]
  %1642 = getelementptr inbounds i8, ptr %2, i64 544
  %1643 = load i32, ptr %1642, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !157
  %1644 = icmp eq i32 %1643, 0
  br i1 %1644, label %1652, label %1645

1645:                                             ; preds = %1640
  %1646 = mul nsw i32 %5, 136
  %1647 = add nsw i32 %1646, %11
  %1648 = sext i32 %1647 to i64
  %1649 = getelementptr inbounds float, ptr %0, i64 %1648
  %1650 = load float, ptr %1649, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1651 = fadd contract float %1641, %1650
  br label %1652

1652:                                             ; preds = %1645, %1640
  %1653 = phi float [ %1651, %1645 ], [ %1641, %1640 ]
  %1654 = getelementptr inbounds i8, ptr %2, i64 548
  %1655 = load i32, ptr %1654, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !158
  %1656 = icmp eq i32 %1655, 0
  br i1 %1656, label %1664, label %1657

1657:                                             ; preds = %1652
  %1658 = mul nsw i32 %5, 137
  %1659 = add nsw i32 %1658, %11
  %1660 = sext i32 %1659 to i64
  %1661 = getelementptr inbounds float, ptr %0, i64 %1660
  %1662 = load float, ptr %1661, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1663 = fadd contract float %1653, %1662
  br label %1664

1664:                                             ; preds = %1657, %1652
  %1665 = phi float [ %1663, %1657 ], [ %1653, %1652 ]
  %1666 = getelementptr inbounds i8, ptr %2, i64 552
  %1667 = load i32, ptr %1666, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !159
  %1668 = icmp eq i32 %1667, 0
  br i1 %1668, label %1676, label %1669

1669:                                             ; preds = %1664
  %1670 = mul nsw i32 %5, 138
  %1671 = add nsw i32 %1670, %11
  %1672 = sext i32 %1671 to i64
  %1673 = getelementptr inbounds float, ptr %0, i64 %1672
  %1674 = load float, ptr %1673, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1675 = fadd contract float %1665, %1674
  br label %1676

1676:                                             ; preds = %1669, %1664
  %1677 = phi float [ %1675, %1669 ], [ %1665, %1664 ]
  %1678 = getelementptr inbounds i8, ptr %2, i64 556
  %1679 = load i32, ptr %1678, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !160
  %1680 = icmp eq i32 %1679, 0
  br i1 %1680, label %1688, label %1681

1681:                                             ; preds = %1676
  %1682 = mul nsw i32 %5, 139
  %1683 = add nsw i32 %1682, %11
  %1684 = sext i32 %1683 to i64
  %1685 = getelementptr inbounds float, ptr %0, i64 %1684
  %1686 = load float, ptr %1685, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1687 = fadd contract float %1677, %1686
  br label %1688

1688:                                             ; preds = %1681, %1676
  %1689 = phi float [ %1687, %1681 ], [ %1677, %1676 ]
  %1690 = getelementptr inbounds i8, ptr %2, i64 560
  %1691 = load i32, ptr %1690, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !161
  %1692 = icmp eq i32 %1691, 0
  br i1 %1692, label %1700, label %1693

1693:                                             ; preds = %1688
  %1694 = mul nsw i32 %5, 140
  %1695 = add nsw i32 %1694, %11
  %1696 = sext i32 %1695 to i64
  %1697 = getelementptr inbounds float, ptr %0, i64 %1696
  %1698 = load float, ptr %1697, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1699 = fadd contract float %1689, %1698
  br label %1700

1700:                                             ; preds = %1693, %1688
  %1701 = phi float [ %1699, %1693 ], [ %1689, %1688 ]
  %1702 = getelementptr inbounds i8, ptr %2, i64 564
  %1703 = load i32, ptr %1702, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !162
  %1704 = icmp eq i32 %1703, 0
  br i1 %1704, label %1712, label %1705

1705:                                             ; preds = %1700
  %1706 = mul nsw i32 %5, 141
  %1707 = add nsw i32 %1706, %11
  %1708 = sext i32 %1707 to i64
  %1709 = getelementptr inbounds float, ptr %0, i64 %1708
  %1710 = load float, ptr %1709, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1711 = fadd contract float %1701, %1710
  br label %1712

1712:                                             ; preds = %1705, %1700
  %1713 = phi float [ %1711, %1705 ], [ %1701, %1700 ]
  %1714 = getelementptr inbounds i8, ptr %2, i64 568
  %1715 = load i32, ptr %1714, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !163
  %1716 = icmp eq i32 %1715, 0
  br i1 %1716, label %1724, label %1717

1717:                                             ; preds = %1712
  %1718 = mul nsw i32 %5, 142
  %1719 = add nsw i32 %1718, %11
  %1720 = sext i32 %1719 to i64
  %1721 = getelementptr inbounds float, ptr %0, i64 %1720
  %1722 = load float, ptr %1721, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1723 = fadd contract float %1713, %1722
  br label %1724

1724:                                             ; preds = %1717, %1712
  %1725 = phi float [ %1723, %1717 ], [ %1713, %1712 ]
  %1726 = getelementptr inbounds i8, ptr %2, i64 572
  %1727 = load i32, ptr %1726, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !164
  %1728 = icmp eq i32 %1727, 0
  br i1 %1728, label %1736, label %1729

1729:                                             ; preds = %1724
  %1730 = mul nsw i32 %5, 143
  %1731 = add nsw i32 %1730, %11
  %1732 = sext i32 %1731 to i64
  %1733 = getelementptr inbounds float, ptr %0, i64 %1732
  %1734 = load float, ptr %1733, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1735 = fadd contract float %1725, %1734
  br label %1736

1736:                                             ; preds = %1729, %1724
  %1737 = phi float [ %1735, %1729 ], [ %1725, %1724 ]
  %1738 = getelementptr inbounds i8, ptr %2, i64 576
  %1739 = load i32, ptr %1738, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !165
  %1740 = icmp eq i32 %1739, 0
  br i1 %1740, label %1748, label %1741

1741:                                             ; preds = %1736
  %1742 = mul nsw i32 %5, 144
  %1743 = add nsw i32 %1742, %11
  %1744 = sext i32 %1743 to i64
  %1745 = getelementptr inbounds float, ptr %0, i64 %1744
  %1746 = load float, ptr %1745, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1747 = fadd contract float %1737, %1746
  br label %1748

1748:                                             ; preds = %1741, %1736
  %1749 = phi float [ %1747, %1741 ], [ %1737, %1736 ]
  %1750 = getelementptr inbounds i8, ptr %2, i64 580
  %1751 = load i32, ptr %1750, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !166
  %1752 = icmp eq i32 %1751, 0
  br i1 %1752, label %1760, label %1753

1753:                                             ; preds = %1748
  %1754 = mul nsw i32 %5, 145
  %1755 = add nsw i32 %1754, %11
  %1756 = sext i32 %1755 to i64
  %1757 = getelementptr inbounds float, ptr %0, i64 %1756
  %1758 = load float, ptr %1757, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1759 = fadd contract float %1749, %1758
  br label %1760

1760:                                             ; preds = %1753, %1748
  %1761 = phi float [ %1759, %1753 ], [ %1749, %1748 ]
  %1762 = getelementptr inbounds i8, ptr %2, i64 584
  %1763 = load i32, ptr %1762, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !167
  %1764 = icmp eq i32 %1763, 0
  br i1 %1764, label %1772, label %1765

1765:                                             ; preds = %1760
  %1766 = mul nsw i32 %5, 146
  %1767 = add nsw i32 %1766, %11
  %1768 = sext i32 %1767 to i64
  %1769 = getelementptr inbounds float, ptr %0, i64 %1768
  %1770 = load float, ptr %1769, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1771 = fadd contract float %1761, %1770
  br label %1772

1772:                                             ; preds = %1765, %1760
  %1773 = phi float [ %1771, %1765 ], [ %1761, %1760 ]
  %1774 = getelementptr inbounds i8, ptr %2, i64 588
  %1775 = load i32, ptr %1774, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !168
  %1776 = icmp eq i32 %1775, 0
  br i1 %1776, label %1784, label %1777

1777:                                             ; preds = %1772
  %1778 = mul nsw i32 %5, 147
  %1779 = add nsw i32 %1778, %11
  %1780 = sext i32 %1779 to i64
  %1781 = getelementptr inbounds float, ptr %0, i64 %1780
  %1782 = load float, ptr %1781, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1783 = fadd contract float %1773, %1782
  br label %1784

1784:                                             ; preds = %1777, %1772
  %1785 = phi float [ %1783, %1777 ], [ %1773, %1772 ]
  %1786 = getelementptr inbounds i8, ptr %2, i64 592
  %1787 = load i32, ptr %1786, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !169
  %1788 = icmp eq i32 %1787, 0
  br i1 %1788, label %1796, label %1789

1789:                                             ; preds = %1784
  %1790 = mul nsw i32 %5, 148
  %1791 = add nsw i32 %1790, %11
  %1792 = sext i32 %1791 to i64
  %1793 = getelementptr inbounds float, ptr %0, i64 %1792
  %1794 = load float, ptr %1793, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1795 = fadd contract float %1785, %1794
  br label %1796

1796:                                             ; preds = %1789, %1784
  %1797 = phi float [ %1795, %1789 ], [ %1785, %1784 ]
  %1798 = getelementptr inbounds i8, ptr %2, i64 596
  %1799 = load i32, ptr %1798, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !170
  %1800 = icmp eq i32 %1799, 0
  br i1 %1800, label %1808, label %1801

1801:                                             ; preds = %1796
  %1802 = mul nsw i32 %5, 149
  %1803 = add nsw i32 %1802, %11
  %1804 = sext i32 %1803 to i64
  %1805 = getelementptr inbounds float, ptr %0, i64 %1804
  %1806 = load float, ptr %1805, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1807 = fadd contract float %1797, %1806
  br label %1808

1808:                                             ; preds = %1801, %1796
  %1809 = phi float [ %1807, %1801 ], [ %1797, %1796 ]
  %1810 = getelementptr inbounds i8, ptr %2, i64 600
  %1811 = load i32, ptr %1810, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !171
  %1812 = icmp eq i32 %1811, 0
  br i1 %1812, label %1820, label %1813

1813:                                             ; preds = %1808
  %1814 = mul nsw i32 %5, 150
  %1815 = add nsw i32 %1814, %11
  %1816 = sext i32 %1815 to i64
  %1817 = getelementptr inbounds float, ptr %0, i64 %1816
  %1818 = load float, ptr %1817, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1819 = fadd contract float %1809, %1818
  br label %1820

1820:                                             ; preds = %1813, %1808
  %1821 = phi float [ %1819, %1813 ], [ %1809, %1808 ]
  %1822 = getelementptr inbounds i8, ptr %2, i64 604
  %1823 = load i32, ptr %1822, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !172
  %1824 = icmp eq i32 %1823, 0
  br i1 %1824, label %1832, label %1825

1825:                                             ; preds = %1820
  %1826 = mul nsw i32 %5, 151
  %1827 = add nsw i32 %1826, %11
  %1828 = sext i32 %1827 to i64
  %1829 = getelementptr inbounds float, ptr %0, i64 %1828
  %1830 = load float, ptr %1829, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1831 = fadd contract float %1821, %1830
  br label %1832

1832:                                             ; preds = %1825, %1820
  %1833 = phi float [ %1831, %1825 ], [ %1821, %1820 ]
  %1834 = getelementptr inbounds i8, ptr %2, i64 608
  %1835 = load i32, ptr %1834, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !173
  %1836 = icmp eq i32 %1835, 0
  br i1 %1836, label %1844, label %1837

1837:                                             ; preds = %1832
  %1838 = mul nsw i32 %5, 152
  %1839 = add nsw i32 %1838, %11
  %1840 = sext i32 %1839 to i64
  %1841 = getelementptr inbounds float, ptr %0, i64 %1840
  %1842 = load float, ptr %1841, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1843 = fadd contract float %1833, %1842
  br label %1844

1844:                                             ; preds = %1837, %1832
  %1845 = phi float [ %1843, %1837 ], [ %1833, %1832 ]
  %1846 = getelementptr inbounds i8, ptr %2, i64 612
  %1847 = load i32, ptr %1846, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !174
  %1848 = icmp eq i32 %1847, 0
  br i1 %1848, label %1856, label %1849

1849:                                             ; preds = %1844
  %1850 = mul nsw i32 %5, 153
  %1851 = add nsw i32 %1850, %11
  %1852 = sext i32 %1851 to i64
  %1853 = getelementptr inbounds float, ptr %0, i64 %1852
  %1854 = load float, ptr %1853, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1855 = fadd contract float %1845, %1854
  br label %1856

1856:                                             ; preds = %1849, %1844
  %1857 = phi float [ %1855, %1849 ], [ %1845, %1844 ]
  %1858 = getelementptr inbounds i8, ptr %2, i64 616
  %1859 = load i32, ptr %1858, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !175
  %1860 = icmp eq i32 %1859, 0
  br i1 %1860, label %1868, label %1861

1861:                                             ; preds = %1856
  %1862 = mul nsw i32 %5, 154
  %1863 = add nsw i32 %1862, %11
  %1864 = sext i32 %1863 to i64
  %1865 = getelementptr inbounds float, ptr %0, i64 %1864
  %1866 = load float, ptr %1865, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1867 = fadd contract float %1857, %1866
  br label %1868

1868:                                             ; preds = %1861, %1856
  %1869 = phi float [ %1867, %1861 ], [ %1857, %1856 ]
  %1870 = getelementptr inbounds i8, ptr %2, i64 620
  %1871 = load i32, ptr %1870, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !176
  %1872 = icmp eq i32 %1871, 0
  br i1 %1872, label %1880, label %1873

1873:                                             ; preds = %1868
  %1874 = mul nsw i32 %5, 155
  %1875 = add nsw i32 %1874, %11
  %1876 = sext i32 %1875 to i64
  %1877 = getelementptr inbounds float, ptr %0, i64 %1876
  %1878 = load float, ptr %1877, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1879 = fadd contract float %1869, %1878
  br label %1880

1880:                                             ; preds = %1873, %1868
  %1881 = phi float [ %1879, %1873 ], [ %1869, %1868 ]
  %1882 = getelementptr inbounds i8, ptr %2, i64 624
  %1883 = load i32, ptr %1882, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !177
  %1884 = icmp eq i32 %1883, 0
  br i1 %1884, label %1892, label %1885

1885:                                             ; preds = %1880
  %1886 = mul nsw i32 %5, 156
  %1887 = add nsw i32 %1886, %11
  %1888 = sext i32 %1887 to i64
  %1889 = getelementptr inbounds float, ptr %0, i64 %1888
  %1890 = load float, ptr %1889, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1891 = fadd contract float %1881, %1890
  br label %1892

1892:                                             ; preds = %1885, %1880
  %1893 = phi float [ %1891, %1885 ], [ %1881, %1880 ]
  %1894 = getelementptr inbounds i8, ptr %2, i64 628
  %1895 = load i32, ptr %1894, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !178
  %1896 = icmp eq i32 %1895, 0
  br i1 %1896, label %1904, label %1897

1897:                                             ; preds = %1892
  %1898 = mul nsw i32 %5, 157
  %1899 = add nsw i32 %1898, %11
  %1900 = sext i32 %1899 to i64
  %1901 = getelementptr inbounds float, ptr %0, i64 %1900
  %1902 = load float, ptr %1901, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1903 = fadd contract float %1893, %1902
  br label %1904

1904:                                             ; preds = %1897, %1892
  %1905 = phi float [ %1903, %1897 ], [ %1893, %1892 ]
  %1906 = getelementptr inbounds i8, ptr %2, i64 632
  %1907 = load i32, ptr %1906, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !179
  %1908 = icmp eq i32 %1907, 0
  br i1 %1908, label %1916, label %1909

1909:                                             ; preds = %1904
  %1910 = mul nsw i32 %5, 158
  %1911 = add nsw i32 %1910, %11
  %1912 = sext i32 %1911 to i64
  %1913 = getelementptr inbounds float, ptr %0, i64 %1912
  %1914 = load float, ptr %1913, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1915 = fadd contract float %1905, %1914
  br label %1916

1916:                                             ; preds = %1909, %1904
  %1917 = phi float [ %1915, %1909 ], [ %1905, %1904 ]
  %1918 = getelementptr inbounds i8, ptr %2, i64 636
  %1919 = load i32, ptr %1918, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !180
  %1920 = icmp eq i32 %1919, 0
  br i1 %1920, label %1928, label %1921

1921:                                             ; preds = %1916
  %1922 = mul nsw i32 %5, 159
  %1923 = add nsw i32 %1922, %11
  %1924 = sext i32 %1923 to i64
  %1925 = getelementptr inbounds float, ptr %0, i64 %1924
  %1926 = load float, ptr %1925, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1927 = fadd contract float %1917, %1926
  br label %1928

1928:                                             ; preds = %1921, %1916
  %1929 = phi float [ %1927, %1921 ], [ %1917, %1916 ]
  %1930 = getelementptr inbounds i8, ptr %2, i64 640
  %1931 = load i32, ptr %1930, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !181
  %1932 = icmp eq i32 %1931, 0
  br i1 %1932, label %1940, label %1933

1933:                                             ; preds = %1928
  %1934 = mul nsw i32 %5, 160
  %1935 = add nsw i32 %1934, %11
  %1936 = sext i32 %1935 to i64
  %1937 = getelementptr inbounds float, ptr %0, i64 %1936
  %1938 = load float, ptr %1937, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1939 = fadd contract float %1929, %1938
  br label %1940

1940:                                             ; preds = %1933, %1928
  %1941 = phi float [ %1939, %1933 ], [ %1929, %1928 ]
  %1942 = getelementptr inbounds i8, ptr %2, i64 644
  %1943 = load i32, ptr %1942, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !182
  %1944 = icmp eq i32 %1943, 0
  br i1 %1944, label %1952, label %1945

1945:                                             ; preds = %1940
  %1946 = mul nsw i32 %5, 161
  %1947 = add nsw i32 %1946, %11
  %1948 = sext i32 %1947 to i64
  %1949 = getelementptr inbounds float, ptr %0, i64 %1948
  %1950 = load float, ptr %1949, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1951 = fadd contract float %1941, %1950
  br label %1952

1952:                                             ; preds = %1945, %1940
  %1953 = phi float [ %1951, %1945 ], [ %1941, %1940 ]
  %1954 = getelementptr inbounds i8, ptr %2, i64 648
  %1955 = load i32, ptr %1954, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !183
  %1956 = icmp eq i32 %1955, 0
  br i1 %1956, label %1964, label %1957

1957:                                             ; preds = %1952
  %1958 = mul nsw i32 %5, 162
  %1959 = add nsw i32 %1958, %11
  %1960 = sext i32 %1959 to i64
  %1961 = getelementptr inbounds float, ptr %0, i64 %1960
  %1962 = load float, ptr %1961, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1963 = fadd contract float %1953, %1962
  br label %1964

1964:                                             ; preds = %1957, %1952
  %1965 = phi float [ %1963, %1957 ], [ %1953, %1952 ]
  %1966 = getelementptr inbounds i8, ptr %2, i64 652
  %1967 = load i32, ptr %1966, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !184
  %1968 = icmp eq i32 %1967, 0
  br i1 %1968, label %1976, label %1969

1969:                                             ; preds = %1964
  %1970 = mul nsw i32 %5, 163
  %1971 = add nsw i32 %1970, %11
  %1972 = sext i32 %1971 to i64
  %1973 = getelementptr inbounds float, ptr %0, i64 %1972
  %1974 = load float, ptr %1973, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1975 = fadd contract float %1965, %1974
  br label %1976

1976:                                             ; preds = %1969, %1964
  %1977 = phi float [ %1975, %1969 ], [ %1965, %1964 ]
  %1978 = getelementptr inbounds i8, ptr %2, i64 656
  %1979 = load i32, ptr %1978, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !185
  %1980 = icmp eq i32 %1979, 0
  br i1 %1980, label %1988, label %1981

1981:                                             ; preds = %1976
  %1982 = mul nsw i32 %5, 164
  %1983 = add nsw i32 %1982, %11
  %1984 = sext i32 %1983 to i64
  %1985 = getelementptr inbounds float, ptr %0, i64 %1984
  %1986 = load float, ptr %1985, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1987 = fadd contract float %1977, %1986
  br label %1988

1988:                                             ; preds = %1981, %1976
  %1989 = phi float [ %1987, %1981 ], [ %1977, %1976 ]
  %1990 = getelementptr inbounds i8, ptr %2, i64 660
  %1991 = load i32, ptr %1990, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !186
  %1992 = icmp eq i32 %1991, 0
  br i1 %1992, label %2000, label %1993

1993:                                             ; preds = %1988
  %1994 = mul nsw i32 %5, 165
  %1995 = add nsw i32 %1994, %11
  %1996 = sext i32 %1995 to i64
  %1997 = getelementptr inbounds float, ptr %0, i64 %1996
  %1998 = load float, ptr %1997, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %1999 = fadd contract float %1989, %1998
  br label %2000

2000:                                             ; preds = %1993, %1988
  %2001 = phi float [ %1999, %1993 ], [ %1989, %1988 ]
  %2002 = getelementptr inbounds i8, ptr %2, i64 664
  %2003 = load i32, ptr %2002, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !187
  %2004 = icmp eq i32 %2003, 0
  br i1 %2004, label %2012, label %2005

2005:                                             ; preds = %2000
  %2006 = mul nsw i32 %5, 166
  %2007 = add nsw i32 %2006, %11
  %2008 = sext i32 %2007 to i64
  %2009 = getelementptr inbounds float, ptr %0, i64 %2008
  %2010 = load float, ptr %2009, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2011 = fadd contract float %2001, %2010
  br label %2012

2012:                                             ; preds = %2005, %2000
  %2013 = phi float [ %2011, %2005 ], [ %2001, %2000 ]
  %2014 = getelementptr inbounds i8, ptr %2, i64 668
  %2015 = load i32, ptr %2014, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !188
  %2016 = icmp eq i32 %2015, 0
  br i1 %2016, label %2024, label %2017

2017:                                             ; preds = %2012
  %2018 = mul nsw i32 %5, 167
  %2019 = add nsw i32 %2018, %11
  %2020 = sext i32 %2019 to i64
  %2021 = getelementptr inbounds float, ptr %0, i64 %2020
  %2022 = load float, ptr %2021, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2023 = fadd contract float %2013, %2022
  br label %2024

2024:                                             ; preds = %2017, %2012
  %2025 = phi float [ %2023, %2017 ], [ %2013, %2012 ]
  %2026 = getelementptr inbounds i8, ptr %2, i64 672
  %2027 = load i32, ptr %2026, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !189
  %2028 = icmp eq i32 %2027, 0
  br i1 %2028, label %2036, label %2029

2029:                                             ; preds = %2024
  %2030 = mul nsw i32 %5, 168
  %2031 = add nsw i32 %2030, %11
  %2032 = sext i32 %2031 to i64
  %2033 = getelementptr inbounds float, ptr %0, i64 %2032
  %2034 = load float, ptr %2033, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2035 = fadd contract float %2025, %2034
  br label %2036

2036:                                             ; preds = %2029, %2024
  %2037 = phi float [ %2035, %2029 ], [ %2025, %2024 ]
  %2038 = getelementptr inbounds i8, ptr %2, i64 676
  %2039 = load i32, ptr %2038, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !190
  %2040 = icmp eq i32 %2039, 0
  br i1 %2040, label %2048, label %2041

2041:                                             ; preds = %2036
  %2042 = mul nsw i32 %5, 169
  %2043 = add nsw i32 %2042, %11
  %2044 = sext i32 %2043 to i64
  %2045 = getelementptr inbounds float, ptr %0, i64 %2044
  %2046 = load float, ptr %2045, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2047 = fadd contract float %2037, %2046
  br label %2048

2048:                                             ; preds = %2041, %2036
  %2049 = phi float [ %2047, %2041 ], [ %2037, %2036 ]
  %2050 = getelementptr inbounds i8, ptr %2, i64 680
  %2051 = load i32, ptr %2050, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !191
  %2052 = icmp eq i32 %2051, 0
  br i1 %2052, label %2060, label %2053

2053:                                             ; preds = %2048
  %2054 = mul nsw i32 %5, 170
  %2055 = add nsw i32 %2054, %11
  %2056 = sext i32 %2055 to i64
  %2057 = getelementptr inbounds float, ptr %0, i64 %2056
  %2058 = load float, ptr %2057, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2059 = fadd contract float %2049, %2058
  br label %2060

2060:                                             ; preds = %2053, %2048
  %2061 = phi float [ %2059, %2053 ], [ %2049, %2048 ]
  %2062 = getelementptr inbounds i8, ptr %2, i64 684
  %2063 = load i32, ptr %2062, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !192
  %2064 = icmp eq i32 %2063, 0
  br i1 %2064, label %2072, label %2065

2065:                                             ; preds = %2060
  %2066 = mul nsw i32 %5, 171
  %2067 = add nsw i32 %2066, %11
  %2068 = sext i32 %2067 to i64
  %2069 = getelementptr inbounds float, ptr %0, i64 %2068
  %2070 = load float, ptr %2069, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2071 = fadd contract float %2061, %2070
  br label %2072

2072:                                             ; preds = %2065, %2060
  %2073 = phi float [ %2071, %2065 ], [ %2061, %2060 ]
  %2074 = getelementptr inbounds i8, ptr %2, i64 688
  %2075 = load i32, ptr %2074, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !193
  %2076 = icmp eq i32 %2075, 0
  br i1 %2076, label %2084, label %2077

2077:                                             ; preds = %2072
  %2078 = mul nsw i32 %5, 172
  %2079 = add nsw i32 %2078, %11
  %2080 = sext i32 %2079 to i64
  %2081 = getelementptr inbounds float, ptr %0, i64 %2080
  %2082 = load float, ptr %2081, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2083 = fadd contract float %2073, %2082
  br label %2084

2084:                                             ; preds = %2077, %2072
  %2085 = phi float [ %2083, %2077 ], [ %2073, %2072 ]
  %2086 = getelementptr inbounds i8, ptr %2, i64 692
  %2087 = load i32, ptr %2086, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !194
  %2088 = icmp eq i32 %2087, 0
  br i1 %2088, label %2096, label %2089

2089:                                             ; preds = %2084
  %2090 = mul nsw i32 %5, 173
  %2091 = add nsw i32 %2090, %11
  %2092 = sext i32 %2091 to i64
  %2093 = getelementptr inbounds float, ptr %0, i64 %2092
  %2094 = load float, ptr %2093, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2095 = fadd contract float %2085, %2094
  br label %2096

2096:                                             ; preds = %2089, %2084
  %2097 = phi float [ %2095, %2089 ], [ %2085, %2084 ]
  %2098 = getelementptr inbounds i8, ptr %2, i64 696
  %2099 = load i32, ptr %2098, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !195
  %2100 = icmp eq i32 %2099, 0
  br i1 %2100, label %2108, label %2101

2101:                                             ; preds = %2096
  %2102 = mul nsw i32 %5, 174
  %2103 = add nsw i32 %2102, %11
  %2104 = sext i32 %2103 to i64
  %2105 = getelementptr inbounds float, ptr %0, i64 %2104
  %2106 = load float, ptr %2105, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2107 = fadd contract float %2097, %2106
  br label %2108

2108:                                             ; preds = %2101, %2096
  %2109 = phi float [ %2107, %2101 ], [ %2097, %2096 ]
  %2110 = getelementptr inbounds i8, ptr %2, i64 700
  %2111 = load i32, ptr %2110, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !196
  %2112 = icmp eq i32 %2111, 0
  br i1 %2112, label %2120, label %2113

2113:                                             ; preds = %2108
  %2114 = mul nsw i32 %5, 175
  %2115 = add nsw i32 %2114, %11
  %2116 = sext i32 %2115 to i64
  %2117 = getelementptr inbounds float, ptr %0, i64 %2116
  %2118 = load float, ptr %2117, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2119 = fadd contract float %2109, %2118
  br label %2120

2120:                                             ; preds = %2113, %2108
  %2121 = phi float [ %2119, %2113 ], [ %2109, %2108 ]
  %2122 = getelementptr inbounds i8, ptr %2, i64 704
  %2123 = load i32, ptr %2122, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !197
  %2124 = icmp eq i32 %2123, 0
  br i1 %2124, label %2132, label %2125

2125:                                             ; preds = %2120
  %2126 = mul nsw i32 %5, 176
  %2127 = add nsw i32 %2126, %11
  %2128 = sext i32 %2127 to i64
  %2129 = getelementptr inbounds float, ptr %0, i64 %2128
  %2130 = load float, ptr %2129, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2131 = fadd contract float %2121, %2130
  br label %2132

2132:                                             ; preds = %2125, %2120
  %2133 = phi float [ %2131, %2125 ], [ %2121, %2120 ]
  %2134 = getelementptr inbounds i8, ptr %2, i64 708
  %2135 = load i32, ptr %2134, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !198
  %2136 = icmp eq i32 %2135, 0
  br i1 %2136, label %2144, label %2137

2137:                                             ; preds = %2132
  %2138 = mul nsw i32 %5, 177
  %2139 = add nsw i32 %2138, %11
  %2140 = sext i32 %2139 to i64
  %2141 = getelementptr inbounds float, ptr %0, i64 %2140
  %2142 = load float, ptr %2141, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2143 = fadd contract float %2133, %2142
  br label %2144

2144:                                             ; preds = %2137, %2132
  %2145 = phi float [ %2143, %2137 ], [ %2133, %2132 ]
  %2146 = getelementptr inbounds i8, ptr %2, i64 712
  %2147 = load i32, ptr %2146, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !199
  %2148 = icmp eq i32 %2147, 0
  br i1 %2148, label %2156, label %2149

2149:                                             ; preds = %2144
  %2150 = mul nsw i32 %5, 178
  %2151 = add nsw i32 %2150, %11
  %2152 = sext i32 %2151 to i64
  %2153 = getelementptr inbounds float, ptr %0, i64 %2152
  %2154 = load float, ptr %2153, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2155 = fadd contract float %2145, %2154
  br label %2156

2156:                                             ; preds = %2149, %2144
  %2157 = phi float [ %2155, %2149 ], [ %2145, %2144 ]
  %2158 = getelementptr inbounds i8, ptr %2, i64 716
  %2159 = load i32, ptr %2158, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !200
  %2160 = icmp eq i32 %2159, 0
  br i1 %2160, label %2168, label %2161

2161:                                             ; preds = %2156
  %2162 = mul nsw i32 %5, 179
  %2163 = add nsw i32 %2162, %11
  %2164 = sext i32 %2163 to i64
  %2165 = getelementptr inbounds float, ptr %0, i64 %2164
  %2166 = load float, ptr %2165, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2167 = fadd contract float %2157, %2166
  br label %2168

2168:                                             ; preds = %2161, %2156
  %2169 = phi float [ %2167, %2161 ], [ %2157, %2156 ]
  %2170 = getelementptr inbounds i8, ptr %2, i64 720
  %2171 = load i32, ptr %2170, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !201
  %2172 = icmp eq i32 %2171, 0
  br i1 %2172, label %2180, label %2173

2173:                                             ; preds = %2168
  %2174 = mul nsw i32 %5, 180
  %2175 = add nsw i32 %2174, %11
  %2176 = sext i32 %2175 to i64
  %2177 = getelementptr inbounds float, ptr %0, i64 %2176
  %2178 = load float, ptr %2177, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2179 = fadd contract float %2169, %2178
  br label %2180

2180:                                             ; preds = %2173, %2168
  %2181 = phi float [ %2179, %2173 ], [ %2169, %2168 ]
  %2182 = getelementptr inbounds i8, ptr %2, i64 724
  %2183 = load i32, ptr %2182, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !202
  %2184 = icmp eq i32 %2183, 0
  br i1 %2184, label %2192, label %2185

2185:                                             ; preds = %2180
  %2186 = mul nsw i32 %5, 181
  %2187 = add nsw i32 %2186, %11
  %2188 = sext i32 %2187 to i64
  %2189 = getelementptr inbounds float, ptr %0, i64 %2188
  %2190 = load float, ptr %2189, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2191 = fadd contract float %2181, %2190
  br label %2192

2192:                                             ; preds = %2185, %2180
  %2193 = phi float [ %2191, %2185 ], [ %2181, %2180 ]
  %2194 = getelementptr inbounds i8, ptr %2, i64 728
  %2195 = load i32, ptr %2194, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !203
  %2196 = icmp eq i32 %2195, 0
  br i1 %2196, label %2204, label %2197

2197:                                             ; preds = %2192
  %2198 = mul nsw i32 %5, 182
  %2199 = add nsw i32 %2198, %11
  %2200 = sext i32 %2199 to i64
  %2201 = getelementptr inbounds float, ptr %0, i64 %2200
  %2202 = load float, ptr %2201, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2203 = fadd contract float %2193, %2202
  br label %2204

2204:                                             ; preds = %2197, %2192
  %2205 = phi float [ %2203, %2197 ], [ %2193, %2192 ]
  %2206 = getelementptr inbounds i8, ptr %2, i64 732
  %2207 = load i32, ptr %2206, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !204
  %2208 = icmp eq i32 %2207, 0
  br i1 %2208, label %2216, label %2209

2209:                                             ; preds = %2204
  %2210 = mul nsw i32 %5, 183
  %2211 = add nsw i32 %2210, %11
  %2212 = sext i32 %2211 to i64
  %2213 = getelementptr inbounds float, ptr %0, i64 %2212
  %2214 = load float, ptr %2213, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2215 = fadd contract float %2205, %2214
  br label %2216

2216:                                             ; preds = %2209, %2204
  %2217 = phi float [ %2215, %2209 ], [ %2205, %2204 ]
  %2218 = getelementptr inbounds i8, ptr %2, i64 736
  %2219 = load i32, ptr %2218, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !205
  %2220 = icmp eq i32 %2219, 0
  br i1 %2220, label %2228, label %2221

2221:                                             ; preds = %2216
  %2222 = mul nsw i32 %5, 184
  %2223 = add nsw i32 %2222, %11
  %2224 = sext i32 %2223 to i64
  %2225 = getelementptr inbounds float, ptr %0, i64 %2224
  %2226 = load float, ptr %2225, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2227 = fadd contract float %2217, %2226
  br label %2228

2228:                                             ; preds = %2221, %2216
  %2229 = phi float [ %2227, %2221 ], [ %2217, %2216 ]
  %2230 = getelementptr inbounds i8, ptr %2, i64 740
  %2231 = load i32, ptr %2230, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !206
  %2232 = icmp eq i32 %2231, 0
  br i1 %2232, label %2240, label %2233

2233:                                             ; preds = %2228
  %2234 = mul nsw i32 %5, 185
  %2235 = add nsw i32 %2234, %11
  %2236 = sext i32 %2235 to i64
  %2237 = getelementptr inbounds float, ptr %0, i64 %2236
  %2238 = load float, ptr %2237, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2239 = fadd contract float %2229, %2238
  br label %2240

2240:                                             ; preds = %2233, %2228
  %2241 = phi float [ %2239, %2233 ], [ %2229, %2228 ]
  %2242 = getelementptr inbounds i8, ptr %2, i64 744
  %2243 = load i32, ptr %2242, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !207
  %2244 = icmp eq i32 %2243, 0
  br i1 %2244, label %2252, label %2245

2245:                                             ; preds = %2240
  %2246 = mul nsw i32 %5, 186
  %2247 = add nsw i32 %2246, %11
  %2248 = sext i32 %2247 to i64
  %2249 = getelementptr inbounds float, ptr %0, i64 %2248
  %2250 = load float, ptr %2249, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2251 = fadd contract float %2241, %2250
  br label %2252

2252:                                             ; preds = %2245, %2240
  %2253 = phi float [ %2251, %2245 ], [ %2241, %2240 ]
  %2254 = getelementptr inbounds i8, ptr %2, i64 748
  %2255 = load i32, ptr %2254, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !208
  %2256 = icmp eq i32 %2255, 0
  br i1 %2256, label %2264, label %2257

2257:                                             ; preds = %2252
  %2258 = mul nsw i32 %5, 187
  %2259 = add nsw i32 %2258, %11
  %2260 = sext i32 %2259 to i64
  %2261 = getelementptr inbounds float, ptr %0, i64 %2260
  %2262 = load float, ptr %2261, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2263 = fadd contract float %2253, %2262
  br label %2264

2264:                                             ; preds = %2257, %2252
  %2265 = phi float [ %2263, %2257 ], [ %2253, %2252 ]
  %2266 = getelementptr inbounds i8, ptr %2, i64 752
  %2267 = load i32, ptr %2266, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !209
  %2268 = icmp eq i32 %2267, 0
  br i1 %2268, label %2276, label %2269

2269:                                             ; preds = %2264
  %2270 = mul nsw i32 %5, 188
  %2271 = add nsw i32 %2270, %11
  %2272 = sext i32 %2271 to i64
  %2273 = getelementptr inbounds float, ptr %0, i64 %2272
  %2274 = load float, ptr %2273, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2275 = fadd contract float %2265, %2274
  br label %2276

2276:                                             ; preds = %2269, %2264
  %2277 = phi float [ %2275, %2269 ], [ %2265, %2264 ]
  %2278 = getelementptr inbounds i8, ptr %2, i64 756
  %2279 = load i32, ptr %2278, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !210
  %2280 = icmp eq i32 %2279, 0
  br i1 %2280, label %2288, label %2281

2281:                                             ; preds = %2276
  %2282 = mul nsw i32 %5, 189
  %2283 = add nsw i32 %2282, %11
  %2284 = sext i32 %2283 to i64
  %2285 = getelementptr inbounds float, ptr %0, i64 %2284
  %2286 = load float, ptr %2285, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2287 = fadd contract float %2277, %2286
  br label %2288

2288:                                             ; preds = %2281, %2276
  %2289 = phi float [ %2287, %2281 ], [ %2277, %2276 ]
  %2290 = getelementptr inbounds i8, ptr %2, i64 760
  %2291 = load i32, ptr %2290, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !211
  %2292 = icmp eq i32 %2291, 0
  br i1 %2292, label %2300, label %2293

2293:                                             ; preds = %2288
  %2294 = mul nsw i32 %5, 190
  %2295 = add nsw i32 %2294, %11
  %2296 = sext i32 %2295 to i64
  %2297 = getelementptr inbounds float, ptr %0, i64 %2296
  %2298 = load float, ptr %2297, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2299 = fadd contract float %2289, %2298
  br label %2300

2300:                                             ; preds = %2293, %2288
  %2301 = phi float [ %2299, %2293 ], [ %2289, %2288 ]
  %2302 = getelementptr inbounds i8, ptr %2, i64 764
  %2303 = load i32, ptr %2302, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !212
  %2304 = icmp eq i32 %2303, 0
  br i1 %2304, label %2312, label %2305

2305:                                             ; preds = %2300
  %2306 = mul nsw i32 %5, 191
  %2307 = add nsw i32 %2306, %11
  %2308 = sext i32 %2307 to i64
  %2309 = getelementptr inbounds float, ptr %0, i64 %2308
  %2310 = load float, ptr %2309, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2311 = fadd contract float %2301, %2310
  br label %2312

2312:                                             ; preds = %2305, %2300
  %2313 = phi float [ %2311, %2305 ], [ %2301, %2300 ]
  %2314 = getelementptr inbounds i8, ptr %2, i64 768
  %2315 = load i32, ptr %2314, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !213
  %2316 = icmp eq i32 %2315, 0
  br i1 %2316, label %2324, label %2317

2317:                                             ; preds = %2312
  %2318 = mul nsw i32 %5, 192
  %2319 = add nsw i32 %2318, %11
  %2320 = sext i32 %2319 to i64
  %2321 = getelementptr inbounds float, ptr %0, i64 %2320
  %2322 = load float, ptr %2321, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2323 = fadd contract float %2313, %2322
  br label %2324

2324:                                             ; preds = %2317, %2312
  %2325 = phi float [ %2323, %2317 ], [ %2313, %2312 ]
  %2326 = getelementptr inbounds i8, ptr %2, i64 772
  %2327 = load i32, ptr %2326, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !214
  %2328 = icmp eq i32 %2327, 0
  br i1 %2328, label %2336, label %2329

2329:                                             ; preds = %2324
  %2330 = mul nsw i32 %5, 193
  %2331 = add nsw i32 %2330, %11
  %2332 = sext i32 %2331 to i64
  %2333 = getelementptr inbounds float, ptr %0, i64 %2332
  %2334 = load float, ptr %2333, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2335 = fadd contract float %2325, %2334
  br label %2336

2336:                                             ; preds = %2329, %2324
  %2337 = phi float [ %2335, %2329 ], [ %2325, %2324 ]
  %2338 = getelementptr inbounds i8, ptr %2, i64 776
  %2339 = load i32, ptr %2338, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !215
  %2340 = icmp eq i32 %2339, 0
  br i1 %2340, label %2348, label %2341

2341:                                             ; preds = %2336
  %2342 = mul nsw i32 %5, 194
  %2343 = add nsw i32 %2342, %11
  %2344 = sext i32 %2343 to i64
  %2345 = getelementptr inbounds float, ptr %0, i64 %2344
  %2346 = load float, ptr %2345, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2347 = fadd contract float %2337, %2346
  br label %2348

2348:                                             ; preds = %2341, %2336
  %2349 = phi float [ %2347, %2341 ], [ %2337, %2336 ]
  %2350 = getelementptr inbounds i8, ptr %2, i64 780
  %2351 = load i32, ptr %2350, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !216
  %2352 = icmp eq i32 %2351, 0
  br i1 %2352, label %2360, label %2353

2353:                                             ; preds = %2348
  %2354 = mul nsw i32 %5, 195
  %2355 = add nsw i32 %2354, %11
  %2356 = sext i32 %2355 to i64
  %2357 = getelementptr inbounds float, ptr %0, i64 %2356
  %2358 = load float, ptr %2357, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2359 = fadd contract float %2349, %2358
  br label %2360

2360:                                             ; preds = %2353, %2348
  %2361 = phi float [ %2359, %2353 ], [ %2349, %2348 ]
  %2362 = getelementptr inbounds i8, ptr %2, i64 784
  %2363 = load i32, ptr %2362, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !217
  %2364 = icmp eq i32 %2363, 0
  br i1 %2364, label %2372, label %2365

2365:                                             ; preds = %2360
  %2366 = mul nsw i32 %5, 196
  %2367 = add nsw i32 %2366, %11
  %2368 = sext i32 %2367 to i64
  %2369 = getelementptr inbounds float, ptr %0, i64 %2368
  %2370 = load float, ptr %2369, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2371 = fadd contract float %2361, %2370
  br label %2372

2372:                                             ; preds = %2365, %2360
  %2373 = phi float [ %2371, %2365 ], [ %2361, %2360 ]
  %2374 = getelementptr inbounds i8, ptr %2, i64 788
  %2375 = load i32, ptr %2374, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !218
  %2376 = icmp eq i32 %2375, 0
  br i1 %2376, label %2384, label %2377

2377:                                             ; preds = %2372
  %2378 = mul nsw i32 %5, 197
  %2379 = add nsw i32 %2378, %11
  %2380 = sext i32 %2379 to i64
  %2381 = getelementptr inbounds float, ptr %0, i64 %2380
  %2382 = load float, ptr %2381, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2383 = fadd contract float %2373, %2382
  br label %2384

2384:                                             ; preds = %2377, %2372
  %2385 = phi float [ %2383, %2377 ], [ %2373, %2372 ]
  %2386 = getelementptr inbounds i8, ptr %2, i64 792
  %2387 = load i32, ptr %2386, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !219
  %2388 = icmp eq i32 %2387, 0
  br i1 %2388, label %2396, label %2389

2389:                                             ; preds = %2384
  %2390 = mul nsw i32 %5, 198
  %2391 = add nsw i32 %2390, %11
  %2392 = sext i32 %2391 to i64
  %2393 = getelementptr inbounds float, ptr %0, i64 %2392
  %2394 = load float, ptr %2393, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2395 = fadd contract float %2385, %2394
  br label %2396

2396:                                             ; preds = %2389, %2384
  %2397 = phi float [ %2395, %2389 ], [ %2385, %2384 ]
  %2398 = getelementptr inbounds i8, ptr %2, i64 796
  %2399 = load i32, ptr %2398, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !220
  %2400 = icmp eq i32 %2399, 0
  br i1 %2400, label %2408, label %2401

2401:                                             ; preds = %2396
  %2402 = mul nsw i32 %5, 199
  %2403 = add nsw i32 %2402, %11
  %2404 = sext i32 %2403 to i64
  %2405 = getelementptr inbounds float, ptr %0, i64 %2404
  %2406 = load float, ptr %2405, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2407 = fadd contract float %2397, %2406
  br label %2408

2408:                                             ; preds = %2401, %2396
  %2409 = phi float [ %2407, %2401 ], [ %2397, %2396 ]
  %2410 = getelementptr inbounds i8, ptr %2, i64 800
  %2411 = load i32, ptr %2410, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !221
  %2412 = icmp eq i32 %2411, 0
  br i1 %2412, label %2420, label %2413

2413:                                             ; preds = %2408
  %2414 = mul nsw i32 %5, 200
  %2415 = add nsw i32 %2414, %11
  %2416 = sext i32 %2415 to i64
  %2417 = getelementptr inbounds float, ptr %0, i64 %2416
  %2418 = load float, ptr %2417, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2419 = fadd contract float %2409, %2418
  br label %2420

2420:                                             ; preds = %2413, %2408
  %2421 = phi float [ %2419, %2413 ], [ %2409, %2408 ]
  %2422 = getelementptr inbounds i8, ptr %2, i64 804
  %2423 = load i32, ptr %2422, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !222
  %2424 = icmp eq i32 %2423, 0
  br i1 %2424, label %2432, label %2425

2425:                                             ; preds = %2420
  %2426 = mul nsw i32 %5, 201
  %2427 = add nsw i32 %2426, %11
  %2428 = sext i32 %2427 to i64
  %2429 = getelementptr inbounds float, ptr %0, i64 %2428
  %2430 = load float, ptr %2429, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2431 = fadd contract float %2421, %2430
  br label %2432

2432:                                             ; preds = %2425, %2420
  %2433 = phi float [ %2431, %2425 ], [ %2421, %2420 ]
  %2434 = getelementptr inbounds i8, ptr %2, i64 808
  %2435 = load i32, ptr %2434, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !223
  %2436 = icmp eq i32 %2435, 0
  br i1 %2436, label %2444, label %2437

2437:                                             ; preds = %2432
  %2438 = mul nsw i32 %5, 202
  %2439 = add nsw i32 %2438, %11
  %2440 = sext i32 %2439 to i64
  %2441 = getelementptr inbounds float, ptr %0, i64 %2440
  %2442 = load float, ptr %2441, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2443 = fadd contract float %2433, %2442
  br label %2444

2444:                                             ; preds = %2437, %2432
  %2445 = phi float [ %2443, %2437 ], [ %2433, %2432 ]
  %2446 = getelementptr inbounds i8, ptr %2, i64 812
  %2447 = load i32, ptr %2446, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !224
  %2448 = icmp eq i32 %2447, 0
  br i1 %2448, label %2456, label %2449

2449:                                             ; preds = %2444
  %2450 = mul nsw i32 %5, 203
  %2451 = add nsw i32 %2450, %11
  %2452 = sext i32 %2451 to i64
  %2453 = getelementptr inbounds float, ptr %0, i64 %2452
  %2454 = load float, ptr %2453, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2455 = fadd contract float %2445, %2454
  br label %2456

2456:                                             ; preds = %2449, %2444
  %2457 = phi float [ %2455, %2449 ], [ %2445, %2444 ]
  %2458 = getelementptr inbounds i8, ptr %2, i64 816
  %2459 = load i32, ptr %2458, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !225
  %2460 = icmp eq i32 %2459, 0
  br i1 %2460, label %2468, label %2461

2461:                                             ; preds = %2456
  %2462 = mul nsw i32 %5, 204
  %2463 = add nsw i32 %2462, %11
  %2464 = sext i32 %2463 to i64
  %2465 = getelementptr inbounds float, ptr %0, i64 %2464
  %2466 = load float, ptr %2465, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2467 = fadd contract float %2457, %2466
  br label %2468

2468:                                             ; preds = %2461, %2456
  %2469 = phi float [ %2467, %2461 ], [ %2457, %2456 ]
  %2470 = getelementptr inbounds i8, ptr %2, i64 820
  %2471 = load i32, ptr %2470, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !226
  %2472 = icmp eq i32 %2471, 0
  br i1 %2472, label %2480, label %2473

2473:                                             ; preds = %2468
  %2474 = mul nsw i32 %5, 205
  %2475 = add nsw i32 %2474, %11
  %2476 = sext i32 %2475 to i64
  %2477 = getelementptr inbounds float, ptr %0, i64 %2476
  %2478 = load float, ptr %2477, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2479 = fadd contract float %2469, %2478
  br label %2480

2480:                                             ; preds = %2473, %2468
  %2481 = phi float [ %2479, %2473 ], [ %2469, %2468 ]
  %2482 = getelementptr inbounds i8, ptr %2, i64 824
  %2483 = load i32, ptr %2482, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !227
  %2484 = icmp eq i32 %2483, 0
  br i1 %2484, label %2492, label %2485

2485:                                             ; preds = %2480
  %2486 = mul nsw i32 %5, 206
  %2487 = add nsw i32 %2486, %11
  %2488 = sext i32 %2487 to i64
  %2489 = getelementptr inbounds float, ptr %0, i64 %2488
  %2490 = load float, ptr %2489, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2491 = fadd contract float %2481, %2490
  br label %2492

2492:                                             ; preds = %2485, %2480
  %2493 = phi float [ %2491, %2485 ], [ %2481, %2480 ]
  %2494 = getelementptr inbounds i8, ptr %2, i64 828
  %2495 = load i32, ptr %2494, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !228
  %2496 = icmp eq i32 %2495, 0
  br i1 %2496, label %2504, label %2497

2497:                                             ; preds = %2492
  %2498 = mul nsw i32 %5, 207
  %2499 = add nsw i32 %2498, %11
  %2500 = sext i32 %2499 to i64
  %2501 = getelementptr inbounds float, ptr %0, i64 %2500
  %2502 = load float, ptr %2501, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2503 = fadd contract float %2493, %2502
  br label %2504

2504:                                             ; preds = %2497, %2492
  %2505 = phi float [ %2503, %2497 ], [ %2493, %2492 ]
  %2506 = getelementptr inbounds i8, ptr %2, i64 832
  %2507 = load i32, ptr %2506, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !229
  %2508 = icmp eq i32 %2507, 0
  br i1 %2508, label %2516, label %2509

2509:                                             ; preds = %2504
  %2510 = mul nsw i32 %5, 208
  %2511 = add nsw i32 %2510, %11
  %2512 = sext i32 %2511 to i64
  %2513 = getelementptr inbounds float, ptr %0, i64 %2512
  %2514 = load float, ptr %2513, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2515 = fadd contract float %2505, %2514
  br label %2516

2516:                                             ; preds = %2509, %2504
  %2517 = phi float [ %2515, %2509 ], [ %2505, %2504 ]
  %2518 = getelementptr inbounds i8, ptr %2, i64 836
  %2519 = load i32, ptr %2518, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !230
  %2520 = icmp eq i32 %2519, 0
  br i1 %2520, label %2528, label %2521

2521:                                             ; preds = %2516
  %2522 = mul nsw i32 %5, 209
  %2523 = add nsw i32 %2522, %11
  %2524 = sext i32 %2523 to i64
  %2525 = getelementptr inbounds float, ptr %0, i64 %2524
  %2526 = load float, ptr %2525, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2527 = fadd contract float %2517, %2526
  br label %2528

2528:                                             ; preds = %2521, %2516
  %2529 = phi float [ %2527, %2521 ], [ %2517, %2516 ]
  %2530 = getelementptr inbounds i8, ptr %2, i64 840
  %2531 = load i32, ptr %2530, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !231
  %2532 = icmp eq i32 %2531, 0
  br i1 %2532, label %2540, label %2533

2533:                                             ; preds = %2528
  %2534 = mul nsw i32 %5, 210
  %2535 = add nsw i32 %2534, %11
  %2536 = sext i32 %2535 to i64
  %2537 = getelementptr inbounds float, ptr %0, i64 %2536
  %2538 = load float, ptr %2537, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2539 = fadd contract float %2529, %2538
  br label %2540

2540:                                             ; preds = %2533, %2528
  %2541 = phi float [ %2539, %2533 ], [ %2529, %2528 ]
  %2542 = getelementptr inbounds i8, ptr %2, i64 844
  %2543 = load i32, ptr %2542, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !232
  %2544 = icmp eq i32 %2543, 0
  br i1 %2544, label %2552, label %2545

2545:                                             ; preds = %2540
  %2546 = mul nsw i32 %5, 211
  %2547 = add nsw i32 %2546, %11
  %2548 = sext i32 %2547 to i64
  %2549 = getelementptr inbounds float, ptr %0, i64 %2548
  %2550 = load float, ptr %2549, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2551 = fadd contract float %2541, %2550
  br label %2552

2552:                                             ; preds = %2545, %2540
  %2553 = phi float [ %2551, %2545 ], [ %2541, %2540 ]
  %2554 = getelementptr inbounds i8, ptr %2, i64 848
  %2555 = load i32, ptr %2554, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !233
  %2556 = icmp eq i32 %2555, 0
  br i1 %2556, label %2564, label %2557

2557:                                             ; preds = %2552
  %2558 = mul nsw i32 %5, 212
  %2559 = add nsw i32 %2558, %11
  %2560 = sext i32 %2559 to i64
  %2561 = getelementptr inbounds float, ptr %0, i64 %2560
  %2562 = load float, ptr %2561, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2563 = fadd contract float %2553, %2562
  br label %2564

2564:                                             ; preds = %2557, %2552
  %2565 = phi float [ %2563, %2557 ], [ %2553, %2552 ]
  %2566 = getelementptr inbounds i8, ptr %2, i64 852
  %2567 = load i32, ptr %2566, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !234
  %2568 = icmp eq i32 %2567, 0
  br i1 %2568, label %2576, label %2569

2569:                                             ; preds = %2564
  %2570 = mul nsw i32 %5, 213
  %2571 = add nsw i32 %2570, %11
  %2572 = sext i32 %2571 to i64
  %2573 = getelementptr inbounds float, ptr %0, i64 %2572
  %2574 = load float, ptr %2573, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2575 = fadd contract float %2565, %2574
  br label %2576

2576:                                             ; preds = %2569, %2564
  %2577 = phi float [ %2575, %2569 ], [ %2565, %2564 ]
  %2578 = getelementptr inbounds i8, ptr %2, i64 856
  %2579 = load i32, ptr %2578, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !235
  %2580 = icmp eq i32 %2579, 0
  br i1 %2580, label %2588, label %2581

2581:                                             ; preds = %2576
  %2582 = mul nsw i32 %5, 214
  %2583 = add nsw i32 %2582, %11
  %2584 = sext i32 %2583 to i64
  %2585 = getelementptr inbounds float, ptr %0, i64 %2584
  %2586 = load float, ptr %2585, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2587 = fadd contract float %2577, %2586
  br label %2588

2588:                                             ; preds = %2581, %2576
  %2589 = phi float [ %2587, %2581 ], [ %2577, %2576 ]
  %2590 = getelementptr inbounds i8, ptr %2, i64 860
  %2591 = load i32, ptr %2590, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !236
  %2592 = icmp eq i32 %2591, 0
  br i1 %2592, label %2600, label %2593

2593:                                             ; preds = %2588
  %2594 = mul nsw i32 %5, 215
  %2595 = add nsw i32 %2594, %11
  %2596 = sext i32 %2595 to i64
  %2597 = getelementptr inbounds float, ptr %0, i64 %2596
  %2598 = load float, ptr %2597, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2599 = fadd contract float %2589, %2598
  br label %2600

2600:                                             ; preds = %2593, %2588
  %2601 = phi float [ %2599, %2593 ], [ %2589, %2588 ]
  %2602 = getelementptr inbounds i8, ptr %2, i64 864
  %2603 = load i32, ptr %2602, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !237
  %2604 = icmp eq i32 %2603, 0
  br i1 %2604, label %2612, label %2605

2605:                                             ; preds = %2600
  %2606 = mul nsw i32 %5, 216
  %2607 = add nsw i32 %2606, %11
  %2608 = sext i32 %2607 to i64
  %2609 = getelementptr inbounds float, ptr %0, i64 %2608
  %2610 = load float, ptr %2609, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2611 = fadd contract float %2601, %2610
  br label %2612

2612:                                             ; preds = %2605, %2600
  %2613 = phi float [ %2611, %2605 ], [ %2601, %2600 ]
  %2614 = getelementptr inbounds i8, ptr %2, i64 868
  %2615 = load i32, ptr %2614, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !238
  %2616 = icmp eq i32 %2615, 0
  br i1 %2616, label %2624, label %2617

2617:                                             ; preds = %2612
  %2618 = mul nsw i32 %5, 217
  %2619 = add nsw i32 %2618, %11
  %2620 = sext i32 %2619 to i64
  %2621 = getelementptr inbounds float, ptr %0, i64 %2620
  %2622 = load float, ptr %2621, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2623 = fadd contract float %2613, %2622
  br label %2624

2624:                                             ; preds = %2617, %2612
  %2625 = phi float [ %2623, %2617 ], [ %2613, %2612 ]
  %2626 = getelementptr inbounds i8, ptr %2, i64 872
  %2627 = load i32, ptr %2626, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !239
  %2628 = icmp eq i32 %2627, 0
  br i1 %2628, label %2636, label %2629

2629:                                             ; preds = %2624
  %2630 = mul nsw i32 %5, 218
  %2631 = add nsw i32 %2630, %11
  %2632 = sext i32 %2631 to i64
  %2633 = getelementptr inbounds float, ptr %0, i64 %2632
  %2634 = load float, ptr %2633, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2635 = fadd contract float %2625, %2634
  br label %2636

2636:                                             ; preds = %2629, %2624
  %2637 = phi float [ %2635, %2629 ], [ %2625, %2624 ]
  %2638 = getelementptr inbounds i8, ptr %2, i64 876
  %2639 = load i32, ptr %2638, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !240
  %2640 = icmp eq i32 %2639, 0
  br i1 %2640, label %2648, label %2641

2641:                                             ; preds = %2636
  %2642 = mul nsw i32 %5, 219
  %2643 = add nsw i32 %2642, %11
  %2644 = sext i32 %2643 to i64
  %2645 = getelementptr inbounds float, ptr %0, i64 %2644
  %2646 = load float, ptr %2645, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2647 = fadd contract float %2637, %2646
  br label %2648

2648:                                             ; preds = %2641, %2636
  %2649 = phi float [ %2647, %2641 ], [ %2637, %2636 ]
  %2650 = getelementptr inbounds i8, ptr %2, i64 880
  %2651 = load i32, ptr %2650, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !241
  %2652 = icmp eq i32 %2651, 0
  br i1 %2652, label %2660, label %2653

2653:                                             ; preds = %2648
  %2654 = mul nsw i32 %5, 220
  %2655 = add nsw i32 %2654, %11
  %2656 = sext i32 %2655 to i64
  %2657 = getelementptr inbounds float, ptr %0, i64 %2656
  %2658 = load float, ptr %2657, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2659 = fadd contract float %2649, %2658
  br label %2660

2660:                                             ; preds = %2653, %2648
  %2661 = phi float [ %2659, %2653 ], [ %2649, %2648 ]
  %2662 = getelementptr inbounds i8, ptr %2, i64 884
  %2663 = load i32, ptr %2662, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !242
  %2664 = icmp eq i32 %2663, 0
  br i1 %2664, label %2672, label %2665

2665:                                             ; preds = %2660
  %2666 = mul nsw i32 %5, 221
  %2667 = add nsw i32 %2666, %11
  %2668 = sext i32 %2667 to i64
  %2669 = getelementptr inbounds float, ptr %0, i64 %2668
  %2670 = load float, ptr %2669, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2671 = fadd contract float %2661, %2670
  br label %2672

2672:                                             ; preds = %2665, %2660
  %2673 = phi float [ %2671, %2665 ], [ %2661, %2660 ]
  %2674 = getelementptr inbounds i8, ptr %2, i64 888
  %2675 = load i32, ptr %2674, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !243
  %2676 = icmp eq i32 %2675, 0
  br i1 %2676, label %2684, label %2677

2677:                                             ; preds = %2672
  %2678 = mul nsw i32 %5, 222
  %2679 = add nsw i32 %2678, %11
  %2680 = sext i32 %2679 to i64
  %2681 = getelementptr inbounds float, ptr %0, i64 %2680
  %2682 = load float, ptr %2681, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2683 = fadd contract float %2673, %2682
  br label %2684

2684:                                             ; preds = %2677, %2672
  %2685 = phi float [ %2683, %2677 ], [ %2673, %2672 ]
  %2686 = getelementptr inbounds i8, ptr %2, i64 892
  %2687 = load i32, ptr %2686, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !244
  %2688 = icmp eq i32 %2687, 0
  br i1 %2688, label %2696, label %2689

2689:                                             ; preds = %2684
  %2690 = mul nsw i32 %5, 223
  %2691 = add nsw i32 %2690, %11
  %2692 = sext i32 %2691 to i64
  %2693 = getelementptr inbounds float, ptr %0, i64 %2692
  %2694 = load float, ptr %2693, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2695 = fadd contract float %2685, %2694
  br label %2696

2696:                                             ; preds = %2689, %2684
  %2697 = phi float [ %2695, %2689 ], [ %2685, %2684 ]
  %2698 = getelementptr inbounds i8, ptr %2, i64 896
  %2699 = load i32, ptr %2698, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !245
  %2700 = icmp eq i32 %2699, 0
  br i1 %2700, label %2708, label %2701

2701:                                             ; preds = %2696
  %2702 = mul nsw i32 %5, 224
  %2703 = add nsw i32 %2702, %11
  %2704 = sext i32 %2703 to i64
  %2705 = getelementptr inbounds float, ptr %0, i64 %2704
  %2706 = load float, ptr %2705, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2707 = fadd contract float %2697, %2706
  br label %2708

2708:                                             ; preds = %2701, %2696
  %2709 = phi float [ %2707, %2701 ], [ %2697, %2696 ]
  %2710 = getelementptr inbounds i8, ptr %2, i64 900
  %2711 = load i32, ptr %2710, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !246
  %2712 = icmp eq i32 %2711, 0
  br i1 %2712, label %2720, label %2713

2713:                                             ; preds = %2708
  %2714 = mul nsw i32 %5, 225
  %2715 = add nsw i32 %2714, %11
  %2716 = sext i32 %2715 to i64
  %2717 = getelementptr inbounds float, ptr %0, i64 %2716
  %2718 = load float, ptr %2717, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2719 = fadd contract float %2709, %2718
  br label %2720

2720:                                             ; preds = %2713, %2708
  %2721 = phi float [ %2719, %2713 ], [ %2709, %2708 ]
  %2722 = getelementptr inbounds i8, ptr %2, i64 904
  %2723 = load i32, ptr %2722, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !247
  %2724 = icmp eq i32 %2723, 0
  br i1 %2724, label %2732, label %2725

2725:                                             ; preds = %2720
  %2726 = mul nsw i32 %5, 226
  %2727 = add nsw i32 %2726, %11
  %2728 = sext i32 %2727 to i64
  %2729 = getelementptr inbounds float, ptr %0, i64 %2728
  %2730 = load float, ptr %2729, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2731 = fadd contract float %2721, %2730
  br label %2732

2732:                                             ; preds = %2725, %2720
  %2733 = phi float [ %2731, %2725 ], [ %2721, %2720 ]
  %2734 = getelementptr inbounds i8, ptr %2, i64 908
  %2735 = load i32, ptr %2734, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !248
  %2736 = icmp eq i32 %2735, 0
  br i1 %2736, label %2744, label %2737

2737:                                             ; preds = %2732
  %2738 = mul nsw i32 %5, 227
  %2739 = add nsw i32 %2738, %11
  %2740 = sext i32 %2739 to i64
  %2741 = getelementptr inbounds float, ptr %0, i64 %2740
  %2742 = load float, ptr %2741, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2743 = fadd contract float %2733, %2742
  br label %2744

2744:                                             ; preds = %2737, %2732
  %2745 = phi float [ %2743, %2737 ], [ %2733, %2732 ]
  %2746 = getelementptr inbounds i8, ptr %2, i64 912
  %2747 = load i32, ptr %2746, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !249
  %2748 = icmp eq i32 %2747, 0
  br i1 %2748, label %2756, label %2749

2749:                                             ; preds = %2744
  %2750 = mul nsw i32 %5, 228
  %2751 = add nsw i32 %2750, %11
  %2752 = sext i32 %2751 to i64
  %2753 = getelementptr inbounds float, ptr %0, i64 %2752
  %2754 = load float, ptr %2753, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2755 = fadd contract float %2745, %2754
  br label %2756

2756:                                             ; preds = %2749, %2744
  %2757 = phi float [ %2755, %2749 ], [ %2745, %2744 ]
  %2758 = getelementptr inbounds i8, ptr %2, i64 916
  %2759 = load i32, ptr %2758, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !250
  %2760 = icmp eq i32 %2759, 0
  br i1 %2760, label %2768, label %2761

2761:                                             ; preds = %2756
  %2762 = mul nsw i32 %5, 229
  %2763 = add nsw i32 %2762, %11
  %2764 = sext i32 %2763 to i64
  %2765 = getelementptr inbounds float, ptr %0, i64 %2764
  %2766 = load float, ptr %2765, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2767 = fadd contract float %2757, %2766
  br label %2768

2768:                                             ; preds = %2761, %2756
  %2769 = phi float [ %2767, %2761 ], [ %2757, %2756 ]
  %2770 = getelementptr inbounds i8, ptr %2, i64 920
  %2771 = load i32, ptr %2770, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !251
  %2772 = icmp eq i32 %2771, 0
  br i1 %2772, label %2780, label %2773

2773:                                             ; preds = %2768
  %2774 = mul nsw i32 %5, 230
  %2775 = add nsw i32 %2774, %11
  %2776 = sext i32 %2775 to i64
  %2777 = getelementptr inbounds float, ptr %0, i64 %2776
  %2778 = load float, ptr %2777, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2779 = fadd contract float %2769, %2778
  br label %2780

2780:                                             ; preds = %2773, %2768
  %2781 = phi float [ %2779, %2773 ], [ %2769, %2768 ]
  %2782 = getelementptr inbounds i8, ptr %2, i64 924
  %2783 = load i32, ptr %2782, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !252
  %2784 = icmp eq i32 %2783, 0
  br i1 %2784, label %2792, label %2785

2785:                                             ; preds = %2780
  %2786 = mul nsw i32 %5, 231
  %2787 = add nsw i32 %2786, %11
  %2788 = sext i32 %2787 to i64
  %2789 = getelementptr inbounds float, ptr %0, i64 %2788
  %2790 = load float, ptr %2789, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2791 = fadd contract float %2781, %2790
  br label %2792

2792:                                             ; preds = %2785, %2780
  %2793 = phi float [ %2791, %2785 ], [ %2781, %2780 ]
  %2794 = getelementptr inbounds i8, ptr %2, i64 928
  %2795 = load i32, ptr %2794, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !253
  %2796 = icmp eq i32 %2795, 0
  br i1 %2796, label %2804, label %2797

2797:                                             ; preds = %2792
  %2798 = mul nsw i32 %5, 232
  %2799 = add nsw i32 %2798, %11
  %2800 = sext i32 %2799 to i64
  %2801 = getelementptr inbounds float, ptr %0, i64 %2800
  %2802 = load float, ptr %2801, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2803 = fadd contract float %2793, %2802
  br label %2804

2804:                                             ; preds = %2797, %2792
  %2805 = phi float [ %2803, %2797 ], [ %2793, %2792 ]
  %2806 = getelementptr inbounds i8, ptr %2, i64 932
  %2807 = load i32, ptr %2806, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !254
  %2808 = icmp eq i32 %2807, 0
  br i1 %2808, label %2816, label %2809

2809:                                             ; preds = %2804
  %2810 = mul nsw i32 %5, 233
  %2811 = add nsw i32 %2810, %11
  %2812 = sext i32 %2811 to i64
  %2813 = getelementptr inbounds float, ptr %0, i64 %2812
  %2814 = load float, ptr %2813, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2815 = fadd contract float %2805, %2814
  br label %2816

2816:                                             ; preds = %2809, %2804
  %2817 = phi float [ %2815, %2809 ], [ %2805, %2804 ]
  %2818 = getelementptr inbounds i8, ptr %2, i64 936
  %2819 = load i32, ptr %2818, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !255
  %2820 = icmp eq i32 %2819, 0
  br i1 %2820, label %2828, label %2821

2821:                                             ; preds = %2816
  %2822 = mul nsw i32 %5, 234
  %2823 = add nsw i32 %2822, %11
  %2824 = sext i32 %2823 to i64
  %2825 = getelementptr inbounds float, ptr %0, i64 %2824
  %2826 = load float, ptr %2825, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2827 = fadd contract float %2817, %2826
  br label %2828

2828:                                             ; preds = %2821, %2816
  %2829 = phi float [ %2827, %2821 ], [ %2817, %2816 ]
  %2830 = getelementptr inbounds i8, ptr %2, i64 940
  %2831 = load i32, ptr %2830, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !256
  %2832 = icmp eq i32 %2831, 0
  br i1 %2832, label %2840, label %2833

2833:                                             ; preds = %2828
  %2834 = mul nsw i32 %5, 235
  %2835 = add nsw i32 %2834, %11
  %2836 = sext i32 %2835 to i64
  %2837 = getelementptr inbounds float, ptr %0, i64 %2836
  %2838 = load float, ptr %2837, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2839 = fadd contract float %2829, %2838
  br label %2840

2840:                                             ; preds = %2833, %2828
  %2841 = phi float [ %2839, %2833 ], [ %2829, %2828 ]
  %2842 = getelementptr inbounds i8, ptr %2, i64 944
  %2843 = load i32, ptr %2842, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !257
  %2844 = icmp eq i32 %2843, 0
  br i1 %2844, label %2852, label %2845

2845:                                             ; preds = %2840
  %2846 = mul nsw i32 %5, 236
  %2847 = add nsw i32 %2846, %11
  %2848 = sext i32 %2847 to i64
  %2849 = getelementptr inbounds float, ptr %0, i64 %2848
  %2850 = load float, ptr %2849, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2851 = fadd contract float %2841, %2850
  br label %2852

2852:                                             ; preds = %2845, %2840
  %2853 = phi float [ %2851, %2845 ], [ %2841, %2840 ]
  %2854 = getelementptr inbounds i8, ptr %2, i64 948
  %2855 = load i32, ptr %2854, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !258
  %2856 = icmp eq i32 %2855, 0
  br i1 %2856, label %2864, label %2857

2857:                                             ; preds = %2852
  %2858 = mul nsw i32 %5, 237
  %2859 = add nsw i32 %2858, %11
  %2860 = sext i32 %2859 to i64
  %2861 = getelementptr inbounds float, ptr %0, i64 %2860
  %2862 = load float, ptr %2861, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2863 = fadd contract float %2853, %2862
  br label %2864

2864:                                             ; preds = %2857, %2852
  %2865 = phi float [ %2863, %2857 ], [ %2853, %2852 ]
  %2866 = getelementptr inbounds i8, ptr %2, i64 952
  %2867 = load i32, ptr %2866, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !259
  %2868 = icmp eq i32 %2867, 0
  br i1 %2868, label %2876, label %2869

2869:                                             ; preds = %2864
  %2870 = mul nsw i32 %5, 238
  %2871 = add nsw i32 %2870, %11
  %2872 = sext i32 %2871 to i64
  %2873 = getelementptr inbounds float, ptr %0, i64 %2872
  %2874 = load float, ptr %2873, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2875 = fadd contract float %2865, %2874
  br label %2876

2876:                                             ; preds = %2869, %2864
  %2877 = phi float [ %2875, %2869 ], [ %2865, %2864 ]
  %2878 = getelementptr inbounds i8, ptr %2, i64 956
  %2879 = load i32, ptr %2878, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !260
  %2880 = icmp eq i32 %2879, 0
  br i1 %2880, label %2888, label %2881

2881:                                             ; preds = %2876
  %2882 = mul nsw i32 %5, 239
  %2883 = add nsw i32 %2882, %11
  %2884 = sext i32 %2883 to i64
  %2885 = getelementptr inbounds float, ptr %0, i64 %2884
  %2886 = load float, ptr %2885, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2887 = fadd contract float %2877, %2886
  br label %2888

2888:                                             ; preds = %2881, %2876
  %2889 = phi float [ %2887, %2881 ], [ %2877, %2876 ]
  %2890 = getelementptr inbounds i8, ptr %2, i64 960
  %2891 = load i32, ptr %2890, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !261
  %2892 = icmp eq i32 %2891, 0
  br i1 %2892, label %2900, label %2893

2893:                                             ; preds = %2888
  %2894 = mul nsw i32 %5, 240
  %2895 = add nsw i32 %2894, %11
  %2896 = sext i32 %2895 to i64
  %2897 = getelementptr inbounds float, ptr %0, i64 %2896
  %2898 = load float, ptr %2897, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2899 = fadd contract float %2889, %2898
  br label %2900

2900:                                             ; preds = %2893, %2888
  %2901 = phi float [ %2899, %2893 ], [ %2889, %2888 ]
  %2902 = getelementptr inbounds i8, ptr %2, i64 964
  %2903 = load i32, ptr %2902, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !262
  %2904 = icmp eq i32 %2903, 0
  br i1 %2904, label %2912, label %2905

2905:                                             ; preds = %2900
  %2906 = mul nsw i32 %5, 241
  %2907 = add nsw i32 %2906, %11
  %2908 = sext i32 %2907 to i64
  %2909 = getelementptr inbounds float, ptr %0, i64 %2908
  %2910 = load float, ptr %2909, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2911 = fadd contract float %2901, %2910
  br label %2912

2912:                                             ; preds = %2905, %2900
  %2913 = phi float [ %2911, %2905 ], [ %2901, %2900 ]
  %2914 = getelementptr inbounds i8, ptr %2, i64 968
  %2915 = load i32, ptr %2914, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !263
  %2916 = icmp eq i32 %2915, 0
  br i1 %2916, label %2924, label %2917

2917:                                             ; preds = %2912
  %2918 = mul nsw i32 %5, 242
  %2919 = add nsw i32 %2918, %11
  %2920 = sext i32 %2919 to i64
  %2921 = getelementptr inbounds float, ptr %0, i64 %2920
  %2922 = load float, ptr %2921, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2923 = fadd contract float %2913, %2922
  br label %2924

2924:                                             ; preds = %2917, %2912
  %2925 = phi float [ %2923, %2917 ], [ %2913, %2912 ]
  %2926 = getelementptr inbounds i8, ptr %2, i64 972
  %2927 = load i32, ptr %2926, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !264
  %2928 = icmp eq i32 %2927, 0
  br i1 %2928, label %2936, label %2929

2929:                                             ; preds = %2924
  %2930 = mul nsw i32 %5, 243
  %2931 = add nsw i32 %2930, %11
  %2932 = sext i32 %2931 to i64
  %2933 = getelementptr inbounds float, ptr %0, i64 %2932
  %2934 = load float, ptr %2933, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2935 = fadd contract float %2925, %2934
  br label %2936

2936:                                             ; preds = %2929, %2924
  %2937 = phi float [ %2935, %2929 ], [ %2925, %2924 ]
  %2938 = getelementptr inbounds i8, ptr %2, i64 976
  %2939 = load i32, ptr %2938, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !265
  %2940 = icmp eq i32 %2939, 0
  br i1 %2940, label %2948, label %2941

2941:                                             ; preds = %2936
  %2942 = mul nsw i32 %5, 244
  %2943 = add nsw i32 %2942, %11
  %2944 = sext i32 %2943 to i64
  %2945 = getelementptr inbounds float, ptr %0, i64 %2944
  %2946 = load float, ptr %2945, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2947 = fadd contract float %2937, %2946
  br label %2948

2948:                                             ; preds = %2941, %2936
  %2949 = phi float [ %2947, %2941 ], [ %2937, %2936 ]
  %2950 = getelementptr inbounds i8, ptr %2, i64 980
  %2951 = load i32, ptr %2950, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !266
  %2952 = icmp eq i32 %2951, 0
  br i1 %2952, label %2960, label %2953

2953:                                             ; preds = %2948
  %2954 = mul nsw i32 %5, 245
  %2955 = add nsw i32 %2954, %11
  %2956 = sext i32 %2955 to i64
  %2957 = getelementptr inbounds float, ptr %0, i64 %2956
  %2958 = load float, ptr %2957, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2959 = fadd contract float %2949, %2958
  br label %2960

2960:                                             ; preds = %2953, %2948
  %2961 = phi float [ %2959, %2953 ], [ %2949, %2948 ]
  %2962 = getelementptr inbounds i8, ptr %2, i64 984
  %2963 = load i32, ptr %2962, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !267
  %2964 = icmp eq i32 %2963, 0
  br i1 %2964, label %2972, label %2965

2965:                                             ; preds = %2960
  %2966 = mul nsw i32 %5, 246
  %2967 = add nsw i32 %2966, %11
  %2968 = sext i32 %2967 to i64
  %2969 = getelementptr inbounds float, ptr %0, i64 %2968
  %2970 = load float, ptr %2969, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2971 = fadd contract float %2961, %2970
  br label %2972

2972:                                             ; preds = %2965, %2960
  %2973 = phi float [ %2971, %2965 ], [ %2961, %2960 ]
  %2974 = getelementptr inbounds i8, ptr %2, i64 988
  %2975 = load i32, ptr %2974, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !268
  %2976 = icmp eq i32 %2975, 0
  br i1 %2976, label %2984, label %2977

2977:                                             ; preds = %2972
  %2978 = mul nsw i32 %5, 247
  %2979 = add nsw i32 %2978, %11
  %2980 = sext i32 %2979 to i64
  %2981 = getelementptr inbounds float, ptr %0, i64 %2980
  %2982 = load float, ptr %2981, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2983 = fadd contract float %2973, %2982
  br label %2984

2984:                                             ; preds = %2977, %2972
  %2985 = phi float [ %2983, %2977 ], [ %2973, %2972 ]
  %2986 = getelementptr inbounds i8, ptr %2, i64 992
  %2987 = load i32, ptr %2986, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !269
  %2988 = icmp eq i32 %2987, 0
  br i1 %2988, label %2996, label %2989

2989:                                             ; preds = %2984
  %2990 = mul nsw i32 %5, 248
  %2991 = add nsw i32 %2990, %11
  %2992 = sext i32 %2991 to i64
  %2993 = getelementptr inbounds float, ptr %0, i64 %2992
  %2994 = load float, ptr %2993, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %2995 = fadd contract float %2985, %2994
  br label %2996

2996:                                             ; preds = %2989, %2984
  %2997 = phi float [ %2995, %2989 ], [ %2985, %2984 ]
  %2998 = getelementptr inbounds i8, ptr %2, i64 996
  %2999 = load i32, ptr %2998, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !270
  %3000 = icmp eq i32 %2999, 0
  br i1 %3000, label %3008, label %3001

3001:                                             ; preds = %2996
  %3002 = mul nsw i32 %5, 249
  %3003 = add nsw i32 %3002, %11
  %3004 = sext i32 %3003 to i64
  %3005 = getelementptr inbounds float, ptr %0, i64 %3004
  %3006 = load float, ptr %3005, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %3007 = fadd contract float %2997, %3006
  br label %3008

3008:                                             ; preds = %3001, %2996
  %3009 = phi float [ %3007, %3001 ], [ %2997, %2996 ]
  %3010 = getelementptr inbounds i8, ptr %2, i64 1000
  %3011 = load i32, ptr %3010, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !271
  %3012 = icmp eq i32 %3011, 0
  br i1 %3012, label %3020, label %3013

3013:                                             ; preds = %3008
  %3014 = mul nsw i32 %5, 250
  %3015 = add nsw i32 %3014, %11
  %3016 = sext i32 %3015 to i64
  %3017 = getelementptr inbounds float, ptr %0, i64 %3016
  %3018 = load float, ptr %3017, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %3019 = fadd contract float %3009, %3018
  br label %3020

3020:                                             ; preds = %3013, %3008
  %3021 = phi float [ %3019, %3013 ], [ %3009, %3008 ]
  %3022 = getelementptr inbounds i8, ptr %2, i64 1004
  %3023 = load i32, ptr %3022, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !272
  %3024 = icmp eq i32 %3023, 0
  br i1 %3024, label %3032, label %3025

3025:                                             ; preds = %3020
  %3026 = mul nsw i32 %5, 251
  %3027 = add nsw i32 %3026, %11
  %3028 = sext i32 %3027 to i64
  %3029 = getelementptr inbounds float, ptr %0, i64 %3028
  %3030 = load float, ptr %3029, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %3031 = fadd contract float %3021, %3030
  br label %3032

3032:                                             ; preds = %3025, %3020
  %3033 = phi float [ %3031, %3025 ], [ %3021, %3020 ]
  %3034 = getelementptr inbounds i8, ptr %2, i64 1008
  %3035 = load i32, ptr %3034, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !273
  %3036 = icmp eq i32 %3035, 0
  br i1 %3036, label %3044, label %3037

3037:                                             ; preds = %3032
  %3038 = mul nsw i32 %5, 252
  %3039 = add nsw i32 %3038, %11
  %3040 = sext i32 %3039 to i64
  %3041 = getelementptr inbounds float, ptr %0, i64 %3040
  %3042 = load float, ptr %3041, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %3043 = fadd contract float %3033, %3042
  br label %3044

3044:                                             ; preds = %3037, %3032
  %3045 = phi float [ %3043, %3037 ], [ %3033, %3032 ]
  %3046 = getelementptr inbounds i8, ptr %2, i64 1012
  %3047 = load i32, ptr %3046, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !274
  %3048 = icmp eq i32 %3047, 0
  br i1 %3048, label %3056, label %3049

3049:                                             ; preds = %3044
  %3050 = mul nsw i32 %5, 253
  %3051 = add nsw i32 %3050, %11
  %3052 = sext i32 %3051 to i64
  %3053 = getelementptr inbounds float, ptr %0, i64 %3052
  %3054 = load float, ptr %3053, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %3055 = fadd contract float %3045, %3054
  br label %3056

3056:                                             ; preds = %3049, %3044
  %3057 = phi float [ %3055, %3049 ], [ %3045, %3044 ]
  %3058 = getelementptr inbounds i8, ptr %2, i64 1016
  %3059 = load i32, ptr %3058, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !275
  %3060 = icmp eq i32 %3059, 0
  br i1 %3060, label %3068, label %3061

3061:                                             ; preds = %3056
  %3062 = mul nsw i32 %5, 254
  %3063 = add nsw i32 %3062, %11
  %3064 = sext i32 %3063 to i64
  %3065 = getelementptr inbounds float, ptr %0, i64 %3064
  %3066 = load float, ptr %3065, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %3067 = fadd contract float %3057, %3066
  br label %3068

3068:                                             ; preds = %3061, %3056
  %3069 = phi float [ %3067, %3061 ], [ %3057, %3056 ]
  %3070 = getelementptr inbounds i8, ptr %2, i64 1020
  %3071 = load i32, ptr %3070, align 4, !tbaa !5, !alias.scope !9, !noalias !12, !invariant.group !276
  %3072 = icmp eq i32 %3071, 0
  br i1 %3072, label %3073, label %4862

3073:                                             ; preds = %3068
  %3074 = sext i32 %11 to i64
  %3075 = getelementptr inbounds float, ptr %3, i64 %3074
  store float %3069, ptr %3075, align 4, !tbaa !15, !alias.scope !277, !noalias !280
  %3076 = getelementptr inbounds float, ptr %4, i64 %3074
  %3077 = load float, ptr %3076, align 4, !tbaa !15, !alias.scope !280, !noalias !277
  store float 0.000000e+00, ptr %3076, align 4, !tbaa !15, !alias.scope !280, !noalias !277
  br label %4859

3078:                                             ; preds = %6, %3079, %3082
  ret void

3079:                                             ; preds = %3082
  %3080 = getelementptr inbounds float, ptr %1, i64 %4861
  %3081 = atomicrmw fadd ptr %3080, float %4860 monotonic, align 4
  br label %3078

3082:                                             ; preds = %3088, %3083
  br i1 %15, label %3078, label %3079

3083:                                             ; preds = %3088
  %3084 = add nsw i32 %11, %5
  %3085 = sext i32 %3084 to i64
  %3086 = getelementptr inbounds float, ptr %1, i64 %3085
  %3087 = atomicrmw fadd ptr %3086, float %4860 monotonic, align 4
  br label %3082

3088:                                             ; preds = %3095, %3089
  br i1 %25, label %3082, label %3083

3089:                                             ; preds = %3095
  %3090 = shl nsw i32 %5, 1
  %3091 = add nsw i32 %3090, %11
  %3092 = sext i32 %3091 to i64
  %3093 = getelementptr inbounds float, ptr %1, i64 %3092
  %3094 = atomicrmw fadd ptr %3093, float %4860 monotonic, align 4
  br label %3088

3095:                                             ; preds = %3102, %3096
  br i1 %36, label %3088, label %3089

3096:                                             ; preds = %3102
  %3097 = mul nsw i32 %5, 3
  %3098 = add nsw i32 %3097, %11
  %3099 = sext i32 %3098 to i64
  %3100 = getelementptr inbounds float, ptr %1, i64 %3099
  %3101 = atomicrmw fadd ptr %3100, float %4860 monotonic, align 4
  br label %3095

3102:                                             ; preds = %3109, %3103
  br i1 %48, label %3095, label %3096

3103:                                             ; preds = %3109
  %3104 = shl nsw i32 %5, 2
  %3105 = add nsw i32 %3104, %11
  %3106 = sext i32 %3105 to i64
  %3107 = getelementptr inbounds float, ptr %1, i64 %3106
  %3108 = atomicrmw fadd ptr %3107, float %4860 monotonic, align 4
  br label %3102

3109:                                             ; preds = %3116, %3110
  br i1 %60, label %3102, label %3103

3110:                                             ; preds = %3116
  %3111 = mul nsw i32 %5, 5
  %3112 = add nsw i32 %3111, %11
  %3113 = sext i32 %3112 to i64
  %3114 = getelementptr inbounds float, ptr %1, i64 %3113
  %3115 = atomicrmw fadd ptr %3114, float %4860 monotonic, align 4
  br label %3109

3116:                                             ; preds = %3123, %3117
  br i1 %72, label %3109, label %3110

3117:                                             ; preds = %3123
  %3118 = mul nsw i32 %5, 6
  %3119 = add nsw i32 %3118, %11
  %3120 = sext i32 %3119 to i64
  %3121 = getelementptr inbounds float, ptr %1, i64 %3120
  %3122 = atomicrmw fadd ptr %3121, float %4860 monotonic, align 4
  br label %3116

3123:                                             ; preds = %3130, %3124
  br i1 %84, label %3116, label %3117

3124:                                             ; preds = %3130
  %3125 = mul nsw i32 %5, 7
  %3126 = add nsw i32 %3125, %11
  %3127 = sext i32 %3126 to i64
  %3128 = getelementptr inbounds float, ptr %1, i64 %3127
  %3129 = atomicrmw fadd ptr %3128, float %4860 monotonic, align 4
  br label %3123

3130:                                             ; preds = %3137, %3131
  br i1 %96, label %3123, label %3124

3131:                                             ; preds = %3137
  %3132 = shl nsw i32 %5, 3
  %3133 = add nsw i32 %3132, %11
  %3134 = sext i32 %3133 to i64
  %3135 = getelementptr inbounds float, ptr %1, i64 %3134
  %3136 = atomicrmw fadd ptr %3135, float %4860 monotonic, align 4
  br label %3130

3137:                                             ; preds = %3144, %3138
  br i1 %108, label %3130, label %3131

3138:                                             ; preds = %3144
  %3139 = mul nsw i32 %5, 9
  %3140 = add nsw i32 %3139, %11
  %3141 = sext i32 %3140 to i64
  %3142 = getelementptr inbounds float, ptr %1, i64 %3141
  %3143 = atomicrmw fadd ptr %3142, float %4860 monotonic, align 4
  br label %3137

3144:                                             ; preds = %3151, %3145
  br i1 %120, label %3137, label %3138

3145:                                             ; preds = %3151
  %3146 = mul nsw i32 %5, 10
  %3147 = add nsw i32 %3146, %11
  %3148 = sext i32 %3147 to i64
  %3149 = getelementptr inbounds float, ptr %1, i64 %3148
  %3150 = atomicrmw fadd ptr %3149, float %4860 monotonic, align 4
  br label %3144

3151:                                             ; preds = %3158, %3152
  br i1 %132, label %3144, label %3145

3152:                                             ; preds = %3158
  %3153 = mul nsw i32 %5, 11
  %3154 = add nsw i32 %3153, %11
  %3155 = sext i32 %3154 to i64
  %3156 = getelementptr inbounds float, ptr %1, i64 %3155
  %3157 = atomicrmw fadd ptr %3156, float %4860 monotonic, align 4
  br label %3151

3158:                                             ; preds = %3165, %3159
  br i1 %144, label %3151, label %3152

3159:                                             ; preds = %3165
  %3160 = mul nsw i32 %5, 12
  %3161 = add nsw i32 %3160, %11
  %3162 = sext i32 %3161 to i64
  %3163 = getelementptr inbounds float, ptr %1, i64 %3162
  %3164 = atomicrmw fadd ptr %3163, float %4860 monotonic, align 4
  br label %3158

3165:                                             ; preds = %3172, %3166
  br i1 %156, label %3158, label %3159

3166:                                             ; preds = %3172
  %3167 = mul nsw i32 %5, 13
  %3168 = add nsw i32 %3167, %11
  %3169 = sext i32 %3168 to i64
  %3170 = getelementptr inbounds float, ptr %1, i64 %3169
  %3171 = atomicrmw fadd ptr %3170, float %4860 monotonic, align 4
  br label %3165

3172:                                             ; preds = %3179, %3173
  br i1 %168, label %3165, label %3166

3173:                                             ; preds = %3179
  %3174 = mul nsw i32 %5, 14
  %3175 = add nsw i32 %3174, %11
  %3176 = sext i32 %3175 to i64
  %3177 = getelementptr inbounds float, ptr %1, i64 %3176
  %3178 = atomicrmw fadd ptr %3177, float %4860 monotonic, align 4
  br label %3172

3179:                                             ; preds = %3186, %3180
  br i1 %180, label %3172, label %3173

3180:                                             ; preds = %3186
  %3181 = mul nsw i32 %5, 15
  %3182 = add nsw i32 %3181, %11
  %3183 = sext i32 %3182 to i64
  %3184 = getelementptr inbounds float, ptr %1, i64 %3183
  %3185 = atomicrmw fadd ptr %3184, float %4860 monotonic, align 4
  br label %3179

3186:                                             ; preds = %3193, %3187
  br i1 %192, label %3179, label %3180

3187:                                             ; preds = %3193
  %3188 = shl nsw i32 %5, 4
  %3189 = add nsw i32 %3188, %11
  %3190 = sext i32 %3189 to i64
  %3191 = getelementptr inbounds float, ptr %1, i64 %3190
  %3192 = atomicrmw fadd ptr %3191, float %4860 monotonic, align 4
  br label %3186

3193:                                             ; preds = %3200, %3194
  br i1 %204, label %3186, label %3187

3194:                                             ; preds = %3200
  %3195 = mul nsw i32 %5, 17
  %3196 = add nsw i32 %3195, %11
  %3197 = sext i32 %3196 to i64
  %3198 = getelementptr inbounds float, ptr %1, i64 %3197
  %3199 = atomicrmw fadd ptr %3198, float %4860 monotonic, align 4
  br label %3193

3200:                                             ; preds = %3207, %3201
  br i1 %216, label %3193, label %3194

3201:                                             ; preds = %3207
  %3202 = mul nsw i32 %5, 18
  %3203 = add nsw i32 %3202, %11
  %3204 = sext i32 %3203 to i64
  %3205 = getelementptr inbounds float, ptr %1, i64 %3204
  %3206 = atomicrmw fadd ptr %3205, float %4860 monotonic, align 4
  br label %3200

3207:                                             ; preds = %3214, %3208
  br i1 %228, label %3200, label %3201

3208:                                             ; preds = %3214
  %3209 = mul nsw i32 %5, 19
  %3210 = add nsw i32 %3209, %11
  %3211 = sext i32 %3210 to i64
  %3212 = getelementptr inbounds float, ptr %1, i64 %3211
  %3213 = atomicrmw fadd ptr %3212, float %4860 monotonic, align 4
  br label %3207

3214:                                             ; preds = %3221, %3215
  br i1 %240, label %3207, label %3208

3215:                                             ; preds = %3221
  %3216 = mul nsw i32 %5, 20
  %3217 = add nsw i32 %3216, %11
  %3218 = sext i32 %3217 to i64
  %3219 = getelementptr inbounds float, ptr %1, i64 %3218
  %3220 = atomicrmw fadd ptr %3219, float %4860 monotonic, align 4
  br label %3214

3221:                                             ; preds = %3228, %3222
  br i1 %252, label %3214, label %3215

3222:                                             ; preds = %3228
  %3223 = mul nsw i32 %5, 21
  %3224 = add nsw i32 %3223, %11
  %3225 = sext i32 %3224 to i64
  %3226 = getelementptr inbounds float, ptr %1, i64 %3225
  %3227 = atomicrmw fadd ptr %3226, float %4860 monotonic, align 4
  br label %3221

3228:                                             ; preds = %3235, %3229
  br i1 %264, label %3221, label %3222

3229:                                             ; preds = %3235
  %3230 = mul nsw i32 %5, 22
  %3231 = add nsw i32 %3230, %11
  %3232 = sext i32 %3231 to i64
  %3233 = getelementptr inbounds float, ptr %1, i64 %3232
  %3234 = atomicrmw fadd ptr %3233, float %4860 monotonic, align 4
  br label %3228

3235:                                             ; preds = %3242, %3236
  br i1 %276, label %3228, label %3229

3236:                                             ; preds = %3242
  %3237 = mul nsw i32 %5, 23
  %3238 = add nsw i32 %3237, %11
  %3239 = sext i32 %3238 to i64
  %3240 = getelementptr inbounds float, ptr %1, i64 %3239
  %3241 = atomicrmw fadd ptr %3240, float %4860 monotonic, align 4
  br label %3235

3242:                                             ; preds = %3249, %3243
  br i1 %288, label %3235, label %3236

3243:                                             ; preds = %3249
  %3244 = mul nsw i32 %5, 24
  %3245 = add nsw i32 %3244, %11
  %3246 = sext i32 %3245 to i64
  %3247 = getelementptr inbounds float, ptr %1, i64 %3246
  %3248 = atomicrmw fadd ptr %3247, float %4860 monotonic, align 4
  br label %3242

3249:                                             ; preds = %3256, %3250
  br i1 %300, label %3242, label %3243

3250:                                             ; preds = %3256
  %3251 = mul nsw i32 %5, 25
  %3252 = add nsw i32 %3251, %11
  %3253 = sext i32 %3252 to i64
  %3254 = getelementptr inbounds float, ptr %1, i64 %3253
  %3255 = atomicrmw fadd ptr %3254, float %4860 monotonic, align 4
  br label %3249

3256:                                             ; preds = %3263, %3257
  br i1 %312, label %3249, label %3250

3257:                                             ; preds = %3263
  %3258 = mul nsw i32 %5, 26
  %3259 = add nsw i32 %3258, %11
  %3260 = sext i32 %3259 to i64
  %3261 = getelementptr inbounds float, ptr %1, i64 %3260
  %3262 = atomicrmw fadd ptr %3261, float %4860 monotonic, align 4
  br label %3256

3263:                                             ; preds = %3270, %3264
  br i1 %324, label %3256, label %3257

3264:                                             ; preds = %3270
  %3265 = mul nsw i32 %5, 27
  %3266 = add nsw i32 %3265, %11
  %3267 = sext i32 %3266 to i64
  %3268 = getelementptr inbounds float, ptr %1, i64 %3267
  %3269 = atomicrmw fadd ptr %3268, float %4860 monotonic, align 4
  br label %3263

3270:                                             ; preds = %3277, %3271
  br i1 %336, label %3263, label %3264

3271:                                             ; preds = %3277
  %3272 = mul nsw i32 %5, 28
  %3273 = add nsw i32 %3272, %11
  %3274 = sext i32 %3273 to i64
  %3275 = getelementptr inbounds float, ptr %1, i64 %3274
  %3276 = atomicrmw fadd ptr %3275, float %4860 monotonic, align 4
  br label %3270

3277:                                             ; preds = %3284, %3278
  br i1 %348, label %3270, label %3271

3278:                                             ; preds = %3284
  %3279 = mul nsw i32 %5, 29
  %3280 = add nsw i32 %3279, %11
  %3281 = sext i32 %3280 to i64
  %3282 = getelementptr inbounds float, ptr %1, i64 %3281
  %3283 = atomicrmw fadd ptr %3282, float %4860 monotonic, align 4
  br label %3277

3284:                                             ; preds = %3291, %3285
  br i1 %360, label %3277, label %3278

3285:                                             ; preds = %3291
  %3286 = mul nsw i32 %5, 30
  %3287 = add nsw i32 %3286, %11
  %3288 = sext i32 %3287 to i64
  %3289 = getelementptr inbounds float, ptr %1, i64 %3288
  %3290 = atomicrmw fadd ptr %3289, float %4860 monotonic, align 4
  br label %3284

3291:                                             ; preds = %3298, %3292
  br i1 %372, label %3284, label %3285

3292:                                             ; preds = %3298
  %3293 = mul nsw i32 %5, 31
  %3294 = add nsw i32 %3293, %11
  %3295 = sext i32 %3294 to i64
  %3296 = getelementptr inbounds float, ptr %1, i64 %3295
  %3297 = atomicrmw fadd ptr %3296, float %4860 monotonic, align 4
  br label %3291

3298:                                             ; preds = %3305, %3299
  br i1 %384, label %3291, label %3292

3299:                                             ; preds = %3305
  %3300 = shl nsw i32 %5, 5
  %3301 = add nsw i32 %3300, %11
  %3302 = sext i32 %3301 to i64
  %3303 = getelementptr inbounds float, ptr %1, i64 %3302
  %3304 = atomicrmw fadd ptr %3303, float %4860 monotonic, align 4
  br label %3298

3305:                                             ; preds = %3312, %3306
  br i1 %396, label %3298, label %3299

3306:                                             ; preds = %3312
  %3307 = mul nsw i32 %5, 33
  %3308 = add nsw i32 %3307, %11
  %3309 = sext i32 %3308 to i64
  %3310 = getelementptr inbounds float, ptr %1, i64 %3309
  %3311 = atomicrmw fadd ptr %3310, float %4860 monotonic, align 4
  br label %3305

3312:                                             ; preds = %3319, %3313
  br i1 %408, label %3305, label %3306

3313:                                             ; preds = %3319
  %3314 = mul nsw i32 %5, 34
  %3315 = add nsw i32 %3314, %11
  %3316 = sext i32 %3315 to i64
  %3317 = getelementptr inbounds float, ptr %1, i64 %3316
  %3318 = atomicrmw fadd ptr %3317, float %4860 monotonic, align 4
  br label %3312

3319:                                             ; preds = %3326, %3320
  br i1 %420, label %3312, label %3313

3320:                                             ; preds = %3326
  %3321 = mul nsw i32 %5, 35
  %3322 = add nsw i32 %3321, %11
  %3323 = sext i32 %3322 to i64
  %3324 = getelementptr inbounds float, ptr %1, i64 %3323
  %3325 = atomicrmw fadd ptr %3324, float %4860 monotonic, align 4
  br label %3319

3326:                                             ; preds = %3333, %3327
  br i1 %432, label %3319, label %3320

3327:                                             ; preds = %3333
  %3328 = mul nsw i32 %5, 36
  %3329 = add nsw i32 %3328, %11
  %3330 = sext i32 %3329 to i64
  %3331 = getelementptr inbounds float, ptr %1, i64 %3330
  %3332 = atomicrmw fadd ptr %3331, float %4860 monotonic, align 4
  br label %3326

3333:                                             ; preds = %3340, %3334
  br i1 %444, label %3326, label %3327

3334:                                             ; preds = %3340
  %3335 = mul nsw i32 %5, 37
  %3336 = add nsw i32 %3335, %11
  %3337 = sext i32 %3336 to i64
  %3338 = getelementptr inbounds float, ptr %1, i64 %3337
  %3339 = atomicrmw fadd ptr %3338, float %4860 monotonic, align 4
  br label %3333

3340:                                             ; preds = %3347, %3341
  br i1 %456, label %3333, label %3334

3341:                                             ; preds = %3347
  %3342 = mul nsw i32 %5, 38
  %3343 = add nsw i32 %3342, %11
  %3344 = sext i32 %3343 to i64
  %3345 = getelementptr inbounds float, ptr %1, i64 %3344
  %3346 = atomicrmw fadd ptr %3345, float %4860 monotonic, align 4
  br label %3340

3347:                                             ; preds = %3354, %3348
  br i1 %468, label %3340, label %3341

3348:                                             ; preds = %3354
  %3349 = mul nsw i32 %5, 39
  %3350 = add nsw i32 %3349, %11
  %3351 = sext i32 %3350 to i64
  %3352 = getelementptr inbounds float, ptr %1, i64 %3351
  %3353 = atomicrmw fadd ptr %3352, float %4860 monotonic, align 4
  br label %3347

3354:                                             ; preds = %3361, %3355
  br i1 %480, label %3347, label %3348

3355:                                             ; preds = %3361
  %3356 = mul nsw i32 %5, 40
  %3357 = add nsw i32 %3356, %11
  %3358 = sext i32 %3357 to i64
  %3359 = getelementptr inbounds float, ptr %1, i64 %3358
  %3360 = atomicrmw fadd ptr %3359, float %4860 monotonic, align 4
  br label %3354

3361:                                             ; preds = %3368, %3362
  br i1 %492, label %3354, label %3355

3362:                                             ; preds = %3368
  %3363 = mul nsw i32 %5, 41
  %3364 = add nsw i32 %3363, %11
  %3365 = sext i32 %3364 to i64
  %3366 = getelementptr inbounds float, ptr %1, i64 %3365
  %3367 = atomicrmw fadd ptr %3366, float %4860 monotonic, align 4
  br label %3361

3368:                                             ; preds = %3375, %3369
  br i1 %504, label %3361, label %3362

3369:                                             ; preds = %3375
  %3370 = mul nsw i32 %5, 42
  %3371 = add nsw i32 %3370, %11
  %3372 = sext i32 %3371 to i64
  %3373 = getelementptr inbounds float, ptr %1, i64 %3372
  %3374 = atomicrmw fadd ptr %3373, float %4860 monotonic, align 4
  br label %3368

3375:                                             ; preds = %3382, %3376
  br i1 %516, label %3368, label %3369

3376:                                             ; preds = %3382
  %3377 = mul nsw i32 %5, 43
  %3378 = add nsw i32 %3377, %11
  %3379 = sext i32 %3378 to i64
  %3380 = getelementptr inbounds float, ptr %1, i64 %3379
  %3381 = atomicrmw fadd ptr %3380, float %4860 monotonic, align 4
  br label %3375

3382:                                             ; preds = %3389, %3383
  br i1 %528, label %3375, label %3376

3383:                                             ; preds = %3389
  %3384 = mul nsw i32 %5, 44
  %3385 = add nsw i32 %3384, %11
  %3386 = sext i32 %3385 to i64
  %3387 = getelementptr inbounds float, ptr %1, i64 %3386
  %3388 = atomicrmw fadd ptr %3387, float %4860 monotonic, align 4
  br label %3382

3389:                                             ; preds = %3396, %3390
  br i1 %540, label %3382, label %3383

3390:                                             ; preds = %3396
  %3391 = mul nsw i32 %5, 45
  %3392 = add nsw i32 %3391, %11
  %3393 = sext i32 %3392 to i64
  %3394 = getelementptr inbounds float, ptr %1, i64 %3393
  %3395 = atomicrmw fadd ptr %3394, float %4860 monotonic, align 4
  br label %3389

3396:                                             ; preds = %3403, %3397
  br i1 %552, label %3389, label %3390

3397:                                             ; preds = %3403
  %3398 = mul nsw i32 %5, 46
  %3399 = add nsw i32 %3398, %11
  %3400 = sext i32 %3399 to i64
  %3401 = getelementptr inbounds float, ptr %1, i64 %3400
  %3402 = atomicrmw fadd ptr %3401, float %4860 monotonic, align 4
  br label %3396

3403:                                             ; preds = %3410, %3404
  br i1 %564, label %3396, label %3397

3404:                                             ; preds = %3410
  %3405 = mul nsw i32 %5, 47
  %3406 = add nsw i32 %3405, %11
  %3407 = sext i32 %3406 to i64
  %3408 = getelementptr inbounds float, ptr %1, i64 %3407
  %3409 = atomicrmw fadd ptr %3408, float %4860 monotonic, align 4
  br label %3403

3410:                                             ; preds = %3417, %3411
  br i1 %576, label %3403, label %3404

3411:                                             ; preds = %3417
  %3412 = mul nsw i32 %5, 48
  %3413 = add nsw i32 %3412, %11
  %3414 = sext i32 %3413 to i64
  %3415 = getelementptr inbounds float, ptr %1, i64 %3414
  %3416 = atomicrmw fadd ptr %3415, float %4860 monotonic, align 4
  br label %3410

3417:                                             ; preds = %3424, %3418
  br i1 %588, label %3410, label %3411

3418:                                             ; preds = %3424
  %3419 = mul nsw i32 %5, 49
  %3420 = add nsw i32 %3419, %11
  %3421 = sext i32 %3420 to i64
  %3422 = getelementptr inbounds float, ptr %1, i64 %3421
  %3423 = atomicrmw fadd ptr %3422, float %4860 monotonic, align 4
  br label %3417

3424:                                             ; preds = %3431, %3425
  br i1 %600, label %3417, label %3418

3425:                                             ; preds = %3431
  %3426 = mul nsw i32 %5, 50
  %3427 = add nsw i32 %3426, %11
  %3428 = sext i32 %3427 to i64
  %3429 = getelementptr inbounds float, ptr %1, i64 %3428
  %3430 = atomicrmw fadd ptr %3429, float %4860 monotonic, align 4
  br label %3424

3431:                                             ; preds = %3438, %3432
  br i1 %612, label %3424, label %3425

3432:                                             ; preds = %3438
  %3433 = mul nsw i32 %5, 51
  %3434 = add nsw i32 %3433, %11
  %3435 = sext i32 %3434 to i64
  %3436 = getelementptr inbounds float, ptr %1, i64 %3435
  %3437 = atomicrmw fadd ptr %3436, float %4860 monotonic, align 4
  br label %3431

3438:                                             ; preds = %3445, %3439
  br i1 %624, label %3431, label %3432

3439:                                             ; preds = %3445
  %3440 = mul nsw i32 %5, 52
  %3441 = add nsw i32 %3440, %11
  %3442 = sext i32 %3441 to i64
  %3443 = getelementptr inbounds float, ptr %1, i64 %3442
  %3444 = atomicrmw fadd ptr %3443, float %4860 monotonic, align 4
  br label %3438

3445:                                             ; preds = %3452, %3446
  br i1 %636, label %3438, label %3439

3446:                                             ; preds = %3452
  %3447 = mul nsw i32 %5, 53
  %3448 = add nsw i32 %3447, %11
  %3449 = sext i32 %3448 to i64
  %3450 = getelementptr inbounds float, ptr %1, i64 %3449
  %3451 = atomicrmw fadd ptr %3450, float %4860 monotonic, align 4
  br label %3445

3452:                                             ; preds = %3459, %3453
  br i1 %648, label %3445, label %3446

3453:                                             ; preds = %3459
  %3454 = mul nsw i32 %5, 54
  %3455 = add nsw i32 %3454, %11
  %3456 = sext i32 %3455 to i64
  %3457 = getelementptr inbounds float, ptr %1, i64 %3456
  %3458 = atomicrmw fadd ptr %3457, float %4860 monotonic, align 4
  br label %3452

3459:                                             ; preds = %3466, %3460
  br i1 %660, label %3452, label %3453

3460:                                             ; preds = %3466
  %3461 = mul nsw i32 %5, 55
  %3462 = add nsw i32 %3461, %11
  %3463 = sext i32 %3462 to i64
  %3464 = getelementptr inbounds float, ptr %1, i64 %3463
  %3465 = atomicrmw fadd ptr %3464, float %4860 monotonic, align 4
  br label %3459

3466:                                             ; preds = %3473, %3467
  br i1 %672, label %3459, label %3460

3467:                                             ; preds = %3473
  %3468 = mul nsw i32 %5, 56
  %3469 = add nsw i32 %3468, %11
  %3470 = sext i32 %3469 to i64
  %3471 = getelementptr inbounds float, ptr %1, i64 %3470
  %3472 = atomicrmw fadd ptr %3471, float %4860 monotonic, align 4
  br label %3466

3473:                                             ; preds = %3480, %3474
  br i1 %684, label %3466, label %3467

3474:                                             ; preds = %3480
  %3475 = mul nsw i32 %5, 57
  %3476 = add nsw i32 %3475, %11
  %3477 = sext i32 %3476 to i64
  %3478 = getelementptr inbounds float, ptr %1, i64 %3477
  %3479 = atomicrmw fadd ptr %3478, float %4860 monotonic, align 4
  br label %3473

3480:                                             ; preds = %3487, %3481
  br i1 %696, label %3473, label %3474

3481:                                             ; preds = %3487
  %3482 = mul nsw i32 %5, 58
  %3483 = add nsw i32 %3482, %11
  %3484 = sext i32 %3483 to i64
  %3485 = getelementptr inbounds float, ptr %1, i64 %3484
  %3486 = atomicrmw fadd ptr %3485, float %4860 monotonic, align 4
  br label %3480

3487:                                             ; preds = %3494, %3488
  br i1 %708, label %3480, label %3481

3488:                                             ; preds = %3494
  %3489 = mul nsw i32 %5, 59
  %3490 = add nsw i32 %3489, %11
  %3491 = sext i32 %3490 to i64
  %3492 = getelementptr inbounds float, ptr %1, i64 %3491
  %3493 = atomicrmw fadd ptr %3492, float %4860 monotonic, align 4
  br label %3487

3494:                                             ; preds = %3501, %3495
  br i1 %720, label %3487, label %3488

3495:                                             ; preds = %3501
  %3496 = mul nsw i32 %5, 60
  %3497 = add nsw i32 %3496, %11
  %3498 = sext i32 %3497 to i64
  %3499 = getelementptr inbounds float, ptr %1, i64 %3498
  %3500 = atomicrmw fadd ptr %3499, float %4860 monotonic, align 4
  br label %3494

3501:                                             ; preds = %3508, %3502
  br i1 %732, label %3494, label %3495

3502:                                             ; preds = %3508
  %3503 = mul nsw i32 %5, 61
  %3504 = add nsw i32 %3503, %11
  %3505 = sext i32 %3504 to i64
  %3506 = getelementptr inbounds float, ptr %1, i64 %3505
  %3507 = atomicrmw fadd ptr %3506, float %4860 monotonic, align 4
  br label %3501

3508:                                             ; preds = %3515, %3509
  br i1 %744, label %3501, label %3502

3509:                                             ; preds = %3515
  %3510 = mul nsw i32 %5, 62
  %3511 = add nsw i32 %3510, %11
  %3512 = sext i32 %3511 to i64
  %3513 = getelementptr inbounds float, ptr %1, i64 %3512
  %3514 = atomicrmw fadd ptr %3513, float %4860 monotonic, align 4
  br label %3508

3515:                                             ; preds = %3522, %3516
  br i1 %756, label %3508, label %3509

3516:                                             ; preds = %3522
  %3517 = mul nsw i32 %5, 63
  %3518 = add nsw i32 %3517, %11
  %3519 = sext i32 %3518 to i64
  %3520 = getelementptr inbounds float, ptr %1, i64 %3519
  %3521 = atomicrmw fadd ptr %3520, float %4860 monotonic, align 4
  br label %3515

3522:                                             ; preds = %3529, %3523
  br i1 %768, label %3515, label %3516

3523:                                             ; preds = %3529
  %3524 = shl nsw i32 %5, 6
  %3525 = add nsw i32 %3524, %11
  %3526 = sext i32 %3525 to i64
  %3527 = getelementptr inbounds float, ptr %1, i64 %3526
  %3528 = atomicrmw fadd ptr %3527, float %4860 monotonic, align 4
  br label %3522

3529:                                             ; preds = %3536, %3530
  br i1 %780, label %3522, label %3523

3530:                                             ; preds = %3536
  %3531 = mul nsw i32 %5, 65
  %3532 = add nsw i32 %3531, %11
  %3533 = sext i32 %3532 to i64
  %3534 = getelementptr inbounds float, ptr %1, i64 %3533
  %3535 = atomicrmw fadd ptr %3534, float %4860 monotonic, align 4
  br label %3529

3536:                                             ; preds = %3543, %3537
  br i1 %792, label %3529, label %3530

3537:                                             ; preds = %3543
  %3538 = mul nsw i32 %5, 66
  %3539 = add nsw i32 %3538, %11
  %3540 = sext i32 %3539 to i64
  %3541 = getelementptr inbounds float, ptr %1, i64 %3540
  %3542 = atomicrmw fadd ptr %3541, float %4860 monotonic, align 4
  br label %3536

3543:                                             ; preds = %3550, %3544
  br i1 %804, label %3536, label %3537

3544:                                             ; preds = %3550
  %3545 = mul nsw i32 %5, 67
  %3546 = add nsw i32 %3545, %11
  %3547 = sext i32 %3546 to i64
  %3548 = getelementptr inbounds float, ptr %1, i64 %3547
  %3549 = atomicrmw fadd ptr %3548, float %4860 monotonic, align 4
  br label %3543

3550:                                             ; preds = %3557, %3551
  br i1 %816, label %3543, label %3544

3551:                                             ; preds = %3557
  %3552 = mul nsw i32 %5, 68
  %3553 = add nsw i32 %3552, %11
  %3554 = sext i32 %3553 to i64
  %3555 = getelementptr inbounds float, ptr %1, i64 %3554
  %3556 = atomicrmw fadd ptr %3555, float %4860 monotonic, align 4
  br label %3550

3557:                                             ; preds = %3564, %3558
  br i1 %828, label %3550, label %3551

3558:                                             ; preds = %3564
  %3559 = mul nsw i32 %5, 69
  %3560 = add nsw i32 %3559, %11
  %3561 = sext i32 %3560 to i64
  %3562 = getelementptr inbounds float, ptr %1, i64 %3561
  %3563 = atomicrmw fadd ptr %3562, float %4860 monotonic, align 4
  br label %3557

3564:                                             ; preds = %3571, %3565
  br i1 %840, label %3557, label %3558

3565:                                             ; preds = %3571
  %3566 = mul nsw i32 %5, 70
  %3567 = add nsw i32 %3566, %11
  %3568 = sext i32 %3567 to i64
  %3569 = getelementptr inbounds float, ptr %1, i64 %3568
  %3570 = atomicrmw fadd ptr %3569, float %4860 monotonic, align 4
  br label %3564

3571:                                             ; preds = %3578, %3572
  br i1 %852, label %3564, label %3565

3572:                                             ; preds = %3578
  %3573 = mul nsw i32 %5, 71
  %3574 = add nsw i32 %3573, %11
  %3575 = sext i32 %3574 to i64
  %3576 = getelementptr inbounds float, ptr %1, i64 %3575
  %3577 = atomicrmw fadd ptr %3576, float %4860 monotonic, align 4
  br label %3571

3578:                                             ; preds = %3585, %3579
  br i1 %864, label %3571, label %3572

3579:                                             ; preds = %3585
  %3580 = mul nsw i32 %5, 72
  %3581 = add nsw i32 %3580, %11
  %3582 = sext i32 %3581 to i64
  %3583 = getelementptr inbounds float, ptr %1, i64 %3582
  %3584 = atomicrmw fadd ptr %3583, float %4860 monotonic, align 4
  br label %3578

3585:                                             ; preds = %3592, %3586
  br i1 %876, label %3578, label %3579

3586:                                             ; preds = %3592
  %3587 = mul nsw i32 %5, 73
  %3588 = add nsw i32 %3587, %11
  %3589 = sext i32 %3588 to i64
  %3590 = getelementptr inbounds float, ptr %1, i64 %3589
  %3591 = atomicrmw fadd ptr %3590, float %4860 monotonic, align 4
  br label %3585

3592:                                             ; preds = %3599, %3593
  br i1 %888, label %3585, label %3586

3593:                                             ; preds = %3599
  %3594 = mul nsw i32 %5, 74
  %3595 = add nsw i32 %3594, %11
  %3596 = sext i32 %3595 to i64
  %3597 = getelementptr inbounds float, ptr %1, i64 %3596
  %3598 = atomicrmw fadd ptr %3597, float %4860 monotonic, align 4
  br label %3592

3599:                                             ; preds = %3606, %3600
  br i1 %900, label %3592, label %3593

3600:                                             ; preds = %3606
  %3601 = mul nsw i32 %5, 75
  %3602 = add nsw i32 %3601, %11
  %3603 = sext i32 %3602 to i64
  %3604 = getelementptr inbounds float, ptr %1, i64 %3603
  %3605 = atomicrmw fadd ptr %3604, float %4860 monotonic, align 4
  br label %3599

3606:                                             ; preds = %3613, %3607
  br i1 %912, label %3599, label %3600

3607:                                             ; preds = %3613
  %3608 = mul nsw i32 %5, 76
  %3609 = add nsw i32 %3608, %11
  %3610 = sext i32 %3609 to i64
  %3611 = getelementptr inbounds float, ptr %1, i64 %3610
  %3612 = atomicrmw fadd ptr %3611, float %4860 monotonic, align 4
  br label %3606

3613:                                             ; preds = %3620, %3614
  br i1 %924, label %3606, label %3607

3614:                                             ; preds = %3620
  %3615 = mul nsw i32 %5, 77
  %3616 = add nsw i32 %3615, %11
  %3617 = sext i32 %3616 to i64
  %3618 = getelementptr inbounds float, ptr %1, i64 %3617
  %3619 = atomicrmw fadd ptr %3618, float %4860 monotonic, align 4
  br label %3613

3620:                                             ; preds = %3627, %3621
  br i1 %936, label %3613, label %3614

3621:                                             ; preds = %3627
  %3622 = mul nsw i32 %5, 78
  %3623 = add nsw i32 %3622, %11
  %3624 = sext i32 %3623 to i64
  %3625 = getelementptr inbounds float, ptr %1, i64 %3624
  %3626 = atomicrmw fadd ptr %3625, float %4860 monotonic, align 4
  br label %3620

3627:                                             ; preds = %3634, %3628
  br i1 %948, label %3620, label %3621

3628:                                             ; preds = %3634
  %3629 = mul nsw i32 %5, 79
  %3630 = add nsw i32 %3629, %11
  %3631 = sext i32 %3630 to i64
  %3632 = getelementptr inbounds float, ptr %1, i64 %3631
  %3633 = atomicrmw fadd ptr %3632, float %4860 monotonic, align 4
  br label %3627

3634:                                             ; preds = %3641, %3635
  br i1 %960, label %3627, label %3628

3635:                                             ; preds = %3641
  %3636 = mul nsw i32 %5, 80
  %3637 = add nsw i32 %3636, %11
  %3638 = sext i32 %3637 to i64
  %3639 = getelementptr inbounds float, ptr %1, i64 %3638
  %3640 = atomicrmw fadd ptr %3639, float %4860 monotonic, align 4
  br label %3634

3641:                                             ; preds = %3648, %3642
  br i1 %972, label %3634, label %3635

3642:                                             ; preds = %3648
  %3643 = mul nsw i32 %5, 81
  %3644 = add nsw i32 %3643, %11
  %3645 = sext i32 %3644 to i64
  %3646 = getelementptr inbounds float, ptr %1, i64 %3645
  %3647 = atomicrmw fadd ptr %3646, float %4860 monotonic, align 4
  br label %3641

3648:                                             ; preds = %3655, %3649
  br i1 %984, label %3641, label %3642

3649:                                             ; preds = %3655
  %3650 = mul nsw i32 %5, 82
  %3651 = add nsw i32 %3650, %11
  %3652 = sext i32 %3651 to i64
  %3653 = getelementptr inbounds float, ptr %1, i64 %3652
  %3654 = atomicrmw fadd ptr %3653, float %4860 monotonic, align 4
  br label %3648

3655:                                             ; preds = %3662, %3656
  br i1 %996, label %3648, label %3649

3656:                                             ; preds = %3662
  %3657 = mul nsw i32 %5, 83
  %3658 = add nsw i32 %3657, %11
  %3659 = sext i32 %3658 to i64
  %3660 = getelementptr inbounds float, ptr %1, i64 %3659
  %3661 = atomicrmw fadd ptr %3660, float %4860 monotonic, align 4
  br label %3655

3662:                                             ; preds = %3669, %3663
  br i1 %1008, label %3655, label %3656

3663:                                             ; preds = %3669
  %3664 = mul nsw i32 %5, 84
  %3665 = add nsw i32 %3664, %11
  %3666 = sext i32 %3665 to i64
  %3667 = getelementptr inbounds float, ptr %1, i64 %3666
  %3668 = atomicrmw fadd ptr %3667, float %4860 monotonic, align 4
  br label %3662

3669:                                             ; preds = %3676, %3670
  br i1 %1020, label %3662, label %3663

3670:                                             ; preds = %3676
  %3671 = mul nsw i32 %5, 85
  %3672 = add nsw i32 %3671, %11
  %3673 = sext i32 %3672 to i64
  %3674 = getelementptr inbounds float, ptr %1, i64 %3673
  %3675 = atomicrmw fadd ptr %3674, float %4860 monotonic, align 4
  br label %3669

3676:                                             ; preds = %3683, %3677
  br i1 %1032, label %3669, label %3670

3677:                                             ; preds = %3683
  %3678 = mul nsw i32 %5, 86
  %3679 = add nsw i32 %3678, %11
  %3680 = sext i32 %3679 to i64
  %3681 = getelementptr inbounds float, ptr %1, i64 %3680
  %3682 = atomicrmw fadd ptr %3681, float %4860 monotonic, align 4
  br label %3676

3683:                                             ; preds = %3690, %3684
  br i1 %1044, label %3676, label %3677

3684:                                             ; preds = %3690
  %3685 = mul nsw i32 %5, 87
  %3686 = add nsw i32 %3685, %11
  %3687 = sext i32 %3686 to i64
  %3688 = getelementptr inbounds float, ptr %1, i64 %3687
  %3689 = atomicrmw fadd ptr %3688, float %4860 monotonic, align 4
  br label %3683

3690:                                             ; preds = %3697, %3691
  br i1 %1056, label %3683, label %3684

3691:                                             ; preds = %3697
  %3692 = mul nsw i32 %5, 88
  %3693 = add nsw i32 %3692, %11
  %3694 = sext i32 %3693 to i64
  %3695 = getelementptr inbounds float, ptr %1, i64 %3694
  %3696 = atomicrmw fadd ptr %3695, float %4860 monotonic, align 4
  br label %3690

3697:                                             ; preds = %3704, %3698
  br i1 %1068, label %3690, label %3691

3698:                                             ; preds = %3704
  %3699 = mul nsw i32 %5, 89
  %3700 = add nsw i32 %3699, %11
  %3701 = sext i32 %3700 to i64
  %3702 = getelementptr inbounds float, ptr %1, i64 %3701
  %3703 = atomicrmw fadd ptr %3702, float %4860 monotonic, align 4
  br label %3697

3704:                                             ; preds = %3711, %3705
  br i1 %1080, label %3697, label %3698

3705:                                             ; preds = %3711
  %3706 = mul nsw i32 %5, 90
  %3707 = add nsw i32 %3706, %11
  %3708 = sext i32 %3707 to i64
  %3709 = getelementptr inbounds float, ptr %1, i64 %3708
  %3710 = atomicrmw fadd ptr %3709, float %4860 monotonic, align 4
  br label %3704

3711:                                             ; preds = %3718, %3712
  br i1 %1092, label %3704, label %3705

3712:                                             ; preds = %3718
  %3713 = mul nsw i32 %5, 91
  %3714 = add nsw i32 %3713, %11
  %3715 = sext i32 %3714 to i64
  %3716 = getelementptr inbounds float, ptr %1, i64 %3715
  %3717 = atomicrmw fadd ptr %3716, float %4860 monotonic, align 4
  br label %3711

3718:                                             ; preds = %3725, %3719
  br i1 %1104, label %3711, label %3712

3719:                                             ; preds = %3725
  %3720 = mul nsw i32 %5, 92
  %3721 = add nsw i32 %3720, %11
  %3722 = sext i32 %3721 to i64
  %3723 = getelementptr inbounds float, ptr %1, i64 %3722
  %3724 = atomicrmw fadd ptr %3723, float %4860 monotonic, align 4
  br label %3718

3725:                                             ; preds = %3732, %3726
  br i1 %1116, label %3718, label %3719

3726:                                             ; preds = %3732
  %3727 = mul nsw i32 %5, 93
  %3728 = add nsw i32 %3727, %11
  %3729 = sext i32 %3728 to i64
  %3730 = getelementptr inbounds float, ptr %1, i64 %3729
  %3731 = atomicrmw fadd ptr %3730, float %4860 monotonic, align 4
  br label %3725

3732:                                             ; preds = %3739, %3733
  br i1 %1128, label %3725, label %3726

3733:                                             ; preds = %3739
  %3734 = mul nsw i32 %5, 94
  %3735 = add nsw i32 %3734, %11
  %3736 = sext i32 %3735 to i64
  %3737 = getelementptr inbounds float, ptr %1, i64 %3736
  %3738 = atomicrmw fadd ptr %3737, float %4860 monotonic, align 4
  br label %3732

3739:                                             ; preds = %3746, %3740
  br i1 %1140, label %3732, label %3733

3740:                                             ; preds = %3746
  %3741 = mul nsw i32 %5, 95
  %3742 = add nsw i32 %3741, %11
  %3743 = sext i32 %3742 to i64
  %3744 = getelementptr inbounds float, ptr %1, i64 %3743
  %3745 = atomicrmw fadd ptr %3744, float %4860 monotonic, align 4
  br label %3739

3746:                                             ; preds = %3753, %3747
  br i1 %1152, label %3739, label %3740

3747:                                             ; preds = %3753
  %3748 = mul nsw i32 %5, 96
  %3749 = add nsw i32 %3748, %11
  %3750 = sext i32 %3749 to i64
  %3751 = getelementptr inbounds float, ptr %1, i64 %3750
  %3752 = atomicrmw fadd ptr %3751, float %4860 monotonic, align 4
  br label %3746

3753:                                             ; preds = %3760, %3754
  br i1 %1164, label %3746, label %3747

3754:                                             ; preds = %3760
  %3755 = mul nsw i32 %5, 97
  %3756 = add nsw i32 %3755, %11
  %3757 = sext i32 %3756 to i64
  %3758 = getelementptr inbounds float, ptr %1, i64 %3757
  %3759 = atomicrmw fadd ptr %3758, float %4860 monotonic, align 4
  br label %3753

3760:                                             ; preds = %3767, %3761
  br i1 %1176, label %3753, label %3754

3761:                                             ; preds = %3767
  %3762 = mul nsw i32 %5, 98
  %3763 = add nsw i32 %3762, %11
  %3764 = sext i32 %3763 to i64
  %3765 = getelementptr inbounds float, ptr %1, i64 %3764
  %3766 = atomicrmw fadd ptr %3765, float %4860 monotonic, align 4
  br label %3760

3767:                                             ; preds = %3774, %3768
  br i1 %1188, label %3760, label %3761

3768:                                             ; preds = %3774
  %3769 = mul nsw i32 %5, 99
  %3770 = add nsw i32 %3769, %11
  %3771 = sext i32 %3770 to i64
  %3772 = getelementptr inbounds float, ptr %1, i64 %3771
  %3773 = atomicrmw fadd ptr %3772, float %4860 monotonic, align 4
  br label %3767

3774:                                             ; preds = %3781, %3775
  br i1 %1200, label %3767, label %3768

3775:                                             ; preds = %3781
  %3776 = mul nsw i32 %5, 100
  %3777 = add nsw i32 %3776, %11
  %3778 = sext i32 %3777 to i64
  %3779 = getelementptr inbounds float, ptr %1, i64 %3778
  %3780 = atomicrmw fadd ptr %3779, float %4860 monotonic, align 4
  br label %3774

3781:                                             ; preds = %3788, %3782
  br i1 %1212, label %3774, label %3775

3782:                                             ; preds = %3788
  %3783 = mul nsw i32 %5, 101
  %3784 = add nsw i32 %3783, %11
  %3785 = sext i32 %3784 to i64
  %3786 = getelementptr inbounds float, ptr %1, i64 %3785
  %3787 = atomicrmw fadd ptr %3786, float %4860 monotonic, align 4
  br label %3781

3788:                                             ; preds = %3795, %3789
  br i1 %1224, label %3781, label %3782

3789:                                             ; preds = %3795
  %3790 = mul nsw i32 %5, 102
  %3791 = add nsw i32 %3790, %11
  %3792 = sext i32 %3791 to i64
  %3793 = getelementptr inbounds float, ptr %1, i64 %3792
  %3794 = atomicrmw fadd ptr %3793, float %4860 monotonic, align 4
  br label %3788

3795:                                             ; preds = %3802, %3796
  br i1 %1236, label %3788, label %3789

3796:                                             ; preds = %3802
  %3797 = mul nsw i32 %5, 103
  %3798 = add nsw i32 %3797, %11
  %3799 = sext i32 %3798 to i64
  %3800 = getelementptr inbounds float, ptr %1, i64 %3799
  %3801 = atomicrmw fadd ptr %3800, float %4860 monotonic, align 4
  br label %3795

3802:                                             ; preds = %3809, %3803
  br i1 %1248, label %3795, label %3796

3803:                                             ; preds = %3809
  %3804 = mul nsw i32 %5, 104
  %3805 = add nsw i32 %3804, %11
  %3806 = sext i32 %3805 to i64
  %3807 = getelementptr inbounds float, ptr %1, i64 %3806
  %3808 = atomicrmw fadd ptr %3807, float %4860 monotonic, align 4
  br label %3802

3809:                                             ; preds = %3816, %3810
  br i1 %1260, label %3802, label %3803

3810:                                             ; preds = %3816
  %3811 = mul nsw i32 %5, 105
  %3812 = add nsw i32 %3811, %11
  %3813 = sext i32 %3812 to i64
  %3814 = getelementptr inbounds float, ptr %1, i64 %3813
  %3815 = atomicrmw fadd ptr %3814, float %4860 monotonic, align 4
  br label %3809

3816:                                             ; preds = %3823, %3817
  br i1 %1272, label %3809, label %3810

3817:                                             ; preds = %3823
  %3818 = mul nsw i32 %5, 106
  %3819 = add nsw i32 %3818, %11
  %3820 = sext i32 %3819 to i64
  %3821 = getelementptr inbounds float, ptr %1, i64 %3820
  %3822 = atomicrmw fadd ptr %3821, float %4860 monotonic, align 4
  br label %3816

3823:                                             ; preds = %3830, %3824
  br i1 %1284, label %3816, label %3817

3824:                                             ; preds = %3830
  %3825 = mul nsw i32 %5, 107
  %3826 = add nsw i32 %3825, %11
  %3827 = sext i32 %3826 to i64
  %3828 = getelementptr inbounds float, ptr %1, i64 %3827
  %3829 = atomicrmw fadd ptr %3828, float %4860 monotonic, align 4
  br label %3823

3830:                                             ; preds = %3837, %3831
  br i1 %1296, label %3823, label %3824

3831:                                             ; preds = %3837
  %3832 = mul nsw i32 %5, 108
  %3833 = add nsw i32 %3832, %11
  %3834 = sext i32 %3833 to i64
  %3835 = getelementptr inbounds float, ptr %1, i64 %3834
  %3836 = atomicrmw fadd ptr %3835, float %4860 monotonic, align 4
  br label %3830

3837:                                             ; preds = %3844, %3838
  br i1 %1308, label %3830, label %3831

3838:                                             ; preds = %3844
  %3839 = mul nsw i32 %5, 109
  %3840 = add nsw i32 %3839, %11
  %3841 = sext i32 %3840 to i64
  %3842 = getelementptr inbounds float, ptr %1, i64 %3841
  %3843 = atomicrmw fadd ptr %3842, float %4860 monotonic, align 4
  br label %3837

3844:                                             ; preds = %3851, %3845
  br i1 %1320, label %3837, label %3838

3845:                                             ; preds = %3851
  %3846 = mul nsw i32 %5, 110
  %3847 = add nsw i32 %3846, %11
  %3848 = sext i32 %3847 to i64
  %3849 = getelementptr inbounds float, ptr %1, i64 %3848
  %3850 = atomicrmw fadd ptr %3849, float %4860 monotonic, align 4
  br label %3844

3851:                                             ; preds = %3858, %3852
  br i1 %1332, label %3844, label %3845

3852:                                             ; preds = %3858
  %3853 = mul nsw i32 %5, 111
  %3854 = add nsw i32 %3853, %11
  %3855 = sext i32 %3854 to i64
  %3856 = getelementptr inbounds float, ptr %1, i64 %3855
  %3857 = atomicrmw fadd ptr %3856, float %4860 monotonic, align 4
  br label %3851

3858:                                             ; preds = %3865, %3859
  br i1 %1344, label %3851, label %3852

3859:                                             ; preds = %3865
  %3860 = mul nsw i32 %5, 112
  %3861 = add nsw i32 %3860, %11
  %3862 = sext i32 %3861 to i64
  %3863 = getelementptr inbounds float, ptr %1, i64 %3862
  %3864 = atomicrmw fadd ptr %3863, float %4860 monotonic, align 4
  br label %3858

3865:                                             ; preds = %3872, %3866
  br i1 %1356, label %3858, label %3859

3866:                                             ; preds = %3872
  %3867 = mul nsw i32 %5, 113
  %3868 = add nsw i32 %3867, %11
  %3869 = sext i32 %3868 to i64
  %3870 = getelementptr inbounds float, ptr %1, i64 %3869
  %3871 = atomicrmw fadd ptr %3870, float %4860 monotonic, align 4
  br label %3865

3872:                                             ; preds = %3879, %3873
  br i1 %1368, label %3865, label %3866

3873:                                             ; preds = %3879
  %3874 = mul nsw i32 %5, 114
  %3875 = add nsw i32 %3874, %11
  %3876 = sext i32 %3875 to i64
  %3877 = getelementptr inbounds float, ptr %1, i64 %3876
  %3878 = atomicrmw fadd ptr %3877, float %4860 monotonic, align 4
  br label %3872

3879:                                             ; preds = %3886, %3880
  br i1 %1380, label %3872, label %3873

3880:                                             ; preds = %3886
  %3881 = mul nsw i32 %5, 115
  %3882 = add nsw i32 %3881, %11
  %3883 = sext i32 %3882 to i64
  %3884 = getelementptr inbounds float, ptr %1, i64 %3883
  %3885 = atomicrmw fadd ptr %3884, float %4860 monotonic, align 4
  br label %3879

3886:                                             ; preds = %3893, %3887
  br i1 %1392, label %3879, label %3880

3887:                                             ; preds = %3893
  %3888 = mul nsw i32 %5, 116
  %3889 = add nsw i32 %3888, %11
  %3890 = sext i32 %3889 to i64
  %3891 = getelementptr inbounds float, ptr %1, i64 %3890
  %3892 = atomicrmw fadd ptr %3891, float %4860 monotonic, align 4
  br label %3886

3893:                                             ; preds = %3900, %3894
  br i1 %1404, label %3886, label %3887

3894:                                             ; preds = %3900
  %3895 = mul nsw i32 %5, 117
  %3896 = add nsw i32 %3895, %11
  %3897 = sext i32 %3896 to i64
  %3898 = getelementptr inbounds float, ptr %1, i64 %3897
  %3899 = atomicrmw fadd ptr %3898, float %4860 monotonic, align 4
  br label %3893

3900:                                             ; preds = %3907, %3901
  br i1 %1416, label %3893, label %3894

3901:                                             ; preds = %3907
  %3902 = mul nsw i32 %5, 118
  %3903 = add nsw i32 %3902, %11
  %3904 = sext i32 %3903 to i64
  %3905 = getelementptr inbounds float, ptr %1, i64 %3904
  %3906 = atomicrmw fadd ptr %3905, float %4860 monotonic, align 4
  br label %3900

3907:                                             ; preds = %3914, %3908
  br i1 %1428, label %3900, label %3901

3908:                                             ; preds = %3914
  %3909 = mul nsw i32 %5, 119
  %3910 = add nsw i32 %3909, %11
  %3911 = sext i32 %3910 to i64
  %3912 = getelementptr inbounds float, ptr %1, i64 %3911
  %3913 = atomicrmw fadd ptr %3912, float %4860 monotonic, align 4
  br label %3907

3914:                                             ; preds = %3921, %3915
  br i1 %1440, label %3907, label %3908

3915:                                             ; preds = %3921
  %3916 = mul nsw i32 %5, 120
  %3917 = add nsw i32 %3916, %11
  %3918 = sext i32 %3917 to i64
  %3919 = getelementptr inbounds float, ptr %1, i64 %3918
  %3920 = atomicrmw fadd ptr %3919, float %4860 monotonic, align 4
  br label %3914

3921:                                             ; preds = %3928, %3922
  br i1 %1452, label %3914, label %3915

3922:                                             ; preds = %3928
  %3923 = mul nsw i32 %5, 121
  %3924 = add nsw i32 %3923, %11
  %3925 = sext i32 %3924 to i64
  %3926 = getelementptr inbounds float, ptr %1, i64 %3925
  %3927 = atomicrmw fadd ptr %3926, float %4860 monotonic, align 4
  br label %3921

3928:                                             ; preds = %3935, %3929
  br i1 %1464, label %3921, label %3922

3929:                                             ; preds = %3935
  %3930 = mul nsw i32 %5, 122
  %3931 = add nsw i32 %3930, %11
  %3932 = sext i32 %3931 to i64
  %3933 = getelementptr inbounds float, ptr %1, i64 %3932
  %3934 = atomicrmw fadd ptr %3933, float %4860 monotonic, align 4
  br label %3928

3935:                                             ; preds = %3942, %3936
  br i1 %1476, label %3928, label %3929

3936:                                             ; preds = %3942
  %3937 = mul nsw i32 %5, 123
  %3938 = add nsw i32 %3937, %11
  %3939 = sext i32 %3938 to i64
  %3940 = getelementptr inbounds float, ptr %1, i64 %3939
  %3941 = atomicrmw fadd ptr %3940, float %4860 monotonic, align 4
  br label %3935

3942:                                             ; preds = %3949, %3943
  br i1 %1488, label %3935, label %3936

3943:                                             ; preds = %3949
  %3944 = mul nsw i32 %5, 124
  %3945 = add nsw i32 %3944, %11
  %3946 = sext i32 %3945 to i64
  %3947 = getelementptr inbounds float, ptr %1, i64 %3946
  %3948 = atomicrmw fadd ptr %3947, float %4860 monotonic, align 4
  br label %3942

3949:                                             ; preds = %3956, %3950
  br i1 %1500, label %3942, label %3943

3950:                                             ; preds = %3956
  %3951 = mul nsw i32 %5, 125
  %3952 = add nsw i32 %3951, %11
  %3953 = sext i32 %3952 to i64
  %3954 = getelementptr inbounds float, ptr %1, i64 %3953
  %3955 = atomicrmw fadd ptr %3954, float %4860 monotonic, align 4
  br label %3949

3956:                                             ; preds = %3963, %3957
  br i1 %1512, label %3949, label %3950

3957:                                             ; preds = %3963
  %3958 = mul nsw i32 %5, 126
  %3959 = add nsw i32 %3958, %11
  %3960 = sext i32 %3959 to i64
  %3961 = getelementptr inbounds float, ptr %1, i64 %3960
  %3962 = atomicrmw fadd ptr %3961, float %4860 monotonic, align 4
  br label %3956

3963:                                             ; preds = %3970, %3964
  br i1 %1524, label %3956, label %3957

3964:                                             ; preds = %3970
  %3965 = mul nsw i32 %5, 127
  %3966 = add nsw i32 %3965, %11
  %3967 = sext i32 %3966 to i64
  %3968 = getelementptr inbounds float, ptr %1, i64 %3967
  %3969 = atomicrmw fadd ptr %3968, float %4860 monotonic, align 4
  br label %3963

3970:                                             ; preds = %3977, %3971
  br i1 %1536, label %3963, label %3964

3971:                                             ; preds = %3977
  %3972 = shl nsw i32 %5, 7
  %3973 = add nsw i32 %3972, %11
  %3974 = sext i32 %3973 to i64
  %3975 = getelementptr inbounds float, ptr %1, i64 %3974
  %3976 = atomicrmw fadd ptr %3975, float %4860 monotonic, align 4
  br label %3970

3977:                                             ; preds = %3984, %3978
  br i1 %1548, label %3970, label %3971

3978:                                             ; preds = %3984
  %3979 = mul nsw i32 %5, 129
  %3980 = add nsw i32 %3979, %11
  %3981 = sext i32 %3980 to i64
  %3982 = getelementptr inbounds float, ptr %1, i64 %3981
  %3983 = atomicrmw fadd ptr %3982, float %4860 monotonic, align 4
  br label %3977

3984:                                             ; preds = %3991, %3985
  br i1 %1560, label %3977, label %3978

3985:                                             ; preds = %3991
  %3986 = mul nsw i32 %5, 130
  %3987 = add nsw i32 %3986, %11
  %3988 = sext i32 %3987 to i64
  %3989 = getelementptr inbounds float, ptr %1, i64 %3988
  %3990 = atomicrmw fadd ptr %3989, float %4860 monotonic, align 4
  br label %3984

3991:                                             ; preds = %3998, %3992
  br i1 %1572, label %3984, label %3985

3992:                                             ; preds = %3998
  %3993 = mul nsw i32 %5, 131
  %3994 = add nsw i32 %3993, %11
  %3995 = sext i32 %3994 to i64
  %3996 = getelementptr inbounds float, ptr %1, i64 %3995
  %3997 = atomicrmw fadd ptr %3996, float %4860 monotonic, align 4
  br label %3991

3998:                                             ; preds = %4005, %3999
  br i1 %1584, label %3991, label %3992

3999:                                             ; preds = %4005
  %4000 = mul nsw i32 %5, 132
  %4001 = add nsw i32 %4000, %11
  %4002 = sext i32 %4001 to i64
  %4003 = getelementptr inbounds float, ptr %1, i64 %4002
  %4004 = atomicrmw fadd ptr %4003, float %4860 monotonic, align 4
  br label %3998

4005:                                             ; preds = %4012, %4006
  br i1 %1596, label %3998, label %3999

4006:                                             ; preds = %4012
  %4007 = mul nsw i32 %5, 133
  %4008 = add nsw i32 %4007, %11
  %4009 = sext i32 %4008 to i64
  %4010 = getelementptr inbounds float, ptr %1, i64 %4009
  %4011 = atomicrmw fadd ptr %4010, float %4860 monotonic, align 4
  br label %4005

4012:                                             ; preds = %4019, %4013
  br i1 %1608, label %4005, label %4006

4013:                                             ; preds = %4019
  %4014 = mul nsw i32 %5, 134
  %4015 = add nsw i32 %4014, %11
  %4016 = sext i32 %4015 to i64
  %4017 = getelementptr inbounds float, ptr %1, i64 %4016
  %4018 = atomicrmw fadd ptr %4017, float %4860 monotonic, align 4
  br label %4012

4019:                                             ; preds = %4026, %4020
  br i1 %1620, label %4012, label %4013

4020:                                             ; preds = %4026
  %4021 = mul nsw i32 %5, 135
  %4022 = add nsw i32 %4021, %11
  %4023 = sext i32 %4022 to i64
  %4024 = getelementptr inbounds float, ptr %1, i64 %4023
  %4025 = atomicrmw fadd ptr %4024, float %4860 monotonic, align 4
  br label %4019

4026:                                             ; preds = %4033, %4027
  br i1 %1632, label %4019, label %4020

4027:                                             ; preds = %4033
  %4028 = mul nsw i32 %5, 136
  %4029 = add nsw i32 %4028, %11
  %4030 = sext i32 %4029 to i64
  %4031 = getelementptr inbounds float, ptr %1, i64 %4030
  %4032 = atomicrmw fadd ptr %4031, float %4860 monotonic, align 4
  br label %4026

4033:                                             ; preds = %4040, %4034
  br i1 %1644, label %4026, label %4027

4034:                                             ; preds = %4040
  %4035 = mul nsw i32 %5, 137
  %4036 = add nsw i32 %4035, %11
  %4037 = sext i32 %4036 to i64
  %4038 = getelementptr inbounds float, ptr %1, i64 %4037
  %4039 = atomicrmw fadd ptr %4038, float %4860 monotonic, align 4
  br label %4033

4040:                                             ; preds = %4047, %4041
  br i1 %1656, label %4033, label %4034

4041:                                             ; preds = %4047
  %4042 = mul nsw i32 %5, 138
  %4043 = add nsw i32 %4042, %11
  %4044 = sext i32 %4043 to i64
  %4045 = getelementptr inbounds float, ptr %1, i64 %4044
  %4046 = atomicrmw fadd ptr %4045, float %4860 monotonic, align 4
  br label %4040

4047:                                             ; preds = %4054, %4048
  br i1 %1668, label %4040, label %4041

4048:                                             ; preds = %4054
  %4049 = mul nsw i32 %5, 139
  %4050 = add nsw i32 %4049, %11
  %4051 = sext i32 %4050 to i64
  %4052 = getelementptr inbounds float, ptr %1, i64 %4051
  %4053 = atomicrmw fadd ptr %4052, float %4860 monotonic, align 4
  br label %4047

4054:                                             ; preds = %4061, %4055
  br i1 %1680, label %4047, label %4048

4055:                                             ; preds = %4061
  %4056 = mul nsw i32 %5, 140
  %4057 = add nsw i32 %4056, %11
  %4058 = sext i32 %4057 to i64
  %4059 = getelementptr inbounds float, ptr %1, i64 %4058
  %4060 = atomicrmw fadd ptr %4059, float %4860 monotonic, align 4
  br label %4054

4061:                                             ; preds = %4068, %4062
  br i1 %1692, label %4054, label %4055

4062:                                             ; preds = %4068
  %4063 = mul nsw i32 %5, 141
  %4064 = add nsw i32 %4063, %11
  %4065 = sext i32 %4064 to i64
  %4066 = getelementptr inbounds float, ptr %1, i64 %4065
  %4067 = atomicrmw fadd ptr %4066, float %4860 monotonic, align 4
  br label %4061

4068:                                             ; preds = %4075, %4069
  br i1 %1704, label %4061, label %4062

4069:                                             ; preds = %4075
  %4070 = mul nsw i32 %5, 142
  %4071 = add nsw i32 %4070, %11
  %4072 = sext i32 %4071 to i64
  %4073 = getelementptr inbounds float, ptr %1, i64 %4072
  %4074 = atomicrmw fadd ptr %4073, float %4860 monotonic, align 4
  br label %4068

4075:                                             ; preds = %4082, %4076
  br i1 %1716, label %4068, label %4069

4076:                                             ; preds = %4082
  %4077 = mul nsw i32 %5, 143
  %4078 = add nsw i32 %4077, %11
  %4079 = sext i32 %4078 to i64
  %4080 = getelementptr inbounds float, ptr %1, i64 %4079
  %4081 = atomicrmw fadd ptr %4080, float %4860 monotonic, align 4
  br label %4075

4082:                                             ; preds = %4089, %4083
  br i1 %1728, label %4075, label %4076

4083:                                             ; preds = %4089
  %4084 = mul nsw i32 %5, 144
  %4085 = add nsw i32 %4084, %11
  %4086 = sext i32 %4085 to i64
  %4087 = getelementptr inbounds float, ptr %1, i64 %4086
  %4088 = atomicrmw fadd ptr %4087, float %4860 monotonic, align 4
  br label %4082

4089:                                             ; preds = %4096, %4090
  br i1 %1740, label %4082, label %4083

4090:                                             ; preds = %4096
  %4091 = mul nsw i32 %5, 145
  %4092 = add nsw i32 %4091, %11
  %4093 = sext i32 %4092 to i64
  %4094 = getelementptr inbounds float, ptr %1, i64 %4093
  %4095 = atomicrmw fadd ptr %4094, float %4860 monotonic, align 4
  br label %4089

4096:                                             ; preds = %4103, %4097
  br i1 %1752, label %4089, label %4090

4097:                                             ; preds = %4103
  %4098 = mul nsw i32 %5, 146
  %4099 = add nsw i32 %4098, %11
  %4100 = sext i32 %4099 to i64
  %4101 = getelementptr inbounds float, ptr %1, i64 %4100
  %4102 = atomicrmw fadd ptr %4101, float %4860 monotonic, align 4
  br label %4096

4103:                                             ; preds = %4110, %4104
  br i1 %1764, label %4096, label %4097

4104:                                             ; preds = %4110
  %4105 = mul nsw i32 %5, 147
  %4106 = add nsw i32 %4105, %11
  %4107 = sext i32 %4106 to i64
  %4108 = getelementptr inbounds float, ptr %1, i64 %4107
  %4109 = atomicrmw fadd ptr %4108, float %4860 monotonic, align 4
  br label %4103

4110:                                             ; preds = %4117, %4111
  br i1 %1776, label %4103, label %4104

4111:                                             ; preds = %4117
  %4112 = mul nsw i32 %5, 148
  %4113 = add nsw i32 %4112, %11
  %4114 = sext i32 %4113 to i64
  %4115 = getelementptr inbounds float, ptr %1, i64 %4114
  %4116 = atomicrmw fadd ptr %4115, float %4860 monotonic, align 4
  br label %4110

4117:                                             ; preds = %4124, %4118
  br i1 %1788, label %4110, label %4111

4118:                                             ; preds = %4124
  %4119 = mul nsw i32 %5, 149
  %4120 = add nsw i32 %4119, %11
  %4121 = sext i32 %4120 to i64
  %4122 = getelementptr inbounds float, ptr %1, i64 %4121
  %4123 = atomicrmw fadd ptr %4122, float %4860 monotonic, align 4
  br label %4117

4124:                                             ; preds = %4131, %4125
  br i1 %1800, label %4117, label %4118

4125:                                             ; preds = %4131
  %4126 = mul nsw i32 %5, 150
  %4127 = add nsw i32 %4126, %11
  %4128 = sext i32 %4127 to i64
  %4129 = getelementptr inbounds float, ptr %1, i64 %4128
  %4130 = atomicrmw fadd ptr %4129, float %4860 monotonic, align 4
  br label %4124

4131:                                             ; preds = %4138, %4132
  br i1 %1812, label %4124, label %4125

4132:                                             ; preds = %4138
  %4133 = mul nsw i32 %5, 151
  %4134 = add nsw i32 %4133, %11
  %4135 = sext i32 %4134 to i64
  %4136 = getelementptr inbounds float, ptr %1, i64 %4135
  %4137 = atomicrmw fadd ptr %4136, float %4860 monotonic, align 4
  br label %4131

4138:                                             ; preds = %4145, %4139
  br i1 %1824, label %4131, label %4132

4139:                                             ; preds = %4145
  %4140 = mul nsw i32 %5, 152
  %4141 = add nsw i32 %4140, %11
  %4142 = sext i32 %4141 to i64
  %4143 = getelementptr inbounds float, ptr %1, i64 %4142
  %4144 = atomicrmw fadd ptr %4143, float %4860 monotonic, align 4
  br label %4138

4145:                                             ; preds = %4152, %4146
  br i1 %1836, label %4138, label %4139

4146:                                             ; preds = %4152
  %4147 = mul nsw i32 %5, 153
  %4148 = add nsw i32 %4147, %11
  %4149 = sext i32 %4148 to i64
  %4150 = getelementptr inbounds float, ptr %1, i64 %4149
  %4151 = atomicrmw fadd ptr %4150, float %4860 monotonic, align 4
  br label %4145

4152:                                             ; preds = %4159, %4153
  br i1 %1848, label %4145, label %4146

4153:                                             ; preds = %4159
  %4154 = mul nsw i32 %5, 154
  %4155 = add nsw i32 %4154, %11
  %4156 = sext i32 %4155 to i64
  %4157 = getelementptr inbounds float, ptr %1, i64 %4156
  %4158 = atomicrmw fadd ptr %4157, float %4860 monotonic, align 4
  br label %4152

4159:                                             ; preds = %4166, %4160
  br i1 %1860, label %4152, label %4153

4160:                                             ; preds = %4166
  %4161 = mul nsw i32 %5, 155
  %4162 = add nsw i32 %4161, %11
  %4163 = sext i32 %4162 to i64
  %4164 = getelementptr inbounds float, ptr %1, i64 %4163
  %4165 = atomicrmw fadd ptr %4164, float %4860 monotonic, align 4
  br label %4159

4166:                                             ; preds = %4173, %4167
  br i1 %1872, label %4159, label %4160

4167:                                             ; preds = %4173
  %4168 = mul nsw i32 %5, 156
  %4169 = add nsw i32 %4168, %11
  %4170 = sext i32 %4169 to i64
  %4171 = getelementptr inbounds float, ptr %1, i64 %4170
  %4172 = atomicrmw fadd ptr %4171, float %4860 monotonic, align 4
  br label %4166

4173:                                             ; preds = %4180, %4174
  br i1 %1884, label %4166, label %4167

4174:                                             ; preds = %4180
  %4175 = mul nsw i32 %5, 157
  %4176 = add nsw i32 %4175, %11
  %4177 = sext i32 %4176 to i64
  %4178 = getelementptr inbounds float, ptr %1, i64 %4177
  %4179 = atomicrmw fadd ptr %4178, float %4860 monotonic, align 4
  br label %4173

4180:                                             ; preds = %4187, %4181
  br i1 %1896, label %4173, label %4174

4181:                                             ; preds = %4187
  %4182 = mul nsw i32 %5, 158
  %4183 = add nsw i32 %4182, %11
  %4184 = sext i32 %4183 to i64
  %4185 = getelementptr inbounds float, ptr %1, i64 %4184
  %4186 = atomicrmw fadd ptr %4185, float %4860 monotonic, align 4
  br label %4180

4187:                                             ; preds = %4194, %4188
  br i1 %1908, label %4180, label %4181

4188:                                             ; preds = %4194
  %4189 = mul nsw i32 %5, 159
  %4190 = add nsw i32 %4189, %11
  %4191 = sext i32 %4190 to i64
  %4192 = getelementptr inbounds float, ptr %1, i64 %4191
  %4193 = atomicrmw fadd ptr %4192, float %4860 monotonic, align 4
  br label %4187

4194:                                             ; preds = %4201, %4195
  br i1 %1920, label %4187, label %4188

4195:                                             ; preds = %4201
  %4196 = mul nsw i32 %5, 160
  %4197 = add nsw i32 %4196, %11
  %4198 = sext i32 %4197 to i64
  %4199 = getelementptr inbounds float, ptr %1, i64 %4198
  %4200 = atomicrmw fadd ptr %4199, float %4860 monotonic, align 4
  br label %4194

4201:                                             ; preds = %4208, %4202
  br i1 %1932, label %4194, label %4195

4202:                                             ; preds = %4208
  %4203 = mul nsw i32 %5, 161
  %4204 = add nsw i32 %4203, %11
  %4205 = sext i32 %4204 to i64
  %4206 = getelementptr inbounds float, ptr %1, i64 %4205
  %4207 = atomicrmw fadd ptr %4206, float %4860 monotonic, align 4
  br label %4201

4208:                                             ; preds = %4215, %4209
  br i1 %1944, label %4201, label %4202

4209:                                             ; preds = %4215
  %4210 = mul nsw i32 %5, 162
  %4211 = add nsw i32 %4210, %11
  %4212 = sext i32 %4211 to i64
  %4213 = getelementptr inbounds float, ptr %1, i64 %4212
  %4214 = atomicrmw fadd ptr %4213, float %4860 monotonic, align 4
  br label %4208

4215:                                             ; preds = %4222, %4216
  br i1 %1956, label %4208, label %4209

4216:                                             ; preds = %4222
  %4217 = mul nsw i32 %5, 163
  %4218 = add nsw i32 %4217, %11
  %4219 = sext i32 %4218 to i64
  %4220 = getelementptr inbounds float, ptr %1, i64 %4219
  %4221 = atomicrmw fadd ptr %4220, float %4860 monotonic, align 4
  br label %4215

4222:                                             ; preds = %4229, %4223
  br i1 %1968, label %4215, label %4216

4223:                                             ; preds = %4229
  %4224 = mul nsw i32 %5, 164
  %4225 = add nsw i32 %4224, %11
  %4226 = sext i32 %4225 to i64
  %4227 = getelementptr inbounds float, ptr %1, i64 %4226
  %4228 = atomicrmw fadd ptr %4227, float %4860 monotonic, align 4
  br label %4222

4229:                                             ; preds = %4236, %4230
  br i1 %1980, label %4222, label %4223

4230:                                             ; preds = %4236
  %4231 = mul nsw i32 %5, 165
  %4232 = add nsw i32 %4231, %11
  %4233 = sext i32 %4232 to i64
  %4234 = getelementptr inbounds float, ptr %1, i64 %4233
  %4235 = atomicrmw fadd ptr %4234, float %4860 monotonic, align 4
  br label %4229

4236:                                             ; preds = %4243, %4237
  br i1 %1992, label %4229, label %4230

4237:                                             ; preds = %4243
  %4238 = mul nsw i32 %5, 166
  %4239 = add nsw i32 %4238, %11
  %4240 = sext i32 %4239 to i64
  %4241 = getelementptr inbounds float, ptr %1, i64 %4240
  %4242 = atomicrmw fadd ptr %4241, float %4860 monotonic, align 4
  br label %4236

4243:                                             ; preds = %4250, %4244
  br i1 %2004, label %4236, label %4237

4244:                                             ; preds = %4250
  %4245 = mul nsw i32 %5, 167
  %4246 = add nsw i32 %4245, %11
  %4247 = sext i32 %4246 to i64
  %4248 = getelementptr inbounds float, ptr %1, i64 %4247
  %4249 = atomicrmw fadd ptr %4248, float %4860 monotonic, align 4
  br label %4243

4250:                                             ; preds = %4257, %4251
  br i1 %2016, label %4243, label %4244

4251:                                             ; preds = %4257
  %4252 = mul nsw i32 %5, 168
  %4253 = add nsw i32 %4252, %11
  %4254 = sext i32 %4253 to i64
  %4255 = getelementptr inbounds float, ptr %1, i64 %4254
  %4256 = atomicrmw fadd ptr %4255, float %4860 monotonic, align 4
  br label %4250

4257:                                             ; preds = %4264, %4258
  br i1 %2028, label %4250, label %4251

4258:                                             ; preds = %4264
  %4259 = mul nsw i32 %5, 169
  %4260 = add nsw i32 %4259, %11
  %4261 = sext i32 %4260 to i64
  %4262 = getelementptr inbounds float, ptr %1, i64 %4261
  %4263 = atomicrmw fadd ptr %4262, float %4860 monotonic, align 4
  br label %4257

4264:                                             ; preds = %4271, %4265
  br i1 %2040, label %4257, label %4258

4265:                                             ; preds = %4271
  %4266 = mul nsw i32 %5, 170
  %4267 = add nsw i32 %4266, %11
  %4268 = sext i32 %4267 to i64
  %4269 = getelementptr inbounds float, ptr %1, i64 %4268
  %4270 = atomicrmw fadd ptr %4269, float %4860 monotonic, align 4
  br label %4264

4271:                                             ; preds = %4278, %4272
  br i1 %2052, label %4264, label %4265

4272:                                             ; preds = %4278
  %4273 = mul nsw i32 %5, 171
  %4274 = add nsw i32 %4273, %11
  %4275 = sext i32 %4274 to i64
  %4276 = getelementptr inbounds float, ptr %1, i64 %4275
  %4277 = atomicrmw fadd ptr %4276, float %4860 monotonic, align 4
  br label %4271

4278:                                             ; preds = %4285, %4279
  br i1 %2064, label %4271, label %4272

4279:                                             ; preds = %4285
  %4280 = mul nsw i32 %5, 172
  %4281 = add nsw i32 %4280, %11
  %4282 = sext i32 %4281 to i64
  %4283 = getelementptr inbounds float, ptr %1, i64 %4282
  %4284 = atomicrmw fadd ptr %4283, float %4860 monotonic, align 4
  br label %4278

4285:                                             ; preds = %4292, %4286
  br i1 %2076, label %4278, label %4279

4286:                                             ; preds = %4292
  %4287 = mul nsw i32 %5, 173
  %4288 = add nsw i32 %4287, %11
  %4289 = sext i32 %4288 to i64
  %4290 = getelementptr inbounds float, ptr %1, i64 %4289
  %4291 = atomicrmw fadd ptr %4290, float %4860 monotonic, align 4
  br label %4285

4292:                                             ; preds = %4299, %4293
  br i1 %2088, label %4285, label %4286

4293:                                             ; preds = %4299
  %4294 = mul nsw i32 %5, 174
  %4295 = add nsw i32 %4294, %11
  %4296 = sext i32 %4295 to i64
  %4297 = getelementptr inbounds float, ptr %1, i64 %4296
  %4298 = atomicrmw fadd ptr %4297, float %4860 monotonic, align 4
  br label %4292

4299:                                             ; preds = %4306, %4300
  br i1 %2100, label %4292, label %4293

4300:                                             ; preds = %4306
  %4301 = mul nsw i32 %5, 175
  %4302 = add nsw i32 %4301, %11
  %4303 = sext i32 %4302 to i64
  %4304 = getelementptr inbounds float, ptr %1, i64 %4303
  %4305 = atomicrmw fadd ptr %4304, float %4860 monotonic, align 4
  br label %4299

4306:                                             ; preds = %4313, %4307
  br i1 %2112, label %4299, label %4300

4307:                                             ; preds = %4313
  %4308 = mul nsw i32 %5, 176
  %4309 = add nsw i32 %4308, %11
  %4310 = sext i32 %4309 to i64
  %4311 = getelementptr inbounds float, ptr %1, i64 %4310
  %4312 = atomicrmw fadd ptr %4311, float %4860 monotonic, align 4
  br label %4306

4313:                                             ; preds = %4320, %4314
  br i1 %2124, label %4306, label %4307

4314:                                             ; preds = %4320
  %4315 = mul nsw i32 %5, 177
  %4316 = add nsw i32 %4315, %11
  %4317 = sext i32 %4316 to i64
  %4318 = getelementptr inbounds float, ptr %1, i64 %4317
  %4319 = atomicrmw fadd ptr %4318, float %4860 monotonic, align 4
  br label %4313

4320:                                             ; preds = %4327, %4321
  br i1 %2136, label %4313, label %4314

4321:                                             ; preds = %4327
  %4322 = mul nsw i32 %5, 178
  %4323 = add nsw i32 %4322, %11
  %4324 = sext i32 %4323 to i64
  %4325 = getelementptr inbounds float, ptr %1, i64 %4324
  %4326 = atomicrmw fadd ptr %4325, float %4860 monotonic, align 4
  br label %4320

4327:                                             ; preds = %4334, %4328
  br i1 %2148, label %4320, label %4321

4328:                                             ; preds = %4334
  %4329 = mul nsw i32 %5, 179
  %4330 = add nsw i32 %4329, %11
  %4331 = sext i32 %4330 to i64
  %4332 = getelementptr inbounds float, ptr %1, i64 %4331
  %4333 = atomicrmw fadd ptr %4332, float %4860 monotonic, align 4
  br label %4327

4334:                                             ; preds = %4341, %4335
  br i1 %2160, label %4327, label %4328

4335:                                             ; preds = %4341
  %4336 = mul nsw i32 %5, 180
  %4337 = add nsw i32 %4336, %11
  %4338 = sext i32 %4337 to i64
  %4339 = getelementptr inbounds float, ptr %1, i64 %4338
  %4340 = atomicrmw fadd ptr %4339, float %4860 monotonic, align 4
  br label %4334

4341:                                             ; preds = %4348, %4342
  br i1 %2172, label %4334, label %4335

4342:                                             ; preds = %4348
  %4343 = mul nsw i32 %5, 181
  %4344 = add nsw i32 %4343, %11
  %4345 = sext i32 %4344 to i64
  %4346 = getelementptr inbounds float, ptr %1, i64 %4345
  %4347 = atomicrmw fadd ptr %4346, float %4860 monotonic, align 4
  br label %4341

4348:                                             ; preds = %4355, %4349
  br i1 %2184, label %4341, label %4342

4349:                                             ; preds = %4355
  %4350 = mul nsw i32 %5, 182
  %4351 = add nsw i32 %4350, %11
  %4352 = sext i32 %4351 to i64
  %4353 = getelementptr inbounds float, ptr %1, i64 %4352
  %4354 = atomicrmw fadd ptr %4353, float %4860 monotonic, align 4
  br label %4348

4355:                                             ; preds = %4362, %4356
  br i1 %2196, label %4348, label %4349

4356:                                             ; preds = %4362
  %4357 = mul nsw i32 %5, 183
  %4358 = add nsw i32 %4357, %11
  %4359 = sext i32 %4358 to i64
  %4360 = getelementptr inbounds float, ptr %1, i64 %4359
  %4361 = atomicrmw fadd ptr %4360, float %4860 monotonic, align 4
  br label %4355

4362:                                             ; preds = %4369, %4363
  br i1 %2208, label %4355, label %4356

4363:                                             ; preds = %4369
  %4364 = mul nsw i32 %5, 184
  %4365 = add nsw i32 %4364, %11
  %4366 = sext i32 %4365 to i64
  %4367 = getelementptr inbounds float, ptr %1, i64 %4366
  %4368 = atomicrmw fadd ptr %4367, float %4860 monotonic, align 4
  br label %4362

4369:                                             ; preds = %4376, %4370
  br i1 %2220, label %4362, label %4363

4370:                                             ; preds = %4376
  %4371 = mul nsw i32 %5, 185
  %4372 = add nsw i32 %4371, %11
  %4373 = sext i32 %4372 to i64
  %4374 = getelementptr inbounds float, ptr %1, i64 %4373
  %4375 = atomicrmw fadd ptr %4374, float %4860 monotonic, align 4
  br label %4369

4376:                                             ; preds = %4383, %4377
  br i1 %2232, label %4369, label %4370

4377:                                             ; preds = %4383
  %4378 = mul nsw i32 %5, 186
  %4379 = add nsw i32 %4378, %11
  %4380 = sext i32 %4379 to i64
  %4381 = getelementptr inbounds float, ptr %1, i64 %4380
  %4382 = atomicrmw fadd ptr %4381, float %4860 monotonic, align 4
  br label %4376

4383:                                             ; preds = %4390, %4384
  br i1 %2244, label %4376, label %4377

4384:                                             ; preds = %4390
  %4385 = mul nsw i32 %5, 187
  %4386 = add nsw i32 %4385, %11
  %4387 = sext i32 %4386 to i64
  %4388 = getelementptr inbounds float, ptr %1, i64 %4387
  %4389 = atomicrmw fadd ptr %4388, float %4860 monotonic, align 4
  br label %4383

4390:                                             ; preds = %4397, %4391
  br i1 %2256, label %4383, label %4384

4391:                                             ; preds = %4397
  %4392 = mul nsw i32 %5, 188
  %4393 = add nsw i32 %4392, %11
  %4394 = sext i32 %4393 to i64
  %4395 = getelementptr inbounds float, ptr %1, i64 %4394
  %4396 = atomicrmw fadd ptr %4395, float %4860 monotonic, align 4
  br label %4390

4397:                                             ; preds = %4404, %4398
  br i1 %2268, label %4390, label %4391

4398:                                             ; preds = %4404
  %4399 = mul nsw i32 %5, 189
  %4400 = add nsw i32 %4399, %11
  %4401 = sext i32 %4400 to i64
  %4402 = getelementptr inbounds float, ptr %1, i64 %4401
  %4403 = atomicrmw fadd ptr %4402, float %4860 monotonic, align 4
  br label %4397

4404:                                             ; preds = %4411, %4405
  br i1 %2280, label %4397, label %4398

4405:                                             ; preds = %4411
  %4406 = mul nsw i32 %5, 190
  %4407 = add nsw i32 %4406, %11
  %4408 = sext i32 %4407 to i64
  %4409 = getelementptr inbounds float, ptr %1, i64 %4408
  %4410 = atomicrmw fadd ptr %4409, float %4860 monotonic, align 4
  br label %4404

4411:                                             ; preds = %4418, %4412
  br i1 %2292, label %4404, label %4405

4412:                                             ; preds = %4418
  %4413 = mul nsw i32 %5, 191
  %4414 = add nsw i32 %4413, %11
  %4415 = sext i32 %4414 to i64
  %4416 = getelementptr inbounds float, ptr %1, i64 %4415
  %4417 = atomicrmw fadd ptr %4416, float %4860 monotonic, align 4
  br label %4411

4418:                                             ; preds = %4425, %4419
  br i1 %2304, label %4411, label %4412

4419:                                             ; preds = %4425
  %4420 = mul nsw i32 %5, 192
  %4421 = add nsw i32 %4420, %11
  %4422 = sext i32 %4421 to i64
  %4423 = getelementptr inbounds float, ptr %1, i64 %4422
  %4424 = atomicrmw fadd ptr %4423, float %4860 monotonic, align 4
  br label %4418

4425:                                             ; preds = %4432, %4426
  br i1 %2316, label %4418, label %4419

4426:                                             ; preds = %4432
  %4427 = mul nsw i32 %5, 193
  %4428 = add nsw i32 %4427, %11
  %4429 = sext i32 %4428 to i64
  %4430 = getelementptr inbounds float, ptr %1, i64 %4429
  %4431 = atomicrmw fadd ptr %4430, float %4860 monotonic, align 4
  br label %4425

4432:                                             ; preds = %4439, %4433
  br i1 %2328, label %4425, label %4426

4433:                                             ; preds = %4439
  %4434 = mul nsw i32 %5, 194
  %4435 = add nsw i32 %4434, %11
  %4436 = sext i32 %4435 to i64
  %4437 = getelementptr inbounds float, ptr %1, i64 %4436
  %4438 = atomicrmw fadd ptr %4437, float %4860 monotonic, align 4
  br label %4432

4439:                                             ; preds = %4446, %4440
  br i1 %2340, label %4432, label %4433

4440:                                             ; preds = %4446
  %4441 = mul nsw i32 %5, 195
  %4442 = add nsw i32 %4441, %11
  %4443 = sext i32 %4442 to i64
  %4444 = getelementptr inbounds float, ptr %1, i64 %4443
  %4445 = atomicrmw fadd ptr %4444, float %4860 monotonic, align 4
  br label %4439

4446:                                             ; preds = %4453, %4447
  br i1 %2352, label %4439, label %4440

4447:                                             ; preds = %4453
  %4448 = mul nsw i32 %5, 196
  %4449 = add nsw i32 %4448, %11
  %4450 = sext i32 %4449 to i64
  %4451 = getelementptr inbounds float, ptr %1, i64 %4450
  %4452 = atomicrmw fadd ptr %4451, float %4860 monotonic, align 4
  br label %4446

4453:                                             ; preds = %4460, %4454
  br i1 %2364, label %4446, label %4447

4454:                                             ; preds = %4460
  %4455 = mul nsw i32 %5, 197
  %4456 = add nsw i32 %4455, %11
  %4457 = sext i32 %4456 to i64
  %4458 = getelementptr inbounds float, ptr %1, i64 %4457
  %4459 = atomicrmw fadd ptr %4458, float %4860 monotonic, align 4
  br label %4453

4460:                                             ; preds = %4467, %4461
  br i1 %2376, label %4453, label %4454

4461:                                             ; preds = %4467
  %4462 = mul nsw i32 %5, 198
  %4463 = add nsw i32 %4462, %11
  %4464 = sext i32 %4463 to i64
  %4465 = getelementptr inbounds float, ptr %1, i64 %4464
  %4466 = atomicrmw fadd ptr %4465, float %4860 monotonic, align 4
  br label %4460

4467:                                             ; preds = %4474, %4468
  br i1 %2388, label %4460, label %4461

4468:                                             ; preds = %4474
  %4469 = mul nsw i32 %5, 199
  %4470 = add nsw i32 %4469, %11
  %4471 = sext i32 %4470 to i64
  %4472 = getelementptr inbounds float, ptr %1, i64 %4471
  %4473 = atomicrmw fadd ptr %4472, float %4860 monotonic, align 4
  br label %4467

4474:                                             ; preds = %4481, %4475
  br i1 %2400, label %4467, label %4468

4475:                                             ; preds = %4481
  %4476 = mul nsw i32 %5, 200
  %4477 = add nsw i32 %4476, %11
  %4478 = sext i32 %4477 to i64
  %4479 = getelementptr inbounds float, ptr %1, i64 %4478
  %4480 = atomicrmw fadd ptr %4479, float %4860 monotonic, align 4
  br label %4474

4481:                                             ; preds = %4488, %4482
  br i1 %2412, label %4474, label %4475

4482:                                             ; preds = %4488
  %4483 = mul nsw i32 %5, 201
  %4484 = add nsw i32 %4483, %11
  %4485 = sext i32 %4484 to i64
  %4486 = getelementptr inbounds float, ptr %1, i64 %4485
  %4487 = atomicrmw fadd ptr %4486, float %4860 monotonic, align 4
  br label %4481

4488:                                             ; preds = %4495, %4489
  br i1 %2424, label %4481, label %4482

4489:                                             ; preds = %4495
  %4490 = mul nsw i32 %5, 202
  %4491 = add nsw i32 %4490, %11
  %4492 = sext i32 %4491 to i64
  %4493 = getelementptr inbounds float, ptr %1, i64 %4492
  %4494 = atomicrmw fadd ptr %4493, float %4860 monotonic, align 4
  br label %4488

4495:                                             ; preds = %4502, %4496
  br i1 %2436, label %4488, label %4489

4496:                                             ; preds = %4502
  %4497 = mul nsw i32 %5, 203
  %4498 = add nsw i32 %4497, %11
  %4499 = sext i32 %4498 to i64
  %4500 = getelementptr inbounds float, ptr %1, i64 %4499
  %4501 = atomicrmw fadd ptr %4500, float %4860 monotonic, align 4
  br label %4495

4502:                                             ; preds = %4509, %4503
  br i1 %2448, label %4495, label %4496

4503:                                             ; preds = %4509
  %4504 = mul nsw i32 %5, 204
  %4505 = add nsw i32 %4504, %11
  %4506 = sext i32 %4505 to i64
  %4507 = getelementptr inbounds float, ptr %1, i64 %4506
  %4508 = atomicrmw fadd ptr %4507, float %4860 monotonic, align 4
  br label %4502

4509:                                             ; preds = %4516, %4510
  br i1 %2460, label %4502, label %4503

4510:                                             ; preds = %4516
  %4511 = mul nsw i32 %5, 205
  %4512 = add nsw i32 %4511, %11
  %4513 = sext i32 %4512 to i64
  %4514 = getelementptr inbounds float, ptr %1, i64 %4513
  %4515 = atomicrmw fadd ptr %4514, float %4860 monotonic, align 4
  br label %4509

4516:                                             ; preds = %4523, %4517
  br i1 %2472, label %4509, label %4510

4517:                                             ; preds = %4523
  %4518 = mul nsw i32 %5, 206
  %4519 = add nsw i32 %4518, %11
  %4520 = sext i32 %4519 to i64
  %4521 = getelementptr inbounds float, ptr %1, i64 %4520
  %4522 = atomicrmw fadd ptr %4521, float %4860 monotonic, align 4
  br label %4516

4523:                                             ; preds = %4530, %4524
  br i1 %2484, label %4516, label %4517

4524:                                             ; preds = %4530
  %4525 = mul nsw i32 %5, 207
  %4526 = add nsw i32 %4525, %11
  %4527 = sext i32 %4526 to i64
  %4528 = getelementptr inbounds float, ptr %1, i64 %4527
  %4529 = atomicrmw fadd ptr %4528, float %4860 monotonic, align 4
  br label %4523

4530:                                             ; preds = %4537, %4531
  br i1 %2496, label %4523, label %4524

4531:                                             ; preds = %4537
  %4532 = mul nsw i32 %5, 208
  %4533 = add nsw i32 %4532, %11
  %4534 = sext i32 %4533 to i64
  %4535 = getelementptr inbounds float, ptr %1, i64 %4534
  %4536 = atomicrmw fadd ptr %4535, float %4860 monotonic, align 4
  br label %4530

4537:                                             ; preds = %4544, %4538
  br i1 %2508, label %4530, label %4531

4538:                                             ; preds = %4544
  %4539 = mul nsw i32 %5, 209
  %4540 = add nsw i32 %4539, %11
  %4541 = sext i32 %4540 to i64
  %4542 = getelementptr inbounds float, ptr %1, i64 %4541
  %4543 = atomicrmw fadd ptr %4542, float %4860 monotonic, align 4
  br label %4537

4544:                                             ; preds = %4551, %4545
  br i1 %2520, label %4537, label %4538

4545:                                             ; preds = %4551
  %4546 = mul nsw i32 %5, 210
  %4547 = add nsw i32 %4546, %11
  %4548 = sext i32 %4547 to i64
  %4549 = getelementptr inbounds float, ptr %1, i64 %4548
  %4550 = atomicrmw fadd ptr %4549, float %4860 monotonic, align 4
  br label %4544

4551:                                             ; preds = %4558, %4552
  br i1 %2532, label %4544, label %4545

4552:                                             ; preds = %4558
  %4553 = mul nsw i32 %5, 211
  %4554 = add nsw i32 %4553, %11
  %4555 = sext i32 %4554 to i64
  %4556 = getelementptr inbounds float, ptr %1, i64 %4555
  %4557 = atomicrmw fadd ptr %4556, float %4860 monotonic, align 4
  br label %4551

4558:                                             ; preds = %4565, %4559
  br i1 %2544, label %4551, label %4552

4559:                                             ; preds = %4565
  %4560 = mul nsw i32 %5, 212
  %4561 = add nsw i32 %4560, %11
  %4562 = sext i32 %4561 to i64
  %4563 = getelementptr inbounds float, ptr %1, i64 %4562
  %4564 = atomicrmw fadd ptr %4563, float %4860 monotonic, align 4
  br label %4558

4565:                                             ; preds = %4572, %4566
  br i1 %2556, label %4558, label %4559

4566:                                             ; preds = %4572
  %4567 = mul nsw i32 %5, 213
  %4568 = add nsw i32 %4567, %11
  %4569 = sext i32 %4568 to i64
  %4570 = getelementptr inbounds float, ptr %1, i64 %4569
  %4571 = atomicrmw fadd ptr %4570, float %4860 monotonic, align 4
  br label %4565

4572:                                             ; preds = %4579, %4573
  br i1 %2568, label %4565, label %4566

4573:                                             ; preds = %4579
  %4574 = mul nsw i32 %5, 214
  %4575 = add nsw i32 %4574, %11
  %4576 = sext i32 %4575 to i64
  %4577 = getelementptr inbounds float, ptr %1, i64 %4576
  %4578 = atomicrmw fadd ptr %4577, float %4860 monotonic, align 4
  br label %4572

4579:                                             ; preds = %4586, %4580
  br i1 %2580, label %4572, label %4573

4580:                                             ; preds = %4586
  %4581 = mul nsw i32 %5, 215
  %4582 = add nsw i32 %4581, %11
  %4583 = sext i32 %4582 to i64
  %4584 = getelementptr inbounds float, ptr %1, i64 %4583
  %4585 = atomicrmw fadd ptr %4584, float %4860 monotonic, align 4
  br label %4579

4586:                                             ; preds = %4593, %4587
  br i1 %2592, label %4579, label %4580

4587:                                             ; preds = %4593
  %4588 = mul nsw i32 %5, 216
  %4589 = add nsw i32 %4588, %11
  %4590 = sext i32 %4589 to i64
  %4591 = getelementptr inbounds float, ptr %1, i64 %4590
  %4592 = atomicrmw fadd ptr %4591, float %4860 monotonic, align 4
  br label %4586

4593:                                             ; preds = %4600, %4594
  br i1 %2604, label %4586, label %4587

4594:                                             ; preds = %4600
  %4595 = mul nsw i32 %5, 217
  %4596 = add nsw i32 %4595, %11
  %4597 = sext i32 %4596 to i64
  %4598 = getelementptr inbounds float, ptr %1, i64 %4597
  %4599 = atomicrmw fadd ptr %4598, float %4860 monotonic, align 4
  br label %4593

4600:                                             ; preds = %4607, %4601
  br i1 %2616, label %4593, label %4594

4601:                                             ; preds = %4607
  %4602 = mul nsw i32 %5, 218
  %4603 = add nsw i32 %4602, %11
  %4604 = sext i32 %4603 to i64
  %4605 = getelementptr inbounds float, ptr %1, i64 %4604
  %4606 = atomicrmw fadd ptr %4605, float %4860 monotonic, align 4
  br label %4600

4607:                                             ; preds = %4614, %4608
  br i1 %2628, label %4600, label %4601

4608:                                             ; preds = %4614
  %4609 = mul nsw i32 %5, 219
  %4610 = add nsw i32 %4609, %11
  %4611 = sext i32 %4610 to i64
  %4612 = getelementptr inbounds float, ptr %1, i64 %4611
  %4613 = atomicrmw fadd ptr %4612, float %4860 monotonic, align 4
  br label %4607

4614:                                             ; preds = %4621, %4615
  br i1 %2640, label %4607, label %4608

4615:                                             ; preds = %4621
  %4616 = mul nsw i32 %5, 220
  %4617 = add nsw i32 %4616, %11
  %4618 = sext i32 %4617 to i64
  %4619 = getelementptr inbounds float, ptr %1, i64 %4618
  %4620 = atomicrmw fadd ptr %4619, float %4860 monotonic, align 4
  br label %4614

4621:                                             ; preds = %4628, %4622
  br i1 %2652, label %4614, label %4615

4622:                                             ; preds = %4628
  %4623 = mul nsw i32 %5, 221
  %4624 = add nsw i32 %4623, %11
  %4625 = sext i32 %4624 to i64
  %4626 = getelementptr inbounds float, ptr %1, i64 %4625
  %4627 = atomicrmw fadd ptr %4626, float %4860 monotonic, align 4
  br label %4621

4628:                                             ; preds = %4635, %4629
  br i1 %2664, label %4621, label %4622

4629:                                             ; preds = %4635
  %4630 = mul nsw i32 %5, 222
  %4631 = add nsw i32 %4630, %11
  %4632 = sext i32 %4631 to i64
  %4633 = getelementptr inbounds float, ptr %1, i64 %4632
  %4634 = atomicrmw fadd ptr %4633, float %4860 monotonic, align 4
  br label %4628

4635:                                             ; preds = %4642, %4636
  br i1 %2676, label %4628, label %4629

4636:                                             ; preds = %4642
  %4637 = mul nsw i32 %5, 223
  %4638 = add nsw i32 %4637, %11
  %4639 = sext i32 %4638 to i64
  %4640 = getelementptr inbounds float, ptr %1, i64 %4639
  %4641 = atomicrmw fadd ptr %4640, float %4860 monotonic, align 4
  br label %4635

4642:                                             ; preds = %4649, %4643
  br i1 %2688, label %4635, label %4636

4643:                                             ; preds = %4649
  %4644 = mul nsw i32 %5, 224
  %4645 = add nsw i32 %4644, %11
  %4646 = sext i32 %4645 to i64
  %4647 = getelementptr inbounds float, ptr %1, i64 %4646
  %4648 = atomicrmw fadd ptr %4647, float %4860 monotonic, align 4
  br label %4642

4649:                                             ; preds = %4656, %4650
  br i1 %2700, label %4642, label %4643

4650:                                             ; preds = %4656
  %4651 = mul nsw i32 %5, 225
  %4652 = add nsw i32 %4651, %11
  %4653 = sext i32 %4652 to i64
  %4654 = getelementptr inbounds float, ptr %1, i64 %4653
  %4655 = atomicrmw fadd ptr %4654, float %4860 monotonic, align 4
  br label %4649

4656:                                             ; preds = %4663, %4657
  br i1 %2712, label %4649, label %4650

4657:                                             ; preds = %4663
  %4658 = mul nsw i32 %5, 226
  %4659 = add nsw i32 %4658, %11
  %4660 = sext i32 %4659 to i64
  %4661 = getelementptr inbounds float, ptr %1, i64 %4660
  %4662 = atomicrmw fadd ptr %4661, float %4860 monotonic, align 4
  br label %4656

4663:                                             ; preds = %4670, %4664
  br i1 %2724, label %4656, label %4657

4664:                                             ; preds = %4670
  %4665 = mul nsw i32 %5, 227
  %4666 = add nsw i32 %4665, %11
  %4667 = sext i32 %4666 to i64
  %4668 = getelementptr inbounds float, ptr %1, i64 %4667
  %4669 = atomicrmw fadd ptr %4668, float %4860 monotonic, align 4
  br label %4663

4670:                                             ; preds = %4677, %4671
  br i1 %2736, label %4663, label %4664

4671:                                             ; preds = %4677
  %4672 = mul nsw i32 %5, 228
  %4673 = add nsw i32 %4672, %11
  %4674 = sext i32 %4673 to i64
  %4675 = getelementptr inbounds float, ptr %1, i64 %4674
  %4676 = atomicrmw fadd ptr %4675, float %4860 monotonic, align 4
  br label %4670

4677:                                             ; preds = %4684, %4678
  br i1 %2748, label %4670, label %4671

4678:                                             ; preds = %4684
  %4679 = mul nsw i32 %5, 229
  %4680 = add nsw i32 %4679, %11
  %4681 = sext i32 %4680 to i64
  %4682 = getelementptr inbounds float, ptr %1, i64 %4681
  %4683 = atomicrmw fadd ptr %4682, float %4860 monotonic, align 4
  br label %4677

4684:                                             ; preds = %4691, %4685
  br i1 %2760, label %4677, label %4678

4685:                                             ; preds = %4691
  %4686 = mul nsw i32 %5, 230
  %4687 = add nsw i32 %4686, %11
  %4688 = sext i32 %4687 to i64
  %4689 = getelementptr inbounds float, ptr %1, i64 %4688
  %4690 = atomicrmw fadd ptr %4689, float %4860 monotonic, align 4
  br label %4684

4691:                                             ; preds = %4698, %4692
  br i1 %2772, label %4684, label %4685

4692:                                             ; preds = %4698
  %4693 = mul nsw i32 %5, 231
  %4694 = add nsw i32 %4693, %11
  %4695 = sext i32 %4694 to i64
  %4696 = getelementptr inbounds float, ptr %1, i64 %4695
  %4697 = atomicrmw fadd ptr %4696, float %4860 monotonic, align 4
  br label %4691

4698:                                             ; preds = %4705, %4699
  br i1 %2784, label %4691, label %4692

4699:                                             ; preds = %4705
  %4700 = mul nsw i32 %5, 232
  %4701 = add nsw i32 %4700, %11
  %4702 = sext i32 %4701 to i64
  %4703 = getelementptr inbounds float, ptr %1, i64 %4702
  %4704 = atomicrmw fadd ptr %4703, float %4860 monotonic, align 4
  br label %4698

4705:                                             ; preds = %4712, %4706
  br i1 %2796, label %4698, label %4699

4706:                                             ; preds = %4712
  %4707 = mul nsw i32 %5, 233
  %4708 = add nsw i32 %4707, %11
  %4709 = sext i32 %4708 to i64
  %4710 = getelementptr inbounds float, ptr %1, i64 %4709
  %4711 = atomicrmw fadd ptr %4710, float %4860 monotonic, align 4
  br label %4705

4712:                                             ; preds = %4719, %4713
  br i1 %2808, label %4705, label %4706

4713:                                             ; preds = %4719
  %4714 = mul nsw i32 %5, 234
  %4715 = add nsw i32 %4714, %11
  %4716 = sext i32 %4715 to i64
  %4717 = getelementptr inbounds float, ptr %1, i64 %4716
  %4718 = atomicrmw fadd ptr %4717, float %4860 monotonic, align 4
  br label %4712

4719:                                             ; preds = %4726, %4720
  br i1 %2820, label %4712, label %4713

4720:                                             ; preds = %4726
  %4721 = mul nsw i32 %5, 235
  %4722 = add nsw i32 %4721, %11
  %4723 = sext i32 %4722 to i64
  %4724 = getelementptr inbounds float, ptr %1, i64 %4723
  %4725 = atomicrmw fadd ptr %4724, float %4860 monotonic, align 4
  br label %4719

4726:                                             ; preds = %4733, %4727
  br i1 %2832, label %4719, label %4720

4727:                                             ; preds = %4733
  %4728 = mul nsw i32 %5, 236
  %4729 = add nsw i32 %4728, %11
  %4730 = sext i32 %4729 to i64
  %4731 = getelementptr inbounds float, ptr %1, i64 %4730
  %4732 = atomicrmw fadd ptr %4731, float %4860 monotonic, align 4
  br label %4726

4733:                                             ; preds = %4740, %4734
  br i1 %2844, label %4726, label %4727

4734:                                             ; preds = %4740
  %4735 = mul nsw i32 %5, 237
  %4736 = add nsw i32 %4735, %11
  %4737 = sext i32 %4736 to i64
  %4738 = getelementptr inbounds float, ptr %1, i64 %4737
  %4739 = atomicrmw fadd ptr %4738, float %4860 monotonic, align 4
  br label %4733

4740:                                             ; preds = %4747, %4741
  br i1 %2856, label %4733, label %4734

4741:                                             ; preds = %4747
  %4742 = mul nsw i32 %5, 238
  %4743 = add nsw i32 %4742, %11
  %4744 = sext i32 %4743 to i64
  %4745 = getelementptr inbounds float, ptr %1, i64 %4744
  %4746 = atomicrmw fadd ptr %4745, float %4860 monotonic, align 4
  br label %4740

4747:                                             ; preds = %4754, %4748
  br i1 %2868, label %4740, label %4741

4748:                                             ; preds = %4754
  %4749 = mul nsw i32 %5, 239
  %4750 = add nsw i32 %4749, %11
  %4751 = sext i32 %4750 to i64
  %4752 = getelementptr inbounds float, ptr %1, i64 %4751
  %4753 = atomicrmw fadd ptr %4752, float %4860 monotonic, align 4
  br label %4747

4754:                                             ; preds = %4761, %4755
  br i1 %2880, label %4747, label %4748

4755:                                             ; preds = %4761
  %4756 = mul nsw i32 %5, 240
  %4757 = add nsw i32 %4756, %11
  %4758 = sext i32 %4757 to i64
  %4759 = getelementptr inbounds float, ptr %1, i64 %4758
  %4760 = atomicrmw fadd ptr %4759, float %4860 monotonic, align 4
  br label %4754

4761:                                             ; preds = %4768, %4762
  br i1 %2892, label %4754, label %4755

4762:                                             ; preds = %4768
  %4763 = mul nsw i32 %5, 241
  %4764 = add nsw i32 %4763, %11
  %4765 = sext i32 %4764 to i64
  %4766 = getelementptr inbounds float, ptr %1, i64 %4765
  %4767 = atomicrmw fadd ptr %4766, float %4860 monotonic, align 4
  br label %4761

4768:                                             ; preds = %4775, %4769
  br i1 %2904, label %4761, label %4762

4769:                                             ; preds = %4775
  %4770 = mul nsw i32 %5, 242
  %4771 = add nsw i32 %4770, %11
  %4772 = sext i32 %4771 to i64
  %4773 = getelementptr inbounds float, ptr %1, i64 %4772
  %4774 = atomicrmw fadd ptr %4773, float %4860 monotonic, align 4
  br label %4768

4775:                                             ; preds = %4782, %4776
  br i1 %2916, label %4768, label %4769

4776:                                             ; preds = %4782
  %4777 = mul nsw i32 %5, 243
  %4778 = add nsw i32 %4777, %11
  %4779 = sext i32 %4778 to i64
  %4780 = getelementptr inbounds float, ptr %1, i64 %4779
  %4781 = atomicrmw fadd ptr %4780, float %4860 monotonic, align 4
  br label %4775

4782:                                             ; preds = %4789, %4783
  br i1 %2928, label %4775, label %4776

4783:                                             ; preds = %4789
  %4784 = mul nsw i32 %5, 244
  %4785 = add nsw i32 %4784, %11
  %4786 = sext i32 %4785 to i64
  %4787 = getelementptr inbounds float, ptr %1, i64 %4786
  %4788 = atomicrmw fadd ptr %4787, float %4860 monotonic, align 4
  br label %4782

4789:                                             ; preds = %4796, %4790
  br i1 %2940, label %4782, label %4783

4790:                                             ; preds = %4796
  %4791 = mul nsw i32 %5, 245
  %4792 = add nsw i32 %4791, %11
  %4793 = sext i32 %4792 to i64
  %4794 = getelementptr inbounds float, ptr %1, i64 %4793
  %4795 = atomicrmw fadd ptr %4794, float %4860 monotonic, align 4
  br label %4789

4796:                                             ; preds = %4803, %4797
  br i1 %2952, label %4789, label %4790

4797:                                             ; preds = %4803
  %4798 = mul nsw i32 %5, 246
  %4799 = add nsw i32 %4798, %11
  %4800 = sext i32 %4799 to i64
  %4801 = getelementptr inbounds float, ptr %1, i64 %4800
  %4802 = atomicrmw fadd ptr %4801, float %4860 monotonic, align 4
  br label %4796

4803:                                             ; preds = %4810, %4804
  br i1 %2964, label %4796, label %4797

4804:                                             ; preds = %4810
  %4805 = mul nsw i32 %5, 247
  %4806 = add nsw i32 %4805, %11
  %4807 = sext i32 %4806 to i64
  %4808 = getelementptr inbounds float, ptr %1, i64 %4807
  %4809 = atomicrmw fadd ptr %4808, float %4860 monotonic, align 4
  br label %4803

4810:                                             ; preds = %4817, %4811
  br i1 %2976, label %4803, label %4804

4811:                                             ; preds = %4817
  %4812 = mul nsw i32 %5, 248
  %4813 = add nsw i32 %4812, %11
  %4814 = sext i32 %4813 to i64
  %4815 = getelementptr inbounds float, ptr %1, i64 %4814
  %4816 = atomicrmw fadd ptr %4815, float %4860 monotonic, align 4
  br label %4810

4817:                                             ; preds = %4824, %4818
  br i1 %2988, label %4810, label %4811

4818:                                             ; preds = %4824
  %4819 = mul nsw i32 %5, 249
  %4820 = add nsw i32 %4819, %11
  %4821 = sext i32 %4820 to i64
  %4822 = getelementptr inbounds float, ptr %1, i64 %4821
  %4823 = atomicrmw fadd ptr %4822, float %4860 monotonic, align 4
  br label %4817

4824:                                             ; preds = %4831, %4825
  br i1 %3000, label %4817, label %4818

4825:                                             ; preds = %4831
  %4826 = mul nsw i32 %5, 250
  %4827 = add nsw i32 %4826, %11
  %4828 = sext i32 %4827 to i64
  %4829 = getelementptr inbounds float, ptr %1, i64 %4828
  %4830 = atomicrmw fadd ptr %4829, float %4860 monotonic, align 4
  br label %4824

4831:                                             ; preds = %4838, %4832
  br i1 %3012, label %4824, label %4825

4832:                                             ; preds = %4838
  %4833 = mul nsw i32 %5, 251
  %4834 = add nsw i32 %4833, %11
  %4835 = sext i32 %4834 to i64
  %4836 = getelementptr inbounds float, ptr %1, i64 %4835
  %4837 = atomicrmw fadd ptr %4836, float %4860 monotonic, align 4
  br label %4831

4838:                                             ; preds = %4845, %4839
  br i1 %3024, label %4831, label %4832

4839:                                             ; preds = %4845
  %4840 = mul nsw i32 %5, 252
  %4841 = add nsw i32 %4840, %11
  %4842 = sext i32 %4841 to i64
  %4843 = getelementptr inbounds float, ptr %1, i64 %4842
  %4844 = atomicrmw fadd ptr %4843, float %4860 monotonic, align 4
  br label %4838

4845:                                             ; preds = %4852, %4846
  br i1 %3036, label %4838, label %4839

4846:                                             ; preds = %4852
  %4847 = mul nsw i32 %5, 253
  %4848 = add nsw i32 %4847, %11
  %4849 = sext i32 %4848 to i64
  %4850 = getelementptr inbounds float, ptr %1, i64 %4849
  %4851 = atomicrmw fadd ptr %4850, float %4860 monotonic, align 4
  br label %4845

4852:                                             ; preds = %4859, %4853
  br i1 %3048, label %4845, label %4846

4853:                                             ; preds = %4859
  %4854 = mul nsw i32 %5, 254
  %4855 = add nsw i32 %4854, %11
  %4856 = sext i32 %4855 to i64
  %4857 = getelementptr inbounds float, ptr %1, i64 %4856
  %4858 = atomicrmw fadd ptr %4857, float %4860 monotonic, align 4
  br label %4852

4859:                                             ; preds = %3073, %4862
  %4860 = phi float [ %3077, %3073 ], [ %4872, %4862 ]
  %4861 = phi i64 [ %3074, %3073 ], [ %4869, %4862 ]
  br i1 %3060, label %4852, label %4853

4862:                                             ; preds = %3068
  %4863 = mul nsw i32 %5, 255
  %4864 = add nsw i32 %4863, %11
  %4865 = sext i32 %4864 to i64
  %4866 = getelementptr inbounds float, ptr %0, i64 %4865
  %4867 = load float, ptr %4866, align 4, !tbaa !15, !alias.scope !17, !noalias !20
  %4868 = fadd contract float %3069, %4867
  %4869 = sext i32 %11 to i64
  %4870 = getelementptr inbounds float, ptr %3, i64 %4869
  store float %4868, ptr %4870, align 4, !tbaa !15, !alias.scope !277, !noalias !280
  %4871 = getelementptr inbounds float, ptr %4, i64 %4869
  %4872 = load float, ptr %4871, align 4, !tbaa !15, !alias.scope !280, !noalias !277
  store float 0.000000e+00, ptr %4871, align 4, !tbaa !15, !alias.scope !280, !noalias !277
  %4873 = getelementptr inbounds float, ptr %1, i64 %4865
  %4874 = atomicrmw fadd ptr %4873, float %4872 monotonic, align 4
  br label %4859
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { inlinehint mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { mustprogress willreturn }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10}
!10 = distinct !{!10, !11, !"primal"}
!11 = distinct !{!11, !" diff: %"}
!12 = !{!13}
!13 = distinct !{!13, !11, !"shadow_0"}
!14 = distinct !{}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !7, i64 0}
!17 = !{!18}
!18 = distinct !{!18, !19, !"primal"}
!19 = distinct !{!19, !" diff: %"}
!20 = !{!21}
!21 = distinct !{!21, !19, !"shadow_0"}
!22 = distinct !{}
!23 = distinct !{}
!24 = distinct !{}
!25 = distinct !{}
!26 = distinct !{}
!27 = distinct !{}
!28 = distinct !{}
!29 = distinct !{}
!30 = distinct !{}
!31 = distinct !{}
!32 = distinct !{}
!33 = distinct !{}
!34 = distinct !{}
!35 = distinct !{}
!36 = distinct !{}
!37 = distinct !{}
!38 = distinct !{}
!39 = distinct !{}
!40 = distinct !{}
!41 = distinct !{}
!42 = distinct !{}
!43 = distinct !{}
!44 = distinct !{}
!45 = distinct !{}
!46 = distinct !{}
!47 = distinct !{}
!48 = distinct !{}
!49 = distinct !{}
!50 = distinct !{}
!51 = distinct !{}
!52 = distinct !{}
!53 = distinct !{}
!54 = distinct !{}
!55 = distinct !{}
!56 = distinct !{}
!57 = distinct !{}
!58 = distinct !{}
!59 = distinct !{}
!60 = distinct !{}
!61 = distinct !{}
!62 = distinct !{}
!63 = distinct !{}
!64 = distinct !{}
!65 = distinct !{}
!66 = distinct !{}
!67 = distinct !{}
!68 = distinct !{}
!69 = distinct !{}
!70 = distinct !{}
!71 = distinct !{}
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
!83 = distinct !{}
!84 = distinct !{}
!85 = distinct !{}
!86 = distinct !{}
!87 = distinct !{}
!88 = distinct !{}
!89 = distinct !{}
!90 = distinct !{}
!91 = distinct !{}
!92 = distinct !{}
!93 = distinct !{}
!94 = distinct !{}
!95 = distinct !{}
!96 = distinct !{}
!97 = distinct !{}
!98 = distinct !{}
!99 = distinct !{}
!100 = distinct !{}
!101 = distinct !{}
!102 = distinct !{}
!103 = distinct !{}
!104 = distinct !{}
!105 = distinct !{}
!106 = distinct !{}
!107 = distinct !{}
!108 = distinct !{}
!109 = distinct !{}
!110 = distinct !{}
!111 = distinct !{}
!112 = distinct !{}
!113 = distinct !{}
!114 = distinct !{}
!115 = distinct !{}
!116 = distinct !{}
!117 = distinct !{}
!118 = distinct !{}
!119 = distinct !{}
!120 = distinct !{}
!121 = distinct !{}
!122 = distinct !{}
!123 = distinct !{}
!124 = distinct !{}
!125 = distinct !{}
!126 = distinct !{}
!127 = distinct !{}
!128 = distinct !{}
!129 = distinct !{}
!130 = distinct !{}
!131 = distinct !{}
!132 = distinct !{}
!133 = distinct !{}
!134 = distinct !{}
!135 = distinct !{}
!136 = distinct !{}
!137 = distinct !{}
!138 = distinct !{}
!139 = distinct !{}
!140 = distinct !{}
!141 = distinct !{}
!142 = distinct !{}
!143 = distinct !{}
!144 = distinct !{}
!145 = distinct !{}
!146 = distinct !{}
!147 = distinct !{}
!148 = distinct !{}
!149 = distinct !{}
!150 = distinct !{}
!151 = distinct !{}
!152 = distinct !{}
!153 = distinct !{}
!154 = distinct !{}
!155 = distinct !{}
!156 = distinct !{}
!157 = distinct !{}
!158 = distinct !{}
!159 = distinct !{}
!160 = distinct !{}
!161 = distinct !{}
!162 = distinct !{}
!163 = distinct !{}
!164 = distinct !{}
!165 = distinct !{}
!166 = distinct !{}
!167 = distinct !{}
!168 = distinct !{}
!169 = distinct !{}
!170 = distinct !{}
!171 = distinct !{}
!172 = distinct !{}
!173 = distinct !{}
!174 = distinct !{}
!175 = distinct !{}
!176 = distinct !{}
!177 = distinct !{}
!178 = distinct !{}
!179 = distinct !{}
!180 = distinct !{}
!181 = distinct !{}
!182 = distinct !{}
!183 = distinct !{}
!184 = distinct !{}
!185 = distinct !{}
!186 = distinct !{}
!187 = distinct !{}
!188 = distinct !{}
!189 = distinct !{}
!190 = distinct !{}
!191 = distinct !{}
!192 = distinct !{}
!193 = distinct !{}
!194 = distinct !{}
!195 = distinct !{}
!196 = distinct !{}
!197 = distinct !{}
!198 = distinct !{}
!199 = distinct !{}
!200 = distinct !{}
!201 = distinct !{}
!202 = distinct !{}
!203 = distinct !{}
!204 = distinct !{}
!205 = distinct !{}
!206 = distinct !{}
!207 = distinct !{}
!208 = distinct !{}
!209 = distinct !{}
!210 = distinct !{}
!211 = distinct !{}
!212 = distinct !{}
!213 = distinct !{}
!214 = distinct !{}
!215 = distinct !{}
!216 = distinct !{}
!217 = distinct !{}
!218 = distinct !{}
!219 = distinct !{}
!220 = distinct !{}
!221 = distinct !{}
!222 = distinct !{}
!223 = distinct !{}
!224 = distinct !{}
!225 = distinct !{}
!226 = distinct !{}
!227 = distinct !{}
!228 = distinct !{}
!229 = distinct !{}
!230 = distinct !{}
!231 = distinct !{}
!232 = distinct !{}
!233 = distinct !{}
!234 = distinct !{}
!235 = distinct !{}
!236 = distinct !{}
!237 = distinct !{}
!238 = distinct !{}
!239 = distinct !{}
!240 = distinct !{}
!241 = distinct !{}
!242 = distinct !{}
!243 = distinct !{}
!244 = distinct !{}
!245 = distinct !{}
!246 = distinct !{}
!247 = distinct !{}
!248 = distinct !{}
!249 = distinct !{}
!250 = distinct !{}
!251 = distinct !{}
!252 = distinct !{}
!253 = distinct !{}
!254 = distinct !{}
!255 = distinct !{}
!256 = distinct !{}
!257 = distinct !{}
!258 = distinct !{}
!259 = distinct !{}
!260 = distinct !{}
!261 = distinct !{}
!262 = distinct !{}
!263 = distinct !{}
!264 = distinct !{}
!265 = distinct !{}
!266 = distinct !{}
!267 = distinct !{}
!268 = distinct !{}
!269 = distinct !{}
!270 = distinct !{}
!271 = distinct !{}
!272 = distinct !{}
!273 = distinct !{}
!274 = distinct !{}
!275 = distinct !{}
!276 = distinct !{}
!277 = !{!278}
!278 = distinct !{!278, !279, !"primal"}
!279 = distinct !{!279, !" diff: %"}
!280 = !{!281}
!281 = distinct !{!281, !279, !"shadow_0"}
