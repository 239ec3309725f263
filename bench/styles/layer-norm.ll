; ModuleID = 'layer-norm.cu'
source_filename = "layer-norm.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZL10layer_normPKfS0_S0_PffE4sums_shadow = internal unnamed_addr addrspace(3) global [256 x float] undef, align 4, !enzyme_internalshadowglobal !0
@_ZZL10layer_normPKfS0_S0_PffE4sums = internal unnamed_addr addrspace(3) global [256 x float] undef, align 4, !enzyme_shadow !1
@_ZZL10layer_normPKfS0_S0_PffE7squares_shadow = internal unnamed_addr addrspace(3) global [256 x float] undef, align 4, !enzyme_internalshadowglobal !0
@_ZZL10layer_normPKfS0_S0_PffE7squares = internal unnamed_addr addrspace(3) global [256 x float] undef, align 4, !enzyme_shadow !2

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef writeonly %3, float noundef %4) local_unnamed_addr #0 {
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = zext nneg i32 %6 to i64
  %8 = mul nuw nsw i64 %7, 3072
  %9 = getelementptr inbounds i8, ptr %0, i64 %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = zext nneg i32 %10 to i64
  %12 = getelementptr inbounds float, ptr %9, i64 %11
  %13 = load float, ptr %12, align 4, !tbaa !9
  %14 = fadd contract float %13, 0.000000e+00
  %15 = add nuw nsw i32 %10, 256
  %16 = zext nneg i32 %15 to i64
  %17 = getelementptr inbounds float, ptr %9, i64 %16
  %18 = load float, ptr %17, align 4, !tbaa !9
  %19 = fadd contract float %14, %18
  %20 = add nuw nsw i32 %10, 512
  %21 = zext nneg i32 %20 to i64
  %22 = getelementptr inbounds float, ptr %9, i64 %21
  %23 = load float, ptr %22, align 4, !tbaa !9
  %24 = fadd contract float %19, %23
  %25 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %11
  store float %24, ptr %25, align 4, !tbaa !9
  tail call void @llvm.nvvm.barrier0()
  %26 = icmp ult i32 %10, 128
  br i1 %26, label %27, label %34

27:                                               ; preds = %5
  %28 = or disjoint i32 %10, 128
  %29 = zext nneg i32 %28 to i64
  %30 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %29
  %31 = load float, ptr %30, align 4, !tbaa !9
  %32 = load float, ptr %25, align 4, !tbaa !9
  %33 = fadd contract float %31, %32
  store float %33, ptr %25, align 4, !tbaa !9
  br label %34

34:                                               ; preds = %27, %5
  tail call void @llvm.nvvm.barrier0()
  %35 = icmp ult i32 %10, 64
  br i1 %35, label %36, label %43

36:                                               ; preds = %34
  %37 = or disjoint i32 %10, 64
  %38 = zext nneg i32 %37 to i64
  %39 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %38
  %40 = load float, ptr %39, align 4, !tbaa !9
  %41 = load float, ptr %25, align 4, !tbaa !9
  %42 = fadd contract float %40, %41
  store float %42, ptr %25, align 4, !tbaa !9
  br label %43

43:                                               ; preds = %36, %34
  tail call void @llvm.nvvm.barrier0()
  %44 = icmp ult i32 %10, 32
  br i1 %44, label %45, label %52

45:                                               ; preds = %43
  %46 = or disjoint i32 %10, 32
  %47 = zext nneg i32 %46 to i64
  %48 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %47
  %49 = load float, ptr %48, align 4, !tbaa !9
  %50 = load float, ptr %25, align 4, !tbaa !9
  %51 = fadd contract float %49, %50
  store float %51, ptr %25, align 4, !tbaa !9
  br label %52

52:                                               ; preds = %45, %43
  tail call void @llvm.nvvm.barrier0()
  %53 = icmp ult i32 %10, 16
  br i1 %53, label %54, label %61

54:                                               ; preds = %52
  %55 = or disjoint i32 %10, 16
  %56 = zext nneg i32 %55 to i64
  %57 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %56
  %58 = load float, ptr %57, align 4, !tbaa !9
  %59 = load float, ptr %25, align 4, !tbaa !9
  %60 = fadd contract float %58, %59
  store float %60, ptr %25, align 4, !tbaa !9
  br label %61

61:                                               ; preds = %54, %52
  tail call void @llvm.nvvm.barrier0()
  %62 = icmp ult i32 %10, 8
  br i1 %62, label %63, label %70

63:                                               ; preds = %61
  %64 = or disjoint i32 %10, 8
  %65 = zext nneg i32 %64 to i64
  %66 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %65
  %67 = load float, ptr %66, align 4, !tbaa !9
  %68 = load float, ptr %25, align 4, !tbaa !9
  %69 = fadd contract float %67, %68
  store float %69, ptr %25, align 4, !tbaa !9
  br label %70

70:                                               ; preds = %63, %61
  tail call void @llvm.nvvm.barrier0()
  %71 = icmp ult i32 %10, 4
  br i1 %71, label %72, label %79

