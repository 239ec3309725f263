; ModuleID = 'hodgkin-huxley.cu'
source_filename = "hodgkin-huxley.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef writeonly %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, float noundef %7) local_unnamed_addr #0 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add i32 %11, %12
  %14 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %15 = icmp slt i32 %13, %4
  br i1 %15, label %16, label %268

16:                                               ; preds = %8
  %17 = sext i32 %13 to i64
  %18 = getelementptr inbounds float, ptr %0, i64 %17
  %19 = load float, ptr %18, align 4, !tbaa !6
  %20 = fmul contract float %19, 0x3FD3333340000000
  %21 = tail call contract float @__nv_expf(float noundef %20) #6
  %22 = fmul contract float %21, 1.200000e+02
  %23 = add nsw i32 %13, %4
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds float, ptr %0, i64 %24
  %26 = load float, ptr %25, align 4, !tbaa !6
  %27 = fmul contract float %26, 0x3FD3333340000000
  %28 = tail call contract float @__nv_expf(float noundef %27) #6
  %29 = fmul contract float %28, 3.600000e+01
  %30 = shl nsw i32 %4, 1
  %31 = add nsw i32 %30, %13
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds float, ptr %0, i64 %32
  %34 = load float, ptr %33, align 4, !tbaa !6
  %35 = fmul contract float %34, 0x3FD3333340000000
  %36 = tail call contract float @__nv_expf(float noundef %35) #6
  %37 = fmul contract float %36, 0x3FD3333340000000
  %38 = mul nsw i32 %4, 3
  %39 = add nsw i32 %38, %13
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds float, ptr %0, i64 %40
  %42 = load float, ptr %41, align 4, !tbaa !6
  %43 = fmul contract float %42, 5.000000e+00
  %44 = shl nsw i32 %4, 2
  %45 = add nsw i32 %44, %13
  %46 = sext i32 %45 to i64
  %47 = getelementptr inbounds float, ptr %0, i64 %46
  %48 = load float, ptr %47, align 4, !tbaa !6
  %49 = fmul contract float %48, 5.000000e+00
  %50 = mul nsw i32 %4, 5
  %51 = add nsw i32 %50, %13
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds float, ptr %0, i64 %52
  %54 = load float, ptr %53, align 4, !tbaa !6
  %55 = fmul contract float %54, 5.000000e-01
  %56 = tail call contract float @__nv_expf(float noundef %55) #6
  %57 = fadd contract float %43, -6.500000e+01
  %58 = fadd contract float %57, 4.000000e+01
  %59 = fdiv contract float %58, 1.000000e+01
  %60 = tail call contract float @llvm.fabs.f32(float %59)
  %61 = fcmp contract olt float %60, 0x3FC99999A0000000
  br i1 %61, label %62, label %71

62:                                               ; preds = %16
  %63 = fmul contract float %59, %59
  %64 = fdiv contract float %63, 7.200000e+02
  %65 = fsub contract float 0x3FB5555560000000, %64
  %66 = fmul contract float %59, %65
  %67 = fadd contract float %66, 5.000000e-01
  %68 = fmul contract float %59, %67
  %69 = fadd contract float %68, 1.000000e+00
  %70 = fmul contract float %69, 1.000000e+01
  br label %76

71:                                               ; preds = %16
  %72 = fneg contract float %59
  %73 = tail call contract float @__nv_expf(float noundef %72) #6
  %74 = fsub contract float 1.000000e+00, %73
  %75 = fdiv contract float %58, %74
  br label %76

76:                                               ; preds = %71, %62
  %77 = phi float [ %70, %62 ], [ %75, %71 ]
  %78 = fmul contract float %77, 0x3FB99999A0000000
  %79 = fadd contract float %57, 6.500000e+01
  %80 = fdiv contract float %79, -1.800000e+01
  %81 = tail call contract float @__nv_expf(float noundef %80) #6
  %82 = fmul contract float %81, 4.000000e+00
  %83 = fadd contract float %78, %82
  %84 = fdiv contract float %78, %83
  %85 = fdiv contract float %79, -2.000000e+01
  %86 = tail call contract float @__nv_expf(float noundef %85) #6
  %87 = fmul contract float %86, 0x3FB1EB8520000000
  %88 = fadd contract float %57, 3.500000e+01
  %89 = fdiv contract float %88, -1.000000e+01
  %90 = tail call contract float @__nv_expf(float noundef %89) #6
  %91 = fadd contract float %90, 1.000000e+00
  %92 = fdiv contract float 1.000000e+00, %91
  %93 = fadd contract float %87, %92
  %94 = fdiv contract float %87, %93
  %95 = fadd contract float %49, -6.500000e+01
  %96 = fadd contract float %95, 5.500000e+01
  %97 = fdiv contract float %96, 1.000000e+01
  %98 = tail call contract float @llvm.fabs.f32(float %97)
  %99 = fcmp contract olt float %98, 0x3FC99999A0000000
  br i1 %99, label %100, label %109

100:                                              ; preds = %76
  %101 = fmul contract float %97, %97
  %102 = fdiv contract float %101, 7.200000e+02
  %103 = fsub contract float 0x3FB5555560000000, %102
  %104 = fmul contract float %97, %103
  %105 = fadd contract float %104, 5.000000e-01
  %106 = fmul contract float %97, %105
  %107 = fadd contract float %106, 1.000000e+00
  %108 = fmul contract float %107, 1.000000e+01
  br label %114

109:                                              ; preds = %76
  %110 = fneg contract float %97
  %111 = tail call contract float @__nv_expf(float noundef %110) #6
  %112 = fsub contract float 1.000000e+00, %111
  %113 = fdiv contract float %96, %112
  br label %114

114:                                              ; preds = %109, %100
  %115 = phi float [ %108, %100 ], [ %113, %109 ]
  %116 = fadd contract float %95, 6.500000e+01
  %117 = fdiv contract float %116, -8.000000e+01
  %118 = tail call contract float @__nv_expf(float noundef %117) #6
  %119 = icmp sgt i32 %5, 0
  br i1 %119, label %120, label %139

120:                                              ; preds = %114
  %121 = fmul contract float %115, 0x3F847AE140000000
  %122 = fmul contract float %118, 1.250000e-01
  %123 = fadd contract float %121, %122
  %124 = fdiv contract float %121, %123
  %125 = mul nuw nsw i32 %14, 80
  %126 = uitofp nneg i32 %125 to float
  %127 = tail call noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  %128 = uitofp nneg i32 %127 to float
  %129 = fdiv contract float %126, %128
  %130 = fadd contract float %129, -5.000000e+01
  %131 = mul nuw nsw i32 %14, %5
  %132 = fneg contract float %56
  %133 = fmul contract float %132, %7
  %134 = zext nneg i32 %131 to i64
  %135 = sext i32 %4 to i64
  %136 = sext i32 %6 to i64
  %137 = zext nneg i32 %5 to i64
  %138 = getelementptr float, ptr %2, i64 %17
  br label %148

139:                                              ; preds = %264, %114
  %140 = phi float [ 0.000000e+00, %114 ], [ %265, %264 ]
  %141 = sub nsw i32 %5, %6
  %142 = sitofp i32 %141 to float
  %143 = fdiv contract float %140, %142
  %144 = mul nsw i32 %14, %4
  %145 = add nsw i32 %144, %13
  %146 = sext i32 %145 to i64
  %147 = getelementptr inbounds float, ptr %3, i64 %146
  store float %143, ptr %147, align 4, !tbaa !6
  br label %268

