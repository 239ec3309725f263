; ModuleID = 'ac-power-flow.cu'
source_filename = "ac-power-flow.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef readonly %4, ptr nocapture noundef readonly %5, ptr nocapture noundef readonly %6, ptr nocapture noundef writeonly %7, ptr nocapture noundef writeonly %8, i32 noundef %9, i32 noundef %10, double noundef %11, double noundef %12) local_unnamed_addr #0 {
  %14 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %15 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %16 = mul i32 %14, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %18 = add i32 %16, %17
  %19 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %20 = icmp slt i32 %18, %10
  br i1 %20, label %21, label %210

21:                                               ; preds = %13
  %22 = zext nneg i32 %19 to i64
  %23 = getelementptr inbounds i32, ptr %6, i64 %22
  %24 = load i32, ptr %23, align 4, !tbaa !6
  %25 = icmp eq i32 %18, %24
  br i1 %25, label %26, label %28

26:                                               ; preds = %21
  %27 = sext i32 %18 to i64
  br label %160

28:                                               ; preds = %21
  %29 = shl nuw nsw i32 %19, 1
  %30 = mul nsw i32 %29, %9
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds double, ptr %0, i64 %31
  %33 = sext i32 %18 to i64
  %34 = getelementptr inbounds i32, ptr %3, i64 %33
  %35 = load i32, ptr %34, align 4, !tbaa !6
  %36 = shl nsw i32 %35, 1
  %37 = sext i32 %36 to i64
  %38 = getelementptr inbounds double, ptr %32, i64 %37
  %39 = load double, ptr %38, align 8, !tbaa !10
  %40 = fmul contract double %39, 5.000000e-02
  %41 = fadd contract double %40, 1.000000e+00
  %42 = or disjoint i32 %36, 1
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds double, ptr %32, i64 %43
  %45 = load double, ptr %44, align 8, !tbaa !10
  %46 = fmul contract double %45, 1.500000e-01
  %47 = tail call contract double @__nv_cos(double noundef %46) #7
  %48 = fmul contract double %47, %41
  %49 = tail call contract double @__nv_sin(double noundef %46) #7
  %50 = fmul contract double %41, %49
  %51 = add nsw i32 %35, 1
  %52 = getelementptr inbounds i32, ptr %4, i64 %33
  %53 = load i32, ptr %52, align 4, !tbaa !6
  %54 = add nsw i32 %51, %53
  %55 = srem i32 %54, %9
  %56 = shl nsw i32 %55, 1
  %57 = sext i32 %56 to i64
  %58 = getelementptr inbounds double, ptr %32, i64 %57
  %59 = load double, ptr %58, align 8, !tbaa !10
  %60 = fmul contract double %59, 5.000000e-02
  %61 = fadd contract double %60, 1.000000e+00
  %62 = or disjoint i32 %56, 1
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds double, ptr %32, i64 %63
  %65 = load double, ptr %64, align 8, !tbaa !10
  %66 = fmul contract double %65, 1.500000e-01
  %67 = tail call contract double @__nv_cos(double noundef %66) #7
  %68 = fmul contract double %67, %61
  %69 = tail call contract double @__nv_sin(double noundef %66) #7
  %70 = fmul contract double %61, %69
  %71 = mul nsw i32 %18, 3
  %72 = sext i32 %71 to i64
  %73 = getelementptr inbounds double, ptr %1, i64 %72
  %74 = load double, ptr %73, align 8, !tbaa !10
  %75 = fmul contract double %74, 5.000000e-01
  %76 = tail call contract double @__nv_exp(double noundef %75) #7
  %77 = fmul contract double %76, 2.000000e-02
  %78 = getelementptr i8, ptr %73, i64 8
  %79 = load double, ptr %78, align 8, !tbaa !10
  %80 = fmul contract double %79, 5.000000e-01
  %81 = tail call contract double @__nv_exp(double noundef %80) #7
  %82 = fmul contract double %81, 1.200000e-01
  %83 = fmul contract double %77, %77
  %84 = fmul contract double %82, %82
  %85 = fadd contract double %83, %84
  %86 = fdiv contract double %77, %85
  %87 = fneg contract double %82
  %88 = fdiv contract double %87, %85
  %89 = getelementptr inbounds i32, ptr %5, i64 %33
  %90 = load i32, ptr %89, align 4, !tbaa !6
  switch i32 %90, label %115 [
    i32 0, label %91
    i32 1, label %103
  ]

91:                                               ; preds = %28
  %92 = getelementptr inbounds double, ptr %2, i64 %33
  %93 = load double, ptr %92, align 8, !tbaa !10
  %94 = fmul contract double %93, 1.000000e-01
  %95 = fadd contract double %94, 1.000000e+00
  %96 = fdiv contract double 1.000000e+00, %95
  %97 = fmul contract double %48, %96
  %98 = fmul contract double %50, 0.000000e+00
  %99 = fsub contract double %97, %98
  %100 = fmul contract double %48, 0.000000e+00
  %101 = fmul contract double %50, %96
  %102 = fadd contract double %100, %101
  br label %120

103:                                              ; preds = %28
  %104 = getelementptr inbounds double, ptr %2, i64 %33
  %105 = load double, ptr %104, align 8, !tbaa !10
  %106 = fmul contract double %105, -2.000000e-01
  %107 = tail call contract double @__nv_cos(double noundef %106) #7
  %108 = tail call contract double @__nv_sin(double noundef %106) #7
  %109 = fmul contract double %48, %107
  %110 = fmul contract double %50, %108
  %111 = fsub contract double %109, %110
  %112 = fmul contract double %48, %108
  %113 = fmul contract double %50, %107
  %114 = fadd contract double %113, %112
  br label %120

115:                                              ; preds = %28
  %116 = getelementptr i8, ptr %73, i64 16
  %117 = load double, ptr %116, align 8, !tbaa !10
  %118 = fmul contract double %117, 1.000000e-02
  %119 = fadd contract double %118, 2.000000e-02
  br label %120

120:                                              ; preds = %115, %103, %91
  %121 = phi double [ %119, %115 ], [ 0.000000e+00, %103 ], [ 0.000000e+00, %91 ]
  %122 = phi double [ %48, %115 ], [ %111, %103 ], [ %99, %91 ]
  %123 = phi double [ %50, %115 ], [ %114, %103 ], [ %102, %91 ]
  %124 = fsub contract double %122, %68
  %125 = fsub contract double %123, %70
  %126 = fmul contract double %86, %124
  %127 = fmul contract double %88, %125
  %128 = fsub contract double %126, %127
  %129 = fmul contract double %86, %125
  %130 = fmul contract double %88, %124
  %131 = fadd contract double %130, %129
  %132 = fmul contract double %122, 0.000000e+00
  %133 = fmul contract double %121, %123
  %134 = fsub contract double %132, %133
  %135 = fmul contract double %123, 0.000000e+00
  %136 = fmul contract double %121, %122
  %137 = fadd contract double %136, %135
  %138 = fadd contract double %134, %128
  %139 = fadd contract double %137, %131
  %140 = fmul contract double %122, %138
  %141 = fmul contract double %123, %139
  %142 = fadd contract double %140, %141
  %143 = fmul contract double %123, %138
  %144 = fmul contract double %122, %139
  %145 = fsub contract double %143, %144
  %146 = fmul contract double %68, 0.000000e+00
  %147 = fmul contract double %70, %121
  %148 = fsub contract double %146, %147
  %149 = fmul contract double %70, 0.000000e+00
  %150 = fmul contract double %68, %121
  %151 = fadd contract double %149, %150
  %152 = fsub contract double %148, %128
  %153 = fsub contract double %151, %131
  %154 = fmul contract double %68, %152
  %155 = fmul contract double %70, %153
  %156 = fadd contract double %154, %155
  %157 = fmul contract double %70, %152
  %158 = fmul contract double %68, %153
  %159 = fsub contract double %157, %158
  br label %160

160:                                              ; preds = %120, %26
  %161 = phi i64 [ %27, %26 ], [ %33, %120 ]
  %162 = phi double [ 0.000000e+00, %26 ], [ %159, %120 ]
  %163 = phi double [ 0.000000e+00, %26 ], [ %156, %120 ]
  %164 = phi double [ 0.000000e+00, %26 ], [ %145, %120 ]
  %165 = phi double [ 0.000000e+00, %26 ], [ %142, %120 ]
  %166 = shl nuw nsw i32 %19, 2
  %167 = mul nsw i32 %166, %10
  %168 = sext i32 %167 to i64
  %169 = getelementptr inbounds double, ptr %7, i64 %168
  %170 = getelementptr inbounds double, ptr %169, i64 %161
  store double %165, ptr %170, align 8, !tbaa !10
  %171 = sext i32 %10 to i64
  %172 = getelementptr inbounds double, ptr %170, i64 %171
  store double %164, ptr %172, align 8, !tbaa !10
  %173 = shl nsw i32 %10, 1
  %174 = sext i32 %173 to i64
  %175 = getelementptr inbounds double, ptr %170, i64 %174
  store double %163, ptr %175, align 8, !tbaa !10
  %176 = mul nsw i32 %10, 3
  %177 = sext i32 %176 to i64
  %178 = getelementptr inbounds double, ptr %170, i64 %177
  store double %162, ptr %178, align 8, !tbaa !10
  %179 = fmul contract double %165, %165
  %180 = fmul contract double %164, %164
  %181 = fadd contract double %180, %179
  %182 = fmul contract double %11, %11
  %183 = fcmp contract ugt double %181, %182
  br i1 %183, label %184, label %189