72:                                               ; preds = %70
  %73 = or disjoint i32 %10, 4
  %74 = zext nneg i32 %73 to i64
  %75 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %74
  %76 = load float, ptr %75, align 4, !tbaa !9
  %77 = load float, ptr %25, align 4, !tbaa !9
  %78 = fadd contract float %76, %77
  store float %78, ptr %25, align 4, !tbaa !9
  br label %79

79:                                               ; preds = %72, %70
  tail call void @llvm.nvvm.barrier0()
  %80 = icmp ult i32 %10, 2
  br i1 %80, label %81, label %88

81:                                               ; preds = %79
  %82 = or disjoint i32 %10, 2
  %83 = zext nneg i32 %82 to i64
  %84 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %83
  %85 = load float, ptr %84, align 4, !tbaa !9
  %86 = load float, ptr %25, align 4, !tbaa !9
  %87 = fadd contract float %85, %86
  store float %87, ptr %25, align 4, !tbaa !9
  br label %88

88:                                               ; preds = %81, %79
  tail call void @llvm.nvvm.barrier0()
  %89 = icmp eq i32 %10, 0
  br i1 %89, label %90, label %94

90:                                               ; preds = %88
  %91 = load float, ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 4), align 4, !tbaa !9
  %92 = load float, ptr %25, align 4, !tbaa !9
  %93 = fadd contract float %91, %92
  store float %93, ptr %25, align 4, !tbaa !9
  br label %94

94:                                               ; preds = %90, %88
  tail call void @llvm.nvvm.barrier0()
  %95 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), align 4, !tbaa !9
  %96 = fdiv contract float %95, 7.680000e+02
  %97 = fsub contract float %13, %96
  %98 = fmul contract float %97, %97
  %99 = fsub contract float %18, %96
  %100 = fmul contract float %99, %99
  %101 = fadd contract float %98, %100
  %102 = fsub contract float %23, %96
  %103 = fmul contract float %102, %102
  %104 = fadd contract float %103, %101
  %105 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %11
  store float %104, ptr %105, align 4, !tbaa !9
  tail call void @llvm.nvvm.barrier0()
  br i1 %26, label %106, label %113

106:                                              ; preds = %94
  %107 = or disjoint i32 %10, 128
  %108 = zext nneg i32 %107 to i64
  %109 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %108
  %110 = load float, ptr %109, align 4, !tbaa !9
  %111 = load float, ptr %105, align 4, !tbaa !9
  %112 = fadd contract float %110, %111
  store float %112, ptr %105, align 4, !tbaa !9
  br label %113

113:                                              ; preds = %106, %94
  tail call void @llvm.nvvm.barrier0()
  br i1 %35, label %114, label %121

114:                                              ; preds = %113
  %115 = or disjoint i32 %10, 64
  %116 = zext nneg i32 %115 to i64
  %117 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %116
  %118 = load float, ptr %117, align 4, !tbaa !9
  %119 = load float, ptr %105, align 4, !tbaa !9
  %120 = fadd contract float %118, %119
  store float %120, ptr %105, align 4, !tbaa !9
  br label %121

121:                                              ; preds = %114, %113
  tail call void @llvm.nvvm.barrier0()
  br i1 %44, label %122, label %129

122:                                              ; preds = %121
  %123 = or disjoint i32 %10, 32
  %124 = zext nneg i32 %123 to i64
  %125 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %124
  %126 = load float, ptr %125, align 4, !tbaa !9
  %127 = load float, ptr %105, align 4, !tbaa !9
  %128 = fadd contract float %126, %127
  store float %128, ptr %105, align 4, !tbaa !9
  br label %129

129:                                              ; preds = %122, %121
  tail call void @llvm.nvvm.barrier0()
  br i1 %53, label %130, label %137

130:                                              ; preds = %129
  %131 = or disjoint i32 %10, 16
  %132 = zext nneg i32 %131 to i64
  %133 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %132
  %134 = load float, ptr %133, align 4, !tbaa !9
  %135 = load float, ptr %105, align 4, !tbaa !9
  %136 = fadd contract float %134, %135
  store float %136, ptr %105, align 4, !tbaa !9
  br label %137

137:                                              ; preds = %130, %129
  tail call void @llvm.nvvm.barrier0()
  br i1 %62, label %138, label %145

138:                                              ; preds = %137
  %139 = or disjoint i32 %10, 8
  %140 = zext nneg i32 %139 to i64
  %141 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %140
  %142 = load float, ptr %141, align 4, !tbaa !9
  %143 = load float, ptr %105, align 4, !tbaa !9
  %144 = fadd contract float %142, %143
  store float %144, ptr %105, align 4, !tbaa !9
  br label %145

145:                                              ; preds = %138, %137
  tail call void @llvm.nvvm.barrier0()
  br i1 %71, label %146, label %153