148:                                              ; preds = %264, %120
  %149 = phi i64 [ %266, %264 ], [ 0, %120 ]
  %150 = phi float [ %239, %264 ], [ %124, %120 ]
  %151 = phi float [ %206, %264 ], [ %94, %120 ]
  %152 = phi float [ %191, %264 ], [ %84, %120 ]
  %153 = phi float [ %265, %264 ], [ 0.000000e+00, %120 ]
  %154 = add nuw nsw i64 %149, %134
  %155 = getelementptr inbounds float, ptr %1, i64 %154
  %156 = load float, ptr %155, align 4, !tbaa !6
  %157 = fmul contract float %156, 1.000000e+01
  %158 = fadd contract float %130, %157
  %159 = fadd contract float %43, %158
  %160 = fadd contract float %159, 4.000000e+01
  %161 = fdiv contract float %160, 1.000000e+01
  %162 = tail call contract float @llvm.fabs.f32(float %161)
  %163 = fcmp contract olt float %162, 0x3FC99999A0000000
  br i1 %163, label %164, label %173

164:                                              ; preds = %148
  %165 = fmul contract float %161, %161
  %166 = fdiv contract float %165, 7.200000e+02
  %167 = fsub contract float 0x3FB5555560000000, %166
  %168 = fmul contract float %161, %167
  %169 = fadd contract float %168, 5.000000e-01
  %170 = fmul contract float %161, %169
  %171 = fadd contract float %170, 1.000000e+00
  %172 = fmul contract float %171, 1.000000e+01
  br label %178

173:                                              ; preds = %148
  %174 = fneg contract float %161
  %175 = tail call contract float @__nv_expf(float noundef %174) #6
  %176 = fsub contract float 1.000000e+00, %175
  %177 = fdiv contract float %160, %176
  br label %178

178:                                              ; preds = %173, %164
  %179 = phi float [ %172, %164 ], [ %177, %173 ]
  %180 = fmul contract float %179, 0x3FB99999A0000000
  %181 = fadd contract float %159, 6.500000e+01
  %182 = fdiv contract float %181, -1.800000e+01
  %183 = tail call contract float @__nv_expf(float noundef %182) #6
  %184 = fmul contract float %183, 4.000000e+00
  %185 = fadd contract float %180, %184
  %186 = fdiv contract float %180, %185
  %187 = fsub contract float %152, %186
  %188 = fmul contract float %133, %185
  %189 = tail call contract float @__nv_expf(float noundef %188) #6
  %190 = fmul contract float %189, %187
  %191 = fadd contract float %186, %190
  %192 = fdiv contract float %181, -2.000000e+01
  %193 = tail call contract float @__nv_expf(float noundef %192) #6
  %194 = fmul contract float %193, 0x3FB1EB8520000000
  %195 = fadd contract float %159, 3.500000e+01
  %196 = fdiv contract float %195, -1.000000e+01
  %197 = tail call contract float @__nv_expf(float noundef %196) #6
  %198 = fadd contract float %197, 1.000000e+00
  %199 = fdiv contract float 1.000000e+00, %198
  %200 = fadd contract float %194, %199
  %201 = fdiv contract float %194, %200
  %202 = fsub contract float %151, %201
  %203 = fmul contract float %133, %200
  %204 = tail call contract float @__nv_expf(float noundef %203) #6
  %205 = fmul contract float %204, %202
  %206 = fadd contract float %201, %205
  %207 = fadd contract float %49, %158
  %208 = fadd contract float %207, 5.500000e+01
  %209 = fdiv contract float %208, 1.000000e+01
  %210 = tail call contract float @llvm.fabs.f32(float %209)
  %211 = fcmp contract olt float %210, 0x3FC99999A0000000
  br i1 %211, label %212, label %221

212:                                              ; preds = %178
  %213 = fmul contract float %209, %209
  %214 = fdiv contract float %213, 7.200000e+02
  %215 = fsub contract float 0x3FB5555560000000, %214
  %216 = fmul contract float %209, %215
  %217 = fadd contract float %216, 5.000000e-01
  %218 = fmul contract float %209, %217
  %219 = fadd contract float %218, 1.000000e+00
  %220 = fmul contract float %219, 1.000000e+01
  br label %226

221:                                              ; preds = %178
  %222 = fneg contract float %209
  %223 = tail call contract float @__nv_expf(float noundef %222) #6
  %224 = fsub contract float 1.000000e+00, %223
  %225 = fdiv contract float %208, %224
  br label %226

226:                                              ; preds = %221, %212
  %227 = phi float [ %220, %212 ], [ %225, %221 ]
  %228 = fmul contract float %227, 0x3F847AE140000000
  %229 = fadd contract float %207, 6.500000e+01
  %230 = fdiv contract float %229, -8.000000e+01
  %231 = tail call contract float @__nv_expf(float noundef %230) #6
  %232 = fmul contract float %231, 1.250000e-01
  %233 = fadd contract float %228, %232
  %234 = fdiv contract float %228, %233
  %235 = fsub contract float %150, %234
  %236 = fmul contract float %133, %233
  %237 = tail call contract float @__nv_expf(float noundef %236) #6
  %238 = fmul contract float %237, %235
  %239 = fadd contract float %234, %238
  %240 = icmp slt i64 %149, %136
  br i1 %240, label %264, label %241

241:                                              ; preds = %226
  %242 = fmul contract float %239, %239
  %243 = fmul contract float %22, %191
  %244 = fmul contract float %191, %243
  %245 = fmul contract float %191, %244
  %246 = fmul contract float %245, %206
  %247 = fadd contract float %158, -5.000000e+01
  %248 = fmul contract float %247, %246
  %249 = fmul contract float %29, %242
  %250 = fmul contract float %242, %249
  %251 = fadd contract float %158, 7.700000e+01
  %252 = fmul contract float %251, %250
  %253 = fadd contract float %248, %252
  %254 = fadd contract float %158, 0x404B333340000000
  %255 = fmul contract float %37, %254
  %256 = fadd contract float %255, %253
  %257 = fmul contract float %256, 0x3F50624DE0000000
  %258 = mul nsw i64 %154, %135
  %259 = getelementptr float, ptr %138, i64 %258
  %260 = load float, ptr %259, align 4, !tbaa !6
  %261 = fsub contract float %257, %260
  %262 = fmul contract float %261, %261
  %263 = fadd contract float %153, %262
  br label %264

264:                                              ; preds = %241, %226
  %265 = phi float [ %263, %241 ], [ %153, %226 ]
  %266 = add nuw nsw i64 %149, 1
  %267 = icmp eq i64 %266, %137
  br i1 %267, label %139, label %148, !llvm.loop !10

268:                                              ; preds = %8, %139
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, float noundef %9) local_unnamed_addr #1 {
  %11 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #7
  %12 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #7
  %13 = mul i32 %11, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #7
  %15 = add i32 %13, %14
  %16 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #7
  %17 = icmp slt i32 %15, %6
  br i1 %17, label %18, label %831

