; ModuleID = 'convolution.cu'
source_filename = "convolution.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef writeonly %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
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
  br i1 %18, label %19, label %141

19:                                               ; preds = %5
  %20 = getelementptr i8, ptr %1, i64 16
  %21 = add nsw i32 %15, -1
  %22 = icmp eq i32 %15, 0
  %23 = mul nsw i32 %21, %3
  %24 = add nsw i32 %23, %10
  %25 = icmp slt i32 %10, 1
  %26 = or i1 %25, %22
  br i1 %26, label %35, label %27

27:                                               ; preds = %19
  %28 = sext i32 %24 to i64
  %29 = getelementptr float, ptr %0, i64 %28
  %30 = getelementptr i8, ptr %29, i64 -4
  %31 = load float, ptr %1, align 4, !tbaa !6
  %32 = load float, ptr %30, align 4, !tbaa !6
  %33 = fmul contract float %31, %32
  %34 = fadd contract float %33, 0.000000e+00
  br label %35

35:                                               ; preds = %27, %19
  %36 = phi float [ %34, %27 ], [ 0.000000e+00, %19 ]
  %37 = icmp slt i32 %10, 0
  %38 = or i1 %37, %22
  br i1 %38, label %47, label %39

39:                                               ; preds = %35
  %40 = sext i32 %24 to i64
  %41 = getelementptr inbounds float, ptr %0, i64 %40
  %42 = getelementptr i8, ptr %1, i64 4
  %43 = load float, ptr %42, align 4, !tbaa !6
  %44 = load float, ptr %41, align 4, !tbaa !6
  %45 = fmul contract float %43, %44
  %46 = fadd contract float %36, %45
  br label %47

47:                                               ; preds = %39, %35
  %48 = phi float [ %46, %39 ], [ %36, %35 ]
  %49 = add nsw i32 %10, 1
  %50 = icmp slt i32 %10, -1
  %51 = icmp sge i32 %49, %3
  %52 = or i1 %50, %51
  %53 = or i1 %22, %52
  br i1 %53, label %63, label %54

54:                                               ; preds = %47
  %55 = sext i32 %24 to i64
  %56 = getelementptr float, ptr %0, i64 %55
  %57 = getelementptr i8, ptr %56, i64 4
  %58 = getelementptr i8, ptr %1, i64 8
  %59 = load float, ptr %58, align 4, !tbaa !6
  %60 = load float, ptr %57, align 4, !tbaa !6
  %61 = fmul contract float %59, %60
  %62 = fadd contract float %48, %61
  br label %63

63:                                               ; preds = %54, %47
  %64 = phi float [ %62, %54 ], [ %48, %47 ]
  %65 = mul nsw i32 %15, %3
  %66 = add nsw i32 %65, %10
  br i1 %25, label %76, label %67

67:                                               ; preds = %63
  %68 = sext i32 %66 to i64
  %69 = getelementptr float, ptr %0, i64 %68
  %70 = getelementptr i8, ptr %69, i64 -4
  %71 = getelementptr i8, ptr %1, i64 12
  %72 = load float, ptr %71, align 4, !tbaa !6
  %73 = load float, ptr %70, align 4, !tbaa !6
  %74 = fmul contract float %72, %73
  %75 = fadd contract float %64, %74
  br label %79

76:                                               ; preds = %63
  br i1 %37, label %87, label %77

77:                                               ; preds = %76
  %78 = sext i32 %66 to i64
  br label %79

79:                                               ; preds = %77, %67
  %80 = phi i64 [ %78, %77 ], [ %68, %67 ]
  %81 = phi float [ %64, %77 ], [ %75, %67 ]
  %82 = getelementptr inbounds float, ptr %0, i64 %80
  %83 = load float, ptr %20, align 4, !tbaa !6
  %84 = load float, ptr %82, align 4, !tbaa !6
  %85 = fmul contract float %83, %84
  %86 = fadd contract float %81, %85
  br label %87

87:                                               ; preds = %79, %76
  %88 = phi float [ %86, %79 ], [ %64, %76 ]
  br i1 %52, label %98, label %89

