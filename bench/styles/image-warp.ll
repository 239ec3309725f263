; ModuleID = 'image-warp.cu'
source_filename = "image-warp.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef writeonly %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = add i32 %9, %6
  %11 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %12 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %13 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %14 = mul nuw nsw i32 %12, %13
  %15 = add nuw nsw i32 %14, %11
  %16 = icmp slt i32 %10, %3
  %17 = icmp slt i32 %15, %4
  %18 = select i1 %16, i1 %17, i1 false
  br i1 %18, label %19, label %190

19:                                               ; preds = %5
  %20 = mul nsw i32 %15, %3
  %21 = add nsw i32 %20, %10
  %22 = sitofp i32 %10 to float
  %23 = shl nsw i32 %21, 1
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds float, ptr %1, i64 %24
  %26 = load float, ptr %25, align 4, !tbaa !6
  %27 = fmul contract float %26, 2.000000e+00
  %28 = fadd contract float %27, %22
  %29 = uitofp nneg i32 %15 to float
  %30 = or disjoint i32 %23, 1
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds float, ptr %1, i64 %31
  %33 = load float, ptr %32, align 4, !tbaa !6
  %34 = fmul contract float %33, 2.000000e+00
  %35 = fadd contract float %34, %29
  %36 = tail call contract float @llvm.floor.f32(float %28)
  %37 = fptosi float %36 to i32
  %38 = tail call contract float @llvm.floor.f32(float %35)
  %39 = fptosi float %38 to i32
  %40 = sitofp i32 %37 to float
  %41 = fsub contract float %28, %40
  %42 = sitofp i32 %39 to float
  %43 = fsub contract float %35, %42
  %44 = fsub contract float 1.000000e+00, %43
  %45 = fsub contract float 1.000000e+00, %41
  %46 = or i32 %39, %37
  %47 = icmp sgt i32 %46, -1
  %48 = icmp slt i32 %37, %3
  %49 = and i1 %48, %47
  %50 = icmp slt i32 %39, %4
  %51 = and i1 %50, %49
  %52 = add nsw i32 %37, 1
  %53 = or i32 %52, %39
  %54 = icmp sgt i32 %53, -1
  %55 = icmp slt i32 %52, %3
  %56 = and i1 %55, %54
  %57 = and i1 %50, %56
  %58 = add nsw i32 %39, 1
  %59 = or i32 %58, %37
  %60 = icmp sgt i32 %59, -1
  %61 = and i1 %48, %60
  %62 = icmp slt i32 %58, %4
  %63 = and i1 %62, %61
  %64 = or i32 %58, %52
  %65 = icmp sgt i32 %64, -1
  %66 = and i1 %55, %65
  %67 = and i1 %62, %66
  %68 = mul nsw i32 %21, 3
  %69 = mul nsw i32 %39, %3
  %70 = add nuw nsw i32 %69, %37
  %71 = mul nsw i32 %70, 3
  %72 = add nuw nsw i32 %69, %52
  %73 = mul nsw i32 %72, 3
  %74 = mul nsw i32 %58, %3
  %75 = add nuw nsw i32 %74, %37
  %76 = mul nsw i32 %75, 3
  %77 = add nuw nsw i32 %74, %52
  %78 = mul nsw i32 %77, 3
  br i1 %51, label %79, label %83

79:                                               ; preds = %19
  %80 = sext i32 %71 to i64
  %81 = getelementptr inbounds float, ptr %0, i64 %80
  %82 = load float, ptr %81, align 4, !tbaa !6
  br label %83

83:                                               ; preds = %79, %19
  %84 = phi float [ %82, %79 ], [ 0.000000e+00, %19 ]
  %85 = fmul contract float %45, %84
  br i1 %57, label %86, label %90

86:                                               ; preds = %83
  %87 = sext i32 %73 to i64
  %88 = getelementptr inbounds float, ptr %0, i64 %87
  %89 = load float, ptr %88, align 4, !tbaa !6
  br label %90

