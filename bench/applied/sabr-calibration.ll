; ModuleID = 'sabr-calibration.cu'
source_filename = "sabr-calibration.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef readonly %4, ptr nocapture noundef writeonly %5, i32 noundef %6, i32 noundef %7, double noundef %8, double noundef %9, double noundef %10) local_unnamed_addr #0 {
  %12 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %13 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %14 = mul i32 %12, %13
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %16 = add i32 %14, %15
  %17 = mul nsw i32 %7, %6
  %18 = icmp slt i32 %16, %17
  br i1 %18, label %19, label %164

19:                                               ; preds = %11
  %20 = sdiv i32 %16, %7
  %21 = mul i32 %20, %7
  %22 = sub i32 %16, %21
  %23 = sdiv i32 %7, -2
  %24 = add i32 %22, %23
  %25 = sext i32 %20 to i64
  %26 = getelementptr inbounds double, ptr %1, i64 %25
  %27 = load double, ptr %26, align 8, !tbaa !6
  %28 = fmul contract double %27, 1.500000e-02
  %29 = fadd contract double %28, 2.500000e-02
  %30 = fadd contract double %29, %9
  %31 = sitofp i32 %24 to double
  %32 = fmul contract double %31, %8
  %33 = fadd contract double %32, %30
  %34 = sext i32 %16 to i64
  %35 = getelementptr inbounds i32, ptr %4, i64 %34
  %36 = load i32, ptr %35, align 4, !tbaa !10
  %37 = icmp eq i32 %36, 0
  %38 = fcmp contract olt double %33, 4.000000e-03
  %39 = select i1 %37, i1 true, i1 %38
  br i1 %39, label %161, label %40

40:                                               ; preds = %19
  %41 = getelementptr inbounds i32, ptr %3, i64 %25
  %42 = load i32, ptr %41, align 4, !tbaa !10
  %43 = add nsw i32 %42, 1
  %44 = sitofp i32 %43 to double
  %45 = fmul contract double %44, 2.500000e-01
  %46 = getelementptr inbounds double, ptr %2, i64 %34
  %47 = load double, ptr %46, align 8, !tbaa !6
  %48 = fmul contract double %47, 5.000000e-02
  %49 = fadd contract double %48, 2.700000e-01
  %50 = shl nsw i32 %20, 2
  %51 = sext i32 %50 to i64
  %52 = getelementptr inbounds double, ptr %0, i64 %51
  %53 = getelementptr inbounds i8, ptr %52, i64 8
  %54 = load double, ptr %53, align 8, !tbaa !6
  %55 = fmul contract double %54, %54
  %56 = fadd contract double %55, 1.000000e+00
  %57 = tail call contract double @__nv_sqrt(double noundef %56) #8
  %58 = fdiv contract double %54, %57
  %59 = fmul contract double %58, 3.000000e-01
  %60 = fadd contract double %59, 5.000000e-01
  %61 = load double, ptr %52, align 8, !tbaa !6
  %62 = fmul contract double %61, 3.000000e-01
  %63 = tail call contract double @__nv_exp(double noundef %62) #8
  %64 = fmul contract double %63, 2.500000e-01
  %65 = fsub contract double 1.000000e+00, %60
  %66 = tail call contract double @__nv_pow(double noundef %30, double noundef %65) #8
  %67 = fmul contract double %64, %66
  %68 = getelementptr inbounds i8, ptr %52, i64 16
  %69 = load double, ptr %68, align 8, !tbaa !6
  %70 = fmul contract double %69, %69
  %71 = fadd contract double %70, 1.000000e+00
  %72 = tail call contract double @__nv_sqrt(double noundef %71) #8
  %73 = fdiv contract double %69, %72
  %74 = fmul contract double %73, 8.000000e-01
  %75 = getelementptr inbounds i8, ptr %52, i64 24
  %76 = load double, ptr %75, align 8, !tbaa !6
  %77 = fmul contract double %76, 5.000000e-01
  %78 = tail call contract double @__nv_exp(double noundef %77) #8
  %79 = fmul contract double %78, 4.000000e-01
  %80 = fdiv contract double %30, %33
  %81 = tail call contract double @__nv_log(double noundef %80) #8
  %82 = fmul contract double %30, %33
  %83 = fmul contract double %65, 5.000000e-01
  %84 = tail call contract double @__nv_pow(double noundef %82, double noundef %83) #8
  %85 = fmul contract double %74, 3.000000e+00
  %86 = fmul contract double %74, %85
  %87 = fsub contract double 2.000000e+00, %86
  %88 = fdiv contract double %79, %67
  %89 = fmul contract double %84, %88
  %90 = fmul contract double %81, %89
  %91 = tail call contract double @__nv_fabs(double noundef %90) #8
  %92 = fcmp contract olt double %91, 1.000000e-03
  br i1 %92, label %93, label %101