89:                                               ; preds = %87
  %90 = sext i32 %66 to i64
  %91 = getelementptr float, ptr %0, i64 %90
  %92 = getelementptr i8, ptr %91, i64 4
  %93 = getelementptr i8, ptr %1, i64 20
  %94 = load float, ptr %93, align 4, !tbaa !6
  %95 = load float, ptr %92, align 4, !tbaa !6
  %96 = fmul contract float %94, %95
  %97 = fadd contract float %88, %96
  br label %98

98:                                               ; preds = %89, %87
  %99 = phi float [ %97, %89 ], [ %88, %87 ]
  %100 = add nuw nsw i32 %15, 1
  %101 = icmp uge i32 %100, %4
  %102 = mul nsw i32 %100, %3
  %103 = add nsw i32 %102, %10
  %104 = select i1 %25, i1 true, i1 %101
  br i1 %104, label %114, label %105

105:                                              ; preds = %98
  %106 = sext i32 %103 to i64
  %107 = getelementptr float, ptr %0, i64 %106
  %108 = getelementptr i8, ptr %107, i64 -4
  %109 = getelementptr i8, ptr %1, i64 24
  %110 = load float, ptr %109, align 4, !tbaa !6
  %111 = load float, ptr %108, align 4, !tbaa !6
  %112 = fmul contract float %110, %111
  %113 = fadd contract float %99, %112
  br label %114

114:                                              ; preds = %105, %98
  %115 = phi float [ %113, %105 ], [ %99, %98 ]
  %116 = select i1 %37, i1 true, i1 %101
  br i1 %116, label %125, label %117

117:                                              ; preds = %114
  %118 = sext i32 %103 to i64
  %119 = getelementptr inbounds float, ptr %0, i64 %118
  %120 = getelementptr i8, ptr %1, i64 28
  %121 = load float, ptr %120, align 4, !tbaa !6
  %122 = load float, ptr %119, align 4, !tbaa !6
  %123 = fmul contract float %121, %122
  %124 = fadd contract float %115, %123
  br label %125

125:                                              ; preds = %117, %114
  %126 = phi float [ %124, %117 ], [ %115, %114 ]
  %127 = select i1 %52, i1 true, i1 %101
  br i1 %127, label %137, label %128

128:                                              ; preds = %125
  %129 = sext i32 %103 to i64
  %130 = getelementptr float, ptr %0, i64 %129
  %131 = getelementptr i8, ptr %130, i64 4
  %132 = getelementptr i8, ptr %1, i64 32
  %133 = load float, ptr %132, align 4, !tbaa !6
  %134 = load float, ptr %131, align 4, !tbaa !6
  %135 = fmul contract float %133, %134
  %136 = fadd contract float %126, %135
  br label %137

137:                                              ; preds = %128, %125
  %138 = phi float [ %136, %128 ], [ %126, %125 ]
  %139 = sext i32 %66 to i64
  %140 = getelementptr inbounds float, ptr %2, i64 %139
  store float %138, ptr %140, align 4, !tbaa !6
  br label %141

141:                                              ; preds = %5, %137
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite)
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #1 {
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #3
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #3
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #3
  %13 = add i32 %11, %12
  %14 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #3
  %15 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #3
  %16 = mul nuw nsw i32 %14, %15
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #3
  %18 = add nuw nsw i32 %16, %17
  %19 = icmp slt i32 %13, %6
  %20 = icmp slt i32 %18, %7
  %21 = and i1 %19, %20
  br i1 %21, label %22, label %247

22:                                               ; preds = %8
  %23 = getelementptr i8, ptr %2, i64 16
  %24 = add nsw i32 %18, -1
  %25 = icmp eq i32 %18, 0
  %26 = mul nsw i32 %24, %6
  %27 = add nsw i32 %26, %13
  %28 = icmp slt i32 %13, 1
  %29 = or i1 %28, %25
  br i1 %29, label %38, label %30

30:                                               ; preds = %22
  %31 = load float, ptr %2, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %32 = sext i32 %27 to i64
  %33 = getelementptr float, ptr %0, i64 %32
  %34 = getelementptr i8, ptr %33, i64 -4
  %35 = load float, ptr %34, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %36 = fmul contract float %31, %35
  %37 = fadd contract float %36, 0.000000e+00
  br label %38

