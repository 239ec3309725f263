; ModuleID = 'channel-filter.cu'
source_filename = "channel-filter.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef writeonly %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  %7 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %13 = sub nsw i32 %4, %5
  %14 = icmp slt i32 %11, %13
  br i1 %14, label %15, label %129

15:                                               ; preds = %6
  %16 = icmp sgt i32 %3, 0
  br i1 %16, label %17, label %40

17:                                               ; preds = %15
  %18 = icmp sgt i32 %5, 0
  %19 = mul nuw nsw i32 %12, %3
  %20 = zext i32 %5 to i64
  %21 = zext nneg i32 %3 to i64
  %22 = zext nneg i32 %19 to i64
  %23 = sext i32 %5 to i64
  %24 = sext i32 %4 to i64
  %25 = sext i32 %11 to i64
  %26 = getelementptr float, ptr %0, i64 %25
  %27 = and i64 %20, 7
  %28 = icmp ult i32 %5, 8
  %29 = and i64 %20, 2147483640
  %30 = icmp eq i64 %27, 0
  br label %31

31:                                               ; preds = %63, %17
  %32 = phi i64 [ %65, %63 ], [ 0, %17 ]
  %33 = phi float [ %64, %63 ], [ 0.000000e+00, %17 ]
  br i1 %18, label %34, label %63

34:                                               ; preds = %31
  %35 = add nuw nsw i64 %32, %22
  %36 = mul nuw nsw i64 %35, %23
  %37 = mul nsw i64 %32, %24
  %38 = getelementptr float, ptr %1, i64 %36
  %39 = getelementptr float, ptr %26, i64 %37
  br i1 %28, label %46, label %67

40:                                               ; preds = %63, %15
  %41 = phi float [ 0.000000e+00, %15 ], [ %64, %63 ]
  %42 = mul nsw i32 %12, %4
  %43 = add nsw i32 %42, %11
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds float, ptr %2, i64 %44
  store float %41, ptr %45, align 4, !tbaa !13, !alias.scope !11, !noalias !17
  br label %129

46:                                               ; preds = %67, %34
  %47 = phi float [ poison, %34 ], [ %125, %67 ]
  %48 = phi i64 [ 0, %34 ], [ %126, %67 ]
  %49 = phi float [ %33, %34 ], [ %125, %67 ]
  br i1 %30, label %63, label %50

50:                                               ; preds = %46, %50
  %51 = phi i64 [ %60, %50 ], [ %48, %46 ]
  %52 = phi float [ %59, %50 ], [ %49, %46 ]
  %53 = phi i64 [ %61, %50 ], [ 0, %46 ]
  %54 = getelementptr float, ptr %38, i64 %51
  %55 = load float, ptr %54, align 4, !tbaa !13, !alias.scope !9, !noalias !18
  %56 = getelementptr float, ptr %39, i64 %51
  %57 = load float, ptr %56, align 4, !tbaa !13, !alias.scope !6, !noalias !19
  %58 = fmul contract float %55, %57
  %59 = fadd contract float %52, %58
  %60 = add nuw nsw i64 %51, 1
  %61 = add i64 %53, 1
  %62 = icmp eq i64 %61, %27
  br i1 %62, label %63, label %50, !llvm.loop !20

63:                                               ; preds = %46, %50, %31
  %64 = phi float [ %33, %31 ], [ %47, %46 ], [ %59, %50 ]
  %65 = add nuw nsw i64 %32, 1
  %66 = icmp eq i64 %65, %21
  br i1 %66, label %40, label %31, !llvm.loop !22

