; ModuleID = 'shared-view.cu'
source_filename = "shared-view.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

%struct.Bounds = type { i64, i64 }
%struct.View = type { ptr, ptr, i32, i32 }

; Function Attrs: mustprogress nofree norecurse nounwind memory(readwrite, inaccessiblemem: none)
define dso_local void @gradient(ptr nocapture noundef readonly byval(%struct.Bounds) align 8 %bounds, ptr nocapture noundef readonly byval(%struct.View) align 8 %x, ptr nocapture noundef readonly byval(%struct.View) align 8 %w, ptr nocapture noundef readonly byval(%struct.View) align 8 %d_x, ptr nocapture noundef readonly byval(%struct.View) align 8 %d_w, ptr nocapture noundef readonly byval(%struct.View) align 8 %d_y) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %conv = zext nneg i32 %0 to i64
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %conv2 = zext nneg i32 %1 to i64
  %mul = mul nuw nsw i64 %conv, %conv2
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %conv4 = zext nneg i32 %2 to i64
  %add = add nuw nsw i64 %mul, %conv4
  %3 = load i64, ptr %bounds, align 8, !tbaa !5
  %cmp99 = icmp ult i64 %add, %3
  br i1 %cmp99, label %for.body.lr.ph, label %for.cond.cleanup

for.body.lr.ph:                                   ; preds = %entry
  %threads_per_item = getelementptr inbounds i8, ptr %bounds, i64 8
  %4 = getelementptr inbounds i8, ptr %x, i64 16
  %5 = getelementptr inbounds i8, ptr %x, i64 20
  %6 = getelementptr inbounds i8, ptr %d_y, i64 16
  %7 = getelementptr inbounds i8, ptr %d_y, i64 20
  %grad.i = getelementptr inbounds i8, ptr %w, i64 8
  %8 = getelementptr inbounds i8, ptr %w, i64 20
  %grad.i96 = getelementptr inbounds i8, ptr %x, i64 8
  %9 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %conv25 = zext nneg i32 %9 to i64
  %mul26 = mul nuw nsw i64 %conv2, %conv25
  br label %for.body

for.cond.cleanup:                                 ; preds = %_ZL6add_toRK4ViewS1_if.exit98, %entry
  ret void

for.body:                                         ; preds = %for.body.lr.ph, %_ZL6add_toRK4ViewS1_if.exit98
  %id.0100 = phi i64 [ %add, %for.body.lr.ph ], [ %add27, %_ZL6add_toRK4ViewS1_if.exit98 ]
  %10 = load i64, ptr %threads_per_item, align 8, !tbaa !10
  %cmp5 = icmp ugt i64 %10, 1
  br i1 %cmp5, label %cond.true, label %cond.end

cond.true:                                        ; preds = %for.body
  %div = udiv i64 %id.0100, %10
  br label %cond.end

cond.end:                                         ; preds = %for.body, %cond.true
  %cond = phi i64 [ %div, %cond.true ], [ %id.0100, %for.body ]
  %conv7 = trunc i64 %cond to i32
  %11 = load ptr, ptr %x, align 8, !tbaa !11
  %x.val = load i32, ptr %4, align 8
  %x.val43 = load i32, ptr %5, align 4, !tbaa !15
  %cmp.i = icmp slt i32 %conv7, 0
  %add.i = select i1 %cmp.i, i32 %x.val, i32 0
  %i.addr.0.i = add nsw i32 %add.i, %conv7
  %conv.i = sext i32 %i.addr.0.i to i64
  %conv1.i = sext i32 %x.val43 to i64
  %mul.i = mul nsw i64 %conv.i, %conv1.i
  %add.ptr.i = getelementptr inbounds i8, ptr %11, i64 %mul.i
  %12 = load float, ptr %add.ptr.i, align 4, !tbaa !16
  %13 = load ptr, ptr %d_y, align 8, !tbaa !11
  %d_y.val = load i32, ptr %6, align 8
  %d_y.val42 = load i32, ptr %7, align 4, !tbaa !15
  %add.i45 = select i1 %cmp.i, i32 %d_y.val, i32 0
  %i.addr.0.i46 = add nsw i32 %add.i45, %conv7
  %conv.i47 = sext i32 %i.addr.0.i46 to i64
  %conv1.i48 = sext i32 %d_y.val42 to i64
  %mul.i49 = mul nsw i64 %conv.i47, %conv1.i48
  %add.ptr.i50 = getelementptr inbounds i8, ptr %13, i64 %mul.i49
  %14 = load float, ptr %add.ptr.i50, align 4, !tbaa !16
  %15 = load ptr, ptr %d_w, align 8, !tbaa !11
  %tobool.not.i = icmp eq ptr %15, null
  br i1 %tobool.not.i, label %if.else.i, label %if.end8.sink.split.i

