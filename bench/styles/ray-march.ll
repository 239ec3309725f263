; ModuleID = 'ray-march.cu'
source_filename = "ray-march.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef writeonly %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %12 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %13 = mul nuw nsw i32 %11, %12
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %15 = add nuw nsw i32 %13, %14
  %16 = icmp slt i32 %10, %3
  %17 = icmp slt i32 %15, %4
  %18 = and i1 %16, %17
  br i1 %18, label %19, label %131

19:                                               ; preds = %5
  %20 = sitofp i32 %10 to float
  %21 = fadd contract float %20, 5.000000e-01
  %22 = sitofp i32 %3 to float
  %23 = fdiv contract float %21, %22
  %24 = fadd contract float %23, -5.000000e-01
  %25 = uitofp nneg i32 %15 to float
  %26 = fadd contract float %25, 5.000000e-01
  %27 = uitofp nneg i32 %4 to float
  %28 = fdiv contract float %26, %27
  %29 = fadd contract float %28, -5.000000e-01
  %30 = add nsw i32 %2, -1
  %31 = sitofp i32 %30 to float
  %32 = fmul contract float %24, 0x3FD99999A0000000
  %33 = fadd contract float %32, 5.000000e-01
  %34 = fmul contract float %29, 0x3FD99999A0000000
  %35 = fadd contract float %34, 5.000000e-01
  %36 = fmul contract float %33, %31
  %37 = fmul contract float %35, %31
  %38 = tail call contract float @llvm.copysign.f32(float 0.000000e+00, float %31)
  %39 = fdiv contract float %31, 4.800000e+01
  %40 = fmul contract float %24, 0x3FE19999A0000000
  %41 = fmul contract float %29, 0x3FE19999A0000000
  %42 = fmul contract float %39, %40
  %43 = fmul contract float %39, %41
  %44 = mul nsw i32 %2, %2
  %45 = zext nneg i32 %44 to i64
  %46 = sext i32 %2 to i64
  %47 = add nsw i32 %2, 1
  %48 = sext i32 %47 to i64
  br label %54

49:                                               ; preds = %54
  %50 = mul nsw i32 %15, %3
  %51 = add nsw i32 %50, %10
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds float, ptr %1, i64 %52
  store float %126, ptr %53, align 4, !tbaa !9, !noalias !6
  br label %131

