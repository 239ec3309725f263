; ModuleID = 'arm-collision.cu'
source_filename = "arm-collision.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Link = type { float, float, float, float }
%struct.Obstacle = type { %struct.Vec3, float }
%struct.Vec3 = type { float, float, float }

; Function Attrs: convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite)
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, ptr nocapture noundef readonly %3, ptr nocapture noundef writeonly %4, i32 noundef %5, i32 noundef %6, float noundef %7, float noundef %8) local_unnamed_addr #0 {
  %10 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %11 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %12 = mul i32 %10, %11
  %13 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %14 = add i32 %12, %13
  %15 = icmp slt i32 %14, %5
  br i1 %15, label %16, label %168

16:                                               ; preds = %9
  %17 = mul nsw i32 %14, 7
  %18 = icmp slt i32 %6, 1
  %19 = fmul contract float %8, 2.000000e+00
  %20 = fmul contract float %8, 5.000000e-01
  %21 = zext i32 %6 to i64
  %22 = sext i32 %17 to i64
  %23 = getelementptr float, ptr %0, i64 %22
  br label %27

24:                                               ; preds = %164
  %25 = sext i32 %14 to i64
  %26 = getelementptr inbounds float, ptr %4, i64 %25
  store float %165, ptr %26, align 4, !tbaa !6
  br label %168

27:                                               ; preds = %164, %16
  %28 = phi i64 [ %166, %164 ], [ 0, %16 ]
  %29 = phi float [ %165, %164 ], [ 0.000000e+00, %16 ]
  %30 = phi float [ %67, %164 ], [ 1.000000e+00, %16 ]
  %31 = phi float [ %68, %164 ], [ 0.000000e+00, %16 ]
  %32 = phi float [ %69, %164 ], [ 0.000000e+00, %16 ]
  %33 = phi float [ %85, %164 ], [ 0.000000e+00, %16 ]
  %34 = phi float [ %86, %164 ], [ 1.000000e+00, %16 ]
  %35 = phi float [ %87, %164 ], [ 0.000000e+00, %16 ]
  %36 = phi float [ %94, %164 ], [ 0.000000e+00, %16 ]
  %37 = phi float [ %95, %164 ], [ 0.000000e+00, %16 ]
  %38 = phi float [ %96, %164 ], [ 1.000000e+00, %16 ]
  %39 = phi float [ %112, %164 ], [ 0.000000e+00, %16 ]
  %40 = phi float [ %113, %164 ], [ 0.000000e+00, %16 ]
  %41 = phi float [ %114, %164 ], [ 0.000000e+00, %16 ]
  %42 = getelementptr float, ptr %23, i64 %28
  %43 = load float, ptr %42, align 4, !tbaa !6
  %44 = tail call contract float @llvm.fabs.f32(float %43)
  %45 = fadd contract float %44, 0xBFECCCCCC0000000
  %46 = fcmp contract ogt float %45, 0.000000e+00
  %47 = fmul contract float %45, 1.000000e+01
  %48 = fmul contract float %45, %47
  %49 = fadd contract float %29, %48
  %50 = select i1 %46, float %49, float %29
  %51 = getelementptr inbounds %struct.Link, ptr %1, i64 %28
  %52 = getelementptr inbounds i8, ptr %51, i64 12
  %53 = load float, ptr %52, align 4, !tbaa !10
  %54 = fadd contract float %43, %53
  %55 = tail call contract float @__nv_cosf(float noundef %54) #9
  %56 = tail call contract float @__nv_sinf(float noundef %54) #9
  %57 = getelementptr inbounds i8, ptr %51, i64 8
  %58 = load float, ptr %57, align 4, !tbaa !12
  %59 = tail call contract float @__nv_cosf(float noundef %58) #9
  %60 = tail call contract float @__nv_sinf(float noundef %58) #9
  %61 = fmul contract float %30, %55
  %62 = fmul contract float %31, %55
  %63 = fmul contract float %32, %55
  %64 = fmul contract float %33, %56
  %65 = fmul contract float %34, %56
  %66 = fmul contract float %35, %56
  %67 = fadd contract float %61, %64
  %68 = fadd contract float %62, %65
  %69 = fadd contract float %63, %66
  %70 = fmul contract float %33, %55
  %71 = fmul contract float %34, %55
  %72 = fmul contract float %35, %55
  %73 = fmul contract float %30, %56
  %74 = fmul contract float %31, %56
  %75 = fmul contract float %32, %56
  %76 = fsub contract float %70, %73
  %77 = fsub contract float %71, %74
  %78 = fsub contract float %72, %75
  %79 = fmul contract float %59, %76
  %80 = fmul contract float %59, %77
  %81 = fmul contract float %59, %78
  %82 = fmul contract float %36, %60
  %83 = fmul contract float %37, %60
  %84 = fmul contract float %38, %60
  %85 = fadd contract float %79, %82
  %86 = fadd contract float %80, %83
  %87 = fadd contract float %81, %84
  %88 = fmul contract float %36, %59
  %89 = fmul contract float %37, %59
  %90 = fmul contract float %38, %59
  %91 = fmul contract float %76, %60
  %92 = fmul contract float %77, %60
  %93 = fmul contract float %78, %60
  %94 = fsub contract float %88, %91
  %95 = fsub contract float %89, %92
  %96 = fsub contract float %90, %93
  %97 = load float, ptr %51, align 4, !tbaa !13
  %98 = fmul contract float %67, %97
  %99 = fmul contract float %68, %97
  %100 = fmul contract float %69, %97
  %101 = getelementptr inbounds i8, ptr %51, i64 4
  %102 = load float, ptr %101, align 4, !tbaa !14
  %103 = fmul contract float %36, %102
  %104 = fmul contract float %37, %102
  %105 = fmul contract float %38, %102
  %106 = fadd contract float %98, %103
  %107 = fadd contract float %99, %104
  %108 = fadd contract float %100, %105
  %109 = fmul contract float %106, %7
  %110 = fmul contract float %107, %7
  %111 = fmul contract float %108, %7
  %112 = fadd contract float %39, %109
  %113 = fadd contract float %40, %110
  %114 = fadd contract float %41, %111
  %115 = icmp eq i64 %28, 0
  %116 = or i1 %18, %115
  br i1 %116, label %164, label %117

