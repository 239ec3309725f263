; ModuleID = 'embedding-bag.cu'
source_filename = "embedding-bag.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @primal(ptr noalias nocapture noundef readonly %0, ptr noalias nocapture noundef readonly %1, ptr noalias nocapture noundef readonly %2, ptr nocapture noundef writeonly %3, i32 noundef %4) local_unnamed_addr #0 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !6)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !9)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = zext nneg i32 %6 to i64
  %8 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = zext nneg i32 %8 to i64
  %10 = icmp sgt i32 %4, 0
  br i1 %10, label %14, label %11

11:                                               ; preds = %5
  %12 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = zext nneg i32 %12 to i64
  br label %96

14:                                               ; preds = %5
  %15 = zext nneg i32 %4 to i64
  %16 = mul nuw nsw i64 %15, %9
  %17 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %18 = zext nneg i32 %17 to i64
  %19 = getelementptr float, ptr %0, i64 %18
  %20 = and i64 %15, 3
  %21 = icmp ult i32 %4, 4
  br i1 %21, label %74, label %22

22:                                               ; preds = %14
  %23 = and i64 %15, 2147483644
  br label %24

24:                                               ; preds = %24, %22
  %25 = phi i64 [ 0, %22 ], [ %71, %24 ]
  %26 = phi float [ 0.000000e+00, %22 ], [ %70, %24 ]
  %27 = phi i64 [ 0, %22 ], [ %72, %24 ]
  %28 = add nuw nsw i64 %16, %25
  %29 = getelementptr inbounds float, ptr %2, i64 %28
  %30 = load float, ptr %29, align 4, !tbaa !13, !alias.scope !11, !noalias !17
  %31 = getelementptr inbounds i64, ptr %1, i64 %28
  %32 = load i64, ptr %31, align 8, !tbaa !18, !alias.scope !9, !noalias !20
  %33 = mul nsw i64 %32, %7
  %34 = getelementptr float, ptr %19, i64 %33
  %35 = load float, ptr %34, align 4, !tbaa !13, !alias.scope !6, !noalias !21
  %36 = fmul contract float %30, %35
  %37 = fadd contract float %26, %36
  %38 = or disjoint i64 %25, 1
  %39 = add nuw nsw i64 %16, %38
  %40 = getelementptr inbounds float, ptr %2, i64 %39
  %41 = load float, ptr %40, align 4, !tbaa !13, !alias.scope !11, !noalias !17
  %42 = getelementptr inbounds i64, ptr %1, i64 %39
  %43 = load i64, ptr %42, align 8, !tbaa !18, !alias.scope !9, !noalias !20
  %44 = mul nsw i64 %43, %7
  %45 = getelementptr float, ptr %19, i64 %44
  %46 = load float, ptr %45, align 4, !tbaa !13, !alias.scope !6, !noalias !21
  %47 = fmul contract float %41, %46
  %48 = fadd contract float %37, %47
  %49 = or disjoint i64 %25, 2
  %50 = add nuw nsw i64 %16, %49
  %51 = getelementptr inbounds float, ptr %2, i64 %50
  %52 = load float, ptr %51, align 4, !tbaa !13, !alias.scope !11, !noalias !17
  %53 = getelementptr inbounds i64, ptr %1, i64 %50
  %54 = load i64, ptr %53, align 8, !tbaa !18, !alias.scope !9, !noalias !20
  %55 = mul nsw i64 %54, %7
  %56 = getelementptr float, ptr %19, i64 %55
  %57 = load float, ptr %56, align 4, !tbaa !13, !alias.scope !6, !noalias !21
  %58 = fmul contract float %52, %57
  %59 = fadd contract float %48, %58
  %60 = or disjoint i64 %25, 3
  %61 = add nuw nsw i64 %16, %60
  %62 = getelementptr inbounds float, ptr %2, i64 %61
  %63 = load float, ptr %62, align 4, !tbaa !13, !alias.scope !11, !noalias !17
  %64 = getelementptr inbounds i64, ptr %1, i64 %61
  %65 = load i64, ptr %64, align 8, !tbaa !18, !alias.scope !9, !noalias !20
  %66 = mul nsw i64 %65, %7
  %67 = getelementptr float, ptr %19, i64 %66
  %68 = load float, ptr %67, align 4, !tbaa !13, !alias.scope !6, !noalias !21
  %69 = fmul contract float %63, %68
  %70 = fadd contract float %59, %69
  %71 = add nuw nsw i64 %25, 4
  %72 = add i64 %27, 4
  %73 = icmp eq i64 %72, %23
  br i1 %73, label %74, label %24, !llvm.loop !22