90:                                               ; preds = %86, %83
  %91 = phi float [ %89, %86 ], [ 0.000000e+00, %83 ]
  %92 = fmul contract float %41, %91
  %93 = fadd contract float %85, %92
  %94 = fmul contract float %44, %93
  br i1 %63, label %95, label %99

95:                                               ; preds = %90
  %96 = sext i32 %76 to i64
  %97 = getelementptr inbounds float, ptr %0, i64 %96
  %98 = load float, ptr %97, align 4, !tbaa !6
  br label %99

99:                                               ; preds = %95, %90
  %100 = phi float [ %98, %95 ], [ 0.000000e+00, %90 ]
  %101 = fmul contract float %45, %100
  br i1 %67, label %102, label %106

102:                                              ; preds = %99
  %103 = sext i32 %78 to i64
  %104 = getelementptr inbounds float, ptr %0, i64 %103
  %105 = load float, ptr %104, align 4, !tbaa !6
  br label %106

106:                                              ; preds = %102, %99
  %107 = phi float [ %105, %102 ], [ 0.000000e+00, %99 ]
  %108 = fmul contract float %41, %107
  %109 = fadd contract float %101, %108
  %110 = fmul contract float %43, %109
  %111 = fadd contract float %94, %110
  %112 = sext i32 %68 to i64
  %113 = getelementptr inbounds float, ptr %2, i64 %112
  store float %111, ptr %113, align 4, !tbaa !6
  br i1 %51, label %114, label %119

114:                                              ; preds = %106
  %115 = sext i32 %71 to i64
  %116 = getelementptr float, ptr %0, i64 %115
  %117 = getelementptr i8, ptr %116, i64 4
  %118 = load float, ptr %117, align 4, !tbaa !6
  br label %119

119:                                              ; preds = %114, %106
  %120 = phi float [ %118, %114 ], [ 0.000000e+00, %106 ]
  %121 = fmul contract float %45, %120
  br i1 %57, label %122, label %127

122:                                              ; preds = %119
  %123 = sext i32 %73 to i64
  %124 = getelementptr float, ptr %0, i64 %123
  %125 = getelementptr i8, ptr %124, i64 4
  %126 = load float, ptr %125, align 4, !tbaa !6
  br label %127

127:                                              ; preds = %122, %119
  %128 = phi float [ %126, %122 ], [ 0.000000e+00, %119 ]
  %129 = fmul contract float %41, %128
  %130 = fadd contract float %121, %129
  %131 = fmul contract float %44, %130
  br i1 %63, label %132, label %137

132:                                              ; preds = %127
  %133 = sext i32 %76 to i64
  %134 = getelementptr float, ptr %0, i64 %133
  %135 = getelementptr i8, ptr %134, i64 4
  %136 = load float, ptr %135, align 4, !tbaa !6
  br label %137

137:                                              ; preds = %132, %127
  %138 = phi float [ %136, %132 ], [ 0.000000e+00, %127 ]
  %139 = fmul contract float %45, %138
  br i1 %67, label %140, label %145

140:                                              ; preds = %137
  %141 = sext i32 %78 to i64
  %142 = getelementptr float, ptr %0, i64 %141
  %143 = getelementptr i8, ptr %142, i64 4
  %144 = load float, ptr %143, align 4, !tbaa !6
  br label %145

145:                                              ; preds = %140, %137
  %146 = phi float [ %144, %140 ], [ 0.000000e+00, %137 ]
  %147 = fmul contract float %41, %146
  %148 = fadd contract float %139, %147
  %149 = fmul contract float %43, %148
  %150 = fadd contract float %131, %149
  %151 = getelementptr i8, ptr %113, i64 4
  store float %150, ptr %151, align 4, !tbaa !6
  br i1 %51, label %152, label %157