93:                                               ; preds = %40
  %94 = fmul contract double %74, 5.000000e-01
  %95 = fmul contract double %94, %90
  %96 = fsub contract double 1.000000e+00, %95
  %97 = fmul contract double %87, %90
  %98 = fmul contract double %90, %97
  %99 = fdiv contract double %98, 1.200000e+01
  %100 = fadd contract double %96, %99
  br label %114

101:                                              ; preds = %40
  %102 = fmul contract double %74, 2.000000e+00
  %103 = fmul contract double %102, %90
  %104 = fsub contract double 1.000000e+00, %103
  %105 = fmul contract double %90, %90
  %106 = fadd contract double %105, %104
  %107 = tail call contract double @__nv_sqrt(double noundef %106) #8
  %108 = fadd contract double %90, %107
  %109 = fsub contract double %108, %74
  %110 = fsub contract double 1.000000e+00, %74
  %111 = fdiv contract double %109, %110
  %112 = tail call contract double @__nv_log(double noundef %111) #8
  %113 = fdiv contract double %90, %112
  br label %114

114:                                              ; preds = %101, %93
  %115 = phi double [ %100, %93 ], [ %113, %101 ]
  %116 = fmul contract double %65, %65
  %117 = fmul contract double %116, %81
  %118 = fmul contract double %81, %117
  %119 = fdiv contract double %118, 2.400000e+01
  %120 = fadd contract double %119, 1.000000e+00
  %121 = fmul contract double %118, %118
  %122 = fdiv contract double %121, 1.920000e+03
  %123 = fadd contract double %120, %122
  %124 = fmul contract double %84, %123
  %125 = fdiv contract double %67, %124
  %126 = fmul contract double %67, %116
  %127 = fmul contract double %67, %126
  %128 = fmul contract double %84, 2.400000e+01
  %129 = fmul contract double %84, %128
  %130 = fdiv contract double %127, %129
  %131 = fmul contract double %60, %74
  %132 = fmul contract double %131, %79
  %133 = fmul contract double %67, %132
  %134 = fmul contract double %84, 4.000000e+00
  %135 = fdiv contract double %133, %134
  %136 = fadd contract double %135, %130
  %137 = fmul contract double %79, %87
  %138 = fmul contract double %79, %137
  %139 = fdiv contract double %138, 2.400000e+01
  %140 = fadd contract double %136, %139
  %141 = fmul contract double %125, %115
  %142 = fmul contract double %45, %140
  %143 = fadd contract double %142, 1.000000e+00
  %144 = fmul contract double %143, %141
  %145 = tail call contract double @__nv_sqrt(double noundef %45) #8
  %146 = fmul contract double %49, %145
  %147 = tail call contract double @__nv_log(double noundef %80) #8
  %148 = fdiv contract double %147, %146
  %149 = fmul contract double %146, 5.000000e-01
  %150 = fadd contract double %148, %149
  %151 = fsub contract double %144, %49
  %152 = tail call contract double @__nv_fabs(double noundef %151) #8
  %153 = fsub contract double %152, %10
  %154 = tail call contract double @__nv_fmax(double noundef %153, double noundef 0.000000e+00) #8
  %155 = fmul contract double %150, -5.000000e-01
  %156 = fmul contract double %150, %155
  %157 = tail call contract double @__nv_exp(double noundef %156) #8
  %158 = fmul contract double %157, 1.000000e+02
  %159 = fmul contract double %154, %158
  %160 = fmul contract double %154, %159
  br label %161

161:                                              ; preds = %114, %19
  %162 = phi double [ %160, %114 ], [ 0.000000e+00, %19 ]
  %163 = getelementptr inbounds double, ptr %5, i64 %34
  store double %162, ptr %163, align 8, !tbaa !6
  br label %164

164:                                              ; preds = %11, %161
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, ptr nocapture noundef readonly %5, ptr nocapture noundef readonly %6, ptr nocapture noundef writeonly %7, ptr nocapture noundef %8, i32 noundef %9, i32 noundef %10, double noundef %11, double noundef %12, double noundef %13) local_unnamed_addr #0 {
  %15 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #9
  %16 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #9
  %17 = mul i32 %15, %16
  %18 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #9
  %19 = add i32 %17, %18
  %20 = mul nsw i32 %10, %9
  %21 = icmp slt i32 %19, %20
  br i1 %21, label %22, label %534

22:                                               ; preds = %14
  %23 = sdiv i32 %19, %10
  %24 = mul i32 %23, %10
  %25 = sub i32 %19, %24
  %26 = sdiv i32 %10, -2
  %27 = add i32 %25, %26
  %28 = sext i32 %23 to i64
  %29 = getelementptr inbounds double, ptr %2, i64 %28
  %30 = load double, ptr %29, align 8, !tbaa !6, !alias.scope !12, !noalias !15
  %31 = fmul contract double %30, 1.500000e-02
  %32 = fadd contract double %31, 2.500000e-02
  %33 = fadd contract double %32, %12
  %34 = sitofp i32 %27 to double
  %35 = fmul contract double %34, %11
  %36 = fadd contract double %35, %33
  %37 = sext i32 %19 to i64
  %38 = getelementptr inbounds i32, ptr %6, i64 %37
  %39 = load i32, ptr %38, align 4, !tbaa !10, !alias.scope !17, !noalias !20, !invariant.group !22
  %40 = icmp eq i32 %39, 0
  %41 = fcmp contract olt double %36, 4.000000e-03
  %42 = select i1 %40, i1 true, i1 %41
  br i1 %42, label %531, label %43