184:                                              ; preds = %160
  %185 = tail call contract double @__nv_sqrt(double noundef %181) #7
  %186 = fdiv contract double %185, %11
  %187 = fadd contract double %186, -1.000000e+00
  %188 = fmul contract double %187, %187
  br label %189

189:                                              ; preds = %184, %160
  %190 = phi double [ %188, %184 ], [ 0.000000e+00, %160 ]
  %191 = fmul contract double %163, %163
  %192 = fmul contract double %162, %162
  %193 = fadd contract double %192, %191
  %194 = fcmp contract ugt double %193, %182
  br i1 %194, label %195, label %200

195:                                              ; preds = %189
  %196 = tail call contract double @__nv_sqrt(double noundef %193) #7
  %197 = fdiv contract double %196, %11
  %198 = fadd contract double %197, -1.000000e+00
  %199 = fmul contract double %198, %198
  br label %200

200:                                              ; preds = %195, %189
  %201 = phi double [ %199, %195 ], [ 0.000000e+00, %189 ]
  %202 = fadd contract double %190, %201
  %203 = fadd contract double %163, %165
  %204 = fmul contract double %203, %12
  %205 = fadd contract double %204, %202
  %206 = mul nsw i32 %19, %10
  %207 = add nsw i32 %206, %18
  %208 = sext i32 %207 to i64
  %209 = getelementptr inbounds double, ptr %8, i64 %208
  store double %205, ptr %209, align 8, !tbaa !10
  br label %210

210:                                              ; preds = %13, %200
  ret void
}

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, ptr nocapture noundef %5, ptr nocapture noundef readonly %6, ptr nocapture noundef readonly %7, ptr nocapture noundef readonly %8, ptr nocapture noundef readonly %9, ptr nocapture noundef writeonly %10, ptr nocapture noundef %11, ptr nocapture noundef writeonly %12, ptr nocapture noundef %13, i32 noundef %14, i32 noundef %15, double noundef %16, double noundef %17) local_unnamed_addr #0 {
  %19 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #8
  %20 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #8
  %21 = mul i32 %19, %20
  %22 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #8
  %23 = add i32 %21, %22
  %24 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #8
  %25 = icmp slt i32 %23, %15
  br i1 %25, label %26, label %1126

26:                                               ; preds = %18
  %27 = zext nneg i32 %24 to i64
  %28 = getelementptr inbounds i32, ptr %9, i64 %27
  %29 = load i32, ptr %28, align 4, !tbaa !6, !alias.scope !12, !noalias !15, !invariant.group !17
  %30 = icmp eq i32 %23, %29
  br i1 %30, label %31, label %33

31:                                               ; preds = %26
  %32 = sext i32 %23 to i64
  br label %167

33:                                               ; preds = %26
  %34 = shl nuw nsw i32 %24, 1
  %35 = mul nsw i32 %34, %14
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds double, ptr %0, i64 %36
  %38 = sext i32 %23 to i64
  %39 = getelementptr inbounds i32, ptr %6, i64 %38
  %40 = load i32, ptr %39, align 4, !tbaa !6, !alias.scope !18, !noalias !21, !invariant.group !23
  %41 = shl nsw i32 %40, 1
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds double, ptr %37, i64 %42
  %44 = load double, ptr %43, align 8, !tbaa !10, !alias.scope !24, !noalias !27
  %45 = fmul contract double %44, 5.000000e-02
  %46 = fadd contract double %45, 1.000000e+00
  %47 = or disjoint i32 %41, 1
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds double, ptr %37, i64 %48
  %50 = load double, ptr %49, align 8, !tbaa !10, !alias.scope !24, !noalias !27
  %51 = fmul contract double %50, 1.500000e-01
  %52 = tail call contract double @__nv_cos(double noundef %51) #9
  %53 = fmul contract double %52, %46
  %54 = tail call contract double @__nv_sin(double noundef %51) #9
  %55 = fmul contract double %46, %54
  %56 = add nsw i32 %40, 1
  %57 = getelementptr inbounds i32, ptr %7, i64 %38
  %58 = load i32, ptr %57, align 4, !tbaa !6, !alias.scope !29, !noalias !32, !invariant.group !34
  %59 = add nsw i32 %56, %58
  %60 = srem i32 %59, %14
  %61 = shl nsw i32 %60, 1
  %62 = sext i32 %61 to i64
  %63 = getelementptr inbounds double, ptr %37, i64 %62
  %64 = load double, ptr %63, align 8, !tbaa !10, !alias.scope !24, !noalias !27
  %65 = fmul contract double %64, 5.000000e-02
  %66 = fadd contract double %65, 1.000000e+00
  %67 = or disjoint i32 %61, 1
  %68 = sext i32 %67 to i64
  %69 = getelementptr inbounds double, ptr %37, i64 %68
  %70 = load double, ptr %69, align 8, !tbaa !10, !alias.scope !24, !noalias !27
  %71 = fmul contract double %70, 1.500000e-01
  %72 = tail call contract double @__nv_cos(double noundef %71) #9
  %73 = fmul contract double %72, %66
  %74 = tail call contract double @__nv_sin(double noundef %71) #9
  %75 = fmul contract double %66, %74
  %76 = mul nsw i32 %23, 3
  %77 = sext i32 %76 to i64
  %78 = getelementptr inbounds double, ptr %2, i64 %77
  %79 = load double, ptr %78, align 8, !tbaa !10, !alias.scope !35, !noalias !38
  %80 = fmul contract double %79, 5.000000e-01
  %81 = tail call contract double @__nv_exp(double noundef %80) #9
  %82 = fmul contract double %81, 2.000000e-02
  %83 = getelementptr i8, ptr %78, i64 8
  %84 = load double, ptr %83, align 8, !tbaa !10, !alias.scope !35, !noalias !38
  %85 = fmul contract double %84, 5.000000e-01
  %86 = tail call contract double @__nv_exp(double noundef %85) #9
  %87 = fmul contract double %86, 1.200000e-01
  %88 = fmul contract double %82, %82
  %89 = fmul contract double %87, %87
  %90 = fadd contract double %88, %89
  %91 = fdiv contract double %82, %90
  %92 = fneg contract double %87
  %93 = fdiv contract double %92, %90
  %94 = getelementptr inbounds i32, ptr %8, i64 %38
  %95 = load i32, ptr %94, align 4, !tbaa !6, !alias.scope !40, !noalias !43, !invariant.group !45
  switch i32 %95, label %120 [
    i32 0, label %96
    i32 1, label %108
  ]

96:                                               ; preds = %33
  %97 = getelementptr inbounds double, ptr %4, i64 %38
  %98 = load double, ptr %97, align 8, !tbaa !10, !alias.scope !46, !noalias !49
  %99 = fmul contract double %98, 1.000000e-01
  %100 = fadd contract double %99, 1.000000e+00
  %101 = fdiv contract double 1.000000e+00, %100
  %102 = fmul contract double %53, %101
  %103 = fmul contract double %55, 0.000000e+00
  %104 = fsub contract double %102, %103
  %105 = fmul contract double %53, 0.000000e+00
  %106 = fmul contract double %55, %101
  %107 = fadd contract double %105, %106
  br label %125

108:                                              ; preds = %33
  %109 = getelementptr inbounds double, ptr %4, i64 %38
  %110 = load double, ptr %109, align 8, !tbaa !10, !alias.scope !46, !noalias !49
  %111 = fmul contract double %110, -2.000000e-01
  %112 = tail call contract double @__nv_cos(double noundef %111) #9
  %113 = tail call contract double @__nv_sin(double noundef %111) #9
  %114 = fmul contract double %53, %112
  %115 = fmul contract double %55, %113
  %116 = fsub contract double %114, %115
  %117 = fmul contract double %53, %113
  %118 = fmul contract double %55, %112
  %119 = fadd contract double %118, %117
  br label %125

120:                                              ; preds = %33
  %121 = getelementptr i8, ptr %78, i64 16
  %122 = load double, ptr %121, align 8, !tbaa !10, !alias.scope !35, !noalias !38
  %123 = fmul contract double %122, 1.000000e-02
  %124 = fadd contract double %123, 2.000000e-02
  br label %125

125:                                              ; preds = %120, %108, %96
  %126 = phi double [ undef, %120 ], [ %111, %108 ], [ undef, %96 ]
  %127 = phi double [ undef, %120 ], [ undef, %108 ], [ %100, %96 ]
  %128 = phi double [ %124, %120 ], [ 0.000000e+00, %108 ], [ 0.000000e+00, %96 ]
  %129 = phi double [ %53, %120 ], [ %116, %108 ], [ %104, %96 ]
  %130 = phi double [ %55, %120 ], [ %119, %108 ], [ %107, %96 ]
  %131 = fsub contract double %129, %73
  %132 = fsub contract double %130, %75
  %133 = fmul contract double %91, %131
  %134 = fmul contract double %93, %132
  %135 = fsub contract double %133, %134
  %136 = fmul contract double %91, %132
  %137 = fmul contract double %93, %131
  %138 = fadd contract double %137, %136
  %139 = fmul contract double %129, 0.000000e+00
  %140 = fmul contract double %128, %130
  %141 = fsub contract double %139, %140
  %142 = fmul contract double %130, 0.000000e+00
  %143 = fmul contract double %128, %129
  %144 = fadd contract double %143, %142
  %145 = fadd contract double %141, %135
  %146 = fadd contract double %144, %138
  %147 = fmul contract double %129, %145
  %148 = fmul contract double %130, %146
  %149 = fadd contract double %147, %148
  %150 = fmul contract double %130, %145
  %151 = fmul contract double %129, %146
  %152 = fsub contract double %150, %151
  %153 = fmul contract double %73, 0.000000e+00
  %154 = fmul contract double %75, %128
  %155 = fsub contract double %153, %154
  %156 = fmul contract double %75, 0.000000e+00
  %157 = fmul contract double %73, %128
  %158 = fadd contract double %156, %157
  %159 = fsub contract double %155, %135
  %160 = fsub contract double %158, %138
  %161 = fmul contract double %73, %159
  %162 = fmul contract double %75, %160
  %163 = fadd contract double %161, %162
  %164 = fmul contract double %75, %159
  %165 = fmul contract double %73, %160
  %166 = fsub contract double %164, %165
  br label %167