117:                                              ; preds = %27, %160
  %118 = phi i64 [ %162, %160 ], [ 0, %27 ]
  %119 = phi float [ %161, %160 ], [ %50, %27 ]
  %120 = getelementptr inbounds i32, ptr %3, i64 %118
  %121 = load i32, ptr %120, align 4, !tbaa !15
  %122 = icmp eq i32 %121, 0
  br i1 %122, label %160, label %123

123:                                              ; preds = %117
  %124 = getelementptr inbounds %struct.Obstacle, ptr %2, i64 %118
  %125 = load float, ptr %124, align 4, !tbaa !6
  %126 = getelementptr inbounds i8, ptr %124, i64 4
  %127 = load float, ptr %126, align 4, !tbaa !6
  %128 = getelementptr inbounds i8, ptr %124, i64 8
  %129 = load float, ptr %128, align 4, !tbaa !6
  %130 = fsub contract float %112, %125
  %131 = fsub contract float %113, %127
  %132 = fsub contract float %114, %129
  %133 = getelementptr inbounds i8, ptr %124, i64 12
  %134 = load float, ptr %133, align 4, !tbaa !17
  %135 = tail call contract float @__nv_expf(float noundef %134) #9
  %136 = fmul contract float %135, 0x3FBEB851E0000000
  %137 = fadd contract float %136, 0x3FAEB851E0000000
  %138 = fmul contract float %130, %130
  %139 = fmul contract float %131, %131
  %140 = fadd contract float %138, %139
  %141 = fmul contract float %132, %132
  %142 = fadd contract float %140, %141
  %143 = fadd contract float %137, %8
  %144 = fmul contract float %143, %143
  %145 = fcmp contract ult float %142, %144
  br i1 %145, label %146, label %160

146:                                              ; preds = %123
  %147 = fadd contract float %142, 0x3EB0C6F7A0000000
  %148 = tail call contract float @__nv_sqrtf(float noundef %147) #9
  %149 = fsub contract float %148, %137
  %150 = fcmp contract olt float %149, 0.000000e+00
  br i1 %150, label %151, label %153

151:                                              ; preds = %146
  %152 = fsub contract float %20, %149
  br label %157

153:                                              ; preds = %146
  %154 = fsub contract float %149, %8
  %155 = fmul contract float %154, %154
  %156 = fdiv contract float %155, %19
  br label %157

157:                                              ; preds = %153, %151
  %158 = phi float [ %152, %151 ], [ %156, %153 ]
  %159 = fadd contract float %119, %158
  br label %160

160:                                              ; preds = %157, %123, %117
  %161 = phi float [ %119, %117 ], [ %159, %157 ], [ %119, %123 ]
  %162 = add nuw nsw i64 %118, 1
  %163 = icmp eq i64 %162, %21
  br i1 %163, label %164, label %117, !llvm.loop !20

164:                                              ; preds = %160, %27
  %165 = phi float [ %50, %27 ], [ %161, %160 ]
  %166 = add nuw nsw i64 %28, 1
  %167 = icmp eq i64 %166, 7
  br i1 %167, label %24, label %27, !llvm.loop !22

168:                                              ; preds = %9, %24
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef %3, ptr nocapture noundef readonly %4, ptr nocapture noundef readonly %5, ptr nocapture noundef writeonly %6, ptr nocapture noundef %7, i32 noundef %8, i32 noundef %9, float noundef %10, float noundef %11) local_unnamed_addr #1 {
  %13 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #10
  %14 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #10
  %15 = mul i32 %13, %14
  %16 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #10
  %17 = add i32 %15, %16
  %18 = icmp slt i32 %17, %8
  br i1 %18, label %19, label %514

19:                                               ; preds = %12
  %20 = mul nsw i32 %17, 7
  %21 = icmp slt i32 %9, 1
  %22 = fmul contract float %11, 2.000000e+00
  %23 = fmul contract float %11, 5.000000e-01
  %24 = add i32 %9, -1
  %25 = zext i32 %24 to i64
  %26 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !23
  %27 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !25
  %28 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !27
  %29 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !29
  %30 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !31
  %31 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !33
  %32 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !35
  %33 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !37
  %34 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !39
  %35 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !41
  %36 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !43
  %37 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !45
  %38 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !47
  %39 = tail call noalias nonnull dereferenceable(28) dereferenceable_or_null(28) ptr @malloc(i64 28) #11, !enzyme_cache_alloc !49
  %40 = add nuw nsw i64 %25, 1
  %41 = mul nuw nsw i64 %40, 28
  %42 = tail call noalias nonnull ptr @malloc(i64 %41) #11, !enzyme_cache_alloc !51
  %43 = tail call noalias nonnull ptr @malloc(i64 %41) #11, !enzyme_cache_alloc !53
  %44 = tail call noalias nonnull ptr @malloc(i64 %41) #11, !enzyme_cache_alloc !55
  %45 = tail call noalias nonnull ptr @malloc(i64 %41) #11, !enzyme_cache_alloc !57
  %46 = zext nneg i32 %9 to i64
  br label %47

