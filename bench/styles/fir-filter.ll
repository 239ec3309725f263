; ModuleID = 'fir-filter.cu'
source_filename = "fir-filter.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef writeonly %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  %6 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul i32 %6, %7
  %9 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add i32 %8, %9
  %11 = icmp slt i32 %10, %4
  br i1 %11, label %12, label %123

12:                                               ; preds = %5
  %13 = icmp sgt i32 %3, 0
  br i1 %13, label %14, label %49

14:                                               ; preds = %12
  %15 = lshr i32 %3, 1
  %16 = sub i32 %10, %15
  %17 = zext nneg i32 %3 to i64
  %18 = and i64 %17, 3
  %19 = icmp ult i32 %3, 4
  br i1 %19, label %22, label %20

20:                                               ; preds = %14
  %21 = and i64 %17, 2147483644
  br label %53

22:                                               ; preds = %118, %14
  %23 = phi float [ poison, %14 ], [ %119, %118 ]
  %24 = phi i64 [ 0, %14 ], [ %120, %118 ]
  %25 = phi float [ 0.000000e+00, %14 ], [ %119, %118 ]
  %26 = icmp eq i64 %18, 0
  br i1 %26, label %49, label %27

27:                                               ; preds = %22, %44
  %28 = phi i64 [ %46, %44 ], [ %24, %22 ]
  %29 = phi float [ %45, %44 ], [ %25, %22 ]
  %30 = phi i64 [ %47, %44 ], [ 0, %22 ]
  %31 = trunc nuw nsw i64 %28 to i32
  %32 = add i32 %16, %31
  %33 = icmp sgt i32 %32, -1
  %34 = icmp slt i32 %32, %4
  %35 = and i1 %33, %34
  br i1 %35, label %36, label %44

36:                                               ; preds = %27
  %37 = getelementptr inbounds float, ptr %1, i64 %28
  %38 = zext nneg i32 %32 to i64
  %39 = getelementptr inbounds float, ptr %0, i64 %38
  %40 = load float, ptr %37, align 4, !tbaa !13, !alias.scope !9, !noalias !17
  %41 = load float, ptr %39, align 4, !tbaa !13, !alias.scope !6, !noalias !18
  %42 = fmul contract float %40, %41
  %43 = fadd contract float %29, %42
  br label %44

44:                                               ; preds = %36, %27
  %45 = phi float [ %43, %36 ], [ %29, %27 ]
  %46 = add nuw nsw i64 %28, 1
  %47 = add i64 %30, 1
  %48 = icmp eq i64 %47, %18
  br i1 %48, label %49, label %27, !llvm.loop !19

49:                                               ; preds = %22, %44, %12
  %50 = phi float [ 0.000000e+00, %12 ], [ %23, %22 ], [ %45, %44 ]
  %51 = sext i32 %10 to i64
  %52 = getelementptr inbounds float, ptr %2, i64 %51
  store float %50, ptr %52, align 4, !tbaa !13, !alias.scope !11, !noalias !21
  br label %123

53:                                               ; preds = %118, %20
  %54 = phi i64 [ 0, %20 ], [ %120, %118 ]
  %55 = phi float [ 0.000000e+00, %20 ], [ %119, %118 ]
  %56 = phi i64 [ 0, %20 ], [ %121, %118 ]
  %57 = trunc nuw nsw i64 %54 to i32
  %58 = add i32 %16, %57
  %59 = icmp sgt i32 %58, -1
  %60 = icmp slt i32 %58, %4
  %61 = and i1 %59, %60
  br i1 %61, label %62, label %70

62:                                               ; preds = %53
  %63 = getelementptr inbounds float, ptr %1, i64 %54
  %64 = zext nneg i32 %58 to i64
  %65 = getelementptr inbounds float, ptr %0, i64 %64
  %66 = load float, ptr %63, align 4, !tbaa !13, !alias.scope !9, !noalias !17
  %67 = load float, ptr %65, align 4, !tbaa !13, !alias.scope !6, !noalias !18
  %68 = fmul contract float %66, %67
  %69 = fadd contract float %55, %68
  br label %70

70:                                               ; preds = %62, %53
  %71 = phi float [ %69, %62 ], [ %55, %53 ]
  %72 = or disjoint i64 %54, 1
  %73 = trunc nuw nsw i64 %72 to i32
  %74 = add i32 %16, %73
  %75 = icmp sgt i32 %74, -1
  %76 = icmp slt i32 %74, %4
  %77 = and i1 %75, %76
  br i1 %77, label %78, label %86