167:                                              ; preds = %125, %31
  %168 = phi double [ undef, %31 ], [ %128, %125 ]
  %169 = phi double [ undef, %31 ], [ %126, %125 ]
  %170 = phi double [ undef, %31 ], [ %127, %125 ]
  %171 = phi double [ undef, %31 ], [ %46, %125 ]
  %172 = phi double [ undef, %31 ], [ %51, %125 ]
  %173 = phi double [ undef, %31 ], [ %66, %125 ]
  %174 = phi double [ undef, %31 ], [ %71, %125 ]
  %175 = phi double [ undef, %31 ], [ %85, %125 ]
  %176 = phi double [ undef, %31 ], [ %80, %125 ]
  %177 = phi i64 [ %32, %31 ], [ %38, %125 ]
  %178 = phi double [ 0.000000e+00, %31 ], [ %166, %125 ]
  %179 = phi double [ 0.000000e+00, %31 ], [ %163, %125 ]
  %180 = phi double [ 0.000000e+00, %31 ], [ %152, %125 ]
  %181 = phi double [ 0.000000e+00, %31 ], [ %149, %125 ]
  %182 = mul i32 %24, %15
  %183 = shl i32 %182, 2
  %184 = sext i32 %183 to i64
  %185 = getelementptr inbounds double, ptr %10, i64 %184
  %186 = getelementptr inbounds double, ptr %185, i64 %177
  store double %181, ptr %186, align 8, !tbaa !10, !alias.scope !51, !noalias !54
  %187 = sext i32 %15 to i64
  %188 = getelementptr inbounds double, ptr %186, i64 %187
  store double %180, ptr %188, align 8, !tbaa !10, !alias.scope !51, !noalias !54
  %189 = shl nsw i32 %15, 1
  %190 = sext i32 %189 to i64
  %191 = getelementptr inbounds double, ptr %186, i64 %190
  store double %179, ptr %191, align 8, !tbaa !10, !alias.scope !51, !noalias !54
  %192 = mul nsw i32 %15, 3
  %193 = sext i32 %192 to i64
  %194 = getelementptr inbounds double, ptr %186, i64 %193
  store double %178, ptr %194, align 8, !tbaa !10, !alias.scope !51, !noalias !54
  %195 = fmul contract double %181, %181
  %196 = fmul contract double %180, %180
  %197 = fadd contract double %196, %195
  %198 = fmul contract double %16, %16
  %199 = fcmp contract ugt double %197, %198
  br i1 %199, label %200, label %205

200:                                              ; preds = %167
  %201 = tail call contract double @__nv_sqrt(double noundef %197) #9
  %202 = fdiv contract double %201, %16
  %203 = fadd contract double %202, -1.000000e+00
  %204 = fmul contract double %203, %203
  br label %205

205:                                              ; preds = %200, %167
  %206 = phi double [ %204, %200 ], [ 0.000000e+00, %167 ]
  %207 = fmul contract double %179, %179
  %208 = fmul contract double %178, %178
  %209 = fadd contract double %208, %207
  %210 = fcmp contract ugt double %209, %198
  br i1 %210, label %211, label %1114

211:                                              ; preds = %205
  %212 = tail call contract double @__nv_sqrt(double noundef %209) #9
  %213 = fdiv contract double %212, %16
  %214 = fadd contract double %213, -1.000000e+00
  %215 = fmul contract double %214, %214
  br label %1114

216:                                              ; preds = %348, %321, %305
  %217 = phi double [ %482, %348 ], [ %337, %321 ], [ %311, %305 ]
  %218 = phi double [ %474, %348 ], [ %333, %321 ], [ %307, %305 ]
  %219 = tail call contract double @__nv_exp(double noundef %176) #9
  %220 = fmul contract double %219, 2.000000e-02
  %221 = fmul contract double %220, %220
  %222 = tail call contract double @__nv_exp(double noundef %175) #9
  %223 = fmul contract double %222, 1.200000e-01
  %224 = fmul contract double %223, %223
  %225 = fadd contract double %221, %224
  %226 = fdiv fast double %464, %225
  %227 = fmul fast double %226, %223
  %228 = fdiv fast double %468, %225
  %229 = fmul fast double %228, %220
  %230 = fsub fast double %227, %229
  %231 = fdiv fast double %230, %225
  %232 = fmul fast double %222, 2.400000e-01
  %233 = fmul fast double %232, %231
  %234 = fsub fast double %233, %226
  %235 = fmul fast double %219, 4.000000e-02
  %236 = fmul fast double %235, %231
  %237 = fadd fast double %236, %228
  %238 = tail call fast double @__nv_exp(double %175)
  %239 = fmul fast double %238, 6.000000e-02
  %240 = fmul fast double %239, %234
  %241 = mul nsw i32 %23, 3
  %242 = sext i32 %241 to i64
  %243 = getelementptr inbounds double, ptr %3, i64 %242
  %244 = getelementptr i8, ptr %243, i64 8
  %245 = atomicrmw fadd ptr %244, double %240 monotonic, align 8
  %246 = tail call fast double @__nv_exp(double %176)
  %247 = fmul fast double %246, 1.000000e-02
  %248 = fmul fast double %247, %237
  %249 = atomicrmw fadd ptr %243, double %248 monotonic, align 8
  %250 = tail call contract double @__nv_sin(double noundef %174) #9
  %251 = fmul fast double %250, %478
  %252 = fmul fast double %478, %173
  %253 = tail call fast double @__nv_cos(double %174)
  %254 = fmul fast double %252, %253
  %255 = fmul fast double %486, %173
  %256 = tail call contract double @__nv_cos(double noundef %174) #9
  %257 = fmul fast double %256, %486
  %258 = fadd fast double %257, %251
  %259 = tail call fast double @__nv_sin(double %174)
  %260 = fmul fast double %255, %259
  %261 = fsub fast double %254, %260
  %262 = fmul fast double %261, 1.500000e-01
  %263 = shl nuw nsw i32 %24, 1
  %264 = mul nsw i32 %263, %14
  %265 = sext i32 %264 to i64
  %266 = getelementptr inbounds double, ptr %1, i64 %265
  %267 = getelementptr inbounds i32, ptr %6, i64 %545
  %268 = load i32, ptr %267, align 4, !tbaa !6, !alias.scope !18, !noalias !21, !invariant.group !23
  %269 = add nsw i32 %268, 1
  %270 = getelementptr inbounds i32, ptr %7, i64 %545
  %271 = load i32, ptr %270, align 4, !tbaa !6, !alias.scope !29, !noalias !32, !invariant.group !34
  %272 = add nsw i32 %269, %271
  %273 = srem i32 %272, %14
  %274 = shl nsw i32 %273, 1
  %275 = or disjoint i32 %274, 1
  %276 = sext i32 %275 to i64
  %277 = getelementptr inbounds double, ptr %266, i64 %276
  %278 = atomicrmw fadd ptr %277, double %262 monotonic, align 8
  %279 = fmul fast double %258, 5.000000e-02
  %280 = sext i32 %274 to i64
  %281 = getelementptr inbounds double, ptr %266, i64 %280
  %282 = atomicrmw fadd ptr %281, double %279 monotonic, align 8
  %283 = tail call contract double @__nv_sin(double noundef %172) #9
  %284 = fmul fast double %283, %218
  %285 = fmul fast double %218, %171
  %286 = tail call fast double @__nv_cos(double %172)
  %287 = fmul fast double %285, %286
  %288 = fmul fast double %217, %171
  %289 = tail call contract double @__nv_cos(double noundef %172) #9
  %290 = fmul fast double %289, %217
  %291 = fadd fast double %290, %284
  %292 = tail call fast double @__nv_sin(double %172)
  %293 = fmul fast double %288, %292
  %294 = fsub fast double %287, %293
  %295 = fmul fast double %294, 1.500000e-01
  %296 = shl nsw i32 %268, 1
  %297 = or disjoint i32 %296, 1
  %298 = sext i32 %297 to i64
  %299 = getelementptr inbounds double, ptr %266, i64 %298
  %300 = atomicrmw fadd ptr %299, double %295 monotonic, align 8
  %301 = fmul fast double %291, 5.000000e-02
  %302 = sext i32 %296 to i64
  %303 = getelementptr inbounds double, ptr %266, i64 %302
  %304 = atomicrmw fadd ptr %303, double %301 monotonic, align 8
  br label %1126

305:                                              ; preds = %416
  %306 = fdiv contract double 1.000000e+00, %170
  %307 = fmul fast double %474, %306
  %308 = tail call contract double @__nv_sin(double noundef %172) #9
  %309 = fmul contract double %171, %308
  %310 = fmul fast double %309, %474
  %311 = fmul fast double %482, %306
  %312 = tail call contract double @__nv_cos(double noundef %172) #9
  %313 = fmul contract double %171, %312
  %314 = fmul fast double %313, %482
  %315 = fadd fast double %314, %310
  %316 = fmul fast double %306, -1.000000e-01
  %317 = fmul fast double %316, %315
  %318 = fdiv fast double %317, %170
  %319 = getelementptr inbounds double, ptr %5, i64 %545
  %320 = atomicrmw fadd ptr %319, double %318 monotonic, align 8
  br label %216