47:                                               ; preds = %209, %19
  %48 = phi i64 [ %62, %209 ], [ 0, %19 ]
  %49 = phi float [ %210, %209 ], [ 0.000000e+00, %19 ]
  %50 = phi float [ %91, %209 ], [ 1.000000e+00, %19 ]
  %51 = phi float [ %92, %209 ], [ 0.000000e+00, %19 ]
  %52 = phi float [ %93, %209 ], [ 0.000000e+00, %19 ]
  %53 = phi float [ %109, %209 ], [ 0.000000e+00, %19 ]
  %54 = phi float [ %110, %209 ], [ 1.000000e+00, %19 ]
  %55 = phi float [ %111, %209 ], [ 0.000000e+00, %19 ]
  %56 = phi float [ %118, %209 ], [ 0.000000e+00, %19 ]
  %57 = phi float [ %119, %209 ], [ 0.000000e+00, %19 ]
  %58 = phi float [ %120, %209 ], [ 1.000000e+00, %19 ]
  %59 = phi float [ %150, %209 ], [ 0.000000e+00, %19 ]
  %60 = phi float [ %151, %209 ], [ 0.000000e+00, %19 ]
  %61 = phi float [ %152, %209 ], [ 0.000000e+00, %19 ]
  %62 = add nuw nsw i64 %48, 1
  %63 = trunc i64 %48 to i32
  %64 = add nsw i32 %20, %63
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds float, ptr %0, i64 %65
  %67 = load float, ptr %66, align 4, !tbaa !6, !alias.scope !59, !noalias !62
  %68 = tail call contract float @llvm.fabs.f32(float %67) #10
  %69 = fadd contract float %68, 0xBFECCCCCC0000000
  %70 = fcmp contract ogt float %69, 0.000000e+00
  %71 = fmul contract float %69, 1.000000e+01
  %72 = fmul contract float %69, %71
  %73 = fadd contract float %49, %72
  %74 = select i1 %70, float %73, float %49
  %75 = getelementptr inbounds %struct.Link, ptr %2, i64 %48
  %76 = getelementptr inbounds i8, ptr %75, i64 12
  %77 = load float, ptr %76, align 4, !tbaa !10, !alias.scope !64, !noalias !67
  %78 = fadd contract float %67, %77
  %79 = tail call contract float @__nv_cosf(float noundef %78) #12
  %80 = tail call contract float @__nv_sinf(float noundef %78) #12
  %81 = getelementptr inbounds i8, ptr %75, i64 8
  %82 = load float, ptr %81, align 4, !tbaa !12, !alias.scope !64, !noalias !67
  %83 = tail call contract float @__nv_cosf(float noundef %82) #12
  %84 = tail call contract float @__nv_sinf(float noundef %82) #12
  %85 = fmul contract float %50, %79
  %86 = fmul contract float %51, %79
  %87 = fmul contract float %52, %79
  %88 = fmul contract float %53, %80
  %89 = fmul contract float %54, %80
  %90 = fmul contract float %55, %80
  %91 = fadd contract float %85, %88
  %92 = fadd contract float %86, %89
  %93 = fadd contract float %87, %90
  %94 = fmul contract float %53, %79
  %95 = fmul contract float %54, %79
  %96 = fmul contract float %55, %79
  %97 = fmul contract float %50, %80
  %98 = fmul contract float %51, %80
  %99 = fmul contract float %52, %80
  %100 = fsub contract float %94, %97
  %101 = fsub contract float %95, %98
  %102 = fsub contract float %96, %99
  %103 = fmul contract float %83, %100
  %104 = fmul contract float %83, %101
  %105 = fmul contract float %83, %102
  %106 = fmul contract float %56, %84
  %107 = fmul contract float %57, %84
  %108 = fmul contract float %58, %84
  %109 = fadd contract float %103, %106
  %110 = fadd contract float %104, %107
  %111 = fadd contract float %105, %108
  %112 = fmul contract float %56, %83
  %113 = fmul contract float %57, %83
  %114 = fmul contract float %58, %83
  %115 = fmul contract float %100, %84
  %116 = fmul contract float %101, %84
  %117 = fmul contract float %102, %84
  %118 = fsub contract float %112, %115
  %119 = fsub contract float %113, %116
  %120 = fsub contract float %114, %117
  %121 = load float, ptr %75, align 4, !tbaa !13, !alias.scope !64, !noalias !67
  %122 = fmul contract float %91, %121
  %123 = fmul contract float %92, %121
  %124 = fmul contract float %93, %121
  %125 = getelementptr inbounds i8, ptr %75, i64 4
  %126 = load float, ptr %125, align 4, !tbaa !14, !alias.scope !64, !noalias !67
  %127 = getelementptr inbounds float, ptr %26, i64 %48
  store float %126, ptr %127, align 4, !tbaa !14, !invariant.group !69
  %128 = getelementptr inbounds float, ptr %39, i64 %48
  store float %67, ptr %128, align 4, !tbaa !6, !invariant.group !70
  %129 = getelementptr inbounds float, ptr %38, i64 %48
  store float %82, ptr %129, align 4, !tbaa !12, !invariant.group !71
  %130 = getelementptr inbounds float, ptr %37, i64 %48
  store float %53, ptr %130, align 4, !invariant.group !72
  %131 = getelementptr inbounds float, ptr %36, i64 %48
  store float %50, ptr %131, align 4, !invariant.group !73
  %132 = getelementptr inbounds float, ptr %35, i64 %48
  store float %54, ptr %132, align 4, !invariant.group !74
  %133 = getelementptr inbounds float, ptr %34, i64 %48
  store float %51, ptr %133, align 4, !invariant.group !75
  %134 = getelementptr inbounds float, ptr %33, i64 %48
  store float %55, ptr %134, align 4, !invariant.group !76
  %135 = getelementptr inbounds float, ptr %32, i64 %48
  store float %78, ptr %135, align 4, !invariant.group !77
  %136 = getelementptr inbounds float, ptr %31, i64 %48
  store float %52, ptr %136, align 4, !invariant.group !78
  %137 = getelementptr inbounds float, ptr %30, i64 %48
  store float %121, ptr %137, align 4, !tbaa !13, !invariant.group !79
  %138 = getelementptr inbounds float, ptr %29, i64 %48
  store float %56, ptr %138, align 4, !invariant.group !80
  %139 = getelementptr inbounds float, ptr %28, i64 %48
  store float %57, ptr %139, align 4, !invariant.group !81
  %140 = getelementptr inbounds float, ptr %27, i64 %48
  store float %58, ptr %140, align 4, !invariant.group !82
  %141 = fmul contract float %56, %126
  %142 = fmul contract float %57, %126
  %143 = fmul contract float %58, %126
  %144 = fadd contract float %122, %141
  %145 = fadd contract float %123, %142
  %146 = fadd contract float %124, %143
  %147 = fmul contract float %144, %10
  %148 = fmul contract float %145, %10
  %149 = fmul contract float %146, %10
  %150 = fadd contract float %59, %147
  %151 = fadd contract float %60, %148
  %152 = fadd contract float %61, %149
  %153 = icmp eq i32 %63, 0
  %154 = or i1 %21, %153
  br i1 %154, label %209, label %155