78:                                               ; preds = %70
  %79 = getelementptr inbounds float, ptr %1, i64 %72
  %80 = zext nneg i32 %74 to i64
  %81 = getelementptr inbounds float, ptr %0, i64 %80
  %82 = load float, ptr %79, align 4, !tbaa !13, !alias.scope !9, !noalias !17
  %83 = load float, ptr %81, align 4, !tbaa !13, !alias.scope !6, !noalias !18
  %84 = fmul contract float %82, %83
  %85 = fadd contract float %71, %84
  br label %86

86:                                               ; preds = %78, %70
  %87 = phi float [ %85, %78 ], [ %71, %70 ]
  %88 = or disjoint i64 %54, 2
  %89 = trunc nuw nsw i64 %88 to i32
  %90 = add i32 %16, %89
  %91 = icmp sgt i32 %90, -1
  %92 = icmp slt i32 %90, %4
  %93 = and i1 %91, %92
  br i1 %93, label %94, label %102

94:                                               ; preds = %86
  %95 = getelementptr inbounds float, ptr %1, i64 %88
  %96 = zext nneg i32 %90 to i64
  %97 = getelementptr inbounds float, ptr %0, i64 %96
  %98 = load float, ptr %95, align 4, !tbaa !13, !alias.scope !9, !noalias !17
  %99 = load float, ptr %97, align 4, !tbaa !13, !alias.scope !6, !noalias !18
  %100 = fmul contract float %98, %99
  %101 = fadd contract float %87, %100
  br label %102

102:                                              ; preds = %94, %86
  %103 = phi float [ %101, %94 ], [ %87, %86 ]
  %104 = or disjoint i64 %54, 3
  %105 = trunc nuw nsw i64 %104 to i32
  %106 = add i32 %16, %105
  %107 = icmp sgt i32 %106, -1
  %108 = icmp slt i32 %106, %4
  %109 = and i1 %107, %108
  br i1 %109, label %110, label %118

110:                                              ; preds = %102
  %111 = getelementptr inbounds float, ptr %1, i64 %104
  %112 = zext nneg i32 %106 to i64
  %113 = getelementptr inbounds float, ptr %0, i64 %112
  %114 = load float, ptr %111, align 4, !tbaa !13, !alias.scope !9, !noalias !17
  %115 = load float, ptr %113, align 4, !tbaa !13, !alias.scope !6, !noalias !18
  %116 = fmul contract float %114, %115
  %117 = fadd contract float %103, %116
  br label %118

118:                                              ; preds = %110, %102
  %119 = phi float [ %117, %110 ], [ %103, %102 ]
  %120 = add nuw nsw i64 %54, 4
  %121 = add i64 %56, 4
  %122 = icmp eq i64 %121, %21
  br i1 %122, label %22, label %53, !llvm.loop !22

123:                                              ; preds = %5, %49
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr nocapture noundef %3, ptr noalias nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #1 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !24)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !27)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !29)
  %9 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %11 = mul i32 %9, %10
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %13 = add i32 %11, %12
  %14 = icmp slt i32 %13, %7
  br i1 %14, label %15, label %201

15:                                               ; preds = %8
  %16 = icmp sgt i32 %6, 0
  br i1 %16, label %21, label %17

17:                                               ; preds = %15
  %18 = sext i32 %13 to i64
  %19 = getelementptr inbounds float, ptr %4, i64 %18
  store float 0.000000e+00, ptr %19, align 4, !tbaa !13, !alias.scope !31, !noalias !34
  %20 = getelementptr inbounds float, ptr %5, i64 %18
  store float 0.000000e+00, ptr %20, align 4, !tbaa !13, !alias.scope !36, !noalias !37
  br label %201

21:                                               ; preds = %15
  %22 = lshr i32 %6, 1
  %23 = sub i32 %13, %22
  %24 = zext nneg i32 %6 to i64
  %25 = and i64 %24, 3
  %26 = icmp ult i32 %6, 4
  br i1 %26, label %29, label %27

27:                                               ; preds = %21
  %28 = and i64 %24, 2147483644
  br label %88