54:                                               ; preds = %54, %19
  %55 = phi float [ 0.000000e+00, %19 ], [ %126, %54 ]
  %56 = phi i32 [ 0, %19 ], [ %129, %54 ]
  %57 = phi float [ 1.000000e+00, %19 ], [ %128, %54 ]
  %58 = uitofp nneg i32 %56 to float
  %59 = fadd contract float %58, 5.000000e-01
  %60 = fmul contract float %42, %59
  %61 = fmul contract float %43, %59
  %62 = fmul contract float %39, %59
  %63 = fadd contract float %36, %60
  %64 = fadd contract float %37, %61
  %65 = fadd contract float %38, %62
  %66 = fptosi float %63 to i32
  %67 = fptosi float %64 to i32
  %68 = fptosi float %65 to i32
  %69 = sitofp i32 %66 to float
  %70 = fsub contract float %63, %69
  %71 = sitofp i32 %67 to float
  %72 = fsub contract float %64, %71
  %73 = sitofp i32 %68 to float
  %74 = fsub contract float %65, %73
  %75 = mul nsw i32 %68, %2
  %76 = add nsw i32 %75, %67
  %77 = mul nsw i32 %76, %2
  %78 = sext i32 %77 to i64
  %79 = getelementptr inbounds float, ptr %0, i64 %78
  %80 = sext i32 %66 to i64
  %81 = getelementptr inbounds float, ptr %79, i64 %80
  %82 = getelementptr inbounds float, ptr %81, i64 %45
  %83 = load float, ptr %81, align 4, !tbaa !9, !alias.scope !6
  %84 = getelementptr inbounds i8, ptr %81, i64 4
  %85 = load float, ptr %84, align 4, !tbaa !9, !alias.scope !6
  %86 = fsub contract float %85, %83
  %87 = fmul contract float %86, %70
  %88 = fadd contract float %83, %87
  %89 = getelementptr inbounds float, ptr %81, i64 %46
  %90 = load float, ptr %89, align 4, !tbaa !9, !alias.scope !6
  %91 = getelementptr inbounds float, ptr %81, i64 %48
  %92 = load float, ptr %91, align 4, !tbaa !9, !alias.scope !6
  %93 = fsub contract float %92, %90
  %94 = fmul contract float %93, %70
  %95 = fadd contract float %90, %94
  %96 = fsub contract float %95, %88
  %97 = fmul contract float %72, %96
  %98 = fadd contract float %88, %97
  %99 = load float, ptr %82, align 4, !tbaa !9, !alias.scope !6
  %100 = getelementptr inbounds i8, ptr %82, i64 4
  %101 = load float, ptr %100, align 4, !tbaa !9, !alias.scope !6
  %102 = fsub contract float %101, %99
  %103 = fmul contract float %70, %102
  %104 = fadd contract float %99, %103
  %105 = getelementptr inbounds float, ptr %82, i64 %46
  %106 = load float, ptr %105, align 4, !tbaa !9, !alias.scope !6
  %107 = getelementptr inbounds float, ptr %82, i64 %48
  %108 = load float, ptr %107, align 4, !tbaa !9, !alias.scope !6
  %109 = fsub contract float %108, %106
  %110 = fmul contract float %70, %109
  %111 = fadd contract float %106, %110
  %112 = fsub contract float %111, %104
  %113 = fmul contract float %72, %112
  %114 = fadd contract float %104, %113
  %115 = fsub contract float %114, %98
  %116 = fmul contract float %74, %115
  %117 = fadd contract float %98, %116
  %118 = fmul contract float %117, 0xBFD3333340000000
  %119 = fmul contract float %117, %118
  %120 = tail call contract float @__nv_expf(float noundef %119) #7
  %121 = fsub contract float 1.000000e+00, %120
  %122 = fmul contract float %57, %121
  %123 = fdiv contract float %58, 4.800000e+01
  %124 = fsub contract float 1.000000e+00, %123
  %125 = fmul contract float %124, %122
  %126 = fadd contract float %55, %125
  %127 = fsub contract float 1.000000e+00, %121
  %128 = fmul contract float %57, %127
  %129 = add nuw nsw i32 %56, 1
  %130 = icmp eq i32 %129, 48
  br i1 %130, label %49, label %54, !llvm.loop !13

131:                                              ; preds = %5, %49
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef writeonly %2, ptr nocapture noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #1 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #8
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #8
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #8
  %12 = add i32 %10, %11
  %13 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #8
  %14 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #8
  %15 = mul nuw nsw i32 %13, %14
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #8
  %17 = add nuw nsw i32 %15, %16
  %18 = icmp slt i32 %12, %5
  %19 = icmp slt i32 %17, %6
  %20 = and i1 %18, %19
  br i1 %20, label %21, label %257

21:                                               ; preds = %7
  %22 = sitofp i32 %12 to float
  %23 = fadd contract float %22, 5.000000e-01
  %24 = sitofp i32 %5 to float
  %25 = fdiv contract float %23, %24
  %26 = fadd contract float %25, -5.000000e-01
  %27 = uitofp nneg i32 %17 to float
  %28 = fadd contract float %27, 5.000000e-01
  %29 = uitofp nneg i32 %6 to float
  %30 = fdiv contract float %28, %29
  %31 = fadd contract float %30, -5.000000e-01
  %32 = add nsw i32 %4, -1
  %33 = sitofp i32 %32 to float
  %34 = fmul contract float %26, 0x3FD99999A0000000
  %35 = fadd contract float %34, 5.000000e-01
  %36 = fmul contract float %31, 0x3FD99999A0000000
  %37 = fadd contract float %36, 5.000000e-01
  %38 = fmul contract float %35, %33
  %39 = fmul contract float %37, %33
  %40 = tail call contract float @llvm.copysign.f32(float 0.000000e+00, float %33) #8
  %41 = fdiv contract float %33, 4.800000e+01
  %42 = fmul contract float %26, 0x3FE19999A0000000
  %43 = fmul contract float %31, 0x3FE19999A0000000
  %44 = fmul contract float %41, %42
  %45 = fmul contract float %41, %43
  %46 = mul nsw i32 %4, %4
  %47 = zext nneg i32 %46 to i64
  %48 = sext i32 %4 to i64
  %49 = add nsw i32 %4, 1
  %50 = sext i32 %49 to i64
  %51 = tail call noalias nonnull dereferenceable(192) dereferenceable_or_null(192) ptr @malloc(i64 192) #9, !noalias !15, !enzyme_cache_alloc !18
  br label %52

