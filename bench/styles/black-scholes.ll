; ModuleID = 'black-scholes.cu'
source_filename = "black-scholes.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef writeonly %4, ptr nocapture noundef writeonly %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = mul i32 %8, %9
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add i32 %10, %11
  %13 = icmp slt i32 %12, %6
  br i1 %13, label %14, label %98

14:                                               ; preds = %7
  %15 = sext i32 %12 to i64
  %16 = getelementptr inbounds double, ptr %1, i64 %15
  %17 = load double, ptr %16, align 8, !tbaa !6
  %18 = fmul contract double %17, 3.000000e+01
  %19 = fadd contract double %18, 1.000000e+02
  %20 = getelementptr inbounds double, ptr %2, i64 %15
  %21 = load double, ptr %20, align 8, !tbaa !6
  %22 = fmul contract double %21, 3.000000e+01
  %23 = fadd contract double %22, 1.000000e+02
  %24 = getelementptr inbounds double, ptr %3, i64 %15
  %25 = load double, ptr %24, align 8, !tbaa !6
  %26 = fadd contract double %25, 1.500000e+00
  %27 = load double, ptr %0, align 8, !tbaa !10
  %28 = fmul contract double %27, 2.000000e-02
  %29 = fadd contract double %28, 3.000000e-02
  %30 = getelementptr inbounds i8, ptr %0, i64 8
  %31 = load double, ptr %30, align 8, !tbaa !12
  %32 = fmul contract double %31, 1.000000e-01
  %33 = fadd contract double %32, 3.000000e-01
  %34 = fdiv contract double %19, %23
  %35 = tail call contract double @__nv_log(double noundef %34) #5
  %36 = fmul contract double %33, 5.000000e-01
  %37 = fmul contract double %33, %36
  %38 = fadd contract double %29, %37
  %39 = fmul contract double %26, %38
  %40 = fadd contract double %35, %39
  %41 = tail call contract double @__nv_sqrt(double noundef %26) #5
  %42 = fmul contract double %33, %41
  %43 = fdiv contract double %40, %42
  %44 = fsub contract double %43, %42
  %45 = fneg contract double %29
  %46 = fmul contract double %26, %45
  %47 = tail call contract double @__nv_exp(double noundef %46) #5
  %48 = fmul contract double %23, %47
  %49 = tail call contract double @llvm.fabs.f64(double %43)
  %50 = fmul contract double %49, 0x3FCDA6711871100E
  %51 = fadd contract double %50, 1.000000e+00
  %52 = fdiv contract double 1.000000e+00, %51
  %53 = fmul contract double %52, 0x3FF548CDD6F42943
  %54 = fadd contract double %53, 0xBFFD23DD4EF278D0
  %55 = fmul contract double %52, %54
  %56 = fadd contract double %55, 0x3FFC80EF025F5E68
  %57 = fmul contract double %52, %56
  %58 = fadd contract double %57, 0xBFD6D1F0E5A8325B
  %59 = fmul contract double %52, %58
  %60 = fadd contract double %59, 0x3FD470BF3A92F8EC
  %61 = fmul contract double %52, %60
  %62 = fmul contract double %43, -5.000000e-01
  %63 = fmul contract double %43, %62
  %64 = tail call contract double @__nv_exp(double noundef %63) #5
  %65 = fmul contract double %64, 0x3FD9884533D43651
  %66 = fmul contract double %65, %61
  %67 = fcmp contract ogt double %43, 0.000000e+00
  %68 = fsub contract double 1.000000e+00, %66
  %69 = select contract i1 %67, double %68, double %66
  %70 = fmul contract double %19, %69
  %71 = tail call contract double @llvm.fabs.f64(double %44)
  %72 = fmul contract double %71, 0x3FCDA6711871100E
  %73 = fadd contract double %72, 1.000000e+00
  %74 = fdiv contract double 1.000000e+00, %73
  %75 = fmul contract double %74, 0x3FF548CDD6F42943
  %76 = fadd contract double %75, 0xBFFD23DD4EF278D0
  %77 = fmul contract double %74, %76
  %78 = fadd contract double %77, 0x3FFC80EF025F5E68
  %79 = fmul contract double %74, %78
  %80 = fadd contract double %79, 0xBFD6D1F0E5A8325B
  %81 = fmul contract double %74, %80
  %82 = fadd contract double %81, 0x3FD470BF3A92F8EC
  %83 = fmul contract double %74, %82
  %84 = fmul contract double %44, -5.000000e-01
  %85 = fmul contract double %44, %84
  %86 = tail call contract double @__nv_exp(double noundef %85) #5
  %87 = fmul contract double %86, 0x3FD9884533D43651
  %88 = fmul contract double %87, %83
  %89 = fcmp contract ogt double %44, 0.000000e+00
  %90 = fsub contract double 1.000000e+00, %88
  %91 = select contract i1 %89, double %90, double %88
  %92 = fmul contract double %48, %91
  %93 = fsub contract double %70, %92
  %94 = getelementptr inbounds double, ptr %4, i64 %15
  store double %93, ptr %94, align 8, !tbaa !6
  %95 = fsub contract double %93, %19
  %96 = fadd contract double %48, %95
  %97 = getelementptr inbounds double, ptr %5, i64 %15
  store double %96, ptr %97, align 8, !tbaa !6
  br label %98