155:                                              ; preds = %47
  %156 = mul nuw nsw i64 %48, %40
  br label %157

157:                                              ; preds = %155, %206
  %158 = phi i64 [ %160, %206 ], [ 0, %155 ]
  %159 = phi float [ %207, %206 ], [ %74, %155 ]
  %160 = add nuw nsw i64 %158, 1
  %161 = getelementptr inbounds i32, ptr %5, i64 %158
  %162 = load i32, ptr %161, align 4, !tbaa !15, !alias.scope !83, !noalias !86, !invariant.group !88
  %163 = icmp eq i32 %162, 0
  br i1 %163, label %206, label %164

164:                                              ; preds = %157
  %165 = getelementptr inbounds %struct.Obstacle, ptr %4, i64 %158
  %166 = load float, ptr %165, align 4, !tbaa !6, !alias.scope !89, !noalias !92
  %167 = getelementptr inbounds i8, ptr %165, i64 4
  %168 = load float, ptr %167, align 4, !tbaa !6, !alias.scope !89, !noalias !92
  %169 = getelementptr inbounds i8, ptr %165, i64 8
  %170 = load float, ptr %169, align 4, !tbaa !6, !alias.scope !89, !noalias !92
  %171 = fsub contract float %150, %166
  %172 = fsub contract float %151, %168
  %173 = fsub contract float %152, %170
  %174 = add nuw nsw i64 %158, %156
  %175 = getelementptr inbounds float, ptr %42, i64 %174
  store float %173, ptr %175, align 4, !invariant.group !94
  %176 = getelementptr inbounds float, ptr %44, i64 %174
  store float %171, ptr %176, align 4, !invariant.group !95
  %177 = getelementptr inbounds float, ptr %43, i64 %174
  store float %172, ptr %177, align 4, !invariant.group !96
  %178 = getelementptr inbounds i8, ptr %165, i64 12
  %179 = load float, ptr %178, align 4, !tbaa !17, !alias.scope !89, !noalias !92
  %180 = tail call contract float @__nv_expf(float noundef %179) #12
  %181 = fmul contract float %180, 0x3FBEB851E0000000
  %182 = fadd contract float %181, 0x3FAEB851E0000000
  %183 = getelementptr inbounds float, ptr %45, i64 %174
  store float %182, ptr %183, align 4, !invariant.group !97
  %184 = fmul contract float %171, %171
  %185 = fmul contract float %172, %172
  %186 = fadd contract float %184, %185
  %187 = fmul contract float %173, %173
  %188 = fadd contract float %186, %187
  %189 = fadd contract float %182, %11
  %190 = fmul contract float %189, %189
  %191 = fcmp contract ult float %188, %190
  br i1 %191, label %192, label %206

192:                                              ; preds = %164
  %193 = fadd contract float %188, 0x3EB0C6F7A0000000
  %194 = tail call contract float @__nv_sqrtf(float noundef %193) #12
  %195 = fsub contract float %194, %182
  %196 = fcmp contract olt float %195, 0.000000e+00
  br i1 %196, label %197, label %199

197:                                              ; preds = %192
  %198 = fsub contract float %23, %195
  br label %203

199:                                              ; preds = %192
  %200 = fsub contract float %195, %11
  %201 = fmul contract float %200, %200
  %202 = fdiv contract float %201, %22
  br label %203

203:                                              ; preds = %199, %197
  %204 = phi float [ %198, %197 ], [ %202, %199 ]
  %205 = fadd contract float %159, %204
  br label %206

206:                                              ; preds = %203, %164, %157
  %207 = phi float [ %159, %157 ], [ %205, %203 ], [ %159, %164 ]
  %208 = icmp eq i64 %160, %46
  br i1 %208, label %209, label %157, !llvm.loop !20

209:                                              ; preds = %206, %47
  %210 = phi float [ %74, %47 ], [ %207, %206 ]
  %211 = icmp eq i64 %62, 7
  br i1 %211, label %212, label %47, !llvm.loop !22