52:                                               ; preds = %52, %21
  %53 = phi i64 [ %57, %52 ], [ 0, %21 ]
  %54 = phi float [ %127, %52 ], [ 0.000000e+00, %21 ]
  %55 = phi float [ %129, %52 ], [ 1.000000e+00, %21 ]
  %56 = getelementptr inbounds float, ptr %51, i64 %53
  store float %55, ptr %56, align 4, !noalias !15, !invariant.group !20
  %57 = add nuw nsw i64 %53, 1
  %58 = trunc i64 %53 to i32
  %59 = uitofp nneg i32 %58 to float
  %60 = fadd contract float %59, 5.000000e-01
  %61 = fmul contract float %44, %60
  %62 = fmul contract float %45, %60
  %63 = fmul contract float %41, %60
  %64 = fadd contract float %38, %61
  %65 = fadd contract float %39, %62
  %66 = fadd contract float %40, %63
  %67 = fptosi float %64 to i32
  %68 = fptosi float %65 to i32
  %69 = fptosi float %66 to i32
  %70 = sitofp i32 %67 to float
  %71 = fsub contract float %64, %70
  %72 = sitofp i32 %68 to float
  %73 = fsub contract float %65, %72
  %74 = sitofp i32 %69 to float
  %75 = fsub contract float %66, %74
  %76 = mul nsw i32 %69, %4
  %77 = add nsw i32 %76, %68
  %78 = mul nsw i32 %77, %4
  %79 = sext i32 %78 to i64
  %80 = getelementptr inbounds float, ptr %0, i64 %79
  %81 = sext i32 %67 to i64
  %82 = getelementptr inbounds float, ptr %80, i64 %81
  %83 = getelementptr inbounds float, ptr %82, i64 %47
  %84 = load float, ptr %82, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !26
  %85 = getelementptr inbounds i8, ptr %82, i64 4
  %86 = load float, ptr %85, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !27
  %87 = fsub contract float %86, %84
  %88 = fmul contract float %87, %71
  %89 = fadd contract float %84, %88
  %90 = getelementptr inbounds float, ptr %82, i64 %48
  %91 = load float, ptr %90, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !28
  %92 = getelementptr inbounds float, ptr %82, i64 %50
  %93 = load float, ptr %92, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !29
  %94 = fsub contract float %93, %91
  %95 = fmul contract float %71, %94
  %96 = fadd contract float %91, %95
  %97 = fsub contract float %96, %89
  %98 = fmul contract float %73, %97
  %99 = fadd contract float %89, %98
  %100 = load float, ptr %83, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !30
  %101 = getelementptr inbounds i8, ptr %83, i64 4
  %102 = load float, ptr %101, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !31
  %103 = fsub contract float %102, %100
  %104 = fmul contract float %71, %103
  %105 = fadd contract float %100, %104
  %106 = getelementptr inbounds float, ptr %83, i64 %48
  %107 = load float, ptr %106, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !32
  %108 = getelementptr inbounds float, ptr %83, i64 %50
  %109 = load float, ptr %108, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !33
  %110 = fsub contract float %109, %107
  %111 = fmul contract float %71, %110
  %112 = fadd contract float %107, %111
  %113 = fsub contract float %112, %105
  %114 = fmul contract float %73, %113
  %115 = fadd contract float %105, %114
  %116 = fsub contract float %115, %99
  %117 = fmul contract float %75, %116
  %118 = fadd contract float %99, %117
  %119 = fmul contract float %118, 0xBFD3333340000000
  %120 = fmul contract float %118, %119
  %121 = tail call contract float @__nv_expf(float noundef %120) #10
  %122 = fsub contract float 1.000000e+00, %121
  %123 = fmul contract float %55, %122
  %124 = fdiv contract float %59, 4.800000e+01
  %125 = fsub contract float 1.000000e+00, %124
  %126 = fmul contract float %125, %123
  %127 = fadd contract float %54, %126
  %128 = fsub contract float 1.000000e+00, %122
  %129 = fmul contract float %55, %128
  %130 = icmp eq i64 %57, 48
  br i1 %130, label %132, label %52, !llvm.loop !13