38:                                               ; preds = %30, %22
  %39 = phi float [ undef, %22 ], [ %31, %30 ]
  %40 = phi float [ undef, %22 ], [ %35, %30 ]
  %41 = phi float [ 0.000000e+00, %22 ], [ %37, %30 ]
  %42 = icmp slt i32 %13, 0
  %43 = or i1 %42, %25
  br i1 %43, label %52, label %44

44:                                               ; preds = %38
  %45 = getelementptr i8, ptr %2, i64 4
  %46 = load float, ptr %45, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %47 = sext i32 %27 to i64
  %48 = getelementptr inbounds float, ptr %0, i64 %47
  %49 = load float, ptr %48, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %50 = fmul contract float %46, %49
  %51 = fadd contract float %41, %50
  br label %52

52:                                               ; preds = %44, %38
  %53 = phi float [ undef, %38 ], [ %46, %44 ]
  %54 = phi float [ undef, %38 ], [ %49, %44 ]
  %55 = phi float [ %41, %38 ], [ %51, %44 ]
  %56 = add nsw i32 %13, 1
  %57 = icmp slt i32 %13, -1
  %58 = icmp sge i32 %56, %6
  %59 = or i1 %57, %58
  %60 = or i1 %25, %59
  br i1 %60, label %70, label %61

61:                                               ; preds = %52
  %62 = getelementptr i8, ptr %2, i64 8
  %63 = load float, ptr %62, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %64 = sext i32 %27 to i64
  %65 = getelementptr float, ptr %0, i64 %64
  %66 = getelementptr i8, ptr %65, i64 4
  %67 = load float, ptr %66, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %68 = fmul contract float %63, %67
  %69 = fadd contract float %55, %68
  br label %70

70:                                               ; preds = %61, %52
  %71 = phi float [ undef, %52 ], [ %63, %61 ]
  %72 = phi float [ undef, %52 ], [ %67, %61 ]
  %73 = phi float [ %55, %52 ], [ %69, %61 ]
  %74 = mul nsw i32 %18, %6
  %75 = add nsw i32 %74, %13
  br i1 %28, label %85, label %76

76:                                               ; preds = %70
  %77 = getelementptr i8, ptr %2, i64 12
  %78 = load float, ptr %77, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %79 = sext i32 %75 to i64
  %80 = getelementptr float, ptr %0, i64 %79
  %81 = getelementptr i8, ptr %80, i64 -4
  %82 = load float, ptr %81, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %83 = fmul contract float %78, %82
  %84 = fadd contract float %73, %83
  br label %88

85:                                               ; preds = %70
  br i1 %42, label %98, label %86

86:                                               ; preds = %85
  %87 = sext i32 %75 to i64
  br label %88

88:                                               ; preds = %86, %76
  %89 = phi i64 [ %87, %86 ], [ %79, %76 ]
  %90 = phi float [ %73, %86 ], [ %84, %76 ]
  %91 = phi float [ undef, %86 ], [ %82, %76 ]
  %92 = phi float [ undef, %86 ], [ %78, %76 ]
  %93 = load float, ptr %23, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %94 = getelementptr inbounds float, ptr %0, i64 %89
  %95 = load float, ptr %94, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %96 = fmul contract float %93, %95
  %97 = fadd contract float %90, %96
  br label %98

98:                                               ; preds = %88, %85
  %99 = phi float [ undef, %85 ], [ %91, %88 ]
  %100 = phi float [ undef, %85 ], [ %92, %88 ]
  %101 = phi float [ undef, %85 ], [ %93, %88 ]
  %102 = phi float [ undef, %85 ], [ %95, %88 ]
  %103 = phi float [ %73, %85 ], [ %97, %88 ]
  br i1 %59, label %113, label %104

104:                                              ; preds = %98
  %105 = getelementptr i8, ptr %2, i64 20
  %106 = load float, ptr %105, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %107 = sext i32 %75 to i64
  %108 = getelementptr float, ptr %0, i64 %107
  %109 = getelementptr i8, ptr %108, i64 4
  %110 = load float, ptr %109, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %111 = fmul contract float %106, %110
  %112 = fadd contract float %103, %111
  br label %113