43:                                               ; preds = %22
  %44 = getelementptr inbounds i32, ptr %5, i64 %28
  %45 = load i32, ptr %44, align 4, !tbaa !10, !alias.scope !23, !noalias !26, !invariant.group !28
  %46 = add nsw i32 %45, 1
  %47 = sitofp i32 %46 to double
  %48 = fmul contract double %47, 2.500000e-01
  %49 = getelementptr inbounds double, ptr %4, i64 %37
  %50 = load double, ptr %49, align 8, !tbaa !6, !alias.scope !29, !noalias !32
  %51 = fmul contract double %50, 5.000000e-02
  %52 = fadd contract double %51, 2.700000e-01
  %53 = shl nsw i32 %23, 2
  %54 = sext i32 %53 to i64
  %55 = getelementptr inbounds double, ptr %0, i64 %54
  %56 = getelementptr inbounds i8, ptr %55, i64 8
  %57 = load double, ptr %56, align 8, !tbaa !6, !alias.scope !34, !noalias !37
  %58 = fmul contract double %57, %57
  %59 = fadd contract double %58, 1.000000e+00
  %60 = tail call contract double @__nv_sqrt(double noundef %59) #10
  %61 = fdiv contract double %57, %60
  %62 = fmul contract double %61, 3.000000e-01
  %63 = fadd contract double %62, 5.000000e-01
  %64 = load double, ptr %55, align 8, !tbaa !6, !alias.scope !34, !noalias !37
  %65 = fmul contract double %64, 3.000000e-01
  %66 = tail call contract double @__nv_exp(double noundef %65) #10
  %67 = fmul contract double %66, 2.500000e-01
  %68 = fsub contract double 1.000000e+00, %63
  %69 = tail call contract double @__nv_pow(double noundef %33, double noundef %68) #10
  %70 = fmul contract double %67, %69
  %71 = getelementptr inbounds i8, ptr %55, i64 16
  %72 = load double, ptr %71, align 8, !tbaa !6, !alias.scope !34, !noalias !37
  %73 = fmul contract double %72, %72
  %74 = fadd contract double %73, 1.000000e+00
  %75 = tail call contract double @__nv_sqrt(double noundef %74) #10
  %76 = fdiv contract double %72, %75
  %77 = fmul contract double %76, 8.000000e-01
  %78 = getelementptr inbounds i8, ptr %55, i64 24
  %79 = load double, ptr %78, align 8, !tbaa !6, !alias.scope !34, !noalias !37
  %80 = fmul contract double %79, 5.000000e-01
  %81 = tail call contract double @__nv_exp(double noundef %80) #10
  %82 = fmul contract double %81, 4.000000e-01
  %83 = fdiv contract double %33, %36
  %84 = tail call contract double @__nv_log(double noundef %83) #10
  %85 = fmul contract double %33, %36
  %86 = fmul contract double %68, 5.000000e-01
  %87 = tail call contract double @__nv_pow(double noundef %85, double noundef %86) #10
  %88 = fmul contract double %77, 3.000000e+00
  %89 = fmul contract double %77, %88
  %90 = fsub contract double 2.000000e+00, %89
  %91 = fdiv contract double %82, %70
  %92 = fmul contract double %87, %91
  %93 = fmul contract double %84, %92
  %94 = tail call contract double @__nv_fabs(double noundef %93) #10
  %95 = fcmp contract olt double %94, 1.000000e-03
  br i1 %95, label %96, label %104

96:                                               ; preds = %43
  %97 = fmul contract double %77, 5.000000e-01
  %98 = fmul contract double %97, %93
  %99 = fsub contract double 1.000000e+00, %98
  %100 = fmul contract double %90, %93
  %101 = fmul contract double %93, %100
  %102 = fdiv contract double %101, 1.200000e+01
  %103 = fadd contract double %99, %102
  br label %332

104:                                              ; preds = %43
  %105 = fmul contract double %77, 2.000000e+00
  %106 = fmul contract double %105, %93
  %107 = fsub contract double 1.000000e+00, %106
  %108 = fmul contract double %93, %93
  %109 = fadd contract double %108, %107
  %110 = tail call contract double @__nv_sqrt(double noundef %109) #10
  %111 = fadd contract double %93, %110
  %112 = fsub contract double %111, %77
  %113 = fsub contract double 1.000000e+00, %77
  %114 = fdiv contract double %112, %113
  %115 = tail call contract double @__nv_log(double noundef %114) #10
  %116 = fdiv contract double %93, %115
  br label %332