if.else.i:                                        ; preds = %cond.end
  %16 = load ptr, ptr %grad.i, align 8, !tbaa !18
  %tobool3.not.i = icmp eq ptr %16, null
  br i1 %tobool3.not.i, label %_ZL6add_toRK4ViewS1_if.exit, label %if.end8.sink.split.i

if.end8.sink.split.i:                             ; preds = %if.else.i, %cond.end
  %.sink.i = phi ptr [ %15, %cond.end ], [ %16, %if.else.i ]
  %17 = atomicrmw fadd ptr %.sink.i, float %14 seq_cst, align 4
  %.pre = load ptr, ptr %d_w, align 8, !tbaa !11
  br label %_ZL6add_toRK4ViewS1_if.exit

_ZL6add_toRK4ViewS1_if.exit:                      ; preds = %if.else.i, %if.end8.sink.split.i
  %18 = phi ptr [ null, %if.else.i ], [ %.pre, %if.end8.sink.split.i ]
  %mul11 = fmul contract float %12, %14
  %tobool.not.i51 = icmp eq ptr %18, null
  br i1 %tobool.not.i51, label %if.else.i58, label %if.end8.sink.split.i52

if.else.i58:                                      ; preds = %_ZL6add_toRK4ViewS1_if.exit
  %19 = load ptr, ptr %grad.i, align 8, !tbaa !18
  %tobool3.not.i60 = icmp eq ptr %19, null
  br i1 %tobool3.not.i60, label %_ZL6add_toRK4ViewS1_if.exit61, label %if.end8.sink.split.i52

if.end8.sink.split.i52:                           ; preds = %if.else.i58, %_ZL6add_toRK4ViewS1_if.exit
  %primal.sink27.i53 = phi ptr [ %d_w, %_ZL6add_toRK4ViewS1_if.exit ], [ %w, %if.else.i58 ]
  %.sink.i54 = phi ptr [ %18, %_ZL6add_toRK4ViewS1_if.exit ], [ %19, %if.else.i58 ]
  %20 = getelementptr inbounds i8, ptr %primal.sink27.i53, i64 20
  %primal.val16.i56 = load i32, ptr %20, align 4, !tbaa !15
  %conv1.i22.i57 = sext i32 %primal.val16.i56 to i64
  %add.ptr.i24.i = getelementptr inbounds i8, ptr %.sink.i54, i64 %conv1.i22.i57
  %21 = atomicrmw fadd ptr %add.ptr.i24.i, float %mul11 seq_cst, align 4
  %.pre101 = load ptr, ptr %d_w, align 8, !tbaa !11
  br label %_ZL6add_toRK4ViewS1_if.exit61

_ZL6add_toRK4ViewS1_if.exit61:                    ; preds = %if.else.i58, %if.end8.sink.split.i52
  %22 = phi ptr [ null, %if.else.i58 ], [ %.pre101, %if.end8.sink.split.i52 ]
  %mul13 = fmul contract float %12, %mul11
  %tobool.not.i62 = icmp eq ptr %22, null
  br i1 %tobool.not.i62, label %if.else.i70, label %if.end8.sink.split.i63

if.else.i70:                                      ; preds = %_ZL6add_toRK4ViewS1_if.exit61
  %23 = load ptr, ptr %grad.i, align 8, !tbaa !18
  %tobool3.not.i72 = icmp eq ptr %23, null
  br i1 %tobool3.not.i72, label %_ZL6add_toRK4ViewS1_if.exit73, label %if.end8.sink.split.i63

if.end8.sink.split.i63:                           ; preds = %if.else.i70, %_ZL6add_toRK4ViewS1_if.exit61
  %primal.sink27.i64 = phi ptr [ %d_w, %_ZL6add_toRK4ViewS1_if.exit61 ], [ %w, %if.else.i70 ]
  %.sink.i65 = phi ptr [ %22, %_ZL6add_toRK4ViewS1_if.exit61 ], [ %23, %if.else.i70 ]
  %24 = getelementptr inbounds i8, ptr %primal.sink27.i64, i64 20
  %primal.val16.i67 = load i32, ptr %24, align 4, !tbaa !15
  %conv1.i22.i68 = sext i32 %primal.val16.i67 to i64
  %mul.i23.i = shl nsw i64 %conv1.i22.i68, 1
  %add.ptr.i24.i69 = getelementptr inbounds i8, ptr %.sink.i65, i64 %mul.i23.i
  %25 = atomicrmw fadd ptr %add.ptr.i24.i69, float %mul13 seq_cst, align 4
  br label %_ZL6add_toRK4ViewS1_if.exit73

