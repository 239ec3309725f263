; Thread 0 alone updates a shared slot in a loop. LICM's promotion would load it in every thread.
source_filename = "0.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@cell = dso_local local_unnamed_addr addrspace(3) global i32 undef, align 4

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @k(ptr noalias nocapture noundef readonly %x, ptr noalias nocapture noundef readnone %ragged, ptr noalias nocapture noundef readnone %d, ptr noalias nocapture noundef readnone %p, ptr noalias nocapture noundef readnone %q, ptr noalias nocapture noundef %d_ragged, ptr noalias nocapture noundef readnone %tally, ptr noalias nocapture noundef readnone %out, ptr noalias nocapture noundef readonly %script, ptr noalias nocapture noundef readnone %key, i32 noundef %n, i32 noundef %m, i32 noundef %count, i32 noundef %unused) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %2 = tail call noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %mul4 = mul i32 %2, %1
  %and = and i32 %0, 3
  %3 = load i32, ptr %script, align 4, !tbaa !5
  %cmp.not = icmp eq i32 %3, 0
  br i1 %cmp.not, label %if.else, label %if.end19

if.else:                                          ; preds = %entry
  %4 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %mul = mul i32 %4, %1
  %add = add i32 %mul, %0
  %cmp537 = icmp slt i32 %add, %count
  br i1 %cmp537, label %for.body.lr.ph, label %if.end19

for.body.lr.ph:                                   ; preds = %if.else
  %cmp6 = icmp eq i32 %0, 0
  %cmp10 = icmp eq i32 %and, %m
  br label %for.body

for.body:                                         ; preds = %for.inc, %for.body.lr.ph
  %j0.038 = phi i32 [ %add, %for.body.lr.ph ], [ %add18, %for.inc ]
  br i1 %cmp6, label %if.then7, label %if.end

if.then7:                                         ; preds = %for.body
  %5 = load i32, ptr addrspacecast (ptr addrspace(3) @cell to ptr), align 4, !tbaa !5
  %add8 = add nsw i32 %5, 3
  %and9 = and i32 %add8, 3
  store i32 %and9, ptr addrspacecast (ptr addrspace(3) @cell to ptr), align 4, !tbaa !5
  br label %if.end

if.end:                                           ; preds = %if.then7, %for.body
  br i1 %cmp10, label %if.then11, label %for.inc

if.then11:                                        ; preds = %if.end
  %idxprom12 = sext i32 %j0.038 to i64
  %arrayidx13 = getelementptr inbounds float, ptr %d_ragged, i64 %idxprom12
  %6 = load float, ptr %x, align 4, !tbaa !9
  %7 = atomicrmw fadd ptr %arrayidx13, float %6 seq_cst, align 4
  br label %for.inc

for.inc:                                          ; preds = %if.then11, %if.end
  %add18 = add nsw i32 %j0.038, %mul4
  %cmp5 = icmp slt i32 %add18, %count
  br i1 %cmp5, label %for.body, label %if.end19, !llvm.loop !11

if.end19:                                         ; preds = %for.inc, %if.else, %entry
  %cmp20 = icmp eq i32 %0, 0
  br i1 %cmp20, label %if.then21, label %if.end24

if.then21:                                        ; preds = %if.end19
  %arrayidx23 = getelementptr inbounds i8, ptr %script, i64 4
  %8 = load i32, ptr %arrayidx23, align 4, !tbaa !5
  store i32 %8, ptr addrspacecast (ptr addrspace(3) @cell to ptr), align 4, !tbaa !5
  br label %if.end24

if.end24:                                         ; preds = %if.then21, %if.end19
  tail call void @llvm.nvvm.barrier0()
  %9 = load i32, ptr addrspacecast (ptr addrspace(3) @cell to ptr), align 4, !tbaa !5
  %cmp25.not = icmp eq i32 %9, 0
  br i1 %cmp25.not, label %if.end27, label %if.then26

if.then26:                                        ; preds = %if.end24
  tail call void @llvm.nvvm.barrier0()
  br label %if.end27

if.end27:                                         ; preds = %if.then26, %if.end24
  ret void
}

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier0() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #2

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { convergent nocallback nounwind }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @k, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !7, i64 0}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