74:                                               ; preds = %24, %14
  %75 = phi float [ poison, %14 ], [ %70, %24 ]
  %76 = phi i64 [ 0, %14 ], [ %71, %24 ]
  %77 = phi float [ 0.000000e+00, %14 ], [ %70, %24 ]
  %78 = icmp eq i64 %20, 0
  br i1 %78, label %96, label %79

79:                                               ; preds = %74, %79
  %80 = phi i64 [ %93, %79 ], [ %76, %74 ]
  %81 = phi float [ %92, %79 ], [ %77, %74 ]
  %82 = phi i64 [ %94, %79 ], [ 0, %74 ]
  %83 = add nuw nsw i64 %16, %80
  %84 = getelementptr inbounds float, ptr %2, i64 %83
  %85 = load float, ptr %84, align 4, !tbaa !13, !alias.scope !11, !noalias !17
  %86 = getelementptr inbounds i64, ptr %1, i64 %83
  %87 = load i64, ptr %86, align 8, !tbaa !18, !alias.scope !9, !noalias !20
  %88 = mul nsw i64 %87, %7
  %89 = getelementptr float, ptr %19, i64 %88
  %90 = load float, ptr %89, align 4, !tbaa !13, !alias.scope !6, !noalias !21
  %91 = fmul contract float %85, %90
  %92 = fadd contract float %81, %91
  %93 = add nuw nsw i64 %80, 1
  %94 = add i64 %82, 1
  %95 = icmp eq i64 %94, %20
  br i1 %95, label %96, label %79, !llvm.loop !24

96:                                               ; preds = %74, %79, %11
  %97 = phi i64 [ %13, %11 ], [ %18, %79 ], [ %18, %74 ]
  %98 = phi float [ 0.000000e+00, %11 ], [ %75, %74 ], [ %92, %79 ]
  %99 = sitofp i32 %4 to float
  %100 = fdiv contract float %98, %99
  %101 = mul nuw nsw i64 %9, %7
  %102 = getelementptr inbounds float, ptr %3, i64 %101
  %103 = getelementptr inbounds float, ptr %102, i64 %97
  store float %100, ptr %103, align 4, !tbaa !13, !noalias !26
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local void @gradient(ptr noalias nocapture noundef readonly %0, ptr nocapture noundef %1, ptr noalias nocapture noundef readonly %2, ptr noalias nocapture noundef readonly %3, ptr nocapture noundef %4, ptr nocapture noundef writeonly %5, ptr nocapture noundef %6, i32 noundef %7) local_unnamed_addr #1 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !27)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !32)
  %9 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #4
  %10 = zext nneg i32 %9 to i64
  %11 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #4
  %12 = zext nneg i32 %11 to i64
  %13 = icmp sgt i32 %7, 0
  br i1 %13, label %17, label %14

14:                                               ; preds = %8
  %15 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %16 = zext nneg i32 %15 to i64
  br label %49

17:                                               ; preds = %8
  %18 = zext nneg i32 %7 to i64
  %19 = mul nuw nsw i64 %18, %12
  %20 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %21 = zext nneg i32 %20 to i64
  %22 = getelementptr float, ptr %0, i64 %21
  %23 = and i64 %18, 3
  %24 = icmp ult i32 %7, 4
  br i1 %24, label %27, label %25

25:                                               ; preds = %17
  %26 = and i64 %18, 2147483644
  br label %61

27:                                               ; preds = %61, %17
  %28 = phi float [ poison, %17 ], [ %108, %61 ]
  %29 = phi i64 [ 0, %17 ], [ %98, %61 ]
  %30 = phi float [ 0.000000e+00, %17 ], [ %108, %61 ]
  %31 = icmp eq i64 %23, 0
  br i1 %31, label %49, label %32