67:                                               ; preds = %34, %67
  %68 = phi i64 [ %126, %67 ], [ 0, %34 ]
  %69 = phi float [ %125, %67 ], [ %33, %34 ]
  %70 = phi i64 [ %127, %67 ], [ 0, %34 ]
  %71 = getelementptr float, ptr %38, i64 %68
  %72 = load float, ptr %71, align 4, !tbaa !13, !alias.scope !9, !noalias !18
  %73 = getelementptr float, ptr %39, i64 %68
  %74 = load float, ptr %73, align 4, !tbaa !13, !alias.scope !6, !noalias !19
  %75 = fmul contract float %72, %74
  %76 = fadd contract float %69, %75
  %77 = or disjoint i64 %68, 1
  %78 = getelementptr float, ptr %38, i64 %77
  %79 = load float, ptr %78, align 4, !tbaa !13, !alias.scope !9, !noalias !18
  %80 = getelementptr float, ptr %39, i64 %77
  %81 = load float, ptr %80, align 4, !tbaa !13, !alias.scope !6, !noalias !19
  %82 = fmul contract float %79, %81
  %83 = fadd contract float %76, %82
  %84 = or disjoint i64 %68, 2
  %85 = getelementptr float, ptr %38, i64 %84
  %86 = load float, ptr %85, align 4, !tbaa !13, !alias.scope !9, !noalias !18
  %87 = getelementptr float, ptr %39, i64 %84
  %88 = load float, ptr %87, align 4, !tbaa !13, !alias.scope !6, !noalias !19
  %89 = fmul contract float %86, %88
  %90 = fadd contract float %83, %89
  %91 = or disjoint i64 %68, 3
  %92 = getelementptr float, ptr %38, i64 %91
  %93 = load float, ptr %92, align 4, !tbaa !13, !alias.scope !9, !noalias !18
  %94 = getelementptr float, ptr %39, i64 %91
  %95 = load float, ptr %94, align 4, !tbaa !13, !alias.scope !6, !noalias !19
  %96 = fmul contract float %93, %95
  %97 = fadd contract float %90, %96
  %98 = or disjoint i64 %68, 4
  %99 = getelementptr float, ptr %38, i64 %98
  %100 = load float, ptr %99, align 4, !tbaa !13, !alias.scope !9, !noalias !18
  %101 = getelementptr float, ptr %39, i64 %98
  %102 = load float, ptr %101, align 4, !tbaa !13, !alias.scope !6, !noalias !19
  %103 = fmul contract float %100, %102
  %104 = fadd contract float %97, %103
  %105 = or disjoint i64 %68, 5
  %106 = getelementptr float, ptr %38, i64 %105
  %107 = load float, ptr %106, align 4, !tbaa !13, !alias.scope !9, !noalias !18
  %108 = getelementptr float, ptr %39, i64 %105
  %109 = load float, ptr %108, align 4, !tbaa !13, !alias.scope !6, !noalias !19
  %110 = fmul contract float %107, %109
  %111 = fadd contract float %104, %110
  %112 = or disjoint i64 %68, 6
  %113 = getelementptr float, ptr %38, i64 %112
  %114 = load float, ptr %113, align 4, !tbaa !13, !alias.scope !9, !noalias !18
  %115 = getelementptr float, ptr %39, i64 %112
  %116 = load float, ptr %115, align 4, !tbaa !13, !alias.scope !6, !noalias !19
  %117 = fmul contract float %114, %116
  %118 = fadd contract float %111, %117
  %119 = or disjoint i64 %68, 7
  %120 = getelementptr float, ptr %38, i64 %119
  %121 = load float, ptr %120, align 4, !tbaa !13, !alias.scope !9, !noalias !18
  %122 = getelementptr float, ptr %39, i64 %119
  %123 = load float, ptr %122, align 4, !tbaa !13, !alias.scope !6, !noalias !19
  %124 = fmul contract float %121, %123
  %125 = fadd contract float %118, %124
  %126 = add nuw nsw i64 %68, 8
  %127 = add i64 %70, 8
  %128 = icmp eq i64 %127, %29
  br i1 %128, label %46, label %67, !llvm.loop !24