117:                                              ; preds = %531, %121
  %118 = phi double [ 0.000000e+00, %531 ], [ %238, %121 ]
  %119 = getelementptr inbounds double, ptr %3, i64 %28
  %120 = atomicrmw fadd ptr %119, double %118 monotonic, align 8
  br label %534

121:                                              ; preds = %277, %239
  %122 = phi double [ %276, %239 ], [ %331, %277 ]
  %123 = phi double [ %268, %239 ], [ %501, %277 ]
  %124 = phi double [ %273, %239 ], [ %326, %277 ]
  %125 = tail call contract double @__nv_sqrt(double noundef %59) #10
  %126 = fdiv contract double %57, %125
  %127 = fmul contract double %126, 3.000000e-01
  %128 = fadd contract double %127, 5.000000e-01
  %129 = fsub contract double 1.000000e+00, %128
  %130 = fmul contract double %129, 5.000000e-01
  %131 = tail call contract double @__nv_pow(double noundef %85, double noundef %130) #10
  %132 = tail call contract double @__nv_exp(double noundef %80) #10
  %133 = fmul contract double %132, 4.000000e-01
  %134 = tail call contract double @__nv_exp(double noundef %65) #10
  %135 = fmul contract double %134, 2.500000e-01
  %136 = tail call contract double @__nv_pow(double noundef %33, double noundef %129) #10
  %137 = fmul contract double %135, %136
  %138 = fdiv contract double %133, %137
  %139 = fmul contract double %131, %138
  %140 = fmul fast double %139, %124
  %141 = fadd fast double %530, %140
  %142 = tail call contract double @__nv_log(double noundef %83) #10
  %143 = fmul fast double %142, %124
  %144 = fmul fast double %143, %138
  %145 = fmul fast double %400, 4.800000e+01
  %146 = fneg fast double %512
  %147 = fmul fast double %408, %146
  %148 = fmul fast double %147, %145
  %149 = fadd fast double %520, %504
  %150 = fadd fast double %149, %148
  %151 = fadd fast double %150, %144
  %152 = fmul fast double %143, %131
  %153 = fdiv fast double %152, %137
  %154 = fadd fast double %509, %153
  %155 = fadd fast double %513, %517
  %156 = fadd fast double %155, %505
  %157 = fadd fast double %156, %515
  %158 = fmul fast double %153, %138
  %159 = fsub fast double %157, %158
  %160 = tail call contract double @__nv_sqrt(double noundef %74) #10
  %161 = fdiv contract double %72, %160
  %162 = fadd fast double %161, %161
  %163 = fmul fast double %162, 0xC003333333333334
  %164 = fmul fast double %163, %123
  %165 = fadd fast double %164, %122
  %166 = fadd fast double %130, -1.000000e+00
  %167 = tail call fast double @__nv_pow(double %85, double %166)
  %168 = tail call fast double @__nv_pow(double %85, double %130)
  %169 = tail call fast double @__nv_log(double %85)
  %170 = fdiv fast double %141, %83
  %171 = fadd fast double %170, %490
  %172 = fdiv fast double %171, %36
  %173 = tail call fast double @__nv_exp(double %80)
  %174 = fmul fast double %154, 2.000000e-01
  %175 = fmul fast double %174, %173
  %176 = getelementptr inbounds double, ptr %1, i64 %54
  %177 = getelementptr inbounds i8, ptr %176, i64 24
  %178 = atomicrmw fadd ptr %177, double %175 monotonic, align 8
  %179 = fmul fast double %165, 8.000000e-01
  %180 = fdiv fast double %179, %160
  %181 = fneg fast double %161
  %182 = fmul fast double %180, %181
  %183 = fcmp fast ueq double %74, 0.000000e+00
  %184 = tail call fast double @__nv_sqrt(double %74) #11
  %185 = fmul fast double %184, 2.000000e+00
  %186 = fdiv fast double %182, %185
  %187 = select fast i1 %183, double 0.000000e+00, double %186
  %188 = fmul fast double %72, 2.000000e+00
  %189 = fmul fast double %188, %187
  %190 = fadd fast double %189, %180
  %191 = getelementptr inbounds i8, ptr %176, i64 16
  %192 = atomicrmw fadd ptr %191, double %190 monotonic, align 8
  %193 = fmul fast double %159, %135
  %194 = fneg fast double %128
  %195 = tail call fast double @__nv_pow(double %33, double %194)
  %196 = fmul fast double %193, %129
  %197 = fmul fast double %196, %195
  %198 = tail call fast double @__nv_pow(double %33, double %129)
  %199 = tail call fast double @__nv_log(double %33)
  %200 = fmul fast double %151, -5.000000e-01
  %201 = fmul fast double %200, %168
  %202 = fmul fast double %201, %169
  %203 = fneg fast double %198
  %204 = fmul fast double %193, %203
  %205 = fmul fast double %204, %199
  %206 = fmul fast double %388, -2.000000e+00
  %207 = fmul fast double %206, %528
  %208 = fadd fast double %207, %510
  %209 = fadd fast double %208, %202
  %210 = fadd fast double %209, %205
  %211 = tail call fast double @__nv_exp(double %65)
  %212 = fmul fast double %136, 0x3FB3333333333333
  %213 = fmul fast double %212, %159
  %214 = fmul fast double %213, %211
  %215 = atomicrmw fadd ptr %176, double %214 monotonic, align 8
  %216 = fmul fast double %210, 3.000000e-01
  %217 = fdiv fast double %216, %125
  %218 = fneg fast double %126
  %219 = fmul fast double %217, %218
  %220 = fcmp fast ueq double %59, 0.000000e+00
  %221 = tail call fast double @__nv_sqrt(double %59) #11
  %222 = fmul fast double %221, 2.000000e+00
  %223 = fdiv fast double %219, %222
  %224 = select fast i1 %220, double 0.000000e+00, double %223
  %225 = fmul fast double %57, 2.000000e+00
  %226 = fmul fast double %225, %224
  %227 = fadd fast double %226, %217
  %228 = getelementptr inbounds i8, ptr %176, i64 8
  %229 = atomicrmw fadd ptr %228, double %227 monotonic, align 8
  %230 = fadd fast double %36, %33
  %231 = fmul fast double %151, %230
  %232 = fmul fast double %231, %130
  %233 = fmul fast double %232, %167
  %234 = fadd fast double %172, %233
  %235 = fmul fast double %172, %83
  %236 = fsub fast double %234, %235
  %237 = fadd fast double %236, %197
  %238 = fmul fast double %237, 1.500000e-02
  br label %117