32:                                               ; preds = %27, %32
  %33 = phi i64 [ %36, %32 ], [ %29, %27 ]
  %34 = phi float [ %46, %32 ], [ %30, %27 ]
  %35 = phi i64 [ %47, %32 ], [ 0, %27 ]
  %36 = add nuw nsw i64 %33, 1
  %37 = add nuw nsw i64 %33, %19
  %38 = getelementptr inbounds float, ptr %3, i64 %37
  %39 = load float, ptr %38, align 4, !tbaa !13, !alias.scope !34, !noalias !37, !invariant.group !39
  %40 = getelementptr inbounds i64, ptr %2, i64 %37
  %41 = load i64, ptr %40, align 8, !tbaa !18, !alias.scope !40, !noalias !43, !invariant.group !45
  %42 = mul nsw i64 %41, %10
  %43 = getelementptr float, ptr %22, i64 %42
  %44 = load float, ptr %43, align 4, !tbaa !13, !alias.scope !46, !noalias !49, !invariant.group !51
  %45 = fmul contract float %39, %44
  %46 = fadd contract float %34, %45
  %47 = add i64 %35, 1
  %48 = icmp eq i64 %47, %23
  br i1 %48, label %49, label %32, !llvm.loop !52

49:                                               ; preds = %27, %32, %14
  %50 = phi i64 [ %16, %14 ], [ %21, %32 ], [ %21, %27 ]
  %51 = phi float [ 0.000000e+00, %14 ], [ %28, %27 ], [ %46, %32 ]
  %52 = sitofp i32 %7 to float
  %53 = fdiv contract float %51, %52
  %54 = mul nuw nsw i64 %12, %10
  %55 = getelementptr inbounds float, ptr %6, i64 %54
  %56 = getelementptr inbounds float, ptr %5, i64 %54
  %57 = getelementptr inbounds float, ptr %55, i64 %50
  %58 = getelementptr inbounds float, ptr %56, i64 %50
  store float %53, ptr %58, align 4, !tbaa !13, !alias.scope !53, !noalias !56
  %59 = load float, ptr %57, align 4, !tbaa !13, !alias.scope !58, !noalias !59
  store float 0.000000e+00, ptr %57, align 4, !tbaa !13, !alias.scope !58, !noalias !59
  %60 = fdiv fast float %59, %52
  br i1 %13, label %111, label %176

61:                                               ; preds = %61, %25
  %62 = phi i64 [ 0, %25 ], [ %98, %61 ]
  %63 = phi float [ 0.000000e+00, %25 ], [ %108, %61 ]
  %64 = phi i64 [ 0, %25 ], [ %109, %61 ]
  %65 = or disjoint i64 %62, 1
  %66 = add nuw nsw i64 %62, %19
  %67 = getelementptr inbounds float, ptr %3, i64 %66
  %68 = load float, ptr %67, align 4, !tbaa !13, !alias.scope !34, !noalias !37, !invariant.group !39
  %69 = getelementptr inbounds i64, ptr %2, i64 %66
  %70 = load i64, ptr %69, align 8, !tbaa !18, !alias.scope !40, !noalias !43, !invariant.group !45
  %71 = mul nsw i64 %70, %10
  %72 = getelementptr float, ptr %22, i64 %71
  %73 = load float, ptr %72, align 4, !tbaa !13, !alias.scope !46, !noalias !49, !invariant.group !51
  %74 = fmul contract float %68, %73
  %75 = fadd contract float %63, %74
  %76 = or disjoint i64 %62, 2
  %77 = add nuw nsw i64 %65, %19
  %78 = getelementptr inbounds float, ptr %3, i64 %77
  %79 = load float, ptr %78, align 4, !tbaa !13, !alias.scope !34, !noalias !37, !invariant.group !39
  %80 = getelementptr inbounds i64, ptr %2, i64 %77
  %81 = load i64, ptr %80, align 8, !tbaa !18, !alias.scope !40, !noalias !43, !invariant.group !45
  %82 = mul nsw i64 %81, %10
  %83 = getelementptr float, ptr %22, i64 %82
  %84 = load float, ptr %83, align 4, !tbaa !13, !alias.scope !46, !noalias !49, !invariant.group !51
  %85 = fmul contract float %79, %84
  %86 = fadd contract float %75, %85
  %87 = or disjoint i64 %62, 3
  %88 = add nuw nsw i64 %76, %19
  %89 = getelementptr inbounds float, ptr %3, i64 %88
  %90 = load float, ptr %89, align 4, !tbaa !13, !alias.scope !34, !noalias !37, !invariant.group !39
  %91 = getelementptr inbounds i64, ptr %2, i64 %88
  %92 = load i64, ptr %91, align 8, !tbaa !18, !alias.scope !40, !noalias !43, !invariant.group !45
  %93 = mul nsw i64 %92, %10
  %94 = getelementptr float, ptr %22, i64 %93
  %95 = load float, ptr %94, align 4, !tbaa !13, !alias.scope !46, !noalias !49, !invariant.group !51
  %96 = fmul contract float %90, %95
  %97 = fadd contract float %86, %96
  %98 = add nuw nsw i64 %62, 4
  %99 = add nuw nsw i64 %87, %19
  %100 = getelementptr inbounds float, ptr %3, i64 %99
  %101 = load float, ptr %100, align 4, !tbaa !13, !alias.scope !34, !noalias !37, !invariant.group !39
  %102 = getelementptr inbounds i64, ptr %2, i64 %99
  %103 = load i64, ptr %102, align 8, !tbaa !18, !alias.scope !40, !noalias !43, !invariant.group !45
  %104 = mul nsw i64 %103, %10
  %105 = getelementptr float, ptr %22, i64 %104
  %106 = load float, ptr %105, align 4, !tbaa !13, !alias.scope !46, !noalias !49, !invariant.group !51
  %107 = fmul contract float %101, %106
  %108 = fadd contract float %97, %107
  %109 = add i64 %64, 4
  %110 = icmp eq i64 %109, %26
  br i1 %110, label %27, label %61, !llvm.loop !22