129:                                              ; preds = %6, %40
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr nocapture noundef %3, ptr noalias nocapture noundef writeonly %4, ptr nocapture noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #1 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !25)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !28)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  %10 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %11 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %12 = mul i32 %10, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %14 = add i32 %12, %13
  %15 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #4
  %16 = sub nsw i32 %7, %8
  %17 = icmp slt i32 %14, %16
  br i1 %17, label %18, label %246

18:                                               ; preds = %9
  %19 = icmp sgt i32 %6, 0
  br i1 %19, label %20, label %44

20:                                               ; preds = %18
  %21 = icmp sgt i32 %8, 0
  %22 = mul nuw nsw i32 %15, %6
  %23 = zext i32 %8 to i64
  %24 = sext i32 %7 to i64
  %25 = sext i32 %14 to i64
  %26 = zext nneg i32 %22 to i64
  %27 = sext i32 %8 to i64
  %28 = zext nneg i32 %6 to i64
  %29 = getelementptr float, ptr %0, i64 %25
  %30 = and i64 %23, 7
  %31 = icmp ult i32 %8, 8
  %32 = and i64 %23, 2147483640
  %33 = icmp eq i64 %30, 0
  br label %34

34:                                               ; preds = %69, %20
  %35 = phi i64 [ %37, %69 ], [ 0, %20 ]
  %36 = phi float [ %70, %69 ], [ 0.000000e+00, %20 ]
  %37 = add nuw nsw i64 %35, 1
  br i1 %21, label %38, label %69

38:                                               ; preds = %34
  %39 = add nuw nsw i64 %35, %26
  %40 = mul nuw nsw i64 %39, %27
  %41 = mul nsw i64 %35, %24
  %42 = getelementptr float, ptr %2, i64 %40
  %43 = getelementptr float, ptr %29, i64 %41
  br i1 %31, label %52, label %72

44:                                               ; preds = %69, %18
  %45 = phi float [ 0.000000e+00, %18 ], [ %70, %69 ]
  %46 = mul nsw i32 %15, %7
  %47 = add nsw i32 %46, %14
  %48 = sext i32 %47 to i64
  %49 = getelementptr inbounds float, ptr %4, i64 %48
  store float %45, ptr %49, align 4, !tbaa !13, !alias.scope !32, !noalias !35
  %50 = getelementptr inbounds float, ptr %5, i64 %48
  %51 = load float, ptr %50, align 4, !tbaa !13, !alias.scope !37, !noalias !38
  store float 0.000000e+00, ptr %50, align 4, !tbaa !13, !alias.scope !37, !noalias !38
  br i1 %19, label %137, label %246

52:                                               ; preds = %72, %38
  %53 = phi float [ poison, %38 ], [ %131, %72 ]
  %54 = phi i64 [ 0, %38 ], [ %125, %72 ]
  %55 = phi float [ %36, %38 ], [ %131, %72 ]
  br i1 %33, label %69, label %56

56:                                               ; preds = %52, %56
  %57 = phi i64 [ %60, %56 ], [ %54, %52 ]
  %58 = phi float [ %66, %56 ], [ %55, %52 ]
  %59 = phi i64 [ %67, %56 ], [ 0, %52 ]
  %60 = add nuw nsw i64 %57, 1
  %61 = getelementptr float, ptr %42, i64 %57
  %62 = load float, ptr %61, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %63 = getelementptr float, ptr %43, i64 %57
  %64 = load float, ptr %63, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %65 = fmul contract float %62, %64
  %66 = fadd contract float %58, %65
  %67 = add i64 %59, 1
  %68 = icmp eq i64 %67, %30
  br i1 %68, label %69, label %56, !llvm.loop !51

69:                                               ; preds = %52, %56, %34
  %70 = phi float [ %36, %34 ], [ %53, %52 ], [ %66, %56 ]
  %71 = icmp eq i64 %37, %28
  br i1 %71, label %44, label %34, !llvm.loop !22