239:                                              ; preds = %455
  %240 = fmul fast double %495, 0x3FB5555555555555
  %241 = tail call contract double @__nv_sqrt(double noundef %74) #10
  %242 = fdiv contract double %72, %241
  %243 = fmul contract double %242, 8.000000e-01
  %244 = fmul contract double %243, 3.000000e+00
  %245 = fmul contract double %243, %244
  %246 = fsub contract double 2.000000e+00, %245
  %247 = tail call contract double @__nv_log(double noundef %83) #10
  %248 = tail call contract double @__nv_sqrt(double noundef %59) #10
  %249 = fdiv contract double %57, %248
  %250 = fmul contract double %249, 3.000000e-01
  %251 = fadd contract double %250, 5.000000e-01
  %252 = fsub contract double 1.000000e+00, %251
  %253 = fmul contract double %252, 5.000000e-01
  %254 = tail call contract double @__nv_pow(double noundef %85, double noundef %253) #10
  %255 = tail call contract double @__nv_exp(double noundef %80) #10
  %256 = fmul contract double %255, 4.000000e-01
  %257 = tail call contract double @__nv_exp(double noundef %65) #10
  %258 = fmul contract double %257, 2.500000e-01
  %259 = tail call contract double @__nv_pow(double noundef %33, double noundef %252) #10
  %260 = fmul contract double %258, %259
  %261 = fdiv contract double %256, %260
  %262 = fmul contract double %254, %261
  %263 = fmul contract double %247, %262
  %264 = fmul contract double %246, %263
  %265 = fmul fast double %264, %240
  %266 = fmul fast double %263, %240
  %267 = fmul fast double %266, %263
  %268 = fadd fast double %267, %501
  %269 = fmul fast double %266, %246
  %270 = fmul fast double %242, -4.000000e-01
  %271 = fmul fast double %270, %495
  %272 = fadd fast double %269, %271
  %273 = fadd fast double %272, %265
  %274 = fmul fast double %495, 5.000000e-01
  %275 = fmul fast double %274, %263
  %276 = fsub fast double %511, %275
  br label %121