321:                                              ; preds = %416
  %322 = tail call contract double @__nv_cos(double noundef %169) #9
  %323 = fmul fast double %322, %474
  %324 = tail call contract double @__nv_sin(double noundef %172) #9
  %325 = fmul contract double %171, %324
  %326 = fmul fast double %325, %474
  %327 = tail call contract double @__nv_sin(double noundef %169) #9
  %328 = fmul fast double %327, %474
  %329 = tail call contract double @__nv_cos(double noundef %172) #9
  %330 = fmul contract double %171, %329
  %331 = fmul fast double %330, %474
  %332 = fmul fast double %327, %482
  %333 = fsub fast double %323, %332
  %334 = fmul fast double %325, %482
  %335 = fsub fast double %331, %334
  %336 = fmul fast double %322, %482
  %337 = fadd fast double %328, %336
  %338 = fmul fast double %330, %482
  %339 = fadd fast double %338, %326
  %340 = tail call fast double @__nv_cos(double %169)
  %341 = fmul fast double %335, %340
  %342 = tail call fast double @__nv_sin(double %169)
  %343 = fmul fast double %339, %342
  %344 = fsub fast double %341, %343
  %345 = fmul fast double %344, -2.000000e-01
  %346 = getelementptr inbounds double, ptr %5, i64 %545
  %347 = atomicrmw fadd ptr %346, double %345 monotonic, align 8
  br label %216

348:                                              ; preds = %416
  %349 = fmul fast double %434, %367
  %350 = fmul fast double %452, %399
  %351 = fmul fast double %437, %364
  %352 = fmul fast double %455, %417
  %353 = fadd fast double %352, %351
  %354 = fadd fast double %350, %349
  %355 = fsub fast double %354, %353
  %356 = fmul fast double %355, 1.000000e-02
  %357 = mul nsw i32 %23, 3
  %358 = sext i32 %357 to i64
  %359 = getelementptr inbounds double, ptr %3, i64 %358
  %360 = getelementptr i8, ptr %359, i64 16
  %361 = atomicrmw fadd ptr %360, double %356 monotonic, align 8
  br label %216

362:                                              ; preds = %541
  %363 = tail call contract double @__nv_sin(double noundef %174) #9
  %364 = fmul contract double %173, %363
  %365 = fmul contract double %364, 0.000000e+00
  %366 = tail call contract double @__nv_cos(double noundef %174) #9
  %367 = fmul contract double %173, %366
  %368 = fmul contract double %168, %367
  %369 = fadd contract double %365, %368
  %370 = tail call contract double @__nv_exp(double noundef %175) #9
  %371 = fmul contract double %370, 1.200000e-01
  %372 = fneg contract double %371
  %373 = tail call contract double @__nv_exp(double noundef %176) #9
  %374 = fmul contract double %373, 2.000000e-02
  %375 = fmul contract double %374, %374
  %376 = fmul contract double %371, %371
  %377 = fadd contract double %376, %375
  %378 = fdiv contract double %372, %377
  %379 = getelementptr inbounds i32, ptr %8, i64 %545
  %380 = load i32, ptr %379, align 4, !tbaa !6, !alias.scope !40, !noalias !43, !invariant.group !45
  %381 = tail call contract double @__nv_cos(double noundef %172) #9
  %382 = fmul contract double %171, %381
  switch i32 %380, label %398 [
    i32 0, label %383
    i32 1, label %390
  ]

383:                                              ; preds = %362
  %384 = fdiv contract double 1.000000e+00, %170
  %385 = fmul contract double %384, %382
  %386 = tail call contract double @__nv_sin(double noundef %172) #9
  %387 = fmul contract double %171, %386
  %388 = fmul contract double %387, 0.000000e+00
  %389 = fsub contract double %385, %388
  br label %398

390:                                              ; preds = %362
  %391 = tail call contract double @__nv_cos(double noundef %169) #9
  %392 = fmul contract double %382, %391
  %393 = tail call contract double @__nv_sin(double noundef %172) #9
  %394 = fmul contract double %171, %393
  %395 = tail call contract double @__nv_sin(double noundef %169) #9
  %396 = fmul contract double %394, %395
  %397 = fsub contract double %392, %396
  br label %398

398:                                              ; preds = %390, %383, %362
  %399 = phi fast double [ %389, %383 ], [ %397, %390 ], [ %382, %362 ]
  %400 = fsub contract double %399, %367
  %401 = fmul contract double %378, %400
  %402 = fdiv contract double %374, %377
  %403 = tail call contract double @__nv_sin(double noundef %172) #9
  %404 = fmul contract double %171, %403
  switch i32 %380, label %416 [
    i32 0, label %405
    i32 1, label %410
  ]

405:                                              ; preds = %398
  %406 = fmul contract double %382, 0.000000e+00
  %407 = fdiv contract double 1.000000e+00, %170
  %408 = fmul contract double %407, %404
  %409 = fadd contract double %406, %408
  br label %416

410:                                              ; preds = %398
  %411 = tail call contract double @__nv_cos(double noundef %169) #9
  %412 = fmul contract double %404, %411
  %413 = tail call contract double @__nv_sin(double noundef %169) #9
  %414 = fmul contract double %382, %413
  %415 = fadd contract double %412, %414
  br label %416

416:                                              ; preds = %410, %405, %398
  %417 = phi fast double [ %409, %405 ], [ %415, %410 ], [ %404, %398 ]
  %418 = fsub contract double %417, %364
  %419 = fmul contract double %402, %418
  %420 = fadd contract double %401, %419
  %421 = fsub contract double %369, %420
  %422 = fmul contract double %367, 0.000000e+00
  %423 = fmul contract double %168, %364
  %424 = fsub contract double %422, %423
  %425 = fmul contract double %402, %400
  %426 = fmul contract double %378, %418
  %427 = fsub contract double %425, %426
  %428 = fsub contract double %424, %427
  %429 = fmul fast double %428, %552
  %430 = fmul fast double %364, %552
  %431 = fmul fast double %421, %558
  %432 = fmul fast double %364, %558
  %433 = fmul fast double %367, %552
  %434 = fsub fast double %432, %433
  %435 = fmul fast double %428, %558
  %436 = fmul fast double %367, %558
  %437 = fadd fast double %436, %430
  %438 = fmul fast double %434, %168
  %439 = fmul contract double %168, %399
  %440 = tail call contract double @llvm.copysign.f64(double 0.000000e+00, double %417)
  %441 = fadd contract double %439, %440
  %442 = fadd contract double %441, %420
  %443 = tail call contract double @llvm.copysign.f64(double 0.000000e+00, double %399)
  %444 = fmul contract double %168, %417
  %445 = fsub contract double %443, %444
  %446 = fadd contract double %445, %427
  %447 = fmul fast double %446, %561
  %448 = fmul fast double %417, %561
  %449 = fmul fast double %442, %565
  %450 = fmul fast double %417, %565
  %451 = fmul fast double %399, %561
  %452 = fsub fast double %450, %451
  %453 = fmul fast double %446, %565
  %454 = fmul fast double %399, %565
  %455 = fadd fast double %448, %454
  %456 = fsub fast double %452, %434
  %457 = fsub fast double %455, %437
  %458 = fmul fast double %452, %168
  %459 = fmul fast double %456, %400
  %460 = fmul fast double %456, %378
  %461 = fmul fast double %456, %418
  %462 = fmul fast double %456, %402
  %463 = fmul fast double %457, %418
  %464 = fsub fast double %459, %463
  %465 = fmul fast double %457, %378
  %466 = fsub fast double %462, %465
  %467 = fmul fast double %457, %400
  %468 = fadd fast double %461, %467
  %469 = fmul fast double %457, %402
  %470 = fadd fast double %460, %469
  %471 = fmul fast double %455, %168
  %472 = fsub fast double %449, %471
  %473 = fadd fast double %472, %447
  %474 = fadd fast double %473, %466
  %475 = fmul fast double %437, %168
  %476 = fadd fast double %431, %429
  %477 = fadd fast double %475, %466
  %478 = fsub fast double %476, %477
  %479 = fadd fast double %453, %458
  %480 = fadd fast double %479, %470
  %481 = fmul fast double %442, %561
  %482 = fsub fast double %480, %481
  %483 = fadd fast double %435, %438
  %484 = fmul fast double %421, %552
  %485 = fadd fast double %470, %484
  %486 = fsub fast double %483, %485
  switch i32 %380, label %348 [
    i32 0, label %305
    i32 1, label %321
  ]

487:                                              ; preds = %873, %702
  %488 = phi double [ %704, %702 ], [ 0.000000e+00, %873 ]
  %489 = phi double [ %703, %702 ], [ 0.000000e+00, %873 ]
  %490 = phi double [ %719, %702 ], [ 0.000000e+00, %873 ]
  %491 = sext i32 %23 to i64
  br i1 %30, label %541, label %492

492:                                              ; preds = %487
  %493 = getelementptr inbounds i32, ptr %8, i64 %491
  %494 = load i32, ptr %493, align 4, !tbaa !6, !alias.scope !40, !noalias !43, !invariant.group !45
  br label %495