18:                                               ; preds = %10
  %19 = sext i32 %15 to i64
  %20 = getelementptr inbounds float, ptr %0, i64 %19
  %21 = load float, ptr %20, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %22 = fmul contract float %21, 0x3FD3333340000000
  %23 = tail call contract float @__nv_expf(float noundef %22) #8
  %24 = fmul contract float %23, 1.200000e+02
  %25 = add nsw i32 %15, %6
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds float, ptr %0, i64 %26
  %28 = load float, ptr %27, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %29 = fmul contract float %28, 0x3FD3333340000000
  %30 = tail call contract float @__nv_expf(float noundef %29) #8
  %31 = fmul contract float %30, 3.600000e+01
  %32 = shl nsw i32 %6, 1
  %33 = add nsw i32 %32, %15
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds float, ptr %0, i64 %34
  %36 = load float, ptr %35, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %37 = fmul contract float %36, 0x3FD3333340000000
  %38 = tail call contract float @__nv_expf(float noundef %37) #8
  %39 = fmul contract float %38, 0x3FD3333340000000
  %40 = mul nsw i32 %6, 3
  %41 = add nsw i32 %40, %15
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr %0, i64 %42
  %44 = load float, ptr %43, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %45 = fmul contract float %44, 5.000000e+00
  %46 = shl nsw i32 %6, 2
  %47 = add nsw i32 %46, %15
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds float, ptr %0, i64 %48
  %50 = load float, ptr %49, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %51 = fmul contract float %50, 5.000000e+00
  %52 = mul nsw i32 %6, 5
  %53 = add nsw i32 %52, %15
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds float, ptr %0, i64 %54
  %56 = load float, ptr %55, align 4, !tbaa !6, !alias.scope !12, !noalias !15
  %57 = fmul contract float %56, 5.000000e-01
  %58 = tail call contract float @__nv_expf(float noundef %57) #8
  %59 = fadd contract float %45, -6.500000e+01
  %60 = fadd contract float %59, 4.000000e+01
  %61 = fdiv contract float %60, 1.000000e+01
  %62 = tail call contract float @llvm.fabs.f32(float %61) #7
  %63 = fcmp contract olt float %62, 0x3FC99999A0000000
  br i1 %63, label %64, label %73

64:                                               ; preds = %18
  %65 = fmul contract float %61, %61
  %66 = fdiv contract float %65, 7.200000e+02
  %67 = fsub contract float 0x3FB5555560000000, %66
  %68 = fmul contract float %61, %67
  %69 = fadd contract float %68, 5.000000e-01
  %70 = fmul contract float %61, %69
  %71 = fadd contract float %70, 1.000000e+00
  %72 = fmul contract float %71, 1.000000e+01
  br label %78

73:                                               ; preds = %18
  %74 = fneg contract float %61
  %75 = tail call contract float @__nv_expf(float noundef %74) #8
  %76 = fsub contract float 1.000000e+00, %75
  %77 = fdiv contract float %60, %76
  br label %78

78:                                               ; preds = %73, %64
  %79 = phi float [ %72, %64 ], [ %77, %73 ]
  %80 = fmul contract float %79, 0x3FB99999A0000000
  %81 = fadd contract float %59, 6.500000e+01
  %82 = fdiv contract float %81, -1.800000e+01
  %83 = tail call contract float @__nv_expf(float noundef %82) #8
  %84 = fmul contract float %83, 4.000000e+00
  %85 = fadd contract float %80, %84
  %86 = fdiv contract float %80, %85
  %87 = fdiv contract float %81, -2.000000e+01
  %88 = tail call contract float @__nv_expf(float noundef %87) #8
  %89 = fmul contract float %88, 0x3FB1EB8520000000
  %90 = fadd contract float %59, 3.500000e+01
  %91 = fdiv contract float %90, -1.000000e+01
  %92 = tail call contract float @__nv_expf(float noundef %91) #8
  %93 = fadd contract float %92, 1.000000e+00
  %94 = fdiv contract float 1.000000e+00, %93
  %95 = fadd contract float %89, %94
  %96 = fdiv contract float %89, %95
  %97 = fadd contract float %51, -6.500000e+01
  %98 = fadd contract float %97, 5.500000e+01
  %99 = fdiv contract float %98, 1.000000e+01
  %100 = tail call contract float @llvm.fabs.f32(float %99) #7
  %101 = fcmp contract olt float %100, 0x3FC99999A0000000
  br i1 %101, label %102, label %111

102:                                              ; preds = %78
  %103 = fmul contract float %99, %99
  %104 = fdiv contract float %103, 7.200000e+02
  %105 = fsub contract float 0x3FB5555560000000, %104
  %106 = fmul contract float %99, %105
  %107 = fadd contract float %106, 5.000000e-01
  %108 = fmul contract float %99, %107
  %109 = fadd contract float %108, 1.000000e+00
  %110 = fmul contract float %109, 1.000000e+01
  br label %116

111:                                              ; preds = %78
  %112 = fneg contract float %99
  %113 = tail call contract float @__nv_expf(float noundef %112) #8
  %114 = fsub contract float 1.000000e+00, %113
  %115 = fdiv contract float %98, %114
  br label %116

116:                                              ; preds = %111, %102
  %117 = phi float [ %110, %102 ], [ %115, %111 ]
  %118 = fadd contract float %97, 6.500000e+01
  %119 = fdiv contract float %118, -8.000000e+01
  %120 = tail call contract float @__nv_expf(float noundef %119) #8
  %121 = icmp sgt i32 %7, 0
  br i1 %121, label %122, label %272

122:                                              ; preds = %116
  %123 = fmul contract float %117, 0x3F847AE140000000
  %124 = fmul contract float %120, 1.250000e-01
  %125 = fadd contract float %123, %124
  %126 = fdiv contract float %123, %125
  %127 = mul nuw nsw i32 %16, 80
  %128 = uitofp nneg i32 %127 to float
  %129 = tail call noundef range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nctaid.y() #7
  %130 = uitofp nneg i32 %129 to float
  %131 = fdiv contract float %128, %130
  %132 = fadd contract float %131, -5.000000e+01
  %133 = mul nuw nsw i32 %16, %7
  %134 = fneg contract float %58
  %135 = fmul contract float %134, %9
  %136 = zext nneg i32 %7 to i64
  %137 = shl nuw nsw i64 %136, 2
  %138 = tail call noalias nonnull ptr @malloc(i64 %137) #9, !enzyme_cache_alloc !17
  %139 = tail call noalias nonnull ptr @malloc(i64 %137) #9, !enzyme_cache_alloc !19
  %140 = tail call noalias nonnull ptr @malloc(i64 %137) #9, !enzyme_cache_alloc !21
  %141 = tail call noalias nonnull ptr @malloc(i64 %137) #9, !enzyme_cache_alloc !23
  %142 = tail call noalias nonnull ptr @malloc(i64 %137) #9, !enzyme_cache_alloc !25
  br label %143

143:                                              ; preds = %269, %122
  %144 = phi i64 [ %149, %269 ], [ 0, %122 ]
  %145 = phi float [ %241, %269 ], [ %126, %122 ]
  %146 = phi float [ %207, %269 ], [ %96, %122 ]
  %147 = phi float [ %190, %269 ], [ %86, %122 ]
  %148 = phi float [ %270, %269 ], [ 0.000000e+00, %122 ]
  %149 = add nuw nsw i64 %144, 1
  %150 = trunc i64 %144 to i32
  %151 = add nuw nsw i32 %133, %150
  %152 = zext nneg i32 %151 to i64
  %153 = getelementptr inbounds float, ptr %2, i64 %152
  %154 = load float, ptr %153, align 4, !tbaa !6, !alias.scope !27, !noalias !30
  %155 = fmul contract float %154, 1.000000e+01
  %156 = fadd contract float %132, %155
  %157 = getelementptr inbounds float, ptr %138, i64 %144
  store float %156, ptr %157, align 4, !invariant.group !32
  %158 = fadd contract float %45, %156
  %159 = fadd contract float %158, 4.000000e+01
  %160 = fdiv contract float %159, 1.000000e+01
  %161 = tail call contract float @llvm.fabs.f32(float %160) #7
  %162 = fcmp contract olt float %161, 0x3FC99999A0000000
  br i1 %162, label %163, label %172

163:                                              ; preds = %143
  %164 = fmul contract float %160, %160
  %165 = fdiv contract float %164, 7.200000e+02
  %166 = fsub contract float 0x3FB5555560000000, %165
  %167 = fmul contract float %160, %166
  %168 = fadd contract float %167, 5.000000e-01
  %169 = fmul contract float %160, %168
  %170 = fadd contract float %169, 1.000000e+00
  %171 = fmul contract float %170, 1.000000e+01
  br label %177

172:                                              ; preds = %143
  %173 = fneg contract float %160
  %174 = tail call contract float @__nv_expf(float noundef %173) #8
  %175 = fsub contract float 1.000000e+00, %174
  %176 = fdiv contract float %159, %175
  br label %177