113:                                              ; preds = %104, %98
  %114 = phi float [ undef, %98 ], [ %106, %104 ]
  %115 = phi float [ undef, %98 ], [ %110, %104 ]
  %116 = phi float [ %103, %98 ], [ %112, %104 ]
  %117 = add nuw nsw i32 %18, 1
  %118 = icmp uge i32 %117, %7
  %119 = mul nsw i32 %117, %6
  %120 = add nsw i32 %119, %13
  %121 = select i1 %28, i1 true, i1 %118
  br i1 %121, label %131, label %122

122:                                              ; preds = %113
  %123 = getelementptr i8, ptr %2, i64 24
  %124 = load float, ptr %123, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %125 = sext i32 %120 to i64
  %126 = getelementptr float, ptr %0, i64 %125
  %127 = getelementptr i8, ptr %126, i64 -4
  %128 = load float, ptr %127, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %129 = fmul contract float %124, %128
  %130 = fadd contract float %116, %129
  br label %131

131:                                              ; preds = %122, %113
  %132 = phi float [ undef, %113 ], [ %124, %122 ]
  %133 = phi float [ undef, %113 ], [ %128, %122 ]
  %134 = phi float [ %116, %113 ], [ %130, %122 ]
  %135 = select i1 %42, i1 true, i1 %118
  br i1 %135, label %144, label %136

136:                                              ; preds = %131
  %137 = getelementptr i8, ptr %2, i64 28
  %138 = load float, ptr %137, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %139 = sext i32 %120 to i64
  %140 = getelementptr inbounds float, ptr %0, i64 %139
  %141 = load float, ptr %140, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %142 = fmul contract float %138, %141
  %143 = fadd contract float %134, %142
  br label %144

144:                                              ; preds = %136, %131
  %145 = phi float [ undef, %131 ], [ %138, %136 ]
  %146 = phi float [ undef, %131 ], [ %141, %136 ]
  %147 = phi float [ %134, %131 ], [ %143, %136 ]
  %148 = select i1 %59, i1 true, i1 %118
  br i1 %148, label %149, label %227

149:                                              ; preds = %144
  %150 = sext i32 %75 to i64
  %151 = getelementptr inbounds float, ptr %4, i64 %150
  store float %147, ptr %151, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %152 = getelementptr inbounds float, ptr %5, i64 %150
  %153 = load float, ptr %152, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %152, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  br label %224

154:                                              ; preds = %162
  %155 = fmul fast float %225, %40
  %156 = fmul fast float %225, %39
  %157 = sext i32 %27 to i64
  %158 = getelementptr float, ptr %1, i64 %157
  %159 = getelementptr i8, ptr %158, i64 -4
  %160 = atomicrmw fadd ptr %159, float %156 monotonic, align 4
  %161 = atomicrmw fadd ptr %3, float %155 monotonic, align 4
  br label %247

162:                                              ; preds = %171, %163
  br i1 %29, label %247, label %154

163:                                              ; preds = %171
  %164 = fmul fast float %225, %54
  %165 = fmul fast float %225, %53
  %166 = sext i32 %27 to i64
  %167 = getelementptr inbounds float, ptr %1, i64 %166
  %168 = atomicrmw fadd ptr %167, float %165 monotonic, align 4
  %169 = getelementptr i8, ptr %3, i64 4
  %170 = atomicrmw fadd ptr %169, float %164 monotonic, align 4
  br label %162

171:                                              ; preds = %181, %172
  br i1 %43, label %162, label %163

172:                                              ; preds = %181
  %173 = fmul fast float %225, %72
  %174 = fmul fast float %225, %71
  %175 = sext i32 %27 to i64
  %176 = getelementptr float, ptr %1, i64 %175
  %177 = getelementptr i8, ptr %176, i64 4
  %178 = atomicrmw fadd ptr %177, float %174 monotonic, align 4
  %179 = getelementptr i8, ptr %3, i64 8
  %180 = atomicrmw fadd ptr %179, float %173 monotonic, align 4
  br label %171

181:                                              ; preds = %196, %189, %182
  br i1 %60, label %171, label %172