146:                                              ; preds = %145
  %147 = or disjoint i32 %10, 4
  %148 = zext nneg i32 %147 to i64
  %149 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %148
  %150 = load float, ptr %149, align 4, !tbaa !9
  %151 = load float, ptr %105, align 4, !tbaa !9
  %152 = fadd contract float %150, %151
  store float %152, ptr %105, align 4, !tbaa !9
  br label %153

153:                                              ; preds = %146, %145
  tail call void @llvm.nvvm.barrier0()
  br i1 %80, label %154, label %161

154:                                              ; preds = %153
  %155 = or disjoint i32 %10, 2
  %156 = zext nneg i32 %155 to i64
  %157 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %156
  %158 = load float, ptr %157, align 4, !tbaa !9
  %159 = load float, ptr %105, align 4, !tbaa !9
  %160 = fadd contract float %158, %159
  store float %160, ptr %105, align 4, !tbaa !9
  br label %161

161:                                              ; preds = %154, %153
  tail call void @llvm.nvvm.barrier0()
  br i1 %89, label %162, label %166

162:                                              ; preds = %161
  %163 = load float, ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 4), align 4, !tbaa !9
  %164 = load float, ptr %105, align 4, !tbaa !9
  %165 = fadd contract float %163, %164
  store float %165, ptr %105, align 4, !tbaa !9
  br label %166

166:                                              ; preds = %161, %162
  %167 = getelementptr inbounds i8, ptr %3, i64 %8
  tail call void @llvm.nvvm.barrier0()
  %168 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), align 4, !tbaa !9
  %169 = fdiv contract float %168, 7.680000e+02
  %170 = fadd contract float %169, %4
  %171 = tail call contract float @__nv_sqrtf(float noundef %170) #5
  %172 = fdiv contract float 1.000000e+00, %171
  %173 = fmul contract float %97, %172
  %174 = getelementptr inbounds float, ptr %1, i64 %11
  %175 = load float, ptr %174, align 4, !tbaa !9
  %176 = fmul contract float %175, %173
  %177 = getelementptr inbounds float, ptr %2, i64 %11
  %178 = load float, ptr %177, align 4, !tbaa !9
  %179 = fadd contract float %178, %176
  %180 = getelementptr inbounds float, ptr %167, i64 %11
  store float %179, ptr %180, align 4, !tbaa !9
  %181 = fmul contract float %99, %172
  %182 = getelementptr inbounds float, ptr %1, i64 %16
  %183 = load float, ptr %182, align 4, !tbaa !9
  %184 = fmul contract float %181, %183
  %185 = getelementptr inbounds float, ptr %2, i64 %16
  %186 = load float, ptr %185, align 4, !tbaa !9
  %187 = fadd contract float %186, %184
  %188 = getelementptr inbounds float, ptr %167, i64 %16
  store float %187, ptr %188, align 4, !tbaa !9
  %189 = fmul contract float %102, %172
  %190 = getelementptr inbounds float, ptr %1, i64 %21
  %191 = load float, ptr %190, align 4, !tbaa !9
  %192 = fmul contract float %189, %191
  %193 = getelementptr inbounds float, ptr %2, i64 %21
  %194 = load float, ptr %193, align 4, !tbaa !9
  %195 = fadd contract float %194, %192
  %196 = getelementptr inbounds float, ptr %167, i64 %21
  store float %195, ptr %196, align 4, !tbaa !9
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, ptr nocapture noundef %5, ptr nocapture noundef writeonly %6, ptr nocapture noundef %7, float noundef %8) local_unnamed_addr #0 {
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %13 = or i32 %11, %12
  %14 = or i32 %13, %10
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %17

16:                                               ; preds = %9
  tail call void @llvm.memset.p3.i64(ptr addrspace(3) noundef align 4 dereferenceable(1024) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow, i8 0, i64 1024, i1 false)
  tail call void @llvm.memset.p3.i64(ptr addrspace(3) noundef align 4 dereferenceable(1024) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow, i8 0, i64 1024, i1 false)
  br label %17

17:                                               ; preds = %16, %9
  tail call void @llvm.nvvm.barrier0()
  %18 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #6
  %19 = zext nneg i32 %18 to i64
  %20 = mul nuw nsw i64 %19, 3072
  %21 = getelementptr inbounds i8, ptr %0, i64 %20
  %22 = zext nneg i32 %10 to i64
  %23 = getelementptr inbounds float, ptr %21, i64 %22
  %24 = load float, ptr %23, align 4, !tbaa !9, !alias.scope !13, !noalias !16
  %25 = fadd contract float %24, 0.000000e+00
  %26 = add nuw nsw i32 %10, 256
  %27 = zext nneg i32 %26 to i64
  %28 = getelementptr inbounds float, ptr %21, i64 %27
  %29 = load float, ptr %28, align 4, !tbaa !9, !alias.scope !13, !noalias !16
  %30 = fadd contract float %25, %29
  %31 = add nuw nsw i32 %10, 512
  %32 = zext nneg i32 %31 to i64
  %33 = getelementptr inbounds float, ptr %21, i64 %32
  %34 = load float, ptr %33, align 4, !tbaa !9, !alias.scope !13, !noalias !16
  %35 = fadd contract float %30, %34
  %36 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), i64 %22
  %37 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %22
  store float %35, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  tail call void @llvm.nvvm.barrier0() #6
  %38 = icmp ult i32 %10, 128
  br i1 %38, label %39, label %46