152:                                              ; preds = %145
  %153 = sext i32 %71 to i64
  %154 = getelementptr float, ptr %0, i64 %153
  %155 = getelementptr i8, ptr %154, i64 8
  %156 = load float, ptr %155, align 4, !tbaa !6
  br label %157

157:                                              ; preds = %152, %145
  %158 = phi float [ %156, %152 ], [ 0.000000e+00, %145 ]
  %159 = fmul contract float %45, %158
  br i1 %57, label %160, label %165

160:                                              ; preds = %157
  %161 = sext i32 %73 to i64
  %162 = getelementptr float, ptr %0, i64 %161
  %163 = getelementptr i8, ptr %162, i64 8
  %164 = load float, ptr %163, align 4, !tbaa !6
  br label %165

165:                                              ; preds = %160, %157
  %166 = phi float [ %164, %160 ], [ 0.000000e+00, %157 ]
  %167 = fmul contract float %41, %166
  %168 = fadd contract float %159, %167
  %169 = fmul contract float %44, %168
  br i1 %63, label %170, label %175

170:                                              ; preds = %165
  %171 = sext i32 %76 to i64
  %172 = getelementptr float, ptr %0, i64 %171
  %173 = getelementptr i8, ptr %172, i64 8
  %174 = load float, ptr %173, align 4, !tbaa !6
  br label %175

175:                                              ; preds = %170, %165
  %176 = phi float [ %174, %170 ], [ 0.000000e+00, %165 ]
  %177 = fmul contract float %45, %176
  br i1 %67, label %178, label %183

178:                                              ; preds = %175
  %179 = sext i32 %78 to i64
  %180 = getelementptr float, ptr %0, i64 %179
  %181 = getelementptr i8, ptr %180, i64 8
  %182 = load float, ptr %181, align 4, !tbaa !6
  br label %183

183:                                              ; preds = %178, %175
  %184 = phi float [ %182, %178 ], [ 0.000000e+00, %175 ]
  %185 = fmul contract float %41, %184
  %186 = fadd contract float %177, %185
  %187 = fmul contract float %43, %186
  %188 = fadd contract float %169, %187
  %189 = getelementptr i8, ptr %113, i64 8
  store float %188, ptr %189, align 4, !tbaa !6
  br label %190

190:                                              ; preds = %5, %183
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #1 {
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3
  %10 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3
  %11 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3
  %12 = mul i32 %10, %11
  %13 = add i32 %12, %9
  %14 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #3
  %15 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #3
  %16 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #3
  %17 = mul nuw nsw i32 %15, %16
  %18 = add nuw nsw i32 %17, %14
  %19 = icmp slt i32 %13, %6
  %20 = icmp slt i32 %18, %7
  %21 = select i1 %19, i1 %20, i1 false
  br i1 %21, label %22, label %325