177:                                              ; preds = %172, %163
  %178 = phi float [ %171, %163 ], [ %176, %172 ]
  %179 = fmul contract float %178, 0x3FB99999A0000000
  %180 = fadd contract float %158, 6.500000e+01
  %181 = fdiv contract float %180, -1.800000e+01
  %182 = tail call contract float @__nv_expf(float noundef %181) #8
  %183 = fmul contract float %182, 4.000000e+00
  %184 = fadd contract float %179, %183
  %185 = fdiv contract float %179, %184
  %186 = fsub contract float %147, %185
  %187 = fmul contract float %135, %184
  %188 = tail call contract float @__nv_expf(float noundef %187) #8
  %189 = fmul contract float %188, %186
  %190 = fadd contract float %185, %189
  %191 = fdiv contract float %180, -2.000000e+01
  %192 = tail call contract float @__nv_expf(float noundef %191) #8
  %193 = fmul contract float %192, 0x3FB1EB8520000000
  %194 = fadd contract float %158, 3.500000e+01
  %195 = fdiv contract float %194, -1.000000e+01
  %196 = tail call contract float @__nv_expf(float noundef %195) #8
  %197 = fadd contract float %196, 1.000000e+00
  %198 = fdiv contract float 1.000000e+00, %197
  %199 = fadd contract float %193, %198
  %200 = fdiv contract float %193, %199
  %201 = fsub contract float %146, %200
  %202 = getelementptr inbounds float, ptr %139, i64 %144
  store float %201, ptr %202, align 4, !invariant.group !33
  %203 = getelementptr inbounds float, ptr %140, i64 %144
  store float %186, ptr %203, align 4, !invariant.group !34
  %204 = fmul contract float %135, %199
  %205 = tail call contract float @__nv_expf(float noundef %204) #8
  %206 = fmul contract float %205, %201
  %207 = fadd contract float %200, %206
  %208 = fadd contract float %51, %156
  %209 = fadd contract float %208, 5.500000e+01
  %210 = fdiv contract float %209, 1.000000e+01
  %211 = tail call contract float @llvm.fabs.f32(float %210) #7
  %212 = fcmp contract olt float %211, 0x3FC99999A0000000
  br i1 %212, label %213, label %222

213:                                              ; preds = %177
  %214 = fmul contract float %210, %210
  %215 = fdiv contract float %214, 7.200000e+02
  %216 = fsub contract float 0x3FB5555560000000, %215
  %217 = fmul contract float %210, %216
  %218 = fadd contract float %217, 5.000000e-01
  %219 = fmul contract float %210, %218
  %220 = fadd contract float %219, 1.000000e+00
  %221 = fmul contract float %220, 1.000000e+01
  br label %227

222:                                              ; preds = %177
  %223 = fneg contract float %210
  %224 = tail call contract float @__nv_expf(float noundef %223) #8
  %225 = fsub contract float 1.000000e+00, %224
  %226 = fdiv contract float %209, %225
  br label %227

227:                                              ; preds = %222, %213
  %228 = phi float [ %221, %213 ], [ %226, %222 ]
  %229 = fmul contract float %228, 0x3F847AE140000000
  %230 = fadd contract float %208, 6.500000e+01
  %231 = fdiv contract float %230, -8.000000e+01
  %232 = tail call contract float @__nv_expf(float noundef %231) #8
  %233 = fmul contract float %232, 1.250000e-01
  %234 = fadd contract float %229, %233
  %235 = fdiv contract float %229, %234
  %236 = fsub contract float %145, %235
  %237 = getelementptr inbounds float, ptr %141, i64 %144
  store float %236, ptr %237, align 4, !invariant.group !35
  %238 = fmul contract float %135, %234
  %239 = tail call contract float @__nv_expf(float noundef %238) #8
  %240 = fmul contract float %239, %236
  %241 = fadd contract float %235, %240
  %242 = icmp slt i32 %150, %8
  br i1 %242, label %269, label %243

243:                                              ; preds = %227
  %244 = fmul contract float %241, %241
  %245 = fmul contract float %24, %190
  %246 = fmul contract float %190, %245
  %247 = fmul contract float %190, %246
  %248 = fmul contract float %247, %207
  %249 = fadd contract float %156, -5.000000e+01
  %250 = fmul contract float %249, %248
  %251 = fmul contract float %31, %244
  %252 = fmul contract float %244, %251
  %253 = fadd contract float %156, 7.700000e+01
  %254 = fmul contract float %253, %252
  %255 = fadd contract float %250, %254
  %256 = fadd contract float %156, 0x404B333340000000
  %257 = fmul contract float %39, %256
  %258 = fadd contract float %257, %255
  %259 = fmul contract float %258, 0x3F50624DE0000000
  %260 = mul nsw i32 %151, %6
  %261 = add nsw i32 %260, %15
  %262 = sext i32 %261 to i64
  %263 = getelementptr inbounds float, ptr %3, i64 %262
  %264 = load float, ptr %263, align 4, !tbaa !6, !alias.scope !36, !noalias !39
  %265 = fsub contract float %259, %264
  %266 = getelementptr inbounds float, ptr %142, i64 %144
  store float %265, ptr %266, align 4, !invariant.group !41
  %267 = fmul contract float %265, %265
  %268 = fadd contract float %148, %267
  br label %269

269:                                              ; preds = %243, %227
  %270 = phi float [ %268, %243 ], [ %148, %227 ]
  %271 = icmp eq i64 %149, %136
  br i1 %271, label %272, label %143, !llvm.loop !10

272:                                              ; preds = %269, %116
  %273 = phi ptr [ undef, %116 ], [ %142, %269 ]
  %274 = phi ptr [ undef, %116 ], [ %141, %269 ]
  %275 = phi ptr [ undef, %116 ], [ %140, %269 ]
  %276 = phi ptr [ undef, %116 ], [ %139, %269 ]
  %277 = phi ptr [ undef, %116 ], [ %138, %269 ]
  %278 = phi float [ 0.000000e+00, %116 ], [ %270, %269 ]
  %279 = sub nsw i32 %7, %8
  %280 = sitofp i32 %279 to float
  %281 = fdiv contract float %278, %280
  %282 = mul nsw i32 %16, %6
  %283 = add nsw i32 %282, %15
  %284 = sext i32 %283 to i64
  %285 = getelementptr inbounds float, ptr %4, i64 %284
  store float %281, ptr %285, align 4, !tbaa !6, !alias.scope !42, !noalias !45
  %286 = getelementptr inbounds float, ptr %5, i64 %284
  %287 = load float, ptr %286, align 4, !tbaa !6, !alias.scope !45, !noalias !42
  store float 0.000000e+00, ptr %286, align 4, !tbaa !6, !alias.scope !45, !noalias !42
  br i1 %121, label %466, label %419