98:                                               ; preds = %7, %14
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, ptr nocapture noundef readonly %5, ptr nocapture noundef %6, ptr nocapture noundef writeonly %7, ptr nocapture noundef %8, ptr nocapture noundef writeonly %9, ptr nocapture noundef %10, i32 noundef %11) local_unnamed_addr #0 {
  %13 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #6
  %14 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #6
  %15 = mul i32 %13, %14
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #6
  %17 = add i32 %15, %16
  %18 = icmp slt i32 %17, %11
  br i1 %18, label %19, label %252

19:                                               ; preds = %12
  %20 = sext i32 %17 to i64
  %21 = getelementptr inbounds double, ptr %2, i64 %20
  %22 = load double, ptr %21, align 8, !tbaa !6, !alias.scope !13, !noalias !16
  %23 = fmul contract double %22, 3.000000e+01
  %24 = fadd contract double %23, 1.000000e+02
  %25 = getelementptr inbounds double, ptr %4, i64 %20
  %26 = load double, ptr %25, align 8, !tbaa !6, !alias.scope !18, !noalias !21
  %27 = fmul contract double %26, 3.000000e+01
  %28 = fadd contract double %27, 1.000000e+02
  %29 = getelementptr inbounds double, ptr %5, i64 %20
  %30 = load double, ptr %29, align 8, !tbaa !6, !alias.scope !23, !noalias !26
  %31 = fadd contract double %30, 1.500000e+00
  %32 = load double, ptr %0, align 8, !tbaa !10, !alias.scope !28, !noalias !31
  %33 = fmul contract double %32, 2.000000e-02
  %34 = fadd contract double %33, 3.000000e-02
  %35 = getelementptr inbounds i8, ptr %0, i64 8
  %36 = load double, ptr %35, align 8, !tbaa !12, !alias.scope !28, !noalias !31
  %37 = fmul contract double %36, 1.000000e-01
  %38 = fadd contract double %37, 3.000000e-01
  %39 = fdiv contract double %24, %28
  %40 = tail call contract double @__nv_log(double noundef %39) #7
  %41 = fmul contract double %38, 5.000000e-01
  %42 = fmul contract double %38, %41
  %43 = fadd contract double %34, %42
  %44 = fmul contract double %31, %43
  %45 = fadd contract double %40, %44
  %46 = tail call contract double @__nv_sqrt(double noundef %31) #7
  %47 = fmul contract double %38, %46
  %48 = fdiv contract double %45, %47
  %49 = fsub contract double %48, %47
  %50 = fneg contract double %34
  %51 = fmul contract double %31, %50
  %52 = tail call contract double @__nv_exp(double noundef %51) #7
  %53 = fmul contract double %28, %52
  %54 = tail call contract double @llvm.fabs.f64(double %48) #6
  %55 = fmul contract double %54, 0x3FCDA6711871100E
  %56 = fadd contract double %55, 1.000000e+00
  %57 = fdiv contract double 1.000000e+00, %56
  %58 = fmul contract double %57, 0x3FF548CDD6F42943
  %59 = fadd contract double %58, 0xBFFD23DD4EF278D0
  %60 = fmul contract double %57, %59
  %61 = fadd contract double %60, 0x3FFC80EF025F5E68
  %62 = fmul contract double %57, %61
  %63 = fadd contract double %62, 0xBFD6D1F0E5A8325B
  %64 = fmul contract double %57, %63
  %65 = fadd contract double %64, 0x3FD470BF3A92F8EC
  %66 = fmul contract double %57, %65
  %67 = fmul contract double %48, -5.000000e-01
  %68 = fmul contract double %48, %67
  %69 = tail call contract double @__nv_exp(double noundef %68) #7
  %70 = fmul contract double %69, 0x3FD9884533D43651
  %71 = fmul contract double %70, %66
  %72 = fcmp contract ogt double %48, 0.000000e+00
  %73 = fsub contract double 1.000000e+00, %71
  %74 = select contract i1 %72, double %73, double %71
  %75 = fmul contract double %24, %74
  %76 = tail call contract double @llvm.fabs.f64(double %49) #6
  %77 = fmul contract double %76, 0x3FCDA6711871100E
  %78 = fadd contract double %77, 1.000000e+00
  %79 = fdiv contract double 1.000000e+00, %78
  %80 = fmul contract double %79, 0x3FF548CDD6F42943
  %81 = fadd contract double %80, 0xBFFD23DD4EF278D0
  %82 = fmul contract double %79, %81
  %83 = fadd contract double %82, 0x3FFC80EF025F5E68
  %84 = fmul contract double %79, %83
  %85 = fadd contract double %84, 0xBFD6D1F0E5A8325B
  %86 = fmul contract double %79, %85
  %87 = fadd contract double %86, 0x3FD470BF3A92F8EC
  %88 = fmul contract double %79, %87
  %89 = fmul contract double %49, -5.000000e-01
  %90 = fmul contract double %49, %89
  %91 = tail call contract double @__nv_exp(double noundef %90) #7
  %92 = fmul contract double %91, 0x3FD9884533D43651
  %93 = fmul contract double %92, %88
  %94 = fcmp contract ogt double %49, 0.000000e+00
  %95 = fsub contract double 1.000000e+00, %93
  %96 = select contract i1 %94, double %95, double %93
  %97 = fmul contract double %53, %96
  %98 = fsub contract double %75, %97
  %99 = getelementptr inbounds double, ptr %7, i64 %20
  store double %98, ptr %99, align 8, !tbaa !6, !alias.scope !33, !noalias !36
  %100 = fsub contract double %98, %24
  %101 = fadd contract double %53, %100
  %102 = getelementptr inbounds double, ptr %9, i64 %20
  store double %101, ptr %102, align 8, !tbaa !6, !alias.scope !38, !noalias !41
  %103 = getelementptr inbounds double, ptr %10, i64 %20
  %104 = load double, ptr %103, align 8, !tbaa !6, !alias.scope !41, !noalias !38
  store double 0.000000e+00, ptr %103, align 8, !tbaa !6, !alias.scope !41, !noalias !38
  %105 = getelementptr inbounds double, ptr %8, i64 %20
  %106 = load double, ptr %105, align 8, !tbaa !6, !alias.scope !36, !noalias !33
  store double 0.000000e+00, ptr %105, align 8, !tbaa !6, !alias.scope !36, !noalias !33
  %107 = fadd fast double %106, %104
  %108 = fneg fast double %107
  %109 = tail call contract double @__nv_log(double noundef %39) #7
  %110 = fadd contract double %44, %109
  %111 = tail call contract double @__nv_sqrt(double noundef %31) #7
  %112 = fmul contract double %38, %111
  %113 = fdiv contract double %110, %112
  %114 = fsub contract double %113, %112
  %115 = fcmp contract ogt double %114, 0.000000e+00
  %116 = fmul contract double %114, -5.000000e-01
  %117 = fmul contract double %114, %116
  %118 = tail call contract double @__nv_exp(double noundef %117) #7
  %119 = fmul contract double %118, 0x3FD9884533D43651
  %120 = tail call contract double @llvm.fabs.f64(double %114) #6
  %121 = fmul contract double %120, 0x3FCDA6711871100E
  %122 = fadd contract double %121, 1.000000e+00
  %123 = fdiv contract double 1.000000e+00, %122
  %124 = fmul contract double %123, 0x3FF548CDD6F42943
  %125 = fadd contract double %124, 0xBFFD23DD4EF278D0
  %126 = fmul contract double %123, %125
  %127 = fadd contract double %126, 0x3FFC80EF025F5E68
  %128 = fmul contract double %123, %127
  %129 = fadd contract double %128, 0xBFD6D1F0E5A8325B
  %130 = fmul contract double %123, %129
  %131 = fadd contract double %130, 0x3FD470BF3A92F8EC
  %132 = fmul contract double %123, %131
  %133 = fmul contract double %119, %132
  %134 = fsub contract double 1.000000e+00, %133
  %135 = select contract i1 %115, double %134, double %133
  %136 = fmul fast double %135, %107
  %137 = fsub fast double %104, %136
  %138 = tail call contract double @__nv_exp(double noundef %51) #7
  %139 = fmul contract double %28, %138
  %140 = fmul fast double %139, %108
  %141 = fneg fast double %140
  %142 = select fast i1 %115, double %141, double %140
  %143 = fmul fast double %142, %119
  %144 = tail call fast double @__nv_exp(double %117)
  %145 = fmul fast double %144, 0x3FD9884533D43651
  %146 = fmul fast double %145, %142
  %147 = fmul fast double %146, %132
  %148 = fmul fast double %131, %143
  %149 = fmul fast double %123, %143
  %150 = fmul fast double %129, %149
  %151 = fmul fast double %149, %123
  %152 = fadd fast double %124, %125
  %153 = fmul fast double %152, %123
  %154 = fadd fast double %153, %127
  %155 = fmul fast double %151, %154
  %156 = fadd fast double %148, %150
  %157 = fadd fast double %156, %155
  %158 = fmul fast double %123, 0xBFCDA6711871100E
  %159 = fmul fast double %158, %157
  %160 = fdiv fast double %159, %122
  %161 = fcmp fast olt double %114, 0.000000e+00
  %162 = fneg fast double %160
  %163 = select fast i1 %161, double %162, double %160
  %164 = fmul fast double %114, %147
  %165 = fsub fast double %163, %164
  %166 = fcmp contract ogt double %113, 0.000000e+00
  %167 = fmul contract double %113, -5.000000e-01
  %168 = fmul contract double %113, %167
  %169 = tail call contract double @__nv_exp(double noundef %168) #7
  %170 = fmul contract double %169, 0x3FD9884533D43651
  %171 = tail call contract double @llvm.fabs.f64(double %113) #6
  %172 = fmul contract double %171, 0x3FCDA6711871100E
  %173 = fadd contract double %172, 1.000000e+00
  %174 = fdiv contract double 1.000000e+00, %173
  %175 = fmul contract double %174, 0x3FF548CDD6F42943
  %176 = fadd contract double %175, 0xBFFD23DD4EF278D0
  %177 = fmul contract double %174, %176
  %178 = fadd contract double %177, 0x3FFC80EF025F5E68
  %179 = fmul contract double %174, %178
  %180 = fadd contract double %179, 0xBFD6D1F0E5A8325B
  %181 = fmul contract double %174, %180
  %182 = fadd contract double %181, 0x3FD470BF3A92F8EC
  %183 = fmul contract double %174, %182
  %184 = fmul contract double %170, %183
  %185 = fsub contract double 1.000000e+00, %184
  %186 = select contract i1 %166, double %185, double %184
  %187 = fmul fast double %186, %107
  %188 = fsub fast double %187, %104
  %189 = fmul fast double %107, %24
  %190 = fneg fast double %189
  %191 = select fast i1 %166, double %190, double %189
  %192 = fmul fast double %170, %191
  %193 = tail call fast double @__nv_exp(double %168)
  %194 = fmul fast double %191, 0x3FD9884533D43651
  %195 = fmul fast double %194, %193
  %196 = fmul fast double %195, %183
  %197 = fmul fast double %182, %192
  %198 = fmul fast double %192, %174
  %199 = fmul fast double %180, %198
  %200 = fmul fast double %198, %174
  %201 = fadd fast double %175, %176
  %202 = fmul fast double %201, %174
  %203 = fadd fast double %202, %178
  %204 = fmul fast double %200, %203
  %205 = fadd fast double %197, %199
  %206 = fadd fast double %205, %204
  %207 = fmul fast double %174, 0xBFCDA6711871100E
  %208 = fmul fast double %207, %206
  %209 = fdiv fast double %208, %173
  %210 = fcmp fast olt double %113, 0.000000e+00
  %211 = fneg fast double %209
  %212 = select fast i1 %210, double %211, double %209
  %213 = tail call fast double @__nv_exp(double %51)
  %214 = fmul fast double %213, %28
  %215 = fmul fast double %214, %137
  %216 = fmul fast double %113, %196
  %217 = fsub fast double %212, %216
  %218 = fadd fast double %217, %165
  %219 = fdiv fast double %218, %112
  %220 = fneg fast double %113
  %221 = fmul fast double %219, %220
  %222 = fsub fast double %221, %165
  %223 = fmul fast double %222, %111
  %224 = fmul fast double %222, %38
  %225 = fcmp fast ueq double %31, 0.000000e+00
  %226 = tail call fast double @__nv_sqrt(double %31) #8
  %227 = fmul fast double %226, 2.000000e+00
  %228 = fdiv fast double %224, %227
  %229 = select fast i1 %225, double 0.000000e+00, double %228
  %230 = fmul fast double %219, %43
  %231 = fmul fast double %215, %34
  %232 = fsub fast double %230, %231
  %233 = fadd fast double %232, %229
  %234 = fmul fast double %219, %31
  %235 = fmul fast double %215, %31
  %236 = fsub fast double %234, %235
  %237 = fmul fast double %38, %234
  %238 = fadd fast double %237, %223
  %239 = fmul fast double %39, %28
  %240 = fdiv fast double %219, %239
  %241 = fadd fast double %188, %240
  %242 = fmul fast double %238, 1.000000e-01
  %243 = getelementptr inbounds i8, ptr %1, i64 8
  %244 = atomicrmw fadd ptr %243, double %242 monotonic, align 8
  %245 = fmul fast double %236, 2.000000e-02
  %246 = atomicrmw fadd ptr %1, double %245 monotonic, align 8
  %247 = getelementptr inbounds double, ptr %6, i64 %20
  %248 = atomicrmw fadd ptr %247, double %233 monotonic, align 8
  %249 = fmul fast double %241, 3.000000e+01
  %250 = getelementptr inbounds double, ptr %3, i64 %20
  %251 = atomicrmw fadd ptr %250, double %249 monotonic, align 8
  br label %252

252:                                              ; preds = %12, %19
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_log(double noundef) local_unnamed_addr #1

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_sqrt(double noundef) local_unnamed_addr #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_exp(double noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #4

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="log" "frame-pointer"="all" "implements"="llvm.log.f64" "implements2"="log" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sqrt" "frame-pointer"="all" "implements"="llvm.sqrt.f64" "implements2"="sqrt" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="exp" "frame-pointer"="all" "implements"="llvm.exp.f64" "implements2"="exp" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent nounwind willreturn memory(none) }
attributes #6 = { mustprogress willreturn }
attributes #7 = { convergent mustprogress nounwind willreturn memory(none) }
attributes #8 = { nounwind memory(none) }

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
!10 = !{!11, !7, i64 0}
!11 = !{!"_ZTS6Market", !7, i64 0, !7, i64 8}
!12 = !{!11, !7, i64 8}
!13 = !{!14}
!14 = distinct !{!14, !15, !"primal"}
!15 = distinct !{!15, !" diff: %"}
!16 = !{!17}
!17 = distinct !{!17, !15, !"shadow_0"}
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