29:                                               ; preds = %154, %21
  %30 = phi float [ poison, %21 ], [ %155, %154 ]
  %31 = phi i64 [ 0, %21 ], [ %140, %154 ]
  %32 = phi float [ 0.000000e+00, %21 ], [ %155, %154 ]
  %33 = icmp eq i64 %25, 0
  br i1 %33, label %56, label %34

34:                                               ; preds = %29, %52
  %35 = phi i64 [ %38, %52 ], [ %31, %29 ]
  %36 = phi float [ %53, %52 ], [ %32, %29 ]
  %37 = phi i64 [ %54, %52 ], [ 0, %29 ]
  %38 = add nuw nsw i64 %35, 1
  %39 = trunc i64 %35 to i32
  %40 = add i32 %23, %39
  %41 = icmp sgt i32 %40, -1
  %42 = icmp slt i32 %40, %7
  %43 = and i1 %41, %42
  br i1 %43, label %44, label %52

44:                                               ; preds = %34
  %45 = zext nneg i32 %40 to i64
  %46 = getelementptr inbounds float, ptr %0, i64 %45
  %47 = getelementptr inbounds float, ptr %2, i64 %35
  %48 = load float, ptr %47, align 4, !tbaa !13, !alias.scope !38, !noalias !41, !invariant.group !43
  %49 = load float, ptr %46, align 4, !tbaa !13, !alias.scope !44, !noalias !47, !invariant.group !49
  %50 = fmul contract float %48, %49
  %51 = fadd contract float %36, %50
  br label %52

52:                                               ; preds = %44, %34
  %53 = phi float [ %51, %44 ], [ %36, %34 ]
  %54 = add i64 %37, 1
  %55 = icmp eq i64 %54, %25
  br i1 %55, label %56, label %34, !llvm.loop !50

56:                                               ; preds = %52, %29
  %57 = phi float [ %30, %29 ], [ %53, %52 ]
  %58 = sext i32 %13 to i64
  %59 = getelementptr inbounds float, ptr %4, i64 %58
  store float %57, ptr %59, align 4, !tbaa !13, !alias.scope !31, !noalias !34
  %60 = getelementptr inbounds float, ptr %5, i64 %58
  %61 = load float, ptr %60, align 4, !tbaa !13, !alias.scope !36, !noalias !37
  store float 0.000000e+00, ptr %60, align 4, !tbaa !13, !alias.scope !36, !noalias !37
  %62 = add nsw i32 %6, -1
  %63 = zext i32 %62 to i64
  %64 = and i32 %6, 1
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %85, label %66

66:                                               ; preds = %56
  %67 = add i32 %23, %62
  %68 = icmp sgt i32 %67, -1
  %69 = icmp slt i32 %67, %7
  %70 = and i1 %68, %69
  br i1 %70, label %71, label %83

71:                                               ; preds = %66
  %72 = zext nneg i32 %67 to i64
  %73 = getelementptr inbounds float, ptr %0, i64 %72
  %74 = load float, ptr %73, align 4, !tbaa !13, !alias.scope !44, !noalias !47, !invariant.group !49
  %75 = fmul fast float %74, %61
  %76 = getelementptr inbounds float, ptr %2, i64 %63
  %77 = load float, ptr %76, align 4, !tbaa !13, !alias.scope !38, !noalias !41, !invariant.group !43
  %78 = fmul fast float %77, %61
  %79 = getelementptr inbounds float, ptr %1, i64 %72
  %80 = atomicrmw fadd ptr %79, float %78 monotonic, align 4, !noalias !51
  %81 = getelementptr inbounds float, ptr %3, i64 %63
  %82 = atomicrmw fadd ptr %81, float %75 monotonic, align 4, !noalias !51
  br label %83

83:                                               ; preds = %71, %66
  %84 = add nsw i64 %63, -1
  br label %85

85:                                               ; preds = %83, %56
  %86 = phi i64 [ %63, %56 ], [ %84, %83 ]
  %87 = icmp eq i32 %62, 0
  br i1 %87, label %201, label %194

88:                                               ; preds = %154, %27
  %89 = phi i64 [ 0, %27 ], [ %140, %154 ]
  %90 = phi float [ 0.000000e+00, %27 ], [ %155, %154 ]
  %91 = phi i64 [ 0, %27 ], [ %156, %154 ]
  %92 = or disjoint i64 %89, 1
  %93 = trunc i64 %89 to i32
  %94 = add i32 %23, %93
  %95 = icmp sgt i32 %94, -1
  %96 = icmp slt i32 %94, %7
  %97 = and i1 %95, %96
  br i1 %97, label %98, label %106