288:                                              ; preds = %331, %319
  %289 = phi float [ 0.000000e+00, %319 ], [ %336, %331 ]
  %290 = phi float [ %330, %319 ], [ %341, %331 ]
  %291 = fmul fast float %290, 0x3FB99999A0000000
  %292 = fadd fast float %367, %429
  %293 = fadd fast float %292, %364
  %294 = fadd fast float %293, %395
  %295 = fadd fast float %294, %289
  %296 = fadd fast float %295, %291
  %297 = tail call fast float @__nv_expf(float %57)
  %298 = fmul fast float %428, %297
  %299 = getelementptr inbounds float, ptr %1, i64 %54
  %300 = atomicrmw fadd ptr %299, float %298 monotonic, align 4
  %301 = fmul fast float %348, 5.000000e+00
  %302 = getelementptr inbounds float, ptr %1, i64 %48
  %303 = atomicrmw fadd ptr %302, float %301 monotonic, align 4
  %304 = fmul fast float %296, 5.000000e+00
  %305 = getelementptr inbounds float, ptr %1, i64 %42
  %306 = atomicrmw fadd ptr %305, float %304 monotonic, align 4
  %307 = tail call fast float @__nv_expf(float %37)
  %308 = fmul fast float %426, %307
  %309 = getelementptr inbounds float, ptr %1, i64 %34
  %310 = atomicrmw fadd ptr %309, float %308 monotonic, align 4
  %311 = tail call fast float @__nv_expf(float %29)
  %312 = fmul fast float %425, %311
  %313 = getelementptr inbounds float, ptr %1, i64 %26
  %314 = atomicrmw fadd ptr %313, float %312 monotonic, align 4
  %315 = tail call fast float @__nv_expf(float %22)
  %316 = fmul fast float %424, %315
  %317 = getelementptr inbounds float, ptr %1, i64 %19
  %318 = atomicrmw fadd ptr %317, float %316 monotonic, align 4
  br label %831

319:                                              ; preds = %382
  %320 = fmul contract float %61, %61
  %321 = fdiv contract float %320, 7.200000e+02
  %322 = fsub contract float 0x3FB5555560000000, %321
  %323 = fmul contract float %61, %322
  %324 = fadd contract float %323, 5.000000e-01
  %325 = fmul fast float %392, %324
  %326 = fmul fast float %392, %61
  %327 = fmul fast float %320, 0x3F66C16C20000000
  %328 = fsub fast float %322, %327
  %329 = fmul fast float %326, %328
  %330 = fadd fast float %329, %325
  br label %288

331:                                              ; preds = %382
  %332 = fmul fast float %392, 0x3FB99999A0000000
  %333 = fneg contract float %61
  %334 = tail call contract float @__nv_expf(float noundef %333) #8
  %335 = fsub contract float 1.000000e+00, %334
  %336 = fdiv fast float %332, %335
  %337 = tail call fast float @__nv_expf(float %333)
  %338 = fneg fast float %60
  %339 = fmul fast float %337, %338
  %340 = fmul fast float %339, %336
  %341 = fdiv fast float %340, %335
  br label %288

342:                                              ; preds = %409, %396
  %343 = phi float [ 0.000000e+00, %396 ], [ %413, %409 ]
  %344 = phi float [ %408, %396 ], [ %418, %409 ]
  %345 = fmul fast float %344, 0x3FB99999A0000000
  %346 = fadd fast float %431, %427
  %347 = fadd fast float %346, %343
  %348 = fadd fast float %347, %345
  %349 = tail call contract float @__nv_expf(float noundef %87) #8
  %350 = fmul contract float %349, 0x3FB1EB8520000000
  %351 = tail call contract float @__nv_expf(float noundef %91) #8
  %352 = fadd contract float %351, 1.000000e+00
  %353 = fdiv contract float 1.000000e+00, %352
  %354 = fadd contract float %350, %353
  %355 = fdiv fast float %423, %354
  %356 = fmul fast float %349, 0xBFB1EB8520000000
  %357 = fmul fast float %356, %355
  %358 = fdiv fast float %357, %354
  %359 = fadd fast float %358, %355
  %360 = tail call fast float @__nv_expf(float %91)
  %361 = fmul fast float %360, 0x3FB99999A0000000
  %362 = fmul fast float %361, %353
  %363 = fmul fast float %362, %358
  %364 = fdiv fast float %363, %352
  %365 = tail call fast float @__nv_expf(float %87)
  %366 = fmul fast float %365, 0xBF6CAC0840000000
  %367 = fmul fast float %366, %359
  br i1 %63, label %368, label %377

368:                                              ; preds = %342
  %369 = fmul contract float %61, %61
  %370 = fdiv contract float %369, 7.200000e+02
  %371 = fsub contract float 0x3FB5555560000000, %370
  %372 = fmul contract float %61, %371
  %373 = fadd contract float %372, 5.000000e-01
  %374 = fmul contract float %61, %373
  %375 = fadd contract float %374, 1.000000e+00
  %376 = fmul contract float %375, 1.000000e+01
  br label %382

377:                                              ; preds = %342
  %378 = fneg contract float %61
  %379 = tail call contract float @__nv_expf(float noundef %378) #8
  %380 = fsub contract float 1.000000e+00, %379
  %381 = fdiv contract float %60, %380
  br label %382

382:                                              ; preds = %377, %368
  %383 = phi fast float [ %376, %368 ], [ %381, %377 ]
  %384 = fmul contract float %383, 0x3FB99999A0000000
  %385 = tail call contract float @__nv_expf(float noundef %82) #8
  %386 = fmul contract float %385, 4.000000e+00
  %387 = fadd contract float %384, %386
  %388 = fdiv fast float %422, %387
  %389 = fmul fast float %383, 0xBFB99999A0000000
  %390 = fmul fast float %389, %388
  %391 = fdiv fast float %390, %387
  %392 = fadd fast float %391, %388
  %393 = tail call fast float @__nv_expf(float %82)
  %394 = fmul fast float %393, 0xBFCC71C720000000
  %395 = fmul fast float %394, %391
  br i1 %63, label %319, label %331

396:                                              ; preds = %419
  %397 = fmul fast float %420, 1.000000e+01
  %398 = fmul contract float %99, %99
  %399 = fdiv contract float %398, 7.200000e+02
  %400 = fsub contract float 0x3FB5555560000000, %399
  %401 = fmul contract float %99, %400
  %402 = fadd contract float %401, 5.000000e-01
  %403 = fmul fast float %402, %397
  %404 = fmul fast float %397, %99
  %405 = fmul fast float %398, 0x3F66C16C20000000
  %406 = fsub fast float %400, %405
  %407 = fmul fast float %404, %406
  %408 = fadd fast float %407, %403
  br label %342

409:                                              ; preds = %419
  %410 = fneg contract float %99
  %411 = tail call contract float @__nv_expf(float noundef %410) #8
  %412 = fsub contract float 1.000000e+00, %411
  %413 = fdiv fast float %420, %412
  %414 = tail call fast float @__nv_expf(float %410)
  %415 = fneg fast float %98
  %416 = fmul fast float %414, %415
  %417 = fmul fast float %416, %413
  %418 = fdiv fast float %417, %412
  br label %342

419:                                              ; preds = %272, %449
  %420 = phi float [ %460, %449 ], [ 0.000000e+00, %272 ]
  %421 = phi float [ %461, %449 ], [ -0.000000e+00, %272 ]
  %422 = phi float [ %581, %449 ], [ 0.000000e+00, %272 ]
  %423 = phi float [ %531, %449 ], [ 0.000000e+00, %272 ]
  %424 = phi float [ %465, %449 ], [ 0.000000e+00, %272 ]
  %425 = phi float [ %464, %449 ], [ 0.000000e+00, %272 ]
  %426 = phi float [ %463, %449 ], [ 0.000000e+00, %272 ]
  %427 = phi float [ %511, %449 ], [ 0.000000e+00, %272 ]
  %428 = phi float [ %462, %449 ], [ 0.000000e+00, %272 ]
  %429 = phi float [ %479, %449 ], [ 0.000000e+00, %272 ]
  %430 = tail call fast float @__nv_expf(float %119)
  %431 = fmul fast float %421, %430
  br i1 %101, label %396, label %409

432:                                              ; preds = %471
  %433 = fneg fast float %9
  %434 = fmul fast float %585, %433
  br i1 %101, label %435, label %444

435:                                              ; preds = %432
  %436 = fmul contract float %99, %99
  %437 = fdiv contract float %436, 7.200000e+02
  %438 = fsub contract float 0x3FB5555560000000, %437
  %439 = fmul contract float %99, %438
  %440 = fadd contract float %439, 5.000000e-01
  %441 = fmul contract float %99, %440
  %442 = fadd contract float %441, 1.000000e+00
  %443 = fmul contract float %442, 1.000000e+01
  br label %449