_ZL6add_toRK4ViewS1_if.exit73:                    ; preds = %if.else.i70, %if.end8.sink.split.i63
  %26 = load ptr, ptr %w, align 8, !tbaa !11
  %w.val41 = load i32, ptr %8, align 4, !tbaa !15
  %conv1.i77 = sext i32 %w.val41 to i64
  %add.ptr.i79 = getelementptr inbounds i8, ptr %26, i64 %conv1.i77
  %27 = load float, ptr %add.ptr.i79, align 4, !tbaa !16
  %mul16 = fmul contract float %12, 2.000000e+00
  %mul.i84 = shl nsw i64 %conv1.i77, 1
  %add.ptr.i85 = getelementptr inbounds i8, ptr %26, i64 %mul.i84
  %28 = load float, ptr %add.ptr.i85, align 4, !tbaa !16
  %mul19 = fmul contract float %mul16, %28
  %add20 = fadd contract float %27, %mul19
  %mul21 = fmul contract float %14, %add20
  %29 = load ptr, ptr %d_x, align 8, !tbaa !11
  %tobool.not.i86 = icmp eq ptr %29, null
  br i1 %tobool.not.i86, label %if.else.i95, label %if.end8.sink.split.i87

if.else.i95:                                      ; preds = %_ZL6add_toRK4ViewS1_if.exit73
  %30 = load ptr, ptr %grad.i96, align 8, !tbaa !18
  %tobool3.not.i97 = icmp eq ptr %30, null
  br i1 %tobool3.not.i97, label %_ZL6add_toRK4ViewS1_if.exit98, label %if.end8.sink.split.i87

if.end8.sink.split.i87:                           ; preds = %if.else.i95, %_ZL6add_toRK4ViewS1_if.exit73
  %primal.sink27.i88 = phi ptr [ %d_x, %_ZL6add_toRK4ViewS1_if.exit73 ], [ %x, %if.else.i95 ]
  %.sink.i89 = phi ptr [ %29, %_ZL6add_toRK4ViewS1_if.exit73 ], [ %30, %if.else.i95 ]
  %31 = getelementptr inbounds i8, ptr %primal.sink27.i88, i64 16
  %primal.val.i90 = load i32, ptr %31, align 8
  %32 = getelementptr inbounds i8, ptr %primal.sink27.i88, i64 20
  %primal.val16.i91 = load i32, ptr %32, align 4, !tbaa !15
  %add.i19.i = select i1 %cmp.i, i32 %primal.val.i90, i32 0
  %i.addr.0.i20.i = add nsw i32 %add.i19.i, %conv7
  %conv.i21.i = sext i32 %i.addr.0.i20.i to i64
  %conv1.i22.i92 = sext i32 %primal.val16.i91 to i64
  %mul.i23.i93 = mul nsw i64 %conv.i21.i, %conv1.i22.i92
  %add.ptr.i24.i94 = getelementptr inbounds i8, ptr %.sink.i89, i64 %mul.i23.i93
  %33 = atomicrmw fadd ptr %add.ptr.i24.i94, float %mul21 seq_cst, align 4
  br label %_ZL6add_toRK4ViewS1_if.exit98

_ZL6add_toRK4ViewS1_if.exit98:                    ; preds = %if.else.i95, %if.end8.sink.split.i87
  %add27 = add i64 %id.0100, %mul26
  %34 = load i64, ptr %bounds, align 8, !tbaa !5
  %cmp = icmp ult i64 %add27, %34
  br i1 %cmp, label %for.body, label %for.cond.cleanup, !llvm.loop !19
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

attributes #0 = { mustprogress nofree norecurse nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !7, i64 0}
!6 = !{!"_ZTS6Bounds", !7, i64 0, !7, i64 8}
!7 = !{!"long", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!6, !7, i64 8}
!11 = !{!12, !13, i64 0}
!12 = !{!"_ZTS4View", !13, i64 0, !13, i64 8, !14, i64 16, !14, i64 20}
!13 = !{!"any pointer", !8, i64 0}
!14 = !{!"int", !8, i64 0}
!15 = !{!12, !14, i64 20}
!16 = !{!17, !17, i64 0}
!17 = !{!"float", !8, i64 0}
!18 = !{!12, !13, i64 8}
!19 = distinct !{!19, !20}
!20 = !{!"llvm.loop.mustprogress"}