22:                                               ; preds = %8
  %23 = mul nsw i32 %18, %6
  %24 = add nsw i32 %23, %13
  %25 = sitofp i32 %13 to float
  %26 = shl nsw i32 %24, 1
  %27 = sext i32 %26 to i64
  %28 = getelementptr inbounds float, ptr %2, i64 %27
  %29 = load float, ptr %28, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %30 = fmul contract float %29, 2.000000e+00
  %31 = fadd contract float %30, %25
  %32 = uitofp nneg i32 %18 to float
  %33 = or disjoint i32 %26, 1
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds float, ptr %2, i64 %34
  %36 = load float, ptr %35, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %37 = fmul contract float %36, 2.000000e+00
  %38 = fadd contract float %37, %32
  %39 = tail call contract float @llvm.floor.f32(float %31) #3
  %40 = fptosi float %39 to i32
  %41 = tail call contract float @llvm.floor.f32(float %38) #3
  %42 = fptosi float %41 to i32
  %43 = sitofp i32 %40 to float
  %44 = fsub contract float %31, %43
  %45 = sitofp i32 %42 to float
  %46 = fsub contract float %38, %45
  %47 = fsub contract float 1.000000e+00, %46
  %48 = fsub contract float 1.000000e+00, %44
  %49 = or i32 %42, %40
  %50 = icmp sgt i32 %49, -1
  %51 = icmp slt i32 %40, %6
  %52 = and i1 %51, %50
  %53 = icmp slt i32 %42, %7
  %54 = and i1 %53, %52
  %55 = add nsw i32 %40, 1
  %56 = or i32 %55, %42
  %57 = icmp sgt i32 %56, -1
  %58 = icmp slt i32 %55, %6
  %59 = and i1 %58, %57
  %60 = and i1 %53, %59
  %61 = add nsw i32 %42, 1
  %62 = or i32 %61, %40
  %63 = icmp sgt i32 %62, -1
  %64 = and i1 %51, %63
  %65 = icmp slt i32 %61, %7
  %66 = and i1 %65, %64
  %67 = or i32 %61, %55
  %68 = icmp sgt i32 %67, -1
  %69 = and i1 %58, %68
  %70 = and i1 %65, %69
  %71 = mul nsw i32 %24, 3
  %72 = mul nsw i32 %42, %6
  %73 = add nuw nsw i32 %72, %40
  %74 = mul nsw i32 %73, 3
  %75 = add nuw nsw i32 %72, %55
  %76 = mul nsw i32 %75, 3
  %77 = mul nsw i32 %61, %6
  %78 = add nuw nsw i32 %77, %40
  %79 = mul nsw i32 %78, 3
  %80 = add nuw nsw i32 %77, %55
  %81 = mul nsw i32 %80, 3
  br i1 %54, label %82, label %86

82:                                               ; preds = %22
  %83 = sext i32 %74 to i64
  %84 = getelementptr inbounds float, ptr %0, i64 %83
  %85 = load float, ptr %84, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %86

86:                                               ; preds = %82, %22
  %87 = phi float [ %85, %82 ], [ 0.000000e+00, %22 ]
  %88 = fmul contract float %48, %87
  br i1 %60, label %89, label %93

89:                                               ; preds = %86
  %90 = sext i32 %76 to i64
  %91 = getelementptr inbounds float, ptr %0, i64 %90
  %92 = load float, ptr %91, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %93

93:                                               ; preds = %89, %86
  %94 = phi float [ %92, %89 ], [ 0.000000e+00, %86 ]
  %95 = fmul contract float %44, %94
  %96 = fadd contract float %88, %95
  %97 = fmul contract float %47, %96
  br i1 %66, label %98, label %102

98:                                               ; preds = %93
  %99 = sext i32 %79 to i64
  %100 = getelementptr inbounds float, ptr %0, i64 %99
  %101 = load float, ptr %100, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %102

102:                                              ; preds = %98, %93
  %103 = phi float [ %101, %98 ], [ 0.000000e+00, %93 ]
  %104 = fmul contract float %48, %103
  br i1 %70, label %105, label %109

105:                                              ; preds = %102
  %106 = sext i32 %81 to i64
  %107 = getelementptr inbounds float, ptr %0, i64 %106
  %108 = load float, ptr %107, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %109

109:                                              ; preds = %105, %102
  %110 = phi float [ %108, %105 ], [ 0.000000e+00, %102 ]
  %111 = fmul contract float %44, %110
  %112 = fadd contract float %104, %111
  %113 = fmul contract float %46, %112
  %114 = fadd contract float %97, %113
  %115 = sext i32 %71 to i64
  %116 = getelementptr float, ptr %4, i64 %115
  store float %114, ptr %116, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  br i1 %54, label %117, label %122

117:                                              ; preds = %109
  %118 = sext i32 %74 to i64
  %119 = getelementptr float, ptr %0, i64 %118
  %120 = getelementptr i8, ptr %119, i64 4
  %121 = load float, ptr %120, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %122