39:                                               ; preds = %17
  %40 = or disjoint i32 %10, 128
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %41
  %43 = load float, ptr %42, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %44 = load float, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %45 = fadd contract float %43, %44
  store float %45, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  br label %46

46:                                               ; preds = %39, %17
  tail call void @llvm.nvvm.barrier0() #6
  %47 = icmp ult i32 %10, 64
  br i1 %47, label %48, label %55

48:                                               ; preds = %46
  %49 = or disjoint i32 %10, 64
  %50 = zext nneg i32 %49 to i64
  %51 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %50
  %52 = load float, ptr %51, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %53 = load float, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %54 = fadd contract float %52, %53
  store float %54, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  br label %55

55:                                               ; preds = %48, %46
  tail call void @llvm.nvvm.barrier0() #6
  %56 = icmp ult i32 %10, 32
  br i1 %56, label %57, label %64

57:                                               ; preds = %55
  %58 = or disjoint i32 %10, 32
  %59 = zext nneg i32 %58 to i64
  %60 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %59
  %61 = load float, ptr %60, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %62 = load float, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %63 = fadd contract float %61, %62
  store float %63, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  br label %64

64:                                               ; preds = %57, %55
  tail call void @llvm.nvvm.barrier0() #6
  %65 = icmp ult i32 %10, 16
  br i1 %65, label %66, label %73

66:                                               ; preds = %64
  %67 = or disjoint i32 %10, 16
  %68 = zext nneg i32 %67 to i64
  %69 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %68
  %70 = load float, ptr %69, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %71 = load float, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %72 = fadd contract float %70, %71
  store float %72, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  br label %73

73:                                               ; preds = %66, %64
  tail call void @llvm.nvvm.barrier0() #6
  %74 = icmp ult i32 %10, 8
  br i1 %74, label %75, label %82

75:                                               ; preds = %73
  %76 = or disjoint i32 %10, 8
  %77 = zext nneg i32 %76 to i64
  %78 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %77
  %79 = load float, ptr %78, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %80 = load float, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %81 = fadd contract float %79, %80
  store float %81, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  br label %82

82:                                               ; preds = %75, %73
  tail call void @llvm.nvvm.barrier0() #6
  %83 = icmp ult i32 %10, 4
  br i1 %83, label %84, label %91

84:                                               ; preds = %82
  %85 = or disjoint i32 %10, 4
  %86 = zext nneg i32 %85 to i64
  %87 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %86
  %88 = load float, ptr %87, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %89 = load float, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %90 = fadd contract float %88, %89
  store float %90, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  br label %91

91:                                               ; preds = %84, %82
  tail call void @llvm.nvvm.barrier0() #6
  %92 = icmp ult i32 %10, 2
  br i1 %92, label %93, label %100

93:                                               ; preds = %91
  %94 = or disjoint i32 %10, 2
  %95 = zext nneg i32 %94 to i64
  %96 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 %95
  %97 = load float, ptr %96, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %98 = load float, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %99 = fadd contract float %97, %98
  store float %99, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  br label %100

100:                                              ; preds = %93, %91
  tail call void @llvm.nvvm.barrier0() #6
  %101 = icmp eq i32 %10, 0
  br i1 %101, label %102, label %106

102:                                              ; preds = %100
  %103 = load float, ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), i64 4), align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %104 = load float, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %105 = fadd contract float %103, %104
  store float %105, ptr %37, align 4, !tbaa !9, !alias.scope !18, !noalias !21
  br label %106

106:                                              ; preds = %102, %100
  tail call void @llvm.nvvm.barrier0() #6
  %107 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums to ptr), align 4, !tbaa !9, !alias.scope !18, !noalias !21
  %108 = fdiv contract float %107, 7.680000e+02
  %109 = fsub contract float %24, %108
  %110 = fmul contract float %109, %109
  %111 = fsub contract float %29, %108
  %112 = fmul contract float %111, %111
  %113 = fadd contract float %110, %112
  %114 = fsub contract float %34, %108
  %115 = fmul contract float %114, %114
  %116 = fadd contract float %115, %113
  %117 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), i64 %22
  %118 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %22
  store float %116, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  tail call void @llvm.nvvm.barrier0() #6
  br i1 %38, label %119, label %126

119:                                              ; preds = %106
  %120 = or disjoint i32 %10, 128
  %121 = zext nneg i32 %120 to i64
  %122 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %121
  %123 = load float, ptr %122, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %124 = load float, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %125 = fadd contract float %123, %124
  store float %125, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  br label %126