277:                                              ; preds = %455
  %278 = tail call contract double @__nv_log(double noundef %83) #10
  %279 = tail call contract double @__nv_sqrt(double noundef %59) #10
  %280 = fdiv contract double %57, %279
  %281 = fmul contract double %280, 3.000000e-01
  %282 = fadd contract double %281, 5.000000e-01
  %283 = fsub contract double 1.000000e+00, %282
  %284 = fmul contract double %283, 5.000000e-01
  %285 = tail call contract double @__nv_pow(double noundef %85, double noundef %284) #10
  %286 = tail call contract double @__nv_exp(double noundef %80) #10
  %287 = fmul contract double %286, 4.000000e-01
  %288 = tail call contract double @__nv_exp(double noundef %65) #10
  %289 = fmul contract double %288, 2.500000e-01
  %290 = tail call contract double @__nv_pow(double noundef %33, double noundef %283) #10
  %291 = fmul contract double %289, %290
  %292 = fdiv contract double %287, %291
  %293 = fmul contract double %285, %292
  %294 = fmul contract double %278, %293
  %295 = fmul contract double %294, %294
  %296 = tail call contract double @__nv_sqrt(double noundef %74) #10
  %297 = fdiv contract double %72, %296
  %298 = fmul contract double %297, 8.000000e-01
  %299 = fmul contract double %298, 2.000000e+00
  %300 = fmul contract double %299, %294
  %301 = fsub contract double 1.000000e+00, %300
  %302 = fadd contract double %295, %301
  %303 = tail call contract double @__nv_sqrt(double noundef %302) #10
  %304 = fadd contract double %303, %294
  %305 = fsub contract double %304, %298
  %306 = fsub contract double 1.000000e+00, %298
  %307 = fdiv contract double %305, %306
  %308 = tail call contract double @__nv_log(double noundef %307) #10
  %309 = fdiv fast double %495, %308
  %310 = fneg fast double %294
  %311 = fmul fast double %309, %310
  %312 = fmul fast double %306, %308
  %313 = fmul fast double %312, %307
  %314 = fdiv fast double %311, %313
  %315 = fmul fast double %314, %307
  %316 = fcmp fast ueq double %302, 0.000000e+00
  %317 = tail call fast double @__nv_sqrt(double %302) #11
  %318 = fmul fast double %317, 2.000000e+00
  %319 = fdiv fast double %314, %318
  %320 = select fast i1 %316, double 0.000000e+00, double %319
  %321 = fmul fast double %297, -1.600000e+00
  %322 = fmul fast double %294, 2.000000e+00
  %323 = fadd fast double %322, %321
  %324 = fmul fast double %323, %320
  %325 = fadd fast double %314, %309
  %326 = fadd fast double %325, %324
  %327 = fmul fast double %294, -2.000000e+00
  %328 = fmul fast double %327, %320
  %329 = fsub fast double %511, %314
  %330 = fadd fast double %329, %315
  %331 = fadd fast double %330, %328
  br label %121

332:                                              ; preds = %104, %96
  %333 = phi double [ %103, %96 ], [ %116, %104 ]
  %334 = fmul contract double %68, %68
  %335 = fmul contract double %334, %84
  %336 = fmul contract double %84, %335
  %337 = fdiv contract double %336, 2.400000e+01
  %338 = fadd contract double %337, 1.000000e+00
  %339 = fmul contract double %336, %336
  %340 = fdiv contract double %339, 1.920000e+03
  %341 = fadd contract double %338, %340
  %342 = fmul contract double %87, %341
  %343 = fdiv contract double %70, %342
  %344 = fmul contract double %70, %334
  %345 = fmul contract double %70, %344
  %346 = fmul contract double %87, 2.400000e+01
  %347 = fmul contract double %87, %346
  %348 = fdiv contract double %345, %347
  %349 = fmul contract double %63, %77
  %350 = fmul contract double %349, %82
  %351 = fmul contract double %70, %350
  %352 = fmul contract double %87, 4.000000e+00
  %353 = fdiv contract double %351, %352
  %354 = fadd contract double %353, %348
  %355 = fmul contract double %82, %90
  %356 = fmul contract double %82, %355
  %357 = fdiv contract double %356, 2.400000e+01
  %358 = fadd contract double %354, %357
  %359 = fmul contract double %343, %333
  %360 = fmul contract double %48, %358
  %361 = fadd contract double %360, 1.000000e+00
  %362 = fmul contract double %361, %359
  %363 = tail call contract double @__nv_sqrt(double noundef %48) #10
  %364 = fmul contract double %52, %363
  %365 = tail call contract double @__nv_log(double noundef %83) #10
  %366 = fdiv contract double %365, %364
  %367 = fmul contract double %364, 5.000000e-01
  %368 = fadd contract double %366, %367
  %369 = fsub contract double %362, %52
  %370 = tail call contract double @__nv_fabs(double noundef %369) #10
  %371 = fsub contract double %370, %13
  %372 = tail call contract double @__nv_fmax(double noundef %371, double noundef 0.000000e+00) #10
  %373 = fmul contract double %368, -5.000000e-01
  %374 = fmul contract double %368, %373
  %375 = tail call contract double @__nv_exp(double noundef %374) #10
  %376 = fmul contract double %375, 1.000000e+02
  %377 = fmul contract double %372, %376
  %378 = fmul contract double %372, %377
  %379 = getelementptr inbounds double, ptr %7, i64 %37
  store double %378, ptr %379, align 8, !tbaa !6, !alias.scope !39, !noalias !42
  %380 = getelementptr inbounds double, ptr %8, i64 %37
  %381 = load double, ptr %380, align 8, !tbaa !6, !alias.scope !42, !noalias !39
  store double 0.000000e+00, ptr %380, align 8, !tbaa !6, !alias.scope !42, !noalias !39
  %382 = tail call contract double @__nv_exp(double noundef %65) #10
  %383 = fmul contract double %382, 2.500000e-01
  %384 = tail call contract double @__nv_sqrt(double noundef %59) #10
  %385 = fdiv contract double %57, %384
  %386 = fmul contract double %385, 3.000000e-01
  %387 = fadd contract double %386, 5.000000e-01
  %388 = fsub contract double 1.000000e+00, %387
  %389 = tail call contract double @__nv_pow(double noundef %33, double noundef %388) #10
  %390 = fmul contract double %383, %389
  %391 = tail call contract double @__nv_sqrt(double noundef %74) #10
  %392 = fdiv contract double %72, %391
  %393 = fmul contract double %392, 8.000000e-01
  %394 = fmul contract double %387, %393
  %395 = tail call contract double @__nv_exp(double noundef %80) #10
  %396 = fmul contract double %395, 4.000000e-01
  %397 = fmul contract double %396, %394
  %398 = fmul contract double %390, %397
  %399 = fmul contract double %388, 5.000000e-01
  %400 = tail call contract double @__nv_pow(double noundef %85, double noundef %399) #10
  %401 = fmul contract double %400, 4.000000e+00
  %402 = fdiv contract double %398, %401
  %403 = fmul contract double %388, %388
  %404 = fmul contract double %390, %403
  %405 = fmul contract double %390, %404
  %406 = fmul contract double %400, 2.400000e+01
  %407 = fmul contract double %400, %406
  %408 = fdiv contract double %405, %407
  %409 = fadd contract double %402, %408
  %410 = fmul contract double %393, 3.000000e+00
  %411 = fmul contract double %393, %410
  %412 = fsub contract double 2.000000e+00, %411
  %413 = fmul contract double %396, %412
  %414 = fmul contract double %396, %413
  %415 = fdiv contract double %414, 2.400000e+01
  %416 = fadd contract double %409, %415
  %417 = fmul contract double %48, %416
  %418 = fadd contract double %417, 1.000000e+00
  %419 = tail call contract double @__nv_log(double noundef %83) #10
  %420 = fmul contract double %403, %419
  %421 = fmul contract double %419, %420
  %422 = fdiv contract double %421, 2.400000e+01
  %423 = fadd contract double %422, 1.000000e+00
  %424 = fmul contract double %421, %421
  %425 = fdiv contract double %424, 1.920000e+03
  %426 = fadd contract double %423, %425
  %427 = fmul contract double %400, %426
  %428 = fdiv contract double %390, %427
  %429 = fdiv contract double %396, %390
  %430 = fmul contract double %400, %429
  %431 = fmul contract double %419, %430
  %432 = tail call contract double @__nv_fabs(double noundef %431) #10
  %433 = fcmp contract olt double %432, 1.000000e-03
  br i1 %433, label %434, label %442

