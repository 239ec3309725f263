; ModuleID = 'settle-ring.cu'
source_filename = "settle-ring.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZL6settlePKfPffE4ring_shadow = internal unnamed_addr addrspace(3) global [256 x float] undef, align 4, !enzyme_internalshadowglobal !0
@_ZZL6settlePKfPffE4ring = internal unnamed_addr addrspace(3) global [256 x float] undef, align 4, !enzyme_shadow !1

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @primal(ptr nocapture noundef readonly %0, ptr nocapture noundef writeonly %1, float noundef %2) local_unnamed_addr #0 {
  %4 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %5 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul i32 %5, %6
  %8 = add i32 %7, %4
  %9 = sext i32 %8 to i64
  %10 = getelementptr inbounds float, ptr %0, i64 %9
  %11 = load float, ptr %10, align 4, !tbaa !8
  %12 = zext nneg i32 %4 to i64
  %13 = getelementptr inbounds [256 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL6settlePKfPffE4ring to ptr), i64 0, i64 %12
  %14 = add nuw nsw i32 %4, 1
  %15 = and i32 %14, 255
  %16 = zext nneg i32 %15 to i64
  %17 = getelementptr inbounds [256 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL6settlePKfPffE4ring to ptr), i64 0, i64 %16
  br label %18

18:                                               ; preds = %18, %3
  %19 = phi float [ 0.000000e+00, %3 ], [ %31, %18 ]
  %20 = phi float [ %11, %3 ], [ %27, %18 ]
  store float %20, ptr %13, align 4, !tbaa !8
  tail call void @llvm.nvvm.barrier0()
  %21 = load float, ptr %17, align 4, !tbaa !8
  %22 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZL6settlePKfPffE4ring to ptr), align 4, !tbaa !8
  tail call void @llvm.nvvm.barrier0()
  %23 = fmul contract float %20, 0x3FB99999A0000000
  %24 = fmul contract float %20, %23
  %25 = fsub contract float %21, %20
  %26 = fmul contract float %24, %25
  %27 = fadd contract float %20, %26
  %28 = fmul contract float %22, 0x3FB99999A0000000
  %29 = fmul contract float %22, %28
  %30 = fadd contract float %29, 1.000000e+00
  %31 = fadd contract float %19, %30
  %32 = fcmp contract olt float %31, %2
  br i1 %32, label %18, label %33, !llvm.loop !12

33:                                               ; preds = %18
  %34 = getelementptr inbounds float, ptr %1, i64 %9
  store float %27, ptr %34, align 4, !tbaa !8
  ret void
}

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr nocapture noundef readonly %0, ptr nocapture noundef %1, ptr nocapture noundef writeonly %2, ptr nocapture noundef %3, float noundef %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %9 = or i32 %7, %8
  %10 = or i32 %9, %6
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %13

12:                                               ; preds = %5
  tail call void @llvm.memset.p3.i64(ptr addrspace(3) noundef align 4 dereferenceable(1024) @_ZZL6settlePKfPffE4ring_shadow, i8 0, i64 1024, i1 false)
  br label %13

13:                                               ; preds = %12, %5
  tail call void @llvm.nvvm.barrier0()
  %14 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #8
  %15 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #8
  %16 = mul i32 %14, %15
  %17 = add i32 %16, %6
  %18 = sext i32 %17 to i64
  %19 = getelementptr inbounds float, ptr %0, i64 %18
  %20 = load float, ptr %19, align 4, !tbaa !8, !alias.scope !14, !noalias !17
  %21 = zext nneg i32 %6 to i64
  %22 = getelementptr inbounds [256 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL6settlePKfPffE4ring to ptr), i64 0, i64 %21
  %23 = add nuw nsw i32 %6, 1
  %24 = and i32 %23, 255
  %25 = zext nneg i32 %24 to i64
  %26 = getelementptr inbounds [256 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL6settlePKfPffE4ring to ptr), i64 0, i64 %25
  %27 = tail call noalias nonnull dereferenceable(8) ptr @malloc(i64 8) #9
  store i64 0, ptr %27, align 1
  store float %20, ptr %27, align 4, !invariant.group !19
  %28 = tail call noalias nonnull dereferenceable(8) ptr @malloc(i64 8) #9
  store i64 0, ptr %28, align 1
  store float %20, ptr %22, align 4, !tbaa !8, !alias.scope !20, !noalias !23
  tail call void @llvm.nvvm.barrier0() #8
  %29 = load float, ptr %26, align 4, !tbaa !8, !alias.scope !20, !noalias !23
  %30 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZL6settlePKfPffE4ring to ptr), align 4, !tbaa !8, !alias.scope !20, !noalias !23
  tail call void @llvm.nvvm.barrier0() #8
  %31 = fmul contract float %20, 0x3FB99999A0000000
  %32 = fmul contract float %20, %31
  %33 = fsub contract float %29, %20
  store float %33, ptr %28, align 4, !invariant.group !25
  %34 = fmul contract float %32, %33
  %35 = fadd contract float %20, %34
  %36 = fmul contract float %30, 0x3FB99999A0000000
  %37 = fmul contract float %30, %36
  %38 = fadd contract float %37, 1.000000e+00
  %39 = fcmp contract olt float %38, %4
  br i1 %39, label %40, label %81

