; ModuleID = 'sparse-product.cu'
source_filename = "sparse-product.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef readonly %2, ptr noalias nocapture noundef readonly %3, ptr nocapture noundef writeonly %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !13)
  %7 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = mul i32 %7, %8
  %10 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add i32 %9, %10
  %12 = icmp slt i32 %11, %5
  br i1 %12, label %13, label %95

13:                                               ; preds = %6
  %14 = sext i32 %11 to i64
  %15 = getelementptr inbounds i32, ptr %0, i64 %14
  %16 = load i32, ptr %15, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %17 = getelementptr i8, ptr %15, i64 4
  %18 = load i32, ptr %17, align 4, !tbaa !15, !alias.scope !6, !noalias !19
  %19 = icmp slt i32 %16, %18
  br i1 %19, label %20, label %48

20:                                               ; preds = %13
  %21 = sext i32 %16 to i64
  %22 = sext i32 %18 to i64
  %23 = sub nsw i64 %22, %21
  %24 = and i64 %23, 3
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %42, label %26

26:                                               ; preds = %20, %26
  %27 = phi i64 [ %39, %26 ], [ %21, %20 ]
  %28 = phi double [ %38, %26 ], [ 0.000000e+00, %20 ]
  %29 = phi i64 [ %40, %26 ], [ 0, %20 ]
  %30 = getelementptr inbounds double, ptr %2, i64 %27
  %31 = load double, ptr %30, align 8, !tbaa !20, !alias.scope !11, !noalias !22
  %32 = getelementptr inbounds i32, ptr %1, i64 %27
  %33 = load i32, ptr %32, align 4, !tbaa !15, !alias.scope !9, !noalias !23
  %34 = sext i32 %33 to i64
  %35 = getelementptr inbounds double, ptr %3, i64 %34
  %36 = load double, ptr %35, align 8, !tbaa !20, !alias.scope !13, !noalias !24
  %37 = fmul contract double %31, %36
  %38 = fadd contract double %28, %37
  %39 = add nsw i64 %27, 1
  %40 = add i64 %29, 1
  %41 = icmp eq i64 %40, %24
  br i1 %41, label %42, label %26, !llvm.loop !25

42:                                               ; preds = %26, %20
  %43 = phi double [ poison, %20 ], [ %38, %26 ]
  %44 = phi i64 [ %21, %20 ], [ %39, %26 ]
  %45 = phi double [ 0.000000e+00, %20 ], [ %38, %26 ]
  %46 = sub nsw i64 %21, %22
  %47 = icmp ugt i64 %46, -4
  br i1 %47, label %48, label %51

48:                                               ; preds = %42, %51, %13
  %49 = phi double [ 0.000000e+00, %13 ], [ %43, %42 ], [ %92, %51 ]
  %50 = getelementptr inbounds double, ptr %4, i64 %14
  store double %49, ptr %50, align 8, !tbaa !20, !noalias !27
  br label %95

