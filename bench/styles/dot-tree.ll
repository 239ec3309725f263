; ModuleID = 'dot-tree.cu'
source_filename = "dot-tree.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZL9block_dotPKfS0_PfiE5cache_shadow = internal unnamed_addr addrspace(3) global [1024 x float] undef, align 4, !enzyme_internalshadowglobal !0
@_ZZL9block_dotPKfS0_PfiE5cache = internal unnamed_addr addrspace(3) global [1024 x float] undef, align 4, !enzyme_shadow !1

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef writeonly %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add i32 %7, %8
  %10 = icmp slt i32 %9, %3
  br i1 %10, label %11, label %18

11:                                               ; preds = %4
  %12 = sext i32 %9 to i64
  %13 = getelementptr inbounds float, ptr %0, i64 %12
  %14 = getelementptr inbounds float, ptr %1, i64 %12
  %15 = load float, ptr %13, align 4, !tbaa !8
  %16 = load float, ptr %14, align 4, !tbaa !8
  %17 = fmul contract float %15, %16
  br label %18

18:                                               ; preds = %11, %4
  %19 = phi contract float [ %17, %11 ], [ 0.000000e+00, %4 ]
  %20 = zext nneg i32 %8 to i64
  %21 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %20
  store float %19, ptr %21, align 4, !tbaa !8
  tail call void @llvm.nvvm.barrier0()
  %22 = icmp ult i32 %8, 512
  br i1 %22, label %23, label %32

23:                                               ; preds = %18
  %24 = or disjoint i32 %8, 512
  %25 = icmp ult i32 %24, %6
  br i1 %25, label %26, label %32

26:                                               ; preds = %23
  %27 = zext nneg i32 %24 to i64
  %28 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %27
  %29 = load float, ptr %28, align 4, !tbaa !8
  %30 = load float, ptr %21, align 4, !tbaa !8
  %31 = fadd contract float %29, %30
  store float %31, ptr %21, align 4, !tbaa !8
  br label %32

32:                                               ; preds = %26, %23, %18
  tail call void @llvm.nvvm.barrier0()
  %33 = icmp ult i32 %8, 256
  br i1 %33, label %34, label %43

34:                                               ; preds = %32
  %35 = or disjoint i32 %8, 256
  %36 = icmp ult i32 %35, %6
  br i1 %36, label %37, label %43

37:                                               ; preds = %34
  %38 = zext nneg i32 %35 to i64
  %39 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %38
  %40 = load float, ptr %39, align 4, !tbaa !8
  %41 = load float, ptr %21, align 4, !tbaa !8
  %42 = fadd contract float %40, %41
  store float %42, ptr %21, align 4, !tbaa !8
  br label %43

43:                                               ; preds = %37, %34, %32
  tail call void @llvm.nvvm.barrier0()
  %44 = icmp ult i32 %8, 128
  br i1 %44, label %45, label %54

45:                                               ; preds = %43
  %46 = or disjoint i32 %8, 128
  %47 = icmp ult i32 %46, %6
  br i1 %47, label %48, label %54

48:                                               ; preds = %45
  %49 = zext nneg i32 %46 to i64
  %50 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %49
  %51 = load float, ptr %50, align 4, !tbaa !8
  %52 = load float, ptr %21, align 4, !tbaa !8
  %53 = fadd contract float %51, %52
  store float %53, ptr %21, align 4, !tbaa !8
  br label %54

54:                                               ; preds = %48, %45, %43
  tail call void @llvm.nvvm.barrier0()
  %55 = icmp ult i32 %8, 64
  br i1 %55, label %56, label %65

56:                                               ; preds = %54
  %57 = or disjoint i32 %8, 64
  %58 = icmp ult i32 %57, %6
  br i1 %58, label %59, label %65

59:                                               ; preds = %56
  %60 = zext nneg i32 %57 to i64
  %61 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %60
  %62 = load float, ptr %61, align 4, !tbaa !8
  %63 = load float, ptr %21, align 4, !tbaa !8
  %64 = fadd contract float %62, %63
  store float %64, ptr %21, align 4, !tbaa !8
  br label %65