434:                                              ; preds = %332
  %435 = fmul contract double %393, 5.000000e-01
  %436 = fmul contract double %435, %431
  %437 = fsub contract double 1.000000e+00, %436
  %438 = fmul contract double %412, %431
  %439 = fmul contract double %431, %438
  %440 = fdiv contract double %439, 1.200000e+01
  %441 = fadd contract double %437, %440
  br label %455

442:                                              ; preds = %332
  %443 = fmul contract double %431, %431
  %444 = fmul contract double %393, 2.000000e+00
  %445 = fmul contract double %444, %431
  %446 = fsub contract double 1.000000e+00, %445
  %447 = fadd contract double %443, %446
  %448 = tail call contract double @__nv_sqrt(double noundef %447) #10
  %449 = fadd contract double %431, %448
  %450 = fsub contract double %449, %393
  %451 = fsub contract double 1.000000e+00, %393
  %452 = fdiv contract double %450, %451
  %453 = tail call contract double @__nv_log(double noundef %452) #10
  %454 = fdiv contract double %431, %453
  br label %455

455:                                              ; preds = %442, %434
  %456 = phi fast double [ %441, %434 ], [ %454, %442 ]
  %457 = fmul contract double %428, %456
  %458 = fmul contract double %418, %457
  %459 = fsub contract double %458, %52
  %460 = tail call contract double @__nv_fabs(double noundef %459) #10
  %461 = fsub contract double %460, %13
  %462 = tail call contract double @__nv_fmax(double noundef %461, double noundef 0.000000e+00) #10
  %463 = tail call contract double @__nv_log(double noundef %83) #10
  %464 = tail call contract double @__nv_sqrt(double noundef %48) #10
  %465 = fmul contract double %52, %464
  %466 = fdiv contract double %463, %465
  %467 = fmul contract double %465, 5.000000e-01
  %468 = fadd contract double %466, %467
  %469 = fmul contract double %468, -5.000000e-01
  %470 = fmul contract double %468, %469
  %471 = tail call contract double @__nv_exp(double noundef %470) #10
  %472 = fmul contract double %471, 1.000000e+02
  %473 = fmul contract double %462, %472
  %474 = fmul fast double %473, %381
  %475 = fmul fast double %462, %381
  %476 = fmul fast double %472, %475
  %477 = fadd fast double %474, %476
  %478 = tail call fast double @__nv_exp(double %470)
  %479 = fmul fast double %462, 1.000000e+02
  %480 = fmul fast double %479, %475
  %481 = fmul fast double %480, %478
  %482 = fneg fast double %468
  %483 = fmul fast double %481, %482
  %484 = fcmp fast olt double %461, 0.000000e+00
  %485 = select fast i1 %484, double 0.000000e+00, double %477
  %486 = fcmp fast olt double %459, 0.000000e+00
  %487 = fneg fast double %485
  %488 = select fast i1 %486, double %487, double %485
  %489 = fmul fast double %465, %83
  %490 = fdiv fast double %483, %489
  %491 = fmul fast double %488, %418
  %492 = fmul fast double %457, %48
  %493 = fmul fast double %492, %488
  %494 = fmul fast double %491, %456
  %495 = fmul fast double %491, %428
  %496 = fmul fast double %493, 0x3FA5555555555555
  %497 = fmul fast double %496, %413
  %498 = fmul fast double %496, %396
  %499 = fmul fast double %498, %412
  %500 = fadd fast double %499, %497
  %501 = fmul fast double %498, %396
  %502 = fdiv fast double %493, %401
  %503 = fmul fast double %402, -4.000000e+00
  %504 = fmul fast double %503, %502
  %505 = fmul fast double %502, %397
  %506 = fmul fast double %502, %390
  %507 = fmul fast double %506, %396
  %508 = fmul fast double %506, %394
  %509 = fadd fast double %500, %508
  %510 = fmul fast double %507, %393
  %511 = fmul fast double %507, %387
  %512 = fdiv fast double %493, %407
  %513 = fmul fast double %512, %404
  %514 = fmul fast double %512, %390
  %515 = fmul fast double %514, %403
  %516 = fmul fast double %514, %390
  %517 = fdiv fast double %494, %427
  %518 = fneg fast double %428
  %519 = fmul fast double %517, %518
  %520 = fmul fast double %519, %426
  %521 = fmul fast double %519, %400
  %522 = fmul fast double %421, 0x3F51111111111111
  %523 = fadd fast double %522, 0x3FA5555555555555
  %524 = fmul fast double %523, %521
  %525 = fmul fast double %524, %420
  %526 = fmul fast double %524, %419
  %527 = fmul fast double %526, %419
  %528 = fadd fast double %527, %516
  %529 = fmul fast double %526, %403
  %530 = fadd fast double %529, %525
  br i1 %433, label %239, label %277