444:                                              ; preds = %432
  %445 = fneg contract float %99
  %446 = tail call contract float @__nv_expf(float noundef %445) #8
  %447 = fsub contract float 1.000000e+00, %446
  %448 = fdiv contract float %98, %447
  br label %449

449:                                              ; preds = %444, %435
  %450 = phi fast float [ %443, %435 ], [ %448, %444 ]
  %451 = fmul contract float %450, 0x3F847AE140000000
  %452 = tail call contract float @__nv_expf(float noundef %119) #8
  %453 = fmul contract float %452, 1.250000e-01
  %454 = fadd contract float %451, %453
  %455 = fdiv fast float %662, %454
  %456 = fmul fast float %450, 0xBF847AE140000000
  %457 = fmul fast float %456, %455
  %458 = fdiv fast float %457, %454
  %459 = fadd fast float %458, %455
  %460 = fmul fast float %459, 0x3F847AE140000000
  tail call void @free(ptr nonnull %277) #9, !enzyme_cache_free !17
  tail call void @free(ptr nonnull %276) #9, !enzyme_cache_free !19
  tail call void @free(ptr nonnull %275) #9, !enzyme_cache_free !21
  tail call void @free(ptr nonnull %274) #9, !enzyme_cache_free !23
  tail call void @free(ptr nonnull %273) #9, !enzyme_cache_free !25
  %461 = fmul fast float %458, 0xBF599999A0000000
  %462 = fmul fast float %434, 5.000000e-01
  %463 = fmul fast float %632, 0x3FB70A3D80000000
  %464 = fmul fast float %631, 0x40259999A0000000
  %465 = fmul fast float %630, 3.600000e+01
  br label %419

466:                                              ; preds = %272
  %467 = add nsw i32 %7, -1
  %468 = zext nneg i32 %467 to i64
  %469 = fmul fast float %287, 0x3F60624DE0000000
  %470 = fdiv fast float 1.000000e+00, %280
  br label %809

471:                                              ; preds = %494, %482
  %472 = phi float [ 0.000000e+00, %482 ], [ %499, %494 ]
  %473 = phi float [ %493, %482 ], [ %504, %494 ]
  %474 = fmul fast float %473, 0x3FB99999A0000000
  %475 = fadd fast float %550, %818
  %476 = fadd fast float %475, %547
  %477 = fadd fast float %476, %595
  %478 = fadd fast float %477, %472
  %479 = fadd fast float %478, %474
  %480 = icmp eq i64 %819, 0
  %481 = add nsw i64 %819, -1
  br i1 %480, label %432, label %809

482:                                              ; preds = %572
  %483 = fmul contract float %555, %555
  %484 = fdiv contract float %483, 7.200000e+02
  %485 = fsub contract float 0x3FB5555560000000, %484
  %486 = fmul contract float %555, %485
  %487 = fadd contract float %486, 5.000000e-01
  %488 = fmul fast float %592, %487
  %489 = fmul fast float %592, %555
  %490 = fmul fast float %483, 0x3F66C16C20000000
  %491 = fsub fast float %485, %490
  %492 = fmul fast float %489, %491
  %493 = fadd fast float %492, %488
  br label %471

494:                                              ; preds = %572
  %495 = fmul fast float %592, 0x3FB99999A0000000
  %496 = fneg contract float %555
  %497 = tail call contract float @__nv_expf(float noundef %496) #8
  %498 = fsub contract float 1.000000e+00, %497
  %499 = fdiv fast float %495, %498
  %500 = tail call fast float @__nv_expf(float %496)
  %501 = fneg fast float %554
  %502 = fmul fast float %500, %501
  %503 = fmul fast float %502, %499
  %504 = fdiv fast float %503, %498
  br label %471

505:                                              ; preds = %609, %596
  %506 = phi float [ 0.000000e+00, %596 ], [ %614, %609 ]
  %507 = phi float [ %608, %596 ], [ %619, %609 ]
  %508 = fmul fast float %507, 0x3FB99999A0000000
  %509 = fadd fast float %676, %817
  %510 = fadd fast float %509, %506
  %511 = fadd fast float %510, %508
  %512 = getelementptr inbounds float, ptr %276, i64 %819
  %513 = load float, ptr %512, align 4, !invariant.group !33
  %514 = fmul fast float %513, %628
  %515 = tail call contract float @__nv_expf(float noundef %57) #8
  %516 = fneg contract float %515
  %517 = fmul contract float %516, %9
  %518 = fadd contract float %45, %625
  %519 = fadd contract float %518, 6.500000e+01
  %520 = fdiv contract float %519, -2.000000e+01
  %521 = tail call contract float @__nv_expf(float noundef %520) #8
  %522 = fmul contract float %521, 0x3FB1EB8520000000
  %523 = fadd contract float %518, 3.500000e+01
  %524 = fdiv contract float %523, -1.000000e+01
  %525 = tail call contract float @__nv_expf(float noundef %524) #8
  %526 = fadd contract float %525, 1.000000e+00
  %527 = fdiv contract float 1.000000e+00, %526
  %528 = fadd contract float %522, %527
  %529 = fmul contract float %517, %528
  %530 = tail call contract float @__nv_expf(float noundef %529) #8
  %531 = fmul fast float %530, %628
  %532 = tail call fast float @__nv_expf(float %529)
  %533 = fmul fast float %514, %532
  %534 = fmul fast float %533, %528
  %535 = fadd fast float %666, %534
  %536 = fmul fast float %533, %517
  %537 = fsub fast float %628, %531
  %538 = fdiv fast float %537, %528
  %539 = fmul fast float %538, %522
  %540 = fdiv fast float %539, %528
  %541 = fsub fast float %536, %540
  %542 = fadd fast float %541, %538
  %543 = tail call fast float @__nv_expf(float %524)
  %544 = fmul fast float %527, 0x3FB99999A0000000
  %545 = fmul fast float %544, %543
  %546 = fmul fast float %545, %541
  %547 = fdiv fast float %546, %526
  %548 = tail call fast float @__nv_expf(float %520)
  %549 = fmul fast float %548, 0xBF6CAC0840000000
  %550 = fmul fast float %549, %542
  %551 = getelementptr inbounds float, ptr %275, i64 %819
  %552 = load float, ptr %551, align 4, !invariant.group !34
  %553 = fmul fast float %552, %627
  %554 = fadd contract float %518, 4.000000e+01
  %555 = fdiv contract float %554, 1.000000e+01
  %556 = tail call contract float @llvm.fabs.f32(float %555) #7
  %557 = fcmp contract olt float %556, 0x3FC99999A0000000
  br i1 %557, label %558, label %567

558:                                              ; preds = %505
  %559 = fmul contract float %555, %555
  %560 = fdiv contract float %559, 7.200000e+02
  %561 = fsub contract float 0x3FB5555560000000, %560
  %562 = fmul contract float %555, %561
  %563 = fadd contract float %562, 5.000000e-01
  %564 = fmul contract float %555, %563
  %565 = fadd contract float %564, 1.000000e+00
  %566 = fmul contract float %565, 1.000000e+01
  br label %572

567:                                              ; preds = %505
  %568 = fneg contract float %555
  %569 = tail call contract float @__nv_expf(float noundef %568) #8
  %570 = fsub contract float 1.000000e+00, %569
  %571 = fdiv contract float %554, %570
  br label %572