126:                                              ; preds = %119, %106
  tail call void @llvm.nvvm.barrier0() #6
  br i1 %47, label %127, label %134

127:                                              ; preds = %126
  %128 = or disjoint i32 %10, 64
  %129 = zext nneg i32 %128 to i64
  %130 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %129
  %131 = load float, ptr %130, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %132 = load float, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %133 = fadd contract float %131, %132
  store float %133, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  br label %134

134:                                              ; preds = %127, %126
  tail call void @llvm.nvvm.barrier0() #6
  br i1 %56, label %135, label %142

135:                                              ; preds = %134
  %136 = or disjoint i32 %10, 32
  %137 = zext nneg i32 %136 to i64
  %138 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %137
  %139 = load float, ptr %138, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %140 = load float, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %141 = fadd contract float %139, %140
  store float %141, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  br label %142

142:                                              ; preds = %135, %134
  tail call void @llvm.nvvm.barrier0() #6
  br i1 %65, label %143, label %150

143:                                              ; preds = %142
  %144 = or disjoint i32 %10, 16
  %145 = zext nneg i32 %144 to i64
  %146 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %145
  %147 = load float, ptr %146, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %148 = load float, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %149 = fadd contract float %147, %148
  store float %149, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  br label %150

150:                                              ; preds = %143, %142
  tail call void @llvm.nvvm.barrier0() #6
  br i1 %74, label %151, label %158

151:                                              ; preds = %150
  %152 = or disjoint i32 %10, 8
  %153 = zext nneg i32 %152 to i64
  %154 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %153
  %155 = load float, ptr %154, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %156 = load float, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %157 = fadd contract float %155, %156
  store float %157, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  br label %158

158:                                              ; preds = %151, %150
  tail call void @llvm.nvvm.barrier0() #6
  br i1 %83, label %159, label %166

159:                                              ; preds = %158
  %160 = or disjoint i32 %10, 4
  %161 = zext nneg i32 %160 to i64
  %162 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %161
  %163 = load float, ptr %162, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %164 = load float, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %165 = fadd contract float %163, %164
  store float %165, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  br label %166

166:                                              ; preds = %159, %158
  tail call void @llvm.nvvm.barrier0() #6
  br i1 %92, label %167, label %174

167:                                              ; preds = %166
  %168 = or disjoint i32 %10, 2
  %169 = zext nneg i32 %168 to i64
  %170 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 %169
  %171 = load float, ptr %170, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %172 = load float, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %173 = fadd contract float %171, %172
  store float %173, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  br label %174

174:                                              ; preds = %167, %166
  tail call void @llvm.nvvm.barrier0() #6
  br i1 %101, label %175, label %179

175:                                              ; preds = %174
  %176 = load float, ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), i64 4), align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %177 = load float, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %178 = fadd contract float %176, %177
  store float %178, ptr %118, align 4, !tbaa !9, !alias.scope !23, !noalias !26
  br label %179