40:                                               ; preds = %13, %65
  %41 = phi ptr [ %66, %65 ], [ %27, %13 ]
  %42 = phi ptr [ %67, %65 ], [ %28, %13 ]
  %43 = phi i64 [ %46, %65 ], [ 1, %13 ]
  %44 = phi float [ %79, %65 ], [ %38, %13 ]
  %45 = phi float [ %75, %65 ], [ %35, %13 ]
  %46 = add nuw nsw i64 %43, 1
  %47 = and i64 %43, 1
  %48 = icmp eq i64 %47, 0
  %49 = tail call range(i64 0, 64) i64 @llvm.ctpop.i64(i64 %46)
  %50 = icmp ult i64 %49, 3
  %51 = and i1 %48, %50
  br i1 %51, label %54, label %52

52:                                               ; preds = %40
  %53 = getelementptr inbounds float, ptr %41, i64 %43
  store float %45, ptr %53, align 4, !invariant.group !19
  br label %65

54:                                               ; preds = %40
  %55 = tail call range(i64 1, 64) i64 @llvm.ctlz.i64(i64 %46, i1 true)
  %56 = sub nuw nsw i64 64, %55
  %57 = shl i64 4, %56
  %58 = lshr exact i64 %57, 1
  %59 = tail call noalias nonnull ptr @malloc(i64 %57) #9
  %60 = sub i64 %57, %58
  %61 = getelementptr inbounds i8, ptr %59, i64 %58
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %61, i8 0, i64 %60, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %59, ptr align 1 %41, i64 %58, i1 false)
  %62 = getelementptr inbounds float, ptr %59, i64 %43
  store float %45, ptr %62, align 4, !invariant.group !19
  %63 = tail call noalias nonnull ptr @malloc(i64 %57) #9
  %64 = getelementptr inbounds i8, ptr %63, i64 %58
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %64, i8 0, i64 %60, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %63, ptr align 1 %42, i64 %58, i1 false)
  br label %65

65:                                               ; preds = %52, %54
  %66 = phi ptr [ %59, %54 ], [ %41, %52 ]
  %67 = phi ptr [ %63, %54 ], [ %42, %52 ]
  store float %45, ptr %22, align 4, !tbaa !8, !alias.scope !20, !noalias !23
  tail call void @llvm.nvvm.barrier0() #8
  %68 = load float, ptr %26, align 4, !tbaa !8, !alias.scope !20, !noalias !23
  %69 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZL6settlePKfPffE4ring to ptr), align 4, !tbaa !8, !alias.scope !20, !noalias !23
  tail call void @llvm.nvvm.barrier0() #8
  %70 = fmul contract float %45, 0x3FB99999A0000000
  %71 = fmul contract float %45, %70
  %72 = fsub contract float %68, %45
  %73 = getelementptr inbounds float, ptr %67, i64 %43
  store float %72, ptr %73, align 4, !invariant.group !25
  %74 = fmul contract float %71, %72
  %75 = fadd contract float %45, %74
  %76 = fmul contract float %69, 0x3FB99999A0000000
  %77 = fmul contract float %69, %76
  %78 = fadd contract float %77, 1.000000e+00
  %79 = fadd contract float %44, %78
  %80 = fcmp contract olt float %79, %4
  br i1 %80, label %40, label %81, !llvm.loop !26