495:                                              ; preds = %492, %874
  %496 = phi i64 [ %491, %492 ], [ %833, %874 ]
  %497 = phi i32 [ %494, %492 ], [ %835, %874 ]
  %498 = phi double [ %490, %492 ], [ 0.000000e+00, %874 ]
  %499 = phi double [ %489, %492 ], [ %855, %874 ]
  %500 = phi double [ %488, %492 ], [ %889, %874 ]
  %501 = tail call contract double @__nv_sin(double noundef %172) #9
  %502 = fmul contract double %171, %501
  switch i32 %497, label %646 [
    i32 0, label %631
    i32 1, label %638
  ]

503:                                              ; preds = %655, %650, %646
  %504 = phi double [ %654, %650 ], [ %660, %655 ], [ %649, %646 ]
  %505 = fmul contract double %504, 0.000000e+00
  %506 = fmul contract double %168, %647
  %507 = fsub contract double %505, %506
  %508 = tail call contract double @__nv_exp(double noundef %176) #9
  %509 = fmul contract double %508, 2.000000e-02
  %510 = fmul contract double %509, %509
  %511 = tail call contract double @__nv_exp(double noundef %175) #9
  %512 = fmul contract double %511, 1.200000e-01
  %513 = fmul contract double %512, %512
  %514 = fadd contract double %510, %513
  %515 = fdiv contract double %509, %514
  %516 = tail call contract double @__nv_cos(double noundef %174) #9
  %517 = fmul contract double %173, %516
  %518 = fsub contract double %504, %517
  %519 = fmul contract double %518, %515
  %520 = fneg contract double %512
  %521 = fdiv contract double %520, %514
  %522 = tail call contract double @__nv_sin(double noundef %174) #9
  %523 = fmul contract double %173, %522
  %524 = fsub contract double %647, %523
  %525 = fmul contract double %521, %524
  %526 = fsub contract double %519, %525
  %527 = fadd contract double %507, %526
  %528 = fmul contract double %647, %527
  %529 = fmul contract double %168, %504
  %530 = fmul contract double %647, 0.000000e+00
  %531 = fadd contract double %530, %529
  %532 = fmul contract double %518, %521
  %533 = fmul contract double %515, %524
  %534 = fadd contract double %532, %533
  %535 = fadd contract double %531, %534
  %536 = fmul contract double %504, %535
  %537 = fsub contract double %528, %536
  %538 = fmul fast double %498, %537
  %539 = tail call contract double @__nv_cos(double noundef %172) #9
  %540 = fmul contract double %171, %539
  switch i32 %497, label %581 [
    i32 0, label %566
    i32 1, label %573
  ]

541:                                              ; preds = %487, %597
  %542 = phi double [ %498, %597 ], [ %490, %487 ]
  %543 = phi double [ %499, %597 ], [ %489, %487 ]
  %544 = phi double [ %500, %597 ], [ %488, %487 ]
  %545 = phi i64 [ %496, %597 ], [ %491, %487 ]
  %546 = phi double [ %538, %597 ], [ 0.000000e+00, %487 ]
  %547 = phi fast double [ %630, %597 ], [ 0.000000e+00, %487 ]
  %548 = getelementptr inbounds double, ptr %11, i64 %184
  %549 = getelementptr inbounds double, ptr %548, i64 %545
  %550 = getelementptr inbounds double, ptr %549, i64 %193
  %551 = load double, ptr %550, align 8, !tbaa !10, !alias.scope !54, !noalias !51
  store double 0.000000e+00, ptr %550, align 8, !tbaa !10, !alias.scope !54, !noalias !51
  %552 = fadd fast double %551, %543
  %553 = getelementptr inbounds double, ptr %549, i64 %190
  %554 = load double, ptr %553, align 8, !tbaa !10, !alias.scope !54, !noalias !51
  store double 0.000000e+00, ptr %553, align 8, !tbaa !10, !alias.scope !54, !noalias !51
  %555 = fmul fast double %816, 2.000000e+00
  %556 = fmul fast double %555, %544
  %557 = fadd fast double %554, %1125
  %558 = fadd fast double %557, %556
  %559 = getelementptr inbounds double, ptr %549, i64 %187
  %560 = load double, ptr %559, align 8, !tbaa !10, !alias.scope !54, !noalias !51
  store double 0.000000e+00, ptr %559, align 8, !tbaa !10, !alias.scope !54, !noalias !51
  %561 = fadd fast double %560, %546
  %562 = load double, ptr %549, align 8, !tbaa !10, !alias.scope !54, !noalias !51
  store double 0.000000e+00, ptr %549, align 8, !tbaa !10, !alias.scope !54, !noalias !51
  %563 = fmul fast double %542, %547
  %564 = fadd fast double %563, %1125
  %565 = fadd fast double %564, %562
  br i1 %30, label %1126, label %362

566:                                              ; preds = %503
  %567 = fdiv contract double 1.000000e+00, %170
  %568 = fmul contract double %567, %540
  %569 = tail call contract double @__nv_sin(double noundef %172) #9
  %570 = fmul contract double %171, %569
  %571 = fmul contract double %570, 0.000000e+00
  %572 = fsub contract double %568, %571
  br label %581

573:                                              ; preds = %503
  %574 = tail call contract double @__nv_cos(double noundef %169) #9
  %575 = fmul contract double %540, %574
  %576 = tail call contract double @__nv_sin(double noundef %172) #9
  %577 = fmul contract double %171, %576
  %578 = tail call contract double @__nv_sin(double noundef %169) #9
  %579 = fmul contract double %577, %578
  %580 = fsub contract double %575, %579
  br label %581

581:                                              ; preds = %573, %566, %503
  %582 = phi double [ %572, %566 ], [ %580, %573 ], [ %540, %503 ]
  %583 = fmul contract double %582, 0.000000e+00
  %584 = tail call contract double @__nv_sin(double noundef %172) #9
  %585 = fmul contract double %171, %584
  switch i32 %497, label %597 [
    i32 0, label %586
    i32 1, label %591
  ]

586:                                              ; preds = %581
  %587 = fmul contract double %540, 0.000000e+00
  %588 = fdiv contract double 1.000000e+00, %170
  %589 = fmul contract double %588, %585
  %590 = fadd contract double %587, %589
  br label %597

591:                                              ; preds = %581
  %592 = tail call contract double @__nv_cos(double noundef %169) #9
  %593 = fmul contract double %585, %592
  %594 = tail call contract double @__nv_sin(double noundef %169) #9
  %595 = fmul contract double %540, %594
  %596 = fadd contract double %593, %595
  br label %597

597:                                              ; preds = %591, %586, %581
  %598 = phi double [ %590, %586 ], [ %596, %591 ], [ %585, %581 ]
  %599 = fmul contract double %168, %598
  %600 = fsub contract double %583, %599
  %601 = tail call contract double @__nv_exp(double noundef %176) #9
  %602 = fmul contract double %601, 2.000000e-02
  %603 = fmul contract double %602, %602
  %604 = tail call contract double @__nv_exp(double noundef %175) #9
  %605 = fmul contract double %604, 1.200000e-01
  %606 = fmul contract double %605, %605
  %607 = fadd contract double %603, %606
  %608 = fdiv contract double %602, %607
  %609 = tail call contract double @__nv_cos(double noundef %174) #9
  %610 = fmul contract double %173, %609
  %611 = fsub contract double %582, %610
  %612 = fmul contract double %611, %608
  %613 = fneg contract double %605
  %614 = fdiv contract double %613, %607
  %615 = tail call contract double @__nv_sin(double noundef %174) #9
  %616 = fmul contract double %173, %615
  %617 = fsub contract double %598, %616
  %618 = fmul contract double %614, %617
  %619 = fsub contract double %612, %618
  %620 = fadd contract double %600, %619
  %621 = fmul contract double %582, %620
  %622 = fmul contract double %168, %582
  %623 = fmul contract double %598, 0.000000e+00
  %624 = fadd contract double %622, %623
  %625 = fmul contract double %611, %614
  %626 = fmul contract double %608, %617
  %627 = fadd contract double %625, %626
  %628 = fadd contract double %624, %627
  %629 = fmul contract double %598, %628
  %630 = fadd contract double %621, %629
  br label %541

631:                                              ; preds = %495
  %632 = tail call contract double @__nv_cos(double noundef %172) #9
  %633 = fmul contract double %171, %632
  %634 = fmul contract double %633, 0.000000e+00
  %635 = fdiv contract double 1.000000e+00, %170
  %636 = fmul contract double %635, %502
  %637 = fadd contract double %636, %634
  br label %646

638:                                              ; preds = %495
  %639 = tail call contract double @__nv_cos(double noundef %169) #9
  %640 = fmul contract double %502, %639
  %641 = tail call contract double @__nv_cos(double noundef %172) #9
  %642 = fmul contract double %171, %641
  %643 = tail call contract double @__nv_sin(double noundef %169) #9
  %644 = fmul contract double %642, %643
  %645 = fadd contract double %640, %644
  br label %646

646:                                              ; preds = %638, %631, %495
  %647 = phi double [ %637, %631 ], [ %645, %638 ], [ %502, %495 ]
  %648 = tail call contract double @__nv_cos(double noundef %172) #9
  %649 = fmul contract double %171, %648
  switch i32 %497, label %503 [
    i32 0, label %650
    i32 1, label %655
  ]

650:                                              ; preds = %646
  %651 = fdiv contract double 1.000000e+00, %170
  %652 = fmul contract double %651, %649
  %653 = fmul contract double %502, 0.000000e+00
  %654 = fsub contract double %652, %653
  br label %503