212:                                              ; preds = %209
  %213 = sext i32 %17 to i64
  %214 = getelementptr inbounds float, ptr %6, i64 %213
  store float %210, ptr %214, align 4, !tbaa !6, !alias.scope !98, !noalias !101
  %215 = getelementptr inbounds float, ptr %7, i64 %213
  %216 = load float, ptr %215, align 4, !tbaa !6, !alias.scope !101, !noalias !98
  store float 0.000000e+00, ptr %215, align 4, !tbaa !6, !alias.scope !101, !noalias !98
  %217 = fdiv fast float 1.000000e+00, %11
  br label %494

218:                                              ; preds = %219
  tail call void @free(ptr nonnull %26) #11, !enzyme_cache_free !23
  tail call void @free(ptr nonnull %27) #11, !enzyme_cache_free !25
  tail call void @free(ptr nonnull %28) #11, !enzyme_cache_free !27
  tail call void @free(ptr nonnull %29) #11, !enzyme_cache_free !29
  tail call void @free(ptr nonnull %30) #11, !enzyme_cache_free !31
  tail call void @free(ptr nonnull %31) #11, !enzyme_cache_free !33
  tail call void @free(ptr nonnull %32) #11, !enzyme_cache_free !35
  tail call void @free(ptr nonnull %33) #11, !enzyme_cache_free !37
  tail call void @free(ptr nonnull %34) #11, !enzyme_cache_free !39
  tail call void @free(ptr nonnull %35) #11, !enzyme_cache_free !41
  tail call void @free(ptr nonnull %36) #11, !enzyme_cache_free !43
  tail call void @free(ptr nonnull %37) #11, !enzyme_cache_free !45
  tail call void @free(ptr nonnull %38) #11, !enzyme_cache_free !47
  tail call void @free(ptr nonnull %39) #11, !enzyme_cache_free !49
  tail call void @free(ptr nonnull %42) #11, !enzyme_cache_free !51
  tail call void @free(ptr nonnull %43) #11, !enzyme_cache_free !53
  tail call void @free(ptr nonnull %44) #11, !enzyme_cache_free !55
  tail call void @free(ptr nonnull %45) #11, !enzyme_cache_free !57
  br label %514