72:                                               ; preds = %38, %72
  %73 = phi i64 [ %125, %72 ], [ 0, %38 ]
  %74 = phi float [ %131, %72 ], [ %36, %38 ]
  %75 = phi i64 [ %132, %72 ], [ 0, %38 ]
  %76 = or disjoint i64 %73, 1
  %77 = getelementptr float, ptr %42, i64 %73
  %78 = load float, ptr %77, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %79 = getelementptr float, ptr %43, i64 %73
  %80 = load float, ptr %79, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %81 = fmul contract float %78, %80
  %82 = fadd contract float %74, %81
  %83 = or disjoint i64 %73, 2
  %84 = getelementptr float, ptr %42, i64 %76
  %85 = load float, ptr %84, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %86 = getelementptr float, ptr %43, i64 %76
  %87 = load float, ptr %86, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %88 = fmul contract float %85, %87
  %89 = fadd contract float %82, %88
  %90 = or disjoint i64 %73, 3
  %91 = getelementptr float, ptr %42, i64 %83
  %92 = load float, ptr %91, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %93 = getelementptr float, ptr %43, i64 %83
  %94 = load float, ptr %93, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %95 = fmul contract float %92, %94
  %96 = fadd contract float %89, %95
  %97 = or disjoint i64 %73, 4
  %98 = getelementptr float, ptr %42, i64 %90
  %99 = load float, ptr %98, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %100 = getelementptr float, ptr %43, i64 %90
  %101 = load float, ptr %100, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %102 = fmul contract float %99, %101
  %103 = fadd contract float %96, %102
  %104 = or disjoint i64 %73, 5
  %105 = getelementptr float, ptr %42, i64 %97
  %106 = load float, ptr %105, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %107 = getelementptr float, ptr %43, i64 %97
  %108 = load float, ptr %107, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %109 = fmul contract float %106, %108
  %110 = fadd contract float %103, %109
  %111 = or disjoint i64 %73, 6
  %112 = getelementptr float, ptr %42, i64 %104
  %113 = load float, ptr %112, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %114 = getelementptr float, ptr %43, i64 %104
  %115 = load float, ptr %114, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %116 = fmul contract float %113, %115
  %117 = fadd contract float %110, %116
  %118 = or disjoint i64 %73, 7
  %119 = getelementptr float, ptr %42, i64 %111
  %120 = load float, ptr %119, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %121 = getelementptr float, ptr %43, i64 %111
  %122 = load float, ptr %121, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %123 = fmul contract float %120, %122
  %124 = fadd contract float %117, %123
  %125 = add nuw nsw i64 %73, 8
  %126 = getelementptr float, ptr %42, i64 %118
  %127 = load float, ptr %126, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %128 = getelementptr float, ptr %43, i64 %118
  %129 = load float, ptr %128, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %130 = fmul contract float %127, %129
  %131 = fadd contract float %124, %130
  %132 = add i64 %75, 8
  %133 = icmp eq i64 %132, %32
  br i1 %133, label %52, label %72, !llvm.loop !24

134:                                              ; preds = %175, %179, %177
  %135 = icmp eq i64 %178, 0
  %136 = add nsw i64 %178, -1
  br i1 %135, label %246, label %177

137:                                              ; preds = %44
  %138 = add nsw i32 %6, -1
  %139 = zext nneg i32 %138 to i64
  %140 = icmp sgt i32 %8, 0
  %141 = add i32 %8, -1
  %142 = zext i32 %141 to i64
  %143 = mul nuw nsw i32 %15, %6
  %144 = add nuw nsw i64 %142, 1
  %145 = and i64 %144, 3
  %146 = icmp eq i64 %145, 0
  %147 = icmp ult i32 %8, 4
  br label %177

148:                                              ; preds = %177
  %149 = trunc nuw nsw i64 %178 to i32
  %150 = mul nsw i32 %149, %7
  %151 = add nsw i32 %150, %14
  %152 = add nuw nsw i32 %143, %149
  %153 = mul nuw nsw i32 %152, %8
  br i1 %146, label %175, label %154