65:                                               ; preds = %59, %56, %54
  tail call void @llvm.nvvm.barrier0()
  %66 = icmp ult i32 %8, 32
  br i1 %66, label %67, label %76

67:                                               ; preds = %65
  %68 = or disjoint i32 %8, 32
  %69 = icmp ult i32 %68, %6
  br i1 %69, label %70, label %76

70:                                               ; preds = %67
  %71 = zext nneg i32 %68 to i64
  %72 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %71
  %73 = load float, ptr %72, align 4, !tbaa !8
  %74 = load float, ptr %21, align 4, !tbaa !8
  %75 = fadd contract float %73, %74
  store float %75, ptr %21, align 4, !tbaa !8
  br label %76

76:                                               ; preds = %70, %67, %65
  tail call void @llvm.nvvm.barrier0()
  %77 = icmp ult i32 %8, 16
  br i1 %77, label %78, label %87

78:                                               ; preds = %76
  %79 = or disjoint i32 %8, 16
  %80 = icmp ult i32 %79, %6
  br i1 %80, label %81, label %87

81:                                               ; preds = %78
  %82 = zext nneg i32 %79 to i64
  %83 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %82
  %84 = load float, ptr %83, align 4, !tbaa !8
  %85 = load float, ptr %21, align 4, !tbaa !8
  %86 = fadd contract float %84, %85
  store float %86, ptr %21, align 4, !tbaa !8
  br label %87

87:                                               ; preds = %81, %78, %76
  tail call void @llvm.nvvm.barrier0()
  %88 = icmp ult i32 %8, 8
  br i1 %88, label %89, label %98

89:                                               ; preds = %87
  %90 = or disjoint i32 %8, 8
  %91 = icmp ult i32 %90, %6
  br i1 %91, label %92, label %98

92:                                               ; preds = %89
  %93 = zext nneg i32 %90 to i64
  %94 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %93
  %95 = load float, ptr %94, align 4, !tbaa !8
  %96 = load float, ptr %21, align 4, !tbaa !8
  %97 = fadd contract float %95, %96
  store float %97, ptr %21, align 4, !tbaa !8
  br label %98

98:                                               ; preds = %92, %89, %87
  tail call void @llvm.nvvm.barrier0()
  %99 = icmp ult i32 %8, 4
  br i1 %99, label %100, label %109

100:                                              ; preds = %98
  %101 = or disjoint i32 %8, 4
  %102 = icmp ult i32 %101, %6
  br i1 %102, label %103, label %109

103:                                              ; preds = %100
  %104 = zext nneg i32 %101 to i64
  %105 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %104
  %106 = load float, ptr %105, align 4, !tbaa !8
  %107 = load float, ptr %21, align 4, !tbaa !8
  %108 = fadd contract float %106, %107
  store float %108, ptr %21, align 4, !tbaa !8
  br label %109

109:                                              ; preds = %103, %100, %98
  tail call void @llvm.nvvm.barrier0()
  %110 = icmp ult i32 %8, 2
  br i1 %110, label %111, label %120

111:                                              ; preds = %109
  %112 = or disjoint i32 %8, 2
  %113 = icmp ult i32 %112, %6
  br i1 %113, label %114, label %120

114:                                              ; preds = %111
  %115 = zext nneg i32 %112 to i64
  %116 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %115
  %117 = load float, ptr %116, align 4, !tbaa !8
  %118 = load float, ptr %21, align 4, !tbaa !8
  %119 = fadd contract float %117, %118
  store float %119, ptr %21, align 4, !tbaa !8
  br label %120

120:                                              ; preds = %114, %111, %109
  tail call void @llvm.nvvm.barrier0()
  %121 = icmp eq i32 %8, 0
  %122 = icmp ugt i32 %6, 1
  %123 = and i1 %121, %122
  br i1 %123, label %124, label %128

124:                                              ; preds = %120
  %125 = load float, ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 4), align 4, !tbaa !8
  %126 = load float, ptr %21, align 4, !tbaa !8
  %127 = fadd contract float %125, %126
  store float %127, ptr %21, align 4, !tbaa !8
  br label %128