572:                                              ; preds = %567, %558
  %573 = phi fast float [ %566, %558 ], [ %571, %567 ]
  %574 = fmul contract float %573, 0x3FB99999A0000000
  %575 = fdiv contract float %519, -1.800000e+01
  %576 = tail call contract float @__nv_expf(float noundef %575) #8
  %577 = fmul contract float %576, 4.000000e+00
  %578 = fadd contract float %574, %577
  %579 = fmul contract float %517, %578
  %580 = tail call contract float @__nv_expf(float noundef %579) #8
  %581 = fmul fast float %580, %627
  %582 = tail call fast float @__nv_expf(float %579)
  %583 = fmul fast float %553, %582
  %584 = fmul fast float %583, %578
  %585 = fadd fast float %535, %584
  %586 = fmul fast float %583, %517
  %587 = fsub fast float %627, %581
  %588 = fdiv fast float %587, %578
  %589 = fmul fast float %588, %574
  %590 = fdiv fast float %589, %578
  %591 = fsub fast float %586, %590
  %592 = fadd fast float %591, %588
  %593 = tail call fast float @__nv_expf(float %575)
  %594 = fmul fast float %593, 0xBFCC71C720000000
  %595 = fmul fast float %594, %591
  br i1 %557, label %482, label %494

596:                                              ; preds = %652
  %597 = fmul fast float %673, 0x3FB9999980000000
  %598 = fmul contract float %622, %622
  %599 = fdiv contract float %598, 7.200000e+02
  %600 = fsub contract float 0x3FB5555560000000, %599
  %601 = fmul contract float %622, %600
  %602 = fadd contract float %601, 5.000000e-01
  %603 = fmul fast float %597, %602
  %604 = fmul fast float %597, %622
  %605 = fmul fast float %598, 0x3F66C16C20000000
  %606 = fsub fast float %600, %605
  %607 = fmul fast float %604, %606
  %608 = fadd fast float %607, %603
  br label %505

609:                                              ; preds = %652
  %610 = fmul fast float %673, 0x3F847AE140000000
  %611 = fneg contract float %622
  %612 = tail call contract float @__nv_expf(float noundef %611) #8
  %613 = fsub contract float 1.000000e+00, %612
  %614 = fdiv fast float %610, %613
  %615 = tail call fast float @__nv_expf(float %611)
  %616 = fneg fast float %623
  %617 = fmul fast float %615, %616
  %618 = fmul fast float %617, %614
  %619 = fdiv fast float %618, %613
  br label %505

620:                                              ; preds = %822, %775
  %621 = phi float [ %830, %822 ], [ %694, %775 ]
  %622 = phi float [ %829, %822 ], [ %693, %775 ]
  %623 = phi float [ %828, %822 ], [ %692, %775 ]
  %624 = phi float [ %827, %822 ], [ %691, %775 ]
  %625 = phi float [ %826, %822 ], [ %683, %775 ]
  %626 = phi float [ %824, %822 ], [ %725, %775 ]
  %627 = phi float [ %810, %822 ], [ %805, %775 ]
  %628 = phi float [ %811, %822 ], [ %795, %775 ]
  %629 = phi float [ %812, %822 ], [ %808, %775 ]
  %630 = phi float [ %814, %822 ], [ %801, %775 ]
  %631 = phi float [ %815, %822 ], [ %733, %775 ]
  %632 = phi float [ %816, %822 ], [ %686, %775 ]
  %633 = fmul fast float %629, %626
  %634 = tail call contract float @__nv_expf(float noundef %57) #8
  %635 = fneg contract float %634
  %636 = fmul contract float %635, %9
  %637 = fcmp contract olt float %621, 0x3FC99999A0000000
  br i1 %637, label %638, label %647

638:                                              ; preds = %620
  %639 = fmul contract float %622, %622
  %640 = fdiv contract float %639, 7.200000e+02
  %641 = fsub contract float 0x3FB5555560000000, %640
  %642 = fmul contract float %622, %641
  %643 = fadd contract float %642, 5.000000e-01
  %644 = fmul contract float %622, %643
  %645 = fadd contract float %644, 1.000000e+00
  %646 = fmul contract float %645, 1.000000e+01
  br label %652

647:                                              ; preds = %620
  %648 = fneg contract float %622
  %649 = tail call contract float @__nv_expf(float noundef %648) #8
  %650 = fsub contract float 1.000000e+00, %649
  %651 = fdiv contract float %623, %650
  br label %652

652:                                              ; preds = %647, %638
  %653 = phi fast float [ %646, %638 ], [ %651, %647 ]
  %654 = fmul contract float %653, 0x3F847AE140000000
  %655 = fadd contract float %624, 6.500000e+01
  %656 = fdiv contract float %655, -8.000000e+01
  %657 = tail call contract float @__nv_expf(float noundef %656) #8
  %658 = fmul contract float %657, 1.250000e-01
  %659 = fadd contract float %654, %658
  %660 = fmul contract float %636, %659
  %661 = tail call contract float @__nv_expf(float noundef %660) #8
  %662 = fmul fast float %661, %629
  %663 = tail call fast float @__nv_expf(float %660)
  %664 = fmul fast float %633, %663
  %665 = fmul fast float %664, %659
  %666 = fadd fast float %665, %813
  %667 = fmul fast float %664, %636
  %668 = fsub fast float %629, %662
  %669 = fdiv fast float %668, %659
  %670 = fmul fast float %669, %654
  %671 = fdiv fast float %670, %659
  %672 = fsub fast float %667, %671
  %673 = fadd fast float %672, %669
  %674 = tail call fast float @__nv_expf(float %656)
  %675 = fmul fast float %674, 0xBF599999A0000000
  %676 = fmul fast float %675, %672
  br i1 %637, label %596, label %609

677:                                              ; preds = %809
  %678 = getelementptr inbounds float, ptr %273, i64 %819
  %679 = load float, ptr %678, align 4, !invariant.group !41
  %680 = fmul fast float %469, %679
  %681 = fmul fast float %680, %470
  %682 = getelementptr inbounds float, ptr %277, i64 %819
  %683 = load float, ptr %682, align 4, !invariant.group !32
  %684 = fadd contract float %683, 0x404B333340000000
  %685 = fmul fast float %681, %684
  %686 = fadd fast float %685, %816
  %687 = fadd contract float %683, 7.700000e+01
  %688 = fmul fast float %681, %687
  %689 = tail call contract float @__nv_expf(float noundef %29) #8
  %690 = fmul contract float %689, 3.600000e+01
  %691 = fadd contract float %51, %683
  %692 = fadd contract float %691, 5.500000e+01
  %693 = fdiv contract float %692, 1.000000e+01
  %694 = tail call contract float @llvm.fabs.f32(float %693) #7
  %695 = fcmp contract olt float %694, 0x3FC99999A0000000
  br i1 %695, label %696, label %705

696:                                              ; preds = %677
  %697 = fmul contract float %693, %693
  %698 = fdiv contract float %697, 7.200000e+02
  %699 = fsub contract float 0x3FB5555560000000, %698
  %700 = fmul contract float %693, %699
  %701 = fadd contract float %700, 5.000000e-01
  %702 = fmul contract float %693, %701
  %703 = fadd contract float %702, 1.000000e+00
  %704 = fmul contract float %703, 1.000000e+01
  br label %710

705:                                              ; preds = %677
  %706 = fneg contract float %693
  %707 = tail call contract float @__nv_expf(float noundef %706) #8
  %708 = fsub contract float 1.000000e+00, %707
  %709 = fdiv contract float %692, %708
  br label %710