655:                                              ; preds = %646
  %656 = tail call contract double @__nv_cos(double noundef %169) #9
  %657 = fmul contract double %649, %656
  %658 = tail call contract double @__nv_sin(double noundef %169) #9
  %659 = fmul contract double %502, %658
  %660 = fsub contract double %657, %659
  br label %503

661:                                              ; preds = %874
  %662 = tail call contract double @__nv_sin(double noundef %172) #9
  %663 = fmul contract double %171, %662
  switch i32 %835, label %800 [
    i32 0, label %785
    i32 1, label %792
  ]

664:                                              ; preds = %809, %804, %800
  %665 = phi double [ %808, %804 ], [ %814, %809 ], [ %803, %800 ]
  %666 = fmul contract double %665, 0.000000e+00
  %667 = fmul contract double %168, %801
  %668 = fsub contract double %666, %667
  %669 = tail call contract double @__nv_exp(double noundef %176) #9
  %670 = fmul contract double %669, 2.000000e-02
  %671 = fmul contract double %670, %670
  %672 = tail call contract double @__nv_exp(double noundef %175) #9
  %673 = fmul contract double %672, 1.200000e-01
  %674 = fmul contract double %673, %673
  %675 = fadd contract double %671, %674
  %676 = fdiv contract double %670, %675
  %677 = tail call contract double @__nv_cos(double noundef %174) #9
  %678 = fmul contract double %173, %677
  %679 = fsub contract double %665, %678
  %680 = fmul contract double %679, %676
  %681 = fneg contract double %673
  %682 = fdiv contract double %681, %675
  %683 = tail call contract double @__nv_sin(double noundef %174) #9
  %684 = fmul contract double %173, %683
  %685 = fsub contract double %801, %684
  %686 = fmul contract double %682, %685
  %687 = fsub contract double %680, %686
  %688 = fadd contract double %668, %687
  %689 = fmul contract double %801, %688
  %690 = fmul contract double %168, %665
  %691 = fmul contract double %801, 0.000000e+00
  %692 = fadd contract double %691, %690
  %693 = fmul contract double %679, %682
  %694 = fmul contract double %676, %685
  %695 = fadd contract double %693, %694
  %696 = fadd contract double %692, %695
  %697 = fmul contract double %665, %696
  %698 = fsub contract double %689, %697
  %699 = fmul contract double %698, %698
  %700 = tail call contract double @__nv_cos(double noundef %172) #9
  %701 = fmul contract double %171, %700
  switch i32 %835, label %735 [
    i32 0, label %720
    i32 1, label %727
  ]

702:                                              ; preds = %873, %751
  %703 = phi double [ %855, %751 ], [ 0.000000e+00, %873 ]
  %704 = phi double [ %889, %751 ], [ 0.000000e+00, %873 ]
  %705 = phi double [ %699, %751 ], [ 0.000000e+00, %873 ]
  %706 = phi fast double [ %784, %751 ], [ 0.000000e+00, %873 ]
  %707 = fmul contract double %706, %706
  %708 = fadd contract double %705, %707
  %709 = tail call contract double @__nv_sqrt(double noundef %708) #9
  %710 = fdiv contract double %709, %16
  %711 = fadd contract double %710, -1.000000e+00
  %712 = fcmp fast ueq double %708, 0.000000e+00
  %713 = tail call fast double @__nv_sqrt(double %708) #10
  %714 = fmul fast double %16, 2.000000e+00
  %715 = fmul fast double %714, %713
  %716 = fmul fast double %711, 4.000000e+00
  %717 = fmul fast double %716, %1124
  %718 = fdiv fast double %717, %715
  %719 = select i1 %712, double 0.000000e+00, double %718
  br label %487

720:                                              ; preds = %664
  %721 = fdiv contract double 1.000000e+00, %170
  %722 = fmul contract double %721, %701
  %723 = tail call contract double @__nv_sin(double noundef %172) #9
  %724 = fmul contract double %171, %723
  %725 = fmul contract double %724, 0.000000e+00
  %726 = fsub contract double %722, %725
  br label %735

727:                                              ; preds = %664
  %728 = tail call contract double @__nv_cos(double noundef %169) #9
  %729 = fmul contract double %701, %728
  %730 = tail call contract double @__nv_sin(double noundef %172) #9
  %731 = fmul contract double %171, %730
  %732 = tail call contract double @__nv_sin(double noundef %169) #9
  %733 = fmul contract double %731, %732
  %734 = fsub contract double %729, %733
  br label %735

735:                                              ; preds = %727, %720, %664
  %736 = phi double [ %726, %720 ], [ %734, %727 ], [ %701, %664 ]
  %737 = fmul contract double %736, 0.000000e+00
  %738 = tail call contract double @__nv_sin(double noundef %172) #9
  %739 = fmul contract double %171, %738
  switch i32 %835, label %751 [
    i32 0, label %740
    i32 1, label %745
  ]

740:                                              ; preds = %735
  %741 = fmul contract double %701, 0.000000e+00
  %742 = fdiv contract double 1.000000e+00, %170
  %743 = fmul contract double %742, %739
  %744 = fadd contract double %741, %743
  br label %751

745:                                              ; preds = %735
  %746 = tail call contract double @__nv_cos(double noundef %169) #9
  %747 = fmul contract double %739, %746
  %748 = tail call contract double @__nv_sin(double noundef %169) #9
  %749 = fmul contract double %701, %748
  %750 = fadd contract double %747, %749
  br label %751

751:                                              ; preds = %745, %740, %735
  %752 = phi double [ %744, %740 ], [ %750, %745 ], [ %739, %735 ]
  %753 = fmul contract double %168, %752
  %754 = fsub contract double %737, %753
  %755 = tail call contract double @__nv_exp(double noundef %176) #9
  %756 = fmul contract double %755, 2.000000e-02
  %757 = fmul contract double %756, %756
  %758 = tail call contract double @__nv_exp(double noundef %175) #9
  %759 = fmul contract double %758, 1.200000e-01
  %760 = fmul contract double %759, %759
  %761 = fadd contract double %757, %760
  %762 = fdiv contract double %756, %761
  %763 = tail call contract double @__nv_cos(double noundef %174) #9
  %764 = fmul contract double %173, %763
  %765 = fsub contract double %736, %764
  %766 = fmul contract double %765, %762
  %767 = fneg contract double %759
  %768 = fdiv contract double %767, %761
  %769 = tail call contract double @__nv_sin(double noundef %174) #9
  %770 = fmul contract double %173, %769
  %771 = fsub contract double %752, %770
  %772 = fmul contract double %768, %771
  %773 = fsub contract double %766, %772
  %774 = fadd contract double %754, %773
  %775 = fmul contract double %736, %774
  %776 = fmul contract double %168, %736
  %777 = fmul contract double %752, 0.000000e+00
  %778 = fadd contract double %776, %777
  %779 = fmul contract double %765, %768
  %780 = fmul contract double %762, %771
  %781 = fadd contract double %779, %780
  %782 = fadd contract double %778, %781
  %783 = fmul contract double %752, %782
  %784 = fadd contract double %775, %783
  br label %702

785:                                              ; preds = %661
  %786 = tail call contract double @__nv_cos(double noundef %172) #9
  %787 = fmul contract double %171, %786
  %788 = fmul contract double %787, 0.000000e+00
  %789 = fdiv contract double 1.000000e+00, %170
  %790 = fmul contract double %789, %663
  %791 = fadd contract double %790, %788
  br label %800

792:                                              ; preds = %661
  %793 = tail call contract double @__nv_cos(double noundef %169) #9
  %794 = fmul contract double %663, %793
  %795 = tail call contract double @__nv_cos(double noundef %172) #9
  %796 = fmul contract double %171, %795
  %797 = tail call contract double @__nv_sin(double noundef %169) #9
  %798 = fmul contract double %796, %797
  %799 = fadd contract double %794, %798
  br label %800

800:                                              ; preds = %792, %785, %661
  %801 = phi double [ %791, %785 ], [ %799, %792 ], [ %663, %661 ]
  %802 = tail call contract double @__nv_cos(double noundef %172) #9
  %803 = fmul contract double %171, %802
  switch i32 %835, label %664 [
    i32 0, label %804
    i32 1, label %809
  ]

804:                                              ; preds = %800
  %805 = fdiv contract double 1.000000e+00, %170
  %806 = fmul contract double %805, %803
  %807 = fmul contract double %663, 0.000000e+00
  %808 = fsub contract double %806, %807
  br label %664

809:                                              ; preds = %800
  %810 = tail call contract double @__nv_cos(double noundef %169) #9
  %811 = fmul contract double %803, %810
  %812 = tail call contract double @__nv_sin(double noundef %169) #9
  %813 = fmul contract double %663, %812
  %814 = fsub contract double %811, %813
  br label %664

815:                                              ; preds = %1114, %1014
  %816 = phi double [ %1029, %1014 ], [ 0.000000e+00, %1114 ]
  br i1 %30, label %873, label %817

817:                                              ; preds = %815
  %818 = tail call contract double @__nv_sin(double noundef %174) #9
  %819 = fmul contract double %173, %818
  %820 = tail call contract double @__nv_cos(double noundef %174) #9
  %821 = fmul contract double %173, %820
  %822 = fmul contract double %821, 0.000000e+00
  %823 = fmul contract double %168, %819
  %824 = fsub contract double %822, %823
  %825 = tail call contract double @__nv_exp(double noundef %176) #9
  %826 = fmul contract double %825, 2.000000e-02
  %827 = fmul contract double %826, %826
  %828 = tail call contract double @__nv_exp(double noundef %175) #9
  %829 = fmul contract double %828, 1.200000e-01
  %830 = fmul contract double %829, %829
  %831 = fadd contract double %827, %830
  %832 = fdiv contract double %826, %831
  %833 = sext i32 %23 to i64
  %834 = getelementptr inbounds i32, ptr %8, i64 %833
  %835 = load i32, ptr %834, align 4, !tbaa !6, !alias.scope !40, !noalias !43, !invariant.group !45
  %836 = tail call contract double @__nv_cos(double noundef %172) #9
  %837 = fmul contract double %171, %836
  switch i32 %835, label %939 [
    i32 0, label %924
    i32 1, label %931
  ]

