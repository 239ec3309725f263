; ModuleID = 'half2-bias.cu'
source_filename = "half2-bias.cu"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress norecurse nounwind
define dso_local void @gradient(ptr noundef %g, ptr noundef %d_bias, i32 noundef %rows, i32 noundef %pairs) local_unnamed_addr #0 {
entry:
  %0 = tail call noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %1 = tail call noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %mul.i = mul i32 %0, %1
  %2 = tail call noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %add.i = add i32 %mul.i, %2
  %cmp.not = icmp slt i32 %add.i, %pairs
  br i1 %cmp.not, label %if.end, label %cleanup

if.end:                                           ; preds = %entry
  %3 = tail call noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %cmp212 = icmp slt i32 %3, %rows
  br i1 %cmp212, label %for.body.lr.ph, label %cleanup

for.body.lr.ph:                                   ; preds = %if.end
  %idxprom3 = sext i32 %add.i to i64
  %arrayidx4 = getelementptr inbounds i32, ptr %d_bias, i64 %idxprom3
  %4 = tail call range(i32 1, 65536) i32 @llvm.nvvm.read.ptx.sreg.nctaid.y()
  br label %for.body

for.body:                                         ; preds = %for.body.lr.ph, %for.body
  %row.013 = phi i32 [ %3, %for.body.lr.ph ], [ %add6, %for.body ]
  %mul = mul nsw i32 %row.013, %pairs
  %add = add nsw i32 %mul, %add.i
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds i32, ptr %g, i64 %idxprom
  %5 = tail call i32 asm "ld.global.nc.b32 $0, [$1];", "=r,l"(ptr %arrayidx) #2, !srcloc !5
  %6 = tail call i32 asm sideeffect "{ atom.add.noftz.f16x2 $0,[$1],$2; }", "=r,l,r,~{memory}"(ptr %arrayidx4, i32 %5) #3, !srcloc !6
  %add6 = add i32 %row.013, %4
  %cmp2 = icmp slt i32 %add6, %rows
  br i1 %cmp2, label %for.body, label %cleanup, !llvm.loop !7

cleanup:                                          ; preds = %for.body, %if.end, %entry
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.nvvm.read.ptx.sreg.nctaid.y() #1

attributes #0 = { convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx83,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind memory(none) }
attributes #3 = { convergent nounwind }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @gradient, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!5 = !{i64 353}
!6 = !{i64 446}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