51:                                               ; preds = %42, %51
  %52 = phi i64 [ %93, %51 ], [ %44, %42 ]
  %53 = phi double [ %92, %51 ], [ %45, %42 ]
  %54 = getelementptr inbounds double, ptr %2, i64 %52
  %55 = load double, ptr %54, align 8, !tbaa !20, !alias.scope !11, !noalias !22
  %56 = getelementptr inbounds i32, ptr %1, i64 %52
  %57 = load i32, ptr %56, align 4, !tbaa !15, !alias.scope !9, !noalias !23
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds double, ptr %3, i64 %58
  %60 = load double, ptr %59, align 8, !tbaa !20, !alias.scope !13, !noalias !24
  %61 = fmul contract double %55, %60
  %62 = fadd contract double %53, %61
  %63 = add nsw i64 %52, 1
  %64 = getelementptr inbounds double, ptr %2, i64 %63
  %65 = load double, ptr %64, align 8, !tbaa !20, !alias.scope !11, !noalias !22
  %66 = getelementptr inbounds i32, ptr %1, i64 %63
  %67 = load i32, ptr %66, align 4, !tbaa !15, !alias.scope !9, !noalias !23
  %68 = sext i32 %67 to i64
  %69 = getelementptr inbounds double, ptr %3, i64 %68
  %70 = load double, ptr %69, align 8, !tbaa !20, !alias.scope !13, !noalias !24
  %71 = fmul contract double %65, %70
  %72 = fadd contract double %62, %71
  %73 = add nsw i64 %52, 2
  %74 = getelementptr inbounds double, ptr %2, i64 %73
  %75 = load double, ptr %74, align 8, !tbaa !20, !alias.scope !11, !noalias !22
  %76 = getelementptr inbounds i32, ptr %1, i64 %73
  %77 = load i32, ptr %76, align 4, !tbaa !15, !alias.scope !9, !noalias !23
  %78 = sext i32 %77 to i64
  %79 = getelementptr inbounds double, ptr %3, i64 %78
  %80 = load double, ptr %79, align 8, !tbaa !20, !alias.scope !13, !noalias !24
  %81 = fmul contract double %75, %80
  %82 = fadd contract double %72, %81
  %83 = add nsw i64 %52, 3
  %84 = getelementptr inbounds double, ptr %2, i64 %83
  %85 = load double, ptr %84, align 8, !tbaa !20, !alias.scope !11, !noalias !22
  %86 = getelementptr inbounds i32, ptr %1, i64 %83
  %87 = load i32, ptr %86, align 4, !tbaa !15, !alias.scope !9, !noalias !23
  %88 = sext i32 %87 to i64
  %89 = getelementptr inbounds double, ptr %3, i64 %88
  %90 = load double, ptr %89, align 8, !tbaa !20, !alias.scope !13, !noalias !24
  %91 = fmul contract double %85, %90
  %92 = fadd contract double %82, %91
  %93 = add nsw i64 %52, 4
  %94 = icmp eq i64 %93, %22
  br i1 %94, label %48, label %51, !llvm.loop !28

95:                                               ; preds = %6, %48
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef readonly %2, ptr nocapture noundef %3, ptr noalias nocapture noundef readonly %4, ptr nocapture noundef %5, ptr nocapture noundef writeonly %6, ptr nocapture noundef %7, i32 noundef %8) local_unnamed_addr #1 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !33)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !35)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !37)
  %10 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %11 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %12 = mul i32 %10, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %14 = add i32 %12, %13
  %15 = icmp slt i32 %14, %8
  br i1 %15, label %16, label %217

16:                                               ; preds = %9
  %17 = sext i32 %14 to i64
  %18 = getelementptr inbounds i32, ptr %0, i64 %17
  %19 = load i32, ptr %18, align 4, !tbaa !15, !alias.scope !39, !noalias !42, !invariant.group !44
  %20 = getelementptr i8, ptr %18, i64 4
  %21 = load i32, ptr %20, align 4, !tbaa !15, !alias.scope !39, !noalias !42, !invariant.group !45
  %22 = icmp slt i32 %19, %21
  br i1 %22, label %23, label %30

23:                                               ; preds = %16
  %24 = sub i32 %21, %19
  %25 = and i32 %24, 3
  %26 = sub i32 %19, %21
  %27 = icmp ugt i32 %26, -4
  br i1 %27, label %33, label %28

28:                                               ; preds = %23
  %29 = and i32 %24, -4
  br label %92

30:                                               ; preds = %16
  %31 = getelementptr inbounds double, ptr %6, i64 %17
  store double 0.000000e+00, ptr %31, align 8, !tbaa !20, !alias.scope !46, !noalias !49
  %32 = getelementptr inbounds double, ptr %7, i64 %17
  store double 0.000000e+00, ptr %32, align 8, !tbaa !20, !alias.scope !51, !noalias !52
  br label %217

33:                                               ; preds = %92, %23
  %34 = phi double [ poison, %23 ], [ %143, %92 ]
  %35 = phi i32 [ 0, %23 ], [ %132, %92 ]
  %36 = phi double [ 0.000000e+00, %23 ], [ %143, %92 ]
  %37 = icmp eq i32 %25, 0
  br i1 %37, label %56, label %38

38:                                               ; preds = %33, %38
  %39 = phi i32 [ %42, %38 ], [ %35, %33 ]
  %40 = phi double [ %53, %38 ], [ %36, %33 ]
  %41 = phi i32 [ %54, %38 ], [ 0, %33 ]
  %42 = add nuw i32 %39, 1
  %43 = add i32 %39, %19
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds double, ptr %2, i64 %44
  %46 = load double, ptr %45, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %47 = getelementptr inbounds i32, ptr %1, i64 %44
  %48 = load i32, ptr %47, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds double, ptr %4, i64 %49
  %51 = load double, ptr %50, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %52 = fmul contract double %46, %51
  %53 = fadd contract double %40, %52
  %54 = add i32 %41, 1
  %55 = icmp eq i32 %54, %25
  br i1 %55, label %56, label %38, !llvm.loop !71