128:                                              ; preds = %124, %120
  tail call void @llvm.nvvm.barrier0()
  br i1 %121, label %129, label %133

129:                                              ; preds = %128
  %130 = zext nneg i32 %5 to i64
  %131 = getelementptr inbounds float, ptr %2, i64 %130
  %132 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), align 4, !tbaa !8
  store float %132, ptr %131, align 4, !tbaa !8
  br label %133

133:                                              ; preds = %128, %129
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %11 = or i32 %9, %10
  %12 = or i32 %11, %8
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %14, label %15

14:                                               ; preds = %7
  tail call void @llvm.memset.p3.i64(ptr addrspace(3) noundef align 4 dereferenceable(4096) @_ZZL9block_dotPKfS0_PfiE5cache_shadow, i8 0, i64 4096, i1 false)
  br label %15

15:                                               ; preds = %14, %7
  tail call void @llvm.nvvm.barrier0()
  %16 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %17 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %18 = mul i32 %16, %17
  %19 = add i32 %18, %8
  %20 = icmp slt i32 %19, %6
  br i1 %20, label %21, label %28

21:                                               ; preds = %15
  %22 = sext i32 %19 to i64
  %23 = getelementptr inbounds float, ptr %2, i64 %22
  %24 = getelementptr inbounds float, ptr %0, i64 %22
  %25 = load float, ptr %24, align 4, !tbaa !8, !alias.scope !12, !noalias !15
  %26 = load float, ptr %23, align 4, !tbaa !8, !alias.scope !17, !noalias !20
  %27 = fmul contract float %25, %26
  br label %28

28:                                               ; preds = %21, %15
  %29 = phi float [ %25, %21 ], [ undef, %15 ]
  %30 = phi float [ %26, %21 ], [ undef, %15 ]
  %31 = phi contract float [ %27, %21 ], [ 0.000000e+00, %15 ]
  %32 = zext nneg i32 %8 to i64
  %33 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %32
  %34 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %32
  store float %31, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  tail call void @llvm.nvvm.barrier0() #4
  %35 = icmp ugt i32 %8, 511
  br i1 %35, label %45, label %36

36:                                               ; preds = %28
  %37 = or disjoint i32 %8, 512
  %38 = icmp ult i32 %37, %17
  br i1 %38, label %39, label %45

39:                                               ; preds = %36
  %40 = zext nneg i32 %37 to i64
  %41 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %40
  %42 = load float, ptr %41, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %43 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %44 = fadd contract float %42, %43
  store float %44, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %45

45:                                               ; preds = %39, %36, %28
  tail call void @llvm.nvvm.barrier0() #4
  %46 = icmp ugt i32 %8, 255
  br i1 %46, label %56, label %47

47:                                               ; preds = %45
  %48 = or disjoint i32 %8, 256
  %49 = icmp ult i32 %48, %17
  br i1 %49, label %50, label %56

50:                                               ; preds = %47
  %51 = zext nneg i32 %48 to i64
  %52 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %51
  %53 = load float, ptr %52, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %54 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %55 = fadd contract float %53, %54
  store float %55, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %56

56:                                               ; preds = %50, %47, %45
  tail call void @llvm.nvvm.barrier0() #4
  %57 = icmp ugt i32 %8, 127
  br i1 %57, label %67, label %58

58:                                               ; preds = %56
  %59 = or disjoint i32 %8, 128
  %60 = icmp ult i32 %59, %17
  br i1 %60, label %61, label %67

61:                                               ; preds = %58
  %62 = zext nneg i32 %59 to i64
  %63 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %62
  %64 = load float, ptr %63, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %65 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %66 = fadd contract float %64, %65
  store float %66, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %67

67:                                               ; preds = %61, %58, %56
  tail call void @llvm.nvvm.barrier0() #4
  %68 = icmp ugt i32 %8, 63
  br i1 %68, label %78, label %69

69:                                               ; preds = %67
  %70 = or disjoint i32 %8, 64
  %71 = icmp ult i32 %70, %17
  br i1 %71, label %72, label %78