838:                                              ; preds = %952, %947, %939
  %839 = phi double [ %951, %947 ], [ %957, %952 ], [ %946, %939 ]
  %840 = fsub contract double %839, %819
  %841 = fmul contract double %944, %840
  %842 = fsub contract double %942, %841
  %843 = fsub contract double %824, %842
  %844 = fmul contract double %819, %843
  %845 = fmul contract double %819, 0.000000e+00
  %846 = fmul contract double %168, %821
  %847 = fadd contract double %845, %846
  %848 = fmul contract double %944, %941
  %849 = fmul contract double %832, %840
  %850 = fadd contract double %848, %849
  %851 = fsub contract double %847, %850
  %852 = fmul contract double %821, %851
  %853 = fsub contract double %844, %852
  %854 = fmul fast double %816, 2.000000e+00
  %855 = fmul fast double %854, %853
  %856 = tail call contract double @__nv_cos(double noundef %174) #9
  %857 = fmul contract double %173, %856
  %858 = fmul contract double %857, 0.000000e+00
  %859 = tail call contract double @__nv_sin(double noundef %174) #9
  %860 = fmul contract double %173, %859
  %861 = fmul contract double %168, %860
  %862 = fsub contract double %858, %861
  %863 = tail call contract double @__nv_exp(double noundef %176) #9
  %864 = fmul contract double %863, 2.000000e-02
  %865 = fmul contract double %864, %864
  %866 = tail call contract double @__nv_exp(double noundef %175) #9
  %867 = fmul contract double %866, 1.200000e-01
  %868 = fmul contract double %867, %867
  %869 = fadd contract double %865, %868
  %870 = fdiv contract double %864, %869
  %871 = tail call contract double @__nv_cos(double noundef %172) #9
  %872 = fmul contract double %171, %871
  switch i32 %835, label %905 [
    i32 0, label %890
    i32 1, label %897
  ]

873:                                              ; preds = %815
  br i1 %199, label %702, label %487

874:                                              ; preds = %905, %913, %918
  %875 = phi double [ %917, %913 ], [ %923, %918 ], [ %912, %905 ]
  %876 = fsub contract double %875, %860
  %877 = fmul contract double %910, %876
  %878 = fsub contract double %908, %877
  %879 = fsub contract double %862, %878
  %880 = fmul contract double %857, %879
  %881 = fmul contract double %860, 0.000000e+00
  %882 = fmul contract double %168, %857
  %883 = fadd contract double %882, %881
  %884 = fmul contract double %910, %907
  %885 = fmul contract double %870, %876
  %886 = fadd contract double %884, %885
  %887 = fsub contract double %883, %886
  %888 = fmul contract double %860, %887
  %889 = fadd contract double %880, %888
  br i1 %199, label %661, label %495

890:                                              ; preds = %838
  %891 = fdiv contract double 1.000000e+00, %170
  %892 = fmul contract double %891, %872
  %893 = tail call contract double @__nv_sin(double noundef %172) #9
  %894 = fmul contract double %171, %893
  %895 = fmul contract double %894, 0.000000e+00
  %896 = fsub contract double %892, %895
  br label %905

897:                                              ; preds = %838
  %898 = tail call contract double @__nv_cos(double noundef %169) #9
  %899 = fmul contract double %872, %898
  %900 = tail call contract double @__nv_sin(double noundef %172) #9
  %901 = fmul contract double %171, %900
  %902 = tail call contract double @__nv_sin(double noundef %169) #9
  %903 = fmul contract double %901, %902
  %904 = fsub contract double %899, %903
  br label %905

905:                                              ; preds = %897, %890, %838
  %906 = phi double [ %896, %890 ], [ %904, %897 ], [ %872, %838 ]
  %907 = fsub contract double %906, %857
  %908 = fmul contract double %870, %907
  %909 = fneg contract double %867
  %910 = fdiv contract double %909, %869
  %911 = tail call contract double @__nv_sin(double noundef %172) #9
  %912 = fmul contract double %171, %911
  switch i32 %835, label %874 [
    i32 0, label %913
    i32 1, label %918
  ]

913:                                              ; preds = %905
  %914 = fmul contract double %872, 0.000000e+00
  %915 = fdiv contract double 1.000000e+00, %170
  %916 = fmul contract double %915, %912
  %917 = fadd contract double %914, %916
  br label %874

918:                                              ; preds = %905
  %919 = tail call contract double @__nv_cos(double noundef %169) #9
  %920 = fmul contract double %912, %919
  %921 = tail call contract double @__nv_sin(double noundef %169) #9
  %922 = fmul contract double %872, %921
  %923 = fadd contract double %920, %922
  br label %874

924:                                              ; preds = %817
  %925 = fdiv contract double 1.000000e+00, %170
  %926 = fmul contract double %925, %837
  %927 = tail call contract double @__nv_sin(double noundef %172) #9
  %928 = fmul contract double %171, %927
  %929 = fmul contract double %928, 0.000000e+00
  %930 = fsub contract double %926, %929
  br label %939

931:                                              ; preds = %817
  %932 = tail call contract double @__nv_cos(double noundef %169) #9
  %933 = fmul contract double %837, %932
  %934 = tail call contract double @__nv_sin(double noundef %172) #9
  %935 = fmul contract double %171, %934
  %936 = tail call contract double @__nv_sin(double noundef %169) #9
  %937 = fmul contract double %935, %936
  %938 = fsub contract double %933, %937
  br label %939

939:                                              ; preds = %931, %924, %817
  %940 = phi double [ %930, %924 ], [ %938, %931 ], [ %837, %817 ]
  %941 = fsub contract double %940, %821
  %942 = fmul contract double %832, %941
  %943 = fneg contract double %829
  %944 = fdiv contract double %943, %831
  %945 = tail call contract double @__nv_sin(double noundef %172) #9
  %946 = fmul contract double %171, %945
  switch i32 %835, label %838 [
    i32 0, label %947
    i32 1, label %952
  ]

947:                                              ; preds = %939
  %948 = fmul contract double %837, 0.000000e+00
  %949 = fdiv contract double 1.000000e+00, %170
  %950 = fmul contract double %949, %946
  %951 = fadd contract double %948, %950
  br label %838

952:                                              ; preds = %939
  %953 = tail call contract double @__nv_cos(double noundef %169) #9
  %954 = fmul contract double %946, %953
  %955 = tail call contract double @__nv_sin(double noundef %169) #9
  %956 = fmul contract double %837, %955
  %957 = fadd contract double %954, %956
  br label %838

958:                                              ; preds = %1114
  br i1 %30, label %1014, label %959

959:                                              ; preds = %958
  %960 = tail call contract double @__nv_sin(double noundef %174) #9
  %961 = fmul contract double %173, %960
  %962 = tail call contract double @__nv_cos(double noundef %174) #9
  %963 = fmul contract double %173, %962
  %964 = fmul contract double %963, 0.000000e+00
  %965 = fmul contract double %168, %961
  %966 = fsub contract double %964, %965
  %967 = tail call contract double @__nv_exp(double noundef %176) #9
  %968 = fmul contract double %967, 2.000000e-02
  %969 = fmul contract double %968, %968
  %970 = tail call contract double @__nv_exp(double noundef %175) #9
  %971 = fmul contract double %970, 1.200000e-01
  %972 = fmul contract double %971, %971
  %973 = fadd contract double %969, %972
  %974 = fdiv contract double %968, %973
  %975 = sext i32 %23 to i64
  %976 = getelementptr inbounds i32, ptr %8, i64 %975
  %977 = load i32, ptr %976, align 4, !tbaa !6, !alias.scope !40, !noalias !43, !invariant.group !45
  %978 = tail call contract double @__nv_cos(double noundef %172) #9
  %979 = fmul contract double %171, %978
  switch i32 %977, label %1095 [
    i32 0, label %1080
    i32 1, label %1087
  ]

980:                                              ; preds = %1108, %1103, %1095
  %981 = phi double [ %1107, %1103 ], [ %1113, %1108 ], [ %1102, %1095 ]
  %982 = fsub contract double %981, %961
  %983 = fmul contract double %1100, %982
  %984 = fsub contract double %1098, %983
  %985 = fsub contract double %966, %984
  %986 = fmul contract double %961, %985
  %987 = fmul contract double %961, 0.000000e+00
  %988 = fmul contract double %168, %963
  %989 = fadd contract double %987, %988
  %990 = fmul contract double %1100, %1097
  %991 = fmul contract double %974, %982
  %992 = fadd contract double %990, %991
  %993 = fsub contract double %989, %992
  %994 = fmul contract double %963, %993
  %995 = fsub contract double %986, %994
  %996 = fmul contract double %995, %995
  %997 = tail call contract double @__nv_cos(double noundef %174) #9
  %998 = fmul contract double %173, %997
  %999 = fmul contract double %998, 0.000000e+00
  %1000 = tail call contract double @__nv_sin(double noundef %174) #9
  %1001 = fmul contract double %173, %1000
  %1002 = fmul contract double %168, %1001
  %1003 = fsub contract double %999, %1002
  %1004 = tail call contract double @__nv_exp(double noundef %176) #9
  %1005 = fmul contract double %1004, 2.000000e-02
  %1006 = fmul contract double %1005, %1005
  %1007 = tail call contract double @__nv_exp(double noundef %175) #9
  %1008 = fmul contract double %1007, 1.200000e-01
  %1009 = fmul contract double %1008, %1008
  %1010 = fadd contract double %1006, %1009
  %1011 = fdiv contract double %1005, %1010
  %1012 = tail call contract double @__nv_cos(double noundef %172) #9
  %1013 = fmul contract double %171, %1012
  switch i32 %977, label %1045 [
    i32 0, label %1030
    i32 1, label %1037
  ]