179:                                              ; preds = %175, %174
  %180 = getelementptr inbounds i8, ptr %7, i64 %20
  %181 = getelementptr inbounds i8, ptr %6, i64 %20
  tail call void @llvm.nvvm.barrier0() #6
  %182 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares to ptr), align 4, !tbaa !9, !alias.scope !23, !noalias !26
  %183 = fdiv contract float %182, 7.680000e+02
  %184 = fadd contract float %183, %8
  %185 = tail call contract float @__nv_sqrtf(float noundef %184) #7
  %186 = fdiv contract float 1.000000e+00, %185
  %187 = fmul contract float %109, %186
  %188 = getelementptr inbounds float, ptr %3, i64 %22
  %189 = getelementptr inbounds float, ptr %2, i64 %22
  %190 = load float, ptr %189, align 4, !tbaa !9, !alias.scope !28, !noalias !31
  %191 = fmul contract float %190, %187
  %192 = getelementptr inbounds float, ptr %5, i64 %22
  %193 = getelementptr inbounds float, ptr %4, i64 %22
  %194 = load float, ptr %193, align 4, !tbaa !9, !alias.scope !33, !noalias !36
  %195 = fadd contract float %194, %191
  %196 = getelementptr inbounds float, ptr %180, i64 %22
  %197 = getelementptr inbounds float, ptr %181, i64 %22
  store float %195, ptr %197, align 4, !tbaa !9, !alias.scope !38, !noalias !41
  %198 = fmul contract float %111, %186
  %199 = getelementptr inbounds float, ptr %3, i64 %27
  %200 = getelementptr inbounds float, ptr %2, i64 %27
  %201 = load float, ptr %200, align 4, !tbaa !9, !alias.scope !28, !noalias !31
  %202 = fmul contract float %198, %201
  %203 = getelementptr inbounds float, ptr %5, i64 %27
  %204 = getelementptr inbounds float, ptr %4, i64 %27
  %205 = load float, ptr %204, align 4, !tbaa !9, !alias.scope !33, !noalias !36
  %206 = fadd contract float %205, %202
  %207 = getelementptr inbounds float, ptr %180, i64 %27
  %208 = getelementptr inbounds float, ptr %181, i64 %27
  store float %206, ptr %208, align 4, !tbaa !9, !alias.scope !38, !noalias !41
  %209 = fmul contract float %114, %186
  %210 = getelementptr inbounds float, ptr %3, i64 %32
  %211 = getelementptr inbounds float, ptr %2, i64 %32
  %212 = load float, ptr %211, align 4, !tbaa !9, !alias.scope !28, !noalias !31
  %213 = fmul contract float %209, %212
  %214 = getelementptr inbounds float, ptr %5, i64 %32
  %215 = getelementptr inbounds float, ptr %4, i64 %32
  %216 = load float, ptr %215, align 4, !tbaa !9, !alias.scope !33, !noalias !36
  %217 = fadd contract float %216, %213
  %218 = getelementptr inbounds float, ptr %180, i64 %32
  %219 = getelementptr inbounds float, ptr %181, i64 %32
  store float %217, ptr %219, align 4, !tbaa !9, !alias.scope !38, !noalias !41
  %220 = load float, ptr %218, align 4, !tbaa !9, !alias.scope !41, !noalias !38
  store float 0.000000e+00, ptr %218, align 4, !tbaa !9, !alias.scope !41, !noalias !38
  %221 = atomicrmw fadd ptr %214, float %220 monotonic, align 4
  %222 = fmul fast float %220, %209
  %223 = fmul fast float %220, %212
  %224 = atomicrmw fadd ptr %210, float %222 monotonic, align 4
  %225 = fmul fast float %223, %114
  %226 = fmul fast float %223, %186
  %227 = load float, ptr %207, align 4, !tbaa !9, !alias.scope !41, !noalias !38
  store float 0.000000e+00, ptr %207, align 4, !tbaa !9, !alias.scope !41, !noalias !38
  %228 = atomicrmw fadd ptr %203, float %227 monotonic, align 4
  %229 = fmul fast float %227, %198
  %230 = fmul fast float %227, %201
  %231 = atomicrmw fadd ptr %199, float %229 monotonic, align 4
  %232 = fmul fast float %230, %111
  %233 = fadd fast float %232, %225
  %234 = fmul fast float %230, %186
  %235 = load float, ptr %196, align 4, !tbaa !9, !alias.scope !41, !noalias !38
  store float 0.000000e+00, ptr %196, align 4, !tbaa !9, !alias.scope !41, !noalias !38
  %236 = atomicrmw fadd ptr %192, float %235 monotonic, align 4
  %237 = fmul fast float %235, %187
  %238 = fmul fast float %235, %190
  %239 = atomicrmw fadd ptr %188, float %237 monotonic, align 4
  %240 = fmul fast float %238, %109
  %241 = fadd fast float %233, %240
  %242 = fmul fast float %238, %186
  %243 = fcmp fast ueq float %184, 0.000000e+00
  %244 = tail call fast float @__nv_sqrtf(float %184) #8
  %245 = fmul fast float %185, 2.000000e+00
  %246 = fmul fast float %245, %244
  %247 = fmul fast float %186, 0xBF55555560000000
  %248 = fmul fast float %247, %241
  %249 = fdiv fast float %248, %246
  %250 = select i1 %243, float 0.000000e+00, float %249
  %251 = atomicrmw fadd ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), float %250 monotonic, align 4
  tail call void @llvm.nvvm.barrier0()
  br i1 %101, label %383, label %382

252:                                              ; preds = %259
  %253 = load float, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  store float 0.000000e+00, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  %254 = atomicrmw fadd ptr %36, float %253 monotonic, align 4
  %255 = or disjoint i32 %10, 128
  %256 = zext nneg i32 %255 to i64
  %257 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), i64 %256
  %258 = atomicrmw fadd ptr %257, float %253 monotonic, align 4
  br label %387

259:                                              ; preds = %267, %260
  tail call void @llvm.nvvm.barrier0()
  br i1 %38, label %252, label %387

260:                                              ; preds = %267
  %261 = load float, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  store float 0.000000e+00, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  %262 = atomicrmw fadd ptr %36, float %261 monotonic, align 4
  %263 = or disjoint i32 %10, 64
  %264 = zext nneg i32 %263 to i64
  %265 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), i64 %264
  %266 = atomicrmw fadd ptr %265, float %261 monotonic, align 4
  br label %259

267:                                              ; preds = %275, %268
  tail call void @llvm.nvvm.barrier0()
  br i1 %47, label %260, label %259

268:                                              ; preds = %275
  %269 = load float, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  store float 0.000000e+00, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  %270 = atomicrmw fadd ptr %36, float %269 monotonic, align 4
  %271 = or disjoint i32 %10, 32
  %272 = zext nneg i32 %271 to i64
  %273 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), i64 %272
  %274 = atomicrmw fadd ptr %273, float %269 monotonic, align 4
  br label %267