56:                                               ; preds = %38, %33
  %57 = phi double [ %34, %33 ], [ %53, %38 ]
  %58 = getelementptr inbounds double, ptr %6, i64 %17
  store double %57, ptr %58, align 8, !tbaa !20, !alias.scope !46, !noalias !49
  %59 = getelementptr inbounds double, ptr %7, i64 %17
  %60 = load double, ptr %59, align 8, !tbaa !20, !alias.scope !51, !noalias !52
  store double 0.000000e+00, ptr %59, align 8, !tbaa !20, !alias.scope !51, !noalias !52
  %61 = xor i32 %19, -1
  %62 = add i32 %21, %61
  %63 = zext i32 %62 to i64
  %64 = add nuw nsw i64 %63, 1
  %65 = and i64 %64, 3
  %66 = icmp eq i64 %65, 0
  br i1 %66, label %89, label %67

67:                                               ; preds = %56, %67
  %68 = phi i64 [ %86, %67 ], [ %63, %56 ]
  %69 = phi i64 [ %87, %67 ], [ 0, %56 ]
  %70 = trunc i64 %68 to i32
  %71 = add i32 %19, %70
  %72 = sext i32 %71 to i64
  %73 = getelementptr inbounds i32, ptr %1, i64 %72
  %74 = load i32, ptr %73, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds double, ptr %4, i64 %75
  %77 = load double, ptr %76, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %78 = fmul fast double %77, %60
  %79 = getelementptr inbounds double, ptr %2, i64 %72
  %80 = load double, ptr %79, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %81 = fmul fast double %80, %60
  %82 = getelementptr inbounds double, ptr %5, i64 %75
  %83 = atomicrmw fadd ptr %82, double %81 monotonic, align 8, !noalias !72
  %84 = getelementptr inbounds double, ptr %3, i64 %72
  %85 = atomicrmw fadd ptr %84, double %78 monotonic, align 8, !noalias !72
  %86 = add nsw i64 %68, -1
  %87 = add i64 %69, 1
  %88 = icmp eq i64 %87, %65
  br i1 %88, label %89, label %67, !llvm.loop !73

89:                                               ; preds = %67, %56
  %90 = phi i64 [ %63, %56 ], [ %86, %67 ]
  %91 = icmp ult i32 %62, 3
  br i1 %91, label %217, label %146

92:                                               ; preds = %92, %28
  %93 = phi i32 [ 0, %28 ], [ %132, %92 ]
  %94 = phi double [ 0.000000e+00, %28 ], [ %143, %92 ]
  %95 = phi i32 [ 0, %28 ], [ %144, %92 ]
  %96 = or disjoint i32 %93, 1
  %97 = add i32 %93, %19
  %98 = sext i32 %97 to i64
  %99 = getelementptr inbounds double, ptr %2, i64 %98
  %100 = load double, ptr %99, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %101 = getelementptr inbounds i32, ptr %1, i64 %98
  %102 = load i32, ptr %101, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %103 = sext i32 %102 to i64
  %104 = getelementptr inbounds double, ptr %4, i64 %103
  %105 = load double, ptr %104, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %106 = fmul contract double %100, %105
  %107 = fadd contract double %94, %106
  %108 = or disjoint i32 %93, 2
  %109 = add i32 %96, %19
  %110 = sext i32 %109 to i64
  %111 = getelementptr inbounds double, ptr %2, i64 %110
  %112 = load double, ptr %111, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %113 = getelementptr inbounds i32, ptr %1, i64 %110
  %114 = load i32, ptr %113, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %115 = sext i32 %114 to i64
  %116 = getelementptr inbounds double, ptr %4, i64 %115
  %117 = load double, ptr %116, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %118 = fmul contract double %112, %117
  %119 = fadd contract double %107, %118
  %120 = or disjoint i32 %93, 3
  %121 = add i32 %108, %19
  %122 = sext i32 %121 to i64
  %123 = getelementptr inbounds double, ptr %2, i64 %122
  %124 = load double, ptr %123, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %125 = getelementptr inbounds i32, ptr %1, i64 %122
  %126 = load i32, ptr %125, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %127 = sext i32 %126 to i64
  %128 = getelementptr inbounds double, ptr %4, i64 %127
  %129 = load double, ptr %128, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %130 = fmul contract double %124, %129
  %131 = fadd contract double %119, %130
  %132 = add nuw i32 %93, 4
  %133 = add i32 %120, %19
  %134 = sext i32 %133 to i64
  %135 = getelementptr inbounds double, ptr %2, i64 %134
  %136 = load double, ptr %135, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %137 = getelementptr inbounds i32, ptr %1, i64 %134
  %138 = load i32, ptr %137, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %139 = sext i32 %138 to i64
  %140 = getelementptr inbounds double, ptr %4, i64 %139
  %141 = load double, ptr %140, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %142 = fmul contract double %136, %141
  %143 = fadd contract double %131, %142
  %144 = add i32 %95, 4
  %145 = icmp eq i32 %144, %29
  br i1 %145, label %33, label %92, !llvm.loop !28