1014:                                             ; preds = %958, %1064
  %1015 = phi double [ %996, %1064 ], [ 0.000000e+00, %958 ]
  %1016 = phi fast double [ %1079, %1064 ], [ 0.000000e+00, %958 ]
  %1017 = fmul contract double %1016, %1016
  %1018 = fadd contract double %1015, %1017
  %1019 = tail call contract double @__nv_sqrt(double noundef %1018) #9
  %1020 = fdiv contract double %1019, %16
  %1021 = fadd contract double %1020, -1.000000e+00
  %1022 = fmul fast double %1124, 2.000000e+00
  %1023 = fmul fast double %1022, %1021
  %1024 = fcmp fast ueq double %1018, 0.000000e+00
  %1025 = tail call fast double @__nv_sqrt(double %1018) #10
  %1026 = fmul fast double %16, 2.000000e+00
  %1027 = fmul fast double %1026, %1025
  %1028 = fdiv fast double %1023, %1027
  %1029 = select fast i1 %1024, double 0.000000e+00, double %1028
  br label %815

1030:                                             ; preds = %980
  %1031 = fdiv contract double 1.000000e+00, %170
  %1032 = fmul contract double %1031, %1013
  %1033 = tail call contract double @__nv_sin(double noundef %172) #9
  %1034 = fmul contract double %171, %1033
  %1035 = fmul contract double %1034, 0.000000e+00
  %1036 = fsub contract double %1032, %1035
  br label %1045

1037:                                             ; preds = %980
  %1038 = tail call contract double @__nv_cos(double noundef %169) #9
  %1039 = fmul contract double %1013, %1038
  %1040 = tail call contract double @__nv_sin(double noundef %172) #9
  %1041 = fmul contract double %171, %1040
  %1042 = tail call contract double @__nv_sin(double noundef %169) #9
  %1043 = fmul contract double %1041, %1042
  %1044 = fsub contract double %1039, %1043
  br label %1045

1045:                                             ; preds = %1037, %1030, %980
  %1046 = phi double [ %1036, %1030 ], [ %1044, %1037 ], [ %1013, %980 ]
  %1047 = fsub contract double %1046, %998
  %1048 = fmul contract double %1011, %1047
  %1049 = fneg contract double %1008
  %1050 = fdiv contract double %1049, %1010
  %1051 = tail call contract double @__nv_sin(double noundef %172) #9
  %1052 = fmul contract double %171, %1051
  switch i32 %977, label %1064 [
    i32 0, label %1053
    i32 1, label %1058
  ]

1053:                                             ; preds = %1045
  %1054 = fmul contract double %1013, 0.000000e+00
  %1055 = fdiv contract double 1.000000e+00, %170
  %1056 = fmul contract double %1055, %1052
  %1057 = fadd contract double %1054, %1056
  br label %1064

1058:                                             ; preds = %1045
  %1059 = tail call contract double @__nv_cos(double noundef %169) #9
  %1060 = fmul contract double %1052, %1059
  %1061 = tail call contract double @__nv_sin(double noundef %169) #9
  %1062 = fmul contract double %1013, %1061
  %1063 = fadd contract double %1060, %1062
  br label %1064

1064:                                             ; preds = %1058, %1053, %1045
  %1065 = phi double [ %1057, %1053 ], [ %1063, %1058 ], [ %1052, %1045 ]
  %1066 = fsub contract double %1065, %1001
  %1067 = fmul contract double %1050, %1066
  %1068 = fsub contract double %1048, %1067
  %1069 = fsub contract double %1003, %1068
  %1070 = fmul contract double %998, %1069
  %1071 = fmul contract double %1001, 0.000000e+00
  %1072 = fmul contract double %168, %998
  %1073 = fadd contract double %1072, %1071
  %1074 = fmul contract double %1050, %1047
  %1075 = fmul contract double %1011, %1066
  %1076 = fadd contract double %1074, %1075
  %1077 = fsub contract double %1073, %1076
  %1078 = fmul contract double %1001, %1077
  %1079 = fadd contract double %1070, %1078
  br label %1014

1080:                                             ; preds = %959
  %1081 = fdiv contract double 1.000000e+00, %170
  %1082 = fmul contract double %1081, %979
  %1083 = tail call contract double @__nv_sin(double noundef %172) #9
  %1084 = fmul contract double %171, %1083
  %1085 = fmul contract double %1084, 0.000000e+00
  %1086 = fsub contract double %1082, %1085
  br label %1095

1087:                                             ; preds = %959
  %1088 = tail call contract double @__nv_cos(double noundef %169) #9
  %1089 = fmul contract double %979, %1088
  %1090 = tail call contract double @__nv_sin(double noundef %172) #9
  %1091 = fmul contract double %171, %1090
  %1092 = tail call contract double @__nv_sin(double noundef %169) #9
  %1093 = fmul contract double %1091, %1092
  %1094 = fsub contract double %1089, %1093
  br label %1095

1095:                                             ; preds = %1087, %1080, %959
  %1096 = phi double [ %1086, %1080 ], [ %1094, %1087 ], [ %979, %959 ]
  %1097 = fsub contract double %1096, %963
  %1098 = fmul contract double %974, %1097
  %1099 = fneg contract double %971
  %1100 = fdiv contract double %1099, %973
  %1101 = tail call contract double @__nv_sin(double noundef %172) #9
  %1102 = fmul contract double %171, %1101
  switch i32 %977, label %980 [
    i32 0, label %1103
    i32 1, label %1108
  ]

1103:                                             ; preds = %1095
  %1104 = fmul contract double %979, 0.000000e+00
  %1105 = fdiv contract double 1.000000e+00, %170
  %1106 = fmul contract double %1105, %1102
  %1107 = fadd contract double %1104, %1106
  br label %980

1108:                                             ; preds = %1095
  %1109 = tail call contract double @__nv_cos(double noundef %169) #9
  %1110 = fmul contract double %1102, %1109
  %1111 = tail call contract double @__nv_sin(double noundef %169) #9
  %1112 = fmul contract double %979, %1111
  %1113 = fadd contract double %1110, %1112
  br label %980

1114:                                             ; preds = %205, %211
  %1115 = phi double [ %215, %211 ], [ 0.000000e+00, %205 ]
  %1116 = fadd contract double %206, %1115
  %1117 = fadd contract double %179, %181
  %1118 = fmul contract double %1117, %17
  %1119 = fadd contract double %1118, %1116
  %1120 = add nsw i32 %182, %23
  %1121 = sext i32 %1120 to i64
  %1122 = getelementptr inbounds double, ptr %12, i64 %1121
  store double %1119, ptr %1122, align 8, !tbaa !10, !alias.scope !56, !noalias !59
  %1123 = getelementptr inbounds double, ptr %13, i64 %1121
  %1124 = load double, ptr %1123, align 8, !tbaa !10, !alias.scope !59, !noalias !56
  store double 0.000000e+00, ptr %1123, align 8, !tbaa !10, !alias.scope !59, !noalias !56
  %1125 = fmul fast double %1124, %17
  br i1 %210, label %958, label %815

1126:                                             ; preds = %18, %216, %541
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_exp(double noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_cos(double noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_sin(double noundef) local_unnamed_addr #4

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local double @__nv_sqrt(double noundef) local_unnamed_addr #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.copysign.f64(double, double) #6

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="exp" "frame-pointer"="all" "implements"="llvm.exp.f64" "implements2"="exp" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="cos" "frame-pointer"="all" "implements"="llvm.cos.f64" "implements2"="cos" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sin" "frame-pointer"="all" "implements"="llvm.sin.f64" "implements2"="sin" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #5 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sqrt" "frame-pointer"="all" "implements"="llvm.sqrt.f64" "implements2"="sqrt" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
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
!23 = distinct !{}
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
!36 = distinct !{!36, !37, !"primal"}
!37 = distinct !{!37, !" diff: %"}
!38 = !{!39}
!39 = distinct !{!39, !37, !"shadow_0"}
!40 = !{!41}
!41 = distinct !{!41, !42, !"primal"}
!42 = distinct !{!42, !" diff: %"}
!43 = !{!44}
!44 = distinct !{!44, !42, !"shadow_0"}
!45 = distinct !{}
!46 = !{!47}
!47 = distinct !{!47, !48, !"primal"}
!48 = distinct !{!48, !" diff: %"}
!49 = !{!50}
!50 = distinct !{!50, !48, !"shadow_0"}
!51 = !{!52}
!52 = distinct !{!52, !53, !"primal"}
!53 = distinct !{!53, !" diff: %"}
!54 = !{!55}
!55 = distinct !{!55, !53, !"shadow_0"}
!56 = !{!57}
!57 = distinct !{!57, !58, !"primal"}
!58 = distinct !{!58, !" diff: %"}
!59 = !{!60}
!60 = distinct !{!60, !58, !"shadow_0"}