182:                                              ; preds = %189
  %183 = fmul fast float %225, %99
  %184 = fmul fast float %225, %100
  %185 = getelementptr i8, ptr %192, i64 -4
  %186 = atomicrmw fadd ptr %185, float %184 monotonic, align 4
  %187 = getelementptr i8, ptr %3, i64 12
  %188 = atomicrmw fadd ptr %187, float %183 monotonic, align 4
  br label %181

189:                                              ; preds = %196
  %190 = fmul fast float %225, %102
  %191 = fmul fast float %225, %101
  %192 = getelementptr float, ptr %1, i64 %226
  %193 = atomicrmw fadd ptr %192, float %191 monotonic, align 4
  %194 = getelementptr i8, ptr %3, i64 16
  %195 = atomicrmw fadd ptr %194, float %190 monotonic, align 4
  br i1 %28, label %181, label %182

196:                                              ; preds = %205, %197
  br i1 %42, label %181, label %189

197:                                              ; preds = %205
  %198 = fmul fast float %225, %115
  %199 = fmul fast float %225, %114
  %200 = getelementptr float, ptr %1, i64 %226
  %201 = getelementptr i8, ptr %200, i64 4
  %202 = atomicrmw fadd ptr %201, float %199 monotonic, align 4
  %203 = getelementptr i8, ptr %3, i64 20
  %204 = atomicrmw fadd ptr %203, float %198 monotonic, align 4
  br label %196

205:                                              ; preds = %215, %206
  br i1 %59, label %196, label %197

206:                                              ; preds = %215
  %207 = fmul fast float %225, %133
  %208 = fmul fast float %225, %132
  %209 = sext i32 %120 to i64
  %210 = getelementptr float, ptr %1, i64 %209
  %211 = getelementptr i8, ptr %210, i64 -4
  %212 = atomicrmw fadd ptr %211, float %208 monotonic, align 4
  %213 = getelementptr i8, ptr %3, i64 24
  %214 = atomicrmw fadd ptr %213, float %207 monotonic, align 4
  br label %205

215:                                              ; preds = %224, %216
  br i1 %121, label %205, label %206

216:                                              ; preds = %224
  %217 = fmul fast float %225, %146
  %218 = fmul fast float %225, %145
  %219 = sext i32 %120 to i64
  %220 = getelementptr inbounds float, ptr %1, i64 %219
  %221 = atomicrmw fadd ptr %220, float %218 monotonic, align 4
  %222 = getelementptr i8, ptr %3, i64 28
  %223 = atomicrmw fadd ptr %222, float %217 monotonic, align 4
  br label %215

224:                                              ; preds = %149, %227
  %225 = phi float [ %153, %149 ], [ %239, %227 ]
  %226 = phi i64 [ %150, %149 ], [ %236, %227 ]
  br i1 %135, label %215, label %216

227:                                              ; preds = %144
  %228 = getelementptr i8, ptr %2, i64 32
  %229 = load float, ptr %228, align 4, !tbaa !6, !alias.scope !10, !noalias !13
  %230 = sext i32 %120 to i64
  %231 = getelementptr float, ptr %0, i64 %230
  %232 = getelementptr i8, ptr %231, i64 4
  %233 = load float, ptr %232, align 4, !tbaa !6, !alias.scope !15, !noalias !18
  %234 = fmul contract float %229, %233
  %235 = fadd contract float %147, %234
  %236 = sext i32 %75 to i64
  %237 = getelementptr inbounds float, ptr %4, i64 %236
  store float %235, ptr %237, align 4, !tbaa !6, !alias.scope !20, !noalias !23
  %238 = getelementptr inbounds float, ptr %5, i64 %236
  %239 = load float, ptr %238, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %238, align 4, !tbaa !6, !alias.scope !23, !noalias !20
  %240 = fmul fast float %239, %233
  %241 = fmul fast float %239, %229
  %242 = getelementptr float, ptr %1, i64 %230
  %243 = getelementptr i8, ptr %242, i64 4
  %244 = atomicrmw fadd ptr %243, float %241 monotonic, align 4
  %245 = getelementptr i8, ptr %3, i64 32
  %246 = atomicrmw fadd ptr %245, float %240 monotonic, align 4
  br label %224

247:                                              ; preds = %8, %154, %162
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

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