146:                                              ; preds = %89, %146
  %147 = phi i64 [ %216, %146 ], [ %90, %89 ]
  %148 = trunc i64 %147 to i32
  %149 = add i32 %19, %148
  %150 = sext i32 %149 to i64
  %151 = getelementptr inbounds i32, ptr %1, i64 %150
  %152 = load i32, ptr %151, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %153 = sext i32 %152 to i64
  %154 = getelementptr inbounds double, ptr %4, i64 %153
  %155 = load double, ptr %154, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %156 = fmul fast double %155, %60
  %157 = getelementptr inbounds double, ptr %2, i64 %150
  %158 = load double, ptr %157, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %159 = fmul fast double %158, %60
  %160 = getelementptr inbounds double, ptr %5, i64 %153
  %161 = atomicrmw fadd ptr %160, double %159 monotonic, align 8, !noalias !72
  %162 = getelementptr inbounds double, ptr %3, i64 %150
  %163 = atomicrmw fadd ptr %162, double %156 monotonic, align 8, !noalias !72
  %164 = trunc i64 %147 to i32
  %165 = add i32 %164, -1
  %166 = add i32 %19, %165
  %167 = sext i32 %166 to i64
  %168 = getelementptr inbounds i32, ptr %1, i64 %167
  %169 = load i32, ptr %168, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %170 = sext i32 %169 to i64
  %171 = getelementptr inbounds double, ptr %4, i64 %170
  %172 = load double, ptr %171, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %173 = fmul fast double %172, %60
  %174 = getelementptr inbounds double, ptr %2, i64 %167
  %175 = load double, ptr %174, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %176 = fmul fast double %175, %60
  %177 = getelementptr inbounds double, ptr %5, i64 %170
  %178 = atomicrmw fadd ptr %177, double %176 monotonic, align 8, !noalias !72
  %179 = getelementptr inbounds double, ptr %3, i64 %167
  %180 = atomicrmw fadd ptr %179, double %173 monotonic, align 8, !noalias !72
  %181 = trunc i64 %147 to i32
  %182 = add i32 %181, -2
  %183 = add i32 %19, %182
  %184 = sext i32 %183 to i64
  %185 = getelementptr inbounds i32, ptr %1, i64 %184
  %186 = load i32, ptr %185, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %187 = sext i32 %186 to i64
  %188 = getelementptr inbounds double, ptr %4, i64 %187
  %189 = load double, ptr %188, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %190 = fmul fast double %189, %60
  %191 = getelementptr inbounds double, ptr %2, i64 %184
  %192 = load double, ptr %191, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %193 = fmul fast double %192, %60
  %194 = getelementptr inbounds double, ptr %5, i64 %187
  %195 = atomicrmw fadd ptr %194, double %193 monotonic, align 8, !noalias !72
  %196 = getelementptr inbounds double, ptr %3, i64 %184
  %197 = atomicrmw fadd ptr %196, double %190 monotonic, align 8, !noalias !72
  %198 = add nsw i64 %147, -3
  %199 = trunc i64 %198 to i32
  %200 = add i32 %19, %199
  %201 = sext i32 %200 to i64
  %202 = getelementptr inbounds i32, ptr %1, i64 %201
  %203 = load i32, ptr %202, align 4, !tbaa !15, !alias.scope !59, !noalias !62, !invariant.group !64
  %204 = sext i32 %203 to i64
  %205 = getelementptr inbounds double, ptr %4, i64 %204
  %206 = load double, ptr %205, align 8, !tbaa !20, !alias.scope !65, !noalias !68, !invariant.group !70
  %207 = fmul fast double %206, %60
  %208 = getelementptr inbounds double, ptr %2, i64 %201
  %209 = load double, ptr %208, align 8, !tbaa !20, !alias.scope !53, !noalias !56, !invariant.group !58
  %210 = fmul fast double %209, %60
  %211 = getelementptr inbounds double, ptr %5, i64 %204
  %212 = atomicrmw fadd ptr %211, double %210 monotonic, align 8, !noalias !72
  %213 = getelementptr inbounds double, ptr %3, i64 %201
  %214 = atomicrmw fadd ptr %213, double %207 monotonic, align 8, !noalias !72
  %215 = icmp eq i64 %198, 0
  %216 = add nsw i64 %147, -4
  br i1 %215, label %217, label %146