98:                                               ; preds = %88
  %99 = zext nneg i32 %94 to i64
  %100 = getelementptr inbounds float, ptr %0, i64 %99
  %101 = getelementptr inbounds float, ptr %2, i64 %89
  %102 = load float, ptr %101, align 4, !tbaa !13, !alias.scope !38, !noalias !41, !invariant.group !43
  %103 = load float, ptr %100, align 4, !tbaa !13, !alias.scope !44, !noalias !47, !invariant.group !49
  %104 = fmul contract float %102, %103
  %105 = fadd contract float %90, %104
  br label %106

106:                                              ; preds = %98, %88
  %107 = phi float [ %105, %98 ], [ %90, %88 ]
  %108 = or disjoint i64 %89, 2
  %109 = trunc i64 %92 to i32
  %110 = add i32 %23, %109
  %111 = icmp sgt i32 %110, -1
  %112 = icmp slt i32 %110, %7
  %113 = and i1 %111, %112
  br i1 %113, label %114, label %122

114:                                              ; preds = %106
  %115 = zext nneg i32 %110 to i64
  %116 = getelementptr inbounds float, ptr %0, i64 %115
  %117 = getelementptr inbounds float, ptr %2, i64 %92
  %118 = load float, ptr %117, align 4, !tbaa !13, !alias.scope !38, !noalias !41, !invariant.group !43
  %119 = load float, ptr %116, align 4, !tbaa !13, !alias.scope !44, !noalias !47, !invariant.group !49
  %120 = fmul contract float %118, %119
  %121 = fadd contract float %107, %120
  br label %122

122:                                              ; preds = %114, %106
  %123 = phi float [ %121, %114 ], [ %107, %106 ]
  %124 = or disjoint i64 %89, 3
  %125 = trunc i64 %108 to i32
  %126 = add i32 %23, %125
  %127 = icmp sgt i32 %126, -1
  %128 = icmp slt i32 %126, %7
  %129 = and i1 %127, %128
  br i1 %129, label %130, label %138

130:                                              ; preds = %122
  %131 = zext nneg i32 %126 to i64
  %132 = getelementptr inbounds float, ptr %0, i64 %131
  %133 = getelementptr inbounds float, ptr %2, i64 %108
  %134 = load float, ptr %133, align 4, !tbaa !13, !alias.scope !38, !noalias !41, !invariant.group !43
  %135 = load float, ptr %132, align 4, !tbaa !13, !alias.scope !44, !noalias !47, !invariant.group !49
  %136 = fmul contract float %134, %135
  %137 = fadd contract float %123, %136
  br label %138

138:                                              ; preds = %130, %122
  %139 = phi float [ %137, %130 ], [ %123, %122 ]
  %140 = add nuw nsw i64 %89, 4
  %141 = trunc i64 %124 to i32
  %142 = add i32 %23, %141
  %143 = icmp sgt i32 %142, -1
  %144 = icmp slt i32 %142, %7
  %145 = and i1 %143, %144
  br i1 %145, label %146, label %154

146:                                              ; preds = %138
  %147 = zext nneg i32 %142 to i64
  %148 = getelementptr inbounds float, ptr %0, i64 %147
  %149 = getelementptr inbounds float, ptr %2, i64 %124
  %150 = load float, ptr %149, align 4, !tbaa !13, !alias.scope !38, !noalias !41, !invariant.group !43
  %151 = load float, ptr %148, align 4, !tbaa !13, !alias.scope !44, !noalias !47, !invariant.group !49
  %152 = fmul contract float %150, %151
  %153 = fadd contract float %139, %152
  br label %154

154:                                              ; preds = %146, %138
  %155 = phi float [ %153, %146 ], [ %139, %138 ]
  %156 = add i64 %91, 4
  %157 = icmp eq i64 %156, %28
  br i1 %157, label %29, label %88, !llvm.loop !22

158:                                              ; preds = %194, %181
  %159 = add nsw i64 %195, -1
  %160 = trunc nuw nsw i64 %159 to i32
  %161 = add i32 %23, %160
  %162 = icmp sgt i32 %161, -1
  %163 = icmp slt i32 %161, %7
  %164 = and i1 %162, %163
  br i1 %164, label %165, label %178