275:                                              ; preds = %283, %276
  tail call void @llvm.nvvm.barrier0()
  br i1 %56, label %268, label %267

276:                                              ; preds = %283
  %277 = load float, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  store float 0.000000e+00, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  %278 = atomicrmw fadd ptr %36, float %277 monotonic, align 4
  %279 = or disjoint i32 %10, 16
  %280 = zext nneg i32 %279 to i64
  %281 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), i64 %280
  %282 = atomicrmw fadd ptr %281, float %277 monotonic, align 4
  br label %275

283:                                              ; preds = %291, %284
  tail call void @llvm.nvvm.barrier0()
  br i1 %65, label %276, label %275

284:                                              ; preds = %291
  %285 = load float, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  store float 0.000000e+00, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  %286 = atomicrmw fadd ptr %36, float %285 monotonic, align 4
  %287 = or disjoint i32 %10, 8
  %288 = zext nneg i32 %287 to i64
  %289 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), i64 %288
  %290 = atomicrmw fadd ptr %289, float %285 monotonic, align 4
  br label %283

291:                                              ; preds = %299, %292
  tail call void @llvm.nvvm.barrier0()
  br i1 %74, label %284, label %283

292:                                              ; preds = %299
  %293 = load float, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  store float 0.000000e+00, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  %294 = atomicrmw fadd ptr %36, float %293 monotonic, align 4
  %295 = or disjoint i32 %10, 4
  %296 = zext nneg i32 %295 to i64
  %297 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), i64 %296
  %298 = atomicrmw fadd ptr %297, float %293 monotonic, align 4
  br label %291

299:                                              ; preds = %307, %300
  tail call void @llvm.nvvm.barrier0()
  br i1 %83, label %292, label %291

300:                                              ; preds = %307
  %301 = load float, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  store float 0.000000e+00, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  %302 = atomicrmw fadd ptr %36, float %301 monotonic, align 4
  %303 = or disjoint i32 %10, 2
  %304 = zext nneg i32 %303 to i64
  %305 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), i64 %304
  %306 = atomicrmw fadd ptr %305, float %301 monotonic, align 4
  br label %299

307:                                              ; preds = %312, %308
  tail call void @llvm.nvvm.barrier0()
  br i1 %92, label %300, label %299

308:                                              ; preds = %312
  %309 = load float, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  store float 0.000000e+00, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  %310 = atomicrmw fadd ptr %36, float %309 monotonic, align 4
  %311 = atomicrmw fadd ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), i64 4), float %309 monotonic, align 4
  br label %307

312:                                              ; preds = %334, %327
  tail call void @llvm.nvvm.barrier0()
  %313 = load float, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  store float 0.000000e+00, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  %314 = fmul fast float %114, 2.000000e+00
  %315 = fmul fast float %314, %313
  %316 = fadd fast float %315, %226
  %317 = fmul fast float %111, 2.000000e+00
  %318 = fmul fast float %317, %313
  %319 = fadd fast float %318, %234
  %320 = fadd fast float %319, %316
  %321 = fmul fast float %109, 2.000000e+00
  %322 = fmul fast float %321, %313
  %323 = fadd fast float %322, %242
  %324 = fadd fast float %320, %323
  %325 = fmul fast float %324, 0xBF55555560000000
  %326 = atomicrmw fadd ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow to ptr), float %325 monotonic, align 4
  tail call void @llvm.nvvm.barrier0()
  br i1 %101, label %308, label %307

327:                                              ; preds = %334
  %328 = load float, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  store float 0.000000e+00, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  %329 = atomicrmw fadd ptr %117, float %328 monotonic, align 4
  %330 = or disjoint i32 %10, 128
  %331 = zext nneg i32 %330 to i64
  %332 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), i64 %331
  %333 = atomicrmw fadd ptr %332, float %328 monotonic, align 4
  br label %312

334:                                              ; preds = %342, %335
  tail call void @llvm.nvvm.barrier0()
  br i1 %38, label %327, label %312

335:                                              ; preds = %342
  %336 = load float, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  store float 0.000000e+00, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  %337 = atomicrmw fadd ptr %117, float %336 monotonic, align 4
  %338 = or disjoint i32 %10, 64
  %339 = zext nneg i32 %338 to i64
  %340 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), i64 %339
  %341 = atomicrmw fadd ptr %340, float %336 monotonic, align 4
  br label %334

342:                                              ; preds = %350, %343
  tail call void @llvm.nvvm.barrier0()
  br i1 %47, label %335, label %334

343:                                              ; preds = %350
  %344 = load float, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  store float 0.000000e+00, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  %345 = atomicrmw fadd ptr %117, float %344 monotonic, align 4
  %346 = or disjoint i32 %10, 32
  %347 = zext nneg i32 %346 to i64
  %348 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), i64 %347
  %349 = atomicrmw fadd ptr %348, float %344 monotonic, align 4
  br label %342

350:                                              ; preds = %358, %351
  tail call void @llvm.nvvm.barrier0()
  br i1 %56, label %343, label %342