72:                                               ; preds = %69
  %73 = zext nneg i32 %70 to i64
  %74 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %73
  %75 = load float, ptr %74, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %76 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %77 = fadd contract float %75, %76
  store float %77, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %78

78:                                               ; preds = %72, %69, %67
  tail call void @llvm.nvvm.barrier0() #4
  %79 = icmp ugt i32 %8, 31
  br i1 %79, label %89, label %80

80:                                               ; preds = %78
  %81 = or disjoint i32 %8, 32
  %82 = icmp ult i32 %81, %17
  br i1 %82, label %83, label %89

83:                                               ; preds = %80
  %84 = zext nneg i32 %81 to i64
  %85 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %84
  %86 = load float, ptr %85, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %87 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %88 = fadd contract float %86, %87
  store float %88, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %89

89:                                               ; preds = %83, %80, %78
  tail call void @llvm.nvvm.barrier0() #4
  %90 = icmp ugt i32 %8, 15
  br i1 %90, label %100, label %91

91:                                               ; preds = %89
  %92 = or disjoint i32 %8, 16
  %93 = icmp ult i32 %92, %17
  br i1 %93, label %94, label %100

94:                                               ; preds = %91
  %95 = zext nneg i32 %92 to i64
  %96 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %95
  %97 = load float, ptr %96, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %98 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %99 = fadd contract float %97, %98
  store float %99, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %100

100:                                              ; preds = %94, %91, %89
  tail call void @llvm.nvvm.barrier0() #4
  %101 = icmp ugt i32 %8, 7
  br i1 %101, label %111, label %102

102:                                              ; preds = %100
  %103 = or disjoint i32 %8, 8
  %104 = icmp ult i32 %103, %17
  br i1 %104, label %105, label %111

105:                                              ; preds = %102
  %106 = zext nneg i32 %103 to i64
  %107 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %106
  %108 = load float, ptr %107, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %109 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %110 = fadd contract float %108, %109
  store float %110, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %111

111:                                              ; preds = %105, %102, %100
  tail call void @llvm.nvvm.barrier0() #4
  %112 = icmp ugt i32 %8, 3
  br i1 %112, label %122, label %113

113:                                              ; preds = %111
  %114 = or disjoint i32 %8, 4
  %115 = icmp ult i32 %114, %17
  br i1 %115, label %116, label %122

116:                                              ; preds = %113
  %117 = zext nneg i32 %114 to i64
  %118 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %117
  %119 = load float, ptr %118, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %120 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %121 = fadd contract float %119, %120
  store float %121, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %122

122:                                              ; preds = %116, %113, %111
  tail call void @llvm.nvvm.barrier0() #4
  %123 = icmp ugt i32 %8, 1
  br i1 %123, label %133, label %124

124:                                              ; preds = %122
  %125 = or disjoint i32 %8, 2
  %126 = icmp ult i32 %125, %17
  br i1 %126, label %127, label %133

127:                                              ; preds = %124
  %128 = zext nneg i32 %125 to i64
  %129 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 0, i64 %128
  %130 = load float, ptr %129, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %131 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %132 = fadd contract float %130, %131
  store float %132, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %133

133:                                              ; preds = %127, %124, %122
  tail call void @llvm.nvvm.barrier0() #4
  %134 = icmp eq i32 %8, 0
  %135 = icmp ugt i32 %17, 1
  %136 = and i1 %134, %135
  br i1 %136, label %137, label %141

137:                                              ; preds = %133
  %138 = load float, ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), i64 4), align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %139 = load float, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  %140 = fadd contract float %138, %139
  store float %140, ptr %34, align 4, !tbaa !8, !alias.scope !22, !noalias !25
  br label %141

141:                                              ; preds = %137, %133
  tail call void @llvm.nvvm.barrier0() #4
  br i1 %134, label %142, label %253