165:                                              ; preds = %158
  %166 = zext nneg i32 %161 to i64
  %167 = getelementptr inbounds float, ptr %0, i64 %166
  %168 = load float, ptr %167, align 4, !tbaa !13, !alias.scope !44, !noalias !47, !invariant.group !49
  %169 = fmul fast float %168, %61
  %170 = and i64 %159, 4294967295
  %171 = getelementptr inbounds float, ptr %2, i64 %170
  %172 = load float, ptr %171, align 4, !tbaa !13, !alias.scope !38, !noalias !41, !invariant.group !43
  %173 = fmul fast float %172, %61
  %174 = getelementptr inbounds float, ptr %1, i64 %166
  %175 = atomicrmw fadd ptr %174, float %173 monotonic, align 4, !noalias !51
  %176 = getelementptr inbounds float, ptr %3, i64 %170
  %177 = atomicrmw fadd ptr %176, float %169 monotonic, align 4, !noalias !51
  br label %178

178:                                              ; preds = %165, %158
  %179 = icmp eq i64 %159, 0
  %180 = add nsw i64 %195, -2
  br i1 %179, label %201, label %194

181:                                              ; preds = %194
  %182 = zext nneg i32 %197 to i64
  %183 = getelementptr inbounds float, ptr %0, i64 %182
  %184 = load float, ptr %183, align 4, !tbaa !13, !alias.scope !44, !noalias !47, !invariant.group !49
  %185 = fmul fast float %184, %61
  %186 = and i64 %195, 4294967295
  %187 = getelementptr inbounds float, ptr %2, i64 %186
  %188 = load float, ptr %187, align 4, !tbaa !13, !alias.scope !38, !noalias !41, !invariant.group !43
  %189 = fmul fast float %188, %61
  %190 = getelementptr inbounds float, ptr %1, i64 %182
  %191 = atomicrmw fadd ptr %190, float %189 monotonic, align 4, !noalias !51
  %192 = getelementptr inbounds float, ptr %3, i64 %186
  %193 = atomicrmw fadd ptr %192, float %185 monotonic, align 4, !noalias !51
  br label %158

194:                                              ; preds = %85, %178
  %195 = phi i64 [ %180, %178 ], [ %86, %85 ]
  %196 = trunc nuw nsw i64 %195 to i32
  %197 = add i32 %23, %196
  %198 = icmp sgt i32 %197, -1
  %199 = icmp slt i32 %197, %7
  %200 = and i1 %198, %199
  br i1 %200, label %181, label %158

201:                                              ; preds = %85, %178, %17, %8
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { mustprogress willreturn }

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
!7 = distinct !{!7, !8, !"_ZL6filterPKfS0_Pfii: argument 0"}
!8 = distinct !{!8, !"_ZL6filterPKfS0_Pfii"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL6filterPKfS0_Pfii: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL6filterPKfS0_Pfii: argument 2"}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C++ TBAA"}
!17 = !{!7, !12}
!18 = !{!10, !12}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.unroll.disable"}
!21 = !{!7, !10}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!25}
!25 = distinct !{!25, !26, !"diffe_ZL6filterPKfS0_Pfii: argument 0"}
!26 = distinct !{!26, !"diffe_ZL6filterPKfS0_Pfii"}
!27 = !{!28}
!28 = distinct !{!28, !26, !"diffe_ZL6filterPKfS0_Pfii: argument 1"}
!29 = !{!30}
!30 = distinct !{!30, !26, !"diffe_ZL6filterPKfS0_Pfii: argument 2"}
!31 = !{!32, !30}
!32 = distinct !{!32, !33, !"primal"}
!33 = distinct !{!33, !" diff: %"}
!34 = !{!35, !25, !28}
!35 = distinct !{!35, !33, !"shadow_0"}
!36 = !{!35}
!37 = !{!32, !25, !28, !30}
!38 = !{!39, !28}
!39 = distinct !{!39, !40, !"primal"}
!40 = distinct !{!40, !" diff: %"}
!41 = !{!42, !25, !30}
!42 = distinct !{!42, !40, !"shadow_0"}
!43 = distinct !{}
!44 = !{!45, !25}
!45 = distinct !{!45, !46, !"primal"}
!46 = distinct !{!46, !" diff: %"}
!47 = !{!48, !28, !30}
!48 = distinct !{!48, !46, !"shadow_0"}
!49 = distinct !{}
!50 = distinct !{!50, !20}
!51 = !{!25, !28, !30}