131:                                              ; preds = %139
  tail call void @free(ptr nonnull %51) #9, !noalias !15, !enzyme_cache_free !18
  br label %257

132:                                              ; preds = %52
  %133 = mul nsw i32 %17, %5
  %134 = add nsw i32 %133, %12
  %135 = sext i32 %134 to i64
  %136 = getelementptr inbounds float, ptr %2, i64 %135
  store float %127, ptr %136, align 4, !tbaa !9, !alias.scope !34, !noalias !37
  %137 = getelementptr inbounds float, ptr %3, i64 %135
  %138 = load float, ptr %137, align 4, !tbaa !9, !alias.scope !39, !noalias !40
  store float 0.000000e+00, ptr %137, align 4, !tbaa !9, !alias.scope !39, !noalias !40
  br label %139

139:                                              ; preds = %251, %132
  %140 = phi float [ 0.000000e+00, %132 ], [ %255, %251 ]
  %141 = phi i64 [ 47, %132 ], [ %256, %251 ]
  %142 = trunc i64 %141 to i32
  %143 = uitofp nneg i32 %142 to float
  %144 = fadd contract float %143, 5.000000e-01
  %145 = fmul contract float %41, %144
  %146 = fadd contract float %40, %145
  %147 = fptosi float %146 to i32
  %148 = mul nsw i32 %147, %4
  %149 = fmul contract float %45, %144
  %150 = fadd contract float %39, %149
  %151 = fptosi float %150 to i32
  %152 = add nsw i32 %148, %151
  %153 = mul nsw i32 %152, %4
  %154 = sext i32 %153 to i64
  %155 = getelementptr inbounds float, ptr %0, i64 %154
  %156 = fmul contract float %44, %144
  %157 = fadd contract float %38, %156
  %158 = fptosi float %157 to i32
  %159 = sext i32 %158 to i64
  %160 = getelementptr inbounds float, ptr %155, i64 %159
  %161 = load float, ptr %160, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !26
  %162 = sitofp i32 %158 to float
  %163 = fsub contract float %157, %162
  %164 = getelementptr inbounds i8, ptr %160, i64 4
  %165 = load float, ptr %164, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !27
  %166 = fsub contract float %165, %161
  %167 = fmul contract float %166, %163
  %168 = fadd contract float %161, %167
  %169 = sitofp i32 %151 to float
  %170 = fsub contract float %150, %169
  %171 = getelementptr inbounds float, ptr %160, i64 %48
  %172 = load float, ptr %171, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !28
  %173 = getelementptr inbounds float, ptr %160, i64 %50
  %174 = load float, ptr %173, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !29
  %175 = fsub contract float %174, %172
  %176 = fmul contract float %175, %163
  %177 = fadd contract float %172, %176
  %178 = fsub contract float %177, %168
  %179 = fmul contract float %170, %178
  %180 = fadd contract float %168, %179
  %181 = sitofp i32 %147 to float
  %182 = fsub contract float %146, %181
  %183 = getelementptr inbounds float, ptr %160, i64 %47
  %184 = load float, ptr %183, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !30
  %185 = getelementptr inbounds i8, ptr %183, i64 4
  %186 = load float, ptr %185, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !31
  %187 = fsub contract float %186, %184
  %188 = fmul contract float %187, %163
  %189 = fadd contract float %184, %188
  %190 = getelementptr inbounds float, ptr %183, i64 %48
  %191 = load float, ptr %190, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !32
  %192 = getelementptr inbounds float, ptr %183, i64 %50
  %193 = load float, ptr %192, align 4, !tbaa !9, !alias.scope !21, !noalias !24, !invariant.group !33
  %194 = fsub contract float %193, %191
  %195 = fmul contract float %163, %194
  %196 = fadd contract float %191, %195
  %197 = fsub contract float %196, %189
  %198 = fmul contract float %170, %197
  %199 = fadd contract float %189, %198
  %200 = fsub contract float %199, %180
  %201 = fmul contract float %182, %200
  %202 = fadd contract float %180, %201
  %203 = fmul contract float %202, 0xBFD3333340000000
  %204 = fmul contract float %202, %203
  %205 = tail call contract float @__nv_expf(float noundef %204) #10
  %206 = getelementptr inbounds float, ptr %51, i64 %141
  %207 = load float, ptr %206, align 4, !noalias !15, !invariant.group !20
  %208 = fdiv contract float %143, 4.800000e+01
  %209 = fsub contract float 1.000000e+00, %208
  %210 = fmul fast float %209, %138
  %211 = fsub fast float %140, %210
  %212 = fmul fast float %207, %211
  %213 = tail call fast float @__nv_expf(float %204)
  %214 = fmul fast float %212, %213
  %215 = fmul fast float %203, %214
  %216 = fmul fast float %214, 0x3FD3333340000000
  %217 = fmul fast float %216, %202
  %218 = fsub fast float %215, %217
  %219 = fmul fast float %218, %182
  %220 = fsub fast float %218, %219
  %221 = fmul fast float %219, %170
  %222 = fsub fast float %219, %221
  %223 = fmul fast float %221, %163
  %224 = fsub fast float %221, %223
  %225 = getelementptr inbounds float, ptr %1, i64 %154
  %226 = getelementptr inbounds float, ptr %225, i64 %159
  %227 = getelementptr inbounds float, ptr %226, i64 %47
  %228 = getelementptr inbounds float, ptr %227, i64 %50
  %229 = atomicrmw fadd ptr %228, float %223 monotonic, align 4, !noalias !15
  %230 = getelementptr inbounds float, ptr %227, i64 %48
  %231 = atomicrmw fadd ptr %230, float %224 monotonic, align 4, !noalias !15
  %232 = fmul fast float %222, %163
  %233 = fsub fast float %222, %232
  %234 = getelementptr inbounds i8, ptr %227, i64 4
  %235 = atomicrmw fadd ptr %234, float %232 monotonic, align 4, !noalias !15
  %236 = atomicrmw fadd ptr %227, float %233 monotonic, align 4, !noalias !15
  %237 = fmul fast float %220, %170
  %238 = fsub fast float %220, %237
  %239 = fmul fast float %237, %163
  %240 = fsub fast float %237, %239
  %241 = getelementptr inbounds float, ptr %226, i64 %50
  %242 = atomicrmw fadd ptr %241, float %239 monotonic, align 4, !noalias !15
  %243 = getelementptr inbounds float, ptr %226, i64 %48
  %244 = atomicrmw fadd ptr %243, float %240 monotonic, align 4, !noalias !15
  %245 = fmul fast float %238, %163
  %246 = fsub fast float %238, %245
  %247 = getelementptr inbounds i8, ptr %226, i64 4
  %248 = atomicrmw fadd ptr %247, float %245 monotonic, align 4, !noalias !15
  %249 = atomicrmw fadd ptr %226, float %246 monotonic, align 4, !noalias !15
  %250 = icmp eq i64 %141, 0
  br i1 %250, label %131, label %251