154:                                              ; preds = %148, %154
  %155 = phi i64 [ %172, %154 ], [ %142, %148 ]
  %156 = phi i64 [ %173, %154 ], [ 0, %148 ]
  %157 = trunc nuw nsw i64 %155 to i32
  %158 = add nsw i32 %151, %157
  %159 = sext i32 %158 to i64
  %160 = getelementptr inbounds float, ptr %0, i64 %159
  %161 = load float, ptr %160, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %162 = fmul fast float %161, %51
  %163 = add nuw nsw i32 %153, %157
  %164 = zext nneg i32 %163 to i64
  %165 = getelementptr inbounds float, ptr %2, i64 %164
  %166 = load float, ptr %165, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %167 = fmul fast float %166, %51
  %168 = getelementptr inbounds float, ptr %1, i64 %159
  %169 = atomicrmw fadd ptr %168, float %167 monotonic, align 4, !noalias !52
  %170 = getelementptr inbounds float, ptr %3, i64 %164
  %171 = atomicrmw fadd ptr %170, float %162 monotonic, align 4, !noalias !52
  %172 = add nsw i64 %155, -1
  %173 = add i64 %156, 1
  %174 = icmp eq i64 %173, %145
  br i1 %174, label %175, label %154, !llvm.loop !53

175:                                              ; preds = %154, %148
  %176 = phi i64 [ %142, %148 ], [ %172, %154 ]
  br i1 %147, label %134, label %179

177:                                              ; preds = %134, %137
  %178 = phi i64 [ %139, %137 ], [ %136, %134 ]
  br i1 %140, label %148, label %134

179:                                              ; preds = %175, %179
  %180 = phi i64 [ %245, %179 ], [ %176, %175 ]
  %181 = trunc nuw nsw i64 %180 to i32
  %182 = add nsw i32 %151, %181
  %183 = sext i32 %182 to i64
  %184 = getelementptr inbounds float, ptr %0, i64 %183
  %185 = load float, ptr %184, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %186 = fmul fast float %185, %51
  %187 = add nuw nsw i32 %153, %181
  %188 = zext nneg i32 %187 to i64
  %189 = getelementptr inbounds float, ptr %2, i64 %188
  %190 = load float, ptr %189, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %191 = fmul fast float %190, %51
  %192 = getelementptr inbounds float, ptr %1, i64 %183
  %193 = atomicrmw fadd ptr %192, float %191 monotonic, align 4, !noalias !52
  %194 = getelementptr inbounds float, ptr %3, i64 %188
  %195 = atomicrmw fadd ptr %194, float %186 monotonic, align 4, !noalias !52
  %196 = trunc i64 %180 to i32
  %197 = add i32 %196, -1
  %198 = add nsw i32 %151, %197
  %199 = sext i32 %198 to i64
  %200 = getelementptr inbounds float, ptr %0, i64 %199
  %201 = load float, ptr %200, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %202 = fmul fast float %201, %51
  %203 = add nuw nsw i32 %153, %197
  %204 = zext nneg i32 %203 to i64
  %205 = getelementptr inbounds float, ptr %2, i64 %204
  %206 = load float, ptr %205, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %207 = fmul fast float %206, %51
  %208 = getelementptr inbounds float, ptr %1, i64 %199
  %209 = atomicrmw fadd ptr %208, float %207 monotonic, align 4, !noalias !52
  %210 = getelementptr inbounds float, ptr %3, i64 %204
  %211 = atomicrmw fadd ptr %210, float %202 monotonic, align 4, !noalias !52
  %212 = trunc i64 %180 to i32
  %213 = add i32 %212, -2
  %214 = add nsw i32 %151, %213
  %215 = sext i32 %214 to i64
  %216 = getelementptr inbounds float, ptr %0, i64 %215
  %217 = load float, ptr %216, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %218 = fmul fast float %217, %51
  %219 = add nuw nsw i32 %153, %213
  %220 = zext nneg i32 %219 to i64
  %221 = getelementptr inbounds float, ptr %2, i64 %220
  %222 = load float, ptr %221, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %223 = fmul fast float %222, %51
  %224 = getelementptr inbounds float, ptr %1, i64 %215
  %225 = atomicrmw fadd ptr %224, float %223 monotonic, align 4, !noalias !52
  %226 = getelementptr inbounds float, ptr %3, i64 %220
  %227 = atomicrmw fadd ptr %226, float %218 monotonic, align 4, !noalias !52
  %228 = add nsw i64 %180, -3
  %229 = trunc nuw nsw i64 %228 to i32
  %230 = add nsw i32 %151, %229
  %231 = sext i32 %230 to i64
  %232 = getelementptr inbounds float, ptr %0, i64 %231
  %233 = load float, ptr %232, align 4, !tbaa !13, !alias.scope !45, !noalias !48, !invariant.group !50
  %234 = fmul fast float %233, %51
  %235 = add nuw nsw i32 %153, %229
  %236 = zext nneg i32 %235 to i64
  %237 = getelementptr inbounds float, ptr %2, i64 %236
  %238 = load float, ptr %237, align 4, !tbaa !13, !alias.scope !39, !noalias !42, !invariant.group !44
  %239 = fmul fast float %238, %51
  %240 = getelementptr inbounds float, ptr %1, i64 %231
  %241 = atomicrmw fadd ptr %240, float %239 monotonic, align 4, !noalias !52
  %242 = getelementptr inbounds float, ptr %3, i64 %236
  %243 = atomicrmw fadd ptr %242, float %234 monotonic, align 4, !noalias !52
  %244 = icmp eq i64 %228, 0
  %245 = add nsw i64 %180, -4
  br i1 %244, label %134, label %179