111:                                              ; preds = %49
  %112 = add nsw i32 %7, -1
  %113 = zext i32 %112 to i64
  %114 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #4
  %115 = zext nneg i32 %114 to i64
  %116 = getelementptr float, ptr %0, i64 %115
  %117 = zext nneg i32 %7 to i64
  %118 = mul nuw nsw i64 %117, %12
  %119 = getelementptr float, ptr %1, i64 %115
  %120 = and i32 %7, 1
  %121 = icmp eq i32 %120, 0
  br i1 %121, label %138, label %122

122:                                              ; preds = %111
  %123 = add nuw nsw i64 %118, %113
  %124 = getelementptr inbounds i64, ptr %2, i64 %123
  %125 = load i64, ptr %124, align 8, !tbaa !18, !alias.scope !40, !noalias !43, !invariant.group !45
  %126 = mul nsw i64 %125, %10
  %127 = getelementptr float, ptr %116, i64 %126
  %128 = load float, ptr %127, align 4, !tbaa !13, !alias.scope !46, !noalias !49, !invariant.group !51
  %129 = fmul fast float %128, %60
  %130 = getelementptr inbounds float, ptr %3, i64 %123
  %131 = load float, ptr %130, align 4, !tbaa !13, !alias.scope !34, !noalias !37, !invariant.group !39
  %132 = fmul fast float %131, %60
  %133 = getelementptr float, ptr %119, i64 %126
  %134 = atomicrmw fadd ptr %133, float %132 monotonic, align 4, !noalias !60
  %135 = getelementptr inbounds float, ptr %4, i64 %123
  %136 = atomicrmw fadd ptr %135, float %129 monotonic, align 4, !noalias !60
  %137 = add nsw i64 %113, -1
  br label %138

138:                                              ; preds = %122, %111
  %139 = phi i64 [ %113, %111 ], [ %137, %122 ]
  %140 = icmp eq i32 %112, 0
  br i1 %140, label %176, label %141