219:                                              ; preds = %416, %494
  %220 = phi float [ %495, %494 ], [ %417, %416 ]
  %221 = phi float [ %508, %494 ], [ %418, %416 ]
  %222 = phi float [ %505, %494 ], [ %419, %416 ]
  %223 = phi float [ %506, %494 ], [ %420, %416 ]
  %224 = phi float [ %507, %494 ], [ %421, %416 ]
  %225 = fmul fast float %224, %10
  %226 = fmul fast float %223, %10
  %227 = fmul fast float %222, %10
  %228 = getelementptr inbounds float, ptr %26, i64 %509
  %229 = load float, ptr %228, align 4, !tbaa !14, !invariant.group !69
  %230 = getelementptr inbounds float, ptr %27, i64 %509
  %231 = load float, ptr %230, align 4, !invariant.group !82
  %232 = fmul fast float %231, %225
  %233 = getelementptr inbounds float, ptr %28, i64 %509
  %234 = load float, ptr %233, align 4, !invariant.group !81
  %235 = fmul fast float %234, %226
  %236 = fadd fast float %235, %232
  %237 = getelementptr inbounds float, ptr %29, i64 %509
  %238 = load float, ptr %237, align 4, !invariant.group !80
  %239 = fmul fast float %238, %227
  %240 = fadd fast float %236, %239
  %241 = getelementptr inbounds %struct.Link, ptr %3, i64 %509
  %242 = getelementptr inbounds i8, ptr %241, i64 4
  %243 = atomicrmw fadd ptr %242, float %240 monotonic, align 4
  %244 = getelementptr inbounds float, ptr %30, i64 %509
  %245 = load float, ptr %244, align 4, !tbaa !13, !invariant.group !79
  %246 = fmul fast float %245, %225
  %247 = fadd fast float %246, %504
  %248 = getelementptr inbounds float, ptr %31, i64 %509
  %249 = load float, ptr %248, align 4, !invariant.group !78
  %250 = getelementptr inbounds float, ptr %32, i64 %509
  %251 = load float, ptr %250, align 4, !invariant.group !77
  %252 = tail call contract float @__nv_cosf(float noundef %251) #12
  %253 = fmul contract float %249, %252
  %254 = getelementptr inbounds float, ptr %33, i64 %509
  %255 = load float, ptr %254, align 4, !invariant.group !76
  %256 = tail call contract float @__nv_sinf(float noundef %251) #12
  %257 = fmul contract float %255, %256
  %258 = fadd contract float %253, %257
  %259 = fmul fast float %258, %225
  %260 = fmul fast float %245, %226
  %261 = fadd fast float %260, %503
  %262 = getelementptr inbounds float, ptr %34, i64 %509
  %263 = load float, ptr %262, align 4, !invariant.group !75
  %264 = fmul contract float %252, %263
  %265 = getelementptr inbounds float, ptr %35, i64 %509
  %266 = load float, ptr %265, align 4, !invariant.group !74
  %267 = fmul contract float %256, %266
  %268 = fadd contract float %264, %267
  %269 = fmul fast float %268, %226
  %270 = fadd fast float %269, %259
  %271 = fmul fast float %245, %227
  %272 = fadd fast float %271, %502
  %273 = getelementptr inbounds float, ptr %36, i64 %509
  %274 = load float, ptr %273, align 4, !invariant.group !73
  %275 = fmul contract float %252, %274
  %276 = getelementptr inbounds float, ptr %37, i64 %509
  %277 = load float, ptr %276, align 4, !invariant.group !72
  %278 = fmul contract float %256, %277
  %279 = fadd contract float %275, %278
  %280 = fmul fast float %279, %227
  %281 = fadd fast float %270, %280
  %282 = atomicrmw fadd ptr %241, float %281 monotonic, align 4
  %283 = getelementptr inbounds float, ptr %38, i64 %509
  %284 = load float, ptr %283, align 4, !tbaa !12, !invariant.group !71
  %285 = tail call contract float @__nv_sinf(float noundef %284) #12
  %286 = fmul contract float %252, %255
  %287 = fmul contract float %249, %256
  %288 = fsub contract float %286, %287
  %289 = fmul contract float %252, %266
  %290 = fmul contract float %256, %263
  %291 = fsub contract float %289, %290
  %292 = fmul fast float %291, %500
  %293 = fmul contract float %252, %277
  %294 = fmul contract float %256, %274
  %295 = fsub contract float %293, %294
  %296 = fmul fast float %288, %501
  %297 = fmul fast float %295, %499
  %298 = tail call contract float @__nv_cosf(float noundef %284) #12
  %299 = fmul fast float %231, %501
  %300 = fmul fast float %234, %500
  %301 = fadd fast float %300, %299
  %302 = fmul fast float %238, %499
  %303 = fadd fast float %301, %302
  %304 = fmul fast float %231, %498
  %305 = fmul fast float %234, %497
  %306 = fmul fast float %238, %496
  %307 = fadd fast float %292, %296
  %308 = fadd fast float %307, %297
  %309 = fadd fast float %305, %304
  %310 = fadd fast float %309, %306
  %311 = fsub fast float %310, %308
  %312 = fmul fast float %288, %498
  %313 = fadd fast float %303, %312
  %314 = fmul fast float %298, %498
  %315 = fmul fast float %285, %501
  %316 = fsub fast float %314, %315
  %317 = fmul fast float %291, %497
  %318 = fadd fast float %313, %317
  %319 = fmul fast float %298, %497
  %320 = fmul fast float %285, %500
  %321 = fsub fast float %319, %320
  %322 = fmul fast float %295, %496
  %323 = fadd fast float %318, %322
  %324 = fmul fast float %298, %496
  %325 = fmul fast float %285, %499
  %326 = fsub fast float %324, %325
  %327 = fmul fast float %321, %263
  %328 = fmul fast float %316, %249
  %329 = fmul fast float %326, %274
  %330 = fmul fast float %316, %255
  %331 = fmul fast float %321, %266
  %332 = fmul fast float %326, %277
  %333 = fmul fast float %255, %247
  %334 = fmul fast float %266, %261
  %335 = fmul fast float %277, %272
  %336 = fadd fast float %329, %327
  %337 = fadd fast float %336, %328
  %338 = fadd fast float %334, %333
  %339 = fadd fast float %338, %335
  %340 = fsub fast float %339, %337
  %341 = fmul fast float %247, %249
  %342 = fmul fast float %263, %261
  %343 = fmul fast float %274, %272
  %344 = fadd fast float %342, %341
  %345 = fadd fast float %344, %343
  %346 = fadd fast float %345, %331
  %347 = fadd fast float %346, %330
  %348 = fadd fast float %347, %332
  %349 = tail call fast float @__nv_cosf(float %284)
  %350 = fmul fast float %311, %349
  %351 = tail call fast float @__nv_sinf(float %284)
  %352 = fmul fast float %351, %323
  %353 = fsub fast float %350, %352
  %354 = getelementptr inbounds i8, ptr %241, i64 8
  %355 = atomicrmw fadd ptr %354, float %353 monotonic, align 4
  %356 = tail call fast float @__nv_cosf(float %251)
  %357 = fmul fast float %340, %356
  %358 = tail call fast float @__nv_sinf(float %251)
  %359 = fmul fast float %348, %358
  %360 = fsub fast float %357, %359
  %361 = getelementptr inbounds i8, ptr %241, i64 12
  %362 = atomicrmw fadd ptr %361, float %360 monotonic, align 4
  %363 = getelementptr inbounds float, ptr %39, i64 %509
  %364 = load float, ptr %363, align 4, !tbaa !6, !invariant.group !70
  %365 = tail call contract float @llvm.fabs.f32(float %364) #10
  %366 = fadd contract float %365, 0xBFECCCCCC0000000
  %367 = fcmp contract ogt float %366, 0.000000e+00
  %368 = select fast i1 %367, float %221, float 0.000000e+00
  %369 = fadd fast float %366, %366
  %370 = fmul fast float %369, 1.000000e+01
  %371 = fmul fast float %370, %368
  %372 = fcmp fast olt float %364, 0.000000e+00
  %373 = fneg fast float %371
  %374 = select fast i1 %372, float %373, float %371
  %375 = fadd fast float %374, %360
  %376 = add nsw i32 %20, %510
  %377 = sext i32 %376 to i64
  %378 = getelementptr inbounds float, ptr %1, i64 %377
  %379 = atomicrmw fadd ptr %378, float %375 monotonic, align 4
  %380 = icmp eq i64 %509, 0
  br i1 %380, label %218, label %381

381:                                              ; preds = %219
  %382 = fmul fast float %252, %272
  %383 = fmul fast float %326, %256
  %384 = fsub fast float %382, %383
  %385 = fmul fast float %252, %261
  %386 = fmul fast float %321, %256
  %387 = fsub fast float %385, %386
  %388 = fmul fast float %252, %247
  %389 = fmul fast float %316, %256
  %390 = fsub fast float %388, %389
  %391 = fmul fast float %326, %252
  %392 = fmul fast float %256, %272
  %393 = fadd fast float %391, %392
  %394 = fmul fast float %321, %252
  %395 = fmul fast float %256, %261
  %396 = fadd fast float %394, %395
  %397 = fmul fast float %316, %252
  %398 = fmul fast float %256, %247
  %399 = fadd fast float %397, %398
  %400 = fmul fast float %229, %227
  %401 = fmul fast float %298, %499
  %402 = fmul fast float %285, %496
  %403 = fadd fast float %402, %400
  %404 = fadd fast float %403, %401
  %405 = fmul fast float %229, %226
  %406 = fmul fast float %298, %500
  %407 = fmul fast float %285, %497
  %408 = fadd fast float %407, %405
  %409 = fadd fast float %408, %406
  %410 = fmul fast float %225, %229
  %411 = fmul fast float %298, %501
  %412 = fmul fast float %285, %498
  %413 = fadd fast float %412, %410
  %414 = fadd fast float %413, %411
  %415 = add nsw i64 %509, -1
  br label %494