142:                                              ; preds = %141
  %143 = zext nneg i32 %16 to i64
  %144 = getelementptr inbounds float, ptr %4, i64 %143
  %145 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache to ptr), align 4, !tbaa !8, !alias.scope !22, !noalias !25
  store float %145, ptr %144, align 4, !tbaa !8, !alias.scope !27, !noalias !30
  %146 = getelementptr inbounds float, ptr %5, i64 %143
  %147 = load float, ptr %146, align 4, !tbaa !8, !alias.scope !30, !noalias !27
  store float 0.000000e+00, ptr %146, align 4, !tbaa !8, !alias.scope !30, !noalias !27
  %148 = atomicrmw fadd ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), float %147 monotonic, align 4
  br label %253

149:                                              ; preds = %157
  %150 = fmul fast float %158, %30
  %151 = fmul fast float %158, %29
  %152 = sext i32 %19 to i64
  %153 = getelementptr inbounds float, ptr %3, i64 %152
  %154 = atomicrmw fadd ptr %153, float %151 monotonic, align 4
  %155 = getelementptr inbounds float, ptr %1, i64 %152
  %156 = atomicrmw fadd ptr %155, float %150 monotonic, align 4
  br label %254

157:                                              ; preds = %165, %159
  tail call void @llvm.nvvm.barrier0()
  %158 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  br i1 %20, label %149, label %254

159:                                              ; preds = %165
  %160 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %161 = atomicrmw fadd ptr %33, float %160 monotonic, align 4
  %162 = zext nneg i32 %166 to i64
  %163 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %162
  %164 = atomicrmw fadd ptr %163, float %160 monotonic, align 4
  br label %157

165:                                              ; preds = %175, %169
  tail call void @llvm.nvvm.barrier0()
  %166 = or disjoint i32 %8, 512
  %167 = icmp uge i32 %166, %17
  %168 = select i1 %35, i1 true, i1 %167
  br i1 %168, label %157, label %159

169:                                              ; preds = %175
  %170 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %171 = atomicrmw fadd ptr %33, float %170 monotonic, align 4
  %172 = zext nneg i32 %176 to i64
  %173 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %172
  %174 = atomicrmw fadd ptr %173, float %170 monotonic, align 4
  br label %165

175:                                              ; preds = %185, %179
  tail call void @llvm.nvvm.barrier0()
  %176 = or disjoint i32 %8, 256
  %177 = icmp uge i32 %176, %17
  %178 = select i1 %46, i1 true, i1 %177
  br i1 %178, label %165, label %169

179:                                              ; preds = %185
  %180 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %181 = atomicrmw fadd ptr %33, float %180 monotonic, align 4
  %182 = zext nneg i32 %186 to i64
  %183 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %182
  %184 = atomicrmw fadd ptr %183, float %180 monotonic, align 4
  br label %175

185:                                              ; preds = %195, %189
  tail call void @llvm.nvvm.barrier0()
  %186 = or disjoint i32 %8, 128
  %187 = icmp uge i32 %186, %17
  %188 = select i1 %57, i1 true, i1 %187
  br i1 %188, label %175, label %179

189:                                              ; preds = %195
  %190 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %191 = atomicrmw fadd ptr %33, float %190 monotonic, align 4
  %192 = zext nneg i32 %196 to i64
  %193 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %192
  %194 = atomicrmw fadd ptr %193, float %190 monotonic, align 4
  br label %185

195:                                              ; preds = %205, %199
  tail call void @llvm.nvvm.barrier0()
  %196 = or disjoint i32 %8, 64
  %197 = icmp uge i32 %196, %17
  %198 = select i1 %68, i1 true, i1 %197
  br i1 %198, label %185, label %189

199:                                              ; preds = %205
  %200 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %201 = atomicrmw fadd ptr %33, float %200 monotonic, align 4
  %202 = zext nneg i32 %206 to i64
  %203 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %202
  %204 = atomicrmw fadd ptr %203, float %200 monotonic, align 4
  br label %195

205:                                              ; preds = %215, %209
  tail call void @llvm.nvvm.barrier0()
  %206 = or disjoint i32 %8, 32
  %207 = icmp uge i32 %206, %17
  %208 = select i1 %79, i1 true, i1 %207
  br i1 %208, label %195, label %199

209:                                              ; preds = %215
  %210 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %211 = atomicrmw fadd ptr %33, float %210 monotonic, align 4
  %212 = zext nneg i32 %216 to i64
  %213 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %212
  %214 = atomicrmw fadd ptr %213, float %210 monotonic, align 4
  br label %205