141:                                              ; preds = %138, %141
  %142 = phi i64 [ %175, %141 ], [ %139, %138 ]
  %143 = and i64 %142, 4294967295
  %144 = add nuw nsw i64 %143, %118
  %145 = getelementptr inbounds i64, ptr %2, i64 %144
  %146 = load i64, ptr %145, align 8, !tbaa !18, !alias.scope !40, !noalias !43, !invariant.group !45
  %147 = mul nsw i64 %146, %10
  %148 = getelementptr float, ptr %116, i64 %147
  %149 = load float, ptr %148, align 4, !tbaa !13, !alias.scope !46, !noalias !49, !invariant.group !51
  %150 = fmul fast float %149, %60
  %151 = getelementptr inbounds float, ptr %3, i64 %144
  %152 = load float, ptr %151, align 4, !tbaa !13, !alias.scope !34, !noalias !37, !invariant.group !39
  %153 = fmul fast float %152, %60
  %154 = getelementptr float, ptr %119, i64 %147
  %155 = atomicrmw fadd ptr %154, float %153 monotonic, align 4, !noalias !60
  %156 = getelementptr inbounds float, ptr %4, i64 %144
  %157 = atomicrmw fadd ptr %156, float %150 monotonic, align 4, !noalias !60
  %158 = add nsw i64 %142, -1
  %159 = and i64 %158, 4294967295
  %160 = add nuw nsw i64 %159, %118
  %161 = getelementptr inbounds i64, ptr %2, i64 %160
  %162 = load i64, ptr %161, align 8, !tbaa !18, !alias.scope !40, !noalias !43, !invariant.group !45
  %163 = mul nsw i64 %162, %10
  %164 = getelementptr float, ptr %116, i64 %163
  %165 = load float, ptr %164, align 4, !tbaa !13, !alias.scope !46, !noalias !49, !invariant.group !51
  %166 = fmul fast float %165, %60
  %167 = getelementptr inbounds float, ptr %3, i64 %160
  %168 = load float, ptr %167, align 4, !tbaa !13, !alias.scope !34, !noalias !37, !invariant.group !39
  %169 = fmul fast float %168, %60
  %170 = getelementptr float, ptr %119, i64 %163
  %171 = atomicrmw fadd ptr %170, float %169 monotonic, align 4, !noalias !60
  %172 = getelementptr inbounds float, ptr %4, i64 %160
  %173 = atomicrmw fadd ptr %172, float %166 monotonic, align 4, !noalias !60
  %174 = icmp eq i64 %158, 0
  %175 = add nsw i64 %142, -2
  br i1 %174, label %176, label %141

176:                                              ; preds = %138, %141, %49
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
!7 = distinct !{!7, !8, !"_ZL13embedding_bagPKfPKxS0_Pfi: argument 0"}
!8 = distinct !{!8, !"_ZL13embedding_bagPKfPKxS0_Pfi"}
!9 = !{!10}
!10 = distinct !{!10, !8, !"_ZL13embedding_bagPKfPKxS0_Pfi: argument 1"}
!11 = !{!12}
!12 = distinct !{!12, !8, !"_ZL13embedding_bagPKfPKxS0_Pfi: argument 2"}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !15, i64 0}
!15 = !{!"omnipotent char", !16, i64 0}
!16 = !{!"Simple C++ TBAA"}
!17 = !{!7, !10}
!18 = !{!19, !19, i64 0}
!19 = !{!"long long", !15, i64 0}
!20 = !{!7, !12}
!21 = !{!10, !12}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = distinct !{!24, !25}
!25 = !{!"llvm.loop.unroll.disable"}
!26 = !{!7, !10, !12}
!27 = !{!28}
!28 = distinct !{!28, !29, !"diffe_ZL13embedding_bagPKfPKxS0_Pfi: argument 0"}
!29 = distinct !{!29, !"diffe_ZL13embedding_bagPKfPKxS0_Pfi"}
!30 = !{!31}
!31 = distinct !{!31, !29, !"diffe_ZL13embedding_bagPKfPKxS0_Pfi: argument 1"}
!32 = !{!33}
!33 = distinct !{!33, !29, !"diffe_ZL13embedding_bagPKfPKxS0_Pfi: argument 2"}
!34 = !{!35, !33}
!35 = distinct !{!35, !36, !"primal"}
!36 = distinct !{!36, !" diff: %"}
!37 = !{!38, !28, !31}
!38 = distinct !{!38, !36, !"shadow_0"}
!39 = distinct !{}
!40 = !{!41, !31}
!41 = distinct !{!41, !42, !"primal"}
!42 = distinct !{!42, !" diff: %"}
!43 = !{!44, !28, !33}
!44 = distinct !{!44, !42, !"shadow_0"}
!45 = distinct !{}
!46 = !{!47, !28}
!47 = distinct !{!47, !48, !"primal"}
!48 = distinct !{!48, !" diff: %"}
!49 = !{!50, !31, !33}
!50 = distinct !{!50, !48, !"shadow_0"}
!51 = distinct !{}
!52 = distinct !{!52, !25}
!53 = !{!54}
!54 = distinct !{!54, !55, !"primal"}
!55 = distinct !{!55, !" diff: %"}
!56 = !{!57, !28, !31, !33}
!57 = distinct !{!57, !55, !"shadow_0"}
!58 = !{!57}
!59 = !{!54, !28, !31, !33}
!60 = !{!28, !31, !33}