416:                                              ; preds = %457, %424
  %417 = phi float [ %489, %457 ], [ %425, %424 ]
  %418 = phi float [ %491, %457 ], [ %427, %424 ]
  %419 = phi float [ %460, %457 ], [ %436, %424 ]
  %420 = phi float [ %461, %457 ], [ %433, %424 ]
  %421 = phi float [ %462, %457 ], [ %430, %424 ]
  %422 = icmp eq i64 %463, 0
  %423 = add nsw i64 %463, -1
  br i1 %422, label %219, label %457

424:                                              ; preds = %513, %437
  %425 = phi float [ 0.000000e+00, %437 ], [ %458, %513 ]
  %426 = phi float [ %443, %437 ], [ 0.000000e+00, %513 ]
  %427 = phi float [ %453, %437 ], [ %490, %513 ]
  %428 = fmul fast float %477, 2.000000e+00
  %429 = fmul fast float %428, %426
  %430 = fadd fast float %429, %462
  %431 = fmul fast float %473, 2.000000e+00
  %432 = fmul fast float %431, %426
  %433 = fadd fast float %432, %461
  %434 = fmul fast float %470, 2.000000e+00
  %435 = fmul fast float %434, %426
  %436 = fadd fast float %435, %460
  br label %416

437:                                              ; preds = %446, %444
  %438 = phi float [ %445, %444 ], [ %451, %446 ]
  %439 = fcmp fast ueq float %454, 0.000000e+00
  %440 = tail call fast float @__nv_sqrtf(float %454) #13
  %441 = fmul fast float %440, 2.000000e+00
  %442 = fdiv fast float %438, %441
  %443 = select fast i1 %439, float 0.000000e+00, float %442
  br label %424

444:                                              ; preds = %452
  %445 = fneg fast float %489
  br label %437

446:                                              ; preds = %452
  %447 = tail call contract float @__nv_sqrtf(float noundef %454) #12
  %448 = fsub contract float %447, %481
  %449 = fsub contract float %448, %11
  %450 = fmul fast float %449, %489
  %451 = fmul fast float %450, %217
  br label %437

452:                                              ; preds = %513
  %453 = fadd fast float %489, %490
  %454 = fadd contract float %479, 0x3EB0C6F7A0000000
  %455 = tail call contract float @__nv_sqrtf(float noundef %454) #12
  %456 = fcmp contract olt float %455, %481
  br i1 %456, label %444, label %446

457:                                              ; preds = %416, %492
  %458 = phi float [ %495, %492 ], [ %417, %416 ]
  %459 = phi float [ %508, %492 ], [ %418, %416 ]
  %460 = phi float [ %505, %492 ], [ %419, %416 ]
  %461 = phi float [ %506, %492 ], [ %420, %416 ]
  %462 = phi float [ %507, %492 ], [ %421, %416 ]
  %463 = phi i64 [ %25, %492 ], [ %423, %416 ]
  %464 = and i64 %463, 4294967295
  %465 = getelementptr inbounds i32, ptr %5, i64 %464
  %466 = load i32, ptr %465, align 4, !tbaa !15, !alias.scope !83, !noalias !86, !invariant.group !88
  %467 = icmp ne i32 %466, 0
  %468 = add nuw nsw i64 %463, %493
  %469 = getelementptr inbounds float, ptr %44, i64 %468
  %470 = load float, ptr %469, align 4, !invariant.group !95
  %471 = fmul contract float %470, %470
  %472 = getelementptr inbounds float, ptr %43, i64 %468
  %473 = load float, ptr %472, align 4, !invariant.group !96
  %474 = fmul contract float %473, %473
  %475 = fadd contract float %471, %474
  %476 = getelementptr inbounds float, ptr %42, i64 %468
  %477 = load float, ptr %476, align 4, !invariant.group !94
  %478 = fmul contract float %477, %477
  %479 = fadd contract float %475, %478
  %480 = getelementptr inbounds float, ptr %45, i64 %468
  %481 = load float, ptr %480, align 4, !invariant.group !97
  %482 = fadd contract float %481, %11
  %483 = fmul contract float %482, %482
  %484 = fcmp contract ult float %479, %483
  %485 = and i1 %467, %484
  %486 = xor i1 %484, true
  %487 = and i1 %467, %486
  %488 = select fast i1 %485, float %459, float 0.000000e+00
  %489 = fadd fast float %488, %458
  %490 = select fast i1 %487, float %459, float 0.000000e+00
  %491 = fadd fast float %490, %459
  br i1 %467, label %513, label %416

492:                                              ; preds = %494
  %493 = mul nuw nsw i64 %509, %40
  br label %457