122:                                              ; preds = %117, %109
  %123 = phi float [ %121, %117 ], [ 0.000000e+00, %109 ]
  %124 = fmul contract float %48, %123
  br i1 %60, label %125, label %130

125:                                              ; preds = %122
  %126 = sext i32 %76 to i64
  %127 = getelementptr float, ptr %0, i64 %126
  %128 = getelementptr i8, ptr %127, i64 4
  %129 = load float, ptr %128, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %130

130:                                              ; preds = %125, %122
  %131 = phi float [ %129, %125 ], [ 0.000000e+00, %122 ]
  %132 = fmul contract float %44, %131
  %133 = fadd contract float %124, %132
  %134 = fmul contract float %47, %133
  br i1 %66, label %135, label %140

135:                                              ; preds = %130
  %136 = sext i32 %79 to i64
  %137 = getelementptr float, ptr %0, i64 %136
  %138 = getelementptr i8, ptr %137, i64 4
  %139 = load float, ptr %138, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %140

140:                                              ; preds = %135, %130
  %141 = phi float [ %139, %135 ], [ 0.000000e+00, %130 ]
  %142 = fmul contract float %48, %141
  br i1 %70, label %143, label %148

143:                                              ; preds = %140
  %144 = sext i32 %81 to i64
  %145 = getelementptr float, ptr %0, i64 %144
  %146 = getelementptr i8, ptr %145, i64 4
  %147 = load float, ptr %146, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %148

148:                                              ; preds = %143, %140
  %149 = phi float [ %147, %143 ], [ 0.000000e+00, %140 ]
  %150 = fmul contract float %44, %149
  %151 = fadd contract float %142, %150
  %152 = fmul contract float %46, %151
  %153 = fadd contract float %134, %152
  %154 = getelementptr i8, ptr %116, i64 4
  store float %153, ptr %154, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  br i1 %54, label %155, label %160

155:                                              ; preds = %148
  %156 = sext i32 %74 to i64
  %157 = getelementptr float, ptr %0, i64 %156
  %158 = getelementptr i8, ptr %157, i64 8
  %159 = load float, ptr %158, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %160

160:                                              ; preds = %155, %148
  %161 = phi float [ %159, %155 ], [ 0.000000e+00, %148 ]
  %162 = fmul contract float %48, %161
  br i1 %60, label %163, label %168

163:                                              ; preds = %160
  %164 = sext i32 %76 to i64
  %165 = getelementptr float, ptr %0, i64 %164
  %166 = getelementptr i8, ptr %165, i64 8
  %167 = load float, ptr %166, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %168

168:                                              ; preds = %163, %160
  %169 = phi float [ %167, %163 ], [ 0.000000e+00, %160 ]
  %170 = fmul contract float %44, %169
  %171 = fadd contract float %162, %170
  %172 = fmul contract float %47, %171
  br i1 %66, label %173, label %178

173:                                              ; preds = %168
  %174 = sext i32 %79 to i64
  %175 = getelementptr float, ptr %0, i64 %174
  %176 = getelementptr i8, ptr %175, i64 8
  %177 = load float, ptr %176, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %178

178:                                              ; preds = %173, %168
  %179 = phi float [ %177, %173 ], [ 0.000000e+00, %168 ]
  %180 = fmul contract float %48, %179
  br i1 %70, label %181, label %312

181:                                              ; preds = %178
  %182 = sext i32 %81 to i64
  %183 = getelementptr float, ptr %0, i64 %182
  %184 = getelementptr i8, ptr %183, i64 8
  %185 = load float, ptr %184, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  br label %312