351:                                              ; preds = %358
  %352 = load float, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  store float 0.000000e+00, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  %353 = atomicrmw fadd ptr %117, float %352 monotonic, align 4
  %354 = or disjoint i32 %10, 16
  %355 = zext nneg i32 %354 to i64
  %356 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), i64 %355
  %357 = atomicrmw fadd ptr %356, float %352 monotonic, align 4
  br label %350

358:                                              ; preds = %366, %359
  tail call void @llvm.nvvm.barrier0()
  br i1 %65, label %351, label %350

359:                                              ; preds = %366
  %360 = load float, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  store float 0.000000e+00, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  %361 = atomicrmw fadd ptr %117, float %360 monotonic, align 4
  %362 = or disjoint i32 %10, 8
  %363 = zext nneg i32 %362 to i64
  %364 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), i64 %363
  %365 = atomicrmw fadd ptr %364, float %360 monotonic, align 4
  br label %358

366:                                              ; preds = %374, %367
  tail call void @llvm.nvvm.barrier0()
  br i1 %74, label %359, label %358

367:                                              ; preds = %374
  %368 = load float, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  store float 0.000000e+00, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  %369 = atomicrmw fadd ptr %117, float %368 monotonic, align 4
  %370 = or disjoint i32 %10, 4
  %371 = zext nneg i32 %370 to i64
  %372 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), i64 %371
  %373 = atomicrmw fadd ptr %372, float %368 monotonic, align 4
  br label %366

374:                                              ; preds = %382, %375
  tail call void @llvm.nvvm.barrier0()
  br i1 %83, label %367, label %366

375:                                              ; preds = %382
  %376 = load float, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  store float 0.000000e+00, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  %377 = atomicrmw fadd ptr %117, float %376 monotonic, align 4
  %378 = or disjoint i32 %10, 2
  %379 = zext nneg i32 %378 to i64
  %380 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), i64 %379
  %381 = atomicrmw fadd ptr %380, float %376 monotonic, align 4
  br label %374

382:                                              ; preds = %383, %179
  tail call void @llvm.nvvm.barrier0()
  br i1 %92, label %375, label %374

383:                                              ; preds = %179
  %384 = load float, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  store float 0.000000e+00, ptr %117, align 4, !tbaa !9, !alias.scope !26, !noalias !23
  %385 = atomicrmw fadd ptr %117, float %384 monotonic, align 4
  %386 = atomicrmw fadd ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow to ptr), i64 4), float %384 monotonic, align 4
  br label %382

387:                                              ; preds = %252, %259
  %388 = getelementptr inbounds i8, ptr %1, i64 %20
  %389 = getelementptr inbounds float, ptr %388, i64 %32
  %390 = getelementptr inbounds float, ptr %388, i64 %27
  %391 = getelementptr inbounds float, ptr %388, i64 %22
  tail call void @llvm.nvvm.barrier0()
  %392 = load float, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  store float 0.000000e+00, ptr %36, align 4, !tbaa !9, !alias.scope !21, !noalias !18
  %393 = fadd fast float %392, %316
  %394 = atomicrmw fadd ptr %389, float %393 monotonic, align 4
  %395 = fadd fast float %392, %319
  %396 = atomicrmw fadd ptr %390, float %395 monotonic, align 4
  %397 = fadd fast float %392, %323
  %398 = atomicrmw fadd ptr %391, float %397 monotonic, align 4
  ret void
}

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_sqrtf(float noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.z() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p3.i64(ptr addrspace(3) nocapture writeonly, i8, i64, i1 immarg) #4

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sqrtf" "frame-pointer"="all" "implements"="llvm.sqrt.f32" "implements2"="sqrtf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nocallback nounwind }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { convergent nounwind willreturn memory(none) }
attributes #6 = { mustprogress willreturn }
attributes #7 = { convergent mustprogress nounwind willreturn memory(none) }
attributes #8 = { nounwind memory(none) }

!nvvm.annotations = !{!3, !4}
!llvm.module.flags = !{!5, !6, !7}
!llvm.ident = !{!8}

!0 = !{}
!1 = !{ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE4sums_shadow}
!2 = !{ptr addrspace(3) @_ZZL10layer_normPKfS0_S0_PffE7squares_shadow}
!3 = !{ptr @primal, !"kernel", i32 1}
!4 = !{ptr @gradient, !"kernel", i32 1}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C++ TBAA"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"primal"}
!15 = distinct !{!15, !" diff: %"}
!16 = !{!17}
!17 = distinct !{!17, !15, !"shadow_0"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"primal"}
!20 = distinct !{!20, !" diff: %_ZZL10layer_normPKfS0_S0_PffE4sums"}
!21 = !{!22}
!22 = distinct !{!22, !20, !"shadow_0"}
!23 = !{!24}
!24 = distinct !{!24, !25, !"primal"}
!25 = distinct !{!25, !" diff: %_ZZL10layer_normPKfS0_S0_PffE7squares"}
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