215:                                              ; preds = %225, %219
  tail call void @llvm.nvvm.barrier0()
  %216 = or disjoint i32 %8, 16
  %217 = icmp uge i32 %216, %17
  %218 = select i1 %90, i1 true, i1 %217
  br i1 %218, label %205, label %209

219:                                              ; preds = %225
  %220 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %221 = atomicrmw fadd ptr %33, float %220 monotonic, align 4
  %222 = zext nneg i32 %226 to i64
  %223 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %222
  %224 = atomicrmw fadd ptr %223, float %220 monotonic, align 4
  br label %215

225:                                              ; preds = %235, %229
  tail call void @llvm.nvvm.barrier0()
  %226 = or disjoint i32 %8, 8
  %227 = icmp uge i32 %226, %17
  %228 = select i1 %101, i1 true, i1 %227
  br i1 %228, label %215, label %219

229:                                              ; preds = %235
  %230 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %231 = atomicrmw fadd ptr %33, float %230 monotonic, align 4
  %232 = zext nneg i32 %236 to i64
  %233 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %232
  %234 = atomicrmw fadd ptr %233, float %230 monotonic, align 4
  br label %225

235:                                              ; preds = %245, %239
  tail call void @llvm.nvvm.barrier0()
  %236 = or disjoint i32 %8, 4
  %237 = icmp uge i32 %236, %17
  %238 = select i1 %112, i1 true, i1 %237
  br i1 %238, label %225, label %229

239:                                              ; preds = %245
  %240 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %241 = atomicrmw fadd ptr %33, float %240 monotonic, align 4
  %242 = zext nneg i32 %246 to i64
  %243 = getelementptr inbounds [1024 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 0, i64 %242
  %244 = atomicrmw fadd ptr %243, float %240 monotonic, align 4
  br label %235

245:                                              ; preds = %253, %249
  tail call void @llvm.nvvm.barrier0()
  %246 = or disjoint i32 %8, 2
  %247 = icmp uge i32 %246, %17
  %248 = select i1 %123, i1 true, i1 %247
  br i1 %248, label %235, label %239

249:                                              ; preds = %253
  %250 = load float, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  store float 0.000000e+00, ptr %33, align 4, !tbaa !8, !alias.scope !25, !noalias !22
  %251 = atomicrmw fadd ptr %33, float %250 monotonic, align 4
  %252 = atomicrmw fadd ptr getelementptr inbounds (i8, ptr addrspacecast (ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow to ptr), i64 4), float %250 monotonic, align 4
  br label %245

253:                                              ; preds = %142, %141
  tail call void @llvm.nvvm.barrier0()
  br i1 %136, label %249, label %245

254:                                              ; preds = %149, %157
  ret void
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.z() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p3.i64(ptr addrspace(3) nocapture writeonly, i8, i64, i1 immarg) #3

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { mustprogress willreturn }

!nvvm.annotations = !{!2, !3}
!llvm.module.flags = !{!4, !5, !6}
!llvm.ident = !{!7}

!0 = !{}
!1 = !{ptr addrspace(3) @_ZZL9block_dotPKfS0_PfiE5cache_shadow}
!2 = !{ptr @primal, !"kernel", i32 1}
!3 = !{ptr @gradient, !"kernel", i32 1}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!6 = !{i32 7, !"frame-pointer", i32 2}
!7 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !10, i64 0}
!10 = !{!"omnipotent char", !11, i64 0}
!11 = !{!"Simple C++ TBAA"}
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
!22 = !{!23}
!23 = distinct !{!23, !24, !"primal"}
!24 = distinct !{!24, !" diff: %_ZZL9block_dotPKfS0_PfiE5cache"}
!25 = !{!26}
!26 = distinct !{!26, !24, !"shadow_0"}
!27 = !{!28}
!28 = distinct !{!28, !29, !"primal"}
!29 = distinct !{!29, !" diff: %"}
!30 = !{!31}
!31 = distinct !{!31, !29, !"shadow_0"}