186:                                              ; preds = %223, %218
  %187 = fmul fast float %230, %87
  %188 = fmul fast float %262, %123
  %189 = fmul fast float %323, %179
  %190 = fmul fast float %297, %161
  %191 = fmul fast float %281, %141
  %192 = fmul fast float %246, %103
  %193 = fadd fast float %190, %189
  %194 = fadd fast float %193, %188
  %195 = fadd fast float %194, %191
  %196 = fadd fast float %195, %192
  %197 = fadd fast float %196, %187
  %198 = fadd fast float %324, %298
  %199 = fadd fast float %198, %282
  %200 = fadd fast float %199, %263
  %201 = fadd fast float %200, %247
  %202 = fadd fast float %201, %231
  %203 = fsub fast float %202, %197
  %204 = fmul fast float %321, %171
  %205 = fmul fast float %279, %133
  %206 = fmul fast float %244, %96
  %207 = fadd fast float %205, %204
  %208 = fadd fast float %207, %206
  %209 = fadd fast float %280, %322
  %210 = fadd fast float %209, %245
  %211 = fsub fast float %210, %208
  %212 = fmul fast float %211, 2.000000e+00
  %213 = getelementptr inbounds float, ptr %3, i64 %34
  %214 = atomicrmw fadd ptr %213, float %212 monotonic, align 4
  %215 = fmul fast float %203, 2.000000e+00
  %216 = getelementptr inbounds float, ptr %3, i64 %27
  %217 = atomicrmw fadd ptr %216, float %215 monotonic, align 4
  br label %325

218:                                              ; preds = %223
  %219 = fmul fast float %230, %48
  %220 = sext i32 %74 to i64
  %221 = getelementptr inbounds float, ptr %1, i64 %220
  %222 = atomicrmw fadd ptr %221, float %219 monotonic, align 4
  br label %186

223:                                              ; preds = %229, %224
  br i1 %54, label %218, label %186

224:                                              ; preds = %229
  %225 = fmul fast float %230, %44
  %226 = sext i32 %76 to i64
  %227 = getelementptr inbounds float, ptr %1, i64 %226
  %228 = atomicrmw fadd ptr %227, float %225 monotonic, align 4
  br label %223

229:                                              ; preds = %237, %232
  %230 = fmul fast float %244, %47
  %231 = fmul fast float %230, %94
  br i1 %60, label %224, label %223

232:                                              ; preds = %237
  %233 = fmul fast float %246, %48
  %234 = sext i32 %79 to i64
  %235 = getelementptr inbounds float, ptr %1, i64 %234
  %236 = atomicrmw fadd ptr %235, float %233 monotonic, align 4
  br label %229

237:                                              ; preds = %243, %238
  br i1 %66, label %232, label %229

238:                                              ; preds = %243
  %239 = fmul fast float %246, %44
  %240 = sext i32 %81 to i64
  %241 = getelementptr inbounds float, ptr %1, i64 %240
  %242 = atomicrmw fadd ptr %241, float %239 monotonic, align 4
  br label %237

243:                                              ; preds = %254, %248
  %244 = load float, ptr %319, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %319, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  %245 = fmul fast float %244, %112
  %246 = fmul fast float %244, %46
  %247 = fmul fast float %246, %110
  br i1 %70, label %238, label %237

248:                                              ; preds = %254
  %249 = fmul fast float %262, %48
  %250 = sext i32 %74 to i64
  %251 = getelementptr float, ptr %1, i64 %250
  %252 = getelementptr i8, ptr %251, i64 4
  %253 = atomicrmw fadd ptr %252, float %249 monotonic, align 4
  br label %243

254:                                              ; preds = %261, %255
  br i1 %54, label %248, label %243

255:                                              ; preds = %261
  %256 = fmul fast float %262, %44
  %257 = sext i32 %76 to i64
  %258 = getelementptr float, ptr %1, i64 %257
  %259 = getelementptr i8, ptr %258, i64 4
  %260 = atomicrmw fadd ptr %259, float %256 monotonic, align 4
  br label %254

261:                                              ; preds = %270, %264
  %262 = fmul fast float %279, %47
  %263 = fmul fast float %262, %131
  br i1 %60, label %255, label %254