710:                                              ; preds = %705, %696
  %711 = phi fast float [ %704, %696 ], [ %709, %705 ]
  %712 = fmul contract float %711, 0x3F847AE140000000
  %713 = fadd contract float %691, 6.500000e+01
  %714 = fdiv contract float %713, -8.000000e+01
  %715 = tail call contract float @__nv_expf(float noundef %714) #8
  %716 = fmul contract float %715, 1.250000e-01
  %717 = fadd contract float %712, %716
  %718 = fdiv contract float %712, %717
  %719 = tail call contract float @__nv_expf(float noundef %57) #8
  %720 = fneg contract float %719
  %721 = fmul contract float %720, %9
  %722 = fmul contract float %721, %717
  %723 = tail call contract float @__nv_expf(float noundef %722) #8
  %724 = getelementptr inbounds float, ptr %274, i64 %819
  %725 = load float, ptr %724, align 4, !invariant.group !35
  %726 = fmul contract float %723, %725
  %727 = fadd contract float %718, %726
  %728 = fmul contract float %727, %727
  %729 = fmul contract float %690, %728
  %730 = fmul fast float %729, %688
  %731 = fmul fast float %728, %688
  %732 = fmul fast float %731, %728
  %733 = fadd fast float %732, %815
  %734 = fmul fast float %731, %690
  %735 = fadd fast float %730, %734
  %736 = fadd contract float %683, -5.000000e+01
  %737 = fmul fast float %681, %736
  %738 = fadd contract float %45, %683
  %739 = fadd contract float %738, 6.500000e+01
  %740 = fdiv contract float %739, -2.000000e+01
  %741 = tail call contract float @__nv_expf(float noundef %740) #8
  %742 = fmul contract float %741, 0x3FB1EB8520000000
  %743 = fadd contract float %738, 3.500000e+01
  %744 = fdiv contract float %743, -1.000000e+01
  %745 = tail call contract float @__nv_expf(float noundef %744) #8
  %746 = fadd contract float %745, 1.000000e+00
  %747 = fdiv contract float 1.000000e+00, %746
  %748 = fadd contract float %742, %747
  %749 = fdiv contract float %742, %748
  %750 = fmul contract float %721, %748
  %751 = tail call contract float @__nv_expf(float noundef %750) #8
  %752 = getelementptr inbounds float, ptr %276, i64 %819
  %753 = load float, ptr %752, align 4, !invariant.group !33
  %754 = fmul contract float %751, %753
  %755 = fadd contract float %754, %749
  %756 = fmul fast float %755, %737
  %757 = fadd contract float %738, 4.000000e+01
  %758 = fdiv contract float %757, 1.000000e+01
  %759 = tail call contract float @llvm.fabs.f32(float %758) #7
  %760 = fcmp contract olt float %759, 0x3FC99999A0000000
  br i1 %760, label %761, label %770

761:                                              ; preds = %710
  %762 = fmul contract float %758, %758
  %763 = fdiv contract float %762, 7.200000e+02
  %764 = fsub contract float 0x3FB5555560000000, %763
  %765 = fmul contract float %758, %764
  %766 = fadd contract float %765, 5.000000e-01
  %767 = fmul contract float %758, %766
  %768 = fadd contract float %767, 1.000000e+00
  %769 = fmul contract float %768, 1.000000e+01
  br label %775

770:                                              ; preds = %710
  %771 = fneg contract float %758
  %772 = tail call contract float @__nv_expf(float noundef %771) #8
  %773 = fsub contract float 1.000000e+00, %772
  %774 = fdiv contract float %757, %773
  br label %775

775:                                              ; preds = %770, %761
  %776 = phi fast float [ %769, %761 ], [ %774, %770 ]
  %777 = fmul contract float %776, 0x3FB99999A0000000
  %778 = fdiv contract float %739, -1.800000e+01
  %779 = tail call contract float @__nv_expf(float noundef %778) #8
  %780 = fmul contract float %779, 4.000000e+00
  %781 = fadd contract float %777, %780
  %782 = fdiv contract float %777, %781
  %783 = fmul contract float %721, %781
  %784 = tail call contract float @__nv_expf(float noundef %783) #8
  %785 = getelementptr inbounds float, ptr %275, i64 %819
  %786 = load float, ptr %785, align 4, !invariant.group !34
  %787 = fmul contract float %784, %786
  %788 = fadd contract float %782, %787
  %789 = tail call contract float @__nv_expf(float noundef %22) #8
  %790 = fmul contract float %789, 1.200000e+02
  %791 = fmul contract float %790, %788
  %792 = fmul contract float %788, %791
  %793 = fmul contract float %788, %792
  %794 = fmul fast float %793, %737
  %795 = fadd fast float %794, %811
  %796 = fmul fast float %792, %756
  %797 = fmul fast float %788, %756
  %798 = fmul fast float %797, %791
  %799 = fmul fast float %797, %788
  %800 = fmul fast float %799, %788
  %801 = fadd fast float %800, %814
  %802 = fmul fast float %799, %790
  %803 = fadd fast float %798, %810
  %804 = fadd fast float %803, %796
  %805 = fadd fast float %804, %802
  %806 = fmul fast float %727, 2.000000e+00
  %807 = fmul fast float %806, %735
  %808 = fadd fast float %807, %812
  br label %620

809:                                              ; preds = %471, %466
  %810 = phi float [ 0.000000e+00, %466 ], [ %581, %471 ]
  %811 = phi float [ 0.000000e+00, %466 ], [ %531, %471 ]
  %812 = phi float [ 0.000000e+00, %466 ], [ %662, %471 ]
  %813 = phi float [ 0.000000e+00, %466 ], [ %585, %471 ]
  %814 = phi float [ 0.000000e+00, %466 ], [ %630, %471 ]
  %815 = phi float [ 0.000000e+00, %466 ], [ %631, %471 ]
  %816 = phi float [ 0.000000e+00, %466 ], [ %632, %471 ]
  %817 = phi float [ 0.000000e+00, %466 ], [ %511, %471 ]
  %818 = phi float [ 0.000000e+00, %466 ], [ %479, %471 ]
  %819 = phi i64 [ %468, %466 ], [ %481, %471 ]
  %820 = trunc nuw nsw i64 %819 to i32
  %821 = icmp slt i32 %820, %8
  br i1 %821, label %822, label %677

822:                                              ; preds = %809
  %823 = getelementptr inbounds float, ptr %274, i64 %819
  %824 = load float, ptr %823, align 4, !invariant.group !35
  %825 = getelementptr inbounds float, ptr %277, i64 %819
  %826 = load float, ptr %825, align 4, !invariant.group !32
  %827 = fadd contract float %51, %826
  %828 = fadd contract float %827, 5.500000e+01
  %829 = fdiv contract float %828, 1.000000e+01
  %830 = tail call contract float @llvm.fabs.f32(float %829) #7
  br label %620

831:                                              ; preds = %10, %288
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

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.y() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #3

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #5

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #5 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #6 = { convergent nounwind willreturn memory(none) }
attributes #7 = { mustprogress willreturn }
attributes #8 = { convergent mustprogress nounwind willreturn memory(none) }
attributes #9 = { nounwind }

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
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"primal"}
!14 = distinct !{!14, !" diff: %"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"shadow_0"}
!17 = !{!18}
!18 = distinct !{}
!19 = !{!20}
!20 = distinct !{}
!21 = !{!22}
!22 = distinct !{}
!23 = !{!24}
!24 = distinct !{}
!25 = !{!26}
!26 = distinct !{}
!27 = !{!28}
!28 = distinct !{!28, !29, !"primal"}
!29 = distinct !{!29, !" diff: %"}
!30 = !{!31}
!31 = distinct !{!31, !29, !"shadow_0"}
!32 = distinct !{}
!33 = distinct !{}
!34 = distinct !{}
!35 = distinct !{}
!36 = !{!37}
!37 = distinct !{!37, !38, !"primal"}
!38 = distinct !{!38, !" diff: %"}
!39 = !{!40}
!40 = distinct !{!40, !38, !"shadow_0"}
!41 = distinct !{}
!42 = !{!43}
!43 = distinct !{!43, !44, !"primal"}
!44 = distinct !{!44, !" diff: %"}
!45 = !{!46}
!46 = distinct !{!46, !44, !"shadow_0"}