217:                                              ; preds = %89, %146, %30, %9
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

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
!7 = distinct !{!7, !8, !"_ZL11csr_productPKiS0_PKdS2_Pdi: argument 0"}
!8 = distinct !{!8, !"_ZL11csr_productPKiS0_PKdS2_Pdi"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL11csr_productPKiS0_PKdS2_Pdi: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL11csr_productPKiS0_PKdS2_Pdi: argument 2"}
!13 = !{!14}
!14 = distinct !{!14, !8, !"_ZL11csr_productPKiS0_PKdS2_Pdi: argument 3"}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C++ TBAA"}
!19 = !{!10, !12, !14}
!20 = !{!21, !21, i64 0}
!21 = !{!"double", !17, i64 0}
!22 = !{!7, !10, !14}
!23 = !{!7, !12, !14}
!24 = !{!7, !10, !12}
!25 = distinct !{!25, !26}
!26 = !{!"llvm.loop.unroll.disable"}
!27 = !{!7, !10, !12, !14}
!28 = distinct !{!28, !29}
!29 = !{!"llvm.loop.mustprogress"}
!30 = !{!31}
!31 = distinct !{!31, !32, !"diffe_ZL11csr_productPKiS0_PKdS2_Pdi: argument 0"}
!32 = distinct !{!32, !"diffe_ZL11csr_productPKiS0_PKdS2_Pdi"}
!33 = !{!34}
!34 = distinct !{!34, !32, !"diffe_ZL11csr_productPKiS0_PKdS2_Pdi: argument 1"}
!35 = !{!36}
!36 = distinct !{!36, !32, !"diffe_ZL11csr_productPKiS0_PKdS2_Pdi: argument 2"}
!37 = !{!38}
!38 = distinct !{!38, !32, !"diffe_ZL11csr_productPKiS0_PKdS2_Pdi: argument 3"}
!39 = !{!40, !31}
!40 = distinct !{!40, !41, !"primal"}
!41 = distinct !{!41, !" diff: %"}
!42 = !{!43, !34, !36, !38}
!43 = distinct !{!43, !41, !"shadow_0"}
!44 = distinct !{}
!45 = distinct !{}
!46 = !{!47}
!47 = distinct !{!47, !48, !"primal"}
!48 = distinct !{!48, !" diff: %"}
!49 = !{!50, !31, !34, !36, !38}
!50 = distinct !{!50, !48, !"shadow_0"}
!51 = !{!50}
!52 = !{!47, !31, !34, !36, !38}
!53 = !{!54, !36}
!54 = distinct !{!54, !55, !"primal"}
!55 = distinct !{!55, !" diff: %"}
!56 = !{!57, !31, !34, !38}
!57 = distinct !{!57, !55, !"shadow_0"}
!58 = distinct !{}
!59 = !{!60, !34}
!60 = distinct !{!60, !61, !"primal"}
!61 = distinct !{!61, !" diff: %"}
!62 = !{!63, !31, !36, !38}
!63 = distinct !{!63, !61, !"shadow_0"}
!64 = distinct !{}
!65 = !{!66, !38}
!66 = distinct !{!66, !67, !"primal"}
!67 = distinct !{!67, !" diff: %"}
!68 = !{!69, !31, !34, !36}
!69 = distinct !{!69, !67, !"shadow_0"}
!70 = distinct !{}
!71 = distinct !{!71, !26}
!72 = !{!31, !34, !36, !38}
!73 = distinct !{!73, !26}