264:                                              ; preds = %270
  %265 = fmul fast float %281, %48
  %266 = sext i32 %79 to i64
  %267 = getelementptr float, ptr %1, i64 %266
  %268 = getelementptr i8, ptr %267, i64 4
  %269 = atomicrmw fadd ptr %268, float %265 monotonic, align 4
  br label %261

270:                                              ; preds = %277, %271
  br i1 %66, label %264, label %261

271:                                              ; preds = %277
  %272 = fmul fast float %281, %44
  %273 = sext i32 %81 to i64
  %274 = getelementptr float, ptr %1, i64 %273
  %275 = getelementptr i8, ptr %274, i64 4
  %276 = atomicrmw fadd ptr %275, float %272 monotonic, align 4
  br label %270

277:                                              ; preds = %289, %283
  %278 = getelementptr i8, ptr %319, i64 4
  %279 = load float, ptr %278, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %278, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  %280 = fmul fast float %279, %151
  %281 = fmul fast float %279, %46
  %282 = fmul fast float %281, %149
  br i1 %70, label %271, label %270

283:                                              ; preds = %289
  %284 = fmul fast float %297, %48
  %285 = sext i32 %74 to i64
  %286 = getelementptr float, ptr %1, i64 %285
  %287 = getelementptr i8, ptr %286, i64 8
  %288 = atomicrmw fadd ptr %287, float %284 monotonic, align 4
  br label %277

289:                                              ; preds = %296, %290
  br i1 %54, label %283, label %277

290:                                              ; preds = %296
  %291 = fmul fast float %297, %44
  %292 = sext i32 %76 to i64
  %293 = getelementptr float, ptr %1, i64 %292
  %294 = getelementptr i8, ptr %293, i64 8
  %295 = atomicrmw fadd ptr %294, float %291 monotonic, align 4
  br label %289

296:                                              ; preds = %305, %299
  %297 = fmul fast float %321, %47
  %298 = fmul fast float %297, %169
  br i1 %60, label %290, label %289

299:                                              ; preds = %305
  %300 = fmul fast float %323, %48
  %301 = sext i32 %79 to i64
  %302 = getelementptr float, ptr %1, i64 %301
  %303 = getelementptr i8, ptr %302, i64 8
  %304 = atomicrmw fadd ptr %303, float %300 monotonic, align 4
  br label %296

305:                                              ; preds = %312, %306
  br i1 %66, label %299, label %296

306:                                              ; preds = %312
  %307 = fmul fast float %323, %44
  %308 = sext i32 %81 to i64
  %309 = getelementptr float, ptr %1, i64 %308
  %310 = getelementptr i8, ptr %309, i64 8
  %311 = atomicrmw fadd ptr %310, float %307 monotonic, align 4
  br label %305

312:                                              ; preds = %178, %181
  %313 = phi float [ %185, %181 ], [ 0.000000e+00, %178 ]
  %314 = fmul contract float %44, %313
  %315 = fadd contract float %180, %314
  %316 = fmul contract float %46, %315
  %317 = fadd contract float %172, %316
  %318 = getelementptr i8, ptr %116, i64 8
  store float %317, ptr %318, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %319 = getelementptr float, ptr %5, i64 %115
  %320 = getelementptr i8, ptr %319, i64 8
  %321 = load float, ptr %320, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %320, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  %322 = fmul fast float %321, %315
  %323 = fmul fast float %321, %46
  %324 = fmul fast float %323, %313
  br i1 %70, label %306, label %305

325:                                              ; preds = %8, %186
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress willreturn }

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
!10 = !{!11}
!11 = distinct !{!11, !12, !"primal"}
!12 = distinct !{!12, !" diff: %"}
!13 = !{!14}
!14 = distinct !{!14, !12, !"shadow_0"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"primal"}
!17 = distinct !{!17, !" diff: %"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"shadow_0"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"primal"}
!22 = distinct !{!22, !" diff: %"}
!23 = !{!24}
!24 = distinct !{!24, !22, !"shadow_0"}