81:                                               ; preds = %65, %13
  %82 = phi ptr [ %27, %13 ], [ %66, %65 ]
  %83 = phi ptr [ %28, %13 ], [ %67, %65 ]
  %84 = phi float [ %35, %13 ], [ %75, %65 ]
  %85 = phi i64 [ 0, %13 ], [ %43, %65 ]
  %86 = getelementptr inbounds [256 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL6settlePKfPffE4ring_shadow to ptr), i64 0, i64 %21
  %87 = getelementptr inbounds [256 x float], ptr addrspacecast (ptr addrspace(3) @_ZZL6settlePKfPffE4ring_shadow to ptr), i64 0, i64 %25
  %88 = getelementptr inbounds float, ptr %3, i64 %18
  %89 = getelementptr inbounds float, ptr %2, i64 %18
  store float %84, ptr %89, align 4, !tbaa !8, !alias.scope !28, !noalias !31
  %90 = load float, ptr %88, align 4, !tbaa !8, !alias.scope !31, !noalias !28
  store float 0.000000e+00, ptr %88, align 4, !tbaa !8, !alias.scope !31, !noalias !28
  br label %91

91:                                               ; preds = %91, %81
  %92 = phi float [ %90, %81 ], [ %108, %91 ]
  %93 = phi i64 [ %85, %81 ], [ %110, %91 ]
  %94 = getelementptr inbounds float, ptr %83, i64 %93
  %95 = load float, ptr %94, align 4, !invariant.group !25
  %96 = fmul fast float %95, %92
  %97 = getelementptr inbounds float, ptr %82, i64 %93
  %98 = load float, ptr %97, align 4, !invariant.group !19
  %99 = fmul contract float %98, 0x3FB99999A0000000
  %100 = fmul contract float %98, %99
  %101 = fmul fast float %100, %92
  tail call void @llvm.nvvm.barrier0()
  %102 = atomicrmw fadd ptr %87, float %101 monotonic, align 4
  tail call void @llvm.nvvm.barrier0()
  %103 = load float, ptr %86, align 4, !tbaa !8, !alias.scope !23, !noalias !20
  store float 0.000000e+00, ptr %86, align 4, !tbaa !8, !alias.scope !23, !noalias !20
  %104 = fmul fast float %98, 0x3FC99999A0000000
  %105 = fmul fast float %96, %104
  %106 = fsub fast float %92, %101
  %107 = fadd fast float %106, %103
  %108 = fadd fast float %107, %105
  %109 = icmp eq i64 %93, 0
  %110 = add nsw i64 %93, -1
  br i1 %109, label %111, label %91

111:                                              ; preds = %91
  %112 = getelementptr inbounds float, ptr %1, i64 %18
  %113 = atomicrmw fadd ptr %112, float %108 monotonic, align 4
  tail call void @free(ptr nonnull %83) #9
  tail call void @free(ptr nonnull %82) #9
  ret void
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctpop.i64(i64) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr nocapture noundef) local_unnamed_addr #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.z() #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p3.i64(ptr addrspace(3) nocapture writeonly, i8, i64, i1 immarg) #7

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { mustprogress willreturn }
attributes #9 = { nounwind }

!nvvm.annotations = !{!2, !3}
!llvm.module.flags = !{!4, !5, !6}
!llvm.ident = !{!7}

!0 = !{}
!1 = !{ptr addrspace(3) @_ZZL6settlePKfPffE4ring_shadow}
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
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"primal"}
!16 = distinct !{!16, !" diff: %"}
!17 = !{!18}
!18 = distinct !{!18, !16, !"shadow_0"}
!19 = distinct !{}
!20 = !{!21}
!21 = distinct !{!21, !22, !"primal"}
!22 = distinct !{!22, !" diff: %_ZZL6settlePKfPffE4ring"}
!23 = !{!24}
!24 = distinct !{!24, !22, !"shadow_0"}
!25 = distinct !{}
!26 = distinct !{!26, !13, !27}
!27 = !{!"llvm.loop.peeled.count", i32 1}
!28 = !{!29}
!29 = distinct !{!29, !30, !"primal"}
!30 = distinct !{!30, !" diff: %"}
!31 = !{!32}
!32 = distinct !{!32, !30, !"shadow_0"}