251:                                              ; preds = %139
  %252 = fsub contract float 1.000000e+00, %205
  %253 = fsub fast float %210, %140
  %254 = fmul fast float %252, %253
  %255 = fadd fast float %254, %140
  %256 = add nsw i64 %141, -1
  br label %139

257:                                              ; preds = %7, %131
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
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #6

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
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
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZL6renderPKfPfiii: argument 0"}
!8 = distinct !{!8, !"_ZL6renderPKfPfiii"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C++ TBAA"}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"diffe_ZL6renderPKfPfiii: argument 0"}
!17 = distinct !{!17, !"diffe_ZL6renderPKfPfiii"}
!18 = !{!19}
!19 = distinct !{}
!20 = distinct !{}
!21 = !{!22, !16}
!22 = distinct !{!22, !23, !"primal"}
!23 = distinct !{!23, !" diff: %"}
!24 = !{!25}
!25 = distinct !{!25, !23, !"shadow_0"}
!26 = distinct !{}
!27 = distinct !{}
!28 = distinct !{}
!29 = distinct !{}
!30 = distinct !{}
!31 = distinct !{}
!32 = distinct !{}
!33 = distinct !{}
!34 = !{!35}
!35 = distinct !{!35, !36, !"primal"}
!36 = distinct !{!36, !" diff: %"}
!37 = !{!38, !16}
!38 = distinct !{!38, !36, !"shadow_0"}
!39 = !{!38}
!40 = !{!35, !16}