494:                                              ; preds = %381, %212
  %495 = phi float [ 0.000000e+00, %212 ], [ %220, %381 ]
  %496 = phi float [ 0.000000e+00, %212 ], [ %393, %381 ]
  %497 = phi float [ 0.000000e+00, %212 ], [ %396, %381 ]
  %498 = phi float [ 0.000000e+00, %212 ], [ %399, %381 ]
  %499 = phi float [ 0.000000e+00, %212 ], [ %404, %381 ]
  %500 = phi float [ 0.000000e+00, %212 ], [ %409, %381 ]
  %501 = phi float [ 0.000000e+00, %212 ], [ %414, %381 ]
  %502 = phi float [ 0.000000e+00, %212 ], [ %384, %381 ]
  %503 = phi float [ 0.000000e+00, %212 ], [ %387, %381 ]
  %504 = phi float [ 0.000000e+00, %212 ], [ %390, %381 ]
  %505 = phi float [ 0.000000e+00, %212 ], [ %222, %381 ]
  %506 = phi float [ 0.000000e+00, %212 ], [ %223, %381 ]
  %507 = phi float [ 0.000000e+00, %212 ], [ %224, %381 ]
  %508 = phi float [ %216, %212 ], [ %221, %381 ]
  %509 = phi i64 [ 6, %212 ], [ %415, %381 ]
  %510 = trunc i64 %509 to i32
  %511 = icmp eq i32 %510, 0
  %512 = or i1 %21, %511
  br i1 %512, label %219, label %492

513:                                              ; preds = %457
  br i1 %484, label %452, label %424

514:                                              ; preds = %12, %218
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_expf(float noundef) local_unnamed_addr #3

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_sqrtf(float noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_cosf(float noundef) local_unnamed_addr #5

; Function Attrs: convergent mustprogress nofree nounwind willreturn memory(none)
declare dso_local float @__nv_sinf(float noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #7

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #8

attributes #0 = { convergent mustprogress nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="expf" "frame-pointer"="all" "implements"="llvm.exp.f32" "implements2"="expf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #4 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sqrtf" "frame-pointer"="all" "implements"="llvm.sqrt.f32" "implements2"="sqrtf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #5 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="cosf" "frame-pointer"="all" "implements"="llvm.cos.f32" "implements2"="cosf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #6 = { convergent mustprogress nofree nounwind willreturn memory(none) "enzyme_math"="sinf" "frame-pointer"="all" "implements"="llvm.sin.f32" "implements2"="sinf" "no-trapping-math"="true" "prev_linkage"="0" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #8 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #9 = { convergent nounwind willreturn memory(none) }
attributes #10 = { mustprogress willreturn }
attributes #11 = { nounwind }
attributes #12 = { convergent mustprogress nounwind willreturn memory(none) }
attributes #13 = { nounwind memory(none) }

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
!10 = !{!11, !7, i64 12}
!11 = !{!"_ZTS4Link", !7, i64 0, !7, i64 4, !7, i64 8, !7, i64 12}
!12 = !{!11, !7, i64 8}
!13 = !{!11, !7, i64 0}
!14 = !{!11, !7, i64 4}
!15 = !{!16, !16, i64 0}
!16 = !{!"int", !8, i64 0}
!17 = !{!18, !7, i64 12}
!18 = !{!"_ZTS8Obstacle", !19, i64 0, !7, i64 12}
!19 = !{!"_ZTS4Vec3", !7, i64 0, !7, i64 4, !7, i64 8}
!20 = distinct !{!20, !21}
!21 = !{!"llvm.loop.mustprogress"}
!22 = distinct !{!22, !21}
!23 = !{!24}
!24 = distinct !{}
!25 = !{!26}
!26 = distinct !{}
!27 = !{!28}
!28 = distinct !{}
!29 = !{!30}
!30 = distinct !{}
!31 = !{!32}
!32 = distinct !{}
!33 = !{!34}
!34 = distinct !{}
!35 = !{!36}
!36 = distinct !{}
!37 = !{!38}
!38 = distinct !{}
!39 = !{!40}
!40 = distinct !{}
!41 = !{!42}
!42 = distinct !{}
!43 = !{!44}
!44 = distinct !{}
!45 = !{!46}
!46 = distinct !{}
!47 = !{!48}
!48 = distinct !{}
!49 = !{!50}
!50 = distinct !{}
!51 = !{!52}
!52 = distinct !{}
!53 = !{!54}
!54 = distinct !{}
!55 = !{!56}
!56 = distinct !{}
!57 = !{!58}
!58 = distinct !{}
!59 = !{!60}
!60 = distinct !{!60, !61, !"primal"}
!61 = distinct !{!61, !" diff: %"}
!62 = !{!63}
!63 = distinct !{!63, !61, !"shadow_0"}
!64 = !{!65}
!65 = distinct !{!65, !66, !"primal"}
!66 = distinct !{!66, !" diff: %"}
!67 = !{!68}
!68 = distinct !{!68, !66, !"shadow_0"}
!69 = distinct !{}
!70 = distinct !{}
!71 = distinct !{}
!72 = distinct !{}
!73 = distinct !{}
!74 = distinct !{}
!75 = distinct !{}
!76 = distinct !{}
!77 = distinct !{}
!78 = distinct !{}
!79 = distinct !{}
!80 = distinct !{}
!81 = distinct !{}
!82 = distinct !{}
!83 = !{!84}
!84 = distinct !{!84, !85, !"primal"}
!85 = distinct !{!85, !" diff: %"}
!86 = !{!87}
!87 = distinct !{!87, !85, !"shadow_0"}
!88 = distinct !{}
!89 = !{!90}
!90 = distinct !{!90, !91, !"primal"}
!91 = distinct !{!91, !" diff: %"}
!92 = !{!93}
!93 = distinct !{!93, !91, !"shadow_0"}
!94 = distinct !{}
!95 = distinct !{}
!96 = distinct !{}
!97 = distinct !{}
!98 = !{!99}
!99 = distinct !{!99, !100, !"primal"}
!100 = distinct !{!100, !" diff: %"}
!101 = !{!102}
!102 = distinct !{!102, !100, !"shadow_0"}