531:                                              ; preds = %22
  %532 = getelementptr inbounds double, ptr %7, i64 %37
  store double 0.000000e+00, ptr %532, align 8, !tbaa !6, !alias.scope !39, !noalias !42
  %533 = getelementptr inbounds double, ptr %8, i64 %37
  store double 0.000000e+00, ptr %533, align 8, !tbaa !6, !alias.scope !42, !noalias !39
  br label %117

534:                                              ; preds = %14, %117
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_sqrt(double noundef) local_unnamed_addr #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_log(double noundef) local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_fmax(double noundef, double noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_fabs(double noundef) local_unnamed_addr #4

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_exp(double noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #6

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_pow(double noundef, double noundef) local_unnamed_addr #7

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sqrt" "frame-pointer"="all" "implements"="llvm.sqrt.f64" "implements2"="sqrt" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="log" "frame-pointer"="all" "implements"="llvm.log.f64" "implements2"="log" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="fmax" "frame-pointer"="all" "implements"="llvm.fmax.f64" "implements2"="fmax" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="fabs" "frame-pointer"="all" "implements"="llvm.fabs.f64" "implements2"="fabs" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #5 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="exp" "frame-pointer"="all" "implements"="llvm.exp.f64" "implements2"="exp" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="pow" "frame-pointer"="all" "implements"="llvm.pow.f64" "implements2"="pow" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #8 = { convergent nounwind willreturn memory(none) }
attributes #9 = { mustprogress willreturn }
attributes #10 = { convergent mustprogress nounwind willreturn memory(none) }
attributes #11 = { nounwind memory(none) }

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
!7 = !{!"double", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !8, i64 0}
!12 = !{!13}
!13 = distinct !{!13, !14, !"primal"}
!14 = distinct !{!14, !" diff: %"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"shadow_0"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"primal"}
!19 = distinct !{!19, !" diff: %"}
!20 = !{!21}
!21 = distinct !{!21, !19, !"shadow_0"}
!22 = distinct !{}
!23 = !{!24}
!24 = distinct !{!24, !25, !"primal"}
!25 = distinct !{!25, !" diff: %"}
!26 = !{!27}
!27 = distinct !{!27, !25, !"shadow_0"}
!28 = distinct !{}
!29 = !{!30}
!30 = distinct !{!30, !31, !"primal"}
!31 = distinct !{!31, !" diff: %"}
!32 = !{!33}
!33 = distinct !{!33, !31, !"shadow_0"}
!34 = !{!35}
!35 = distinct !{!35, !36, !"primal"}
!36 = distinct !{!36, !" diff: %"}
!37 = !{!38}
!38 = distinct !{!38, !36, !"shadow_0"}
!39 = !{!40}
!40 = distinct !{!40, !41, !"primal"}
!41 = distinct !{!41, !" diff: %"}
!42 = !{!43}
!43 = distinct !{!43, !41, !"shadow_0"}