246:                                              ; preds = %134, %9, %44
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
!7 = distinct !{!7, !8, !"_ZL6filterPKfS0_Pfiii: argument 0"}
!8 = distinct !{!8, !"_ZL6filterPKfS0_Pfiii"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL6filterPKfS0_Pfiii: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL6filterPKfS0_Pfiii: argument 2"}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C++ TBAA"}
!17 = !{!7, !10}
!18 = !{!7, !12}
!19 = !{!10, !12}
!20 = distinct !{!20, !21}
!21 = !{!"llvm.loop.unroll.disable"}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = distinct !{!24, !23}
!25 = !{!26}
!26 = distinct !{!26, !27, !"diffe_ZL6filterPKfS0_Pfiii: argument 0"}
!27 = distinct !{!27, !"diffe_ZL6filterPKfS0_Pfiii"}
!28 = !{!29}
!29 = distinct !{!29, !27, !"diffe_ZL6filterPKfS0_Pfiii: argument 1"}
!30 = !{!31}
!31 = distinct !{!31, !27, !"diffe_ZL6filterPKfS0_Pfiii: argument 2"}
!32 = !{!33, !31}
!33 = distinct !{!33, !34, !"primal"}
!34 = distinct !{!34, !" diff: %"}
!35 = !{!36, !26, !29}
!36 = distinct !{!36, !34, !"shadow_0"}
!37 = !{!36}
!38 = !{!33, !26, !29, !31}
!39 = !{!40, !29}
!40 = distinct !{!40, !41, !"primal"}
!41 = distinct !{!41, !" diff: %"}
!42 = !{!43, !26, !31}
!43 = distinct !{!43, !41, !"shadow_0"}
!44 = distinct !{}
!45 = !{!46, !26}
!46 = distinct !{!46, !47, !"primal"}
!47 = distinct !{!47, !" diff: %"}
!48 = !{!49, !29, !31}
!49 = distinct !{!49, !47, !"shadow_0"}
!50 = distinct !{}
!51 = distinct !{!51, !21}
!52 = !{!26, !29, !31}
!53 = distinct !{!53, !21}
